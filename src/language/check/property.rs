//! What follows a dot.

use super::property_names::{built_in, roles};
use super::value::Value;
use super::{Checked, Checker, Moment, Reported};
use crate::language::link::{DeclarationId, Slot};
use crate::language::model::{
    Arithmetic, Binder, Board, Expr, Fact, Heading, Id, Kind, Lane, Op, Set, Site, Travel,
};
use crate::language::syntax::Role;
use crate::language::syntax::ast::{self, DeclarationKind, Event, Holder, Word};
use crate::language::text::words::counted;
use crate::language::text::{Code, FileId, Problem, Span};

/// Properties whose names an author may well use for something else. Bare, they give way to that.
const EVERYDAY: [&str; 7] = ["left", "right", "ahead", "behind", "team", "worth", "stores"];

impl<'a> Checker<'a> {
    pub(super) fn applies_to(&self, id: DeclarationId, value: &Value) -> bool {
        match (&self.linked.declaration(id).kind, value) {
            (DeclarationKind::Var(var), Value::One(_, Kind::Place) | Value::Many(_, Kind::Place)) => {
                var.holder == Holder::Hole
            }
            (DeclarationKind::Var(var), Value::One(_, Kind::Player)) => var.holder == Holder::Player,
            (DeclarationKind::Place { .. }, Value::One(_, Kind::Player))
            | (DeclarationKind::Define(_), _) => self.linked.declaration(id).kind.is_property(),
            _ => false,
        }
    }

    /// The declared property of this name, if it applies and is not outranked by one of the language's.
    fn declared_property(&self, value: &Value, name: &Word) -> Option<DeclarationId> {
        let id = match self.bound(&name.text) {
            Some(Value::Callable(id)) => id,
            _ => self.linked.find(name.span.file, &name.text)?.0,
        };
        self.applies_to(id, value).then_some(id)
    }

    pub(super) fn properties(&self, value: &Value, file: FileId) -> Vec<&'a str> {
        let declared = self.linked.visible(file).filter(|&(_, id)| self.applies_to(id, value));
        let kinds = self.kind_names().filter(|_| roles(value).contains(&Role::OfSeeds));
        built_in(value).into_iter().chain(kinds).chain(declared.map(|(name, _)| name)).collect()
    }

    /// The innermost element being filtered that has this property.
    pub(super) fn element_with(&self, name: &Word) -> Option<Value> {
        let gives_way = EVERYDAY.contains(&name.text.as_str())
            && (self.is_known(name) || self.words.contains(&name.text));
        let is_kind = self.kinds.iter().any(|kind| kind.name == name.text);
        let has = |element: &&Value| match self.bound(&name.text) {
            _ if name.text == "opponent" => false,
            Some(Value::Callable(_)) | None if gives_way => self.declared_property(element, name).is_some(),
            Some(_) if gives_way => false,
            _ if is_kind => roles(element).contains(&Role::OfSeeds),
            Some(Value::Callable(_)) | None => {
                built_in(element).contains(&name.text.as_str())
                    || self.declared_property(element, name).is_some()
            }
            Some(_) => built_in(element).contains(&name.text.as_str()),
        };
        self.frame.elements.iter().rfind(has).cloned()
    }

    pub(super) fn property(
        &mut self,
        value: Value,
        of: Span,
        name: &Word,
        arguments: &[ast::Expr],
    ) -> Checked<Value> {
        let (text, span) = (name.text.as_str(), name.span);
        if let Some(id) = self.declared_property(&value, name) {
            return self.own_property(id, value, name, arguments);
        }
        if let Some(kind) = self
            .kind_named(text)
            .filter(|_| roles(&value).contains(&Role::OfSeeds) && !built_in(&value).contains(&text))
        {
            self.count_arguments(name, arguments.len(), 0, 0)?;
            return Ok(Value::number(self.count_of(kind, &value)));
        }
        let as_set = matches!(value, Value::One(_, Kind::Place))
            && text != "opposite"
            && (Role::OfSet.has(text) && text != "count" || Role::OfPlaces.has(text));
        if !built_in(&value).contains(&text) && !as_set {
            return Err(self.unknown_property(&value, of, name));
        }
        let (least, most) = match (&value, text) {
            (Value::One(_, Kind::Place), "next" | "previous") => (0, 3),
            (_, "landing" | "onwards" | "backwards") => (0, 2),
            (_, "count" | "leftmost" | "rightmost" | "left" | "right" | "ahead" | "behind") => (0, 1),
            (Value::One(_, Kind::Player), "row")
            | (_, "all" | "any" | "total" | "highest" | "lowest" | "at") => (1, 1),
            _ => (0, 0),
        };
        self.count_arguments(name, arguments.len(), least, most)?;
        self.fits_ring(name)?;
        let seeds = match (&value, value.as_set()) {
            _ if !Role::OfSeeds.has(text) => None,
            (Value::One(place, _), _) => Some(Op::At(Lane::Seeds).of([place.clone()])),
            (Value::Hand(Some(set)), _) => Some(
                Op::Arithmetic(Arithmetic::Add, span)
                    .of([Op::Sum(Lane::Seeds).of([set.clone()]), Expr::Fact(Fact::Hand)]),
            ),
            (_, Some((set, _))) => Some(Op::Sum(Lane::Seeds).of([set])),
            (_, None) => Some(Expr::Fact(Fact::Hand)),
        };
        match (seeds, value) {
            (Some(_), value) if text == "worth" => Ok(Value::number(self.worth(&value))),
            (Some(seeds), _) if text == "seeds" => Ok(Value::number(seeds)),
            (Some(seeds), _) if text == "empty" => Ok(Value::truth(Op::Equal.of([seeds, Expr::NO]))),
            (Some(seeds), _) => Ok(Value::truth(Op::Less.of([Expr::NO, seeds]))),
            (_, Value::One(place, Kind::Place)) if as_set => {
                self.of_set(Op::Single.of([place]), Kind::Place, text, arguments.first())
            }
            (_, Value::One(place, Kind::Place)) => self.of_place(place, text, arguments),
            (_, Value::One(player, Kind::Player)) => self.of_player(player, name, arguments.first()),
            (_, Value::One(direction, Kind::Direction)) => {
                Ok(Value::One(Op::Lookup([0, 2, 1].into()).of([direction]), Kind::Direction))
            }
            (_, Value::One(number, _)) => {
                let remainder = Op::Arithmetic(Arithmetic::Remainder, span).of([number, Expr::Number(2)]);
                Ok(Value::truth(Op::Equal.of([remainder, Expr::Number((text == "odd").into())])))
            }
            (_, Value::Many(players, Kind::Player)) if Role::OfPlayers.has(text) => {
                let player = self.local(false);
                let places = if text == "holes" {
                    self.owned_by(Expr::Local(player))
                } else {
                    Op::Single.of([self.store_of(Expr::Local(player))])
                };
                Ok(Value::places(Binder::Union.of(player, players, places)))
            }
            (_, Value::Many(set, kind)) => self.of_set(set, kind, text, arguments.first()),
            _ => Err(Reported),
        }
    }

    /// Refuses a property that no hole of this ring has.
    fn fits_ring(&mut self, name: &Word) -> Checked<()> {
        let (text, layout) = (name.text.as_str(), self.board.layout);
        let (message, help) = match text {
            _ if !layout.ring || self.context.dead => return Ok(()),
            "opposite" | "facing" if layout.columns % 2 == 1 => (
                format!("in a ring of {}, no hole is opposite another", layout.columns),
                format!(
                    "the number of holes must be even; or count round, as in `.next({})`",
                    layout.columns / 2
                ),
            ),
            "ahead" | "behind" => (
                format!("a ring has no hole {text} another").replace("ahead", "ahead of"),
                "its holes have a `.left` and a `.right` and, if their number is even, an `.opposite`"
                    .to_owned(),
            ),
            _ => return Ok(()),
        };
        self.fail(Problem::new(Code::BadBoard, name.span, message).help(help))
    }

    pub(super) fn count_arguments(
        &mut self,
        name: &Word,
        given: usize,
        least: usize,
        most: usize,
    ) -> Checked<()> {
        if (least..=most).contains(&given) {
            return Ok(());
        }
        let takes = match (least, most) {
            (_, 0) => "no arguments".to_owned(),
            _ if least == most => counted(most, "argument"),
            _ => format!("at most {}", counted(most, "argument")),
        };
        let help = if most == 0 {
            "leave out the parentheses".to_owned()
        } else {
            format!("write `{}({})`", name.text, vec!["…"; most].join(", "))
        };
        self.fail(
            Problem::new(Code::Arguments, name.span, format!("`{}` takes {takes}, not {given}", name.text))
                .help(help),
        )
    }

    fn own_property(
        &mut self,
        id: DeclarationId,
        value: Value,
        name: &Word,
        arguments: &[ast::Expr],
    ) -> Checked<Value> {
        self.used.insert(id);
        let kind = &self.linked.declaration(id).kind;
        if matches!(kind, DeclarationKind::Define(_)) {
            let arguments = [vec![value], self.arguments(arguments)?].concat();
            return self.call_define(id, arguments, name.span);
        }
        self.count_arguments(name, arguments.len(), 0, 0)?;
        match (kind, value) {
            (DeclarationKind::Place { .. }, Value::One(player, _)) => {
                let places = std::iter::once(0).chain(self.declared_places(id)?).map(i64::from);
                Ok(Value::place(Op::Lookup(places.collect()).of([player])))
            }
            (_, value) => self.read_variable(id, Some(value), name.span),
        }
    }

    pub(super) fn table<T>(&self, len: usize, entry: impl Fn(&Board, Id) -> T) -> std::sync::Arc<[T]> {
        (0..len as Id).map(|id| entry(&self.board, id)).collect()
    }

    fn by_place(&self, place: Expr, entry: impl Fn(&Board, Id) -> usize) -> Expr {
        Op::Lookup(self.table(self.board.places.len(), |board, id| entry(board, id) as i64)).of([place])
    }

    pub(super) fn by_player(&self, player: Expr, entry: impl Fn(&Board, Id) -> usize) -> Expr {
        let entry = |board: &Board, id| if id == 0 { 0 } else { entry(board, id) as i64 };
        Op::Lookup(self.table(self.board.players.len() + 1, entry)).of([player])
    }

    fn holes_of(&self, player: Expr, entry: impl Fn(&Board, Id) -> Set) -> Value {
        let entry = |board: &Board, id| if id == 0 { Set::EMPTY } else { entry(board, id) };
        Value::places(Op::LookupSet(self.table(self.board.players.len() + 1, entry)).of([player]))
    }

    fn owner_of(&self, place: Expr) -> Expr {
        match self.owner {
            Some(owner) => Op::At(Lane::Variable(owner)).of([place]),
            None => self.by_place(place, |board, id| board.place(id).owner.into()),
        }
    }

    pub(super) fn closed_holes(&self) -> Expr {
        self.closed.map_or(Expr::EMPTY, |index| Op::Variable { index, is_set: true }.of([]))
    }

    fn opposite(&self, place: Expr) -> Expr {
        Op::LookupSet(self.table(self.board.places.len(), Board::opposite)).of([place])
    }

    fn of_place(&mut self, place: Expr, name: &str, arguments: &[ast::Expr]) -> Checked<Value> {
        Ok(match name {
            "owner" => Value::player(self.owner_of(place)),
            "closed" => Value::truth(Op::Has.of([self.closed_holes(), place])),
            "opposite" => Value::places(self.opposite(place)),
            "facing" => Value::place(self.by_place(place, |board, id| board.facing(id).into())),
            "row" => Value::number(self.by_place(place, |board, id| board.cell(id).0)),
            "column" => Value::number(self.by_place(place, |board, id| board.cell(id).1)),
            "number" => Value::number(self.by_place(place, Board::number)),
            "left" => self.neighbour(place, Heading::Left, arguments.first())?,
            "right" => self.neighbour(place, Heading::Right, arguments.first())?,
            "ahead" => self.neighbour(place, Heading::Ahead, arguments.first())?,
            "behind" => self.neighbour(place, Heading::Behind, arguments.first())?,
            _ => return self.travel(place, name, arguments),
        })
    }

    /// As a player sees it, or else the hole's own side.
    fn neighbour(&mut self, place: Expr, heading: Heading, viewer: Option<&ast::Expr>) -> Checked<Value> {
        let is_far = |board: &Board, hole: Id| matches!(board.place(hole).site, Site::Hole { side: 2, .. });
        let Some(viewer) = viewer else {
            return Ok(Value::place(
                self.by_place(place, |board, id| board.neighbour(id, heading, is_far(board, id)).into()),
            ));
        };
        let sits_far = |board: &Board, player| match board.players.len() {
            2 => player == 2 && board.layout.rows > 1,
            _ => is_far(board, board.home(player).first()),
        };
        let (viewer, local) = (self.one(viewer, Kind::Player)?, self.local(false));
        let turned = self.by_player(viewer, |board, player| sits_far(board, player).into());
        let [far, near] = [true, false].map(|turned| {
            self.by_place(Expr::Local(local), |board, id| board.neighbour(id, heading, turned).into())
        });
        Ok(Value::place(Binder::Let.of(local, place, Op::If.of([turned, far, near]))))
    }

    /// The properties that follow the track.
    fn travel(&mut self, place: Expr, name: &str, arguments: &[ast::Expr]) -> Checked<Value> {
        self.need_track()?;
        let (mut player, mut direction, mut steps) =
            (self.context.mover.clone(), self.context.direction.clone(), Expr::Number(1));
        for argument in arguments {
            match self.value(argument)? {
                Value::One(given, Kind::Player) => player = given,
                Value::One(given, Kind::Direction) => direction = given,
                Value::One(given, Kind::Number) if matches!(name, "next" | "previous") => steps = given,
                other => return self.mismatch(&other, argument.span, "a direction or a player"),
            }
        }
        // The skipped set may mention all three, so each is worked out once and named.
        let mut lets = Vec::new();
        let mut named = |this: &mut Self, expr: Expr| match expr {
            Expr::Apply(..) | Expr::Bind(..) => {
                lets.push((this.local(false), expr));
                Expr::Local(lets[lets.len() - 1].0)
            }
            simple => simple,
        };
        let (player, direction) = (named(self, player), named(self, direction));
        let place = self.spot_in(place, &player);
        let place = named(self, place);
        let origin = if name == "landing" { self.real(place.clone()) } else { self.context.origin.clone() };
        let change = |context: &mut super::Context| {
            (context.mover, context.direction, context.origin) = (player.clone(), direction.clone(), origin)
        };
        let skipped = self.within(change, Self::skipped)?;
        let wrap = |body: Expr| {
            lets.iter().rfold(body, |body, (local, value)| Binder::Let.of(*local, value.clone(), body))
        };
        let steps = match name {
            "landing" => Op::At(Lane::Seeds).of([self.real(place.clone())]),
            "previous" => Op::Arithmetic(Arithmetic::Subtract, Span::default()).of([Expr::NO, steps]),
            "next" => steps,
            _ => {
                return Ok(Value::Walk {
                    onwards: name == "onwards",
                    along: [place, player, direction, skipped].map(wrap).into(),
                });
            }
        };
        Ok(Value::place(
            self.real(wrap(Op::Travel(Travel::Step).of([place, player, direction, skipped, steps]))),
        ))
    }

    /// What sowing passes over.
    pub(super) fn skipped(&mut self) -> Checked<Expr> {
        let closed = self.closed_holes();
        match self.linked.slot(&Slot::Sowing).next().map(|declaration| &declaration.kind) {
            Some(DeclarationKind::Sowing(sowing))
                if !sowing.skipping.is_empty() && !self.context.in_skipping =>
            {
                let skipping = self.within(
                    |context| context.in_skipping = true,
                    |this| this.anew(|this| this.places(&sowing.skipping)),
                );
                Ok(self.spots_in(Op::Union.of([closed, skipping?])))
            }
            _ => Ok(self.spots_in(closed)),
        }
    }

    fn of_player(&mut self, player: Expr, name: &Word, argument: Option<&ast::Expr>) -> Checked<Value> {
        let count = self.board.players.len();
        let row = |rows: Vec<Set>, inner: bool| {
            if inner { rows.last() } else { rows.first() }.copied().unwrap_or_default()
        };
        Ok(match (name.text.as_str(), argument) {
            ("holes", _) => Value::places(self.owned_by(player)),
            ("home", _) => Value::places(self.home_of(player)),
            ("outer" | "inner", _) => {
                self.holes_of(player, |board, id| row(board.home_rows(id), name.text == "inner"))
            }
            ("store", _) => Value::place(self.store_of(player)),
            ("team", _) => Value::Many(self.team_of(player), Kind::Player),
            ("opponent", _) => self.opponent_of(player, name.span)?,
            ("next", _) => Value::player(self.by_player(player, |_, id| usize::from(id) % count + 1)),
            ("previous", _) => {
                Value::player(self.by_player(player, |_, id| (usize::from(id) + count - 2) % count + 1))
            }
            (_, Some(n)) => {
                let (n, [whose, nth, hole]) = (self.number(n)?, [(); 3].map(|()| self.local(false)));
                let from_north =
                    self.by_player(Expr::Local(whose), |_, id| usize::from(id == 2 && count == 2));
                let rows = [true, false].map(|north| {
                    self.by_place(Expr::Local(hole), |board, id| {
                        if north { board.layout.rows + 1 - board.cell(id).0 } else { board.cell(id).0 }
                    })
                });
                let [north, south] = rows;
                let in_row = Op::Equal.of([Op::If.of([from_north, north, south]), Expr::Local(nth)]);
                let holes = Binder::Filter.of(hole, Expr::Set(self.board.holes), in_row);
                Value::places(Binder::Let.of(whose, player, Binder::Let.of(nth, n, holes)))
            }
            _ => Value::number(player),
        })
    }

    fn home_of(&self, player: Expr) -> Expr {
        Op::LookupSet(self.table(self.board.players.len() + 1, Board::home)).of([player])
    }

    pub(super) fn owned_by(&mut self, player: Expr) -> Expr {
        if self.owner.is_none() {
            return self.home_of(player);
        }
        let (owner, hole) = (self.local(false), self.local(false));
        let owned = Op::Equal.of([self.owner_of(Expr::Local(hole)), Expr::Local(owner)]);
        Binder::Let.of(owner, player, Binder::Filter.of(hole, Expr::Set(self.board.holes), owned))
    }

    /// Seeds reach a store only if a rule names it. What `setup` leaves there shows in the position.
    pub(super) fn use_stores(&mut self) {
        self.uses_stores |= !self.context.dead && self.context.moment != Moment::Event(Event::Setup);
    }

    pub(super) fn store_of(&mut self, player: Expr) -> Expr {
        self.use_stores();
        self.by_player(player, |board, id| board.store(id).into())
    }

    pub(super) fn opponent_of(&mut self, player: Expr, span: Span) -> Checked<Value> {
        let count = self.board.players.len();
        if count != 2 && !self.context.dead {
            let problem = Problem::new(
                Code::Misplaced,
                span,
                format!("with {} there is no one `opponent`", counted(count, "player")),
            );
            return self.fail(problem.help(match count {
                1 => "the only player has none; `mover loses` ends the game without a win",
                _ if !self.board.teams.is_empty() => "for the other side, write `players except mover.team`",
                _ => "for the next player, write `mover.next`; for all the others, `players except mover`",
            }));
        }
        Ok(Value::player(self.by_player(player, |_, id| usize::from(id) % count + 1)))
    }

    fn of_set(&mut self, set: Expr, kind: Kind, name: &str, argument: Option<&ast::Expr>) -> Checked<Value> {
        let ends = Op::Ends { right: name == "rightmost" };
        let Some(argument) = argument else {
            return Ok(match name {
                "count" => Value::number(Op::Count.of([set])),
                "first" | "leftmost" => Value::One(Op::First.of([set]), kind),
                "last" => Value::One(Op::Last.of([set]), kind),
                "rightmost" => Value::place(Op::First.of([ends.of([set, Expr::Number(1)])])),
                _ => {
                    let hole = self.local(false);
                    Value::places(Binder::Union.of(hole, set, self.opposite(Expr::Local(hole))))
                }
            });
        };
        let binder = match name {
            "at" => return Ok(Value::One(Op::Nth.of([set, self.number(argument)?]), kind)),
            "leftmost" | "rightmost" => return Ok(Value::places(ends.of([set, self.number(argument)?]))),
            "total" => Binder::Total,
            "highest" => Binder::Highest,
            "lowest" => Binder::Lowest,
            _ => Binder::Filter,
        };
        let (local, body) =
            self.of_each(kind, argument, if binder == Binder::Filter { Kind::Truth } else { Kind::Number })?;
        Ok(match name {
            "all" => Value::truth(Op::Any.of([binder.of(local, set, body.negated())]).negated()),
            "any" => Value::truth(Op::Any.of([binder.of(local, set, body)])),
            "count" => Value::number(Op::Count.of([binder.of(local, set, body)])),
            _ => Value::number(binder.of(local, set, body)),
        })
    }
}

//! Building the players, the board, its places and its tracks.

use super::value::{Value, span_of};
use super::{Checked, Checker, Reported};
use crate::language::analysis::Constant;
use crate::language::link::{DeclarationId, Slot};
use crate::language::model::{
    ANTICLOCKWISE, Board, CLOCKWISE, Expr, Id, Kind, Layout, MAX_HOLES, MAX_PLAYERS, Set, Site, Track,
};
use crate::language::syntax::ast::{
    self, DeclarationKind, ExprKind, Operator, Path, PlaceKind, Stretch, Word,
};
use crate::language::text::{Code, Problem, Span};

/// What the notation and the language use in place of a player.
const NOT_PLAYERS: [&str; 5] = ["draw", "lot", "nobody", "mover", "opponent"];

impl Checker<'_> {
    /// A board for checking the names of a library, or of a game whose own board is at fault.
    pub(super) fn stand_in_board(&mut self) {
        if self.player_names.is_empty() {
            self.player_names = vec!["south".to_owned(), "north".to_owned()];
        }
        let players = self.player_names.iter().cycle().take(2).cloned().collect();
        self.board = Board::new(Layout { rows: 2, columns: 6, ring: false }, &[], players);
        self.context.dead = true;
    }

    pub(super) fn build_board(&mut self) -> Checked<()> {
        // Sizes may use defines, which need some board to be read on.
        self.stand_in_board();
        self.context.dead = false;
        let players = self.players()?;
        let Some(declaration) = self.linked.slot(&Slot::Board).next() else {
            return self.missing("board", "board 2 x 6");
        };
        let DeclarationKind::Board(shape) = &declaration.kind else { return Err(Reported) };
        let most = MAX_HOLES as i64;
        let (layout, without) = match shape {
            ast::Board::Ring(holes) => (
                Layout {
                    rows: 1,
                    columns: self.known_count(holes, "holes", most, Code::BadBoard)?,
                    ring: true,
                },
                &[][..],
            ),
            ast::Board::Grid { rows, columns, without } => {
                let (rows, columns) = (
                    self.known_count(rows, "rows of holes", most, Code::BadBoard),
                    self.known_count(columns, "columns of holes", most, Code::BadBoard),
                );
                (Layout { rows: rows?, columns: columns?, ring: false }, &without[..])
            }
        };
        if layout.rows * layout.columns > MAX_HOLES {
            let message = format!("{} holes is past the limit of {MAX_HOLES}", layout.rows * layout.columns);
            return self
                .fail(Problem::new(Code::Limit, declaration.span, message).help("use a smaller board"));
        }
        self.board = Board::new(layout, &[], players.clone());
        if !without.is_empty() {
            let gaps: Vec<(usize, usize)> =
                self.known_places(without)?.iter().map(|hole| self.board.cell(hole)).collect();
            self.board = Board::new(layout, &gaps, players);
        }
        if self.board.holes.is_empty() {
            return self.fail(
                Problem::new(Code::BadBoard, declaration.span, "this leaves no holes")
                    .help("leave out fewer"),
            );
        }
        self.form_teams()?;
        self.first_layout()
    }

    fn players(&mut self) -> Checked<Vec<String>> {
        let Some(DeclarationKind::Players { count, names }) =
            self.linked.slot(&Slot::Players).next().map(|declaration| &declaration.kind)
        else {
            return Ok(self.player_names.clone());
        };
        self.player_names = names.iter().take(MAX_PLAYERS).map(|name| name.text.clone()).collect();
        for (index, Word { text, span }) in names.iter().enumerate() {
            let (code, message, help) = match () {
                () if index == MAX_PLAYERS => (
                    Code::Limit,
                    format!("this goes past the limit of {MAX_PLAYERS} players"),
                    "leave some out",
                ),
                () if self.player_names[..index].contains(text) => (
                    Code::Duplicate,
                    format!("two players are called `{text}`"),
                    "give one of them another name",
                ),
                () if NOT_PLAYERS.contains(&text.as_str()) => {
                    (Code::Duplicate, format!("a player cannot be called `{text}`"), "choose another name")
                }
                () => continue,
            };
            return self.fail(Problem::new(code, *span, message).help(help));
        }
        let seats = count
            .as_ref()
            .map(|count| self.known_count(count, "named players", names.len() as i64, Code::BadBoard));
        Ok(self.player_names[..seats.transpose()?.unwrap_or(names.len())].to_vec())
    }

    fn first_layout(&mut self) -> Checked<()> {
        // All are read on the usual layout first, so that two players can swap rows.
        let mut owned = Vec::new();
        for declaration in self.linked.slot(&Slot::Owns) {
            let DeclarationKind::Owns { player, holes } = &declaration.kind else { continue };
            let owner = self.one(
                &ast::Expr { kind: ExprKind::Name(player.text.clone()), span: player.span },
                Kind::Player,
            )?;
            if let Constant::Number(owner) = self.known(&owner, player.span)? {
                // A player who is not seated owns nothing.
                let holes = if owner == 0 && player.text != "nobody" {
                    Set::EMPTY
                } else {
                    self.known_places(holes)?
                };
                owned.push((owner as Id, holes & self.board.holes));
            }
        }
        for (owner, holes) in owned {
            holes.iter().for_each(|hole| self.board.places[usize::from(hole)].owner = owner);
        }
        Ok(())
    }

    pub(super) fn add_places(&mut self) {
        let own = self.linked.in_force().map(|(id, _)| id);
        for id in own.chain(self.needs.library_places.clone()) {
            let DeclarationKind::Place { name, kind } = &self.linked.declaration(id).kind else { continue };
            let (site, owners) = match kind {
                PlaceKind::OfPlayer => (Site::Aside, self.board.everyone().iter().collect()),
                PlaceKind::Plain => (Site::Aside, vec![0]),
                PlaceKind::AtLeft => (Site::LeftEnd, vec![0]),
                PlaceKind::AtRight => (Site::RightEnd, vec![0]),
            };
            if self.board.places.len() + owners.len() > Set::CAPACITY {
                let message = format!(
                    "this goes past the limit of {} places, holes and stores included",
                    Set::CAPACITY - 1
                );
                self.report(Problem::new(Code::Limit, name.span, message).help("use fewer places"));
            } else if self.claim_key(name).is_ok() {
                let places =
                    owners.into_iter().map(|owner| self.board.add(&name.text, site, owner)).collect();
                self.places_of.insert(id, places);
            }
        }
    }

    /// The place of a declaration, or that of each player.
    pub(super) fn declared_places(&mut self, id: DeclarationId) -> Checked<Vec<Id>> {
        self.note_declared(id);
        if let Some(places) = self.places_of.get(&id) {
            return Ok(places.clone());
        }
        if self.linked.file(id.file).scope_of != 0 && self.context.moment != super::Moment::Unknown {
            self.needs.library_places.insert(id);
        }
        Ok(vec![0; self.board.players.len()])
    }

    /// Lays the tracks, and returns the direction in which each turn begins.
    pub(super) fn lay_tracks(&mut self) -> Checked<Expr> {
        let Some(DeclarationKind::Sowing(sowing)) =
            self.linked.slot(&Slot::Sowing).next().map(|declaration| &declaration.kind)
        else {
            self.board.tracks = vec![Track::new(Vec::new()); 2 * self.board.players.len()];
            return Ok(Expr::Number(ANTICLOCKWISE));
        };
        let direction = self.one(&sowing.direction, Kind::Direction);
        let listed_clockwise =
            direction.as_ref().is_ok_and(|way| self.constant(way) == Some(Constant::Number(CLOCKWISE)));
        let mut tracks = Vec::new();
        for player in self.board.everyone().iter() {
            let both = self.within(
                |context| context.mover = Expr::id(player),
                |this| match &sowing.path {
                    Path::Around(places) => this.around(places),
                    Path::Along(stretches) => this.along(stretches).map(|listed| {
                        let backwards = listed.iter().rev().copied().collect();
                        if listed_clockwise { [backwards, listed] } else { [listed, backwards] }
                    }),
                },
            );
            tracks.extend(both?.map(Track::new));
        }
        self.board.tracks = tracks;
        self.declare_spot();
        direction
    }

    /// For whatever follows the track.
    pub(super) fn need_track(&mut self) -> Checked<()> {
        let is_laid = self.linked.slot(&Slot::Sowing).next().is_some();
        if is_laid || self.context.dead {
            Ok(())
        } else {
            self.missing("sowing", "sowing anticlockwise around board")
        }
    }

    fn around(&mut self, list: &[ast::Expr]) -> Checked<[Vec<Id>; 2]> {
        let (places, span) = (self.known_places(list)?, span_of(list));
        let board = &self.board;
        let at = |site| places.iter().filter(move |&place| board.place(place).site == site);
        if (places & board.holes).is_empty() {
            return self.bad_track(span, "this track has no holes", "name some, as in `around board`");
        }
        let Some(mut circuit) = board.edge(places & board.holes) else {
            let help = match board.layout.rows {
                3 => {
                    "on three rows each player usually sows `around mover.holes`, their own row and half of the middle one; or list the track: `along a1..f1, f2..d2, …`"
                }
                _ => {
                    "on four rows each player usually sows `around mover.holes`; for a winding track, list it: `along a1..f1, f2..d2, …`"
                }
            };
            return self.bad_track(span, "these holes do not all lie on one circuit", help);
        };
        if let Some(place) = at(Site::Aside).next() {
            let message = format!("it is not known where `{}` lies on the circuit", board.place(place).name);
            return self.bad_track(
                span,
                &message,
                "declare it `at left` or `at right`, or list the track with `along`",
            );
        }
        let near_row =
            circuit.iter().take_while(|&&hole| board.cell(hole).0 == board.cell(circuit[0]).0).count();
        circuit.splice(near_row..near_row, at(Site::RightEnd));
        circuit.extend(at(Site::LeftEnd));
        let backwards = circuit.iter().rev().copied().collect();
        Ok([circuit, backwards].map(|mut circuit: Vec<Id>| {
            for store in at(Site::Store) {
                let owns = |index: usize| {
                    let place = circuit[index % circuit.len()];
                    board.holes.has(place) && board.place(place).owner == board.place(store).owner
                };
                let last = (0..circuit.len()).rfind(|&index| owns(index) && !owns(index + 1));
                circuit.insert(last.map_or(circuit.len(), |index| index + 1), store);
            }
            circuit
        }))
    }

    fn along(&mut self, stretches: &[Stretch]) -> Checked<Vec<Id>> {
        let mut circuit: Vec<Id> = Vec::new();
        for Stretch { reversed, places } in stretches {
            let mut stretch = match &places.kind {
                ExprKind::Binary(Operator::Range, from, to) => {
                    let (from, to) = (self.one(from, Kind::Place)?, self.one(to, Kind::Place)?);
                    self.holes_between(&from, &to, places.span)?
                }
                ExprKind::Group(items) if items.len() > 1 => {
                    return self.mismatch(
                        &Value::places(Expr::EMPTY),
                        places.span,
                        "a stretch of the track, without parentheses,",
                    );
                }
                _ => self.known_places(std::slice::from_ref(places))?.iter().collect(),
            };
            if *reversed {
                stretch.reverse();
            }
            if let Some(&again) = stretch.first().filter(|&first| circuit.last() == Some(first)) {
                return self.twice_running(again, places.span);
            }
            circuit.extend(stretch);
        }
        let span = stretches[stretches.len() - 1].places.span;
        if circuit.len() > 1 && circuit.first() == circuit.last() {
            return self.twice_running(circuit[0], span);
        }
        if circuit.is_empty() {
            return self.bad_track(
                stretches[0].places.span,
                "this track has no holes",
                "name some, as in `along a1..f1, f2..a2`",
            );
        }
        self.uncrossed(&circuit, span)
    }

    fn twice_running<T>(&mut self, place: Id, span: Span) -> Checked<T> {
        let message = format!("{} is on the track twice running", self.board.place_name(place));
        self.bad_track(
            span,
            &message,
            "list a place again only where the track crosses itself; it goes back to its start by itself",
        )
    }

    fn bad_track<T>(&mut self, span: Span, message: &str, help: &str) -> Checked<T> {
        self.fail(Problem::new(Code::BadTrack, span, message).help(help))
    }
}

//! Statements, and a whole game made of them. Rules and defines have been written out at their calls.

use std::sync::Arc;

use super::{Board, Expr, Fact, Id, Local, Noun, Set, Wording};
use crate::language::text::Span;

#[derive(Clone, Debug)]
pub struct Rules {
    pub board: Board,
    pub variables: Vec<Variable>,
    /// Every word of the game, from 1.
    pub words: Vec<String>,
    /// The variables behind `.owner` and `.closed`, in games that change them.
    pub owner: Option<usize>,
    pub closed: Option<usize>,
    /// In the order in which they are sown. Empty if all seeds are alike.
    pub kinds: Vec<SeedKind>,
    pub wording: Arc<Wording>,
    /// Whether anything can come into a store, or be asked of one, once the first move is due.
    pub uses_stores: bool,
    /// Outside a turn.
    pub direction: Expr,
    pub stall_turns: Option<i64>,
    pub stall_rounds: i64,
    pub setup: Vec<Statement>,
    /// One for everybody or, once optimised, one for each player.
    pub turns: Vec<Turn>,
    /// Always ends in a result.
    pub stall: Vec<Statement>,
    /// Whether the description leaves that to us.
    pub default_stall: bool,
    /// Whether any result of the description counts stores. If none does, our own results are draws.
    pub counts_stores: bool,
    pub between_rounds: Option<Vec<Statement>>,
    /// The winner by most seeds.
    pub leader: Expr,
    /// The `turn` keyword, for faults that belong to no one statement.
    pub span: Span,
}

/// The engine counts all seeds together. The checker adds statements that keep count of each kind.
#[derive(Clone, Debug)]
pub struct SeedKind {
    pub name: String,
    pub noun: Noun,
    pub word: Id,
    pub worth: i64,
    /// The variable that counts it in each place. The *plain* kind has none: it is what the others leave.
    pub lane: Option<usize>,
    /// The variable that counts it in the hand.
    pub hand: usize,
}

#[derive(Clone, Debug)]
pub struct Turn {
    /// As the turn begins.
    pub direction: Expr,
    pub endings: Vec<Ending>,
    pub body: Vec<Statement>,
    pub after: Vec<Statement>,
    pub no_move: Option<Vec<Statement>>,
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub condition: Expr,
    pub span: Span,
    /// Always ends in a result.
    pub body: Vec<Statement>,
}

/// What a number or the elements of a set stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Truth,
    Player,
    Direction,
    Place,
    /// One of these words.
    Word(Set),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Game,
    Player,
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lasting {
    Turn,
    Round,
    Match,
}

/// A yes-or-no variable of holes is kept as a game's set of places.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub kind: Kind,
    pub holder: Holder,
    pub lasting: Lasting,
    /// A constant, and a set if the variable is one.
    pub first: Expr,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub action: Do,
    /// The default span marks bookkeeping of the checker's, of which nobody is told.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Do {
    Assign(Target, Expr),
    /// Sets a variable of each of these places.
    Mark {
        variable: usize,
        places: Expr,
        value: Expr,
    },
    Check(Check),
    Fill {
        places: Expr,
        count: Expr,
    },
    Transfer(Transfer),
    Sow(Box<Sow>),
    /// Its span is the condition's.
    If(Expr, Vec<Statement>, Vec<Statement>),
    For {
        local: Local,
        over: Expr,
        reversed: bool,
        body: Vec<Statement>,
    },
    While(Expr, Vec<Statement>),
    /// Keeps the locals of its body to itself.
    Block(Vec<Statement>),
    As(Expr, Vec<Statement>),
    /// Leaves the event, or the innermost `As`.
    Stop,
    Choose(Box<Choice>),
    Require(Expr),
    /// A lower rank matters more.
    Prefer(Expr, u8),
    Pass,
    /// Ends the round with this [outcome](Board::winners).
    Result(Expr),
    /// Does nothing, and tells an observer that play came this way.
    Reached,
}

#[derive(Clone, Copy, Debug)]
pub enum Check {
    /// Faults if a closed hole holds seeds.
    Closed,
    /// Faults, because seeds of some kind were asked for and are not there.
    KindMissing,
}

#[derive(Clone, Debug)]
pub enum Target {
    /// The first assignment brings it into scope.
    Local(Local),
    Fact(Fact),
    Variable(usize, Option<Expr>),
}

#[derive(Clone, Debug, Default)]
pub struct Transfer {
    /// How many; all, if none. With a count there is one source.
    pub count: Option<Expr>,
    /// A place or a set.
    pub from: Option<Expr>,
    pub from_hand: bool,
    /// The hand, if none.
    pub to: Option<Expr>,
    pub capture: bool,
    /// Whether they leave play. They then go to `nowhere`.
    pub removes: bool,
}

#[derive(Clone, Debug)]
pub struct Sow {
    /// Whose track, and which way.
    pub player: Expr,
    pub direction: Expr,
    /// Closed holes included.
    pub skipped: Expr,
    pub dropping: Expr,
    pub each_seed: Vec<Statement>,
    pub last_seed: Vec<Statement>,
    /// `drop`: one seed only.
    pub once: bool,
    /// Set by the optimiser.
    pub watched: Option<Watched>,
}

/// Where a seed may do more than just fall. Up to the first such place, a lap is one vector addition.
#[derive(Clone, Debug)]
pub struct Watched {
    pub places: Expr,
    /// Whether `places` stays the same as seeds fall.
    pub steady: bool,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub local: Local,
    pub offer: Offer,
    pub chooser: Chooser,
    /// Set by the optimiser: where this holds, no later `require` or `prefer` can fail.
    pub unopposed: Expr,
}

#[derive(Clone, Debug)]
pub enum Offer {
    /// The elements of a set; and this word, if any, which stands for `nowhere`.
    Elements { set: Expr, kind: Kind, or: Option<Id> },
    /// The numbers of some ranges.
    Numbers(Vec<[Expr; 2]>),
}

#[derive(Clone, Debug)]
pub enum Chooser {
    Player(Expr),
    /// The items of a list of elements, each a set that gives its elements one chance. Empty if the
    /// chances are even. Numbers have a chance for each range that holds them.
    Lot(Vec<Expr>),
}

impl Do {
    pub fn at(self, span: Span) -> Statement {
        Statement { action: self, span }
    }

    pub fn blocks(&self) -> [&[Statement]; 2] {
        match self {
            Self::Sow(sow) => [&sow.each_seed, &sow.last_seed],
            Self::If(_, then, otherwise) => [then, otherwise],
            Self::For { body, .. } | Self::While(_, body) | Self::Block(body) | Self::As(_, body) => {
                [body, &[]]
            }
            Self::Assign(..)
            | Self::Mark { .. }
            | Self::Check(_)
            | Self::Fill { .. }
            | Self::Transfer(_)
            | Self::Stop
            | Self::Choose(_)
            | Self::Require(_)
            | Self::Prefer(..)
            | Self::Pass
            | Self::Result(_)
            | Self::Reached => [&[], &[]],
        }
    }

    /// Its own expressions, not those of its blocks.
    pub fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Assign(Target::Variable(_, Some(player)), value) => vec![player, value],
            Self::Mark { places, value, .. } | Self::Fill { places, count: value } => vec![places, value],
            Self::Transfer(transfer) => {
                [&transfer.count, &transfer.from, &transfer.to].into_iter().flatten().collect()
            }
            Self::Sow(sow) => vec![&sow.player, &sow.direction, &sow.skipped, &sow.dropping],
            Self::Choose(choice) => {
                let mut all: Vec<&Expr> = match &choice.offer {
                    Offer::Elements { set, .. } => vec![set],
                    Offer::Numbers(ranges) => ranges.iter().flatten().collect(),
                };
                match &choice.chooser {
                    Chooser::Player(player) => all.push(player),
                    Chooser::Lot(tickets) => all.extend(tickets),
                }
                all
            }
            Self::Assign(_, value)
            | Self::If(value, ..)
            | Self::For { over: value, .. }
            | Self::While(value, _)
            | Self::As(value, _)
            | Self::Require(value)
            | Self::Prefer(value, _)
            | Self::Result(value) => vec![value],
            Self::Check(_) | Self::Block(_) | Self::Stop | Self::Pass | Self::Reached => Vec::new(),
        }
    }
}

impl Statement {
    /// Whether any of these statements, or any inside them, meets the test.
    pub fn any(statements: &[Self], test: &impl Fn(&Do) -> bool) -> bool {
        statements
            .iter()
            .any(|each| test(&each.action) || each.action.blocks().iter().any(|block| Self::any(block, test)))
    }

    /// Visits these statements and all inside them, in text order.
    pub fn visit<'a>(statements: &'a [Self], visitor: &mut impl FnMut(&'a Self)) {
        for statement in statements {
            visitor(statement);
            statement.action.blocks().into_iter().for_each(|block| Self::visit(block, visitor));
        }
    }
}

impl Rules {
    pub fn events(&self) -> impl Iterator<Item = &[Statement]> {
        [&self.setup[..]].into_iter().chain(self.events_in_play()).chain(self.between_rounds.as_deref())
    }

    /// One more than the highest place, player or word.
    pub fn ids(&self) -> usize {
        self.board.places.len().max(self.words.len() + 1).max(3)
    }

    pub fn does(&self, test: &impl Fn(&Do) -> bool) -> bool {
        self.events().any(|event| Statement::any(event, test))
    }

    /// The events between the first move of a round and its result.
    pub fn events_in_play(&self) -> impl Iterator<Item = &[Statement]> {
        let turns = self.turns.iter().flat_map(|turn| {
            let endings = turn.endings.iter().map(|ending| &ending.body);
            [&turn.body, &turn.after].into_iter().chain(&turn.no_move).chain(endings)
        });
        [&self.stall].into_iter().chain(turns).map(Vec::as_slice)
    }

    /// Whether chance has a say in one of those.
    pub fn draws_lots_in_play(&self) -> bool {
        let is_lot =
            |action: &Do| matches!(action, Do::Choose(choice) if matches!(choice.chooser, Chooser::Lot(_)));
        self.events_in_play().any(|event| Statement::any(event, &is_lot))
    }

    /// The name of a single value.
    pub fn name_of(&self, kind: Kind, value: i64) -> String {
        match (kind, value) {
            (Kind::Number, _) => return value.to_string(),
            (Kind::Truth, 0) => "no",
            (Kind::Truth, _) => "yes",
            (Kind::Player, _) => self.board.player_name(value as Id),
            (_, 0) => "none",
            (Kind::Direction, super::ANTICLOCKWISE) => "anticlockwise",
            (Kind::Direction, _) => "clockwise",
            (Kind::Place, _) => return self.board.place_name(value as Id),
            (Kind::Word(_), _) => &self.words[value as usize - 1],
        }
        .to_owned()
    }

    pub fn reads(&self, fact: Fact) -> bool {
        let fact = Expr::Fact(fact);
        self.direction.mentions(&fact)
            || self.turns.iter().flat_map(|turn| &turn.endings).any(|ending| ending.condition.mentions(&fact))
            || self.does(&|action| action.expressions().iter().any(|expr| expr.mentions(&fact)))
    }
}

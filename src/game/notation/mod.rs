//! Moves and positions as text.

mod diagram;
mod fields;
mod moves;
mod read;
mod write;

pub use moves::split_moves;
pub use read::{Mover, Written};

use crate::engine::{Frame, FrameBuf};
use crate::language::model::{Fact, Id, Rules};

pub struct Notation {
    pub rules: Rules,
    fields: Vec<fields::Field>,
    /// A game that has not been set up. A variable of holes is written where it differs from this.
    blank: FrameBuf,
    /// What a key that is left out stands for.
    pub start: FrameBuf,
    /// Where each place comes in a sorted list of moves.
    place_order: Vec<i64>,
    place_names: Vec<String>,
}

impl Notation {
    pub fn new(rules: Rules, blank: FrameBuf, start: FrameBuf, as_match: bool) -> Self {
        let fields = fields::of(&rules, |fact| {
            as_match && matches!(fact, Fact::Round | Fact::Starter) || rules.reads(fact)
        });
        let place_names =
            (0..rules.board.places.len()).map(|place| rules.board.place_name(place as Id)).collect();
        Self { place_order: moves::place_order(&rules.board), place_names, fields, start, blank, rules }
    }

    pub fn seeds<'a>(&self, frame: Frame<'a>) -> &'a [i16] {
        &frame.seeds()[..self.rules.board.places.len()]
    }

    /// The rows from top to bottom, with 0 in a gap.
    pub fn rows(&self, frame: Frame<'_>) -> Vec<Vec<u32>> {
        let counts =
            |row: Vec<Id>| row.into_iter().map(|hole| frame.seeds()[usize::from(hole)] as u32).collect();
        self.rules.board.grid().into_iter().map(counts).collect()
    }

    pub fn stores(&self, frame: Frame<'_>) -> Vec<u32> {
        self.rules.board.stores().iter().map(|store| frame.seeds()[usize::from(store)] as u32).collect()
    }

    pub fn place_name(&self, place: Id) -> &str {
        &self.place_names[usize::from(place)]
    }

    /// A player's name, or `draw`.
    pub fn result_name(&self, winner: Id) -> &str {
        if winner == 0 { "draw" } else { self.rules.board.player_name(winner) }
    }

    pub fn is_closed(&self, frame: Frame<'_>, place: Id) -> bool {
        self.rules.closed.is_some_and(|closed| frame.elements(closed, 0).has(place))
    }

    pub fn owner(&self, frame: Frame<'_>, place: Id) -> Id {
        match self.rules.owner {
            Some(owner) => frame.marks(owner)[usize::from(place)] as Id,
            None => self.rules.board.place(place).owner,
        }
    }
}

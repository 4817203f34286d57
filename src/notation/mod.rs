//! Moves and positions as text. A position here is the machine's registers.

mod diagram;
mod fields;
mod moves;
mod read;
mod write;

pub use moves::split_moves;
pub use read::{Mover, Written};

use crate::model::{Fact, Id, Rules};
use crate::program::Layout;
use crate::program::layout::SEEDS;

pub struct Notation {
    pub rules: Rules,
    pub layout: Layout,
    fields: Vec<fields::Field>,
    /// A game that has not been set up. A variable of holes is written where it differs from this.
    blank: Vec<i64>,
    /// What a key that is left out stands for.
    pub start: Vec<i64>,
    /// Where each place comes in a sorted list of moves.
    place_order: Vec<i64>,
    place_names: Vec<String>,
}

impl Notation {
    pub fn new(rules: Rules, layout: Layout, blank: Vec<i64>, as_match: bool) -> Self {
        let fields = fields::of(&rules, |fact| {
            as_match && matches!(fact, Fact::Round | Fact::Starter) || rules.reads(fact)
        });
        let place_names =
            (0..rules.board.places.len()).map(|place| rules.board.place_name(place as Id)).collect();
        Self {
            place_order: moves::place_order(&rules.board),
            place_names,
            fields,
            start: blank.clone(),
            blank,
            rules,
            layout,
        }
    }

    pub fn seeds<'a>(&self, words: &'a [i64]) -> &'a [i16] {
        &self.layout.lane(words, SEEDS.into())[..self.rules.board.places.len()]
    }

    /// The rows from top to bottom, with 0 in a gap.
    pub fn rows(&self, words: &[i64]) -> Vec<Vec<u32>> {
        let seeds = self.seeds(words);
        self.rules
            .board
            .grid()
            .into_iter()
            .map(|row| row.into_iter().map(|hole| seeds[usize::from(hole)] as u32).collect())
            .collect()
    }

    pub fn stores(&self, words: &[i64]) -> Vec<u32> {
        self.rules.board.stores().iter().map(|store| self.seeds(words)[usize::from(store)] as u32).collect()
    }

    pub fn place_name(&self, place: Id) -> &str {
        &self.place_names[usize::from(place)]
    }

    /// A player's name, or `draw`.
    pub fn result_name(&self, winner: Id) -> &str {
        if winner == 0 { "draw" } else { self.rules.board.player_name(winner) }
    }

    pub fn is_closed(&self, words: &[i64], place: Id) -> bool {
        self.rules
            .closed
            .is_some_and(|closed| self.layout.set(words, self.layout.variables[closed].start).has(place))
    }

    pub fn owner(&self, words: &[i64], place: Id) -> Id {
        match self.rules.owner {
            Some(owner) => {
                self.layout.lane(words, self.layout.variables[owner].start)[usize::from(place)] as Id
            }
            None => self.rules.board.place(place).owner,
        }
    }
}

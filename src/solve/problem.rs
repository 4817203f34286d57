//! A position to be solved, with what has been worked out about its game.

use super::key::Keys;
use super::reading::Reading;
use super::score::Scores;
use crate::game::{Position, with_room};
use crate::machine::Machine;
use crate::program::Program;

pub struct Problem<'a> {
    pub position: &'a Position,
    pub program: &'a Program,
    pub reading: Reading,
    pub scores: Scores,
    pub keys: Keys,
}

impl<'a> Problem<'a> {
    /// Without `whole_match`, the end of the round is the end of the game.
    pub fn new(position: &'a Position, whole_match: bool) -> Self {
        let (program, reading) =
            (position.game().program(), with_room(|| Reading::of(position, whole_match)));
        let scores = Scores::new(program, &reading, &position.words);
        Self { position, program, scores, keys: Keys::new(program, &reading, &position.words), reading }
    }

    /// A machine of its own, at the position.
    pub fn machine(&self) -> Machine<'a> {
        let mut machine = self.position.machine();
        if !self.reading.rounds {
            machine.stop_after_round();
        }
        machine
    }

    /// The seeds outside the stores as this turn began, where they can only get fewer; otherwise 0.
    #[inline]
    pub fn layer(&self, words: &[i64]) -> usize {
        let layout = &self.program.layout;
        if !self.reading.stores_only_grow {
            return 0;
        }
        let all: i16 = layout.lane(words, layout.before().start).iter().sum();
        (i32::from(all) - self.scores.stores_before(words).iter().sum::<i32>()) as usize
    }

    /// The ways in which the seeds in play can lie in the holes.
    pub fn boards(&self) -> u64 {
        let words = &self.position.words;
        let seeds =
            if self.reading.stores_only_grow { self.layer(words) as u64 } else { self.scores.seeds as u64 };
        let more = |ways: u64, hole: u64| Some(ways.checked_mul(seeds + hole)? / hole);
        (1..self.program.board.holes.len() as u64).try_fold(1, more).unwrap_or(u64::MAX)
    }
}

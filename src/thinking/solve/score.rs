//! How a game ends, as one number: the higher, the better for the first player.

use super::reading::{Aim, Reading};
use crate::engine::{Counter, Frame, GameState};
use crate::language::model::{Board, Id, MAX_SEEDS};

#[derive(Clone, Debug)]
pub struct Scores {
    aim: Aim,
    /// The first player's.
    store: usize,
    /// The most seeds that there can be.
    pub seeds: i32,
    /// Whether what is in the stores is sure to be counted.
    kept: bool,
    apart: bool,
}

impl Scores {
    pub fn new(board: &Board, reading: &Reading, frame: Frame<'_>) -> Self {
        let placed: i64 = frame.seeds().iter().map(|&count| i64::from(count)).sum();
        Self {
            aim: reading.aim,
            store: board.store(1).into(),
            seeds: if reading.makes_seeds { MAX_SEEDS } else { placed + frame.get(Counter::Hand) } as i32,
            kept: reading.aim == Aim::Margin && reading.stores_only_grow,
            apart: reading.stores_apart,
        }
    }

    #[inline]
    fn stores(&self, frame: Frame<'_>) -> [i32; 2] {
        let seeds = frame.seeds();
        [seeds[self.store].into(), seeds[self.store + 1].into()]
    }

    /// What the stores held as this turn began.
    #[inline]
    pub fn stores_before(&self, state: &GameState) -> [i32; 2] {
        self.stores(state.at_turn_start())
    }

    fn win(&self) -> i32 {
        2 * self.seeds + 1
    }

    #[inline]
    fn score(&self, result: i32, margin: i32) -> i32 {
        match self.aim {
            Aim::Margin => margin,
            Aim::ResultThenMargin => result * self.win() + margin,
            Aim::Result => result,
        }
    }

    #[inline]
    fn margin(&self, state: &GameState) -> i32 {
        let [first, second] = self.stores(state.frame());
        first - second
    }

    /// Of a game that is over.
    #[inline]
    pub fn at_end(&self, state: &GameState) -> i32 {
        self.score([0, 1, -1][usize::from(state.winner())], self.margin(state))
    }

    /// A guess for a game that goes on.
    #[inline]
    pub fn guess(&self, state: &GameState) -> i32 {
        self.score(0, self.margin(state))
    }

    /// The worst and best that can come of a game that goes on.
    #[inline]
    pub fn limits(&self, state: &GameState) -> (i32, i32) {
        if !self.kept {
            let most = self.score(1, self.seeds);
            return (-most, most);
        }
        // What this turn has captured is not safe yet: an endless turn is taken back.
        let [first, second] = self.stores_before(state);
        (2 * first - self.seeds, self.seeds - 2 * second)
    }

    /// The part of the score that a key leaves out.
    #[inline]
    pub fn left_out(&self, state: &GameState) -> i32 {
        let [first, second] = self.stores_before(state);
        if self.apart { first - second } else { 0 }
    }

    /// Of play that never ends: the stores as they stand where they are kept, and otherwise a draw.
    pub fn for_ever(&self, state: &GameState) -> i32 {
        let [first, second] = self.stores_before(state);
        if self.kept { first - second } else { 0 }
    }

    /// The winner, and the margin if there is a count.
    pub fn outcome(&self, score: i32) -> (Id, Option<i32>) {
        let (result, margin) = match self.aim {
            Aim::Margin => (score.signum(), Some(score)),
            Aim::ResultThenMargin => {
                let result = (score + self.seeds).div_euclid(self.win());
                (result, Some(score - result * self.win()))
            }
            Aim::Result => (score, None),
        };
        ([2, 0, 1][(result + 1) as usize], margin)
    }
}

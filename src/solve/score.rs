//! How a game ends, as one number: the higher, the better for the first player.

use super::reading::{Aim, Reading};
use crate::machine::Machine;
use crate::model::{Id, MAX_SEEDS};
use crate::program::layout::{HAND, SEEDS};
use crate::program::{Layout, Program};

#[derive(Clone, Debug)]
pub struct Scores {
    aim: Aim,
    layout: Layout,
    /// The first player's.
    store: usize,
    /// The most seeds that there can be.
    pub seeds: i32,
    /// Whether what is in the stores is sure to be counted.
    kept: bool,
    apart: bool,
}

impl Scores {
    pub fn new(program: &Program, reading: &Reading, words: &[i64]) -> Self {
        let placed: i64 =
            program.layout.lane(words, SEEDS.into()).iter().map(|&count| i64::from(count)).sum();
        Self {
            aim: reading.aim,
            layout: program.layout.clone(),
            store: program.board.store(1).into(),
            seeds: if reading.makes_seeds { MAX_SEEDS } else { placed + words[usize::from(HAND)] } as i32,
            kept: reading.aim == Aim::Margin && reading.stores_only_grow,
            apart: reading.stores_apart,
        }
    }

    /// The two stores of a ledger.
    #[inline]
    fn stores(&self, words: &[i64], ledger: usize) -> [i32; 2] {
        let seeds = self.layout.lane(words, ledger);
        [seeds[self.store].into(), seeds[self.store + 1].into()]
    }

    /// What the stores held as this turn began.
    #[inline]
    pub fn stores_before(&self, words: &[i64]) -> [i32; 2] {
        self.stores(words, self.layout.before().start)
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
    fn margin(&self, machine: &Machine<'_>) -> i32 {
        let [first, second] = self.stores(machine.words(), SEEDS.into());
        first - second
    }

    /// Of a game that is over.
    #[inline]
    pub fn at_end(&self, machine: &Machine<'_>) -> i32 {
        self.score([0, 1, -1][usize::from(machine.winner())], self.margin(machine))
    }

    /// A guess for a game that goes on.
    #[inline]
    pub fn guess(&self, machine: &Machine<'_>) -> i32 {
        self.score(0, self.margin(machine))
    }

    /// The worst and best that can come of a game that goes on.
    #[inline]
    pub fn limits(&self, machine: &Machine<'_>) -> (i32, i32) {
        if !self.kept {
            let most = self.score(1, self.seeds);
            return (-most, most);
        }
        // What this turn has captured is not safe yet: an endless turn is taken back.
        let [first, second] = self.stores_before(machine.words());
        (2 * first - self.seeds, self.seeds - 2 * second)
    }

    /// The part of the score that a key leaves out.
    #[inline]
    pub fn left_out(&self, words: &[i64]) -> i32 {
        let [first, second] = self.stores_before(words);
        if self.apart { first - second } else { 0 }
    }

    /// Of play that never ends: the stores as they stand where they are kept, and otherwise a draw.
    pub fn for_ever(&self, words: &[i64]) -> i32 {
        let [first, second] = self.stores_before(words);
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

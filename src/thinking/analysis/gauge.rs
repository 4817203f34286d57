//! Games of one kind from one position, as many at a time as are asked for. Its computer is that of an analysis.

use std::ops::Range;
use std::sync::Arc;

use super::computer::Computer;
use super::schedule::trial;
use super::series::{Length, Series};
use super::table::{Room, Seating, Thought};
use super::tally::Tally;
use super::{Score, Share};
use crate::game::{Effort, EndingKind, Error, Position};

/// About what it takes to make one: its trial games, its computer's learning, and native code.
pub const SETUP_STEPS: u64 = 30_000_000;

#[derive(Clone)]
pub struct Gauge {
    pub start: Position,
    /// Without one, every game is random.
    computer: Option<Arc<Computer>>,
    steps_a_random_game: u64,
}

/// How some games ended.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub games: u64,
    /// For each side.
    pub wins: Vec<u64>,
    /// Those that no ending of the rules decided.
    pub stalls: u64,
    /// In the engine's steps.
    pub work: u64,
}

impl Sample {
    pub fn merge(&mut self, other: Self) {
        self.wins.resize(other.wins.len().max(self.wins.len()), 0);
        self.wins.iter_mut().zip(other.wins).for_each(|(ours, theirs)| *ours += theirs);
        (self.games, self.stalls) = (self.games + other.games, self.stalls + other.stalls);
        self.work += other.work;
    }

    pub fn share(&self, count: u64) -> f64 {
        Share::of(count, self.games).share
    }

    /// The share that nobody won.
    pub fn draws(&self) -> f64 {
        self.share(self.games - self.wins.iter().sum::<u64>())
    }
}

impl Gauge {
    /// The computer plays unless a game of its would take more than so many steps.
    pub fn new(start: Position, seed: u64, most_steps: u64, effort: &Effort) -> Result<Self, Error> {
        let trial = trial(&start, seed, effort)?;
        let computer =
            (most_steps > 0 && !effort.is_stopped()).then(|| Computer::new(&start, &trial)).flatten();
        let computer = computer.filter(|computer| computer.steps_a_game <= most_steps).map(Arc::new);
        Ok(Self { start, computer, steps_a_random_game: (trial.work / trial.games.max(1)).max(1) })
    }

    /// For another position of the same game, at no cost.
    pub fn at(&self, start: Position) -> Self {
        Self { start, computer: self.computer.clone(), steps_a_random_game: self.steps_a_random_game }
    }

    pub fn thinks(&self) -> bool {
        self.computer.is_some()
    }

    /// The same, with random play.
    pub fn thoughtless(&self) -> Self {
        Self { computer: None, ..self.clone() }
    }

    /// A guess.
    pub fn steps_a_game(&self) -> u64 {
        self.computer.as_ref().map_or(0, |computer| computer.steps_a_game) + self.steps_a_random_game
    }

    fn tally(
        &self,
        seating: Seating,
        seed: u64,
        numbers: Range<u64>,
        effort: &Effort,
    ) -> Result<Option<Tally>, Error> {
        let room =
            Room { start: &self.start, probed: &self.start, computer: self.computer.as_deref(), effort };
        let tally = Series::new(seating, seed, 1, Length::Games(numbers.end)).play_all(room, numbers);
        if effort.is_stopped() { Ok(None) } else { tally.map(Some) }
    }

    /// The games with these numbers. If the effort is stopped meanwhile, none counts.
    pub fn play(&self, seed: u64, numbers: Range<u64>, effort: &Effort) -> Result<Sample, Error> {
        let seating = if self.thinks() { Seating::Computer } else { Seating::Random };
        let Some(tally) = self.tally(seating, seed, numbers, effort)? else { return Ok(Sample::default()) };
        let endings = tally.endings.shares(&tally.endings, &self.start);
        Ok(Sample {
            games: tally.games,
            work: tally.work,
            wins: self
                .start
                .game()
                .board()
                .sides()
                .iter()
                .map(|side| tally.results[usize::from(side)])
                .collect(),
            stalls: endings
                .iter()
                .filter(|ending| ending.kind != EndingKind::Rule)
                .map(|ending| ending.count)
                .sum(),
        })
    }

    /// The computer's score against random play, from each seat in turn.
    pub fn thought(&self, seed: u64, games: u64, effort: &Effort) -> Result<Option<Score>, Error> {
        let (sides, seating) =
            (self.start.game().board().sides().len(), Seating::Duel(Thought::Usual, Thought::None));
        let numbers = 0..games.next_multiple_of(sides as u64);
        let tally = self.thinks().then(|| self.tally(seating, seed, numbers, effort)).transpose()?;
        Ok(tally.flatten().map(|tally| tally.overall.score(sides)))
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::{Description, Settings};

    /// Few games show only a gross case. `MG_TEST_SEEDS=10` plays enough for one in ten.
    #[test]
    fn a_built_in_game_that_the_computer_often_stalls_says_so() {
        let games = 12 * std::env::var("MG_TEST_SEEDS").map_or(1, |seeds| seeds.parse().unwrap());
        let is_silent = |entry: &crate::Entry| {
            let (description, effort) = (Description::built_in(&entry.id).unwrap(), &Effort::default());
            description.about().notes.iter().all(|note| !note.contains("stall")).then_some(())?;
            let start = description.game(&Settings::default()).unwrap().start().unwrap();
            let stalls =
                Gauge::new(start, 0, 60_000_000, effort).unwrap().play(0, 0..games, effort).unwrap().stalls;
            (stalls > (games / 14).max(3)).then(|| format!("{}: {stalls} of {games}", entry.id))
        };
        let silent: Vec<String> = crate::catalogue("").par_iter().filter_map(is_silent).collect();
        assert!(silent.is_empty(), "{silent:?}");
    }
}

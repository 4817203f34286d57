//! Random games at the machine's full speed, with what ended them.

use std::ops::Range;

use rayon::prelude::*;

use super::endings::{EndingShare, Endings};
use crate::game::{Error, MAX_PLAYOUT, Playouts, Position};
use crate::machine::Random;

/// The games of [`Position::playouts`], and their endings too.
#[derive(Clone, Debug)]
pub struct Bench<'a> {
    start: &'a Position,
    seed: u64,
    totals: Playouts,
    endings: Endings,
}

impl<'a> Bench<'a> {
    /// No game is played yet.
    pub fn new(start: &'a Position, seed: u64) -> Self {
        let totals = Playouts { wins: vec![0; start.game().players().len()], ..Playouts::default() };
        Self { start, seed, totals, endings: Endings::default() }
    }

    /// Plays this many more, on the threads of the current rayon pool.
    ///
    /// # Errors
    ///
    /// If a rule faults in one of them.
    pub fn play(&mut self, games: u64) -> Result<(), Error> {
        let all = self.totals.games..self.totals.games.saturating_add(games);
        let size = games.div_ceil(8 * rayon::current_num_threads() as u64).max(1);
        let firsts: Vec<u64> = all.clone().step_by(size as usize).collect();
        let play = |first: u64| self.part(first..all.end.min(first.saturating_add(size)));
        for part in firsts.into_par_iter().map(play).collect::<Vec<_>>() {
            let Self { totals, endings, .. } = part?;
            self.totals += totals;
            self.endings.merge(endings);
        }
        Ok(())
    }

    fn part(&self, numbers: Range<u64>) -> Result<Self, Error> {
        let (mut part, mut machine) = (Self::new(self.start, self.seed), self.start.machine());
        let Self { start, totals, endings, .. } = &mut part;
        for seed in numbers.map(|number| Random::nth_seed(self.seed, number)) {
            machine.load(&start.words);
            let playout =
                machine.play_out(seed, MAX_PLAYOUT).map_err(|fault| start.fault_in_playout(fault, seed))?;
            *match playout.winner {
                Some(0) => &mut totals.draws,
                Some(winner) => &mut totals.wins[usize::from(winner) - 1],
                None => &mut totals.unfinished,
            } += 1;
            totals.games += 1;
            totals.moves += playout.moves;
            totals.stalls += u64::from(playout.stalled);
            endings.add(playout.winner.is_some(), playout.ended);
        }
        Ok(part)
    }

    /// Of all the games so far.
    pub fn totals(&self) -> &Playouts {
        &self.totals
    }

    /// Rules in text order, then stalls, then limits.
    pub fn endings(&self) -> Vec<EndingShare> {
        self.endings.shares(&self.endings, self.start)
    }
}

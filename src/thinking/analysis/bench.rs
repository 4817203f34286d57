//! Random games at full speed, with what ended them.

use super::endings::{EndingShare, Endings};
use crate::engine::GameState;
use crate::game::{Error, Playouts, Position};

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
        let numbers = self.totals.games..self.totals.games.saturating_add(games);
        let see = |endings: &mut Endings, state: &GameState| endings.add(state.is_over(), state.ended());
        let (totals, endings) = self.start.playouts_seen(self.seed, numbers, see)?;
        self.totals += totals;
        endings.into_iter().for_each(|part| self.endings.merge(part));
        Ok(())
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

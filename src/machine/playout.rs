//! Uniformly random play to the end of a game, without stopping at each choice.

use super::choice::Best;
use super::options::OptionSet;
use super::{Ended, Fault, Machine, Random};
use crate::model::Id;
use crate::program::ChoicePoint;
use crate::program::layout::CHOICE;

/// One move of a playout.
#[derive(Clone, Copy, Debug)]
pub struct Draw {
    pub choice: usize,
    pub answer: i64,
}

#[derive(Clone, Copy, Debug)]
pub struct Playout {
    /// None if the game was still going at the limit.
    pub winner: Option<Id>,
    pub moves: u64,
    pub stalled: bool,
    pub ended: Option<Ended>,
}

impl Machine<'_> {
    /// Plays on for at most `limit` moves. The moves depend only on the seed and the program.
    pub fn play_out(&mut self, seed: u64, limit: u64) -> Result<Playout, Fault> {
        let control = &mut self.control;
        (control.random, control.moves, control.stalls) = (Random::new(seed), 0, 0);
        if let Some(index) = (self.memory[CHOICE] as usize).checked_sub(1) {
            let at = self.take_at_random(index, &self.legal().into());
            self.control.random_until = limit;
            let result = self.drive(at);
            (self.control.random_until, self.control.on_trial, self.control.retrying) = (0, false, false);
            result?;
        }
        Ok(Playout {
            winner: self.choice().is_none().then(|| self.winner()),
            moves: self.control.moves,
            stalled: self.control.stalls > 0,
            ended: self.ended(),
        })
    }

    /// The moves that [`Self::play_out`] makes, up to the end or a fault.
    pub fn draws(&mut self, seed: u64, limit: u64) -> Vec<Draw> {
        self.control.draws = Some(Vec::new());
        let _ = self.play_out(seed, limit);
        self.control.draws.take().unwrap_or_default()
    }

    pub(super) fn take_at_random(&mut self, index: usize, legal: &OptionSet) -> usize {
        let choice = &self.program.choices[index];
        let mut random = self.control.random.clone();
        let option = self.draw_among(choice, legal.all(), &mut random).unwrap_or(0);
        self.control.random = random;
        let at = self.take(choice, option);
        self.control.count_move(index as u32, self.memory[choice.answer]);
        at
    }

    /// A fair sample of the legal options, found by trying them in random order. One faultless option
    /// is enough, or two where a single legal option would not count as a move.
    pub(super) fn some_legal(
        &mut self,
        choice: &ChoicePoint,
        mut untried: OptionSet,
        first: bool,
    ) -> Result<OptionSet, Fault> {
        self.looking(|this| {
            let mut best = Best::new();
            while let Some(option) = untried.all().at_random(&mut this.control.random) {
                untried.remove(option);
                best.consider(option, this.penalty_of(choice, option)?);
                if best.penalty == 0 && (first || best.options.all().len() > 1) {
                    break;
                }
            }
            Ok(best.legal(first))
        })
    }
}

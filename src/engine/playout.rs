//! Random play to the end of a game.

use super::{Action, Fault, GameState, Random};

/// What a random game came to. Its result is the state's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playout {
    /// The actions taken.
    pub moves: u64,
    /// Whether the game stalled, in any round.
    pub stalled: bool,
}

impl GameState {
    /// Plays at random to the end, or for `limit` actions. Each is as likely as with [`Self::draw`], and
    /// they depend only on the seed and the game.
    ///
    /// It needs only one legal action at each choice, so it does not look ahead from all of them.
    ///
    /// # Errors
    ///
    /// If a rule faults.
    pub fn play_out(&mut self, seed: u64, limit: u64) -> Result<Playout, Fault> {
        self.play_out_telling(seed, limit, |_, _, _| {})
    }

    /// The same, telling each action before it is tried, with the number of moves before it. If that
    /// number comes again, the earlier action was illegal.
    #[inline(always)]
    pub(crate) fn play_out_telling(
        &mut self,
        seed: u64,
        limit: u64,
        mut tell: impl FnMut(&Self, Action, u64),
    ) -> Result<Playout, Fault> {
        let (mut random, mut moves, mut result) = (Random::new(seed), 0, Ok(()));
        self.take_stall();
        self.environment.context.sampler = random.next() as i64 | 1;
        while !self.is_over() && moves < limit {
            let option = self.draw_option(|count| random.quickly_below(count));
            tell(self, self.action(option), moves);
            // Whoever goes on from here needs every legal action.
            if moves + 1 == limit {
                self.environment.context.sampler = 0;
            }
            result = self.run(self.top(), option);
            moves += 1 - std::mem::take(&mut self.environment.context.retries) as u64;
        }
        self.environment.context.sampler = 0;
        result.map(|()| Playout { moves, stalled: self.take_stall().is_some() })
    }
}

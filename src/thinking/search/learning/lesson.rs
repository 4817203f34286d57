//! A series of games to learn from.

use super::fit::Fit;
use crate::engine::{Action, GameState, Random};
use crate::game::Game;

/// The weight that a fit gives to what foretells a result of 1.
pub const SCALE: f64 = 10_000.0;
/// A longer game is given up.
const LONGEST_GAME: usize = 1_000;

/// It stops at whichever limit comes first.
pub struct Lesson {
    pub steps: u64,
    pub games: u64,
    pub seed: u64,
}

impl Lesson {
    pub fn begin(&self, game: &Game) -> (GameState, Random) {
        let mut state = game.blank();
        state.stop_after_round();
        (state, Random::new(self.seed))
    }

    /// Plays one game, and tells whether it came to a result. `choose` is told how many moves have been played.
    pub fn play(
        &self,
        state: &mut GameState,
        mut choose: impl FnMut(&mut GameState, usize) -> Option<Action>,
    ) -> bool {
        let (mut sound, mut moves) = (state.start(None).is_ok(), 0);
        while sound && !state.is_over() && moves < LONGEST_GAME && state.steps() < self.steps {
            sound = choose(state, moves).is_some_and(|option| state.play(option).is_ok());
            moves += 1;
        }
        sound && state.is_over()
    }

    /// The weights with which what `observe` sees best foretells `result`; None if it foretells nothing.
    pub fn fit<const N: usize>(
        &self,
        game: &Game,
        observe: impl Fn(&GameState) -> [f64; N],
        choose: impl Fn(&mut GameState, usize, &mut Random) -> Option<Action>,
        result: impl Fn(&GameState) -> f64,
    ) -> Option<[i64; N]> {
        let ((mut state, mut random), mut fit, mut seen) = (self.begin(game), Fit::new(), Vec::new());
        for _ in 0..self.games {
            seen.clear();
            let finished = self.play(&mut state, |state, moves| {
                seen.push(observe(state));
                choose(state, moves, &mut random)
            });
            if finished {
                let result = result(&state);
                // Neighbouring positions say much the same. The step is odd, to see both sides to move.
                seen.iter().rev().step_by(3).for_each(|features| fit.add(features, result));
            } else if state.steps() >= self.steps {
                break;
            }
        }
        Some(fit.solve().map(|weight| (weight * SCALE) as i64)).filter(|weights| *weights != [0; N])
    }
}

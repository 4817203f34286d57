//! A series of games to learn from.

use super::fit::Fit;
use crate::game::Game;
use crate::machine::{Machine, Pick, Random};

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
    pub fn begin<'a>(&self, game: &'a Game) -> (Machine<'a>, Random) {
        let mut machine = game.machine();
        machine.stop_after_round();
        (machine, Random::new(self.seed))
    }

    /// Plays one game, and tells whether it came to a result. `choose` is told how many moves have been played.
    pub fn play(
        &self,
        machine: &mut Machine<'_>,
        mut choose: impl FnMut(&mut Machine<'_>, usize) -> Option<Pick>,
    ) -> bool {
        let (mut sound, mut moves) = (machine.start().is_ok(), 0);
        while sound && machine.choice().is_some() && moves < LONGEST_GAME && machine.steps() < self.steps {
            sound = choose(machine, moves).is_some_and(|option| machine.play(option).is_ok());
            moves += 1;
        }
        sound && machine.choice().is_none()
    }

    /// The weights with which what `observe` sees best foretells `result`; None if it foretells nothing.
    pub fn fit<const N: usize>(
        &self,
        game: &Game,
        observe: impl Fn(&Machine<'_>) -> [f64; N],
        choose: impl Fn(&mut Machine<'_>, usize, &mut Random) -> Option<Pick>,
        result: impl Fn(&Machine<'_>) -> f64,
    ) -> Option<[i64; N]> {
        let ((mut machine, mut random), mut fit, mut seen) = (self.begin(game), Fit::new(), Vec::new());
        for _ in 0..self.games {
            seen.clear();
            let finished = self.play(&mut machine, |machine, moves| {
                seen.push(observe(machine));
                choose(machine, moves, &mut random)
            });
            if finished {
                let result = result(&machine);
                // Neighbouring positions say much the same. The step is odd, to see both sides to move.
                seen.iter().rev().step_by(3).for_each(|features| fit.add(features, result));
            } else if machine.steps() >= self.steps {
                break;
            }
        }
        Some(fit.solve().map(|weight| (weight * SCALE) as i64)).filter(|weights| *weights != [0; N])
    }
}

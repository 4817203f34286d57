//! Learns an evaluation from games that the computer plays against itself.
//!
//! Only exactly rounded arithmetic is used, so that it learns the same on every machine.

mod fit;
mod lesson;

use std::convert::Infallible;

use super::evaluation::{Evaluation, FEATURES, LAST_STAGE, WORTH_A_VALUE};
use crate::engine::{Action, GameState, Random};
use crate::game::Game;
use lesson::{Lesson, SCALE};

const GLANCE: Lesson = Lesson { steps: 10_000_000, games: 2_000, seed: 0 };
const REFIT: Lesson = Lesson { steps: 40_000_000, games: 10_000, seed: 1 };
const REFITS: usize = 2;
const PRACTICE: Lesson = Lesson { steps: 80_000_000, games: 50_000, seed: 2 };

/// In a study, the opening and one move in so many are random, so that its games differ.
const RANDOM_OPENING: usize = 4;
const RANDOM_MOVE: u32 = 8;
/// In a study, the value of a win, and what a lead of every seed would add. A lead teaches more than a
/// bare result does.
const WIN: i32 = 1_000;
const WHOLE_LEAD: i64 = 48_000;
/// The share of a surprise that is blamed on the move before.
const BLAME: f64 = 0.3;
/// The share of a surprise that is taken in at first. It falls to nothing as practice goes on.
const RATE: f64 = 0.02;

/// Fits the weights to the results of random games.
pub fn glance(game: &Game) -> Evaluation {
    let mut evaluation = Evaluation::unweighted(game);
    let weights = GLANCE.fit(
        game,
        |state| evaluation.features(state).map(f64::from),
        |state, _, random| state.draw(random),
        |state| evaluation.sides.sign(state.winner()).into(),
    );
    evaluation.weights = weights.unwrap_or_else(|| std::array::from_fn(|index| 100 * i64::from(index == 0)));
    evaluation
}

/// Goes on to learn from games played with what it knows. Random games undervalue what takes skill to
/// keep, such as seeds hoarded for the end.
pub fn study(game: &Game) -> Evaluation {
    let mut evaluation = glance(game);
    for _ in 0..REFITS {
        refit(game, &mut evaluation);
    }
    practise(game, &mut evaluation);
    evaluation
}

/// Fits the weights again, and lets them change as the stores fill.
fn refit(game: &Game, evaluation: &mut Evaluation) {
    let observe = |state: &GameState| -> [f64; 2 * FEATURES] {
        let features = evaluation.features(state);
        let shares = [1.0, f64::from(evaluation.stage(state)) / f64::from(LAST_STAGE)];
        std::array::from_fn(|index| f64::from(features[index % FEATURES]) * shares[index / FEATURES])
    };
    let choose = |state: &mut GameState, moves: usize, random: &mut Random| {
        if strays(state, moves, random) {
            state.draw(random)
        } else {
            best_looking(state, evaluation).map(|(option, _)| option)
        }
    };
    let result = |state: &GameState| f64::from(outcome(state, evaluation)) / SCALE;
    if let Some(weights) = REFIT.fit(game, observe, choose, result) {
        evaluation.weights = std::array::from_fn(|index| weights[index]);
        evaluation.drifts = Some(std::array::from_fn(|index| weights[FEATURES + index]));
    }
}

/// A position of a practice game, as it was judged then.
struct Judged {
    /// The value of its holes.
    worth: i32,
    /// How much better than its own value the best that could follow looked.
    surprise: i32,
    best_was_played: bool,
}

/// Learns the worth of each count in each hole by temporal differences: a position should be valued as
/// the best that follows it.
fn practise(game: &Game, evaluation: &mut Evaluation) {
    let (mut state, mut random) = PRACTICE.begin(game);
    let (mut judged, mut indices) = (Vec::new(), Vec::new());
    for _ in 0..PRACTICE.games {
        judged.clear();
        indices.clear();
        PRACTICE.play(&mut state, |state, moves| {
            let (best, next) = best_looking(state, evaluation)?;
            let option = if strays(state, moves, &mut random) { state.draw(&mut random)? } else { best };
            indices.extend(evaluation.worth_indices(state));
            judged.push(Judged {
                worth: evaluation.worth(evaluation.worth_indices(state)),
                surprise: next - evaluation.value(state),
                best_was_played: option == best,
            });
            Some(option)
        });
        if state.steps() >= PRACTICE.steps || indices.is_empty() {
            return;
        }
        let rate = RATE * (1.0 - state.steps() as f64 / PRACTICE.steps as f64);
        let (holes, mut error) = (indices.len() / judged.len(), 0.0);
        for (then, indices) in judged.iter().zip(indices.chunks(holes)).rev() {
            error = f64::from(then.surprise) + if then.best_was_played { BLAME * error } else { 0.0 };
            // Or a long game would mend one error many times over, and the worths would swing ever wider.
            let mended = f64::from(evaluation.worth(indices.iter().copied()) - then.worth);
            let amount = (error - mended) * rate * f64::from(WORTH_A_VALUE) / holes as f64;
            evaluation.add_worth(indices, amount as i32);
        }
    }
}

/// The value of a game that is over. The lead counts for the winner, even where the fewest seeds win.
fn outcome(state: &GameState, evaluation: &Evaluation) -> i32 {
    let lead = i64::from(evaluation.margin(state).abs().min(evaluation.most));
    evaluation.sides.sign(state.winner()) * (WIN + (lead * WHOLE_LEAD / i64::from(evaluation.most)) as i32)
}

fn strays(state: &GameState, moves: usize, random: &mut Random) -> bool {
    moves < RANDOM_OPENING || state.chooser() == 0 || random.below(RANDOM_MOVE) == 0
}

/// The best option and its value, one move ahead. It leaves the state where it was.
fn best_looking(state: &mut GameState, evaluation: &Evaluation) -> Option<(Action, i32)> {
    let (sign, mut best) = (evaluation.sides.sign(state.chooser()), None::<(Action, i32)>);
    let Ok(()) = state.try_each(|state, option, played| {
        if played.is_ok() {
            let value = if state.is_over() { outcome(state, evaluation) } else { evaluation.value(state) };
            best = best.filter(|best| sign * best.1 > sign * value).or(Some((option, value)));
        }
        Ok::<(), Infallible>(())
    });
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Description, Settings};

    #[test]
    fn a_study_beats_a_glance_when_both_look_one_move_ahead() {
        let game = Description::built_in("oware").unwrap().game(&Settings::default()).unwrap();
        let judges = [study(&game), glance(&game)];
        let (mut state, mut random) = PRACTICE.begin(&game);
        let mut lead = 0;
        for number in 0..200 {
            let studied = 1 + number % 2;
            assert!(PRACTICE.play(&mut state, |state, moves| {
                if moves < RANDOM_OPENING {
                    return state.draw(&mut random);
                }
                let judge = &judges[usize::from(state.chooser() != studied)];
                best_looking(state, judge).map(|(option, _)| option)
            }));
            lead += judges[0].sides.sign(state.winner()) * judges[0].sides.sign(studied);
        }
        assert!(lead > 50, "the study led by {lead} games in 200");
    }
}

//! A few random games, to see what kind of game this is. They only choose the method.

use std::collections::HashSet;

use super::means::Halt;
use super::problem::Problem;
use crate::engine::{Action, Random};

const GAMES: usize = 1_000;
const MOVES: usize = 2_000;
const STEPS: u64 = 20_000_000;

/// Whether a position came twice in one game. It halts at a lot.
pub fn meets_cycle(problem: &Problem<'_>) -> Result<bool, Halt> {
    let (mut state, mut random, mut cycles) = (problem.game_state(), Random::new(0), false);
    for _ in 0..GAMES {
        let (mut seen, mut line): (HashSet<Vec<u64>>, Vec<Action>) = Default::default();
        state.pop_to(0);
        state.save();
        while !state.is_over() && line.len() < MOVES && state.steps() < STEPS {
            if state.chooser() == 0 {
                return Err(Halt::Lot(line));
            }
            let mut key = Vec::new();
            cycles |= state.is_turn_start() && problem.keys.push(&state, &mut key) && !seen.insert(key);
            line.extend(state.draw(&mut random));
            // A fault matters only if best play meets it.
            if state.play(line[line.len() - 1]).is_err() {
                break;
            }
        }
    }
    Ok(cycles)
}

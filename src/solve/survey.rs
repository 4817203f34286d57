//! A few random games, to see what kind of game this is. They only choose the method.

use std::collections::HashSet;

use super::means::Halt;
use super::problem::Problem;
use crate::machine::{Pick, Random};

const GAMES: usize = 1_000;
const MOVES: usize = 2_000;
const STEPS: u64 = 20_000_000;

/// Whether a position came twice in one game. It halts at a lot.
pub fn meets_cycle(problem: &Problem<'_>) -> Result<bool, Halt> {
    let (mut machine, mut random, mut cycles) = (problem.machine(), Random::new(0), false);
    for _ in 0..GAMES {
        let (mut seen, mut line): (HashSet<Vec<u64>>, Vec<Pick>) = Default::default();
        machine.load(&problem.position.words);
        while machine.choice().is_some() && line.len() < MOVES && machine.steps() < STEPS {
            if machine.chooser() == 0 {
                return Err(Halt::Lot(line));
            }
            let mut key = Vec::new();
            cycles |=
                machine.is_turn_start() && problem.keys.push(machine.words(), &mut key) && !seen.insert(key);
            line.extend(machine.legal().at_random(&mut random));
            // A fault matters only if best play meets it.
            if machine.play(line[line.len() - 1]).is_err() {
                break;
            }
        }
    }
    Ok(cycles)
}

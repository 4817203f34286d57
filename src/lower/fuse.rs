//! Joins the runs of instructions that nearly every game has.

use std::collections::HashMap;

use crate::program::layout::{ORIGIN, SEEDS};
use crate::program::{Code, Instruction, Pace, Register};

/// Only the first of a run is replaced, so a jump into its middle still works.
pub(super) fn fuse(code: &mut Code, constants: &HashMap<Vec<i64>, Register>) {
    let zeros = constants.iter().filter(|(words, _)| words.iter().all(|&word| word == 0));
    let empty_sets: Vec<Register> = zeros.map(|(_, &register)| register).collect();
    for index in 0..code.instructions.len() {
        let onwards = &code.instructions[index..];
        if let Some(joined) = play(onwards, &empty_sets).or_else(|| test(onwards)) {
            code.instructions[index] = joined;
        }
    }
}

fn play(instructions: &[Instruction], empty_sets: &[Register]) -> Option<Instruction> {
    use Instruction as I;
    let [
        I::SelectFixed { to, lane: SEEDS, set, low: low @ 1.., high },
        I::Choose { choice, set: offered, answer, or: false, in_turn: true, pace, .. },
        I::Relay { place },
        ref rest @ ..,
    ] = *instructions
    else {
        return None;
    };
    let (origin, rest) = match *rest {
        [I::Single { to, element: ORIGIN }, ref rest @ ..] => (to, rest),
        _ => (0, rest),
    };
    let is_idle = |watched| if origin == 0 { empty_sets.contains(&watched) } else { watched == origin };
    let track = match rest.first() {
        Some(&I::Sow { track, watched, low, high, relays: 0, begins_lap: true, .. })
            if low > high && is_idle(watched) =>
        {
            track
        }
        _ => 0,
    };
    let (choice, trial) = (choice.try_into().ok()?, pace == Pace::Trial);
    (offered == to && place == answer && pace != Pace::Careful).then_some(I::Play {
        to,
        set,
        low,
        high,
        choice,
        answer,
        trial,
        track,
        origin,
    })
}

fn test(instructions: &[Instruction]) -> Option<Instruction> {
    use Instruction as I;
    let ([at @ I::IfAt { .. }, has, ..] | [has, at, ..]) = *instructions else { return None };
    let I::IfAt { lane, place, low, high, is: false, target } = at else { return None };
    let I::IfHas { set, element, is: false, target: other } = has else { return None };
    (element == place && other == target).then_some(I::UnlessAtIn { lane, place, set, low, high, target })
}

//! The work that both back ends leave to Rust. It comes and goes through the context's arguments.

use std::sync::atomic::Ordering::Relaxed;

use super::environment::Environment;
use super::history::History;
use super::ir::Routine;
use super::layout::{HEADER_WORDS, Header};
use super::program::{ChoicePoint, MAX_OPTIONS, Offer};
use crate::language::model::{Id, Set};

#[inline(always)]
pub fn run(routine: Routine, environment: &mut Environment, frame: &mut [i64], argument: i64) {
    let Environment { context, history, program, .. } = environment;
    let mut history =
        History { words: history, extent: &mut context.history, ledger_words: program.layout.ledger_words };
    let arguments = &mut context.arguments;
    // A set comes first, and then any numbers.
    let set = Set(std::array::from_fn(|index| arguments[index] as u64));
    match routine {
        // With how many positions lead to the frame.
        Routine::MakeRoom => history.make_room(argument as usize),
        // With how many of those belong to earlier rounds.
        Routine::Recall => {
            let header: &mut Header = &mut bytemuck::cast_slice_mut(&mut frame[..HEADER_WORDS])[0];
            header.repeated = history.is_repeated(argument as usize).into();
        }
        // With the depth of looking ahead.
        Routine::Probe => {
            let passed = &program.probes[argument as usize].1[usize::from(arguments[0] != 0)];
            // Threads would fight over a flag that each of them kept writing.
            if !passed.load(Relaxed) {
                passed.store(true, Relaxed);
            }
        }
        // Writes a choice's options, and gives their count, or -1 if there are too many.
        Routine::Numbers => {
            let choice = &program.choices[argument as usize];
            arguments[0] = offer_numbers(choice, &mut frame[program.layout.saved..]).unwrap_or(-1);
        }
        // With the places skipped, the place from which to go, and the steps.
        Routine::Step => {
            arguments[0] =
                program.tracks[argument as usize].step(arguments[3] as Id, arguments[4], set).into();
        }
        // With the set, and whether its right end is meant.
        Routine::Ends => {
            let ends = program.board.ends(set, argument, arguments[3] != 0);
            arguments[..3].copy_from_slice(&ends.0.map(|word| word as i64));
        }
    }
}

/// The first and last number of each range, from the words that a choice has saved.
#[inline]
pub fn ranges<'a>(choice: &ChoicePoint, saved: &'a [i64]) -> &'a [[i64; 2]] {
    match choice.offer {
        Offer::Numbers { ranges } => &saved[choice.option_words..].as_chunks().0[..ranges],
        Offer::Elements { .. } => &[],
    }
}

/// A number that is in several ranges is offered only in the first.
fn offer_numbers(choice: &ChoicePoint, saved: &mut [i64]) -> Option<i64> {
    let ranges = ranges(choice, saved);
    // The first range, which is most often the only one, is written a word at a time.
    let [low, high] = ranges[0];
    let mut count = high.saturating_sub(low).saturating_add(1).max(0);
    let mut next = usize::try_from(count).ok().filter(|&next| next <= MAX_OPTIONS)?;
    let mut options = [0; MAX_OPTIONS / 64];
    options[..next / 64].fill(-1);
    if next % 64 != 0 {
        options[next / 64] = !(-1 << (next % 64));
    }
    for (index, &[low, high]) in ranges.iter().enumerate().skip(1) {
        for number in low..=high {
            let is_new = !ranges[..index].iter().any(|&[low, high]| (low..=high).contains(&number));
            *options.get_mut(next / 64)? |= i64::from(is_new) << (next % 64);
            (next, count) = (next + 1, count + i64::from(is_new));
        }
    }
    saved[..choice.option_words].copy_from_slice(&options[..choice.option_words]);
    Some(count)
}

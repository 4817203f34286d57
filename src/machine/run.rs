//! The tight loop.

use std::hint::black_box;

use super::control::{Control, Exit};
use super::lanes::{Bits, Lanes, Row};
use super::memory::Memory;
use super::seeds::{Sowing, step, walk};
use super::vector::{Portable, Vector};
use crate::model::{Arithmetic, Id, MAX_LAPS, MAX_RESULT, MAX_SEEDS};
use crate::program::layout::*;
use crate::program::{Cause, Code, Instruction, Pace, Program};

/// The rest of a move, with leaving the loop and coming back, takes about as long as this many instructions.
const STEPS_TO_LEAVE: u64 = 18;
/// Counting each instruction would slow them all, so a lap, a dropped seed or a turn of a loop counts as this many.
const STEPS_A_LOOP: u64 = 6;

pub type Runner = fn(&mut Memory, &Program, &Code, &mut Control, usize) -> Exit;

pub fn portable_runner(chunks: usize) -> Runner {
    match chunks {
        1 => run::<Portable, 1, 1>,
        2 => run::<Portable, 2, 1>,
        4 => run::<Portable, 4, 1>,
        _ => run::<Portable, 12, 3>,
    }
}

#[inline(always)]
pub fn run<V: Vector, const C: usize, const W: usize>(
    m: &mut Memory,
    program: &Program,
    code: &Code,
    control: &mut Control,
    mut next: usize,
) -> Exit {
    use Instruction as I;
    let instructions = &code.instructions[..];
    let rows: &[Row<C>] = bytemuck::cast_slice(&program.tracks.rows);
    let exit = 'run: loop {
        let mut instruction = &instructions[next];
        next += 1;

        macro_rules! set {
            ($register:expr) => {
                Bits::<W>::read(m, $register)
            };
        }
        // The barrier keeps this a branch, which the processor can guess, and not a conditional
        // move, which every later instruction would wait for.
        macro_rules! jump_if {
            ($holds:expr, $target:expr) => {
                if $holds {
                    black_box(());
                    next = $target as usize;
                }
            };
        }
        macro_rules! check {
            ($result:expr) => {
                match $result {
                    Ok(value) => value,
                    Err(cause) => break 'run Exit::Fault(next as u32 - 1, cause),
                }
            };
        }
        macro_rules! work {
            () => {
                control.work_left -= 1;
                control.steps += STEPS_A_LOOP;
                if control.work_left < 0 {
                    break 'run Exit::Fault(next as u32 - 1, Cause::TooMuchWork);
                }
            };
        }
        macro_rules! begin_lap {
            () => {
                m[LAPS] += 1;
                control.steps += STEPS_A_LOOP;
                if m[LAPS] > MAX_LAPS {
                    break 'run Exit::Endless(next as u32 - 1);
                }
            };
        }

        // Goes straight on to the next instruction's code below, if it is the one expected.
        macro_rules! go_on_if {
            ($expected:pat) => {
                instruction = &instructions[next];
                if !matches!(instruction, $expected) {
                    continue 'run;
                }
                next += 1;
            };
        }

        // Nearly every turn selects, chooses, lifts and sows, so those four follow each other without a dispatch.
        'sow: {
            'relay: {
                'choose: {
                    match *instruction {
                        I::Copy { to, from } => m[to] = m[from],
                        I::CopySet { to, from } => set!(from).write(m, to),
                        I::CopyMany { to, from, words } => m.0.copy_within(
                            usize::from(from)..usize::from(from) + usize::from(words),
                            to.into(),
                        ),
                        I::Load { to, table, index } => m[to] = m[table.wrapping_add(m[index] as Register)],
                        I::LoadSet { to, table, index } => {
                            set!(table.wrapping_add((m[index] * W as i64) as Register)).write(m, to)
                        }
                        I::Store { table, index, from, words } => {
                            let to = table + m[index] as Register * Register::from(words);
                            for word in 0..if to == table { 0 } else { words.into() } {
                                m[to + word] = m[from + word];
                            }
                        }
                        I::Add { to, a, b } => {
                            let sum = m[a] + m[b];
                            m[to] = check!(if sum.abs() > MAX_RESULT {
                                Err(Cause::NumberTooLarge)
                            } else {
                                Ok(sum)
                            });
                        }
                        I::Arithmetic { how, to, a, b } => m[to] = check!(arithmetic(how, m[a], m[b])),

                        I::At { to, lane, place } => m[to] = m.entry(lane, m[place]).into(),
                        I::Sum { to, lane, set } => m[to] = Lanes::<V, C, W>::sum(m, lane, set!(set)),
                        I::Select { to, lane, set, low, high } => {
                            let (low, high) =
                                (m[low].clamp(-32_000, 32_000) as i16, m[high].clamp(-32_000, 32_000) as i16);
                            Lanes::<V, C, W>::select(m, lane, set!(set), low, high).write(m, to);
                        }
                        I::SelectFixed { to, lane, set, low, high } => {
                            Lanes::<V, C, W>::select(m, lane, set!(set), low, high).write(m, to);
                            go_on_if!(I::Choose { .. });
                            break 'choose;
                        }
                        I::Choose { .. } => break 'choose,
                        I::Relay { .. } => break 'relay,
                        I::Sow { .. } => break 'sow,
                        I::SelectOdd { to, lane, set } => {
                            Lanes::<V, C, W>::odd(m, lane, set!(set)).write(m, to)
                        }
                        I::Single { to, element } => Bits::<W>::of(m[element]).write(m, to),
                        I::Union { to, a, b } => set!(a).or(set!(b)).write(m, to),
                        I::Intersect { to, a, b } => set!(a).and(set!(b)).write(m, to),
                        I::Minus { to, a, b } => set!(a).except(set!(b)).write(m, to),
                        I::Count { to, set } => m[to] = set!(set).count().into(),
                        I::First { to, set } => m[to] = set!(set).end(false),
                        I::Last { to, set } => m[to] = set!(set).end(true),
                        I::Nth { to, set, n } => {
                            let (set, n) = (set!(set), m[n]);
                            m[to] = if n >= 1 && n <= set.count().into() {
                                set.nth::<V>(n as u32 - 1)
                            } else {
                                0
                            };
                        }
                        I::Ends { to, set, n, right } => {
                            Bits::<W>::from(program.board.ends(set!(set).into(), m[n], right)).write(m, to)
                        }
                        I::Step { to, from, track, skipped, steps } => {
                            m[to] = step(program, rows, m[track], m[from], m[steps], set!(skipped))
                        }
                        I::Walk { to, from, track, skipped, passing, onwards } => {
                            walk(program, m[track], m[from], onwards, set!(skipped), set!(passing))
                                .write(m, to);
                        }
                        I::Spread { to, table, set } => {
                            let (mut left, mut all) = (set!(set), Bits::<W>::EMPTY);
                            while !left.is_empty() {
                                let element = left.end(false);
                                (left, all) = (
                                    left.except(Bits::of(element)),
                                    all.or(set!(table.wrapping_add((element * W as i64) as Register))),
                                );
                            }
                            all.write(m, to);
                        }

                        I::Jump { target } => next = target as usize,
                        I::Repeat { target } => {
                            work!();
                            next = target as usize;
                        }
                        I::Next { to, set, reversed, target } => {
                            let left = set!(set);
                            if !left.is_empty() {
                                work!();
                                m[to] = left.end(reversed);
                                left.except(Bits::of(m[to])).write(m, set);
                                next = target as usize;
                            }
                        }
                        I::IfEqual { a, b, is, target } => jump_if!((m[a] == m[b]) == is, target),
                        I::IfLess { a, b, is, target } => jump_if!((m[a] < m[b]) == is, target),
                        I::IfBetween { value, low, high, is, target } => {
                            jump_if!(((m[low] <= m[value]) & (m[value] <= m[high])) == is, target)
                        }
                        I::IfAt { lane, place, low, high, is, target } => {
                            let number = m.entry(lane, m[place]);
                            jump_if!(((low <= number) & (number <= high)) == is, target);
                        }
                        I::IfHas { set, element, is, target } => {
                            jump_if!(set!(set).has(m[element]) == is, target)
                        }
                        I::IfAny { set, is, target } => jump_if!(set!(set).is_empty() != is, target),
                        I::IfSelects { lane, set, low, high, is, target } => {
                            jump_if!(
                                Lanes::<V, C, W>::select(m, lane, set!(set), low, high).is_empty() != is,
                                target
                            );
                        }

                        I::Take { from, to, capture } => {
                            let count = Lanes::<V, C, W>::take_seeds(m, m[from]);
                            check!(Lanes::<V, C, W>::deliver(m, count, m[to], capture));
                        }
                        I::TakeSet { from, to, capture } => {
                            let count = Lanes::<V, C, W>::sum(m, SEEDS, set!(from));
                            Lanes::<V, C, W>::assign(m, SEEDS, set!(from), 0);
                            check!(Lanes::<V, C, W>::deliver(m, count, m[to], capture));
                        }
                        I::Move { count, from, to, capture } => {
                            let count = m[count];
                            check!(Lanes::<V, C, W>::withdraw(m, count, m[from]));
                            check!(Lanes::<V, C, W>::deliver(m, count, m[to], capture));
                        }
                        I::Fill { set, count } => check!(Lanes::<V, C, W>::fill(m, set!(set), m[count])),
                        I::Mark { lane, set, value } => {
                            let value = check!(if m[value].abs() > MAX_SEEDS {
                                Err(Cause::MarkTooLarge)
                            } else {
                                Ok(m[value])
                            });
                            Lanes::<V, C, W>::assign(m, lane, set!(set), value as i16);
                        }

                        I::BeginLap => {
                            begin_lap!();
                        }
                        I::Advance { track, skipped } => {
                            let place = step(program, rows, m[track], m[HERE], 1, set!(skipped));
                            if place == 0 {
                                let on_track = program.tracks.list[m[track] as usize].set.has(m[HERE] as Id);
                                break 'run if on_track {
                                    Exit::Endless(next as u32 - 1)
                                } else {
                                    Exit::Fault(next as u32 - 1, Cause::OffTrack)
                                };
                            }
                            m[HERE] = place;
                        }
                        I::Drop { count } => {
                            let count = check!(if m[count] < 1 {
                                Err(Cause::NothingDropped)
                            } else {
                                Ok(m[count].min(m[HAND]))
                            });
                            m[HAND] -= count;
                            control.steps += STEPS_A_LOOP;
                            Lanes::<V, C, W>::add_seeds(m, m[HERE], count);
                        }

                        I::Remember => {
                            let (mover, floor) = (m[MOVER], m[HISTORY_FLOOR] as usize);
                            // A ledger of just the seeds has a length that the compiler knows.
                            let repeated = if program.layout.ledger_words == C * CHUNK_WORDS {
                                control.history.remember(
                                    &m.0[SEEDS.into()..][..C * CHUNK_WORDS],
                                    mover,
                                    floor,
                                )
                            } else {
                                control.history.remember(&m.0[program.layout.ledger()], mover, floor)
                            };
                            (m[REPEATED], m[HISTORY]) = (repeated.into(), m[HISTORY] + 1);
                        }
                        I::EndTurn => {
                            if m[HAND] != 0 || m[ASKED] == 0 {
                                break 'run Exit::At(next as u32 - 1);
                            }
                            next = end_turn::<V, C, W>(m, program, code, control);
                        }
                        I::Fault(cause) => break 'run Exit::Fault(next as u32 - 1, cause),
                        I::Object { .. }
                        | I::EndNoMove { .. }
                        | I::EndRound
                        | I::BeginRound { .. }
                        | I::Finish
                        | I::Note(_) => break 'run Exit::At(next as u32 - 1),
                    }
                    continue 'run;
                }
                let I::Choose { choice, set, answer, chooser, or, in_turn, pace, .. } = *instruction else {
                    unreachable!()
                };
                let mut options = set!(set);
                options.0[0] |= u64::from(or);
                let (count, first) = (options.count(), in_turn & (m[ASKED] == 0));
                let allowed = pace == Pace::Direct || pace == Pace::Trial && first && !control.retrying;
                if !allowed || count == 0 || m[QUIET] >= program.quiet_limit {
                    break 'run Exit::At(next as u32 - 1);
                }
                let is_move = first || count > 1;
                if !control.is_playing_out() && (is_move || control.looking) {
                    if pace == Pace::Trial || control.looking {
                        break 'run Exit::At(next as u32 - 1);
                    }
                    options.write(m, program.layout.options.start as Register);
                    for word in program.layout.options.start + W..program.layout.options.end {
                        m[word as Register] = 0;
                    }
                    (m[CHOICE], m[CHOOSER], m[ASKED]) =
                        (i64::from(choice) + 1, m[chooser], 2 - i64::from(first));
                    break 'run Exit::Waiting;
                }
                (m[ASKED], control.on_trial) = (1, pace == Pace::Trial);
                let option = options.nth::<V>(if is_move { control.random.quickly_below(count) } else { 0 });
                m[answer] = option;
                if is_move {
                    control.count_move(choice, option);
                }
                go_on_if!(I::Relay { .. });
            }
            let I::Relay { place } = *instruction else { unreachable!() };
            let place = m[place];
            (m[HERE], m[ORIGIN]) = (place, place);
            m[HAND] += Lanes::<V, C, W>::take_seeds(m, place);
            if let I::Single { to, element } = instructions[next] {
                Bits::<W>::of(m[element]).write(m, to);
                next += 1;
            }
            go_on_if!(I::Sow { .. });
        }
        let I::Sow { track, watched, low, high, relays, begins_lap, steady, target } = *instruction else {
            unreachable!()
        };
        if m[HAND] == 0 {
            next = target as usize;
            continue;
        }
        if begins_lap {
            begin_lap!();
        }
        let rows = &rows[m[track] as usize * C * CHUNK..][..C * CHUNK];
        let sowing = Sowing { rows, watched: set!(watched), counts: (low, high), steady, relays };
        jump_if!(!Lanes::<V, C, W>::sow_laps(m, &sowing, &mut control.steps), target);
    };
    control.steps += STEPS_TO_LEAVE;
    exit
}

#[inline(always)]
fn arithmetic(how: Arithmetic, a: i64, b: i64) -> Result<i64, Cause> {
    how.apply(a, b).ok_or(if b == 0 { Cause::DivisionByZero } else { Cause::NumberTooLarge })
}

/// Hands the turn on, and gives the instruction at which the next is entered.
#[inline(always)]
fn end_turn<V: Vector, const C: usize, const W: usize>(
    m: &mut Memory,
    program: &Program,
    code: &Code,
    control: &mut Control,
) -> usize {
    let before = program.layout.before().start as Register;
    let stored = program.stores_grow
        && !Lanes::<V, C, W>::grown(m, SEEDS, before).and(control.stores.into()).is_empty();
    m[QUIET] = (m[QUIET] + 1) * i64::from(!stored & (m[PROGRESS] == 0));
    let (last, named) = (m[WHOSE_TURN], m[NEXT]);
    (m[TURNS], m[LAST_MOVER], m[PASSES]) = (m[TURNS] + 1, last, 0);
    control.on_trial = false;
    control.laps += m[LAPS];
    control.steps += STEPS_A_LOOP;
    enter_turn::<C>(m, program, code, if named == 0 { control.following[last as usize % 16] } else { named })
}

/// The ledger has at least `C` vectors.
#[inline(always)]
pub fn enter_turn<const C: usize>(m: &mut Memory, program: &Program, code: &Code, mover: i64) -> usize {
    let before = program.layout.before().start as Register;
    m.0[..TURN_REGISTERS].fill(0);
    (m[MOVER], m[WHOSE_TURN]) = (mover, mover);
    for chunk in 0..C {
        m.put_chunk(before, chunk, m.chunk(SEEDS, chunk));
    }
    let mut word = (C * CHUNK_WORDS) as Register;
    while SEEDS + word < before {
        // The barrier stops this from becoming a call to copy memory, which is slower for so little.
        black_box(());
        m.put_chunk(before.wrapping_add(word), 0, m.chunk(SEEDS + word, 0));
        word += CHUNK_WORDS as Register;
    }
    code.entries[mover as usize] as usize
}

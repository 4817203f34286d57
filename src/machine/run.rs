//! The tight loop. Nearly every turn selects, chooses, lifts, sows, tests and ends, so the code for
//! those instructions stands here in that order, and one runs on into the next without a dispatch.

use std::hint::black_box;

use super::control::{Control, Exit};
use super::lanes::{Bits, Lanes, Row};
use super::memory::Memory;
use super::operate::{Left, STEPS_A_LOOP, begin_lap, holds_in, jump_if, operate, remember};
use super::seeds::Sowing;
use super::vector::{Portable, Vector};
use crate::program::layout::*;
use crate::program::{Code, Instruction, Pace, Program};

/// The rest of a move, with leaving the loop and coming back, takes about as long as this many instructions.
const STEPS_TO_LEAVE: u64 = 18;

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
        macro_rules! test_seeds {
            () => {
                while let I::IfSelects { lane, set, low, high, is, target } = instructions[next] {
                    let selected = Lanes::<V, C, W>::select(m, lane, set!(set), low, high);
                    next += 1;
                    jump_if(selected.is_empty() != is, &mut next, target);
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

        // Leaving a block goes on to the code for the instruction that it is named after.
        'end_turn: {
            'tests: {
                'sow: {
                    'relay: {
                        'choose: {
                            let mut exit = Exit::Waiting;
                            match operate::<V, C, W>(
                                instruction,
                                &mut next,
                                m,
                                program,
                                rows,
                                control,
                                &mut exit,
                            ) {
                                Left::Nothing => continue 'run,
                                Left::Exit => break 'run exit,
                                Left::Select => {
                                    let I::SelectFixed { to, lane, set, low, high } = *instruction else {
                                        unreachable!()
                                    };
                                    Lanes::<V, C, W>::select(m, lane, set!(set), low, high).write(m, to);
                                    go_on_if!(I::Choose { .. });
                                    break 'choose;
                                }
                                Left::Play => {
                                    let I::Play { to, set, low, high, choice, answer, trial, track, origin } =
                                        *instruction
                                    else {
                                        unreachable!()
                                    };
                                    let options = Lanes::<V, C, W>::select(m, SEEDS, set!(set), low, high);
                                    options.write(m, to);
                                    let is_usual =
                                        control.is_playing_out() && !control.retrying && m[ASKED] == 0;
                                    if !is_usual || options.is_empty() || m[QUIET] >= program.quiet_limit {
                                        go_on_if!(I::Choose { .. });
                                        break 'choose;
                                    }
                                    let place =
                                        options.nth::<V>(control.random.quickly_below(options.count()));
                                    (m[ASKED], control.on_trial, m[answer]) = (1, trial, place);
                                    control.count_move(choice.into(), place);
                                    if track != 0 {
                                        let row = &rows[m[track] as usize * C * CHUNK + place as usize];
                                        if Lanes::<V, C, W>::sow_short_lap(m, row, place) {
                                            control.steps += STEPS_A_LOOP;
                                            next += 3;
                                            if origin != 0 {
                                                Bits::<W>::of(place).write(m, origin);
                                                next += 1;
                                            }
                                            break 'tests;
                                        }
                                    }
                                    Lanes::<V, C, W>::lift(m, place);
                                    next += 2;
                                    go_on_if!(I::Sow { .. });
                                    break 'sow;
                                }
                                Left::Choose => break 'choose,
                                Left::Relay => break 'relay,
                                Left::Sow => break 'sow,
                                Left::EndTurn => break 'end_turn,
                            }
                        }
                        let I::Choose { choice, set, answer, chooser, or, in_turn, pace, .. } = *instruction
                        else {
                            unreachable!()
                        };
                        let mut options = set!(set);
                        options.0[0] |= u64::from(or);
                        let (count, first) = (options.count(), in_turn & (m[ASKED] == 0));
                        let allowed =
                            pace == Pace::Direct || pace == Pace::Trial && first && !control.retrying;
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
                        let option =
                            options.nth::<V>(if is_move { control.random.quickly_below(count) } else { 0 });
                        m[answer] = option;
                        if is_move {
                            control.count_move(choice, option);
                        }
                        go_on_if!(I::Relay { .. });
                    }
                    let I::Relay { place } = *instruction else { unreachable!() };
                    Lanes::<V, C, W>::lift(m, m[place]);
                    if let I::Single { to, element } = instructions[next] {
                        Bits::<W>::of(m[element]).write(m, to);
                        next += 1;
                    }
                    go_on_if!(I::Sow { .. });
                }
                let I::Sow { track, watched, low, high, relays, begins_lap, steady, target } = *instruction
                else {
                    unreachable!()
                };
                if m[HAND] == 0 {
                    next = target as usize;
                    continue 'run;
                }
                if begins_lap && !begin_lap(m, control) {
                    break 'run Exit::Endless(next as u32 - 1);
                }
                let rows = &rows[m[track] as usize * C * CHUNK..][..C * CHUNK];
                let sowing = Sowing { rows, watched: set!(watched), counts: (low, high), steady, relays };
                if !Lanes::<V, C, W>::sow_hand(m, &sowing, &mut control.steps) {
                    next = target as usize;
                    continue 'run;
                }
            }
            if let I::IfAt { lane, place, low, high, is, target } = instructions[next] {
                next += 1;
                jump_if(m.holds(lane, m[place], low, high) == is, &mut next, target);
            } else if let I::UnlessAtIn { lane, place, set, low, high, target } = instructions[next] {
                next += 2;
                jump_if(!holds_in::<W>(m, lane, m[place], set, (low, high)), &mut next, target);
            }
            test_seeds!();
            go_on_if!(I::EndTurn);
        }
        if m[HAND] != 0 || m[ASKED] == 0 {
            break 'run Exit::At(next as u32 - 1);
        }
        next = end_turn::<V, C, W>(m, program, code, control);
        if let [I::Remember, I::IfEqual { a, b, is, target }, ..] = instructions[next..] {
            remember::<C>(m, program, control);
            next += 2;
            jump_if((m[a] == m[b]) == is, &mut next, target);
        }
        test_seeds!();
    };
    control.steps += STEPS_TO_LEAVE;
    exit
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

//! The instructions that do one thing and go on. They are compiled into the tight loop.

use std::hint::black_box;

use super::control::{Control, Exit};
use super::lanes::{Bits, Lanes, Row};
use super::memory::Memory;
use super::seeds::{step, walk};
use super::vector::Vector;
use crate::model::{Arithmetic, Id, MAX_LAPS, MAX_RESULT, MAX_SEEDS};
use crate::program::layout::*;
use crate::program::{Cause, Instruction, Label, Program};

/// Counting each instruction would slow them all, so a lap, a dropped seed or a turn of a loop counts as this many.
pub const STEPS_A_LOOP: u64 = 6;

/// What is left for the loop to do. It has no fields, so that the compiler jumps straight there.
pub enum Left {
    Nothing,
    Select,
    Play,
    Choose,
    Relay,
    Sow,
    EndTurn,
    Exit,
}

/// `next` is already past the instruction. `exit` is written only with [`Left::Exit`].
#[inline(always)]
pub fn operate<V: Vector, const C: usize, const W: usize>(
    instruction: &Instruction,
    next: &mut usize,
    m: &mut Memory,
    program: &Program,
    rows: &[Row<C>],
    control: &mut Control,
    exit: &mut Exit,
) -> Left {
    use Instruction as I;
    let after = *next as u32;
    macro_rules! leave {
        ($how:ident $(, $cause:expr)?) => {{
            *exit = Exit::$how(after - 1 $(, $cause)?);
            return Left::Exit;
        }};
    }
    macro_rules! set {
        ($register:expr) => {
            Bits::<W>::read(m, $register)
        };
    }
    macro_rules! check {
        ($result:expr) => {
            match $result {
                Ok(value) => value,
                Err(cause) => leave!(Fault, cause),
            }
        };
    }
    match *instruction {
        I::Copy { to, from } => m[to] = m[from],
        I::CopySet { to, from } => set!(from).write(m, to),
        I::CopyMany { to, from, words } => {
            m.0.copy_within(usize::from(from)..usize::from(from) + usize::from(words), to.into())
        }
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
            m[to] = check!(if sum.abs() > MAX_RESULT { Err(Cause::NumberTooLarge) } else { Ok(sum) });
        }
        I::Arithmetic { how, to, a, b } => m[to] = check!(arithmetic(how, m[a], m[b])),

        I::At { to, lane, place } => m[to] = m.entry(lane, m[place]).into(),
        I::Sum { to, lane, set } => m[to] = Lanes::<V, C, W>::sum(m, lane, set!(set)),
        I::Select { to, lane, set, low, high } => {
            let (low, high) = (m[low].clamp(-32_000, 32_000) as i16, m[high].clamp(-32_000, 32_000) as i16);
            Lanes::<V, C, W>::select(m, lane, set!(set), low, high).write(m, to);
        }
        I::SelectOdd { to, lane, set } => Lanes::<V, C, W>::odd(m, lane, set!(set)).write(m, to),
        I::Single { to, element } => Bits::<W>::of(m[element]).write(m, to),
        I::Union { to, a, b } => set!(a).or(set!(b)).write(m, to),
        I::Intersect { to, a, b } => set!(a).and(set!(b)).write(m, to),
        I::Minus { to, a, b } => set!(a).except(set!(b)).write(m, to),
        I::Count { to, set } => m[to] = set!(set).count().into(),
        I::First { to, set } => m[to] = set!(set).end(false),
        I::Last { to, set } => m[to] = set!(set).end(true),
        I::Nth { to, set, n } => {
            let (set, n) = (set!(set), m[n]);
            m[to] = if n >= 1 && n <= set.count().into() { set.nth::<V>(n as u32 - 1) } else { 0 };
        }
        I::Ends { to, set, n, right } => {
            Bits::<W>::from(program.board.ends(set!(set).into(), m[n], right)).write(m, to)
        }
        I::Step { to, from, track, skipped, steps } => {
            m[to] = step(program, rows, m[track], m[from], m[steps], set!(skipped))
        }
        I::Walk { to, from, track, skipped, passing, onwards } => {
            walk(program, m[track], m[from], onwards, set!(skipped), set!(passing)).write(m, to);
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

        I::Jump { target } => *next = target as usize,
        I::Repeat { target } => {
            check!(work(control));
            *next = target as usize;
        }
        I::Next { to, set, reversed, target } => {
            let left = set!(set);
            if !left.is_empty() {
                check!(work(control));
                m[to] = left.end(reversed);
                left.except(Bits::of(m[to])).write(m, set);
                *next = target as usize;
            }
        }
        I::IfEqual { a, b, is, target } => jump_if((m[a] == m[b]) == is, next, target),
        I::IfLess { a, b, is, target } => jump_if((m[a] < m[b]) == is, next, target),
        I::IfBetween { value, low, high, is, target } => {
            jump_if(((m[low] <= m[value]) & (m[value] <= m[high])) == is, next, target)
        }
        I::IfAt { lane, place, low, high, is, target } => {
            jump_if(m.holds(lane, m[place], low, high) == is, next, target)
        }
        I::UnlessAtIn { lane, place, set, low, high, target } => {
            *next += 1;
            jump_if(!holds_in::<W>(m, lane, m[place], set, (low, high)), next, target);
        }
        I::IfHas { set, element, is, target } => jump_if(set!(set).has(m[element]) == is, next, target),
        I::IfAny { set, is, target } => jump_if(set!(set).is_empty() != is, next, target),
        I::IfSelects { lane, set, low, high, is, target } => {
            jump_if(Lanes::<V, C, W>::select(m, lane, set!(set), low, high).is_empty() != is, next, target);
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
            let value =
                check!(if m[value].abs() > MAX_SEEDS { Err(Cause::MarkTooLarge) } else { Ok(m[value]) });
            Lanes::<V, C, W>::assign(m, lane, set!(set), value as i16);
        }

        I::BeginLap => {
            if !begin_lap(m, control) {
                leave!(Endless)
            }
        }
        I::Advance { track, skipped } => {
            let place = step(program, rows, m[track], m[HERE], 1, set!(skipped));
            if place == 0 {
                let on_track = program.tracks.list[m[track] as usize].set.has(m[HERE] as Id);
                if on_track { leave!(Endless) } else { leave!(Fault, Cause::OffTrack) }
            }
            m[HERE] = place;
        }
        I::Drop { count } => {
            let count =
                check!(if m[count] < 1 { Err(Cause::NothingDropped) } else { Ok(m[count].min(m[HAND])) });
            m[HAND] -= count;
            control.steps += STEPS_A_LOOP;
            Lanes::<V, C, W>::add_seeds(m, m[HERE], count);
        }

        I::Remember => remember::<C>(m, program, control),
        I::Fault(cause) => leave!(Fault, cause),
        I::Object { .. }
        | I::EndNoMove { .. }
        | I::EndRound
        | I::BeginRound { .. }
        | I::Finish(_)
        | I::Note(_) => leave!(At),

        I::SelectFixed { .. } => return Left::Select,
        I::Play { .. } => return Left::Play,
        I::Choose { .. } => return Left::Choose,
        I::Relay { .. } => return Left::Relay,
        I::Sow { .. } => return Left::Sow,
        I::EndTurn => return Left::EndTurn,
    }
    Left::Nothing
}

/// The barrier keeps this a branch, which the processor can guess, and not a conditional move, which
/// every later instruction would wait for.
#[inline(always)]
pub fn jump_if(holds: bool, next: &mut usize, target: Label) {
    if holds {
        black_box(());
        *next = target as usize;
    }
}

/// The barrier keeps the two tests from becoming two branches.
#[inline(always)]
pub fn holds_in<const W: usize>(
    m: &Memory,
    lane: Register,
    place: i64,
    set: Register,
    (low, high): (i16, i16),
) -> bool {
    black_box(m.holds(lane, place, low, high) & Bits::<W>::read(m, set).has(place))
}

#[inline(always)]
fn work(control: &mut Control) -> Result<(), Cause> {
    control.work_left -= 1;
    control.steps += STEPS_A_LOOP;
    if control.work_left < 0 { Err(Cause::TooMuchWork) } else { Ok(()) }
}

/// False if it is one too many.
#[inline(always)]
pub fn begin_lap(m: &mut Memory, control: &mut Control) -> bool {
    m[LAPS] += 1;
    control.steps += STEPS_A_LOOP;
    m[LAPS] <= MAX_LAPS
}

#[inline(always)]
fn arithmetic(how: Arithmetic, a: i64, b: i64) -> Result<i64, Cause> {
    how.apply(a, b).ok_or(if b == 0 { Cause::DivisionByZero } else { Cause::NumberTooLarge })
}

#[inline(always)]
pub fn remember<const C: usize>(m: &mut Memory, program: &Program, control: &mut Control) {
    let (mover, floor) = (m[MOVER], m[HISTORY_FLOOR] as usize);
    // A ledger of just the seeds has a length that the compiler knows.
    let repeated = if program.layout.ledger_words == C * CHUNK_WORDS {
        control.history.remember(&m.0[SEEDS.into()..][..C * CHUNK_WORDS], mover, floor)
    } else {
        control.history.remember(&m.0[program.layout.ledger()], mover, floor)
    };
    (m[REPEATED], m[HISTORY]) = (repeated.into(), m[HISTORY] + 1);
}

//! The instructions that handle seeds, as parts of the tight loop.

use super::lanes::{Bits, Lanes, Row};
use super::memory::Memory;
use super::vector::Vector;
use crate::model::{Id, MAX_LAPS, MAX_SEEDS};
use crate::program::layout::{CAPTURED, CHUNK, HAND, HERE, LAPS, ORIGIN, PROGRESS, SEEDS, THE_HAND};
use crate::program::{Cause, Program, Register};

/// The operands of `Sow`.
pub struct Sowing<'a, const C: usize, const W: usize> {
    /// One for each starting place.
    pub rows: &'a [Row<C>],
    pub watched: Bits<W>,
    pub counts: (i16, i16),
    pub steady: bool,
    pub relays: Register,
}

impl<V: Vector, const C: usize, const W: usize> Lanes<V, C, W> {
    #[inline(always)]
    pub fn lift(m: &mut Memory, place: i64) {
        (m[HERE], m[ORIGIN]) = (place, place);
        m[HAND] += Self::take_seeds(m, place);
    }

    /// Lifts an occupied place and sows it, if that is the turn's first lap and less than a circuit.
    #[inline(always)]
    pub fn sow_short_lap(m: &mut Memory, row: &Row<C>, place: i64) -> bool {
        let (count, landings) = (m.entry(SEEDS, place), row[1].as_flattened());
        let is_short = count < landings[0] && m[HAND] | m[LAPS] == 0;
        if is_short {
            Self::empty_and_sow(m, row, count, landings[0]);
            (m[HERE], m[ORIGIN], m[LAPS]) = (landings[count as usize % (C * CHUNK)].into(), place, 1);
        }
        is_short
    }

    /// Sows a hand that holds seeds, and any plain relays after it. False if it had to stop short.
    #[inline(always)]
    pub fn sow_hand(m: &mut Memory, sowing: &Sowing<'_, C, W>, steps: &mut u64) -> bool {
        // Getting ready to watch costs as much as a lap.
        if sowing.counts.0 > sowing.counts.1 && sowing.watched.is_empty() {
            Self::sow_laps::<false>(m, sowing, steps)
        } else {
            Self::sow_laps::<true>(m, sowing, steps)
        }
    }

    #[inline(always)]
    fn sow_laps<const IS_WATCHFUL: bool>(m: &mut Memory, sowing: &Sowing<'_, C, W>, steps: &mut u64) -> bool {
        let (mut here, mut hand, (low, high)) = (m[HERE], m[HAND], sowing.counts);
        loop {
            let row = &sowing.rows[here as usize % (C * CHUNK)];
            let landings = row[1].as_flattened();
            let circuit = i64::from(landings[0]);
            let clear = if IS_WATCHFUL {
                circuit.min(Self::nearest(m, row, sowing.watched, low, high) - 1)
            } else {
                circuit
            };
            if hand > clear {
                if clear < circuit || !sowing.steady || circuit == 0 {
                    if clear > 0 {
                        Self::sow(m, row, clear as i16);
                        (here, hand) = (landings[clear as usize].into(), hand - clear);
                    }
                    (m[HERE], m[HAND]) = (here, hand);
                    return false;
                }
                let circuits = (hand as u32 - 1) / circuit as u32;
                Self::sow_circuits(m, row, circuits as i16);
                hand -= i64::from(circuits) * circuit;
            }
            here = landings[hand as usize % (C * CHUNK)].into();
            if sowing.relays != 0 {
                // The count is worked out beside the addition, so that the next lap need not wait for it.
                let count = i64::from(m.entry(SEEDS, here)) + 1;
                if m[sowing.relays.wrapping_add(here as Register)] >> count.min(63) & 1 == 1
                    && m[LAPS] < MAX_LAPS
                {
                    Self::sow_and_empty(m, row, hand as i16);
                    (m[ORIGIN], m[LAPS], hand) = (here, m[LAPS] + 1, count);
                    *steps += 2;
                    continue;
                }
            }
            Self::sow(m, row, hand as i16);
            (m[HERE], m[HAND]) = (here, 0);
            return true;
        }
    }

    #[inline(always)]
    pub fn withdraw(m: &mut Memory, count: i64, from: i64) -> Result<(), Cause> {
        let there = if from == THE_HAND { m[HAND] as i16 } else { m.entry(SEEDS, from) };
        match count {
            ..0 => return Err(Cause::NegativeCount),
            _ if count > there.into() => {
                return Err(Cause::MissingSeeds { wanted: count.min(i32::MAX.into()) as i32, there });
            }
            _ if from == THE_HAND => m[HAND] -= count,
            _ => Self::add_seeds(m, from, -count),
        }
        Ok(())
    }

    #[inline(always)]
    pub fn deliver(m: &mut Memory, count: i64, to: i64, capture: bool) -> Result<(), Cause> {
        match to {
            THE_HAND => m[HAND] += count,
            0 if count > 0 => return Err(Cause::IntoNowhere),
            _ => Self::add_seeds(m, to, count),
        }
        if capture {
            m[CAPTURED] |= i64::from(count > 0);
            m[PROGRESS] += count;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn fill(m: &mut Memory, set: Bits<W>, count: i64) -> Result<(), Cause> {
        let elsewhere = Self::sum(m, SEEDS, Bits([u64::MAX; W]).except(set)) + m[HAND];
        match count {
            ..0 => Err(Cause::NegativeCount),
            _ if elsewhere + count.min(MAX_SEEDS + 1) * i64::from(set.count()) > MAX_SEEDS => {
                Err(Cause::TooManySeeds)
            }
            _ => {
                Self::assign(m, SEEDS, set, count as i16);
                Ok(())
            }
        }
    }
}

/// The place some steps along a track.
#[inline(always)]
pub fn step<const C: usize, const W: usize>(
    program: &Program,
    rows: &[Row<C>],
    track: i64,
    from: i64,
    steps: i64,
    skipped: Bits<W>,
) -> i64 {
    let landings = rows[track as usize * C * CHUNK + from as usize][1].as_flattened();
    let circuit = i64::from(landings[0]);
    let mut ahead = if steps < 0 { steps + circuit } else { steps };
    if ahead > circuit && circuit > 0 {
        ahead = (ahead - 1) % circuit + 1;
    }
    if (1..=circuit).contains(&ahead) {
        let place = i64::from(landings[ahead as usize]);
        if skipped.is_empty() || steps.abs() == 1 && !skipped.has(place) {
            return place;
        }
    }
    program.tracks.list[track as usize].step(from as Id, steps, skipped.into()).into()
}

/// As [`crate::model::Track::walk`].
#[inline(always)]
pub fn walk<const W: usize>(
    program: &Program,
    track: i64,
    from: i64,
    onwards: bool,
    skipped: Bits<W>,
    passing: Bits<W>,
) -> Bits<W> {
    if !passing.has(from) {
        return Bits::EMPTY;
    }
    let (track, open) = (&program.tracks.list[track as usize], passing.or(skipped));
    let (mut run, mut at) = (Bits::EMPTY, i64::from(track.neighbour(from as Id, onwards)));
    while at != from && open.has(at) {
        (run, at) = (run.or(Bits::of(at)), track.neighbour(at as Id, onwards).into());
    }
    run.except(skipped).or(Bits::of(from))
}

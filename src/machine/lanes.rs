//! Sets and lanes of a known size: `C` vectors in a lane, and `W` registers in a set.
//!
//! There are no closures here, because a closure would not be compiled for the wider processor.
//! Seeds are written a vector at a time, since reading a vector just after a narrower write is slow.

use std::marker::PhantomData;

use super::memory::Memory;
use super::vector::Vector;
use crate::model::Set;
use crate::program::Register;
use crate::program::layout::{CHUNK, SEEDS};

#[derive(Clone, Copy, PartialEq)]
pub struct Bits<const W: usize>(pub [u64; W]);

macro_rules! wordwise {
    ($($name:ident |$a:ident, $b:ident| $join:expr,)*) => {$(
        #[inline(always)]
        pub fn $name(mut self, other: Self) -> Self {
            for index in 0..W {
                let ($a, $b) = (self.0[index], other.0[index]);
                self.0[index] = $join;
            }
            self
        }
    )*};
}

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    wordwise! {
        or |a, b| a | b,
        and |a, b| a & b,
        except |a, b| a & !b,
    }

    #[inline(always)]
    pub fn read(memory: &Memory, at: Register) -> Self {
        let mut set = Self::EMPTY;
        for index in 0..W {
            set.0[index] = memory.0[usize::from(at) + index] as u64;
        }
        set
    }

    #[inline(always)]
    pub fn write(self, memory: &mut Memory, at: Register) {
        for index in 0..W {
            memory.0[usize::from(at) + index] = self.0[index] as i64;
        }
    }

    /// Empty for a number that can be no element.
    #[inline(always)]
    pub fn of(element: i64) -> Self {
        let mut set = Self::EMPTY;
        set.0[(element as usize / 64) % W] = u64::from((element as usize) < 64 * W) << (element & 63);
        set.0[0] &= !1;
        set
    }

    #[inline(always)]
    pub fn has(self, element: i64) -> bool {
        self.0[(element as usize / 64) % W] >> (element & 63) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        let mut count = 0;
        for word in self.0 {
            count += word.count_ones();
        }
        count
    }

    #[inline(always)]
    pub fn end(self, last: bool) -> i64 {
        for step in 0..W {
            let index = if last { W - 1 - step } else { step };
            if self.0[index] != 0 {
                return 64 * index as i64
                    + i64::from(if last { self.0[index].ilog2() } else { self.0[index].trailing_zeros() });
            }
        }
        0
    }

    /// The nth element, from 0. There must be one.
    #[inline(always)]
    pub fn nth<V: Vector>(self, mut n: u32) -> i64 {
        let mut index = 0;
        while index < W - 1 && n >= self.0[index].count_ones() {
            n -= self.0[index].count_ones();
            index += 1;
        }
        64 * index as i64 + i64::from(V::nth_bit(self.0[index], n))
    }

    #[inline(always)]
    fn chunk<V: Vector>(self, chunk: usize) -> V {
        V::from_bits((self.0[chunk / 4] >> (chunk % 4 * CHUNK)) as u16)
    }

    #[inline(always)]
    fn add_chunk(&mut self, chunk: usize, bits: u16) {
        self.0[chunk / 4] |= u64::from(bits) << (chunk % 4 * CHUNK);
    }
}

impl<const W: usize> From<Set> for Bits<W> {
    #[inline(always)]
    fn from(set: Set) -> Self {
        let mut bits = Self::EMPTY;
        bits.0.copy_from_slice(&set.0[..W]);
        bits
    }
}

impl<const W: usize> From<Bits<W>> for Set {
    #[inline(always)]
    fn from(bits: Bits<W>) -> Self {
        let mut set = Self::EMPTY;
        set.0[..W].copy_from_slice(&bits.0);
        set
    }
}

/// One row of [`crate::program::Tracks::rows`].
pub type Row<const C: usize> = [[[i16; CHUNK]; C]; 2];

pub struct Lanes<V, const C: usize, const W: usize>(PhantomData<V>);

impl<V: Vector, const C: usize, const W: usize> Lanes<V, C, W> {
    #[inline(always)]
    fn get(memory: &Memory, lane: Register, chunk: usize) -> V {
        V::new(memory.chunk(lane, chunk))
    }

    #[inline(always)]
    fn outside(numbers: V, low: i16, high: i16) -> V {
        numbers.exceeds(V::all(high)).or(V::all(low).exceeds(numbers))
    }

    #[inline(always)]
    pub fn select(memory: &Memory, lane: Register, set: Bits<W>, low: i16, high: i16) -> Bits<W> {
        let mut outside = Bits::EMPTY;
        for chunk in 0..C {
            outside.add_chunk(chunk, Self::outside(Self::get(memory, lane, chunk), low, high).bits());
        }
        set.except(outside)
    }

    #[inline(always)]
    pub fn odd(memory: &Memory, lane: Register, set: Bits<W>) -> Bits<W> {
        let mut odd = Bits::EMPTY;
        for chunk in 0..C {
            odd.add_chunk(chunk, Self::get(memory, lane, chunk).and(V::all(1)).equals(V::all(1)).bits());
        }
        set.and(odd)
    }

    /// The places at which one lane exceeds another.
    #[inline(always)]
    pub fn grown(memory: &Memory, lane: Register, before: Register) -> Bits<W> {
        let mut grown = Bits::EMPTY;
        for chunk in 0..C {
            grown.add_chunk(
                chunk,
                Self::get(memory, lane, chunk).exceeds(Self::get(memory, before, chunk)).bits(),
            );
        }
        grown
    }

    #[inline(always)]
    pub fn sum(memory: &Memory, lane: Register, set: Bits<W>) -> i64 {
        let mut sum = 0;
        for chunk in 0..C {
            sum += Self::get(memory, lane, chunk).and(set.chunk(chunk)).sum();
        }
        sum.into()
    }

    #[inline(always)]
    pub fn assign(memory: &mut Memory, lane: Register, set: Bits<W>, number: i16) {
        for chunk in 0..C {
            let chosen: V = set.chunk(chunk);
            let numbers = Self::get(memory, lane, chunk).except(chosen).or(V::all(number).and(chosen));
            memory.put_chunk(lane, chunk, numbers.numbers());
        }
    }

    /// The chunk of a place, and its spot in that chunk.
    #[inline(always)]
    fn spot(place: i64) -> (usize, V) {
        let spots = V::new([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        (
            usize::from(place as u8) / CHUNK % C,
            spots.equals(V::all(if C == 1 { place } else { place & 15 } as i16)),
        )
    }

    #[inline(always)]
    pub fn add_seeds(memory: &mut Memory, place: i64, count: i64) {
        let (chunk, spot) = Self::spot(place);
        memory.put_chunk(
            SEEDS,
            chunk,
            Self::get(memory, SEEDS, chunk).plus(V::all(count as i16).and(spot)).numbers(),
        );
    }

    #[inline(always)]
    pub fn take_seeds(memory: &mut Memory, place: i64) -> i64 {
        let ((chunk, spot), count) = (Self::spot(place), memory.entry(SEEDS, place));
        memory.put_chunk(SEEDS, chunk, Self::get(memory, SEEDS, chunk).except(spot).numbers());
        count.into()
    }

    /// Adds a seed to each of the next `steps` places.
    #[inline(always)]
    pub fn sow(memory: &mut Memory, row: &Row<C>, steps: i16) {
        for (chunk, &distances) in row[0].iter().enumerate() {
            let reached = V::all(steps + 1).exceeds(V::new(distances));
            memory.put_chunk(SEEDS, chunk, Self::get(memory, SEEDS, chunk).minus(reached).numbers());
        }
    }

    /// The same, and then empties the last of them.
    #[inline(always)]
    pub fn sow_and_empty(memory: &mut Memory, row: &Row<C>, steps: i16) {
        for (chunk, &distances) in row[0].iter().enumerate() {
            let (distances, steps) = (V::new(distances), V::all(steps));
            let seeds = Self::get(memory, SEEDS, chunk)
                .minus(steps.exceeds(distances))
                .except(steps.equals(distances));
            memory.put_chunk(SEEDS, chunk, seeds.numbers());
        }
    }

    /// Empties the starting place, which is a whole circuit away, and adds a seed to each of the next `steps`.
    #[inline(always)]
    pub fn empty_and_sow(memory: &mut Memory, row: &Row<C>, steps: i16, circuit: i16) {
        for (chunk, &distances) in row[0].iter().enumerate() {
            let distances = V::new(distances);
            let seeds = Self::get(memory, SEEDS, chunk)
                .except(V::all(circuit).equals(distances))
                .minus(V::all(steps + 1).exceeds(distances));
            memory.put_chunk(SEEDS, chunk, seeds.numbers());
        }
    }

    /// Adds `count` seeds to each place of the circuit.
    #[inline(always)]
    pub fn sow_circuits(memory: &mut Memory, row: &Row<C>, count: i16) {
        for (chunk, &distances) in row[0].iter().enumerate() {
            let added = V::all(i16::MAX).exceeds(V::new(distances)).and(V::all(count));
            memory.put_chunk(SEEDS, chunk, Self::get(memory, SEEDS, chunk).plus(added).numbers());
        }
    }

    /// How many steps away the nearest place is that is watched, or holds from `low` to `high` seeds.
    /// It is past any count of seeds if the track has none.
    #[inline(always)]
    pub fn nearest(memory: &Memory, row: &Row<C>, watched: Bits<W>, low: i16, high: i16) -> i64 {
        let mut nearest = u16::MAX;
        for (chunk, &distances) in row[0].iter().enumerate() {
            let plain =
                Self::outside(Self::get(memory, SEEDS, chunk), low, high).except(watched.chunk(chunk));
            nearest = nearest.min(V::new(distances).or(plain).lowest());
        }
        nearest.into()
    }
}

//! The machine's registers.

use std::cell::Cell;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use crate::program::Register;
use crate::program::layout::{CHUNK_WORDS, REGISTERS};

/// Room past the last register, so that no access from a register needs a check.
const MARGIN: usize = 64;

#[derive(bytemuck::Zeroable)]
#[repr(align(64))]
pub struct Memory(pub [i64; REGISTERS + MARGIN]);

impl Memory {
    /// The number of one place in a lane.
    #[inline(always)]
    pub fn entry(&self, lane: Register, place: i64) -> i16 {
        bytemuck::cast_slice(&self.0)[usize::from(lane) * 4 + usize::from(place as u8)]
    }

    /// Whether that number is from `low` to `high`.
    #[inline(always)]
    pub fn holds(&self, lane: Register, place: i64, low: i16, high: i16) -> bool {
        let number = self.entry(lane, place);
        (low <= number) & (number <= high)
    }

    #[inline(always)]
    pub fn chunk(&self, lane: Register, chunk: usize) -> [i16; 16] {
        let at = usize::from(lane) + chunk * CHUNK_WORDS;
        bytemuck::cast_slice(&self.0[at..at + CHUNK_WORDS]).try_into().unwrap_or_default()
    }

    #[inline(always)]
    pub fn put_chunk(&mut self, lane: Register, chunk: usize, numbers: [i16; 16]) {
        let at = usize::from(lane) + chunk * CHUNK_WORDS;
        bytemuck::cast_slice_mut(&mut self.0[at..at + CHUNK_WORDS]).copy_from_slice(&numbers);
    }
}

impl Index<Register> for Memory {
    type Output = i64;

    #[inline(always)]
    fn index(&self, register: Register) -> &i64 {
        &self.0[usize::from(register)]
    }
}

impl IndexMut<Register> for Memory {
    #[inline(always)]
    fn index_mut(&mut self, register: Register) -> &mut i64 {
        &mut self.0[usize::from(register)]
    }
}

thread_local! {
    /// Clearing a memory takes far longer than a move, so each thread keeps one to use again.
    static SPARE: Cell<Option<Box<Memory>>> = const { Cell::new(None) };
}

/// A memory that may hold anything. No register is read before it is written.
pub struct Borrowed(Option<Box<Memory>>);

impl Borrowed {
    pub fn new() -> Self {
        Self(Some(SPARE.take().unwrap_or_else(bytemuck::zeroed_box)))
    }
}

impl Drop for Borrowed {
    fn drop(&mut self) {
        let _ = SPARE.try_with(|spare| spare.set(self.0.take()));
    }
}

impl Deref for Borrowed {
    type Target = Memory;

    #[inline(always)]
    fn deref(&self) -> &Memory {
        self.0.as_ref().expect("it is there until it is dropped")
    }
}

impl DerefMut for Borrowed {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Memory {
        self.0.as_mut().expect("it is there until it is dropped")
    }
}

//! Sixteen 16-bit numbers at once. A comparison gives -1 where it holds and 0 where it does not.

use std::array::from_fn;

pub trait Vector: Copy {
    fn new(numbers: [i16; 16]) -> Self;
    fn numbers(self) -> [i16; 16];
    fn all(number: i16) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn except(self, other: Self) -> Self;
    fn exceeds(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// A bit for each place at which a comparison holds.
    fn bits(self) -> u16;
    fn sum(self) -> i32;
    /// The lowest, taking them as unsigned.
    fn lowest(self) -> u16;
    /// The position of the nth set bit, from 0.
    fn nth_bit(bits: u64, n: u32) -> u32;

    #[inline(always)]
    fn from_bits(bits: u16) -> Self {
        let each =
            Self::new([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, i16::MIN]);
        Self::all(bits as i16).and(each).equals(each)
    }
}

/// For any processor. The compiler turns most of these loops into whatever vectors it has.
#[derive(Clone, Copy)]
pub struct Portable([i16; 16]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(i16, i16) -> i16) -> Self {
        Self(from_fn(|index| join(self.0[index], other.0[index])))
    }
}

impl Vector for Portable {
    #[inline(always)]
    fn new(numbers: [i16; 16]) -> Self {
        Self(numbers)
    }

    #[inline(always)]
    fn numbers(self) -> [i16; 16] {
        self.0
    }

    #[inline(always)]
    fn all(number: i16) -> Self {
        Self([number; 16])
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, i16::wrapping_add)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, i16::wrapping_sub)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn except(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        self.zip(other, |a, b| -i16::from(a > b))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| -i16::from(a == b))
    }

    #[inline]
    fn bits(self) -> u16 {
        (0..16).fold(0, |bits, index| bits | (self.0[index] as u16 & 1 << index))
    }

    #[inline]
    fn sum(self) -> i32 {
        self.0.into_iter().map(i32::from).sum()
    }

    #[inline]
    fn lowest(self) -> u16 {
        self.0.into_iter().fold(u16::MAX, |lowest, number| lowest.min(number as u16))
    }

    #[inline]
    fn nth_bit(bits: u64, n: u32) -> u32 {
        (0..n).fold(bits, |bits, _| bits & bits.wrapping_sub(1)).trailing_zeros()
    }
}

//! Sets of the options of one choice.

use super::Random;
use crate::program::layout::MAX_OPTIONS;

/// One option of the choice at which a game waits.
pub type Pick = u16;

/// Options as a position holds them, a bit each.
#[derive(Clone, Copy, Debug)]
pub struct Legal<'a>(pub(super) &'a [i64]);

impl<'a> Legal<'a> {
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Pick> + use<'a> {
        let (mut next, mut bits) = (0, 0_i64);
        std::iter::from_fn(move || {
            while bits == 0 {
                (bits, next) = (*self.0.get(next)?, next + 1);
            }
            let bit = bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
            Some(((next - 1) * 64) as Pick + bit as Pick)
        })
    }

    #[inline]
    pub fn at_random(self, random: &mut Random) -> Option<Pick> {
        self.iter().nth(random.below(self.len() as u32) as usize)
    }
}

/// Options that are still being sifted.
#[derive(Clone, Copy, Debug, Default)]
pub struct OptionSet {
    words: [i64; MAX_OPTIONS / 64],
    /// The words from this one on are empty.
    used: usize,
}

impl OptionSet {
    #[inline]
    pub fn all(&self) -> Legal<'_> {
        Legal(&self.words[..self.used])
    }

    #[inline]
    pub fn words(&self) -> &[i64] {
        &self.words
    }

    #[inline]
    pub fn insert(&mut self, option: Pick) {
        self.words[usize::from(option / 64)] |= 1 << (option % 64);
        self.used = self.used.max(usize::from(option / 64) + 1);
    }

    #[inline]
    pub fn remove(&mut self, option: Pick) {
        self.words[usize::from(option / 64)] &= !(1 << (option % 64));
    }

    #[inline]
    pub fn clear(&mut self) {
        while self.used > 0 {
            self.used -= 1;
            self.words[self.used] = 0;
        }
    }
}

impl From<Legal<'_>> for OptionSet {
    #[inline]
    fn from(options: Legal<'_>) -> Self {
        let mut set = Self { used: options.0.len(), ..Self::default() };
        match *options.0 {
            [word] => set.words[0] = word,
            _ => set.words[..options.0.len()].copy_from_slice(options.0),
        }
        set
    }
}

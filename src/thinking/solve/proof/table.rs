//! What the search remembers, shared by its threads. Entries hold whole keys.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use crate::engine::{prefer_large_pages, prefetch};
use crate::thinking::solve::key::hash;

/// The words in a line of the processor's cache.
const LINE: usize = 8;

/// The depth of a bound that rests on no guess.
pub const PROVED: u8 = u8::MAX;
/// No score beyond this is remembered.
pub const MAX_SCORE: i32 = 2_047;

#[derive(Clone, Copy, Debug, Default)]
pub struct Bound {
    pub score: i32,
    /// How far the search looked; 0 if there is no bound.
    pub depth: u8,
}

/// The quiet turns that must be left for a proof to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    AtLeast(u8),
    /// The proof met a stall.
    Exactly(u8),
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The lower, and then the upper.
    pub bounds: [Bound; 2],
    pub room: Room,
    /// An index among the legal options.
    pub best: u8,
    /// The logarithm of the work behind it, from 1.
    pub work: u8,
}

impl Entry {
    /// Whether either bound is.
    #[inline]
    pub fn is_proved(self) -> bool {
        self.bounds.iter().any(|bound| bound.depth == PROVED)
    }

    fn pack(self) -> u64 {
        let [low, high] =
            self.bounds.map(|bound| ((bound.score + MAX_SCORE) as u64) << 8 | u64::from(bound.depth));
        let room = match self.room {
            Room::AtLeast(turns) => u64::from(turns),
            Room::Exactly(turns) => u64::from(turns) | 256,
        };
        low | high << 20 | room << 40 | u64::from(self.best) << 49 | u64::from(self.work) << 57
    }

    #[inline]
    fn unpack(word: u64) -> Self {
        let bound = |bits: u64| Bound { score: (bits >> 8 & 0xfff) as i32 - MAX_SCORE, depth: bits as u8 };
        let turns = (word >> 40) as u8;
        Self {
            bounds: [bound(word), bound(word >> 20)],
            room: if word >> 48 & 1 == 1 { Room::Exactly(turns) } else { Room::AtLeast(turns) },
            best: (word >> 49) as u8,
            work: (word >> 57) as u8,
        }
    }

    /// Entries that met a stall are kept apart, one for each count.
    #[inline]
    fn shelf(self) -> Shelf {
        if let Room::Exactly(turns) = self.room { Some(turns) } else { None }
    }
}

pub type Shelf = Option<u8>;

/// A bucket is a version, which is odd during a write, and then some entries, each followed by its key.
pub struct Table {
    words: Vec<AtomicU64>,
    /// Where the first bucket lies, at the start of a line.
    start: usize,
    buckets: usize,
    stride: usize,
    width: usize,
}

impl Table {
    /// If the system has not that much memory, it is smaller.
    pub fn new(mut bytes: usize, width: usize) -> Self {
        let stride = (1 + 2 * (1 + width)).next_multiple_of(LINE);
        loop {
            let buckets = (bytes / size_of::<u64>() / stride).max(1);
            if let Ok(words) = bytemuck::try_zeroed_vec::<AtomicU64>(buckets * stride + LINE) {
                prefer_large_pages(&words);
                let start = words.as_ptr().align_offset(LINE * size_of::<u64>()) % LINE;
                return Self { words, start, buckets, stride, width };
            }
            bytes /= 2;
        }
    }

    pub fn entries(&self) -> usize {
        self.buckets * ((self.stride - 1) / (1 + self.width))
    }

    #[inline]
    fn bucket(&self, key: &[u64], shelf: Shelf) -> &[AtomicU64] {
        let spread = shelf.map_or(0, |turns| hash(&[turns.into()]));
        let index = (u128::from(hash(key) ^ spread) * self.buckets as u128) >> 64;
        &self.words[self.start + index as usize * self.stride..][..self.stride]
    }

    #[inline]
    pub fn prefetch(&self, key: &[u64]) {
        prefetch(&self.bucket(key, None)[0]);
    }

    #[inline]
    fn find<'a>(
        &self,
        bucket: &'a [AtomicU64],
        key: &[u64],
        shelf: Shelf,
    ) -> Option<(&'a [AtomicU64], Entry)> {
        bucket[1..].chunks_exact(1 + self.width).find_map(|slot| {
            let same = slot[1..].iter().zip(key).all(|(word, &wanted)| word.load(Relaxed) == wanted);
            let entry = same.then(|| Entry::unpack(slot[0].load(Relaxed)))?;
            (entry.work > 0 && entry.shelf() == shelf).then_some((slot, entry))
        })
    }

    #[inline]
    pub fn get(&self, key: &[u64], shelf: Shelf) -> Option<Entry> {
        let bucket = self.bucket(key, shelf);
        let version = bucket[0].load(Acquire);
        let (_, entry) = self.find(bucket, key, shelf)?;
        fence(Acquire);
        (version.is_multiple_of(2) && bucket[0].load(Relaxed) == version).then_some(entry)
    }

    /// Stores an entry, joined with the one that is there. If another thread is writing, it is dropped.
    /// True if another had to make room.
    #[inline]
    pub fn put(&self, key: &[u64], entry: Entry, join: impl FnOnce(Entry) -> Entry) -> bool {
        let bucket = self.bucket(key, entry.shelf());
        let version = bucket[0].load(Relaxed) & !1;
        if bucket[0].compare_exchange(version, version + 1, Acquire, Relaxed).is_err() {
            return false;
        }
        fence(Release);
        let mut is_full = false;
        if let Some((slot, old)) = self.find(bucket, key, entry.shelf()) {
            slot[0].store(join(old).pack(), Relaxed);
        } else if let Some(slot) = bucket[1..]
            .chunks_exact(1 + self.width)
            .min_by_key(|slot| Entry::unpack(slot[0].load(Relaxed)).work)
        {
            is_full = slot[0].load(Relaxed) != 0;
            slot[0].store(entry.pack(), Relaxed);
            slot[1..].iter().zip(key).for_each(|(word, &part)| word.store(part, Relaxed));
        }
        bucket[0].store(version + 2, Release);
        is_full
    }

    pub fn copy_from(&self, other: &Self) {
        let mut key = Vec::new();
        let buckets = other.words[other.start..].chunks_exact(other.stride);
        for slot in buckets.flat_map(|bucket| bucket[1..].chunks_exact(1 + self.width)) {
            let entry = Entry::unpack(slot[0].load(Relaxed));
            if entry.work > 0 {
                key.clear();
                key.extend(slot[1..].iter().map(|word| word.load(Relaxed)));
                self.put(&key, entry, |old| old);
            }
        }
    }
}

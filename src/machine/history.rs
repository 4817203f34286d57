//! The positions of a line of play, for `repeated`.

use crate::program::Program;

const BUCKETS: usize = 4096;
/// Room is made for this many positions at once, so that a move does not allocate.
const USUAL_LENGTH: usize = 2048;

/// A stack of whole positions, so that a match is never a collision of hashes. It is empty, and
/// costs nothing, in a game that does not ask.
#[derive(Clone, Debug, Default)]
pub struct History {
    entries: Vec<Entry>,
    ledgers: Vec<i64>,
    /// For each bucket, its newest entry, from 1.
    newest: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The mover is in the lowest bits.
    hash: u32,
    /// The entry before it in its bucket, from 1.
    earlier: u32,
}

fn bucket(hash: u32) -> usize {
    (hash >> 20) as usize % BUCKETS
}

impl History {
    pub fn new(program: &Program) -> Self {
        if !program.remembers {
            return Self::default();
        }
        let ledgers = Vec::with_capacity(USUAL_LENGTH * program.layout.ledger_words);
        Self { entries: Vec::with_capacity(USUAL_LENGTH), ledgers, newest: vec![0; BUCKETS] }
    }

    /// Adds a position, and says whether it was there already, past the first `floor` entries.
    #[inline(always)]
    pub fn remember(&mut self, ledger: &[i64], mover: i64, floor: usize) -> bool {
        let (chunks, _) = ledger.as_chunks::<4>();
        let mut mixed = 0_u64;
        for &[a, b, c, d] in chunks {
            let folded = (a ^ b.rotate_left(4)).wrapping_add(c.rotate_left(8) ^ d.rotate_left(12)) as u64;
            mixed = (mixed.rotate_left(29) ^ folded).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        let hash = (mixed >> 32) as u32 & !15 | mover as u32;
        let earlier = std::mem::replace(&mut self.newest[bucket(hash)], self.entries.len() as u32 + 1);
        let (mut at, mut found) = (earlier as usize, false);
        while at > floor && !found {
            let entry = self.entries[at - 1];
            found = entry.hash == hash && self.ledgers[(at - 1) * ledger.len()..at * ledger.len()] == *ledger;
            at = entry.earlier as usize;
        }
        self.entries.push(Entry { hash, earlier });
        for chunk in chunks {
            self.ledgers.extend_from_slice(chunk);
        }
        found
    }

    /// Unlike a clone, it keeps the room that was made.
    pub fn copy_from(&mut self, other: &Self) {
        self.entries.clone_from(&other.entries);
        self.ledgers.clone_from(&other.ledgers);
        self.newest.clone_from(&other.newest);
    }

    pub fn truncate(&mut self, length: usize) {
        if length < self.entries.len() {
            self.ledgers.truncate(self.ledgers.len() / self.entries.len() * length);
            for entry in self.entries.drain(length..).rev() {
                self.newest[bucket(entry.hash)] = entry.earlier;
            }
        }
    }
}

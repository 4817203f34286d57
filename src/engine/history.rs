//! The positions of a line of play, for `repeated`.

/// For each entry that there is room for, so that a position seldom shares its bucket.
const BUCKETS_AN_ENTRY: usize = 8;
const FIRST_ROOM: usize = 32;

/// A stack of whole positions, so that a match is never a collision of hashes. A frame says how many of
/// them lead to it; any others are left from a line that was taken back.
#[derive(Clone, Debug, Default)]
pub struct History {
    entries: Vec<Entry>,
    /// One for each entry that there is room for.
    ledgers: Vec<[i64; 2]>,
    /// For each bucket, its newest entry, from 1.
    newest: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The mover is in the highest bits.
    hash: u32,
    /// The entry before it in its bucket, from 1.
    earlier: u32,
}

const MOVER_SHIFT: u32 = 28;

impl History {
    /// Adds a position after the first `length`, and says whether it is among those past the first `floor`.
    #[inline(always)]
    pub fn remember(&mut self, ledger: &[i64], mover: u8, floor: usize, length: usize) -> bool {
        let (ledger, _) = ledger.as_chunks::<2>();
        if length < self.entries.len() {
            self.truncate(length);
        }
        let length = self.entries.len();
        if length * BUCKETS_AN_ENTRY == self.newest.len() {
            self.grow(ledger.len());
        }
        let mut mixed = 0_u64;
        for (kept, &[a, b]) in self.ledgers[length * ledger.len()..].iter_mut().zip(ledger) {
            *kept = [a, b];
            mixed =
                (mixed.rotate_left(29) ^ (a ^ b.rotate_left(6)) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        let hash = (mixed >> (64 - MOVER_SHIFT)) as u32 | u32::from(mover) << MOVER_SHIFT;
        let mut at = self.link(hash) as usize;
        while at > floor {
            let entry = self.entries[at - 1];
            if entry.hash == hash && self.ledgers[(at - 1) * ledger.len()..at * ledger.len()] == *ledger {
                return true;
            }
            at = entry.earlier as usize;
        }
        false
    }

    #[inline(always)]
    fn bucket(&mut self, hash: u32) -> &mut u32 {
        let index = (hash ^ hash >> 14) as usize & (self.newest.len() - 1);
        &mut self.newest[index]
    }

    /// Adds an entry, and gives the one before it in its bucket.
    #[inline(always)]
    fn link(&mut self, hash: u32) -> u32 {
        let number = self.entries.len() as u32 + 1;
        let earlier = std::mem::replace(self.bucket(hash), number);
        self.entries.push(Entry { hash, earlier });
        earlier
    }

    #[inline]
    fn truncate(&mut self, length: usize) {
        for index in (length..self.entries.len()).rev() {
            let entry = self.entries[index];
            *self.bucket(entry.hash) = entry.earlier;
        }
        self.entries.truncate(length);
    }

    #[cold]
    fn grow(&mut self, width: usize) {
        let room = (4 * self.entries.len()).max(FIRST_ROOM);
        self.ledgers.resize(room * width, [0; 2]);
        self.newest = vec![0; room * BUCKETS_AN_ENTRY];
        for entry in std::mem::replace(&mut self.entries, Vec::with_capacity(room)) {
            self.link(entry.hash);
        }
    }

    /// The mover and the ledger, of so many words, of one position.
    pub fn get(&self, index: usize, words: usize) -> (u8, &[i64]) {
        (
            (self.entries[index].hash >> MOVER_SHIFT) as u8,
            &self.ledgers.as_flattened()[index * words..][..words],
        )
    }
}

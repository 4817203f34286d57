//! The positions that have one number of seeds in play, numbered as they were found.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::thinking::solve::key::hash;

pub struct Layer {
    width: usize,
    keys: Vec<u64>,
    numbers: HashTable<u32>,
    /// One for each position, once the layer is valued.
    pub values: Vec<Value>,
}

/// Of a position, for the player whose turn it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value {
    /// With the stall count at zero.
    pub score: i16,
    /// It is the same whenever at least this many quiet turns are left.
    pub settled: u16,
    /// How many times the count must be set to zero within the layer to get it.
    pub delay: u16,
}

impl Layer {
    pub fn new(width: usize) -> Self {
        Self { width, keys: Vec::new(), numbers: HashTable::new(), values: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub fn key(&self, number: usize) -> &[u64] {
        &self.keys[number * self.width..][..self.width]
    }

    #[inline]
    pub fn find(&self, key: &[u64]) -> Option<usize> {
        self.numbers
            .find(hash(key), |&number| self.key(number as usize).iter().eq(key))
            .map(|&number| number as usize)
    }

    #[inline]
    pub fn add(&mut self, key: &[u64]) {
        let (keys, width, count) = (&self.keys, self.width, self.len());
        let key_of = |number: &u32| &keys[*number as usize * width..][..width];
        let entry = self.numbers.entry(
            hash(key),
            |number| key_of(number).iter().eq(key),
            |number| hash(key_of(number)),
        );
        if let Entry::Vacant(vacant) = entry {
            vacant.insert(count as u32);
            self.keys.extend_from_slice(key);
        }
    }

    /// What it will take once it is valued.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.keys[..]) + self.numbers.allocation_size() + self.len() * size_of::<Value>()
    }
}

//! The transposition table.

use crate::engine::{Action, Counter, GameState};

/// The stall count is part of a position only when the stall is this near.
const HORIZON: i64 = 48;
/// Rules that count turns almost always concern the opening.
const OPENING: i64 = 8;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub value: i32,
    pub best: Action,
    pub depth: u8,
    pub bound: Bound,
}

pub struct Table(Vec<Entry>);

impl Table {
    pub fn new(entries: usize) -> Self {
        Self(vec![Entry::default(); entries.next_power_of_two()])
    }

    /// None in mid-turn, where more than the board matters.
    #[inline]
    pub fn key(state: &GameState) -> Option<u64> {
        let (frame, choice) = (state.frame(), state.choice_number());
        let [mover, quiet, turns] =
            [Counter::Mover, Counter::Quiet, Counter::Turns].map(|counter| frame.get(counter));
        let rest = choice << 32
            | mover << 16
            | (state.program().quiet_limit - quiet).min(HORIZON) << 8
            | turns.min(OPENING);
        let mix =
            |key: u64, &word: &i64| (key.rotate_left(23) ^ word as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        state.is_turn_start().then(|| frame.ledger().iter().chain([&rest]).fold(1, mix) | 1)
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (key >> 40) as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    #[inline]
    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry;
    }
}

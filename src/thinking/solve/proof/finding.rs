//! One answer of the search, and what it rests on.

use super::table::{Bound, Entry, MAX_SCORE, PROVED, Room};

/// A depth at which nothing is guessed.
pub const TO_THE_END: i32 = 20_000;
/// The `room` of a proof that met a stall, and so holds only for the count that it had.
pub const MET_STALL: u32 = u32::MAX;

/// Whether the first side can reach a target. The score is a lower bound if it reaches the target,
/// and otherwise an upper one.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub score: i32,
    pub proved: bool,
    /// The quiet turns that must be left for it to hold.
    pub room: u32,
}

impl Finding {
    /// It holds however near the stall is.
    pub fn sure(score: i32) -> Self {
        Self { score, proved: true, room: 0 }
    }

    pub fn guessed(score: i32) -> Self {
        Self { score, proved: false, room: 0 }
    }

    /// What an entry says, with this many quiet turns left.
    #[inline]
    pub fn recall(entry: Entry, left_out: i32, target: i32, depth: i32, left: i64) -> Option<Self> {
        let [low, high] = entry.bounds;
        let (room, fits) = match entry.room {
            Room::AtLeast(turns) => (turns.into(), i64::from(turns) <= left),
            Room::Exactly(_) => (MET_STALL, true),
        };
        let answer = |bound: Bound, answers: bool| {
            let proved = bound.depth == PROVED;
            let serves = if proved { fits } else { i32::from(bound.depth) >= depth.max(1) };
            (answers && serves).then_some(Self { score: bound.score + left_out, proved, room })
        };
        answer(low, low.score + left_out >= target).or_else(|| answer(high, high.score + left_out < target))
    }

    /// The entry that says this, unless some part of it is too large for one.
    #[inline]
    pub fn entry(self, left_out: i32, target: i32, depth: i32, left: i64) -> Option<Entry> {
        let score = Some(self.score - left_out).filter(|score| score.abs() <= MAX_SCORE)?;
        let room = match self.room {
            _ if !self.proved => Room::AtLeast(0),
            MET_STALL => Room::Exactly(left.try_into().ok()?),
            turns => Room::AtLeast(turns.try_into().ok()?),
        };
        let mut bounds = [Bound::default(); 2];
        let depth =
            if self.proved { PROVED } else { u8::try_from(depth).ok().filter(|&depth| depth < PROVED)? };
        bounds[usize::from(self.score < target)] = Bound { score, depth };
        Some(Entry { bounds, room, best: 0, work: 1 })
    }
}

/// A new entry, with the old one's other bound. A guess does not replace a proof.
#[inline]
pub fn joined(mut new: Entry, old: Entry) -> Entry {
    if old.is_proved() && !new.is_proved() {
        return old;
    }
    let other = usize::from(new.bounds[1].depth == 0);
    new.bounds[other] = old.bounds[other];
    let [low, high] = new.bounds;
    if old.bounds[other].depth != PROVED {
        // A guess gives way to whatever is newer.
        new.bounds[other].depth *= u8::from(low.score <= high.score);
    } else if let (Room::AtLeast(a), Room::AtLeast(b)) = (new.room, old.room) {
        new.room = Room::AtLeast(a.max(b));
    }
    Entry { work: new.work.max(old.work), ..new }
}

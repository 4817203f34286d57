//! The circuit that one player's seeds follow in one direction.

use super::{Id, Set};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub places: Vec<Id>,
    pub set: Set,
    /// For each place, the one before it and the one after it; `nowhere` off the track.
    neighbours: [[Id; 2]; 256],
}

impl Track {
    pub fn new(places: Vec<Id>) -> Self {
        let mut neighbours = [[0; 2]; 256];
        for (index, &place) in places.iter().enumerate() {
            let beside = |offset: usize| places[(index + offset) % places.len()];
            neighbours[usize::from(place)] = [beside(places.len() - 1), beside(1)];
        }
        Self { set: places.iter().copied().collect(), places, neighbours }
    }

    #[inline]
    pub fn neighbour(&self, from: Id, onwards: bool) -> Id {
        self.neighbours[usize::from(from)][usize::from(onwards)]
    }

    /// The place `steps` further on (back, if negative), not counting those skipped.
    #[inline]
    pub fn step(&self, from: Id, steps: i64, skipped: Set) -> Id {
        let open = (self.set - skipped).len() as u64;
        if steps == 0 {
            return from;
        }
        if open == 0 || !self.set.has(from) {
            return 0;
        }
        let (mut at, mut left) = (from, steps.unsigned_abs());
        if left > open {
            left = (left - 1) % open + 1;
        }
        while left > 0 {
            at = self.neighbour(at, steps > 0);
            left -= u64::from(!skipped.has(at));
        }
        at
    }

    /// The unbroken run of `passing` places that begins at `from`, for one circuit at most.
    #[inline]
    pub fn walk(&self, from: Id, onwards: bool, skipped: Set, passing: Set) -> Set {
        if !passing.has(from) {
            return Set::EMPTY;
        }
        let (mut run, mut at) = (Set::of(from), self.neighbour(from, onwards));
        while at != from && at != 0 && (skipped | passing).has(at) {
            run = run | (Set::of(at) - skipped);
            at = self.neighbour(at, onwards);
        }
        run
    }
}

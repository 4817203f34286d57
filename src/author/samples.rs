//! Set positions: boards with a few seeds, made at random. They depend on how a game starts and not on its
//! rules, so the same ones can be tried before and after a change. Snapshots store what comes of them.

use super::viewer::Viewer;
use crate::engine::{Counter, FrameBuf, Random};
use crate::game::Position;
use crate::language::model::{Id, MAX_SEEDS, Site};

/// The most that a hole is given, and how many holes in eight are given any.
const DENSITIES: [(u32, u32); 9] = [(3, 1), (2, 2), (3, 3), (4, 2), (3, 6), (5, 4), (2, 7), (9, 3), (6, 7)];
/// The moves of a `setup` that are played through.
const MAX_SETUP: usize = 2000;

pub struct Samples<'a> {
    start: &'a Position,
    /// As the first turn begins.
    first: FrameBuf,
}

impl<'a> Samples<'a> {
    /// None if no turn is ever played.
    pub fn new(start: &'a Position) -> Option<Self> {
        let (mut viewer, mut first) = (Viewer::new(start), start.entered().cloned());
        for _ in 0..MAX_SETUP {
            if first.is_none() && viewer.choices() > 0 {
                first = viewer.watch(0).ok()?.entered;
            }
        }
        Some(Self { start, first: first? })
    }

    pub fn nth(&self, number: u64) -> FrameBuf {
        let (notation, mut random) = (self.start.game().notation(), Random::new(Random::nth_seed(0, number)));
        let (board, first, mut frame) = (&notation.rules.board, self.first.view(), self.first.clone());
        let (most, share) = DENSITIES[number as usize % DENSITIES.len()];
        let mut counts: Vec<u32> = board
            .holes
            .iter()
            .map(|_| (1 + random.below(most)) * u32::from(random.below(8) < share))
            .collect();
        // Now and then a hole has enough to go right round, or one side is bare.
        let (heap, size, bare) = (
            random.below(6 * counts.len() as u32) as usize,
            random.below(8),
            random.below(12 * board.players.len() as u32),
        );
        let circuit = board.tracks.first().map_or(0, |track| track.places.len() as u32);
        counts.get_mut(heap).into_iter().for_each(|count| *count = circuit + size);
        let (is_late, keeps, more) = (random.below(2) == 0, random.below(3) == 0, random.below(3));
        // A hole that starts fuller than the rest is likely to have rules of its own.
        let at_first = |hole: Id| first.seeds()[usize::from(hole)] as u32;
        let fullest = board.holes.iter().map(at_first).max().unwrap_or(0);
        let special = board.holes_where(|hole| at_first(hole) == fullest);
        if keeps && special.len() <= board.players.len() {
            special.iter().for_each(|hole| counts[usize::from(hole) - 1] = fullest + more);
        }
        for place in board.real_places().iter() {
            let (at, was) = (usize::from(place), i64::from(first.seeds()[usize::from(place)]));
            let plain = match board.place(place).site {
                Site::Hole { .. }
                    if notation.is_closed(first, place)
                        || u32::from(notation.owner(first, place)) == bare + 1 =>
                {
                    0
                }
                Site::Hole { .. } => counts[at - 1].into(),
                Site::Store => 0,
                _ if is_late => 0,
                _ => continue,
            };
            let other_kinds: i64 = notation.kinds_in(first, place).map(|(_, count)| count).sum();
            frame.seeds_mut()[at] = (plain + other_kinds.min(was)) as i16;
        }
        // Stores that start with seeds are a stock, which runs out.
        if !is_late || notation.stores(first).iter().all(|&count| count == 0) {
            self.fill_stores(&mut frame, &mut random);
        }
        frame.set(Counter::Mover, 1 + i64::from(random.below(board.players.len() as u32)));
        frame.set(Counter::Turns, if is_late { 20 } else { random.below(4).into() });
        frame
    }

    /// With what is left of the game's seeds, more often evenly than not.
    fn fill_stores(&self, frame: &mut FrameBuf, random: &mut Random) {
        let rules = &self.start.game().notation().rules;
        let total =
            |frame: &FrameBuf| frame.view().seeds().iter().map(|&count| i64::from(count)).sum::<i64>();
        let mut left =
            (total(&self.first).min(MAX_SEEDS) - total(frame)).max(0) as u32 * u32::from(rules.uses_stores);
        let (stores, is_even): (Vec<Id>, _) = (rules.board.stores().iter().collect(), random.below(3) > 0);
        for (index, &store) in stores.iter().enumerate() {
            let count = match (stores.len() - index) as u32 {
                1 => left,
                shares if is_even => (left / shares + random.below(5)).saturating_sub(2).min(left),
                _ => random.below(left + 1),
            };
            left -= count;
            frame.seeds_mut()[usize::from(store)] += count as i16;
        }
    }
}

//! A move allocates nothing: however many are made, a call allocates the same.

use mg::{Position, Settings};
use rayon::prelude::*;

use crate::support::shipped;

/// The allocations and the moves of some random games, on one thread.
fn measure(start: &Position, games: u64) -> (u64, u64) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    pool.install(|| {
        let mut moves = start.playouts(0, 0..1).unwrap().moves;
        let counted = allocation_counter::measure(|| moves = start.playouts(0, 0..games).unwrap().moves);
        (counted.count_total, moves)
    })
}

#[test]
fn more_moves_need_no_more_allocations() {
    shipped().par_iter().for_each(|(id, description)| {
        let start = description.game(&Settings::default()).unwrap().start().unwrap();
        // Games are shared out in eight batches, each with a machine of its own.
        let ((few, few_moves), (many, many_moves)) = (measure(&start, 8), measure(&start, 40));
        assert!(few > 0 && many_moves > few_moves, "{id}");
        assert_eq!(few, many, "{id}: {few_moves} moves against {many_moves}");
    });
}

//! The digest by which a record knows its game. It is part of the format: nothing here may change.

use crate::author::{Digest, Viewer};
use crate::engine::Random;
use crate::game::Position;

const MAX_GAMES: u64 = 200;
/// A game is cut short after this many moves.
const LENGTH: usize = 2000;
/// No further game is begun once this many moves have been played.
const MOVES: usize = 10_000;
const FAULT: u64 = u64::MAX;

/// Stands for all that a spectator sees in some seeded games from the usual start, and from this one.
pub fn digest(start: &Position) -> u64 {
    let usual = start.game().start().ok();
    let other = usual.as_ref().is_none_or(|usual| usual.to_string() != start.to_string()).then_some(start);
    usual.iter().chain(other).fold(Digest::default(), games).0
}

fn games(mut digest: Digest, start: &Position) -> Digest {
    let (mut viewer, mut moves) = (Viewer::new(start), 0);
    for seed in 1..=MAX_GAMES {
        let mut random = Random::new(seed);
        viewer.restart();
        digest = digest.and(viewer.digest().0);
        for _ in 0..LENGTH {
            if viewer.choices() == 0 {
                break;
            }
            // Reaching a limit is slow, so one fault is enough.
            if viewer.play(random.below(viewer.choices() as u32) as usize).is_err() {
                return digest.and(FAULT);
            }
            digest = digest.and(viewer.digest().0);
            moves += 1;
        }
        if moves >= MOVES {
            break;
        }
    }
    digest
}

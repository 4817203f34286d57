//! The tables that make a lap one vector addition.

use crate::model::{Board, Track};

/// The different tracks of a game. Track 0 is nobody's, and has no places.
#[derive(Debug)]
pub struct Tracks {
    pub list: Vec<Track>,
    /// The number of each player's track in each direction, at `3 * player + direction`.
    pub numbers: Vec<i64>,
    /// For each track and each starting place, two lanes. The first says how many steps away each
    /// place is. The second gives the place that each count of steps reaches, after the length of
    /// the circuit, which is 0 if the starting place is not on it.
    pub rows: Vec<i16>,
}

impl Tracks {
    pub fn new(board: &Board, lane: usize) -> Self {
        let mut list = vec![Track::new(Vec::new())];
        let mut number = |index: i64| {
            let Some(track) = board.track(index / 3, index % 3) else { return 0 };
            let known = list.iter().position(|known| known == track);
            list.extend(known.is_none().then(|| track.clone()));
            known.unwrap_or(list.len() - 1) as i64
        };
        let numbers = (0..3 * (board.players.len() as i64 + 1)).map(&mut number).collect();
        let mut rows = vec![0; list.len() * lane * 2 * lane];
        for (track, rows) in list.iter().zip(rows.chunks_mut(lane * 2 * lane)) {
            let circuit = track.places.len();
            for (index, &from) in track.places.iter().enumerate() {
                let (distances, landings) = rows[usize::from(from) * 2 * lane..].split_at_mut(lane);
                distances.fill(i16::MAX);
                landings[0] = circuit as i16;
                for (steps, &place) in (1..=circuit).zip(track.places.iter().cycle().skip(index + 1)) {
                    (distances[usize::from(place)], landings[steps]) = (steps as i16, place.into());
                }
            }
        }
        Self { list, numbers, rows }
    }
}

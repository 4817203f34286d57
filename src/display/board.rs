//! What the terminal and the page both need to know to draw a board.

use std::collections::BTreeSet;

use crate::{Place, PlaceKind, Position};

use crate::language::text::words::capitalised;

/// A place on the board. Rows count from the top, and a place at an end has none.
#[derive(Clone, Copy)]
pub struct Spot {
    pub row: Option<u16>,
    pub column: u16,
}

/// What stays the same through a game.
pub struct Grid {
    pub spots: Vec<Option<Spot>>,
    pub labels: Vec<String>,
    pub rows: u16,
    pub is_ring: bool,
    pub columns: u16,
    /// The stores of two players who face each other, South's first.
    pub facing: Option<[usize; 2]>,
    pub south_store_at_left: bool,
}

impl Grid {
    pub fn new(position: &Position) -> Self {
        let places = position.places();
        let of_kind =
            |kind| (0..places.len()).filter(|&index| places[index].kind == kind).collect::<Vec<_>>();
        let (lefts, rights) = (of_kind(PlaceKind::LeftEnd), of_kind(PlaceKind::RightEnd));
        let most = |of: fn(&Place) -> usize| places.iter().map(of).max().unwrap_or(0) as u16;
        let (rows, length) = (most(|place| place.row), most(|place| place.column));
        // A ring is drawn as a loop of two rows, with an odd hole at the right end.
        let is_ring = length > 3 && !of_kind(PlaceKind::RingHole).is_empty();
        let (rows, columns) = if is_ring { (2, length.div_ceil(2)) } else { (rows, length) };
        let first = lefts.len() as u16;
        let spot = |(index, place): (usize, &Place)| {
            let among = |ends: &[usize]| ends.iter().position(|&end| end == index).map(|n| n as u16);
            let n = (place.column as u16).saturating_sub(1);
            let (row, column) = match place.kind {
                PlaceKind::LeftEnd => (None, among(&lefts)?),
                PlaceKind::RightEnd => (None, first + columns + among(&rights)?),
                _ if place.row == 0 => return None,
                _ if !is_ring => (Some(rows - place.row as u16), first + n),
                _ if n < length / 2 => (Some(1), first + n),
                _ if n < columns => (None, first + n),
                _ => (Some(0), first + length - 1 - n),
            };
            Some(Spot { row, column })
        };
        let facing = <[usize; 2]>::try_from(of_kind(PlaceKind::Store)).ok().filter(|_| rows > 1);
        let track = position.track();
        // A store that is sown stands at the end where the seeds reach it.
        let south_store_at_left = facing.is_some_and(|[south, north]| {
            let steps = || track.iter().zip(track.iter().cycle().skip(1));
            let is_left = |store| {
                steps()
                    .find(|(_, to)| **to == store)
                    .map(|(from, _)| places[*from].column * 2 <= length.into())
            };
            is_left(south).or(is_left(north).map(|left| !left)).unwrap_or(false) && !is_ring
        });
        Self {
            spots: places.iter().enumerate().map(spot).collect(),
            labels: places.iter().map(label).collect(),
            rows,
            is_ring,
            columns: first + columns + rights.len() as u16,
            facing,
            south_store_at_left,
        }
    }
}

fn label(place: &Place) -> String {
    match place.name.split_once('.') {
        Some((owner, _)) if place.kind == PlaceKind::Store => capitalised(owner),
        Some((owner, name)) => format!("{}'s {name}", capitalised(owner)),
        None => place.name.clone(),
    }
}

/// What the game keeps besides seeds, such as `round: 2`, and what a `*` on a hole means.
pub fn notes(position: &Position) -> Vec<String> {
    let (places, diagram) = (position.places(), position.diagram());
    let mut notes: Vec<_> = diagram.lines().filter(|line| line.contains(": ")).map(str::to_owned).collect();
    let marks: BTreeSet<_> = places.iter().flat_map(|place| &place.marks).map(|(name, _)| name).collect();
    for name in marks {
        match notes.iter_mut().find(|note| note.starts_with(&format!("{name}: "))) {
            Some(note) => note.insert_str(0, "* "),
            None => notes.insert(0, format!("* {name}")),
        }
    }
    notes
}

/// Whether a lap goes the other way round the track. `from` is where its seeds were lifted.
pub fn goes_against(track: &[usize], from: Option<usize>, lap: &[usize]) -> bool {
    let path = from.filter(|_| lap.len() < 2).into_iter().chain(lap.iter().copied());
    let mut along = path.filter_map(|place| track.iter().position(|&on| on == place));
    along.next().zip(along.next()).is_some_and(|(first, second)| (second + 1) % track.len() == first)
}

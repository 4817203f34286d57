//! What the terminal and the page both need to know to draw a board.

use std::collections::BTreeSet;

use crate::{Event, Place, PlaceKind, Position};

use crate::game::notation::Sight;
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
    /// What is written on each place, and what a sentence calls it.
    pub labels: Vec<String>,
    pub spoken: Vec<String>,
    /// The places that are drawn as pits under the board.
    pub pits: Vec<usize>,
    pub rows: u16,
    pub is_ring: bool,
    /// Whether the nearest row began with holes of any player but the first.
    pub is_shared: bool,
    pub columns: u16,
    /// The stores of two players who face each other, South's first.
    pub facing: Option<[usize; 2]>,
    pub south_store_at_left: bool,
    /// A solitaire's store, which stands at an end of the rows.
    pub lone_store: Option<usize>,
}

impl Grid {
    pub fn new(position: &Position) -> Self {
        let places = position.places();
        let of_kind =
            |kind| (0..places.len()).filter(|&index| places[index].kind == kind).collect::<Vec<_>>();
        let (mut lefts, mut rights) = (of_kind(PlaceKind::LeftEnd), of_kind(PlaceKind::RightEnd));
        let most = |of: fn(&Place) -> usize| places.iter().map(of).max().unwrap_or(0) as u16;
        let (rows, length) = (most(|place| place.row), most(|place| place.column));
        // A ring is drawn as a loop of two rows, with an odd hole at the right end.
        let is_ring = length > 3 && !of_kind(PlaceKind::RingHole).is_empty();
        let (rows, columns) = if is_ring { (2, length.div_ceil(2)) } else { (rows, length) };
        let (track, stores) = (position.track(), of_kind(PlaceKind::Store));
        // A store that is sown stands at the end where the seeds reach it.
        let is_left = |store: usize| {
            let from = steps(&track).find(|&(_, to)| to == store)?.0;
            Some(places[from].column * 2 <= length.into())
        };
        let lone_store = stores.first().copied().filter(|_| stores.len() == 1 && !is_ring);
        match lone_store {
            Some(store) if is_left(store) == Some(true) => lefts.insert(0, store),
            store => rights.extend(store),
        }
        let first = lefts.len() as u16;
        let spot = |(index, place): (usize, &Place)| {
            let among = |ends: &[usize]| ends.iter().position(|&end| end == index).map(|n| n as u16);
            let n = (place.column as u16).saturating_sub(1);
            let (row, column) = match place.kind {
                _ if lefts.contains(&index) => (None, among(&lefts)?),
                _ if place.row == 0 => (None, first + columns + among(&rights)?),
                _ if !is_ring => (Some(rows - place.row as u16), first + n),
                _ if n < length / 2 => (Some(1), first + n),
                _ if n < columns => (None, first + n),
                _ => (Some(0), first + length - 1 - n),
            };
            Some(Spot { row, column })
        };
        let facing = <[usize; 2]>::try_from(&stores[..]).ok().filter(|_| rows > 1);
        let south_store_at_left = facing.is_some_and(|[south, north]| {
            is_left(south).or(is_left(north).map(|left| !left)).unwrap_or(false) && !is_ring
        });
        let (game, mut pits) = (position.game(), of_kind(PlaceKind::Aside));
        if facing.is_none() && lone_store.is_none() && stores.iter().any(|store| track.contains(store)) {
            pits.splice(..0, stores);
        }
        let board = game.board();
        let near = board.holes.iter().filter(|&hole| board.cell(hole).0 == 1);
        let is_shared = near.map(|hole| board.place(hole).owner).any(|owner| owner > 1);
        let store = (game.players().len() == 1).then_some(game.notation().rules.wording.store.one.as_str());
        Self {
            spots: places.iter().enumerate().map(spot).collect(),
            labels: places.iter().map(|place| label(place, store)).collect(),
            spoken: position.spoken_places(),
            pits,
            lone_store,
            rows,
            is_ring,
            is_shared,
            columns: first + columns + rights.len() as u16,
            facing,
            south_store_at_left,
        }
    }
}

/// `store` is what to call a store that needs no owner's name.
fn label(place: &Place, store: Option<&str>) -> String {
    let (owner, name) = place.name.split_once('.').unwrap_or(("", &place.name));
    let local = place.local_name.as_deref().filter(|_| place.row == 0);
    let [owner, name] = [owner, name].map(|name| name.replace('_', " "));
    match (place.kind, store) {
        (PlaceKind::Store, Some(store)) => local.unwrap_or(store).to_owned(),
        (PlaceKind::Store, None) => capitalised(&owner),
        _ if owner.is_empty() || store.is_some() => local.unwrap_or(&name).to_owned(),
        _ => format!("{}'s {}", capitalised(&owner), local.unwrap_or(&name)),
    }
}

/// What the game keeps besides seeds, such as `round: 2`, and what a `*` or a `§` on a hole means.
pub fn notes(position: &Position) -> Vec<String> {
    let (places, notation) = (position.places(), position.game().notation());
    let notes =
        notation.notes(position.frame(), Sight::Player).into_iter().filter(|(name, _)| *name != "hand");
    let mut notes: Vec<_> =
        notes.map(|(name, value)| format!("{name}: {}", value.replace('_', " "))).collect();
    let marks: BTreeSet<_> = places.iter().flat_map(|place| &place.marks).map(|(name, _)| name).collect();
    for name in marks {
        match notes.iter_mut().find(|note| note.starts_with(&format!("{name}: "))) {
            Some(note) => note.insert_str(0, "* "),
            None => notes.insert(0, format!("* {name}")),
        }
    }
    notes.extend(notation.named_holes().into_iter().map(|(name, holes)| format!("§ {name}: {holes}")));
    notes
}

/// Gives the places the seeds that they hold after an event.
pub fn take_counts(places: &mut [Place], event: &Event) {
    places.iter_mut().zip(&event.seeds).for_each(|(place, &seeds)| place.seeds = seeds);
    places.iter_mut().zip(&event.kinds).for_each(|(place, kinds)| place.kinds.clone_from(kinds));
}

fn steps(track: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    track.iter().copied().zip(track.iter().copied().cycle().skip(1))
}

/// Whether a lap goes the other way round the track. `from` is where its seeds were lifted.
pub fn goes_against(track: &[usize], from: Option<usize>, lap: &[usize]) -> bool {
    let path = from.filter(|_| lap.len() < 2).into_iter().chain(lap.iter().copied());
    let mut along = path.filter(|place| track.contains(place));
    // A crossing comes twice, so it is the step that is looked for and not the place.
    let has = |step| steps(track).any(|other| other == step);
    along
        .next()
        .zip(along.next())
        .is_some_and(|(first, second)| has((second, first)) && !has((first, second)))
}

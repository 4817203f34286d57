//! The board and the paths of the seeds, in words.

use super::nouns::quoted;
use crate::language::model::{ANTICLOCKWISE, Board, CLOCKWISE, Id, Layout, Site};
use crate::language::text::words::{capitalised, counted, series};

pub fn shape(board: &Board) -> String {
    let Layout { rows, columns, ring } = board.layout;
    let shape = match board.holes.len() {
        holes if ring => format!("is a ring of {}, drawn here as one row", counted(holes, "hole")),
        holes if holes == rows * columns => {
            format!("has {} of {}", counted(rows, "row"), counted(columns, "hole"))
        }
        holes => format!("has {} in {}, with gaps as shown", counted(holes, "hole"), counted(rows, "row")),
    };
    let owned = |player: Id| {
        let mut holes: Vec<Id> = board.home(player).iter().collect();
        holes.sort_by_key(|&hole| board.cell(hole));
        let name = capitalised(board.player_name(player));
        (!holes.is_empty()).then(|| format!("{name} owns {}.", series(stretches(board, &holes), "and")))
    };
    let owners: Vec<String> = board.everyone().iter().chain([0]).filter_map(owned).collect();
    let mut text = format!("The board {shape}. {}", owners.join(" "));
    if board.home_rows(1).len() > 1 {
        text +=
            " A player's outer row is the one nearest them, and their inner row the one furthest from them.";
    } else if rows == 2 {
        text += " Left and right are as the owner of the row sees them.";
    }
    let mut others: Vec<String> = Vec::new();
    for place in &board.places {
        let name = quoted(&place.name);
        let other = match place.site {
            Site::LeftEnd => format!(" At the left end, as South sees it, is the {name}."),
            Site::RightEnd => format!(" At the right end, as South sees it, is the {name}."),
            Site::Aside if place.owner == 0 => format!(" Off the board is a place for seeds, the {name}."),
            Site::Aside => format!(" Each player has a place for seeds off the board, the {name}."),
            _ => continue,
        };
        others.extend((!others.contains(&other)).then_some(other));
    }
    text + &others.concat()
}

/// Each player's path in one direction, from where it enters their own holes.
pub fn paths(board: &Board, direction: i64) -> Vec<String> {
    let path = |player: Id| {
        let mut places = board.track(i64::from(player), direction)?.places.clone();
        let is_own = |at: usize| board.home(player).has(places[at % places.len()]);
        let entry = (0..places.len()).find(|&at| is_own(at) && !is_own(at + places.len() - 1));
        let is_corner = |&at: &usize| {
            board.cell(places[at]).0 != board.cell(places[(at + places.len() - 1) % places.len()]).0
        };
        let start =
            entry.or_else(|| (0..places.len()).filter(is_corner).min_by_key(|&at| places[at])).unwrap_or(0);
        places.rotate_left(start);
        let first = name(board, *places.first()?);
        let route = stretches(board, &places).join(", then ");
        Some(format!("{}: {route}, and round again to {first}.", capitalised(board.player_name(player))))
    };
    board.everyone().iter().filter_map(path).collect()
}

/// Whether every path is the same in both directions. A store is not: it follows its owner's last hole.
pub fn is_reversible(board: &Board) -> bool {
    board.everyone().iter().all(|player| {
        let tracks = [ANTICLOCKWISE, CLOCKWISE].map(|direction| board.track(player.into(), direction));
        let [Some(one), Some(other)] = tracks else { return true };
        one.places.iter().all(|&place| one.neighbour(place, true) == other.neighbour(place, false))
    })
}

fn name(board: &Board, id: Id) -> String {
    match board.place(id) {
        place if board.holes.has(id) => place.name.clone(),
        place if place.owner == 0 => format!("the {}", quoted(&place.name)),
        place => {
            format!("{}'s {}", capitalised(board.player_name(place.owner)), place.name.replace('_', " "))
        }
    }
}

/// Neighbours in a row become "a1 to f1".
fn stretches(board: &Board, places: &[Id]) -> Vec<String> {
    let adjoin = |&one: &Id, &other: &Id| {
        let (one, other) = (board.cell(one), board.cell(other));
        one.0 == other.0 && one.1.abs_diff(other.1) == 1
    };
    let stretch = |run: &[Id]| match *run {
        [first, .., last] => format!("{} to {}", name(board, first), name(board, last)),
        _ => name(board, run[0]),
    };
    places.chunk_by(adjoin).map(stretch).collect()
}

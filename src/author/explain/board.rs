//! The board and the paths of the seeds, in words.

use super::nouns::quoted;
use super::reader::Reader;
use crate::language::model::{ANTICLOCKWISE, Board, CLOCKWISE, Id, Layout, Set, Site};
use crate::language::text::words::{capitalised, counted, series};

/// `printed` is the rest of the sheet. Rows, and a library's places, are described only if that speaks of them.
pub fn shape(reader: &Reader<'_>, printed: &str) -> String {
    let Reader { rules, linked, literal, .. } = *reader;
    let board = &rules.board;
    let Layout { rows, columns, ring } = board.layout;
    let shape = match board.holes.len() {
        holes if ring => format!("is a ring of {}, lettered as if they were one row", counted(holes, "hole")),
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
    let mut sentences = vec![format!("The board {shape}.")];
    if board.players.len() > 1 || board.home(1) != board.holes {
        sentences.extend(board.everyone().iter().chain([0]).filter_map(owned));
    }
    if board.home_rows(1).len() > 1 && ["outer", "inner"].iter().any(|row| printed.contains(row)) {
        sentences.push(
            "A player's outer row is the one nearest them, and their inner row the one furthest from them."
                .to_owned(),
        );
    }
    if rows > 1 && board.players.len() > 1 {
        sentences.push("Left and right are as seen from that side of the board.".to_owned());
    }
    let local = |id: Id| rules.wording.place(id).filter(|_| !literal);
    for (id, place) in (0..).zip(&board.places).skip(1) {
        let name = quoted(local(id).map_or(&place.name, |noun| &noun.one));
        let is_librarys =
            linked.find(0, &place.name).is_none_or(|(id, _)| linked.file(id.file).scope_of != 0);
        let sentence = match (place.site, local(id)) {
            (Site::Aside, None) if is_librarys && !printed.contains(&name) => continue,
            (Site::LeftEnd, _) => format!("At the left end, as the diagram shows it, is the {name}."),
            (Site::RightEnd, _) => format!("At the right end, as the diagram shows it, is the {name}."),
            (Site::Aside, _) if place.owner == 0 => {
                format!("Off the board is a place for seeds, the {name}.")
            }
            (Site::Aside, _) => format!("Each player has a place for seeds off the board, the {name}."),
            (Site::Hole { .. }, Some(noun)) => {
                let holes: Vec<Id> = board.holes.iter().filter(|&hole| local(hole) == Some(noun)).collect();
                let each = if holes.len() > 1 { "each of " } else { "" };
                format!(
                    "{} is the name of {each}{}.",
                    name,
                    series(holes.iter().map(|&hole| board.place_name(hole)), "and")
                )
            }
            (Site::Store, Some(_)) => {
                format!("{}'s store is the {name}.", capitalised(board.player_name(place.owner)))
            }
            _ => continue,
        };
        sentences.extend((!sentences.contains(&sentence)).then_some(sentence));
    }
    sentences.join(" ")
}

/// The order in which the holes of a set are taken.
pub fn order(board: &Board) -> String {
    stretches(board, &board.holes.iter().collect::<Vec<_>>()).join(", then ")
}

/// The path that all share in one direction, or else each player's, from where it enters their own holes.
pub fn paths(board: &Board, direction: i64) -> Vec<String> {
    let circuit = |player: Id| {
        let mut places = board.track(i64::from(player), direction)?.places.clone();
        let lowest = (0..places.len()).min_by_key(|&at| places[at])?;
        places.rotate_left(lowest);
        Some(places)
    };
    let is_shared = board.everyone().iter().all(|player| circuit(player) == circuit(1));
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
        let places: Vec<Id> = places.into_iter().map(|place| board.real(place)).collect();
        let first = name(board, *places.first()?);
        let route = format!("{}, and round again to {first}.", stretches(board, &places).join(", then "));
        Some(if is_shared { route } else { format!("{}: {route}", capitalised(board.player_name(player))) })
    };
    board.everyone().iter().take(if is_shared { 1 } else { usize::MAX }).filter_map(path).collect()
}

/// Which way a sowing leaves each hole that the path goes through twice.
pub fn crossings(board: &Board, direction: i64) -> Option<String> {
    let crossed: Set = board.crossings().iter().map(|crossing| board.real(crossing)).collect();
    let mut starts: Vec<String> = Vec::new();
    for player in board.everyone().iter() {
        let track = board.track(player.into(), direction)?;
        for hole in crossed.iter().filter(|hole| track.places.contains(hole)) {
            let is_common = |other: Id| {
                board
                    .track(other.into(), direction)
                    .is_some_and(|other| other.neighbour(hole, true) == track.neighbour(hole, true))
            };
            let whose = match board.everyone().iter().all(is_common) {
                true => String::new(),
                false => format!(" for {}", capitalised(board.player_name(player))),
            };
            let start = format!(
                "from {} to {}{whose}",
                name(board, hole),
                name(board, board.real(track.neighbour(hole, true)))
            );
            starts.extend((!starts.contains(&start)).then_some(start));
        }
    }
    let rule = "Where the path crosses itself, a sowing keeps to the stretch that it is on.";
    (!starts.is_empty()).then(|| format!("{rule} One that begins there goes {}.", series(starts, "and")))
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
        place if place.owner == 0 || board.players.len() == 1 && place.site != Site::Store => {
            format!("the {}", quoted(&place.name))
        }
        _ if board.players.len() == 1 => "the store".to_owned(),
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
        [first, .., last] if board.cell(first).1.abs_diff(board.cell(last).1) + 1 == run.len() => {
            format!("{} to {}", name(board, first), name(board, last))
        }
        _ => run.iter().map(|&place| name(board, place)).collect::<Vec<_>>().join(", then "),
    };
    places.chunk_by(adjoin).map(stretch).collect()
}

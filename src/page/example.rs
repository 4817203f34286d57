//! Setting up a position, and writing a played turn as an `example`.

use crate::{PlaceKind, Position, State};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Text;
use super::sitting::Sitting;
use super::{Answer, Refusal};
use crate::language::text::words::{capitalised, printable};

/// A longer `given` is written a row to a line.
const MAX_WIDTH: usize = 88;
/// The keys of a position that tell how play came to it.
const HISTORY: [&str; 7] = ["moves", "stage", "result", "hand", "quiet", "passes", "repeated"];

#[derive(Deserialize)]
pub struct Arrangement {
    /// For each place.
    seeds: Vec<u32>,
    /// For each place, as [`crate::Place::kinds`]. If it is left out, they lie where they do now.
    kinds: Option<Vec<Vec<(String, u32)>>>,
    to_move: String,
}

/// The position where the moves end, with other seeds and another mover. Playing from it checks it.
/// It keeps its history only if nothing is changed.
pub fn position(sitting: &Sitting, wanted: &Arrangement) -> Answer<Value> {
    let now = sitting.end()?;
    let (places, State { board: mut rows, captured, .. }) = (now.places(), now.state());
    let kinds_now: Vec<_> = places.iter().map(|place| place.kinds.clone()).collect();
    let kinds = wanted.kinds.as_ref().unwrap_or(&kinds_now);
    if wanted.seeds.len() != places.len() || kinds.len() != places.len() {
        return Err(Refusal::new(422, format!("the game has {} places", places.len())));
    }
    let is_same = places.iter().map(|place| &place.seeds).eq(&wanted.seeds) && *kinds == kinds_now;
    if is_same && now.to_move() == Some(&wanted.to_move) {
        return Ok(json!({"position": now.resume()}));
    }
    let (mut stores, mut keys) = (Vec::new(), Vec::<(&str, Vec<u32>)>::new());
    for (place, &seeds) in places.iter().zip(&wanted.seeds) {
        let (key, height) = (place.name.rsplit('.').next().unwrap_or_default(), rows.len());
        match (place.kind, keys.iter_mut().find(|(known, _)| *known == key)) {
            (PlaceKind::Hole | PlaceKind::RingHole, _) => rows[height - place.row][place.column - 1] = seeds,
            (PlaceKind::Store, _) => stores.push(seeds),
            (_, Some((_, counts))) => counts.push(seeds),
            (_, None) => keys.push((key, vec![seeds])),
        }
    }
    // Stores that the rules never use are not among the places.
    let stores = if stores.is_empty() { captured } else { stores };
    let rows: Vec<String> = rows.iter().map(|row| commas(row)).collect();
    let mut parts = vec![rows.join("/"), commas(&stores), wanted.to_move.clone()];
    parts.extend(keys.iter().map(|(key, counts)| format!("{key}={}", commas(counts))));
    let known = &sitting.game().notation().rules.kinds;
    for kind in known.iter().filter(|kind| kind.lane.is_some()) {
        let held = places.iter().zip(kinds).filter_map(|(place, kinds)| {
            let (_, count) = kinds.iter().find(|(name, count)| *name == kind.name && *count > 0)?;
            Some(format!("{}:{count}", place.name))
        });
        let held = held.reduce(|all, one| format!("{all},{one}"));
        parts.push(format!("{}={}", kind.name, held.as_deref().unwrap_or("none")));
    }
    let is_kept = |key: &str| {
        !HISTORY.contains(&key)
            && keys.iter().all(|(known, _)| *known != key)
            && known.iter().all(|kind| kind.name != key.trim_start_matches("hand."))
    };
    let written = now.to_string();
    let others = written.split(' ').filter(|part| part.split_once('=').is_some_and(|(key, _)| is_kept(key)));
    parts.extend(others.map(str::to_owned));
    Ok(json!({"position": parts.join(" ")}))
}

fn commas(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

#[derive(Deserialize)]
pub struct Choice {
    /// Of a move, from 0.
    index: usize,
}

/// The text to add to the description, for the whole turn that the move is part of.
pub fn write(text: &Text, sitting: &Sitting, choice: &Choice) -> Answer<Value> {
    if choice.index >= sitting.moves.len() {
        return Err(Refusal::new(422, "that move has not been played"));
    }
    let (given, moves) = turn_of(sitting, choice.index)?;
    let title = fresh_title(text, &given, &moves);
    let mut lines = vec![format!("example \"{title}\" {{")];
    lines.extend(sitting.options.iter().map(|(name, value)| format!("  set {name} = {value}")));
    lines.extend(sitting.as_match.then(|| "  in a match".to_owned()));
    // Written out even for the usual start, so that the example outlasts a change to `setup`.
    let given = text_of(&given, &moves);
    let given = if given.len() > MAX_WIDTH { given.replace('/', "/\"\n        \"") } else { given };
    lines.extend([format!("  given \"{given}\""), format!("  play {}", moves.join(" ")), "}\n".to_owned()]);
    let whole = format!("{}\n\n{}", text.text, lines.join("\n"));
    let finished = text.parse_instead(&whole)?.with_expectations(whole.as_bytes()).unwrap_or_default();
    let finished = String::from_utf8_lossy(&finished);
    // Any other example that lacked an `expect` has one now, and is not ours to change.
    let own = finished.rfind(&lines[0]).map(|at| &finished[at..]).filter(|own| own.contains("\n  expect "));
    let own = own.ok_or_else(|| Refusal::new(422, "this move does not play the same way in an example"))?;
    Ok(json!({"title": title, "text": own}))
}

/// With its history only if the moves would go otherwise without it, since that hides the board.
fn text_of(given: &Position, moves: &[String]) -> String {
    let outcome = |mut position: Position| {
        moves.iter().try_for_each(|name| position.play(name).map(drop)).ok()?;
        Some((position.to_string(), position.legal().to_vec()))
    };
    let plain = given.to_string();
    let is_enough = given.game().position(&plain).ok().and_then(outcome) == outcome(given.clone());
    if is_enough { plain } else { given.resume() }
}

/// Where the turn began, and its moves as far as they have been played.
fn turn_of(sitting: &Sitting, index: usize) -> Answer<(Position, Vec<String>)> {
    let is_mid_turn = |position: &Position| position.to_string().contains(" moves=");
    let (mut position, mut first) = (sitting.start.clone(), 0);
    let mut played = 0;
    for name in &sitting.moves {
        match is_mid_turn(&position) {
            false if played > index => break,
            false => first = played,
            true => {}
        }
        position.play(name)?;
        played += 1;
    }
    let moves = position.moves();
    Ok((sitting.after(first)?, moves[moves.len() - (played - first)..].to_vec()))
}

fn fresh_title(text: &Text, given: &Position, moves: &[String]) -> String {
    let player = match given.to_move() {
        Some("lot") | None => "the lot gives".to_owned(),
        Some(player) => format!("{} plays", capitalised(player)),
    };
    let more = if moves.len() > 3 { " and on" } else { "" };
    let plain = printable(&format!("{player} {}{more}", moves[..moves.len().min(3)].join(", ")));
    let numbered = (2..).map(|number| format!("{plain} ({number})"));
    let mut titles = std::iter::once(plain.clone()).chain(numbered);
    titles.find(|title| !text.text.contains(&format!("\"{title}\""))).unwrap_or_default()
}

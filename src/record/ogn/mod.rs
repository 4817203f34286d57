//! OGN, the PGN-like format in which Oware programs keep their games.

mod archive;
mod scan;

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::{Replay, Written, at, mistake};
use crate::game::{Description, Error, Event, EventKind, Game, PlaceKind, Position, Settings};
use crate::language::link::search_key;
use crate::language::text::words::{capitalised, counted, excerpt, printable, series};
pub use archive::Archive;
pub(super) use archive::is_ogn;
use scan::Score;

/// The built-in game that OGN means.
const GAME: &str = "oware";
/// The words of a `Variant` tag that name no other rules than that game's.
const VARIANTS: [&str; 6] = [GAME, "abapa", "awale", "standard", "normal", "rules"];
/// Each side's holes in sowing order, and those holes in our notation.
const LETTERS: &str = "ABCDEFabcdef";
const HOLES: [&str; 12] = ["a1", "b1", "c1", "d1", "e1", "f1", "f2", "e2", "d2", "c2", "b2", "a2"];

/// One game of an OGN file.
#[derive(Clone, Debug, Default)]
pub struct Ogn {
    tags: BTreeMap<String, Written>,
    moves: Vec<Move>,
    /// The one after the moves, with its line.
    score: Option<(Score, usize)>,
    /// What ended the moves that could be read.
    error: Option<Error>,
}

#[derive(Clone, Copy, Debug)]
struct Move {
    letter: char,
    capture: Option<u32>,
    line: usize,
}

/// It is made once, since an archive may have a million games.
fn game() -> Result<Game, Error> {
    static LOADED: OnceLock<Result<Game, Error>> = OnceLock::new();
    LOADED.get_or_init(|| Description::built_in(GAME)?.game(&Settings::default())).clone()
}

impl Ogn {
    fn tag(&self, name: &str) -> Option<&Written> {
        self.tags.get(name)
    }

    /// `Game` may give the game's number, and not its rules.
    fn is_numbering(&self, tag: &Written) -> bool {
        self.tag("game").is_some_and(|game| std::ptr::eq(game, tag))
            && !tag.text.contains(char::is_alphabetic)
    }

    /// Who played, at what event and when, as far as its tags say. It is safe to print.
    pub fn title(&self) -> String {
        let known = |name: &str| {
            self.tag(name).map(|tag| tag.text.as_str()).filter(|text| text.contains(char::is_alphanumeric))
        };
        let players =
            known("south").zip(known("north")).map(|(south, north)| format!("{south} against {north}"));
        let parts: Vec<&str> =
            [players.as_deref(), known("event"), known("date")].into_iter().flatten().collect();
        printable(&parts.join(", "))
    }

    /// Plays its moves by the built-in rules, and compares its capture notes and its result.
    ///
    /// # Errors
    ///
    /// If it is a game of another variant, its `FEN` is not a position, or not even its first move can be read.
    pub fn replay(&self) -> Result<Replay, Error> {
        let mut replay = Replay::new(self.start()?);
        let (mut position, mut scores) = (replay.start.clone(), Vec::new());
        for &Move { letter, capture, line } in &self.moves {
            let name = LETTERS.find(letter).map_or("", |index| HOLES[index]);
            if position.find_move(name).is_none() {
                replay.error = Some(mistake(line, illegal(letter, replay.moves.len() + 1, &position)));
                return Ok(replay);
            }
            let side = usize::from(letter.is_lowercase());
            let before = position.state().captured[side];
            let events = position.play(name)?;
            replay.moves.push(name.to_owned());
            // Programs differ on whether to count the seeds that are collected at the end.
            scores = stores_after_captures(&position, &events);
            let gains: Vec<u32> = scores.iter().map(|stores| stores[side] - before).collect();
            if let Some(noted) = capture.filter(|noted| !gains.contains(noted)) {
                let (number, gain) = (replay.moves.len(), counted(gains[0], "seed"));
                let message = format!(
                    "move {number} is noted as `{letter}+{noted}`, but by our rules it captures {gain}"
                );
                replay.warnings.push(at(line, message));
            }
        }
        replay.error.clone_from(&self.error);
        if self.error.is_none() {
            scores.extend(stores_after_captures(&position, &[]));
            replay.warnings.extend(self.wrong_results(&position, &scores));
        }
        Ok(replay)
    }

    fn start(&self) -> Result<Position, Error> {
        let is_ours = |name: &str| {
            let mut words = name.split([' ', '-', '_']).map(search_key);
            words.all(|word| word.is_empty() || VARIANTS.contains(&word.as_str()))
        };
        let mut variants =
            ["variant", "gametype", "game", "rules"].into_iter().filter_map(|name| self.tag(name));
        if let Some(variant) = variants.find(|tag| !is_ours(&tag.text) && !self.is_numbering(tag)) {
            let message = format!(
                "the variant is `{}`, and only `Oware Abapa` can be replayed",
                excerpt(&variant.text)
            );
            return Err(mistake(variant.line, message));
        }
        if self.moves.is_empty() {
            self.error.clone().map_or(Ok(()), Err)?;
            if ["variant", "fen", "south", "north"].iter().all(|name| self.tag(name).is_none()) {
                let line =
                    self.tags.values().map(|tag| tag.line).chain(self.score.map(|(_, line)| line)).min();
                return Err(mistake(
                    line.unwrap_or(1),
                    "this game has no moves, and no tag says that it is Oware",
                ));
            }
        }
        let has_fen = self.tag("fen").is_some_and(|fen| !fen.text.is_empty());
        let mut setups = ["setup", "position"].into_iter().filter_map(|name| self.tag(name));
        if let Some(setup) = setups.find(|tag| !has_fen && !["", "0"].contains(&tag.text.as_str())) {
            return Err(mistake(
                setup.line,
                "this game begins at a position of its own, but no `FEN` tag gives it",
            ));
        }
        let game = game()?;
        let Some(fen) = self.tag("fen").filter(|fen| !fen.text.is_empty()) else { return game.start() };
        let position = position_of(&fen.text).ok_or_else(|| {
            let wanted =
                "14 numbers (A to F, a to f, and both stores) and then S or N, with `-` between them";
            mistake(fen.line, format!("a FEN has {wanted}, unlike `{}`", excerpt(&fen.text)))
        })?;
        game.position(&position).map_err(|error| mistake(fen.line, error))
    }

    /// Of the `Result` tag, and of the result after the moves if that is another.
    fn wrong_results(&self, end: &Position, scores: &[[u32; 2]]) -> Vec<String> {
        let mut given: Vec<_> =
            self.tag("result").map(|tag| (Score::read(&tag.text), tag.line)).into_iter().collect();
        given.extend(self.score.map(|(score, line)| (Some(score), line)));
        given.dedup_by_key(|(score, _)| *score);
        let [south, north] = scores.last().copied().unwrap_or_default();
        let actual = match end.result() {
            None => format!(
                "the game is not over, and stands at {south}-{north}; a player may have resigned, or both agreed to stop"
            ),
            Some("draw") => format!("it is a draw, {south}-{north}"),
            Some(winner) => format!("{} wins, {south}-{north}", capitalised(winner)),
        };
        let wrong = |(score, line): (Option<Score>, usize)| {
            let said = match score {
                None => {
                    return Some(at(
                        line,
                        "the result is not like `25-23`, `1-0` or `*`, so it was not compared",
                    ));
                }
                Some(Score::Unknown) => return None,
                Some(Score::Seeds(seeds)) if scores.contains(&seeds) => return None,
                Some(Score::Outcome(order)) if end.result().is_some() && order == south.cmp(&north) => {
                    return None;
                }
                Some(Score::Seeds([south, north])) => format!("{south}-{north}"),
                Some(Score::Outcome(Ordering::Greater)) => "1-0".to_owned(),
                Some(Score::Outcome(Ordering::Less)) => "0-1".to_owned(),
                Some(Score::Outcome(Ordering::Equal)) => "a draw".to_owned(),
            };
            Some(at(line, format!("the result is given as {said}, but by our rules {actual}")))
        };
        given.into_iter().filter_map(wrong).collect()
    }
}

/// Both stores after each capture of a move, and at its end.
fn stores_after_captures(end: &Position, events: &[Event]) -> Vec<[u32; 2]> {
    let places = end.places();
    let stores: Vec<usize> =
        (0..places.len()).filter(|&index| places[index].kind == PlaceKind::Store).collect();
    let captures = events.iter().filter(|event| event.kind == EventKind::Capture);
    let last = [0, 1].map(|side| places[stores[side]].seeds);
    captures.map(|event| [0, 1].map(|side| event.seeds[stores[side]])).chain([last]).collect()
}

fn illegal(letter: char, number: usize, position: &Position) -> String {
    let Some(mover) = position.to_move() else {
        return format!(
            "at move {number}, `{letter}` cannot be played, because by our rules the game is over"
        );
    };
    let legal = LETTERS.chars().zip(HOLES).filter(|(_, hole)| position.find_move(hole).is_some());
    let legal = series(legal.map(|(letter, _)| letter), "or");
    format!("at move {number}, `{letter}` is not a legal move; {mover} can play {legal}")
}

/// A FEN in our notation, in which North's row is read against the sowing.
fn position_of(fen: &str) -> Option<String> {
    let parts: Vec<&str> = fen.split(['-', '–']).map(str::trim).collect();
    let (mover, counts) = parts.split_last()?;
    let mover = match *mover {
        "S" | "s" => "south",
        "N" | "n" => "north",
        _ => return None,
    };
    if counts.len() != 14 || counts.iter().any(|count| count.parse::<u32>().is_err()) {
        return None;
    }
    let north: Vec<&str> = counts[6..12].iter().rev().copied().collect();
    Some(format!("{}/{} {} {mover}", north.join(","), counts[..6].join(","), counts[12..].join(",")))
}

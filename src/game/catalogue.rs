//! Finding the built-in games.

use rayon::prelude::*;
use serde::Serialize;

use super::{Description, Error, ErrorKind};
use crate::language::link::{BuiltIn, search_key};
use crate::language::model::Layout;
use crate::language::text::words::{closest, excerpt, series};

/// One built-in game. It serialises as a line of `mg list --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// The name of its file, without `.mg`.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its other names.
    pub aliases: Vec<String>,
    /// Its path in the repository.
    pub file: String,
    /// Where it is played.
    pub regions: Vec<String>,
    /// Its usual board, such as `2x6` or `ring of 7`.
    pub board: String,
    /// How many usually play.
    pub players: usize,
}

/// The built-in games in whose names, aliases, regions or board each of the words appears. Those of
/// exactly that name come first, and the rest in order of id.
/// `3 players` or `three` finds those for three.
pub fn catalogue(words: &str) -> Vec<Entry> {
    let wanted: Vec<String> = words
        .to_lowercase()
        .replace('×', "x")
        .replace(" x ", "x")
        .replace(" player", "player")
        .split_whitespace()
        .map(search_key)
        .collect();
    let matches = |entry: &Entry| {
        let texts: Vec<String> = [&entry.id, &entry.name]
            .into_iter()
            .chain(&entry.aliases)
            .chain(&entry.regions)
            .map(|text| search_key(text))
            .collect();
        // `2x1` is not looking for `2x10`.
        let is_board =
            |word: &str| word == search_key(&entry.board) || entry.board.split(' ').any(|part| part == word);
        wanted.iter().all(|word| {
            is_board(word) || counts(word, entry.players) || texts.iter().any(|text| text.contains(word))
        })
    };
    let mut games: Vec<BuiltIn> = BuiltIn::games().collect();
    // To look for no name would read every game's heading.
    let named = if wanted.is_empty() { Vec::new() } else { BuiltIn::named(words) };
    games.sort_by_key(|game| named.iter().all(|exact| exact.id != game.id));
    games.into_par_iter().map(entry).filter(matches).collect()
}

/// Whether a word, such as `3players` or `three`, gives this number of players.
fn counts(word: &str, players: usize) -> bool {
    let names = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
    let number = word.strip_suffix("players").or(word.strip_suffix("player"));
    number == Some(&players.to_string())
        || names.get(players.wrapping_sub(1)) == Some(&number.unwrap_or(word))
}

fn entry(game: BuiltIn) -> Entry {
    let description = Description::parse(&game.file(), game.text).ok();
    let about = description.as_ref().map_or_else(|| game.about(), |description| description.about().clone());
    let rules = description.as_ref().and_then(Description::usual_rules);
    let board = rules.map(|rules| match rules.board.layout {
        Layout { ring: true, columns, .. } => format!("ring of {columns}"),
        Layout { rows, columns, .. } => format!("{rows}x{columns}"),
    });
    Entry {
        id: game.id.to_owned(),
        name: about.name,
        aliases: about.aliases,
        file: game.file(),
        regions: about.regions,
        board: board.unwrap_or_default(),
        players: rules.map_or(0, |rules| rules.board.players.len()),
    }
}

pub(super) fn find(name: &str) -> Result<BuiltIn, Error> {
    let message = match &BuiltIn::named(name)[..] {
        [game] => return Ok(*game),
        [] => {
            let ids: Vec<&str> = BuiltIn::games().map(|game| game.id).collect();
            let key = search_key(name);
            let begun: Vec<&str> =
                ids.iter().copied().filter(|id| key.len() > 2 && search_key(id).starts_with(&key)).collect();
            let meant = if begun.is_empty() { closest(&key, ids).into_iter().collect() } else { begun };
            let advice = if meant.is_empty() {
                "`mg list` shows them all".to_owned()
            } else {
                format!("did you mean {}?", series(meant, "or"))
            };
            format!("no built-in game is called `{}`; {advice}", excerpt(name))
        }
        several => {
            let lines: String =
                several.iter().map(|game| format!("\n  {} ({})", game.id, game.about().name)).collect();
            format!("`{}` is a name of several games; choose one of these:{lines}", excerpt(name))
        }
    };
    Err(Error::new(ErrorKind::Name, message))
}

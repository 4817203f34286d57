//! The built-in files that a record of format 1 means. It only names its game, and they have since been corrected.

use std::io;

use super::carried::Carried;
use crate::game::{Description, Error, Game};
use crate::language::link::{BuiltIn, Files, NoFiles};

/// Other files as they are, and built-in files as they were.
struct Earlier<'a>(&'a dyn Files);

impl Files for Earlier<'_> {
    fn find(&self, wanted: &str, importer: &str) -> io::Result<Option<(String, Vec<u8>)>> {
        let own = if importer.ends_with(BuiltIn::MARK) { None } else { self.0.find(wanted, importer)? };
        let built_in = match own.filter(|(name, _)| name != importer) {
            Some((name, text)) => match copied(&text) {
                Some(file) => Some(file),
                None => return Ok(Some((name, text))),
            },
            None => built_in(wanted.strip_suffix(".mg").unwrap_or(wanted)),
        };
        Ok(built_in.map(|file| (file.file() + BuiltIn::MARK, file.text.into())))
    }
}

fn built_in(name: &str) -> Option<BuiltIn> {
    let library = || BuiltIn::libraries().find(|library| library.id.eq_ignore_ascii_case(name));
    let game = || Some(BuiltIn::named(name)).filter(|games| games.len() == 1)?.pop();
    BuiltIn::earlier(name)
        .or_else(|| library().or_else(game).map(|file| BuiltIn::earlier(file.id).unwrap_or(file)))
}

/// A file that is a built-in one, word for word, has been corrected with it.
fn copied(text: &[u8]) -> Option<BuiltIn> {
    let text = str::from_utf8(text).ok()?;
    let is_copy = |file: &BuiltIn| file.text.lines().map(str::trim_end).eq(text.lines().map(str::trim_end));
    built_in(BuiltIn::all().into_iter().find(is_copy)?.id)
}

/// The built-in game with this id, as it was.
pub fn game(id: &str) -> Result<Description, Error> {
    match built_in(id) {
        Some(file) => Description::parse_with(&file.file(), file.text, &Earlier(&NoFiles)),
        None => Description::built_in(id),
    }
}

/// The description on the built-in files as they were, if that makes it another.
pub fn edition(description: &Description) -> Option<Description> {
    let (now, carried) = (description.files(), Carried::of(description));
    let earlier = match copied(now[0].1.as_bytes()) {
        Some(file) => game(file.id),
        None => Description::parse_for_format_1(&carried.files[0].name, now[0].1, &carried),
    };
    let is_another = |earlier: &Description| {
        !earlier
            .files()
            .iter()
            .map(|(_, text)| text.trim_end())
            .eq(now.iter().map(|(_, text)| text.trim_end()))
    };
    earlier.ok().filter(is_another)
}

/// The game's description, saying what a stall meant by default in every game, if it now means a draw.
pub fn counting_at_stalls(game: &Game) -> Option<Description> {
    const RULE: &str =
        "on stall { for stalled_side in players { capture stalled_side.holes for stalled_side } }";
    let rules = &game.notation().rules;
    let carried = (rules.default_stall && !rules.counts_stores).then(|| Carried::of(game.description()))?;
    let own = &carried.files[0];
    Description::parse_with(&own.name, format!("{}\n{RULE}", own.text()), &carried).ok()
}

impl Description {
    /// As [`Self::parse_with`], with the built-in files as they were when records had format 1.
    ///
    /// # Errors
    ///
    /// As for [`Self::parse`].
    pub fn parse_for_format_1(name: &str, text: impl AsRef<[u8]>, files: &dyn Files) -> Result<Self, Error> {
        Self::parse_with(name, text, &Earlier(files))
    }
}

//! A page that pins a game's behaviour. docs/testing.md gives its format, which never changes.

mod compare;
mod page;
mod picture;
mod section;

use std::fmt;

use rayon::prelude::*;

use crate::game::{Description, Error, Position, Settings};
use crate::language::check::{GameOption, Setting};
use section::{Extent, Section};

const FORMAT: &str = "mg snapshot, format 1";
/// The values of an option are counted up to here.
const MANY: usize = 1000;

/// How a game plays, as a page of text: its start, counts of lines of play, one game lap by lap, and
/// digests of many. It depends only on behaviour, and is the same on every machine and in every release.
///
/// It prints as that page, so `insta::assert_snapshot!(description.snapshot()?)` pins a game.
#[derive(Clone, Debug)]
pub struct Snapshot {
    sections: Vec<Section>,
}

impl Description {
    /// Its snapshot: a round, and a match if it has them, with the default options and with each
    /// option in turn at its extremes.
    ///
    /// # Errors
    ///
    /// If a rule faults in play, an option's value brings out a mistake, or this is a library.
    pub fn snapshot(&self) -> Result<Snapshot, Error> {
        let mut wanted = vec![(Settings::default(), String::new())];
        for option in self.options() {
            wanted.extend(
                extremes(option)
                    .into_iter()
                    .map(|value| (Settings::default().set(&option.name, &value), variation(option, &value))),
            );
        }
        let kinds = if self.has_rounds() { &[false, true][..] } else { &[false] };
        let wanted: Vec<_> =
            wanted.iter().flat_map(|each| kinds.iter().map(move |&kind| (each, kind))).collect();
        let section = |((settings, variation), as_match): (&(Settings, String), bool)| {
            let start = self.game(&settings.clone().as_match(as_match))?.start()?;
            let extent = if variation.is_empty() { Extent::FULL } else { Extent::BRIEF };
            let (title, extent) =
                if as_match { ("A match", extent.of_match()) } else { ("One round", extent) };
            Section::new(&format!("{title}{variation}"), start, 1, extent)
        };
        // All are collected first, so that the error is the same with any number of threads.
        let sections: Vec<_> = wanted.into_par_iter().map(section).collect();
        let mut sections = sections.into_iter().collect::<Result<Vec<_>, _>>()?;
        // The order in which options are declared is not behaviour.
        sections[kinds.len()..].sort_by(|a, b| a.text.cmp(&b.text));
        Ok(Snapshot { sections })
    }

    pub(crate) fn has_rounds(&self) -> bool {
        self.usual_rules().is_some_and(|rules| rules.between_rounds.is_some())
    }
}

impl Position {
    /// A snapshot of play from here, with just the settings of its game. Its games are numbered from
    /// `seed`, and the number of each is its seed.
    ///
    /// # Errors
    ///
    /// If a rule faults in play.
    pub fn snapshot(&self, seed: u64) -> Result<Snapshot, Error> {
        Ok(Snapshot { sections: vec![Section::new("As it was set up", self.clone(), seed, Extent::FULL)?] })
    }
}

/// The lowest and highest numbers, or every word, less the default.
fn extremes(option: &GameOption) -> Vec<Setting> {
    let mut values = option.values(2);
    if matches!(option.default, Setting::Number(_)) && values.len() > 2 {
        values.drain(1..values.len() - 1);
    }
    values.retain(|value| *value != option.default);
    values
}

/// Without the option's name, or a word that its author made up.
fn variation(option: &GameOption, value: &Setting) -> String {
    let (default, count) = (&option.default, option.values(MANY).len());
    let count = if count < MANY { count.to_string() } else { "many".to_owned() };
    let is_the_authors = |setting: &Setting| matches!(setting, Setting::Word(word) if !["yes", "no", "clockwise", "anticlockwise"].contains(&word.as_str()));
    if is_the_authors(default) || is_the_authors(value) {
        format!(", with an option of {count} words at another of them")
    } else {
        format!(", with an option of {count} values at {value} instead of {default}")
    }
}

impl Snapshot {
    /// The page as a `.snap` file, under the header that insta expects.
    pub fn to_file(&self) -> String {
        format!("---\nsource: mg snapshot\n---\n{self}")
    }

    /// How a stored page differs from this one, if it does: the first move that the page shows to
    /// differ, with the boards side by side. The header, encoding and line ends of the file are free.
    pub fn mismatch(&self, stored: impl AsRef<[u8]>) -> Option<String> {
        compare::mismatch(self, stored.as_ref())
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{FORMAT}")?;
        self.sections.iter().try_for_each(|section| write!(out, "\n{}", section.text))
    }
}

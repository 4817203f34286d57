//! A page that pins a game's behaviour. docs/testing.md gives its format.

mod compare;
mod format_1;
mod games;
mod happenings;
mod picture;
mod sections;
mod situations;

use std::fmt;

use super::spread::Spread;
use crate::game::{Description, Error, Position, Settings};
use sections::{Options, Section};

pub(super) use games::MAX_LENGTH;
pub(super) use sections::Extent;

const FORMAT: &str = "mg snapshot, format 2";
const FORMAT_1: &str = "mg snapshot, format 1";

/// How a game plays, as a page of text: its start, its balance, length and endings, a short situation for each
/// thing that its rules do, and digests of much more. It depends only on behaviour, and is the same on every machine.
///
/// It prints as that page, so `insta::assert_snapshot!(description.snapshot()?)` pins a game.
#[derive(Clone, Debug)]
pub struct Snapshot {
    subject: Subject,
    sections: Vec<Section>,
    left_out: Vec<String>,
}

#[derive(Clone, Debug)]
enum Subject {
    Description(Description),
    /// With the number of the first game.
    Position(Box<Position>, u64),
}

impl Description {
    /// Its snapshot: a round, and a match if it has them, with the default options, with each other value of each
    /// option, and with each pair of such values.
    ///
    /// # Errors
    ///
    /// If a rule faults in play, an option's value brings out a mistake, or this is a library.
    pub fn snapshot(&self) -> Result<Snapshot, Error> {
        let whole = |title, as_match| {
            sections::whole(title, self.game(&Settings::default().as_match(as_match))?.start()?, 1)
        };
        let (round, rounds) =
            rayon::join(|| whole("One round", false), || self.has_rounds().then(|| whole("A match", true)));
        let mut sections = vec![round?];
        sections.extend(rounds.transpose()?);
        let spread = Spread::new(self.options().iter().collect(), &[self]);
        sections.extend(Options { description: self, spread: &spread, usual: &sections[0] }.sections()?);
        Ok(Snapshot { subject: Subject::Description(self.clone()), sections, left_out: spread.left_out })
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
        let sections = vec![sections::whole("As it was set up", self.clone(), seed)?];
        Ok(Snapshot {
            subject: Subject::Position(Box::new(self.clone()), seed),
            sections,
            left_out: Vec::new(),
        })
    }
}

impl Snapshot {
    /// The page as a `.snap` file, under the header that insta expects.
    pub fn to_file(&self) -> String {
        format!("---\nsource: mg snapshot\n---\n{self}")
    }

    /// How a stored page differs from this one, if it does: each change as boards, with the rule behind it.
    /// A page in format 1 is compared on all that it holds. The header, encoding and line ends of the file are free.
    pub fn mismatch(&self, stored: impl AsRef<[u8]>) -> Option<String> {
        compare::mismatch(self, stored.as_ref())
    }

    /// The number of a stored page's format. None if it is not a snapshot.
    pub fn format_of(stored: impl AsRef<[u8]>) -> Option<u32> {
        let text = Description::decode(stored.as_ref()).ok()?;
        text.lines().find_map(|line| line.trim().strip_prefix("mg snapshot, format ")?.parse().ok())
    }

    /// A sentence for each option, and for pairs, that has too many values to be pinned at them all.
    pub fn left_out(&self) -> &[String] {
        &self.left_out
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{FORMAT}")?;
        self.sections.iter().try_for_each(|section| write!(out, "\n{}", section.text))
    }
}

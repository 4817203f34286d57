//! Saved games. docs/records.md gives the format, which every later release must go on reading.

mod behaviour;
mod ogn;
mod read;
mod replay;
mod write;

use std::path::Path;

pub use ogn::Ogn;
pub use replay::Replay;

use crate::game::{Error, ErrorKind, Position};
use crate::text::decode;

const FORMAT: u32 = 1;
const UNFINISHED: &str = "unfinished";

/// What a file of games holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Saved {
    /// One game of any description.
    Record(Box<Record>),
    /// One game or more, from an Oware program.
    Ogn(Vec<Ogn>),
}

impl Saved {
    /// Reads a record or an OGN file, with any usual encoding and line ends.
    ///
    /// # Errors
    ///
    /// If it is neither, or is a damaged record. The message names the line.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        let bytes = bytes.as_ref();
        let text = decode(bytes).or_else(|refusal| {
            // Older programs write Latin-1, and a stray byte in a record is best reported at its line.
            let latin: String =
                bytes.iter().map(|&byte| if byte == 0 { '\u{fffd}' } else { char::from(byte) }).collect();
            decode(latin.trim_start_matches("\u{ef}\u{bb}\u{bf}").as_bytes())
                .map_err(|_| Error::new(ErrorKind::Record, refusal.problem.message))
        })?;
        if let Some(record) = read::record(&text)? {
            return Ok(Self::Record(Box::new(record)));
        }
        ogn::games(&text).map(Self::Ogn).ok_or_else(|| {
            let line = text.lines().position(|line| !line.trim().is_empty()).unwrap_or(0) + 1;
            let what = if text.trim().is_empty() { "the file is empty" } else { "this is not a saved game" };
            mistake(
                line,
                format!(
                    "{what}. A record begins `mg record, format {FORMAT}`, and OGN with a tag such as `[Variant \"Oware Abapa\"]` or with `1.`"
                ),
            )
        })
    }
}

/// A saved game. It prints as the text that [`Saved::read`] reads.
///
/// ```
/// use mg::{Description, Record, Saved, Settings};
///
/// let kalah = Description::built_in("kalah")?;
/// let mut position = kalah.game(&Settings::default())?.start()?;
/// let mut record = Record::new(&position);
/// position.play("c1")?;
/// record.update(position.moves(), &position);
///
/// let Saved::Record(read) = Saved::read(record.to_string())? else { unreachable!() };
/// assert_eq!(read.replay(&kalah)?.moves, ["c1"]);
/// # Ok::<(), mg::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The id of a built-in game, or the name of a description's file without `.mg`.
    pub game: String,
    /// The paths at which to look for the description, from the record's folder. None if it is built in.
    pub files: Vec<String>,
    /// The options that were set, and their values.
    pub options: Vec<(String, String)>,
    /// Whether all rounds are played.
    pub as_match: bool,
    /// Each player's name, and who plays that side.
    pub players: Vec<(String, String)>,
    /// The seed of whatever is left to chance.
    pub seed: Option<u64>,
    behaviour: u64,
    options_line: usize,
    start: Written,
    moves: Vec<Written>,
    /// Where the moves led when they were saved.
    reached: Option<Written>,
    /// A player's name, `draw` or [`UNFINISHED`].
    result: Written,
    /// The reader's own lines, each with the number of moves before it.
    comments: Vec<(usize, String)>,
}

/// Some text, and the line that it was read from (0 if it was not read).
#[derive(Clone, Debug, Default)]
struct Written {
    text: String,
    line: usize,
}

impl Written {
    fn new(text: impl ToString, line: usize) -> Self {
        Self { text: text.to_string(), line }
    }
}

impl Record {
    /// A record of no moves yet. It plays some seeded games, for a digest of the game's behaviour.
    pub fn new(start: &Position) -> Self {
        let (game, settings) = (start.game(), start.game().settings());
        let file = Path::new(&game.description().linked().sources.get(0).name);
        let mut record = Self {
            game: file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            files: Vec::new(),
            options: settings.options.clone(),
            as_match: settings.as_match,
            players: Vec::new(),
            seed: None,
            behaviour: behaviour::digest(start),
            options_line: 0,
            start: Written::new(start, 0),
            moves: Vec::new(),
            reached: None,
            result: Written::default(),
            comments: Vec::new(),
        };
        record.update(&[], start);
        record
    }

    /// Gives it all the moves since its start, and the position that they lead to.
    pub fn update(&mut self, moves: &[String], position: &Position) {
        self.moves = moves.iter().map(|name| Written::new(name, 0)).collect();
        self.reached = Some(Written::new(position, 0));
        self.result = Written::new(position.result().unwrap_or(UNFINISHED), 0);
    }

    /// A record with which to play on from the start of a [`Replay`]: as [`Self::new`], with this one's comments.
    #[must_use]
    pub fn renewed(&self, start: &Position) -> Self {
        Self { comments: self.comments.clone(), ..Self::new(start) }
    }

    /// Whether it has no moves.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }
}

fn at(line: usize, message: impl std::fmt::Display) -> String {
    if line == 0 { message.to_string() } else { format!("line {line}: {message}") }
}

fn mistake(line: usize, message: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Record, at(line, message))
}

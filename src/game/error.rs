//! What can go wrong.

use std::fmt;

use crate::language::text::Diagnostic;
use crate::language::text::words::printable;

/// What was at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text of a description.
    Description,
    /// A rule, during play.
    Fault,
    /// The name of a built-in game.
    Name,
    /// An option or its value.
    Setting,
    /// The text of a position.
    Position,
    /// A move.
    Move,
    /// A saved game.
    Record,
    /// A game that has chance, or other than two players, and so cannot be solved.
    Unsolvable,
}

/// Why something could not be done. Its text says what would have been allowed.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    diagnostics: Vec<Diagnostic>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl AsRef<str>) -> Self {
        let message = message.as_ref().split('\n').map(printable).collect::<Vec<_>>().join("\n");
        Self { kind, message, diagnostics: Vec::new() }
    }

    pub(crate) fn of(kind: ErrorKind, diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            kind,
            message: diagnostics.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"),
            diagnostics,
        }
    }

    /// What was at fault.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The lines of the description that were at fault, if any were.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The whole report, for a terminal.
    pub fn render(&self, colour: bool) -> String {
        match &self.diagnostics[..] {
            [] => format!("error: {}\n", self.message),
            all => all.iter().map(|diagnostic| diagnostic.render(colour)).collect::<Vec<_>>().join("\n"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

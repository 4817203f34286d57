//! Writing results and messages. Unlike `println!`, none of these panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;

use crate::language::text::words;
pub use crate::language::text::words::{capitalised, counted};

static HAS_TOLD: AtomicBool = AtomicBool::new(false);
static MUST_FINISH: AtomicBool = AtomicBool::new(false);

/// Writes a line of the result.
pub fn say(line: impl Display) -> io::Result<()> {
    match writeln!(io::stdout().lock(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe && MUST_FINISH.load(Ordering::Relaxed) => {
            Ok(())
        }
        written => written,
    }
}

/// For a command whose exit status is its answer, which a closed pipe must not turn into a yes.
pub fn finish_even_if_unread() {
    MUST_FINISH.store(true, Ordering::Relaxed);
}

pub fn say_json(value: &impl Serialize) -> io::Result<()> {
    say(serde_json::to_string(value)?)
}

/// Writes a message, which has its own line ends.
pub fn tell(message: &str) {
    HAS_TOLD.store(true, Ordering::Relaxed);
    let _ = io::stderr().write_all(message.as_bytes());
}

/// Whether there is a message on the terminal, which a full screen would hide.
pub fn has_told() -> bool {
    HAS_TOLD.load(Ordering::Relaxed) && io::stderr().is_terminal()
}

pub fn colour_on_stderr() -> bool {
    AutoStream::choice(&io::stderr()) != ColorChoice::Never
}

pub fn colour_on_stdout() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// A user's text, with nothing in it that a terminal would obey but its line ends.
pub fn printable(text: &str) -> String {
    text.split('\n').map(words::printable).collect::<Vec<_>>().join("\n")
}

/// Writes a user's text as lines that fit an ordinary terminal, the first after `lead` and the rest under it.
pub fn say_wrapped(lead: &str, text: &str) -> io::Result<()> {
    let indent = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(79).initial_indent(lead).subsequent_indent(&indent);
    say(textwrap::fill(&printable(text), options))
}

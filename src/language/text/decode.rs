//! From the bytes of a file to text with `\n` line ends.

use super::{Code, Problem, Span};

pub const MAX_BYTES: usize = 2 << 20;

pub const NOT_TEXT: &str = "this file is not plain text in UTF-8, or in UTF-16 with a byte order mark";
pub const SAVE_AS_TEXT: &str = "save it as plain text, with the encoding UTF-8";

/// Why bytes could not be read.
pub struct Undecodable {
    /// Its span lies in `shown`.
    pub problem: Problem,
    /// As much of the text as helps to find the cause.
    pub shown: String,
}

/// Reads UTF-8, or what a byte order mark says, with any line ends.
pub fn decode(bytes: &[u8]) -> Result<String, Box<Undecodable>> {
    if bytes.len() > MAX_BYTES {
        let message = format!("this file is longer than the limit of {} MiB", MAX_BYTES >> 20);
        let problem = Problem::new(Code::Limit, Span::default(), message);
        let problem = problem.help("a description is usually a page or two; is this the right file?");
        return Err(Box::new(Undecodable { problem, shown: String::new() }));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = tidied(&text);
    let (cause, span, shown) = match text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        _ if text.contains('\0') => ("it holds zero bytes", Span::default(), String::new()),
        Some(at) => ("a character is in some other encoding", Span::new(0, at..at + "\u{fffd}".len()), text),
        None => return Ok(text),
    };
    let problem = Problem::new(Code::Encoding, span, format!("{NOT_TEXT}: {cause}")).help(SAVE_AS_TEXT);
    Err(Box::new(Undecodable { problem, shown }))
}

/// Without a byte order mark, and with `\n` line ends.
pub fn tidied(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

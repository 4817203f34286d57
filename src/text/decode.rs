//! From the bytes of a file to text with `\n` line ends.

use super::{Code, Problem, Span};

pub const MAX_BYTES: usize = 2 << 20;

const SAVE_AS_TEXT: &str = "save it as plain text, with the encoding UTF-8";

/// How files that are not plain text begin: Word, older Word, rich text and PDF.
const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"];

/// Why bytes could not be read.
pub struct Undecodable {
    /// Its span lies in `shown`.
    pub problem: Problem,
    /// As much of the text as helps to find the cause.
    pub shown: String,
}

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and with any line ends.
pub fn decode(bytes: &[u8]) -> Result<String, Box<Undecodable>> {
    if bytes.len() > MAX_BYTES {
        let message = format!("this file is longer than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(refusal(
            Code::Limit,
            message,
            "a description is usually a page or two; is this the right file?",
        ));
    }
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(refusal(
            Code::Encoding,
            "this file is a document, not plain text".to_owned(),
            SAVE_AS_TEXT,
        ));
    }
    let text = match (utf16_order(bytes), std::str::from_utf8(bytes)) {
        (Some(unit), _) => utf16(bytes, unit),
        (None, Err(fault)) if !bytes.contains(&0) => return Err(stray_byte(bytes, fault.valid_up_to())),
        (None, _) => Ok(String::from_utf8_lossy(bytes).into_owned()),
    };
    match text {
        Ok(text) if text.contains('\0') => Err(not_text("it holds zero bytes")),
        Ok(text) => Ok(tidied(&text)),
        Err(cause) => Err(not_text(&cause)),
    }
}

/// How to read a unit, if the file is UTF-16.
pub(super) fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// Without a byte order mark, and with `\n` line ends.
pub fn tidied(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Text in an older encoding, most likely, so the line is worth showing.
fn stray_byte(bytes: &[u8], at: usize) -> Box<Undecodable> {
    let [before, shown] = [&bytes[..at], bytes].map(|bytes| tidied(&String::from_utf8_lossy(bytes)));
    let span = Span::new(0, before.len()..before.len() + char::REPLACEMENT_CHARACTER.len_utf8());
    let problem = not_text(&format!("it holds the byte 0x{:02X}", bytes[at])).problem;
    Box::new(Undecodable { problem: Problem { span, ..problem }, shown })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, rest) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    text.ok()
        .filter(|_| rest.is_empty())
        .ok_or_else(|| "it begins as UTF-16 but does not go on so".to_owned())
}

fn not_text(cause: &str) -> Box<Undecodable> {
    refusal(Code::Encoding, format!("this file is not UTF-8 or UTF-16 text: {cause}"), SAVE_AS_TEXT)
}

fn refusal(code: Code, message: String, help: &str) -> Box<Undecodable> {
    Box::new(Undecodable {
        problem: Problem::new(code, Span::default(), message).help(help),
        shown: String::new(),
    })
}

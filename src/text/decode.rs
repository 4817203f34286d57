//! From the bytes of a file to text with `\n` line ends.

use super::{Code, Problem, Span};

pub const MAX_BYTES: usize = 2 << 20;

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and with any line ends.
pub fn decode(bytes: &[u8]) -> Result<String, Box<Problem>> {
    if bytes.len() > MAX_BYTES {
        let message = format!("this file is longer than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(Problem::new(Code::Limit, Span::default(), message)
            .help("a description is usually a page or two; is this the right file?")
            .into());
    }
    let text = match utf16_order(bytes) {
        Some(unit) => utf16(bytes, unit),
        None => std::str::from_utf8(bytes).map(str::to_owned).map_err(|fault| {
            let line = bytes[..fault.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() + 1;
            format!("line {line} holds the byte 0x{:02X}", bytes[fault.valid_up_to()])
        }),
    };
    match text {
        Ok(text) if text.contains('\0') => Err(not_text("it holds zero bytes")),
        Ok(text) => Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")),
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

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, rest) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    text.ok()
        .filter(|_| rest.is_empty())
        .ok_or_else(|| "it begins as UTF-16 but does not go on so".to_owned())
}

fn not_text(cause: &str) -> Box<Problem> {
    Problem::new(Code::Encoding, Span::default(), format!("this file is not UTF-8 or UTF-16 text: {cause}"))
        .help("save it as plain text, with the encoding UTF-8")
        .into()
}

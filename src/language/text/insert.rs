//! Adding to a file without disturbing its encoding or its line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Each addition has its offset in the decoded text, and they are in order.
pub fn insert(file: &[u8], additions: &[(usize, String)]) -> Vec<u8> {
    let encoding = Encoding::for_bom(file).map_or(UTF_8, |(encoding, _)| encoding);
    let (raw, _) = encoding.decode_without_bom_handling(file);
    let mut rest = raw.trim_start_matches('\u{feff}');
    let (mut text, mut offset) = (raw[..raw.len() - rest.len()].to_owned(), 0);
    let mut line_end = raw.find(['\r', '\n']).map_or("\n", |at| first_piece(&raw[at..]));
    for (at, addition) in additions {
        while offset < *at && !rest.is_empty() {
            let piece = first_piece(rest);
            let ends_line = piece.starts_with(['\r', '\n']);
            line_end = if ends_line { piece } else { line_end };
            offset += if ends_line { 1 } else { piece.len() };
            text.push_str(piece);
            rest = &rest[piece.len()..];
        }
        text.push_str(&addition.replace('\n', line_end));
    }
    text.push_str(rest);
    // The library writes no UTF-16.
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

/// A character, or a line end of two.
fn first_piece(text: &str) -> &str {
    &text[..if text.starts_with("\r\n") { 2 } else { text.chars().next().map_or(0, char::len_utf8) }]
}

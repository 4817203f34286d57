//! Between byte offsets and the protocol's lines and columns.

use std::ops::Range;
use std::sync::Arc;

use lsp_types::Position;

use super::abilities::abilities;

/// A text, indexed so that no line need be walked, however long it is.
pub struct Lines {
    pub text: Arc<str>,
    starts: Vec<usize>,
    /// Where each character outside ASCII ends, and how far bytes are ahead of the editor's units by then.
    surpluses: Vec<(usize, usize)>,
}

impl Lines {
    pub fn new(text: impl Into<Arc<str>>) -> Self {
        let text = text.into();
        let (mut starts, mut surpluses, mut surplus) = (vec![0], Vec::new(), 0);
        for (at, letter) in text.char_indices() {
            if letter == '\n' || letter == '\r' && !text[at..].starts_with("\r\n") {
                starts.push(at + 1);
            } else if !letter.is_ascii() {
                surplus += letter.len_utf8() - abilities().encoding.units(letter);
                surpluses.push((at + letter.len_utf8(), surplus));
            }
        }
        Self { text, starts, surpluses }
    }

    fn units_before(&self, offset: usize) -> usize {
        let passed = &self.surpluses[..self.surpluses.partition_point(|&(end, _)| end <= offset)];
        offset - passed.last().map_or(0, |&(_, surplus)| surplus)
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let column = self.units_before(offset) - self.units_before(self.starts[line]);
        Position::new(line as u32, column as u32)
    }

    pub fn range(&self, bytes: &Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    /// A position past the end of its line, or of the text, means that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line as usize) else { return self.text.len() };
        let mut units = 0;
        let mut is_reached = |letter: char| {
            units += abilities().encoding.units(letter);
            units > position.character as usize || matches!(letter, '\r' | '\n')
        };
        self.text[start..].find(&mut is_reached).map_or(self.text.len(), |length| start + length)
    }
}

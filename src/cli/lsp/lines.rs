//! Between byte offsets and the protocol's lines and columns.

use std::ops::Range;
use std::sync::Arc;

use line_index::{LineCol, LineIndex, TextSize, WideLineCol};
use lsp_types::Position;

use super::abilities::abilities;

pub struct Lines {
    pub text: Arc<str>,
    index: LineIndex,
}

impl Lines {
    pub fn new(text: impl Into<Arc<str>>) -> Self {
        let text = text.into();
        // The index ends lines only at `\n`, and the protocol also at a lone `\r`.
        let index = LineIndex::new(&text.replace("\r\n", " \n").replace('\r', "\n"));
        Self { text, index }
    }

    pub fn position(&self, offset: usize) -> Position {
        let at = self.index.line_col(TextSize::new(self.text.floor_char_boundary(offset) as u32));
        let wide = abilities().encoding.wide().and_then(|encoding| self.index.to_wide(encoding, at));
        Position::new(at.line, wide.map_or(at.col, |wide| wide.col))
    }

    pub fn range(&self, bytes: &Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    /// A position past the end of its line, or of the text, means that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(line) = self.index.line(position.line) else { return self.text.len() };
        let text = self.text[line].trim_end_matches(['\r', '\n']);
        let at = WideLineCol { line: position.line, col: position.character.min(text.len() as u32) };
        let bytes = abilities().encoding.wide().and_then(|encoding| self.index.to_utf8(encoding, at));
        usize::from(line.start())
            + text.floor_char_boundary(bytes.map_or(at.col, |LineCol { col, .. }| col) as usize)
    }
}

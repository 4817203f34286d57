//! The comment just above a declaration, which is its documentation.

use super::{DeclarationId, Linked};
use crate::language::text::Span;
use crate::language::text::words::printable;

impl Linked {
    /// Its lines as they were written.
    pub fn comments_above(&self, id: DeclarationId) -> Vec<&str> {
        let declaration = self.declaration(id);
        let starts = declaration.remarks.iter().map(|remark| remark.span).chain([declaration.span]);
        starts.flat_map(|span| self.comments_before(span)).collect()
    }

    fn comments_before(&self, span: Span) -> Vec<&str> {
        let (text, start) = (&self.sources.get(span.file).text, span.start as usize);
        let mut above = text[..start].rsplit('\n').map(str::trim);
        let starts_line = above.next().is_some_and(str::is_empty);
        let mut lines: Vec<&str> = above
            .take_while(|line| starts_line && (line.starts_with('#') || line.starts_with("//")))
            .collect();
        lines.reverse();
        lines
    }

    /// Its words, on one line.
    pub fn comment_on(&self, id: DeclarationId) -> String {
        let lines = self.comments_above(id).into_iter().map(|line| line.trim_start_matches(['#', '/']));
        printable(&lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "))
    }
}

//! Lines, indents and comments.

use super::phrase::{Break, BreakKind, ELSE, Phrase, Piece};
use crate::language::text::Span;

const WIDTH: usize = 100;
const INDENT: usize = 2;

pub struct Page<'a> {
    pub source: &'a str,
    /// Those not yet written.
    comments: &'a [Span],
    /// Those that keep their `//`, in text order.
    doubtful: &'a [Span],
    text: String,
    column: usize,
    indent: usize,
    /// Whether the last line ends in a comment.
    commented: bool,
    /// Whether nothing has been written since the file or a block began.
    at_top: bool,
}

/// A comment as it is written back.
pub fn comment(written: &str) -> String {
    let written = written.trim_end();
    written.strip_prefix("//").map_or_else(|| written.to_owned(), |rest| format!("#{rest}"))
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

impl<'a> Page<'a> {
    pub fn new(source: &'a str, comments: &'a [Span], doubtful: &'a [Span]) -> Self {
        Self {
            source,
            comments,
            doubtful,
            text: String::new(),
            column: 0,
            indent: 0,
            commented: false,
            at_top: true,
        }
    }

    pub fn finish(mut self) -> String {
        self.comments_before(u32::MAX);
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text
    }

    pub fn phrase(&self) -> Phrase<'a> {
        Phrase::new(self.source)
    }

    pub fn write(&mut self, text: &str) {
        self.text.push_str(text);
        self.column += text.chars().count();
    }

    pub fn fits(&self, text: &str) -> bool {
        self.column + text.chars().count() <= WIDTH
    }

    fn new_line(&mut self, indent: usize) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        (self.column, self.commented) = (0, false);
        self.write(&" ".repeat(indent));
    }

    /// How many line ends stand just before this point of the source.
    fn line_ends_before(&self, at: u32) -> usize {
        let gap = self.source[..at as usize].chars().rev().take_while(|&letter| is_blank(letter));
        gap.filter(|&letter| letter == '\n').count()
    }

    /// Starts the line of what stood at `at`, keeping one blank line before it if there were any.
    fn line_for(&mut self, at: u32) {
        if !self.at_top && self.line_ends_before(at) > 1 {
            self.text.push('\n');
        }
        self.at_top = false;
        self.new_line(self.indent);
    }

    pub fn begin_item(&mut self, span: Span) {
        self.comments_before(span.start);
        self.line_for(span.start);
    }

    pub fn has_comment_before(&self, at: u32) -> bool {
        self.comments.first().is_some_and(|comment| comment.start < at)
    }

    /// Where the line that goes on at `at` ends, if it has nothing more but a comment; otherwise `at`.
    pub fn past_comment(&self, at: u32) -> u32 {
        let next = self.comments[self.comments.partition_point(|comment| comment.start < at)..].first();
        let adjoins = |comment: &&Span| {
            self.source[at as usize..comment.start as usize]
                .chars()
                .all(|letter| is_blank(letter) && letter != '\n')
        };
        next.filter(adjoins).map_or(at, |comment| comment.end)
    }

    fn comments_before(&mut self, at: u32) {
        self.comments_on(at, Self::line_for);
    }

    /// A comment that followed code still does. Any other gets a line of its own.
    fn comments_on(&mut self, before: u32, own_line: impl Fn(&mut Self, u32)) {
        while let Some((span, rest)) = self.comments.split_first().filter(|(span, _)| span.start < before) {
            self.comments = rest;
            if self.commented || self.text.is_empty() || self.line_ends_before(span.start) > 0 {
                own_line(self, span.start);
            } else {
                self.write(" ");
            }
            let written = &self.source[span.range()];
            match self.doubtful.binary_search(span) {
                Ok(_) => self.write(written.trim_end()),
                Err(_) => self.write(&comment(written)),
            }
            self.commented = true;
        }
    }

    /// Writes a phrase that ends with `{`, then the lines of `body`, then the comments before `end`, then `}`.
    pub fn braces(&mut self, head: &mut Phrase<'_>, end: u32, body: impl FnOnce(&mut Self)) {
        // Further in than the body, so that the two are not taken for each other.
        self.wrap(head.say(" {"), 2 * INDENT);
        let length = self.text.len();
        (self.indent, self.at_top) = (self.indent + INDENT, true);
        body(self);
        self.comments_before(end);
        (self.indent, self.at_top) = (self.indent - INDENT, false);
        if self.text.len() > length {
            self.new_line(self.indent);
        }
        self.write("}");
    }

    pub fn line(&mut self, phrase: &Phrase<'_>) {
        self.wrap(phrase, INDENT);
    }

    /// Takes a break when what it holds together does not fit on the line.
    fn wrap(&mut self, phrase: &Phrase<'_>, hang: usize) {
        let mut last_taken: Option<(usize, u8)> = None;
        let mut outermost = usize::MAX;
        let texts = phrase.pieces.iter().skip(1).map(|piece| match piece {
            Piece::Text(text) => text.chars().count(),
            _ => 0,
        });
        let longest = texts.max().unwrap_or(0);
        for (index, piece) in phrase.pieces.iter().enumerate() {
            let &Break { kind, rank, before } = match piece {
                Piece::Break(gap) => gap,
                Piece::Text(text) => {
                    self.write(text);
                    continue;
                }
                Piece::Clause => {
                    last_taken = None;
                    continue;
                }
            };
            let width = held_together(&phrase.pieces[index + 1..], rank);
            let indent = match kind {
                BreakKind::Aligned(column) if self.indent + column + longest <= WIDTH => self.indent + column,
                _ => self.indent + hang + if rank.0 > outermost { INDENT } else { 0 },
            };
            let overflows = self.column + 1 + width > WIDTH;
            let follows_broken_part =
                last_taken.is_some_and(|taken| taken > rank || taken == rank && rank.1 == ELSE);
            let forced = matches!(kind, BreakKind::Aligned(_)) || self.has_comment_before(before);
            if !(forced || follows_broken_part || overflows && self.column >= indent) {
                self.write(" ");
                continue;
            }
            if kind == BreakKind::Comma {
                self.write(",");
            }
            self.comments_on(before, |page, _| page.new_line(indent));
            self.new_line(indent);
            (last_taken, outermost) = (Some(rank), outermost.min(rank.0));
        }
    }
}

/// The width up to the next break that is no tighter than `rank`. It stops counting past a line's.
fn held_together(pieces: &[Piece], rank: (usize, u8)) -> usize {
    let (mut width, mut in_clause) = (0, false);
    for piece in pieces {
        match piece {
            _ if width > WIDTH => break,
            Piece::Text(text) => width += text.chars().count(),
            Piece::Clause => in_clause = true,
            Piece::Break(next) if in_clause || next.rank <= rank => {
                return width + usize::from(next.kind == BreakKind::Comma);
            }
            Piece::Break(_) => width += 1,
        }
    }
    width
}

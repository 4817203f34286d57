//! A line that the grammar could not read, as tokens with which repairs can be tried.

use std::ops::Range;

use pest::Parser as _;
use pest::error::{ErrorVariant, InputLocation};

use super::scan::tokens;
use super::{Grammar, Rule};
use crate::language::text::Span;

/// Trying repairs costs a parse each, so only lines of a sane length get it.
const LONGEST_REPAIRED: usize = 1000;

/// A `run` counts tokens.
pub struct Line {
    /// With the inside of its blocks blanked: they are not what is wrong with it.
    pub text: String,
    pub wanted: Rule,
    /// The bytes of each block, from brace to brace.
    pub blocks: Vec<Range<usize>>,
    span: Span,
    tokens: Vec<Range<usize>>,
    words: Vec<String>,
}

impl Line {
    pub fn new(text: &str, span: Span, wanted: Rule) -> Self {
        let (mut bytes, mut blocks, mut depth, mut opened) = (text.as_bytes().to_vec(), Vec::new(), 0, 0);
        for token in tokens(text) {
            match &text[token.clone()] {
                "{" if depth == 0 => (depth, opened) = (1, token.start),
                "{" => depth += 1,
                "}" if depth == 1 => {
                    bytes[opened + 1..token.start].fill(b' ');
                    blocks.push(opened..token.end);
                    depth = 0;
                }
                "}" if depth > 1 => depth -= 1,
                _ => {}
            }
        }
        let text = String::from_utf8(bytes).unwrap_or_default();
        let tokens = tokens(&text);
        let words = tokens.iter().map(|token| text[token.clone()].to_lowercase()).collect();
        Self { text, wanted, blocks, span, tokens, words }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn is_short(&self) -> bool {
        self.words.iter().map(String::len).sum::<usize>() <= LONGEST_REPAIRED
    }

    /// A token in lower case; empty past the end.
    pub fn word(&self, index: usize) -> &str {
        self.words.get(index).map_or("", String::as_str)
    }

    pub fn is_word(&self, index: usize) -> bool {
        self.word(index).starts_with(char::is_alphabetic)
    }

    /// Each place where these tokens, given with spaces between them, stand in a row.
    pub fn find_all(&self, phrase: &str) -> impl Iterator<Item = Range<usize>> {
        let length = phrase.split(' ').count();
        let runs = self.words.windows(length).enumerate();
        runs.filter(move |(_, run)| phrase.split(' ').eq(*run)).map(move |(at, _)| at..at + length)
    }

    pub fn find(&self, phrase: &str) -> Option<usize> {
        self.find_all(phrase).next().map(|run| run.start)
    }

    fn bytes(&self, run: Range<usize>) -> Range<usize> {
        let run = self.tokens.get(run.start..run.end.min(self.len())).unwrap_or_default();
        run.first().zip(run.last()).map_or(0..0, |(first, last)| first.start..last.end)
    }

    pub fn written(&self, run: Range<usize>) -> &str {
        &self.text[self.bytes(run)]
    }

    pub fn span_of(&self, run: Range<usize>) -> Span {
        self.span_in(self.bytes(run))
    }

    /// Some of its bytes, as a span of the file.
    pub fn span_in(&self, bytes: Range<usize>) -> Span {
        let start = self.span.start as usize;
        Span::new(self.span.file, start + bytes.start..start + bytes.end)
    }

    /// The bytes that other text takes the place of: those of some tokens, and any spaces left needless.
    pub fn displaced(&self, run: Range<usize>, text: &str) -> Range<usize> {
        let bytes = self.bytes(run);
        let (mut before, mut after) = (&self.text[..bytes.start], &self.text[bytes.end..]);
        if text.starts_with('.') || text.is_empty() && (after.is_empty() || after.starts_with(' ')) {
            before = before.trim_end();
        }
        if text.ends_with('.') {
            after = after.trim_start();
        }
        before.len()..self.text.len() - after.len()
    }

    /// The line with other text in place of some tokens, and with single spaces.
    pub fn with(&self, run: Range<usize>, text: &str) -> String {
        let bytes = self.displaced(run, text);
        let line = [&self.text[..bytes.start], text, &self.text[bytes.end..]].concat();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Whether `text` could stand in its stead.
    pub fn reads(&self, text: &str) -> bool {
        Grammar::parse(self.wanted, text).is_ok()
    }

    /// The token at which reading fails (one past the last, if it ends too soon), and what could have stood there.
    pub fn failure(&self) -> (usize, Vec<Rule>) {
        let Err(error) = Grammar::parse(self.wanted, &self.text) else { return (0, Vec::new()) };
        let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
        let index = self.tokens.partition_point(|token| token.end <= at);
        match error.variant {
            ErrorVariant::ParsingError { positives, .. } => (index, positives),
            ErrorVariant::CustomError { .. } => (index, Vec::new()),
        }
    }
}

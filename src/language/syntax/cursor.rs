//! Reading the children of one of the parser's pairs.

use pest::iterators::Pairs;

use super::ast::Word;
use super::{Builder, Rule};
use crate::language::text::Span;
use crate::language::text::words::printable;

pub type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// The children not yet read.
pub struct Cursor<'a>(pub Pairs<'a, Rule>);

impl<'a> Cursor<'a> {
    pub fn new(pair: Pair<'a>) -> Self {
        Self(pair.into_inner())
    }

    /// The next child of this kind, if there is one. Those before it are passed over.
    pub fn seek(&mut self, rule: Rule) -> Option<Pair<'a>> {
        let mut ahead = self.0.clone();
        let found = ahead.find(|pair| pair.as_rule() == rule)?;
        self.0 = ahead;
        Some(found)
    }

    /// Whether a child of this kind is still to come.
    pub fn has(&self, rule: Rule) -> bool {
        self.0.clone().any(|pair| pair.as_rule() == rule)
    }

    /// The value that goes with the first of these kinds that is still to come.
    pub fn which<T: Copy>(&self, kinds: &[(Rule, T)]) -> Option<T> {
        kinds.iter().find(|(rule, _)| self.has(*rule)).map(|(_, value)| *value)
    }

    /// Every remaining child of this kind.
    pub fn all(&mut self, rule: Rule) -> impl Iterator<Item = Pair<'a>> {
        std::iter::from_fn(move || self.seek(rule))
    }
}

impl<'a> Iterator for Cursor<'a> {
    type Item = Pair<'a>;

    fn next(&mut self) -> Option<Pair<'a>> {
        self.0.next()
    }
}

impl Builder<'_> {
    pub(super) fn span(&self, pair: &Pair<'_>) -> Span {
        // A pair's own span can swallow the spaces after it.
        let start = self.offset + pair.as_span().start();
        Span::new(self.file, start..start + pair.as_str().trim_end().len())
    }

    pub(super) fn word(&self, pair: Pair<'_>) -> Word {
        let span = self.span(&pair);
        let mut letters = self.text[span.range()].chars();
        let text = if pair.as_rule() == Rule::text {
            letters.next();
            letters.next_back();
            printable(letters.as_str())
        } else {
            canonical(letters.as_str())
        };
        Word { text, span }
    }

    pub(super) fn words(&self, parts: &mut Cursor<'_>, rule: Rule) -> Vec<Word> {
        parts.all(rule).map(|pair| self.word(pair)).collect()
    }

    pub(super) fn name(&self, parts: &mut Cursor<'_>) -> Option<Word> {
        parts.seek(Rule::name).map(|pair| self.word(pair))
    }
}

/// A name in lower case, and in the usual one of its spellings.
pub fn canonical(name: &str) -> String {
    match name.to_lowercase() {
        name if name == "counterclockwise" => "anticlockwise".to_owned(),
        name if name == "true" => "yes".to_owned(),
        name if name == "false" => "no".to_owned(),
        name => name,
    }
}

//! The pieces of any text, however broken, and which of them the grammar takes for keywords.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use pest::Parser as _;
use unicode_normalization::char::is_combining_mark;

use super::forms::keyword;
use super::scan::{Joints, is_blank, is_quote, is_word_letter, quoted_end, scan};
use super::{Grammar, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Comment,
    /// Text in quotes. If they are never closed, it runs to the end of its line.
    Quoted {
        closed: bool,
    },
    Number,
    Hole,
    Word,
    Sign,
}

#[derive(Clone, Debug)]
pub struct Lexeme<'a> {
    pub shape: Shape,
    pub text: &'a str,
    pub start: usize,
}

impl Lexeme<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }
}

/// Everything but the spaces and line ends, which are `\n`.
pub fn lexemes(text: &str) -> Vec<Lexeme<'_>> {
    let (mut all, mut start) = (Vec::<Lexeme<'_>>::new(), 0);
    while let Some(letter) = text[start..].chars().next() {
        if is_blank(letter) {
            start += letter.len_utf8();
            continue;
        }
        let after_number = all.last().is_some_and(|last| last.shape == Shape::Number);
        let (shape, length) = first_of(&text[start..], letter, after_number);
        all.push(Lexeme { shape, text: &text[start..start + length], start });
        start += length;
    }
    all
}

fn first_of(rest: &str, letter: char, after_number: bool) -> (Shape, usize) {
    let run = |belongs: fn(char) -> bool| rest.find(|next| !belongs(next)).unwrap_or(rest.len());
    match letter {
        _ if letter == '#' || rest.starts_with("//") => (Shape::Comment, run(|next| next != '\n')),
        _ if is_quote(letter) => match quoted_end(rest, letter) {
            Ok(end) => (Shape::Quoted { closed: true }, end),
            Err(end) => (Shape::Quoted { closed: false }, end),
        },
        '0'..='9' => (Shape::Number, run(|next| next.is_ascii_digit())),
        // In `2x6`, there is no hole `x6`.
        'x' | 'X' if after_number && rest[1..].starts_with(|next: char| next.is_ascii_digit()) => {
            (Shape::Word, 1)
        }
        _ if is_word_letter(letter) => {
            let word = &rest[..run(|next| is_word_letter(next) || is_combining_mark(next))];
            (if is_hole(word) { Shape::Hole } else { Shape::Word }, word.len())
        }
        _ if ["..", "==", "!=", "<=", ">=", "<>", "&&", "||"].iter().any(|sign| rest.starts_with(sign)) => {
            (Shape::Sign, 2)
        }
        _ => (Shape::Sign, letter.len_utf8()),
    }
}

fn is_hole(word: &str) -> bool {
    word.ends_with(|last: char| last.is_ascii_digit()) && Grammar::parse(Rule::hole, word).is_ok()
}

/// What the grammar makes of a text. Few words are reserved, so only it can tell a keyword from a name.
#[derive(Default)]
pub struct Reading {
    keywords: HashSet<usize>,
    names: HashSet<usize>,
}

static KEYWORD_RULES: LazyLock<HashSet<Rule>> = LazyLock::new(|| {
    Rule::all_rules().iter().copied().filter(|&rule| keyword(rule).is_some() || rule == Rule::cross).collect()
});

impl Reading {
    pub fn of(text: &str) -> Self {
        let (mut reading, scanned) = (Self::default(), scan(0, text, Joints::Exact).text);
        for pair in Grammar::parse(Rule::file, &scanned).into_iter().flat_map(|pairs| pairs.flatten()) {
            match pair.as_rule() {
                Rule::name | Rule::move_ => reading.names.insert(pair.as_span().start()),
                rule if KEYWORD_RULES.contains(&rule) => reading.keywords.insert(pair.as_span().start()),
                _ => continue,
            };
        }
        reading
    }

    /// Nothing is known of a word operator, or of a word in a line that could not be read.
    pub fn is_keyword(&self, word: &Lexeme<'_>) -> Option<bool> {
        let is_keyword = self.keywords.contains(&word.start);
        (is_keyword || self.names.contains(&word.start)).then_some(is_keyword)
    }
}

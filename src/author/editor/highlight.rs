//! What each piece of a text is, so that it can be coloured.

use std::collections::HashSet;
use std::ops::Range;

use serde::Serialize;

use crate::game::with_room;
use crate::language::syntax::{Lexeme, Reading, Role, Shape, is_property, lexemes};
use crate::language::text::MAX_BYTES;

/// A piece of a description. It never runs past the end of its line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Token {
    /// Its bytes in the text as it was given.
    pub range: Range<usize>,
    /// What it is.
    pub kind: TokenKind,
}

/// What a piece of a description is. It serialises as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TokenKind {
    /// From `#` to the end of the line.
    Comment,
    /// Text in quotes.
    String,
    /// A whole number.
    Number,
    /// A hole, such as `a1`.
    Hole,
    /// A word such as `turn`, `capture` or `where`.
    Keyword,
    /// A value that the language provides, such as `mover` or `here`.
    Builtin,
    /// A word after a dot, or a bare one in a filter, such as `seeds`.
    Property,
    /// A rule or define, where it is declared or is given arguments.
    Function,
    /// Any other name.
    Name,
}

/// The pieces of any text, in order, however little of it can be read. Spaces and signs are left out.
///
/// ```
/// use mg::TokenKind::{Builtin, Keyword, Property};
///
/// let tokens = mg::highlight("turn { capture here.opposite");
/// assert!(tokens.iter().map(|token| token.kind).eq([Keyword, Keyword, Builtin, Property]));
/// assert_eq!(tokens[1].range, 7..14);
/// ```
pub fn highlight(text: &str) -> Vec<Token> {
    // This keeps every offset, and an empty line more changes nothing.
    let text = text.replace('\r', "\n");
    let all = lexemes(&text);
    let painter = Painter::new(&text, &all);
    let token = |index: usize| Some(Token { range: all[index].range(), kind: painter.kind(index)? });
    (0..all.len()).filter_map(token).collect()
}

const GIVE_A_NAME: [&str; 8] = ["option", "var", "place", "define", "rule", "let", "choose", "for"];

pub(super) struct Painter<'a> {
    text: &'a str,
    lexemes: &'a [Lexeme<'a>],
    reading: Reading,
    keywords: HashSet<&'static str>,
    /// The names that the text gives, which outrank the language's.
    own: HashSet<String>,
}

impl<'a> Painter<'a> {
    pub fn new(text: &'a str, lexemes: &'a [Lexeme<'a>]) -> Self {
        let reading =
            if text.len() <= MAX_BYTES { with_room(|| Reading::of(text)) } else { Reading::default() };
        let phrases = Role::KEYWORDS.into_iter().flat_map(Role::words);
        let keywords = phrases.flat_map(str::split_whitespace).chain(["if"]).collect();
        let mut painter = Self { text, lexemes, reading, keywords, own: HashSet::new() };
        let given = (1..lexemes.len()).filter(|&index| painter.follows(index, &GIVE_A_NAME));
        painter.own = given.map(|index| lexemes[index].text.to_lowercase()).collect();
        painter
    }

    /// None for a sign.
    pub fn kind(&self, index: usize) -> Option<TokenKind> {
        Some(match self.lexemes[index].shape {
            Shape::Sign => return None,
            Shape::Comment => TokenKind::Comment,
            Shape::Quoted { .. } => TokenKind::String,
            Shape::Number => TokenKind::Number,
            Shape::Hole => TokenKind::Hole,
            Shape::Word => self.kind_of_word(index),
        })
    }

    fn kind_of_word(&self, index: usize) -> TokenKind {
        let word = self.lexemes[index].text.to_lowercase();
        let is_keyword = self.reading.is_keyword(&self.lexemes[index]);
        if index > 0 && self.lexemes[index - 1].is(".") && !self.starts_line(index) {
            TokenKind::Property
        } else if is_keyword.unwrap_or_else(|| self.looks_like_keyword(index, &word)) {
            TokenKind::Keyword
        } else if self.follows(index, &["rule", "define"]) || self.precedes(index, "(") {
            TokenKind::Function
        } else if self.own.contains(&word) {
            TokenKind::Name
        } else if Role::Value.has(&word) {
            TokenKind::Builtin
        } else if is_property(&word) {
            TokenKind::Property
        } else {
            TokenKind::Name
        }
    }

    /// A guess, for a line that cannot be read.
    fn looks_like_keyword(&self, index: usize, word: &str) -> bool {
        let may_be_name = self.own.contains(word) || Role::Value.has(word);
        self.keywords.contains(word)
            && !self.precedes(index, ".")
            && (!may_be_name
                || self.starts_line(index)
                || self.lexemes[index - 1].is_any(&["on", "of", "lasting"]))
    }

    fn starts_line(&self, index: usize) -> bool {
        let Some(before) = index.checked_sub(1).map(|before| &self.lexemes[before]) else { return true };
        before.is_any(&["{", ";"]) || self.text[before.end()..self.lexemes[index].start].contains('\n')
    }

    /// Whether it is the second word of a line that begins with one of these.
    fn follows(&self, index: usize, firsts: &[&str]) -> bool {
        !self.starts_line(index) && self.lexemes[index - 1].is_any(firsts) && self.starts_line(index - 1)
    }

    fn precedes(&self, index: usize, sign: &str) -> bool {
        self.lexemes
            .get(index + 1)
            .is_some_and(|next| next.is(sign) && next.start == self.lexemes[index].end())
    }
}

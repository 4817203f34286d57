//! The author's own words for the things of a game.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Id, Set};
use crate::language::text::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Noun {
    pub one: String,
    pub many: String,
}

impl Noun {
    pub fn new(one: &str, many: &str) -> Self {
        Self { one: one.to_owned(), many: many.to_owned() }
    }

    /// Such as `1 seed` or `3 seeds`.
    pub fn counted(&self, count: i64) -> String {
        format!("{count} {}", if count == 1 { &self.one } else { &self.many })
    }
}

/// What a player is shown at one `choose`.
#[derive(Clone, Debug)]
pub struct Prompt {
    /// The name that the answer is given.
    pub name: String,
    pub question: Option<String>,
    pub labels: Vec<Label>,
}

#[derive(Clone, Debug)]
pub struct Label {
    /// In whose turn it holds, since `mover.outer.first` is another hole for each.
    pub mover: Id,
    /// The number or the element; 0 for the word after `or`.
    pub option: i64,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Wording {
    pub hole: Noun,
    pub seed: Noun,
    pub store: Noun,
    /// A later one outranks an earlier.
    pub places: Vec<(Set, Noun)>,
    /// Of the variables that players see.
    pub variables: HashMap<usize, Noun>,
    /// The `say` behind each statement and condition. None also where that differs from call to call.
    pub sentences: HashMap<Span, Option<Arc<str>>>,
    pub prompts: HashMap<Span, Prompt>,
}

impl Default for Wording {
    fn default() -> Self {
        Self {
            hole: Noun::new("hole", "holes"),
            seed: Noun::new("seed", "seeds"),
            store: Noun::new("store", "stores"),
            places: Vec::new(),
            variables: HashMap::new(),
            sentences: HashMap::new(),
            prompts: HashMap::new(),
        }
    }
}

impl Wording {
    pub fn place(&self, place: Id) -> Option<&Noun> {
        self.places.iter().rfind(|(places, _)| places.has(place)).map(|(_, noun)| noun)
    }

    /// None if it is kept out of the players' sight.
    pub fn variable(&self, index: usize) -> Option<&Noun> {
        self.variables.get(&index)
    }

    pub fn sentence(&self, span: Span) -> Option<&str> {
        self.sentences.get(&span)?.as_deref()
    }
}

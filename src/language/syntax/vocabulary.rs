//! The words of the language and what each means, as grammar/words.txt gives them.

use std::sync::LazyLock;

/// The part that a word plays. One word may play several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Declaration,
    Detail,
    Step,
    Statement,
    /// A keyword that stands inside a line.
    Joint,
    Operator,
    Value,
    Function,
    OfSeeds,
    OfPlace,
    OfPlaces,
    OfSet,
    OfPlayer,
    OfPlayers,
    OfNumber,
    OfDirection,
}

/// The heading of each role in the table, in the order of [`Role`].
const HEADINGS: [&str; 16] = [
    "[declaration]",
    "[detail]",
    "[step]",
    "[statement]",
    "[joint]",
    "[operator]",
    "[value]",
    "[function]",
    "[of whatever holds seeds]",
    "[of a place]",
    "[of a set of places]",
    "[of a set]",
    "[of a player]",
    "[of a set of players]",
    "[of a number]",
    "[of a direction]",
];

/// A word, or several that go together, as `on last seed` does.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub words: &'static str,
    pub meaning: &'static str,
}

static TERMS: LazyLock<[Vec<Term>; HEADINGS.len()]> = LazyLock::new(|| {
    HEADINGS.map(|heading| {
        let lines = include_str!("../../../grammar/words.txt").lines();
        let section = lines.skip_while(|&line| line != heading).skip(1);
        section
            .map_while(|line| line.split_once(": "))
            .map(|(words, meaning)| Term { words, meaning })
            .collect()
    })
});

impl Role {
    pub const KEYWORDS: [Self; 6] =
        [Self::Declaration, Self::Detail, Self::Step, Self::Statement, Self::Joint, Self::Operator];

    pub const PROPERTIES: [Self; 8] = [
        Self::OfSeeds,
        Self::OfPlace,
        Self::OfPlaces,
        Self::OfSet,
        Self::OfPlayer,
        Self::OfPlayers,
        Self::OfNumber,
        Self::OfDirection,
    ];

    pub fn terms(self) -> &'static [Term] {
        &TERMS[self as usize]
    }

    pub fn words<'a>(self) -> impl Iterator<Item = &'a str> {
        self.terms().iter().map(|term| term.words)
    }

    pub fn meaning(self, words: &str) -> Option<&'static str> {
        self.terms().iter().find(|term| term.words == words).map(|term| term.meaning)
    }

    pub fn has(self, word: &str) -> bool {
        self.meaning(word).is_some()
    }
}

/// Whether it is a property of any kind of value.
pub fn is_property(word: &str) -> bool {
    Role::PROPERTIES.iter().any(|role| role.has(word))
}

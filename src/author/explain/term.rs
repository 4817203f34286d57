//! An expression that is ready to be put into words.

pub use crate::language::check::outline::Sort;
use crate::language::link::DeclarationId;
use crate::language::model::{Noun, Wording};
use crate::language::syntax::ast::Operator;

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(i64),
    Truth(bool),
    /// A word of the language, such as `here`.
    Keyword(&'static str),
    /// The value of an option, or a word that a game chooses or compares with.
    Word(String),
    /// By its letter and number, with any local name.
    Hole(String, Option<String>),
    /// A kind of seed.
    Kind(Noun),
    /// A rule or define that is passed by name.
    Passed(DeclarationId, String),
    /// Already in words: a noun or, for a truth, a clause.
    Said(String, Sort),
    /// The element of a filter, by how many filters it is in.
    It(usize, Sort),
    List(Vec<Term>),
    /// A property or a function, with what it is of first.
    Apply(String, Sort, Vec<Term>),
    /// A variable or a named term, of the place or player given, if any.
    Named(String, Sort, Vec<Term>),
    /// `where`, `while`, `all` and their like: the set, its element, and what is asked of that.
    Over(String, Box<[Term; 3]>),
    Not(Box<Term>),
    Binary(Operator, Box<[Term; 2]>),
    Conditional(Box<[Term; 3]>),
}

impl Term {
    pub fn is(&self, keyword: &str) -> bool {
        matches!(self, Self::Keyword(word) if *word == keyword)
    }

    /// What it is the property `name` of, if it is that with no arguments.
    pub fn property(&self, name: &str) -> Option<&Self> {
        match self {
            Self::Apply(applied, _, parts) if applied == name && parts.len() == 1 => parts.first(),
            _ => None,
        }
    }

    /// What it counts the seeds of, and the word for those seeds.
    pub fn count(&self) -> Option<(&Self, Noun)> {
        match self {
            Self::Apply(name, _, parts) if name == "seeds" => Some((&parts[0], Self::noun_of(parts.get(1)))),
            _ => None,
        }
    }

    pub fn noun_of(kind: Option<&Self>) -> Noun {
        match kind {
            Some(Self::Kind(noun)) => noun.clone(),
            Some(kind) => {
                let kind = super::nouns::noun(kind);
                Noun { one: format!("seed like {kind}"), many: format!("seeds like {kind}") }
            }
            None => Wording::default().seed,
        }
    }

    /// Whether it is something of which no sentence should speak.
    pub fn is_void(&self) -> bool {
        matches!(self, Self::Keyword("nothing" | "nowhere" | "nobody") | Self::Truth(_))
    }

    /// The sort of one of its elements.
    pub fn element(&self) -> Sort {
        match self.sort() {
            Sort::Players => Sort::Player,
            Sort::Places => Sort::Place,
            sort => sort,
        }
    }

    pub fn sort(&self) -> Sort {
        use Operator as Op;
        match self {
            Self::Number(_) => Sort::Number,
            Self::Truth(_) | Self::Not(_) => Sort::Truth,
            Self::Word(_) | Self::Kind(_) | Self::Passed(..) => Sort::Other,
            Self::Hole(..) => Sort::Place,
            Self::Said(_, sort) | Self::It(_, sort) | Self::Named(_, sort, _) | Self::Apply(_, sort, _) => {
                *sort
            }
            Self::Keyword(word) => {
                KEYWORDS.iter().find(|row| row.0 == *word).map_or(Sort::Other, |row| row.1)
            }
            Self::List(items) => match items.first().map_or(Sort::Other, Self::sort) {
                Sort::Place => Sort::Places,
                Sort::Player => Sort::Players,
                sort => sort,
            },
            Self::Over(name, parts) => match name.as_str() {
                "all" | "any" => Sort::Truth,
                "where" | "while" if parts[0].sort() == Sort::Place => Sort::Places,
                "where" | "while" => parts[0].sort(),
                _ => Sort::Number,
            },
            Self::Binary(Op::Except | Op::Within, parts) if parts[0].sort() == Sort::Players => Sort::Players,
            Self::Binary(Op::Except | Op::Within, _) => Sort::Places,
            Self::Binary(Op::Range, parts) if parts[0].sort() == Sort::Place => Sort::Places,
            Self::Binary(operator, _) if operator.precedence() >= Op::Range.precedence() => Sort::Number,
            Self::Binary(..) => Sort::Truth,
            Self::Conditional(parts) if matches!(parts[2].sort(), Sort::Places | Sort::Players) => {
                parts[2].sort()
            }
            Self::Conditional(parts) => parts[1].sort(),
        }
    }

    fn parts(&self) -> &[Self] {
        match self {
            Self::List(parts) | Self::Apply(_, _, parts) | Self::Named(_, _, parts) => parts,
            Self::Over(_, parts) | Self::Conditional(parts) => &parts[..],
            Self::Binary(_, parts) => &parts[..],
            Self::Not(inner) => std::slice::from_ref(inner),
            _ => &[],
        }
    }

    pub fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }

    pub fn contains(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.contains(test))
    }

    /// Turns "the player's holes" into "their own holes", where a set begins with them.
    pub fn make_own(&mut self) {
        match self {
            Self::Apply(_, Sort::Places, parts) if parts[0].is("mover") => parts[0] = Self::Keyword("own"),
            Self::Over(_, parts) => parts[0].make_own(),
            Self::Binary(_, parts) => parts[0].make_own(),
            _ => {}
        }
    }

    pub fn list(mut items: Vec<Self>) -> Self {
        if items.len() == 1 { items.remove(0) } else { Self::List(items) }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Truth(truth) => Self::Truth(!truth),
            Self::Not(inner) => *inner,
            term => Self::Not(Box::new(term)),
        }
    }

    /// Without a side that is settled and makes no difference.
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        use Operator as Op;
        match (operator, left, right) {
            (Op::And | Op::Or, Self::Truth(truth), other) | (Op::And | Op::Or, other, Self::Truth(truth)) => {
                if truth == (operator == Op::Or) {
                    Self::Truth(truth)
                } else {
                    other
                }
            }
            (Op::Equal | Op::NotEqual, other, Self::Truth(truth)) => {
                if truth == (operator == Op::Equal) {
                    other
                } else {
                    other.negated()
                }
            }
            (Op::Less | Op::GreaterOrEqual, Self::Keyword("turns" | "laps"), Self::Number(..=0)) => {
                Self::Truth(operator == Op::GreaterOrEqual)
            }
            (_, left, right) => Self::Binary(operator, Box::new([left, right])),
        }
    }

    /// The operands of a chain of one operator.
    pub fn chain(&self, operator: Operator) -> Vec<&Self> {
        match self {
            Self::Binary(used, parts) if *used == operator => {
                parts.iter().flat_map(|part| part.chain(operator)).collect()
            }
            _ => vec![self],
        }
    }
}

pub const KEYWORDS: [(&str, Sort, &str); 25] = [
    ("own", Sort::Player, "the player"),
    ("seed", Sort::Other, "the seed that fell last"),
    ("mover", Sort::Player, "the player"),
    ("opponent", Sort::Player, "the opponent"),
    ("players", Sort::Players, "the players"),
    ("nobody", Sort::Player, "nobody"),
    ("last_mover", Sort::Player, "the player who moved last"),
    ("starter", Sort::Player, "the round's first player"),
    ("winner", Sort::Player, "the round's winner"),
    ("here", Sort::Place, "the last hole sown"),
    ("origin", Sort::Place, "the hole just lifted"),
    ("hand", Sort::Place, "the hand"),
    ("board", Sort::Places, "all the holes"),
    ("stores", Sort::Places, "the stores"),
    ("nothing", Sort::Places, "no holes"),
    ("nowhere", Sort::Place, "no hole"),
    ("direction", Sort::Direction, "the direction of sowing"),
    ("clockwise", Sort::Direction, "clockwise"),
    ("anticlockwise", Sort::Direction, "anticlockwise"),
    ("directions", Sort::Direction, "clockwise or anticlockwise"),
    ("captured", Sort::Truth, "something has been captured in this turn"),
    ("laps", Sort::Number, "the number of laps sown in this turn"),
    ("turns", Sort::Number, "the number of turns played in this round"),
    ("round", Sort::Number, "the number of the round"),
    ("repeated", Sort::Truth, "the same position has come up before"),
];

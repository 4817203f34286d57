//! An expression with its names looked up and its options filled in, ready to be put into words.

use crate::language::syntax::ast::Operator;

/// Roughly what a term stands for: enough to choose its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Truth,
    Number,
    Place,
    Places,
    Player,
    Players,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(i64),
    Truth(bool),
    /// A word of the language, such as `here`.
    Keyword(&'static str),
    /// The value of an option, or a word that a game chooses or compares with.
    Word(String),
    /// Already in words: a noun or, for a truth, a clause.
    Said(String, Sort),
    /// The element of a filter, by how many filters it is in.
    It(usize, Sort),
    List(Vec<Term>),
    /// A property or a function, with what it is of first.
    Apply(String, Vec<Term>),
    /// A variable or a named term, of the place or player given, if any.
    Named(String, Sort, Vec<Term>),
    /// `where`, `while`, `all` and their like: the set, its element, and what is asked of that.
    Over(String, Box<[Term; 3]>),
    Not(Box<Term>),
    Binary(Operator, Box<[Term; 2]>),
    Conditional(Box<[Term; 3]>),
}

impl Sort {
    pub fn element(self) -> Self {
        match self {
            Self::Players => Self::Player,
            Self::Places => Self::Place,
            sort => sort,
        }
    }
}

impl Term {
    pub fn is(&self, keyword: &str) -> bool {
        matches!(self, Self::Keyword(word) if *word == keyword)
    }

    /// What it is the property `name` of, if it is that with no arguments.
    pub fn property(&self, name: &str) -> Option<&Self> {
        match self {
            Self::Apply(applied, parts) if applied == name && parts.len() == 1 => parts.first(),
            _ => None,
        }
    }

    pub fn sort(&self) -> Sort {
        use Operator as Op;
        match self {
            Self::Number(_) => Sort::Number,
            Self::Truth(_) | Self::Not(_) => Sort::Truth,
            Self::Word(_) => Sort::Other,
            Self::Said(_, sort) | Self::It(_, sort) | Self::Named(_, sort, _) => *sort,
            Self::Keyword(word) => {
                KEYWORDS.iter().find(|row| row.0 == *word).map_or(Sort::Other, |row| row.1)
            }
            Self::List(items) => match items.first().map_or(Sort::Other, Self::sort) {
                Sort::Place => Sort::Places,
                Sort::Player => Sort::Players,
                sort => sort,
            },
            Self::Apply(name, parts) => match name.as_str() {
                "empty" | "occupied" | "closed" | "even" | "odd" => Sort::Truth,
                "owner" | "opponent" => Sort::Player,
                "next" | "previous" | "first" | "last" | "at" => parts[0].sort().element(),
                "landing" | "facing" | "store" => Sort::Place,
                "leftmost" | "rightmost" if parts.len() == 1 => Sort::Place,
                "row" if parts.len() > 1 => Sort::Places,
                "leftmost" | "rightmost" | "onwards" | "backwards" | "opposite" | "holes" | "home"
                | "outer" | "inner" => Sort::Places,
                "reversed" => Sort::Other,
                _ => Sort::Number,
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
            Self::Conditional(parts) => parts[1].sort(),
        }
    }

    pub fn size(&self) -> usize {
        let parts: &[Self] = match self {
            Self::List(parts) | Self::Apply(_, parts) | Self::Named(_, _, parts) => parts,
            Self::Over(_, parts) | Self::Conditional(parts) => &parts[..],
            Self::Binary(_, parts) => &parts[..],
            Self::Not(inner) => std::slice::from_ref(inner),
            _ => &[],
        };
        1 + parts.iter().map(Self::size).sum::<usize>()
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

    /// Worked out, as far as the options settle it.
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        use Operator as Op;
        let is_word = |term: &Self| matches!(term, Self::Word(_));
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
            (Op::Equal | Op::NotEqual, Self::Word(left), Self::Word(right)) => {
                Self::Truth((left == right) == (operator == Op::Equal))
            }
            (Op::In | Op::NotIn, word @ Self::Word(_), Self::List(words)) if words.iter().all(is_word) => {
                Self::Truth(words.contains(&word) == (operator == Op::In))
            }
            (_, Self::Number(a), Self::Number(b)) => worked_out(operator, a, b)
                .unwrap_or_else(|| Self::Binary(operator, Box::new([Self::Number(a), Self::Number(b)]))),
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

fn worked_out(operator: Operator, a: i64, b: i64) -> Option<Term> {
    Some(match operator {
        Operator::Add => Term::Number(a.checked_add(b)?),
        Operator::Subtract => Term::Number(a.checked_sub(b)?),
        Operator::Multiply => Term::Number(a.checked_mul(b)?),
        Operator::Divide if b > 0 => Term::Number(a.div_euclid(b)),
        Operator::Remainder if b > 0 => Term::Number(a.rem_euclid(b)),
        Operator::Equal => Term::Truth(a == b),
        Operator::NotEqual => Term::Truth(a != b),
        Operator::Less => Term::Truth(a < b),
        Operator::LessOrEqual => Term::Truth(a <= b),
        Operator::Greater => Term::Truth(a > b),
        Operator::GreaterOrEqual => Term::Truth(a >= b),
        _ => return None,
    })
}

pub const KEYWORDS: [(&str, Sort, &str); 23] = [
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
    ("direction", Sort::Other, "the direction of sowing"),
    ("clockwise", Sort::Other, "clockwise"),
    ("anticlockwise", Sort::Other, "anticlockwise"),
    ("directions", Sort::Other, "clockwise or anticlockwise"),
    ("captured", Sort::Truth, "something has been captured in this turn"),
    ("laps", Sort::Number, "the number of handfuls sown in this turn"),
    ("turns", Sort::Number, "the number of turns played in this round"),
    ("round", Sort::Number, "the number of the round"),
    ("repeated", Sort::Truth, "the same position has come up before"),
];

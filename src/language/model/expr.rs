//! Expressions. None has an effect, and each is either a set or a number: truth values, places,
//! players, directions and words are all numbers here.

use std::sync::Arc;

use super::{Id, MAX_RESULT, Set};
use crate::language::text::Span;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i64),
    Set(Set),
    Local(Local),
    Fact(Fact),
    Apply(Op, Vec<Expr>),
    /// The local is in scope in the second expression.
    Bind(Binder, Local, Box<[Expr; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Local {
    pub id: u32,
    pub is_set: bool,
}

/// What the engine itself keeps track of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Here,
    Origin,
    Hand,
    Mover,
    Direction,
    Laps,
    Captured,
    /// Who was named to move next.
    Next,
    Turns,
    Round,
    Starter,
    Winner,
    LastMover,
    Repeated,
}

/// A number kept for every place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Seeds,
    Variable(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binder {
    /// `[value, body]`; the others are `[set, body]`, with the local as each element.
    Let,
    Filter,
    Total,
    Highest,
    Lowest,
    Union,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    /// `[]`, or `[player]` for a variable of each player.
    Variable {
        index: usize,
        is_set: bool,
    },
    /// `[place]`
    At(Lane),
    /// `[set]`
    Sum(Lane),
    /// `[place or player]`
    Lookup(Arc<[i64]>),
    LookupSet(Arc<[Set]>),
    Arithmetic(Arithmetic, Span),
    Equal,
    Less,
    /// `[value, low, high]`, both ends included.
    Between,
    Not,
    And,
    Or,
    /// `[condition, then, otherwise]`
    If,
    /// `[element]`
    Single,
    Union,
    Intersect,
    Minus,
    /// `[set, element]`
    Has,
    /// `[set]`: whether it has an element.
    Any,
    Count,
    First,
    Last,
    /// `[set, n]`
    Nth,
    Ends {
        right: bool,
    },
    /// `[from, player, direction, skipped, steps or passing]`
    Travel(Travel),
    /// `[set, low, high]`: the places of the set whose number lies between. One vector comparison.
    Select(Lane),
    /// `[set]`: those whose number is odd.
    SelectOdd(Lane),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Step,
    Walk { onwards: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
}

impl Arithmetic {
    /// Nothing for a division by zero, or a result past the limit.
    #[inline]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        let floor =
            || a.checked_div(b).map(|quotient| quotient - i64::from(a % b != 0 && (a < 0) != (b < 0)));
        let result = match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => floor(),
            Self::Remainder => floor().map(|quotient| a - quotient * b),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
        };
        result.filter(|result| result.unsigned_abs() <= MAX_RESULT as u64)
    }
}

impl Op {
    /// Whether it always gives yes or no.
    pub fn is_test(&self) -> bool {
        matches!(
            self,
            Self::Equal
                | Self::Less
                | Self::Between
                | Self::Not
                | Self::And
                | Self::Or
                | Self::Has
                | Self::Any
        )
    }

    /// The numbers of places that it reads, if any.
    pub fn lane(&self) -> Option<Lane> {
        match *self {
            Self::At(lane) | Self::Sum(lane) | Self::Select(lane) | Self::SelectOdd(lane) => Some(lane),
            Self::Variable { .. }
            | Self::Lookup(_)
            | Self::LookupSet(_)
            | Self::Arithmetic(..)
            | Self::Equal
            | Self::Less
            | Self::Between
            | Self::Not
            | Self::And
            | Self::Or
            | Self::If
            | Self::Single
            | Self::Union
            | Self::Intersect
            | Self::Minus
            | Self::Has
            | Self::Any
            | Self::Count
            | Self::First
            | Self::Last
            | Self::Nth
            | Self::Ends { .. }
            | Self::Travel(_) => None,
        }
    }

    pub fn of<const N: usize>(self, operands: [Expr; N]) -> Expr {
        Expr::Apply(self, operands.into())
    }
}

impl Binder {
    /// How it joins the numbers of its elements, if it does.
    pub fn arithmetic(self) -> Option<Arithmetic> {
        match self {
            Self::Total => Some(Arithmetic::Add),
            Self::Highest => Some(Arithmetic::Max),
            Self::Lowest => Some(Arithmetic::Min),
            Self::Let | Self::Filter | Self::Union => None,
        }
    }

    pub fn of(self, local: Local, over: Expr, body: Expr) -> Expr {
        Expr::Bind(self, local, Box::new([over, body]))
    }
}

impl Expr {
    pub const YES: Self = Self::Number(1);
    /// Also `nowhere` and `nobody`.
    pub const NO: Self = Self::Number(0);
    pub const EMPTY: Self = Self::Set(Set::EMPTY);

    pub fn id(id: Id) -> Self {
        Self::Number(id.into())
    }

    pub fn negated(self) -> Self {
        Op::Not.of([self])
    }

    pub fn is_constant(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Set(_))
    }

    pub fn is_set(&self) -> bool {
        match self {
            Self::Number(_) | Self::Fact(_) => false,
            Self::Set(_) => true,
            Self::Local(local) => local.is_set,
            Self::Bind(Binder::Let, _, parts) => parts[1].is_set(),
            Self::Bind(binder, ..) => matches!(binder, Binder::Filter | Binder::Union),
            Self::Apply(Op::If, parts) => parts[1].is_set(),
            Self::Apply(Op::Variable { is_set, .. }, _) => *is_set,
            Self::Apply(op, _) => matches!(
                op,
                Op::LookupSet(_)
                    | Op::Single
                    | Op::Union
                    | Op::Intersect
                    | Op::Minus
                    | Op::Ends { .. }
                    | Op::Travel(Travel::Walk { .. })
                    | Op::Select(_)
                    | Op::SelectOdd(_)
            ),
        }
    }

    /// Of this operation itself, not of its parts.
    pub fn reads_seeds(&self) -> bool {
        matches!(self, Self::Apply(op, _) if op.lane() == Some(Lane::Seeds))
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Apply(_, parts) => parts,
            Self::Bind(_, _, parts) => &parts[..],
            _ => &[],
        }
    }

    /// Whether this or any part of it meets the test.
    pub fn contains(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.contains(test))
    }

    pub fn mentions(&self, other: &Self) -> bool {
        self.contains(&|part| part == other)
    }

    pub fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }
}

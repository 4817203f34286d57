//! Why a game ended.

use crate::program::{Decider, Stall};
use crate::text::Span;

/// How a finished game came to its end. [`crate::game::Game::ending`] puts it into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Ended {
    pub by: Decider,
    /// The stall that led there, if that is what decided.
    pub stall: Option<Stall>,
    /// The rule that decided: its condition, if it has one.
    pub span: Span,
}

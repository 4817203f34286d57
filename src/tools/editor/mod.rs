//! What an editor needs to know about a text that may be half typed.

mod highlight;

pub use highlight::{Token, TokenKind, highlight};

//! What the terminal and the page both need to show a game.

pub mod board;
pub mod reasons;
pub mod words;

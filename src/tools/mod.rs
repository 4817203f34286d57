//! What an author does with a description, besides playing it.

mod examples;
mod format;

pub use examples::Example;
pub use format::format;

//! What an author does with a description, besides playing it.

mod examples;

pub use examples::Example;

//! From text to typed rules. Each module uses only those above it.

pub mod text;

pub mod model;

pub mod analysis;

pub mod syntax;

pub mod link;

pub mod check;

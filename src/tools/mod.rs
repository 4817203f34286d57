//! What an author does with a description, besides playing it.

mod columns;
mod coverage;
mod diff;
mod examples;
mod expectations;
mod explain;
mod format;
mod snapshot;
mod variant;
mod viewer;
mod warnings;

pub use coverage::{Branch, Coverage};
pub use diff::{Comparison, Difference};
pub use examples::Example;
pub use explain::RuleSheet;
pub use format::format;
pub use snapshot::Snapshot;
pub(crate) use viewer::{Digest, Viewer};

//! A small language for mancala (sowing) games, and an interpreter that plays any description.
//!
//! The library takes text and returns values. It never prints, and reads no file.
//!
//! ```
//! use mg::{Description, Settings};
//!
//! let game = Description::built_in("kalah")?.game(&Settings::default().set("columns", 3))?;
//! let mut position = game.start()?;
//! for event in position.play("a1")? {
//!     println!("{}", event.text);
//! }
//! assert_eq!(position.to_string(), "4,4,5/0,5,5 1,0 north");
//! # Ok::<(), mg::Error>(())
//! ```

// In the order of the pipeline. Each module uses only those above it.
mod text;

mod syntax;

mod link;

mod model;

mod check;

mod optimise;

mod program;

mod lower;

mod machine;

mod notation;

mod game;

mod solve;

mod search;

mod tools;

mod record;

pub use game::*;
pub use link::{About, Files};
pub use machine::Random;
pub use record::*;
pub use search::{Level, Opponent};
pub use solve::{Outcome, Solution};
pub use text::{Diagnostic, Location, Severity};
pub use tools::*;

//! `mg play`

mod lines;
mod opening;
mod seats;
mod session;

use std::path::PathBuf;

use super::failure::Outcome;
use opening::Opening;

/// Play a game, against the computer or another person
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mg play hoyito\n  mg play my_game.mg --south hard --north human\n  mg play oware --save saved.txt\n  mg play --resume saved.txt"
)]
pub struct Arguments {
    /// A .mg file, or the name of a built-in game; not needed with --resume
    game: Option<PathBuf>,
    #[command(flatten)]
    opening: Opening,
    /// Reads moves line by line, and draws no full screen
    #[arg(long)]
    plain: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        lines::play(self.opening.session(self.game.as_deref())?)
    }
}

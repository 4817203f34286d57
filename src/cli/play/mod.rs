//! `mg play`

mod lines;
mod seats;
mod session;

use std::time::{SystemTime, UNIX_EPOCH};

use super::failure::Outcome;
use super::setup::Setup;
use seats::Seating;
use session::Session;

/// Play a game, against the computer or another person
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mg play hoyito\n  mg play my_game.mg --south hard --north human")]
pub struct Arguments {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    seating: Seating,
    /// Reads moves line by line, and draws no full screen
    #[arg(long)]
    plain: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let start = self.setup.position()?;
        let seats = self.seating.seats(start.game())?;
        let now = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64;
        let session = Session::new(start, seats, self.setup.rules.seed.unwrap_or_else(now));
        lines::play(session)
    }
}

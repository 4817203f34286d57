//! `mg perft`

use super::failure::Outcome;
use super::output::say;
use super::setup::{Setup, Threads};

/// Count the sequences of exactly DEPTH moves
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mg perft hoyito 6")]
pub struct Arguments {
    #[command(flatten)]
    setup: Setup,
    /// How many moves
    #[arg(value_parser = clap::value_parser!(u32).range(0..=100_000))]
    depth: u32,
    #[command(flatten)]
    threads: Threads,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let position = self.setup.position()?;
        Ok(say(self.threads.run(0, || Ok(position.perft(self.depth as usize)?))?)?)
    }
}

//! `mg bench`

use std::time::Instant;

use mg::{Playouts, Position};
use serde_json::json;

use super::failure::Outcome;
use super::output::{capitalised, say, say_json};
use super::setup::{Setup, Threads, seconds};

/// Measure speed by playing uniformly random games, on one thread unless told otherwise
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mg bench hoyito --seconds 3 --threads 2")]
pub struct Arguments {
    #[command(flatten)]
    setup: Setup,
    /// How long to play
    #[arg(long, value_name = "S", default_value = "1", value_parser = seconds)]
    seconds: f64,
    /// Plays exactly this many games, however long they take
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// Prints the result as JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let position = self.setup.position()?;
        let (totals, seconds) = self.threads.run(1, || self.measure(&position))?;
        let Playouts { games, moves, draws, stalls, unfinished, .. } = totals;
        let wins = position.game().players().iter().zip(&totals.wins);
        if self.json {
            let wins: serde_json::Map<_, _> =
                wins.map(|(name, &count)| (name.clone(), count.into())).collect();
            let report = json!({"playouts": games, "moves": moves, "seconds": seconds, "wins": wins, "draws": draws, "stalls": stalls, "unfinished": unfinished});
            return Ok(say_json(&report)?);
        }
        let share = |count: u64| format!("{:.1}%", 100.0 * count as f64 / games as f64);
        say(format_args!("{games} random games and {moves} moves in {seconds:.2} seconds"))?;
        say(format_args!(
            "{:.2} million moves a second, {:.1} moves a game",
            moves as f64 / seconds / 1e6,
            moves as f64 / games as f64
        ))?;
        let wins: String =
            wins.map(|(name, &count)| format!("{} won {}, ", capitalised(name), share(count))).collect();
        say(format_args!("{wins}{} were drawn; {} stalled", share(draws), share(stalls)))?;
        if unfinished > 0 {
            say(format_args!("{} were given up after a million moves", share(unfinished)))?;
        }
        Ok(())
    }

    fn measure(&self, position: &Position) -> Outcome<(Playouts, f64)> {
        let (seed, clock) = (self.setup.rules.seed.unwrap_or(0), Instant::now());
        let mut totals = position.playouts(seed, 0..self.games.unwrap_or(1))?;
        while self.games.is_none() && clock.elapsed().as_secs_f64() < self.seconds {
            // Batches grow until one would overrun, since the threads wait for each other between them.
            let elapsed = clock.elapsed().as_secs_f64();
            let batch = (totals.games as f64 * ((self.seconds - elapsed) / elapsed).min(1.0)).ceil() as u64;
            totals += position.playouts(seed, totals.games..totals.games + batch)?;
        }
        Ok((totals, clock.elapsed().as_secs_f64()))
    }
}

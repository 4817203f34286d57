//! `mg bench`

use std::time::Instant;

use crate::{Backend, Bench, EndingKind, Playouts, Position};
use serde_json::json;

use super::analyze::percent;
use super::failure::Outcome;
use super::files;
use super::output::{printable, say, say_json};
use super::setup::{Setup, Threads, seconds};
use crate::thinking::sides::{side_names, spoken};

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
    /// Makes no native code
    #[arg(long)]
    interpreted: bool,
    /// Prints the result as JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let Setup { game, rules } = &self.setup;
        let game = files::load(game)?.game(&rules.settings().interpreted(self.interpreted))?;
        let (position, clock) = (rules.position(&game)?, Instant::now());
        let (backend, compiling) = (game.compile(), clock.elapsed().as_secs_f64());
        let (bench, seconds) = self.threads.run(1, || self.measure(&position))?;
        let (totals, endings) = (bench.totals(), bench.endings());
        let Playouts { games, moves, draws, losses, stalls, unfinished, .. } = *totals;
        let sides = side_names(&game);
        if self.json {
            let wins = game.players().iter().zip(&totals.wins);
            let wins: serde_json::Map<_, _> =
                wins.map(|(name, &count)| (name.clone(), count.into())).collect();
            let report = json!({"playouts": games, "moves": moves, "seconds": seconds, "native": backend == Backend::Native, "compile_seconds": compiling, "sides": sides, "wins": wins, "draws": draws, "losses": losses, "stalls": stalls, "unfinished": unfinished, "endings": endings});
            return Ok(say_json(&report)?);
        }
        let share = |count: u64| percent(count, games);
        say(format_args!("{games} random games and {moves} moves in {seconds:.2} seconds"))?;
        say(format_args!(
            "{:.2} million moves a second, {:.1} moves a game",
            moves as f64 / seconds / 1e6,
            moves as f64 / games as f64
        ))?;
        match backend {
            Backend::Native => say(format_args!("Native code took {compiling:.3} seconds more to make"))?,
            Backend::Interpreter(why) => say(format_args!("They were interpreted: {why}"))?,
        }
        let wins = game.board().sides().iter().map(|side| share(totals.wins[usize::from(side) - 1]));
        let tell = |(side, won): (&String, String)| match sides.len() {
            1 => format!("{won} were solved, {} were lost, ", share(losses)),
            _ => format!("{} won {won}, ", spoken(side)),
        };
        let wins: String = sides.iter().zip(wins).map(tell).collect();
        say(format_args!("{wins}{} were drawn; {} stalled", share(draws), share(stalls)))?;
        // Games that were given up come last.
        for ending in endings.iter().rev().skip(usize::from(unfinished > 0)).rev() {
            if ending.kind != EndingKind::Rule {
                say(printable(&format!("{} ended by {}", share(ending.count), ending.label)))?;
            }
        }
        if unfinished > 0 {
            say(format_args!("{} were given up at mg's limit of a million moves", share(unfinished)))?;
        }
        Ok(())
    }

    fn measure<'a>(&self, position: &'a Position) -> Outcome<(Bench<'a>, f64)> {
        let (mut bench, clock) = (Bench::new(position, self.setup.rules.seed.unwrap_or(0)), Instant::now());
        bench.play(self.games.unwrap_or(1))?;
        while self.games.is_none() && clock.elapsed().as_secs_f64() < self.seconds {
            // Batches grow until one would overrun, since the threads wait for each other between them.
            let (games, elapsed) = (bench.totals().games as f64, clock.elapsed().as_secs_f64());
            bench.play((games * ((self.seconds - elapsed) / elapsed).min(1.0)).ceil() as u64)?;
        }
        Ok((bench, clock.elapsed().as_secs_f64()))
    }
}

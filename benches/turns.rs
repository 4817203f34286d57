//! How long `hard` takes over each of the first turns of every built-in game, or of those named.
//!
//!     cargo bench --bench turns -- lisolo bao

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use mg::{Description, Level, Opponent, Random, Settings};
use rayon::prelude::*;

const TURNS: usize = 5;

/// The seconds of its longest turn. The first includes loading the game and learning it.
fn longest_turn(id: &str) -> Result<f64, mg::Error> {
    let mut clock = Instant::now();
    let game = Description::built_in(id)?.game(&Settings::default())?;
    let (opponent, mut position, mut random) =
        (Opponent::new(&game, Level::Hard), game.start()?, Random::new(0));
    let mut seconds = Vec::new();
    while seconds.len() < TURNS && position.result().is_none() {
        position.play(&opponent.choose(&position, &mut random, &AtomicBool::new(false))[0])?;
        if !position.to_string().contains(" moves=") {
            seconds.push(std::mem::replace(&mut clock, Instant::now()).elapsed().as_secs_f64());
        }
    }
    Ok(seconds.into_iter().fold(0.0, f64::max))
}

fn main() -> Result<(), mg::Error> {
    let mut games: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if games.is_empty() {
        games.extend(mg::catalogue("").into_iter().map(|entry| entry.id));
    }
    let times: Result<Vec<(f64, String)>, mg::Error> =
        games.into_par_iter().map(|id| Ok((longest_turn(&id)?, id))).collect();
    let mut times = times?;
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    let slowest: Vec<String> =
        times.iter().take(10).map(|(seconds, id)| format!("{id} {seconds:.2}")).collect();
    println!(
        "The longest of its first {TURNS} turns, in seconds: median {:.2}; {}",
        times[times.len() / 2].0,
        slowest.join(", ")
    );
    Ok(())
}

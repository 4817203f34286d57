//! Plays the computer's levels against each other, sides alternating.
//!
//!     cargo bench --bench opponents -- medium random 100 hoyito kalah

use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use mg::{Description, Game, Level, Opponent, Random, Settings};
use rayon::prelude::*;

fn level(name: &str) -> Result<Level, String> {
    let levels =
        [("random", Level::Random), ("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard)];
    levels
        .into_iter()
        .find(|(known, _)| *known == name)
        .map(|(_, level)| level)
        .ok_or(format!("no level is called {name}"))
}

/// The first player's result (1, 0 or -1), and the seconds that each of its moves took.
/// Two games in a row share an opening, so that its luck falls to each player once.
fn play(
    game: &Game,
    players: &[Opponent; 2],
    opening: usize,
    number: u64,
) -> Result<(i32, Vec<f64>), mg::Error> {
    let side = game.players()[number as usize % 2].as_str();
    let (mut position, mut random, mut seconds) = (game.start()?, Random::new(number), Vec::new());
    let (anyone, mut luck, stop) =
        (Opponent::new(game, Level::Random), Random::new(number / 2), AtomicBool::new(false));
    while position.to_move().is_some() && position.moves().len() < opening {
        position.play(&anyone.choose(&position, &mut luck, &stop)[0])?;
    }
    while let Some(mover) = position.to_move() {
        let is_first = mover == side;
        let clock = Instant::now();
        let line = players[usize::from(!is_first)].choose(&position, &mut random, &stop);
        seconds.extend(is_first.then(|| clock.elapsed().as_secs_f64()));
        position.play(&line[0])?;
    }
    Ok((
        position.result().map_or(0, |result| if result == side { 1 } else { -i32::from(result != "draw") }),
        seconds,
    ))
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [first, second, count, games @ ..] = &arguments[..] else {
        println!("usage: cargo bench --bench opponents -- LEVEL LEVEL COUNT GAME...");
        return Ok(());
    };
    // Two players that never move at random need a random opening, or their games would be much the same.
    let opening =
        if [first, second].iter().all(|name| ["medium", "hard"].contains(&name.as_str())) { 2 } else { 0 };
    for name in games {
        let game = Description::built_in(name)?.game(&Settings::default())?;
        let players = [Opponent::new(&game, level(first)?), Opponent::new(&game, level(second)?)];
        let played: Vec<_> = (0..count.parse()?)
            .into_par_iter()
            .map(|number: u64| play(&game, &players, opening, number))
            .collect::<Result<_, _>>()?;
        let [won, drawn, lost] =
            [1, 0, -1].map(|result| played.iter().filter(|game| game.0 == result).count());
        let [ahead, level, behind] = [1, 0, -1].map(|result| {
            played.chunks_exact(2).filter(|pair| (pair[0].0 + pair[1].0).signum() == result).count()
        });
        let mut seconds: Vec<f64> = played.into_iter().flat_map(|game| game.1).collect();
        seconds.sort_by(f64::total_cmp);
        let usual = seconds.get(seconds.len() * 3 / 4).unwrap_or(&0.0);
        println!(
            "{name}: {first} against {second} won {won}, drew {drawn}, lost {lost}; of its {} moves, three in four took at most {usual:.3} s",
            seconds.len()
        );
        if opening > 0 {
            println!(
                "  over both sides of an opening: ahead in {ahead}, level in {level}, behind in {behind}"
            );
        }
    }
    Ok(())
}

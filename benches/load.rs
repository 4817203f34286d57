//! How long descriptions take to load, and how that grows with their size.

use std::error::Error;
use std::time::Instant;

use mg::{Description, Settings};

/// The quickest of several tries at reading, checking, compiling and starting, in milliseconds.
fn load(read: impl Fn() -> Result<Description, mg::Error>) -> Result<f64, mg::Error> {
    let mut quickest = f64::MAX;
    for _ in 0..7 {
        let clock = Instant::now();
        let start = read()?.game(&Settings::default())?.start()?;
        quickest = quickest.min(clock.elapsed().as_secs_f64() * 1e3);
        assert!(!start.legal().is_empty());
    }
    Ok(quickest)
}

/// A game with this many rules, all of them in use. Five make a file of the usual size.
fn game_of(rules: usize) -> String {
    let rule = |n| {
        format!(
            "rule take_{n}() {{\n  when here.seeds == {} and here in opponent.holes {{\n    capture here, here.opposite where seeds > {n}\n  }}\n}}\n",
            n + 2
        )
    };
    let (declared, called): (String, String) =
        (0..rules).map(|n| (rule(n), format!("  take_{n}()\n"))).unzip();
    format!(
        "game \"Large\"\nboard 2 x 6\nsowing anticlockwise around board\nsetup {{ fill board with 4 }}\n\
         turn {{\n  choose hole from mover.holes where occupied\n  sow hole\n}}\n{declared}on last seed {{\n{called}}}\n"
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut times = Vec::new();
    for game in mg::catalogue("") {
        times.push((load(|| Description::built_in(&game.id))?, game.id));
    }
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    let [(median, _), (slowest, id)] = [&times[times.len() / 2], &times[times.len() - 1]];
    println!("Loading a built-in game: median {median:.1} ms, slowest {slowest:.1} ms ({id})");
    for rules in [5, 50, 500] {
        let text = game_of(rules);
        println!(
            "Loading {} lines: {:.1} ms",
            text.lines().count(),
            load(|| Description::parse("large.mg", &text))?
        );
    }
    Ok(())
}

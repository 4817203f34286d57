//! The arguments of every command that runs a game.

use std::path::PathBuf;

use crate::{Game, Position, Settings};
use clap::Args;

use super::failure::Outcome;
use super::files;
use super::output::tell;

#[derive(Args)]
pub struct Setup {
    /// A .mg file, or the name of a built-in game
    pub game: PathBuf,
    #[command(flatten)]
    pub rules: Rules,
}

#[derive(Args, Clone, Default)]
pub struct Rules {
    /// Sets one of the game's options; may be repeated
    #[arg(long, value_name = "OPTION=VALUE", value_parser = name_and_value)]
    pub set: Vec<(String, String)>,
    /// Starts from this position, such as "4,4,4/4,4,4 0,0 south"
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    pub from: Option<String>,
    /// Plays all rounds, not just one
    #[arg(long = "match")]
    pub as_match: bool,
    /// Fixes whatever is left to chance
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

pub fn name_and_value(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').ok_or("write a name, then `=`, then a value")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

impl Rules {
    pub fn settings(&self) -> Settings {
        self.set.iter().fold(Settings::default().as_match(self.as_match), |settings, (name, value)| {
            settings.set(name, value)
        })
    }

    pub fn position(&self, game: &Game) -> Outcome<Position> {
        let Some(text) = &self.from else { return Ok(game.start()?) };
        game.position(text).or_else(|error| {
            let earlier = crate::record::earlier::edition(game.description())
                .and_then(|earlier| earlier.game(game.settings()).ok());
            let position = earlier.and_then(|earlier| earlier.position(text).ok()).ok_or(error)?;
            tell("note: this position fits only an earlier edition of the game's rules, so those are used\n");
            Ok(position)
        })
    }
}

impl Setup {
    pub fn game(&self) -> Outcome<Game> {
        Ok(files::load(&self.game)?.game(&self.rules.settings())?)
    }

    pub fn position(&self) -> Outcome<Position> {
        self.rules.position(&self.game()?)
    }
}

#[derive(Args)]
pub struct Threads {
    /// How many threads to use
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// Has `work` done on the threads asked for, or else on `usual`, where 0 is one for each core.
    pub fn run<T: Send>(&self, usual: usize, work: impl FnOnce() -> Outcome<T> + Send) -> Outcome<T> {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(usual, usize::from)).build();
        pool.map_err(|error| super::failure::Failure::Input(format!("cannot start the threads: {error}")))?
            .install(work)
    }
}

pub fn seconds(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|seconds| (0.001..=1e9).contains(seconds))
        .ok_or_else(|| "give a number of seconds from 0.001 to 1000000000".to_owned())
}

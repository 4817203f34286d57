//! `mg analyze`

mod chart;
mod comparison;
mod csv;
mod endings;
mod layout;
mod report;
mod sweep;

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::{Analysis, AnalysisPlan};

use super::failure::{Failure, Outcome};
use super::files;
use super::output::{printable, say, say_json, tell};
use super::progress::with_progress;
use super::setup::{Setup, Threads, seconds};
use crate::cli::write;
pub use layout::percent;
use sweep::Sweep;

const MAX_GAMES: u64 = 1_000_000_000_000;

/// Find out whether a game is fair, and whether there is anything to think about
#[derive(clap::Args)]
#[command(
    visible_alias = "analyse",
    after_help = "Examples:\n  mg analyze hoyito\n  mg analyze hoyito --sweep columns --csv columns.csv"
)]
pub struct Arguments {
    #[command(flatten)]
    setup: Setup,
    /// Plays this many random games, and no more in a series of the computer's [default: as many as take a moment]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// Plays this many games in each series of the computer's; 0 leaves the computer out
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MAX_GAMES))]
    computer_games: Option<u64>,
    /// Compares the values of an option in one table, or just some: columns=6,8 or columns=6..9
    #[arg(long, value_name = "OPTION")]
    sweep: Option<String>,
    /// Stops after this long, and reports what is known by then
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<f64>,
    #[command(flatten)]
    threads: Threads,
    /// Writes the figures for a spreadsheet: to FILE, which may hold only earlier figures, or else in place of the report
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,
    /// Prints the result as JSON, a line for each value of a sweep
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        if self.json && self.csv.is_some() && self.csv_file().is_none() {
            return Err(Failure::Usage(
                "--json and --csv cannot both be printed; give --csv a file".to_owned(),
            ));
        }
        self.csv_file().map_or(Ok(()), check_replaceable)?;
        self.sweep.as_ref().map_or_else(|| self.analyze(), |option| self.compare(option))
    }

    fn analyze(&self) -> Outcome {
        let start = self.setup.position()?;
        let analysis = self.threads.run(0, || {
            Ok(with_progress(self.seconds, |effort| Analysis::of(&start, &self.plan(), effort)).0?)
        })?;
        let is_playable = analysis.complete && analysis.random.choices.is_some();
        if is_playable && analysis.computer.is_none() && self.computer_games.is_none() {
            tell("The computer is left out. `--computer-games N` has it play, however long that takes.\n");
        }
        self.publish(&csv::table(&[(None, &analysis)])?, || {
            if self.json {
                say_json(&analysis)
            } else {
                say(printable(&report::report(&analysis, &self.setup)))
            }
        })
    }

    fn compare(&self, option: &str) -> Outcome {
        let mut sweep = Sweep::new(&self.setup, option)?;
        self.threads.run(0, || {
            sweep.play(&self.plan(), self.seconds);
            Ok(())
        })?;
        let rows: Vec<_> =
            sweep.rows.iter().map(|row| (Some([&sweep.option[..], &row.value[..]]), &row.analysis)).collect();
        if !rows.is_empty() {
            self.publish(&csv::table(&rows)?, || {
                if self.json {
                    sweep.rows.iter().try_for_each(say_json)
                } else {
                    say(printable(&comparison::report(&sweep, &self.setup)))
                }
            })?;
        }
        sweep.tell_what_is_missing()
    }

    fn plan(&self) -> AnalysisPlan {
        let seed = self.setup.rules.seed.unwrap_or(0);
        AnalysisPlan { seed, games: self.games, computer_games: self.computer_games }
    }

    fn csv_file(&self) -> Option<&Path> {
        self.csv.as_deref().filter(|&file| file != Path::new("-"))
    }

    /// Neither a file that cannot be written nor a closed pipe loses the other's copy of the figures.
    fn publish(&self, csv: &[u8], print: impl FnOnce() -> std::io::Result<()>) -> Outcome {
        let written = match self.csv_file() {
            // The file may have changed while the games were played.
            Some(file) => check_replaceable(file).and_then(|()| write::whole(file, csv)),
            None if self.csv.is_some() => return Ok(std::io::stdout().write_all(csv)?),
            None => Ok(()),
        };
        let printed = print();
        written?;
        Ok(printed?)
    }
}

/// Only an earlier analysis may be lost to `--csv`.
fn check_replaceable(file: &Path) -> Outcome {
    let refuse = |what| Err(Failure::Usage(format!("--csv will not write to {}, {what}", file.display())));
    if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mg")) {
        return refuse("a game's file");
    }
    if !file.exists() || write::is_stream(file) {
        return Ok(());
    }
    let held = files::read(file).map_err(|error| files::unreadable(file, &error))?;
    if held.trim_ascii().is_empty() || csv::is_table(&held) {
        return Ok(());
    }
    refuse("which already exists and is not a table from `mg analyze`; give another name")
}

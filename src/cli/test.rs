//! `mg test`

use std::path::PathBuf;

use rayon::prelude::*;

use super::failure::{Failure, Outcome};
use super::files;
use super::output::{colour_on_stdout, counted, printable, say};

/// Run the examples of descriptions
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mg test my_game.mg")]
pub struct Arguments {
    /// .mg files, or folders of them
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let paths = files::descriptions_in(&self.paths)?;
        let outcomes: Vec<_> = paths
            .par_iter()
            .map(|path| files::load(path).map(|description| description.run_examples()))
            .collect();
        let (mut passed, mut failed) = (0, 0);
        for (path, outcome) in paths.iter().zip(outcomes) {
            let reports: Vec<String> = match &outcome {
                Ok(examples) => examples
                    .iter()
                    .filter_map(|example| Some(example.failure.as_ref()?.render(colour_on_stdout())))
                    .collect(),
                Err(failure) => vec![failure.render(colour_on_stdout())],
            };
            let count = outcome.map_or(0, |examples| examples.len());
            say(format_args!(
                "{} {} ({})",
                if reports.is_empty() { "ok  " } else { "FAIL" },
                printable(&path.to_string_lossy()),
                counted(count, "example")
            ))?;
            reports.iter().try_for_each(say)?;
            (passed, failed) = (passed + count.saturating_sub(reports.len()), failed + reports.len());
        }
        say(format_args!("{passed} passed, {failed} failed"))?;
        if failed > 0 { Err(Failure::No) } else { Ok(()) }
    }
}

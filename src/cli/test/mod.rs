//! `mg test`

mod coverage;
mod file;

use std::collections::HashSet;
use std::path::PathBuf;

use rayon::prelude::*;

use super::failure::{Failure, Outcome};
use super::files;
use super::output::{counted, printable, say};
use file::{Stored, Tested};

/// Files are tested this many at a time, so that results come in order and as they are ready.
const BATCH: usize = 32;

/// Run the examples of descriptions, and compare their snapshots
///
/// The snapshot of NAME.mg is snapshots/NAME.snap, beside it. A missing one is a note, and a stale one fails.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mg test my_game.mg\n  mg test --update my_game.mg")]
pub struct Arguments {
    /// .mg files, or folders of them
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Writes snapshots, and adds an `expect` to each example that ends without one
    #[arg(long)]
    update: bool,
    /// Lists the branches that no example reaches, and those that never run in random games
    #[arg(long)]
    coverage: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let (mut paths, mut seen) = (files::descriptions_in(&self.paths)?, HashSet::new());
        paths.retain(|path| seen.insert(path.clone()));
        let (mut all, mut output) = (Vec::new(), Ok(()));
        for batch in paths.chunks(BATCH.max(4 * rayon::current_num_threads())) {
            let tested: Vec<Tested> = batch.par_iter().map(|path| Tested::new(path, &self)).collect();
            output = output.and_then(|()| tested.iter().try_for_each(show));
            all.extend(tested);
            // A reader who has left is no reason to update only some of the files.
            if output.is_err() && !self.update {
                break;
            }
        }
        let output = output.and_then(|()| self.sum_up(&all));
        if all.iter().any(|tested| !tested.failures.is_empty()) { Err(Failure::No) } else { output }
    }

    fn sum_up(&self, all: &[Tested]) -> Outcome {
        let count = |stored: Stored| all.iter().filter(|tested| tested.stored == stored).count();
        if self.coverage {
            say(coverage::total(all.iter().filter_map(|tested| tested.coverage.as_ref())))?;
        }
        if count(Stored::Missing) > 0 {
            let missing = counted(count(Stored::Missing), "snapshot");
            say(format_args!("note: {missing} missing; `mg test --update` writes snapshots"))?;
        }
        let passed = all.iter().map(|tested| tested.passed).sum::<usize>() + count(Stored::Matches);
        let failed: usize = all.iter().map(|tested| tested.failures.len()).sum();
        let written = match count(Stored::Written) {
            0 => String::new(),
            written => format!(", {} written", counted(written, "snapshot")),
        };
        Ok(say(format_args!("{passed} passed, {failed} failed{written}"))?)
    }
}

fn show(tested: &Tested) -> Outcome {
    let verdict = if tested.failures.is_empty() { "ok  " } else { "FAIL" };
    let filled = (tested.filled > 0).then(|| format!("{} filled in", tested.filled));
    let snapshot = match tested.stored {
        Stored::NotCompared => None,
        Stored::Missing => Some("no snapshot"),
        Stored::Matches => Some("snapshot matches"),
        Stored::Stale => Some("snapshot differs"),
        Stored::Written => Some("snapshot written"),
    };
    let remarks = [Some(counted(tested.examples, "example")), filled, snapshot.map(str::to_owned)];
    let remarks: Vec<String> = remarks.into_iter().flatten().collect();
    say(format_args!("{verdict} {} ({})", printable(&tested.path.to_string_lossy()), remarks.join(", ")))?;
    tested.failures.iter().try_for_each(say)?;
    Ok(tested.coverage.iter().flat_map(coverage::lines).try_for_each(say)?)
}

//! `mg fmt`

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::failure::{Failure, Outcome};
use super::files;
use super::output::{colour_on_stderr, counted, printable, say, tell};
use super::write;

/// Lay descriptions out in the standard way, keeping every comment
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mg fmt my_game.mg\n  mg fmt --check .")]
pub struct Arguments {
    /// .mg files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Changes nothing: names the files that would change, and fails if there are any
    #[arg(long)]
    check: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let paths = files::descriptions_in(&self.files)?;
        let outcomes: Vec<_> = paths.par_iter().map(|path| self.tidy(path)).collect();
        let (mut changed, mut refused) = (0, 0);
        for (path, outcome) in paths.iter().zip(outcomes) {
            let name = printable(&path.to_string_lossy());
            match outcome {
                Ok(None) => {}
                Ok(Some(line)) => {
                    changed += 1;
                    // The exit status is the answer, so a closed pipe must not replace it.
                    let _ = say(if self.check { format!("{name}:{line}: not formatted") } else { name });
                }
                Err(failure) => {
                    refused += 1;
                    tell(&failure.render(colour_on_stderr()));
                }
            }
        }
        let files = counted(paths.len(), "file");
        tell(&match (self.check, changed) {
            (true, 0) => format!("Checked {files}: none would change."),
            (true, _) => format!("Checked {files}: `mg fmt` would change {changed}."),
            (false, _) => format!("Changed {changed} of {files}."),
        });
        tell(&if refused > 0 { format!(" {refused} could not be formatted.\n") } else { "\n".to_owned() });
        if refused > 0 || self.check && changed > 0 { Err(Failure::No) } else { Ok(()) }
    }

    /// The first line that was not as it should be, if any.
    fn tidy(&self, path: &Path) -> Outcome<Option<usize>> {
        let bytes = files::read(path).map_err(|error| files::unreadable(path, &error))?;
        let tidy = crate::format(&path.to_string_lossy(), &bytes)?;
        if tidy.as_bytes() == bytes {
            return Ok(None);
        }
        if !self.check {
            write::whole(path, tidy.as_bytes())?;
        }
        let shared = tidy.bytes().zip(bytes).take_while(|(new, old)| new == old);
        Ok(Some(shared.filter(|&(byte, _)| byte == b'\n').count() + 1))
    }
}

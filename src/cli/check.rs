//! `mg check`

use std::path::{Path, PathBuf};

use crate::{Diagnostic, Severity};
use rayon::prelude::*;
use serde_json::json;

use super::failure::{Failure, Outcome};
use super::files;
use super::output::{colour_on_stderr, counted, printable, say_json, tell};

/// Report the mistakes in descriptions, and what probably does not say what was meant
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mg check my_game.mg")]
pub struct Arguments {
    /// .mg files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Prints a line of JSON for each error and warning
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let paths = files::descriptions_in(&self.files)?;
        let findings: Vec<_> = paths.par_iter().map(|path| findings(path)).collect();
        let (mut errors, mut warnings) = (0, 0);
        for (path, found) in paths.iter().zip(findings) {
            let diagnostics = match found {
                Ok(diagnostics) => diagnostics,
                Err(failure) => {
                    errors += 1;
                    self.unreadable(path, &failure)?;
                    continue;
                }
            };
            for diagnostic in diagnostics {
                *if diagnostic.severity == Severity::Error { &mut errors } else { &mut warnings } += 1;
                if self.json {
                    say_json(&diagnostic)?
                } else {
                    tell(&(diagnostic.render(colour_on_stderr()) + "\n"))
                }
            }
        }
        if !self.json {
            tell(&format!(
                "Checked {}: {}, {}.\n",
                counted(paths.len(), "file"),
                counted(errors, "error"),
                counted(warnings, "warning")
            ));
        }
        if errors > 0 { Err(Failure::No) } else { Ok(()) }
    }

    fn unreadable(&self, path: &Path, failure: &Failure) -> Outcome {
        let text = failure.render(false);
        if !self.json {
            tell(&text);
            return Ok(());
        }
        let (file, message) =
            (printable(&path.to_string_lossy()), text.trim_start_matches("error: ").trim_end());
        let help = "give the path of a .mg file, or the name of a built-in game";
        Ok(say_json(
            &json!({"file": file, "line": 1, "column": 1, "severity": "error", "code": "unreadable", "message": message, "help": help}),
        )?)
    }
}

fn findings(path: &Path) -> Outcome<Vec<Diagnostic>> {
    match files::load(path) {
        Ok(description) => Ok(description.warnings()),
        Err(Failure::Game(error)) if !error.diagnostics().is_empty() => Ok(error.diagnostics().to_vec()),
        Err(failure) => Err(failure),
    }
}

//! Testing one file.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::{Coverage, Description};

use super::Arguments;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files;
use crate::cli::output::{colour_on_stdout, printable};
use crate::cli::write;

/// How things stand with a file's snapshot.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stored {
    /// It is a library or a built-in game, or something went wrong first.
    #[default]
    NotCompared,
    Missing,
    Matches,
    Stale,
    Written,
}

#[derive(Default)]
pub struct Tested {
    pub path: PathBuf,
    pub examples: usize,
    pub passed: usize,
    /// The examples that were given an `expect`.
    pub filled: usize,
    pub stored: Stored,
    pub coverage: Option<Coverage>,
    /// Ready to print.
    pub failures: Vec<String>,
}

impl Tested {
    pub fn new(path: &Path, arguments: &Arguments) -> Self {
        let with_extension = path.with_added_extension("mg");
        let path = if !path.exists() && with_extension.is_file() { &with_extension } else { path };
        let mut tested = Self { path: path.to_owned(), ..Self::default() };
        if let Err(failure) = tested.run(arguments) {
            tested.failures.push(failure.render(colour_on_stdout()));
        }
        tested
    }

    fn run(&mut self, arguments: &Arguments) -> Outcome {
        let (mut description, is_file) = (files::load(&self.path)?, self.path.is_file());
        let mut examples = description.run_examples();
        let failing =
            |examples: &[crate::Example]| examples.iter().filter(|each| each.failure.is_some()).count();
        if arguments.update && is_file && failing(&examples) > 0 && self.fill_in(&description)? {
            description = files::load(&self.path)?;
            let before = std::mem::replace(&mut examples, description.run_examples());
            self.filled = failing(&before).saturating_sub(failing(&examples));
        }
        (self.examples, self.passed) = (examples.len(), examples.len() - failing(&examples));
        self.failures.extend(
            examples.iter().filter_map(|each| Some(each.failure.as_ref()?.render(colour_on_stdout()))),
        );
        if description.is_library() {
            return Ok(());
        }
        if is_file {
            self.stored = self.snapshot(&description, arguments.update)?;
        } else if arguments.update {
            let name = self.path.display();
            return Err(Failure::Input(format!(
                "`{name}` is not a file, so there is nowhere to keep its snapshot"
            )));
        }
        if arguments.coverage {
            self.coverage = Some(description.coverage()?);
        }
        Ok(())
    }

    /// Whether there was anything to add.
    fn fill_in(&self, description: &Description) -> Outcome<bool> {
        let bytes = files::read(&self.path).map_err(|error| files::unreadable(&self.path, &error))?;
        let Some(filled) = description.with_expectations(&bytes) else { return Ok(false) };
        write::whole(&self.path, &filled).map(|()| true)
    }

    fn snapshot(&mut self, description: &Description, update: bool) -> Outcome<Stored> {
        let folder = self.path.with_file_name("snapshots");
        let path = folder.join(self.path.file_stem().unwrap_or_default()).with_added_extension("snap");
        let stored = match files::read(&path) {
            Ok(bytes) => Some(bytes),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => None,
            Err(error) => return Err(files::unreadable(&path, &error)),
        };
        if stored.is_none() && !update {
            return Ok(Stored::Missing);
        }
        if stored.as_deref().is_some_and(is_of_another_kind) {
            return Err(Failure::Input(format!(
                "{} is not a snapshot, so it is left alone; move it, and run: mg test --update {}",
                path.display(),
                self.path.display()
            )));
        }
        let snapshot = description.snapshot()?;
        match stored.map(|stored| snapshot.mismatch(stored)) {
            Some(None) => Ok(Stored::Matches),
            Some(Some(account)) if !update => {
                let (stored, file) = (path.display(), self.path.display());
                self.failures.push(printable(&format!(
                    "error: the game does not play as {stored} says\n{account}\nIf the change is meant, run: mg test --update {file}\n"
                )));
                Ok(Stored::Stale)
            }
            _ => {
                fs::create_dir_all(&folder).map_err(|error| {
                    Failure::Input(format!("cannot make the folder {}: {error}", folder.display()))
                })?;
                write::whole(&path, snapshot.to_file().as_bytes()).map(|()| Stored::Written)
            }
        }
    }
}

/// A snapshot that is cut short, or has a merge's marks in it, is still a snapshot.
fn is_of_another_kind(stored: &[u8]) -> bool {
    let is_mark = |line: &str| line.starts_with("mg snapshot, format") || line == "source: mg snapshot";
    !Description::decode(stored)
        .is_ok_and(|text| text.trim().is_empty() || text.lines().map(str::trim).any(is_mark))
}

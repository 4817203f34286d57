//! A description as git last committed it, with its imports.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use super::failure::{Failure, Outcome};
use super::files::{self, Disk};
use crate::{Description, Files};

/// After the name of a file, it tells the committed text from the present one.
const MARK: &str = " (last commit)";

enum Found {
    Text(Vec<u8>),
    NotCommitted,
    NoRepository,
}

fn git(folder: &Path, arguments: &[&str]) -> io::Result<Option<Vec<u8>>> {
    let mut git = Command::new("git");
    let output = git.current_dir(folder).args(arguments).stdin(Stdio::null()).output()?;
    Ok(output.status.success().then_some(output.stdout))
}

fn committed(path: &Path) -> io::Result<Found> {
    // A link is committed as the name of its file. The folder may be gone since.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let Some(folder) = path.ancestors().skip(1).find(|folder| folder.is_dir()) else {
        return Ok(Found::NoRepository);
    };
    let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
    Ok(match git(folder, &["cat-file", "blob", &format!("HEAD:./{name}")])? {
        Some(text) => Found::Text(text),
        None if git(folder, &["rev-parse", "--git-dir"])?.is_some() => Found::NotCommitted,
        None => Found::NoRepository,
    })
}

/// A file that lies in no repository is read as it is.
struct LastCommit;

impl Files for LastCommit {
    fn find(&self, wanted: &str, importer: &str) -> io::Result<Option<(String, Vec<u8>)>> {
        let importer = importer.strip_suffix(MARK).unwrap_or(importer);
        for path in files::import_paths(wanted, importer) {
            match committed(&path)? {
                Found::Text(text) => return Ok(Some((format!("{}{MARK}", path.display()), text))),
                Found::NoRepository if path.is_file() => return Disk.find(wanted, importer),
                Found::NotCommitted | Found::NoRepository => {}
            }
        }
        Ok(None)
    }
}

pub fn load(path: &Path) -> Outcome<Description> {
    let why = match committed(path) {
        Ok(Found::Text(text)) => {
            return Ok(Description::parse_with(
                &format!("{}{MARK}", files::tidied(path).display()),
                text,
                &LastCommit,
            )?);
        }
        Ok(Found::NotCommitted) => "it has not been committed".to_owned(),
        Ok(Found::NoRepository) => "it is not in a git repository".to_owned(),
        Err(error) => format!("git cannot be run: {error}"),
    };
    Err(Failure::Input(format!(
        "{} cannot be compared with its last commit, because {why}; name a second game",
        path.display()
    )))
}

//! What the file imported at the start. Text from the page can import only that, and never reaches the disk.

use std::cell::{Cell, RefCell};
use std::io;
use std::path::{Component, Path};

use crate::{Description, Files};
use serde::{Deserialize, Serialize};

use crate::cli::files::Disk;

#[derive(Clone, Serialize, Deserialize)]
pub struct Imports {
    /// Of the file itself, as messages name it.
    pub name: String,
    /// Of the file itself, in full.
    pub path: String,
    found: Vec<Import>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Import {
    importer: String,
    wanted: String,
    name: String,
    /// Or why it could not be read as text.
    text: Result<String, String>,
}

/// Reads from the disk, and remembers.
struct Recorder(RefCell<Vec<Import>>);

/// Gives nothing, and notes whether it could have.
struct Withheld<'a>(&'a Imports, Cell<bool>);

impl Imports {
    pub fn of(name: &Path, path: &Path, bytes: &[u8]) -> Self {
        let (name, recorder) = (name.to_string_lossy().into_owned(), Recorder(RefCell::default()));
        // Imports are followed even in a file with mistakes, which the page will show.
        let _ = Description::parse_with(&name, bytes, &recorder);
        Self { name, path: path.to_string_lossy().into_owned(), found: recorder.0.into_inner() }
    }

    /// Whether text imports more than built-in files. One that is missing counts, so that guessing names
    /// tells nothing.
    pub fn may_be_needed_by(&self, text: &str) -> bool {
        let withheld = Withheld(self, Cell::new(false));
        let error = Description::parse_with(&self.name, text, &withheld).err();
        withheld.1.get()
            || error.iter().flat_map(crate::Error::diagnostics).any(|each| each.code == "missing-file")
    }
}

impl Files for Recorder {
    fn find(&self, wanted: &str, importer: &str) -> io::Result<Option<(String, Vec<u8>)>> {
        let found = Disk.find(wanted, importer)?;
        self.0.borrow_mut().extend(found.iter().map(|(name, bytes)| Import {
            importer: importer.to_owned(),
            wanted: file_name(wanted),
            name: name.clone(),
            text: Description::decode(bytes).map_err(|error| error.to_string()),
        }));
        Ok(found)
    }
}

impl Files for Withheld<'_> {
    fn find(&self, wanted: &str, importer: &str) -> io::Result<Option<(String, Vec<u8>)>> {
        self.1.set(self.1.get() || !matches!(self.0.find(wanted, importer), Ok(None)));
        Ok(None)
    }
}

impl Files for Imports {
    fn find(&self, wanted: &str, importer: &str) -> io::Result<Option<(String, Vec<u8>)>> {
        let wanted = file_name(wanted);
        let beside = Path::new(importer).with_file_name(&wanted);
        let parts = || beside.components().filter(|part| *part != Component::CurDir);
        let as_before =
            self.found.iter().find(|import| import.importer == importer && import.wanted == wanted);
        let by_path = || self.found.iter().find(|import| Path::new(&import.name).components().eq(parts()));
        let Some(Import { name, text, .. }) = as_before.or_else(by_path) else { return Ok(None) };
        Ok(Some((name.clone(), text.clone().map_err(io::Error::other)?.into_bytes())))
    }
}

fn file_name(wanted: &str) -> String {
    format!("{}.mg", wanted.strip_suffix(".mg").unwrap_or(wanted))
}

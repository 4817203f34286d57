//! The texts that are open in the editor, which outrank the disk.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use crate::{Draft, Spot};
use lsp_types::TextDocumentContentChangeEvent;
use serde_json::{Value, json};

use super::checker::Checker;
use super::lines::Lines;
use super::uris::{copy_of_built_in, path_of, uri_of};
use crate::cli::files;

pub struct Document {
    pub uri: String,
    /// Its path or, if it has none, its URI.
    pub name: String,
    /// Its path with links followed, by which it is known however it is reached.
    real_path: Option<PathBuf>,
    pub version: Option<i32>,
    pub lines: Lines,
    pub checker: Checker,
}

impl Document {
    pub fn new(uri: String, version: Option<i32>, text: String, checker: Checker) -> Self {
        let path = path_of(&uri);
        let name = path.as_ref().map_or_else(|| uri.clone(), |path| path.to_string_lossy().into_owned());
        Self { uri, name, real_path: path.as_deref().map(real), version, lines: Lines::new(text), checker }
    }

    /// Whole texts are asked for, but a change to a range is understood too.
    pub fn change(&mut self, change: TextDocumentContentChangeEvent) {
        self.lines = Lines::new(match change.range {
            Some(range) => {
                let [start, end] = [range.start, range.end].map(|position| self.lines.offset(position));
                [&self.lines.text[..start.min(end)], &change.text, &self.lines.text[start.max(end)..]]
                    .concat()
            }
            None => change.text,
        });
    }

    pub fn draft<'a>(&'a self, buffers: &'a Buffers) -> Draft<'a> {
        Draft::new(&self.name, &self.lines.text, buffers)
    }
}

/// Each by its URI, spelt as the editor spells it.
#[derive(Default)]
pub struct Documents(pub BTreeMap<String, Document>);

impl Documents {
    /// The texts as they now stand.
    pub fn buffers(&self) -> Buffers {
        let text = |document: &Document| Some((document.real_path.clone()?, document.lines.text.clone()));
        Buffers { open: self.0.values().filter_map(text).collect(), sought: RefCell::default() }
    }

    /// Has each document checked again that imports this file, or would if it were there.
    pub fn file_changed(&mut self, uri: &str) {
        let Some(path) = path_of(uri).as_deref().map(real) else { return };
        self.0.values_mut().for_each(|document| document.checker.file_changed(&path));
    }

    /// The protocol's `Location` for a spot that was found from a document.
    pub fn location(&self, from: &Document, spot: &Spot) -> Option<Value> {
        if !spot.built_in && spot.file == from.name {
            return Some(json!({"uri": from.uri, "range": from.lines.range(&spot.range)}));
        }
        let path =
            if spot.built_in { copy_of_built_in(&spot.file, &spot.text)? } else { PathBuf::from(&spot.file) };
        let real_path = Some(real(&path));
        let open = self.0.values().find(|document| document.real_path == real_path);
        let uri = open.map(|document| document.uri.clone()).or_else(|| uri_of(&path))?;
        Some(json!({"uri": uri, "range": Lines::new(spot.text.clone()).range(&spot.range)}))
    }
}

/// A file that has not been saved yet is known by its folder.
fn real(path: &Path) -> PathBuf {
    let by_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(path).ok().or_else(by_folder).unwrap_or_else(|| path.to_path_buf())
}

/// Looks for imports where `mg check` does, but among the open texts first.
#[derive(Clone)]
pub struct Buffers {
    open: HashMap<PathBuf, Arc<str>>,
    /// Every path that was tried, with or without success.
    pub sought: RefCell<HashSet<PathBuf>>,
}

impl crate::Files for Buffers {
    fn find(&self, wanted: &str, importer: &str) -> io::Result<Option<(String, Vec<u8>)>> {
        for path in files::import_paths(wanted, importer) {
            let real_path = real(&path);
            let open = self.open.get(&real_path);
            self.sought.borrow_mut().insert(real_path);
            let bytes = match open {
                Some(text) => text.as_bytes().to_vec(),
                None if path.is_file() => files::read(&path)?,
                None => continue,
            };
            return Ok(Some((std::path::absolute(path)?.to_string_lossy().into_owned(), bytes)));
        }
        Ok(None)
    }

    fn names(&self, importer: &str) -> Vec<String> {
        let mut paths = Vec::new();
        for folder in files::import_folders(importer).map(|folder| real(&folder)) {
            paths.extend(fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path()));
            paths.extend(self.open.keys().filter(|path| path.parent() == Some(&folder)).cloned());
        }
        paths.retain(|path| path.extension() == Some(OsStr::new("mg")));
        paths.sort();
        paths.iter().filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect()
    }
}

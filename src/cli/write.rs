//! Writing the user's files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::failure::{Failure, Outcome};

/// Writes a file whole or not at all. A link is followed, and an existing file keeps its permissions.
pub fn whole(path: &Path, bytes: &[u8]) -> Outcome {
    write_draft(path, bytes, true)
}

/// As [`whole`], but never in place of anything that is already there.
pub fn new(path: &Path, bytes: &[u8]) -> Outcome {
    write_draft(path, bytes, false)
}

fn write_draft(path: &Path, bytes: &[u8], may_replace: bool) -> Outcome {
    let write = || {
        // A pipe or a device must not be replaced by a finished draft.
        if may_replace && path.exists() && !path.is_file() {
            return fs::write(path, bytes);
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_path_buf());
        let permissions = fs::metadata(&target).ok().map(|known| known.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut draft =
            tempfile::Builder::new().prefix(".mg").make_in(folder, |draft| File::create_new(draft))?;
        draft.write_all(bytes)?;
        permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
        draft.as_file().sync_all()?;
        let kept = if may_replace { draft.persist(target) } else { draft.persist_noclobber(target) };
        kept.map(drop).map_err(io::Error::from)
    };
    write().map_err(|error| Failure::Input(format!("cannot write {}: {error}", path.display())))
}

//! Writing the user's files.

mod draft;
pub mod interrupt;
mod place;

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use super::failure::{Failure, Outcome};
use place::Place;

/// Writes a file whole or not at all, and an existing one keeps its permissions. Links, devices and
/// pipes are written through.
///
/// Unless the path [`is_stream`], the caller must first see that what it holds may be replaced.
pub fn whole(path: &Path, bytes: &[u8]) -> Outcome {
    let written = Place::of(path).and_then(|place| match place {
        Place::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Place::Stderr => io::stderr().write_all(bytes),
        Place::Stream => File::options().append(true).open(path)?.write_all(bytes),
        Place::File(file) => replace(&file, bytes),
    });
    written.map_err(|error| unwritable(path, error))
}

/// As [`whole`], but never in place of anything that is already there.
pub fn new(path: &Path, bytes: &[u8]) -> Outcome {
    let written = Place::of(path).and_then(|place| match place {
        Place::File(file) => draft::put(&file, bytes, None),
        _ => Err(io::ErrorKind::AlreadyExists.into()),
    });
    written.map_err(|error| unwritable(path, error))
}

/// Whether writing there adds to what came before: a device, a pipe, or a file that the shell has opened.
pub fn is_stream(path: &Path) -> bool {
    Place::of(path).is_ok_and(|place| !matches!(place, Place::File(_)))
}

fn unwritable(path: &Path, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe if matches!(Place::of(path), Ok(Place::Stdout)) => Failure::Output(error),
        _ => Failure::Input(format!("cannot write {}: {error}", path.display())),
    }
}

fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(file) {
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(old) if place::has_other_names(&old) => interrupt::held(|| overwrite(file, old.len(), bytes)),
        old => draft::put(file, bytes, old.ok().as_ref()),
    }
}

/// For a file with hard links, from which a draft would part it. It grows first, so a full disk harms nothing.
fn overwrite(file: &Path, old_length: u64, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(file)?;
    let (within, beyond) = bytes.split_at(old_length.min(bytes.len() as u64) as usize);
    file.seek(SeekFrom::End(0))?;
    file.write_all(beyond).inspect_err(|_| _ = file.set_len(old_length))?;
    file.rewind()?;
    file.write_all(within)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

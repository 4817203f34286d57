//! A file is written aside, and takes its name only when it is whole.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::interrupt;
use super::place::folder_of;

/// It replaces a file only if it is told of the `old` one.
pub fn put(file: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    // Not every file system has files without a name.
    #[cfg(target_os = "linux")]
    if put_unnamed(file, bytes, old).is_ok() {
        return Ok(());
    }
    interrupt::held(|| {
        let draft = beside(file, |name| File::create_new(name))?;
        fill(draft.as_file(), bytes, old)?;
        let kept = if old.is_some() { draft.persist(file) } else { draft.persist_noclobber(file) };
        kept.map(drop).map_err(io::Error::from)
    })
}

/// A draft with no name goes with the process, even if that is killed.
#[cfg(target_os = "linux")]
fn put_unnamed(file: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};
    use std::os::fd::AsRawFd;

    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let draft = File::from(open(folder_of(file), flags, 0o666.into())?);
    fill(&draft, bytes, old)?;
    let unnamed = format!("/proc/self/fd/{}", draft.as_raw_fd());
    let link = |name: &Path| Ok(linkat(CWD, &unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    match old {
        None => link(file),
        // A link cannot be made over a file.
        Some(_) => interrupt::held(|| Ok(beside(file, link)?.persist(file)?)),
    }
}

fn beside<T>(file: &Path, make: impl FnMut(&Path) -> io::Result<T>) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().prefix(".mg").make_in(folder_of(file), make)
}

fn fill(mut draft: &File, bytes: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away.
            let _ = fchown(draft, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(draft, None, Some(old.gid())));
        }
        draft.set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.sync_all()
}

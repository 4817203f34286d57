//! Where a path leads.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

#[cfg_attr(not(unix), allow(dead_code))]
pub enum Place {
    /// Opened a second time, a file would be written over by what is printed next.
    Stdout,
    Stderr,
    /// A device, a pipe, or a file that the shell has opened for writing.
    Stream,
    /// A plain file at the end of any links. It need not exist.
    File(PathBuf),
}

impl Place {
    pub fn of(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => return Err(io::Error::other("it is a folder")),
            #[cfg(unix)]
            Ok(found) if is_open_as(&io::stdout(), &found) => return Ok(Self::Stdout),
            #[cfg(unix)]
            Ok(found) if is_open_as(&io::stderr(), &found) => return Ok(Self::Stderr),
            Ok(found) if !found.is_file() => return Ok(Self::Stream),
            // Links that go round in a circle end here.
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        let mut path = path.to_path_buf();
        while !is_descriptor_for_writing(&path) {
            let Ok(next) = fs::read_link(&path) else { return Ok(Self::File(path)) };
            path = folder_of(&path).join(next);
        }
        Ok(Self::Stream)
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Such as `/dev/fd/3`. Its permissions say how it was opened.
fn is_descriptor_for_writing(path: &Path) -> bool {
    let lists_descriptors = |folder: PathBuf| {
        folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
    };
    fs::canonicalize(folder_of(path)).is_ok_and(lists_descriptors)
        && fs::symlink_metadata(path).is_ok_and(|entry| !entry.permissions().readonly())
}

#[cfg(unix)]
fn is_open_as(stream: &impl std::os::fd::AsFd, file: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    let open = stream.as_fd().try_clone_to_owned().and_then(|copy| fs::File::from(copy).metadata());
    open.is_ok_and(|open| (open.dev(), open.ino()) == (file.dev(), file.ino()))
}

#[cfg(unix)]
pub fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

/// Stable Rust cannot count a file's names here.
#[cfg(not(unix))]
pub fn has_other_names(_: &Metadata) -> bool {
    false
}

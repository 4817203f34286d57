//! Between files and the URIs by which an editor knows them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::cli::files;
use crate::cli::write;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b':');

/// None for what is not a file of this machine, such as `untitled:1`.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let (_, rest) = uri.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let path = rest.strip_prefix("//localhost").or_else(|| rest.strip_prefix("//")).unwrap_or(rest);
    let path = percent_decode_str(path).decode_utf8_lossy();
    let path = match path.strip_prefix('/') {
        Some(from_drive) if cfg!(windows) => from_drive.into(),
        Some(_) => PathBuf::from(&*path),
        None if cfg!(windows) => format!("//{path}").into(),
        None => return None,
    };
    Some(files::tidied(&path))
}

pub fn uri_of(path: &Path) -> String {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let lead = match &path {
        shared if shared.starts_with("//") => "file:",
        rooted if rooted.starts_with('/') => "file://",
        _ => "file:///",
    };
    format!("{lead}{}", utf8_percent_encode(&path, ESCAPED))
}

/// A read-only copy of a built-in file, for an editor to open. None if there is nowhere to put it.
///
/// Its folder is named after its text, so releases do not disturb each other, and what it imports is
/// not found beside it but built in.
pub fn copy_of_built_in(file: &str, text: &str) -> Option<PathBuf> {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let folder = cache()?.join("mg").join(format!("{:016x}", hasher.finish()));
    let path = folder.join(Path::new(file).file_name()?);
    // If a copy has been written over by force, what it holds is the user's.
    if !path.exists() {
        fs::create_dir_all(&folder).ok()?;
        write::whole(&path, text.as_bytes()).ok()?;
        let mut permissions = fs::metadata(&path).ok()?.permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).ok()?;
    }
    Some(path)
}

fn cache() -> Option<PathBuf> {
    let named = |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    named("XDG_CACHE_HOME")
        .or_else(|| named("LOCALAPPDATA"))
        .or_else(|| Some(env::home_dir()?.join(".cache")))
}

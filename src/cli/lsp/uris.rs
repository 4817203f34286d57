//! Between files and the URIs by which an editor knows them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use url::Url;

use crate::cli::files;
use crate::cli::write;

/// None for what is not a file of this machine, such as `untitled:1`.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let uri = Url::parse(uri).ok().filter(|uri| uri.scheme() == "file")?;
    Some(files::tidied(&uri.to_file_path().ok()?))
}

pub fn uri_of(path: &Path) -> Option<String> {
    Url::from_file_path(std::path::absolute(path).ok()?).ok().map(String::from)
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

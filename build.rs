//! Gathers the games that are built into the library, without the snapshots that lie among them.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=games");
    // The binary embeds the page as it stands, and would not notice a new file.
    println!("cargo::rerun-if-changed=web/page");
    let gathered = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("games");
    if gathered.exists() {
        fs::remove_dir_all(&gathered)?;
    }
    copy_games(Path::new("games"), &gathered)
}

fn copy_games(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        if path.is_dir() {
            copy_games(&path, &copy)?;
        } else if [".mg", ".mg.txt"].iter().any(|end| path.to_string_lossy().ends_with(end)) {
            fs::write(copy, fs::read(path)?)?;
        }
    }
    Ok(())
}

//! Records on disk: reading one, finding its game, and saving one without losing another.

use std::fs;
use std::path::{Component, Path, PathBuf};

use mg::{Description, ErrorKind, Position, Record, Replay, Saved};

use super::failure::{Failure, Outcome};
use super::files;
use super::output::{printable, tell};
use super::write;

pub fn read(path: &Path) -> Outcome<Saved> {
    let bytes = files::read(path).map_err(|error| files::unreadable(path, &error))?;
    Saved::read(bytes).map_err(|error| failure_in(path, error))
}

/// Names the file, if it is the file that is at fault.
pub fn failure_in(path: &Path, error: mg::Error) -> Failure {
    if error.kind() == ErrorKind::Record {
        Failure::Input(format!("{}: {error}", path.display()))
    } else {
        error.into()
    }
}

pub fn warn(path: &Path, message: &str) {
    tell(&printable(&format!("warning: {}: {message}\n", path.display())));
}

/// Replays a record by the rules of `game`, or else by its own, and says if they have changed.
/// Also gives the file of those rules, unless they are built in.
pub fn replay(record: &Record, path: &Path, game: Option<&Path>) -> Outcome<(Replay, Option<PathBuf>)> {
    let file = game.map_or_else(|| find_file(record, path), files::file_of);
    let is_lost = game.is_none() && file.is_none() && !record.files.is_empty();
    let unfound = |what: String| {
        let advice = "If it has moved, name it: `mg play GAME --resume FILE` or `mg replay FILE --game GAME`";
        Failure::Input(format!("{}: cannot find its game, {what}\n{advice}", path.display()))
    };
    let lost = || unfound(format!("which was in {}", record.files.join(" or ")));
    let description = match (game, &file) {
        (Some(game), _) => files::load(game)?,
        (None, Some(file)) => files::load_file(file)?,
        (None, None) => Description::built_in(&record.game)
            .map_err(|error| if is_lost { lost() } else { unfound(format!("because {error}")) })?,
    };
    let replay = record.replay(&description);
    // Rules that are found elsewhere, or under another name, must behave as the record says.
    if replay.as_ref().map_or(true, |replay| replay.has_changed) {
        let name =
            file.as_deref().and_then(Path::file_stem).map(|name| name.to_string_lossy().to_lowercase());
        let is_namesake = name.map_or_else(
            || Description::built_in(&record.game).is_ok_and(|own| own.about() == description.about()),
            |name| name == record.game.to_lowercase(),
        );
        match game {
            None if is_lost => return Err(lost()),
            Some(game) if !is_namesake => {
                return Err(Failure::Input(format!(
                    "{} is a game of `{}`, and `{}` plays differently; leave the game out, or name the right one",
                    path.display(),
                    record.game,
                    game.display()
                )));
            }
            _ => {}
        }
    }
    let replay = replay.map_err(|error| failure_in(path, error))?;
    if replay.has_changed {
        let name = &description.about().name;
        warn(
            path,
            &format!(
                "the description of {name} has changed since this game was saved, and plays differently; the moves are replayed as far as they are legal"
            ),
        );
    }
    Ok((replay, file))
}

/// Where the record says, or else beside it.
fn find_file(record: &Record, path: &Path) -> Option<PathBuf> {
    let folder = folder_of(path);
    let beside = record.files.iter().filter_map(|file| file.rsplit(['/', '\\']).next());
    let paths: Vec<PathBuf> =
        record.files.iter().map(String::as_str).chain(beside).map(|file| folder.join(file)).collect();
    let exact = paths.iter().cloned();
    exact.chain(paths.iter().filter_map(|path| in_any_case(path))).find(|path| path.is_file())
}

/// The path as it is spelt on disk, for a record whose letter case was changed.
fn in_any_case(path: &Path) -> Option<PathBuf> {
    path.components().try_fold(PathBuf::new(), |found, part| {
        let small = |name: &std::ffi::OsStr| name.to_string_lossy().to_lowercase();
        if found.join(part).exists() {
            return Some(found.join(part));
        }
        let mut entries = fs::read_dir(&found).ok()?.flatten();
        entries.find(|entry| small(&entry.file_name()) == small(part.as_os_str())).map(|entry| entry.path())
    })
}

/// The real folder of a file, which need not exist yet.
fn folder_of(path: &Path) -> PathBuf {
    let path =
        fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_path_buf());
    let folder = path.parent().unwrap_or(&path);
    fs::canonicalize(folder).unwrap_or_else(|_| folder.to_path_buf())
}

/// The way to a description from a record's folder, and its full path: either file may be moved without the other.
fn paths_to(description: &Path, record: &Path) -> Vec<String> {
    let (from, to) =
        (folder_of(record), fs::canonicalize(description).unwrap_or_else(|_| description.to_path_buf()));
    let shared = from.components().zip(to.components()).take_while(|(from, to)| from == to).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    let parts: Vec<_> =
        up.chain(to.components().skip(shared)).map(|part| part.as_os_str().to_string_lossy()).collect();
    (shared > 0).then(|| parts.join("/")).into_iter().chain([to.to_string_lossy().into_owned()]).collect()
}

/// The file that a game is being saved to.
pub struct RecordFile {
    path: PathBuf,
    record: Record,
    /// What it held when it was last seen, so that no one else's writing is lost.
    held: Vec<u8>,
}

impl RecordFile {
    /// Takes over the file. Unless `continues`, a game that is already there is first copied to another.
    pub fn claim(
        path: &Path,
        mut record: Record,
        description: Option<&Path>,
        continues: bool,
    ) -> Outcome<Self> {
        let held = contents(path)?;
        if !held.is_empty() {
            match Saved::read(&held) {
                Ok(Saved::Record(old)) if continues || old.is_empty() => {}
                Ok(Saved::Record(_)) => set_aside(path, &held)?,
                _ => return Err(not_a_record(path)),
            }
        }
        record.files = description.map(|description| paths_to(description, path)).unwrap_or_default();
        Ok(Self { path: path.to_path_buf(), record, held })
    }

    pub fn save(&mut self, moves: &[String], position: &Position) -> Outcome {
        let now = contents(&self.path)?;
        if !now.is_empty() && now != self.held {
            return Err(Failure::Input(format!(
                "something else has changed {} during this game, so it is left alone. This game's moves were: {}",
                self.path.display(),
                moves.join(" ")
            )));
        }
        self.record.update(moves, position);
        let text = self.record.to_string().into_bytes();
        if text != now {
            write::whole(&self.path, &text)?;
        }
        self.held = text;
        Ok(())
    }
}

/// Nothing, if there is no such file.
fn contents(path: &Path) -> Outcome<Vec<u8>> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => files::read(path).map_err(|error| files::unreadable(path, &error)),
        Err(_) if !path.is_symlink() => Ok(Vec::new()),
        _ => Err(not_a_record(path)),
    }
}

fn not_a_record(path: &Path) -> Failure {
    Failure::Input(format!(
        "{} already exists and is not a record that `mg` can read, so it is left alone; give `--save` another name",
        path.display()
    ))
}

/// Copies an earlier game to `FILE.1`, or to the next such name that is free.
fn set_aside(path: &Path, bytes: &[u8]) -> Outcome {
    let is_suitable = |copy: &PathBuf| {
        copy.symlink_metadata().is_err()
            || copy.is_file() && files::read(copy).is_ok_and(|held| held == bytes)
    };
    let copy = (1_u64..)
        .map(|number| path.with_added_extension(number.to_string()))
        .find(is_suitable)
        .unwrap_or_default();
    write::whole(&copy, bytes)?;
    tell(&printable(&format!(
        "note: the game that was in {} is kept as {}\n",
        path.display(),
        copy.display()
    )));
    Ok(())
}

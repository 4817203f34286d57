//! Records on disk: reading one, finding its game, and saving one without losing another.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::{Description, ErrorKind, Opened, Position, Record, Replay};

use super::failure::{Failure, Outcome};
use super::files;
use super::output::{printable, tell};
use super::write;

pub fn open(path: &Path) -> Outcome<Opened<File>> {
    let folder = || if path.is_dir() { Err(std::io::ErrorKind::IsADirectory.into()) } else { Ok(()) };
    let file = folder().and_then(|()| File::open(path)).map_err(|error| files::unreadable(path, &error))?;
    Opened::read(file).map_err(|error| failure_in(path, error))
}

/// Names the file, if it is the file that is at fault.
pub fn failure_in(path: &Path, error: crate::Error) -> Failure {
    if error.kind() == ErrorKind::Record {
        Failure::Input(format!("{}: {error}", path.display()))
    } else {
        error.into()
    }
}

pub fn warn(path: &Path, message: &str) {
    tell(&printable(&format!("warning: {}: {message}\n", path.display())));
}

/// Replays a record by the rules that it was played with. `named` must be that game, and gives them if the record
/// cannot.
pub fn replay(record: &Record, path: &Path, named: Option<&Path>) -> Outcome<Replay> {
    let own = record.stands_alone().then(|| record.description());
    let Some(game) = named else {
        let description = match own {
            Some(own) => own.map_err(|error| lost(path, &format!("because {error}")))?,
            None => find_description(record, path)?,
        };
        return told(record.replay(&description), path);
    };
    let own = own.and_then(Result::ok);
    let is_its_name = |name: &str| name.to_lowercase() == record.game.to_lowercase();
    let description = match (files::load(game), &own) {
        (Err(_), Some(own)) if is_its_name(&game.file_stem().unwrap_or_default().to_string_lossy()) => {
            own.clone()
        }
        (loaded, _) => loaded?,
    };
    let replay = record.replay(&description);
    let plays_alike = replay.as_ref().is_ok_and(|replay| !replay.has_changed);
    if !plays_alike && !is_its_name(&description.id()) {
        return Err(Failure::Input(format!(
            "{} is a game of `{}`, and `{}` plays differently; leave the game out, or name the right one",
            path.display(),
            record.game,
            game.display()
        )));
    }
    let Some(own) = own else { return told(replay, path) };
    if !plays_alike {
        let (game, path) = (game.display(), path.display());
        tell(&printable(&format!(
            "note: `{game}` has changed; {path} goes on by the rules that it was played with\n"
        )));
    }
    told(record.replay(&own), path)
}

/// Replays a record by rules that the user chose.
pub fn replay_by(record: &Record, path: &Path, game: &Path) -> Outcome<Replay> {
    told(record.replay(&files::load(game)?), path)
}

/// Says if the rules are not those that the game was saved with.
fn told(replay: Result<Replay, crate::Error>, path: &Path) -> Outcome<Replay> {
    let replay = replay.map_err(|error| failure_in(path, error))?;
    if replay.has_changed {
        let name = &replay.start.game().description().about().name;
        warn(
            path,
            &format!(
                "the game has changed since it was saved, and {name} plays differently; the moves are replayed as far as they are legal"
            ),
        );
    }
    Ok(replay)
}

fn lost(path: &Path, why: &str) -> Failure {
    let advice = "To use another copy, name it: `mg play GAME --resume FILE` or `mg replay FILE --game GAME`";
    Failure::Input(format!("{}: cannot find its game, {why}\n{advice}", path.display()))
}

/// For a record of format 1 that names a file. A built-in game stands in for it only if it behaves the same.
fn find_description(record: &Record, path: &Path) -> Outcome<Description> {
    if let Some(file) = find_file(record, path) {
        return files::load_file(&file);
    }
    let plays_alike =
        |built_in: &Description| record.replay(built_in).is_ok_and(|replay| !replay.has_changed);
    let built_in = record.description().ok().filter(plays_alike);
    built_in.ok_or_else(|| lost(path, &format!("which was in {}", record.files.join(" or "))))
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

/// A game of up to this many moves is saved after each.
const SHORT: usize = 500;

/// The file that a game is being saved to.
pub struct RecordFile {
    path: PathBuf,
    record: Record,
    /// What it held when it was last seen, so that no one else's writing is lost.
    held: Vec<u8>,
    /// When the last saving ended, and how long it took.
    last: (Instant, Duration),
    /// A pipe or a device cannot take a record back, so it gets only the last.
    is_stream: bool,
}

impl RecordFile {
    /// Takes over the file. Unless `continues`, a game that is already there is first copied to another.
    pub fn claim(path: &Path, record: Record, continues: bool) -> Outcome<Self> {
        let is_stream = !path.is_dir() && write::is_stream(path);
        let held = if is_stream { Vec::new() } else { contents(path)? };
        if !held.is_empty() {
            match Opened::read(&held[..]) {
                Ok(Opened::Record(old)) if continues || old.is_empty() => {}
                Ok(Opened::Record(_)) => set_aside(path, &held)?,
                _ => return Err(not_a_record(path)),
            }
        }
        Ok(Self { path: path.to_path_buf(), record, held, last: (Instant::now(), Duration::ZERO), is_stream })
    }

    /// Each saving writes every move, so a long game that is played fast spends only a tenth of its time on it.
    pub fn is_due(&self, moves: usize) -> bool {
        moves <= SHORT || self.last.0.elapsed() >= self.last.1 * 10
    }

    pub fn save(&mut self, moves: &[String], position: &Position) -> Outcome {
        let (began, now) = (Instant::now(), if self.is_stream { Vec::new() } else { contents(&self.path)? });
        if !now.is_empty() && now != self.held {
            return Err(Failure::Input(format!(
                "something else has changed {} during this game, so it is left alone. This game's moves were: {}",
                self.path.display(),
                moves.join(" ")
            )));
        }
        self.record.update(moves, position);
        let text = self.record.to_string().into_bytes();
        if text.len() > Record::MAX_BYTES {
            return Err(Failure::Input(format!(
                "the record would pass the limit of {} MiB, so {} keeps the game as it was last saved",
                Record::MAX_BYTES >> 20,
                self.path.display()
            )));
        }
        if text != now && !self.is_stream {
            write::whole(&self.path, &text)?;
        }
        (self.held, self.last) = (text, (Instant::now(), began.elapsed()));
        Ok(())
    }

    pub fn close(self) -> Outcome {
        if self.is_stream { write::whole(&self.path, &self.held) } else { Ok(()) }
    }
}

/// Nothing, if there is no such file.
fn contents(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    match fs::metadata(path) {
        Ok(found) if found.is_file() => File::open(path)
            .and_then(|file| file.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| files::unreadable(path, &error))?,
        Err(_) => 0,
        Ok(_) => return Err(not_a_record(path)),
    };
    if bytes.len() > Record::MAX_BYTES { Err(not_a_record(path)) } else { Ok(bytes) }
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
        copy.symlink_metadata().is_err() || copy.is_file() && contents(copy).is_ok_and(|held| held == bytes)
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

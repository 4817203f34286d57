//! Reading a record, which a person may have edited.

use super::carried::{Carried, File, QUOTES};
use super::{FORMAT, LAST_LINE, Record, Written, mistake};
use crate::game::Error;
use crate::language::text::words::{closest, excerpt, quoted_series};

const KEYS: [&str; 11] = [
    "game",
    "file",
    "behaviour",
    "options",
    "match",
    "players",
    "seed",
    "start",
    "moves",
    "position",
    "result",
];

/// Whether the text begins as a record does.
pub fn is_record(text: &str) -> Result<bool, Error> {
    let is_plain =
        |line: &str| !line.trim_matches(is_blank).starts_with('#') && !line.chars().all(is_separator);
    let first = text.lines().zip(1..).find(|(line, _)| is_plain(line));
    first.map_or(Ok(false), |(line, number)| Ok(format_of(line, number)?.is_some()))
}

pub fn record(text: &str) -> Result<Record, Error> {
    let mut reader = Reader::default();
    for (line, number) in text.lines().zip(1..) {
        let line = line.trim_matches(is_blank);
        if let Some(comment) = line.strip_prefix('#') {
            reader.comments.push((reader.moves.len(), comment.to_owned()));
        } else if line.chars().all(is_separator) {
            continue;
        } else if reader.format.is_none() {
            reader.format = format_of(line, number)?;
        } else if reader.format == Some(1) || !reader.carries(line, number)? {
            reader.line(line, number)?;
        }
        reader.last_line = number;
    }
    reader.finish()
}

pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn is_separator(letter: char) -> bool {
    is_blank(letter) || matches!(letter, ',' | ';')
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// None unless the line is a heading.
fn format_of(line: &str, number: usize) -> Result<Option<u32>, Error> {
    let line = line.to_lowercase();
    let words: Vec<&str> = words(&line).collect();
    let ["mg", "record", rest @ ..] = &words[..] else { return Ok(None) };
    let format = if let ["format", format] = rest { format.parse().ok() } else { None };
    match format {
        Some(1..=FORMAT) => Ok(format),
        Some(later @ 1..) => Err(mistake(
            number,
            format!(
                "this record has format {later}, and this `mg` reads formats up to {FORMAT}; it needs a later release"
            ),
        )),
        _ => Err(mistake(number, format!("the first line should be `mg record, format {FORMAT}`"))),
    }
}

#[derive(Default)]
struct Reader {
    format: Option<u32>,
    files: Vec<File>,
    has_ended: bool,
    entries: Vec<(&'static str, Written)>,
    moves: Vec<Written>,
    comments: Vec<(usize, String)>,
    last_line: usize,
}

impl Reader {
    /// Reads a line of the part that follows the game. False if that part has not begun.
    fn carries(&mut self, line: &str, number: usize) -> Result<bool, Error> {
        let (key, value) = line.split_once(':').unwrap_or((line, ""));
        let (key, value) = (key.trim_matches(is_separator).to_lowercase(), value.trim_matches(is_blank));
        let wrong = |why: &str| mistake(number, format!("`{}` {why}", excerpt(line)));
        match (line.strip_prefix('|'), key.as_str(), self.files.last_mut()) {
            _ if self.has_ended => {
                return Err(wrong(&format!("follows `{LAST_LINE}`; a file holds one record")));
            }
            (Some(text), _, Some(file)) => file.lines.push(text.strip_prefix(' ').unwrap_or(text).to_owned()),
            (_, "description", _) => self.files.push(File { name: value.to_owned(), ..File::default() }),
            (_, "import", Some(file)) => {
                let import = value.strip_prefix(QUOTES).and_then(|rest| rest.rsplit_once(QUOTES));
                let (wanted, name) =
                    import.ok_or_else(|| wrong("is not like `import: \"sowing\" sowing.mg`"))?;
                file.imports.push((wanted.to_owned(), name.trim_matches(is_blank).to_owned()));
            }
            (_, LAST_LINE, Some(_)) => self.has_ended = true,
            (_, _, Some(_)) => {
                return Err(wrong(
                    "is among the lines of a description, which begin with `|`; moves go under `moves:`",
                ));
            }
            (_, _, None) => return Ok(false),
        }
        Ok(true)
    }

    fn line(&mut self, line: &str, number: usize) -> Result<(), Error> {
        let entry =
            line.split_once(':').filter(|(key, _)| !key.starts_with(|first: char| first.is_ascii_digit()));
        let Some((key, value)) = entry.filter(|(key, _)| !key.contains('#')) else {
            if self.entry("moves").is_none() {
                let message = format!(
                    "`{}` is not a line of a record; before `moves:`, each is like `game: NAME`",
                    excerpt(line)
                );
                return Err(mistake(number, message));
            }
            return self.moves(line, number);
        };
        let key = known(key, number)?;
        if let Some(first) = self.entry(key).filter(|_| key != "file") {
            return Err(mistake(number, format!("`{key}:` was already given on line {}", first.line)));
        }
        let value = match key {
            // The name of a file may hold anything.
            "game" | "file" => value.trim_matches(is_blank).to_owned(),
            "moves" => self.moves(value, number).map(|()| String::new())?,
            _ => self.uncommented(value, 0).trim_matches(is_separator).to_lowercase(),
        };
        self.entries.push((key, Written::new(value, number)));
        Ok(())
    }

    /// Keeps the comment at the end of a line that has this many more moves.
    fn uncommented<'a>(&mut self, line: &'a str, moves: usize) -> &'a str {
        let Some((text, comment)) = line.split_once('#') else { return line };
        self.comments.push((self.moves.len() + moves, comment.to_owned()));
        text
    }

    fn moves(&mut self, line: &str, number: usize) -> Result<(), Error> {
        let text = line.split('#').next().unwrap_or_default();
        let names: Vec<&str> = words(text).map(unnumbered).filter(|name| !name.is_empty()).collect();
        let is_in_move = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.' | '-');
        if let Some(name) = names.iter().find(|name| !name.chars().all(is_in_move)) {
            return Err(mistake(
                number,
                format!("`{}` is not a move, such as `c1`, or a move number, such as `12.`", excerpt(name)),
            ));
        }
        self.uncommented(line, names.len());
        self.moves.extend(names.into_iter().map(|name| Written::new(name.to_lowercase(), number)));
        Ok(())
    }

    fn entry(&self, key: &str) -> Option<&Written> {
        self.entries.iter().find(|(known, _)| *known == key).map(|(_, value)| value)
    }

    fn needed(&self, key: &str) -> Result<&Written, Error> {
        match self.entry(key) {
            Some(value) if value.text.is_empty() && key != "moves" => {
                Err(mistake(value.line, format!("nothing follows `{key}:`")))
            }
            Some(value) => Ok(value),
            None => {
                let advice = if key == "result" {
                    ". If it was cut short, add the line `result: unfinished` to keep what is left"
                } else {
                    ""
                };
                Err(mistake(
                    self.last_line,
                    format!("the record ends here, and has had no `{key}:` line{advice}"),
                ))
            }
        }
    }

    /// An optional entry, which `read` refuses by giving nothing.
    fn value<T>(
        &self,
        key: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let value = |entry: &Written| {
            read(&entry.text).ok_or_else(|| {
                mistake(entry.line, format!("`{key}:` takes {wanted}, not `{}`", excerpt(&entry.text)))
            })
        };
        self.entry(key).map(value).transpose()
    }

    fn finish(self) -> Result<Record, Error> {
        for key in ["game", "behaviour", "start", "moves", "result"] {
            self.needed(key)?;
        }
        let digest = |text: &str| u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16);
        let yes = |text: &str| ["no", "yes"].iter().position(|word| *word == text).map(|index| index == 1);
        let result = |text: &str| match words(text).collect::<Vec<_>>()[..] {
            [word] | [word, "wins"] => Some(word.to_owned()),
            _ => None,
        };
        let result = self.value("result", "`unfinished`, `draw` or a winner, as in `south wins`", result)?;
        let files = self.entries.iter().filter(|(key, _)| *key == "file");
        Ok(Record {
            game: self.needed("game")?.text.clone(),
            files: files.map(|(_, file)| file.text.clone()).collect(),
            options: self
                .value("options", "`none`, or settings such as `seeds=4`", pairs)?
                .unwrap_or_default(),
            as_match: self.value("match", "`yes` or `no`", yes)?.unwrap_or_default(),
            players: self
                .value("players", "`none`, or sides such as `south=human`", pairs)?
                .unwrap_or_default(),
            seed: self.value("seed", "a whole number", |text| text.parse().ok())?,
            behaviour: self.value("behaviour", "16 hexadecimal digits", digest)?.unwrap_or_default(),
            options_line: self.entry("options").map_or(0, |options| options.line),
            start: self.needed("start")?.clone(),
            reached: self.entry("position").cloned(),
            result: Written::new(result.unwrap_or_default(), self.needed("result")?.line),
            moves: self.moves,
            comments: self.comments,
            carried: (self.format != Some(1)).then(|| Carried {
                files: self.files,
                cut_short_at: (!self.has_ended).then_some(self.last_line),
            }),
        })
    }
}

fn known(key: &str, line: usize) -> Result<&'static str, Error> {
    let key = key.trim_matches(is_separator).to_lowercase();
    KEYS.into_iter().find(|known| *known == key).ok_or_else(|| {
        let advice = closest(&key, KEYS).map_or_else(
            || format!("it has {}", quoted_series(KEYS, "and")),
            |meant| format!("did you mean `{meant}:`?"),
        );
        mistake(line, format!("a record has no `{}:` line; {advice}", excerpt(&key)))
    })
}

/// Without the `12.`, `12...`, `12)` or `12:` before it. A number with no such mark is a move.
fn unnumbered(word: &str) -> &str {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let name = rest.trim_start_matches(['.', '…', ')', ':']);
    if name.len() < rest.len() { name } else { word }
}

fn pairs(text: &str) -> Option<Vec<(String, String)>> {
    let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let pair = |word: &str| word.split_once('=').map(|(name, value)| (name.to_owned(), value.to_owned()));
    words(&text).filter(|_| text != "none").map(pair).collect()
}

//! Writing the sections of a snapshot. Every word and number here is part of the stored format, and every limit
//! counts only what a spectator could count.

use rayon::prelude::*;

use super::games::Games;
use super::picture::picture;
use super::situations::{Situation, Trials, position_text};
use crate::author::spread::{Change, Spread};
use crate::author::viewer::{Digest, Viewer};
use crate::author::visible::Visible;
use crate::game::{Description, Error, ErrorKind, Position, Settings};
use crate::language::check::Setting;
use crate::language::text::words::counted;

/// Lines of play are counted one move deeper while there are at most this many.
const MAX_LINES: u64 = 3000;
const MAX_DEPTH: usize = 10;
const VALUES_TO_A_LINE: usize = 14;

/// The moves of random games, and the set positions, that go to one setting.
#[derive(Clone, Copy)]
pub struct Extent {
    pub moves: usize,
    pub positions: u64,
}

const USUAL: Extent = Extent { moves: 60_000, positions: 600 };
const OF_A_MATCH: Extent = Extent { moves: 30_000, positions: 300 };
const OF_A_PAIR: Extent = Extent { moves: 1500, positions: 12 };

impl Extent {
    /// The values of an option share three times as much as its default has.
    pub fn of(spread: &Spread<'_>, changes: &[Change]) -> Self {
        match changes {
            [] => USUAL,
            [(option, _)] => {
                let shares = spread.values[*option].len().max(3);
                Self { moves: 3 * USUAL.moves / shares, positions: 3 * USUAL.positions / shares as u64 }
            }
            _ => OF_A_PAIR,
        }
    }
}
/// The turns of random games that are searched for further situations.
const TURNS: usize = 400;

#[derive(Clone, Debug)]
pub struct Section {
    pub text: String,
    /// What it is about, in the description's own words.
    pub subject: String,
    /// The start from which its situations are played.
    pub start: Option<Position>,
    pub situations: Vec<Situation>,
}

fn text(title: &str, lines: &[String], digest: Digest) -> String {
    format!("== {title} ==\n\n{}\n\ndigest {:016x}\n", lines.join("\n").trim_end(), digest.0)
}

fn start_lines(start: &Position) -> Vec<String> {
    let (viewer, board) = (Viewer::new(start), start.game().board());
    let picture = picture(&position_text(&viewer, &Visible::new(start.game()), &[]));
    let row = |row: &Vec<u8>| row.iter().map(|&hole| board.place(hole).owner.to_string()).collect::<String>();
    let mut lines =
        vec![format!("Start, with owners {}:", board.grid().iter().map(row).collect::<Vec<_>>().join("/"))];
    lines.extend(picture.lines().map(|line| format!("   {line}")));
    let worths: Vec<String> =
        start.game().notation().rules.kinds.iter().map(|kind| kind.worth.to_string()).collect();
    lines.extend((!worths.is_empty()).then(|| format!("   kinds worth {}", worths.join(","))));
    lines
}

fn lines_of_play(start: &Position) -> Result<String, Error> {
    let (mut counts, mut count) = (Vec::new(), 1);
    while (1..=MAX_LINES).contains(&count) && counts.len() < MAX_DEPTH {
        count = start.perft(counts.len() + 1)?;
        counts.push(count.to_string());
    }
    Ok(format!("Lines of play, by depth: {}", counts.join(", ")))
}

fn drawn(situation: &Situation, start: &Position) -> Vec<String> {
    [vec![String::new()], situation.heading(), situation.turn.lines(start)].concat()
}

/// One way of playing, in full.
pub fn whole(title: &str, start: Position, first: u64) -> Result<Section, Error> {
    let is_match = start.game().settings().as_match;
    let extent = if is_match { OF_A_MATCH } else { USUAL };
    let games = Games::play(&start, first, extent.moves)?;
    let trials = Trials::new(&start).of_set_positions(extent.positions);
    let trials = if is_match { trials } else { trials.and_of_games(TURNS) };
    let (digest, situations) = (games.digest.and(trials.digest.0), trials.situations());
    let mut lines = Vec::new();
    if title != "A match" {
        lines.extend([start_lines(&start), vec![String::new(), lines_of_play(&start)?]].concat());
    }
    lines.extend(games.lines());
    lines.extend(situations.iter().flat_map(|situation| drawn(situation, &start)));
    Ok(Section {
        text: text(title, &lines, digest),
        subject: title.to_lowercase(),
        start: Some(start),
        situations,
    })
}

/// Writes the sections for the other values of a description's options.
pub struct Options<'a> {
    pub description: &'a Description,
    pub spread: &'a Spread<'a>,
    /// The section for the default options.
    pub usual: &'a Section,
}

/// What one setting gives.
struct Tried {
    start: Position,
    games: Games,
    situations: Vec<Situation>,
    /// Of a match too.
    digest: Digest,
}

impl Options<'_> {
    pub fn sections(&self) -> Result<Vec<Section>, Error> {
        let of_option = |(option, values): (usize, &Vec<Setting>)| match self.spread.options[option].default {
            _ if values.is_empty() => Ok(Vec::new()),
            Setting::Number(usual) => Ok(vec![self.of_numbers(option, usual, values)?]),
            Setting::Word(_) => in_order(values, |value| self.of_word(&(option, value.clone()))),
        };
        let options: Vec<_> = self.spread.values.iter().enumerate().collect();
        let mut sections = in_order(&options, |&option| of_option(option))?.concat();
        // The order in which options are declared is not behaviour.
        sections.sort_by(|a, b| a.text.cmp(&b.text));
        sections.extend((!self.spread.pairs.is_empty()).then(|| self.of_pairs()).transpose()?);
        Ok(sections)
    }

    fn try_with(&self, changes: &[Change]) -> Result<Tried, Error> {
        let extent = Extent::of(self.spread, changes);
        let settings = self.spread.settings(&Settings::default(), changes);
        let start = self.description.game(&settings)?.start()?;
        let (games, trials) =
            (Games::play(&start, 1, extent.moves)?, Trials::new(&start).of_set_positions(extent.positions));
        let mut digest = games.digest.and(trials.digest.0).and(Digest::of(&start_lines(&start).concat()).0);
        if self.description.has_rounds() {
            digest = digest.and(
                Games::play(&self.description.game(&settings.as_match(true))?.start()?, 1, extent.moves / 2)?
                    .digest
                    .0,
            );
        }
        Ok(Tried { situations: trials.situations(), start, games, digest })
    }

    /// Without the option's name, or a word that its author made up.
    fn label(&self, (option, value): &Change) -> String {
        let usual = &self.spread.options[*option].default;
        if is_the_authors(usual) || is_the_authors(value) {
            "at another of its words".to_owned()
        } else {
            format!("at {value} instead of {usual}")
        }
    }

    /// Only what is not as it is with the default options.
    fn of_word(&self, change: &Change) -> Result<Section, Error> {
        let Tried { start, games, mut situations, digest } = self.try_with(std::slice::from_ref(change))?;
        let mut lines = Some(start_lines(&start))
            .filter(|lines| !self.usual.text.contains(&lines.join("\n")))
            .unwrap_or_default();
        lines.extend(games.lines().into_iter().take(2));
        let usual = |title: &str| self.usual.situations.iter().find(|usual| usual.title == title);
        let set = self.usual.situations.iter().filter(|usual| usual.turn.number.is_some());
        let gone = set.filter(|usual| situations.iter().all(|own| own.title != usual.title));
        lines.extend(gone.map(|usual| format!("Not seen: {}", usual.title)));
        situations.retain(|own| usual(&own.title).is_none());
        lines.extend(situations.iter().flat_map(|situation| drawn(situation, &start)));
        let subject = format!("`{}={}`", self.spread.options[change.0].name, change.1);
        Ok(Section {
            text: text(&format!("An option {}", self.label(change)), &lines, digest),
            subject,
            start: Some(start),
            situations,
        })
    }

    fn of_numbers(&self, option: usize, usual: i64, values: &[Setting]) -> Result<Section, Error> {
        let column = |value: &Setting| {
            let tried = self.try_with(&[(option, value.clone())])?;
            Ok(([&[value.to_string()][..], &tried.games.in_brief()].concat(), tried.digest))
        };
        let (columns, mut lines) = (in_order(values, column)?, Vec::new());
        for columns in columns.chunks(VALUES_TO_A_LINE) {
            for (row, name) in
                ["value", "first wins", "drawn", "cut short", "mean moves"].into_iter().enumerate()
            {
                let cells =
                    columns.iter().map(|(cells, _)| format!(" {:>1$}", cells[row], cells[0].len().max(5)));
                let is_idle = name == "cut short" && columns.iter().all(|(cells, _)| cells[row] == "0%");
                lines.extend((!is_idle).then(|| format!("{name:10}{}", cells.collect::<String>())));
            }
            lines.push(String::new());
        }
        let digest = columns.iter().fold(Digest::default(), |all, (_, digest)| all.and(digest.0));
        let subject = format!("the values of `{}`", self.spread.options[option].name);
        Ok(Section {
            text: text(&format!("An option that is usually {usual}"), &lines, digest),
            subject,
            start: None,
            situations: Vec::new(),
        })
    }

    fn of_pairs(&self) -> Result<Section, Error> {
        // Two values may not go together, and the description may say so.
        let pair = |pair: &[Change; 2]| {
            let mut labels = pair.each_ref().map(|change| self.label(change));
            labels.sort();
            match self.try_with(pair) {
                Err(error) if error.kind() == ErrorKind::Description => {
                    Ok((Digest::of(&labels.concat()), true))
                }
                tried => Ok((Digest::of(&labels.concat()).and(tried?.digest.0), false)),
            }
        };
        let all = in_order(&self.spread.pairs, pair)?;
        let digest = Digest(all.iter().fold(0, |sum, (digest, _)| sum.wrapping_add(digest.0)));
        let line = match all.iter().filter(|(_, is_refused)| *is_refused).count() {
            0 => counted(all.len(), "pair") + " of values",
            refused => format!("{} of values, with {refused} refused", counted(all.len(), "pair")),
        };
        let (text, subject) = (text("Two options at once", &[line], digest), "pairs of options".to_owned());
        Ok(Section { text, subject, start: None, situations: Vec::new() })
    }
}

/// Whether it is a word that the author made up, and may rename.
pub fn is_the_authors(setting: &Setting) -> bool {
    matches!(setting, Setting::Word(word) if !["yes", "no", "clockwise", "anticlockwise"].contains(&word.as_str()))
}

/// All are tried first, so that the error is the same with any number of threads.
pub fn in_order<T: Sync, U: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<U, Error> + Send + Sync,
) -> Result<Vec<U>, Error> {
    items.par_iter().map(work).collect::<Vec<_>>().into_iter().collect()
}

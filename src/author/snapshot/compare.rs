//! Saying how a stored snapshot differs from how the game plays now.

use super::page::{Listed, Part, Step, parts, position_in};
use super::picture::picture;
use super::section::{Playing, Section};
use super::{FORMAT, Snapshot};
use crate::author::columns::side_by_side;
use crate::author::viewer::Viewer;
use crate::language::text::decode;
use crate::language::text::words::{counted, excerpt, printable};

pub fn mismatch(snapshot: &Snapshot, stored: &[u8]) -> Option<String> {
    let Ok(stored) = decode(stored) else { return Some("The stored file is not a snapshot.".to_owned()) };
    let (stored, fresh) = (page_in(&stored), snapshot.to_string());
    if stored == fresh.trim_end() {
        return None;
    }
    Some(match stored.lines().next().unwrap_or("") {
        FORMAT => explain(snapshot, &stored, &fresh),
        other if other.starts_with("mg snapshot, format") => {
            format!("The stored file begins `{}`, and this release writes `{FORMAT}`.", excerpt(other))
        }
        _ => format!("The stored file is not a snapshot: it does not begin `{FORMAT}`."),
    })
}

/// Without insta's header, and with nothing in it that a terminal would obey.
fn page_in(file: &str) -> String {
    let mut lines = file.trim().lines().map(str::trim_end).peekable();
    if lines.next_if_eq(&"---").is_some() {
        lines.find(|line| *line == "---");
    }
    lines.map(printable).collect::<Vec<_>>().join("\n").trim().to_owned()
}

fn explain(snapshot: &Snapshot, stored: &str, fresh: &str) -> String {
    let (mut old, mut new) = (parts(stored), Vec::new());
    for (part, section) in parts(fresh).into_iter().zip(&snapshot.sections) {
        match old.iter().position(|old| old.lines == part.lines) {
            Some(index) => _ = old.remove(index),
            None => new.push((part, section)),
        }
    }
    let shared = |a: &Part<'_>, b: &Part<'_>| a.lines.iter().zip(&b.lines).filter(|(a, b)| a == b).count();
    let pairs: Vec<Pair<'_>> = new
        .iter()
        .filter_map(|(new, section)| {
            let old = old.iter().filter(|old| old.title == new.title).max_by_key(|old| shared(old, new))?;
            Some(Pair { old, new, section })
        })
        .collect();
    let shown = pairs.iter().find_map(|pair| Some((pair, pair.with_boards()?)));
    if let Some((pair, account)) = shown.or_else(|| pairs.first().map(|pair| (pair, pair.in_totals()))) {
        return format!("In {}, {account}", setting(pair.section));
    }
    let recounted = new.iter().find_map(|(new, section)| {
        let title = uncounted(new.title)?;
        old.iter().find(|old| uncounted(old.title) == Some(title))?;
        section.start.game().settings().options.iter().map(|(name, _)| name).next()
    });
    if let Some(name) = recounted {
        return format!(
            "The options' values have changed: `{name}` allows other values than when the page was stored."
        );
    }
    match (new.first(), old.first()) {
        (Some((_, section)), _) => format!(
            "The options or rounds have changed: the stored page has no section for {}.",
            setting(section)
        ),
        (_, Some(old)) => {
            format!("The options or rounds have changed: the section \"{}\" is gone.", excerpt(old.title))
        }
        _ => format!("The stored page has been edited:\n{}", first_change(stored.lines(), fresh.lines())),
    }
}

/// The title of an option's section, less how many values the option has.
fn uncounted(title: &str) -> Option<(&str, &str)> {
    let (kind, rest) = title.split_once(", with an option of ")?;
    Some((kind, rest.split_once(' ')?.1))
}

/// In the description's own words, which the page does not have.
fn setting(section: &Section) -> String {
    let settings = section.start.game().settings();
    let options: String =
        settings.options.iter().map(|(name, value)| format!(" with {name}={value}")).collect();
    format!("{}{options}", if settings.as_match { "a match" } else { "one round" })
}

fn both(old: &str, new: &str) -> String {
    let clipped = |line: &str| line.chars().take(400).collect::<String>();
    format!("  stored: {}\n  now:    {}", clipped(old), clipped(new))
}

fn first_change<'a>(old: impl Iterator<Item = &'a str>, new: impl Iterator<Item = &'a str>) -> String {
    let mut pairs = old.chain(["(nothing)"]).zip(new.chain(["(nothing)"]));
    pairs.find(|(old, new)| old != new).map(|(old, new)| both(old, new)).unwrap_or_default()
}

fn boards(titles: [&str; 2], positions: [&str; 2]) -> String {
    let [left, right] = positions.map(picture);
    side_by_side(titles, [&left, &right])
}

/// One section as it is stored, and as it is now.
struct Pair<'a> {
    old: &'a Part<'a>,
    new: &'a Part<'a>,
    section: &'a Section,
}

/// One move of a seeded game, as it is played now.
struct Replayed {
    /// Such as `south plays c1`.
    choice: String,
    /// The positions before and after it.
    positions: [String; 2],
    /// How to see it again.
    advice: String,
}

impl Pair<'_> {
    fn with_boards(&self) -> Option<String> {
        let (old, new) = (self.old, self.new);
        if old.start != new.start {
            return Some(format!(
                "the start differs.\n\n{}",
                boards(["stored", "now"], [old.start, new.start])
            ));
        }
        let games = || old.games.iter().zip(&new.games).filter(|(old, new)| old != new);
        let marked = |(old, new): (&Listed<'_>, &Listed<'_>)| {
            Some(old.marks.bytes().zip(new.marks.bytes()).position(|(old, new)| old != new)? + 1)
        };
        // Only some moves of a match are shown, so its marks may tell of an earlier one.
        let first_marked = old.games.first().zip(new.games.first()).and_then(marked).unwrap_or(usize::MAX);
        let step = old.steps.iter().zip(&new.steps).find(|(old, new)| old != new);
        // The legal moves are part of the mark of the move before.
        let is_first = |(old, new): &(&Step<'_>, &Step<'_>)| {
            old.number == new.number
                && old.number.saturating_sub((old.choice != new.choice).into()) <= first_marked
        };
        if let Some((old, new)) = step.filter(is_first) {
            return self.at_step(old, new);
        }
        // At its last move, the page has the board itself.
        let earliest = games().filter_map(|pair| Some((marked(pair)?, pair.0)));
        match earliest.min_by_key(|(number, old)| (*number != old.moves, *number)) {
            Some((number, old)) => self.at_mark(old, number),
            None => games().find(|(old, new)| old.end != new.end).map(|(old, new)| {
                let titles = [("stored", old), ("now", new)]
                    .map(|(which, game)| format!("{which}, after {}", counted(game.moves, "move")));
                let boards = boards([&titles[0], &titles[1]], [old.end, new.end]);
                format!("game {} ends differently.\n\n{boards}", new.number)
            }),
        }
    }

    fn at_step(&self, old: &Step<'_>, new: &Step<'_>) -> Option<String> {
        let (game, number) = (self.new.games.first()?.number, new.number);
        let Replayed { choice, positions: [before, _], advice } = self.replay(game, number)?;
        if old.choice != new.choice {
            let (change, board) = (both(old.choice, new.choice), picture(&before));
            return Some(format!(
                "game {game} first differs at move {number}, in the legal moves.\n\n{change}\n\n{board}\n\n{advice}"
            ));
        }
        let laps = || old.laps.iter().zip(&new.laps);
        let ends = old.laps.last().zip(new.laps.last());
        let differ = |(old, new): &(&&str, &&str)| position_in(old) != position_in(new);
        let (was, is) = ends.filter(differ).or(laps().find(differ)).or(ends)?;
        // The last line of a move also says who is next, which does not make its lap a different one.
        let seeds_differ = |(old, new): (&&str, &&str)| old.split(' ').take(2).ne(new.split(' ').take(2));
        let shorter = (old.laps.len() != new.laps.len()).then(|| laps().count());
        let alike = laps().position(seeds_differ).or(shorter).unwrap_or(0);
        let mut shown = boards(["stored", "now"], [position_in(was), position_in(is)]);
        if old.laps.len() + new.laps.len() > 2 || position_in(was) == position_in(is) {
            let change = first_change(old.laps[alike..].iter().copied(), new.laps[alike..].iter().copied());
            shown += &format!("\n\nThe first lap that differs:\n{change}");
        }
        Some(format!("game {game} first differs at move {number}, where {choice}.\n\n{shown}\n{advice}"))
    }

    fn at_mark(&self, old: &Listed<'_>, number: usize) -> Option<String> {
        let Replayed { choice, positions: [before, after], advice } = self.replay(old.number, number)?;
        let shown = if number == old.moves {
            boards(["stored", "now"], [old.end, &after])
        } else {
            boards(["before it", "after it, now"], [&before, &after])
                + "\n\nThe page has only a mark for that position: its seeds, mover or legal moves were different."
        };
        Some(format!(
            "game {} first differs at move {number}, where {choice}.\n\n{shown}\n{advice}",
            old.number
        ))
    }

    fn in_totals(&self) -> String {
        format!(
            "no move that the page shows is different, but this line is:\n{}\n`mg diff` finds the move, given a copy of the description as it was.",
            first_change(self.old.lines.iter().copied(), self.new.lines.iter().copied())
        )
    }

    fn replay(&self, game: u64, moves: usize) -> Option<Replayed> {
        let mut viewer = Viewer::new(&self.section.start);
        let (mut playing, mut position) = (Playing::begin(&mut viewer, game), self.section.start.clone());
        for _ in 1..moves {
            let index = playing.draw(&viewer, moves)?;
            viewer.play(index).ok()?;
            position.play_watched(&position.legal()[index].clone()).ok()?;
        }
        let (index, before) = (playing.draw(&viewer, moves)?, viewer.text());
        let choice = format!("{} plays {}", viewer.standing(), viewer.move_name(index));
        viewer.play(index).ok()?;
        let settings = position.game().settings();
        let options = settings.options.iter().map(|(name, value)| format!(" --set {name}={value}"));
        let flags: String = options.chain(settings.as_match.then(|| " --match".to_owned())).collect();
        let advice = format!(
            "To see the rules at work, give `mg trace` the file and:{flags} --from \"{position}\" --moves {}",
            position.legal()[index]
        );
        Some(Replayed { choice, positions: [before, viewer.text()], advice })
    }
}

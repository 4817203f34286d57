//! One analysis, for a terminal.

use crate::{Analysis, Distribution, EndingKind, EndlessTurn, Opening, Results, Score, Stalls, UnusedRule};

use super::chart::chart;
use super::endings;
use super::layout::{
    WIDTH, games, heading, number, paragraph, percent, place, table, verdict, with_interval,
};
use crate::cli::setup::Setup;
use crate::thinking::sides::with_verb;

/// So that the tables stand under each other.
const COLUMNS: [usize; 2] = [18, 28];
/// Of more first moves, only the best and the worst are shown.
const MAX_OPENINGS: usize = 24;
const MAX_RULES: usize = 20;
/// A longer line of play is shown from its last position.
const MAX_LINE: usize = 150;

const NONE: &str = "  none";

type Rows = Vec<Vec<String>>;

pub fn report(analysis: &Analysis, setup: &Setup) -> String {
    let mut sections = vec![heading(&analysis.game, setup)];
    if analysis.random.moves.as_ref().is_some_and(|moves| moves.max > 0) {
        let report =
            Report { analysis, columns: [&analysis.random].into_iter().chain(&analysis.computer).collect() };
        sections.extend([table(&report.outcomes(), &COLUMNS), endings::section(analysis)]);
        let tables = [report.stalls()].into_iter().chain(report.charts()).chain([report.openings()]);
        sections.extend(tables.map(|rows| table(&rows, &COLUMNS)));
        sections.push(duels(analysis));
        sections.extend(analysis.endless_turn.as_ref().map(|turn| endless_turn(turn, setup)));
        sections.extend([false, true].map(|impossible| unused_rules(&analysis.unused_rules, impossible)));
    }
    sections.push(verdict(&analysis.verdict));
    sections.retain(|section| !section.is_empty());
    sections.join("\n\n")
}

struct Report<'a> {
    analysis: &'a Analysis,
    /// Random play, and computer play if there was any.
    columns: Vec<&'a Results>,
}

impl Report<'_> {
    fn row(&self, label: &str, cell: impl Fn(&Results) -> String) -> Vec<String> {
        [label.to_owned()].into_iter().chain(self.columns.iter().map(|results| cell(results))).collect()
    }

    /// A count of games and its share, unless it is nothing in every column.
    fn count_row(&self, label: &str, count: impl Fn(&Results) -> u64) -> Option<Vec<String>> {
        let cell = |results: &Results| match count(results) {
            0 => NONE.to_owned(),
            count => format!("{:>6} ({})", percent(count, results.games), games(count)),
        };
        self.columns.iter().any(|results| count(results) > 0).then(|| self.row(label, cell))
    }

    fn outcomes(&self) -> Rows {
        let titles = ["", "Random play", "Computer play"].map(str::to_owned);
        let played = |results: &Results| match results.different_games {
            Some(different) if different < results.games => {
                format!("{} ({} different)", number(results.games), number(different))
            }
            _ => number(results.games),
        };
        let mut rows = vec![titles[..=self.columns.len()].to_vec(), self.row("Games", played)];
        let outcomes = match &self.analysis.sides[..] {
            [only] => vec![("Solved".to_owned(), only.as_str()), ("Lost".to_owned(), "loss")],
            sides => sides.iter().map(|side| (with_verb(side, "wins", "win"), side.as_str())).collect(),
        };
        for (label, name) in outcomes.into_iter().chain([("Draws".to_owned(), "draw")]) {
            // Most solitaires fail in only one of the two ways.
            let is_met = self.columns.iter().any(|results| results.shares[name].share > 0.0);
            if is_met || self.analysis.sides.len() > 1 || name == self.analysis.sides[0] {
                rows.push(self.row(&format!("  {label}"), |results| with_interval(results.shares[name])));
            }
        }
        rows.extend(self.count_row("  Given up by mg", |results| results.unfinished));
        let notes = ["", "with 95% intervals", "by a quick, imperfect player"].map(str::to_owned);
        rows.push(notes[..=self.columns.len()].to_vec());
        if self.analysis.random.mean_score.is_some() {
            rows.push(self.row("Mean score", |results| format!("{:5.1}", results.mean_score.unwrap_or(0.0))));
        }
        rows
    }

    fn charts(&self) -> [Rows; 3] {
        let drawn = |title, spread: fn(&Results) -> &Option<Distribution>| {
            chart(title, &self.columns.iter().map(|results| spread(results).as_ref()).collect::<Vec<_>>())
        };
        let further_choices = self.columns.iter().any(|results| results.further_choices);
        [
            drawn("Moves per game", |results| &results.moves),
            drawn(if further_choices { "Choices per move" } else { "Choices per turn" }, |results| {
                &results.choices
            }),
            drawn("Laps per turn", |results| &results.laps),
        ]
    }

    /// Only if some stall did not end its game, as in a match.
    fn stalls(&self) -> Rows {
        if self.columns.iter().all(|results| results.stalls.games == results.ended_by(EndingKind::Stall)) {
            return Vec::new();
        }
        let row = |label, count: fn(Stalls) -> u64| self.count_row(label, |results| count(results.stalls));
        let rows = [
            row("Stalls on the way", |stalls| stalls.games),
            row("  endless turn", |stalls| stalls.endless),
            row("  nowhere to sow", |stalls| stalls.blocked),
            row("  no captures", |stalls| stalls.quiet),
            row("  no move", |stalls| stalls.no_move),
        ];
        rows.into_iter().flatten().collect()
    }

    fn openings(&self) -> Rows {
        let Analysis { sides, openings, .. } = self.analysis;
        let Some(opener) = self.analysis.opening_side() else { return Vec::new() };
        let cell =
            |score: Option<Score>| score.map_or("     -".to_owned(), |score| with_interval(score.value));
        let row = |opening: &Opening| {
            let cells = [format!("  {}", opening.name), cell(opening.random), cell(opening.computer)];
            cells[..=self.columns.len()].to_vec()
        };
        let mut rows: Rows = openings.iter().map(row).collect();
        if openings.len() > MAX_OPENINGS {
            let mut ranked: Vec<&Opening> =
                openings.iter().filter(|opening| opening.random.is_some()).collect();
            let value = |opening: &Opening| opening.random.map_or(0.0, |score| score.value.share);
            ranked.sort_by(|a, b| value(b).total_cmp(&value(a)));
            rows = ranked.into_iter().map(row).collect();
            let best = rows.len().min(MAX_OPENINGS / 2);
            let middle = best..rows.len().saturating_sub(MAX_OPENINGS / 2).max(best);
            let hidden = openings.len() - rows.len() + middle.len();
            rows.splice(middle, [vec![format!("  ({hidden} more)")]]);
        }
        rows.insert(
            0,
            self.row(if self.analysis.opens_by_lot { "Opening lot" } else { "First move" }, |_| {
                if sides.len() == 1 { "Solved".to_owned() } else { with_verb(opener, "scores", "score") }
            }),
        );
        let draw = format!("a win is 1, a draw 1/{}", sides.len());
        rows.extend((sides.len() > 1).then(|| vec![String::new(), draw]));
        rows
    }
}

fn duels(analysis: &Analysis) -> String {
    if analysis.duels.is_empty() {
        return String::new();
    }
    let mut rows =
        vec![["More thought against less", "Scores", "Won-drawn-lost"].map(str::to_owned).to_vec()];
    rows.extend(analysis.duels.iter().map(|duel| {
        let Score { wins, draws, losses, value, .. } = duel.score;
        vec![
            format!("  {} against {}", duel.more, duel.less),
            with_interval(value),
            format!("{wins}-{draws}-{losses}"),
        ]
    }));
    table(&rows, &[])
}

/// A command that can be pasted into a shell. A list of moves may run over several lines.
fn endless_turn(turn: &EndlessTurn, setup: &Setup) -> String {
    let (from, moves) = match turn.moves.len() {
        ..=MAX_LINE => (setup.rules.from.as_ref(), &turn.moves[..]),
        length => (Some(&turn.before), &turn.moves[length - 1..]),
    };
    let mut command = format!("  mg trace {}", for_a_shell(&setup.game.to_string_lossy()));
    command.extend(
        setup
            .rules
            .set
            .iter()
            .map(|(option, value)| format!(" --set {}", for_a_shell(&format!("{option}={value}")))),
    );
    command.extend(setup.rules.as_match.then_some(" --match"));
    command.extend(from.map(|position| format!(" --from {}", for_a_shell(position))));
    command += " --moves \"";
    let list = moves.join(" ") + "\"";
    let lines =
        textwrap::Options::new(WIDTH).initial_indent(&command).subsequent_indent("    ").break_words(false);
    format!("A line of play that ends in an endless turn\n{}", textwrap::fill(&list, lines))
}

fn for_a_shell(word: &str) -> String {
    let is_plain = word.chars().all(|letter| letter.is_alphanumeric() || "_-./=,:+".contains(letter));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

fn unused_rules(rules: &[UnusedRule], impossible: bool) -> String {
    let line = |rule: &UnusedRule| paragraph(&format!("  {}  ", place(&rule.location)), &rule.text);
    let mut lines: Vec<String> =
        rules.iter().filter(|rule| rule.impossible == impossible).map(line).collect();
    if lines.is_empty() {
        return String::new();
    }
    if lines.len() > MAX_RULES {
        let more = lines.drain(MAX_RULES..).count();
        lines.push(format!("  and {more} more, which --json lists"));
    }
    let title =
        if impossible { "Rules that cannot fire with these settings" } else { "Rules that never fired" };
    format!("{title}\n{}", lines.join("\n"))
}

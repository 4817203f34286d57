//! An analysis for each value of an option, and the table that compares them.

use std::time::Instant;

use mg::{Adjustable, Analysis, AnalysisPlan, Description, Position, Results, Share};
use serde::Serialize;

use super::layout::{heading, number, paragraph, percent, table, verdict};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files;
use crate::cli::output::{capitalised, colour_on_stderr, printable, tell};
use crate::cli::progress::{Stopped, with_titled_progress};
use crate::cli::setup::Setup;

/// Of an option with more values, this many are spread over its range.
const MAX_VALUES: usize = 24;
const MAX_LISTED: i64 = 1_000;

#[derive(Serialize)]
pub struct Row {
    option: String,
    pub value: String,
    #[serde(flatten)]
    pub analysis: Analysis,
}

pub struct Sweep {
    pub option: String,
    waiting: Vec<(String, Position)>,
    pub rows: Vec<Row>,
    /// The values that cannot be played, and why.
    failed: Vec<(String, Failure)>,
    is_sample: bool,
}

impl Sweep {
    /// `asked` is the name of an option, perhaps with `=` and some of its values.
    pub fn new(setup: &Setup, asked: &str) -> Outcome<Self> {
        let (name, listed) = asked.split_once('=').map_or((asked, None), |(name, list)| (name, Some(list)));
        let description = files::load(&setup.game)?;
        let option = find_option(&description, name)?;
        if setup.rules.set.iter().any(|(name, _)| name.eq_ignore_ascii_case(&option.name)) {
            return Err(Failure::Usage(format!("`{}` cannot be both set and swept", option.name)));
        }
        let is_sample = listed.is_none() && option.values.len() > MAX_VALUES;
        let values = listed.map_or_else(|| Ok(spread(&option)), listed_values)?;
        let (mut waiting, mut failed) = (Vec::new(), Vec::new());
        for value in values {
            match description.game(&setup.rules.settings().set(&option.name, &value)) {
                Err(error) if error.kind() == mg::ErrorKind::Setting => return Err(error.into()),
                game => match game.map_err(Failure::from).and_then(|game| setup.rules.position(&game)) {
                    Ok(start) => waiting.push((value, start)),
                    Err(failure) => failed.push((value, failure)),
                },
            }
        }
        Ok(Self { option: option.name, waiting, rows: Vec::new(), failed, is_sample })
    }

    /// Each value has an equal part of the time that is left.
    pub fn play(&mut self, plan: &AnalysisPlan, seconds: Option<f64>) {
        let (clock, all) = (Instant::now(), self.waiting.len());
        let mut is_interrupted = false;
        while !self.waiting.is_empty() && !is_interrupted {
            let time_left = seconds.map(|seconds| seconds - clock.elapsed().as_secs_f64());
            if time_left.is_some_and(|left| left <= 0.0) && self.waiting.len() < all {
                break;
            }
            let part = time_left.map(|left| left.max(0.0) / self.waiting.len() as f64);
            let (value, start) = self.waiting.remove(0);
            let title = format!("{}={value} ({} of {all}): ", self.option, all - self.waiting.len());
            let (analysis, stopped) =
                with_titled_progress(&title, part, |effort| Analysis::of(&start, plan, effort));
            is_interrupted = stopped == Some(Stopped::Interrupt);
            match analysis {
                Ok(analysis) => self.rows.push(Row { option: self.option.clone(), value, analysis }),
                Err(error) => self.failed.push((value, error.into())),
            }
        }
    }

    /// It fails if a value could not be played.
    pub fn tell_what_is_missing(&self) -> Outcome {
        if !self.waiting.is_empty() {
            let values = self.setting(self.waiting.iter().map(|(value, _)| value));
            tell(&printable(&format!("The sweep was cut short before {values}.\n")));
        }
        for (value, failure) in &self.failed {
            tell(&printable(&format!("{}={value} is left out:\n", self.option)));
            tell(&failure.render(colour_on_stderr()));
        }
        if self.failed.is_empty() { Ok(()) } else { Err(Failure::No) }
    }

    /// Such as `columns=6, 7, 9`.
    fn setting<'a>(&self, values: impl Iterator<Item = &'a String>) -> String {
        format!("{}={}", self.option, values.map(String::as_str).collect::<Vec<_>>().join(", "))
    }

    pub fn report(&self, setup: &Setup) -> String {
        let name = self.rows.first().map_or("", |row| &row.analysis.game);
        let ways: [(&str, Vec<(&Row, &Results)>); 2] = [
            ("random", self.rows.iter().map(|row| (row, &row.analysis.random)).collect()),
            (
                "computer",
                self.rows.iter().filter_map(|row| Some((row, row.analysis.computer.as_ref()?))).collect(),
            ),
        ];
        let ways = ways.map(|(way, rows)| {
            (way, rows.into_iter().filter(|(_, results)| results.games > 0).collect::<Vec<_>>())
        });
        let players = self.rows.iter().map(|row| &row.analysis.players).max_by_key(|players| players.len());
        let players = players.map_or(&[][..], Vec::as_slice);
        let mut headings = vec![self.option.clone(), "Games".to_owned()];
        headings.extend(players.iter().map(|name| capitalised(name)));
        headings.extend(["Draws", "Moves", "Choices", "Laps", "Stalls", "Thought"].map(str::to_owned));
        if ways[1].1.is_empty() {
            headings.pop();
        }
        let (mut lines, mut sentences) = (vec![headings], Vec::new());
        for (way, rows) in ways.iter().filter(|(_, rows)| !rows.is_empty()) {
            lines.push(vec![format!("{}:", capitalised(way))]);
            lines.extend(rows.iter().map(|&(row, results)| line(row, results, players, *way == "computer")));
            sentences.push(self.balance(way, rows, players));
        }
        sentences.extend(self.caveats());
        let key = "Wins are in percent, with the wider side of the 95% interval. Moves, choices and laps are \
            means. Thought is the computer's score against 1/8 of its thought.";
        [heading(name, setup), table(&lines, &[]), paragraph("", key), verdict(&sentences)].join("\n\n")
    }

    fn balance(&self, way: &str, rows: &[(&Row, &Results)], players: &[String]) -> String {
        let findings = players.iter().map(Some).chain([None]).filter_map(|leader| {
            let led = || {
                rows.iter().filter(|(_, results)| results.ahead.as_ref() == leader).map(|(row, _)| &row.value)
            };
            let values = match led().count() {
                0 => return None,
                count if count == self.rows.len() && count > 1 => "every value".to_owned(),
                _ => self.setting(led()),
            };
            let who = leader
                .map_or("no side is shown to be".to_owned(), |name| format!("{} is", capitalised(name)));
            Some(format!("{who} ahead with {values}"))
        });
        format!("In {way} play {}.", findings.collect::<Vec<_>>().join("; "))
    }

    fn caveats(&self) -> Vec<String> {
        let with = |holds: fn(&Analysis) -> bool| {
            let mut values =
                self.rows.iter().filter(|row| holds(&row.analysis)).map(|row| &row.value).peekable();
            values.peek().is_some().then(|| self.setting(values))
        };
        let caveats = [
            with(|all| all.endless_turn.is_some())
                .map(|values| format!("A turn can go on for ever with {values}.")),
            with(|all| {
                all.random.unfinished > 0 || all.computer.as_ref().is_some_and(|it| it.unfinished > 0)
            })
            .map(|values| format!("Some games went on so long that they were given up, with {values}.")),
            with(|all| !all.complete).map(|values| format!("The analysis was cut short with {values}.")),
            self.is_sample.then(|| {
                format!("These are only some of the values; --sweep {}=A,B,C names others.", self.option)
            }),
        ];
        caveats.into_iter().flatten().collect()
    }
}

fn line(row: &Row, results: &Results, players: &[String], with_thought: bool) -> Vec<String> {
    let brief = |share: Option<&Share>| {
        share.map_or("-".to_owned(), |&Share { share, low, high, .. }| {
            format!("{:4.1}±{:.1}", 100.0 * share, 100.0 * (high - share).max(share - low))
        })
    };
    let means = [&results.moves, &results.choices, &results.laps];
    let mut cells = vec![format!("  {}", row.value), number(results.games)];
    cells.extend(players.iter().map(|name| brief(results.shares.get(name))));
    cells.push(percent(results.draws, results.games));
    cells.extend(means.map(|all| all.as_ref().map_or("-".to_owned(), |all| format!("{:.1}", all.mean))));
    cells.push(percent(results.stalls.games, results.games));
    let thought = row.analysis.duels.get(1).map(|duel| duel.score.value);
    cells.extend(with_thought.then(|| {
        thought.map_or("-".to_owned(), |Share { share, low, high, .. }| {
            format!("{:.0}±{:.0}", 100.0 * share, 100.0 * (high - share).max(share - low))
        })
    }));
    cells
}

fn find_option(description: &Description, name: &str) -> Outcome<Adjustable> {
    let found =
        description.adjustables().into_iter().find(|option| option.name == name.trim().to_lowercase());
    // The library's refusal of the option lists those that there are.
    found.ok_or_else(|| match description.game(&mg::Settings::default().set(name, "")) {
        Err(error) => error.into(),
        Ok(_) => Failure::Input(format!("this game has no option `{name}`")),
    })
}

/// From the first value to the last.
fn spread(option: &Adjustable) -> Vec<String> {
    let all = &option.values;
    if all.len() <= MAX_VALUES {
        return all.clone();
    }
    (0..MAX_VALUES).map(|index| all[index * (all.len() - 1) / (MAX_VALUES - 1)].clone()).collect()
}

fn listed_values(list: &str) -> Outcome<Vec<String>> {
    let mut values = Vec::new();
    for item in list.split(',').map(str::trim) {
        let Some((first, last)) = item.split_once("..") else {
            values.push(item.to_lowercase());
            continue;
        };
        match (first.trim().parse::<i64>(), last.trim().parse::<i64>()) {
            (Ok(first), Ok(last)) if (0..MAX_LISTED).contains(&last.saturating_sub(first)) => {
                values.extend((first..=last).map(|value| value.to_string()));
            }
            _ => {
                return Err(Failure::Usage(format!(
                    "`{item}` is not a range such as 6..9, of up to {MAX_LISTED} values"
                )));
            }
        }
    }
    Ok(values)
}

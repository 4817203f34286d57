//! Analyses as the rows of a spreadsheet.

use std::io;

use crate::{Analysis, Distribution, EndingKind, Results, Share};

use super::endings;
use crate::cli::output::printable;

/// A heading, and the cell under it.
type Cell = (String, String);

/// A line of headings, and one for each analysis, which may come with the option and the value that it is of.
pub fn table(rows: &[(Option<[&str; 2]>, &Analysis)]) -> io::Result<Vec<u8>> {
    // An option may change who plays.
    let mut sides: Vec<&str> = Vec::new();
    for name in rows.iter().flat_map(|(_, analysis)| &analysis.sides) {
        if !sides.contains(&name.as_str()) {
            sides.push(name);
        }
    }
    let has_solitaire = rows.iter().any(|(_, analysis)| analysis.sides.len() == 1);
    let names = endings::names(rows.iter().map(|&(_, analysis)| analysis));
    let cells = |&(setting, analysis)| {
        let solitaire = if has_solitaire { solitaire(analysis) } else { Vec::new() };
        [row(setting, analysis, &sides), solitaire, ended(analysis, &names)].concat()
    };
    let rows: Vec<Vec<Cell>> = rows.iter().map(cells).collect();
    // Some spreadsheets split at semicolons. A cell with the comment sign in it is quoted.
    let mut table = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    table.write_record(rows.iter().take(1).flatten().map(|(heading, _)| text(heading)))?;
    for row in &rows {
        table.write_record(row.iter().map(|(_, cell)| cell))?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Whether a file begins with our headings, however a spreadsheet has since quoted and parted them.
pub fn is_table(bytes: &[u8]) -> bool {
    let first_line =
        String::from_utf8_lossy(bytes.split(|byte| b"\r\n".contains(byte)).next().unwrap_or(bytes));
    let first_line = first_line.trim_start_matches('\u{feff}');
    let headings: Vec<&str> = first_line.split([',', ';', '\t']).map(|cell| cell.trim_matches('"')).collect();
    headings[0] == "game" && ["draw_share_low", "verdict"].iter().all(|heading| headings.contains(heading))
}

fn row(setting: Option<[&str; 2]>, analysis: &Analysis, sides: &[&str]) -> Vec<Cell> {
    let mut row = vec![cell("game", Some(text(&analysis.game)))];
    if let Some([option, value]) = setting {
        let value = value.parse::<i64>().map_or_else(|_| text(value), |number| number.to_string());
        row.extend([cell("option", Some(text(option))), cell("value", Some(value))]);
    }
    row.extend(results(Some(&analysis.random), sides));
    let computer = results(analysis.computer.as_ref(), sides);
    row.extend(computer.into_iter().map(|(heading, cell)| (format!("computer_{heading}"), cell)));
    for (index, name) in
        ["thought_against_random", "thought_against_less", "more_thought"].into_iter().enumerate()
    {
        row.extend(share(name, analysis.duels.get(index).map(|duel| duel.score.value)));
    }
    row.extend([
        cell("unused_rules", Some(analysis.unused_rules.len())),
        cell("seed", Some(analysis.seed)),
        cell("complete", Some(analysis.complete)),
        cell("verdict", Some(text(&analysis.verdict.join(" ")))),
    ]);
    row
}

fn solitaire(analysis: &Analysis) -> Vec<Cell> {
    let cells = |(way, results): (&str, Option<&Results>)| {
        let results = results.filter(|_| analysis.sides.len() == 1);
        let score = results.and_then(|results| results.mean_score).map(|mean| format!("{mean:.3}"));
        let mut cells = vec![cell(&format!("{way}losses"), results.map(|results| results.losses))];
        cells.extend(share(&format!("{way}loss_share"), results.map(|results| results.shares["loss"])));
        cells.push(cell(&format!("{way}mean_score"), score));
        cells
    };
    [("", Some(&analysis.random)), ("computer_", analysis.computer.as_ref())]
        .into_iter()
        .flat_map(cells)
        .collect()
}

/// The share of each kind of ending, and then of each ending. These differ from game to game, so they come last.
fn ended(analysis: &Analysis, names: &[String]) -> Vec<Cell> {
    let both = |heading: String, count: &dyn Fn(&Results) -> u64| {
        [("", Some(&analysis.random)), ("computer_", analysis.computer.as_ref())].map(|(way, results)| {
            let played = results.filter(|results| results.games > 0);
            // In full, because a rare ending must not look like none.
            cell(
                &format!("{way}{heading}"),
                played.map(|results| count(results) as f64 / results.games as f64),
            )
        })
    };
    let kinds = [("rule", EndingKind::Rule), ("stall", EndingKind::Stall), ("limit", EndingKind::Limit)];
    let kinds = kinds.map(|(name, kind)| both(format!("ended_by_{name}"), &|results| results.ended_by(kind)));
    let each =
        names.iter().map(|name| both(format!("ended: {name}"), &|results| endings::count(name, results)));
    kinds.into_iter().chain(each).flatten().collect()
}

fn results(results: Option<&Results>, sides: &[&str]) -> Vec<Cell> {
    let count = |heading, count: fn(&Results) -> u64| cell(heading, results.map(count));
    let mean = |heading, spread: fn(&Results) -> &Option<Distribution>| {
        cell(
            heading,
            results.and_then(|results| spread(results).as_ref()).map(|all| format!("{:.3}", all.mean)),
        )
    };
    let share_of = |name: &str| results.and_then(|results| results.shares.get(name)).copied();
    let mut cells = vec![count("games", |results| results.games)];
    for name in sides {
        cells.push(cell(&format!("{name}_wins"), results.and_then(|results| results.wins_of(name))));
        cells.extend(share(&format!("{name}_share"), share_of(name)));
    }
    cells.push(count("draws", |results| results.draws));
    cells.extend(share("draw_share", share_of("draw")));
    cells.extend([
        count("unfinished", |results| results.unfinished),
        mean("mean_moves", |results| &results.moves),
        mean("mean_choices", |results| &results.choices),
        mean("mean_laps", |results| &results.laps),
        count("stalls", |results| results.stalls.games),
        count("endless_turns", |results| results.stalls.endless),
    ]);
    cells
}

fn share(heading: &str, share: Option<Share>) -> [Cell; 3] {
    let figure = |suffix: &str, figure: fn(Share) -> f64| {
        let measured = share.filter(|share| share.games > 0);
        cell(&format!("{heading}{suffix}"), measured.map(|share| format!("{:.4}", figure(share))))
    };
    [figure("", |share| share.share), figure("_low", |share| share.low), figure("_high", |share| share.high)]
}

/// What is not known is left empty.
fn cell(heading: &str, content: Option<impl ToString>) -> Cell {
    (heading.to_owned(), content.map(|content| content.to_string()).unwrap_or_default())
}

/// An apostrophe stops a spreadsheet from running a cell as a formula.
fn text(text: &str) -> String {
    let text = printable(&text.replace(['\t', '\r', '\n'], " "));
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

//! Analyses as the rows of a spreadsheet.

use mg::{Analysis, Distribution, Results, Share};

use crate::cli::output::printable;

/// A heading, and the cell under it.
type Cell = (String, String);

/// A line of headings, and one for each analysis, which may come with the option and the value that it is of.
pub fn table(rows: &[(Option<[&str; 2]>, &Analysis)]) -> String {
    // An option may change who plays.
    let mut players: Vec<&str> = Vec::new();
    for name in rows.iter().flat_map(|(_, analysis)| &analysis.players) {
        if !players.contains(&name.as_str()) {
            players.push(name);
        }
    }
    let rows: Vec<Vec<Cell>> =
        rows.iter().map(|&(setting, analysis)| row(setting, analysis, &players)).collect();
    let headings = rows.iter().take(1).map(|row| row.iter().map(|(heading, _)| text(heading)).collect());
    let cells = rows.iter().map(|row| row.iter().map(|(_, cell)| cell.clone()).collect());
    headings.chain(cells).map(|line: Vec<String>| line.join(",")).collect::<Vec<_>>().join("\n")
}

fn row(setting: Option<[&str; 2]>, analysis: &Analysis, players: &[&str]) -> Vec<Cell> {
    let mut row = vec![cell("game", Some(text(&analysis.game)))];
    if let Some([option, value]) = setting {
        row.extend([cell("option", Some(text(option))), cell("value", Some(text(value)))]);
    }
    row.extend(results(Some(&analysis.random), players));
    let computer = results(analysis.computer.as_ref(), players);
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

fn results(results: Option<&Results>, players: &[&str]) -> Vec<Cell> {
    let count = |heading, count: fn(&Results) -> u64| cell(heading, results.map(count));
    let mean = |heading, spread: fn(&Results) -> &Option<Distribution>| {
        cell(
            heading,
            results.and_then(|results| spread(results).as_ref()).map(|all| format!("{:.3}", all.mean)),
        )
    };
    let share_of = |name: &str| results.and_then(|results| results.shares.get(name)).copied();
    let mut cells = vec![count("games", |results| results.games)];
    for name in players {
        cells.push(cell(&format!("{name}_wins"), results.and_then(|results| results.wins.get(*name))));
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
    let text = if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text };
    // Some spreadsheets split at semicolons.
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

//! What ended the games, for tables.

use crate::{Analysis, EndingShare, Results};

use super::layout::{paragraph, percent, place};

/// Two rules may read alike, so each has its place.
pub fn name(ending: &EndingShare) -> String {
    ending
        .rule
        .as_ref()
        .map_or_else(|| ending.label.clone(), |rule| format!("{} ({})", ending.label, place(rule)))
}

/// Of the endings that any of the analyses met: rules, then stalls, then limits.
pub fn names<'a>(analyses: impl Iterator<Item = &'a Analysis>) -> Vec<String> {
    let mut endings: Vec<&EndingShare> = analyses.flat_map(|analysis| &analysis.random.endings).collect();
    endings.sort_by_key(|ending| ending.kind);
    let mut seen = std::collections::HashSet::new();
    endings.into_iter().map(name).filter(|name| seen.insert(name.clone())).collect()
}

pub fn count(named: &str, results: &Results) -> u64 {
    results.endings.iter().filter(|ending| name(ending) == named).map(|ending| ending.count).sum()
}

pub fn share(named: &str, results: &Results) -> String {
    match count(named, results) {
        0 => "none".to_owned(),
        count => percent(count, results.games),
    }
}

/// The shares come first, since a name may run over several lines.
pub fn section(analysis: &Analysis) -> String {
    let columns =
        || ["Random", "Computer"].into_iter().zip([&analysis.random].into_iter().chain(&analysis.computer));
    let headings: String = columns().map(|(heading, _)| format!("  {heading}")).collect();
    let line = |name: String| {
        let cells =
            columns().map(|(heading, results)| format!("  {:>1$}", share(&name, results), heading.len()));
        paragraph(&(cells.collect::<String>() + "  "), &name)
    };
    let lines: Vec<String> = names([analysis].into_iter()).into_iter().map(line).collect();
    format!("How the games ended\n{headings}\n{}", lines.join("\n"))
}

//! Showing the branches that nothing reaches.

use crate::{Branch, Coverage};

/// A longer line is cut.
const MAX_WIDTH: usize = 200;

pub fn lines(coverage: &Coverage) -> Vec<String> {
    let mut lines = Vec::new();
    let mut list = |heading: &str, is_reached: fn(&Branch) -> bool| {
        let missed: Vec<&Branch> = coverage.branches.iter().filter(|branch| !is_reached(branch)).collect();
        lines.extend((!missed.is_empty()).then(|| format!("  {heading}:")));
        lines.extend(missed.into_iter().map(|branch| shown(branch, coverage)));
    };
    list("No example reaches", |branch| branch.in_examples);
    list(&format!("Never ran in {} random games", coverage.games), |branch| branch.in_random_games);
    lines
}

/// With a mark under it, if other branches share its line.
fn shown(branch: &Branch, coverage: &Coverage) -> String {
    let (location, text) = (&branch.location, branch.line.trim());
    let label = format!("    {}:{} | ", location.file, location.line);
    let line = label.clone() + &text.chars().take(MAX_WIDTH).collect::<String>();
    let indent = branch.line.chars().take_while(|letter| letter.is_whitespace()).count();
    let sharing = coverage.branches.iter().filter(|other| other.location.line == location.line);
    match location.column.saturating_sub(indent) {
        column if column <= MAX_WIDTH && sharing.count() > 1 => {
            format!("{line}\n{}^", " ".repeat(label.chars().count() + column - 1))
        }
        _ => line,
    }
}

pub fn total<'a>(all: impl Iterator<Item = &'a Coverage>) -> String {
    let branches: Vec<&Branch> = all.flat_map(|coverage| &coverage.branches).collect();
    let count = |is_missed: fn(&Branch) -> bool| branches.iter().filter(|branch| is_missed(branch)).count();
    format!(
        "Branches: {} in all, {} reached by no example, {} by no random game, {} by neither",
        branches.len(),
        count(|branch| !branch.in_examples),
        count(|branch| !branch.in_random_games),
        count(|branch| !branch.in_examples && !branch.in_random_games),
    )
}

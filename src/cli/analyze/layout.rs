//! Figures, tables and paragraphs in 80 columns.

use std::ops::Range;

use crate::{Location, Share};
use textwrap::core::display_width;

use crate::cli::setup::Setup;

pub const WIDTH: usize = 80;

/// With commas between the thousands.
pub fn number(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

pub fn games(count: u64) -> String {
    format!("{} game{}", number(count), if count == 1 { "" } else { "s" })
}

/// What happened at all never looks like nothing, nor what sometimes failed to like everything.
pub fn percent(part: u64, whole: u64) -> String {
    match 100.0 * part as f64 / whole.max(1) as f64 {
        percent if part > 0 && percent < 0.1 => "<0.1%".to_owned(),
        percent if part < whole && percent > 99.9 => ">99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}

pub fn with_interval(share: Share) -> String {
    let [share, low, high] = [share.share, share.low, share.high].map(|share| 100.0 * share);
    format!("{share:5.1}% ({low:.1}-{high:.1})")
}

/// Such as `hoyito.mg:12`.
pub fn place(location: &Location) -> String {
    let file = std::path::Path::new(&location.file).file_name().unwrap_or_default();
    format!("{}:{}", file.to_string_lossy(), location.line)
}

/// Columns as wide as their widest cell, or as `least` says.
pub fn table(rows: &[Vec<String>], least: &[usize]) -> String {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column)).map(|cell| display_width(cell));
        cells.chain(least.get(column).copied()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width - display_width(cell)));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A table that is too wide goes on below, with its first column again.
pub fn folded_table(rows: &[Vec<String>]) -> String {
    let part = |columns: Range<usize>| {
        let rows: Vec<_> = rows.iter().map(|row| [&row[..1], &row[columns.clone()]].concat()).collect();
        table(&rows, &[])
    };
    let fits = |text: String| text.lines().all(|line| display_width(line) <= WIDTH);
    let (mut parts, mut first, columns) = (Vec::new(), 1, rows.first().map_or(0, Vec::len));
    while first < columns {
        let end = (first + 2..=columns).rfind(|&end| fits(part(first..end))).unwrap_or(first + 1);
        parts.push(part(first..end));
        first = end;
    }
    parts.join("\n\n")
}

/// Its later lines are indented to stand under the end of `lead`.
pub fn paragraph(lead: &str, text: &str) -> String {
    let indent = " ".repeat(display_width(lead));
    let options = textwrap::Options::new(WIDTH).initial_indent(lead).subsequent_indent(&indent);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false))
}

pub fn verdict(sentences: &[String]) -> String {
    let sentences = sentences.iter().map(|sentence| paragraph("  ", sentence));
    ["Verdict".to_owned()].into_iter().chain(sentences).collect::<Vec<_>>().join("\n")
}

/// The game's name, and how it was played.
pub fn heading(name: &str, setup: &Setup) -> String {
    let rules = &setup.rules;
    let mut parts = vec![name.to_owned()];
    parts.extend(rules.set.iter().map(|(option, value)| format!("{option}={value}")));
    parts.extend(rules.as_match.then(|| "as a match".to_owned()));
    parts.extend(rules.from.as_ref().map(|position| format!("from {position}")));
    parts.extend(rules.seed.map(|seed| format!("seed {seed}")));
    textwrap::fill(&parts.join(", "), WIDTH)
}

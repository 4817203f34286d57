//! Bar charts in text.

use crate::{Bin, Distribution};

use super::layout::{number, percent};

const LONGEST_BAR: f64 = 20.0;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// Of a length from 0 to 1. Anything at all is seen.
fn bar(length: f64) -> String {
    let eighths = (length * LONGEST_BAR * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

/// The rows of a table, with a column for each distribution. They have the same ranges, and one scale.
pub fn chart(title: &str, columns: &[Option<&Distribution>]) -> Vec<Vec<String>> {
    let Some(first) = columns.iter().flatten().next() else { return Vec::new() };
    let row = |label: String, cell: &dyn Fn(&Distribution) -> String| -> Vec<String> {
        [label].into_iter().chain(columns.iter().map(|column| column.map(cell).unwrap_or_default())).collect()
    };
    let mut rows = vec![row(title.to_owned(), &summary)];
    let part = |all: &Distribution, bin: &Bin| bin.count as f64 / all.count as f64;
    let parts = columns.iter().flatten().flat_map(|all| all.bins.iter().map(move |bin| part(all, bin)));
    let largest = parts.fold(0.0, f64::max);
    for (index, Bin { from, to, .. }) in first.bins.iter().enumerate().filter(|_| first.bins.len() > 1) {
        let range = if from == to { from.to_string() } else { format!("{from}-{to}") };
        rows.push(row(format!("{range:>14}"), &|all| match &all.bins[index] {
            Bin { count: 0, .. } => String::new(),
            bin => format!("{:>6} {}", percent(bin.count, all.count), bar(part(all, bin) / largest)),
        }));
    }
    rows
}

fn summary(all: &Distribution) -> String {
    if all.min == all.max {
        return format!("always {}", number(all.min));
    }
    format!("mean {:.1} ({} to {})", all.mean, number(all.min), number(all.max))
}

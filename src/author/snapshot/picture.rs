//! Drawing a position of a snapshot. It works from the text, so that a stored one can be drawn too,
//! and is apart from the usual diagram, which is free to change.

use crate::author::viewer::seat;
use crate::language::model::{Board, MAX_HOLES};

pub fn picture(position: &str) -> String {
    let mut parts = position.split(' ');
    let rows: Vec<Vec<&str>> =
        parts.next().unwrap_or("").split('/').map(|row| row.split(',').collect()).collect();
    let stores: Vec<&str> = parts.next().unwrap_or("").split(',').collect();
    let width = rows.iter().flatten().map(|count| count.len()).max().unwrap_or(0).clamp(2, 5);
    let cells = |cells: &mut dyn Iterator<Item = String>| -> String {
        cells.take(2 * MAX_HOLES).map(|cell| format!(" {cell:>width$}")).collect()
    };
    let mut lines = vec![format!("    {}", cells(&mut (1..=rows[0].len()).map(Board::column_name)))];
    for (index, row) in rows.iter().enumerate() {
        let counts = cells(&mut row.iter().map(|&count| count.to_owned()));
        lines.push(format!("{:>2} |{counts} |", rows.len() - index));
    }
    let owned =
        stores.iter().enumerate().map(|(index, count)| format!("{} {count}", seat(index + 1, stores.len())));
    lines.push(format!("stores: {}", owned.collect::<Vec<_>>().join(", ")));
    lines.extend(parts.filter(|part| *part != "-").map(|part| match part.split_once('=') {
        Some((key, value)) => format!("{key}: {}", value.replace(',', ", ")),
        None => format!("to move: {part}"),
    }));
    lines.join("\n")
}

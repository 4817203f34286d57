//! Drawing a position of a snapshot. It works from the text, so that a stored one can be drawn too,
//! and is apart from the usual diagram, which is free to change.

use crate::author::viewer::seat;
use crate::language::model::{Board, MAX_HOLES};

/// A closed hole is `x`.
pub fn picture(position: &str) -> String {
    let parts: Vec<&str> = position.split(' ').collect();
    let closed: Vec<&str> = parts
        .iter()
        .filter_map(|part| part.strip_prefix("closed="))
        .flat_map(|holes| holes.split(','))
        .collect();
    let mut lines = rows(parts[0], &closed);
    let others = parts.iter().skip(2).filter(|part| **part != "-" && !part.starts_with("closed="));
    let mut notes = others
        .map(|part| if part.contains('=') { part.replace('=', " ") } else { format!("{part} to move") });
    let stores = parts.get(1).filter(|stores| stores.contains(|digit| !matches!(digit, '0' | ',')));
    lines.push(
        stores
            .map(|stores| format!("stores {stores}"))
            .into_iter()
            .chain(notes.next())
            .collect::<Vec<_>>()
            .join("; "),
    );
    lines.extend(notes);
    lines.join("\n")
}

/// As format 1 has it.
pub fn picture_1(position: &str) -> String {
    let mut parts = position.split(' ');
    let mut lines = rows(parts.next().unwrap_or(""), &[]);
    let stores: Vec<&str> = parts.next().unwrap_or("").split(',').collect();
    let owned =
        stores.iter().enumerate().map(|(index, count)| format!("{} {count}", seat(index + 1, stores.len())));
    lines.push(format!("stores: {}", owned.collect::<Vec<_>>().join(", ")));
    lines.extend(parts.filter(|part| *part != "-").map(|part| match part.split_once('=') {
        Some((key, value)) => format!("{key}: {}", value.replace(',', ", ")),
        None => format!("to move: {part}"),
    }));
    lines.join("\n")
}

fn rows(text: &str, closed: &[&str]) -> Vec<String> {
    let rows: Vec<Vec<&str>> = text.split('/').map(|row| row.split(',').collect()).collect();
    let width = rows.iter().flatten().map(|count| count.len()).max().unwrap_or(0).clamp(2, 5);
    let cells = |cells: &mut dyn Iterator<Item = String>| -> String {
        cells.take(2 * MAX_HOLES).map(|cell| format!(" {cell:>width$}")).collect()
    };
    let mut lines = vec![format!("    {}", cells(&mut (1..=rows[0].len()).map(Board::column_name)))];
    for (index, row) in rows.iter().enumerate() {
        let is_closed = |column: usize| {
            closed.contains(&format!("{}{}", Board::column_name(column), rows.len() - index).as_str())
        };
        let counts = cells(
            &mut row
                .iter()
                .zip(1..)
                .map(|(&count, column)| if is_closed(column) { "x" } else { count }.to_owned()),
        );
        lines.push(format!("{:>2} |{counts} |", rows.len() - index));
    }
    lines
}

//! Writing a record.

use std::fmt;

use super::{FORMAT, LAST_LINE, Record, UNFINISHED};
use crate::language::text::words::printable;

fn pairs(pairs: &[(String, String)]) -> String {
    let pairs: Vec<String> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
    if pairs.is_empty() { "none".to_owned() } else { pairs.join(" ") }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = if self.carried.is_some() { FORMAT } else { 1 };
        let mut lines = vec![format!("mg record, format {format}"), format!("game: {}", self.game)];
        lines.extend(self.files.iter().map(|file| format!("file: {file}")));
        lines.push(format!("behaviour: {:016x}", self.behaviour));
        lines.push(format!("options: {}", pairs(&self.options)));
        lines.push(format!("match: {}", if self.as_match { "yes" } else { "no" }));
        lines.push(format!("players: {}", pairs(&self.players)));
        lines.extend(self.seed.map(|seed| format!("seed: {seed}")));
        lines.extend([format!("start: {}", self.start.text), "moves:".to_owned()]);
        let mut comments = self.comments.iter().peekable();
        for (index, name) in self.moves.iter().enumerate() {
            while let Some((_, comment)) = comments.next_if(|(after, _)| *after <= index) {
                lines.push(format!("#{comment}"));
            }
            lines.push(format!("{}. {}", index + 1, name.text));
        }
        lines.extend(comments.map(|(_, comment)| format!("#{comment}")));
        lines.extend(self.reached.iter().map(|reached| format!("position: {}", reached.text)));
        lines.push(match self.result.text.as_str() {
            plain @ ("draw" | UNFINISHED) => format!("result: {plain}"),
            winner => format!("result: {winner} wins"),
        });
        lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        let Some(carried) = &self.carried else { return Ok(()) };
        for file in &carried.files {
            writeln!(out, "\ndescription: {}", file.name)?;
            file.imports
                .iter()
                .try_for_each(|(wanted, name)| writeln!(out, "import: \"{wanted}\" {name}"))?;
            for line in &file.lines {
                writeln!(out, "|{}{line}", if line.is_empty() { "" } else { " " })?;
            }
        }
        if carried.cut_short_at.is_none() { writeln!(out, "\n{LAST_LINE}") } else { Ok(()) }
    }
}

//! A labelled board in plain text.

use super::Notation;
use crate::engine::Frame;
use crate::language::model::{Board, Id};
use crate::language::text::words::capitalised;

/// Whom something is shown to. Players do not see a variable that has no words of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Player,
    Author,
}

impl Notation {
    /// A closed hole is `x`, and a hole of which a variable says something has a `*`.
    pub fn diagram(&self, frame: Frame<'_>, sight: Sight) -> String {
        let board = &self.rules.board;
        let (grid, seeds) = (board.grid(), self.seeds(frame));
        let width = board
            .holes
            .iter()
            .map(|hole| seeds[usize::from(hole)].to_string().len())
            .max()
            .unwrap_or(0)
            .max(2);
        let cell = |hole: Id| {
            let count = match hole {
                0 => String::new(),
                _ if self.is_closed(frame, hole) => "x".to_owned(),
                _ => seeds[usize::from(hole)].to_string(),
            };
            format!(
                "{count:>width$}{}",
                if hole != 0
                    && (!self.marks(frame, hole, sight).is_empty()
                        || self.kinds_in(frame, hole).next().is_some())
                {
                    '*'
                } else {
                    ' '
                }
            )
        };
        let margin = grid.len().to_string().len();
        let letters: String = (1..=board.layout.columns)
            .map(|column| format!("{:>width$} ", Board::column_name(column)))
            .collect();
        let border = format!("{:margin$} +{}+", "", "-".repeat(letters.len() + 1));
        let stores: Vec<String> = board
            .players
            .iter()
            .zip(self.stores(frame))
            .map(|(name, count)| format!("{} {count}", capitalised(name)))
            .collect();
        let face_to_face = stores.len() == 2 && grid.len() > 1;
        let mut lines = vec![format!("{:margin$}   {}", "", letters.trim_end()), border.clone()];
        for (index, row) in grid.iter().enumerate() {
            let beside = match index {
                0 if face_to_face => format!("  {}", stores[1]),
                _ if face_to_face && index + 1 == grid.len() => format!("  {}", stores[0]),
                _ => String::new(),
            };
            lines.extend((face_to_face && grid.len() > 2 && index * 2 == grid.len()).then(|| border.clone()));
            lines.push(format!(
                "{:>margin$} | {}|{beside}",
                grid.len() - index,
                row.iter().map(|&hole| cell(hole)).collect::<String>()
            ));
        }
        lines.push(border);
        lines.extend((!face_to_face).then(|| stores.join(", ")));
        lines.extend(self.notes(frame, sight).into_iter().map(|(name, value)| format!("{name}: {value}")));
        lines.join("\n") + "\n"
    }

    /// What the game keeps besides the rows and the stores, where that is not as it was at the start.
    pub fn notes(&self, frame: Frame<'_>, sight: Sight) -> Vec<(&str, String)> {
        let rules = &self.rules;
        let keys = self.keys(frame, true).into_iter().filter(|(key, _)| *key != "closed");
        let note = |(key, value): (_, String)| {
            let index = rules
                .variables
                .iter()
                .position(|variable| variable.name == key)
                .filter(|&index| Some(index) != rules.owner);
            let name = match (index, rules.kinds.iter().find(|kind| kind.name == key)) {
                (_, Some(kind)) => &kind.noun.many,
                (Some(index), _) => self.variable_name(index, sight)?,
                _ => key,
            };
            Some((name, value.replace(',', ", ")))
        };
        keys.filter_map(note).collect()
    }
}

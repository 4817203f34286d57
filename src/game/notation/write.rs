//! Writing a position.

use super::Notation;
use super::fields::Kept;
use crate::engine::{Counter, Frame};
use crate::language::model::Id;

fn commas(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

impl Notation {
    pub fn rows_text(&self, frame: Frame<'_>) -> String {
        self.rows(frame).iter().map(|row| commas(row)).collect::<Vec<_>>().join("/")
    }

    pub fn stores_text(&self, frame: Frame<'_>) -> String {
        commas(&self.stores(frame))
    }

    /// The kinds of seed, and the keys that do not have their starting values. Once a game is over, its counters are left out.
    pub fn keys(&self, frame: Frame<'_>, over: bool) -> Vec<(&str, String)> {
        let matters = |kept: &Kept| {
            !over
                || !matches!(*kept, Kept::Counter(counter, _) if counter != Counter::Hand && counter != Counter::Round)
        };
        let written = self.fields.iter().filter(|field| field.is_written && matters(&field.kept));
        let values = written.map(|field| (field, self.field_value(field, frame)));
        values
            .filter(|(field, value)| {
                self.is_kind(field) || *value != self.field_value(field, self.start.view())
            })
            .map(|(field, value)| (field.key.as_str(), value))
            .collect()
    }

    /// A position as a turn is entered, or a finished one.
    pub fn write(&self, frame: Frame<'_>, over: bool) -> String {
        let mover = if over { "-" } else { self.rules.board.player_name(frame.get(Counter::Mover) as Id) };
        let result = over.then(|| ("result", self.result_name(frame.get(Counter::Winner) as Id).to_owned()));
        let keys =
            self.keys(frame, over).into_iter().chain(result).map(|(key, value)| format!(" {key}={value}"));
        format!("{} {} {mover}{}", self.rows_text(frame), self.stores_text(frame), keys.collect::<String>())
    }
}

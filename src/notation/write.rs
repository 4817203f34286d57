//! Writing a position.

use super::Notation;
use super::fields::Kept;
use crate::model::Id;
use crate::program::layout::{HAND, MOVER, ROUND, WINNER};

fn commas(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

impl Notation {
    pub fn rows_text(&self, words: &[i64]) -> String {
        self.rows(words).iter().map(|row| commas(row)).collect::<Vec<_>>().join("/")
    }

    pub fn stores_text(&self, words: &[i64]) -> String {
        commas(&self.stores(words))
    }

    /// The keys that do not have their starting values. Once a game is over, its counters are left out.
    pub fn keys(&self, words: &[i64], over: bool) -> Vec<(&str, String)> {
        let matters = |kept: &Kept| {
            !over || !matches!(*kept, Kept::Register(register, _) if register != HAND && register != ROUND)
        };
        let written = self.fields.iter().filter(|field| field.is_written && matters(&field.kept));
        let values = written.map(|field| (field, self.field_value(field, words)));
        values
            .filter(|(field, value)| *value != self.field_value(field, &self.start))
            .map(|(field, value)| (field.key.as_str(), value))
            .collect()
    }

    /// A position as a turn is entered, or a finished one.
    pub fn write(&self, words: &[i64], over: bool) -> String {
        let mover = if over { "-" } else { self.rules.board.player_name(words[usize::from(MOVER)] as Id) };
        let result = over.then(|| ("result", self.result_name(words[usize::from(WINNER)] as Id).to_owned()));
        let keys =
            self.keys(words, over).into_iter().chain(result).map(|(key, value)| format!(" {key}={value}"));
        format!("{} {} {mover}{}", self.rows_text(words), self.stores_text(words), keys.collect::<String>())
    }
}

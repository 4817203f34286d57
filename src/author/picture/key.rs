//! Signs for what a place holds besides a count, and the key to them.

use crate::game::{Place, Position};
use crate::language::text::words::capitalised;

const SIGNS: [&str; 8] = ["◆", "▲", "■", "★", "▼", "●", "♣", "♥"];

/// What each sign means. Pictures that stand together share one.
#[derive(Default)]
pub struct Key(Vec<String>);

impl Key {
    pub fn sign(&mut self, meaning: String) -> String {
        let index = self.0.iter().position(|known| *known == meaning).unwrap_or_else(|| {
            self.0.push(meaning);
            self.0.len() - 1
        });
        sign(index)
    }

    /// For the kinds of seed in a place, and its marks.
    pub fn signs(&mut self, position: &Position, place: &Place) -> Vec<String> {
        let (kinds, mut signs) = (&position.game().notation().rules.kinds, Vec::new());
        for (name, count) in &place.kinds {
            let many = kinds.iter().find(|kind| kind.name == *name).map_or(name, |kind| &kind.noun.many);
            signs.push(format!("{}{count}", self.sign(format!("{many}, included in the count"))));
        }
        for (name, value) in &place.marks {
            signs.push(match value.as_str() {
                "yes" => self.sign(name.clone()),
                _ if value.parse::<i64>().is_ok() => self.sign(name.clone()) + value,
                _ if position.game().players().contains(value) => {
                    self.sign(format!("{name}: {}", capitalised(value)))
                }
                _ => self.sign(format!("{name}: {value}")),
            });
        }
        signs
    }

    pub fn lines(&self) -> Vec<String> {
        self.0.iter().enumerate().map(|(index, meaning)| format!("{} {meaning}", sign(index))).collect()
    }
}

fn sign(index: usize) -> String {
    SIGNS[index % SIGNS.len()].repeat(1 + index / SIGNS.len())
}

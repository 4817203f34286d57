//! A labelled board in plain text.

use super::Notation;
use crate::engine::Frame;
use crate::language::model::{Board, Id, Site};
use crate::language::text::words::series;

/// Whom something is shown to. Players do not see a variable that has no words of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Player,
    Author,
}

impl Notation {
    /// A closed hole is `x`, and a hole that is spoken of below the board has a `*`.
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
                        || self.kinds_in(frame, hole).next().is_some()
                        || sight == Sight::Player && self.rules.wording.place(hole).is_some())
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
        let has_stores = self.rules.uses_stores || self.stores(frame).iter().any(|&count| count > 0);
        // A solitaire's store is drawn with the pits.
        let is_solitaire = board.players.len() == 1;
        let stores = board.everyone().iter().zip(self.stores(frame)).filter(|_| has_stores && !is_solitaire);
        let stores: Vec<String> =
            stores.map(|(player, count)| format!("{} {count}", self.spoken_player(player))).collect();
        let face_to_face = stores.len() == 2 && grid.len() > 1;
        let mut lines = vec![format!("{:margin$}   {}", "", letters.trim_end()), border.clone()];
        for (index, row) in grid.iter().enumerate() {
            let beside = match index {
                0 if face_to_face => format!("  {}", stores[1]),
                _ if face_to_face && index + 1 == grid.len() => format!("  {}", stores[0]),
                _ => String::new(),
            };
            lines.extend(
                (board.players.len() == 2 && grid.len() > 2 && index * 2 == grid.len())
                    .then(|| border.clone()),
            );
            lines.push(format!(
                "{:>margin$} | {}|{beside}",
                grid.len() - index,
                row.iter().map(|&hole| cell(hole)).collect::<String>()
            ));
        }
        lines.push(border);
        lines.extend(self.pits(frame, has_stores && is_solitaire));
        lines.extend((!face_to_face && !stores.is_empty()).then(|| stores.join(", ")));
        let names = self.named_holes().into_iter().filter(|_| sight == Sight::Player);
        let notes = names.chain(self.kinds_where(frame)).chain(self.notes(frame, sight));
        lines.extend(notes.map(|(name, value)| format!("{name}: {value}")));
        lines.join("\n") + "\n"
    }

    /// The places off the rows, from left to right, such as `west (0)  pot (3)`.
    fn pits(&self, frame: Frame<'_>, with_stores: bool) -> Option<String> {
        let board = &self.rules.board;
        let sites = [Site::LeftEnd, Site::Aside, Site::RightEnd].into_iter();
        let pits = sites.chain(with_stores.then_some(Site::Store)).flat_map(|site| {
            board.real_places().iter().filter(move |&place| board.place(place).site == site)
        });
        let drawn = |pit: Id| format!("{} ({})", self.spoken(pit), self.seeds(frame)[usize::from(pit)]);
        Some(pits.map(drawn).collect::<Vec<_>>().join("  ")).filter(|line| !line.is_empty())
    }

    /// Each local name for holes, and the holes that have it.
    pub fn named_holes(&self) -> Vec<(&str, String)> {
        let mut names: Vec<(&str, String)> = Vec::new();
        for hole in self.rules.board.holes.iter() {
            let Some(noun) = self.rules.wording.place(hole) else { continue };
            match names.iter_mut().find(|(name, _)| *name == noun.one) {
                Some((_, holes)) => *holes += &format!(", {}", self.place_name(hole)),
                None => names.push((&noun.one, self.place_name(hole).to_owned())),
            }
        }
        names
    }

    /// Where the seeds of each kind but the plain one lie.
    fn kinds_where(&self, frame: Frame<'_>) -> Vec<(&str, String)> {
        let kinds = self.rules.kinds.iter().filter(|kind| kind.lane.is_some()).filter_map(|kind| {
            let places = self.rules.board.real_places().iter();
            let counts = places.map(|place| (self.count_of(kind, frame, place), self.spoken(place)));
            let counts = counts.chain([(frame.number(kind.hand, 0), "the hand".to_owned())]);
            let held = counts.filter(|(count, _)| *count > 0).map(|(count, at)| format!("{count} in {at}"));
            Some((kind.noun.many.as_str(), series(held, "and"))).filter(|(_, places)| !places.is_empty())
        });
        kinds.collect()
    }

    /// What the game keeps besides the seeds in its places, where that is not as it was at the start.
    pub fn notes(&self, frame: Frame<'_>, sight: Sight) -> Vec<(&str, String)> {
        let rules = &self.rules;
        let is_drawn = |key: &str| {
            key == "closed"
                || rules.kinds.iter().any(|kind| key.trim_start_matches("hand.") == kind.name)
                || rules.board.places.iter().any(|place| place.name == key)
        };
        let note = |(key, value): (_, String)| {
            let index = rules.variables.iter().position(|variable| variable.name == key);
            let name = match index.filter(|&index| Some(index) != rules.owner) {
                Some(index) => self.variable_name(index, sight)?,
                None => key,
            };
            Some((name, value.replace(',', ", ")))
        };
        self.keys(frame, true).into_iter().filter(|(key, _)| !is_drawn(key)).filter_map(note).collect()
    }
}

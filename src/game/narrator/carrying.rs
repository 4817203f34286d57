//! Players who sow at the same time each keep their seeds in a pit of their own, and take them up for every
//! drop. That is told as one sowing from those pits.

use super::Narrator;
use crate::engine::Counter;
use crate::game::EventKind;
use crate::language::model::{Id, Site};
use crate::language::text::Span;

#[derive(Default)]
pub(super) struct Carrying {
    /// The pit that has just been lifted, and the index of that event.
    lifted: Option<(Id, usize)>,
    /// The pit to which the rest of the hand may go back untold.
    home: Option<Id>,
    /// The pit and the hole of each seed of the last such sowing, and how many events there were after it.
    drops: Vec<(Id, Id)>,
    told: usize,
}

impl Narrator<'_> {
    /// Whether this moving of seeds was part of such a sowing, and so has been told.
    pub(super) fn carry(&mut self, sources: &[Id], to: Option<Id>, span: Span) -> bool {
        let board = &self.notation.rules.board;
        let mover = self.get(Counter::Mover) as Id;
        let is_own = |pit: Id| board.place(pit).site == Site::Aside && board.place(pit).owner == mover;
        match (sources, to, self.carrying.lifted.take()) {
            (&[pit], None, _) if is_own(pit) && self.get(Counter::Hand) > 0 => {
                (self.carrying.lifted, self.carrying.home) = (Some((pit, self.events.len())), None);
                return false;
            }
            ([], Some(hole), Some((pit, at))) if board.holes.has(hole) && self.events.len() == at + 1 => {
                self.events.pop();
                if self
                    .events
                    .pop_if(|last| at == self.carrying.told && last.kind == EventKind::Sow)
                    .is_none()
                {
                    self.carrying.drops.clear();
                }
                let count = self.gain(hole) as usize;
                self.carrying.drops.extend(std::iter::repeat_n((pit, hole), count));
                let path = self.carrying.drops.iter().map(|&(_, hole)| hole).collect();
                self.add(EventKind::Sow, self.drops(), span, path);
                (self.carrying.home, self.carrying.told) = (Some(pit), self.events.len());
            }
            ([], Some(pit), _) if self.carrying.home.take() == Some(pit) && !self.events.is_empty() => {
                self.add(EventKind::Move, String::new(), span, Vec::new());
                if let (Some(now), Some(last)) = (self.events.pop(), self.events.last_mut()) {
                    (last.seeds, last.kinds) = (now.seeds, now.kinds);
                    (last.hand, last.hand_kinds) = (now.hand, now.hand_kinds);
                }
            }
            _ => return false,
        }
        true
    }

    fn drops(&self) -> String {
        let sentences = self.shown.iter().filter_map(|pit| {
            let drops = self.carrying.drops.iter().filter(|(from, _)| *from == pit);
            let holes: Vec<Id> = drops.map(|&(_, hole)| hole).collect();
            let who =
                (!holes.is_empty()).then(|| self.name_of(self.notation.rules.board.place(pit).owner))?;
            let seeds = self.notation.rules.wording.seed.counted(holes.len() as i64);
            Some(format!("{who} sows {seeds} in {}.", self.names(&holes)))
        });
        sentences.collect::<Vec<_>>().join(" ")
    }
}

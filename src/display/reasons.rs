//! Which of the author's sentences are worth telling.

use std::collections::{HashMap, HashSet};

use crate::{Event, EventKind};

/// Lifting and sowing come in every move, so their sentences are told once in a game.
/// Any other is told once in a move.
#[derive(Default)]
pub struct Reasons {
    /// The move in which each sentence about lifting or sowing was told.
    routine: HashMap<String, usize>,
}

impl Reasons {
    /// Takes the needless sentences from the events of a move. Its number shows whether others were undone.
    pub fn sift(&mut self, number: usize, events: &mut [Event]) {
        self.routine.retain(|_, told| *told < number);
        // An ending's text holds its sentence.
        let ending = events.last().filter(|event| event.kind == EventKind::End).map(|end| end.text.clone());
        let mut told = HashSet::new();
        for event in events {
            let is_routine = matches!(event.kind, EventKind::Lift | EventKind::Sow);
            event.says = event.says.take().filter(|says| {
                let is_known = is_routine && *self.routine.entry(says.clone()).or_insert(number) < number;
                !is_known
                    && !ending.as_ref().is_some_and(|text| text.contains(says))
                    && told.insert(says.clone())
            });
        }
    }
}

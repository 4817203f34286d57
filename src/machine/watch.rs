//! The observer: what happened between one choice and the next.

use std::collections::HashSet;

use super::Machine;
use crate::program::layout::LAPS;
use crate::program::{Note, Stall};
use crate::text::Span;

/// Past this many, only the end of a round or of the game is still noted.
const MAX_HAPPENINGS: usize = 20_000;
/// Of an endless turn, this many laps are kept.
const ENDLESS_LAPS: i64 = 100;

#[derive(Clone, Debug)]
pub struct Happening {
    pub note: Note,
    pub span: Span,
    /// The fixed registers and the ledger, just afterwards.
    pub words: Vec<i64>,
    /// Whether something before it was left out.
    pub after_gap: bool,
}

#[derive(Debug, Default)]
pub struct Watch {
    pub happenings: Vec<Happening>,
    /// The last turn that was entered, if any was.
    pub entered: Option<Vec<i64>>,
    /// The first that was entered in the same [`crate::program::Program::era`] as that one.
    pub era_began: Option<Vec<i64>>,
    /// Why the game ended, if it did.
    pub ended: Option<super::Ended>,
    /// The blocks that ran. Only an unoptimised program tells of them.
    pub reached: HashSet<Span>,
    gap: bool,
}

impl Machine<'_> {
    /// Has `work` done with an observer, and gives what it saw.
    pub fn watching<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Watch) {
        self.watch = Some(Watch::default());
        let result = work(self);
        let mut watch = self.watch.take().unwrap_or_default();
        if let Some(span) = watch.happenings.last().map(|last| last.span).filter(|_| watch.gap) {
            let words = self.memory.0[..self.program.layout.ledger().end].to_vec();
            watch.happenings.push(Happening { note: Note::Entered, span, words, after_gap: true });
        }
        watch.ended = self.ended();
        (result, watch)
    }

    pub(super) fn note(&mut self, note: Note, at: usize) {
        let code = self.code();
        if let (Note::Reached, Some(probed)) = (note, &self.program.probed)
            && let Ok(mut probed) = probed.lock()
        {
            probed.insert((code.spans[at], self.control.looking));
            return;
        }
        let Some(watch) = &mut self.watch else { return };
        let (span, words) = (code.spans[at], &self.memory.0[..self.program.layout.ledger().end]);
        let is_end = matches!(note, Note::Stalled(_) | Note::RoundOver | Note::GameOver);
        if note == Note::Stalled(Stall::Endless) {
            // Its later laps make way for what follows the stall.
            while watch.happenings.pop_if(|last| last.words[usize::from(LAPS)] > ENDLESS_LAPS).is_some() {}
        }
        if note == Note::Entered {
            let era = |words: &[i64]| self.program.era(words);
            if watch.entered.as_deref().is_none_or(|last| era(last) != era(words)) {
                watch.era_began = Some(words.to_vec());
            }
            words.clone_into(watch.entered.get_or_insert_default());
        }
        match note {
            Note::Reached => _ = watch.reached.insert(span),
            _ if watch.happenings.len() >= MAX_HAPPENINGS && !is_end => watch.gap = true,
            _ => watch.happenings.push(Happening {
                note,
                span,
                words: words.to_vec(),
                after_gap: std::mem::take(&mut watch.gap),
            }),
        }
    }
}

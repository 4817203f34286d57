//! The observer: what happened between one choice and the next. Only the interpreter tells it.

use std::collections::HashSet;

use super::frame::FrameBuf;
use super::program::{Ended, Note, Program, Stall};
use crate::language::model::Id;
use crate::language::text::Span;

/// Past this many, only the end of a round or of the game is still noted.
const MAX_HAPPENINGS: usize = 20_000;
/// Of an endless turn, this many laps are kept.
const ENDLESS_LAPS: i64 = 100;

#[derive(Clone, Debug)]
pub struct Happening {
    pub note: Note,
    pub span: Span,
    /// The game just afterwards.
    pub frame: FrameBuf,
    /// It may be a crossing, whose seed the frame shows in its real place.
    pub here: Id,
    pub laps: i64,
    /// Who has been named to play next.
    pub next: Id,
    /// Whether something before it was left out.
    pub after_gap: bool,
}

#[derive(Debug, Default)]
pub struct Watch {
    pub happenings: Vec<Happening>,
    /// The last turn that was entered, if any was. After a stall for want of a move, the first of the passes,
    /// so that play from there comes to the same stall.
    pub entered: Option<FrameBuf>,
    /// The first that was entered in the same [`Program::era`] as that one.
    pub era_began: Option<FrameBuf>,
    /// Why the game ended, if it did.
    pub ended: Option<Ended>,
    /// The blocks that ran. Only an unoptimised program tells of them.
    pub reached: HashSet<Span>,
    before_passes: Option<FrameBuf>,
    gap: bool,
}

impl Watch {
    pub(super) fn note(&mut self, program: &Program, words: &[i64], note: Note, span: Span, turn: [i64; 4]) {
        let [here, hand, laps, next] = turn;
        let frame = || {
            let mut frame = FrameBuf::copy_of(&program.layout, words);
            frame.header.hand = hand as i16;
            for crossing in program.crossings.iter() {
                let seeds = frame.seeds_mut();
                seeds[usize::from(program.board.real(crossing))] +=
                    std::mem::take(&mut seeds[usize::from(crossing)]);
            }
            frame
        };
        if note == Note::Stalled(Stall::Endless) {
            // Its later laps make way for what follows the stall.
            while self.happenings.pop_if(|last| last.laps > ENDLESS_LAPS).is_some() {}
        }
        if note == Note::Entered {
            let (entered, era) = (frame(), |frame: &FrameBuf| program.era(frame.view()));
            if self.entered.as_ref().is_none_or(|last| era(last) != era(&entered)) {
                self.era_began = Some(entered.clone());
            }
            let last = self.entered.replace(entered);
            match self.entered.as_ref().map(|entered| entered.header.passes) {
                Some(0) => self.before_passes = None,
                Some(1) => self.before_passes = last,
                _ => {}
            }
        }
        if note == Note::Stalled(Stall::NoMove) {
            self.entered = self.before_passes.take().or(self.entered.take());
        }
        let is_end = matches!(note, Note::Stalled(_) | Note::RoundOver | Note::GameOver);
        match note {
            Note::Reached => _ = self.reached.insert(span),
            _ if self.happenings.len() >= MAX_HAPPENINGS && !is_end => self.gap = true,
            _ => {
                let (here, next, after_gap) = (here as Id, next as Id, std::mem::take(&mut self.gap));
                self.happenings.push(Happening { note, span, frame: frame(), here, laps, next, after_gap });
            }
        }
    }

    /// If the story was cut short, shows where play came to.
    pub(super) fn close(&mut self, frame: FrameBuf, ended: Option<Ended>) {
        if let Some(last) = self.happenings.last().filter(|_| self.gap) {
            self.happenings.push(Happening { note: Note::Entered, frame, after_gap: true, ..last.clone() });
        }
        self.ended = ended;
    }
}

//! The one machine that runs every game.
//!
//! [`run`] is the tight loop, compiled for each size of board and kind of processor. It hands back
//! whatever is rare or needs a decision to the rest of this module, which is compiled once.

mod choice;
mod control;
mod course;
mod ending;
mod history;
mod lanes;
mod memory;
mod operate;
mod options;
mod playout;
mod processor;
mod random;
mod run;
mod seeds;
mod vector;
mod watch;

pub use ending::Ended;
pub use history::History;
pub use options::Pick;
pub use playout::Draw;
pub use processor::{prefer_large_pages, prefetch};
pub use random::Random;
pub use watch::{Happening, Watch};

use crate::model::Id;
use crate::program::layout::{ASKED, CHOICE, CHOOSER, HISTORY, LAPS, REGISTERS, WINNER};
use crate::program::{Cause, ChoicePoint, Code, Program, Register, Stall};
use crate::text::Span;
use control::Control;
use memory::Borrowed;
use run::Runner;

/// Loop steps between one move and the next.
pub const MAX_WORK: i64 = 50_000_000;

/// A rule could not be carried out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub cause: Cause,
    pub span: Span,
}

/// Which vector instructions a machine uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vectors {
    /// The widest that this processor has.
    Best,
    Portable,
}

pub struct Machine<'a> {
    pub program: &'a Program,
    memory: Borrowed,
    runner: Runner,
    control: Control,
    /// The positions that looking ahead will come back to.
    saved: Vec<i64>,
    watch: Option<Watch>,
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a Program, vectors: Vectors) -> Self {
        let mut memory = Borrowed::new();
        memory.0[REGISTERS - program.constants.len()..REGISTERS].copy_from_slice(&program.constants);
        let chunks = program.layout.chunks;
        let wide = (vectors == Vectors::Best).then(|| processor::runner(chunks)).flatten();
        let guarded = program.choices.iter().any(|choice| choice.guarded);
        Self {
            program,
            memory,
            runner: wide.unwrap_or_else(|| run::portable_runner(chunks)),
            control: Control::new(program),
            saved: Vec::with_capacity(if guarded {
                program.layout.size * (choice::MAX_DEPTH + 1)
            } else {
                0
            }),
            watch: None,
        }
    }

    /// The position.
    #[inline]
    pub fn words(&self) -> &[i64] {
        &self.memory.0[..self.program.layout.size]
    }

    /// One word of it.
    #[inline]
    pub fn register(&self, register: Register) -> i64 {
        self.memory[register]
    }

    /// Goes to a position, which must be on the line of play that the history holds.
    #[inline]
    pub fn load(&mut self, words: &[i64]) {
        self.memory.0[..words.len()].copy_from_slice(words);
        if self.program.remembers {
            self.control.history.truncate(self.memory[HISTORY] as usize);
        }
    }

    pub fn history_mut(&mut self) -> &mut History {
        &mut self.control.history
    }

    /// The choice at which the game waits; none once it is over.
    #[inline]
    pub fn choice(&self) -> Option<&'a ChoicePoint> {
        self.program.choices.get((self.memory[CHOICE] as usize).wrapping_sub(1))
    }

    /// Who makes that choice; `nobody` for a lot.
    #[inline]
    pub fn chooser(&self) -> Id {
        self.memory[CHOOSER] as Id
    }

    /// Whether that choice is the first of a turn, so that the ledger and the counters say all there is to say.
    #[inline]
    pub fn is_turn_start(&self) -> bool {
        self.memory[ASKED] == 1
    }

    /// The work done so far, which is the same on every machine.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.control.steps
    }

    /// The laps of the turns that have ended since this was last asked. A result ends its turn.
    #[inline]
    pub fn take_laps(&mut self) -> u64 {
        let cut_short = if self.choice().is_none() { self.memory[LAPS] } else { 0 };
        (std::mem::take(&mut self.control.laps) + cut_short) as u64
    }

    /// Why play stalled since this was last asked, if it did.
    #[inline]
    pub fn take_stall(&mut self) -> Option<Stall> {
        self.control.stalled.take()
    }

    /// Makes the end of a round the end of the game.
    pub fn stop_after_round(&mut self) {
        self.control.one_round = true;
    }

    /// Of a game that is over.
    #[inline]
    pub fn winner(&self) -> Id {
        self.memory[WINNER] as Id
    }

    /// Why the game is over, if this machine's last move ended it.
    pub fn ended(&self) -> Option<Ended> {
        self.control.ended.filter(|_| self.choice().is_none())
    }

    /// The stall that a choice in `on stall` is waiting to settle, which is no part of a position.
    pub fn last_stall(&mut self) -> &mut Option<Stall> {
        &mut self.control.last_stall
    }

    fn code(&self) -> &'a Code {
        match self.watch {
            _ if self.control.looking => &self.program.looking,
            Some(_) => &self.program.watched,
            None => &self.program.fast,
        }
    }
}

//! A game as the machine runs it: instructions, the tables they use, and the layout of its memory.

mod instruction;
pub mod layout;
mod tracks;

use std::collections::HashSet;
use std::sync::Mutex;

pub use instruction::{Cause, Decider, Instruction, Label, Note, Pace, REQUIRED, Stall};
pub use layout::{Layout, Register};
pub use tracks::Tracks;

use crate::model::{Board, Id, Kind, MAX_PLAYERS};
use crate::text::Span;

#[derive(Debug)]
pub struct Program {
    pub board: Board,
    pub layout: Layout,
    pub tracks: Tracks,
    /// The memory of a game that has not been set up, as far as a position reaches.
    pub blank: Vec<i64>,
    /// The top of memory.
    pub constants: Vec<i64>,
    pub choices: Vec<ChoicePoint>,
    pub landmarks: Landmarks,
    /// In a program with probes: each that any machine has passed, and whether it was only looking ahead.
    pub probed: Option<Mutex<HashSet<(Span, bool)>>>,
    pub quiet_limit: i64,
    pub remembers: bool,
    /// Whether a store can gain seeds other than by a capture.
    pub stores_grow: bool,
    /// Whether a position cannot come again once a store has gained a seed.
    pub stores_only_grow: bool,
    /// The same instructions with and without their notes, so that watching costs nothing when
    /// nobody watches.
    pub fast: Code,
    pub watched: Code,
    /// The fast code, ending wherever no objection can follow.
    pub looking: Code,
}

impl Program {
    /// Positions of different eras cannot be repetitions of each other.
    pub fn era(&self, words: &[i64]) -> (i64, i64) {
        let seeds = self.layout.lane(words, layout::SEEDS.into());
        let stored = self.board.stores().iter().map(|store| i64::from(seeds[usize::from(store)]));
        (words[usize::from(layout::ROUND)], if self.stores_only_grow { stored.sum() } else { 0 })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Code {
    /// Their targets are indexes into this list.
    pub instructions: Vec<Instruction>,
    pub spans: Vec<Span>,
    /// The index of each label.
    pub labels: Vec<u32>,
    /// The index at which each player's turn is entered.
    pub entries: [u32; MAX_PLAYERS + 1],
}

impl Code {
    pub fn at(&self, label: Label) -> usize {
        self.labels[label as usize] as usize
    }
}

/// Where the machine itself sends play.
#[derive(Debug, Default)]
pub struct Landmarks {
    pub setup: Label,
    pub stall: Label,
    pub between_rounds: Label,
    /// For each player, from 1.
    pub turns: Vec<TurnLandmarks>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TurnLandmarks {
    /// Before the `end when`s.
    pub entry: Label,
    /// After them, for a turn that is begun again.
    pub again: Label,
    pub no_move: Label,
}

/// One `choose`.
#[derive(Clone, Debug)]
pub struct ChoicePoint {
    pub options: Options,
    /// None for a lot.
    pub chooser: Option<Register>,
    /// Of a lot whose chances may be uneven: the sets that each give their elements one. Numbers need none.
    pub tickets: Option<Vec<Register>>,
    pub answer: Register,
    /// Whether it can be the first choice of a turn.
    pub in_turn: bool,
    /// Whether a `require` or a `prefer` can follow it.
    pub guarded: bool,
    pub resume: Label,
    pub stop: Label,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Options {
    /// Option n is element n, and option 0 is the word `or`.
    Elements { set: Register, kind: Kind, or: Option<Id> },
    /// Option n is the nth number of the ranges, from 0.
    Numbers(Vec<[Register; 2]>),
}

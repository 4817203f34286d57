//! Where everything is kept in a *frame*: the whole state of a game that waits at a choice.
//!
//! In order: the header; the *ledger*, which is the seeds and every variable that outlasts a turn; the
//! ledger as the turn began; the turn's variables; and what the choice has saved, its options first.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::ir::{Area, Cell, Width};
use crate::language::model::{Holder, Lasting, Rules, Variable};

/// The places in a vector, and the words that it fills.
pub const VECTOR: usize = 8;
pub const VECTOR_WORDS: usize = 2;
pub const HEADER_WORDS: usize = size_of::<Header>() / 8;
/// In place of a winner, once a rule has faulted.
pub const FAULTED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    pub quiet: i64,
    pub turns: i64,
    pub round: i32,
    pub passes: i32,
    /// How many positions the history holds, and how many of them belong to earlier rounds.
    pub history: i32,
    pub history_floor: i32,
    /// The choice at which the game waits, from 1; 0 once it is over.
    pub choice: i32,
    /// Its place in [`super::action::Menus`].
    pub menu: i32,
    /// What ended it, from 1.
    pub ending: i32,
    /// How many options are legal.
    pub options: i16,
    pub hand: i16,
    /// 0 for a lot.
    pub chooser: u8,
    /// Whether the choice is a turn's first.
    pub first: u8,
    pub mover: u8,
    /// The mover outside any `as`.
    pub whose_turn: u8,
    pub direction: u8,
    pub last_mover: u8,
    pub starter: u8,
    pub winner: u8,
    pub repeated: u8,
    /// Not in `setup`, `on stall` or `between rounds`.
    pub in_play: u8,
    /// The stall that `on stall` is settling, from 1.
    pub stall: u8,
    /// Whether the options have not been sifted, so that the one taken is on trial.
    pub on_trial: u8,
    pub spare: [u8; 4],
}

/// The cell of a field of a struct that lies at the start of an area.
macro_rules! cell {
    ($area:ident, $whole:ty, $field:ident) => {
        $crate::engine::layout::field(
            $crate::engine::ir::Area::$area,
            std::mem::offset_of!($whole, $field),
            |whole: &$whole| &whole.$field,
        )
    };
}

macro_rules! header {
    ($field:ident) => {
        $crate::engine::layout::cell!(Frame, $crate::engine::layout::Header, $field)
    };
}

pub(super) use {cell, header};

pub fn field<W, F>(area: Area, offset: usize, _: fn(&W) -> &F) -> Cell {
    let width = match size_of::<F>() {
        1 => Width::Byte,
        2 => Width::Short,
        4 => Width::Int,
        _ => Width::Long,
    };
    Cell { area, width, offset: offset as u32 }
}

/// Counted in words of 64 bits.
#[derive(Clone, Debug)]
pub struct Layout {
    pub lane_words: usize,
    pub set_words: usize,
    pub players: usize,
    /// From the start of the ledger. A variable of each player has a first entry for `nobody`.
    pub variables: Vec<Range<usize>>,
    pub ledger_words: usize,
    /// Where a choice's own words begin.
    pub saved: usize,
}

impl Layout {
    pub fn new(rules: &Rules) -> Self {
        let lane_words = rules.board.places.len().div_ceil(VECTOR) * VECTOR_WORDS;
        let (set_words, players) = (rules.ids().div_ceil(64), rules.board.players.len());
        let mut variables = vec![0..0; rules.variables.len()];
        // Lanes come first, so that they begin on a vector.
        let mut place = |mut top: usize, in_turn: bool| {
            for lanes in [true, false] {
                let wanted = |variable: &Variable| {
                    (variable.lasting == Lasting::Turn) == in_turn
                        && (variable.holder == Holder::Place) == lanes
                };
                for (index, variable) in rules.variables.iter().enumerate().filter(|(_, each)| wanted(each)) {
                    let one = if variable.first.is_set() { set_words } else { 1 };
                    let words = match variable.holder {
                        Holder::Game => one,
                        Holder::Player => one * (players + 1),
                        Holder::Place => lane_words,
                    };
                    variables[index] = top..top + words;
                    top += words;
                }
            }
            top
        };
        let ledger_words = place(lane_words, false).next_multiple_of(VECTOR_WORDS);
        let saved = HEADER_WORDS + place(2 * ledger_words, true);
        Self { lane_words, set_words, players, variables, ledger_words, saved }
    }

    pub fn ledger(&self) -> Range<usize> {
        HEADER_WORDS..HEADER_WORDS + self.ledger_words
    }

    /// The ledger as the turn began.
    pub fn before(&self) -> Range<usize> {
        self.ledger().end..self.ledger().end + self.ledger_words
    }

    /// The cell of a word of the frame.
    pub fn word(word: usize) -> Cell {
        Cell { area: Area::Frame, width: Width::Long, offset: 8 * word as u32 }
    }

    pub fn variable(&self, index: usize) -> Cell {
        Self::word(HEADER_WORDS + self.variables[index].start)
    }
}

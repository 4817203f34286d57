//! Where everything is kept in the machine's memory of 64-bit registers.
//!
//! From the bottom: the fixed registers; the *ledger*, which is the seeds and every variable that
//! outlasts a turn; the ledger as the turn began; the legal options; the turn's variables; and
//! temporaries. A position is a copy of these. Constants are at the top.

use std::ops::Range;

use crate::model::{Fact, Holder, Lasting, Rules, Set, Variable};

pub type Register = u16;

pub const REGISTERS: usize = 1 << 16;

// Each turn begins with these at zero.
pub const HERE: Register = 0;
pub const ORIGIN: Register = 1;
pub const LAPS: Register = 2;
pub const CAPTURED: Register = 3;
/// The seeds captured. Unlike `CAPTURED` it is out of a rule's reach, and resets the stall count.
pub const PROGRESS: Register = 4;
pub const NEXT: Register = 5;
/// 0 until the turn's first choice. While the game waits, 1 at that choice and 2 at any other.
pub const ASKED: Register = 6;
pub const HAND: Register = 7;
pub const TURN_REGISTERS: usize = 8;

pub const MOVER: Register = 8;
/// The mover outside any `as`.
pub const WHOSE_TURN: Register = 9;
pub const DIRECTION: Register = 10;
pub const QUIET: Register = 11;
pub const TURNS: Register = 12;
pub const LAST_MOVER: Register = 13;
pub const PASSES: Register = 14;
pub const ROUND: Register = 15;
pub const STARTER: Register = 16;
pub const WINNER: Register = 17;
pub const REPEATED: Register = 18;
/// How many positions the history holds, and how many of them belong to earlier rounds.
pub const HISTORY: Register = 19;
pub const HISTORY_FLOOR: Register = 20;
/// The choice point at which the game waits, from 1; 0 once it is over.
pub const CHOICE: Register = 21;
/// Who makes that choice; 0 for a lot.
pub const CHOOSER: Register = 22;
/// Whether an endless sowing can be taken back: not in `setup`, `on stall` or `between rounds`.
pub const IN_PLAY: Register = 23;
/// The first lane, and the start of the ledger. A lane has a 16-bit number for each place.
pub const SEEDS: Register = 24;

/// Stands for the hand where an instruction wants a place.
pub const THE_HAND: i64 = 255;
pub const MAX_OPTIONS: usize = 1024;
/// The places in one vector, and the registers that it fills.
pub const CHUNK: usize = 16;
pub const CHUNK_WORDS: usize = 4;

#[derive(Clone, Debug)]
pub struct Layout {
    /// The vectors in a lane: 1, 2, 4 or 12.
    pub chunks: usize,
    /// The registers in a set: 1 or 3.
    pub set_words: usize,
    /// A variable of each player has a first entry for `nobody`.
    pub variables: Vec<Range<usize>>,
    pub ledger_words: usize,
    pub options: Range<usize>,
    pub temporaries: usize,
    /// The registers in a position.
    pub size: usize,
}

impl Layout {
    pub fn new(rules: &Rules, chooses_numbers: bool) -> Self {
        let chunks = [1, 2, 4]
            .into_iter()
            .find(|chunks| rules.ids() <= chunks * CHUNK)
            .unwrap_or(Set::CAPACITY / CHUNK);
        let set_words = (chunks * CHUNK).div_ceil(64);
        let mut variables = vec![0..0; rules.variables.len()];
        let mut top = usize::from(SEEDS) + chunks * CHUNK_WORDS;
        let mut place = |top: &mut usize, in_turn: bool| {
            for lanes in [true, false] {
                let wanted = |variable: &Variable| {
                    (variable.lasting == Lasting::Turn) == in_turn
                        && (variable.holder == Holder::Place) == lanes
                };
                for (index, variable) in
                    rules.variables.iter().enumerate().filter(|(_, variable)| wanted(variable))
                {
                    let one = if variable.first.is_set() { set_words } else { 1 };
                    let words = match variable.holder {
                        Holder::Game => one,
                        Holder::Player => one * (rules.board.players.len() + 1),
                        Holder::Place => chunks * CHUNK_WORDS,
                    };
                    variables[index] = *top..*top + words;
                    *top += words;
                }
            }
        };
        place(&mut top, false);
        let ledger_words = top.next_multiple_of(CHUNK_WORDS) - usize::from(SEEDS);
        top = usize::from(SEEDS) + 2 * ledger_words;
        place(&mut top, true);
        let options = top..top + if chooses_numbers { MAX_OPTIONS / 64 } else { set_words };
        Self {
            chunks,
            set_words,
            variables,
            ledger_words,
            temporaries: options.end,
            size: options.end,
            options,
        }
    }

    pub fn ledger(&self) -> Range<usize> {
        usize::from(SEEDS)..usize::from(SEEDS) + self.ledger_words
    }

    /// The ledger as the turn began.
    pub fn before(&self) -> Range<usize> {
        self.ledger().end..self.ledger().end + self.ledger_words
    }

    pub fn seeds(&self) -> Range<usize> {
        usize::from(SEEDS)..usize::from(SEEDS) + self.chunks * CHUNK_WORDS
    }

    pub fn lane<'a>(&self, words: &'a [i64], lane: usize) -> &'a [i16] {
        bytemuck::cast_slice(&words[lane..lane + self.chunks * CHUNK_WORDS])
    }

    pub fn lane_mut<'a>(&self, words: &'a mut [i64], lane: usize) -> &'a mut [i16] {
        bytemuck::cast_slice_mut(&mut words[lane..lane + self.chunks * CHUNK_WORDS])
    }

    pub fn set(&self, words: &[i64], at: usize) -> Set {
        Set(std::array::from_fn(|index| if index < self.set_words { words[at + index] as u64 } else { 0 }))
    }

    pub fn words_of(&self, set: Set) -> impl Iterator<Item = i64> + use<> {
        set.0.into_iter().take(self.set_words).map(|word| word as i64)
    }

    pub fn put_set(&self, words: &mut [i64], at: usize, set: Set) {
        words[at..].iter_mut().zip(self.words_of(set)).for_each(|(word, value)| *word = value);
    }
}

pub fn register_of(fact: Fact) -> Register {
    match fact {
        Fact::Here => HERE,
        Fact::Origin => ORIGIN,
        Fact::Hand => HAND,
        Fact::Mover => MOVER,
        Fact::Direction => DIRECTION,
        Fact::Laps => LAPS,
        Fact::Captured => CAPTURED,
        Fact::Next => NEXT,
        Fact::Turns => TURNS,
        Fact::Round => ROUND,
        Fact::Starter => STARTER,
        Fact::Winner => WINNER,
        Fact::LastMover => LAST_MOVER,
        Fact::Repeated => REPEATED,
    }
}

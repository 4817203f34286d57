//! Reading and writing the seeds, variables and counters of a game, without knowing where they lie.

use std::ops::Range;
use std::sync::Arc;

use super::layout::{HEADER_WORDS, Header, Layout};
use crate::language::model::{Expr, Holder, Id, Rules, Set};

/// What the engine counts or remembers by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Hand,
    Mover,
    /// The mover outside any `as`.
    WhoseTurn,
    Direction,
    /// Turns since the last capture.
    Quiet,
    Turns,
    LastMover,
    Passes,
    Round,
    Starter,
    Winner,
    Repeated,
    /// The positions that `repeated` has seen.
    History,
    /// 0 in `setup`, `on stall` and `between rounds`.
    InPlay,
}

/// All that a position's text can say, and the counters beside it.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub(super) layout: &'a Layout,
    pub(super) header: &'a Header,
    pub(super) ledger: &'a [i64],
}

/// A frame of one's own, to keep or to change. A game can be entered from it.
#[derive(Clone, Debug)]
pub struct FrameBuf {
    layout: Arc<Layout>,
    pub(super) header: Header,
    ledger: Vec<i64>,
}

/// Gives the methods that read and write each counter's field.
macro_rules! counters {
    ($($counter:ident $field:ident,)*) => {
        impl Frame<'_> {
            #[inline(always)]
            pub fn get(self, counter: Counter) -> i64 {
                match counter {
                    $(Counter::$counter => self.header.$field.into(),)*
                }
            }
        }

        impl FrameBuf {
            #[inline]
            pub fn set(&mut self, counter: Counter, value: i64) {
                match counter {
                    $(Counter::$counter => self.header.$field = value as _,)*
                }
            }
        }
    };
}

counters! {
    Hand hand,
    Mover mover,
    WhoseTurn whose_turn,
    Direction direction,
    Quiet quiet,
    Turns turns,
    LastMover last_mover,
    Passes passes,
    Round round,
    Starter starter,
    Winner winner,
    Repeated repeated,
    History history,
    InPlay in_play,
}

impl Layout {
    /// The words of a player's share of a variable. A variable of the game is `nobody`'s.
    #[inline]
    fn share(&self, variable: usize, player: Id, words: usize) -> Range<usize> {
        let start = self.variables[variable].start + usize::from(player) * words;
        start..start + words
    }

    /// The words of a variable that has its first value.
    pub(super) fn first_words(&self, rules: &Rules, index: usize) -> Vec<i64> {
        let (variable, count) = (&rules.variables[index], self.variables[index].len());
        let one: Vec<i64> = match variable.first {
            Expr::Set(set) => set.0[..self.set_words].iter().map(|&word| word as i64).collect(),
            Expr::Number(number) => vec![number],
            _ => vec![0],
        };
        if variable.holder != Holder::Place {
            return one.into_iter().cycle().take(count).collect();
        }
        let mut words = vec![0; count];
        for (entry, place) in bytemuck::cast_slice_mut(&mut words).iter_mut().zip(&rules.board.places) {
            *entry = if rules.owner == Some(index) { place.owner.into() } else { one[0] as i16 };
        }
        words
    }
}

impl<'a> Frame<'a> {
    #[inline(always)]
    pub(super) fn of(layout: &'a Layout, words: &'a [i64]) -> Self {
        let (header, rest) = words.split_at(HEADER_WORDS);
        Self { layout, header: &bytemuck::cast_slice(header)[0], ledger: &rest[..layout.ledger_words] }
    }

    /// For each place. A few zeros may follow the last.
    #[inline(always)]
    pub fn seeds(self) -> &'a [i16] {
        bytemuck::cast_slice(&self.ledger[..self.layout.lane_words])
    }

    /// A variable of each place, likewise.
    #[inline]
    pub fn marks(self, variable: usize) -> &'a [i16] {
        bytemuck::cast_slice(self.variable(variable))
    }

    /// A variable that is no set: a player's, or the game's for `nobody`.
    #[inline]
    pub fn number(self, variable: usize, player: Id) -> i64 {
        self.ledger[self.layout.share(variable, player, 1).start]
    }

    #[inline]
    pub fn elements(self, variable: usize, player: Id) -> Set {
        let words = &self.ledger[self.layout.share(variable, player, self.layout.set_words)];
        Set(std::array::from_fn(|index| words.get(index).map_or(0, |&word| word as u64)))
    }

    /// Words that are equal just when a variable is, for keys.
    #[inline]
    pub fn variable(self, variable: usize) -> &'a [i64] {
        &self.ledger[self.layout.variables[variable].clone()]
    }

    /// The same for the seeds and all the variables.
    #[inline]
    pub fn ledger(self) -> &'a [i64] {
        self.ledger
    }
}

impl FrameBuf {
    /// A game that has not been set up.
    pub(super) fn blank(layout: &Arc<Layout>, rules: &Rules, direction: i64) -> Self {
        let header = Header {
            mover: 1,
            whose_turn: 1,
            starter: 1,
            round: 1,
            direction: direction as u8,
            ..bytemuck::Zeroable::zeroed()
        };
        let mut ledger = vec![0; layout.ledger_words];
        for (index, at) in layout.variables.iter().enumerate().filter(|(_, at)| at.end <= layout.ledger_words)
        {
            ledger[at.clone()].copy_from_slice(&layout.first_words(rules, index));
        }
        Self { layout: layout.clone(), header, ledger }
    }

    pub(super) fn copy_of(layout: &Arc<Layout>, words: &[i64]) -> Self {
        let frame = Frame::of(layout, words);
        Self { layout: layout.clone(), header: *frame.header, ledger: frame.ledger.to_vec() }
    }

    #[inline]
    pub fn view(&self) -> Frame<'_> {
        Frame { layout: &self.layout, header: &self.header, ledger: &self.ledger }
    }

    #[inline]
    pub fn seeds_mut(&mut self) -> &mut [i16] {
        bytemuck::cast_slice_mut(&mut self.ledger[..self.layout.lane_words])
    }

    pub fn marks_mut(&mut self, variable: usize) -> &mut [i16] {
        bytemuck::cast_slice_mut(self.variable_mut(variable))
    }

    pub fn set_number(&mut self, variable: usize, player: Id, number: i64) {
        self.ledger[self.layout.share(variable, player, 1).start] = number;
    }

    pub fn set_elements(&mut self, variable: usize, player: Id, set: Set) {
        let words = &mut self.ledger[self.layout.share(variable, player, self.layout.set_words)];
        words.iter_mut().zip(set.0).for_each(|(word, elements)| *word = elements as i64);
    }

    /// To put back what [`Frame::variable`] gave.
    #[inline]
    pub fn variable_mut(&mut self, variable: usize) -> &mut [i64] {
        &mut self.ledger[self.layout.variables[variable].clone()]
    }
}

//! The start of a turn in a few words. A key is the position itself and not a hash of it, so two
//! positions are never mistaken for each other. It leaves out the stall count and the history.

use super::reading::Reading;
use crate::engine::{Counter, Frame, FrameBuf, GameState};
use crate::language::model::{Board, Id, Set};

#[derive(Clone, Debug)]
pub struct Keys {
    /// The places that are kept, in the order of the key, on the first player's turn and on the second's.
    orders: [Vec<Id>; 2],
    /// Whether the second player's turn has the key of its mirror image.
    pub mirrored: bool,
    /// The words that hold the mover's bit, and then a zero for each seed and a one after each place.
    seed_words: usize,
    /// These follow in words of their own.
    variables: Vec<usize>,
    counters: Vec<(Counter, i64)>,
    width: usize,
}

/// For each place, the one that is to the other player what it is to this one.
fn mirror(board: &Board) -> Option<Vec<Id>> {
    let of = |owner: Id| board.everywhere().iter().filter(move |&place| board.place(place).owner == owner);
    let [shared, first, second] = [0, 1, 2].map(|owner| of(owner).collect::<Vec<Id>>());
    let mut images = vec![0; board.places.len()];
    for (&a, &b) in first.iter().zip(&second).chain(shared.iter().zip(shared.iter().rev())) {
        (images[usize::from(a)], images[usize::from(b)]) = (b, a);
    }
    (first.len() == second.len()).then_some(images)
}

impl Keys {
    /// For the positions that can follow this one.
    pub fn new(board: &Board, reading: &Reading, state: &GameState) -> Self {
        let places = board.everywhere() - if reading.stores_apart { board.stores() } else { Set::EMPTY };
        let count = |frame: Frame<'_>| {
            places.iter().map(|place| frame.seeds()[usize::from(place)] as usize).sum::<usize>()
        };
        let seeds = count(state.at_turn_start()).max(count(state.frame()));
        let whole_if = |matters: bool| if matters { i64::MAX } else { 0 };
        let counters = [
            (Counter::WhoseTurn, whole_if(board.players.len() > 2)),
            (Counter::Turns, reading.turns_told_apart),
            (Counter::LastMover, whole_if(reading.reads_last_mover)),
            (Counter::Starter, whole_if(reading.starter_is_open)),
            (Counter::Round, whole_if(reading.rounds)),
            (Counter::Winner, whole_if(reading.rounds)),
        ];
        let counters: Vec<(Counter, i64)> = counters.into_iter().filter(|&(_, most)| most > 0).collect();
        let seed_words = (1 + seeds + places.len()).div_ceil(64);
        let variable_words: usize =
            reading.variables.iter().map(|&index| state.frame().variable(index).len()).sum();
        Self {
            orders: [(); 2].map(|()| places.iter().collect()),
            mirrored: false,
            seed_words,
            variables: reading.variables.clone(),
            width: seed_words + variable_words + counters.len(),
            counters,
        }
    }

    /// Keys that see the board from the mover's side. Whether the rules do too is for the caller to prove.
    pub fn seen_from_mover(&self, board: &Board) -> Option<Self> {
        let images = (self.variables.is_empty() && board.players.len() == 2).then(|| mirror(board))??;
        let turned = self.orders[0].iter().map(|&place| images[usize::from(place)]).collect();
        Some(Self { orders: [self.orders[0].clone(), turned], mirrored: true, ..self.clone() })
    }

    /// In words.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// Adds the key of the turn that is under way. False, with nothing added, if seeds have been made
    /// and no longer fit.
    #[inline]
    pub fn push(&self, state: &GameState, keys: &mut Vec<u64>) -> bool {
        let frame = state.at_turn_start();
        let (side, seeds) = (usize::from(frame.get(Counter::WhoseTurn) == 2), frame.seeds());
        let (start, mut word, mut bit) = (keys.len(), u64::from(side == 1 && !self.mirrored), 0);
        for &place in &self.orders[side] {
            bit += seeds[usize::from(place)] as usize + 1;
            while bit >= 64 {
                keys.push(std::mem::take(&mut word));
                bit -= 64;
            }
            word |= 1 << bit;
        }
        keys.push(word);
        if keys.len() > start + self.seed_words {
            keys.truncate(start);
            return false;
        }
        keys.resize(start + self.seed_words, 0);
        self.variables
            .iter()
            .for_each(|&index| keys.extend_from_slice(bytemuck::cast_slice(frame.variable(index))));
        keys.extend(self.counters.iter().map(|&(counter, most)| frame.get(counter).min(most) as u64));
        true
    }

    /// Writes a position that has this key over one of the same game, to be entered. With `turned`,
    /// it is the mirror image.
    pub fn unpack(&self, key: &[u64], turned: bool, frame: &mut FrameBuf) {
        let side = usize::from(turned || key[0] & 1 == 1);
        let seeds = frame.seeds_mut();
        seeds.fill(0);
        let (mut index, mut word, mut last) = (0, key[0] & !1, 0);
        for &place in &self.orders[side] {
            while word == 0 {
                index += 1;
                word = key[index];
            }
            let bit = index * 64 + word.trailing_zeros() as usize;
            seeds[usize::from(place)] = (bit - last - 1) as i16;
            (word, last) = (word & (word - 1), bit);
        }
        let mut rest = key[self.seed_words..].iter().map(|&word| word as i64);
        for &index in &self.variables {
            frame.variable_mut(index).iter_mut().zip(&mut rest).for_each(|(word, value)| *word = value);
        }
        frame.set(Counter::WhoseTurn, side as i64 + 1);
        self.counters.iter().zip(rest).for_each(|(&(counter, _), value)| frame.set(counter, value));
        frame.set(Counter::Mover, frame.view().get(Counter::WhoseTurn));
    }
}

#[inline]
pub fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0x2545_f491_4f6c_dd1d, |so_far: u64, &word| {
        let product = u128::from(so_far ^ word) * 0x9e37_79b9_7f4a_7c15;
        ((product >> 64) as u64 ^ product as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    })
}

//! The start of a turn in a few words. A key is the position itself and not a hash of it, so two
//! positions are never mistaken for each other. It leaves out the stall count and the history.

use super::reading::Reading;
use crate::model::{Board, Id, Set};
use crate::program::layout::{LAST_MOVER, MOVER, ROUND, SEEDS, STARTER, TURNS, WHOSE_TURN, WINNER};
use crate::program::{Layout, Program};

#[derive(Clone, Debug)]
pub struct Keys {
    layout: Layout,
    /// The places that are kept, in the order of the key, when it is each player's turn.
    orders: [Vec<Id>; 2],
    /// Whether the second player's turn has the key of its mirror image.
    pub mirrored: bool,
    /// The words that hold the mover's bit, and then a zero for each seed and a one after each place.
    seed_words: usize,
    /// Each of these follows in a word of its own.
    variables: Vec<usize>,
    counters: Vec<(usize, i64)>,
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
    pub fn new(program: &Program, reading: &Reading, words: &[i64]) -> Self {
        let (board, layout) = (&program.board, &program.layout);
        let places = board.everywhere() - if reading.stores_apart { board.stores() } else { Set::EMPTY };
        let count = |ledger: usize| {
            places.iter().map(|place| layout.lane(words, ledger)[usize::from(place)] as usize).sum::<usize>()
        };
        let seeds = count(layout.before().start).max(count(SEEDS.into()));
        let whole_if = |matters: bool| if matters { i64::MAX } else { 0 };
        let counters = [
            (TURNS, reading.turns_told_apart),
            (LAST_MOVER, whole_if(reading.reads_last_mover)),
            (STARTER, whole_if(reading.starter_is_open)),
            (ROUND, whole_if(reading.rounds)),
            (WINNER, whole_if(reading.rounds)),
        ];
        let counters = counters.into_iter().filter(|&(_, most)| most > 0);
        Self {
            layout: layout.clone(),
            orders: [(); 2].map(|()| places.iter().collect()),
            mirrored: false,
            seed_words: (1 + seeds + places.len()).div_ceil(64),
            variables: reading.variables.iter().flat_map(|&index| layout.variables[index].clone()).collect(),
            counters: counters.map(|(register, most)| (register.into(), most)).collect(),
        }
    }

    /// Keys that see the board from the mover's side. Whether the rules do too is for the caller to prove.
    pub fn seen_from_mover(&self, board: &Board) -> Option<Self> {
        let images = mirror(board).filter(|_| self.variables.is_empty())?;
        let turned = self.orders[0].iter().map(|&place| images[usize::from(place)]).collect();
        Some(Self { orders: [self.orders[0].clone(), turned], mirrored: true, ..self.clone() })
    }

    /// In words.
    #[inline]
    pub fn width(&self) -> usize {
        self.seed_words + self.variables.len() + self.counters.len()
    }

    /// Adds the key of the turn that is under way. False, with nothing added, if seeds have been made
    /// and no longer fit.
    #[inline]
    pub fn push(&self, words: &[i64], keys: &mut Vec<u64>) -> bool {
        let side = usize::from(words[usize::from(WHOSE_TURN)] == 2);
        let seeds = self.layout.lane(words, self.layout.before().start);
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
        keys.extend(self.variables.iter().map(|&at| words[at + self.layout.ledger_words] as u64));
        keys.extend(self.counters.iter().map(|&(at, most)| words[at].min(most) as u64));
        true
    }

    /// Writes a position that has this key over one of the same game, to be entered. With `turned`,
    /// it is the mirror image.
    pub fn unpack(&self, key: &[u64], turned: bool, words: &mut [i64]) {
        let side = usize::from(turned || key[0] & 1 == 1);
        let seeds = self.layout.lane_mut(words, SEEDS.into());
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
        let registers = self.variables.iter().chain(self.counters.iter().map(|(at, _)| at));
        for (&at, &value) in registers.zip(&key[self.seed_words..]) {
            words[at] = value as i64;
        }
        words[usize::from(MOVER)] = side as i64 + 1;
    }
}

#[inline]
pub fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0x2545_f491_4f6c_dd1d, |so_far: u64, &word| {
        let product = u128::from(so_far ^ word) * 0x9e37_79b9_7f4a_7c15;
        ((product >> 64) as u64 ^ product as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    })
}

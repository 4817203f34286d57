//! Sets, and the lanes of the places in them.

use super::{HERE, LANDED, Lowering, Words};
use crate::engine::ir::{Binary, Cell, Instruction, Label, Places, Test, Unary, Value, Width};
use crate::engine::layout::{HEADER_WORDS, Layout};
use crate::language::analysis::at_most;
use crate::language::model::{Expr, Lane, Op, Set};

const MAX_LISTED: usize = 4;

/// Part of a set, how many of its elements to skip, and the element that its lowest bit stands for.
type Search = (Value, Value, Value);

/// A set of places, with all that it can hold.
pub struct SomePlaces {
    pub set: Words,
    pub among: Set,
}

fn listed(set: &Expr, may_repeat: bool) -> Option<Vec<Expr>> {
    match (set, set.parts()) {
        (Expr::Set(set), _) => Some(set.iter().map(Expr::id).collect()),
        (Expr::Apply(Op::Single, _), [place]) => Some(vec![place.clone()]),
        (Expr::Apply(Op::LookupSet(table), _), [index @ (Expr::Local(_) | Expr::Fact(_))]) => {
            let nth = |n: usize| {
                Op::Lookup(table.iter().map(|set| set.nth(n as i64).into()).collect()).of([index.clone()])
            };
            let most = table.iter().map(|set| set.len()).max().filter(|&most| most <= MAX_LISTED)?;
            Some((1..=most).map(nth).collect())
        }
        (Expr::Apply(Op::Union, _), [a, b]) if may_repeat => {
            Some([listed(a, true)?, listed(b, true)?].concat())
        }
        _ => None,
    }
}

impl Lowering<'_> {
    pub(super) fn constant_set(&self, set: Set) -> Words {
        set.0[..self.layout.set_words].iter().map(|&word| Value::number(word as i64)).collect()
    }

    pub(super) fn wordwise(&mut self, op: Binary, a: &[Value], b: &[Value]) -> Words {
        a.iter().zip(b).map(|(&a, &b)| self.op(op, a, b)).collect()
    }

    /// Zero just if the set is empty.
    pub(super) fn any(&mut self, set: &[Value]) -> Value {
        set.iter().fold(Value::ZERO, |any, &word| self.op(Binary::Or, any, word))
    }

    pub(super) fn count(&mut self, set: &[Value]) -> Value {
        set.iter().fold(Value::ZERO, |count, &word| {
            let ones = self.unary(Unary::Ones, word);
            self.op(Binary::Add, count, ones)
        })
    }

    /// The word in which an element would be, for [`Test::Has`].
    pub(super) fn word_of(&mut self, set: &[Value], element: Value) -> Value {
        set[1..].iter().zip(1..).fold(set[0], |word, (&later, index)| {
            let is_earlier = self.is(Test::Less, element, 64 * index);
            self.pick(is_earlier, word, later)
        })
    }

    /// A set of so many words with just this bit.
    pub(super) fn bit(&mut self, index: Value, words: usize) -> Words {
        let bit = self.op(Binary::ShiftLeft, 1, index);
        if words == 1 {
            return vec![bit];
        }
        let word = self.op(Binary::ShiftRight, index, 6);
        let at = |this: &mut Self, at: i64| {
            let is_there = this.is(Test::Equal, word, at);
            this.pick(is_there, bit, 0)
        };
        (0..words as i64).map(|index| at(self, index)).collect()
    }

    /// Empty for `nowhere` and `nobody`.
    pub(super) fn single(&mut self, element: Value) -> Words {
        let mut set = self.bit(element, self.layout.set_words);
        set[0] = self.op(Binary::And, set[0], !1);
        set
    }

    /// The first or last element of a set that has one.
    pub(super) fn end(&mut self, set: &[Value], last: bool) -> Value {
        let mut found = None;
        for step in 0..set.len() {
            let index = if last { step } else { set.len() - 1 - step };
            let element = match last {
                true => {
                    let zeros = self.unary(Unary::LeadingZeros, set[index]);
                    self.op(Binary::Xor, zeros, 63)
                }
                false => self.unary(Unary::TrailingZeros, set[index]),
            };
            let element = element.plus(64 * index as i64);
            found = Some(found.map_or(element, |further| self.pick(set[index], element, further)));
        }
        found.unwrap_or(Value::ZERO)
    }

    /// Takes the first or last element out of a set in temporaries, or jumps if it has none.
    pub(super) fn take_end(&mut self, set: &[Value], last: bool, if_empty: Label) -> Value {
        let any = self.any(set);
        self.jump_if(Test::Equal, any, 0, if_empty);
        let element = self.end(set, last);
        match set {
            [word] if !last => self.update(word.temp, Binary::And, word.plus(-1)),
            _ => self.remove(set, element),
        }
        element
    }

    pub(super) fn remove(&mut self, set: &[Value], element: Value) {
        let bit = self.bit(element, set.len());
        set.iter().zip(bit).for_each(|(word, bit)| self.update(word.temp, Binary::AndNot, bit));
    }

    /// The element that has `skipped` others before it, in a set that has so many and none past `last`.
    /// It halves the set down to a byte, with no branch to guess wrong.
    pub(super) fn nth(&mut self, set: &[Value], mut skipped: Value, last: usize) -> Value {
        let (mut word, mut first) = (set[0], Value::ZERO);
        for &next in &set[1..] {
            (word, skipped, first) = self.upper_if_past((word, skipped, first), word, next, 64);
        }
        for half in [32, 16, 8].into_iter().filter(|&half| last as i64 >= half) {
            let (low, high) =
                (self.op(Binary::And, word, (1 << half) - 1), self.op(Binary::ShiftRight, word, half));
            (word, skipped, first) = self.upper_if_past((word, skipped, first), low, high, half);
        }
        let nth = |index: u32| {
            (0..index % 8).fold(index / 8, |bits, _| bits & bits.wrapping_sub(1)).trailing_zeros().into()
        };
        let byte = self.op(Binary::And, word, 0xff);
        let row = self.op(Binary::ShiftLeft, byte, 3);
        let index = self.op(Binary::Add, row, skipped);
        let within = self.look_up(&(0..256 * 8).map(nth).collect::<Vec<i64>>(), index);
        self.op(Binary::Add, first, within)
    }

    /// Goes on to the upper part of a set if the lower has too few elements.
    fn upper_if_past(
        &mut self,
        (word, skipped, first): Search,
        lower: Value,
        upper: Value,
        apart: i64,
    ) -> Search {
        let count = self.unary(Unary::Ones, lower);
        let (is_lower, rest) =
            (self.is(Test::Less, skipped, count), self.op(Binary::Subtract, skipped, count));
        (
            self.pick(is_lower, word, upper),
            self.pick(is_lower, skipped, rest),
            self.pick(is_lower, first, first.plus(apart)),
        )
    }

    /// Runs `body` for each element. It is too quick to count as work, and may hold no choice.
    pub(super) fn over(&mut self, set: &[Value], body: impl FnOnce(&mut Self, Value)) {
        self.scoped(|this| {
            let (left, [again, done]) = (this.variables(set), this.labels());
            this.put(again);
            let element = this.take_end(&left, false, done);
            body(this, element);
            this.jump(again);
            this.put(done);
        });
    }

    pub(super) fn lane(&self, lane: Lane) -> Cell {
        let first = match lane {
            Lane::Seeds => Layout::word(HEADER_WORDS),
            Lane::Variable(index) => self.layout.variable(index),
        };
        Cell { width: Width::Short, ..first }
    }

    pub(super) fn at(&mut self, lane: Lane, place: Value) -> Value {
        let is_known = self.has_landed && lane == Lane::Seeds && place == Value::of(HERE);
        if is_known { Value::of(LANDED) } else { self.load_at(self.lane(lane), place) }
    }

    pub(super) fn places(&mut self, set: &Expr) -> SomePlaces {
        let board = &self.rules.board;
        SomePlaces { among: at_most(board, set) & board.everywhere(), set: self.words(set) }
    }

    /// The places of a set one by one, if they are so few that this is quicker than going over its vectors.
    /// Some may be `nowhere`, and with `may_repeat` some may come twice.
    pub(super) fn few(&self, set: &Expr, may_repeat: bool) -> Option<Vec<Expr>> {
        let among = at_most(&self.rules.board, set) & self.rules.board.everywhere();
        let vectors = among.0.iter().flat_map(|word| word.to_le_bytes()).filter(|&eight| eight != 0).count();
        listed(set, may_repeat).filter(|places| 2 * places.len() < vectors)
    }

    pub(super) fn known_places(&self, set: Set) -> SomePlaces {
        SomePlaces { set: self.constant_set(set), among: set }
    }

    /// For each word of a set, the places of a lane that it can name.
    pub(super) fn parts(&self, lane: Lane, places: &SomePlaces) -> Vec<(Places, Value)> {
        let part = |(index, &word): (usize, &Value)| {
            let among = word.constant().map_or(places.among.0[index], |known| known as u64);
            (
                Places { offset: self.lane(lane).nth(64 * index).offset, among },
                if among == 0 { Value::ZERO } else { word },
            )
        };
        places.set.iter().enumerate().map(part).collect()
    }

    pub(super) fn select(&mut self, lane: Lane, places: &SomePlaces, low: Value, high: Value) -> Words {
        // The numbers of a lane lie well within these.
        let [low, high] = [low, high].map(|bound| {
            let bound = self.op(Binary::Min, bound, 32_000);
            self.op(Binary::Max, bound, -32_000)
        });
        let parts = self.parts(lane, places).into_iter();
        parts
            .map(|(places, set)| self.compute(|to| Instruction::Select { to, places, set, low, high }))
            .collect()
    }

    pub(super) fn sum(&mut self, lane: Lane, places: &SomePlaces) -> Value {
        if lane != Lane::Seeds {
            let (cell, sum) = (self.lane(lane), self.variable(0));
            self.over(&places.set, |this, place| {
                let number = this.load_at(cell, place);
                this.update(sum, Binary::Add, number);
            });
            return Value::of(sum);
        }
        self.parts(lane, places).into_iter().fold(Value::ZERO, |sum, (places, set)| {
            let part = self.compute(|to| Instruction::Sum { to, places, set });
            self.op(Binary::Add, sum, part)
        })
    }

    pub(super) fn assign(&mut self, lane: Lane, places: &SomePlaces, number: Value) {
        for (places, set) in self.parts(lane, places).into_iter().filter(|(_, set)| *set != Value::ZERO) {
            self.emit(Instruction::Assign { places, set, number });
        }
    }
}

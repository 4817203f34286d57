//! Sets, and the lanes of the places in them.

use super::{HERE, LANDED, Lowering, Words};
use crate::engine::ir::{Binary, Cell, Instruction, Label, Places, Test, Unary, Value, Width};
use crate::engine::layout::{HEADER_WORDS, Layout};
use crate::language::analysis::at_most;
use crate::language::model::{Expr, Lane, Set};

/// A set of places, with all that it can hold.
pub struct SomePlaces {
    pub set: Words,
    pub among: Set,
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

    /// The element that has `skipped` others before it; 0 if there is none.
    pub(super) fn nth(&mut self, set: &[Value], skipped: Value) -> Value {
        let (left, skipped, found) = (self.variables(set), self.variable(skipped.plus(1)), self.variable(0));
        let [again, done] = self.labels();
        self.put(again);
        self.scoped(|this| {
            let element = this.take_end(&left, false, done);
            this.update(skipped, Binary::Add, -1);
            this.jump_if(Test::Unequal, Value::of(skipped), 0, again);
            this.set(found, element);
        });
        self.put(done);
        Value::of(found)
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

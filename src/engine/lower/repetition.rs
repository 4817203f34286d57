//! Adding a position to the [history](crate::engine::history), and finding whether it was there already.

use super::{Lowering, Role};
use crate::engine::environment::Context;
use crate::engine::history::{Extent, MOVER_BITS};
use crate::engine::ir::{Area, Binary, Cell, Instruction, Routine, Test, Value, Width};
use crate::engine::layout::{HEADER_WORDS, Layout, cell, header};

/// A longer ledger is gone through by a loop.
const MAX_UNROLLED: usize = 16;
const MULTIPLIER: i64 = 0x9e37_79b9_7f4a_7c15_u64 as i64;

const WORDS: Cell = Cell { area: Area::History, width: Width::Long, offset: 0 };
const BUCKETS: Cell = Cell { width: Width::Int, ..WORDS };

macro_rules! extent {
    ($field:ident) => {{
        let cell = cell!(Context, Extent, $field);
        Cell { offset: cell.offset + std::mem::offset_of!(Context, history) as u32, ..cell }
    }};
}

impl Lowering<'_> {
    pub(super) fn remember(&mut self, mover: Value) {
        let (length, [ready, done]) = (self.load(header!(history)), self.labels());
        let prepare = self.aside(Role::Course, |this| {
            this.emit(Instruction::Call { routine: Routine::MakeRoom, argument: length });
            this.jump(ready);
        });
        let (kept, room) = (self.load(extent!(length)), self.load(extent!(room)));
        self.jump_if(Test::Unequal, length, kept, prepare);
        self.jump_if(Test::Equal, length, room, prepare);
        self.put(ready);

        let (first, skipped) = (
            self.load(extent!(records)),
            self.op(Binary::Multiply, length, self.layout.ledger_words as i64 + 1),
        );
        let record = self.op(Binary::Add, first, skipped);
        let mixed = self.copy_and_mix(record.plus(1), mover);
        let high = self.op(Binary::ShiftRight, mixed, 32);
        let high = self.op(Binary::AndNot, high, i64::from(MOVER_BITS));
        let (hash, shift) = (self.op(Binary::Or, high, mover), self.load(extent!(shift)));
        let bucket = self.op(Binary::ShiftRight, hash, shift);
        let (earlier, link) = (self.load_at(BUCKETS, bucket), self.op(Binary::ShiftLeft, record, 1));
        for (index, from) in [(bucket, length.plus(1)), (link, hash), (link.plus(1), earlier)] {
            self.emit(Instruction::Store { cell: BUCKETS, index, from });
        }
        self.store(extent!(length), length.plus(1));
        self.store(header!(history), length.plus(1));
        self.store(header!(repeated), 0);

        let floor = self.load(header!(history_floor));
        let search = self.aside(Role::Course, |this| {
            this.emit(Instruction::Call { routine: Routine::Recall, argument: floor });
            this.jump(done);
        });
        self.jump_if(Test::Less, floor, earlier, search);
        self.put(done);
    }

    /// Copies the ledger to the history, and gives a number whose high bits depend on all of it.
    fn copy_and_mix(&mut self, to: Value, seed: Value) -> Value {
        let (mixed, words) = (self.variable(seed), self.layout.ledger_words as i64);
        let word = |this: &mut Self, index: Value| {
            let (from, index) =
                (this.load_at(Layout::word(HEADER_WORDS), index), this.op(Binary::Add, to, index));
            this.emit(Instruction::Store { cell: WORDS, index, from });
            this.update(mixed, Binary::Add, from);
            this.update(mixed, Binary::Multiply, MULTIPLIER);
        };
        if words <= MAX_UNROLLED as i64 {
            (0..words).for_each(|index| word(self, index.into()));
        } else {
            let (index, again) = (self.variable(0), self.label());
            self.put(again);
            word(self, Value::of(index));
            self.update(index, Binary::Add, 1);
            self.jump_if(Test::Less, Value::of(index), words, again);
        }
        Value::of(mixed)
    }
}

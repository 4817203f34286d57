//! Writing blocks and instructions. Whatever is constant is worked out on the way.

use super::{Lowering, Role, STEPS, STEPS_A_LOOP, Words};
use crate::engine::environment::context;
use crate::engine::ir::{
    Area, Binary, Block, Cell, Exit, Instruction, Label, Temp, Test, Unary, Value, Width,
};
use crate::engine::layout::VECTOR_WORDS;
use crate::engine::program::Cause;
use crate::language::model::Local;

impl Lowering<'_> {
    pub(super) fn label(&mut self) -> Label {
        self.draft.blocks.push(Block {
            instructions: Vec::new(),
            exit: Exit::Return(Value::ZERO),
            cold: false,
        });
        self.draft.roles.push(self.role);
        self.draft.blocks.len() as Label - 1
    }

    pub(super) fn labels<const N: usize>(&mut self) -> [Label; N] {
        [(); N].map(|()| self.label())
    }

    /// Goes on in this block, to which nothing falls through.
    pub(super) fn begin(&mut self, label: Label) {
        (self.current, self.draft.roles[label as usize]) = (label, self.role);
        self.draft.blocks[label as usize].cold = self.cold;
    }

    /// Falls through to this block.
    pub(super) fn put(&mut self, label: Label) {
        self.exit_to(Exit::Jump(label), label);
    }

    /// Falls through to a new block, from which on blocks have this role.
    pub(super) fn turn_to(&mut self, role: Role) {
        self.role = role;
        let label = self.label();
        self.put(label);
    }

    fn exit_to(&mut self, exit: Exit, next: Label) {
        self.draft.blocks[self.current as usize].exit = exit.decided().map_or(exit, Exit::Jump);
        self.begin(next);
    }

    /// What is written next cannot be reached until a label is put.
    pub(super) fn exit(&mut self, exit: Exit) {
        let next = self.label();
        self.exit_to(exit, next);
    }

    pub(super) fn jump(&mut self, target: Label) {
        self.exit(Exit::Jump(target));
    }

    pub(super) fn jump_if(&mut self, test: Test, a: impl Into<Value>, b: impl Into<Value>, then: Label) {
        let (a, b) = (a.into(), b.into());
        if test.decided(a, b) != Some(false) {
            let otherwise = self.label();
            self.exit_to(Exit::Branch { test, a, b, then, otherwise }, otherwise);
        }
    }

    pub(super) fn jump_unless(
        &mut self,
        test: Test,
        a: impl Into<Value>,
        b: impl Into<Value>,
        otherwise: Label,
    ) {
        let (a, b) = (a.into(), b.into());
        if test.decided(a, b) != Some(true) {
            let then = self.label();
            self.exit_to(Exit::Branch { test, a, b, then, otherwise }, then);
        }
    }

    /// Writes code that seldom runs, and gives its label. It must end in an exit.
    pub(super) fn aside(&mut self, role: Role, write: impl FnOnce(&mut Self)) -> Label {
        let (outer, label) = ((self.current, self.role, self.cold, self.span), self.label());
        (self.role, self.cold) = (role, true);
        self.begin(label);
        self.scoped(write);
        (self.current, self.role, self.cold, self.span) = outer;
        label
    }

    pub(super) fn emit(&mut self, instruction: Instruction) {
        self.draft.blocks[self.current as usize].instructions.push(instruction);
    }

    pub(super) fn temp(&mut self) -> Temp {
        self.top += 1;
        self.draft.temps = self.draft.temps.max(self.top as usize);
        self.top - 1
    }

    /// The result of an instruction, which is given the temporary to write.
    pub(super) fn compute(&mut self, make: impl FnOnce(Temp) -> Instruction) -> Value {
        let instruction = make(self.top);
        instruction.folded().unwrap_or_else(|| {
            self.emit(instruction);
            Value::of(self.temp())
        })
    }

    pub(super) fn set(&mut self, to: Temp, from: impl Into<Value>) {
        let from = from.into();
        if from != Value::of(to) {
            self.emit(Instruction::Set { to, from });
        }
    }

    /// Writes the result of an operation straight to a temporary.
    pub(super) fn update(&mut self, to: Temp, op: Binary, b: impl Into<Value>) {
        let instruction = Instruction::Binary { to, op, a: Value::of(to), b: b.into() };
        match instruction.folded() {
            Some(value) => self.set(to, value),
            None => self.emit(instruction),
        }
    }

    /// A temporary that begins with this value, and may be changed.
    pub(super) fn variable(&mut self, first: impl Into<Value>) -> Temp {
        let temp = self.temp();
        self.set(temp, first);
        temp
    }

    pub(super) fn variables(&mut self, first: &[Value]) -> Words {
        first.iter().map(|&word| Value::of(self.variable(word))).collect()
    }

    pub(super) fn set_all(&mut self, variables: &[Value], values: &[Value]) {
        variables.iter().zip(values).for_each(|(variable, &value)| self.set(variable.temp, value));
    }

    pub(super) fn op(&mut self, op: Binary, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.compute(|to| Instruction::Binary { to, op, a: a.into(), b: b.into() })
    }

    pub(super) fn is(&mut self, test: Test, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.op(Binary::Test(test), a, b)
    }

    pub(super) fn unary(&mut self, op: Unary, a: Value) -> Value {
        self.compute(|to| Instruction::Unary { to, op, a })
    }

    pub(super) fn pick(&mut self, test: Value, then: impl Into<Value>, otherwise: impl Into<Value>) -> Value {
        self.compute(|to| Instruction::Pick { to, test, then: then.into(), otherwise: otherwise.into() })
    }

    pub(super) fn load(&mut self, cell: Cell) -> Value {
        self.load_at(cell, Value::ZERO)
    }

    pub(super) fn load_at(&mut self, cell: Cell, index: Value) -> Value {
        self.compute(|to| Instruction::Load { to, cell, index })
    }

    pub(super) fn store(&mut self, cell: Cell, from: impl Into<Value>) {
        self.emit(Instruction::Store { cell, index: Value::ZERO, from: from.into() });
    }

    pub(super) fn add_to(&mut self, cell: Cell, more: impl Into<Value>) -> Value {
        let so_far = self.load(cell);
        let sum = self.op(Binary::Add, so_far, more);
        self.store(cell, sum);
        sum
    }

    /// The first cell of a table, which is as narrow as its numbers allow.
    pub(super) fn table(&mut self, numbers: &[i64]) -> Cell {
        if let Some(&known) = self.tables.get(numbers) {
            return known;
        }
        let fits = |low: i64, high: i64| numbers.iter().all(|number| (low..=high).contains(number));
        let cell = match () {
            () if fits(0, 255) => {
                self.table_of(Width::Byte, &numbers.iter().map(|&n| n as u8).collect::<Vec<_>>())
            }
            () if fits(-30_000, 30_000) => {
                self.table_of(Width::Short, &numbers.iter().map(|&n| n as i16).collect::<Vec<_>>())
            }
            () => self.table_of(Width::Long, numbers),
        };
        self.tables.insert(numbers.to_vec(), cell);
        cell
    }

    pub(super) fn table_of<T: bytemuck::Pod>(&mut self, width: Width, entries: &[T]) -> Cell {
        let (start, bytes): (usize, &[u8]) = (self.draft.tables.len(), bytemuck::cast_slice(entries));
        self.draft.tables.resize(start + bytes.len().div_ceil(8).next_multiple_of(VECTOR_WORDS), 0);
        bytemuck::cast_slice_mut(&mut self.draft.tables[start..])[..bytes.len()].copy_from_slice(bytes);
        Cell { area: Area::Tables, width, offset: 8 * start as u32 }
    }

    pub(super) fn look_up(&mut self, numbers: &[i64], index: Value) -> Value {
        let known = index.constant().and_then(|index| numbers.get(index as usize));
        if let Some(&number) =
            known.or(numbers.first().filter(|first| numbers.iter().all(|other| other == *first)))
        {
            return number.into();
        }
        let cell = self.table(numbers);
        self.load_at(cell, index)
    }

    /// A block that faults, at the present span.
    pub(super) fn fault(&mut self, cause: Cause) -> Label {
        if let Some(&known) = self.faults.get(&(cause, self.span)) {
            return known;
        }
        // Looking ahead leaves any other fault to be met if the move is played.
        let role = if cause == Cause::TooMuchWork { Role::Looking } else { Role::Course };
        let label =
            self.aside(role, |this| this.finish_call(Value::number(!(this.draft.faults.len() as i64)), 0));
        self.draft.faults.push((cause, self.span));
        self.faults.insert((cause, self.span), label);
        label
    }

    pub(super) fn fault_if(&mut self, test: Test, a: impl Into<Value>, b: impl Into<Value>, cause: Cause) {
        let (a, b) = (a.into(), b.into());
        if test.decided(a, b) != Some(false) {
            let fault = self.fault(cause);
            self.jump_if(test, a, b, fault);
        }
    }

    /// Faults unless a number lies within so much of zero.
    pub(super) fn fault_beyond(&mut self, number: Value, limit: i64, cause: Cause) {
        self.fault_if(Test::Below, 2 * limit, number.plus(limit), cause);
    }

    pub(super) fn finish_call(&mut self, result: Value, steps: i64) {
        self.add_to(context!(steps), Value::of(STEPS).plus(steps));
        self.exit(Exit::Return(result));
    }

    pub(super) fn count_loop(&mut self) {
        self.update(STEPS, Binary::Add, STEPS_A_LOOP);
    }

    /// Counts towards the limit on work between moves.
    pub(super) fn spend(&mut self, work: impl Into<Value>) {
        let left = self.load(context!(work));
        let left = self.op(Binary::Subtract, left, work);
        self.store(context!(work), left);
        self.fault_if(Test::Less, left, 0, Cause::TooMuchWork);
    }

    pub(super) fn bind(&mut self, local: Local, words: Words) {
        self.scope.push((local, self.locals.insert(local, words)));
    }

    /// Temporaries with these values, which outlast a choice.
    pub(super) fn hold(&mut self, first: &[Value]) -> Words {
        let variables = self.variables(first);
        self.held.extend(variables.iter().map(|variable| variable.temp));
        variables
    }

    /// Frees the locals and temporaries that `write` takes.
    pub(super) fn scoped(&mut self, write: impl FnOnce(&mut Self)) {
        let (top, known, held) = (self.top, self.scope.len(), self.held.len());
        write(self);
        self.top = top;
        self.held.truncate(held);
        self.unbind(known);
    }

    /// Leaves only the first so many locals in scope.
    pub(super) fn unbind(&mut self, known: usize) {
        for (local, hidden) in self.scope.drain(known..).rev() {
            match hidden {
                Some(words) => self.locals.insert(local, words),
                None => self.locals.remove(&local),
            };
        }
    }
}

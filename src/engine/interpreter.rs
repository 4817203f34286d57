//! The plain back end: what each instruction means. Native code is tested against it.

use std::cell::RefCell;

use bytemuck::{cast_slice, cast_slice_mut};

use super::environment::Environment;
use super::ir::{Area, Cell, DEPTH, Exit, Function, Instruction, OPTION, PENALTY, Places, Value, Width};
use super::program::Program;
use super::routines;
use super::watch::Watch;

thread_local! {
    /// Room for temporaries and for the frames of looking ahead, kept so that a move need not allocate.
    static SPARE: RefCell<Vec<Vec<i64>>> = const { RefCell::new(Vec::new()) };
}

/// The outcome of a call that ran out of blocks. Like a fault, it ends every call around it.
pub const CUT_SHORT: i64 = i64::MIN;

pub fn with_room<T>(words: usize, work: impl FnOnce(&mut [i64]) -> T) -> T {
    let mut room = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
    room.resize(room.len().max(words), 0);
    let result = work(&mut room[..words]);
    SPARE.with_borrow_mut(|spare| spare.push(room));
    result
}

/// `program` is the environment's own. It runs at most so many blocks.
pub fn play(
    program: &Program,
    environment: &mut Environment,
    frame: &mut [i64],
    option: i64,
    watch: Option<&mut Watch>,
    blocks: u64,
) -> i64 {
    with_room(program.code.temps, |temps| {
        Call { program, environment, frame, temps, watch, blocks }.run(&program.code.play, [option, 0, 0])
    })
}

struct Call<'a> {
    program: &'a Program,
    environment: &'a mut Environment,
    frame: &'a mut [i64],
    temps: &'a mut [i64],
    watch: Option<&'a mut Watch>,
    blocks: u64,
}

/// The indexes of the bits that are set.
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        index
    })
}

impl Call<'_> {
    fn run(&mut self, function: &Function, [option, penalty, depth]: [i64; 3]) -> i64 {
        for (temp, value) in [(0, 0), (OPTION, option), (PENALTY, penalty), (DEPTH, depth)] {
            self.temps[temp as usize] = value;
        }
        let mut label = 0;
        while let Some(left) = self.blocks.checked_sub(1) {
            self.blocks = left;
            let block = &function.blocks[label as usize];
            block.instructions.iter().for_each(|instruction| self.execute(instruction));
            label = match &block.exit {
                Exit::Jump(target) => *target,
                Exit::Branch { test, a, b, then, otherwise } => {
                    if test.holds(self.get(*a), self.get(*b)) {
                        *then
                    } else {
                        // As a branch it can be guessed, and the next block need not wait for it.
                        std::hint::black_box(*otherwise)
                    }
                }
                Exit::Switch { on, cases } => cases[self.get(*on) as usize],
                Exit::Return(value) => return self.get(*value),
            };
        }
        CUT_SHORT
    }

    #[inline(always)]
    fn get(&self, value: Value) -> i64 {
        self.temps[value.temp as usize].wrapping_add(value.plus)
    }

    #[inline(always)]
    fn execute(&mut self, instruction: &Instruction) {
        let (to, result) = match *instruction {
            Instruction::Set { to, from } => (to, self.get(from)),
            Instruction::Unary { to, op, a } => (to, op.apply(self.get(a))),
            Instruction::Binary { to, op, a, b } => (to, op.apply(self.get(a), self.get(b))),
            Instruction::Pick { to, test, then, otherwise } => {
                (to, self.get(if self.get(test) != 0 { then } else { otherwise }))
            }
            Instruction::Load { to, cell, index } => (to, self.load(cell, self.get(index))),
            Instruction::Store { cell, index, from } => {
                return self.store(cell, self.get(index), self.get(from));
            }
            Instruction::Copy { to, from, bytes } => {
                let [to, start, words] = [to, from.offset, bytes].map(|bytes| bytes as usize / 8);
                return match from.area {
                    Area::Tables => {
                        self.frame[to..][..words].copy_from_slice(&self.program.code.tables[start..][..words])
                    }
                    Area::Frame => self.frame.copy_within(start..start + words, to),
                    Area::Context | Area::History => unreachable!("no vector is kept there"),
                };
            }
            Instruction::Same { to, a, b, bytes } => {
                let [a, b] = [a, b].map(|start| &self.frame[start as usize / 8..][..bytes as usize / 8]);
                (to, (a == b).into())
            }
            Instruction::Select { to, places, set, low, high } => {
                let (low, high) = (self.get(low) as i16, self.get(high) as i16);
                (to, self.select(places, set, |number| (low <= number) & (number <= high)))
            }
            Instruction::SelectOdd { to, places, set } => {
                (to, self.select(places, set, |number| number & 1 == 1))
            }
            Instruction::Sum { to, places, set } => {
                let lane = self.lane(places.offset);
                (to, self.members(places, set).map(|place| i64::from(lane[place])).sum())
            }
            Instruction::Assign { places, set, number } => {
                let (members, number) = (self.members(places, set), self.get(number) as i16);
                let lane = self.lane_mut(places.offset);
                return members.for_each(|place| lane[place] = number);
            }
            Instruction::Add { lane, place, count } => {
                let (place, count) = (self.get(place) as usize, self.get(count) as i16);
                return self.lane_mut(lane)[place] += count;
            }
            Instruction::Clear { lane, place } => {
                let place = self.get(place) as usize;
                return self.lane_mut(lane)[place] = 0;
            }
            Instruction::Sow { places, shift, distances, row, steps, each } => {
                let (shift, steps, each) =
                    (self.get(shift) as usize, self.get(steps) as i16, self.get(each) as i16);
                let distances =
                    &cast_slice(&self.program.code.tables)[distances as usize / 2 + self.get(row) as usize..];
                let count = (64 - places.among.leading_zeros() as usize).next_multiple_of(8);
                let pairs =
                    self.lane_mut(places.offset)[shift..][..count].iter_mut().zip::<&[i16]>(distances);
                return pairs
                    .for_each(|(seeds, &distance)| *seeds += if distance <= steps { each } else { 0 });
            }
            Instruction::Look { to, option, penalty, depth } => {
                (to, self.look([option, penalty, depth].map(|value| self.get(value))))
            }
            Instruction::Call { routine, argument } => {
                let argument = self.get(argument);
                return routines::run(routine, self.environment, self.frame, argument);
            }
            Instruction::Note { .. } if self.watch.is_none() => return,
            Instruction::Note { note, span, turn } => {
                let turn = turn.map(|value| self.get(value));
                return self
                    .watch
                    .iter_mut()
                    .for_each(|watch| watch.note(self.program, self.frame, note, span, turn));
            }
        };
        self.temps[to as usize] = result;
    }

    #[inline(never)]
    fn look(&mut self, arguments: [i64; 3]) -> i64 {
        let (program, environment) = (self.program, &mut *self.environment);
        with_room(self.frame.len() + self.temps.len(), |room| {
            let (frame, temps) = room.split_at_mut(self.frame.len());
            frame.copy_from_slice(self.frame);
            let mut call = Call { program, environment, frame, temps, watch: None, blocks: self.blocks };
            let outcome = call.run(&program.code.look, arguments);
            self.blocks = call.blocks;
            outcome
        })
    }

    #[inline(always)]
    fn load(&self, cell: Cell, index: i64) -> i64 {
        let words: &[i64] = match cell.area {
            Area::Frame => self.frame,
            Area::Context => cast_slice(std::slice::from_ref(&self.environment.context)),
            Area::Tables => &self.program.code.tables,
            Area::History => &self.environment.history,
        };
        let at = |width: u32| (i64::from(cell.offset / width) + index) as usize;
        match cell.width {
            Width::Byte => cast_slice::<i64, u8>(words)[at(1)].into(),
            Width::Short => cast_slice::<i64, i16>(words)[at(2)].into(),
            Width::Int => cast_slice::<i64, i32>(words)[at(4)].into(),
            Width::Long => words[at(8)],
        }
    }

    #[inline(always)]
    fn store(&mut self, cell: Cell, index: i64, value: i64) {
        let words: &mut [i64] = match cell.area {
            Area::Frame => self.frame,
            Area::Context => cast_slice_mut(std::slice::from_mut(&mut self.environment.context)),
            Area::Tables => &mut [],
            Area::History => &mut self.environment.history,
        };
        let at = |width: u32| (i64::from(cell.offset / width) + index) as usize;
        match cell.width {
            Width::Byte => cast_slice_mut(words)[at(1)] = value as u8,
            Width::Short => cast_slice_mut(words)[at(2)] = value as i16,
            Width::Int => cast_slice_mut(words)[at(4)] = value as i32,
            Width::Long => words[at(8)] = value,
        }
    }

    #[inline(always)]
    fn lane(&self, offset: u32) -> &[i16] {
        &cast_slice(self.frame)[offset as usize / 2..]
    }

    #[inline(always)]
    fn lane_mut(&mut self, offset: u32) -> &mut [i16] {
        &mut cast_slice_mut(self.frame)[offset as usize / 2..]
    }

    #[inline(always)]
    fn members(&self, places: Places, set: Value) -> impl Iterator<Item = usize> + use<> {
        let set = self.get(set) as u64;
        debug_assert_eq!(set & !places.among, 0, "the analysis left out a place");
        members(set)
    }

    #[inline(always)]
    fn select(&self, places: Places, set: Value, test: impl Fn(i16) -> bool) -> i64 {
        let lane = self.lane(places.offset);
        self.members(places, set).fold(0, |chosen, place| chosen | i64::from(test(lane[place])) << place)
    }
}

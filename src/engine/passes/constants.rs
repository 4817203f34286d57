//! Carrying what is known of a turn's facts from block to block, and over choices.
//!
//! Most checks in the course of a turn are settled by it: that the hand is empty, that a choice is the
//! first, that nobody was named to play next.

use crate::engine::ir::{Block, Exit, Instruction, Label, Temp, Test, Value};
use crate::engine::lower::{Draft, FIRST, OF_A_TURN};

const TRACKED: usize = (FIRST + 1 - OF_A_TURN.start) as usize;

/// The facts of a turn that are constant at some point.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Known([Option<i64>; TRACKED]);

impl Known {
    pub fn get(&self, temp: Temp) -> Option<i64> {
        *self.0.get(temp.wrapping_sub(OF_A_TURN.start) as usize)?
    }

    fn slot(&mut self, temp: Temp) -> Option<&mut Option<i64>> {
        self.0.get_mut(temp.wrapping_sub(OF_A_TURN.start) as usize)
    }

    fn fill_in(&self, value: &mut Value) {
        if let Some(number) = self.get(value.temp) {
            *value = Value::number(number).plus(value.plus);
        }
    }

    /// What else is known on the way from an exit to one of its targets.
    fn towards(mut self, exit: &Exit, target: Label) -> Self {
        if let Exit::Branch { test: test @ (Test::Equal | Test::Unequal), a, b, then, .. } = *exit
            && (test == Test::Equal) == (target == then)
            && let (Some(number), Some(slot)) = (b.constant(), self.slot(a.temp))
        {
            *slot = Some(number.wrapping_sub(a.plus));
        }
        self
    }
}

/// Simplifies a block, given what is known as it begins, and gives what is known as it ends.
fn simplify(block: &mut Block, mut known: Known) -> Known {
    // Other temporaries are followed only as far as the end of the block.
    let mut nearby: Vec<(Temp, i64)> = Vec::new();
    let fill_in = |value: &mut Value, known: &Known, nearby: &[(Temp, i64)]| match nearby
        .iter()
        .find(|near| near.0 == value.temp)
    {
        Some(&(_, number)) => *value = Value::number(number).plus(value.plus),
        None => known.fill_in(value),
    };
    for instruction in &mut block.instructions {
        let (to, values) = instruction.parts();
        values.into_iter().flatten().for_each(|value| fill_in(value, &known, &nearby));
        let Some(to) = to else { continue };
        let folded = instruction.folded().inspect(|&from| *instruction = Instruction::Set { to, from });
        let constant = folded.and_then(Value::constant);
        match known.slot(to) {
            Some(slot) => *slot = constant,
            None => {
                nearby.retain(|near| near.0 != to);
                nearby.extend(constant.filter(|_| nearby.len() < TRACKED).map(|number| (to, number)));
            }
        }
    }
    block.exit.values().into_iter().flatten().for_each(|value| fill_in(value, &known, &nearby));
    if let Some(target) = block.exit.decided() {
        block.exit = Exit::Jump(target);
    }
    known
}

struct Flow<'a> {
    draft: &'a mut Draft,
    followed: &'a [bool],
    /// For a block in which a choice saves, the one in which it resumes; and the other way round.
    partners: Vec<Option<Label>>,
}

impl Flow<'_> {
    /// Has an exit skip the blocks that would only test what is known. Gives what is known at each target.
    fn thread(&self, exit: &mut Exit, known: Known) -> Vec<(Label, Known)> {
        let unchanged = exit.clone();
        let thread = |target: &mut Label| {
            let known = known.towards(&unchanged, *target);
            while let block = &self.draft.blocks[*target as usize]
                && block.instructions.is_empty()
                && self.partners[*target as usize].is_none()
                && let Some(next) = decided(&block.exit, &known)
                && (self.followed[*target as usize] || !self.followed[next as usize])
            {
                *target = next;
            }
            (*target, known)
        };
        exit.targets().map(thread).collect()
    }
}

fn decided(exit: &Exit, known: &Known) -> Option<Label> {
    let mut exit = exit.clone();
    exit.values().into_iter().flatten().for_each(|value| known.fill_in(value));
    exit.decided()
}

/// Simplifies every block that can be reached. Gives what is known at each choice, or none if it is never met.
pub fn propagate(draft: &mut Draft, followed: &[bool]) -> Vec<Option<Known>> {
    let (mut partners, mut resumes) = (vec![None; draft.blocks.len()], vec![false; draft.blocks.len()]);
    for choice in &draft.choices {
        (partners[choice.save as usize], partners[choice.resume as usize]) =
            (Some(choice.resume), Some(choice.save));
        resumes[choice.resume as usize] = true;
    }
    let mut at: Vec<Option<Known>> = vec![None; draft.blocks.len()];
    let mut simplified: Vec<Option<Block>> = vec![None; draft.blocks.len()];
    let mut changed: Vec<(Label, Known)> = draft.starts.map(|start| (start, Known::default())).into();
    let flow = Flow { draft, followed, partners };
    while let Some((label, mut known)) = changed.pop() {
        let index = label as usize;
        if let Some(earlier) = at[index] {
            known.0 =
                std::array::from_fn(|fact| earlier.0[fact].filter(|_| earlier.0[fact] == known.0[fact]));
            if known == earlier {
                continue;
            }
        }
        at[index] = Some(known);
        let mut block = flow.draft.blocks[index].clone();
        let after = simplify(&mut block, known);
        // A choice resumes with what it saved, whichever way play comes there.
        changed.extend(
            flow.thread(&mut block.exit, after).into_iter().filter(|&(target, _)| !resumes[target as usize]),
        );
        if let Some(resume) = flow.partners[index].filter(|_| !resumes[index]) {
            let mut saved = after;
            saved.slot(FIRST).map(Option::take);
            changed.push((resume, saved));
        }
        simplified[index] = Some(block);
    }
    for (block, simpler) in draft.blocks.iter_mut().zip(simplified) {
        simpler.into_iter().for_each(|simpler| *block = simpler);
    }
    draft.choices.iter().map(|choice| at[choice.save as usize]).collect()
}

//! From the blocks that [`lower`](super::lower) wrote to the two functions that a back end runs.

mod constants;
mod looking;
mod unread;

use super::ir::{Block, Code, DEPTH, Exit, Function, Instruction, Label, Value};
use super::layout::Layout;
use super::lower::{Draft, OF_A_TURN};
use constants::Known;

/// Room after the last table, so that no lookup by a place can leave them.
const MARGIN: usize = 256;

pub fn finish(draft: &mut Draft, layout: &Layout, optimised: bool) -> Code {
    let followed = looking::followed(draft);
    let is_guarded =
        |index: usize| draft.choices[index].sifting.is_some_and(|sifting| followed[sifting.fork as usize]);
    let guarded: Vec<bool> = (0..draft.choices.len()).map(is_guarded).collect();
    for (choice, _) in draft.choices.iter().zip(&guarded).filter(|(_, guarded)| !**guarded) {
        choice.sifting.inspect(|sifting| draft.blocks[sifting.from as usize].exit = Exit::Jump(sifting.to));
    }
    let known = if optimised {
        constants::propagate(draft, &followed)
    } else {
        vec![Some(Known::default()); guarded.len()]
    };
    keep_over_choices(draft, layout, &known);

    let mut play = extract(draft, draft.play, false, |label| label);
    let mut look = Function::default();
    if guarded.contains(&true) {
        look = extract(
            draft,
            draft.look,
            true,
            |label| if followed[label as usize] { label } else { draft.give_up },
        );
    }
    if optimised {
        [&mut play, &mut look].into_iter().for_each(unread::remove);
    }
    let mut tables = std::mem::take(&mut draft.tables);
    tables.resize(tables.len() + MARGIN, 0);
    Code { play, look, temps: draft.temps, tables }
}

/// Has each choice save what it holds in the frame, and fetch it again. What is constant there needs no room.
fn keep_over_choices(draft: &mut Draft, layout: &Layout, known: &[Option<Known>]) {
    for (choice, known) in draft.choices.iter_mut().zip(known) {
        let Some(known) = known else {
            // No frame can wait here.
            draft.blocks[choice.resume as usize].exit = Exit::Return(Value::ZERO);
            continue;
        };
        for temp in OF_A_TURN.chain(choice.held.iter().copied()) {
            let fetch = match known.get(temp) {
                Some(number) => Instruction::Set { to: temp, from: number.into() },
                None => {
                    let (cell, index) = (Layout::word(layout.saved + choice.point.saved_words), Value::ZERO);
                    choice.point.saved_words += 1;
                    draft.blocks[choice.save as usize].instructions.push(Instruction::Store {
                        cell,
                        index,
                        from: Value::of(temp),
                    });
                    Instruction::Load { to: temp, cell, index }
                }
            };
            draft.blocks[choice.resume as usize].instructions.push(fetch);
        }
    }
}

/// Where a block goes in play or in looking ahead, if it does no more than ask which it is.
fn fork(exit: &Exit, looking: bool) -> Option<Label> {
    match *exit {
        Exit::Branch { test, a, b: Value::ZERO, then, otherwise } if a == Value::of(DEPTH) => {
            Some(if test.holds(looking.into(), 0) { then } else { otherwise })
        }
        _ => None,
    }
}

/// The blocks that can be reached from an entry, each before those that only it leads to. A block that
/// only one jump reaches is joined to the one before.
fn extract(draft: &Draft, entry: Label, looking: bool, redirect: impl Fn(Label) -> Label) -> Function {
    let exit_of = |label: Label| {
        let exit = &draft.blocks[label as usize].exit;
        fork(exit, looking).map_or_else(|| exit.clone(), Exit::Jump)
    };
    let resolved = |label: Label| {
        let mut label = redirect(label);
        while let (Exit::Jump(next), []) = (exit_of(label), &draft.blocks[label as usize].instructions[..]) {
            label = redirect(next);
        }
        label
    };
    let (mut exits, mut sources) = (vec![None; draft.blocks.len()], vec![0_u32; draft.blocks.len()]);
    let (mut order, mut stack) = (Vec::new(), vec![(entry, false)]);
    while let Some((label, is_done)) = stack.pop() {
        if is_done {
            order.push(label);
        } else if exits[label as usize].is_none() {
            let mut exit = exit_of(label);
            exit.targets().for_each(|target| *target = resolved(*target));
            let mut exit = exit.decided().map_or(exit, Exit::Jump);
            stack.push((label, true));
            for &mut target in exit.targets() {
                sources[target as usize] += 1;
                stack.push((target, false));
            }
            exits[label as usize] = Some(exit);
        }
    }
    let (mut blocks, mut numbers) = (Vec::new(), vec![0; draft.blocks.len()]);
    for &label in order.iter().rev() {
        let Some(exit) = exits[label as usize].take() else { continue };
        let first = &draft.blocks[label as usize];
        let mut block = Block { instructions: first.instructions.clone(), exit, cold: first.cold };
        while let Exit::Jump(next) = block.exit
            && let Some(exit) = exits[next as usize].take_if(|_| sources[next as usize] == 1)
        {
            block.instructions.extend(&draft.blocks[next as usize].instructions);
            block.exit = exit;
        }
        block.instructions.retain(|instruction| !looking || !matches!(instruction, Instruction::Note { .. }));
        numbers[label as usize] = blocks.len() as Label;
        blocks.push(block);
    }
    blocks
        .iter_mut()
        .flat_map(|block| block.exit.targets())
        .for_each(|target| *target = numbers[*target as usize]);
    Function { blocks }
}

//! Dropping the instructions whose results nothing reads.

use crate::engine::ir::{Block, Function, Instruction, Temp};

/// Only the first so many temporaries are followed. The others are taken to be read.
const FOLLOWED: Temp = u128::BITS;

fn bit(temp: Temp) -> u128 {
    1_u128.checked_shl(temp).unwrap_or(0)
}

/// Goes back through a block, and gives what must have a value as it begins. `keep` is told of each instruction.
fn needed(block: &mut Block, at_starts: &[u128], mut keep: impl FnMut(bool)) -> u128 {
    let mut live = block.exit.targets().fold(0, |live, target| live | at_starts[*target as usize]);
    block.exit.values().into_iter().flatten().for_each(|value| live |= bit(value.temp));
    for instruction in block.instructions.iter_mut().rev() {
        let has_effect = matches!(instruction, Instruction::Look { .. });
        let (to, values) = instruction.parts();
        let is_kept = has_effect || to.is_none_or(|to| to >= FOLLOWED || live & bit(to) != 0);
        if is_kept {
            live = values
                .into_iter()
                .flatten()
                .fold(live & !to.map_or(0, bit), |live, value| live | bit(value.temp));
        }
        keep(is_kept);
    }
    live
}

pub fn remove(function: &mut Function) {
    let (mut at_starts, mut changed) = (vec![0; function.blocks.len()], true);
    while std::mem::take(&mut changed) {
        for (label, block) in function.blocks.iter_mut().enumerate().rev() {
            let live = needed(block, &at_starts, |_| {});
            changed |= std::mem::replace(&mut at_starts[label], live) != live;
        }
    }
    for block in &mut function.blocks {
        let mut kept = Vec::new();
        needed(block, &at_starts, |is_kept| kept.push(is_kept));
        block.instructions.retain(|_| kept.pop().unwrap_or(true));
    }
}

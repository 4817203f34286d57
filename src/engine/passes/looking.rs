//! How far looking ahead has to go.

use super::fork;
use crate::engine::lower::{Draft, Role};

/// For each block, whether looking ahead runs it. It stops wherever no objection can follow.
pub fn followed(draft: &mut Draft) -> Vec<bool> {
    let mut followed: Vec<bool> = draft.roles.iter().map(|&role| role == Role::Looking).collect();
    let mut found: Vec<usize> =
        (0..followed.len()).filter(|&label| draft.roles[label] == Role::Objection).collect();
    if found.is_empty() {
        return followed;
    }
    let mut sources = vec![Vec::new(); followed.len()];
    for (label, block) in draft.blocks.iter_mut().enumerate() {
        match fork(&block.exit, true) {
            Some(target) => sources[target as usize].push(label),
            None => block.exit.targets().for_each(|target| sources[*target as usize].push(label)),
        }
    }
    for choice in &draft.choices {
        sources[choice.resume as usize].extend(choice.sifting.map(|sifting| sifting.fork as usize));
    }
    let mut leads = vec![false; followed.len()];
    while let Some(label) = found.pop() {
        if draft.roles[label] != Role::Course && !std::mem::replace(&mut leads[label], true) {
            followed[label] = true;
            found.extend(&sources[label]);
        }
    }
    followed
}

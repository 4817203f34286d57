//! Small improvements to written code: jumps are straightened, and frequent sequences fused.

use std::collections::HashMap;

use super::Line;
use crate::program::layout::{HERE, ORIGIN, THE_HAND};
use crate::program::{Instruction, Label, Register};

/// Chains of jumps are followed this far, which also ends a circle of them.
const MAX_HOPS: usize = 8;

pub(super) fn tidy(
    mut lines: Vec<Line>,
    labels: Label,
    roots: &[Label],
    constants: &HashMap<Vec<i64>, Register>,
) -> Vec<Line> {
    let constant = |number: i64| constants.get(&vec![number]).copied();
    for _ in 0..3 {
        thread_jumps(&mut lines, labels);
        lines = without_the_unreachable(&lines, labels, roots);
        lines = fused(&lines, constant(THE_HAND));
    }
    lines
}

/// The index of each label's line.
fn positions(lines: &[Line], labels: Label) -> Vec<usize> {
    let mut positions = vec![0; labels as usize];
    for (index, line) in lines.iter().enumerate() {
        if let Line::Label(label) = line {
            positions[*label as usize] = index;
        }
    }
    positions
}

fn instruction_from(lines: &[Line], from: usize) -> Option<Line> {
    lines[from..].iter().copied().find(|line| matches!(line, Line::Instruction(..)))
}

/// Sends each jump to where it will end up.
fn thread_jumps(lines: &mut [Line], labels: Label) {
    let positions = positions(lines, labels);
    for index in 0..lines.len() {
        let Line::Instruction(mut instruction, span) = lines[index] else { continue };
        let is_jump = matches!(instruction, Instruction::Jump { .. });
        let may_move = !matches!(instruction, Instruction::Choose { .. });
        let Some(target) = instruction.target_mut().filter(|_| may_move) else { continue };
        let mut ending = None;
        for _ in 0..MAX_HOPS {
            *target = match instruction_from(lines, positions[*target as usize]) {
                Some(Line::Instruction(Instruction::Jump { target }, _)) => target,
                Some(line @ Line::Instruction(Instruction::EndTurn | Instruction::Finish(_), _))
                    if is_jump =>
                {
                    ending = Some(line);
                    break;
                }
                _ => break,
            };
        }
        lines[index] = ending.unwrap_or(Line::Instruction(instruction, span));
    }
}

fn without_the_unreachable(lines: &[Line], labels: Label, roots: &[Label]) -> Vec<Line> {
    let positions = positions(lines, labels);
    let (mut reached, mut wanted) = (vec![false; lines.len()], vec![false; labels as usize]);
    let mut found = roots.to_vec();
    while let Some(label) = found.pop() {
        wanted[label as usize] = true;
        for index in positions[label as usize]..lines.len() {
            if std::mem::replace(&mut reached[index], true) {
                break;
            }
            if let Line::Instruction(instruction, _) = lines[index] {
                found.extend(instruction.target());
                if !instruction.falls_through() {
                    break;
                }
            }
        }
    }
    let is_kept = |(line, reached): &(&Line, bool)| {
        if let Line::Label(label) = line { wanted[*label as usize] } else { *reached }
    };
    lines.iter().zip(reached).filter(is_kept).map(|(line, _)| *line).collect()
}

fn fused(lines: &[Line], hand: Option<Register>) -> Vec<Line> {
    use Instruction as I;
    let mut out: Vec<Line> = Vec::with_capacity(lines.len());
    for (index, &line) in lines.iter().enumerate() {
        let comes_next = |label: Label| {
            lines[index + 1..]
                .iter()
                .map_while(|line| if let Line::Label(next) = line { Some(*next) } else { None })
                .any(|next| next == label)
        };
        let Line::Instruction(instruction, span) = line else {
            out.push(line);
            continue;
        };
        let earlier = |back: usize| match out.len().checked_sub(back).map(|index| out[index]) {
            Some(Line::Instruction(instruction, _)) => Some(instruction),
            _ => None,
        };
        let (replaced, instruction) = match (earlier(2), earlier(1), instruction) {
            (_, _, I::Jump { target }) if comes_next(target) => continue,
            (_, Some(test), I::Jump { target }) if test.target().is_some_and(comes_next) => {
                inverted(test, target).map_or((0, instruction), |test| (1, test))
            }
            (
                Some(I::Copy { to: ORIGIN, from: place }),
                Some(I::Copy { to: HERE, from: ORIGIN }),
                I::Take { from, to, capture: false },
            ) if Some(to) == hand && [HERE, ORIGIN, place].contains(&from) => (2, I::Relay { place }),
            (
                Some(I::Take { from: place, to, capture: false }),
                Some(I::Copy { to: ORIGIN, from }),
                I::Copy { to: HERE, from: ORIGIN },
            ) if Some(to) == hand && from == place => (2, I::Relay { place }),
            (_, Some(I::Copy { to: ORIGIN, from: HERE }), I::Take { from: HERE, to, capture: false })
                if Some(to) == hand =>
            {
                (1, I::Relay { place: HERE })
            }
            _ => (0, instruction),
        };
        out.truncate(out.len() - replaced);
        out.push(Line::Instruction(instruction, span));
    }
    out
}

/// A test that jumps in the other case, to somewhere else.
fn inverted(mut test: Instruction, to: Label) -> Option<Instruction> {
    use Instruction as I;
    let (I::IfEqual { is, target, .. }
    | I::IfLess { is, target, .. }
    | I::IfBetween { is, target, .. }
    | I::IfAt { is, target, .. }
    | I::IfHas { is, target, .. }
    | I::IfAny { is, target, .. }
    | I::IfSelects { is, target, .. }) = &mut test
    else {
        return None;
    };
    (*is, *target) = (!*is, to);
    Some(test)
}

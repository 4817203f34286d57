//! From lines with labels to code with indexes.

use std::collections::HashMap;

use super::fuse::fuse;
use super::{Line, tidy};
use crate::program::{ChoicePoint, Code, Decider, Instruction, Label, Landmarks, Note, Pace, Register};

/// The fast code, the watched code and the code for looking ahead.
pub(super) fn assemble(
    lines: Vec<Line>,
    labels: Label,
    landmarks: &Landmarks,
    choices: &mut [ChoicePoint],
    tidy: bool,
    constants: &HashMap<Vec<i64>, Register>,
) -> [Code; 3] {
    let plain = lines
        .iter()
        .copied()
        .filter(|line| match line {
            // One that the optimiser has left is a probe.
            Line::Instruction(Instruction::Note(note), _) => tidy && *note == Note::Reached,
            _ => true,
        })
        .collect();
    let turns = landmarks.turns.iter().flat_map(|turn| [turn.entry, turn.again, turn.no_move]);
    let resumed = choices.iter().flat_map(|choice| [choice.resume, choice.stop]);
    let roots: Vec<Label> = [landmarks.setup, landmarks.stall, landmarks.between_rounds]
        .into_iter()
        .chain(turns)
        .chain(resumed)
        .collect();
    let [mut fast, mut watched] = [plain, lines].map(|lines| {
        let lines = if tidy { tidy::tidy(lines, labels, &roots, constants) } else { lines };
        resolve(&lines, labels, landmarks)
    });
    let objects = leading_to(&fast, |instruction| matches!(instruction, Instruction::Object { .. }));
    find_guarded_choices(&mut fast, choices, &objects);
    let mut looking = fast.clone();
    for (instruction, _) in looking.instructions.iter_mut().zip(objects).filter(|(_, objects)| !objects) {
        *instruction = Instruction::Finish(Decider::Rule);
    }
    for instruction in &mut watched.instructions {
        // An observer must see each lap, and is in no hurry.
        match instruction {
            Instruction::Sow { relays, .. } => *relays = 0,
            Instruction::Choose { pace, .. } => *pace = Pace::Careful,
            _ => {}
        }
    }
    if tidy {
        fuse(&mut fast, constants);
    }
    [fast, watched, looking]
}

fn resolve(lines: &[Line], labels: Label, landmarks: &Landmarks) -> Code {
    let mut code = Code { labels: vec![0; labels as usize], ..Code::default() };
    for line in lines {
        match *line {
            Line::Label(label) => code.labels[label as usize] = code.instructions.len() as u32,
            Line::Instruction(instruction, span) => {
                code.instructions.push(instruction);
                code.spans.push(span);
            }
        }
    }
    for target in code.instructions.iter_mut().filter_map(Instruction::target_mut) {
        *target = code.labels[*target as usize];
    }
    for (entry, turn) in code.entries.iter_mut().zip(&landmarks.turns) {
        *entry = code.labels[turn.entry as usize];
    }
    code
}

/// Only a choice from which an objection can be reached needs looking ahead.
fn find_guarded_choices(code: &mut Code, choices: &mut [ChoicePoint], objects: &[bool]) {
    for choice in choices.iter_mut() {
        choice.guarded = objects[code.at(choice.resume)] || objects[code.at(choice.stop)];
    }
    let is_guarded = |instruction| matches!(instruction, Instruction::Choose { choice, .. } if choices[choice as usize].guarded);
    let chooses_again = leading_to(code, is_guarded);
    for instruction in &mut code.instructions {
        if let Instruction::Choose { choice, pace: pace @ Pace::Direct, .. } = instruction
            && let choice @ ChoicePoint { guarded: true, .. } = &choices[*choice as usize]
        {
            *pace = if chooses_again[code.labels[choice.resume as usize] as usize] {
                Pace::Careful
            } else {
                Pace::Trial
            };
        }
    }
}

/// For each instruction, whether one that meets the test can be reached from it.
fn leading_to(code: &Code, test: impl Fn(Instruction) -> bool) -> Vec<bool> {
    let mut sources = vec![Vec::new(); code.instructions.len() + 1];
    let mut found = Vec::new();
    for (index, &instruction) in code.instructions.iter().enumerate() {
        let next = instruction.falls_through().then_some(index + 1);
        for successor in next.into_iter().chain(instruction.target().map(|target| target as usize)) {
            sources[successor].push(index);
        }
        found.extend(test(instruction).then_some(index));
    }
    let mut leads = vec![false; sources.len()];
    while let Some(index) = found.pop() {
        if !std::mem::replace(&mut leads[index], true) {
            found.extend(&sources[index]);
        }
    }
    leads
}

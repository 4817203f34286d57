//! Laying out some lines of a text, and leaving the rest as they are.

use std::ops::Range;

use super::verify;
use crate::language::syntax::ast::{Block, DeclarationKind, File};
use crate::language::syntax::parse;

/// The bytes of `text` to replace, and what of `tidy`, its whole layout, replaces them. They are the
/// lines that `wanted` touches, widened so that no statement is cut in two.
pub fn part<'a>(text: &str, tidy: &'a str, wanted: Range<usize>) -> Option<(Range<usize>, &'a str)> {
    let (tree, tidy_tree) = (parse(0, text).0, parse(0, tidy).0);
    let mut shared: Vec<[usize; 2]> = (landmarks(&tree).into_iter().zip(landmarks(&tidy_tree)))
        .filter_map(|(old, new)| Some([line_begun_by(text, old)?, line_begun_by(tidy, new)?]))
        .chain([[text.len(), tidy.len()]])
        .flat_map(|[old, new]| [[blank_lines_before(text, old), blank_lines_before(tidy, new)], [old, new]])
        .collect();
    shared.sort_unstable();
    let start = shared.iter().rfind(|[old, _]| *old <= wanted.start).unwrap_or(&[0, 0]);
    let end = shared.iter().find(|[old, _]| *old >= wanted.end && *old > start[0])?;
    let start = if start[0] == 0 { &[0, 0] } else { start };
    let new = tidy.get(start[1]..end[1])?;
    verify(text, &tree, &[&text[..start[0]], new, &text[end[0]..]].concat()).ok()?;
    Some((start[0]..end[0], new))
}

/// Where each item, closing brace and comment between items begins, in an order that no layout changes.
fn landmarks(tree: &File) -> Vec<usize> {
    fn within(block: &Block, marks: &mut Vec<u32>) {
        for statement in &block.statements {
            marks.push(statement.span.start);
            statement.kind.blocks().into_iter().for_each(|inner| within(inner, marks));
        }
        marks.push(block.span.end - 1);
    }
    let mut marks: Vec<u32> = tree.comments.iter().map(|comment| comment.start).collect();
    for declaration in &tree.declarations {
        marks.extend(declaration.remarks.iter().map(|remark| remark.span.start));
        marks.push(declaration.span.start);
        let lines: Vec<u32> = match &declaration.kind {
            DeclarationKind::Game(heading) => heading.details.iter().map(|each| each.span.start).collect(),
            DeclarationKind::Example(example) => example.steps.iter().map(|each| each.span.start).collect(),
            _ => Vec::new(),
        };
        marks.extend(lines.last().map(|_| declaration.span.end - 1));
        marks.extend(lines);
        declaration.kind.body().into_iter().for_each(|body| within(body, &mut marks));
    }
    marks.into_iter().map(|mark| mark as usize).collect()
}

/// Where the line begins, if nothing stands on it before `at`.
fn line_begun_by(text: &str, at: usize) -> Option<usize> {
    let before = text[..at].trim_end_matches(|letter: char| letter.is_whitespace() && letter != '\n');
    (before.is_empty() || before.ends_with('\n')).then_some(before.len())
}

/// Where the blank lines above a line begin.
fn blank_lines_before(text: &str, line: usize) -> usize {
    match text[..line].trim_end().len() {
        0 => 0,
        end => text[end..line].find('\n').map_or(line, |length| end + length + 1),
    }
}

//! What an author can do with a failing example, once they have decided that the rules are right.

use std::ops::Range;

use crate::author::examples::{Runner, is_unfinished};
use crate::author::expectations::{addition, replacement};
use crate::language::syntax::ast::{Example, Expectation, StepKind};
use crate::language::text::{Code, Problem, Source, Span};

pub struct Remedy {
    pub title: &'static str,
    pub range: Range<usize>,
    pub text: String,
}

/// None if the trouble is a fault in a rule, which no change to the example should hide.
pub fn remedy(
    problem: &Problem,
    example: &Example,
    whole: Span,
    source: &Source,
    runner: &mut Runner<'_>,
) -> Option<Remedy> {
    const ACCEPT: &str = "Expect what happens now";
    if problem.code != Code::FailedExample {
        return None;
    }
    if let Some(Ok(position)) = is_unfinished(example).then(|| runner.steps(example)) {
        let (at, text) = addition(source, example, whole, &position);
        return Some(Remedy { title: ACCEPT, range: at..at, text });
    }
    if let Some(index) = example.steps.iter().position(|step| step.span == problem.span)
        && let StepKind::Expect(Expectation::Position(_)) = example.steps[index].kind
    {
        let before = Example { title: example.title.clone(), steps: example.steps[..index].to_vec() };
        let text = replacement(source, problem.span, &runner.steps(&before).ok()?);
        return Some(Remedy { title: ACCEPT, range: problem.span.range(), text });
    }
    let gap = source.text[whole.range().end..].bytes().take(2).take_while(|&byte| byte == b'\n').count();
    let range = whole.range().start..whole.range().end + gap;
    Some(Remedy { title: "Remove this example", range, text: String::new() })
}

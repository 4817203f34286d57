//! A comparison that does arithmetic on one number, such as `seeds * 2 == 8`, holds for some runs of
//! that number's values. They are found by halving its range, so the arithmetic may be of any form.

use super::Optimiser;
use crate::language::analysis::{Range, is_safe, range, range_from_parts};
use crate::language::model::{Expr, Op};

const MAX_RUNS: usize = 2;
const MAX_HALVINGS: usize = 150;
const MAX_PARTS: usize = 16;

/// Finds the one part that is neither arithmetic nor a constant. False if there are several.
fn find_unknown<'a>(expr: &'a Expr, unknown: &mut Option<&'a Expr>) -> bool {
    match expr {
        Expr::Number(_) => true,
        Expr::Apply(Op::Arithmetic(..), parts) => parts.iter().all(|part| find_unknown(part, unknown)),
        other => *unknown.get_or_insert(other) == other,
    }
}

fn range_given(expr: &Expr, unknown: &Expr, within: Range) -> Range {
    if expr == unknown { within } else { range_from_parts(expr, &|part| range_given(part, unknown, within)) }
}

/// Nothing if operands in these ranges leave it open.
fn answer(op: &Op, operands: &[Range]) -> Option<bool> {
    let (surely, surely_not) = match (op, operands) {
        (Op::Equal, [a, b]) => (a.0 == a.1 && a == b, a.1 < b.0 || b.1 < a.0),
        (Op::Less, [a, b]) => (a.1 < b.0, a.0 >= b.1),
        (Op::Between, [a, low, high]) => (low.1 <= a.0 && a.1 <= high.0, a.1 < low.0 || high.1 < a.0),
        _ => (false, false),
    };
    (surely || surely_not).then_some(surely)
}

impl Optimiser<'_> {
    pub(super) fn in_runs(&mut self, op: &Op, parts: &[Expr]) -> Option<Expr> {
        let mut unknown = None;
        let fits = matches!(op, Op::Equal | Op::Less | Op::Between)
            && parts.iter().any(|part| matches!(part, Expr::Apply(Op::Arithmetic(..), _)))
            && parts
                .iter()
                .all(|part| part.size() <= MAX_PARTS && find_unknown(part, &mut unknown) && is_safe(part));
        let unknown = unknown.filter(|_| fits)?;
        let (mut open, mut runs, mut halvings) = (vec![range(unknown)], Vec::<Range>::new(), 0);
        while let Some((low, high)) = open.pop() {
            self.steps_left = self.steps_left.checked_sub(MAX_PARTS)?;
            let operands: Vec<Range> =
                parts.iter().map(|part| range_given(part, unknown, (low, high))).collect();
            match (answer(op, &operands), runs.last_mut()) {
                (None, _) if low == high || halvings == MAX_HALVINGS => return None,
                (None, _) => {
                    let middle = low + (high - low) / 2;
                    open.extend([(middle + 1, high), (low, middle)]);
                    halvings += 1;
                }
                (Some(true), Some(run)) if run.1 + 1 == low => run.1 = high,
                (Some(true), _) => runs.push((low, high)),
                (Some(false), _) => {}
            }
        }
        (runs.len() <= MAX_RUNS).then(|| {
            runs.into_iter().fold(Expr::NO, |any, (low, high)| {
                let run = self.between(unknown.clone(), low, high);
                self.of(Op::Or, [any, run])
            })
        })
    }
}

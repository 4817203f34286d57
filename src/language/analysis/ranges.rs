//! How low and how high a number can be, and so whether working it out can fault.

use crate::language::model::{
    Arithmetic, Binder, Expr, Fact, Lane, MAX_LAPS, MAX_NUMBER, MAX_RESULT, MAX_SEEDS, Op, Set,
};

/// The lowest and the highest.
pub type Range = (i64, i64);

/// Expressions are looked into only this deep, so that a long chain costs no more than a short one.
const DEPTH: usize = 6;
const ANY: Range = (-MAX_RESULT, MAX_RESULT);
const ID: Range = (0, Set::CAPACITY as i64);

/// In any position.
pub fn range(expr: &Expr) -> Range {
    range_within(expr, DEPTH)
}

fn range_within(expr: &Expr, depth: usize) -> Range {
    range_from_parts(expr, &|part| if depth == 0 { ANY } else { range_within(part, depth - 1) })
}

/// The same, for a caller that may know more about the operands.
pub fn range_from_parts(expr: &Expr, range_of: &dyn Fn(&Expr) -> Range) -> Range {
    let part = |index: usize| range_of(&expr.parts()[index]);
    match expr {
        Expr::Number(number) => (*number, *number),
        Expr::Fact(fact) => fact_range(*fact),
        Expr::Bind(Binder::Let, ..) => part(1),
        Expr::Set(_) | Expr::Local(_) | Expr::Bind(..) => ANY,
        Expr::Apply(op, _) => match op {
            Op::Variable { .. } => (-MAX_NUMBER, MAX_NUMBER),
            Op::At(Lane::Seeds) | Op::Sum(Lane::Seeds) => (0, MAX_SEEDS),
            Op::At(Lane::Variable(_)) => (-MAX_SEEDS, MAX_SEEDS),
            Op::Sum(Lane::Variable(_)) => (-MAX_SEEDS * ID.1, MAX_SEEDS * ID.1),
            Op::Lookup(table) => {
                (table.iter().copied().min().unwrap_or(0), table.iter().copied().max().unwrap_or(0))
            }
            Op::Arithmetic(how, _) => result_range(*how, part(0), part(1)).unwrap_or(ANY),
            Op::Equal | Op::Less | Op::Between | Op::Not | Op::And | Op::Or | Op::Has | Op::Any => (0, 1),
            Op::If => {
                let (then, otherwise) = (part(1), part(2));
                (then.0.min(otherwise.0), then.1.max(otherwise.1))
            }
            Op::Count | Op::First | Op::Last | Op::Nth | Op::Travel(_) => ID,
            Op::LookupSet(_)
            | Op::Single
            | Op::Union
            | Op::Intersect
            | Op::Minus
            | Op::Ends { .. }
            | Op::Select(_)
            | Op::SelectOdd(_) => ANY,
        },
    }
}

fn fact_range(fact: Fact) -> Range {
    match fact {
        Fact::Hand => (0, MAX_SEEDS),
        Fact::Laps => (0, MAX_LAPS),
        Fact::Captured | Fact::Repeated => (0, 1),
        // They may be read at the limit, and then go on counting.
        Fact::Turns | Fact::Round => (0, 1000 * MAX_NUMBER),
        Fact::Here
        | Fact::Origin
        | Fact::Mover
        | Fact::Direction
        | Fact::Next
        | Fact::Starter
        | Fact::Winner
        | Fact::LastMover => ID,
    }
}

/// Nothing if it might fault.
pub fn result_range(how: Arithmetic, a: Range, b: Range) -> Option<Range> {
    if matches!(how, Arithmetic::Divide | Arithmetic::Remainder) && b.0 < 1 {
        return None;
    }
    if how == Arithmetic::Remainder {
        return Some((0, b.1 - 1));
    }
    let corners = [how.apply(a.0, b.0)?, how.apply(a.0, b.1)?, how.apply(a.1, b.0)?, how.apply(a.1, b.1)?];
    corners.into_iter().min().zip(corners.into_iter().max())
}

/// Whether it cannot fault. Only arithmetic can.
pub fn is_safe(expr: &Expr) -> bool {
    !expr.contains(&|part| match part {
        Expr::Apply(Op::Arithmetic(how, _), parts) => {
            result_range(*how, range(&parts[0]), range(&parts[1])).is_none()
        }
        Expr::Bind(Binder::Total, _, parts) => {
            result_range(Arithmetic::Multiply, range(&parts[1]), ID).is_none()
        }
        _ => false,
    })
}

//! What can be said about an expression's value without a position.

use super::{Arithmetic, Binder, Expr, Fact, Lane, MAX_LAPS, MAX_NUMBER, MAX_RESULT, MAX_SEEDS, Op, Set};

/// Expressions are looked into only this deep, so that a long chain costs no more than a short one.
const DEPTH: usize = 6;
const ANY: (i64, i64) = (-MAX_RESULT, MAX_RESULT);
const ID: (i64, i64) = (0, Set::CAPACITY as i64);

/// The lowest and highest that a number can be.
pub fn range(expr: &Expr) -> (i64, i64) {
    range_within(expr, DEPTH)
}

fn lane_range(lane: Lane) -> (i64, i64) {
    (if lane == Lane::Seeds { 0 } else { -MAX_SEEDS }, MAX_SEEDS)
}

fn range_within(expr: &Expr, depth: usize) -> (i64, i64) {
    let part = |index: usize| if depth == 0 { ANY } else { range_within(&expr.parts()[index], depth - 1) };
    match expr {
        Expr::Number(number) => (*number, *number),
        Expr::Fact(Fact::Hand) | Expr::Apply(Op::Sum(Lane::Seeds), _) => (0, MAX_SEEDS),
        Expr::Fact(Fact::Laps) => (0, MAX_LAPS),
        Expr::Fact(Fact::Captured | Fact::Repeated) => (0, 1),
        // They may be read at the limit, and then go on counting.
        Expr::Fact(Fact::Turns | Fact::Round) => (0, 1000 * MAX_NUMBER),
        Expr::Apply(Op::Variable { .. }, _) => (-MAX_NUMBER, MAX_NUMBER),
        Expr::Fact(_) | Expr::Apply(Op::Count | Op::First | Op::Last | Op::Nth | Op::Travel(_), _) => ID,
        Expr::Apply(Op::At(lane), _) => lane_range(*lane),
        Expr::Apply(Op::Sum(_), _) => (-MAX_SEEDS * ID.1, MAX_SEEDS * ID.1),
        Expr::Apply(Op::Lookup(table), _) => {
            (table.iter().copied().min().unwrap_or(0), table.iter().copied().max().unwrap_or(0))
        }
        Expr::Apply(op, _) if op.is_test() => (0, 1),
        Expr::Apply(Op::If, _) => (part(1).0.min(part(2).0), part(1).1.max(part(2).1)),
        Expr::Apply(Op::Arithmetic(how, _), _) => result_range(*how, part(0), part(1)).unwrap_or(ANY),
        Expr::Bind(Binder::Let, ..) => part(1),
        _ => ANY,
    }
}

/// Nothing if it might fault.
fn result_range(how: Arithmetic, a: (i64, i64), b: (i64, i64)) -> Option<(i64, i64)> {
    if matches!(how, Arithmetic::Divide | Arithmetic::Remainder) && b.0 < 1 {
        return None;
    }
    if how == Arithmetic::Remainder {
        return Some((0, b.1 - 1));
    }
    let corners = [how.apply(a.0, b.0)?, how.apply(a.0, b.1)?, how.apply(a.1, b.0)?, how.apply(a.1, b.1)?];
    corners.into_iter().min().zip(corners.into_iter().max())
}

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

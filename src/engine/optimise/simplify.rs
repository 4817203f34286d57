//! Simplifying expressions from the leaves up: constants are folded, static functions of a place
//! become tables, and every comparison with a constant becomes a `Between`.

use super::Optimiser;
use crate::language::analysis::{Constant, Evaluator, is_safe, range};
use crate::language::model::{
    Arithmetic, Binder, Expr, Fact, Id, Lane, Local, MAX_RESULT, MAX_SEEDS, Op, Set, Travel,
};

/// Whether it is as quick to read as a local.
pub fn is_simple(expr: &Expr) -> bool {
    expr.parts().iter().all(Expr::is_constant)
        && matches!(
            expr,
            Expr::Number(_)
                | Expr::Set(_)
                | Expr::Local(_)
                | Expr::Fact(_)
                | Expr::Apply(Op::Variable { .. }, _)
        )
}

/// The one place, or `nowhere`, that a set holds, if it can never hold more.
pub fn as_place(set: &Expr) -> Option<Expr> {
    match set {
        Expr::Set(set) if set.len() <= 1 => Some(Expr::id(set.first())),
        Expr::Apply(Op::Single, parts) => Some(parts[0].clone()),
        Expr::Apply(Op::LookupSet(table), parts) if table.iter().all(|set| set.len() <= 1) => {
            Some(Expr::Apply(Op::Lookup(table.iter().map(|set| set.first().into()).collect()), parts.clone()))
        }
        _ => None,
    }
}

/// How often a local is read, counting a read inside a loop as many.
fn reads(expr: &Expr, local: Local) -> usize {
    match expr {
        Expr::Local(read) => usize::from(*read == local),
        Expr::Bind(binder, _, parts) if *binder != Binder::Let => {
            reads(&parts[0], local) + 2 * reads(&parts[1], local).min(1)
        }
        _ => expr.parts().iter().map(|part| reads(part, local)).sum(),
    }
}

impl Optimiser<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> Expr {
        let known = match expr {
            Expr::Local(local) => self.known.get(local),
            Expr::Fact(Fact::Mover) => self.mover.as_ref(),
            Expr::Fact(Fact::Direction) => self.direction.as_ref(),
            Expr::Apply(op, parts) => {
                let parts = parts.iter().map(|part| self.expr(part)).collect();
                return self.apply(op.clone(), parts);
            }
            Expr::Bind(binder, local, parts) => {
                let over = self.expr(&parts[0]);
                return self.bind(*binder, *local, over, &parts[1]);
            }
            _ => None,
        };
        known.unwrap_or(expr).clone()
    }

    fn bind(&mut self, binder: Binder, local: Local, over: Expr, body: &Expr) -> Expr {
        if binder == Binder::Let && (is_simple(&over) || reads(body, local) <= 1 && is_safe(&over)) {
            return self.with(local, Some(over), |this| this.expr(body));
        }
        // A new name, so that nothing put in from outside can be mistaken for it.
        let renamed = self.local(local.is_set);
        let body = self.with(local, Some(Expr::Local(renamed)), |this| this.expr(body));
        let simpler = match binder {
            Binder::Let => None,
            Binder::Filter => Some(self.filter(renamed, over.clone(), &body)),
            _ => self.unrolled(binder, renamed, &over, &body),
        };
        let bound = simpler.unwrap_or_else(|| binder.of(renamed, over, body));
        self.evaluate(&bound).map_or(bound, Expr::from)
    }

    pub(super) fn evaluate(&mut self, expr: &Expr) -> Option<Constant> {
        let mut evaluator = Evaluator::new(&self.rules.board, self.steps_left);
        let value = evaluator.value(expr);
        self.steps_left = evaluator.steps_left;
        value
    }

    /// The operation on operands that are already simplified.
    pub(super) fn of<const N: usize>(&mut self, op: Op, parts: [Expr; N]) -> Expr {
        self.apply(op, parts.into())
    }

    fn apply(&mut self, op: Op, parts: Vec<Expr>) -> Expr {
        let simpler = self
            .tabulated(&op, &parts)
            .or_else(|| self.logic(&op, &parts))
            .or_else(|| self.comparison(&op, &parts));
        simpler.or_else(|| self.sets(&op, &parts)).unwrap_or(Expr::Apply(op, parts))
    }

    /// An operation on constants is a constant. One on constants and a table is another table.
    fn tabulated(&mut self, op: &Op, parts: &[Expr]) -> Option<Expr> {
        let mut unknowns = parts.iter().enumerate().filter(|(_, part)| !part.is_constant());
        let Some((position, unknown)) = unknowns.next() else {
            return self.evaluate(&Expr::Apply(op.clone(), parts.to_vec())).map(Expr::from);
        };
        let (index, inputs): (&Expr, Vec<Expr>) = match (op, unknown) {
            _ if unknowns.next().is_some() => return None,
            (_, Expr::Apply(Op::Lookup(table), index)) => {
                (&index[0], table.iter().copied().map(Expr::Number).collect())
            }
            (_, Expr::Apply(Op::LookupSet(table), index)) => {
                (&index[0], table.iter().copied().map(Expr::Set).collect())
            }
            (Op::Travel(Travel::Step), _) if position == 0 => {
                (unknown, (0..self.rules.board.places.len() as i64).map(Expr::Number).collect())
            }
            _ => return None,
        };
        let mut trial = Expr::Apply(op.clone(), parts.to_vec());
        let outputs = inputs.into_iter().map(|input| {
            if let Expr::Apply(_, parts) = &mut trial {
                parts[position] = input;
            }
            self.evaluate(&trial)
        });
        Some(table(&outputs.collect::<Option<Vec<_>>>()?, index.clone(), op.is_test()))
    }

    fn logic(&mut self, op: &Op, parts: &[Expr]) -> Option<Expr> {
        Some(match (op, parts) {
            (Op::Not, [Expr::Apply(Op::Not, inner)]) => inner[0].clone(),
            (Op::Not, [Expr::Apply(Op::Between, inner)]) => {
                let ([value, Expr::Number(low), Expr::Number(high)], (least, most)) =
                    (&inner[..], range(&inner[0]))
                else {
                    return None;
                };
                let (low, high) = if *low <= least {
                    Some((high + 1, most))
                } else {
                    (*high >= most).then_some((least, low - 1))
                }?;
                self.between(value.clone(), low, high)
            }
            (Op::And | Op::Or, [Expr::Apply(Op::Between, a), Expr::Apply(Op::Between, b)])
                if a[0] == b[0] =>
            {
                let mut ranges = [a, b].map(|test| {
                    if let [_, Expr::Number(low), Expr::Number(high)] = test[..] {
                        Some((low, high))
                    } else {
                        None
                    }
                });
                ranges.sort_unstable();
                let ([first, second], value) = ([ranges[0]?, ranges[1]?], a[0].clone());
                match op {
                    Op::And => self.between(value, second.0, first.1.min(second.1)),
                    _ if second.0 <= first.1 + 1 => self.between(value, first.0, first.1.max(second.1)),
                    _ if (first.0, second.1) == range(&value) => {
                        self.between(value, first.1 + 1, second.0 - 1).negated()
                    }
                    _ => return None,
                }
            }
            (Op::Or, [Expr::Apply(Op::Between, a), Expr::Apply(Op::Between, b)]) if a[1..] == b[1..] => {
                let [first, second] = [a, b].map(|test| match (&test[0], test[0].parts()) {
                    (Expr::Apply(Op::At(Lane::Seeds), _), &[Expr::Number(place @ 1..)]) => {
                        Some(Set::of(place as Id))
                    }
                    _ => None,
                });
                Op::Any.of([Op::Select(Lane::Seeds).of([
                    Expr::Set(first? | second?),
                    a[1].clone(),
                    a[2].clone(),
                ])])
            }
            (Op::And, [Expr::NO, _]) | (Op::Or, [Expr::YES, _]) => parts[0].clone(),
            (Op::And, [Expr::YES, other] | [other, Expr::YES])
            | (Op::Or, [Expr::NO, other] | [other, Expr::NO]) => other.clone(),
            (Op::And, [other, Expr::NO]) | (Op::Or, [other, Expr::YES]) if is_safe(other) => parts[1].clone(),
            (Op::If, [Expr::Number(holds), then, otherwise]) => {
                if *holds != 0 { then } else { otherwise }.clone()
            }
            (Op::If, [condition, then, otherwise]) if then == otherwise && is_safe(condition) => then.clone(),
            _ => return None,
        })
    }

    pub(super) fn between(&mut self, value: Expr, low: i64, high: i64) -> Expr {
        self.of(Op::Between, [value, Expr::Number(low), Expr::Number(high)])
    }

    fn comparison(&mut self, op: &Op, parts: &[Expr]) -> Option<Expr> {
        use Expr::Number;
        if let Some(test) = self.in_runs(op, parts) {
            return Some(test);
        }
        Some(match (op, parts) {
            (Op::Equal, [value, Number(number)] | [Number(number), value]) => {
                self.between(value.clone(), *number, *number)
            }
            (Op::Less, [value, Number(number)]) => self.between(value.clone(), -MAX_RESULT, number - 1),
            (Op::Less, [Number(number), value]) => self.between(value.clone(), number + 1, MAX_RESULT),
            (Op::Between, [value, Number(low), Number(high)]) => {
                let (least, most) = range(value);
                match (value, (*low).max(least), (*high).min(most)) {
                    (_, low, high) if low > high && is_safe(value) => Expr::NO,
                    (_, low, high) if (low, high) == (least, most) && is_safe(value) => Expr::YES,
                    (
                        Expr::Apply(Op::Arithmetic(how @ (Arithmetic::Add | Arithmetic::Subtract), _), terms),
                        low,
                        high,
                    ) if terms[1].is_constant() && is_safe(value) => {
                        let shift = range(&terms[1]).0 * if *how == Arithmetic::Add { -1 } else { 1 };
                        self.between(terms[0].clone(), low + shift, high + shift)
                    }
                    (Expr::Apply(Op::Sum(Lane::Seeds), set), 0, 0) => self.any_occupied(&set[0]).negated(),
                    (Expr::Apply(Op::Sum(Lane::Seeds), set), 1, MAX_SEEDS) => self.any_occupied(&set[0]),
                    (Expr::Apply(Op::Count, set), 0, 0) => self.of(Op::Any, [set[0].clone()]).negated(),
                    (Expr::Apply(Op::Count, set), 1, high) if high == most => {
                        self.of(Op::Any, [set[0].clone()])
                    }
                    (_, low, high) => Op::Between.of([value.clone(), Number(low), Number(high)]),
                }
            }
            (Op::Arithmetic(Arithmetic::Add | Arithmetic::Subtract, _), [value, Expr::NO]) => value.clone(),
            _ => return None,
        })
    }

    fn any_occupied(&mut self, set: &Expr) -> Expr {
        let occupied =
            self.of(Op::Select(Lane::Seeds), [set.clone(), Expr::Number(1), Expr::Number(MAX_SEEDS)]);
        self.of(Op::Any, [occupied])
    }

    fn sets(&mut self, op: &Op, parts: &[Expr]) -> Option<Expr> {
        Some(match (op, parts) {
            (Op::Union, [Expr::EMPTY, other] | [other, Expr::EMPTY]) | (Op::Minus, [other, Expr::EMPTY]) => {
                other.clone()
            }
            (Op::Intersect | Op::Minus | Op::Select(_) | Op::SelectOdd(_), [Expr::EMPTY, rest @ ..])
                if rest.iter().all(is_safe) =>
            {
                Expr::EMPTY
            }
            (Op::Has, [Expr::Apply(Op::Select(lane), inner), place])
                if is_simple(place) && inner.iter().all(is_safe) =>
            {
                let both = [
                    self.of(Op::Has, [inner[0].clone(), place.clone()]),
                    self.of(
                        Op::Between,
                        [Op::At(*lane).of([place.clone()]), inner[1].clone(), inner[2].clone()],
                    ),
                ];
                self.of(Op::And, both)
            }
            (Op::Has, [Expr::EMPTY, other]) if is_safe(other) => Expr::NO,
            (Op::Intersect, [Expr::Set(set), other] | [other, Expr::Set(set)]) => match other {
                _ if (self.at_most(other) - *set).is_empty() => other.clone(),
                _ if (self.at_most(other) & *set).is_empty() && is_safe(other) => Expr::EMPTY,
                Expr::Apply(select @ (Op::Select(_) | Op::SelectOdd(_)), inner) if is_safe(other) => {
                    let narrowed = self.of(Op::Intersect, [inner[0].clone(), Expr::Set(*set)]);
                    self.apply(select.clone(), [&[narrowed], &inner[1..]].concat())
                }
                _ => return None,
            },
            (Op::Minus, [whole, Expr::Apply(Op::Select(lane), inner)]) if *whole == inner[0] => {
                let outside = self.of(
                    Op::Not,
                    [Op::Between.of([
                        Op::At(*lane).of([Expr::Fact(Fact::Here)]),
                        inner[1].clone(),
                        inner[2].clone(),
                    ])],
                );
                let Expr::Apply(Op::Between, outside) = outside else { return None };
                Op::Select(*lane).of([whole.clone(), outside[1].clone(), outside[2].clone()])
            }
            (
                Op::Select(lane),
                [Expr::Apply(Op::Select(same), inner), Expr::Number(low), Expr::Number(high)],
            ) if lane == same => {
                let [set, Expr::Number(other_low), Expr::Number(other_high)] = &inner[..] else {
                    return None;
                };
                Op::Select(*lane).of([
                    set.clone(),
                    Expr::Number(*low.max(other_low)),
                    Expr::Number(*high.min(other_high)),
                ])
            }
            (Op::Sum(Lane::Seeds), [set]) => Op::At(Lane::Seeds).of([as_place(set)?]),
            (Op::Has, [Expr::Set(set), element]) if set.len() == 1 => {
                self.between(element.clone(), set.first().into(), set.first().into())
            }
            (Op::Any, [Expr::Apply(Op::Select(Lane::Seeds), inner)]) if range(&inner[1]).0 > 0 => self.of(
                Op::Between,
                [Op::At(Lane::Seeds).of([as_place(&inner[0])?]), inner[1].clone(), inner[2].clone()],
            ),
            (Op::Any, [Expr::Apply(Op::Union, both)]) if is_safe(&both[1]) => {
                let either = [0, 1].map(|side| self.of(Op::Any, [both[side].clone()]));
                self.of(Op::Or, either)
            }
            (Op::Any, [Expr::Apply(Op::If, cases)]) if cases[2] == Expr::EMPTY => {
                let some = self.of(Op::Any, [cases[1].clone()]);
                self.of(Op::And, [cases[0].clone(), some])
            }
            // A walk seldom gets past its first place, so the rest are not tested until it does.
            (Op::Travel(Travel::Walk { .. }), [from, .., Expr::Bind(Binder::Filter, element, filter)])
                if is_simple(from) && parts.iter().all(is_safe) && self.may_grow(filter[1].size()) =>
            {
                let starts = self.with(*element, Some(from.clone()), |this| this.expr(&filter[1]));
                Op::If.of([starts, Expr::Apply(op.clone(), parts.to_vec()), Expr::EMPTY])
            }
            (Op::Travel(Travel::Walk { .. }), [from, .., Expr::Apply(Op::Select(lane), select)])
                if is_simple(from)
                    && parts.iter().all(is_safe)
                    && self.may_grow(select[1].size() + select[2].size()) =>
            {
                let starts = self.of(
                    Op::Between,
                    [Op::At(*lane).of([from.clone()]), select[1].clone(), select[2].clone()],
                );
                let starts = match &select[0] {
                    set @ Expr::Set(_) => {
                        let is_inside = self.of(Op::Has, [set.clone(), from.clone()]);
                        self.of(Op::And, [starts, is_inside])
                    }
                    _ => starts,
                };
                Op::If.of([starts, Expr::Apply(op.clone(), parts.to_vec()), Expr::EMPTY])
            }
            _ => return None,
        })
    }
}

/// The expression that gives each of these values for its index.
fn table(values: &[Constant], index: Expr, is_test: bool) -> Expr {
    if values.iter().all(|value| *value == values[0]) && is_safe(&index) {
        return values[0].into();
    }
    let sets = values.iter().map(|value| if let Constant::Set(set) = value { Some(*set) } else { None });
    if let Some(sets) = sets.collect() {
        return Op::LookupSet(sets).of([index]);
    }
    if !is_test {
        let numbers =
            values.iter().map(|value| if let Constant::Number(number) = value { *number } else { 0 });
        return Op::Lookup(numbers.collect()).of([index]);
    }
    // No set holds `nowhere`, so the set is of those that differ from it.
    let differing: Set = (0..values.len()).filter(|&id| values[id] != values[0]).map(|id| id as Id).collect();
    let differs = Op::Has.of([Expr::Set(differing), index]);
    if values[0] == Constant::Number(0) { differs } else { differs.negated() }
}

//! Turning a test of each element into a few operations on whole sets.

use super::Optimiser;
use super::simplify::is_simple;
use crate::language::analysis::{Constant, Evaluator, at_most, is_safe};
use crate::language::model::{Arithmetic, Binder, Expr, Local, MAX_RESULT, Op, Set};

/// A loop over a constant set as small as this is written out.
pub const MAX_UNROLLED: usize = 4;

impl Optimiser<'_> {
    /// The elements of `set` that meet `test`. Both are already simplified.
    pub(super) fn filter(&mut self, element: Local, set: Expr, test: &Expr) -> Expr {
        self.at_once(element, &set, test)
            .or_else(|| self.one_by_one(element, &set, test))
            .unwrap_or_else(|| Binder::Filter.of(element, set, test.clone()))
    }

    fn at_once(&mut self, element: Local, set: &Expr, test: &Expr) -> Option<Expr> {
        let it = Expr::Local(element);
        let is_fixed = |expr: &Expr| !expr.mentions(&it) && is_safe(expr);
        if is_fixed(test) && is_safe(set) {
            return Some(self.of(Op::If, [test.clone(), set.clone(), Expr::EMPTY]));
        }
        if let Some(passing) = self.statically_passing(&it, set, test) {
            return Some(self.of(Op::Intersect, [set.clone(), Expr::Set(passing)]));
        }
        let is_small = matches!(set, Expr::Set(set) if set.len() <= MAX_UNROLLED);
        if !is_small && let Some(passing) = self.by_table(element, set, test) {
            return Some(self.of(Op::Intersect, [set.clone(), passing]));
        }
        let lane_of = |value: &Expr| match value {
            Expr::Apply(Op::At(lane), place) if place[0] == it => Some(*lane),
            _ => None,
        };
        let Expr::Apply(op, parts) = test else { return None };
        Some(match (op, &parts[..]) {
            (Op::And, [a, b]) => {
                let first = self.filter(element, set.clone(), a);
                self.filter(element, first, b)
            }
            (Op::Not, [a]) => self.shared(set, |this, set| {
                let failing = this.at_once(element, set, a)?;
                Some(this.of(Op::Minus, [set.clone(), failing]))
            })?,
            (Op::Or, [a, b]) if is_safe(b) => self.shared(set, |this, set| {
                let parts = [this.at_once(element, set, a)?, this.at_once(element, set, b)?];
                Some(this.of(Op::Union, parts))
            })?,
            (Op::If, [condition, a, b]) if is_fixed(condition) => self.shared(set, |this, set| {
                let parts = [
                    condition.clone(),
                    this.filter(element, set.clone(), a),
                    this.filter(element, set.clone(), b),
                ];
                Some(this.of(Op::If, parts))
            })?,
            (Op::Has, [other, member]) if *member == it && is_fixed(other) => {
                self.of(Op::Intersect, [set.clone(), other.clone()])
            }
            (Op::Equal, [a, b] | [b, a]) if *a == it && is_fixed(b) => {
                self.of(Op::Intersect, [set.clone(), Op::Single.of([b.clone()])])
            }
            (Op::Equal, [a, b] | [b, a]) if lane_of(a).is_some() && is_fixed(b) => {
                self.shared(b, |_, b| Some(Op::Select(lane_of(a)?).of([set.clone(), b.clone(), b.clone()])))?
            }
            (Op::Less, [a, b]) => {
                let (lane, low, high) = match (lane_of(a), lane_of(b)) {
                    (Some(lane), _) if is_fixed(b) => (lane, b.clone(), Expr::Number(MAX_RESULT)),
                    (_, Some(lane)) if is_fixed(a) => (lane, Expr::Number(-MAX_RESULT), a.clone()),
                    _ => return None,
                };
                self.shared(set, |_, set| {
                    Some(Op::Minus.of([set.clone(), Op::Select(lane).of([set.clone(), low, high])]))
                })?
            }
            (
                Op::Between,
                [
                    Expr::Apply(Op::Arithmetic(Arithmetic::Remainder, _), halves),
                    Expr::Number(low),
                    Expr::Number(high),
                ],
            ) if halves[1] == Expr::Number(2) && low == high => {
                let odd = Op::SelectOdd(lane_of(&halves[0])?);
                match low {
                    1 => odd.of([set.clone()]),
                    _ => {
                        self.shared(set, |_, set| Some(Op::Minus.of([set.clone(), odd.of([set.clone()])])))?
                    }
                }
            }
            (Op::Between, [value, low, high]) if is_fixed(low) && is_fixed(high) => {
                self.of(Op::Select(lane_of(value)?), [set.clone(), low.clone(), high.clone()])
            }
            _ => return None,
        })
    }

    /// Lets `build` use a value more than once.
    pub(super) fn shared(
        &mut self,
        value: &Expr,
        build: impl FnOnce(&mut Self, &Expr) -> Option<Expr>,
    ) -> Option<Expr> {
        let is_table = matches!(value, Expr::Apply(Op::LookupSet(_), index) if is_simple(&index[0]));
        if is_simple(value) || is_table {
            return build(self, value);
        }
        let local = self.local(value.is_set());
        Some(Binder::Let.of(local, value.clone(), build(self, &Expr::Local(local))?))
    }

    /// The elements that pass, if that does not depend on the position.
    pub(super) fn statically_passing(&mut self, it: &Expr, set: &Expr, test: &Expr) -> Option<Set> {
        let mut evaluator = Evaluator::new(&self.rules.board, self.steps_left);
        let passing = self.at_most(set).iter().map(|id| {
            Some(if evaluator.supposing(it, id.into(), test)? == Constant::Number(0) { 0 } else { id })
        });
        let passing = passing.collect();
        self.steps_left = evaluator.steps_left;
        passing
    }

    /// `body` for each element, if there are few and they are known.
    fn copies(&mut self, element: Local, over: &Expr, body: &Expr) -> Option<Vec<Expr>> {
        let Expr::Set(set) = *over else { return None };
        if set.len() > MAX_UNROLLED || !self.may_grow(set.len() * body.size()) {
            return None;
        }
        Some(set.iter().map(|id| self.with(element, Some(Expr::id(id)), |this| this.expr(body))).collect())
    }

    fn one_by_one(&mut self, element: Local, over: &Expr, test: &Expr) -> Option<Expr> {
        let each = Op::If.of([test.clone(), Op::Single.of([Expr::Local(element)]), Expr::EMPTY]);
        self.copies(element, over, &each)?.into_iter().reduce(|a, b| self.of(Op::Union, [a, b]))
    }

    pub(super) fn unrolled(
        &mut self,
        binder: Binder,
        element: Local,
        over: &Expr,
        body: &Expr,
    ) -> Option<Expr> {
        if let (Binder::Total, Expr::Apply(Op::At(lane), place)) = (binder, body)
            && place[0] == Expr::Local(element)
        {
            return Some(self.of(Op::Sum(*lane), [over.clone()]));
        }
        // A total that passed the limit would be blamed on another line.
        if binder == Binder::Total && !is_safe(&binder.of(element, Expr::EMPTY, body.clone())) {
            return None;
        }
        let join = binder.arithmetic().map_or(Op::Union, |how| Op::Arithmetic(how, self.rules.span));
        self.copies(element, over, body)?.into_iter().reduce(|a, b| self.of(join.clone(), [a, b]))
    }

    pub(super) fn at_most(&self, set: &Expr) -> Set {
        at_most(&self.rules.board, set) & self.everything
    }
}

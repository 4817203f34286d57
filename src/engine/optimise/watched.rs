//! Finding the places at which a seed might do more than fall.
//!
//! Until a seed reaches one of them, and for one circuit, nothing changes but `here`, the hand, and
//! one more seed in each place passed. So a test of the place about to be sown can be made for all
//! places before the lap. Whatever cannot be known in advance is taken to hold everywhere.

use super::Optimiser;
use crate::language::analysis::{Scope, is_safe};
use crate::language::model::{
    Arithmetic, Binder, Do, Expr, Fact, Id, Lane, Local, Op, Set, Sow, Statement, Target, Watched,
};

const HERE: Expr = Expr::Fact(Fact::Here);

/// The test of one place, at one moment.
struct Moment {
    /// The seeds that have just fallen there: none for `dropping`, and one for `on each seed`.
    fallen: i64,
    /// The `let`s of `on each seed`.
    unknown: Vec<Local>,
    /// Where seeds may fall.
    sown: Set,
}

/// Whether it stays the same while seeds go from the hand to these places.
fn is_steady(expr: &Expr, sown: Set) -> bool {
    match (expr, expr.parts()) {
        (Expr::Fact(Fact::Here | Fact::Hand | Fact::Laps), _) => false,
        (
            Expr::Apply(Op::Arithmetic(Arithmetic::Add, _), _),
            [Expr::Fact(Fact::Hand), total] | [total, Expr::Fact(Fact::Hand)],
        ) => {
            matches!((total, total.parts()), (Expr::Apply(Op::Sum(Lane::Seeds), _), [Expr::Set(set)]) if (sown - *set).is_empty())
        }
        (_, [Expr::Set(set), rest @ ..]) if expr.reads_seeds() => {
            (sown & *set).is_empty() && rest.iter().all(|part| is_steady(part, sown))
        }
        (_, [Expr::Number(place)]) if expr.reads_seeds() => !sown.has(*place as Id),
        (_, parts) => !expr.reads_seeds() && parts.iter().all(|part| is_steady(part, sown)),
    }
}

/// The expression with the seeds of `here` as they will be, and `here` as a local.
fn foreseen(expr: &Expr, place: Local, moment: &Moment) -> Option<Expr> {
    let is_count = |value: &Expr| matches!(value, Expr::Apply(Op::At(Lane::Seeds), at) if at[0] == HERE);
    let count = || Op::At(Lane::Seeds).of([Expr::Local(place)]);
    let parts = || expr.parts().iter().map(|part| foreseen(part, place, moment)).collect::<Option<Vec<_>>>();
    Some(match (expr, expr.parts()) {
        (&HERE, _) => Expr::Local(place),
        (Expr::Apply(Op::Between, _), [value, Expr::Number(low), Expr::Number(high)]) if is_count(value) => {
            Op::Between.of([count(), Expr::Number(low - moment.fallen), Expr::Number(high - moment.fallen)])
        }
        _ if is_steady(expr, moment.sown) => expr.clone(),
        (Expr::Apply(op, _), _) if !expr.reads_seeds() => Expr::Apply(op.clone(), parts()?),
        _ => return None,
    })
}

impl Optimiser<'_> {
    /// None if that is every place.
    pub(super) fn watched(&mut self, sow: &Sow) -> Option<Watched> {
        if sow.once || !is_safe(&sow.skipped) || !is_safe(&sow.dropping) {
            return None;
        }
        let sown = Scope::new(&self.rules.board).tracks_of(&sow.player);
        let skipped = self.maybe_skipped(&sow.skipped, sown);
        let unusual = self.between(sow.dropping.clone(), 1, 1).negated();
        let unusual = self.maybe(&unusual, true, &Moment { fallen: 0, unknown: Vec::new(), sown });
        let active = self.maybe_active(&sow.each_seed, &mut Moment { fallen: 1, unknown: Vec::new(), sown });
        let watched = [unusual, active].into_iter().fold(skipped, |all, part| self.either(all, part));
        (watched != self.everywhere()).then(|| Watched { steady: is_steady(&watched, sown), places: watched })
    }

    fn everywhere(&self) -> Expr {
        Expr::Set(self.rules.board.everywhere())
    }

    fn either(&mut self, a: Expr, b: Expr) -> Expr {
        let all = self.everywhere();
        if a == all || b == all { all } else { self.of(Op::Union, [a, b]) }
    }

    fn maybe_skipped(&mut self, skipped: &Expr, sown: Set) -> Expr {
        match (skipped, skipped.parts()) {
            _ if is_steady(skipped, sown) => skipped.clone(),
            (Expr::Apply(Op::If, _), [condition, a, b]) if is_steady(condition, sown) => {
                let parts = [condition.clone(), self.maybe_skipped(a, sown), self.maybe_skipped(b, sown)];
                self.of(Op::If, parts)
            }
            (Expr::Bind(Binder::Let, local, _), [value, body]) if is_steady(value, sown) => {
                Binder::Let.of(*local, value.clone(), self.maybe_skipped(body, sown))
            }
            (Expr::Apply(Op::Union | Op::If, _), [.., a, b]) => {
                let (a, b) = (self.maybe_skipped(a, sown), self.maybe_skipped(b, sown));
                self.either(a, b)
            }
            (Expr::Apply(Op::Intersect, _), [a, b]) => {
                let parts = [self.maybe_skipped(a, sown), self.maybe_skipped(b, sown)];
                self.of(Op::Intersect, parts)
            }
            // A place that is still ahead has its present count.
            (Expr::Apply(Op::Select(lane), _), [set, low, high])
                if is_steady(low, sown) && is_steady(high, sown) =>
            {
                Op::Select(*lane).of([self.maybe_skipped(set, sown), low.clone(), high.clone()])
            }
            (
                Expr::Apply(Op::Minus | Op::Select(_) | Op::SelectOdd(_), _) | Expr::Bind(Binder::Filter, ..),
                [set, ..],
            ) => self.maybe_skipped(set, sown),
            _ => self.everywhere(),
        }
    }

    fn maybe_active(&mut self, statements: &[Statement], moment: &mut Moment) -> Expr {
        let mut active = Expr::EMPTY;
        for statement in statements {
            let part = match &statement.action {
                Do::Assign(Target::Local(local), value)
                    if !self.changing.contains(local) && is_safe(value) =>
                {
                    moment.unknown.push(*local);
                    continue;
                }
                Do::Block(body) => self.maybe_active(body, moment),
                Do::If(condition, then, otherwise) if is_safe(condition) => {
                    let [then, otherwise] = [(true, then), (false, otherwise)].map(|(is, block)| {
                        let parts = [self.maybe(condition, is, moment), self.maybe_active(block, moment)];
                        self.of(Op::Intersect, parts)
                    });
                    self.either(then, otherwise)
                }
                _ => self.everywhere(),
            };
            active = self.either(active, part);
        }
        active
    }

    /// The places at which a condition might come out as `is`.
    fn maybe(&mut self, condition: &Expr, is: bool, moment: &Moment) -> Expr {
        match (condition, condition.parts()) {
            // Each `when` in a condition is looked into twice.
            (Expr::Apply(Op::Between, _), [Expr::Apply(Op::If, _), ..])
                if !self.may_grow(condition.size()) =>
            {
                self.everywhere()
            }
            (Expr::Apply(Op::Not, _), [inner]) => self.maybe(inner, !is, moment),
            (Expr::Apply(op @ (Op::And | Op::Or), _), [a, b]) if !is_steady(condition, moment.sown) => {
                let (a, b) = (self.maybe(a, is, moment), self.maybe(b, is, moment));
                if (*op == Op::And) == is { self.of(Op::Intersect, [a, b]) } else { self.either(a, b) }
            }
            (Expr::Apply(Op::Between, _), [Expr::Apply(Op::If, cases), low, high]) => {
                let [then, otherwise] = [(true, &cases[1]), (false, &cases[2])].map(|(holds, value)| {
                    let case = self.of(Op::Between, [value.clone(), low.clone(), high.clone()]);
                    let parts = [self.maybe(&cases[0], holds, moment), self.maybe(&case, is, moment)];
                    self.of(Op::Intersect, parts)
                });
                self.either(then, otherwise)
            }
            _ => {
                let place = self.local(false);
                let is_known = !moment.unknown.iter().any(|&local| condition.mentions(&Expr::Local(local)));
                let Some(test) = foreseen(condition, place, moment).filter(|_| is_known) else {
                    return self.everywhere();
                };
                let test = if is { test } else { self.of(Op::Not, [test]) };
                let places = self.filter(place, self.everywhere(), &test);
                if places.contains(&|part| matches!(part, Expr::Bind(Binder::Filter, ..))) {
                    self.everywhere()
                } else {
                    places
                }
            }
        }
    }
}

//! Expressions, as values in registers or as jumps.

use super::Writer;
use crate::model::{Arithmetic, Binder, Expr, Lane, Local, Op, Set, Travel, is_safe};
use crate::program::layout::{SEEDS, register_of};
use crate::program::{Instruction, Label, Register};

/// A constant bound on the numbers of a lane, which all lie well within 16 bits.
fn lane_bound(bound: &Expr) -> Option<i16> {
    if let Expr::Number(number) = *bound { Some(number.clamp(-32_000, 32_000) as i16) } else { None }
}

impl Writer<'_> {
    /// The register in which the value can be read, until the next statement.
    pub(super) fn value(&mut self, expr: &Expr) -> Register {
        self.register(expr).unwrap_or_else(|| {
            let to = self.temporary(expr.is_set());
            self.value_into(expr, to);
            to
        })
    }

    /// Where a value is already kept, if it is.
    fn register(&mut self, expr: &Expr) -> Option<Register> {
        Some(match expr {
            Expr::Number(number) => self.number(*number),
            Expr::Set(set) => self.set(*set),
            Expr::Local(local) => self.locals[local],
            Expr::Fact(fact) => register_of(*fact),
            Expr::Apply(Op::Variable { index, is_set }, player) => match player[..] {
                [] => self.variable(*index),
                [Expr::Number(player)] => self.variable(*index) + player as Register * self.words(*is_set),
                _ => return None,
            },
            _ => return None,
        })
    }

    pub(super) fn words(&self, is_set: bool) -> Register {
        if is_set { self.layout.set_words as Register } else { 1 }
    }

    pub(super) fn copy(&mut self, to: Register, from: Register, is_set: bool) {
        self.emit(if is_set { Instruction::CopySet { to, from } } else { Instruction::Copy { to, from } });
    }

    /// Only the last instruction to run writes `to`, so the expression may read it.
    pub(super) fn value_into(&mut self, expr: &Expr, to: Register) {
        if let Some(from) = self.register(expr) {
            return self.copy(to, from, expr.is_set());
        }
        self.scoped(|this| match expr {
            Expr::Bind(Binder::Let, local, parts) => {
                let register = this.value(&parts[0]);
                this.bind(*local, register);
                this.value_into(&parts[1], to);
            }
            Expr::Bind(binder, local, parts) => this.gather(*binder, *local, parts, to),
            Expr::Apply(Op::If, parts) => this.either(&parts[0], &parts[1], &parts[2], to),
            Expr::Apply(op, parts) if !op.is_test() => this.operation(op, parts, to),
            _ => this.either(expr, &Expr::YES, &Expr::NO, to),
        });
    }

    fn either(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr, to: Register) {
        let (other, target) = (self.label(), self.label());
        self.branch(condition, false, other);
        self.value_into(then, to);
        self.emit(Instruction::Jump { target });
        self.put(other);
        self.value_into(otherwise, to);
        self.put(target);
    }

    pub(super) fn lane(&self, lane: Lane) -> Register {
        match lane {
            Lane::Seeds => SEEDS,
            Lane::Variable(index) => self.variable(index),
        }
    }

    fn operation(&mut self, op: &Op, parts: &[Expr], to: Register) {
        use Instruction as I;
        if let (Op::Travel(travel), [from, player, direction, skipped, last]) = (op, parts) {
            let (from, track, skipped, last) =
                (self.value(from), self.track(player, direction), self.value(skipped), self.value(last));
            return self.emit(match *travel {
                Travel::Step => I::Step { to, from, track, skipped, steps: last },
                Travel::Walk { onwards } => I::Walk { to, from, track, skipped, passing: last, onwards },
            });
        }
        let [a, b, c] = [0, 1, 2].map(|index| parts.get(index).map_or(0, |part| self.value(part)));
        let instruction = match *op {
            Op::Variable { index, is_set: false } => I::Load { to, table: self.variable(index), index: a },
            Op::Variable { index, is_set: true } => I::LoadSet { to, table: self.variable(index), index: a },
            Op::Lookup(ref table) => I::Load { to, table: self.constants(table.to_vec()), index: a },
            Op::LookupSet(ref table) => I::LoadSet { to, table: self.sets(table), index: a },
            Op::Arithmetic(how, span) => {
                return self.lines.push(super::Line::Instruction(arithmetic(how, to, a, b), span));
            }
            Op::At(lane) => I::At { to, lane: self.lane(lane), place: a },
            Op::Sum(lane) => I::Sum { to, lane: self.lane(lane), set: a },
            Op::Select(lane) => match lane_bound(&parts[1]).zip(lane_bound(&parts[2])) {
                Some((low, high)) => I::SelectFixed { to, lane: self.lane(lane), set: a, low, high },
                None => I::Select { to, lane: self.lane(lane), set: a, low: b, high: c },
            },
            Op::SelectOdd(lane) => I::SelectOdd { to, lane: self.lane(lane), set: a },
            Op::Single => I::Single { to, element: a },
            Op::Union => I::Union { to, a, b },
            Op::Intersect => I::Intersect { to, a, b },
            Op::Minus => I::Minus { to, a, b },
            Op::Count => I::Count { to, set: a },
            Op::First => I::First { to, set: a },
            Op::Last => I::Last { to, set: a },
            Op::Nth => I::Nth { to, set: a, n: b },
            Op::Ends { right } => I::Ends { to, set: a, n: b, right },
            Op::Travel(_)
            | Op::If
            | Op::Equal
            | Op::Less
            | Op::Between
            | Op::Not
            | Op::And
            | Op::Or
            | Op::Has
            | Op::Any => {
                unreachable!("tests, conditionals and travel are written elsewhere")
            }
        };
        self.emit(instruction);
    }

    /// The register that holds the number of a player's track in one direction.
    pub(super) fn track(&mut self, player: &Expr, direction: &Expr) -> Register {
        let numbers = self.tracks.numbers.clone();
        let of = |player: usize, direction: &Expr| match *direction {
            Expr::Number(direction) => Expr::Number(numbers[3 * player + direction as usize]),
            _ => Op::Lookup(numbers[3 * player..][..3].into()).of([direction.clone()]),
        };
        if let Expr::Number(player) = *player {
            return self.value(&of(player as usize, direction));
        }
        let tripled = Op::Lookup((0..numbers.len() as i64).step_by(3).collect()).of([player.clone()]);
        let index = Op::Arithmetic(Arithmetic::Add, self.span).of([tripled, direction.clone()]);
        self.value(&Op::Lookup(numbers.into()).of([index]))
    }

    /// Runs `body` with `local` as each element of a set. It is given the label that skips to the next.
    pub(super) fn each(
        &mut self,
        local: Local,
        over: &Expr,
        reversed: bool,
        body: impl FnOnce(&mut Self, Label),
    ) {
        self.scoped(|this| {
            let (set, span, target, next) = (this.temporary(true), this.span, this.label(), this.label());
            this.value_into(over, set);
            let to = this.declare(local);
            this.emit(Instruction::Jump { target: next });
            this.put(target);
            body(this, next);
            this.put(next);
            this.span = span;
            this.emit(Instruction::Next { to, set, reversed, target });
        });
    }

    fn gather(&mut self, binder: Binder, local: Local, [over, body]: &[Expr; 2], to: Register) {
        if let (Binder::Union, Expr::Apply(Op::LookupSet(table), index)) = (binder, body)
            && index[0] == Expr::Local(local)
        {
            let (table, set) = (self.sets(table), self.value(over));
            return self.emit(Instruction::Spread { to, table, set });
        }
        let how = binder.arithmetic();
        let (result, empty) = (self.temporary(how.is_none()), self.set(Set::EMPTY));
        // The highest or lowest starts from a number that any other replaces.
        let unset = self.number(match how {
            Some(Arithmetic::Max) => i64::MIN,
            Some(Arithmetic::Min) => i64::MAX,
            _ => 0,
        });
        self.copy(result, if how.is_some() { unset } else { empty }, how.is_none());
        self.each(local, over, false, |this, next| {
            let part = if binder == Binder::Filter {
                this.branch(body, false, next);
                this.value(&Op::Single.of([Expr::Local(local)]))
            } else {
                this.value(body)
            };
            this.emit(how.map_or(Instruction::Union { to: result, a: result, b: part }, |how| {
                arithmetic(how, result, result, part)
            }));
        });
        if matches!(binder, Binder::Highest | Binder::Lowest) {
            let (target, zero) = (self.label(), self.number(0));
            self.emit(Instruction::IfEqual { a: result, b: unset, is: false, target });
            self.copy(result, zero, false);
            self.put(target);
        }
        self.copy(to, result, how.is_none());
    }

    /// Jumps if the condition comes out as `is`.
    pub(super) fn branch(&mut self, condition: &Expr, is: bool, target: Label) {
        self.scoped(|this| match condition {
            Expr::Number(value) if (*value != 0) == is => this.emit(Instruction::Jump { target }),
            Expr::Number(_) => {}
            Expr::Apply(Op::Not, parts) => this.branch(&parts[0], !is, target),
            Expr::Apply(op @ (Op::And | Op::Or), parts) => {
                let (settles, past) = (*op == Op::Or, this.label());
                this.branch(&parts[0], settles, if settles == is { target } else { past });
                this.branch(&parts[1], is, target);
                this.put(past);
            }
            Expr::Apply(Op::If, parts) => {
                let (other, past) = (this.label(), this.label());
                this.branch(&parts[0], false, other);
                this.branch(&parts[1], is, target);
                this.emit(Instruction::Jump { target: past });
                this.put(other);
                this.branch(&parts[2], is, target);
                this.put(past);
            }
            Expr::Bind(Binder::Let, local, parts) => {
                let register = this.value(&parts[0]);
                this.bind(*local, register);
                this.branch(&parts[1], is, target);
            }
            Expr::Apply(Op::Any, parts)
                if matches!(parts[0], Expr::Bind(Binder::Filter, ..)) && is_safe(&parts[0]) =>
            {
                this.search(&parts[0], is, target)
            }
            _ => {
                let test = this.test(condition, is, target);
                this.emit(test);
            }
        });
    }

    /// Asks whether a filter lets anything through, and stops at the first element that it does. No
    /// later element could have faulted.
    fn search(&mut self, filter: &Expr, is: bool, target: Label) {
        let Expr::Bind(_, local, parts) = filter else { return };
        let found = if is { target } else { self.label() };
        self.each(*local, &parts[0], false, |this, _| this.branch(&parts[1], true, found));
        if !is {
            self.emit(Instruction::Jump { target });
            self.put(found);
        }
    }

    fn test(&mut self, condition: &Expr, is: bool, target: Label) -> Instruction {
        use Instruction as I;
        let fixed = |low: &Expr, high: &Expr| lane_bound(low).zip(lane_bound(high));
        let Expr::Apply(op, parts) = condition else { return self.nonzero(condition, is, target) };
        match (op, &parts[..]) {
            (Op::Equal, [a, b]) => I::IfEqual { a: self.value(a), b: self.value(b), is, target },
            (Op::Less, [a, b]) => I::IfLess { a: self.value(a), b: self.value(b), is, target },
            (Op::Between, [value, low, high]) => match (value, fixed(low, high)) {
                (Expr::Apply(Op::At(lane), place), Some((low, high))) => {
                    I::IfAt { lane: self.lane(*lane), place: self.value(&place[0]), low, high, is, target }
                }
                (_, Some(_)) if low == high => {
                    I::IfEqual { a: self.value(value), b: self.value(low), is, target }
                }
                _ => I::IfBetween {
                    value: self.value(value),
                    low: self.value(low),
                    high: self.value(high),
                    is,
                    target,
                },
            },
            (Op::Has, [set, element]) => {
                I::IfHas { set: self.value(set), element: self.value(element), is, target }
            }
            (Op::Any, [set]) => match set {
                Expr::Apply(Op::Select(lane), parts) if fixed(&parts[1], &parts[2]).is_some() => {
                    let (low, high) = fixed(&parts[1], &parts[2]).unwrap_or_default();
                    I::IfSelects { lane: self.lane(*lane), set: self.value(&parts[0]), low, high, is, target }
                }
                _ => I::IfAny { set: self.value(set), is, target },
            },
            _ => self.nonzero(condition, is, target),
        }
    }

    fn nonzero(&mut self, value: &Expr, is: bool, target: Label) -> Instruction {
        Instruction::IfEqual { a: self.value(value), b: self.number(0), is: !is, target }
    }
}

fn arithmetic(how: Arithmetic, to: Register, a: Register, b: Register) -> Instruction {
    if how == Arithmetic::Add {
        Instruction::Add { to, a, b }
    } else {
        Instruction::Arithmetic { how, to, a, b }
    }
}

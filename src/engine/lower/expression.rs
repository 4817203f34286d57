//! Expressions, as values or as jumps.
//!
//! A value may stand for a local's own temporary, so it must be used before anything is assigned.

use super::{CAPTURED, HAND, HERE, LAPS, Lowering, NEXT, ORIGIN, Words};
use crate::engine::environment::context;
use crate::engine::ir::{Binary, Cell, Instruction, Label, Routine, Temp, Test, Value};
use crate::engine::layout::header;
use crate::engine::program::Cause;
use crate::language::analysis::{Range, is_safe, range, result_range};
use crate::language::model::{Arithmetic, Binder, Expr, Fact, Lane, Local, MAX_RESULT, Op, Set, Travel};

/// Tests of no more parts than this are all made, and branched on once.
const MAX_JOINED: usize = 16;

/// Where a fact is kept.
pub fn home(fact: Fact) -> Result<Temp, Cell> {
    match fact {
        Fact::Here => Ok(HERE),
        Fact::Origin => Ok(ORIGIN),
        Fact::Hand => Ok(HAND),
        Fact::Laps => Ok(LAPS),
        Fact::Captured => Ok(CAPTURED),
        Fact::Next => Ok(NEXT),
        Fact::Mover => Err(header!(mover)),
        Fact::Direction => Err(header!(direction)),
        Fact::Turns => Err(header!(turns)),
        Fact::Round => Err(header!(round)),
        Fact::Starter => Err(header!(starter)),
        Fact::Winner => Err(header!(winner)),
        Fact::LastMover => Err(header!(last_mover)),
        Fact::Repeated => Err(header!(repeated)),
    }
}

/// Whether working it out in vain costs less than a wrong guess at a branch, and can do no harm.
fn is_light(expr: &Expr) -> bool {
    let is_heavy = |part: &Expr| match part {
        // Its index may be too large until an earlier test has passed.
        Expr::Apply(Op::Lookup(_) | Op::LookupSet(_), index) => {
            !matches!(index[0], Expr::Fact(Fact::Here | Fact::Origin | Fact::Mover))
        }
        Expr::Apply(op, _) => !op.is_test() && !matches!(op, Op::At(_) | Op::Variable { .. } | Op::Single),
        Expr::Bind(..) => true,
        Expr::Number(_) | Expr::Set(_) | Expr::Local(_) | Expr::Fact(_) => false,
    };
    expr.size() <= MAX_JOINED && !expr.contains(&is_heavy)
}

impl Lowering<'_> {
    pub(super) fn number(&mut self, expr: &Expr) -> Value {
        self.words(expr)[0]
    }

    pub(super) fn words(&mut self, expr: &Expr) -> Words {
        match expr {
            Expr::Number(number) => vec![Value::number(*number)],
            Expr::Set(set) => self.constant_set(*set),
            Expr::Local(local) => self.locals[local].clone(),
            Expr::Fact(fact) => match self.draft.fixed_direction.filter(|_| *fact == Fact::Direction) {
                Some(direction) => vec![direction.into()],
                None => vec![home(*fact).map_or_else(|cell| self.load(cell), Value::of)],
            },
            Expr::Bind(Binder::Let, local, parts) => {
                let (value, known) = (self.words(&parts[0]), self.scope.len());
                self.bind(*local, value);
                let result = self.words(&parts[1]);
                self.unbind(known);
                result
            }
            Expr::Bind(binder, local, parts) => self.gather(*binder, *local, parts),
            Expr::Apply(op, parts) => self.operation(expr, op, parts),
        }
    }

    fn operation(&mut self, expr: &Expr, op: &Op, parts: &[Expr]) -> Words {
        let number = match *op {
            Op::Variable { index, is_set } => {
                let words = if is_set { self.layout.set_words } else { 1 };
                let player = parts.first().map_or(Value::ZERO, |player| self.number(player));
                let (cell, first) =
                    (self.layout.variable(index), self.op(Binary::Multiply, player, words as i64));
                return (0..words).map(|word| self.load_at(cell.nth(word), first)).collect();
            }
            Op::At(lane) => {
                let place = self.number(&parts[0]);
                self.at(lane, place)
            }
            Op::Sum(lane) => match self.few(&parts[0], false).filter(|_| lane == Lane::Seeds) {
                Some(places) => places.into_iter().fold(Value::ZERO, |sum, place| {
                    let count = self.number(&Op::At(lane).of([place]));
                    self.op(Binary::Add, sum, count)
                }),
                None => {
                    let places = self.places(&parts[0]);
                    self.sum(lane, &places)
                }
            },
            Op::Lookup(ref table) => {
                let index = self.number(&parts[0]);
                self.look_up(table, index)
            }
            Op::LookupSet(ref table) => {
                let index = self.number(&parts[0]);
                return self.look_up_set(table, index);
            }
            Op::Arithmetic(how, span) => {
                let [a, b] = [0, 1].map(|index| (self.number(&parts[index]), range(&parts[index])));
                let outer = std::mem::replace(&mut self.span, span);
                let result = self.arithmetic(how, a, b);
                self.span = outer;
                result
            }
            Op::Equal | Op::Less | Op::Between | Op::Has | Op::Any => {
                let (test, a, b) = self.test(expr);
                self.is(test, a, b)
            }
            Op::Not => {
                let holds = self.number(&parts[0]);
                self.is(Test::Equal, holds, 0)
            }
            Op::And | Op::Or if is_light(&parts[1]) => {
                let [a, b] = [0, 1].map(|index| self.number(&parts[index]));
                self.op(if *op == Op::And { Binary::And } else { Binary::Or }, a, b)
            }
            Op::And | Op::Or => return self.either(expr, &Expr::YES, &Expr::NO),
            Op::If if parts[1..].iter().all(is_light) => {
                let [test, then, otherwise] = [0, 1, 2].map(|index| self.words(&parts[index]));
                return then.into_iter().zip(otherwise).map(|(a, b)| self.pick(test[0], a, b)).collect();
            }
            Op::If => return self.either(&parts[0], &parts[1], &parts[2]),
            Op::Single => {
                let element = self.number(&parts[0]);
                // The optimiser may ask for any number here.
                let ((low, high), room) = (range(&parts[0]), 64 * self.layout.set_words as i64);
                let is_place = matches!(parts[0], Expr::Fact(Fact::Here | Fact::Origin));
                let fits = if is_place || low >= 0 && high < room {
                    1.into()
                } else {
                    self.is(Test::Below, element, room)
                };
                let element = self.pick(fits, element, 0);
                return self.single(element);
            }
            Op::Union => return self.combined(Binary::Or, parts),
            Op::Intersect => return self.combined(Binary::And, parts),
            Op::Minus => return self.combined(Binary::AndNot, parts),
            Op::Count => {
                let set = self.words(&parts[0]);
                self.count(&set)
            }
            Op::First | Op::Last => {
                let set = self.words(&parts[0]);
                let (any, end) = (self.any(&set), self.end(&set, *op == Op::Last));
                self.pick(any, end, 0)
            }
            Op::Nth => {
                let (set, n) = (self.words(&parts[0]), self.number(&parts[1]));
                let count = self.count(&set);
                let is_there = self.is(Test::Below, n.plus(-1), count);
                let skipped = self.pick(is_there, n.plus(-1), 0);
                let element = self.nth(&set, skipped, self.rules.ids() - 1);
                self.pick(is_there, element, 0)
            }
            Op::Ends { right } => {
                let (set, n) = (self.words(&parts[0]), self.number(&parts[1]));
                self.call(Routine::Ends, n, &set, &[i64::from(right).into()]);
                return (0..set.len()).map(|word| self.load(context!(arguments).nth(word))).collect();
            }
            Op::Travel(travel) => {
                let (from, track) = (self.number(&parts[0]), self.track(&parts[1], &parts[2]));
                let (skipped, last) = (self.words(&parts[3]), self.words(&parts[4]));
                match travel {
                    Travel::Step => self.step(track, from, last[0], &skipped),
                    Travel::Walk { onwards } => return self.walk(track, from, onwards, &skipped, &last),
                }
            }
            Op::Select(lane) => {
                let (places, low, high) =
                    (self.places(&parts[0]), self.number(&parts[1]), self.number(&parts[2]));
                return self.select(lane, &places, low, high);
            }
            Op::SelectOdd(lane) => {
                let places = self.places(&parts[0]);
                let parts = self.parts(lane, &places).into_iter();
                return parts
                    .map(|(places, set)| self.compute(|to| Instruction::SelectOdd { to, places, set }))
                    .collect();
            }
        };
        vec![number]
    }

    fn combined(&mut self, op: Binary, parts: &[Expr]) -> Words {
        let (a, b) = (self.words(&parts[0]), self.words(&parts[1]));
        self.wordwise(op, &a, &b)
    }

    fn look_up_set(&mut self, table: &[Set], index: Value) -> Words {
        let word = |word: usize| table.iter().map(|set| set.0[word] as i64).collect::<Vec<_>>();
        (0..self.layout.set_words).map(|each| self.look_up(&word(each), index)).collect()
    }

    /// As [`Arithmetic::apply`], with a check only where the ranges leave a doubt.
    fn arithmetic(
        &mut self,
        how: Arithmetic,
        (a, a_range): (Value, Range),
        (b, b_range): (Value, Range),
    ) -> Value {
        let may_fault = result_range(how, a_range, b_range).is_none();
        let op = match how {
            Arithmetic::Add => Binary::Add,
            Arithmetic::Subtract => Binary::Subtract,
            Arithmetic::Multiply if may_fault => Binary::CheckedMultiply,
            Arithmetic::Multiply => Binary::Multiply,
            Arithmetic::Min => return self.op(Binary::Min, a, b),
            Arithmetic::Max => return self.op(Binary::Max, a, b),
            Arithmetic::Divide | Arithmetic::Remainder => {
                if may_fault {
                    self.fault_if(Test::Equal, b, 0, Cause::DivisionByZero);
                }
                return self.divide(how, a, b, a_range.0 >= 0 && b_range.0 >= 0);
            }
        };
        let result = self.op(op, a, b);
        if may_fault {
            self.fault_beyond(result, MAX_RESULT, Cause::NumberTooLarge);
        }
        result
    }

    /// Rounds down.
    fn divide(&mut self, how: Arithmetic, a: Value, b: Value, is_natural: bool) -> Value {
        let is_quotient = how == Arithmetic::Divide;
        match b.constant().filter(|&b| b > 0 && b.count_ones() == 1) {
            Some(power) if !is_quotient => return self.op(Binary::And, a, power - 1),
            Some(power) if is_natural => return self.op(Binary::ShiftRight, a, i64::from(power.ilog2())),
            _ => {}
        }
        let result = self.op(if is_quotient { Binary::Divide } else { Binary::Remainder }, a, b);
        if is_natural {
            return result;
        }
        let rest = if is_quotient { self.op(Binary::Remainder, a, b) } else { result };
        let signs = self.op(Binary::Xor, rest, b);
        let differ = self.is(Test::Less, signs, 0);
        let rounded_up = self.pick(rest, differ, 0);
        let mended = if is_quotient { result.plus(-1) } else { self.op(Binary::Add, rest, b) };
        self.pick(rounded_up, mended, result)
    }

    fn either(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr) -> Words {
        let words = if then.is_set() { self.layout.set_words } else { 1 };
        let (result, [other, done]): (Words, _) =
            ((0..words).map(|_| Value::of(self.temp())).collect(), self.labels());
        self.branch(condition, false, other);
        for (branch, next) in [(then, other), (otherwise, done)] {
            self.scoped(|this| {
                let value = this.words(branch);
                this.set_all(&result, &value);
            });
            self.jump(done);
            self.put(next);
        }
        result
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
            let set = this.words(over);
            let (left, [next, done]) = (this.hold(&set), this.labels());
            this.put(next);
            let element = this.take_end(&left, reversed, done);
            let element = this.hold(&[element]);
            this.bind(local, element);
            this.repeat();
            body(this, next);
            this.jump(next);
            this.put(done);
        });
    }

    /// Counts one turn of a loop.
    pub(super) fn repeat(&mut self) {
        self.count_loop();
        self.scoped(|this| this.spend(1));
    }

    fn gather(&mut self, binder: Binder, local: Local, [over, body]: &[Expr; 2]) -> Words {
        // The highest or lowest starts from a number that any other replaces.
        let (how, unset) = match binder {
            Binder::Total => (Arithmetic::Add, 0),
            Binder::Highest => (Arithmetic::Max, i64::MIN),
            Binder::Lowest => (Arithmetic::Min, i64::MAX),
            Binder::Let | Binder::Filter | Binder::Union => {
                return self.gather_set(binder, local, over, body);
            }
        };
        let result = Value::of(self.variable(unset));
        self.each(local, over, false, |this, _| {
            let part = this.number(body);
            let joined = this.arithmetic(how, (result, (-MAX_RESULT, MAX_RESULT)), (part, range(body)));
            this.set(result.temp, joined);
        });
        let is_unset = self.is(Test::Equal, result, unset);
        vec![self.pick(is_unset, 0, result)]
    }

    fn gather_set(&mut self, binder: Binder, local: Local, over: &Expr, body: &Expr) -> Words {
        let result = self.variables(&self.constant_set(Set::EMPTY));
        let add = |this: &mut Self, part: Words| {
            result.iter().zip(part).for_each(|(word, part)| this.update(word.temp, Binary::Or, part));
        };
        match body {
            Expr::Apply(Op::LookupSet(table), index) if index[0] == Expr::Local(local) => {
                let set = self.words(over);
                self.over(&set, |this, element| {
                    let part = this.look_up_set(table, element);
                    add(this, part);
                });
            }
            _ => self.each(local, over, false, |this, next| {
                let part = if binder == Binder::Filter {
                    this.branch(body, false, next);
                    this.bit(this.locals[&local][0], result.len())
                } else {
                    this.words(body)
                };
                add(this, part);
            }),
        }
        result
    }

    /// Jumps if the condition comes out as `is`.
    pub(super) fn branch(&mut self, condition: &Expr, is: bool, target: Label) {
        self.scoped(|this| match condition {
            Expr::Apply(Op::Not, parts) => this.branch(&parts[0], !is, target),
            Expr::Apply(op @ (Op::And | Op::Or), parts) if !is_light(condition) => {
                let (settles, past) = (*op == Op::Or, this.label());
                this.branch(&parts[0], settles, if settles == is { target } else { past });
                this.branch(&parts[1], is, target);
                this.put(past);
            }
            Expr::Apply(Op::If, parts) => {
                let [other, past] = this.labels();
                this.branch(&parts[0], false, other);
                this.branch(&parts[1], is, target);
                this.jump(past);
                this.put(other);
                this.branch(&parts[2], is, target);
                this.put(past);
            }
            Expr::Bind(Binder::Let, local, parts) => {
                let value = this.words(&parts[0]);
                this.bind(*local, value);
                this.branch(&parts[1], is, target);
            }
            _ => match (condition, condition.parts()) {
                // It stops at the first element that passes. No later one could have faulted.
                (Expr::Apply(Op::Any, _), [Expr::Bind(Binder::Filter, local, parts)])
                    if is_safe(condition) =>
                {
                    let found = if is { target } else { this.label() };
                    this.each(*local, &parts[0], false, |this, _| this.branch(&parts[1], true, found));
                    if !is {
                        this.jump(target);
                        this.put(found);
                    }
                }
                _ => match (this.test(condition), is) {
                    ((test, a, b), true) => this.jump_if(test, a, b, target),
                    ((test, a, b), false) => this.jump_unless(test, a, b, target),
                },
            },
        });
    }

    /// For each of the few places that a selection is made from, whether it is selected.
    fn tested_one_by_one(&mut self, selection: &Expr) -> Option<Words> {
        let (Expr::Apply(Op::Select(lane), _), [set, low @ Expr::Number(_), high @ Expr::Number(_)]) =
            (selection, selection.parts())
        else {
            return None;
        };
        let places = self.few(set, true)?;
        let test = |place: Expr| {
            let (is_somewhere, number) = (Op::Less.of([Expr::NO, place.clone()]), Op::At(*lane).of([place]));
            let [is_somewhere, fits] = [is_somewhere, Op::Between.of([number, low.clone(), high.clone()])]
                .map(|test| self.number(&test));
            self.op(Binary::And, is_somewhere, fits)
        };
        Some(places.into_iter().map(test).collect())
    }

    /// A condition as one test of two values.
    fn test(&mut self, condition: &Expr) -> (Test, Value, Value) {
        match (condition, condition.parts()) {
            (Expr::Apply(Op::Equal, _), [a, b]) => (Test::Equal, self.number(a), self.number(b)),
            (Expr::Apply(Op::Less, _), [a, b]) => (Test::Less, self.number(a), self.number(b)),
            (Expr::Apply(Op::Between, _), [number, low, high]) => {
                let ((least, most), [number, low, high]) =
                    (range(number), [number, low, high].map(|part| self.number(part)));
                match low.constant().zip(high.constant()) {
                    Some((from, to)) if from == to => (Test::Equal, number, low),
                    Some((_, to)) if to >= most => (Test::Less, low.plus(-1), number),
                    Some((from, _)) if from <= least => (Test::Less, number, high.plus(1)),
                    Some((from, to)) => (Test::Below, number.plus(-from), (to - from + 1).max(0).into()),
                    None => {
                        let (under, over) =
                            (self.is(Test::Less, number, low), self.is(Test::Less, high, number));
                        (Test::Equal, self.op(Binary::Or, under, over), Value::ZERO)
                    }
                }
            }
            (Expr::Apply(Op::Has, _), [set, element]) => {
                let (set, element) = (self.words(set), self.number(element));
                (Test::Has, self.word_of(&set, element), element)
            }
            (Expr::Apply(Op::Any, _), [set]) => {
                let set = self.tested_one_by_one(set).unwrap_or_else(|| self.words(set));
                (Test::Unequal, self.any(&set), Value::ZERO)
            }
            _ => (Test::Unequal, self.number(condition), Value::ZERO),
        }
    }
}

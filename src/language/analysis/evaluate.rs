//! Working out, at load, an expression that does not depend on the position.

use crate::language::model::{Binder, Board, Expr, Fact, Id, Local, Op, Set, Travel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constant {
    Number(i64),
    Set(Set),
}

impl From<Constant> for Expr {
    fn from(constant: Constant) -> Self {
        match constant {
            Constant::Number(number) => Self::Number(number),
            Constant::Set(set) => Self::Set(set),
        }
    }
}

pub struct Evaluator<'a> {
    board: &'a Board,
    locals: Vec<(Local, Constant)>,
    fact: Option<(Fact, i64)>,
    /// Nested filters multiply, so the work is bounded.
    pub steps_left: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(board: &'a Board, steps: usize) -> Self {
        Self { board, locals: Vec::new(), fact: None, steps_left: steps }
    }

    /// The value of `expr` when `unknown`, a local or a fact, is `value`.
    pub fn supposing(&mut self, unknown: &Expr, value: i64, expr: &Expr) -> Option<Constant> {
        match *unknown {
            Expr::Local(local) => self.with(local, Constant::Number(value), expr),
            Expr::Fact(fact) => {
                self.fact = Some((fact, value));
                let result = self.value(expr);
                self.fact = None;
                result
            }
            _ => None,
        }
    }

    /// Nothing if it depends on the position, would fault, or takes too long.
    pub fn value(&mut self, expr: &Expr) -> Option<Constant> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        match expr {
            Expr::Number(number) => Some(Constant::Number(*number)),
            Expr::Set(set) => Some(Constant::Set(*set)),
            Expr::Local(local) => self.locals.iter().rfind(|known| known.0 == *local).map(|known| known.1),
            Expr::Fact(fact) => {
                self.fact.filter(|known| known.0 == *fact).map(|known| Constant::Number(known.1))
            }
            Expr::Apply(Op::If, parts) => {
                let branch = if self.number(&parts[0])? != 0 { 1 } else { 2 };
                self.value(&parts[branch])
            }
            Expr::Apply(op, parts) if expr.is_set() => self.set_from(op, parts).map(Constant::Set),
            Expr::Apply(op, parts) => self.number_from(op, parts).map(Constant::Number),
            Expr::Bind(binder, local, parts) => self.bind(*binder, *local, parts),
        }
    }

    pub fn number(&mut self, expr: &Expr) -> Option<i64> {
        match self.value(expr)? {
            Constant::Number(number) => Some(number),
            Constant::Set(_) => None,
        }
    }

    pub fn set(&mut self, expr: &Expr) -> Option<Set> {
        match self.value(expr)? {
            Constant::Set(set) => Some(set),
            Constant::Number(_) => None,
        }
    }

    fn id(&mut self, expr: &Expr) -> Option<Id> {
        Id::try_from(self.number(expr)?).ok().filter(|&id| usize::from(id) < Set::CAPACITY)
    }

    fn with(&mut self, local: Local, value: Constant, body: &Expr) -> Option<Constant> {
        self.locals.push((local, value));
        let result = self.value(body);
        self.locals.pop();
        result
    }

    fn bind(&mut self, binder: Binder, local: Local, [over, body]: &[Expr; 2]) -> Option<Constant> {
        if binder == Binder::Let {
            return match self.value(over) {
                Some(value) => self.with(local, value, body),
                None => None,
            };
        }
        let (mut set, mut number) = (Set::EMPTY, None);
        for element in self.set(over)?.iter() {
            match (binder, self.with(local, Constant::Number(element.into()), body)?) {
                (_, Constant::Set(part)) => set = set | part,
                (Binder::Filter, Constant::Number(holds)) => {
                    set = set | Set::of(if holds != 0 { element } else { 0 })
                }
                (_, Constant::Number(next)) => {
                    number = Some(match number {
                        Some(so_far) => binder.arithmetic()?.apply(so_far, next)?,
                        None => next,
                    });
                }
            }
        }
        Some(if binder.arithmetic().is_some() {
            Constant::Number(number.unwrap_or(0))
        } else {
            Constant::Set(set)
        })
    }

    fn number_from(&mut self, op: &Op, parts: &[Expr]) -> Option<i64> {
        Some(match (op, parts) {
            (Op::Lookup(table), [index]) => *table.get(usize::from(self.id(index)?))?,
            (Op::Arithmetic(arithmetic, _), [a, b]) => arithmetic.apply(self.number(a)?, self.number(b)?)?,
            (Op::Equal, [a, b]) => (self.number(a)? == self.number(b)?).into(),
            (Op::Less, [a, b]) => (self.number(a)? < self.number(b)?).into(),
            (Op::Between, [value, low, high]) => {
                (self.number(low)?..=self.number(high)?).contains(&self.number(value)?).into()
            }
            (Op::Not, [a]) => (self.number(a)? == 0).into(),
            (Op::And, [a, b]) => (self.number(a)? != 0 && self.number(b)? != 0).into(),
            (Op::Or, [a, b]) => (self.number(a)? != 0 || self.number(b)? != 0).into(),
            (Op::Has, [set, element]) => self.set(set)?.has(self.id(element)?).into(),
            (Op::Any, [set]) => (!self.set(set)?.is_empty()).into(),
            (Op::Count, [set]) => self.set(set)?.len() as i64,
            (Op::First, [set]) => self.set(set)?.first().into(),
            (Op::Last, [set]) => self.set(set)?.last().into(),
            (Op::Nth, [set, n]) => self.set(set)?.nth(self.number(n)?).into(),
            (Op::Travel(Travel::Step), [from, player, direction, skipped, steps]) => {
                let track = self.board.track(self.number(player)?, self.number(direction)?)?;
                track.step(self.id(from)?, self.number(steps)?, self.set(skipped)?).into()
            }
            _ => return None,
        })
    }

    fn set_from(&mut self, op: &Op, parts: &[Expr]) -> Option<Set> {
        Some(match (op, parts) {
            (Op::LookupSet(table), [index]) => *table.get(usize::from(self.id(index)?))?,
            (Op::Single, [element]) => Set::of(self.id(element)?),
            (Op::Union, [a, b]) => self.set(a)? | self.set(b)?,
            (Op::Intersect, [a, b]) => self.set(a)? & self.set(b)?,
            (Op::Minus, [a, b]) => self.set(a)? - self.set(b)?,
            (Op::Ends { right }, [set, n]) => self.board.ends(self.set(set)?, self.number(n)?, *right),
            (Op::Travel(Travel::Walk { onwards }), [from, player, direction, skipped, passing]) => {
                let track = self.board.track(self.number(player)?, self.number(direction)?)?;
                track.walk(self.id(from)?, *onwards, self.set(skipped)?, self.set(passing)?)
            }
            _ => return None,
        })
    }
}

//! Checking expressions: literals, lists and operators.

mod division;

use super::choice::as_name;
use super::value::{Value, balanced, common, span_of};
use super::{Checked, Checker, Reported};
use crate::language::analysis::Constant;
use crate::language::model::{Arithmetic, Binder, Board, Expr, Kind, Local, Op, Set};
use crate::language::syntax::ast::{self, ExprKind, Operator, Word};
use crate::language::text::words::counted;
use crate::language::text::{Code, Problem, Span};

/// Whether `other`, of this kind, is plainly a second value for a comparison with `one`.
fn is_alternative(kind: Kind, one: &ast::Expr, other: &ast::Expr) -> bool {
    match kind {
        Kind::Truth => false,
        Kind::Number => !matches!(other.kind, ExprKind::Property { .. }),
        _ => !matches!(one.kind, ExprKind::Number(_)),
    }
}

impl Checker<'_> {
    pub(super) fn value(&mut self, expr: &ast::Expr) -> Checked<Value> {
        self.hinted(expr, None)
    }

    pub(super) fn hinted(&mut self, expr: &ast::Expr, hint: Option<Kind>) -> Checked<Value> {
        let is_part = std::mem::replace(&mut self.frame.in_expression, true);
        let value = if is_part { Ok(()) } else { self.no_hidden_division(expr, hint) };
        let value = value.and_then(|()| self.unfinished(expr, hint));
        self.frame.in_expression = is_part;
        if value.is_err() && !is_part {
            self.skim(expr);
        }
        Ok(match value? {
            Value::Walk { onwards, along } => self.walk(onwards, along, Expr::Set(self.board.everywhere())),
            value => value,
        })
    }

    /// As [`Self::hinted`], but a walk may still be waiting for its `while`.
    fn unfinished(&mut self, expr: &ast::Expr, hint: Option<Kind>) -> Checked<Value> {
        let span = expr.span;
        self.open(span);
        let value = self.nested(span, |this| match &expr.kind {
            ExprKind::Number(number) => Ok(Value::number(Expr::Number(*number))),
            ExprKind::Hole(name) => this.hole(name, span),
            ExprKind::Name(name) => this.name(&Word { text: name.clone(), span }, hint),
            ExprKind::Group(items) => this.list(items, hint),
            ExprKind::Call { name, arguments } => this.call_expression(name, arguments, span),
            ExprKind::Property { of, name, arguments } => {
                let value = this.value(of)?;
                this.property(value, of.span, name, arguments)
            }
            ExprKind::Not(inner) => Ok(Value::truth(this.condition(inner)?.negated())),
            ExprKind::Negative(inner) => Ok(Value::number(
                Op::Arithmetic(Arithmetic::Subtract, span).of([Expr::NO, this.number(inner)?]),
            )),
            ExprKind::Binary(operator, left, right) => this.binary(*operator, left, right, span),
            ExprKind::Conditional { condition, then, otherwise } => {
                this.conditional(condition, [then, otherwise], hint)
            }
        });
        self.notice(span, hint, value.as_ref().ok());
        self.close_expression(expr, value.as_ref().ok());
        value
    }

    pub(super) fn hole(&mut self, name: &str, span: Span) -> Checked<Value> {
        let hole = Board::parse_cell(name).map_or(0, |(row, column)| self.board.hole_at(row, column));
        if hole != 0 || self.context.dead {
            return Ok(Value::place(Expr::id(hole)));
        }
        let layout = self.board.layout;
        let last = format!("{}{}", Board::column_name(layout.columns), layout.rows);
        let help =
            format!("the board has {} of {}, from a1 to {last}", counted(layout.rows, "row"), layout.columns);
        self.fail(Problem::new(Code::NoSuchHole, span, format!("there is no hole {name}")).help(help))
    }

    /// One item stands for itself; several make a set, or a list of numbers.
    pub(super) fn list(&mut self, items: &[ast::Expr], hint: Option<Kind>) -> Checked<Value> {
        let values: Vec<Checked<Value>> = items.iter().map(|item| self.hinted(item, hint)).collect();
        let mut values = values.into_iter().collect::<Checked<Vec<Value>>>()?;
        if values.len() == 1 {
            return values.pop().ok_or(Reported);
        }
        if matches!(values[0], Value::One(_, Kind::Number) | Value::Numbers(_)) {
            let ranges = values.into_iter().zip(items).map(|(value, item)| self.ranges(value, item.span));
            return Ok(Value::Numbers(ranges.collect::<Checked<Vec<_>>>()?.concat()));
        }
        let mut kind = values[0].kind().unwrap_or(Kind::Place);
        let (mut sets, mut hand) = (Vec::new(), false);
        for (value, item) in values.into_iter().zip(items) {
            match value {
                Value::Hand(places) if kind == Kind::Place => {
                    hand = true;
                    sets.extend(places);
                }
                Value::One(_, Kind::Truth) => {
                    return self.mismatch(&value, item.span, "a place, a player, a number or a word");
                }
                _ => {
                    sets.push(self.set_of(&value, item.span, kind)?);
                    kind = value.kind().and_then(|next| common(kind, next)).unwrap_or(kind);
                }
            }
        }
        let set = balanced(&Op::Union, sets, Expr::EMPTY);
        Ok(if hand { Value::Hand(Some(set)) } else { Value::Many(set, kind) })
    }

    pub(super) fn ranges(&mut self, value: Value, span: Span) -> Checked<Vec<[Expr; 2]>> {
        match value {
            Value::Numbers(ranges) => Ok(ranges),
            Value::One(number, Kind::Number) => Ok(vec![self.shared(number)]),
            _ => self.mismatch(&value, span, "a number"),
        }
    }

    /// Two copies of an expression, both counted towards the limit on size.
    pub(super) fn shared(&mut self, expr: Expr) -> [Expr; 2] {
        self.size = (self.size + expr.size()).min(self.size.max(super::MAX_SIZE));
        [expr.clone(), expr]
    }

    fn binary(
        &mut self,
        operator: Operator,
        left: &ast::Expr,
        right: &ast::Expr,
        span: Span,
    ) -> Checked<Value> {
        let arithmetic = |how| Op::Arithmetic(how, span);
        match operator {
            Operator::Where | Operator::While => self.filter(operator, left, right),
            Operator::And | Operator::Or => self.joined(operator, left, right).map(Value::truth),
            Operator::Equal => self.equal(left, right).map(Value::truth),
            Operator::NotEqual => self.equal(left, right).map(|equal| Value::truth(equal.negated())),
            Operator::Less => Ok(Value::truth(Op::Less.of(self.numbers(left, right)?))),
            Operator::GreaterOrEqual => Ok(Value::truth(Op::Less.of(self.numbers(left, right)?).negated())),
            Operator::Greater | Operator::LessOrEqual => {
                let [a, b] = self.numbers(left, right)?;
                let greater = Op::Less.of([b, a]);
                Ok(Value::truth(if operator == Operator::Greater { greater } else { greater.negated() }))
            }
            Operator::In => self.membership(left, right).map(Value::truth),
            Operator::NotIn => self.membership(left, right).map(|member| Value::truth(member.negated())),
            Operator::Except | Operator::Within => {
                let (a, kind) = self.any_set(left)?;
                let b = self.hinted(right, Some(kind))?;
                let op = if operator == Operator::Except { Op::Minus } else { Op::Intersect };
                Ok(Value::Many(op.of([a, self.set_of(&b, right.span, kind)?]), kind))
            }
            Operator::Range => match self.value(left)? {
                Value::One(corner, Kind::Place) => {
                    let other = self.one(right, Kind::Place)?;
                    let holes = self.holes_between(&corner, &other, span)?;
                    Ok(Value::places(Expr::Set(holes.into_iter().collect())))
                }
                Value::One(low, Kind::Number) => Ok(Value::Numbers(vec![[low, self.number(right)?]])),
                other => self.mismatch(&other, left.span, "a number"),
            },
            Operator::Add => Ok(Value::number(arithmetic(Arithmetic::Add).of(self.numbers(left, right)?))),
            Operator::Subtract if Self::is_range_with_a_dash(left, right) => {
                let range = format!("{}..{}", self.quote(left.span), self.quote(right.span));
                let both = left.span.to(right.span);
                let problem = Problem::new(Code::WrongType, both, "a range has two dots; a dash subtracts");
                self.fail(problem.help(format!("write `{range}`")).mended_by(both, range))
            }
            Operator::Subtract => {
                Ok(Value::number(arithmetic(Arithmetic::Subtract).of(self.numbers(left, right)?)))
            }
            Operator::Multiply => {
                Ok(Value::number(arithmetic(Arithmetic::Multiply).of(self.numbers(left, right)?)))
            }
            Operator::Divide => {
                Ok(Value::number(arithmetic(Arithmetic::Divide).of(self.numbers(left, right)?)))
            }
            Operator::Remainder => {
                Ok(Value::number(arithmetic(Arithmetic::Remainder).of(self.numbers(left, right)?)))
            }
        }
    }

    /// `a1-f1` or `2-3`. With spaces, `2 - 3` is taken to be meant.
    fn is_range_with_a_dash(left: &ast::Expr, right: &ast::Expr) -> bool {
        match (&left.kind, &right.kind) {
            (ExprKind::Hole(_), ExprKind::Hole(_)) => true,
            (&ExprKind::Number(low), &ExprKind::Number(high)) => {
                0 < low && low < high && left.span.end + 1 == right.span.start
            }
            _ => false,
        }
    }

    /// Two conditions with `and` or `or`, which English also puts between places and between numbers.
    fn joined(&mut self, operator: Operator, left: &ast::Expr, right: &ast::Expr) -> Checked<Expr> {
        let first = self.value(left);
        let settles = Constant::Number((operator == Operator::Or).into());
        let dead = matches!(&first, Ok(Value::One(first, Kind::Truth)) if first.size() < 20 && self.constant(first) == Some(settles));
        let second = self.within(|context| context.dead |= dead, |this| this.value(right));
        let kinds = [&first, &second].map(|value| value.as_ref().ok().and_then(Value::kind));
        let help = match (kinds, &left.kind) {
            ([Some(Kind::Place), Some(Kind::Place)], _) if operator == Operator::Or => {
                let [one, other] = [left.span, right.span].map(|span| self.quote(span));
                format!(
                    "to pick one, write `choose hole from {one}, {other}`; to mean both, `({one}, {other})`"
                )
            }
            ([Some(Kind::Place), Some(Kind::Place)], _) => {
                format!("join places with a comma: `{}, {}`", self.quote(left.span), self.quote(right.span))
            }
            (
                [Some(Kind::Truth), Some(kind)],
                ExprKind::Binary(how @ (Operator::Equal | Operator::NotEqual), subject, one),
            ) if is_alternative(kind, one, right) => {
                let among = if *how == Operator::Equal { "in" } else { "not in" };
                let [subject, one, other] = [subject.span, one.span, right.span].map(|span| self.quote(span));
                format!("write `{subject} {among} ({one}, {other})`")
            }
            _ => {
                let [first, second] = [(first, left), (second, right)].map(|(value, expr)| match value? {
                    Value::One(test, Kind::Truth) => Ok(test),
                    other => self.mismatch(&other, expr.span, "a condition"),
                });
                return Ok(if operator == Operator::And { Op::And } else { Op::Or }.of([first?, second?]));
            }
        };
        let message = format!("`{}` needs a whole condition on each side", operator.symbol());
        self.fail(Problem::new(Code::WrongType, left.span.to(right.span), message).help(help))
    }

    pub(super) fn numbers(&mut self, left: &ast::Expr, right: &ast::Expr) -> Checked<[Expr; 2]> {
        use Operator::{Greater, GreaterOrEqual, Less, LessOrEqual};
        if let ExprKind::Binary(Less | LessOrEqual | Greater | GreaterOrEqual, _, middle) = &left.kind {
            let both = format!("{} and {}", self.quote(left.span), self.quote(middle.span.to(right.span)));
            let before = self.linked.sources.get(left.span.file).text[..left.span.start as usize].trim_end();
            let is_negated = before.ends_with('!') || before.rsplit([' ', '(']).next() == Some("not");
            let help = if is_negated { format!("write `({both})`") } else { format!("write `{both}`") };
            let problem =
                Problem::new(Code::WrongType, left.span.to(right.span), "comparisons cannot be chained");
            return self.fail(problem.help(help));
        }
        let (a, b) = (self.number(left), self.number(right));
        Ok([a?, b?])
    }

    pub(super) fn any_set(&mut self, expr: &ast::Expr) -> Checked<(Expr, Kind)> {
        let value = self.value(expr)?;
        value.as_set().map_or_else(|| self.mismatch(&value, expr.span, "a set of places"), Ok)
    }

    /// The holes of a rectangle, row by row from one corner to the other.
    pub(super) fn holes_between(&mut self, from: &Expr, to: &Expr, span: Span) -> Checked<Vec<u8>> {
        let (Constant::Number(from), Constant::Number(to)) = (self.known(from, span)?, self.known(to, span)?)
        else {
            return Err(Reported);
        };
        let (from, to) = (self.board.cell(from as u8), self.board.cell(to as u8));
        let run = |from: usize, to: usize| {
            (0..=from.abs_diff(to)).map(move |step| if from <= to { from + step } else { from - step })
        };
        let cells = run(from.0, to.0).flat_map(|row| run(from.1, to.1).map(move |column| (row, column)));
        Ok(cells.map(|(row, column)| self.board.hole_at(row, column)).filter(|&hole| hole != 0).collect())
    }

    fn equal(&mut self, left: &ast::Expr, right: &ast::Expr) -> Checked<Expr> {
        // A bare word takes its meaning from what it is compared with.
        let is_word =
            |expr| as_name(expr).is_some_and(|name| self.words.contains(&name.text) && !self.is_known(&name));
        let (left, right) = if is_word(left) && !is_word(right) { (right, left) } else { (left, right) };
        let a = self.value(left)?;
        let b = self.hinted(right, a.kind())?;
        match (&a, &b) {
            (Value::One(_, Kind::Word(these)), Value::One(_, Kind::Word(those)))
                if (*these & *those).is_empty() =>
            {
                self.mismatch(&b, right.span, &self.describe(&a))
            }
            (Value::One(x, this), Value::One(y, that)) if common(*this, *that).is_some() => {
                Ok(Op::Equal.of([x.clone(), y.clone()]))
            }
            (Value::Many(x, this), Value::Many(y, that)) if common(*this, *that).is_some() => {
                let ([x, x_again], [y, y_again]) = (self.shared(x.clone()), self.shared(y.clone()));
                Ok(Op::Any
                    .of([Op::Union.of([Op::Minus.of([x, y]), Op::Minus.of([y_again, x_again])])])
                    .negated())
            }
            (Value::One(_, Kind::Number), Value::Numbers(_))
            | (Value::One(_, Kind::Place), Value::Many(_, Kind::Place)) => {
                let message = format!(
                    "`{}` is {}, and cannot equal {}",
                    self.quote(left.span),
                    self.describe(&a),
                    self.describe(&b)
                );
                let both = left.span.to(right.span);
                let sign = self.linked.sources.text(Span {
                    start: left.span.end.min(right.span.start),
                    end: right.span.start,
                    ..both
                });
                let help = match sign.contains(['!', '<', '≠']) {
                    true => "write `not in` to ask whether it is none of them",
                    false => "write `in` to ask whether it is one of them",
                };
                self.fail(Problem::new(Code::WrongType, both, message).help(help))
            }
            (_, Value::One(_, Kind::Number))
            | (Value::Hand(_) | Value::Callable(_) | Value::Numbers(_), _) => {
                self.mismatch(&a, left.span, "a number")
            }
            _ => self.mismatch(&b, right.span, &self.describe(&a)),
        }
    }

    fn membership(&mut self, left: &ast::Expr, right: &ast::Expr) -> Checked<Expr> {
        let element = self.value(left)?;
        let among = self.hinted(right, element.kind())?;
        match element {
            Value::One(number, Kind::Number) => {
                let local = self.local(false);
                let tests = self
                    .ranges(among, right.span)?
                    .into_iter()
                    .map(|[low, high]| Op::Between.of([Expr::Local(local), low, high]));
                Ok(Binder::Let.of(local, number, balanced(&Op::Or, tests.collect(), Expr::NO)))
            }
            _ if matches!(among, Value::Numbers(_)) => self.mismatch(&element, left.span, "a number"),
            Value::One(one, kind) if kind != Kind::Truth => {
                Ok(Op::Has.of([self.set_of(&among, right.span, kind)?, one]))
            }
            Value::Many(set, kind) => {
                Ok(Op::Any.of([Op::Minus.of([set, self.set_of(&among, right.span, kind)?])]).negated())
            }
            _ => self.mismatch(&element, left.span, "one place"),
        }
    }

    fn filter(&mut self, operator: Operator, source: &ast::Expr, test: &ast::Expr) -> Checked<Value> {
        if operator == Operator::Where {
            let (set, kind) = self.any_set(source)?;
            let (local, test) = self.of_each(kind, test, Kind::Truth)?;
            return Ok(Value::Many(Binder::Filter.of(local, set, test), kind));
        }
        let Value::Walk { onwards, along } = self.unfinished(source, None)? else {
            let problem =
                Problem::new(Code::WrongType, source.span, "only a walk can go on `while` something holds");
            return self.fail(problem.help(
                "write `here.backwards while …` or `here.onwards while …`, or filter a set with `where`",
            ));
        };
        let (local, test) = self.of_each(Kind::Place, test, Kind::Truth)?;
        Ok(self.walk(onwards, along, Binder::Filter.of(local, Expr::Set(self.board.everywhere()), test)))
    }

    /// Checks an expression about each element of a set, which it knows as the returned local.
    pub(super) fn of_each(
        &mut self,
        element: Kind,
        expr: &ast::Expr,
        wanted: Kind,
    ) -> Checked<(Local, Expr)> {
        let local = self.local(false);
        self.frame.elements.push(Value::One(Expr::Local(local), element));
        let body = self.one(expr, wanted);
        self.frame.elements.pop();
        Ok((local, body?))
    }

    fn conditional(
        &mut self,
        condition: &ast::Expr,
        [then, otherwise]: [&ast::Expr; 2],
        hint: Option<Kind>,
    ) -> Checked<Value> {
        let test = self.condition(condition)?;
        let known = self.constant(&test);
        let [a, b] = [(then, 0), (otherwise, 1)].map(|(branch, dead_on)| {
            self.within(
                |context| context.dead |= known == Some(Constant::Number(dead_on)),
                |this| this.hinted(branch, hint),
            )
        });
        let (a, b) = (a?, b?);
        let kind = a.kind().zip(b.kind()).and_then(|(a, b)| common(a, b));
        match (kind, &a, &b, a.as_set().zip(b.as_set())) {
            (Some(kind), Value::One(a, _), Value::One(b, _), _) => {
                Ok(Value::One(Op::If.of([test, a.clone(), b.clone()]), kind))
            }
            (Some(kind), _, _, Some((a, b))) => Ok(Value::Many(Op::If.of([test, a.0, b.0]), kind)),
            (
                None,
                Value::Numbers(_) | Value::One(_, Kind::Number),
                Value::Numbers(_) | Value::One(_, Kind::Number),
                _,
            ) if known.is_some() => Ok(if known == Some(Constant::Number(0)) { b } else { a }),
            (None, Value::Numbers(_) | Value::Hand(_) | Value::Callable(_), ..) => {
                self.mismatch(&a, then.span, "a single value or a set")
            }
            _ => self.mismatch(&b, otherwise.span, &self.describe(&a)),
        }
    }

    /// A set of places that a declaration needs before play.
    pub(super) fn known_places(&mut self, list: &[ast::Expr]) -> Checked<Set> {
        let places = self.places(list)?;
        match self.known(&places, span_of(list))? {
            Constant::Set(set) => Ok(set),
            Constant::Number(_) => Err(Reported),
        }
    }

    /// A number that a declaration needs before play, within bounds.
    pub(super) fn known_count(
        &mut self,
        expr: &ast::Expr,
        what: &str,
        most: i64,
        code: Code,
    ) -> Checked<usize> {
        let number = self.number(expr)?;
        match self.known(&number, expr.span)? {
            Constant::Number(count) if (1..=most).contains(&count) => Ok(count as usize),
            Constant::Number(count) => {
                let (code, message) = match count > most {
                    true => (Code::Limit, format!("{count} {what} is past the limit of {most}")),
                    false => (code, format!("there cannot be {count} {what}")),
                };
                self.fail(
                    Problem::new(code, expr.span, message).help(format!("use a number from 1 to {most}")),
                )
            }
            Constant::Set(_) => Err(Reported),
        }
    }
}

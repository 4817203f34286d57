//! Checking blocks, control and results.

use super::value::Value;
use super::{Checked, Checker, Moment};
use crate::language::analysis::Constant;
use crate::language::model::{Arithmetic, Do, Expr, Fact, Kind, Local, Op, Statement, Target};
use crate::language::syntax::ast::{self, Event, Guard, RemarkKind, StatementKind};
use crate::language::text::{Code, Problem, Span};

impl Checker<'_> {
    /// A statement with a mistake is left out, so that the rest are still checked.
    pub(super) fn block(&mut self, block: &ast::Block) -> Vec<Statement> {
        let (names, damaged) = (self.frame.names.len(), self.frame.damaged);
        self.frame.damaged |= block.damaged;
        let (mut statements, sentence) = (vec![Do::Reached.at(block.span)], self.context.sentence.clone());
        self.open(block.span);
        for statement in &block.statements {
            self.open(statement.span);
            self.note_sentence(statement.span);
            statement.guard.iter().for_each(|guard| self.note_sentence(guard.condition.span));
            match self.nested(statement.span, |this| this.guarded(statement)) {
                Ok(checked) => statements.extend(checked),
                Err(_) => self.failed = true,
            }
            self.close_statement();
        }
        self.frame.names.truncate(names);
        (self.frame.damaged, self.context.sentence) = (damaged, sentence);
        self.close_block(&statements);
        statements
    }

    fn guarded(&mut self, statement: &ast::Statement) -> Checked<Vec<Statement>> {
        let Some(guard) = &statement.guard else { return self.statement(statement) };
        let (condition, known) = self.guard(guard);
        let body =
            self.within(|context| context.dead |= known == Some(false), |this| this.statement(statement));
        let body = [vec![Do::Reached.at(statement.span)], body?].concat();
        Ok(vec![Do::If(condition?, body, Vec::new()).at(guard.condition.span)])
    }

    /// The condition, and its value if the options settle it.
    fn guard(&mut self, guard: &Guard) -> (Checked<Expr>, Option<bool>) {
        let condition =
            self.condition(&guard.condition).map(|test| if guard.unless { test.negated() } else { test });
        let known = condition.as_ref().ok().and_then(|test| self.constant(test));
        (condition, known.map(|value| value != Constant::Number(0)))
    }

    fn when(
        &mut self,
        arms: &[(Guard, ast::Block)],
        otherwise: Option<&ast::Block>,
    ) -> Checked<Vec<Statement>> {
        let Some(((guard, body), rest)) = arms.split_first() else {
            return Ok(otherwise.map(|block| self.block(block)).unwrap_or_default());
        };
        let (condition, known) = self.guard(guard);
        self.note_opening(guard.condition.span, body);
        let then = self.within(|context| context.dead |= known == Some(false), |this| this.block(body));
        let rest = self.within(
            |context| context.dead |= known == Some(true),
            |this| this.nested(body.span, |this| this.when(rest, otherwise)),
        );
        Ok(vec![Do::If(condition?, then, rest?).at(guard.condition.span)])
    }

    fn statement(&mut self, statement: &ast::Statement) -> Checked<Vec<Statement>> {
        let span = statement.span;
        let action = match &statement.kind {
            StatementKind::When { arms, otherwise } => return self.when(arms, otherwise.as_ref()),
            StatementKind::For { name, reversed, over, body } => {
                self.for_each(name, *reversed, over, body, span)?
            }
            StatementKind::While { condition, body } => {
                let (condition, body) = (self.condition(condition), self.block(body));
                Do::While(condition?, body)
            }
            StatementKind::Repeat { times, body } => {
                let (times, body, counter) = (self.number(times), self.block(body), self.local(false));
                self.counting(counter, [Expr::Number(1), times?], false, body, span)
            }
            StatementKind::As { player, body } => {
                let (player, body) = (self.one(player, Kind::Player), self.block(body));
                Do::As(player?, body)
            }
            StatementKind::Let { name, value } => {
                let mut lets = Vec::new();
                let value = self.value(value).map(|value| self.held(value, &mut lets));
                self.frame.names.push((name.text.clone(), value.clone().unwrap_or(Value::Unknown)));
                return value.map(|_| Self::assignments(lets, span).collect());
            }
            StatementKind::Choose { name, from, or, by, labels, question } => {
                let choice = self.choose(name, from, or.as_ref(), by)?;
                self.note_prompt(&choice, span, name, from, labels, question)?;
                Do::Choose(Box::new(choice))
            }
            StatementKind::Remark(remark) => {
                if remark.kind == RemarkKind::Say {
                    self.context.sentence = self.sentence(remark);
                }
                return Ok(Vec::new());
            }
            StatementKind::Require(condition) => Do::Require(self.condition(condition)?),
            StatementKind::Prefer(condition) => Do::Prefer(self.condition(condition)?, self.rank(span)?),
            StatementKind::Set { target, value } => return self.assignment(target, value, span),
            StatementKind::Fill { places, pattern, kind } => {
                self.fill(places, pattern, kind.as_ref(), span)?
            }
            StatementKind::Move { seeds, to } => self.transfer(seeds, Some(to), false, span)?,
            StatementKind::Lift(seeds) => self.transfer(seeds, None, false, span)?,
            StatementKind::Remove(seeds) => self.remove(seeds, span)?,
            StatementKind::Capture { seeds, taker } => self.capture(seeds, taker, span)?,
            StatementKind::Go { place, before } => return self.go(place, *before, span),
            StatementKind::Relay(place) => return self.relay(place.as_ref(), span),
            StatementKind::Sow(place) => {
                let lifted = place.as_ref().map(|place| self.relay(Some(place), span)).transpose();
                let sow = self.sow(false, span);
                return Ok([lifted?.unwrap_or_default(), vec![sow?.at(span)]].concat());
            }
            StatementKind::Drop => self.sow(true, span)?,
            StatementKind::Stop => Do::Stop,
            StatementKind::Pass => self.pass(span)?,
            StatementKind::Draw => Do::Result(Expr::NO),
            StatementKind::PlayAgain => Do::Assign(Target::Fact(Fact::Next), Expr::Fact(Fact::Mover)),
            StatementKind::PlaysNext(player) => {
                Do::Assign(Target::Fact(Fact::Next), self.one(player, Kind::Player)?)
            }
            StatementKind::Wins(player) => Do::Result(self.win(player)?),
            StatementKind::Loses(player) => Do::Result(self.loss(player, span)?),
            StatementKind::Most(score) => Do::Result(self.most(score)?),
            StatementKind::Call { name, arguments } => {
                return Ok(vec![self.call_rule(name, arguments, span)?]);
            }
        };
        Ok(vec![action.at(span)])
    }

    fn pass(&mut self, span: Span) -> Checked<Do> {
        if matches!(self.context.moment, Moment::Event(Event::NoMove) | Moment::Unknown) {
            return Ok(Do::Pass);
        }
        let problem = Problem::new(Code::Misplaced, span, "`pass` can stand only in `on no move`");
        self.fail(problem.help("to end a turn early, write `stop`"))
    }

    fn for_each(
        &mut self,
        name: &ast::Word,
        reversed: bool,
        over: &ast::Expr,
        body: &ast::Block,
        span: Span,
    ) -> Checked<Do> {
        let (over_value, local) = (self.value(over), self.local(false));
        let kind = over_value.as_ref().map(|value| value.as_set().map_or(Kind::Number, |(_, kind)| kind));
        self.frame.names.push((
            name.text.clone(),
            kind.map_or(Value::Unknown, |kind| Value::One(Expr::Local(local), kind)),
        ));
        let body = self.block(body);
        self.frame.names.pop();
        let mut ranges = match over_value? {
            Value::Numbers(ranges) => ranges,
            value => match value.as_set() {
                Some((over, _)) => return Ok(Do::For { local, over, reversed, body }),
                None => return self.mismatch(&value, over.span, "a set, or a range such as `1..4`"),
            },
        };
        if let [_] = ranges[..] {
            return Ok(self.counting(local, ranges.remove(0), reversed, body, span));
        }
        // One loop over the ranges and one within each, so that the body is not copied.
        if reversed {
            ranges.reverse();
        }
        let (index, count) = (self.local(false), Expr::Number(ranges.len() as i64));
        let bounds =
            [0, 1].map(|end| nth_of(ranges.iter().map(|range| range[end].clone()).collect(), 0, index));
        let inner = self.counting(local, bounds, reversed, body, span).at(span);
        let last = Op::Arithmetic(Arithmetic::Subtract, span).of([count, Expr::Number(1)]);
        Ok(self.counting(index, [Expr::Number(0), last], false, vec![inner], span))
    }

    /// A loop that gives `local` each number of a range.
    fn counting(
        &mut self,
        local: Local,
        [low, high]: [Expr; 2],
        down: bool,
        body: Vec<Statement>,
        span: Span,
    ) -> Do {
        let (counter, end) = (self.local(false), self.local(false));
        let (first, last, how) =
            if down { (high, low, Arithmetic::Subtract) } else { (low, high, Arithmetic::Add) };
        let past = Op::Less.of(if down { [counter, end] } else { [end, counter] }.map(Expr::Local));
        let advance = (counter, Op::Arithmetic(how, span).of([Expr::Local(counter), Expr::Number(1)]));
        let body =
            Self::assignments(vec![(local, Expr::Local(counter)), advance], span).chain(body).collect();
        let start = Self::assignments(vec![(counter, first), (end, last)], span);
        Do::Block(start.chain([Do::While(past.negated(), body).at(span)]).collect())
    }
}

/// Picks from a list by an index, for which the list's first item is number `first`.
pub fn nth_of(mut items: Vec<Expr>, first: usize, index: Local) -> Expr {
    if items.len() < 2 {
        return items.pop().unwrap_or(Expr::NO);
    }
    let later = items.split_off(items.len() / 2);
    let split = first + items.len();
    let early = Op::Less.of([Expr::Local(index), Expr::Number(split as i64)]);
    Op::If.of([early, nth_of(items, first, index), nth_of(later, split, index)])
}

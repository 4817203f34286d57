//! Simplifying statements: known values are carried forward, and what cannot run is dropped.

use super::Optimiser;
use super::filter::MAX_UNROLLED;
use super::simplify::as_place;
use crate::language::analysis::is_safe;
use crate::language::model::{
    Choice, Chooser, Do, Expr, Id, Local, Offer, Op, Sow, Statement, Target, Transfer,
};
use crate::language::text::Span;

fn declares(statement: &Statement) -> bool {
    matches!(statement.action, Do::Assign(Target::Local(_), _) | Do::Choose(_))
}

/// Adds a block's statements, as a block only if it has locals to keep to itself.
fn extend(out: &mut Vec<Statement>, block: Vec<Statement>, like: &Statement) {
    if block.iter().any(declares) { out.push(Do::Block(block).at(like.span)) } else { out.extend(block) }
}

/// A block that ends by naming a set that is empty unless some condition holds, and acting only if
/// it is not empty, can test that condition first.
fn test_first(block: &mut Vec<Statement>) {
    let [.., named, last] = &mut block[..] else { return };
    let (Do::Assign(Target::Local(local), value), Do::If(Expr::Apply(Op::And, tests), _, otherwise)) =
        (&mut named.action, &last.action)
    else {
        return;
    };
    if let (Expr::Apply(Op::If, _), [condition, set, Expr::EMPTY]) = (&*value, value.parts())
        && otherwise.is_empty()
        && tests[0] == Op::Any.of([Expr::Local(*local)])
    {
        let (condition, span) = (condition.clone(), named.span);
        *value = set.clone();
        let both = block.split_off(block.len() - 2);
        block.push(Do::If(condition, both, Vec::new()).at(span));
    }
}

impl Optimiser<'_> {
    pub(super) fn block(&mut self, statements: &[Statement]) -> Vec<Statement> {
        let (mut out, mut replaced) = (Vec::new(), Vec::new());
        for statement in statements {
            match &statement.action {
                Do::Assign(Target::Local(local), value) if !self.changing.contains(local) => {
                    let value = self.expr(value);
                    replaced.push(*local);
                    if self.learn(*local, &value) {
                        out.push(Do::Assign(Target::Local(*local), value).at(statement.span));
                    }
                }
                _ => self.statement(statement, &mut out),
            }
            if out.last().is_some_and(|last| matches!(last.action, Do::Stop | Do::Pass | Do::Result(_))) {
                break;
            }
        }
        replaced.iter().for_each(|local| _ = self.known.remove(local));
        if !replaced.is_empty() {
            self.fleeting.retain(|local| self.known.contains_key(local));
            self.drop_unread(&mut out);
            if !matches!(&out[..], [.., Statement { action: Do::Assign(Target::Local(local), _), .. }, _] if self.changing.contains(local))
            {
                test_first(&mut out);
            }
        }
        out
    }

    fn statement(&mut self, statement: &Statement, out: &mut Vec<Statement>) {
        if matches!(statement.action, Do::For { .. } | Do::While(..) | Do::As(..) | Do::Sow(_)) {
            self.forget();
        }
        let action = match &statement.action {
            Do::Reached if self.probes.contains(&statement.span) => Do::Reached,
            Do::Reached => return,
            Do::Block(body) => return extend(out, self.block(body), statement),
            Do::If(condition, then, otherwise) => match self.expr(condition) {
                Expr::Number(holds) => {
                    return extend(out, self.block(if holds != 0 { then } else { otherwise }), statement);
                }
                condition => {
                    let [then, otherwise] = self.branches(then, otherwise);
                    return out.extend(self.conditional(condition, then, otherwise, statement));
                }
            },
            Do::For { local, over, reversed, body } => match self.expr(over) {
                Expr::Set(set) if set.len() <= MAX_UNROLLED && self.may_unroll(*local, set.len(), body) => {
                    let mut elements: Vec<Id> = set.iter().collect();
                    if *reversed {
                        elements.reverse();
                    }
                    for element in elements {
                        extend(
                            out,
                            self.with(*local, Some(Expr::id(element)), |this| this.block(body)),
                            statement,
                        );
                    }
                    return;
                }
                over => {
                    let (condition, body) = (self.as_condition(&over), self.block(body));
                    let each = |over: Expr| Do::For { local: *local, over, reversed: *reversed, body };
                    match condition {
                        Some((condition, over)) => {
                            Do::If(condition, vec![each(over).at(statement.span)], Vec::new())
                        }
                        None => each(over),
                    }
                }
            },
            Do::As(player, body) => {
                let player = self.expr(player);
                let outer = std::mem::replace(&mut self.mover, player.is_constant().then(|| player.clone()));
                let body = self.block(body);
                self.mover = outer;
                Do::As(player, body)
            }
            Do::Assign(Target::Variable(index, Some(player)), value) => {
                Do::Assign(Target::Variable(*index, Some(self.expr(player))), self.expr(value))
            }
            Do::Assign(target, value) => Do::Assign(target.clone(), self.expr(value)),
            Do::Mark { variable, places, value } => {
                Do::Mark { variable: *variable, places: self.expr(places), value: self.expr(value) }
            }
            Do::Fill { places, count } => Do::Fill { places: self.expr(places), count: self.expr(count) },
            Do::Transfer(transfer) => self.transfer(transfer, statement.span),
            Do::Sow(sow) => Do::Sow(Box::new(self.sow(sow))),
            Do::While(condition, body) => Do::While(self.expr(condition), self.block(body)),
            Do::Choose(choice) => Do::Choose(Box::new(self.choice(choice))),
            Do::Require(condition) => Do::Require(self.expr(condition)),
            Do::Prefer(condition, rank) => Do::Prefer(self.expr(condition), *rank),
            Do::Result(winner) => Do::Result(self.expr(winner)),
            Do::Check(_) | Do::Stop | Do::Pass => statement.action.clone(),
        };
        if !matches!(action, Do::Choose(_) | Do::Require(_) | Do::Prefer(..) | Do::Reached) {
            self.forget();
        }
        if !matches!(action, Do::Require(Expr::YES) | Do::Prefer(Expr::YES, _)) {
            out.push(action.at(statement.span));
        }
    }

    fn conditional(
        &mut self,
        condition: Expr,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
        like: &Statement,
    ) -> Option<Statement> {
        let mut unless = |guard: &Expr| {
            let exempt = self.of(Op::Not, [condition.clone()]);
            self.of(Op::Or, [exempt, guard.clone()])
        };
        let action = match (&then[..], &otherwise[..]) {
            ([], []) if is_safe(&condition) => return None,
            ([Statement { action: Do::Require(guard), .. }], []) => Do::Require(unless(guard)),
            ([Statement { action: Do::Prefer(guard, rank), .. }], []) => Do::Prefer(unless(guard), *rank),
            // There is no need to ask whether to take from no places at all.
            (
                [
                    Statement {
                        action:
                            Do::Transfer(Transfer {
                                from: Some(set @ Expr::Local(local)),
                                to,
                                count: None,
                                from_hand: false,
                                ..
                            }),
                        ..
                    },
                ],
                [],
            ) if local.is_set && is_safe(&condition) && to.iter().all(is_safe) => {
                Do::If(Op::And.of([Op::Any.of([set.clone()]), condition]), then, otherwise)
            }
            _ => Do::If(condition, then, otherwise),
        };
        Some(action.at(like.span))
    }

    fn may_unroll(&mut self, local: Local, times: usize, body: &[Statement]) -> bool {
        let mut size = 0;
        Statement::visit(body, &mut |each| {
            size += 1 + each.action.expressions().iter().map(|expr| expr.size()).sum::<usize>()
        });
        !self.changing.contains(&local) && self.may_grow(times * size)
    }

    fn transfer(&mut self, transfer: &Transfer, span: Span) -> Do {
        let [count, from, to] = [&transfer.count, &transfer.from, &transfer.to]
            .map(|part| part.as_ref().map(|part| self.expr(part)));
        let mut plain =
            Transfer { count, from: from.map(|from| as_place(&from).unwrap_or(from)), to, ..*transfer };
        if let Some((condition, from)) = plain.from.as_ref().and_then(|from| self.as_condition(from))
            && !plain.from_hand
            && plain.to.iter().all(is_safe)
        {
            plain.from = Some(as_place(&from).unwrap_or(from));
            return Do::If(condition, vec![Do::Transfer(plain).at(span)], Vec::new());
        }
        Do::Transfer(plain)
    }

    /// The condition without which a set is empty, and what it then holds. So `here where seeds == 4` is
    /// `here` when `here.seeds == 4`.
    fn as_condition(&mut self, set: &Expr) -> Option<(Expr, Expr)> {
        match (set, set.parts()) {
            (Expr::Apply(Op::Select(lane), _), [one, low, high]) => {
                let number = Op::At(*lane).of([as_place(one)?]);
                Some((self.of(Op::Between, [number, low.clone(), high.clone()]), one.clone()))
            }
            (Expr::Apply(Op::If, _), [condition, set, Expr::EMPTY]) => Some((condition.clone(), set.clone())),
            _ => None,
        }
    }

    fn choice(&mut self, choice: &Choice) -> Choice {
        let offer = match &choice.offer {
            Offer::Elements { set, kind, or } => {
                Offer::Elements { set: self.expr(set), kind: *kind, or: *or }
            }
            Offer::Numbers(ranges) => Offer::Numbers(
                ranges.iter().map(|range| range.each_ref().map(|end| self.expr(end))).collect(),
            ),
        };
        let chooser = match &choice.chooser {
            Chooser::Player(player) => Chooser::Player(self.expr(player)),
            Chooser::Lot(tickets) => Chooser::Lot(tickets.iter().map(|set| self.expr(set)).collect()),
        };
        Choice { local: choice.local, offer, chooser, unopposed: Expr::NO }
    }

    fn sow(&mut self, sow: &Sow) -> Sow {
        let [player, direction, skipped, dropping] =
            [&sow.player, &sow.direction, &sow.skipped, &sow.dropping].map(|part| self.expr(part));
        let (each_seed, last_seed) = (self.block(&sow.each_seed), self.block(&sow.last_seed));
        let mut sow =
            Sow { player, direction, skipped, dropping, each_seed, last_seed, once: sow.once, watched: None };
        sow.watched = self.watched(&sow);
        sow
    }
}

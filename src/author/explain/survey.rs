//! What can happen in play, so that the sheet tells of nothing else.

use crate::language::analysis::{Constant, Evaluator};
use crate::language::model::{Do, Expr, Fact, Lasting, Op, Rules, Statement, Target};

const STEPS: usize = 20_000;

/// Whether a test comes out the same in every position, and how.
fn settled(rules: &Rules, test: &Expr) -> Option<bool> {
    let mut evaluator = Evaluator::new(&rules.board, STEPS);
    let mut truths = rules.board.everyone().iter().map(|player| {
        Some(evaluator.supposing(&Expr::Fact(Fact::Mover), player.into(), test)? != Constant::Number(0))
    });
    let first = truths.next()??;
    truths.all(|truth| truth == Some(first)).then_some(first)
}

/// What some events do, but for the branches that the options rule out.
pub fn actions<'a>(rules: &Rules, events: impl IntoIterator<Item = &'a [Statement]>) -> Vec<&'a Do> {
    let (mut blocks, mut actions) = (Vec::from_iter(events), Vec::new());
    while let Some(block) = blocks.pop() {
        for Statement { action, .. } in block {
            actions.push(action);
            match action {
                Do::If(test, then, otherwise) => match settled(rules, test) {
                    Some(truth) => blocks.push(if truth { then } else { otherwise }),
                    None => blocks.extend(action.blocks()),
                },
                _ => blocks.extend(action.blocks()),
            }
        }
    }
    actions
}

fn value_given(action: &Do, index: usize) -> Option<&Expr> {
    match action {
        Do::Assign(Target::Variable(variable, _), value) | Do::Mark { variable, value, .. } => {
            (*variable == index).then_some(value)
        }
        _ => None,
    }
}

pub fn closes_holes<'a>(rules: &Rules, events: impl IntoIterator<Item = &'a [Statement]>) -> bool {
    let mut values =
        actions(rules, events).into_iter().filter_map(|action| value_given(action, rules.closed?));
    values.any(|value| !only_clears(value))
}

/// Whether this new value of a set of flags comes from `set … = no`.
fn only_clears(flags: &Expr) -> bool {
    match flags {
        Expr::Bind(_, _, parts) => only_clears(&parts[1]),
        Expr::Apply(Op::If, parts) => parts[0] == Expr::NO,
        _ => matches!(flags, Expr::Apply(Op::Minus, _)),
    }
}

/// The direction that the `sowing` line gives at first, if that is plain to see.
pub fn first_direction(rules: &Rules) -> Option<i64> {
    let first = match &rules.direction {
        Expr::Apply(Op::Variable { index, .. }, _) => &rules.variables[*index].first,
        direction => direction,
    };
    if let Expr::Number(way) = first { Some(*way) } else { None }
}

/// Whether seeds may ever go otherwise than this way.
pub fn may_turn_from(rules: &Rules, way: i64) -> bool {
    let actions = actions(rules, rules.events());
    let (mut values, mut followed) = (vec![&rules.direction], Vec::new());
    values.extend(actions.iter().filter_map(|action| match action {
        Do::Assign(Target::Fact(Fact::Direction), value) => Some(value),
        _ => None,
    }));
    while let Some(value) = values.pop() {
        match value {
            Expr::Fact(Fact::Direction) => {}
            Expr::Number(number) if *number == way => {}
            Expr::Apply(Op::Variable { index, .. }, _) if followed.contains(index) => {}
            Expr::Apply(Op::Variable { index, .. }, _) => {
                followed.push(*index);
                let given = Vec::from_iter(actions.iter().filter_map(|action| value_given(action, *index)));
                // One that only saves the direction within a turn, as a race does, adds no way of its own.
                let variable = &rules.variables[*index];
                let saves =
                    !given.is_empty() && given.iter().all(|value| **value == Expr::Fact(Fact::Direction));
                values.extend((!saves || variable.lasting != Lasting::Turn).then_some(&variable.first));
                values.extend(given);
            }
            _ => return true,
        }
    }
    false
}

/// Whether these are sure to set the direction before they use it. None if they may do neither.
pub fn steers_first(rules: &Rules, statements: &[Statement]) -> Option<bool> {
    let uses =
        |action: &Do| action.expressions().iter().any(|expr| expr.mentions(&Expr::Fact(Fact::Direction)));
    statements.iter().find_map(|statement| match &statement.action {
        action if uses(action) => Some(false),
        Do::Assign(Target::Fact(Fact::Direction), _) => Some(true),
        Do::Block(body) => steers_first(rules, body),
        Do::If(test, then, otherwise) => {
            match (settled(rules, test), [then, otherwise].map(|branch| steers_first(rules, branch))) {
                (Some(truth), [then, otherwise]) => {
                    if truth {
                        then
                    } else {
                        otherwise
                    }
                }
                (None, [Some(true), Some(true)]) => Some(true),
                (None, both) => both.contains(&Some(false)).then_some(false),
            }
        }
        _ => Statement::any(std::slice::from_ref(statement), &uses).then_some(false),
    })
}

/// Whether these are sure to say who plays next: outright, or both if something holds and if it does not.
pub fn names_next(statements: &[Statement]) -> bool {
    let mut tests = Vec::new();
    statements.iter().any(|statement| match &statement.action {
        Do::Assign(Target::Fact(Fact::Next), _) => true,
        Do::Block(body) => names_next(body),
        Do::If(test, then, otherwise) if names_next(then) => {
            tests.push(test.clone());
            names_next(otherwise)
                || tests
                    .iter()
                    .any(|known| *known == test.clone().negated() || known.clone().negated() == *test)
        }
        _ => false,
    })
}

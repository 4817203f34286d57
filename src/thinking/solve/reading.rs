//! What the rules themselves show about a game, which tells the solver what it may leave out.

use crate::engine::Counter;
use crate::game::Position;
use crate::language::analysis::{Effects, StoreUse};
use crate::language::model::{Expr, Fact, Lasting, Op, Rules, Statement};

/// What the players play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Every ending counts the stores.
    Margin,
    /// Some endings do: first the result, and then the margin.
    ResultThenMargin,
    Result,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub aim: Aim,
    /// Whether `fill` can change the number of seeds.
    pub makes_seeds: bool,
    /// It cannot, and no seed leaves a store.
    pub stores_only_grow: bool,
    /// Besides that, no rule but the final count reads a store.
    pub stores_apart: bool,
    /// Whether one round can follow another.
    pub rounds: bool,
    /// The variables that outlast a turn and can change.
    pub variables: Vec<usize>,
    /// No rule can tell this many turns from more.
    pub turns_told_apart: i64,
    pub reads_last_mover: bool,
    /// Whether the round's starter is still to be settled.
    pub starter_is_open: bool,
}

impl Reading {
    pub fn of(position: &Position, whole_match: bool) -> Self {
        let game = position.game();
        let rules = &game.notation().rules;
        let rounds = whole_match && game.settings().as_match && rules.between_rounds.is_some();
        let found = StoreUse::of(rules);
        let aim = match (found.counted_in_play, found.declared || rounds) {
            (false, _) => Aim::Result,
            (true, true) => Aim::ResultThenMargin,
            (true, false) => Aim::Margin,
        };
        let in_play = position.frame().get(Counter::InPlay) != 0;
        let others = (!in_play)
            .then_some(&rules.setup[..])
            .into_iter()
            .chain(rules.between_rounds.as_deref().filter(|_| rounds));
        let to_come: Vec<Effects> = rules.events_in_play().chain(others).map(Effects::of).collect();
        let makes_seeds = to_come.iter().any(|event| event.makes_seeds);
        let stores_only_grow = in_play && !makes_seeds && !found.shrink && !rounds;
        let changes = |&index: &usize| {
            rules.variables[index].lasting != Lasting::Turn
                && (rounds || to_come.iter().any(|event| event.sets(index)))
        };
        Self {
            aim,
            makes_seeds,
            stores_only_grow,
            stores_apart: stores_only_grow && !found.read && aim == Aim::Margin,
            rounds,
            variables: (0..rules.variables.len()).filter(changes).collect(),
            turns_told_apart: turns_told_apart(rules),
            starter_is_open: rounds || !in_play,
            reads_last_mover: rules.reads(Fact::LastMover),
        }
    }
}

fn turns_told_apart(rules: &Rules) -> i64 {
    let conditions = rules.turns.iter().flat_map(|turn| &turn.endings).map(|ending| &ending.condition);
    let mut expressions: Vec<&Expr> = conditions.chain([&rules.direction]).collect();
    for event in rules.events() {
        Statement::visit(event, &mut |statement| expressions.extend(statement.action.expressions()));
    }
    expressions.into_iter().map(turns_told_apart_by).max().unwrap_or(0)
}

fn turns_told_apart_by(expr: &Expr) -> i64 {
    let compared = |part: &Expr| match part {
        Expr::Fact(Fact::Turns) => Some(0),
        Expr::Number(number) => Some(number + 1),
        _ => None,
    };
    if let Expr::Apply(Op::Equal | Op::Less | Op::Between, parts) = expr
        && parts.contains(&Expr::Fact(Fact::Turns))
        && let Some(limits) = parts.iter().map(compared).collect::<Option<Vec<i64>>>()
    {
        return limits.into_iter().max().unwrap_or(0);
    }
    if *expr == Expr::Fact(Fact::Turns) {
        return i64::MAX;
    }
    expr.parts().iter().map(turns_told_apart_by).max().unwrap_or(0)
}

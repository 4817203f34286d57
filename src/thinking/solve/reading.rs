//! What the rules themselves show about a game, which tells the solver what it may leave out.

use crate::engine::Counter;
use crate::game::Position;
use crate::language::analysis::{Effects, StoreUse};
use crate::language::model::{Do, Expr, Fact, Lasting, MAX_SEEDS, Op, Rules, Statement};
use crate::thinking::sides::Sides;

/// A greater margin would leave no room in a score for the result.
const MAX_MARGIN: i64 = 100_000_000;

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
    /// The most seeds that there can be, and the greatest weight that they can have.
    pub seeds: i64,
    pub weight: i64,
    /// No seed is made, and none leaves a store.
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
    /// Whether a stall is sure to end the game in a draw.
    pub stall_is_a_draw: bool,
}

impl Reading {
    pub fn of(position: &Position, whole_match: bool) -> Self {
        let game = position.game();
        let rules = &game.notation().rules;
        let rounds = whole_match && game.settings().as_match && rules.between_rounds.is_some();
        let found = StoreUse::of(rules);
        let in_play = position.frame().get(Counter::InPlay) != 0;
        let others = (!in_play)
            .then_some(&rules.setup[..])
            .into_iter()
            .chain(rules.between_rounds.as_deref().filter(|_| rounds));
        let events: Vec<&[Statement]> = rules.events_in_play().chain(others).collect();
        let to_come: Vec<Effects> = events.iter().map(|event| Effects::of(event)).collect();
        let makes_seeds =
            events.iter().any(|event| Statement::any(event, &|action| matches!(action, Do::Fill { .. })));
        let (sides, state) = (Sides::new(rules), position.game_state());
        let placed: i64 = state.frame().seeds().iter().map(|&count| i64::from(count)).sum();
        let weight = match makes_seeds {
            true => MAX_SEEDS * sides.heaviest(),
            // Seeds that this turn has removed come back if it is endless.
            false => sides.weight(state.frame()).max(sides.weight_placed(state.at_turn_start())),
        };
        let aim = match (found.counted_in_play && weight <= MAX_MARGIN, found.declared || rounds) {
            (false, _) => Aim::Result,
            (true, true) => Aim::ResultThenMargin,
            (true, false) => Aim::Margin,
        };
        let stores_only_grow = in_play && !makes_seeds && !found.shrink && !rounds;
        let changes = |&index: &usize| {
            rules.variables[index].lasting != Lasting::Turn
                && (rounds || to_come.iter().any(|event| event.sets(index)))
        };
        Self {
            aim,
            seeds: if makes_seeds { MAX_SEEDS } else { placed + state.frame().get(Counter::Hand) },
            weight,
            stores_only_grow,
            stores_apart: stores_only_grow && !found.read && aim == Aim::Margin && !sides.is_solitaire(),
            rounds,
            variables: (0..rules.variables.len()).filter(changes).collect(),
            turns_told_apart: turns_told_apart(rules),
            starter_is_open: rounds || !in_play,
            stall_is_a_draw: rules.default_stall && !rules.counts_stores && !rounds,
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

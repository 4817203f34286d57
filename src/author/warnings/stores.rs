//! Waiting for a seed to fall in a store that no seed is sown into.

use std::collections::BTreeMap;

use super::trials::Trials;
use crate::language::link::{Linked, Slot};
use crate::language::model::{Board, Do, Expr, Fact, Id, Op, Statement, Target};
use crate::language::text::{Code, Problem, Span};

/// For each condition, whether it waits in vain under every setting and at every call.
type Verdicts = BTreeMap<Span, bool>;

pub fn problems(trials: &Trials, linked: &Linked) -> Vec<Problem> {
    let is_whole = trials.varied && trials.complete && trials.all.iter().all(|trial| trial.game.is_ok());
    let Some(sowing) = linked.slot(&Slot::Sowing).next().filter(|_| is_whole) else { return Vec::new() };
    let mut verdicts = Verdicts::new();
    for rules in trials.rules() {
        rules.events().for_each(|event| judge(event, &rules.board, false, &mut verdicts));
    }
    let problem = |(span, _)| {
        Problem::warning(Code::NeverTrue, span, "this condition can never hold: no seed is sown into a store")
            .also(sowing.span, "this passes no store")
            .help(
                "put the store on the `sowing` line, as in `sowing anticlockwise around board, mover.store`",
            )
    };
    verdicts.into_iter().filter(|(span, in_vain)| *in_vain && span.file == 0).map(problem).collect()
}

fn judge(statements: &[Statement], board: &Board, never_in_store: bool, verdicts: &mut Verdicts) {
    for Statement { action, span } in statements {
        if let Do::If(test, ..) = action {
            *verdicts.entry(*span).or_insert(true) &= never_in_store && needs_store(test, board);
        }
        let moves_here = |action: &Do| matches!(action, Do::Assign(Target::Fact(Fact::Here), _));
        let never_in_store = match action {
            Do::Sow(_) => {
                board.tracks.iter().all(|track| board.stores().iter().all(|store| !track.set.has(store)))
                    && !action.blocks().iter().any(|event| Statement::any(event, &moves_here))
            }
            _ => never_in_store,
        };
        action.blocks().into_iter().for_each(|block| judge(block, board, never_in_store, verdicts));
    }
}

/// Whether it holds only if `here` is a store.
fn needs_store(test: &Expr, board: &Board) -> bool {
    let is_store = |place: &i64| Id::try_from(*place).is_ok_and(|place| board.stores().has(place));
    match (test, test.parts()) {
        (Expr::Apply(Op::And, _), parts) => parts.iter().any(|part| needs_store(part, board)),
        (Expr::Apply(Op::Equal, _), [Expr::Fact(Fact::Here), other] | [other, Expr::Fact(Fact::Here)]) => {
            match other {
                Expr::Number(place) => is_store(place),
                Expr::Apply(Op::Lookup(table), _) => {
                    table.iter().any(is_store) && table.iter().all(|place| *place == 0 || is_store(place))
                }
                _ => false,
            }
        }
        _ => false,
    }
}

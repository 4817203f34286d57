//! Finding when a choice needs no looking ahead.
//!
//! The commonest `require` is that some holes are left with seeds, as when a player must feed the
//! other. If they have seeds now, and nothing in the turn can take the last, every option passes.

use super::Optimiser;
use crate::language::analysis::{Effects, Known, Scope, at_most, is_safe};
use crate::language::model::{
    Do, Expr, Fact, Lane, MAX_SEEDS, Offer, Op, Set, Statement, Target, Transfer, Turn,
};

fn occupied(holes: Set) -> Expr {
    Op::Any.of([Op::Select(Lane::Seeds).of([Expr::Set(holes), Expr::Number(1), Expr::Number(MAX_SEEDS)])])
}

/// Some holes such that the guard holds if any of them has seeds.
fn fed_holes(guard: &Expr) -> Option<Set> {
    match (guard, guard.parts()) {
        (Expr::Apply(Op::Or, _), [a, b]) => fed_holes(a).or_else(|| fed_holes(b)),
        (_, [select]) => match select.parts() {
            [Expr::Set(holes), ..] if *guard == occupied(*holes) => Some(*holes),
            _ => None,
        },
        _ => None,
    }
}

/// Whether a condition says that `taken` has fewer seeds than `holes` have.
fn leaves_some(condition: &Expr, taken: &Expr, holes: Set) -> bool {
    let seeds = |places: Expr| {
        (if places.is_set() { Op::Sum(Lane::Seeds) } else { Op::At(Lane::Seeds) }).of([places])
    };
    match condition {
        Expr::Apply(Op::And, parts) => parts.iter().any(|part| leaves_some(part, taken, holes)),
        _ => *condition == Op::Less.of([seeds(taken.clone()), seeds(Expr::Set(holes))]),
    }
}

impl Optimiser<'_> {
    pub(super) fn find_unopposed(&mut self, turn: &mut Turn) {
        let Some(index) = turn.body.iter().rposition(|each| matches!(each.action, Do::Choose(_))) else {
            return;
        };
        let (chosen, rest) = turn.body.split_at_mut(index + 1);
        let (Do::Choose(choice), mut fed) = (&mut chosen[index].action, None) else { return };
        for block in [&*rest, &turn.after] {
            Statement::visit(block, &mut |each| {
                if let Do::Require(guard) | Do::Prefer(guard, _) = &each.action {
                    fed = fed.or_else(|| fed_holes(guard));
                }
            });
        }
        let (Some(holes), Offer::Elements { set, .. }) = (fed, &choice.offer) else { return };
        let (board, mut scope) = (&self.rules.board, Scope::new(&self.rules.board));
        if !self.changing.contains(&choice.local) {
            scope.locals.push((choice.local, Known::among(at_most(board, set))));
        }
        if self.keeps_fed(rest, scope, holes) && self.keeps_fed(&turn.after, Scope::new(board), holes) {
            choice.unopposed = occupied(holes);
        }
    }

    /// Whether these statements leave seeds in the holes, and so pass all their guards.
    fn keeps_fed(&self, statements: &[Statement], mut scope: Scope<'_>, holes: Set) -> bool {
        statements.iter().all(|statement| {
            let moves_here = Effects::of_one(statement).moves_here();
            let mut inner = scope.clone();
            if moves_here {
                (inner.here, inner.origin) = (Known::NOTHING, Known::NOTHING);
            }
            let keeps = match &statement.action {
                Do::Assign(Target::Fact(fact @ (Fact::Here | Fact::Origin)), place) => {
                    let place = scope.known(place);
                    *(if *fact == Fact::Here { &mut scope.here } else { &mut scope.origin }) = place;
                    return true;
                }
                Do::Assign(Target::Local(local), value) if !self.changing.contains(local) => {
                    inner.locals.push((*local, scope.known(value)));
                    true
                }
                Do::Transfer(Transfer { from, .. }) => {
                    from.iter().all(|from| (scope.known(from).among & holes).is_empty())
                }
                Do::If(condition, then, otherwise) => {
                    let is_sparing = matches!(
                        &then[..],
                        [Statement { action: Do::Transfer(Transfer { from: Some(from), .. }), .. }]
                            if leaves_some(condition, from, holes)
                    );
                    (is_sparing || self.keeps_fed(then, scope.clone(), holes))
                        && self.keeps_fed(otherwise, scope.clone(), holes)
                }
                Do::Sow(_) | Do::For { .. } | Do::Block(_) => {
                    statement.action.blocks().iter().all(|block| self.keeps_fed(block, inner.clone(), holes))
                }
                Do::Require(guard) | Do::Prefer(guard, _) => {
                    fed_holes(guard) == Some(holes) && is_safe(guard)
                }
                // Looking ahead is also what finds a loop without end.
                Do::Fill { .. } | Do::Choose(_) | Do::As(..) | Do::While(..) => false,
                Do::Assign(..)
                | Do::Mark { .. }
                | Do::CheckClosed
                | Do::Stop
                | Do::Pass
                | Do::Result(_)
                | Do::Reached => true,
            };
            scope = inner;
            keeps
        })
    }
}

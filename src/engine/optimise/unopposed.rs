//! Finding when a choice needs no looking ahead.
//!
//! The commonest `require` is that some holes are left with seeds, as when a player must feed the
//! other. If more of them have seeds now than the turn can empty, every option passes.

use super::Optimiser;
use crate::language::analysis::{Effects, Known, Scope, at_most, is_safe};
use crate::language::model::{
    Do, Expr, Fact, Lane, MAX_SEEDS, Offer, Op, Set, Statement, Target, Transfer, Turn,
};

/// How many of the holes some statements can empty.
#[derive(Clone, Copy)]
struct Emptied {
    holes: usize,
    /// Besides, they may take any number while they leave one.
    all_but_one: bool,
}

impl Emptied {
    const NONE: Self = Self { holes: 0, all_but_one: false };

    /// If more than this many have seeds before, one has afterwards.
    fn at_most(self) -> Option<usize> {
        (self.holes == 0 || !self.all_but_one).then_some(self.holes)
    }
}

impl std::ops::Add for Emptied {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { holes: self.holes + other.holes, all_but_one: self.all_but_one || other.all_but_one }
    }
}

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
        let emptied = [self.emptied(rest, scope, holes), self.emptied(&turn.after, Scope::new(board), holes)];
        let emptied = emptied[0].zip(emptied[1]).and_then(|(turn, after)| (turn + after).at_most());
        if let Some(emptied) = emptied.filter(|&emptied| emptied < holes.len()) {
            let count = Op::Count.of([occupied(holes).parts()[0].clone()]);
            choice.unopposed = self.between(count, emptied as i64 + 1, MAX_SEEDS);
        }
    }

    /// None if that is not known, or if a guard asks for more than that one of the holes has seeds.
    fn emptied(&self, statements: &[Statement], mut scope: Scope<'_>, holes: Set) -> Option<Emptied> {
        let each = |statement: &Statement| {
            let mut inner = scope.clone();
            if Effects::of_one(statement).moves_here() {
                (inner.here, inner.origin) = (Known::NOTHING, Known::NOTHING);
            }
            let once = |block: &[Statement]| self.emptied(block, inner.clone(), holes);
            let often = |block: &[Statement]| once(block).filter(|&emptied| emptied.holes == 0);
            let emptied = match &statement.action {
                Do::Assign(Target::Fact(fact @ (Fact::Here | Fact::Origin)), place) => {
                    let place = scope.known(place);
                    *(if *fact == Fact::Here { &mut scope.here } else { &mut scope.origin }) = place;
                    return Some(Emptied::NONE);
                }
                Do::Assign(Target::Local(local), value) if !self.changing.contains(local) => {
                    inner.locals.push((*local, scope.known(value)));
                    Emptied::NONE
                }
                Do::Transfer(Transfer { from, .. }) => from.as_ref().map_or(Emptied::NONE, |from| {
                    let reached = (scope.known(from).among & holes).len();
                    Emptied {
                        holes: if from.is_set() { reached } else { reached.min(1) },
                        all_but_one: false,
                    }
                }),
                Do::If(condition, then, otherwise) => {
                    let [then_emptied, otherwise] =
                        [then, otherwise].map(|block| self.emptied(block, scope.clone(), holes));
                    let is_sparing = matches!(
                        &then[..],
                        [Statement { action: Do::Transfer(Transfer { from: Some(from), .. }), .. }]
                            if leaves_some(condition, from, holes)
                    );
                    otherwise?
                        + if is_sparing { Emptied { holes: 0, all_but_one: true } } else { then_emptied? }
                }
                Do::Sow(sow) if Effects::of(&sow.last_seed).fills_hand => {
                    often(&sow.each_seed)? + often(&sow.last_seed)?
                }
                Do::Sow(sow) => often(&sow.each_seed)? + once(&sow.last_seed)?,
                Do::For { body, .. } => often(body)?,
                Do::Block(body) => once(body)?,
                Do::Require(guard) | Do::Prefer(guard, _) => {
                    (fed_holes(guard) == Some(holes) && is_safe(guard)).then_some(Emptied::NONE)?
                }
                // Looking ahead is also what finds a loop without end.
                Do::Fill { .. } | Do::Choose(_) | Do::As(..) | Do::While(..) => return None,
                Do::Assign(..)
                | Do::Mark { .. }
                | Do::Check(_)
                | Do::Stop
                | Do::Pass
                | Do::Result(_)
                | Do::Reached => Emptied::NONE,
            };
            scope = inner;
            Some(emptied)
        };
        statements.iter().map(each).try_fold(Emptied::NONE, |all, more| Some(all + more?))
    }
}

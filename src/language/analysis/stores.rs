//! Follows every way through the rules of a round, to see what they do with the stores.

use std::collections::HashMap;

use super::{Effects, Known, Scope};
use crate::language::model::{Do, Expr, Fact, Local, Offer, Rules, Set, Sow, Statement, Target};

/// Past this much work, counted in parts of expressions, the worst is assumed.
const PATIENCE: usize = 20_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct StoreUse {
    /// A rule other than the final count may read a store.
    pub read: bool,
    /// Seeds may leave a store.
    pub shrink: bool,
    /// The game may end by the most seeds, other than at a stall.
    pub counted_in_play: bool,
    /// It may end in some other way.
    pub declared: bool,
}

impl StoreUse {
    pub fn of(rules: &Rules) -> Self {
        follow(rules)
    }
}

/// Whether it is plain that no seed leaves a store in the course of a round.
pub fn stores_only_grow(rules: &Rules) -> bool {
    !rules.events_in_play().any(|event| Effects::of(event).makes_seeds) && !follow(rules).shrink
}

fn follow(rules: &Rules) -> StoreUse {
    let board = &rules.board;
    let on_tracks = board.tracks.iter().fold(Set::EMPTY, |all, track| all | track.set);
    let mut follower = Follower {
        rules,
        anywhere: Known::among((board.everywhere() - board.stores()) | on_tracks),
        assignments: count_assignments(rules),
        found: StoreUse::default(),
        stalled: false,
        work: 0,
    };
    board.everyone().iter().for_each(|mover| follower.events(Known::id(mover)));
    if follower.work > PATIENCE {
        return StoreUse { read: true, shrink: true, counted_in_play: true, declared: true };
    }
    follower.found
}

fn count_assignments(rules: &Rules) -> HashMap<Local, usize> {
    let mut counts = HashMap::new();
    for event in rules.events() {
        Statement::visit(event, &mut |statement| {
            if let Do::Assign(Target::Local(local), _) = statement.action {
                *counts.entry(local).or_default() += 1;
            }
        });
    }
    counts
}

/// Whether two expressions differ only in the names of the locals that they bind.
fn alike(a: &Expr, b: &Expr, bound: &mut Vec<(Local, Local)>) -> bool {
    let same = match (a, b) {
        (Expr::Local(a), Expr::Local(b)) => bound.contains(&(*a, *b)),
        (Expr::Apply(a, _), Expr::Apply(b, _)) => a == b,
        (Expr::Bind(a, first, _), Expr::Bind(b, second, _)) => {
            bound.push((*first, *second));
            a == b
        }
        _ => a == b,
    };
    same && a.parts().len() == b.parts().len()
        && a.parts().iter().zip(b.parts()).all(|(a, b)| alike(a, b, bound))
}

struct Follower<'a> {
    rules: &'a Rules,
    /// Wherever `here` and `origin` can be.
    anywhere: Known,
    assignments: HashMap<Local, usize>,
    found: StoreUse,
    stalled: bool,
    work: usize,
}

impl<'a> Follower<'a> {
    fn events(&mut self, mover: Known) {
        let (rules, here) = (self.rules, self.anywhere);
        let scope = Scope { board: &rules.board, mover, here, origin: here, locals: Vec::new() };
        self.stalled = false;
        self.read(&scope, &rules.direction);
        for turn in &rules.turns {
            for ending in &turn.endings {
                self.read(&scope, &ending.condition);
                self.block(&ending.body, scope.clone());
            }
            for event in [&turn.body, &turn.after].into_iter().chain(&turn.no_move) {
                self.block(event, scope.clone());
            }
        }
        self.stalled = true;
        self.block(&rules.stall, scope);
        // A `stop` goes straight to the count.
        self.found.counted_in_play |= rules
            .turns
            .iter()
            .flat_map(|turn| &turn.endings)
            .any(|ending| Statement::any(&ending.body, &|action| matches!(action, Do::Stop)));
    }

    fn afford(&mut self, expr: &Expr) -> bool {
        self.work = self.work.saturating_add(expr.size().saturating_pow(2));
        self.work <= PATIENCE
    }

    fn read(&mut self, scope: &Scope<'a>, expr: &Expr) {
        self.found.read |= self.afford(expr) && scope.reads_store(expr);
    }

    /// Whether play may go on past the end of the block.
    fn block(&mut self, statements: &'a [Statement], mut scope: Scope<'a>) -> bool {
        for (index, statement) in statements.iter().enumerate() {
            let stores = scope.here.among & scope.board.stores();
            if self.work > PATIENCE {
                return true;
            }
            // Rules tell a store from a hole by asking where `here` is, so each case is followed apart.
            if scope.here.exactly.is_none() && !stores.is_empty() {
                let cases = stores.iter().map(Known::id).chain([Known::among(scope.here.among - stores)]);
                let rest = &statements[index..];
                return cases.filter(|&here| self.block(rest, Scope { here, ..scope.clone() })).count() > 0;
            }
            if !self.statement(statement, &mut scope) {
                return false;
            }
        }
        true
    }

    fn statement(&mut self, statement: &'a Statement, scope: &mut Scope<'a>) -> bool {
        self.work += 100;
        let action = &statement.action;
        if let Do::Result(winner) = action
            && alike(winner, &self.rules.leader, &mut Vec::new())
        {
            self.found.counted_in_play |= !self.stalled;
            return false;
        }
        let moves = Effects::of_one(statement).moves_here();
        if moves && matches!(action, Do::For { .. } | Do::While(..) | Do::Sow(_)) {
            (scope.here, scope.origin) = (self.anywhere, self.anywhere);
        }
        action.expressions().into_iter().for_each(|expr| self.read(scope, expr));
        if self.work > PATIENCE {
            return true;
        }
        let goes_on = self.action(action, scope);
        if moves && !matches!(action, Do::Assign(..) | Do::Sow(_)) {
            (scope.here, scope.origin) = (self.anywhere, self.anywhere);
        }
        goes_on
    }

    fn action(&mut self, action: &'a Do, scope: &mut Scope<'a>) -> bool {
        match action {
            Do::Assign(target, value) => self.assign(target, scope.known(value), scope),
            Do::Transfer(transfer) => {
                self.found.shrink |= transfer.from.as_ref().is_some_and(|from| scope.may_be_store(from));
            }
            Do::Sow(sow) => self.sow(sow, scope),
            Do::If(condition, then, otherwise) => {
                let truth = scope.truth(condition);
                let after_then = truth != Some(false) && self.block(then, scope.clone());
                return (truth != Some(true) && self.block(otherwise, scope.clone())) || after_then;
            }
            Do::For { local, over, body, .. } => {
                self.block(body, scope.with(*local, self.element(*local, scope.known(over).among)));
            }
            Do::While(_, body) => {
                self.block(body, scope.clone());
            }
            Do::Block(body) => return self.block(body, scope.clone()),
            Do::As(player, body) => {
                self.block(body, Scope { mover: scope.known(player), ..scope.clone() });
            }
            Do::Choose(choice) => {
                let offered = match &choice.offer {
                    Offer::Elements { set, .. } => scope.known(set).among,
                    Offer::Numbers(_) => Known::NOTHING.among,
                };
                scope.locals.push((choice.local, self.element(choice.local, offered)));
            }
            Do::Result(_) => {
                self.found.declared = true;
                return false;
            }
            Do::Stop | Do::Pass => return false,
            Do::Fill { .. }
            | Do::Mark { .. }
            | Do::Check(_)
            | Do::Require(_)
            | Do::Prefer(..)
            | Do::Reached => {}
        }
        true
    }

    /// A local that stands for one of these, unless it is given some other value.
    fn element(&self, local: Local, among: Set) -> Known {
        if self.assignments.contains_key(&local) { Known::NOTHING } else { Known::among(among) }
    }

    fn assign(&mut self, target: &Target, value: Known, scope: &mut Scope<'a>) {
        match target {
            Target::Local(local) if self.assignments[local] == 1 => scope.locals.push((*local, value)),
            Target::Fact(fact @ (Fact::Here | Fact::Origin)) => {
                let strays = (value.among & scope.board.stores()) - self.anywhere.among;
                self.found.shrink |= !strays.is_empty();
                *(if *fact == Fact::Here { &mut scope.here } else { &mut scope.origin }) = value;
            }
            Target::Local(_) | Target::Fact(_) | Target::Variable(..) => {}
        }
    }

    fn sow(&mut self, sow: &'a Sow, scope: &mut Scope<'a>) {
        let strays = Effects::of(&sow.each_seed).moves_here();
        let here = if strays { self.anywhere } else { Known::among(scope.tracks_of(&sow.player)) };
        for event in [&sow.each_seed, &sow.last_seed] {
            self.block(event, Scope { here, ..scope.clone() });
        }
    }
}

//! What a game's rules do with the stores.

use std::collections::HashSet;

use super::{Arithmetic, Do, Expr, Fact, Id, Kind, Local, Offer, Op, Rules, Statement, Target, Transfer};

/// Whether a place, or a set of places, is written as a store or as something that holds one.
fn names_store(rules: &Rules, places: &Expr, stores: &HashSet<Local>) -> bool {
    let is_store =
        |place: &i64| Id::try_from(*place).is_ok_and(|id| id < 192 && rules.board.stores().has(id));
    let any = |parts: &[Expr]| parts.iter().any(|part| names_store(rules, part, stores));
    match places {
        Expr::Number(place) => is_store(place),
        Expr::Set(set) => !(*set & rules.board.stores()).is_empty(),
        Expr::Local(local) => stores.contains(local),
        Expr::Fact(_) => false,
        Expr::Apply(Op::Lookup(table), _) => table.iter().any(is_store),
        Expr::Apply(Op::LookupSet(table), _) => {
            table.iter().any(|&set| !(set & rules.board.stores()).is_empty())
        }
        Expr::Apply(Op::Variable { index, .. }, _) => {
            let variable = &rules.variables[*index];
            variable.kind == Kind::Place && names_store(rules, &variable.first, stores)
        }
        Expr::Apply(Op::If, parts) => any(&parts[1..]),
        Expr::Apply(Op::Union, parts) => any(parts),
        Expr::Apply(op, _) if op.is_test() => false,
        Expr::Apply(Op::At(_) | Op::Sum(_) | Op::Count | Op::Arithmetic(..), _) => false,
        Expr::Apply(_, parts) => any(&parts[..1]),
        Expr::Bind(_, _, parts) => any(&parts[..]),
    }
}

/// Follows the counts of the stores through names and conditions, to the results.
struct Flow<'a> {
    rules: &'a Rules,
    /// The locals that stand for stores.
    stores: HashSet<Local>,
    /// The locals and variables whose values depend on a store's count.
    locals: HashSet<Local>,
    variables: HashSet<usize>,
    counted: bool,
}

impl Flow<'_> {
    fn counts(&mut self, expr: &Expr) -> bool {
        match expr {
            Expr::Local(local) => self.locals.contains(local),
            Expr::Apply(Op::Variable { index, .. }, _) if self.variables.contains(index) => true,
            // What is only taken away counts against a player, so the most seeds must not win.
            Expr::Apply(Op::Arithmetic(Arithmetic::Subtract, _), parts) if parts[0].is_constant() => false,
            Expr::Apply(_, parts)
                if expr.reads_seeds() && names_store(self.rules, &parts[0], &self.stores) =>
            {
                true
            }
            Expr::Bind(_, local, parts) => self.bind(*local, &parts[0], false) | self.counts(&parts[1]),
            _ => expr.parts().iter().any(|part| self.counts(part)),
        }
    }

    fn bind(&mut self, local: Local, value: &Expr, guarded: bool) -> bool {
        if names_store(self.rules, value, &self.stores) {
            self.stores.insert(local);
        }
        let counts = guarded || self.counts(value);
        self.locals.extend(counts.then_some(local));
        counts
    }

    /// Whether play can go on past these statements. `guarded` is whether a store's count led here.
    fn block(&mut self, statements: &[Statement], guarded: bool) -> bool {
        statements.iter().all(|Statement { action, .. }| {
            let counts = guarded || action.expressions().into_iter().any(|expr| self.counts(expr));
            match action {
                Do::Assign(Target::Local(local), value) | Do::For { local, over: value, .. } => {
                    self.bind(*local, value, guarded);
                }
                Do::Assign(Target::Variable(index, _), _) | Do::Mark { variable: index, .. } if counts => {
                    self.variables.insert(*index);
                }
                Do::Result(_) => self.counted |= counts,
                _ => {}
            }
            let goes_on = action.blocks().map(|block| self.block(block, counts));
            let stops = |block: &[Statement]| Statement::any(block, &|action| matches!(action, Do::Stop));
            match action {
                Do::Result(_) => false,
                Do::Block(body) => goes_on[0] || stops(body),
                Do::If(Expr::Number(holds), ..) => goes_on[usize::from(*holds == 0)],
                Do::If(_, then, otherwise) => goes_on[0] || goes_on[1] || stops(then) || stops(otherwise),
                _ => true,
            }
        })
    }
}

impl Rules {
    /// Whether the seeds in a store bear on any result.
    pub fn results_count_stores(&self) -> bool {
        let (stores, locals, variables) = Default::default();
        let mut flow = Flow { rules: self, stores, locals, variables, counted: false };
        loop {
            let known = flow.stores.len() + flow.locals.len() + flow.variables.len();
            for ending in self.turns.iter().flat_map(|turn| &turn.endings) {
                let guarded = flow.counts(&ending.condition);
                flow.block(&ending.body, guarded);
            }
            self.events().for_each(|event| _ = flow.block(event, false));
            if flow.counted || known == flow.stores.len() + flow.locals.len() + flow.variables.len() {
                return flow.counted;
            }
        }
    }

    /// Whether it is plain that no seed leaves a store in the course of a round.
    pub fn stores_only_grow(&self) -> bool {
        let none = HashSet::new();
        let may_be_store = |places: &Expr| {
            let is_held = |part: &Expr| match *part {
                Expr::Apply(Op::Variable { index, .. } | Op::At(super::Lane::Variable(index)), _) => {
                    self.variables[index].kind == Kind::Place
                }
                _ => false,
            };
            names_store(self, places, &none) || places.contains(&is_held)
        };
        let exposes = |action: &Do| match action {
            Do::Transfer(Transfer { from: Some(places), .. })
            | Do::Fill { places, .. }
            | Do::For { over: places, .. }
            | Do::Assign(Target::Local(_) | Target::Fact(Fact::Here | Fact::Origin), places) => {
                may_be_store(places)
            }
            Do::Choose(choice) => matches!(&choice.offer, Offer::Elements { set, .. } if may_be_store(set)),
            _ => false,
        };
        let turns =
            self.turns.iter().flat_map(|turn| [&turn.body, &turn.after].into_iter().chain(&turn.no_move));
        self.board.tracks.iter().all(|track| (track.set & self.board.stores()).is_empty())
            && !turns.into_iter().any(|event| Statement::any(event, &exposes))
    }
}

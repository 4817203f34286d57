//! Whether the seeds in the stores bear on a game's results.

use std::collections::HashSet;

use super::Effects;
use crate::language::model::{Arithmetic, Do, Expr, Id, Kind, Local, Op, Rules, Statement, Target};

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
        statements.iter().all(|statement| {
            let action = &statement.action;
            let counts = guarded || action.expressions().into_iter().any(|expr| self.counts(expr));
            if let Do::Assign(Target::Local(local), value) | Do::For { local, over: value, .. } = action {
                self.bind(*local, value, guarded);
            }
            if counts && action.blocks().iter().all(|block| block.is_empty()) {
                self.variables.extend(Effects::of_one(statement).variables);
            }
            self.counted |= counts && matches!(action, Do::Result(_));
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

pub fn results_count_stores(rules: &Rules) -> bool {
    let (stores, locals, variables) = Default::default();
    let mut flow = Flow { rules, stores, locals, variables, counted: false };
    loop {
        let known = flow.stores.len() + flow.locals.len() + flow.variables.len();
        for ending in rules.turns.iter().flat_map(|turn| &turn.endings) {
            let guarded = flow.counts(&ending.condition);
            flow.block(&ending.body, guarded);
        }
        rules.events().for_each(|event| _ = flow.block(event, false));
        if flow.counted || known == flow.stores.len() + flow.locals.len() + flow.variables.len() {
            return flow.counted;
        }
    }
}

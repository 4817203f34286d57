//! A `require` or `prefer` just after a turn's first choice needs no looking ahead: it is a filter.

use super::Optimiser;
use crate::language::analysis::is_safe;
use crate::language::model::{Binder, Do, Expr, Offer, Op, Statement, Turn};

/// The lower, the more it matters.
fn rank(action: &Do) -> Option<i32> {
    match action {
        Do::Require(_) => Some(-1),
        Do::Prefer(_, rank) => Some((*rank).into()),
        _ => None,
    }
}

/// The rank of the guard that matters most.
fn strongest(statements: &[Statement]) -> i32 {
    let mut strongest = i32::MAX;
    Statement::visit(statements, &mut |statement| {
        strongest = strongest.min(rank(&statement.action).unwrap_or(i32::MAX))
    });
    strongest
}

impl Optimiser<'_> {
    pub(super) fn filter_first_choices(&mut self, turn: &mut Turn) {
        self.filter_within(&mut turn.body, strongest(&turn.after));
    }

    /// `later` is the strongest guard that may run after these statements.
    fn filter_within(&mut self, statements: &mut Vec<Statement>, later: i32) {
        let chooses = |statement: &Statement| {
            Statement::any(std::slice::from_ref(statement), &|action| matches!(action, Do::Choose(_)))
        };
        let Some(index) = statements.iter().position(chooses) else { return };
        let following = later.min(strongest(&statements[index + 1..]));
        match &mut statements[index].action {
            Do::Block(body) => self.filter_within(body, following),
            Do::If(_, then, otherwise) => {
                [then, otherwise].into_iter().for_each(|block| self.filter_within(block, following))
            }
            Do::Choose(_) => while self.filter_once(statements, index, later).is_some() {},
            _ => {}
        }
    }

    /// Takes the strongest of the guards that stand just after the choice, unless another outranks it.
    fn filter_once(&mut self, statements: &mut Vec<Statement>, index: usize, later: i32) -> Option<()> {
        let guards = statements[index + 1..].iter().map_while(|statement| {
            rank(&statement.action).filter(|_| is_safe(statement.action.expressions()[0]))
        });
        let (offset, best) = guards.enumerate().min_by_key(|&(_, rank)| rank)?;
        let (chosen, rest) = statements[index..].split_first_mut()?;
        let Do::Choose(choice) = &mut chosen.action else { return None };
        let Offer::Elements { set, or: None, .. } = &mut choice.offer else { return None };
        let others = later.min(strongest(&rest[..offset])).min(strongest(&rest[offset + 1..]));
        if best >= 0 && others <= best {
            return None;
        }
        let (element, test) = (self.local(false), rest[offset].action.expressions()[0].clone());
        let test = self.with(choice.local, Some(Expr::Local(element)), |this| this.expr(&test));
        *set = match best {
            ..0 => self.filter(element, set.clone(), &test),
            _ => self.shared(set, |this, all| {
                let preferred = this.filter(element, all.clone(), &test);
                let local = this.local(true);
                let either = Op::If.of([Op::Any.of([Expr::Local(local)]), Expr::Local(local), all.clone()]);
                Some(Binder::Let.of(local, preferred, either))
            })?,
        };
        statements.remove(index + 1 + offset);
        Some(())
    }
}

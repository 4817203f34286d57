//! Seeing through `let`s and the arguments of rules.
//!
//! A constant stands for its name everywhere. A value that is quick to read, such as `here.seeds`,
//! does so until the next statement that changes anything.

use std::cell::RefCell;
use std::collections::HashSet;

use super::Optimiser;
use super::simplify::is_simple;
use crate::language::analysis::is_safe;
use crate::language::model::{Do, Expr, Local, Op, Statement, Target};

/// The parts of a sum that is still quick.
const MAX_QUICK: usize = 8;

fn is_quick(value: &Expr) -> bool {
    match value {
        Expr::Apply(Op::At(_), place) => is_simple(&place[0]),
        Expr::Apply(Op::Between, parts) => {
            !matches!(parts[0], Expr::Apply(Op::Between, _))
                && is_quick(&parts[0])
                && parts[1..].iter().all(Expr::is_constant)
        }
        Expr::Apply(Op::Arithmetic(..), parts) => {
            value.size() <= MAX_QUICK && parts.iter().all(is_quick) && is_safe(value)
        }
        _ => is_simple(value),
    }
}

impl Optimiser<'_> {
    /// Notes what a `let` stands for. False if it need not be kept.
    pub(super) fn learn(&mut self, local: Local, value: &Expr) -> bool {
        let lasts =
            value.is_constant() || matches!(value, Expr::Local(other) if !self.changing.contains(other));
        if lasts || is_quick(value) {
            self.known.insert(local, value.clone());
            self.fleeting.extend((!lasts).then_some(local));
        }
        !lasts
    }

    /// Something is about to change.
    pub(super) fn forget(&mut self) {
        self.fleeting.drain(..).for_each(|local| _ = self.known.remove(&local));
    }

    /// The two blocks of a `when`, each knowing what was known before it.
    pub(super) fn branches(&mut self, then: &[Statement], otherwise: &[Statement]) -> [Vec<Statement>; 2] {
        let before: Vec<(Local, Expr)> = self
            .fleeting
            .iter()
            .rev()
            .take(8)
            .filter_map(|local| Some((*local, self.known.get(local)?.clone())))
            .collect();
        let then = self.block(then);
        let forgot = before.first().is_some_and(|(local, _)| !self.known.contains_key(local));
        if forgot {
            self.fleeting.extend(before.iter().map(|(local, _)| *local));
            self.known.extend(before);
        }
        let otherwise = self.block(otherwise);
        if forgot {
            self.forget();
        }
        [then, otherwise]
    }

    /// Drops the `let`s that nothing reads any more.
    pub(super) fn drop_unread(&self, block: &mut Vec<Statement>) {
        let read = RefCell::new(HashSet::new());
        let note = |part: &Expr| {
            read.borrow_mut().extend(if let Expr::Local(local) = part { Some(*local) } else { None });
            false
        };
        Statement::visit(block, &mut |statement| {
            statement.action.expressions().iter().for_each(|expr| _ = expr.contains(&note))
        });
        let read = read.into_inner();
        block.retain(|statement| {
            !matches!(&statement.action, Do::Assign(Target::Local(local), value) if !read.contains(local) && !self.changing.contains(local) && is_safe(value))
        });
    }
}

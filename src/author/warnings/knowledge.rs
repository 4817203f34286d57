//! What is certain at one point of the rules, whichever way play came there.

use std::rc::Rc;

use crate::language::analysis::{Effects, Range};
use crate::language::model::{Binder, Expr, Lane, Local, Op};
use crate::language::text::Span;

/// Forgetting is always safe, so only so much is kept, and only about short terms.
const MAX_KNOWN: usize = 48;
const LONGEST_TERM: usize = 60;

/// Its expressions are terms: see [`Knowledge::term`].
#[derive(Clone, Default)]
pub struct Knowledge {
    ranges: Vec<(Rc<Expr>, Range)>,
    /// Locals that still equal what they were given.
    aliases: Vec<(Local, Rc<Expr>)>,
}

pub fn seeds_in(place: Expr) -> Expr {
    Op::At(Lane::Seeds).of([place])
}

impl Knowledge {
    pub fn range_of(&self, term: &Expr) -> Option<Range> {
        self.ranges.iter().find(|(known, _)| **known == *term).map(|(_, range)| *range)
    }

    pub fn learn(&mut self, term: &Expr, range: Range) {
        if let Some((_, known)) = self.ranges.iter_mut().find(|(known, _)| **known == *term) {
            *known = range;
        } else if !term.is_constant() && term.size() <= LONGEST_TERM && self.ranges.len() < MAX_KNOWN {
            self.ranges.push((Rc::new(term.clone()), range));
        }
    }

    pub fn alias(&mut self, local: Local, term: Expr) {
        if term.size() <= LONGEST_TERM {
            if self.aliases.len() == MAX_KNOWN {
                self.aliases.remove(0);
            }
            self.aliases.push((local, Rc::new(term)));
        }
    }

    pub fn forget(&mut self, changes: &Effects) {
        self.ranges.retain(|(term, _)| !changes.touch(term));
        self.aliases.retain(|(local, term)| !changes.assigns(*local) && !changes.touch(term));
    }

    /// The least that each place is known to hold.
    pub fn floors(&self) -> Vec<(Expr, i64)> {
        let floor = |(term, range): &(Rc<Expr>, Range)| match &**term {
            Expr::Apply(Op::At(Lane::Seeds), place) => Some((place[0].clone(), range.0)),
            _ => None,
        };
        self.ranges.iter().filter_map(floor).collect()
    }

    /// What holds where two ways meet. None stands for a way that play cannot take.
    pub fn either(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        let (mut one, other) = match (one, other) {
            (Some(one), Some(other)) => (one, other),
            (one, other) => return one.or(other),
        };
        one.aliases.retain(|alias| other.aliases.contains(alias));
        one.ranges.retain_mut(|(term, range)| {
            other.range_of(term).map(|(low, high)| *range = (range.0.min(low), range.1.max(high))).is_some()
        });
        Some(one)
    }

    /// An expression in a form in which two that mean the same are usually equal: short names are
    /// written out, spans are gone, and the elements of filters are numbered by depth.
    pub fn term(&self, expr: &Expr) -> Expr {
        self.term_with(expr, &mut Vec::new(), 0)
    }

    /// The same, of a filter's test as it applies to one element.
    pub fn term_about(&self, test: &Expr, element: Local, is: Local) -> Expr {
        self.term_with(test, &mut vec![(element, Expr::Local(is))], 0)
    }

    fn term_with(&self, expr: &Expr, bound: &mut Vec<(Local, Expr)>, depth: u32) -> Expr {
        match expr {
            Expr::Local(local) => {
                let inner = bound.iter().rfind(|(name, _)| name == local).map(|(_, term)| term);
                let alias = || self.aliases.iter().find(|(name, _)| name == local).map(|(_, term)| &**term);
                inner.or_else(alias).unwrap_or(expr).clone()
            }
            Expr::Apply(op, parts) => {
                let op = match op {
                    Op::Arithmetic(how, _) => Op::Arithmetic(*how, Span::default()),
                    other => other.clone(),
                };
                Expr::Apply(op, parts.iter().map(|part| self.term_with(part, bound, depth)).collect())
            }
            Expr::Bind(binder, local, parts) => {
                let over = self.term_with(&parts[0], bound, depth);
                let written_out = *binder == Binder::Let && over.size() <= LONGEST_TERM / 2;
                let renamed = Local { id: u32::MAX - depth, ..*local };
                bound.push((*local, if written_out { over.clone() } else { Expr::Local(renamed) }));
                let body = self.term_with(&parts[1], bound, depth + u32::from(!written_out));
                bound.pop();
                if written_out { body } else { binder.of(renamed, over, body) }
            }
            _ => expr.clone(),
        }
    }
}

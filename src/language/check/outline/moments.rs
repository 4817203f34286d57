//! Which values, worked out once, would be different by the time that they are used.

use std::collections::HashSet;

use crate::language::analysis::Effects;
use crate::language::model::{Do, Expr, Fact, Local, Rules, Statement, Target};
use crate::language::text::Span;

/// Past this many at once, values are taken to be fleeting, which bounds the work.
const MOST_HELD: usize = 100;

#[derive(Default)]
pub struct Moments {
    /// Locals that are set again, or read after what they were worked out from may have changed.
    pub fleeting: HashSet<Local>,
    /// See [`super::Node::unsettles`].
    pub unsettling: HashSet<Span>,
    assigned: HashSet<Local>,
}

/// What is so at one point of an event.
#[derive(Clone, Default)]
struct Point<'a> {
    /// Each local in scope, its value, and whether that is out of date.
    held: Vec<(Local, &'a Expr, bool)>,
    /// The statements that may have moved `here` since a seed last fell.
    moved_here: Vec<Span>,
}

impl Point<'_> {
    fn after(&mut self, statement: &Statement) {
        let effects = Effects::of_one(statement);
        for index in 0..self.held.len() {
            let (earlier, value) = (&self.held[..index], self.held[index].1);
            let rests_on_stale = earlier.iter().any(|held| held.2 && value.mentions(&Expr::Local(held.0)));
            self.held[index].2 |= rests_on_stale || effects.touch(value);
        }
    }
}

impl Moments {
    pub fn of(rules: &Rules) -> Self {
        let mut moments = Self::default();
        rules.events().for_each(|event| moments.block(event, &mut Point::default()));
        moments
    }

    fn block<'a>(&mut self, statements: &'a [Statement], point: &mut Point<'a>) {
        let outer = point.held.len();
        statements.iter().for_each(|statement| self.statement(statement, point));
        point.held.truncate(outer);
    }

    fn statement<'a>(&mut self, statement: &'a Statement, point: &mut Point<'a>) {
        let Statement { action, span } = statement;
        if matches!(action, Do::Sow(_)) {
            point.moved_here.clear();
        }
        // These ask again each time round.
        if matches!(action, Do::While(..) | Do::Sow(_)) {
            point.after(statement);
        }
        for expr in action.expressions() {
            let stale = point.held.iter().filter(|held| held.2 && expr.mentions(&Expr::Local(held.0)));
            self.fleeting.extend(stale.map(|held| held.0));
            if *span != Span::default() && expr.mentions(&Expr::Fact(Fact::Here)) {
                self.unsettling.extend(point.moved_here.iter().filter(|moved| *moved != span));
            }
        }
        match action {
            Do::If(_, then, otherwise) => {
                let mut other = point.clone();
                self.block(then, point);
                self.block(otherwise, &mut other);
                point.held.iter_mut().zip(other.held).for_each(|(one, other)| one.2 |= other.2);
                other.moved_here.retain(|moved| !point.moved_here.contains(moved));
                point.moved_here.extend(other.moved_here);
            }
            Do::Block(body) => self.block(body, point),
            Do::As(_, body) => {
                point.after(&Do::As(Expr::NO, Vec::new()).at(*span));
                self.block(body, point);
                point.after(statement);
            }
            Do::Sow(sow) => {
                for event in [&sow.each_seed, &sow.last_seed] {
                    self.block(event, &mut Point::default());
                }
            }
            Do::Assign(Target::Local(local), value) => {
                point.after(statement);
                if self.assigned.insert(*local) && point.held.len() < MOST_HELD {
                    point.held.push((*local, value, false));
                } else {
                    self.fleeting.insert(*local);
                }
            }
            _ => {
                point.after(statement);
                action.blocks().into_iter().for_each(|body| self.block(body, point));
            }
        }
        let reads_here =
            |action: &Do| action.expressions().iter().any(|expr| expr.mentions(&Expr::Fact(Fact::Here)));
        if matches!(action, Do::While(..) | Do::For { .. })
            && Statement::any(std::slice::from_ref(statement), &reads_here)
        {
            // The next time round comes after the moves of this one.
            self.unsettling.extend(&point.moved_here);
        }
        match action {
            Do::Assign(Target::Fact(Fact::Here), _) => point.moved_here = vec![*span],
            Do::For { over, body, .. } if Effects::of(body).touch(over) => {
                self.unsettling.insert(*span);
            }
            _ => {}
        }
    }
}

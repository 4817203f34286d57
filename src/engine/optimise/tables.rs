//! Filters that the layout of the board answers, once one thing is known.

use super::Optimiser;
use crate::language::analysis::is_safe;
use crate::language::model::{Binder, Expr, Fact, Id, Lane, Local, Op, Set};

impl Optimiser<'_> {
    /// A set that has just those elements of `set` that pass, and perhaps others that are not in it.
    pub(super) fn by_table(&mut self, element: Local, set: &Expr, test: &Expr) -> Option<Expr> {
        let it = Expr::Local(element);
        let table_of = |value: &Expr| match value {
            Expr::Apply(Op::Lookup(table), index) if index[0] == it => sources(table),
            _ => None,
        };
        let is_fixed = |expr: &Expr| !expr.mentions(&it) && is_safe(expr);
        match (test, test.parts()) {
            // `column == here.column`
            (Expr::Apply(Op::Equal, _), [a, b] | [b, a]) if is_fixed(b) && table_of(a).is_some() => self
                .shared(b, |this, b| {
                    let sources = table_of(a)?;
                    let fits = this.between(b.clone(), 0, sources.len() as i64 - 1);
                    Some(this.of(Op::If, [fits, Op::LookupSet(sources.into()).of([b.clone()]), Expr::EMPTY]))
                }),
            // `it.facing.seeds > 1`
            (
                Expr::Apply(Op::Between, _),
                [Expr::Apply(Op::At(Lane::Seeds), place), Expr::Number(low), Expr::Number(high)],
            ) if table_of(&place[0]).is_some() => {
                let (sources, all) = (table_of(&place[0])?, Expr::Set(self.rules.board.everywhere()));
                let nowhere = Expr::Set(if (*low..=*high).contains(&0) { sources[0] } else { Set::EMPTY });
                let passing = self.spread(
                    sources,
                    Op::Select(Lane::Seeds).of([all, Expr::Number(*low), Expr::Number(*high)]),
                );
                Some(self.of(Op::Union, [passing, nowhere]))
            }
            // `it.next.closed`
            (Expr::Apply(Op::Has, _), [other, member]) if is_fixed(other) && table_of(member).is_some() => {
                Some(self.spread(table_of(member)?, other.clone()))
            }
            _ => self.by_other_place(element, set, test),
        }
    }

    fn spread(&mut self, mut sources: Vec<Set>, targets: Expr) -> Expr {
        sources.resize(self.rules.ids(), Set::EMPTY);
        let reached = (0..sources.len())
            .filter(|&target| !sources[target].is_empty())
            .map(|target| target as Id)
            .collect();
        let (target, targets) = (self.local(false), self.of(Op::Intersect, [targets, Expr::Set(reached)]));
        Binder::Union.of(target, targets, Op::LookupSet(sources.into()).of([Expr::Local(target)]))
    }

    /// `it.touches(here)`, which needs only the layout and one other place.
    fn by_other_place(&mut self, element: Local, set: &Expr, test: &Expr) -> Option<Expr> {
        let it = Expr::Local(element);
        let (other, count) = other_index(test, &it)?;
        let needs_more = |part: &Expr| {
            matches!(part, Expr::Local(_) | Expr::Fact(_) | Expr::Apply(Op::Variable { .. } | Op::At(_), _))
                && *part != it
                && part != other
        };
        if test.contains(&needs_more)
            || !is_safe(test)
            || !is_safe(set)
            || !self.may_grow(test.size() + set.size())
        {
            return None;
        }
        let rows = (0..count as i64).map(|id| self.statically_passing(&it, set, &replaced(test, other, id)));
        let looked_up = Op::LookupSet(rows.collect::<Option<_>>()?).of([other.clone()]);
        if matches!(other, Expr::Fact(Fact::Here | Fact::Origin)) && count == self.rules.board.places.len() {
            return Some(looked_up);
        }
        // It may be any number, since the test may look it up only when it is small enough.
        let fits = self.between(other.clone(), 0, count as i64 - 1);
        Some(Op::If.of([fits, looked_up, Binder::Filter.of(element, set.clone(), test.clone())]))
    }
}

/// For each value of a table, the elements that give it. None unless the values are small.
fn sources(table: &[i64]) -> Option<Vec<Set>> {
    let mut sources = Vec::new();
    for (element, &value) in table.iter().enumerate() {
        let value = usize::try_from(value).ok().filter(|&value| value < Set::CAPACITY)?;
        sources.resize(sources.len().max(value + 1), Set::EMPTY);
        sources[value] = sources[value] | Set::of(element as Id);
    }
    Some(sources)
}

/// A local or fact other than `it` that is looked up in a table, and the length of that table.
fn other_index<'a>(expr: &'a Expr, it: &Expr) -> Option<(&'a Expr, usize)> {
    match (expr, expr.parts()) {
        (Expr::Apply(Op::Lookup(table), _), [index @ (Expr::Local(_) | Expr::Fact(_))]) if index != it => {
            Some((index, table.len()))
        }
        (Expr::Apply(Op::LookupSet(table), _), [index @ (Expr::Local(_) | Expr::Fact(_))]) if index != it => {
            Some((index, table.len()))
        }
        (_, parts) => parts.iter().find_map(|part| other_index(part, it)),
    }
}

fn replaced(expr: &Expr, unknown: &Expr, value: i64) -> Expr {
    match expr {
        _ if expr == unknown => Expr::Number(value),
        Expr::Apply(op, parts) => {
            Expr::Apply(op.clone(), parts.iter().map(|part| replaced(part, unknown, value)).collect())
        }
        _ => expr.clone(),
    }
}

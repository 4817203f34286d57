//! What follows from what is known: the range of a number, and whether a condition can hold or fail.

use std::cell::Cell;

use super::knowledge::Knowledge;
use crate::language::analysis::{Effects, Evaluator, Range, range_from_parts};
use crate::language::model::{Binder, Board, Expr, Lane, MAX_RESULT, Op, Set};

const ANY: Range = (-MAX_RESULT, MAX_RESULT);
/// After so many steps nothing more is concluded.
const STEPS: usize = 100_000;
const CONSTANT_STEPS: usize = 200;

/// What is known if a condition holds, and if it fails. None where that cannot be.
pub type Outcomes = [Option<Knowledge>; 2];

/// Its methods take terms, not any expression.
pub struct Reasoner<'a> {
    board: &'a Board,
    /// Whether anything may be concluded from the size and shape of this board.
    trusts_board: bool,
    steps_left: Cell<usize>,
}

impl<'a> Reasoner<'a> {
    pub fn new(board: &'a Board, trusts_board: bool) -> Self {
        Self { board, trusts_board, steps_left: Cell::new(STEPS) }
    }

    fn step(&self) -> bool {
        self.steps_left.replace(self.steps_left.get().saturating_sub(1)) > 0
    }

    fn constant(&self, term: &Expr) -> Option<i64> {
        let number = Evaluator::new(self.board, CONSTANT_STEPS).number(term)?;
        (self.trusts_board || !term.contains(&is_of_board)).then_some(number)
    }

    pub fn range(&self, known: &Knowledge, term: &Expr) -> Range {
        if !self.step() {
            return ANY;
        }
        let (low, high) = match term {
            Expr::Apply(op, _) if op.is_test() => {
                let [holds, fails] = self.outcomes(known, term);
                (i64::from(fails.is_none() && holds.is_some()), i64::from(holds.is_some()))
            }
            _ => self.range_by_parts(known, term),
        };
        match known.range_of(term) {
            Some((least, most)) if least <= high && low <= most => (low.max(least), high.min(most)),
            _ => (low, high),
        }
    }

    fn range_by_parts(&self, known: &Knowledge, term: &Expr) -> Range {
        if let Some(number) = self.constant(term) {
            return (number, number);
        }
        match term {
            Expr::Apply(Op::Sum(Lane::Seeds), set) if self.most_in(known, &set[0]) == 0 => (0, 0),
            Expr::Apply(Op::Count, set) => (0, self.most_in(known, &set[0])),
            Expr::Apply(Op::Lookup(_), _) if !self.trusts_board => ANY,
            Expr::Apply(Op::If, parts) => {
                let branches = self.outcomes(known, &parts[0]).into_iter().zip(&parts[1..]);
                let ranges = branches.filter_map(|(known, branch)| Some(self.range(&known?, branch)));
                hull(ranges.flat_map(<[i64; 2]>::from))
            }
            // Its local may be one that is known of outside.
            Expr::Bind(..) => ANY,
            _ => range_from_parts(term, &|part| self.range(known, part)),
        }
    }

    /// How many elements a set can have.
    pub fn most_in(&self, known: &Knowledge, set: &Expr) -> i64 {
        let part = |index: usize| self.most_in(known, &set.parts()[index]);
        match set {
            _ if !self.trusts_board && is_of_board(set) => Set::CAPACITY as i64,
            Expr::Set(set) => set.len() as i64,
            Expr::Apply(Op::LookupSet(table), _) => hull(table.iter().map(|set| set.len() as i64)).1,
            Expr::Apply(Op::Single, _) => 1,
            Expr::Apply(Op::Minus, _) => part(0),
            Expr::Apply(Op::Union, _) => part(0) + part(1),
            Expr::Apply(Op::Intersect, _) => part(0).min(part(1)),
            Expr::Bind(Binder::Filter, element, parts) => {
                // Another filter at this depth may have had the same element.
                let mut known = known.clone();
                known.forget(&Effects::of_local(*element));
                if self.outcomes(&known, &parts[1])[0].is_some() { part(0) } else { 0 }
            }
            _ => Set::CAPACITY as i64,
        }
    }

    pub fn outcomes(&self, known: &Knowledge, test: &Expr) -> Outcomes {
        if !self.step() {
            return [Some(known.clone()), Some(known.clone())];
        }
        let after =
            |known: Option<Knowledge>, test| known.map_or([None, None], |known| self.outcomes(&known, test));
        match test {
            Expr::Apply(Op::Not, parts) => {
                let [holds, fails] = self.outcomes(known, &parts[0]);
                [fails, holds]
            }
            Expr::Apply(Op::And, parts) => {
                let [holds, fails] = self.outcomes(known, &parts[0]);
                let [both, second_fails] = after(holds, &parts[1]);
                [both, Knowledge::either(fails, second_fails)]
            }
            Expr::Apply(Op::Or, parts) => {
                let [holds, fails] = self.outcomes(known, &parts[0]);
                let [second_holds, neither] = after(fails, &parts[1]);
                [Knowledge::either(holds, second_holds), neither]
            }
            _ => [true, false].map(|holds| self.supposing(known.clone(), test, holds)),
        }
    }

    /// For a test that is not made of others.
    fn supposing(&self, mut known: Knowledge, test: &Expr, holds: bool) -> Option<Knowledge> {
        let answer = (i64::from(holds), i64::from(holds));
        let constant = self.constant(test).map(|number| (number, number));
        if let Some(range) = constant.or(known.range_of(test)).filter(|(low, high)| low == high) {
            return (range == answer).then_some(known);
        }
        match (test, test.parts()) {
            (Expr::Apply(Op::Less, _), [a, b]) if holds => self.ordered(&mut known, a, b, 1)?,
            (Expr::Apply(Op::Less, _), [a, b]) => self.ordered(&mut known, b, a, 0)?,
            (Expr::Apply(Op::Equal, _), [a, b]) if holds => {
                self.ordered(&mut known, a, b, 0)?;
                self.ordered(&mut known, b, a, 0)?;
            }
            (Expr::Apply(Op::Equal, _), [a, b]) if a == b => return None,
            (Expr::Apply(Op::Equal, _), [a, b]) => {
                for (term, other) in [(a, b), (b, a)] {
                    let other = self.range(&known, other);
                    self.outside(&mut known, term, (other.1, other.0))?;
                }
            }
            (Expr::Apply(Op::Between, _), [value, low, high]) if holds => {
                self.ordered(&mut known, low, value, 0)?;
                self.ordered(&mut known, value, high, 0)?;
            }
            (Expr::Apply(Op::Between, _), [value, low, high]) => {
                let surely_between = (self.range(&known, low).1, self.range(&known, high).0);
                self.outside(&mut known, value, surely_between)?;
            }
            (Expr::Apply(Op::Any | Op::Has, _), [set, ..]) if holds && self.most_in(&known, set) == 0 => {
                return None;
            }
            _ => {}
        }
        known.learn(test, answer);
        Some(known)
    }

    /// Learns that `a + gap <= b`, unless that cannot be.
    fn ordered(&self, known: &mut Knowledge, a: &Expr, b: &Expr, gap: i64) -> Option<()> {
        let (first, second) = (self.range(known, a), self.range(known, b));
        if first.0 + gap > second.1 || a == b && gap > 0 {
            return None;
        }
        known.learn(a, (first.0, first.1.min(second.1 - gap)));
        known.learn(b, (second.0.max(first.0 + gap), second.1));
        Some(())
    }

    /// Learns that a number is not in a range, which may be empty, unless it must be.
    fn outside(&self, known: &mut Knowledge, term: &Expr, (from, to): Range) -> Option<()> {
        let (low, high) = self.range(known, term);
        let low = if (from..=to).contains(&low) { to + 1 } else { low };
        let high = if (from..=to).contains(&high) { from - 1 } else { high };
        (low <= high).then(|| known.learn(term, (low, high)))
    }
}

/// Whether this part, apart from its operands, is made from the board.
pub fn is_of_board(part: &Expr) -> bool {
    matches!(part, Expr::Set(_) | Expr::Apply(Op::Lookup(_) | Op::LookupSet(_), _))
}

fn hull(numbers: impl Iterator<Item = i64>) -> Range {
    numbers.map(|number| (number, number)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or(ANY)
}

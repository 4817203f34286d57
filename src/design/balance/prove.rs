//! Changes to a game that can be solved.

use rayon::prelude::*;

use super::change::Change;
use super::estimate::is_idle;
use super::search::{Changes, ENOUGH, SOLVER_PACE, Search, Stream, Trial};
use crate::game::{Error, Position};
use crate::thinking::Outcome;
use crate::thinking::solve::{Allowance, Starts};

/// What a start has at first. Those that need more wait for the others, and then have so many times as much.
const FIRST_STEPS: u64 = 20_000_000;
const GROWTH: u64 = 6;
/// A library's caller may never stop the effort, so proving ends after this many times the planned work.
const OVERTIME: u64 = 4;
/// Of the ways to move one seed, and of those to move two, where each must be solved by itself.
const MAX_APART: usize = 200;
/// A draw by best play is dull only if hardly any game is won, or ends by the rules.
const NEARLY_ALL: f64 = 0.9;

impl Search<'_> {
    /// Finds those that are drawn with best play, the smallest first. Gives those that are too large to solve.
    pub fn prove(&mut self, starts: &mut Starts<'_>, changes: Changes) -> Vec<Change> {
        let Changes { mut others, head_starts, moves: [ones, twos] } = changes;
        let (base, outcome) = (self.base.gauge.start.clone(), starts.outcome());
        let draw = Outcome { result: "draw".to_owned(), margin: starts.counts().then_some(0) };
        let is_editable = Change::Nothing.edited(&base).is_some();
        for change in head_starts {
            match (&change, outcome.margin.filter(|_| starts.adds_stores() && is_editable)) {
                (Change::HeadStart { seeds, .. }, Some(margin)) => {
                    self.settle(change.clone(), (i32::from(*seeds) == margin.abs()).then(|| draw.clone()))
                }
                _ => others.push(change),
            }
        }
        // Where `setup` has choices, each start is a game of its own.
        let [ones, twos] = [ones, twos].map(|mut all| {
            others.extend(all.drain(..if is_editable { 0 } else { all.len().min(MAX_APART) }));
            all.retain(|_| is_editable);
            all
        });
        self.prove_moves(starts, ones, &draw);
        let mut open = self.prove_others(others);
        if self.wants_more() {
            self.prove_moves(starts, twos, &draw);
        }
        open.retain(|_| self.wants_more());
        self.play_the_best_again();
        open
    }

    /// The games so far put them in order, and so flatter the first.
    fn play_the_best_again(&mut self) {
        self.effort.begin("playing the best again", None);
        let order = self.ranked().into_iter().take(if self.plan.all { usize::MAX } else { ENOUGH });
        self.found = order.map(|(index, _)| self.found[index].clone()).collect();
        for index in 0..self.found.len().min(ENOUGH) {
            let mut trial = self.found[index].clone();
            let again = self.own_gauge(&trial.change).and_then(|gauge| {
                (trial.gauge, trial.fresh) = (gauge, Default::default());
                self.play(&mut trial, Stream::Fresh, self.work / 50, [20, 2_000])
            });
            if again.is_ok() && !self.effort.is_stopped() {
                self.found[index] = trial;
            }
        }
    }

    fn wants_more(&self) -> bool {
        self.plan.all || self.found.iter().filter(|trial| trial.change.size() <= 2).count() < ENOUGH
    }

    /// Counts a change as tried, and keeps it if it is a draw that is worth playing.
    fn settle(&mut self, change: Change, draw: Option<Outcome>) {
        self.tried += 1;
        let Some(Ok(trial)) = draw.map(|draw| self.measured(change, draw)) else { return };
        let is_dull = trial.random.draws() >= NEARLY_ALL
            || trial.random.share(trial.random.stalls).min(trial.fresh.share(trial.fresh.stalls))
                >= NEARLY_ALL;
        if is_dull && trial.random.games > 0 { self.dull += 1 } else { self.found.push(trial) }
    }

    fn measured(&self, change: Change, draw: Outcome) -> Result<Trial, Error> {
        let gauge = match change.edited(&self.base.gauge.start) {
            Some(start) => self.base.gauge.at(start?),
            None => self.own_gauge(&change)?,
        };
        let mut trial = Trial { best_play: Some(draw), ..Trial::new(change, gauge) };
        self.play(&mut trial, Stream::Random, self.work / 2_000, [20, 200])?;
        self.play(&mut trial, Stream::Screening, self.work / 300, [10, 100])?;
        trial.fresh = trial.screened.clone();
        self.try_thought(&mut trial)?;
        Ok(trial)
    }

    /// Most are soon shown to be unfair, so none may hold up the rest.
    fn prove_moves(&mut self, starts: &mut Starts<'_>, mut open: Vec<Change>, draw: &Outcome) {
        let (all, mut steps, base) = (open.len(), FIRST_STEPS, self.base.gauge.start.clone());
        let is_out = |search: &Self, starts: &Starts<'_>| {
            search.effort.is_stopped() || starts.spent() > OVERTIME * search.work
        };
        while !open.is_empty()
            && !is_out(self, starts)
            && steps <= OVERTIME * GROWTH * self.work.max(FIRST_STEPS)
        {
            let (mut left, mut later) = (open.len(), Vec::new());
            for change in open {
                let stage =
                    format!("proving starts, {} of {all} settled and {} fair", all - left, self.found.len());
                let start = change.edited(&base).and_then(Result::ok).filter(|_| !is_out(self, starts));
                self.effort.begin(stage, None);
                match start.and_then(|start| starts.is_drawn(&start, steps)) {
                    Some(is_drawn) => {
                        self.settle(change, is_drawn.then(|| draw.clone()));
                        left -= 1;
                    }
                    None => later.push(change),
                }
            }
            (open, steps) = (later, steps * GROWTH);
        }
        self.is_unfinished |= !open.is_empty();
    }

    /// Each is solved by itself and on one thread, so that its work is the same in every run.
    fn prove_others(&mut self, changes: Vec<Change>) -> Vec<Change> {
        self.effort.begin("solving other options and rules", None);
        let (base, threads) = (&self.base.gauge.start, rayon::current_num_threads());
        let allowance = Allowance {
            steps: self.work / 4 / SOLVER_PACE / changes.len().max(1) as u64,
            memory: self.plan.memory / 16 / threads,
            workers: 1,
            effort: self.effort,
        };
        let solve = |start: Position| Starts::of(&start, allowance, |starts| starts.outcome()).ok();
        let solved: Vec<Option<Option<Outcome>>> = changes
            .par_iter()
            .with_max_len(1)
            .map(|change| {
                change
                    .start(base)
                    .ok()
                    .filter(|start| !self.effort.is_stopped() && !is_idle(start, base))
                    .map(solve)
            })
            .collect();
        let mut open = Vec::new();
        for (change, outcome) in changes.into_iter().zip(solved) {
            match outcome {
                Some(None) => open.push(change),
                None if self.effort.is_stopped() => {}
                outcome => self.settle(change, outcome.flatten().filter(|outcome| outcome.result == "draw")),
            }
        }
        open
    }
}

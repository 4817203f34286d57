//! The score, every best move and a best line, worked out in that order.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::means::{Halt, Means};
use super::problem::Problem;
use super::proof::{Bounds, Prover};

use crate::engine::{Action, Counter, GameState};

const LONGEST_LINE: usize = 2_000;

/// As much as has been proved. Work on it can be left off, and taken up by another prover.
pub struct Answer {
    pub bounds: Bounds,
    pub best: Vec<Action>,
    /// The options that may yet be among the best.
    untried: Vec<Action>,
    pub line: Vec<Action>,
}

impl Answer {
    pub fn new(problem: &Problem<'_>) -> Self {
        let (state, scores) = (problem.game_state(), &problem.scores);
        let (low, high) = if state.is_over() {
            (scores.at_end(&state), scores.at_end(&state))
        } else {
            scores.limits(&state)
        };
        Self {
            bounds: Bounds { low, high },
            best: Vec::new(),
            untried: state.legal().collect(),
            line: Vec::new(),
        }
    }

    /// The score, once every best move is known too.
    pub fn proved(&self) -> Option<i32> {
        (self.bounds.low == self.bounds.high && self.untried.is_empty()).then_some(self.bounds.low)
    }

    pub fn prove(
        &mut self,
        problem: &Problem<'_>,
        means: &Means<'_>,
        prover: &mut Prover<'_>,
        until: u64,
    ) -> Result<(), Halt> {
        if self.bounds.exact().is_none() {
            means.begin(|| "searching".to_owned(), None);
            prover.narrow(&[], &mut self.bounds, until)?;
        }
        means.begin(|| "finding every best move".to_owned(), None);
        let chooser = problem.game_state().chooser();
        while let Some(&option) = self.untried.last() {
            let is_only_hope = self.best.is_empty() && self.untried.len() == 1;
            if is_only_hope || prover.keeps(&[option], chooser, self.bounds.low, until)? {
                self.best.push(option);
            }
            self.untried.pop();
        }
        Ok(())
    }

    /// Follows best play to the end, or until it goes round for ever.
    pub fn follow(
        &mut self,
        problem: &Problem<'_>,
        means: &Means<'_>,
        prover: &mut Prover<'_>,
        until: u64,
    ) -> Result<(), Halt> {
        means.begin(|| "following a best line".to_owned(), None);
        let (mut state, mut seen) = (problem.game_state(), HashSet::new());
        self.line.clear();
        while !state.is_over() && self.line.len() < LONGEST_LINE && !goes_round(problem, &state, &mut seen) {
            let mut options = most_direct_first(problem, prover, &mut state);
            options.retain(|option| !self.line.is_empty() || self.best.contains(option));
            let mut line = self.line.clone();
            for (index, &option) in options.iter().enumerate() {
                line.truncate(self.line.len());
                line.push(option);
                if index + 1 == options.len()
                    || prover.keeps(&line, state.chooser(), self.bounds.low, until)?
                {
                    break;
                }
            }
            state.play(line[line.len() - 1]).map_err(|fault| Halt::Fault(fault, line.clone()))?;
            self.line = line;
        }
        Ok(())
    }
}

fn goes_round(problem: &Problem<'_>, state: &GameState, seen: &mut HashSet<Vec<u64>>) -> bool {
    let counts = problem.program.quiet_limit < i64::MAX;
    let mut key = vec![if counts { state.frame().get(Counter::Quiet) as u64 } else { 0 }];
    !problem.program.remembers
        && state.is_turn_start()
        && problem.keys.push(state, &mut key)
        && !seen.insert(key)
}

/// Of equally good moves, a line should take one that gets on with the game. Without layers this is the
/// search's own order, so its table has most of the answers.
fn most_direct_first(problem: &Problem<'_>, prover: &Prover<'_>, state: &mut GameState) -> Vec<Action> {
    let chooser = state.chooser();
    let sign = problem.sides.sign(chooser);
    let mut options: Vec<Action> = state.legal().collect();
    options.sort_by_cached_key(|&option| {
        state.save();
        let goes_on = state.play(option).is_ok() && !state.is_over();
        let layers = prover.layers.filter(|_| goes_on && state.is_turn_start());
        let (value, _) =
            layers.and_then(|layers| layers.get(problem, state, &mut Vec::new())).unwrap_or_default();
        let hands_over = prover.layers.is_none() && problem.sides.sign(state.chooser()) != sign;
        let guess = -sign * problem.scores.guess(state);
        state.pop();
        (goes_on, hands_over, guess, value.delay, value.settled, Reverse(option))
    });
    options
}

//! The search for a solution, where there is only one side.
//!
//! It takes the nearest positions first, so that an early solution is the shortest. When that grows
//! costly, it takes the most promising first. Either way it leaves none out, so to find nothing is a proof.

use std::collections::BinaryHeap;

use super::layers::Layer;
use super::means::{Halt, Means};
use super::problem::Problem;
use super::reading::Aim;
use crate::engine::{Action, Counter, GameState};

/// The search's own work for each move, in the engine's steps.
const STEPS_A_MOVE: u64 = 60;

/// The best solution so far.
#[derive(Debug)]
pub struct Found {
    pub line: Vec<Action>,
    /// What the stores are worth at its end, in a game with a count; otherwise 0.
    pub score: i32,
    /// Whether no line with fewer moves does as well.
    pub is_shortest: bool,
}

/// A position, as the way to it. The first is the one to be solved.
#[derive(Clone, Copy, Default)]
struct Node {
    parent: u32,
    depth: u32,
    promise: i32,
    option: Action,
}

struct Search<'a> {
    problem: &'a Problem<'a>,
    found: &'a mut Option<Found>,
    nodes: Vec<Node>,
    /// It stands at the last node of the path, with the others beneath it.
    state: GameState,
    path: Vec<u32>,
    /// The turns that have been met, and the lowest stall count of each.
    seen: Layer,
    calmest: Vec<i64>,
    key: Vec<u64>,
    nearest_first: bool,
    moves: u64,
}

/// Unless it halts, what it has found is the best that there is.
pub fn solve(problem: &Problem<'_>, means: &Means<'_>, found: &mut Option<Found>) -> Result<(), Halt> {
    means.begin(|| "searching".to_owned(), None);
    let mut search = Search {
        problem,
        found,
        nodes: vec![Node::default()],
        state: problem.game_state(),
        path: vec![0],
        seen: Layer::new(problem.keys.width() + 1),
        calmest: Vec::new(),
        key: Vec::new(),
        nearest_first: true,
        moves: 0,
    };
    if search.state.is_over() {
        search.note_end(None);
        return Ok(());
    }
    let (most, patience) = (ceiling(problem, &search.state), super::FIRST_SEARCH.min(means.limit / 2));
    let (mut waiting, mut listed) = (BinaryHeap::new(), 0);
    while !search.has_reached(most) {
        let bytes = search.bytes() + waiting.len() * size_of::<(i32, u32)>();
        // Tables double as they grow.
        if bytes > means.memory / 2 || search.nodes.len() > u32::MAX as usize / 2 {
            return Err(Halt::Full);
        }
        search.nearest_first &= means.spent() < patience && bytes < means.memory / 8;
        let end = search.nodes.len().min(if search.nearest_first { listed + 1 } else { usize::MAX });
        waiting.extend((listed..end).map(|node| (search.nodes[node].promise, node as u32)));
        listed = end;
        let Some((_, node)) = waiting.pop() else { break };
        let (steps, moves) = (search.state.steps(), search.moves);
        search.go_to(node)?;
        search.try_moves(node)?;
        means.advance(search.moves - moves);
        let spent =
            means.spend(search.state.steps() - steps + (search.moves - moves) * STEPS_A_MOVE, u64::MAX);
        spent.or_else(|halt| if search.has_reached(most) { Ok(()) } else { Err(halt) })?;
    }
    Ok(())
}

/// The best score that a game which goes on could come to.
pub fn ceiling(problem: &Problem<'_>, state: &GameState) -> i32 {
    match problem.reading.aim {
        Aim::Result => 0,
        _ if problem.reading.stores_only_grow => problem.scores.margins(state).1,
        _ => problem.scores.most,
    }
}

impl Search<'_> {
    fn has_reached(&self, score: i32) -> bool {
        self.found.as_ref().is_some_and(|found| found.score >= score)
    }

    fn bytes(&self) -> usize {
        // A step of its size stands for about a word.
        let stack = self.path.len() * self.state.size_in_steps() as usize * size_of::<i64>();
        size_of_val(&self.nodes[..]) + size_of_val(&self.calmest[..]) + self.seen.bytes() + stack
    }

    /// The options that lead to where the state stands, and one more.
    fn line(&self, last: Option<Action>) -> Vec<Action> {
        self.path[1..].iter().map(|&node| self.nodes[node as usize].option).chain(last).collect()
    }

    fn push(&mut self, option: Action) -> Result<(), Halt> {
        self.moves += 1;
        self.state.push(option).map_err(|fault| Halt::Fault(fault, self.line(Some(option))))
    }

    /// Playing the moves again costs less memory than keeping states, and brings their history with it.
    fn go_to(&mut self, mut node: u32) -> Result<(), Halt> {
        let mut way = Vec::new();
        while self.path.get(self.nodes[node as usize].depth as usize) != Some(&node) {
            way.push(node);
            node = self.nodes[node as usize].parent;
        }
        let shared = self.nodes[node as usize].depth as usize;
        self.path.truncate(shared + 1);
        self.state.pop_to(shared);
        for node in way.into_iter().rev() {
            self.push(self.nodes[node as usize].option)?;
            self.path.push(node);
        }
        Ok(())
    }

    fn try_moves(&mut self, parent: u32) -> Result<(), Halt> {
        let (problem, sides) = (self.problem, &self.problem.sides);
        if self.has_reached(ceiling(problem, &self.state)) {
            return Ok(());
        }
        if self.state.chooser() == 0 {
            return Err(Halt::Lot(self.line(None)));
        }
        let before = self.past();
        for option in self.state.legal().collect::<Vec<Action>>() {
            self.push(option)?;
            if self.state.is_over() {
                self.note_end(Some(option));
            } else if self.is_new(before) {
                let promise = match problem.reading.aim {
                    Aim::Result => -sides.seeds_in_play(self.state.at_turn_start()),
                    _ => sides.stored(self.state.frame()).lead,
                };
                self.nodes.push(Node { parent, depth: self.path.len() as u32, promise, option });
            }
            self.state.pop();
        }
        Ok(())
    }

    fn note_end(&mut self, last: Option<Action>) {
        let counts = self.problem.reading.aim != Aim::Result;
        let score = if counts { self.problem.sides.stored(self.state.frame()).lead } else { 0 };
        if self.state.winner() == 1 && !self.has_reached(score) {
            *self.found = Some(Found { line: self.line(last), score, is_shortest: self.nearest_first });
        }
    }

    /// The seeds stored as this turn began, and the positions that `repeated` has seen.
    fn past(&self) -> (i32, i64) {
        let stored = self.problem.sides.seeds_stored(self.state.at_turn_start());
        (stored, self.state.frame().get(Counter::History))
    }

    /// False only if all that can follow has been met by another way.
    fn is_new(&mut self, before: (i32, i64)) -> bool {
        let Problem { reading, program, keys, .. } = self.problem;
        // Just after a store has grown, no earlier position can come again.
        let (stored, history) = self.past();
        let is_fresh = reading.stores_only_grow && stored > before.0 && history == before.1 + 1;
        let quiet = self.state.frame().get(Counter::Quiet) * i64::from(program.quiet_limit < i64::MAX);
        self.key.clear();
        // Where a stall solves nothing, to be further from one is never worse.
        self.key.push(if reading.stall_is_a_draw { 0 } else { quiet as u64 });
        if !self.state.is_turn_start()
            || program.remembers && !is_fresh
            || !keys.push(&self.state, &mut self.key)
        {
            return true;
        }
        let Some(number) = self.seen.find(&self.key) else {
            self.seen.add(&self.key);
            self.calmest.push(quiet);
            return true;
        };
        let earlier = self.calmest[number];
        self.calmest[number] = earlier.min(quiet);
        quiet < earlier
    }
}

//! Everything that one turn can lead to, seen from the player who has it.

use super::Unfit;
use crate::machine::{Machine, Pick};
use crate::program::layout::{PASSES, QUIET, TURNS, WHOSE_TURN};
use crate::solve::key::Keys;
use crate::solve::means::Means;
use crate::solve::problem::Problem;

/// A stall count that is far from any stall, and from the zero that a capture leaves.
const CALM: i64 = -1_000;
/// A turn with more moves than this in all its branches may well have no end.
const MAX_MOVES: usize = 100_000;
const MAX_CHOICES_IN_A_ROW: usize = 500;

/// A way to the start of another turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    pub layer: usize,
    /// Seeds won on the way, if keys leave the stores out.
    pub gain: i32,
    /// Whether the next turn is the other player's.
    pub hands_over: bool,
    /// Whether it adds one to the stall count. Any other way sets that to zero.
    pub quiet: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Turn {
    /// The score if the game stalls here, and if it goes on for ever.
    pub stalled: i32,
    pub for_ever: i32,
    /// The best score among the moves that end the game.
    pub ending: Option<i32>,
    pub ways: Vec<Way>,
    /// One for each way.
    pub keys: Vec<u64>,
}

pub struct Player<'a> {
    problem: &'a Problem<'a>,
    means: &'a Means<'a>,
    keys: &'a Keys,
    pub machine: Machine<'a>,
    words: Vec<i64>,
    /// The positions of the choices that are being tried, and their options.
    stack: Vec<i64>,
    options: Vec<Pick>,
    moves: usize,
}

/// What the turn began with.
#[derive(Clone, Copy)]
struct Start {
    mover: i64,
    sign: i32,
    turns: i64,
    left_out: i32,
}

impl<'a> Player<'a> {
    pub fn new(problem: &'a Problem<'a>, means: &'a Means<'a>, keys: &'a Keys) -> Self {
        let (machine, mut words) = (problem.machine(), problem.position.words.clone());
        words[usize::from(PASSES)] = 0;
        Self { problem, means, keys, machine, words, stack: Vec::new(), options: Vec::new(), moves: 0 }
    }

    /// Plays every move of the turn with this key, or of its mirror image.
    pub fn play(&mut self, key: &[u64], turned: bool, turn: &mut Turn) -> Result<(), Unfit> {
        let (scores, limit) = (&self.problem.scores, self.problem.program.quiet_limit);
        self.keys.unpack(key, turned, &mut self.words);
        self.enter(CALM)?;
        let (mover, words) = (self.machine.register(WHOSE_TURN), self.machine.words());
        let sign = if mover == 1 { 1 } else { -1 };
        let start =
            Start { mover, sign, turns: self.machine.register(TURNS), left_out: scores.left_out(words) };
        // Only a mirror image can fail to be a turn like any other.
        let is_as_keyed = self.machine.register(QUIET) == CALM && self.machine.register(PASSES) == 0;
        if self.machine.choice().is_none() || !self.machine.is_turn_start() || !is_as_keyed {
            return Err(Unfit::Irregular);
        }
        (turn.for_ever, turn.ending, self.moves) =
            (sign * (scores.for_ever(words) - start.left_out), None, 0);
        turn.ways.clear();
        turn.keys.clear();
        self.choose(start, turn)?;
        if limit < i64::MAX {
            self.enter(limit)?;
            if self.machine.choice().is_some() {
                return Err(Unfit::Irregular);
            }
            turn.stalled = sign * (scores.at_end(&self.machine) - start.left_out);
        }
        Ok(())
    }

    fn enter(&mut self, quiet: i64) -> Result<(), Unfit> {
        self.words[usize::from(QUIET)] = quiet;
        self.machine.enter(&self.words).map_err(|_| Unfit::Irregular)
    }

    fn choose(&mut self, start: Start, turn: &mut Turn) -> Result<(), Unfit> {
        let (base, first) = (self.stack.len(), self.options.len());
        let is_deep = base > MAX_CHOICES_IN_A_ROW * self.words.len();
        if i64::from(self.machine.chooser()) != start.mover || self.moves > MAX_MOVES || is_deep {
            return Err(Unfit::Irregular);
        }
        self.stack.extend_from_slice(self.machine.words());
        self.options.extend(self.machine.legal().iter());
        for index in first..self.options.len() {
            if self.means.is_stopped() {
                return Err(Unfit::Spent);
            }
            self.machine.load(&self.stack[base..]);
            self.machine.play(self.options[index]).map_err(|_| Unfit::Irregular)?;
            self.moves += 1;
            self.arrive(start, turn)?;
        }
        self.stack.truncate(base);
        self.options.truncate(first);
        Ok(())
    }

    fn arrive(&mut self, start: Start, turn: &mut Turn) -> Result<(), Unfit> {
        let (machine, scores) = (&self.machine, &self.problem.scores);
        let (turns, quiet) = (machine.register(TURNS) - start.turns, machine.register(QUIET));
        // A stall could fall between two turns, and a way has no room to say so.
        if turns > 1 {
            return Err(Unfit::Irregular);
        }
        if machine.choice().is_none() {
            turn.ending = turn.ending.max(Some(start.sign * (scores.at_end(machine) - start.left_out)));
        } else if turns == 0 {
            self.choose(start, turn)?;
        } else if machine.is_turn_start() && self.keys.push(machine.words(), &mut turn.keys) {
            turn.ways.push(Way {
                layer: self.problem.layer(machine.words()),
                gain: start.sign * (scores.left_out(machine.words()) - start.left_out),
                hands_over: machine.register(WHOSE_TURN) != start.mover,
                quiet: quiet != 0 && self.problem.program.quiet_limit < i64::MAX,
            });
        } else {
            return Err(Unfit::Irregular);
        }
        Ok(())
    }
}

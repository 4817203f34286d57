//! Everything that one turn can lead to, seen from the player who has it.

use super::Unfit;
use crate::engine::{Action, Counter, FrameBuf, GameState};
use crate::thinking::solve::key::Keys;
use crate::thinking::solve::means::Means;
use crate::thinking::solve::problem::Problem;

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
    /// Whether the next turn is the other side's.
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
    pub state: GameState,
    /// The position that is entered, and the options still to try at each choice on the way from it.
    frame: FrameBuf,
    options: Vec<Action>,
    moves: usize,
}

/// What the turn began with.
#[derive(Clone, Copy)]
struct Start {
    sign: i32,
    turns: i64,
    left_out: i32,
}

impl<'a> Player<'a> {
    pub fn new(problem: &'a Problem<'a>, means: &'a Means<'a>, keys: &'a Keys) -> Self {
        let state = problem.game_state();
        let mut frame = state.frame_buf();
        frame.set(Counter::Passes, 0);
        Self { problem, means, keys, state, frame, options: Vec::new(), moves: 0 }
    }

    /// Plays every move of the turn with this key, or of its mirror image.
    pub fn play(&mut self, key: &[u64], turned: bool, turn: &mut Turn) -> Result<(), Unfit> {
        let (scores, limit) = (&self.problem.scores, self.problem.program.quiet_limit);
        self.keys.unpack(key, turned, &mut self.frame);
        self.enter(CALM)?;
        let sign = self.problem.mover_sign(&self.state);
        let start = Start {
            sign,
            turns: self.state.frame().get(Counter::Turns),
            left_out: scores.left_out(&self.state),
        };
        // Only a mirror image can fail to be a turn like any other.
        let is_as_keyed =
            self.state.frame().get(Counter::Quiet) == CALM && self.state.frame().get(Counter::Passes) == 0;
        if self.state.is_over() || !self.state.is_turn_start() || !is_as_keyed {
            return Err(Unfit::Irregular);
        }
        (turn.for_ever, turn.ending, self.moves) =
            (sign * (scores.for_ever(&self.state) - start.left_out), None, 0);
        turn.ways.clear();
        turn.keys.clear();
        self.choose(start, turn)?;
        if limit < i64::MAX {
            self.enter(limit)?;
            if !self.state.is_over() {
                return Err(Unfit::Irregular);
            }
            turn.stalled = sign * (scores.at_end(&self.state) - start.left_out);
        }
        Ok(())
    }

    fn enter(&mut self, quiet: i64) -> Result<(), Unfit> {
        self.frame.set(Counter::Quiet, quiet);
        self.state.pop_to(0);
        self.state.enter(self.frame.view(), None).map_err(|_| Unfit::Irregular)
    }

    fn choose(&mut self, start: Start, turn: &mut Turn) -> Result<(), Unfit> {
        let (first, is_deep) = (self.options.len(), self.state.depth() > MAX_CHOICES_IN_A_ROW);
        if self.problem.sides.sign(self.state.chooser()) != start.sign || self.moves > MAX_MOVES || is_deep {
            return Err(Unfit::Irregular);
        }
        self.options.extend(self.state.legal());
        for index in first..self.options.len() {
            if self.means.is_stopped() {
                return Err(Unfit::Spent);
            }
            self.state.push(self.options[index]).map_err(|_| Unfit::Irregular)?;
            self.moves += 1;
            self.arrive(start, turn)?;
            self.state.pop();
        }
        self.options.truncate(first);
        Ok(())
    }

    fn arrive(&mut self, start: Start, turn: &mut Turn) -> Result<(), Unfit> {
        let (state, scores) = (&self.state, &self.problem.scores);
        let (turns, quiet) =
            (state.frame().get(Counter::Turns) - start.turns, state.frame().get(Counter::Quiet));
        // A stall could fall between two turns, and a way has no room to say so.
        if turns > 1 {
            return Err(Unfit::Irregular);
        }
        if state.is_over() {
            turn.ending = turn.ending.max(Some(start.sign * (scores.at_end(state) - start.left_out)));
        } else if turns == 0 {
            self.choose(start, turn)?;
        } else if state.is_turn_start() && self.keys.push(state, &mut turn.keys) {
            turn.ways.push(Way {
                layer: self.problem.layer(state),
                gain: start.sign * (scores.left_out(state) - start.left_out),
                hands_over: self.problem.mover_sign(state) != start.sign,
                quiet: quiet != 0 && self.problem.program.quiet_limit < i64::MAX,
            });
        } else {
            return Err(Unfit::Irregular);
        }
        Ok(())
    }
}

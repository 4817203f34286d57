//! A position to be solved, with what has been worked out about its game.

use super::key::Keys;
use super::reading::Reading;
use super::score::Scores;
use crate::engine::{Counter, GameState, Program};
use crate::game::{Position, with_room};
use crate::language::model::{Board, Id};
use crate::thinking::sides::Sides;

pub struct Problem<'a> {
    pub position: &'a Position,
    pub program: &'a Program,
    pub board: &'a Board,
    pub sides: Sides,
    pub reading: Reading,
    pub scores: Scores,
    pub keys: Keys,
}

impl<'a> Problem<'a> {
    /// Without `whole_match`, the end of the round is the end of the game.
    pub fn new(position: &'a Position, whole_match: bool) -> Self {
        let (game, state) = (position.game(), position.game_state());
        let (board, reading) = (game.board(), with_room(|| Reading::of(position, whole_match)));
        let sides = Sides::in_game(game);
        let (scores, keys) = (Scores::new(&sides, &reading), Keys::new(board, &reading, &state));
        Self { position, program: game.program(), board, sides, scores, keys, reading }
    }

    /// A state of its own, at the position.
    pub fn game_state(&self) -> GameState {
        let mut state = self.position.game_state();
        if !self.reading.rounds {
            state.stop_after_round();
        }
        state
    }

    /// 1 in a turn of the first side's, and -1 in one of the second's.
    #[inline]
    pub fn mover_sign(&self, state: &GameState) -> i32 {
        self.sides.sign(state.frame().get(Counter::WhoseTurn) as Id)
    }

    /// The seeds outside the stores as this turn began, where they can only get fewer; otherwise 0.
    #[inline]
    pub fn layer(&self, state: &GameState) -> usize {
        if !self.reading.stores_only_grow {
            return 0;
        }
        self.sides.seeds_in_play(state.at_turn_start()) as usize
    }

    /// The ways in which the seeds in play can lie in the holes.
    pub fn boards(&self) -> u64 {
        let seeds = if self.reading.stores_only_grow {
            self.layer(&self.game_state()) as u64
        } else {
            self.reading.seeds as u64
        };
        let more = |ways: u64, hole: u64| Some(ways.checked_mul(seeds + hole)? / hole);
        (1..self.board.holes.len() as u64).try_fold(1, more).unwrap_or(u64::MAX)
    }
}

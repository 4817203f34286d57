//! A computer player that is quick enough for hundreds of games, and does not repeat itself.

use super::table::Thought;
use super::tally::Tally;
use crate::engine::{Action, GameState, Random};
use crate::game::{Effort, MAX_PLAYOUT, Position};
use crate::thinking::search::{Level, Opponent};

/// A hasty player thinks this many times less than the usual one, and a deep one this many times more.
pub const RATIO: u64 = 8;
/// The positions that it looks at for a move: the fewest, and as many as it likes.
const POSITIONS: (u64, u64) = (30, 200);
/// The same of random games, for each legal move, where it judges by those.
const PLAYOUTS: (u64, u64) = (2, 12);
/// It looks at no more than the fewest if a game would take more steps than this.
const STEPS_A_GAME: u64 = 6_000_000;
/// Each player's first few moves are made at random one time in this many.
const WHIM: u32 = 4;
const MAX_WHIMSICAL_MOVES: u64 = 4;

pub struct Computer {
    opponent: Opponent,
    /// For a usual move, in the engine's steps.
    steps: u64,
    /// The moves at the start of a game that may be made on a whim.
    whimsical_moves: u64,
    /// A guess at the steps of a game between two usual players.
    pub steps_a_game: u64,
    /// A game is given up after this many moves.
    pub longest_game: u64,
}

impl Computer {
    /// Suits its thinking to some random games. None if no player had a move in them.
    pub fn new(start: &Position, trial: &Tally) -> Option<Self> {
        let choices = trial.choices.distribution(&trial.choices)?.mean.ceil() as u64;
        let moves = trial.moves.distribution(&trial.moves)?.mean.ceil() as u64;
        let (game, players) = (start.game(), start.game().players().len() as u64);
        let opponent = Opponent::new(game, Level::Medium);
        let (steps_a_look, (fewest, most)) = if opponent.plays_out() {
            // On average, half of a round is left to play.
            (choices * trial.work / trial.rounds / 2, PLAYOUTS)
        } else {
            (trial.work / trial.games / moves + start.game_state().size_in_steps(), POSITIONS)
        };
        let steps = (STEPS_A_GAME / moves).clamp(fewest * steps_a_look, most * steps_a_look);
        // A whim would only spoil a solitaire, whose games differ anyway.
        let whims = if game.board().sides().len() == 1 {
            0
        } else {
            (moves / players / 4).clamp(1, MAX_WHIMSICAL_MOVES)
        };
        Some(Self {
            opponent,
            steps,
            whimsical_moves: players * whims,
            steps_a_game: steps.saturating_mul(moves),
            longest_game: (10 * moves).clamp(5_000, MAX_PLAYOUT),
        })
    }

    /// The steps to spend on a move, or none to make it at random.
    ///
    /// Whims and an uneven budget keep the games from being one game, played again and again.
    pub fn budget(&self, thought: Thought, moves_so_far: u64, random: &mut Random) -> Option<u64> {
        let steps = match thought {
            Thought::None => return None,
            Thought::Hasty => self.steps / RATIO,
            Thought::Usual => self.steps,
            Thought::Deep => self.steps * RATIO,
        };
        let is_whim = moves_so_far < self.whimsical_moves && random.below(WHIM) == 0;
        (!is_whim).then(|| steps * u64::from(50 + random.below(101)) / 100)
    }

    pub fn choose(&self, state: &GameState, steps: u64, random: &mut Random, effort: &Effort) -> Action {
        self.opponent.think(state, steps, random, effort.flag())
    }
}

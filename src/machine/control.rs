//! What passes between the tight loop and the rest of the machine.

use super::{Draw, Ended, History, MAX_WORK, Random};
use crate::model::Set;
use crate::program::{Cause, Program, Stall};

/// Why the loop stopped, and at which instruction.
#[derive(Clone, Copy, Debug)]
pub enum Exit {
    /// The instruction is left to the caller.
    At(u32),
    /// The game waits at a choice.
    Waiting,
    Endless(u32),
    Fault(u32, Cause),
}

/// What the loop needs besides the position.
pub struct Control {
    pub work_left: i64,
    /// Trying an option, to see whether it is legal.
    pub looking: bool,
    /// Choices are taken at random until there have been this many moves.
    pub random_until: u64,
    /// A playout has taken this turn's first choice without looking ahead.
    pub on_trial: bool,
    /// That went badly, and the turn has been begun again.
    pub retrying: bool,
    pub random: Random,
    pub moves: u64,
    pub stalls: u64,
    /// The latest stall, until it is taken.
    pub stalled: Option<Stall>,
    pub last_stall: Option<Stall>,
    pub ended: Option<Ended>,
    /// The laps of the turns that have ended, until they are taken.
    pub laps: i64,
    /// Instructions run so far, roughly: a measure of time that is the same on every machine.
    pub steps: u64,
    /// A match stops at the end of this round.
    pub one_round: bool,
    /// The moves and the steps when work was last charged for a whole event.
    pub charged: (u64, u64),
    /// The moves of a playout, if they are wanted.
    pub draws: Option<Vec<Draw>>,
    pub history: History,
    pub stores: Set,
    /// Who follows each player.
    pub following: [i64; 16],
}

impl Control {
    pub fn new(program: &Program) -> Self {
        let players = program.board.players.len();
        Self {
            work_left: MAX_WORK,
            looking: false,
            random_until: 0,
            on_trial: false,
            retrying: false,
            random: Random::new(0),
            moves: 0,
            stalls: 0,
            stalled: None,
            last_stall: None,
            ended: None,
            laps: 0,
            steps: 0,
            one_round: false,
            charged: (0, 0),
            draws: None,
            history: History::new(program),
            stores: program.board.stores(),
            following: std::array::from_fn(|player| (player % players + 1) as i64),
        }
    }

    #[inline(always)]
    pub fn is_playing_out(&self) -> bool {
        self.moves < self.random_until
    }

    #[inline(always)]
    pub fn count_move(&mut self, choice: u32, answer: i64) {
        self.moves += 1;
        self.work_left = MAX_WORK;
        if let Some(draws) = &mut self.draws {
            draws.push(Draw { choice: choice as usize, answer });
        }
    }
}

//! The moves of one position: where each leads, which to try first, and what their answers add up to.

use super::finding::{Finding, MET_STALL};
use crate::engine::Action;

/// A position that a move leads to.
#[derive(Clone, Copy, Default)]
pub struct Reached {
    pub option: Action,
    /// Among the legal options.
    pub index: u8,
    /// Where its key is, if it may use the table.
    pub key: Option<usize>,
    pub left_out: i32,
    pub guess: i32,
    /// The quiet turns that are left.
    pub left: i64,
    /// How many turns it took to get there, and whether they were all quiet.
    pub turns: u32,
    pub quietly: bool,
    /// Whether the same side is to choose again.
    pub again: bool,
}

impl Reached {
    /// First the move that did best before, then those that keep the move, then the greediest. The last
    /// rule is arbitrary but fixed: lines that are ordered alike meet each other in the table.
    #[inline]
    pub fn promise(&self, sign: i32, earlier: Option<u8>) -> i64 {
        let flags = i64::from(earlier == Some(self.index)) * 2 + i64::from(self.again);
        (flags << 48) + (i64::from(sign * self.guess) << 16) + i64::from(self.option)
    }

    /// The same finding, as it holds before the move.
    #[inline]
    fn passed_up(&self, finding: Finding) -> Finding {
        let room = match self.quietly {
            true if self.left <= 0 => MET_STALL,
            true => finding.room.max(1).saturating_add(self.turns),
            false => self.turns,
        };
        Finding { room, ..finding }
    }
}

/// The answers for the moves of one position, so far.
pub struct Tally {
    /// 1 if the first side chooses, and otherwise -1.
    sign: i32,
    target: i32,
    all: Finding,
    /// The option that serves the chooser, once there is one.
    best: Option<u8>,
}

impl Tally {
    #[inline]
    pub fn new(sign: i32, target: i32) -> Self {
        Self { sign, target, all: Finding::sure(-sign * i32::MAX), best: None }
    }

    /// Counts a move's answer. One that serves the chooser is the whole answer.
    #[inline]
    pub fn is_settled_by(&mut self, reached: &Reached, found: Finding) -> bool {
        let (found, all) = (reached.passed_up(found), self.all);
        if (found.score >= self.target) == (self.sign > 0) {
            (self.all, self.best) = (found, Some(reached.index));
            return true;
        }
        self.all = Finding {
            score: self.sign * (self.sign * all.score).max(self.sign * found.score),
            proved: all.proved && found.proved,
            room: if found.proved { all.room.max(found.room) } else { all.room },
        };
        false
    }

    #[inline]
    pub fn answer(&self, earlier: Option<u8>) -> (Finding, u8) {
        (self.all, self.best.or(earlier).unwrap_or(u8::MAX))
    }
}

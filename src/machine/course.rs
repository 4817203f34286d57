//! What the tight loop leaves to be decided: the ends of turns and rounds, passes and stalls.

use super::control::Exit;
use super::options::Pick;
use super::run::enter_turn;
use super::{Ended, Fault, MAX_WORK, Machine};
use crate::program::layout::*;
use crate::program::{Cause, Decider, Instruction, Note, Stall, TurnLandmarks};

/// Where to go on from; none if the game now waits, or is over.
pub(super) type Onwards = Result<Option<usize>, Fault>;

impl Machine<'_> {
    /// Sets up a new game, and runs it to its first choice.
    pub fn start(&mut self) -> Result<(), Fault> {
        self.load(&self.program.blank);
        self.drive(self.code().at(self.program.landmarks.setup))
    }

    /// Runs a position that has been read from text to its first choice.
    pub fn enter(&mut self, words: &[i64]) -> Result<(), Fault> {
        self.load(words);
        if self.memory[REPEATED] != 0 {
            self.control.history.remember(&words[self.program.layout.ledger()], self.memory[MOVER], 0);
            self.memory[HISTORY] += 1;
        }
        let at = self.enter_turn(self.memory[MOVER]);
        self.drive(at)
    }

    /// Takes one of the legal options, and runs to the next choice.
    #[inline]
    pub fn play(&mut self, option: Pick) -> Result<(), Fault> {
        let Some(choice) = self.choice() else { return Ok(()) };
        let at = self.take(choice, option);
        self.drive(at)
    }

    #[inline]
    pub(super) fn drive(&mut self, mut at: usize) -> Result<(), Fault> {
        (self.control.work_left, self.control.charged) = (MAX_WORK, (self.control.moves, self.control.steps));
        self.memory[CHOICE] = 0;
        while let Some(next) = match self.run(at) {
            Exit::Waiting => None,
            Exit::At(at) => self.decide(at as usize)?,
            Exit::Endless(at) if self.memory[IN_PLAY] == 0 => {
                return Err(self.fault(at as usize, Cause::EndlessSowing));
            }
            Exit::Endless(at)
                if matches!(self.code().instructions[at as usize], Instruction::Advance { .. }) =>
            {
                self.stall(Stall::Blocked, at as usize)
            }
            Exit::Endless(at) => self.stall(Stall::Endless, at as usize),
            Exit::Fault(at, cause) => return Err(self.fault(at as usize, cause)),
        } {
            at = next;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn run(&mut self, at: usize) -> Exit {
        let code = self.code();
        (self.runner)(&mut self.memory, self.program, code, &mut self.control, at)
    }

    pub(super) fn fault(&self, at: usize, cause: Cause) -> Fault {
        Fault { cause, span: self.code().spans[at] }
    }

    #[inline(never)]
    fn decide(&mut self, at: usize) -> Onwards {
        let instruction = self.code().instructions[at];
        let ends_event = matches!(
            instruction,
            Instruction::EndTurn | Instruction::EndNoMove { .. } | Instruction::BeginRound { .. }
        );
        if ends_event && self.memory[HAND] != 0 {
            return Err(self.fault(at, Cause::SeedsInHand));
        }
        if ends_event {
            // Events that follow each other without a move are charged for their sowing too.
            let (moves, steps) =
                std::mem::replace(&mut self.control.charged, (self.control.moves, self.control.steps));
            let since = if moves == self.control.moves { self.control.steps - steps } else { 0 };
            self.spend_work(at, 100 + since as i64 / 4)?;
        }
        Ok(match instruction {
            Instruction::Choose { choice, .. } => return self.meet_choice(choice as usize, at),
            Instruction::Object { .. } if self.control.on_trial => Some(self.retry()),
            // A turn that met no choice.
            Instruction::EndTurn if self.is_quiet() => self.stall(Stall::Quiet, at),
            Instruction::EndTurn => {
                self.memory[ASKED] = 1;
                Some(at)
            }
            Instruction::EndNoMove { pass } => self.end_no_move(pass, at),
            Instruction::EndRound if self.control.one_round => None,
            Instruction::EndRound => {
                self.note(Note::RoundOver, at);
                self.leave_play();
                Some(self.code().at(self.program.landmarks.between_rounds))
            }
            Instruction::BeginRound { first } => Some(self.begin_round(first, at)),
            Instruction::Finish(by) => {
                let stall = self.control.last_stall.filter(|_| by == Decider::Stall);
                self.control.ended = Some(Ended { by, stall, span: self.code().spans[at] });
                self.note(Note::GameOver, at);
                None
            }
            Instruction::Note(note) => {
                self.note(note, at);
                Some(at + 1)
            }
            _ => Some(at + 1),
        })
    }

    pub(super) fn spend_work(&mut self, at: usize, steps: i64) -> Result<(), Fault> {
        self.control.work_left -= steps;
        if self.control.work_left < 0 { Err(self.fault(at, Cause::TooMuchWork)) } else { Ok(()) }
    }

    pub(super) fn is_quiet(&self) -> bool {
        self.memory[QUIET] >= self.program.quiet_limit
    }

    pub(super) fn landmarks(&self) -> TurnLandmarks {
        self.program.landmarks.turns[self.memory[WHOSE_TURN] as usize]
    }

    fn enter_turn(&mut self, mover: i64) -> usize {
        self.memory[IN_PLAY] = 1;
        let code = self.code();
        enter_turn::<1>(&mut self.memory, self.program, code, mover)
    }

    fn named_or_following(&self, player: Register) -> i64 {
        match self.memory[NEXT] {
            0 => self.control.following[self.memory[player] as usize],
            named => named,
        }
    }

    /// Puts everything back as it was when the turn began.
    pub(super) fn take_back(&mut self) {
        self.memory.0.copy_within(self.program.layout.before(), SEEDS.into());
        self.memory.0[..TURN_REGISTERS].fill(0);
        self.memory[MOVER] = self.memory[WHOSE_TURN];
        self.control.on_trial = false;
    }

    /// Seeds in the hand stay there, for `between rounds` to deal with.
    fn leave_play(&mut self) {
        let hand = self.memory[HAND];
        self.control.laps += self.memory[LAPS];
        self.memory.0[..TURN_REGISTERS].fill(0);
        (self.memory[HAND], self.memory[MOVER], self.memory[IN_PLAY]) = (hand, self.memory[WHOSE_TURN], 0);
        self.control.on_trial = false;
    }

    pub(super) fn stall(&mut self, why: Stall, at: usize) -> Option<usize> {
        self.take_back();
        self.leave_play();
        self.control.stalls += 1;
        (self.control.stalled, self.control.last_stall) = (Some(why), Some(why));
        self.note(Note::Stalled(why), at);
        Some(self.code().at(self.program.landmarks.stall))
    }

    fn retry(&mut self) -> usize {
        self.take_back();
        self.control.retrying = true;
        self.control.moves -= 1;
        self.control.draws.as_mut().map(Vec::pop);
        self.code().at(self.landmarks().again)
    }

    fn end_no_move(&mut self, pass: bool, at: usize) -> Option<usize> {
        let layout = &self.program.layout;
        let changed = self.memory.0[layout.ledger()] != self.memory.0[layout.before()];
        let passes = pass || self.memory[NEXT] != 0;
        self.memory[PASSES] = if changed { 0 } else { self.memory[PASSES] + 1 };
        if !changed && (!passes || self.memory[PASSES] >= self.program.board.players.len() as i64) {
            return self.stall(Stall::NoMove, at);
        }
        let [now, before] =
            [layout.ledger(), layout.before()].map(|ledger| layout.lane(&self.memory.0, ledger.start));
        let stored = self
            .program
            .board
            .stores()
            .iter()
            .any(|store| now[usize::from(store)] > before[usize::from(store)]);
        if stored || self.memory[PROGRESS] != 0 {
            self.memory[QUIET] = 0;
        }
        if !passes {
            return Some(self.enter_turn(self.memory[WHOSE_TURN]));
        }
        self.note(Note::Passed, at);
        Some(self.enter_turn(self.named_or_following(WHOSE_TURN)))
    }

    fn begin_round(&mut self, first: bool, at: usize) -> usize {
        let starter = if first { self.memory[NEXT].max(1) } else { self.named_or_following(STARTER) };
        for register in [QUIET, TURNS, LAST_MOVER, PASSES, WINNER, REPEATED] {
            self.memory[register] = 0;
        }
        (self.memory[STARTER], self.memory[HISTORY_FLOOR]) = (starter, self.memory[HISTORY]);
        if !first {
            self.memory[ROUND] += 1;
            self.note(Note::RoundBegun, at);
        }
        self.enter_turn(starter)
    }
}

//! A game being played, whatever shows it. Nothing here prints.

use std::sync::atomic::AtomicBool;

use mg::{Event, Level, Position, Random, Record};

use super::seats::{Computer, Seats};
use crate::cli::failure::Outcome;
use crate::cli::record_file::RecordFile;

pub struct Session {
    start: Position,
    now: Progress,
    seats: Seats,
    adviser: Computer,
    seed: u64,
    /// What each undo took back, the latest last.
    undone: Vec<Vec<String>>,
    file: Option<RecordFile>,
}

/// All that follows from the start, the seed and the moves, so that undoing and resuming can work it out again.
#[derive(Clone)]
struct Progress {
    position: Position,
    /// Has given one draw for each move that no person made.
    chance: Random,
    /// How many moves came before the last that a person made.
    before_human: Option<usize>,
}

/// The choosing of one move. It can be sent to another thread.
pub struct Thought {
    computer: Computer,
    position: Position,
    chance: Random,
    /// A line shorter than this is carried on by further thought.
    least_moves: usize,
}

impl Thought {
    /// The move, then the play that is expected; empty if the game is over. `stop` cuts the thinking short.
    pub fn run(&self, stop: &AtomicBool) -> Vec<String> {
        let (mut position, mut line) = (self.position.clone(), Vec::new());
        loop {
            let more = self.computer.choose(&position, self.chance.clone(), stop);
            line.extend_from_slice(&more);
            let goes_on = line.len() < self.least_moves
                && more.iter().all(|name| position.play(name).is_ok())
                && position.to_move().is_some_and(|mover| mover != "lot");
            if !goes_on {
                return line;
            }
        }
    }
}

impl Progress {
    fn new(start: &Position, seed: u64) -> Self {
        Self { position: start.clone(), chance: Random::new(seed), before_human: None }
    }

    fn play(&mut self, name: &str, seats: &Seats) -> Outcome<Vec<Event>> {
        let by_human = self.position.to_move().is_some_and(|side| seats.computer(side).is_none());
        let before = self.position.moves().len();
        let events = self.position.play(name)?;
        if by_human {
            self.before_human = Some(before);
        } else {
            self.chance.below(1);
        }
        Ok(events)
    }

    fn after(mut self, moves: &[String], seats: &Seats) -> Outcome<Self> {
        moves.iter().try_for_each(|name| self.play(name, seats).map(drop))?;
        Ok(self)
    }
}

impl Session {
    pub fn new(start: Position, seats: Seats, seed: u64) -> Self {
        let now = Progress::new(&start, seed);
        Self {
            start,
            now,
            seats,
            adviser: Computer::new(Level::Medium),
            seed,
            undone: Vec::new(),
            file: None,
        }
    }

    /// As if these moves had been played in it.
    pub fn after(self, moves: &[String]) -> Outcome<Self> {
        Ok(Self { now: self.now.after(moves, &self.seats)?, ..self })
    }

    /// The record, with this session's seats and seed.
    pub fn signed(&self, mut record: Record) -> Record {
        (record.players, record.seed) = (self.seats.names(), Some(self.seed));
        record
    }

    /// Saves now, and after every move, undo and redo.
    pub fn save_to(&mut self, file: RecordFile) -> Outcome {
        self.file = Some(file);
        self.go_to(self.now.clone())
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// The moves that lead from [`Self::start`] to [`Self::position`].
    pub fn moves(&self) -> &[String] {
        &self.position().moves()[self.start.moves().len()..]
    }

    /// Whether a person plays this side. The `lot` is never one.
    pub fn is_human(&self, side: &str) -> bool {
        self.seats.computer(side).is_none()
    }

    /// Plays a move for whoever is to move, and saves. After an error nothing has changed.
    pub fn play(&mut self, name: &str) -> Outcome<Vec<Event>> {
        let mut next = self.now.clone();
        let events = next.play(name, &self.seats)?;
        self.go_to(next)?;
        self.undone.clear();
        Ok(events)
    }

    /// Goes back to before the last move that a person made. Gives the moves taken back, if there were any.
    pub fn undo(&mut self) -> Outcome<Vec<String>> {
        let Some(before) = self.now.before_human else { return Ok(Vec::new()) };
        let (kept, taken) = self.moves().split_at(before - self.start.moves().len());
        let taken = taken.to_vec();
        self.go_to(Progress::new(&self.start, self.seed).after(kept, &self.seats)?)?;
        self.undone.push(taken.clone());
        Ok(taken)
    }

    /// Plays again what the last undo took back, and gives those moves; none if a move has been made since.
    pub fn redo(&mut self) -> Outcome<Vec<String>> {
        let Some(moves) = self.undone.last() else { return Ok(Vec::new()) };
        self.go_to(self.now.clone().after(moves, &self.seats)?)?;
        Ok(self.undone.pop().unwrap_or_default())
    }

    fn go_to(&mut self, next: Progress) -> Outcome {
        if let Some(file) = &mut self.file {
            file.save(&next.position.moves()[self.start.moves().len()..], &next.position)?;
        }
        self.now = next;
        Ok(())
    }

    /// The next move, if it is the computer's or the lot's. Give its first word to [`Self::play`].
    pub fn think(&self) -> Option<Thought> {
        self.seats.computer(self.position().to_move()?).map(|computer| self.thought(computer))
    }

    /// Advice for whoever is to move. It has no effect on the game.
    pub fn hint(&self) -> Thought {
        Thought { least_moves: 3, ..self.thought(&self.adviser) }
    }

    fn thought(&self, computer: &Computer) -> Thought {
        Thought {
            computer: computer.clone(),
            position: self.position().clone(),
            chance: self.now.chance.clone(),
            least_moves: 1,
        }
    }
}

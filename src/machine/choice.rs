//! Choices: which options are offered, and which of them are legal.

use super::Machine;
use super::control::Exit;
use super::course::Onwards;
use super::options::{Legal, OptionSet, Pick};
use super::{Fault, MAX_WORK, Random};
use crate::model::{Id, Kind};
use crate::program::layout::{ASKED, CHOICE, CHOOSER, HAND, MAX_OPTIONS};
use crate::program::{Cause, ChoicePoint, Instruction, Note, Options, REQUIRED, Stall};

/// Looking ahead goes through this many further choices.
pub(super) const MAX_DEPTH: usize = 100;
const ILLEGAL: u64 = 1 << REQUIRED;

/// The options with the lowest penalty so far.
pub(super) struct Best {
    pub options: OptionSet,
    pub penalty: u64,
}

impl Best {
    pub fn new() -> Self {
        Self { options: OptionSet::default(), penalty: u64::MAX }
    }

    pub fn consider(&mut self, option: Pick, penalty: u64) {
        if penalty < self.penalty {
            self.options.clear();
            self.penalty = penalty;
        }
        if penalty == self.penalty {
            self.options.insert(option);
        }
    }

    /// If every option of a later choice fails, all of them are allowed.
    pub fn legal(self, first: bool) -> OptionSet {
        if first && self.penalty >= ILLEGAL { OptionSet::default() } else { self.options }
    }
}

impl Machine<'_> {
    /// None once the game is over.
    #[inline]
    pub fn legal(&self) -> Legal<'_> {
        Legal(if self.memory[CHOICE] == 0 {
            &[]
        } else {
            &self.memory.0[self.program.layout.options.clone()]
        })
    }

    /// What an option stands for.
    #[inline]
    pub fn answer(&self, choice: &ChoicePoint, option: Pick) -> i64 {
        let Options::Numbers(ranges) = &choice.options else { return option.into() };
        ranges
            .iter()
            .flat_map(|range| self.memory[range[0]]..=self.memory[range[1]])
            .nth(option.into())
            .unwrap_or(0)
    }

    /// How many chances an option has: 1, unless a lot names it more than once.
    pub fn weight(&self, choice: &ChoicePoint, option: Pick) -> u32 {
        let Some(tickets) = &choice.tickets else { return 1 };
        let sets = tickets.iter().map(|&set| self.program.layout.set(&self.memory.0, set.into()));
        let count = match &choice.options {
            Options::Numbers(ranges) => {
                let number = self.answer(choice, option);
                ranges
                    .iter()
                    .filter(|range| (self.memory[range[0]]..=self.memory[range[1]]).contains(&number))
                    .count()
            }
            Options::Elements { kind: Kind::Truth, .. } if option == 0 => {
                sets.filter(|set| set.is_empty()).count()
            }
            Options::Elements { .. } => sets.filter(|set| set.has(option as Id)).count(),
        };
        count.max(1) as u32
    }

    /// A legal option at random, each as often as its weight.
    #[inline]
    pub fn draw(&self, random: &mut Random) -> Option<Pick> {
        self.draw_among(self.choice()?, self.legal(), random)
    }

    #[inline]
    pub(super) fn draw_among(
        &self,
        choice: &ChoicePoint,
        legal: Legal<'_>,
        random: &mut Random,
    ) -> Option<Pick> {
        if choice.tickets.is_none() {
            return legal.at_random(random);
        }
        let weights: Vec<u32> = legal.iter().map(|option| self.weight(choice, option)).collect();
        legal.iter().nth(random.weighted(&weights))
    }

    /// Gives the answer, and where to go on from.
    #[inline]
    pub(super) fn take(&mut self, choice: &ChoicePoint, option: Pick) -> usize {
        self.memory[choice.answer] = self.answer(choice, option);
        self.code().at(choice.resume)
    }

    pub(super) fn meet_choice(&mut self, index: usize, at: usize) -> Onwards {
        let choice = &self.program.choices[index];
        let first = choice.in_turn && self.memory[ASKED] == 0;
        (self.memory[ASKED], self.control.on_trial, self.control.retrying) = (1, false, false);
        let mut legal = self.offered(choice)?;
        if choice.guarded {
            legal = if self.control.is_playing_out() && choice.tickets.is_none() {
                self.some_legal(choice, legal, first)?
            } else {
                self.all_legal(choice, &legal, first)?
            };
        }
        let count = legal.all().len();
        let only = legal.all().iter().next().filter(|_| !first && count == 1);
        if let Some(option) = only {
            return Ok(Some(self.take(choice, option)));
        }
        match (count == 0, first) {
            (true, true) => {
                self.take_back();
                self.note(Note::TakenBack, at);
                return Ok(Some(self.code().at(self.landmarks().no_move)));
            }
            (true, false) => return Ok(Some(self.code().at(choice.stop))),
            (false, true) if self.is_quiet() => return Ok(self.stall(Stall::Quiet, at)),
            (false, _) => {}
        }
        let chooser = self.chooser_of(choice);
        if choice.chooser.is_some() && chooser == 0 {
            return Err(self.fault(at, Cause::NobodyChooses));
        }
        if self.control.is_playing_out() {
            return Ok(Some(self.take_at_random(index, &legal)));
        }
        (self.memory[CHOICE], self.memory[CHOOSER]) = (index as i64 + 1, chooser);
        self.memory[ASKED] = if first { 1 } else { 2 };
        let options = &mut self.memory.0[self.program.layout.options.clone()];
        options.copy_from_slice(&legal.words()[..options.len()]);
        Ok(None)
    }

    fn chooser_of(&self, choice: &ChoicePoint) -> i64 {
        choice.chooser.map_or(0, |register| self.memory[register])
    }

    #[inline]
    fn offered(&self, choice: &ChoicePoint) -> Result<OptionSet, Fault> {
        match choice.options {
            Options::Elements { set, or, .. } => {
                let mut options = OptionSet::from(Legal(
                    &self.memory.0[usize::from(set)..][..self.program.layout.set_words],
                ));
                if or.is_some() {
                    options.insert(0);
                }
                Ok(options)
            }
            Options::Numbers(ref ranges) => {
                let numbers = |range: &[u16; 2]| self.memory[range[0]]..=self.memory[range[1]];
                let all = ranges
                    .iter()
                    .enumerate()
                    .flat_map(|(index, range)| numbers(range).map(move |number| (index, number)));
                let mut options = OptionSet::default();
                for (option, (index, number)) in all.enumerate() {
                    if option >= MAX_OPTIONS {
                        return Err(Fault { cause: Cause::TooManyOptions, span: choice.span });
                    }
                    if !ranges[..index].iter().any(|earlier| numbers(earlier).contains(&number)) {
                        options.insert(option as Pick);
                    }
                }
                Ok(options)
            }
        }
    }

    fn all_legal(
        &mut self,
        choice: &ChoicePoint,
        offered: &OptionSet,
        first: bool,
    ) -> Result<OptionSet, Fault> {
        self.looking(|this| {
            let mut best = Best::new();
            for option in offered.all().iter() {
                best.consider(option, this.penalty_of(choice, option)?);
            }
            Ok(best.legal(first))
        })
    }

    /// Has `work` try options from the present position.
    pub(super) fn looking<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.control.random_until, self.control.work_left);
        (self.control.looking, self.control.random_until) = (true, 0);
        self.save();
        let result = work(self);
        self.saved.clear();
        self.control.looking = false;
        (self.control.random_until, self.control.work_left) = outer;
        result
    }

    fn save(&mut self) {
        self.saved.extend_from_slice(&self.memory.0[..self.program.layout.size]);
    }

    /// A bit for each `prefer` that the option fails, or just the top bit if it is illegal.
    pub(super) fn penalty_of(&mut self, choice: &ChoicePoint, option: Pick) -> Result<u64, Fault> {
        self.control.work_left = MAX_WORK;
        self.try_option(choice, option, 0)
    }

    /// Leaves the position as it was last saved.
    fn try_option(&mut self, choice: &ChoicePoint, option: Pick, penalty: u64) -> Result<u64, Fault> {
        let (chooser, at) = (self.chooser_of(choice), self.take(choice, option));
        let penalty = self.look_from(at, chooser, penalty);
        let size = self.program.layout.size;
        self.memory.0[..size].copy_from_slice(&self.saved[self.saved.len() - size..]);
        penalty
    }

    fn look_from(&mut self, mut at: usize, chooser: i64, mut penalty: u64) -> Result<u64, Fault> {
        loop {
            let stopped = match self.run(at) {
                Exit::At(stopped) => stopped as usize,
                Exit::Fault(at, cause @ Cause::TooMuchWork) => return Err(self.fault(at as usize, cause)),
                // Any other fault is met if the move is played.
                Exit::Waiting | Exit::Endless(_) | Exit::Fault(..) => return Ok(penalty),
            };
            match self.program.looking.instructions[stopped] {
                Instruction::Object { penalty: REQUIRED } => return Ok(ILLEGAL),
                Instruction::Object { penalty: bit } => (at, penalty) = (stopped + 1, penalty | 1 << bit),
                Instruction::Note(note) => {
                    self.note(note, stopped);
                    at = stopped + 1;
                }
                Instruction::Choose { choice, .. } => {
                    let choice = &self.program.choices[choice as usize];
                    if !self.may_look_through(choice, chooser) {
                        return Ok(penalty);
                    }
                    self.spend_work(stopped, 20)?;
                    match self.offered(choice) {
                        Ok(options) if options.all().len() == 0 => at = self.code().at(choice.stop),
                        Ok(options) if choice.guarded => return self.best_of(choice, &options, penalty),
                        _ => return Ok(penalty),
                    }
                }
                _ => return Ok(penalty),
            }
        }
    }

    fn may_look_through(&self, choice: &ChoicePoint, chooser: i64) -> bool {
        let layout = &self.program.layout;
        let unmoved = self.memory.0[layout.seeds()] == self.saved[layout.seeds()]
            && self.memory[HAND] == self.saved[usize::from(HAND)];
        chooser != 0
            && self.chooser_of(choice) == chooser
            && unmoved
            && self.saved.len() <= layout.size * MAX_DEPTH
    }

    fn best_of(&mut self, choice: &ChoicePoint, options: &OptionSet, so_far: u64) -> Result<u64, Fault> {
        self.save();
        let mut best = u64::MAX;
        for option in options.all().iter() {
            self.control.work_left -= 20;
            best = best.min(self.try_option(choice, option, so_far)?);
            if best == so_far {
                break;
            }
        }
        self.saved.truncate(self.saved.len() - self.program.layout.size);
        Ok(best)
    }
}

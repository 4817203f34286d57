//! From a game's [`Rules`], optimised or not, to a [`Program`].

mod assemble;
mod course;
mod expression;
mod fuse;
mod seeds;
mod statement;
mod tidy;

use std::collections::HashMap;

use crate::model::{Do, Expr, Fact, Holder, Local, Offer, Rules, Set};
use crate::program::layout::{DIRECTION, MOVER, REGISTERS, ROUND, STARTER, WHOSE_TURN};
use crate::program::{
    ChoicePoint, Decider, Instruction, Label, Landmarks, Layout, Program, Register, Tracks,
};
use crate::text::{Code, Problem, Span};

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// All rounds, rather than one.
    pub as_match: bool,
    /// Whether to fuse instructions and straighten jumps.
    pub tidy: bool,
}

pub fn lower(rules: &Rules, plan: Plan) -> Result<Program, Box<Problem>> {
    let chooses_numbers = rules
        .does(&|action| matches!(action, Do::Choose(choice) if matches!(choice.offer, Offer::Numbers(_))));
    let layout = Layout::new(rules, chooses_numbers);
    let too_large = || {
        let message = format!(
            "the variables, `let`s and constants of this game pass the limit of {REGISTERS} registers"
        );
        Box::new(Problem::new(Code::Limit, rules.span, message).help("use fewer of them"))
    };
    if layout.temporaries >= REGISTERS / 2 {
        return Err(too_large());
    }
    let mut writer = Writer::new(rules, layout, plan);
    let landmarks = writer.game();
    if writer.highest + writer.constants.len() > REGISTERS {
        return Err(too_large());
    }
    Ok(writer.finish(landmarks))
}

#[derive(Clone, Copy, Debug)]
enum Line {
    Label(Label),
    Instruction(Instruction, Span),
}

/// Which part of a game's course is being written.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Turn,
    /// Any other event of a round.
    Round,
    BetweenRounds,
}

struct Writer<'a> {
    rules: &'a Rules,
    layout: Layout,
    tracks: Tracks,
    plan: Plan,
    /// If it is the same all through the game.
    fixed_direction: Option<i64>,
    lines: Vec<Line>,
    /// Code that seldom runs, kept out of the way at the end.
    aside: Vec<Line>,
    labels: Label,
    span: Span,
    part: Part,
    /// What a result here would be put down to: the `end when`, or else the innermost condition.
    decider: Decider,
    ending: Option<Span>,
    condition: Option<Span>,
    /// Where `stop` goes.
    stop: Label,
    choices: Vec<ChoicePoint>,
    /// The top of memory, last register first.
    constants: Vec<i64>,
    constant_at: HashMap<Vec<i64>, Register>,
    locals: HashMap<Local, Register>,
    /// The locals in scope, each with the register of the one that it hides.
    scope: Vec<(Local, Option<Register>)>,
    /// The first free temporary, and the most that it has been.
    top: usize,
    highest: usize,
}

impl<'a> Writer<'a> {
    fn new(rules: &'a Rules, layout: Layout, plan: Plan) -> Self {
        Self {
            rules,
            tracks: Tracks::new(&rules.board, layout.chunks * crate::program::layout::CHUNK),
            plan,
            fixed_direction: if let (Expr::Number(way), false) = (&rules.direction, rules.changes_direction())
            {
                Some(*way)
            } else {
                None
            },
            lines: Vec::new(),
            aside: Vec::new(),
            labels: 0,
            span: rules.span,
            part: Part::Round,
            decider: Decider::Rule,
            ending: None,
            condition: None,
            stop: 0,
            choices: Vec::new(),
            constants: Vec::new(),
            constant_at: HashMap::new(),
            locals: HashMap::new(),
            scope: Vec::new(),
            top: layout.temporaries,
            highest: layout.temporaries,
            layout,
        }
    }

    fn finish(mut self, landmarks: Landmarks) -> Program {
        self.lines.append(&mut self.aside);
        let mut blank = vec![0; self.layout.size];
        for register in [MOVER, WHOSE_TURN, STARTER, ROUND] {
            blank[usize::from(register)] = 1;
        }
        blank[usize::from(DIRECTION)] = self.fixed_direction.unwrap_or(0);
        for index in 0..self.rules.variables.len() {
            blank[self.layout.variables[index].clone()].copy_from_slice(&self.first_words(index));
        }
        let [fast, watched, looking] = assemble::assemble(
            self.lines,
            self.labels,
            &landmarks,
            &mut self.choices,
            self.plan.tidy,
            &self.constant_at,
        );
        self.constants.reverse();
        Program {
            board: self.rules.board.clone(),
            layout: self.layout,
            tracks: self.tracks,
            blank,
            constants: self.constants,
            choices: self.choices,
            landmarks,
            probed: None,
            quiet_limit: self.rules.stall_turns.unwrap_or(i64::MAX),
            remembers: self.rules.reads(Fact::Repeated),
            stores_only_grow: self.rules.stores_only_grow(),
            stores_grow: seeds::stores_grow(self.rules),
            fast,
            watched,
            looking,
        }
    }

    /// The registers of a variable that has its first value.
    fn first_words(&self, index: usize) -> Vec<i64> {
        let (variable, count) = (&self.rules.variables[index], self.layout.variables[index].len());
        let one: Vec<i64> = match variable.first {
            Expr::Set(set) => self.layout.words_of(set).collect(),
            Expr::Number(number) => vec![number],
            _ => vec![0],
        };
        if variable.holder != Holder::Place {
            return one.into_iter().cycle().take(count).collect();
        }
        let mut words = vec![0; count];
        for (entry, place) in self.layout.lane_mut(&mut words, 0).iter_mut().zip(&self.rules.board.places) {
            *entry = if self.rules.owner == Some(index) { place.owner.into() } else { one[0] as i16 };
        }
        words
    }

    fn emit(&mut self, instruction: Instruction) {
        self.lines.push(Line::Instruction(instruction, self.span));
    }

    fn label(&mut self) -> Label {
        self.labels += 1;
        self.labels - 1
    }

    fn put(&mut self, label: Label) {
        self.lines.push(Line::Label(label));
    }

    /// Writes code that seldom runs. It must end in a jump.
    fn aside(&mut self, label: Label, write: impl FnOnce(&mut Self)) {
        let main = std::mem::take(&mut self.lines);
        self.put(label);
        write(self);
        let lines = std::mem::replace(&mut self.lines, main);
        self.aside.extend(lines);
    }

    fn constants(&mut self, words: Vec<i64>) -> Register {
        *self.constant_at.entry(words).or_insert_with_key(|words| {
            self.constants.extend(words.iter().rev());
            REGISTERS.wrapping_sub(self.constants.len()) as Register
        })
    }

    fn number(&mut self, number: i64) -> Register {
        self.constants(vec![number])
    }

    fn set(&mut self, set: Set) -> Register {
        self.sets(&[set])
    }

    fn sets(&mut self, sets: &[Set]) -> Register {
        self.constants(sets.iter().flat_map(|&set| self.layout.words_of(set)).collect())
    }

    fn variable(&self, index: usize) -> Register {
        self.layout.variables[index].start as Register
    }

    fn temporary(&mut self, is_set: bool) -> Register {
        let register = self.top as Register;
        self.top += if is_set { self.layout.set_words } else { 1 };
        self.highest = self.highest.max(self.top);
        register
    }

    fn bind(&mut self, local: Local, register: Register) {
        self.scope.push((local, self.locals.insert(local, register)));
    }

    fn declare(&mut self, local: Local) -> Register {
        let register = self.temporary(local.is_set);
        self.bind(local, register);
        register
    }

    /// Frees the locals and temporaries that `write` takes.
    fn scoped(&mut self, write: impl FnOnce(&mut Self)) {
        let (top, known) = (self.top, self.scope.len());
        write(self);
        self.top = top;
        for (local, hidden) in self.scope.drain(known..).rev() {
            match hidden {
                Some(register) => self.locals.insert(local, register),
                None => self.locals.remove(&local),
            };
        }
    }
}

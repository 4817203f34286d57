//! The course of a game: setup, turns, stalls and rounds.

use super::{Part, Writer};
use crate::model::{Expr, Fact, Lasting, Statement, Turn};
use crate::program::layout::{DIRECTION, ROUND, WINNER};
use crate::program::{Decider, Instruction, Label, Landmarks, Note, TurnLandmarks};

impl Writer<'_> {
    pub(super) fn game(&mut self) -> Landmarks {
        let rules = self.rules;
        let [setup, stall, between_rounds] = [(); 3].map(|()| self.label());
        let turns: Vec<TurnLandmarks> = rules.turns.iter().map(|turn| self.turn(turn)).collect();

        self.begin(setup, &rules.direction);
        self.event(&rules.setup, Part::Round);
        self.emit(Instruction::BeginRound { first: true });

        self.begin(stall, &rules.direction);
        self.decider = Decider::Stall;
        self.event(&rules.stall, Part::Round);
        self.result(&rules.leader);

        self.begin(between_rounds, &rules.direction);
        self.between_rounds();

        let turns = (0..=rules.board.players.len())
            .map(|player| turns[player.saturating_sub(1) % turns.len()])
            .collect();
        Landmarks { setup, stall, between_rounds, turns }
    }

    fn turn(&mut self, turn: &Turn) -> TurnLandmarks {
        let [entry, body, again, no_move] = [(); 4].map(|()| self.label());
        self.put(entry);
        if self.rules.reads(Fact::Repeated) {
            self.emit(Instruction::Remember);
        }
        self.emit(Instruction::Note(Note::Entered));
        self.refresh(&turn.direction);
        for ending in &turn.endings {
            let ends = self.label();
            self.span = ending.span;
            self.branch(&ending.condition, true, ends);
            self.aside(ends, |this| {
                this.ending = Some(ending.span);
                this.event(&ending.body, Part::Round);
                this.span = ending.span;
                this.result(&this.rules.leader);
                this.ending = None;
            });
        }
        self.put(body);
        self.event(&turn.body, Part::Turn);
        self.event(&turn.after, Part::Turn);
        self.emit(Instruction::EndTurn);

        self.begin(again, &turn.direction);
        self.emit(Instruction::Jump { target: body });

        self.begin(no_move, &turn.direction);
        self.decider = Decider::NoMove;
        self.event(turn.no_move.as_deref().unwrap_or_default(), Part::Round);
        self.decider = Decider::Rule;
        self.emit(Instruction::EndNoMove { pass: false });
        TurnLandmarks { entry, again, no_move }
    }

    fn between_rounds(&mut self) {
        let rules = self.rules;
        let (limit, target) = (self.number(rules.stall_rounds), self.label());
        self.part = Part::BetweenRounds;
        self.emit(Instruction::IfLess { a: ROUND, b: limit, is: true, target });
        self.decider = Decider::RoundLimit;
        self.result(if rules.counts_stores { &rules.leader } else { &Expr::NO });
        self.decider = Decider::Rule;
        self.put(target);
        self.reset(Lasting::Round);
        if self.plays_rounds() {
            self.event(rules.between_rounds.as_deref().unwrap_or_default(), Part::BetweenRounds);
        }
        self.emit(Instruction::BeginRound { first: false });
    }

    fn plays_rounds(&self) -> bool {
        self.plan.as_match && self.rules.between_rounds.is_some()
    }

    fn begin(&mut self, label: Label, direction: &Expr) {
        self.put(label);
        self.refresh(direction);
    }

    /// Puts back what lasts only a turn.
    fn refresh(&mut self, direction: &Expr) {
        self.span = self.rules.span;
        self.reset(Lasting::Turn);
        if self.fixed_direction.is_none() {
            self.value_into(direction, DIRECTION);
        }
    }

    fn reset(&mut self, lasting: Lasting) {
        for (index, _) in
            self.rules.variables.iter().enumerate().filter(|(_, variable)| variable.lasting == lasting)
        {
            let first = self.first_words(index);
            let (to, words, from) = (self.variable(index), first.len() as u16, self.constants(first));
            self.emit(if words == 1 {
                Instruction::Copy { to, from }
            } else {
                Instruction::CopyMany { to, from, words }
            });
        }
    }

    fn event(&mut self, statements: &[Statement], part: Part) {
        let stop = self.label();
        (self.part, self.stop) = (part, stop);
        self.block(statements);
        self.put(stop);
        self.span = self.rules.span;
    }

    pub(super) fn result(&mut self, winner: &Expr) {
        self.value_into(winner, WINNER);
        let more = self.plays_rounds() && self.part != Part::BetweenRounds;
        let ends = if more { Instruction::EndRound } else { Instruction::Finish(self.decider) };
        self.lines.push(super::Line::Instruction(ends, self.ending.or(self.condition).unwrap_or(self.span)));
    }
}

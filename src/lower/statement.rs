//! Statements, except those that handle seeds.

use super::{Part, Writer};
use crate::model::{Choice, Chooser, Do, Expr, Fact, Kind, Lasting, MAX_NUMBER, Offer, Statement, Target};
use crate::program::layout::{MOVER, register_of};
use crate::program::{Cause, ChoicePoint, Instruction, Note, Options, Pace, REQUIRED};

impl Writer<'_> {
    pub(super) fn block(&mut self, statements: &[Statement]) {
        self.scoped(|this| {
            for statement in statements {
                this.span = statement.span;
                match &statement.action {
                    Do::Assign(Target::Local(local), value) => {
                        let to = this.locals.get(local).copied().unwrap_or_else(|| this.declare(*local));
                        this.value_into(value, to);
                    }
                    Do::Choose(choice) => this.choose(choice),
                    action => this.scoped(|this| this.action(action)),
                }
            }
        });
    }

    fn action(&mut self, action: &Do) {
        match action {
            Do::Assign(target, value) => self.assign(target, value),
            Do::Mark { variable, places, value } => {
                let (lane, set, value) = (self.variable(*variable), self.value(places), self.value(value));
                self.emit(Instruction::Mark { lane, set, value });
                self.note_assignment(*variable);
            }
            Do::CheckClosed => self.check_closed(),
            Do::Fill { places, count } => self.fill(places, count),
            Do::Transfer(transfer) => self.transfer(transfer),
            Do::Sow(sow) => self.sow(sow),
            Do::If(condition, then, otherwise) => {
                let (other, target) = (self.label(), self.label());
                self.branch(condition, false, other);
                let outer = self.condition.replace(self.span);
                self.block(then);
                self.condition = outer;
                self.emit(Instruction::Jump { target });
                self.put(other);
                self.block(otherwise);
                self.put(target);
            }
            Do::For { local, over, reversed, body } => {
                self.each(*local, over, *reversed, |this, _| this.block(body))
            }
            Do::While(condition, body) => {
                let (span, target, done) = (self.span, self.label(), self.label());
                self.put(target);
                self.branch(condition, false, done);
                self.block(body);
                self.span = span;
                self.emit(Instruction::Repeat { target });
                self.put(done);
            }
            Do::Block(body) => self.block(body),
            Do::As(player, body) => self.as_player(player, body),
            Do::Stop => self.emit(Instruction::Jump { target: self.stop }),
            Do::Require(condition) => self.guard(condition, REQUIRED),
            Do::Prefer(condition, rank) => self.guard(condition, REQUIRED - 1 - rank),
            Do::Pass => self.emit(Instruction::EndNoMove { pass: true }),
            Do::Result(winner) => self.result(winner),
            Do::Reached => self.emit(Instruction::Note(Note::Reached)),
            Do::Choose(choice) => self.choose(choice),
        }
    }

    fn assign(&mut self, target: &Target, value: &Expr) {
        match target {
            Target::Local(local) => self.value_into(value, self.locals[local]),
            Target::Fact(fact) => {
                self.value_into(value, register_of(*fact));
                if *fact == Fact::Next {
                    self.emit(Instruction::Note(Note::Named));
                }
            }
            Target::Variable(index, player) => {
                let (table, words) = (self.variable(*index), self.words(value.is_set()));
                if self.rules.variables[*index].kind == Kind::Number
                    && !matches!(value, Expr::Number(number) if number.abs() <= MAX_NUMBER)
                {
                    return self.assign_number(*index, player.as_ref(), value);
                }
                match player {
                    None => self.value_into(value, table),
                    Some(Expr::Number(player @ 1..)) => {
                        self.value_into(value, table + *player as u16 * words)
                    }
                    Some(player) => {
                        let (index, from) = (self.value(player), self.value(value));
                        self.emit(Instruction::Store { table, index, from, words: words as u8 });
                    }
                }
                self.note_assignment(*index);
            }
        }
    }

    fn assign_number(&mut self, variable: usize, player: Option<&Expr>, value: &Expr) {
        let (index, from) = (player.map(|player| self.value(player)), self.value(value));
        let (table, low, high, target) =
            (self.variable(variable), self.number(-MAX_NUMBER), self.number(MAX_NUMBER), self.label());
        self.emit(Instruction::IfBetween { value: from, low, high, is: false, target });
        self.aside(target, |this| this.emit(Instruction::Fault(Cause::VariableTooLarge)));
        self.emit(index.map_or(Instruction::Copy { to: table, from }, |index| Instruction::Store {
            table,
            index,
            from,
            words: 1,
        }));
        self.note_assignment(variable);
    }

    fn note_assignment(&mut self, variable: usize) {
        if self.rules.variables[variable].lasting != Lasting::Turn {
            self.emit(Instruction::Note(Note::Assigned));
        }
    }

    fn as_player(&mut self, player: &Expr, body: &[Statement]) {
        let (outer, stop) = (self.temporary(false), self.label());
        self.copy(outer, MOVER, false);
        self.value_into(player, MOVER);
        let outer_stop = std::mem::replace(&mut self.stop, stop);
        self.block(body);
        self.stop = outer_stop;
        self.put(stop);
        self.copy(MOVER, outer, false);
    }

    fn guard(&mut self, condition: &Expr, penalty: u8) {
        let (objection, target) = (self.label(), self.label());
        self.branch(condition, false, objection);
        self.put(target);
        self.aside(objection, |this| {
            this.emit(Instruction::Object { penalty });
            this.emit(Instruction::Jump { target });
        });
    }

    fn choose(&mut self, choice: &Choice) {
        let answer = self.declare(choice.local);
        self.scoped(|this| {
            let (options, set, or, pace) = match &choice.offer {
                Offer::Elements { set, kind, or } => {
                    let set = this.value(set);
                    (Options::Elements { set, kind: *kind, or: *or }, set, or.is_some(), Pace::Direct)
                }
                Offer::Numbers(ranges) => {
                    let ranges = ranges.iter().map(|range| range.each_ref().map(|end| this.value(end)));
                    (Options::Numbers(ranges.collect()), 0, false, Pace::Careful)
                }
            };
            // Only the careful way notices a choice that is left to nobody.
            let (chooser, pace) = match &choice.chooser {
                Chooser::Lot(tickets) if tickets.is_empty() => (None, pace),
                Chooser::Lot(_) => (None, Pace::Careful),
                Chooser::Player(player @ Expr::Number(1..)) => (Some(this.value(player)), pace),
                Chooser::Player(player) => (Some(this.value(player)), Pace::Careful),
            };
            let tickets = match (&choice.chooser, &choice.offer) {
                (Chooser::Lot(_), Offer::Numbers(ranges)) if ranges.len() > 1 => Some(Vec::new()),
                (Chooser::Lot(sets), _) if !sets.is_empty() => {
                    Some(sets.iter().map(|set| this.value(set)).collect())
                }
                _ => None,
            };
            let by = chooser.unwrap_or_else(|| this.number(0));
            let (in_turn, resume, stop) = (this.part == Part::Turn, this.label(), this.stop);
            this.emit(Instruction::Choose {
                choice: this.choices.len() as u32,
                set,
                answer,
                chooser: by,
                or,
                in_turn,
                pace,
                target: stop,
            });
            this.put(resume);
            this.choices.push(ChoicePoint {
                options,
                chooser,
                tickets,
                answer,
                in_turn,
                guarded: false,
                resume,
                stop,
                span: this.span,
            });
            this.layout.size = this.layout.size.max(this.top);
        });
    }
}

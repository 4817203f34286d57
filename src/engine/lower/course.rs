//! The course of a game: setup, turns, passes, stalls and rounds.

use super::{ASKED, HAND, LAPS, Lowering, NEXT, OF_A_TURN, PROGRESS, Role, STEPS, STEPS_A_CALL, TRIAL};
use crate::engine::environment::context;
use crate::engine::ir::{Binary, Cell, Exit, Instruction, Label, PENALTY, Test, Value, Width};
use crate::engine::layout::{Layout, header};
use crate::engine::program::{Cause, Decider, MAX_WORK, Note, Stall};
use crate::language::analysis::{Effects, placed};
use crate::language::model::{Chooser, Do, Expr, Holder, Lane, Lasting, Set, Statement, Turn};
use crate::language::text::Span;

/// What an event that no move interrupts counts as towards the limit on work, besides its sowing.
const WORK_AN_EVENT: i64 = 100;

/// What is being written.
#[derive(Clone, Copy, Default)]
pub struct Event {
    /// `turn` or `after turn`, whose first choice is always a move.
    pub is_turn: bool,
    /// Whether an endless sowing can be taken back: not in `setup`, `on stall` or `between rounds`.
    in_play: bool,
    pub has_guards: bool,
    /// Where the turn begins again, if random play may take its one choice on trial.
    pub retry: Option<Label>,
    /// Whose turn it is, if this code is only theirs.
    player: Option<i64>,
    /// What a result is put down to, unless that is a rule; and the `end when` that led here.
    decider: Option<Decider>,
    ending: Option<Span>,
    /// Whether a result ends only the round.
    more_rounds: bool,
}

#[derive(Default)]
pub struct Landmarks {
    /// One for each turn of the rules.
    turns: Vec<Label>,
    stall: Label,
    between_rounds: Label,
    /// Of the turn that is being written.
    pub no_move: Label,
}

/// Whether a turn has guards, and just one choice, which a known player makes and makes once.
fn may_go_on_trial(turn: &Turn) -> bool {
    let mut choosing =
        turn.body.iter().chain(&turn.after).filter(|statement| Effects::of_one(statement).chooses);
    let is_plain = |first: &Statement| matches!(&first.action, Do::Choose(choice) if matches!(choice.chooser, Chooser::Player(Expr::Number(1..))));
    choosing.next().is_some_and(is_plain)
        && choosing.next().is_none()
        && [&turn.body, &turn.after].iter().any(|event| Effects::of(event).guards)
}

impl Lowering<'_> {
    pub(super) fn game(&mut self) {
        let (rules, [play, look, give_up, setup, enter, stall, between_rounds]) = (self.rules, self.labels());
        (self.draft.play, self.draft.look, self.draft.give_up, self.draft.starts) =
            (play, look, give_up, [setup, enter]);
        let turns = rules.turns.iter().map(|_| self.label()).collect();
        self.landmarks = Landmarks { turns, stall, between_rounds, no_move: 0 };
        let plays_rounds = self.plan.as_match && rules.between_rounds.is_some();
        let outside = Event { more_rounds: plays_rounds, ..Event::default() };

        for (index, turn) in rules.turns.iter().enumerate() {
            let player = (rules.turns.len() == self.layout.players).then_some(index as i64 + 1);
            self.event = Event { in_play: true, player, ..outside };
            self.scoped(|this| this.turn(turn, this.landmarks.turns[index]));
        }

        self.event = outside;
        self.begin(enter);
        self.store(header!(in_play), 1);
        let mover = self.load(header!(mover));
        if self.remembers {
            // A position that is said to be repeated has been seen before.
            let (repeated, fresh) = (self.load(header!(repeated)), self.label());
            self.jump_if(Test::Equal, repeated, 0, fresh);
            self.remember(mover);
            self.put(fresh);
        }
        self.enter_turn(mover);

        self.begin(setup);
        self.clear_turn();
        self.refresh(&rules.direction);
        self.events(&[&rules.setup]);
        self.begin_round(true);

        self.event.decider = Some(Decider::Stall);
        self.begin(stall);
        self.refresh(&rules.direction);
        self.events(&[&rules.stall]);
        self.result(&rules.leader);

        self.event = Event::default();
        self.begin(between_rounds);
        if plays_rounds {
            self.between_rounds();
        }
        self.entries();
    }

    /// Each function begins by finding the choice at which its frame waits.
    fn entries(&mut self) {
        let (play, look, give_up) = (self.draft.play, self.draft.look, self.draft.give_up);
        let resumes = self.draft.choices.iter().map(|choice| choice.resume);
        let cases: Vec<Label> = resumes.chain(self.draft.starts).collect();
        self.role = Role::Looking;
        for entry in [play, look] {
            self.begin(entry);
            self.set(STEPS, 0);
            if entry == play {
                self.store(context!(work), MAX_WORK)
            } else {
                self.begin_looking()
            }
            let choice = self.load(header!(choice));
            self.exit(Exit::Switch { on: choice.plus(-1), cases: cases.clone() });
        }
        self.begin(give_up);
        self.finish_call(Value::of(PENALTY), STEPS_A_CALL);
    }

    fn turn(&mut self, turn: &Turn, entry: Label) {
        self.begin(entry);
        self.clear_turn();
        self.copy(self.layout.before().start, self.layout.ledger().start, self.layout.ledger_words);
        if self.remembers {
            let mover = self.whose_turn();
            self.scoped(|this| this.remember(mover));
        }
        self.note(Note::Entered);
        self.refresh(&turn.direction);
        self.landmarks.no_move = self.label();
        let in_round = self.event;
        for ending in &turn.endings {
            self.span = ending.span;
            self.event.ending = Some(ending.span);
            let ends = self.aside(Role::Course, |this| {
                this.events(&[&ending.body]);
                this.span = ending.span;
                this.result(&this.rules.leader);
            });
            self.branch(&ending.condition, true, ends);
        }
        let body = self.label();
        self.event = in_round;
        let retry = may_go_on_trial(turn).then(|| self.aside(Role::Course, |this| this.retry(turn, body)));
        self.event = Event { is_turn: true, retry, ..in_round };
        self.put(body);
        self.events(&[&turn.body, &turn.after]);
        self.end_turn(turn);

        self.event = Event { decider: Some(Decider::NoMove), ..in_round };
        self.begin(self.landmarks.no_move);
        self.refresh(&turn.direction);
        self.events(&[turn.no_move.as_deref().unwrap_or_default()]);
        self.end_no_move(false);
    }

    fn retry(&mut self, turn: &Turn, body: Label) {
        self.take_back();
        self.set(TRIAL, 2);
        self.add_to(context!(retries), 1);
        self.refresh(&turn.direction);
        self.jump(body);
    }

    /// Events that run one after another. Looking ahead goes no further.
    fn events(&mut self, events: &[&[Statement]]) {
        self.event.has_guards = events.iter().any(|event| Effects::of(event).guards);
        self.turn_to(Role::Rule);
        for event in events {
            self.stop = self.label();
            self.block(event);
            self.put(self.stop);
        }
        self.turn_to(Role::Course);
        self.span = self.rules.span;
    }

    pub(super) fn copy(&mut self, to: usize, from: usize, words: usize) {
        self.emit(Instruction::Copy { to: 8 * to as u32, from: Layout::word(from), bytes: 8 * words as u32 });
    }

    pub(super) fn same(&mut self, a: usize, b: usize, words: usize) -> Value {
        let [a, b, bytes] = [a, b, words].map(|words| 8 * words as u32);
        self.compute(|to| Instruction::Same { to, a, b, bytes })
    }

    fn clear_turn(&mut self) {
        OF_A_TURN.for_each(|temp| self.set(temp, 0));
    }

    /// Puts back what lasts only a turn.
    fn refresh(&mut self, direction: &Expr) {
        self.span = self.rules.span;
        self.reset(Lasting::Turn);
        if self.draft.fixed_direction.is_none() {
            let direction = self.number(direction);
            self.store(header!(direction), direction);
        }
    }

    fn reset(&mut self, lasting: Lasting) {
        for (index, variable) in
            self.rules.variables.iter().enumerate().filter(|(_, each)| each.lasting == lasting)
        {
            let (cell, first) = (self.layout.variable(index), self.layout.first_words(self.rules, index));
            if variable.holder == Holder::Place {
                let from = self.table_of(Width::Long, &first);
                self.emit(Instruction::Copy { to: cell.offset, from, bytes: 8 * first.len() as u32 });
            } else {
                first.into_iter().enumerate().for_each(|(word, value)| self.store(cell.nth(word), value));
            }
        }
    }

    fn whose_turn(&mut self) -> Value {
        self.event.player.map_or_else(|| self.load(header!(whose_turn)), Value::number)
    }

    fn enter_turn(&mut self, mover: Value) {
        self.store(header!(mover), mover);
        self.store(header!(whose_turn), mover);
        match self.landmarks.turns[..] {
            [only] => self.jump(only),
            _ => self.exit(Exit::Switch { on: mover.plus(-1), cases: self.landmarks.turns.clone() }),
        }
    }

    fn following(&mut self, player: Value) -> Value {
        let is_last = self.is(Test::Equal, player, self.layout.players as i64);
        self.pick(is_last, 1, player.plus(1))
    }

    /// To whoever was named, or else to the player after the one whose turn it is.
    fn hand_on(&mut self) {
        let (named, last) = (self.label(), self.whose_turn());
        self.jump_if(Test::Unequal, Value::of(NEXT), 0, named);
        let following = self.following(last);
        self.enter_turn(following);
        self.put(named);
        self.enter_turn(Value::of(NEXT));
    }

    /// Events that follow each other without a move are charged for their sowing too.
    fn charge_event(&mut self) {
        let sowing = self.op(Binary::ShiftRight, Value::of(STEPS), 2);
        self.add_to(context!(steps), Value::of(STEPS).plus(STEPS_A_CALL));
        self.set(STEPS, 0);
        self.spend(sowing.plus(WORK_AN_EVENT));
    }

    fn check_hand(&mut self) {
        self.fault_if(Test::Unequal, Value::of(HAND), 0, Cause::SeedsInHand);
    }

    /// Not zero if the turn has captured, or else one of these stores has grown.
    fn progress(&mut self, stores: Set) -> Value {
        let now = self.lane(Lane::Seeds);
        let before = Cell { offset: Layout::word(self.layout.before().start).offset, ..now };
        stores.iter().fold(Value::of(PROGRESS), |any, store| {
            let [now, before] = [now, before].map(|lane| self.load(lane.nth(store.into())));
            let grown = self.is(Test::Less, before, now);
            self.op(Binary::Or, any, grown)
        })
    }

    /// The stores that a turn can add to other than by a capture.
    fn growing(&self, turn: &Turn) -> Set {
        let board = &self.rules.board;
        (placed(board, &turn.body) | placed(board, &turn.after)) & board.stores()
    }

    fn end_turn(&mut self, turn: &Turn) {
        self.check_hand();
        let asked = self.label();
        let unasked = self.aside(Role::Course, |this| {
            this.charge_event();
            this.stall_if_quiet();
            this.jump(asked);
        });
        self.jump_if(Test::Equal, Value::of(ASKED), 0, unasked);
        self.put(asked);
        let (progress, quiet) = (self.progress(self.growing(turn)), self.load(header!(quiet)));
        let (quiet, last) = (self.pick(progress, 0, quiet.plus(1)), self.whose_turn());
        self.store(header!(quiet), quiet);
        self.add_to(header!(turns), 1);
        self.store(header!(last_mover), last);
        self.store(header!(passes), 0);
        self.add_to(context!(laps), Value::of(LAPS));
        self.count_loop();
        self.hand_on();
    }

    pub(super) fn end_no_move(&mut self, pass: bool) {
        let (role, [changed, settled, stays]) = (self.role, self.labels());
        self.turn_to(Role::Course);
        self.check_hand();
        self.charge_event();
        let passes = if pass { Value::number(1) } else { Value::of(NEXT) };
        let same =
            self.same(self.layout.ledger().start, self.layout.before().start, self.layout.ledger_words);
        self.jump_if(Test::Equal, same, 0, changed);
        let (in_a_row, stall) = (self.add_to(header!(passes), 1), self.stall(Stall::NoMove));
        self.jump_if(Test::Equal, passes, 0, stall);
        self.jump_unless(Test::Less, in_a_row, self.layout.players as i64, stall);
        self.jump(settled);
        self.put(changed);
        self.store(header!(passes), 0);
        self.put(settled);
        let (progress, quiet) = (self.progress(self.rules.board.stores()), self.load(header!(quiet)));
        let quiet = self.pick(progress, 0, quiet);
        self.store(header!(quiet), quiet);
        self.jump_if(Test::Equal, passes, 0, stays);
        self.note(Note::Passed);
        self.hand_on();
        self.put(stays);
        let again = self.whose_turn();
        self.enter_turn(again);
        self.turn_to(role);
    }

    /// Puts everything back as it was when the turn began.
    pub(super) fn take_back(&mut self) {
        self.copy(self.layout.ledger().start, self.layout.before().start, self.layout.ledger_words);
        self.clear_turn();
        let mover = self.whose_turn();
        self.store(header!(mover), mover);
    }

    /// A block that takes the turn back, and stalls.
    pub(super) fn stall(&mut self, why: Stall) -> Label {
        self.aside(Role::Course, |this| {
            this.take_back();
            this.store(header!(in_play), 0);
            this.store(header!(stall), why as i64);
            this.store(context!(stalled), why as i64);
            this.note(Note::Stalled(why));
            this.jump(this.landmarks.stall);
        })
    }

    /// Where a sowing goes that cannot finish.
    pub(super) fn endless(&mut self, why: Stall) -> Label {
        if self.event.in_play { self.stall(why) } else { self.fault(Cause::EndlessSowing) }
    }

    pub(super) fn result(&mut self, winner: &Expr) {
        let (role, span) = (self.role, self.span);
        self.turn_to(Role::Course);
        let winner = self.number(winner);
        self.store(header!(winner), winner);
        self.add_to(context!(laps), Value::of(LAPS));
        self.span = self.event.ending.or(self.condition).unwrap_or(span);
        if self.event.more_rounds {
            let (one_round, over) = (self.load(context!(one_round)), self.label());
            self.jump_if(Test::Unequal, one_round, 0, over);
            self.note(Note::RoundOver);
            // Seeds in the hand stay there, for `between rounds` to deal with.
            OF_A_TURN.filter(|&temp| temp != HAND).for_each(|temp| self.set(temp, 0));
            let mover = self.load(header!(whose_turn));
            self.store(header!(mover), mover);
            self.store(header!(in_play), 0);
            self.jump(self.landmarks.between_rounds);
            self.put(over);
        } else {
            self.draft.endings.push((self.event.decider.unwrap_or(Decider::Rule), self.span));
            self.store(header!(ending), self.draft.endings.len() as i64);
            self.note(Note::GameOver);
        }
        self.store(header!(hand), Value::of(HAND));
        [header!(choice), header!(options), header!(first)].into_iter().for_each(|cell| self.store(cell, 0));
        self.finish_call(Value::ZERO, STEPS_A_CALL);
        self.span = span;
        self.turn_to(role);
    }

    fn between_rounds(&mut self) {
        let (rules, more) = (self.rules, self.label());
        self.refresh(&rules.direction);
        let round = self.load(header!(round));
        self.jump_if(Test::Less, round, rules.stall_rounds, more);
        self.event.decider = Some(Decider::RoundLimit);
        self.result(if rules.counts_stores { &rules.leader } else { &Expr::NO });
        self.event.decider = None;
        self.put(more);
        self.reset(Lasting::Round);
        self.events(&[rules.between_rounds.as_deref().unwrap_or_default()]);
        self.begin_round(false);
    }

    fn begin_round(&mut self, first: bool) {
        self.check_hand();
        self.charge_event();
        let last = if first { Value::ZERO } else { self.load(header!(starter)) };
        let following = self.following(last);
        let starter = self.pick(Value::of(NEXT), Value::of(NEXT), following);
        let cleared = [header!(quiet), header!(turns), header!(last_mover), header!(passes)];
        for cell in cleared.into_iter().chain([header!(winner), header!(repeated), header!(stall)]) {
            self.store(cell, 0);
        }
        let history = self.load(header!(history));
        self.store(header!(history_floor), history);
        self.store(header!(starter), starter);
        if !first {
            self.add_to(header!(round), 1);
            self.note(Note::RoundBegun);
        }
        self.store(header!(in_play), 1);
        self.enter_turn(starter);
    }
}

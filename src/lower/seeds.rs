//! Making, moving and sowing seeds.

use super::Writer;
use crate::model::{Do, Expr, MAX_SEEDS, Op, Rules, Set, Sow, Statement, Transfer, Watched};
use crate::program::layout::{HAND, LAPS, SEEDS, THE_HAND};
use crate::program::{Cause, Instruction, Label, Note};

impl Writer<'_> {
    pub(super) fn fill(&mut self, places: &Expr, count: &Expr) {
        let (set, count) = (self.value(places), self.value(count));
        self.emit(Instruction::Fill { set, count });
        self.emit(Instruction::Note(Note::Filled));
        self.check_closed();
    }

    pub(super) fn check_closed(&mut self) {
        let Some(closed) = self.rules.closed else { return };
        let (set, target) = (self.variable(closed), self.label());
        self.emit(Instruction::IfSelects {
            lane: SEEDS,
            set,
            low: 1,
            high: MAX_SEEDS as i16,
            is: true,
            target,
        });
        self.aside(target, |this| this.emit(Instruction::Fault(Cause::SeedsInClosedHole)));
    }

    pub(super) fn transfer(&mut self, transfer: &Transfer) {
        let (hand, capture) = (self.number(THE_HAND), transfer.capture);
        let count = transfer.count.as_ref().map(|count| self.value(count));
        let [from, to] = [&transfer.from, &transfer.to]
            .map(|place| place.as_ref().map_or(hand, |place| self.value(place)));
        match (count, &transfer.from) {
            (Some(count), _) => self.emit(Instruction::Move { count, from, to, capture }),
            (None, Some(source)) if source.is_set() => self.emit(Instruction::TakeSet { from, to, capture }),
            (None, Some(_)) => self.emit(Instruction::Take { from, to, capture }),
            (None, None) => {}
        }
        if count.is_none() && transfer.from_hand {
            self.emit(Instruction::Move { count: HAND, from: hand, to, capture });
        }
        self.emit(Instruction::Note(Note::Moved { capture }));
        if transfer.to.as_ref().is_some_and(|to| may_be_in(to, self.rules.board.holes)) {
            self.check_closed();
        }
    }

    pub(super) fn sow(&mut self, sow: &Sow) {
        let span = self.span;
        let [lap, seed, last, done] = [(); 4].map(|()| self.label());
        self.put(lap);
        match &sow.watched {
            Some(watched) => {
                self.sow_at_once(sow, watched, true, seed);
                self.aside(seed, |this| {
                    this.emit(Instruction::Note(Note::Sown));
                    this.if_hand(false, done);
                    this.one_seed(sow);
                    this.if_hand(false, last);
                    this.span = span;
                    this.count_if_refilled(sow);
                    this.sow_at_once(sow, watched, false, seed);
                    this.emit(Instruction::Jump { target: last });
                });
            }
            None => self.sow_one_by_one(sow, [seed, last, done]),
        }
        self.put(last);
        self.span = span;
        self.emit(Instruction::Note(Note::Sown));
        self.block(&sow.last_seed);
        self.span = span;
        if sow.once {
            self.if_hand(false, done);
            self.emit(Instruction::BeginLap);
        } else if Statement::any(&sow.last_seed, &Do::fills_hand) {
            self.if_hand(true, lap);
        }
        self.put(done);
    }

    fn sow_one_by_one(&mut self, sow: &Sow, [seed, last, done]: [Label; 3]) {
        let (span, zero) = (self.span, self.number(0));
        self.if_hand(false, done);
        // A `drop` carries on the lap that is under way.
        if sow.once {
            self.emit(Instruction::IfEqual { a: LAPS, b: zero, is: false, target: seed });
        }
        self.emit(Instruction::BeginLap);
        self.put(seed);
        self.one_seed(sow);
        self.span = span;
        self.if_hand(false, last);
        self.count_if_refilled(sow);
        self.emit(Instruction::Jump { target: if sow.once { done } else { seed } });
    }

    /// A lap can be without end only if `on each seed` refills the hand, so only then is it counted as work.
    fn count_if_refilled(&mut self, sow: &Sow) {
        if Statement::any(&sow.each_seed, &Do::fills_hand) {
            let target = self.label();
            self.emit(Instruction::Repeat { target });
            self.put(target);
        }
    }

    fn one_seed(&mut self, sow: &Sow) {
        self.scoped(|this| {
            let (track, skipped) = (this.track(&sow.player, &sow.direction), this.value(&sow.skipped));
            this.emit(Instruction::Advance { track, skipped });
            let count = this.value(&sow.dropping);
            this.emit(Instruction::Drop { count });
            this.emit(Instruction::Note(Note::Sown));
        });
        self.block(&sow.each_seed);
    }

    fn sow_at_once(&mut self, sow: &Sow, watched: &Watched, begins_lap: bool, target: Label) {
        self.scoped(|this| {
            let (low, high) = watched.counts.map_or((1, 0), |(low, high)| (low as i16, high as i16));
            let steady = watched.steady && watched.counts.is_none();
            let relays = if watched.relays.is_empty() { 0 } else { this.constants(watched.relays.clone()) };
            let (track, watched) = (this.track(&sow.player, &sow.direction), this.value(&watched.places));
            this.emit(Instruction::Sow { track, watched, low, high, relays, begins_lap, steady, target });
        });
    }

    fn if_hand(&mut self, holds_seeds: bool, target: Label) {
        let zero = self.number(0);
        self.emit(Instruction::IfEqual { a: HAND, b: zero, is: !holds_seeds, target });
    }
}

fn may_be_in(place: &Expr, set: Set) -> bool {
    match place {
        Expr::Number(place) => set.has(*place as u8),
        Expr::Apply(Op::Lookup(table), _) => table.iter().any(|&place| set.has(place as u8)),
        _ => true,
    }
}

/// Whether a turn can add to a store other than by a capture.
pub fn stores_grow(rules: &Rules) -> bool {
    let stores = rules.board.stores();
    let adds = |action: &Do| match action {
        Do::Transfer(Transfer { to: Some(to), capture: false, .. }) => may_be_in(to, stores),
        action => matches!(action, Do::Fill { .. }),
    };
    rules.board.tracks.iter().any(|track| !(track.set & stores).is_empty())
        || rules
            .turns
            .iter()
            .any(|turn| Statement::any(&turn.body, &adds) || Statement::any(&turn.after, &adds))
}

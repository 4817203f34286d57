//! Making, moving and sowing seeds.

use super::sets::SomePlaces;
use super::tracks::Row;
use super::{CAPTURED, HAND, HERE, LANDED, LAPS, Lowering, PROGRESS, Role, Words};
use crate::engine::environment::context;
use crate::engine::ir::{Binary, Instruction, Label, Test, Value};
use crate::engine::program::{Cause, Note, Stall};
use crate::language::analysis::{Effects, at_most, range};
use crate::language::model::{Expr, Lane, MAX_LAPS, MAX_SEEDS, Op, Sow, Statement, Transfer, Watched};

use crate::language::text::Span;

const IN_HAND: Value = Value::of(HAND);
const AT: Value = Value::of(HERE);

impl Lowering<'_> {
    pub(super) fn fill(&mut self, places: &Expr, count: &Expr) {
        let (places, count) = (self.places(places), self.number(count));
        self.fault_if(Test::Less, count, 0, Cause::NegativeCount);
        let everywhere = self.known_places(self.rules.board.everywhere());
        let set = self.wordwise(Binary::AndNot, &everywhere.set, &places.set);
        let elsewhere = self.sum(Lane::Seeds, &SomePlaces { set, ..everywhere });
        let (each, holes) = (self.op(Binary::Min, count, MAX_SEEDS + 1), self.count(&places.set));
        let made = self.op(Binary::Multiply, each, holes);
        let total =
            [elsewhere, IN_HAND].into_iter().fold(made, |total, part| self.op(Binary::Add, total, part));
        self.fault_if(Test::Less, MAX_SEEDS, total, Cause::TooManySeeds);
        self.assign(Lane::Seeds, &places, each);
        self.note(Note::Filled);
        self.check_closed();
    }

    pub(super) fn check_closed(&mut self) {
        let Some(index) = self.rules.closed else { return };
        let closed = self.places(&Op::Variable { index, is_set: true }.of([]));
        let occupied = self.select(Lane::Seeds, &closed, 1.into(), MAX_SEEDS.into());
        let any = self.any(&occupied);
        self.fault_if(Test::Unequal, any, 0, Cause::SeedsInClosedHole);
    }

    pub(super) fn transfer(&mut self, transfer: &Transfer) {
        let (seeds, count) =
            (self.lane(Lane::Seeds), transfer.count.as_ref().map(|count| self.number(count)));
        let from = transfer.from.as_ref().map(|from| match (from.is_set(), self.few(from, true)) {
            (true, None) => Err(self.places(from)),
            (true, Some(places)) => Ok(places.iter().map(|place| self.number(place)).collect()),
            (false, _) => Ok(self.words(from)),
        });
        let to = transfer.to.as_ref().map(|to| (self.number(to), range(to).0 < 1));
        let mut moved = match (count, from.unwrap_or(Ok(Words::new()))) {
            (_, Err(places)) => {
                let count = self.sum(Lane::Seeds, &places);
                self.assign(Lane::Seeds, &places, Value::ZERO);
                count
            }
            (Some(count), Ok(places)) => self.withdraw(count, places.first().copied()),
            (None, Ok(places)) => places.into_iter().fold(Value::ZERO, |moved, place| {
                let count = self.at(Lane::Seeds, place);
                self.emit(Instruction::Clear { lane: seeds.offset, place });
                self.has_landed = false;
                self.op(Binary::Add, moved, count)
            }),
        };
        if count.is_none() && transfer.from_hand {
            let all = self.op(Binary::Add, moved, IN_HAND);
            moved = Value::of(self.variable(all));
            self.set(HAND, 0);
        }
        match to {
            None => self.update(HAND, Binary::Add, moved),
            Some(_) if transfer.removes => self.update(PROGRESS, Binary::Or, moved),
            Some((place, may_be_nowhere)) => {
                if may_be_nowhere {
                    let lost = self.pick(place, 0, moved);
                    self.fault_if(Test::Unequal, lost, 0, Cause::IntoNowhere);
                }
                self.emit(Instruction::Add { lane: seeds.offset, place, count: moved });
            }
        }
        if transfer.capture {
            self.update(PROGRESS, Binary::Or, moved);
            if self.reads_captured {
                let any = self.is(Test::Unequal, moved, 0);
                self.update(CAPTURED, Binary::Or, any);
            }
        }
        if self.span != Span::default() {
            self.note(Note::Moved { capture: transfer.capture });
        }
        let board = &self.rules.board;
        if transfer.to.as_ref().is_some_and(|to| !(at_most(board, to) & board.holes).is_empty()) {
            self.check_closed();
        }
    }

    /// Takes some seeds from a place, or else from the hand, and gives their count.
    fn withdraw(&mut self, count: Value, from: Option<Value>) -> Value {
        let (seeds, count) = (
            self.lane(Lane::Seeds),
            count.constant().map_or_else(|| Value::of(self.variable(count)), Value::number),
        );
        self.fault_if(Test::Less, count, 0, Cause::NegativeCount);
        let there = from.map_or(IN_HAND, |place| self.at(Lane::Seeds, place));
        let missing = self.aside(Role::Course, |this| {
            this.store(context!(arguments), count);
            this.store(context!(arguments).nth(1), there);
            let fault = this.fault(Cause::MissingSeeds { wanted: 0, there: 0 });
            this.jump(fault);
        });
        self.jump_if(Test::Less, there, count, missing);
        match from {
            None => self.update(HAND, Binary::Subtract, count),
            Some(place) => {
                let count = self.op(Binary::Subtract, 0, count);
                self.emit(Instruction::Add { lane: seeds.offset, place, count });
            }
        }
        count
    }

    pub(super) fn sow(&mut self, sow: &Sow) {
        let (span, [lap, seed, last, done]) = (self.span, self.labels());
        self.put(lap);
        self.jump_if(Test::Equal, IN_HAND, 0, done);
        // A `drop` carries on the lap that is under way.
        if sow.once {
            self.jump_if(Test::Unequal, Value::of(LAPS), 0, seed);
        }
        self.begin_lap();
        let more = self.label();
        self.put(more);
        if let Some(watched) = &sow.watched {
            self.scoped(|this| this.sow_at_once(sow, watched, seed));
            self.jump(last);
        }
        // With nothing to watch, only a fault or a second circuit comes this way.
        let is_rare = sow.watched.as_ref().is_some_and(|watched| watched.places == Expr::EMPTY);
        let was_cold = self.cold;
        self.cold |= is_rare;
        self.put(seed);
        if sow.watched.is_some() {
            self.note(Note::Sown);
        }
        self.scoped(|this| this.one_seed(sow));
        self.seed_event(&sow.each_seed);
        self.span = span;
        let goes_on = self.label();
        self.jump_if(Test::Unequal, IN_HAND, 0, goes_on);
        self.scoped(|this| this.land(AT, Value::ZERO));
        self.jump(last);
        self.put(goes_on);
        // A lap can be without end only if `on each seed` refills the hand, so only then is it counted as work.
        if Effects::of(&sow.each_seed).fills_hand {
            self.repeat();
        }
        self.jump(if sow.once { done } else { more });
        self.cold = was_cold;
        self.put(last);
        self.note(Note::Sown);
        self.seed_event(&sow.last_seed);
        self.span = span;
        if sow.once {
            self.jump_if(Test::Equal, IN_HAND, 0, done);
            self.begin_lap();
        } else if Effects::of(&sow.last_seed).fills_hand {
            self.jump(lap);
        }
        self.put(done);
    }

    fn seed_event(&mut self, event: &[Statement]) {
        self.has_landed = true;
        self.block(event);
        self.has_landed = false;
    }

    /// Notes what a place will hold once so many seeds have fallen there.
    fn land(&mut self, place: Value, count: Value) {
        let there = self.at(Lane::Seeds, place);
        let landed = self.op(Binary::Add, there, count);
        self.set(LANDED, landed);
    }

    fn begin_lap(&mut self) {
        self.update(LAPS, Binary::Add, 1);
        self.count_loop();
        let endless = self.endless(Stall::Endless);
        self.jump_if(Test::Less, MAX_LAPS, Value::of(LAPS), endless);
    }

    fn one_seed(&mut self, sow: &Sow) {
        let (track, skipped) = (self.track(&sow.player, &sow.direction), self.words(&sow.skipped));
        let place = self.next_open(track, AT, true, &skipped);
        let stuck = self.aside(Role::Course, |this| {
            let (row, blocked) = (this.row(track, AT), this.endless(Stall::Blocked));
            this.fault_if(Test::Equal, row.circuit, 0, Cause::OffTrack);
            this.jump(blocked);
        });
        self.jump_if(Test::Equal, place, 0, stuck);
        self.set(HERE, place);
        let mut count = self.number(&sow.dropping);
        self.fault_if(Test::Less, count, 1, Cause::NothingDropped);
        if count != Value::number(1) {
            count = self.op(Binary::Min, count, IN_HAND);
        }
        self.land(AT, count);
        self.emit(Instruction::Add { lane: self.lane(Lane::Seeds).offset, place: AT, count });
        self.update(HAND, Binary::Subtract, count);
        self.count_loop();
        self.note(Note::Sown);
    }

    /// Sows the whole hand in one addition; or stops short of a place that is watched, and jumps.
    fn sow_at_once(&mut self, sow: &Sow, watched: &Watched, short: Label) {
        let (track, places) = (self.track(&sow.player, &sow.direction), self.words(&watched.places));
        let row = self.row(track, AT);
        if places.iter().any(|&word| word != Value::ZERO) {
            let reach = self.op(Binary::Min, IN_HAND, row.circuit);
            let ahead = self.passed(row, reach, &places);
            let (any, clear) = (self.any(&ahead), self.label());
            self.jump_if(Test::Equal, any, 0, clear);
            let nearest = self.nearest(row, &ahead);
            self.sow_some(row, nearest.plus(-1));
            self.jump(short);
            self.put(clear);
        }
        let rest = self.label();
        let long = self.aside(Role::Rule, |this| {
            this.jump_if(Test::Equal, row.circuit, 0, short);
            if !watched.steady {
                this.sow_some(row, row.circuit);
                return this.jump(short);
            }
            let circuits = this.op(Binary::Divide, IN_HAND.plus(-1), row.circuit);
            this.sow_along(row, row.circuit, circuits);
            let sown = this.op(Binary::Multiply, circuits, row.circuit);
            this.update(HAND, Binary::Subtract, sown);
            this.jump(rest);
        });
        self.jump_if(Test::Less, row.circuit, IN_HAND, long);
        self.put(rest);
        let last = self.landing(row, IN_HAND);
        self.land(last, 1.into());
        self.sow_along(row, IN_HAND, 1.into());
        self.set(HERE, last);
        self.set(HAND, 0);
    }

    fn sow_some(&mut self, row: Row, steps: Value) {
        self.sow_along(row, steps, 1.into());
        let last = self.landing(row, steps);
        self.set(HERE, last);
        self.update(HAND, Binary::Subtract, steps);
    }
}

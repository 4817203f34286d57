//! Checking the statements that make, move and sow seeds.

use super::statement::nth_of;
use super::value::{Value, span_of};
use super::{Checked, Checker, Moment};
use crate::language::link::Slot;
use crate::language::model::{
    Arithmetic, Do, Expr, Fact, Kind, Op, Sow, Statement, Target, Transfer, Travel,
};
use crate::language::syntax::ast::{self, DeclarationKind, Event, Seeds, Taker};
use crate::language::text::{Code, Problem, Span};

impl Checker<'_> {
    pub(super) fn fill(
        &mut self,
        places: &[ast::Expr],
        pattern: &[ast::Expr],
        kind: Option<&ast::Word>,
        span: Span,
    ) -> Checked<Do> {
        if let [first, second] = pattern
            && let (ast::ExprKind::Number(1..), ast::ExprKind::Number(_)) = (&first.kind, &second.kind)
            && first.span.end + 1 == second.span.start
            && second.span.range().len() == 3
        {
            let (both, whole) = (span_of(pattern), self.quote(first.span) + &self.quote(second.span));
            let problem = Problem::new(Code::Syntax, both, "a number is written without a comma");
            let help = format!("write `{whole}`; for a pattern of two numbers, put a space after the comma");
            return self.fail(problem.help(help).mended_by(both, whole));
        }
        let (places, counts) = (self.places(places), self.list(pattern, None));
        let (places, counts) = (places?, self.ranges(counts?, span_of(pattern))?);
        if counts.iter().any(|[low, high]| low != high) {
            return self.mismatch(&Value::Numbers(counts), span_of(pattern), "a number");
        }
        let mut counts: Vec<Expr> = counts.into_iter().map(|[count, _]| count).collect();
        let kind = kind.map(|kind| self.kind(kind)).transpose()?;
        let fill = |this: &mut Self, places, count| match this.kinds.is_empty() {
            true => Ok(Do::Fill { places, count }),
            false => this.fill_with_kinds(places, count, kind, span),
        };
        if let [_] = counts[..] {
            return fill(self, places, counts.remove(0));
        }
        let (index, place) = (self.local(false), self.local(false));
        let following = Op::Arithmetic(Arithmetic::Add, span).of([Expr::Local(index), Expr::Number(1)]);
        let advance =
            Op::Arithmetic(Arithmetic::Remainder, span).of([following, Expr::Number(counts.len() as i64)]);
        let fill = fill(self, Op::Single.of([Expr::Local(place)]), nth_of(counts, 0, index))?;
        let body = vec![fill.at(span), Do::Assign(Target::Local(index), advance).at(span)];
        let each = Do::For { local: place, over: places, reversed: false, body };
        Ok(Do::Block(vec![Do::Assign(Target::Local(index), Expr::Number(0)).at(span), each.at(span)]))
    }

    /// A place, or none for the hand.
    fn place_or_hand(&mut self, expr: &ast::Expr) -> Checked<Option<Expr>> {
        match self.value(expr)? {
            Value::One(place, Kind::Place) => Ok(Some(place)),
            Value::Hand(None) => Ok(None),
            other => self.mismatch(&other, expr.span, "one place"),
        }
    }

    /// Moves seeds to a place, or to the hand if none is given.
    pub(super) fn transfer(
        &mut self,
        seeds: &Seeds,
        to: Option<&ast::Expr>,
        capture: bool,
        span: Span,
    ) -> Checked<Do> {
        let source = self.source(seeds);
        let to = to.map(|to| self.place_or_hand(to)).transpose()?.flatten();
        let (source, kind) = source?;
        Ok(self.transfer_with_kinds(Transfer { to, capture, ..source }, kind, span))
    }

    pub(super) fn remove(&mut self, seeds: &Seeds, span: Span) -> Checked<Do> {
        let (source, kind) = self.source(seeds)?;
        Ok(self.transfer_with_kinds(Transfer { to: Some(Expr::NO), removes: true, ..source }, kind, span))
    }

    pub(super) fn capture(&mut self, seeds: &Seeds, taker: &Taker, span: Span) -> Checked<Do> {
        let player = match taker {
            Taker::Into(place) => return self.transfer(seeds, Some(place), true, span),
            Taker::For(player) => match self.hinted(player, Some(Kind::Player))? {
                Value::One(player, Kind::Player) => Ok(player),
                Value::One(_, Kind::Place) => {
                    let place = self.quote(player.span);
                    let message = format!("`{place}` is one place, but a player is needed here");
                    let help = format!(
                        "to put the seeds there, write `into {place}`; for its owner, `for {place}.owner`"
                    );
                    self.fail(Problem::new(Code::WrongType, player.span, message).help(help))
                }
                other => self.mismatch(&other, player.span, "a player"),
            },
            Taker::Mover => Ok(Expr::Fact(Fact::Mover)),
        };
        let ((source, kind), to) = (self.source(seeds)?, Some(self.store_of(player?)));
        Ok(self.transfer_with_kinds(Transfer { to, capture: true, ..source }, kind, span))
    }

    /// Where seeds come from, and their kind if one is named.
    fn source(&mut self, seeds: &Seeds) -> Checked<(Transfer, Option<Expr>)> {
        let (count, kind, from) = match seeds {
            Seeds::Some { count, kind, from } => (count, kind, from),
            Seeds::All(list) => return Ok((self.all_of(list)?, None)),
        };
        let number = match self.hinted(count, Some(Kind::Number)) {
            Ok(Value::One(which, word)) if kind.is_none() && self.is_kind(word) => {
                return Ok((self.all_of(std::slice::from_ref(from))?, Some(which)));
            }
            Ok(Value::One(number, Kind::Number)) => Ok(number),
            other => other.and_then(|other| self.mismatch(&other, count.span, "a number")),
        };
        let (kind, from) = (kind.as_ref().map(|kind| self.kind(kind)).transpose(), self.place_or_hand(from)?);
        Ok((Transfer { count: Some(number?), from_hand: from.is_none(), from, ..Transfer::default() }, kind?))
    }

    fn all_of(&mut self, list: &[ast::Expr]) -> Checked<Transfer> {
        let (from, from_hand) = match self.list(list, None)? {
            Value::Hand(places) => (places, true),
            Value::One(places, Kind::Place) | Value::Many(places, Kind::Place) => (Some(places), false),
            other => return self.mismatch(&other, span_of(list), "a set of places"),
        };
        Ok(Transfer { from, from_hand, ..Transfer::default() })
    }

    pub(super) fn go(&mut self, place: &ast::Expr, before: bool, span: Span) -> Checked<Vec<Statement>> {
        let origin = Do::Assign(Target::Fact(Fact::Origin), self.one(place, Kind::Place)?).at(span);
        let [mut here, player, direction] = [Fact::Origin, Fact::Mover, Fact::Direction].map(Expr::Fact);
        let mut spot = self.spot_in(here.clone(), &player);
        if before {
            self.need_track()?;
            spot = Op::Travel(Travel::Step).of([spot, player, direction, Expr::EMPTY, Expr::Number(-1)]);
            here = self.real(spot.clone());
        }
        let here = Do::Assign(Target::Fact(Fact::Here), here).at(span);
        Ok([origin, here].into_iter().chain(self.keep_spot(spot)).collect())
    }

    pub(super) fn relay(&mut self, place: Option<&ast::Expr>, span: Span) -> Checked<Vec<Statement>> {
        let mut statements = match place {
            Some(place) => self.go(place, false, span)?,
            None => vec![Do::Assign(Target::Fact(Fact::Origin), Expr::Fact(Fact::Here)).at(span)],
        };
        let lift = Transfer { from: Some(Expr::Fact(Fact::Here)), ..Transfer::default() };
        statements.push(self.transfer_with_kinds(lift, None, span).at(span));
        Ok(statements)
    }

    pub(super) fn sow(&mut self, once: bool, span: Span) -> Checked<Do> {
        if self.context.in_seed_event {
            let problem = Problem::new(Code::Misplaced, span, "seeds are already being sown here");
            return self
                .fail(problem.help(
                    "write `relay` to lift a hole and sow on; any seeds put in the hand are sown too",
                ));
        }
        self.need_track()?;
        let mut sow = Sow {
            player: Expr::Fact(Fact::Mover),
            direction: Expr::Fact(Fact::Direction),
            skipped: Expr::EMPTY,
            dropping: Expr::Number(1),
            each_seed: Vec::new(),
            last_seed: Vec::new(),
            once,
            watched: None,
        };
        // A rule that is never called does not take the events with it: they are checked on their own.
        if self.context.moment != Moment::Unknown {
            self.within(|context| context.in_seed_event = true, |this| this.seed_events(&mut sow, span))?;
        }
        let (sow, before) = (Do::Sow(Box::new(sow)), self.before_a_seed());
        Ok(if before.is_empty() { sow } else { Do::Block([before, vec![sow.at(span)]].concat()) })
    }

    /// What kinds of seed and crossings need.
    fn before_a_seed(&mut self) -> Vec<Statement> {
        [self.choose_next_kind(), self.enter_crossing()].into_iter().flatten().collect()
    }

    fn seed_events(&mut self, sow: &mut Sow, span: Span) -> Checked<()> {
        self.sows = true;
        sow.each_seed = self.leave_crossing();
        sow.each_seed.extend(self.count_fallen(span));
        sow.each_seed.extend(self.event_body(Event::EachSeed).unwrap_or_default());
        sow.last_seed = self.event_body(Event::LastSeed).unwrap_or_default();
        if !sow.once {
            sow.each_seed.extend(self.before_a_seed());
            sow.last_seed.extend(self.before_a_seed());
        }
        self.context.here = self.real(Expr::Fact(Fact::Here));
        if let Some(DeclarationKind::Sowing(sowing)) =
            self.linked.slot(&Slot::Sowing).next().map(|declaration| &declaration.kind)
            && let Some(dropping) = &sowing.dropping
        {
            sow.dropping = self.anew(|this| this.number(dropping))?;
        }
        sow.skipped = self.skipped()?;
        Ok(())
    }
}

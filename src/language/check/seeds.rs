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
    pub(super) fn fill(&mut self, places: &[ast::Expr], pattern: &[ast::Expr], span: Span) -> Checked<Do> {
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
        if let [_] = counts[..] {
            return Ok(Do::Fill { places, count: counts.remove(0) });
        }
        let (index, place) = (self.local(false), self.local(false));
        let following = Op::Arithmetic(Arithmetic::Add, span).of([Expr::Local(index), Expr::Number(1)]);
        let advance =
            Op::Arithmetic(Arithmetic::Remainder, span).of([following, Expr::Number(counts.len() as i64)]);
        let fill = Do::Fill { places: Op::Single.of([Expr::Local(place)]), count: nth_of(counts, 0, index) };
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
    pub(super) fn transfer(&mut self, seeds: &Seeds, to: Option<&ast::Expr>, capture: bool) -> Checked<Do> {
        let source = self.source(seeds);
        let to = to.map(|to| self.place_or_hand(to)).transpose()?.flatten();
        Ok(Do::Transfer(Transfer { to, capture, ..source? }))
    }

    pub(super) fn capture(&mut self, seeds: &Seeds, taker: &Taker) -> Checked<Do> {
        let player = match taker {
            Taker::Into(place) => return self.transfer(seeds, Some(place), true),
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
        let source = self.source(seeds)?;
        Ok(Do::Transfer(Transfer { to: Some(self.store_of(player?)), capture: true, ..source }))
    }

    fn source(&mut self, seeds: &Seeds) -> Checked<Transfer> {
        let (count, from, from_hand) = match seeds {
            Seeds::Some { count, from } => {
                let (count, from) = (self.number(count), self.place_or_hand(from)?);
                (Some(count?), from.clone(), from.is_none())
            }
            Seeds::All(list) => match self.list(list, None)? {
                Value::Hand(places) => (None, places, true),
                Value::One(places, Kind::Place) | Value::Many(places, Kind::Place) => {
                    (None, Some(places), false)
                }
                other => return self.mismatch(&other, span_of(list), "a set of places"),
            },
        };
        Ok(Transfer { count, from, from_hand, to: None, capture: false })
    }

    pub(super) fn go(&mut self, place: &ast::Expr, before: bool, span: Span) -> Checked<Vec<Statement>> {
        let origin = Do::Assign(Target::Fact(Fact::Origin), self.one(place, Kind::Place)?);
        let mut here = Expr::Fact(Fact::Origin);
        if before {
            let [player, direction] = [Fact::Mover, Fact::Direction].map(Expr::Fact);
            here = Op::Travel(Travel::Step).of([here, player, direction, Expr::EMPTY, Expr::Number(-1)]);
        }
        Ok(vec![origin.at(span), Do::Assign(Target::Fact(Fact::Here), here).at(span)])
    }

    pub(super) fn relay(&mut self, place: Option<&ast::Expr>, span: Span) -> Checked<Vec<Statement>> {
        let mut statements = match place {
            Some(place) => self.go(place, false, span)?,
            None => vec![Do::Assign(Target::Fact(Fact::Origin), Expr::Fact(Fact::Here)).at(span)],
        };
        let lift = Transfer {
            count: None,
            from: Some(Expr::Fact(Fact::Here)),
            from_hand: false,
            to: None,
            capture: false,
        };
        statements.push(Do::Transfer(lift).at(span));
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
            self.within(|context| context.in_seed_event = true, |this| this.seed_events(&mut sow))?;
        }
        Ok(Do::Sow(Box::new(sow)))
    }

    fn seed_events(&mut self, sow: &mut Sow) -> Checked<()> {
        self.sows = true;
        sow.each_seed = self.event_body(Event::EachSeed).unwrap_or_default();
        sow.last_seed = self.event_body(Event::LastSeed).unwrap_or_default();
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

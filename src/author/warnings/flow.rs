//! Following the rules with what is known at each point, to see which way each condition can go.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::knowledge::{Knowledge, seeds_in};
use super::reasoning::{Outcomes, Reasoner};
use crate::language::analysis::Effects;
use crate::language::model::{
    Binder, Do, Expr, Fact, Lane, Local, MAX_LAPS, MAX_SEEDS, Offer, Op, Rules, Sow, Statement, Target,
    Transfer,
};
use crate::language::text::Span;

const HERE: Expr = Expr::Fact(Fact::Here);
const HAND: Expr = Expr::Fact(Fact::Hand);

/// What a line of the rules asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Question {
    /// Whether to do something.
    Guard,
    /// Whether to do one thing or else another.
    Fork,
    /// Whether to lift the hole in which the last seed fell.
    Relay,
    /// Whether there is any seed to lift or capture.
    Seeds,
    /// Whether a choice or a loop has any element.
    Elements,
}

/// The least that settles a condition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    #[default]
    Itself,
    SeedFell,
    HandEmpty,
    OtherLines,
}

/// Over every way that play comes to a line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Answers {
    pub yes: bool,
    pub no: bool,
    pub cause: Cause,
}

/// Whether play can come to each statement of the checked rules.
pub type Reach = HashMap<Span, bool>;

#[derive(Default)]
pub struct Findings {
    pub answers: BTreeMap<(Span, Question), Answers>,
    pub reach: Reach,
}

/// What may be otherwise under a setting that was not tried. Nothing is concluded from it.
#[derive(Default)]
pub struct Unsettled {
    pub lines: HashSet<Span>,
    pub board: bool,
}

/// Adds what can happen under one setting.
pub fn follow(rules: &Rules, unsettled: &Unsettled, findings: &mut Findings) {
    for event in rules.events() {
        Statement::visit(event, &mut |each| _ = findings.reach.entry(each.span).or_default());
    }
    let mut flow = Flow {
        reasoner: Reasoner::new(&rules.board, !unsettled.board),
        unsettled: &unsettled.lines,
        trusts_board: !unsettled.board,
        findings,
        in_last_seed: false,
    };
    let between_turns = given(&[(HAND, (0, 0))]);
    let turn = &rules.turns[0];
    let mut unended = between_turns.clone();
    for ending in &turn.endings {
        let [holds, fails] = flow.ask(&unended, &ending.condition, ending.span, Question::Guard);
        flow.block(holds, &ending.body);
        // A later ending is asked only if this one did not hold.
        unended = fails.filter(|_| !may_stop(&ending.body)).unwrap_or_else(|| between_turns.clone());
    }
    let finishes = flow.block(Some(between_turns), &turn.body).is_some();
    // The turn's first choice is never cut short.
    let first_choice = turn.body.iter().position(|each| matches!(each.action, Do::Choose(_)));
    let (before, after) =
        first_choice.map_or((&turn.body[..], &[][..]), |at| (&turn.body[..at], &turn.body[at + 1..]));
    let after_turn = (finishes || may_stop(before) || may_stop(after)).then_some(&turn.after);
    for event in [&rules.setup, &rules.stall]
        .into_iter()
        .chain(after_turn)
        .chain(&turn.no_move)
        .chain(&rules.between_rounds)
    {
        flow.block(Some(Knowledge::default()), event);
    }
}

fn given(ranges: &[(Expr, (i64, i64))]) -> Knowledge {
    let mut known = Knowledge::default();
    ranges.iter().for_each(|(term, range)| known.learn(term, *range));
    known
}

struct Flow<'a> {
    reasoner: Reasoner<'a>,
    unsettled: &'a HashSet<Span>,
    trusts_board: bool,
    findings: &'a mut Findings,
    in_last_seed: bool,
}

impl Flow<'_> {
    /// What is known afterwards; None if play never gets there.
    fn block(&mut self, known: Option<Knowledge>, statements: &[Statement]) -> Option<Knowledge> {
        statements.iter().try_fold(known?, |known, statement| self.statement(known, statement))
    }

    fn statement(&mut self, mut known: Knowledge, statement: &Statement) -> Option<Knowledge> {
        let span = statement.span;
        self.findings.reach.insert(span, true);
        let is_settled = !self.unsettled.contains(&span);
        match &statement.action {
            Do::Stop | Do::Pass | Do::Result(_) => return None,
            Do::Block(body) => return self.block(Some(known), body),
            Do::If(test, then, otherwise) => {
                let question = match () {
                    () if !otherwise.is_empty() => Question::Fork,
                    () if self.in_last_seed && then.iter().any(lifts_here) => Question::Relay,
                    () => Question::Guard,
                };
                let [holds, fails] = self.ask(&known, test, span, question);
                return Knowledge::either(self.block(holds, then), self.block(fails, otherwise));
            }
            // An option that fails one may still be played, if all do: nothing follows from it.
            Do::Require(test) | Do::Prefer(test, _) => _ = self.ask(&known, test, span, Question::Guard),
            Do::Assign(target, value) if is_settled => self.assign(&mut known, target, value, statement),
            Do::Transfer(transfer) if is_settled => self.transfer(&mut known, transfer, statement),
            action => {
                let before = known.clone();
                // What a loop leaves alone holds each time round.
                known.forget(&Effects::of_one(statement));
                match action {
                    Do::While(test, body) => {
                        let [holds, fails] = self.ask(&known, test, span, Question::Guard);
                        let comes_round = self.block(holds, body).is_some();
                        let is_entered =
                            is_settled && self.reasoner.outcomes(&before, &before.term(test))[1].is_none();
                        return fails.filter(|_| comes_round || !is_entered);
                    }
                    Do::For { over, body, .. } => {
                        self.has_elements(&before, over, span);
                        let is_entered = is_settled
                            && self.trusts_board
                            && matches!(before.term(over), Expr::Set(set) if !set.is_empty());
                        if self.block(Some(known.clone()), body).is_none() && is_entered {
                            return None;
                        }
                    }
                    Do::As(_, body) => {
                        let goes_on = self.block(Some(known.clone()), body).is_some() || may_stop(body);
                        return goes_on.then_some(known);
                    }
                    Do::Sow(sow) => {
                        let drops = self.reasoner.range(&before, &HAND).0 > 0;
                        if !self.sow(known.clone(), sow) && drops {
                            return None;
                        }
                    }
                    Do::Choose(choice) => {
                        if let Offer::Elements { set, or: None, .. } = &choice.offer
                            && self.has_elements(&before, set, span)
                        {
                            return self.chosen(known, choice.local, set);
                        }
                    }
                    // All that these may change has been forgotten.
                    Do::Assign(..)
                    | Do::Mark { .. }
                    | Do::Check(_)
                    | Do::Fill { .. }
                    | Do::Transfer(_)
                    | Do::If(..)
                    | Do::Block(_)
                    | Do::Stop
                    | Do::Require(_)
                    | Do::Prefer(..)
                    | Do::Pass
                    | Do::Result(_)
                    | Do::Reached => {}
                }
            }
        }
        Some(known)
    }

    fn note(&mut self, span: Span, question: Question, [yes, no]: [bool; 2], cause: Cause) {
        let answers = self.findings.answers.entry((span, question)).or_default();
        *answers = Answers { yes: answers.yes || yes, no: answers.no || no, cause: answers.cause.max(cause) };
    }

    fn ask(&mut self, known: &Knowledge, test: &Expr, span: Span, question: Question) -> Outcomes {
        if self.unsettled.contains(&span) {
            return [Some(known.clone()), Some(known.clone())];
        }
        let term = known.term(test);
        let outcomes = self.reasoner.outcomes(known, &term);
        let possible = |outcomes: &Outcomes| outcomes.each_ref().map(Option::is_some);
        let mut cause = Cause::OtherLines;
        if possible(&outcomes) != [true, true] {
            let grounds = [
                (Cause::Itself, HAND, (0, MAX_SEEDS)),
                (Cause::SeedFell, seeds_in(HERE), (1, MAX_SEEDS)),
                (Cause::HandEmpty, HAND, (0, 0)),
            ];
            let settles = |(_, about, (low, high)): &(Cause, Expr, (i64, i64))| {
                let actual = self.reasoner.range(known, about);
                let only_this = given(&[(about.clone(), (*low, *high))]);
                *low <= actual.0
                    && actual.1 <= *high
                    && possible(&self.reasoner.outcomes(&only_this, &term)) == possible(&outcomes)
            };
            cause = grounds.into_iter().find(settles).map_or(cause, |(cause, ..)| cause);
        }
        self.note(span, question, possible(&outcomes), cause);
        outcomes
    }

    /// Notes whether a set can have any. False also where nothing may be concluded from it.
    fn has_elements(&mut self, known: &Knowledge, set: &Expr, span: Span) -> bool {
        let is_settled = !self.unsettled.contains(&span);
        let some = !is_settled || self.reasoner.most_in(known, &known.term(set)) > 0;
        self.note(span, Question::Elements, [some, true], Cause::OtherLines);
        is_settled && some
    }

    /// A chosen element has passed the filters of its set.
    fn chosen(&self, known: Knowledge, local: Local, set: &Expr) -> Option<Knowledge> {
        let Expr::Bind(Binder::Filter, element, parts) = set else { return Some(known) };
        let [holds, _] = self.reasoner.outcomes(&known, &known.term_about(&parts[1], *element, local));
        self.chosen(holds?, local, &parts[0])
    }

    fn assign(&self, known: &mut Knowledge, target: &Target, value: &Expr, statement: &Statement) {
        let (term, changes) = (known.term(value), Effects::of_one(statement));
        let holder = match *target {
            Target::Local(local) => Some(Expr::Local(local)),
            Target::Fact(fact) => Some(Expr::Fact(fact)),
            Target::Variable(index, None) => Some(Op::Variable { index, is_set: false }.of([])),
            Target::Variable(..) => None,
        };
        let holder = holder.filter(|_| !term.is_set());
        let range = holder.as_ref().map(|_| self.reasoner.range(known, &term));
        let seeds = known.range_of(&seeds_in(term.clone()));
        known.forget(&changes);
        if let Some((holder, range)) = holder.zip(range) {
            known.learn(&holder, range);
            seeds.into_iter().for_each(|seeds| known.learn(&seeds_in(holder.clone()), seeds));
        }
        if let Target::Local(local) = *target
            && !changes.touch(&term)
        {
            known.alias(local, term);
        }
    }

    fn transfer(&mut self, known: &mut Knowledge, transfer: &Transfer, statement: &Statement) {
        let changes = Effects::of_one(statement);
        let source = transfer.from.as_ref().map(|from| known.term(from));
        let whole = source.clone().filter(|_| transfer.count.is_none() && !transfer.from_hand);
        let seeds = |from: Expr| if from.is_set() { Op::Sum(Lane::Seeds).of([from]) } else { seeds_in(from) };
        if let Some(from) = whole.clone() {
            // With seeds in the hand, lifting an empty hole is still a way to sow on from there.
            let moves_on = transfer.to.is_none() && self.reasoner.range(known, &HAND).1 > 0;
            let some = moves_on || self.reasoner.range(known, &seeds(from)).1 > 0;
            self.note(statement.span, Question::Seeds, [some, true], Cause::OtherLines);
        }
        let floors = if source.is_none() { known.floors() } else { Vec::new() };
        let lifted = whole.clone().filter(|_| transfer.to.is_none());
        let in_hand = lifted.map_or(0, |from| self.reasoner.range(known, &seeds(from)).0);
        known.forget(&changes);
        if in_hand > 0 {
            known.learn(&HAND, (in_hand, MAX_SEEDS));
        }
        for (place, least) in floors.into_iter().filter(|(place, _)| !changes.touch(place)) {
            known.learn(&seeds_in(place), (least, MAX_SEEDS));
        }
        if let Some(from) = whole.filter(|from| transfer.to.is_none() && !changes.touch(from)) {
            known.learn(&seeds(from), (0, 0));
        }
    }

    /// Says whether play can go on after it, once a seed has fallen.
    fn sow(&mut self, mut known: Knowledge, sow: &Sow) -> bool {
        known.learn(&seeds_in(HERE), (1, MAX_SEEDS));
        known.learn(&Expr::Fact(Fact::Laps), (1, MAX_LAPS + 1));
        let Some(mut known) = self.block(Some(known), &sow.each_seed) else { return false };
        known.learn(&HAND, (0, 0));
        self.in_last_seed = true;
        let goes_on = self.block(Some(known), &sow.last_seed).is_some();
        self.in_last_seed = false;
        goes_on || sow.once
    }
}

/// A choice with no option acts as `stop`.
fn may_stop(body: &[Statement]) -> bool {
    Statement::any(body, &|action| matches!(action, Do::Stop | Do::Choose(_)))
}

fn lifts_here(statement: &Statement) -> bool {
    matches!(statement.action, Do::Assign(Target::Fact(Fact::Origin), Expr::Fact(Fact::Here)))
}

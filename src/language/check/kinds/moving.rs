//! The engine moves seeds without regard to kind, so each statement that makes or moves them is written
//! out with others that keep count of the kinds.

use super::{HAND, held_in, sum, total, variable};
use crate::language::check::value::{Value, balanced};
use crate::language::check::{Checked, Checker};
use crate::language::link::Slot;
use crate::language::model::{
    Arithmetic, Check, Choice, Chooser, Do, Expr, Fact, Lane, Local, MAX_SEEDS, Offer, Op, Prompt, SeedKind,
    Set, Statement, Target, Transfer,
};
use crate::language::syntax::ast;
use crate::language::text::words::quoted_series;
use crate::language::text::{Code, Problem, Span};

const HERE: Expr = Expr::Fact(Fact::Here);

/// Adds to a kind's count in a place, or else in the hand.
fn change(kind: &SeedKind, place: Option<&Expr>, how: Arithmetic, count: &Expr) -> Option<Do> {
    let Some(place) = place else {
        return Some(Do::Assign(
            Target::Variable(kind.hand, None),
            sum(how, variable(kind.hand), count.clone()),
        ));
    };
    let value = sum(how, held_in(Lane::Variable(kind.lane?), place), count.clone());
    Some(Do::Mark { variable: kind.lane?, places: Op::Single.of([place.clone()]), value })
}

/// Statements of which nobody is told.
#[derive(Default)]
struct Bookkeeping(Vec<Statement>);

impl Bookkeeping {
    fn add(&mut self, action: impl Into<Option<Do>>) {
        self.0.extend(action.into().map(|action| action.at(Span::default())));
    }

    fn name(&mut self, local: Local, value: Expr) -> Expr {
        self.add(Do::Assign(Target::Local(local), value));
        Expr::Local(local)
    }

    fn then(mut self, statement: Statement) -> Vec<Statement> {
        self.0.push(statement);
        self.0
    }
}

impl Checker<'_> {
    /// How many there are of a kind that is known only in play.
    fn count_of_any(&self, kind: &Expr, holder: &Value) -> Expr {
        total(
            self.kinds
                .iter()
                .enumerate()
                .map(|(index, each)| if_kind(kind, each, self.count_of(index, holder))),
        )
    }

    /// Each place comes to hold so many of one kind. With no kind named, that is the plain one, and the others go.
    pub(in crate::language::check) fn fill_with_kinds(
        &mut self,
        places: Expr,
        count: Expr,
        kind: Option<Expr>,
        span: Span,
    ) -> Checked<Do> {
        let (mut before, mut each) = (Bookkeeping::default(), Bookkeeping::default());
        let is_ambiguous = |(kinds, _): (&[ast::SeedKind], bool)| {
            kinds.iter().filter(|kind| kind.worth.is_none()).count() != 1
        };
        if kind.is_none()
            && count != Expr::NO
            && !self.context.dead
            && self.declared_kinds().is_some_and(is_ambiguous)
        {
            let problem = Problem::new(Code::Ambiguous, span, "this does not say which kind of seed to make");
            let help = format!("name {} after the number", quoted_series(self.kind_names(), "or"));
            return self.fail(problem.help(help));
        }
        let (places, count) = (before.name(self.local(true), places), before.name(self.local(false), count));
        let Some(kind) = kind else {
            for variable in self.kinds.iter().filter_map(|kind| kind.lane) {
                before.add(Do::Mark { variable, places: places.clone(), value: Expr::NO });
            }
            return Ok(Do::Block(before.then(Do::Fill { places, count }.at(span))));
        };
        let (kind, local) = (before.name(self.local(false), kind), self.local(false));
        let (place, only) = (Expr::Local(local), Op::Single.of([Expr::Local(local)]));
        let others = sum(
            Arithmetic::Subtract,
            held_in(Lane::Seeds, &place),
            self.count_of_any(&kind, &Value::place(place.clone())),
        );
        // A count below zero is passed on as it is, to fault.
        let all = Op::If.of([
            Op::Less.of([count.clone(), Expr::NO]),
            count.clone(),
            sum(Arithmetic::Add, others, count.clone()),
        ]);
        let all = each.name(self.local(false), all);
        for each_kind in &self.kinds {
            let Some(variable) = each_kind.lane else { continue };
            let mark = Do::Mark {
                variable,
                places: only.clone(),
                value: sum(
                    Arithmetic::Min,
                    sum(Arithmetic::Max, count.clone(), Expr::NO),
                    Expr::Number(MAX_SEEDS),
                ),
            };
            each.add(Do::If(
                Op::Equal.of([kind.clone(), Expr::id(each_kind.word)]),
                vec![mark.at(Span::default())],
                Vec::new(),
            ));
        }
        let body = each.then(Do::Fill { places: only, count: all }.at(span));
        before.add(Do::For { local, over: places, reversed: false, body });
        Ok(Do::Block(before.0))
    }

    /// A transfer of seeds of one kind, or else of each in order.
    pub(in crate::language::check) fn transfer_with_kinds(
        &mut self,
        mut transfer: Transfer,
        kind: Option<Expr>,
        span: Span,
    ) -> Do {
        if self.kinds.is_empty() {
            return Do::Transfer(transfer);
        }
        let (mut steps, mut kind) = (Bookkeeping::default(), kind);
        for part in
            [&mut transfer.count, &mut kind, &mut transfer.from, &mut transfer.to].into_iter().flatten()
        {
            *part = steps.name(self.local(part.is_set()), part.clone());
        }
        let source = match transfer.from.clone() {
            places if transfer.from_hand => Value::Hand(places),
            places => Value::place(places.unwrap_or(Expr::NO)),
        };
        if let (None, Some(kind)) = (&transfer.count, &kind) {
            self.transfer_all_of(kind, &transfer, span, &mut steps);
            return Do::Block(steps.0);
        }
        let mut left = transfer.count.clone().map(|count| sum(Arithmetic::Max, count, Expr::NO));
        if let (Some(count), Some(kind)) = (&left, &kind) {
            let is_short = Op::Less.of([self.count_of_any(kind, &source), count.clone()]);
            steps.add(Do::If(is_short, vec![Do::Check(Check::KindMissing).at(span)], Vec::new()));
        }
        let mut taken = Vec::new();
        for index in 0..self.kinds.len() {
            let there = self.count_of(index, &source);
            let count = match (&left, &kind) {
                (None, _) => there,
                (Some(count), Some(kind)) => if_kind(kind, &self.kinds[index], count.clone()),
                (Some(left), None) => sum(Arithmetic::Min, left.clone(), there),
            };
            taken.push(steps.name(self.local(false), count));
            left = left.map(|left| {
                if kind.is_none() { sum(Arithmetic::Subtract, left, taken[index].clone()) } else { left }
            });
        }
        for (kind, count) in self.kinds.iter().zip(&taken) {
            if transfer.count.is_some() {
                steps.add(change(kind, transfer.from.as_ref(), Arithmetic::Subtract, count));
            } else {
                let places = transfer
                    .from
                    .clone()
                    .map(|from| if from.is_set() { from } else { Op::Single.of([from]) });
                steps.add(kind.lane.zip(places).map(|(variable, places)| Do::Mark {
                    variable,
                    places,
                    value: Expr::NO,
                }));
                steps.add(
                    transfer.from_hand.then_some(Do::Assign(Target::Variable(kind.hand, None), Expr::NO)),
                );
            }
            steps.add(change(kind, transfer.to.as_ref(), Arithmetic::Add, count));
        }
        Do::Block(steps.then(Do::Transfer(transfer).at(span)))
    }

    /// From one place at a time.
    fn transfer_all_of(&mut self, kind: &Expr, transfer: &Transfer, span: Span, steps: &mut Bookkeeping) {
        let from = |this: &mut Self, from: Option<Expr>| {
            let count = Some(this.count_of_any(kind, &from.clone().map_or(Value::Hand(None), Value::place)));
            let one = Transfer { count, from_hand: from.is_none(), from, ..transfer.clone() };
            this.transfer_with_kinds(one, Some(kind.clone()), span)
        };
        if transfer.from_hand {
            steps.add(from(self, None));
        }
        if let Some(places) = transfer.from.clone() {
            let (local, over) =
                (self.local(false), if places.is_set() { places } else { Op::Single.of([places]) });
            let body = vec![from(self, Some(Expr::Local(local))).at(Span::default())];
            steps.add(Do::For { local, over, reversed: false, body });
        }
    }

    /// Works out the kinds of the seeds that have just fallen in `here`.
    pub(in crate::language::check) fn count_fallen(&mut self, span: Span) -> Option<Statement> {
        let (falling, mut steps) = (self.falling?, Bookkeeping::default());
        let counted = total(self.kinds.iter().map(|kind| variable(kind.hand)));
        let (chosen, fallen) = (steps.name(self.local(false), variable(falling)), self.local(false));
        let left = steps.name(fallen, sum(Arithmetic::Subtract, counted, HAND));
        // With `dropping`, the kind that was chosen comes first, and the rest follow in order.
        for only_if_chosen in self.declared_kinds()?.1.then_some(true).into_iter().chain([false]) {
            for kind in self.kinds.clone() {
                let count = sum(Arithmetic::Min, left.clone(), variable(kind.hand));
                let count = if only_if_chosen { if_kind(&chosen, &kind, count) } else { count };
                let (count, mut fall) = (steps.name(self.local(false), count), Bookkeeping::default());
                fall.add(change(&kind, None, Arithmetic::Subtract, &count));
                fall.add(Do::Assign(Target::Variable(falling, None), Expr::id(kind.word)));
                fall.add(Do::Assign(
                    Target::Local(fallen),
                    sum(Arithmetic::Subtract, left.clone(), count.clone()),
                ));
                fall.0.extend(change(&kind, Some(&HERE), Arithmetic::Add, &count).map(|mark| mark.at(span)));
                steps.add(Do::If(Op::Less.of([Expr::NO, count]), fall.0, Vec::new()));
            }
        }
        Some(Do::Block(steps.0).at(Span::default()))
    }

    /// Asks which kind falls next, if that is by choice and the hand holds several.
    pub(in crate::language::check) fn choose_next_kind(&mut self) -> Option<Statement> {
        let (falling, span) = (self.falling?, self.linked.slot(&Slot::Kinds).next()?.span);
        self.declared_kinds()?.1.then_some(())?;
        let held = self.kinds.iter().map(|kind| {
            Op::If.of([
                Op::Less.of([Expr::NO, variable(kind.hand)]),
                Expr::Set(Set::of(kind.word)),
                Expr::EMPTY,
            ])
        });
        let (set, local) = (balanced(&Op::Union, held.collect(), Expr::EMPTY), self.local(false));
        let several = Op::Less.of([Expr::Number(1), Op::Count.of([set.clone()])]);
        let (offer, chooser) = (
            Offer::Elements { set, kind: self.any_kind(), or: None },
            Chooser::Player(Expr::Fact(Fact::Mover)),
        );
        let question = Some("Which kind falls next?".to_owned());
        self.wording.prompts.insert(span, Prompt { name: "kind".to_owned(), question, labels: Vec::new() });
        let body = vec![
            Do::Choose(Box::new(Choice { local, offer, chooser, unopposed: Expr::NO })).at(span),
            Do::Assign(Target::Variable(falling, None), Expr::Local(local)).at(Span::default()),
        ];
        Some(Do::If(several, body, Vec::new()).at(Span::default()))
    }
}

/// A count if `which` is this kind, and otherwise 0.
fn if_kind(which: &Expr, kind: &SeedKind, count: Expr) -> Expr {
    Op::If.of([Op::Equal.of([which.clone(), Expr::id(kind.word)]), count, Expr::NO])
}

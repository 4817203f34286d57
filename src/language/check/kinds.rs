//! Kinds of seed: declaring, naming and counting them.

mod moving;

use super::value::{Value, balanced};
use super::{Checked, Checker, Reported};
use crate::language::analysis::Constant;
use crate::language::link::Slot;
use crate::language::model::{
    Arithmetic, Expr, Fact, Holder, Kind, Lane, Lasting, MAX_SEEDS, Noun, Op, SeedKind, Set,
};
use crate::language::syntax::ast::{self, DeclarationKind, Word};
use crate::language::syntax::is_property;
use crate::language::text::words::{closest, excerpt, quoted_series};
use crate::language::text::{Code, Problem, Span};

const MAX_KINDS: usize = 8;
const HAND: Expr = Expr::Fact(Fact::Hand);

fn sum(how: Arithmetic, a: Expr, b: Expr) -> Expr {
    Op::Arithmetic(how, Span::default()).of([a, b])
}

fn total(parts: impl Iterator<Item = Expr>) -> Expr {
    balanced(&Op::Arithmetic(Arithmetic::Add, Span::default()), parts.collect(), Expr::NO)
}

/// Of a place or a set.
fn held_in(lane: Lane, places: &Expr) -> Expr {
    (if places.is_set() { Op::Sum(lane) } else { Op::At(lane) }).of([places.clone()])
}

fn variable(index: usize) -> Expr {
    Op::Variable { index, is_set: false }.of([])
}

impl<'a> Checker<'a> {
    fn declared_kinds(&self) -> Option<(&'a [ast::SeedKind], bool)> {
        match &self.linked.slot(&Slot::Kinds).next()?.kind {
            DeclarationKind::Kinds { kinds, by_choice } => Some((kinds, *by_choice)),
            _ => None,
        }
    }

    pub(super) fn kind_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.declared_kinds().into_iter().flat_map(|(kinds, _)| kinds).map(|kind| kind.name.text.as_str())
    }

    pub(super) fn declare_kinds(&mut self) -> Checked<()> {
        let Some((kinds, _)) = self.declared_kinds() else { return Ok(()) };
        if let [only] = kinds {
            let problem = Problem::new(Code::Missing, only.name.span, "this is only one kind of seed");
            return self.fail(problem.help(
                "name the others too, as in `seeds pebbles, stones worth 10`; to give seeds a local name, write `call seed \"kete\"`",
            ));
        }
        if let Some(extra) = kinds.get(MAX_KINDS) {
            let message = format!("this goes past the limit of {MAX_KINDS} kinds of seed");
            return self.fail(Problem::new(Code::Limit, extra.name.span, message).help("use fewer"));
        }
        let plain = kinds.iter().position(|kind| kind.worth.is_none()).unwrap_or(0);
        for (index, ast::SeedKind { name, worth }) in kinds.iter().enumerate() {
            let text = name.text.as_str();
            if is_property(text) || text == "seed" || self.is_known(name) {
                let problem = Problem::new(
                    Code::Duplicate,
                    name.span,
                    format!("`{text}` already means something else"),
                );
                return self.fail(problem.help("give this kind another name, such as `pebbles`"));
            }
            self.claim_key(name)?;
            let (worth, word) = (self.worth_of(worth.as_ref())?, self.word(text, name.span)?);
            let mut counter =
                |name: &str, holder| self.own_variable(name, Kind::Number, holder, Lasting::Match, Expr::NO);
            let (lane, hand) = (
                (index != plain).then(|| counter(text, Holder::Place)),
                counter(&format!("hand.{text}"), Holder::Game),
            );
            let many = text.replace('_', " ");
            let noun =
                Noun::new(many.strip_suffix('s').filter(|one| !one.ends_with('s')).unwrap_or(&many), &many);
            self.kinds.push(SeedKind { name: text.to_owned(), noun, word, worth, lane, hand });
        }
        let first = Expr::id(self.kinds[plain].word);
        self.falling =
            Some(self.own_variable("kind of seed", self.any_kind(), Holder::Game, Lasting::Turn, first));
        Ok(())
    }

    fn worth_of(&mut self, worth: Option<&ast::Expr>) -> Checked<i64> {
        let Some(worth) = worth else { return Ok(1) };
        let number = self.number(worth)?;
        match self.known(&number, worth.span)? {
            Constant::Number(number) if number.abs() <= MAX_SEEDS => Ok(number),
            _ => {
                let message = format!("a seed's worth is limited to ±{MAX_SEEDS}");
                self.fail(Problem::new(Code::Limit, worth.span, message).help("use a smaller number"))
            }
        }
    }

    fn any_kind(&self) -> Kind {
        Kind::Word(self.kinds.iter().map(|kind| kind.word).collect())
    }

    /// By its name, or that name in the singular.
    pub(super) fn kind_named(&self, name: &str) -> Option<usize> {
        let with =
            |ending: &str| self.kinds.iter().position(|kind| kind.name.strip_prefix(name) == Some(ending));
        ["", "s", "es"].into_iter().find_map(with)
    }

    /// What the name of a kind, or `seed`, stands for.
    pub(super) fn kind_value(&self, name: &str) -> Option<Value> {
        if name == "seed" {
            return Some(Value::One(variable(self.falling?), self.any_kind()));
        }
        let word = self.kinds[self.kind_named(name)?].word;
        Some(Value::One(Expr::id(word), Kind::Word(Set::of(word))))
    }

    pub(super) fn is_kind(&self, kind: Kind) -> bool {
        matches!((kind, self.any_kind()), (Kind::Word(words), Kind::Word(kinds)) if (words - kinds).is_empty())
    }

    /// The name after a count, as in `2 stones`.
    pub(super) fn kind(&mut self, name: &Word) -> Checked<Expr> {
        let text = name.text.as_str();
        if let Some(index) = self.kind_named(text).filter(|_| !self.is_known(name)) {
            return Ok(Expr::id(self.kinds[index].word));
        }
        if self.is_known(name) && !self.kinds.is_empty() {
            return self.one(
                &ast::Expr { kind: ast::ExprKind::Name(name.text.clone()), span: name.span },
                self.any_kind(),
            );
        }
        if self.may_be_lost(name) || self.kinds.is_empty() && self.declared_kinds().is_some() {
            return Err(Reported);
        }
        let help = match self.kinds.is_empty() {
            true => "leave it out; or, if this game has several kinds, declare them: `seeds pebbles, stones`"
                .to_owned(),
            false => format!("the kinds are {}", quoted_series(self.kind_names(), "and")),
        };
        let problem = Problem::new(
            Code::UnknownName,
            name.span,
            format!("no kind of seed is called `{}`", excerpt(text)),
        );
        self.fail(problem.help(help).suggest(closest(text, self.kind_names())))
    }

    /// How many of a kind there are in a place, a set or the hand.
    pub(super) fn count_of(&self, index: usize, holder: &Value) -> Expr {
        let kind = &self.kinds[index];
        let in_places = |places: &Expr| match kind.lane {
            Some(lane) => held_in(Lane::Variable(lane), places),
            None => {
                let others =
                    self.kinds.iter().filter_map(|other| Some(held_in(Lane::Variable(other.lane?), places)));
                sum(Arithmetic::Subtract, held_in(Lane::Seeds, places), total(others))
            }
        };
        match holder {
            Value::Hand(places) => total(places.iter().map(in_places).chain([variable(kind.hand)])),
            Value::One(places, _) | Value::Many(places, _) => in_places(places),
            _ => Expr::NO,
        }
    }

    pub(super) fn worth(&self, holder: &Value) -> Expr {
        let seeds = match holder {
            Value::Hand(places) => {
                total(places.iter().map(|places| held_in(Lane::Seeds, places)).chain([HAND]))
            }
            Value::One(places, _) | Value::Many(places, _) => held_in(Lane::Seeds, places),
            _ => Expr::NO,
        };
        let Some(plain) = self.kinds.iter().find(|kind| kind.lane.is_none()) else { return seeds };
        let times = |count: Expr, worth: i64| sum(Arithmetic::Multiply, count, Expr::Number(worth));
        let others = self.kinds.iter().enumerate().filter(|(_, kind)| kind.worth != plain.worth);
        total(
            others
                .map(|(index, kind)| times(self.count_of(index, holder), kind.worth - plain.worth))
                .chain([times(seeds, plain.worth)]),
        )
    }
}

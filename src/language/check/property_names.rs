//! Which words may follow a dot, and what was meant by one that may not.

use super::names::in_library;
use super::value::Value;
use super::{Checker, Reported};
use crate::language::model::{Expr, Kind};
use crate::language::syntax::Role;
use crate::language::syntax::ast::Word;
use crate::language::text::words::{closest, excerpt, quoted_series};
use crate::language::text::{Code, Problem, Span};

/// Other people's words for ours.
const HABITS: [(&str, &str); 16] = [
    ("stones", "seeds"),
    ("counters", "seeds"),
    ("beans", "seeds"),
    ("count", "seeds"),
    ("pits", "holes"),
    ("houses", "holes"),
    ("side", "holes"),
    ("prev", "previous"),
    ("size", "count"),
    ("length", "count"),
    ("sum", "total"),
    ("is_empty", "empty"),
    ("unoccupied", "empty"),
    ("nonempty", "occupied"),
    ("not_empty", "occupied"),
    ("uneven", "odd"),
];

/// The groups of the language's properties that a value has.
pub fn roles(value: &Value) -> &'static [Role] {
    match value {
        Value::One(_, Kind::Place) => &[Role::OfSeeds, Role::OfPlace],
        Value::One(_, Kind::Player) => &[Role::OfPlayer],
        Value::One(_, Kind::Number) => &[Role::OfNumber],
        Value::One(_, Kind::Direction) => &[Role::OfDirection],
        Value::Many(_, Kind::Place) => &[Role::OfSeeds, Role::OfPlaces, Role::OfSet],
        Value::Many(_, Kind::Player) => &[Role::OfPlayers, Role::OfSet],
        Value::Many(..) => &[Role::OfSet],
        Value::Hand(_) => &[Role::OfSeeds],
        _ => &[],
    }
}

pub fn built_in(value: &Value) -> Vec<&'static str> {
    roles(value).iter().flat_map(|role| role.words()).collect()
}

impl Checker<'_> {
    pub(super) fn unknown_property(&mut self, value: &Value, of: Span, name: &Word) -> Reported {
        if self.is_reported(name.span)
            || self.may_be_lost(name)
            || matches!(self.bound(&name.text), Some(Value::Unknown))
        {
            return Reported;
        }
        let (text, subject) = (name.text.as_str(), self.quote(of));
        let known = self.properties(value, name.span.file);
        let fits = |other: Value| self.properties(&other, name.span.file).contains(&text);
        let habit = HABITS
            .iter()
            .find(|(theirs, ours)| *theirs == text && known.contains(ours))
            .map(|(_, ours)| *ours);
        let specific = match value {
            Value::Many(_, Kind::Place) if fits(Value::place(Expr::NO)) => Some(format!(
                "ask it of one hole, as in `{subject}.first.{text}`, or of each with `.all(…)` or `.any(…)`"
            )),
            Value::One(_, Kind::Player) if fits(Value::places(Expr::NO)) => {
                Some(format!("write `{subject}.holes.{text}` or `{subject}.store.{text}`"))
            }
            Value::One(_, Kind::Place) if fits(Value::player(Expr::NO)) => {
                Some(format!("ask it of the hole's owner: `{subject}.owner.{text}`"))
            }
            _ => None,
        };
        // A whole set's `owner` and `closed` can be set, though not read.
        let settable = ["owner", "closed"].into_iter().filter(|_| value.kind() == Some(Kind::Place));
        let meant = habit.or(closest(text, known.into_iter().chain(settable)).filter(|_| specific.is_none()));
        let help = specific.unwrap_or_else(|| match &built_in(value)[..] {
            [] => "leave out the dot and what follows it".to_owned(),
            all => format!("it has {}", quoted_series(all, "and")),
        });
        let message = format!("`{subject}` is {}, which has no `{}`", self.describe(value), excerpt(text));
        self.report(in_library(
            Problem::new(Code::UnknownProperty, name.span, message).help(help).suggest(meant),
            text,
            self.linked,
        ))
    }
}

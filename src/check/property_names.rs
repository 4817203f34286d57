//! Which words may follow a dot, and what was meant by one that may not.

use super::names::in_library;
use super::value::Value;
use super::{Checker, Reported};
use crate::model::{Expr, Kind};
use crate::syntax::ast::Word;
use crate::text::words::{closest, excerpt, quoted_series};
use crate::text::{Code, Problem, Span};

pub const OF_SEEDS: &[&str] = &["seeds", "empty", "occupied"];
const OF_PLACE: &[&str] = &[
    "owner",
    "closed",
    "next",
    "previous",
    "landing",
    "onwards",
    "backwards",
    "opposite",
    "facing",
    "row",
    "column",
    "number",
];
pub const OF_PLACES: &[&str] = &["opposite", "leftmost", "rightmost"];
pub const OF_SET: &[&str] = &["count", "all", "any", "total", "highest", "lowest", "first", "last", "at"];
const OF_PLAYER: &[&str] =
    &["holes", "home", "outer", "inner", "row", "store", "opponent", "next", "previous", "number"];

/// Other people's words for ours.
const HABITS: [(&str, &str); 12] = [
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
];

pub fn built_in(value: &Value) -> Vec<&'static str> {
    let lists: &[&[&str]] = match value {
        Value::One(_, Kind::Place) => &[OF_SEEDS, OF_PLACE],
        Value::One(_, Kind::Player) => &[OF_PLAYER],
        Value::One(_, Kind::Number) => &[&["even", "odd"]],
        Value::One(_, Kind::Direction) => &[&["reversed"]],
        Value::Many(_, Kind::Place) => &[OF_SEEDS, OF_PLACES, OF_SET],
        Value::Many(..) => &[OF_SET],
        Value::Hand(_) => &[OF_SEEDS],
        _ => &[],
    };
    lists.concat()
}

/// Those of any kind of value.
pub fn all() -> impl Iterator<Item = &'static str> {
    [OF_SEEDS, OF_PLACE, OF_PLACES, OF_SET, OF_PLAYER, &["even", "odd", "reversed"]]
        .into_iter()
        .flatten()
        .copied()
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
        ))
    }
}

//! What the checker sees at one point of a text, for an editor.

use super::property_names::roles;
use super::value::Value;
use super::{Checker, Needs, declared_options};
use crate::language::analysis::{Constant, Evaluator};
use crate::language::link::{DeclarationId, Linked};
use crate::language::model::{Binder, Board, Expr, Fact, Kind, Op, Set};
use crate::language::syntax::Role;
use crate::language::syntax::ast::Word;
use crate::language::text::Span;

/// Enough for any set that somebody would write out.
const STEPS: usize = 100_000;

pub struct Survey {
    /// The expressions that hold the point, the innermost first.
    pub sightings: Vec<Sighting>,
    /// None for a library, whose board is its user's.
    pub board: Option<Board>,
    pub players: Vec<String>,
    /// The words of its options, variables and choices.
    pub words: Vec<String>,
}

/// One expression, as it was first understood. A rule is checked at each call, and others may differ.
pub struct Sighting {
    pub span: Span,
    /// None if it has a mistake, or comes from a parameter about which nothing is known.
    pub value: Option<Seen>,
    /// The properties that may stand bare in it, because it is in a filter.
    pub bare: Properties,
    /// The words that would fit in its stead.
    pub fitting: Vec<String>,
}

pub struct Seen {
    /// Its type, such as "a set of places".
    pub description: String,
    pub properties: Properties,
    pub places: Option<Places>,
}

#[derive(Clone, Default)]
pub struct Properties {
    pub roles: Vec<Role>,
    pub declared: Vec<DeclarationId>,
}

/// Which places an expression stands for, in the first layout.
pub struct Places {
    pub set: Set,
    /// If not, the position decides which of them it is.
    pub exact: bool,
    /// A name that it depends on, and what that was taken to be.
    pub supposing: Option<(String, String)>,
}

pub(super) struct Watch {
    at: usize,
    sightings: Vec<Sighting>,
}

/// Checks a description with its default options, watching the byte at an offset of its first file.
pub fn survey(linked: &Linked, at: usize) -> Survey {
    let options = declared_options(linked, &mut Vec::new());
    let defaults: Vec<_> = options.into_iter().map(|option| (option.name, option.default)).collect();
    // Only the first reading is made, in which owners never change, so that `mover.holes` can be drawn.
    let mut checker = Checker::new(linked, &defaults, Needs::default());
    checker.watch = Some(Watch { at, sightings: Vec::new() });
    let _ = checker.game();
    let mut sightings = checker.watch.map(|watch| watch.sightings).unwrap_or_default();
    sightings.sort_by_key(|sighting| sighting.span.range().len());
    Survey {
        sightings,
        board: checker.has_own_board.then_some(checker.board),
        players: checker.player_names,
        words: checker.words,
    }
}

impl Checker<'_> {
    pub(super) fn notice(&mut self, span: Span, hint: Option<Kind>, value: Option<&Value>) {
        let is_watched = |watch: &&Watch| span.file == 0 && span.range().contains(&watch.at);
        let Some(watch) = self.watch.as_ref().filter(is_watched) else { return };
        let is_as_good = |known: &Sighting| known.span == span && (known.value.is_some() || value.is_none());
        if watch.sightings.iter().any(is_as_good) {
            return;
        }
        let fitting = match hint {
            Some(Kind::Word(words)) => self.words_in(words).map(str::to_owned).collect(),
            _ => Vec::new(),
        };
        let (value, bare) = (value.map(|value| self.seen(value)), self.properties_of(&self.frame.elements));
        if let Some(watch) = &mut self.watch {
            watch.sightings.retain(|known| known.span != span);
            watch.sightings.push(Sighting { span, value, bare, fitting });
        }
    }

    /// The argument for a rule that nothing calls yet. For an editor, a guess is better than nothing.
    pub(super) fn stand_in_argument(&self, parameter: &Word) -> Value {
        match parameter.text.as_str() {
            _ if self.watch.is_none() => Value::Unknown,
            "hole" | "place" => Value::place(Expr::NO),
            "holes" | "places" => Value::places(Expr::EMPTY),
            "player" => Value::player(Expr::NO),
            _ => Value::Unknown,
        }
    }

    fn seen(&self, value: &Value) -> Seen {
        let places = match value {
            Value::Many(set, Kind::Place) => self.places_in(set, true),
            Value::One(place, Kind::Place) => self.places_in(&Op::Single.of([place.clone()]), false),
            _ => None,
        };
        let finished =
            if let Value::Walk { .. } = value { Value::places(Expr::EMPTY) } else { value.clone() };
        Seen { description: self.describe(value), properties: self.properties_of(&[finished]), places }
    }

    /// The last value's come first.
    fn properties_of(&self, values: &[Value]) -> Properties {
        let applies = |&id: &DeclarationId| values.iter().any(|value| self.applies_to(id, value));
        Properties {
            roles: values.iter().rev().flat_map(roles).copied().collect(),
            declared: self.linked.visible(0).map(|(_, id)| id).filter(applies).collect(),
        }
    }

    /// With `by_example`, a place that it depends on is taken to be the first hole.
    fn places_in(&self, set: &Expr, by_example: bool) -> Option<Places> {
        let facts = [
            ("mover", Value::player(Expr::Fact(Fact::Mover))),
            ("here", Value::place(Expr::Fact(Fact::Here))),
        ];
        let locals = self.frame.names.iter().rev().map(|(name, value)| (name.as_str(), value));
        let unknowns: Vec<_> = facts.iter().map(|(name, value)| (*name, value)).chain(locals).collect();
        let mut evaluator = Evaluator::new(&self.board, STEPS);
        let mut bounds = std::iter::successors(Some(set), |set| wider(set)).enumerate();
        bounds.find_map(|(widened, bound)| {
            let found = |constant, supposing| match constant {
                Constant::Set(set) => Some(Places { set, exact: widened == 0, supposing }),
                Constant::Number(_) => None,
            };
            if let Some(constant) = evaluator.value(bound) {
                return found(constant, None);
            }
            unknowns.iter().find_map(|&(name, value)| {
                let (unknown, first) = match value {
                    Value::One(unknown, Kind::Player) => (unknown, self.board.player_name(1).to_owned()),
                    Value::One(unknown, Kind::Place) if by_example => (unknown, self.board.place_name(1)),
                    _ => return None,
                };
                found(evaluator.supposing(unknown, 1, bound)?, Some((name.to_owned(), first)))
            })
        })
    }
}

/// A set from which this one only takes away.
fn wider(set: &Expr) -> Option<&Expr> {
    match set {
        Expr::Bind(Binder::Filter, _, parts) => parts.first(),
        Expr::Apply(Op::Minus | Op::Intersect, parts) => parts.first(),
        _ => None,
    }
}

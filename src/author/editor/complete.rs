//! What could be written at a point.

use std::collections::HashSet;
use std::ops::Range;

use super::meaning::{Local, locals, signature};
use super::point::Point;
use super::probe::Probe;
use super::{Draft, SymbolKind};
use crate::language::check::{Properties, declared_options};
use crate::language::link::{DeclarationId, Linked};
use crate::language::syntax::ast::{DeclarationKind, Holder, PlaceKind};
use crate::language::syntax::{Ahead, Lexeme, Role, Shape, ahead, lexemes};

/// Of an option's longer range, the first values and the last are offered.
const MAX_VALUES: usize = 24;

/// Something that could be written at a point.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// What to write.
    pub text: String,
    /// What it replaces: as much of a word as has been typed.
    pub range: Range<usize>,
    /// What it is.
    pub kind: SymbolKind,
    /// How it is declared, such as `rule casa(taker)`. Empty for a word of the language.
    pub detail: String,
    /// Its documentation, with code in backticks. It may be empty.
    pub meaning: String,
}

impl Completion {
    pub(super) fn new(text: impl Into<String>, kind: SymbolKind, meaning: impl Into<String>) -> Self {
        Self { text: text.into(), range: 0..0, kind, detail: String::new(), meaning: meaning.into() }
    }
}

impl Draft<'_> {
    /// What could be written at an offset, the likeliest first. It is not narrowed to the letters
    /// already typed, since editors have their own ways of doing that.
    pub fn completions(&self, offset: usize) -> Vec<Completion> {
        self.ask(offset, |offset| {
            let lexemes = lexemes(&self.text);
            let (start, mut offers) = self.offers(offset, &lexemes);
            let (range, mut seen) = (self.given_range(start..offset), HashSet::new());
            offers.retain(|offer| seen.insert(offer.text.clone()));
            offers.into_iter().map(|offer| Completion { range: range.clone(), ..offer }).collect()
        })
    }

    /// They replace the text from the offset that comes with them.
    fn offers(&self, offset: usize, lexemes: &[Lexeme<'_>]) -> (usize, Vec<Completion>) {
        let touched = lexemes.iter().find(|lexeme| lexeme.start < offset && offset <= lexeme.end());
        let point = |start| Point::at(start, &self.text, lexemes);
        match touched.map(|lexeme| (lexeme.shape, lexeme)) {
            Some((Shape::Quoted { closed }, quoted)) if !closed || offset < quoted.end() => {
                let inside = self.text.ceil_char_boundary(quoted.start + 1);
                (inside, self.importable(&point(quoted.start)).unwrap_or_default())
            }
            Some((Shape::Comment | Shape::Number | Shape::Quoted { .. }, _)) => (offset, Vec::new()),
            Some((Shape::Word | Shape::Hole, word)) => {
                (word.start, self.words_at(word.start, &point(word.start), lexemes))
            }
            Some((Shape::Sign, _)) | None => (offset, self.words_at(offset, &point(offset), lexemes)),
        }
    }

    fn words_at(&self, offset: usize, point: &Point<'_>, lexemes: &[Lexeme<'_>]) -> Vec<Completion> {
        if let Some(files) = self.importable(point) {
            let quoted = |file: Completion| Completion { text: format!("\"{}\"", file.text), ..file };
            return files.into_iter().map(quoted).collect();
        }
        let probe = || self.probe(offset, point, lexemes);
        match point.role {
            Role::Statement if point.line.is_empty() => statements(&probe(), point),
            role if point.line.is_empty() => terms(role, SymbolKind::Keyword).collect(),
            Role::Step => in_step(&probe(), point),
            _ if point.follows(".") => {
                let (linked, known) = self.probe_before_dot(offset, point, lexemes);
                let mut offers = properties(&linked, &known.unwrap_or_else(|| every_property(&linked)));
                // A whole set's `owner` and `closed` can be set, though not read.
                if point.begins_with("set") && offers.iter().any(|offer| offer.text == "leftmost") {
                    let is_settable = |offer: &Completion| ["owner", "closed"].contains(&offer.text.as_str());
                    offers.extend(terms(Role::OfPlace, SymbolKind::Property).filter(is_settable));
                }
                offers
            }
            _ => {
                let ahead = ahead_of(point);
                let mut offers = if ahead.value { values(&probe(), point) } else { Vec::new() };
                offers.extend(ahead.keywords.iter().flat_map(|word| keyword(word, point)));
                offers
            }
        }
    }
}

fn ahead_of(point: &Point<'_>) -> Ahead {
    if point.line.len() == 1 && point.line[0].is_any(&["let", "choose", "for"]) {
        // A new name comes next.
        return Ahead::default();
    }
    let anything = || Ahead { value: true, ..Ahead::default() };
    let mut ahead = ahead(point.role, &point.written()).unwrap_or_else(anything);
    // Few words are reserved, so the grammar also tries a line's first word as somebody's name.
    let is_first_word = |words: &str| words.split(' ').next().is_some_and(|first| point.begins_with(first));
    if ahead.value || point.line.len() == 1 && point.role.words().any(is_first_word) {
        ahead.operator = false;
        ahead.keywords.retain(|word| !["wins", "plays", "owns"].contains(&word.as_str()));
    }
    if ahead.operator {
        let operators = Role::Operator.words().chain(["while"]);
        ahead.keywords.extend(operators.map(str::to_owned));
    }
    if ahead.value {
        ahead.keywords.extend(["not", "when"].map(str::to_owned));
    }
    ahead
}

fn terms(role: Role, kind: SymbolKind) -> impl Iterator<Item = Completion> {
    role.terms().iter().map(move |term| Completion::new(term.words, kind, term.meaning))
}

/// A keyword, with the words that always go with it: after `on`, `last` is offered as `last seed`.
fn keyword(word: &str, point: &Point<'_>) -> Vec<Completion> {
    let before = point.line.last().map(|last| last.text.to_lowercase()).unwrap_or_default();
    let phrases = |lead: String| -> Vec<Completion> {
        let terms =
            [point.role, Role::Joint, Role::Operator, Role::Statement].into_iter().flat_map(Role::terms);
        let rests = terms.filter_map(|term| Some((term.words.strip_prefix(&lead)?, term.meaning)));
        let fitting = rests.filter(|(rest, _)| rest.split(' ').next() == Some(word));
        fitting.map(|(rest, meaning)| Completion::new(rest, SymbolKind::Keyword, meaning)).collect()
    };
    let found =
        [format!("{before} "), String::new()].into_iter().map(phrases).find(|found| !found.is_empty());
    found.unwrap_or_else(|| vec![Completion::new(word, SymbolKind::Keyword, "")])
}

fn declared(linked: &Linked, id: DeclarationId) -> Option<Completion> {
    let kind = &linked.declaration(id).kind;
    let offer = Completion::new(&kind.name()?.text, SymbolKind::of(kind), linked.comment_on(id));
    Some(Completion { detail: signature(linked, id), ..offer })
}

fn declared_where(linked: &Linked, test: impl Fn(&DeclarationKind) -> bool) -> Vec<Completion> {
    let ids = linked.visible(0).map(|(_, id)| id).filter(|&id| test(&linked.declaration(id).kind));
    ids.filter_map(|id| declared(linked, id)).collect()
}

fn properties(linked: &Linked, properties: &Properties) -> Vec<Completion> {
    let own = properties.declared.iter().filter_map(|&id| declared(linked, id));
    own.chain(properties.roles.iter().flat_map(|&role| terms(role, SymbolKind::Property))).collect()
}

fn every_property(linked: &Linked) -> Properties {
    let ids = linked.visible(0).map(|(_, id)| id).filter(|&id| linked.declaration(id).kind.is_property());
    Properties { roles: Role::PROPERTIES.to_vec(), declared: ids.collect() }
}

fn words<'a>(words: impl IntoIterator<Item = &'a String>, meaning: &str) -> Vec<Completion> {
    words.into_iter().map(|word| Completion::new(word, SymbolKind::Word, meaning)).collect()
}

fn local_names(probe: &Probe) -> Vec<Completion> {
    let locals = locals(&probe.linked, probe.word).into_iter().rev();
    let offer = |local: Local<'_>| Completion {
        detail: local.signature(&probe.linked),
        ..Completion::new(&local.name.text, SymbolKind::Local, "")
    };
    locals.map(offer).collect()
}

fn values(probe: &Probe, point: &Point<'_>) -> Vec<Completion> {
    let (linked, sighting) = (&probe.linked, probe.sighting());
    let bare = sighting.map(|sighting| properties(linked, &sighting.bare)).unwrap_or_default();
    let is_in_filter = !bare.is_empty();
    // A rule may be handed to another.
    let is_in_call =
        matches!(point.line[..], [first, second, ..] if second.is("(") && !point.role.has(first.text));
    let has_value = |kind: &DeclarationKind| match kind {
        DeclarationKind::Var(var) => var.holder == Holder::Game,
        DeclarationKind::Place { kind, .. } => *kind != PlaceKind::OfPlayer,
        DeclarationKind::Rule(_) => is_in_call,
        _ => true,
    };
    [
        words(sighting.into_iter().flat_map(|sighting| &sighting.fitting), ""),
        terms(Role::OfSeeds, SymbolKind::Property)
            .filter(|offer| offer.text == "seeds" && point.follows("most"))
            .collect(),
        bare,
        local_names(probe),
        declared_where(linked, has_value),
        terms(Role::Value, SymbolKind::Builtin).filter(|offer| offer.text != "it" || is_in_filter).collect(),
        words(&probe.survey.players, "A player."),
        terms(Role::Function, SymbolKind::Builtin).collect(),
    ]
    .concat()
}

/// A statement begins with a keyword, a rule, or the player who wins or plays next.
fn statements(probe: &Probe, point: &Point<'_>) -> Vec<Completion> {
    let is_player = |offer: &Completion| ["mover", "opponent"].contains(&offer.text.as_str());
    [
        if point.after_block { keyword("else", point) } else { Vec::new() },
        terms(Role::Statement, SymbolKind::Keyword).collect(),
        declared_where(&probe.linked, |kind| matches!(kind, DeclarationKind::Rule(_))),
        local_names(probe),
        terms(Role::Value, SymbolKind::Builtin).filter(is_player).collect(),
        words(&probe.survey.players, "A player."),
    ]
    .concat()
}

/// After the first word of a step of an example.
fn in_step(probe: &Probe, point: &Point<'_>) -> Vec<Completion> {
    let (linked, survey) = (&probe.linked, &probe.survey);
    match point.line[..] {
        [first] if first.is("set") => {
            declared_where(linked, |kind| matches!(kind, DeclarationKind::Option(_)))
        }
        [first, name, _] if first.is("set") => {
            let options = declared_options(linked, &mut Vec::new()).into_iter();
            let values =
                options.filter(|option| name.is(&option.name)).flat_map(|option| option.values(MAX_VALUES));
            values.map(|value| Completion::new(value.to_string(), SymbolKind::Word, "")).collect()
        }
        _ if point.line.iter().take(2).any(|word| word.is_any(&["play", "legal", "illegal"])) => {
            let holes =
                survey.board.iter().flat_map(|board| board.holes.iter().map(|hole| board.place_name(hole)));
            let others = ["clockwise", "anticlockwise"].map(str::to_owned);
            words(
                holes.collect::<Vec<_>>().iter().chain(&survey.words).chain(&others).chain(&survey.players),
                "",
            )
        }
        _ => {
            let keywords = ahead(point.role, &point.written()).unwrap_or_default().keywords;
            let players = survey.players.iter().filter(|_| point.follows("expect"));
            keywords.iter().flat_map(|word| keyword(word, point)).chain(words(players, "A player.")).collect()
        }
    }
}

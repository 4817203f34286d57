//! The names that a sheet uses, and what each means: variables, places, long defines and some words of ours.

use std::collections::{BTreeMap, BTreeSet};

use super::conditions::clause;
use super::nouns::{noun, quoted};
use super::reader::{Reader, SHORT, Scope};
use super::step::{Step, Voice};
use super::term::{Sort, Term};
use crate::language::analysis::Effects;
use crate::language::check::outline::{Binding, Node};
use crate::language::link::DeclarationId;
use crate::language::model::Statement;
use crate::language::syntax::ast::{DeclarationKind, Holder, Lasting, Var, Word};
use crate::language::text::words::{capitalised, series};

/// All that has been explained so far.
#[derive(Clone, Default)]
pub struct Glossary {
    pub entries: BTreeMap<DeclarationId, (String, Step)>,
    /// The words of ours that need explaining.
    pub used: BTreeSet<&'static str>,
    /// The long rules that have been written out.
    pub told: BTreeMap<DeclarationId, std::rc::Rc<[Step]>>,
}

impl Glossary {
    /// The author's entries, and those of ours that a text leads to, in the order of their names.
    pub fn entries_for(&self, text: &str) -> Vec<Step> {
        let (mut wanted, mut rest): (Vec<_>, Vec<_>) = self.entries.values().partition(|(name, entry)| {
            entry.is_authors() || !entry.assumed.is_empty() || text.contains(&quoted(name))
        });
        let mut read = 0;
        while let Some((_, entry)) = wanted.get(read).copied() {
            wanted.extend(rest.extract_if(.., |(name, _)| entry.text.contains(&quoted(name))));
            read += 1;
        }
        wanted.sort_by_key(|(name, _)| name);
        wanted.into_iter().map(|(_, entry)| entry.clone()).collect()
    }

    pub fn uses(&mut self, property: &str) {
        self.used.extend(match property {
            "opposite" | "facing" => Some("opposite"),
            "first" | "last" | "at" => Some("order"),
            "left" | "right" | "ahead" | "behind" => Some("neighbours"),
            _ => None,
        });
    }
}

impl Reader<'_> {
    /// A variable or a place, and whose it is.
    pub fn declared(&mut self, id: DeclarationId, of: Vec<Term>) -> Term {
        let declaration = self.linked.declaration(id);
        let own = declaration.kind.name().map_or("", |name| &name.text);
        let (local, sort, meaning) = match &declaration.kind {
            DeclarationKind::Var(var) => {
                let index = self.rules.variables.iter().position(|variable| variable.name == own);
                let (sort, meaning) = self.variable(var, index);
                (index.and_then(|index| self.rules.wording.variable(index)), sort, meaning)
            }
            _ => {
                let place = self.rules.board.places.iter().position(|place| place.name == own);
                (place.and_then(|place| self.rules.wording.place(place as u8)), Sort::Place, String::new())
            }
        };
        let name = local.filter(|_| !self.literal).map_or(own, |noun| &noun.one);
        let comment = self.linked.comment_on(id);
        let comment = comment.split_inclusive(". ").next().unwrap_or_default().trim_end_matches(['.', ' ']);
        let comment = (!comment.is_empty()).then(|| comment.replace('`', "") + ".");
        let said = self.said(declaration);
        let voice = if said.is_some() { Voice::Authors } else { Voice::Plain };
        let words = said.or(comment).unwrap_or_default();
        let meaning = if voice == Voice::Authors { self.vocabulary.applied(&meaning) } else { meaning };
        match format!("{words} {meaning}").trim() {
            "" => self.rest_on(declaration),
            text => self.enter(id, name, "", text, voice),
        }
        Term::Named(name.to_owned(), sort, of)
    }

    /// Its sort, and how it begins.
    fn variable(&mut self, var: &Var, index: Option<usize>) -> (Sort, String) {
        let (outline, blank) = (self.outline, Node::default());
        let node = outline.find(var.first.span).unwrap_or(&blank);
        let first = self.within(|scope| *scope = Scope::default(), |this| this.term_at(&var.first, node));
        let sets = |event: &[Statement]| index.is_some_and(|index| Effects::of(event).sets(index));
        let start = match (var.lasting, &self.rules.between_rounds) {
            (Some(Lasting::Turn), _) => "At the start of each turn",
            _ if sets(&self.rules.setup) => "Until it is set,",
            (Some(Lasting::Match), _) => "At the start of the game",
            (_, Some(between)) if sets(between) => "Unless it was set just before the round,",
            (_, Some(_)) => "At the start of each round",
            (_, None) => "At the start of play",
        };
        let holder = if var.holder == Holder::Hole { "hole" } else { "player" };
        let meaning = match (var.holder, &first) {
            (Holder::Game, Term::Truth(true)) => format!("{start} it applies."),
            (Holder::Game, Term::Truth(false)) => format!("{start} it does not apply."),
            (Holder::Game, _) => format!("{start} it is {}.", noun(&first)),
            (_, Term::Truth(true)) => format!("{start} it applies to every {holder}."),
            (_, Term::Truth(false)) => format!("{start} it applies to no {holder}."),
            _ => format!("{start} it is {} for each {holder}.", noun(&first)),
        };
        (node.sort, meaning)
    }

    fn enter(&mut self, id: DeclarationId, name: &str, given: &str, text: &str, voice: Voice) {
        if !self.glossary.entries.contains_key(&id) {
            let mut entry = Step { voice, ..Step::new(format!("{}{given}: {text}", quoted(name))) };
            entry.assumed = self.assumed(self.linked.declaration(id));
            self.glossary.entries.insert(id, (name.to_owned(), entry));
        }
    }

    /// A call of a define: in its own words, written out, or under its name.
    pub fn define(
        &mut self,
        id: DeclarationId,
        bound: &[Option<Binding>],
        arguments: Vec<Term>,
        node: &Node,
    ) -> Term {
        let declaration = self.linked.declaration(id);
        let DeclarationKind::Define(define) = &declaration.kind else { return Term::List(arguments) };
        let (name, parameters) = (&define.name.text, &define.parameters[..]);
        let named = Term::Named(name.clone(), node.sort, arguments.clone());
        let stand_in = |(name, argument): (&Word, &Term)| match (parameters, argument.sort()) {
            ([_], Sort::Place) => Term::Said("that hole".to_owned(), Sort::Place),
            ([_], Sort::Player) => Term::Said("that player".to_owned(), Sort::Player),
            (_, sort) => Term::Named(name.text.clone(), sort, Vec::new()),
        };
        let stand_ins: Vec<Term> = parameters.iter().zip(&arguments).map(stand_in).collect();
        let given = match &stand_ins[..] {
            [] => String::new(),
            [Term::Said(_, Sort::Place)] => ", of a hole".to_owned(),
            [Term::Said(..)] => ", of a player".to_owned(),
            _ => format!(", for {}", series(stand_ins.iter().map(noun), "and")),
        };
        if let Some(said) = self.said(declaration) {
            self.enter(id, name, "", &said, Voice::Authors);
            return named;
        }
        if let Some(comment) = self.comment(id, parameters, &arguments, false) {
            if !arguments.is_empty() || matches!(node.sort, Sort::Truth | Sort::Direction) {
                self.rest_on(declaration);
                return Term::Said(comment, node.sort);
            }
            self.enter(id, name, "", &(capitalised(&comment) + "."), Voice::Plain);
            return named;
        }
        // A rule or a list of numbers leaves no local behind, for which a stand-in could be put.
        let can_be_named = bound.iter().all(Option::is_some);
        if can_be_named && self.glossary.entries.contains_key(&id) {
            return named;
        }
        let value = |this: &mut Self, arguments: Vec<Term>| {
            this.locals.extend(
                bound.iter().zip(arguments).filter_map(|(bound, term)| Some((bound.as_ref()?.local, term))),
            );
            this.term(&define.value, node)
        };
        // Written out in full, a long argument could double at every call.
        let are_short = arguments.iter().all(|argument| argument.size() <= SHORT);
        let can_be_named = can_be_named || !are_short;
        let whole = are_short.then(|| value(self, arguments));
        if let Some(whole) = whole.filter(|whole| whole.size() <= SHORT || !can_be_named) {
            self.rest_on(declaration);
            return whole;
        }
        let general = Scope { general: true, ..Scope::default() };
        let general = self.within(|scope| *scope = general, |this| value(this, stand_ins));
        let meaning = match node.sort {
            Sort::Truth => format!("This applies if {}.", clause(&general)),
            _ => capitalised(&noun(&general)) + ".",
        };
        self.enter(id, name, &given, &meaning, Voice::Plain);
        named
    }
}

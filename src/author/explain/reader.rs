//! Looking up the names in an expression.

use super::conditions::clause;
use super::nouns::{noun, quoted};
use super::sheet::Step;
use super::term::{KEYWORDS, Sort, Term};
use crate::language::link::{DeclarationId, Linked};
use crate::language::syntax::Role;
use crate::language::syntax::ast::{
    DeclarationKind, Define, Expr, ExprKind, Holder, Operator, PlaceKind, Var, Word,
};
use crate::language::text::FileId;
use crate::language::text::words::capitalised;

/// A define of more parts than this is explained once, under its name.
pub const SHORT: usize = 14;

pub struct Reader<'a> {
    pub linked: &'a Linked,
    pub players: &'a [String],
    pub options: Vec<(String, Term)>,
    /// The names that the sheet has used, and what each means.
    pub glossary: Vec<(DeclarationId, String)>,
    /// The long rules that have been written out.
    pub told: Vec<(DeclarationId, Vec<Step>)>,
    /// The sorts of the defines that are too long to write out.
    pub long: Vec<(DeclarationId, Sort)>,
}

#[derive(Clone, Default)]
pub struct Scope {
    pub file: FileId,
    pub locals: Vec<(String, Term)>,
    /// The elements of the filters that are open.
    pub elements: Vec<Term>,
}

impl Scope {
    pub fn local(&self, name: &str) -> Option<&Term> {
        self.locals.iter().rev().find(|(local, _)| local == name).map(|(_, term)| term)
    }

    pub fn of_call(&self, id: DeclarationId, parameters: &[Word], arguments: &[Term]) -> Self {
        let locals = parameters.iter().map(|name| name.text.clone()).zip(arguments.iter().cloned()).collect();
        Self { file: id.file, locals, elements: self.elements.clone() }
    }
}

impl<'a> Reader<'a> {
    pub fn terms(&mut self, items: &[Expr], scope: &Scope) -> Vec<Term> {
        items.iter().map(|item| self.term(item, scope)).collect()
    }

    pub fn list(&mut self, items: &[Expr], scope: &Scope) -> Term {
        Term::list(self.terms(items, scope))
    }

    pub fn term(&mut self, expr: &Expr, scope: &Scope) -> Term {
        match &expr.kind {
            ExprKind::Number(number) => Term::Number(*number),
            ExprKind::Hole(name) => Term::Said(format!("hole {name}"), Sort::Place),
            ExprKind::Name(name) => self.name(name, Vec::new(), scope),
            ExprKind::Group(items) => self.list(items, scope),
            ExprKind::Call { name, arguments } => {
                let arguments = self.terms(arguments, scope);
                self.name(&name.text, arguments, scope)
            }
            ExprKind::Property { of, name, arguments } => {
                let of = self.term(of, scope);
                match (name.text.as_str(), &arguments[..]) {
                    ("all" | "any" | "count" | "total" | "highest" | "lowest", [asked]) => {
                        self.over(&name.text, of, asked, scope)
                    }
                    _ => {
                        let parts = [vec![of], self.terms(arguments, scope)].concat();
                        self.property(&name.text, parts, scope)
                    }
                }
            }
            ExprKind::Not(inner) => self.term(inner, scope).negated(),
            ExprKind::Negative(inner) => {
                Term::binary(Operator::Subtract, Term::Number(0), self.term(inner, scope))
            }
            ExprKind::Binary(operator @ (Operator::Where | Operator::While), set, asked) => {
                let set = self.term(set, scope);
                self.over(operator.symbol(), set, asked, scope)
            }
            ExprKind::Binary(operator, left, right) => {
                Term::binary(*operator, self.term(left, scope), self.term(right, scope))
            }
            ExprKind::Conditional { condition, then, otherwise } => match self.term(condition, scope) {
                Term::Truth(truth) => self.term(if truth { then } else { otherwise }, scope),
                test => {
                    Term::Conditional(Box::new([test, self.term(then, scope), self.term(otherwise, scope)]))
                }
            },
        }
    }

    pub fn over(&mut self, name: &str, set: Term, asked: &Expr, scope: &Scope) -> Term {
        let (mut inner, element) = (scope.clone(), Term::It(scope.elements.len(), set.sort().element()));
        inner.elements.push(element.clone());
        match self.term(asked, &inner) {
            Term::Truth(true) if name == "where" => set,
            asked => Term::Over(name.to_owned(), Box::new([set, element, asked])),
        }
    }

    pub fn declared(&self, name: &str, scope: &Scope) -> Option<(DeclarationId, &'a DeclarationKind)> {
        let (id, _) = self.linked.find(scope.file, name)?;
        Some((id, &self.linked.declaration(id).kind))
    }

    fn name(&mut self, name: &str, arguments: Vec<Term>, scope: &Scope) -> Term {
        match scope.local(name) {
            Some(Term::Word(passed)) if !arguments.is_empty() => {
                return self.name(
                    passed,
                    arguments,
                    &Scope { elements: scope.elements.clone(), ..Scope::default() },
                );
            }
            Some(term) => return term.clone(),
            None => {}
        }
        let of_element = |sorts: &[Sort], arguments: &[Term]| {
            let element = scope.elements.iter().rev().find(|element| sorts.contains(&element.sort()))?;
            Some([std::slice::from_ref(element), arguments].concat())
        };
        let holders: &[Sort] = match self.declared(name, scope) {
            Some((_, DeclarationKind::Option(_))) => {
                let setting = self.options.iter().find(|(option, _)| option == name);
                return setting.map_or_else(|| Term::Word(name.to_owned()), |(_, term)| term.clone());
            }
            Some((id, DeclarationKind::Define(define))) if define.parameters.len() == arguments.len() => {
                return self.define(id, define, arguments, scope);
            }
            Some((id, DeclarationKind::Var(var @ Var { holder: Holder::Game, .. }))) => {
                return self.variable(id, var, Vec::new());
            }
            Some((id, DeclarationKind::Place { kind, .. })) => {
                self.gloss(id, name, "");
                let owner = of_element(&[Sort::Player], &[]).filter(|_| *kind == PlaceKind::OfPlayer);
                return Term::Named(name.to_owned(), Sort::Place, owner.unwrap_or_default());
            }
            Some((_, DeclarationKind::Var(Var { holder: Holder::Player, .. }))) => &[Sort::Player],
            Some((_, DeclarationKind::Var(_))) => &[Sort::Place],
            Some((_, DeclarationKind::Define(_))) => &[Sort::Place, Sort::Player, Sort::Number, Sort::Other],
            Some(_) => &[],
            None if self.players.iter().any(|player| player == name) => {
                return Term::Said(capitalised(name), Sort::Player);
            }
            None => match name {
                "it" => return scope.elements.last().cloned().unwrap_or(Term::Word(name.to_owned())),
                "min" | "max" | "abs" if !arguments.is_empty() => {
                    return Term::Apply(name.to_owned(), arguments);
                }
                "opponent" => &[],
                _ if Role::OfNumber.has(name) => &[Sort::Number],
                _ if Role::OfPlace.has(name) && Role::OfPlayer.has(name) => &[Sort::Place, Sort::Player],
                _ if Role::OfPlace.has(name) || Role::OfSeeds.has(name) => &[Sort::Place],
                _ if Role::OfPlayer.has(name) => &[Sort::Player],
                _ => &[],
            },
        };
        of_element(holders, &arguments).map_or_else(|| word(name), |parts| self.property(name, parts, scope))
    }

    fn property(&mut self, name: &str, parts: Vec<Term>, scope: &Scope) -> Term {
        match self.declared(name, scope) {
            Some((id, DeclarationKind::Define(define))) if define.parameters.len() == parts.len() => {
                self.define(id, define, parts, scope)
            }
            Some((id, DeclarationKind::Var(var))) if var.holder != Holder::Game => {
                self.variable(id, var, parts)
            }
            Some((id, DeclarationKind::Place { kind: PlaceKind::OfPlayer, .. })) => {
                self.gloss(id, name, "");
                Term::Named(name.to_owned(), Sort::Place, parts)
            }
            _ if name == "opponent" && parts[0].is("mover") => Term::Keyword("opponent"),
            _ => Term::Apply(name.to_owned(), parts),
        }
    }

    fn variable(&mut self, id: DeclarationId, var: &Var, of: Vec<Term>) -> Term {
        use crate::language::syntax::ast::Lasting;
        let first = match &var.first.kind {
            ExprKind::Name(word) if !var.words.is_empty() => Term::Word(word.clone()),
            _ => self.term(&var.first, &Scope { file: id.file, ..Scope::default() }),
        };
        let start = match var.lasting {
            Some(Lasting::Turn) => "each turn",
            Some(Lasting::Match) => "the game",
            _ => "play",
        };
        let meaning = match (var.holder, &first) {
            (Holder::Game, Term::Truth(holds)) => format!("It is {holds} at the start of {start}."),
            (Holder::Game, _) => format!("At the start of {start} it is {}.", noun(&first)),
            (holder, _) => {
                let holder = if holder == Holder::Hole { "hole" } else { "player" };
                match first {
                    Term::Truth(true) => format!("Every {holder} has this mark at the start of {start}."),
                    Term::Truth(false) => format!("No {holder} has this mark at the start of {start}."),
                    _ => format!("Each {holder} has one; at the start of {start} it is {}.", noun(&first)),
                }
            }
        };
        self.gloss(id, &var.name.text, &meaning);
        Term::Named(var.name.text.clone(), first.sort(), of)
    }

    fn gloss(&mut self, id: DeclarationId, name: &str, meaning: &str) {
        let comment =
            first_sentence(&self.linked.comment_on(id)).map(|sentence| sentence.replace('`', "") + ". ");
        let meaning = comment.unwrap_or_default() + meaning;
        if !meaning.is_empty() {
            self.enter(id, format!("{}: {}", quoted(name), meaning.trim_end()));
        }
    }

    fn enter(&mut self, id: DeclarationId, entry: String) {
        if self.glossary.iter().all(|(known, _)| *known != id) {
            self.glossary.push((id, entry));
        }
    }

    fn define(&mut self, id: DeclarationId, define: &Define, arguments: Vec<Term>, scope: &Scope) -> Term {
        let name = &define.name.text;
        if let Some(&(_, sort)) = self.long.iter().find(|(long, _)| *long == id) {
            return Term::Named(name.clone(), sort, arguments);
        }
        let known = (self.glossary.len(), self.long.len());
        let value = self.term(&define.value, &scope.of_call(id, &define.parameters, &arguments));
        let sort = value.sort();
        if let Some(sentence) = self.sentence(id, &define.parameters, &arguments) {
            self.glossary.truncate(known.0);
            self.long.truncate(known.1);
            if !arguments.is_empty() || sort == Sort::Truth || sentence.split(' ').count() < 6 {
                return Term::Said(sentence, sort);
            }
            self.enter(id, format!("{}: {}.", quoted(name), capitalised(&sentence)));
            return Term::Named(name.clone(), sort, arguments);
        }
        if value.size() <= SHORT {
            return value;
        }
        let stand_in = |(name, argument): (&Word, &Term)| match (&define.parameters[..], argument.sort()) {
            ([_], Sort::Place) => Term::Said("that hole".to_owned(), Sort::Place),
            ([_], Sort::Player) => Term::Said("that player".to_owned(), Sort::Player),
            (_, sort) => Term::Named(name.text.clone(), sort, Vec::new()),
        };
        let stand_ins: Vec<Term> = define.parameters.iter().zip(&arguments).map(stand_in).collect();
        let general = self.term(&define.value, &Scope::default().of_call(id, &define.parameters, &stand_ins));
        let given = match &stand_ins[..] {
            [] => String::new(),
            [Term::Said(text, _)] => format!(", of {}", text.replace("that", "a")),
            _ => format!(", for {}", noun(&Term::List(stand_ins))),
        };
        let meaning = if sort == Sort::Truth {
            format!("This applies if {}", clause(&general))
        } else {
            capitalised(&noun(&general))
        };
        self.enter(id, format!("{}{given}: {meaning}.", quoted(name)));
        self.long.push((id, sort));
        Term::Named(name.clone(), sort, arguments)
    }

    /// What a library says of its rule or define, with the arguments in place of the parameters.
    pub fn sentence(&self, id: DeclarationId, parameters: &[Word], arguments: &[Term]) -> Option<String> {
        if self.linked.file(id.file).scope_of == 0 {
            return None;
        }
        let comment = self.linked.comment_on(id);
        let sentence = first_sentence(&comment)?;
        let mut words = String::new();
        for (index, piece) in sentence.split('`').enumerate() {
            let argument =
                parameters.iter().zip(arguments).find(|(name, _)| name.text.eq_ignore_ascii_case(piece));
            words += &match argument.filter(|_| index % 2 == 1) {
                Some((_, argument)) if argument.sort() == Sort::Truth => clause(argument),
                Some((_, argument)) if words.ends_with(" hold ") || words.ends_with(" holds ") => {
                    let has_unit = sentence.contains(&format!("`{piece}` seed"));
                    noun(argument) + if has_unit { "" } else { " seeds" }
                }
                Some((_, argument)) => noun(argument),
                None if index == 0 => uncapitalised(piece, self.players),
                None => piece.to_owned(),
            };
        }
        let unsaid = parameters.iter().zip(arguments).filter(|(name, argument)| {
            !sentence.to_lowercase().contains(&format!("`{}`", name.text))
                && !matches!(argument, Term::Word(_))
        });
        words.extend(unsaid.map(|(name, argument)| format!(" ({}: {})", name.text, noun(argument))));
        let tidied =
            words.replace(" 1 seeds", " 1 seed").replace("among all the holes", "anywhere on the board");
        Some(tidied.replace("of all the holes", "of the holes"))
    }
}

/// A word of the language, or else a game's own.
pub fn word(name: &str) -> Term {
    match KEYWORDS.iter().find(|row| row.0 == name) {
        Some(row) => Term::Keyword(row.0),
        None if name == "yes" || name == "no" => Term::Truth(name == "yes"),
        None => Term::Word(name.to_owned()),
    }
}

fn first_sentence(comment: &str) -> Option<&str> {
    comment
        .split(". ")
        .next()
        .map(|sentence| sentence.trim_end_matches('.'))
        .filter(|sentence| !sentence.is_empty())
}

fn uncapitalised(text: &str, players: &[String]) -> String {
    let first = text.split([' ', '\'']).next().unwrap_or_default();
    if players.contains(&first.to_lowercase()) {
        text.to_owned()
    } else {
        first.to_lowercase() + &text[first.len()..]
    }
}

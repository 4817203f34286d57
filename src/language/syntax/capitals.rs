//! Letter case is free, so `N` and `n` are one name. This finds where an author took them for two.

use std::collections::HashMap;

use super::ast::{Block, Declaration, DeclarationKind, StatementKind, Word};
use super::scan::{is_word_letter, tokens};
use crate::language::text::words::excerpt;
use crate::language::text::{Code, Problem, Span};

struct Names<'a> {
    /// As it was scanned.
    code: &'a str,
    /// Where each name in scope was given, the innermost last.
    given: HashMap<&'a str, Vec<Span>>,
    problem: Option<Problem>,
    /// How many more bytes may be searched, so that endless hiding of names stays quick.
    work: usize,
}

/// The first name that is spelt as one declaration and would mean another.
pub fn confusion(code: &str, declarations: &[Declaration]) -> Option<Problem> {
    let mut names = Names { code, given: HashMap::new(), problem: None, work: 8 * code.len() };
    for name in declarations.iter().filter_map(|each| each.kind.name()) {
        names.given.insert(&name.text, vec![name.span]);
    }
    for Declaration { kind, span, .. } in declarations {
        let parameters = match kind {
            DeclarationKind::Rule(rule) => &rule.parameters[..],
            DeclarationKind::Define(define) => &define.parameters,
            _ => &[],
        };
        parameters.iter().for_each(|name| names.give(name, name.span.end, span.end));
        kind.body().into_iter().for_each(|body| names.block(body));
        parameters.iter().for_each(|name| names.take_back(name));
    }
    names.problem
}

impl<'a> Names<'a> {
    fn block(&mut self, block: &'a Block) {
        let mut own = Vec::new();
        for statement in &block.statements {
            match &statement.kind {
                StatementKind::Let { name, .. } | StatementKind::Choose { name, .. } => {
                    self.give(name, statement.span.end, block.span.end);
                    own.push(name);
                }
                StatementKind::For { name, body, .. } => {
                    self.give(name, body.span.start, body.span.end);
                    self.block(body);
                    self.take_back(name);
                }
                other => other.blocks().into_iter().for_each(|inner| self.block(inner)),
            }
        }
        own.into_iter().for_each(|name| self.take_back(name));
    }

    /// Brings a name into scope for the bytes from `start` to `end`.
    fn give(&mut self, name: &'a Word, start: u32, end: u32) {
        let (code, given) = (self.code, self.given.entry(&name.text).or_default());
        let hidden = given.last().copied();
        given.push(name.span);
        let (inner, scope) = (&code[name.span.range()], &code[start as usize..end as usize]);
        let Some(hidden) = hidden.filter(|hidden| &code[hidden.range()] != inner) else { return };
        let Some(left) = self.work.checked_sub(scope.len()).filter(|_| self.problem.is_none()) else {
            return;
        };
        self.work = left;
        let outer = &code[hidden.range()];
        let is_use = |word: &std::ops::Range<usize>| {
            let before = scope[..word.start].trim_end();
            let last_word = before.rsplit(|letter| !is_word_letter(letter)).next().unwrap_or_default();
            &scope[word.clone()] == outer
                && (!before.ends_with('.') || before.ends_with(".."))
                && !["let", "choose", "for"].contains(&last_word.to_lowercase().as_str())
        };
        self.problem = tokens(scope).into_iter().find(is_use).map(|word| {
            let span = Span { start: start + word.start as u32, end: start + word.end as u32, ..name.span };
            let (outer, inner) = (excerpt(outer), excerpt(inner));
            let message = format!("`{outer}` would mean `{inner}` here, because letter case is free");
            Problem::new(Code::Ambiguous, span, message)
                .also(hidden, "it is spelt like this")
                .also(name.span, "but this hides it")
                .help("give one of the two another name")
        });
    }

    fn take_back(&mut self, name: &Word) {
        self.given.get_mut(name.text.as_str()).and_then(Vec::pop);
    }
}

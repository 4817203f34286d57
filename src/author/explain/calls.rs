//! A call of a rule in words: the author's, a library's, or those of its code.

use super::nouns::quoted;
use super::reader::{Reader, SHORT};
use super::step::{Step, Voice};
use super::term::{Sort, Term};
use crate::language::check::outline::{Binding, Meaning, Node, Settled};
use crate::language::link::DeclarationId;
use crate::language::syntax::ast::{Block, DeclarationKind, Rule, StatementKind};

impl Reader<'_> {
    pub fn call(
        &mut self,
        id: DeclarationId,
        bound: &[Option<Binding>],
        mut arguments: Vec<Term>,
        node: &Node,
    ) -> Vec<Step> {
        let declaration = self.linked.declaration(id);
        let DeclarationKind::Rule(rule) = &declaration.kind else { return Vec::new() };
        let mut steps = Vec::new();
        for ((name, binding), argument) in rule.parameters.iter().zip(bound).zip(&mut arguments) {
            let longest = if argument.sort() == Sort::Truth { 8 } else { SHORT };
            steps.extend(self.bind(name, *binding, argument, longest));
        }
        let assumed = self.assumed(declaration);
        let has_dead_branch = node.part(rule.body.span).is_some_and(|body| has_dead_branch(&rule.body, body));
        let code = |this: &mut Self| this.steps(&rule.body, node);
        let body = if let Some(mut said) = self.said(declaration) {
            if !self.scope.covered {
                said += &self.vocabulary.applied(&self.unsaid("", &rule.parameters, &arguments));
            }
            let cover = Step::authors(said);
            Vec::from_iter(
                self.covering(cover.clone(), code).or(rule.body.statements.is_empty().then_some(cover)),
            )
        } else if let Some(comment) = self.comment(id, &rule.parameters, &arguments, has_dead_branch) {
            self.by_comment(comment, &arguments, node, code)
        } else {
            let body = code(self);
            self.titled(id, rule, body, !assumed.is_empty())
        };
        steps.extend(Step::all_marked(body, &assumed));
        steps
    }

    /// A library's sentence, and under it the game's own rules that it was handed.
    fn by_comment(
        &mut self,
        comment: String,
        arguments: &[Term],
        node: &Node,
        code: impl FnOnce(&mut Self) -> Vec<Step>,
    ) -> Vec<Step> {
        // Run into a condition, its later clauses would seem to escape that.
        let voice =
            if comment.starts_with("if ") || comment.contains("; ") { Voice::Compound } else { Voice::Plain };
        let said = self.said.len();
        let Some(mut step) = self.covering(Step { voice, ..Step::new(comment) }, code) else {
            return Vec::new();
        };
        let (mut handed, found) = (Vec::new(), self.said.split_off(said));
        for argument in arguments {
            if let &Term::Passed(id, _) = argument
                && let DeclarationKind::Rule(rule) = &self.linked.declaration(id).kind
                && let Some((bound, call)) = call_of(id, node)
            {
                let stand_ins = rule
                    .parameters
                    .iter()
                    .map(|name| Term::Named(name.text.clone(), Sort::Other, Vec::new()));
                let inner = self.within(|_| {}, |this| this.call(id, bound, stand_ins.collect(), call));
                handed.push(match &inner[..] {
                    [titled @ Step { voice: Voice::Title, .. }] => titled.clone(),
                    _ => Step::under(&format!("for {}", quoted(&rule.name.text)), inner),
                });
            }
        }
        if handed.is_empty() {
            self.said.extend(found);
        } else {
            step.inner = handed;
        }
        vec![step]
    }

    /// The steps of a long rule stand under its name, and are given only once.
    fn titled(&mut self, id: DeclarationId, rule: &Rule, body: Vec<Step>, is_assumed: bool) -> Vec<Step> {
        let title = quoted(&rule.name.text);
        let is_one_sentence = matches!(&body[..], [Step { voice: Voice::Authors, .. }]);
        if self.scope.covered || is_one_sentence || Step::count(&body) <= 4 && !(is_assumed && body.len() > 1)
        {
            body
        } else if self.glossary.told.get(&id).is_some_and(|told| **told == body) {
            vec![Step::new(format!("follow the steps for {title}, as above"))]
        } else {
            self.glossary.told.insert(id, body.as_slice().into());
            vec![Step {
                inner: body,
                voice: Voice::Title,
                ..Step::new(format!("follow these steps for {title}"))
            }]
        }
    }
}

/// Whether this use of a block settles one of its tests.
fn has_dead_branch(block: &Block, node: &Node) -> bool {
    block.statements.iter().zip(&node.parts).any(|(statement, node)| {
        let arms = if let StatementKind::When { arms, .. } = &statement.kind { &arms[..] } else { &[] };
        let mut tests = arms
            .iter()
            .map(|arm| &arm.0)
            .chain(&statement.guard)
            .filter_map(|guard| node.part(guard.condition.span));
        tests.any(|test| matches!(test.settled, Some(Settled::Truth(_))))
            || statement
                .kind
                .blocks()
                .iter()
                .any(|inner| node.part(inner.span).is_some_and(|part| has_dead_branch(inner, part)))
    })
}

fn call_of(id: DeclarationId, node: &Node) -> Option<(&[Option<Binding>], &Node)> {
    match &node.meaning {
        Meaning::Entered(called, bound) if *called == id => Some((bound, node)),
        _ => node.parts.iter().find_map(|part| call_of(id, part)),
    }
}

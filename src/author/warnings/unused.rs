//! What the author's own file declares and the game never comes to.

use std::collections::HashMap;

use crate::game::Description;
use crate::language::check::check;
use crate::language::link::Linked;
use crate::language::model::Do;
use crate::language::syntax::ast::{
    Block, DeclarationKind, Event, Expr, ExprKind, Statement, StatementKind, Word,
};
use crate::language::syntax::code_words;
use crate::language::text::words::closest;
use crate::language::text::{Code, Problem, Span};

pub fn problems(description: &Description) -> Vec<Problem> {
    let linked = description.linked();
    let defaults: Vec<_> =
        description.options().iter().map(|option| (option.name.clone(), option.default.clone())).collect();
    let used = check(linked, &defaults).used;
    let sows =
        description.usual_rules().is_some_and(|rules| rules.does(&|action| matches!(action, Do::Sow(_))));
    let mut lets = Lets { mentions: HashMap::new(), problems: Vec::new() };
    for (word, span) in code_words(0, &linked.sources.get(0).text) {
        lets.mentions.entry(word).or_default().push(span);
    }
    let mut problems = Vec::new();
    for (id, kind) in linked.in_force().filter(|(id, _)| id.file == 0) {
        match kind {
            DeclarationKind::Event { event: event @ (Event::EachSeed | Event::LastSeed), .. } if !sows => {
                let span = linked.declaration(id).span;
                let message = format!("`{}` never runs, because nothing is sown", event.keywords());
                problems
                    .push(Problem::warning(Code::Unused, span, message).help("write `sow hole` in `turn`"));
            }
            _ if kind.name().is_some() && !used.contains(&id) && problems.len() < super::MAX_WARNINGS => {
                problems.extend(unused(kind, linked));
            }
            DeclarationKind::Event { body, .. } | DeclarationKind::EndWhen { body: Some(body), .. } => {
                lets.block(body)
            }
            DeclarationKind::Rule(rule) => lets.block(&rule.body),
            _ => {}
        }
    }
    problems.extend(lets.problems);
    problems
}

fn unused(kind: &DeclarationKind, linked: &Linked) -> Option<Problem> {
    let Word { text, span } = kind.name()?;
    let (what, help) = match kind {
        DeclarationKind::Rule(rule) => {
            let arguments = if rule.parameters.is_empty() { "" } else { "…" };
            (
                "rule",
                format!(
                    "a rule runs only where it is called: write `{text}({arguments})` in an event, or remove it"
                ),
            )
        }
        DeclarationKind::Option(_) => {
            ("option", format!("setting it changes nothing: write `{text}` in a rule, or remove it"))
        }
        DeclarationKind::Var(_) => ("variable", "use it in a rule, or remove it".to_owned()),
        DeclarationKind::Place { .. } => ("place", "use it in a rule, or remove it".to_owned()),
        _ => ("define", "use it in a rule, or remove it".to_owned()),
    };
    let problem =
        Problem::warning(Code::Unused, *span, format!("the {what} `{text}` is never used")).help(help);
    // It may have been meant to replace one of the parent's.
    let inherited = linked.in_force().filter(|(id, _)| id.file != 0);
    let inherited: Vec<&Word> = inherited.filter_map(|(_, other)| other.name()).collect();
    let meant = closest(text, inherited.iter().map(|name| name.text.as_str()));
    Some(match inherited.iter().find(|name| Some(name.text.as_str()) == meant) {
        Some(name) => problem.also(name.span, "it does not replace this").suggest(meant),
        None => problem,
    })
}

/// Finds each `let` or `choose` whose name the rest of its block never mentions.
struct Lets {
    /// In text order.
    mentions: HashMap<String, Vec<Span>>,
    problems: Vec<Problem>,
}

fn ignored_answer(Word { text, span }: &Word, from: &[Expr]) -> Problem {
    let is_direction =
        |expr: &Expr| matches!(&expr.kind, ExprKind::Name(name) if name.ends_with("clockwise"));
    let problem = Problem::warning(Code::Unused, *span, format!("the answer `{text}` is never used"));
    problem.help(if from.iter().any(is_direction) {
        format!("to sow that way, write `set direction = {text}` on the next line")
    } else {
        format!("every answer plays the same: use `{text}` before its block ends, or remove the choice")
    })
}

impl Lets {
    fn is_unread(&self, name: &Word, statement: &Statement, block: &Block) -> bool {
        // A name with another spelling, such as `true`, has no mentions to go by.
        self.mentions.get(&name.text).is_some_and(|mentions| {
            let next = mentions.get(mentions.partition_point(|span| span.start < statement.span.end));
            next.is_none_or(|next| next.start >= block.span.end)
        })
    }

    fn block(&mut self, block: &Block) {
        for statement in &block.statements {
            match &statement.kind {
                StatementKind::Let { name, .. } if self.is_unread(name, statement, block) => {
                    let problem =
                        Problem::warning(Code::Unused, name.span, format!("`{}` is never used", name.text));
                    self.problems.push(problem.help(
                        "use it before its block ends, or remove it; to change a name from outside the block, write `set`",
                    ));
                }
                StatementKind::Choose { name, from, .. } if self.is_unread(name, statement, block) => {
                    self.problems.push(ignored_answer(name, from));
                }
                other => other.blocks().into_iter().for_each(|body| self.block(body)),
            }
        }
    }
}

//! Gathering the author's words: sentences, questions, labels and local names.

use std::sync::Arc;

use super::choice::as_name;
use super::value::Value;
use super::{CONSTANT_STEPS, Checked, Checker, Setting};
use crate::language::analysis::Evaluator;
use crate::language::link::DeclarationId;
use crate::language::model::{Choice, Expr, Fact, Kind, Label, Noun, Offer, Prompt};
use crate::language::syntax::ast::{
    self, Block, Declaration, DeclarationKind, LocalName, Remark, RemarkKind, StatementKind, Word, joined,
};
use crate::language::text::words::{closest, excerpt};
use crate::language::text::{Code, Problem, Span};

/// A sentence or a question, with the value of each option that it names in backticks.
pub fn filled_in(text: &str, settings: &[(String, Setting)]) -> String {
    let fill = |text: String, (name, value): &(String, Setting)| {
        text.replace(&format!("`{name}`"), &value.to_string().replace('_', " "))
    };
    if text.contains('`') { settings.iter().fold(text.to_owned(), fill) } else { text.to_owned() }
}

/// What a `call` can name.
#[derive(PartialEq)]
enum Subject {
    Holes,
    Seeds,
    Stores,
    Kind(usize),
    Variable(DeclarationId),
}

impl Checker<'_> {
    pub(super) fn sentence(&self, remark: &Remark) -> Option<Arc<str>> {
        let is_said = remark.kind == RemarkKind::Say && !remark.texts.is_empty();
        is_said.then(|| filled_in(&remark.text(), self.settings).into())
    }

    /// What the `say`s above a declaration say.
    pub(super) fn sentence_of(&self, declaration: &Declaration) -> Option<Arc<str>> {
        let sentences: Vec<_> =
            declaration.remarks.iter().filter_map(|remark| self.sentence(remark)).collect();
        (!sentences.is_empty()).then(|| sentences.join(" ").into())
    }

    /// Notes that the present sentence covers a statement or a condition.
    pub(super) fn note_sentence(&mut self, span: Span) {
        let sentence = &self.context.sentence;
        if !self.context.dead {
            let known = self.wording.sentences.entry(span).or_insert_with(|| sentence.clone());
            known.take_if(|known| Some(&*known) != sentence.as_ref());
        }
    }

    /// A result is put down to the condition that led to it, so that takes the sentence which its block opens with.
    pub(super) fn note_opening(&mut self, condition: Span, block: &Block) {
        let mut remarks = block.statements.iter().map_while(|statement| match &statement.kind {
            StatementKind::Remark(remark) => Some(remark),
            _ => None,
        });
        let opening = remarks.find_map(|remark| self.sentence(remark)).or(self.context.sentence.clone());
        self.within(|context| context.sentence = opening, |this| this.note_sentence(condition));
    }

    pub(super) fn note_prompt(
        &mut self,
        choice: &Choice,
        span: Span,
        name: &Word,
        from: &[ast::Expr],
        labels: &[Option<Word>],
        question: &[Word],
    ) -> Checked<()> {
        let question = (!question.is_empty()).then(|| filled_in(&joined(question), self.settings));
        let mut prompt = Prompt { name: name.text.clone(), question, labels: Vec::new() };
        let kind = if let Offer::Elements { kind, .. } = choice.offer { kind } else { Kind::Number };
        for (index, label) in labels.iter().enumerate() {
            let Some(label) = label else { continue };
            let option = from.get(index).map_or(Ok(Expr::NO), |item| self.labelled(item, kind, label))?;
            for mover in self.board.everyone().iter() {
                let mut evaluator = Evaluator::new(&self.board, CONSTANT_STEPS / 100);
                let found = evaluator.supposing(&Expr::Fact(Fact::Mover), mover.into(), &option);
                let Some(Expr::Number(option)) = found.map(Expr::from) else {
                    let problem = Problem::new(
                        Code::NotConstant,
                        label.span,
                        "this labels an option that changes in play",
                    );
                    return self.fail(
                        problem
                            .help("label only words, numbers and fixed holes; say the rest after `asking`"),
                    );
                };
                prompt.labels.push(Label { mover, option, text: filled_in(&label.text, self.settings) });
            }
        }
        self.wording.prompts.insert(span, prompt);
        Ok(())
    }

    fn labelled(&mut self, item: &ast::Expr, kind: Kind, label: &Word) -> Checked<Expr> {
        match self.hinted(item, Some(kind))? {
            Value::One(option, _) => Ok(option),
            _ => {
                let problem = Problem::new(
                    Code::WrongType,
                    label.span,
                    "a label goes with one option, and this is several",
                );
                let asking = format!("asking {}", self.linked.sources.text(label.span));
                self.fail(
                    problem
                        .help("if it is the question, write `asking` before it")
                        .mended_by(label.span, asking),
                )
            }
        }
    }

    /// Once the rules are read, so that it is known which variables there are.
    pub(super) fn gather_local_names(&mut self) {
        for (&id, index) in &self.variable_of {
            let declaration = self.linked.declaration(id);
            if let (Ok(index), Some(name), Some(_)) =
                (index, declaration.kind.name(), self.sentence_of(declaration))
            {
                let name = name.text.replace('_', " ");
                self.wording.variables.insert(*index, Noun::new(&name, &name));
            }
        }
        let mut named: Vec<(Subject, Span)> = Vec::new();
        for (id, call) in self.linked.local_names() {
            // A parent may name what its variant has replaced.
            let (problems, failed) = (self.problems.len(), self.failed);
            let _ = self.local_name(call, &mut named);
            if id.file != 0 {
                self.problems.truncate(problems);
                self.failed = failed;
            }
        }
    }

    fn local_name(&mut self, call: &LocalName, named: &mut Vec<(Subject, Span)>) -> Checked<()> {
        let many = call.many.as_ref().unwrap_or(&call.one);
        if let Some(blank) = [&call.one, many].into_iter().find(|text| text.text.trim().is_empty()) {
            return self.fail(
                Problem::new(Code::Missing, blank.span, "this name is empty")
                    .help("put the name between the quotes"),
            );
        }
        let noun = Noun::new(call.one.text.trim(), many.text.trim());
        for item in &call.subjects {
            let Some(subject) = as_name(item).map(|name| self.subject(&name)).transpose()?.flatten() else {
                let declared = as_name(item)
                    .and_then(|name| self.places_of.get(&self.linked.find(name.span.file, &name.text)?.0));
                let places = match declared {
                    Some(of_each_player) => of_each_player.iter().copied().collect(),
                    None => self.known_places(std::slice::from_ref(item))?,
                };
                self.wording.places.push((places, noun.clone()));
                continue;
            };
            if let Some((_, first)) =
                named.iter().find(|(known, span)| *known == subject && span.file == item.span.file)
            {
                let problem = Problem::new(
                    Code::Duplicate,
                    item.span,
                    format!("`{}` is named twice", self.quote(item.span)),
                );
                return self.fail(problem.also(*first, "first here").help("keep one of them"));
            }
            match subject {
                Subject::Holes => self.wording.hole = noun.clone(),
                Subject::Seeds => self.wording.seed = noun.clone(),
                Subject::Stores => self.wording.store = noun.clone(),
                Subject::Kind(index) => self.kinds[index].noun = noun.clone(),
                Subject::Variable(id) => {
                    let index = self.variable_of.get(&id).and_then(|index| index.ok());
                    self.wording.variables.extend(index.map(|index| (index, noun.clone())));
                }
            }
            named.push((subject, item.span));
        }
        Ok(())
    }

    /// None if it should be a place.
    fn subject(&mut self, name: &Word) -> Checked<Option<Subject>> {
        let declared = self.linked.find(name.span.file, &name.text).map(|(id, _)| id);
        Ok(Some(match (name.text.as_str(), declared, self.kind_named(&name.text)) {
            (_, Some(id), _) if matches!(self.linked.declaration(id).kind, DeclarationKind::Var(_)) => {
                Subject::Variable(id)
            }
            ("hole" | "holes", ..) => Subject::Holes,
            ("seed" | "seeds", ..) => Subject::Seeds,
            ("store" | "stores", ..) => Subject::Stores,
            (.., Some(kind)) => Subject::Kind(kind),
            _ if self.is_known(name) || self.may_be_lost(name) => return Ok(None),
            (text, ..) => {
                let known = self
                    .linked
                    .visible(name.span.file)
                    .map(|(name, _)| name)
                    .chain(["hole", "seed", "store"]);
                let problem = Problem::new(
                    Code::UnknownName,
                    name.span,
                    format!("nothing is called `{}`", excerpt(text)),
                );
                let help =
                    "after `call` comes `hole`, `seed`, `store`, a variable, a kind of seed, or some places";
                return self.fail(problem.help(help).suggest(closest(text, known)));
            }
        }))
    }
}

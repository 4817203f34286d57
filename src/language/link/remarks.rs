//! Which of the author's sentences, assumptions and local names still hold, once variants have replaced rules.

use std::collections::HashSet;

use super::{DeclarationId, Linked, Slot};
use crate::language::syntax::ast::{
    Block, DeclarationKind, DetailKind, Expr, ExprKind, LocalName, Remark, RemarkKind, Rule, StatementKind,
    joined,
};
use crate::language::syntax::code_words;
use crate::language::text::{FileId, Span};

impl Linked {
    /// Every declaration of every file, the first file's last.
    fn all_declarations(&self) -> impl Iterator<Item = DeclarationId> {
        let files = self.files.iter().enumerate().rev();
        files.flat_map(|(file, each)| {
            (0..each.tree.declarations.len()).map(move |index| DeclarationId { file: file as FileId, index })
        })
    }

    /// Those of the declarations in force. One with a name, in a parent or a library, must also be `used`.
    pub fn assumptions(&self, used: &HashSet<DeclarationId>) -> Vec<String> {
        let holds = |id: &DeclarationId| match self.declaration(*id).kind.name() {
            Some(_) if id.file != 0 => used.contains(id),
            _ => self.files[0].scope.order.contains(id),
        };
        let mut all = Vec::new();
        for id in self.all_declarations() {
            for remark in self.declaration(id).all_remarks() {
                if remark.kind == RemarkKind::Assume && holds(&id) && !all.contains(&remark.text()) {
                    all.push(remark.text());
                }
            }
        }
        all
    }

    /// Every `call`, a later one outranking an earlier. The names of particular holes go with the board that they
    /// were on, and the words for hole, seed and store with the region.
    pub fn local_names(&self) -> impl Iterator<Item = (DeclarationId, &LocalName)> {
        self.all_declarations().filter_map(|id| match &self.declaration(id).kind {
            DeclarationKind::Call(call) => {
                let has_lapsed = |subject: &Expr| match &subject.kind {
                    ExprKind::Name(name) => {
                        ["hole", "seed", "store"].contains(&name.trim_end_matches('s'))
                            && self.has_moved_from(id.file)
                    }
                    _ => self.has_replaced(&Slot::Board, id.file),
                };
                (!call.subjects.iter().any(has_lapsed)).then_some((id, call))
            }
            _ => None,
        })
    }

    /// Whether a variant of a file names a region that the file does not.
    fn has_moved_from(&self, file: FileId) -> bool {
        let regions = |file: FileId| {
            let headings = self.file(file).tree.declarations.iter().filter_map(|each| match &each.kind {
                DeclarationKind::Game(heading) => Some(&heading.details),
                _ => None,
            });
            headings
                .flatten()
                .filter(|detail| detail.kind == DetailKind::Region)
                .map(|detail| joined(&detail.texts))
        };
        self.file(file).scope_of == 0
            && (0..file).flat_map(regions).any(|region| regions(file).all(|own| own != region))
    }

    /// Empties each `say` of a parent that tells of a rule or define which a variant has replaced.
    pub(super) fn let_sentences_lapse(&mut self) {
        let mut lapsed = Vec::new();
        for (id, kind) in self.in_force().filter(|(id, _)| id.file != 0) {
            let declaration = self.declaration(id);
            let mut told: Vec<_> =
                declaration.remarks.iter().map(|remark| (remark, declaration.span)).collect();
            kind.body().into_iter().for_each(|body| stretches(body, &mut told));
            told.retain(|&(remark, code)| {
                remark.kind == RemarkKind::Say
                    && self.leads_to_a_variant(code, id.file, &mut HashSet::from([id]))
            });
            lapsed.extend(told.into_iter().map(|(remark, _)| (id, remark.span)));
        }
        for (id, span) in lapsed {
            let declaration = &mut self.files[usize::from(id.file)].tree.declarations[id.index];
            declaration.remarks.iter_mut().for_each(|remark| empty(remark, span));
            if let DeclarationKind::Rule(Rule { body, .. })
            | DeclarationKind::Event { body, .. }
            | DeclarationKind::EndWhen { body: Some(body), .. } = &mut declaration.kind
            {
                empty_within(body, span);
            }
        }
    }

    /// Whether some code calls, directly or not, a rule or define of a variant of the file.
    fn leads_to_a_variant(&self, code: Span, file: FileId, seen: &mut HashSet<DeclarationId>) -> bool {
        code_words(code.file, self.sources.text(code)).into_iter().any(|(word, _)| {
            let Some((id, true)) = self.find(0, &word) else { return false };
            let declaration = self.declaration(id);
            matches!(declaration.kind, DeclarationKind::Rule(_) | DeclarationKind::Define(_))
                && seen.insert(id)
                && (id.file < file
                    || stacker::maybe_grow(1 << 16, 1 << 20, || {
                        self.leads_to_a_variant(declaration.span, file, seen)
                    }))
        })
    }
}

/// Each `say` of a block and of those inside it, with the code that it tells of.
fn stretches<'a>(block: &'a Block, told: &mut Vec<(&'a Remark, Span)>) {
    let mut end = block.span.end - 1;
    for statement in block.statements.iter().rev() {
        match &statement.kind {
            StatementKind::Remark(remark) if remark.kind == RemarkKind::Say => {
                told.push((remark, Span { start: remark.span.end, end, ..remark.span }));
                end = remark.span.start;
            }
            other => other.blocks().into_iter().for_each(|inner| stretches(inner, told)),
        }
    }
}

fn empty(remark: &mut Remark, span: Span) {
    if remark.span == span {
        remark.texts.clear();
    }
}

fn empty_within(block: &mut Block, span: Span) {
    for statement in &mut block.statements {
        match &mut statement.kind {
            StatementKind::Remark(remark) => empty(remark, span),
            StatementKind::When { arms, otherwise } => {
                arms.iter_mut()
                    .map(|(_, body)| body)
                    .chain(otherwise)
                    .for_each(|body| empty_within(body, span));
            }
            StatementKind::For { body, .. }
            | StatementKind::While { body, .. }
            | StatementKind::Repeat { body, .. }
            | StatementKind::As { body, .. } => empty_within(body, span),
            _ => {}
        }
    }
}

//! Spelling, in the parts of an expression whose types are not known: those after a mistake, and
//! those about the parameters of a rule that nothing calls.

use super::Checker;
use crate::language::syntax::Role;
use crate::language::syntax::ast::{Expr, ExprKind, Word};
use crate::language::text::words::{closest, excerpt, slip};
use crate::language::text::{Code, Problem};

impl Checker<'_> {
    pub(super) fn skim(&mut self, expr: &Expr) {
        // Parts that are skimmed count towards the limit too, which bounds the work.
        if self.nested(expr.span, |_| Ok(())).is_err() {
            return;
        }
        let parts: Vec<&Expr> = match &expr.kind {
            ExprKind::Number(_) | ExprKind::Hole(_) => return,
            ExprKind::Name(text) => {
                return self.spell(&Word { text: text.clone(), span: expr.span }, Code::UnknownName);
            }
            ExprKind::Group(items) => items.iter().collect(),
            ExprKind::Call { name, arguments } => {
                self.spell(name, Code::UnknownName);
                arguments.iter().collect()
            }
            ExprKind::Property { of, name, arguments } => {
                self.spell(name, Code::UnknownProperty);
                arguments.iter().chain([&**of]).collect()
            }
            ExprKind::Not(inner) | ExprKind::Negative(inner) => vec![inner],
            ExprKind::Binary(_, left, right) => vec![left, right],
            ExprKind::Conditional { condition, then, otherwise } => vec![condition, then, otherwise],
        };
        parts.into_iter().for_each(|part| self.skim(part));
    }

    /// Reports a word that means nothing anywhere, and is nearly one that does.
    fn spell(&mut self, name: &Word, code: Code) {
        let text = name.text.as_str();
        let of_language =
            || Role::PROPERTIES.into_iter().chain([Role::Function, Role::Value]).flat_map(Role::words);
        let is_known =
            self.is_known(name) || self.words.contains(&name.text) || of_language().any(|word| word == text);
        if is_known || self.is_reported(name.span) || self.may_be_lost(name) {
            return;
        }
        let mut known: Vec<&str> = self.linked.visible(name.span.file).map(|(name, _)| name).collect();
        known.extend(self.frame.names.iter().map(|(name, _)| name.as_str()));
        known.extend(of_language().chain(["not"]));
        // A library's bare name may be a word of the game that will use it, so only a swap is sure.
        let meant = closest(text, known)
            .filter(|meant| code == Code::UnknownProperty || slip(text, meant) == Some(0));
        if meant.is_some() {
            let problem = Problem::new(code, name.span, format!("nothing is called `{}`", excerpt(text)))
                .suggest(meant);
            self.report(problem);
        }
    }
}

//! Refusing a `//` remark that would make as good sense as a division.

use crate::language::check::value::Value;
use crate::language::check::{Checked, Checker, Moment};
use crate::language::model::Kind;
use crate::language::syntax::ast::{self, Division, Word};
use crate::language::syntax::{Role, could_be_division, is_property};

impl Checker<'_> {
    /// `expr` is a whole expression, and `hint` what its line wants it to be.
    pub(super) fn no_hidden_division(&mut self, expr: &ast::Expr, hint: Option<Kind>) -> Checked<()> {
        let (linked, start) = (self.linked, expr.span.start);
        let all = &linked.file(expr.span.file).tree.divisions;
        let later = &all[all.partition_point(|each| each.reading.span.start < start)..];
        let mut own = later.iter().take_while(|each| each.reading.span.start == start);
        match own.find(|division| self.makes_sense(division, hint)) {
            Some(&Division { remark, .. }) => {
                self.fail(could_be_division(remark, linked.sources.text(remark)))
            }
            None => Ok(()),
        }
    }

    /// Tries the reading, and leaves no trace of that in the game.
    fn makes_sense(
        &mut self,
        Division { remark, first_word, reading }: &Division,
        hint: Option<Kind>,
    ) -> bool {
        let is_known = first_word.as_ref().is_none_or(|word| {
            self.is_known(&Word { text: word.clone(), span: *remark }) || Role::Function.has(word)
        });
        // In a filter, a property may stand bare.
        if !is_known && !first_word.as_deref().is_some_and(is_property) {
            return false;
        }
        let (problems, variables) = (self.problems.len(), self.variables.len());
        let kept = (self.failed, self.needs.clone(), self.used.clone(), self.variable_of.clone());
        let value = self.hinted(reading, hint);
        let is_faultless = self.problems.is_empty();
        self.problems.truncate(problems);
        self.variables.truncate(variables);
        (self.failed, self.needs, self.used, self.variable_of) = kept;

        let text = &self.linked.sources.get(remark.file).text;
        match (value, hint) {
            (Ok(value), Some(wanted)) => value.kind().is_none_or(|kind| kind == wanted),
            // Only a name can be given a condition unasked: `fill board with 4 // 12 * 4 = 48` is a remark.
            (Ok(Value::One(_, Kind::Truth)), None) => {
                text[..reading.span.start as usize].trim_end().ends_with(['=', '(', ','])
            }
            (Ok(_), None) => true,
            // The parameters of a rule that nothing calls might be numbers.
            (Err(_), _) => {
                is_known && is_faultless && remark.file == 0 && self.context.moment == Moment::Unknown
            }
        }
    }
}

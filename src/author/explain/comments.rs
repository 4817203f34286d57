//! A library's comments, made to fit each use.

use super::conditions::clause;
use super::nouns::{inside, noun, quoted, seeds, some};
use super::reader::Reader;
use super::term::{Sort, Term};
use crate::language::link::DeclarationId;
use crate::language::syntax::ast::{Operator, Word};

impl Reader<'_> {
    /// The first sentence of a library's comment, made to fit one use. None if it cannot be.
    ///
    /// A clause after a semicolon is left out if it speaks of an empty set, or if it begins with "if" and the
    /// rule has a branch that is never taken.
    pub fn comment(
        &self,
        id: DeclarationId,
        parameters: &[Word],
        arguments: &[Term],
        has_dead_branch: bool,
    ) -> Option<String> {
        let comment = (self.linked.file(id.file).scope_of != 0).then(|| self.linked.comment_on(id))?;
        let sentence = comment.split(". ").next()?.trim_end_matches('.');
        let clauses: Vec<&str> = sentence.split("; ").collect();
        let is_void = |clause: &str| {
            let mut given = parameters.iter().zip(arguments);
            given.any(|(name, argument)| argument.is_void() && mentions(clause, name))
        };
        let is_optional = |clause: &&str| clause.starts_with("if ");
        if sentence.is_empty() || is_void(clauses[0]) || has_dead_branch && !clauses.iter().any(is_optional) {
            return None;
        }
        let fits = |clause: &&str| !(is_void(clause) || has_dead_branch && is_optional(clause));
        let kept = clauses.into_iter().filter(fits).collect::<Vec<_>>().join("; ");
        let first = kept.split([' ', '\'']).next().unwrap_or_default();
        let is_name = self.rules.board.players.contains(&first.to_lowercase());
        let kept = if is_name { kept.clone() } else { first.to_lowercase() + &kept[first.len()..] };
        Some(
            filled(&self.vocabulary.for_the_board(&kept), parameters, arguments)
                + &self.unsaid(sentence, parameters, arguments),
        )
    }

    /// The arguments that a sentence does not speak of and the reader could not guess.
    pub fn unsaid(&self, sentence: &str, parameters: &[Word], arguments: &[Term]) -> String {
        let is_plain = |argument: &Term| match argument {
            Term::Said(words, _) => self.scope.here == Some(words) || self.scope.names.contains(argument),
            _ => matches!(argument, Term::Passed(..) | Term::Keyword("mover" | "here")),
        };
        let left = parameters
            .iter()
            .zip(arguments)
            .filter(|(name, argument)| !mentions(sentence, name) && !is_plain(argument));
        left.map(|(name, argument)| format!(" ({}: {})", quoted(&name.text), noun(argument))).collect()
    }
}

fn mentions(sentence: &str, parameter: &Word) -> bool {
    sentence.to_lowercase().contains(&format!("`{}`", parameter.text))
}

/// With each argument in place of its parameter, which stands in backticks.
fn filled(sentence: &str, parameters: &[Word], arguments: &[Term]) -> String {
    let (mut text, mut pieces) = (String::new(), sentence.split('`'));
    text.extend(pieces.next());
    while let (Some(name), mut rest) = (pieces.next(), pieces.next().unwrap_or_default()) {
        let Some((_, argument)) =
            parameters.iter().zip(arguments).find(|given| given.0.text.eq_ignore_ascii_case(name))
        else {
            text.extend([name, rest]);
            continue;
        };
        let is_count = !matches!(argument, Term::List(_) | Term::Binary(Operator::Range, _))
            && rest.starts_with(" seeds");
        // The words on each side say what form it must take.
        let phrase = match argument.element() {
            Sort::Truth => clause(argument),
            Sort::Number if is_count => {
                rest = &rest[" seeds".len()..];
                seeds(argument, None)
            }
            Sort::Place if text.ends_with(" in ") => {
                text.truncate(text.len() - "in ".len());
                inside(argument)
            }
            _ if text.ends_with(" of ") => some(argument),
            _ => noun(argument),
        };
        text.extend([&phrase, rest]);
    }
    text
}

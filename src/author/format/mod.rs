//! The one layout of a description.

mod items;
mod page;
mod part;
mod phrase;

use std::collections::HashSet;

use crate::game::{Description, Error, ErrorKind, with_room};
use crate::language::syntax::{self, Role, ast::File};
use crate::language::text::{Code, Diagnostic, Problem, Source, Sources, Span, decode};
use page::Page;
pub(super) use part::part;

/// Lays a description or a library out in the standard way, keeping every comment. Its diagnostics call it
/// `name`. The files that it imports are not needed.
///
/// ```
/// assert_eq!(mg::format("mine.mg", "Board 2x6 // two rows")?, "board 2 x 6 # two rows\n");
/// # Ok::<(), mg::Error>(())
/// ```
///
/// # Errors
///
/// If it has a mistake of syntax, has a `//` that could be a division, or would not read back as the same description.
pub fn format(name: &str, text: impl AsRef<[u8]>) -> Result<String, Error> {
    let refusal = |text: &str, problems: Vec<Problem>| {
        let mut sources = Sources::default();
        sources.add(Source::new(name, text.to_owned()));
        let diagnostics = problems.into_iter().map(|problem| Diagnostic::new(problem, &sources));
        Error::of(ErrorKind::Description, diagnostics.collect())
    };
    let text = decode(text.as_ref()).map_err(|bad| refusal(&bad.shown, vec![bad.problem]))?;
    with_room(|| {
        let (tree, problems) = syntax::parse(0, &text);
        if problems.iter().any(Problem::is_error) {
            return Err(refusal(&text, problems));
        }
        let doubtful = doubtful_remarks(name, &text, &tree).map_err(|problems| refusal(&text, problems))?;
        let mut page = Page::new(&text, &tree.comments, &doubtful);
        tree.declarations.iter().for_each(|declaration| page.declaration(declaration));
        let tidy = page.finish();
        verify(&text, &tree, &tidy).map_err(|problem| refusal(&text, vec![*problem]))?;
        if let Some(&remark) = doubtful.first()
            && syntax::parse(0, &tidy).0.divisions.len() != doubtful.len()
        {
            return Err(refusal(&text, vec![syntax::could_be_division(remark, &text[remark.range()])]));
        }
        Ok(tidy)
    })
}

/// The `//` remarks that must stay as they are, since nothing here shows that they are not divisions.
/// One that could well be a division is a mistake.
fn doubtful_remarks(name: &str, text: &str, tree: &File) -> Result<Vec<Span>, Vec<Problem>> {
    let loaded = (!tree.divisions.is_empty()).then(|| Description::parse(name, text));
    let Some(Err(error)) = loaded else { return Ok(Vec::new()) };
    let problems = error.diagnostics().iter().map(|each| &each.problem);
    let divisions: Vec<Problem> = problems.filter(|each| each.code == Code::Division).cloned().collect();
    if !divisions.is_empty() {
        return Err(divisions);
    }
    let words: HashSet<String> = syntax::code_words(0, text).into_iter().map(|(word, _)| word).collect();
    let may_be_known = |word: &String| {
        ["use", "extends", word].iter().any(|word| words.contains(*word))
            || Role::Value.has(word)
            || Role::Function.has(word)
    };
    let doubtful = tree.divisions.iter().filter(|each| each.first_word.as_ref().is_none_or(may_be_known));
    Ok(doubtful.map(|each| each.remark).collect())
}

/// The safety net: the new text must have the same tree and the same comments.
fn verify(text: &str, tree: &File, tidy: &str) -> Result<(), Box<Problem>> {
    decode(tidy.as_bytes()).map_err(|bad| Problem {
        message: format!("once formatted, {}", bad.problem.message),
        ..bad.problem
    })?;
    let (again, problems) = syntax::parse(0, tidy);
    let comments = |text: &str, tree: &File| -> Vec<String> {
        tree.comments.iter().map(|span| page::comment(&text[span.range()])).collect()
    };
    let mut pairs = tree.declarations.iter().zip(&again.declarations);
    let changed = pairs.find(|(old, new)| without_spans(old) != without_spans(new)).map(|(old, _)| old.span);
    if changed.is_none()
        && !problems.iter().any(Problem::is_error)
        && tree.declarations.len() == again.declarations.len()
        && comments(text, tree) == comments(tidy, &again)
    {
        return Ok(());
    }
    let span = changed.unwrap_or_default();
    let problem = Problem::new(Code::Syntax, span, "this cannot be formatted without changing what it says");
    Err(problem.help("if a name here is also a word of the language, choose another").into())
}

fn without_spans(tree: &impl std::fmt::Debug) -> String {
    let shown = format!("{tree:?}");
    let mut parts = shown.split("Span { file:");
    let first = parts.next();
    first.into_iter().chain(parts.map(|part| part.split_once('}').map_or(part, |(_, rest)| rest))).collect()
}

//! Telling a name that is misspelt where it is declared from one that is misspelt where it is used.

use std::collections::HashMap;

use crate::language::link::{BuiltIn, Linked};
use crate::language::syntax::{Role, code_words, is_property, keywords};
use crate::language::text::words::{closest, excerpt};
use crate::language::text::{Code, FileId, Problem, Span};

/// Puts one problem at a misspelt declaration in place of one at each use of the name.
pub fn blame_slips(linked: &Linked, mut problems: Vec<Problem>) -> Vec<Problem> {
    let named = |problem: &Problem| {
        let unknown = [Code::UnknownName, Code::UnknownProperty, Code::BadOption, Code::BadExample];
        unknown.contains(&problem.code).then(|| linked.sources.text(problem.span).to_lowercase())
    };
    let mut names: Vec<String> = problems.iter().filter_map(named).collect();
    if names.is_empty() {
        return problems;
    }
    names.sort();
    names.dedup();
    let mut mentions: HashMap<String, Vec<Span>> = HashMap::new();
    for file in 0..linked.files.len() as FileId {
        for (word, span) in code_words(file, &linked.sources.get(file).text) {
            mentions.entry(word).or_default().push(span);
        }
    }
    // A word of the author's that stands only once, and is no mistake there, is declared and never used.
    let keywords = keywords();
    let is_lone = |word: &str, spans: &[Span]| {
        matches!(spans, [only] if only.file == 0 && problems.iter().all(|problem| problem.span != *only))
            && !keywords.iter().any(|keyword| keyword == word)
            && !(Role::Value.has(word) || Role::Function.has(word) || is_property(word))
    };
    let lone: Vec<&str> =
        mentions.iter().filter(|(word, spans)| is_lone(word, spans)).map(|(word, _)| word.as_str()).collect();
    for name in names.iter().filter(|name| mentions.contains_key(*name)) {
        let Some(declared) = closest(name, lone.iter().copied()) else { continue };
        let is_use = |problem: &Problem| named(problem).as_ref() == Some(name);
        let uses: Vec<&Problem> = problems.iter().filter(|problem| is_use(problem)).collect();
        let is_slip = match [name, declared].map(|word| is_familiar(word, linked)) {
            [true, false] => true,
            [false, true] => false,
            _ => uses.len() > 1 && uses[0].replacement.as_deref() == Some(declared),
        };
        if let Some(first) = uses.first().filter(|_| is_slip) {
            let message = format!(
                "this is called `{}` here, and `{}` where it is used",
                excerpt(declared),
                excerpt(name)
            );
            let problem = Problem::new(Code::UnknownName, mentions[declared][0], message);
            let problem = problem.label("declared here").also(first.span, "used here").suggest(Some(name));
            problems.retain(|problem| !is_use(problem));
            problems.push(problem);
        }
    }
    problems
}

/// Whether each part of a name is a word of the file's comments, or of the built-in files, which serve as a dictionary.
fn is_familiar(name: &str, linked: &Linked) -> bool {
    let comments = linked.file(0).tree.comments.iter().map(|&span| linked.sources.text(span));
    let texts: Vec<&str> = comments.chain(BuiltIn::all().iter().map(|file| file.text)).collect();
    let has_word = |text: &str, word: &str| {
        text.match_indices(word).any(|(at, _)| {
            !text[..at].ends_with(char::is_alphabetic)
                && !text[at + word.len()..].starts_with(char::is_alphabetic)
        })
    };
    name.split('_').filter(|part| !part.is_empty()).all(|part| texts.iter().any(|text| has_word(text, part)))
}

//! The table of the language's words is in step with the grammar and the manual.

use std::collections::BTreeSet;

use super::editing::{Editor, GAME};
use crate::support::source;

/// The words of one role in grammar/words.txt.
fn table(heading: &str) -> BTreeSet<String> {
    let text = source("grammar/words.txt");
    let lines = text.lines().skip_while(|line| *line != format!("[{heading}]")).skip(1);
    lines.map_while(|line| Some(line.split_once(": ")?.0.to_owned())).collect()
}

fn code_in(markdown: &str) -> impl Iterator<Item = &str> {
    markdown.split('`').skip(1).step_by(2)
}

/// The words in the first column of the manual's table with this heading.
fn manual(heading: &str) -> BTreeSet<String> {
    let text = source("docs/language.md");
    let rows = text.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |")));
    let cells = rows.map_while(|row| row.strip_prefix('|')?.split('|').next());
    let word = |code: &str| code.trim_start_matches('.').split(['(', '{']).next().unwrap().trim().to_owned();
    cells.flat_map(code_in).map(word).collect()
}

#[test]
fn properties_and_values_are_those_of_the_manual() {
    let mut editor = Editor::new();
    for (heading, subject) in [("Of a place", "a1"), ("Of a set", "board"), ("Of a player", "south")] {
        let offered = BTreeSet::from_iter(editor.labels(&format!("{GAME}define d = {subject}.‸")));
        assert_eq!(offered, manual(heading), "{heading}");
    }
    let (mut provided, mut listed) = (table("value"), manual("Word"));
    // The manual tells of `it` among the filters, and the players' names are a game's own.
    assert!(provided.remove("it") && listed.remove("south") && listed.remove("north"));
    assert_eq!(provided, listed);
    let events = manual("Event").into_iter().map(|event| event.replace(" CONDITION", ""));
    assert!(events.collect::<BTreeSet<_>>().is_subset(&table("declaration")));
}

#[test]
fn keywords_are_those_of_the_grammar_and_all_words_are_in_the_manual() {
    let words_of = |roles: &[&str]| -> BTreeSet<String> {
        let phrases: Vec<String> = roles.iter().flat_map(|role| table(role)).collect();
        phrases.iter().flat_map(|phrase| phrase.split(' ')).map(str::to_owned).collect()
    };
    let keywords = words_of(&["declaration", "detail", "step", "statement", "joint", "operator"]);
    let grammar = source("grammar/mg.pest");
    let rules = grammar.lines().filter_map(|line| line.strip_prefix("k_")?.split(' ').next());
    assert_eq!(keywords, rules.map(str::to_owned).chain(table("operator")).collect());

    let text = source("docs/language.md");
    let pieces = code_in(&text).flat_map(|code| code.split(|letter: char| !letter.is_alphabetic()));
    let shown: BTreeSet<String> = pieces.map(str::to_owned).collect();
    let others = words_of(&["function", "of a number", "of a direction"]);
    assert_eq!(keywords.union(&others).filter(|word| !shown.contains(*word)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_keyword_and_property_of_a_shipped_game_has_documentation() {
    let mut editor = Editor::new();
    let (text, mut seen) = (source("games/kalah.mg"), BTreeSet::new());
    for token in mg::highlight(&text) {
        let is_provided =
            matches!(token.kind, mg::TokenKind::Keyword | mg::TokenKind::Builtin | mg::TokenKind::Property);
        if is_provided && seen.insert(&text[token.range.clone()]) {
            let (before, after) = text.split_at(token.range.start);
            assert_ne!(editor.hover(&format!("{before}‸{after}")), "", "{}", &text[token.range]);
        }
    }
    assert!(seen.len() > 30);
}

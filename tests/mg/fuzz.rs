//! Mutated descriptions: none may panic or hang, and those that load must play the same both ways.

use mg::{Description, Settings};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::engine::{both_ways, compiled, play_both_ways};
use crate::support::source;

/// Words that can stand for each other, so that many mutants still load.
const FAMILIES: [&[&str]; 10] = [
    &["0", "1", "2", "3", "4", "7", "31", "30000", "1000000000"],
    &["==", "!=", "<", "<=", ">", ">="],
    &["+", "-", "*", "/", "%"],
    &["mover", "opponent", "south", "nobody", "last_mover"],
    &["here", "origin", "a1", "nowhere", "here.next", "mover.store"],
    &["and", "or"],
    &["when", "unless"],
    &["occupied", "empty", "closed"],
    &["require", "prefer"],
    &["{", "}", "(", ")", "\"", ",", ".", "\n", "#", "é", "\u{1b}"],
];

fn words(text: &str) -> Vec<String> {
    let class = |letter: char| {
        if letter.is_alphanumeric() || letter == '_' {
            0
        } else if "=!<>".contains(letter) {
            1
        } else {
            2
        }
    };
    let letters: Vec<char> = text.chars().collect();
    letters.chunk_by(|&a, &b| class(a) == class(b) && class(a) < 2).map(String::from_iter).collect()
}

/// The rules of a file, without its comments and examples.
fn rules_of(file: &str) -> Vec<String> {
    let text = source(file);
    let code = text
        .lines()
        .take_while(|line| !line.starts_with("example"))
        .filter(|line| !line.trim_start().starts_with('#'));
    words(&code.collect::<Vec<_>>().join("\n"))
}

fn mutate(words: &mut Vec<String>, (kind, at, other): (u8, Index, Index)) {
    let family = |word: &str| FAMILIES.iter().find(|family| family.contains(&word));
    let start = at.index(words.len());
    match kind {
        0 => drop(words.remove(start)),
        1 => words.insert(start, other.get(words).clone()),
        2 => words[start] = (*other.get(FAMILIES[9])).to_owned(),
        _ => {
            let members: Vec<usize> = (0..words.len())
                .filter(|&index| family(&words[index]).is_some_and(|family| family[0] != "{"))
                .collect();
            if let Some(&index) = members.get(at.index(members.len().max(1))) {
                words[index] = (*other.get(family(&words[index]).unwrap())).to_owned();
            }
        }
    }
}

#[test]
fn mutated_descriptions_are_refused_or_play() {
    let games: Vec<Vec<String>> = mg::catalogue("").iter().map(|entry| rules_of(&entry.file)).collect();
    let cases = std::env::var("MG_TEST_SEEDS").map_or(1, |count| count.parse().unwrap()) * 600;
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 20, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let changes = proptest::collection::vec((0..10_u8, any::<Index>(), any::<Index>()), 1..4);
    let (played, refused) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let outcome = runner.run(&(any::<Index>(), changes, any::<bool>()), |(game, changes, as_match)| {
        let mut words = game.get(&games).clone();
        changes.into_iter().for_each(|change| mutate(&mut words, change));
        let text = words.concat();
        let tried = std::panic::catch_unwind(|| {
            let games = Description::parse("mutant.mg", &text)
                .and_then(|description| both_ways(&description, &Settings::default().as_match(as_match)));
            let outcome = games.map(|games| play_both_ways("mutant", &compiled(games), 1, 25));
            if let Err(error) | Ok(Err(error)) = &outcome {
                let report = error.render(false);
                assert!(!error.diagnostics().is_empty() && !report.contains('\u{1b}'), "{report}");
            }
            outcome.is_ok()
        });
        let count = if tried.map_err(|_| TestCaseError::fail(text))? { &played } else { &refused };
        count.set(count.get() + 1);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(
        played.get() > cases / 5 && refused.get() > cases / 5,
        "{played:?} played and {refused:?} were refused"
    );
}

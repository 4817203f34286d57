//! Changes each number, comparison and direction in the rules of the reference games, one at a time,
//! to see that their examples and snapshots notice. `--nocapture` prints the figures.

use std::collections::BTreeMap;
use std::ops::Range;

use mg::{Description, Files};
use rayon::prelude::*;

use crate::support::{REFERENCE_GAMES, source};

/// Each is changed to every other of its group.
const GROUPS: [&[&str]; 7] = [
    &["==", "!=", "<", "<=", ">", ">="],
    &["clockwise", "anticlockwise"],
    &["next", "previous"],
    &["onwards", "backwards"],
    &["leftmost", "rightmost"],
    &["even", "odd"],
    &["empty", "occupied"],
];

/// The rules of games/lib/rounds.mg that Hoyito and Ba-awa use.
const LIBRARY_RULES: [&str; 4] = ["refill_or_close", "end_match_below", "fill_or_close", "winner_starts"];

/// Mutants that play exactly as the original does, from any position: the game, the changed text, and why.
const EQUIVALENT: &[(&str, &str, &str)] = &[
    (
        "hoyito",
        "relay when here.seeds != 1",
        "it adds only an empty hole, and lifting that ends the turn too",
    ),
    ("hus_damara", "12..25 step 2", "25 is not a step from 12, so the values are the same"),
    ("hus_damara", "stop when here.seeds <= 1", "a seed has just fallen there, so it is not empty"),
    ("kalah", "here.seeds <= 1", "a seed has just fallen there, so it is not empty"),
    ("oware", "run.seeds != opponent.holes.seeds", "the run is part of those holes, so it never holds more"),
    ("toguz_kumalak", "hand.seeds != 1", "an occupied hole has just been lifted, so the hand is not empty"),
    ("toguz_kumalak", "here.number >= 9", "no hole has a number past nine"),
    ("hoyito", ".count != 2", "there are only two players"),
];

struct Mutant {
    game: &'static str,
    /// Of the game, and of the library `rounds`.
    texts: [String; 2],
    line: String,
}

impl Files for Mutant {
    fn find(&self, wanted: &str, _: &str) -> std::io::Result<Option<(String, Vec<u8>)>> {
        Ok((wanted == "rounds").then(|| ("rounds.mg".to_owned(), self.texts[1].clone().into())))
    }
}

/// The words, numbers and comparisons of the declarations that `wanted` picks by their first line.
fn tokens(text: &str, wanted: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
    let class = |letter: char| match letter {
        '<' | '>' | '=' | '!' => 1,
        _ if letter.is_alphanumeric() || letter == '_' => 2,
        _ => 0,
    };
    let (mut tokens, mut start, mut is_wanted) = (Vec::<Range<usize>>::new(), 0, false);
    for line in text.split_inclusive('\n') {
        if line.starts_with(char::is_alphabetic) {
            is_wanted = wanted(line);
        }
        let mut before = 0;
        for (at, letter) in line.split('#').next().unwrap().char_indices().filter(|_| is_wanted) {
            let end = start + at + letter.len_utf8();
            match class(letter) {
                0 => {}
                same if same == before => tokens.last_mut().unwrap().end = end,
                _ => tokens.push(start + at..end),
            }
            before = class(letter);
        }
        start += line.len();
    }
    tokens
}

/// Each changed text, with its changed line.
fn mutations(text: &str, wanted: impl Fn(&str) -> bool) -> Vec<(String, String)> {
    let mut all = Vec::new();
    for token in tokens(text, wanted) {
        let (before, word, after) = (&text[..token.start], &text[token.clone()], &text[token.end..]);
        let (head, tail) = (before.rsplit('\n').next().unwrap(), after.split('\n').next().unwrap());
        let group = GROUPS.into_iter().find(|group| group.contains(&word)).unwrap_or(&[]);
        let replacements = match word.parse::<i64>() {
            Ok(number) => vec![(number - 1).to_string(), (number + 1).to_string()],
            _ if word == "in"
                && !["for ", "option "].iter().any(|start| head.trim_start().starts_with(start)) =>
            {
                vec!["not in".to_owned()]
            }
            // `winner plays next` names no direction.
            _ if head.ends_with("plays ") => Vec::new(),
            _ => group.iter().filter(|other| **other != word).map(|other| other.to_string()).collect(),
        };
        let changed = |new| (format!("{before}{new}{after}"), format!("{head}{new}{tail}").trim().to_owned());
        all.extend(replacements.into_iter().map(changed));
    }
    all
}

fn mutants() -> Vec<Mutant> {
    let (mut all, library) = (Vec::new(), source("games/lib/rounds.mg"));
    for game in REFERENCE_GAMES {
        let text = source(&format!("games/{game}.mg"));
        let own = mutations(&text, |line| !line.starts_with("game ") && !line.starts_with("example "));
        all.extend(own.into_iter().map(|(changed, line)| Mutant {
            game,
            texts: [changed, library.clone()],
            line,
        }));
    }
    let (game, text) = ("hoyito", source("games/hoyito.mg"));
    let used = mutations(&library, |line| {
        LIBRARY_RULES.iter().any(|name| line.starts_with(&format!("rule {name}(")))
    });
    all.extend(used.into_iter().map(|(changed, line)| Mutant { game, texts: [text.clone(), changed], line }));
    all
}

fn caught_by(mutant: &Mutant) -> Option<&'static str> {
    let Ok(description) = Description::parse_with("mutant.mg", &mutant.texts[0], mutant) else {
        return Some("refused on loading");
    };
    if description.run_examples().iter().any(|example| example.failure.is_some()) {
        return Some("caught by an example");
    }
    let stored = source(&format!("games/snapshots/{}.snap", mutant.game));
    let matches = description.snapshot().is_ok_and(|snapshot| snapshot.mismatch(stored).is_none());
    (!matches).then_some("caught by the snapshot alone")
}

#[test]
fn examples_and_snapshots_catch_every_mutant_that_is_not_equivalent() {
    for game in REFERENCE_GAMES {
        let texts = [format!("games/{game}.mg"), "games/lib/rounds.mg".to_owned()].map(|path| source(&path));
        assert_eq!(caught_by(&Mutant { game, texts, line: String::new() }), None, "{game} fails unchanged");
    }
    let mutants = mutants();
    let fates: Vec<_> = mutants.par_iter().map(caught_by).collect();
    let mut figures = BTreeMap::new();
    fates.iter().for_each(|fate| *figures.entry(fate.unwrap_or("survived")).or_insert(0) += 1);
    println!("{} mutants: {figures:?}", mutants.len());

    let survivors = mutants.iter().zip(fates).filter(|(_, fate)| fate.is_none()).map(|(mutant, _)| mutant);
    let listed = |mutant: &Mutant| {
        let found =
            EQUIVALENT.iter().position(|(game, text, _)| *game == mutant.game && mutant.line.contains(text));
        found.ok_or_else(|| format!("{}: {}", mutant.game, mutant.line))
    };
    let (known, unknown): (Vec<_>, Vec<_>) = survivors.map(listed).partition(Result::is_ok);
    assert!(unknown.is_empty(), "nothing catches {unknown:#?}");
    assert_eq!(
        known,
        (0..EQUIVALENT.len()).map(Ok).collect::<Vec<_>>(),
        "each excuse is for one survivor, in order"
    );
}

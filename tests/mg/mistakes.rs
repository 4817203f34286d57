//! What `mg check` says about mistakes. A new case is a new file in tests/mistakes.

use std::collections::BTreeSet;
use std::fs;

use mg::{Description, Diagnostic, Random};
use rayon::prelude::*;

use crate::support::{Folder, repository, source};

/// Each file of tests/mistakes: its name, its text, and the report on it.
fn reports() -> Vec<(String, String, String)> {
    let folder = repository("tests/mistakes");
    let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| name.ends_with(".mg")).collect();
    let report = |name: &String| {
        let output = Folder::new().command(&["check", name]).current_dir(&folder).output().unwrap();
        let report = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(report.contains("error[").into()), "{report}");
        (name.replace(".mg", ""), source(&folder.join(name)), report)
    };
    names.par_iter().map(report).collect()
}

#[test]
fn each_mistake_has_its_message_and_its_help() {
    let reports = reports();
    assert!(reports.len() >= 60);
    for (name, text, report) in reports {
        let count =
            report.lines().filter(|line| line.starts_with("error[") || line.starts_with("warning[")).count();
        assert!(count > 0 && report.matches("\n  help: ").count() == count, "{name}:\n{report}");
        insta::with_settings!({ snapshot_path => "../mistakes/messages", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, format!("{text}\n--- mg check\n\n{report}"));
        });
    }
}

#[test]
fn the_manual_lists_every_code_and_no_other() {
    let table = source("src/language/text/code.rs");
    let codes: BTreeSet<&str> =
        table.split("\ncodes! {").nth(1).unwrap().split('"').skip(1).step_by(2).collect();
    let page = source("docs/errors.md");
    let page = page.split("## Other spellings").next().unwrap();
    let listed: BTreeSet<&str> =
        page.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    assert!(codes.contains("syntax"));
    assert_eq!(listed, codes);
}

#[test]
fn habits_that_can_mean_only_one_thing_are_accepted() {
    let clean = "game \"G\"\nboard 3 x 4 without b2, c2\nsowing anticlockwise around board\nsetup { fill board with 3 }\n\
        turn { choose hole from mover.holes where occupied\nsow hole }\n\
        on last seed { capture here when here.seeds == 2 and not here.next.empty }\nend when board.seeds < 4\n";
    let played = |text: &str| {
        let description = crate::support::parse(text);
        assert!(description.warnings().is_empty(), "{text}");
        let totals =
            description.game(&mg::Settings::default()).unwrap().start().unwrap().playouts(0, 0..20).unwrap();
        format!("{totals:?}")
    };
    for (ours, theirs) in [
        ("here when", "here if"),
        ("==", "="),
        (" and not ", " && !"),
        ("anticlockwise", "counterclockwise"),
        ("anticlockwise", "Anti-Clockwise"),
        ("3 x 4", "3x4"),
        ("3 x 4", "3 × 4"),
        (" without", "\n  without"),
        ("capture here", "Capture Here"),
        ("\"G\"", "“G”"),
        (" ", "\u{a0}"),
        ("\nsow", "; sow"),
        ("\nend", " // the end\nend"),
    ] {
        assert!(clean.contains(ours));
        assert_eq!(played(&clean.replace(ours, theirs)), played(clean), "{theirs}");
    }
}

/// Where each word stands that is outside comments and quotes and has two letters to swap.
fn code_words(text: &str) -> Vec<(usize, &str)> {
    let (mut words, mut at) = (Vec::new(), 0);
    while let Some(letter) = text[at..].chars().next() {
        let rest = &text[at..];
        let word =
            rest.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').next().unwrap();
        if !swaps(word).is_empty() {
            words.push((at, word));
        }
        at += match letter {
            '#' => rest.find('\n').unwrap_or(rest.len()),
            '"' => rest[1..].find('"').unwrap() + 2,
            _ => word.len().max(letter.len_utf8()),
        };
    }
    words
}

fn swaps(word: &str) -> Vec<usize> {
    let differ = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic);
    word.as_bytes().windows(2).enumerate().filter(|(_, pair)| differ(pair)).map(|(at, _)| at).collect()
}

fn diagnostics(text: &[u8]) -> Vec<Diagnostic> {
    Description::parse("swapped.mg", text)
        .map_or_else(|error| error.diagnostics().to_vec(), |loaded| loaded.warnings())
}

/// The games and then the libraries, in a fixed order.
fn shipped_texts() -> Vec<String> {
    let mut libraries: Vec<_> =
        fs::read_dir(repository("games/lib")).unwrap().map(|entry| entry.unwrap().path()).collect();
    libraries.retain(|path| path.extension().is_some_and(|extension| extension == "mg"));
    libraries.sort();
    let games = mg::catalogue("").into_iter().map(|entry| repository(&entry.file));
    games.chain(libraries).map(|path| source(&path)).collect()
}

#[test]
fn any_word_lost_or_changed_gets_help_and_no_panic() {
    const STRAYS: [&str; 20] = [
        "", "", "", "{", "}", "(", ")", "\"", "“", "'", ".", ",", "\n", "=", "is", "then", "of", "when", "0",
        "é",
    ];
    let texts = shipped_texts();
    let count: u64 = std::env::var("MG_TEST_SEEDS").map_or(1, |count| count.parse().unwrap()) * 200;
    let reported = (0..count).into_par_iter().filter(|&seed| {
        let mut random = Random::new(seed);
        let mut below = |count: usize| random.below(count as u32) as usize;
        let mut text = texts[below(texts.len())].clone();
        let words = code_words(&text);
        let mut chosen =
            [(); 2].map(|()| words[below(words.len())]).map(|(at, word)| at..at + word.len()).to_vec();
        chosen.sort_by_key(|word| std::cmp::Reverse(word.start));
        chosen.dedup();
        chosen.into_iter().for_each(|word| text.replace_range(word, STRAYS[below(STRAYS.len())]));
        let found = diagnostics(text.as_bytes());
        for diagnostic in &found {
            assert!(diagnostic.render(false).contains("help: "), "{diagnostic}\n{text}");
        }
        !found.is_empty()
    });
    assert!(reported.count() as u64 > count * 9 / 10);
}

/// `--nocapture` shows the figures and each miss; `MG_TEST_SEEDS=10` makes ten times as many swaps.
#[test]
fn two_swapped_letters_are_found_and_mended() {
    let texts = shipped_texts();
    let count: u64 = std::env::var("MG_TEST_SEEDS").map_or(1, |count| count.parse().unwrap()) * 400;
    let trial = |seed: u64| {
        let mut random = Random::new(seed);
        let mut below = |count: usize| random.below(count as u32) as usize;
        let text = &texts[below(texts.len())];
        let words = code_words(text);
        let (start, word) = words[below(words.len())];
        let at = start + swaps(word)[below(swaps(word).len())];
        let mut swapped = text.clone().into_bytes();
        swapped.swap(at, at + 1);
        let (found, line) = (diagnostics(&swapped), text[..at].matches('\n').count() + 1);
        let first = found
            .first()
            .filter(|first| (first.location.file.as_str(), first.location.line) == ("swapped.mg", line));
        let mended = first.is_some_and(|first| first.help == Some(format!("did you mean `{word}`?")));
        if !mended {
            let written = String::from_utf8_lossy(&swapped).lines().nth(line - 1).unwrap().trim().to_owned();
            println!(
                "{word} in {line}: {written}\n    {:?}",
                found.first().map(|first| (first.to_string(), &first.help))
            );
        }
        [first.is_some(), mended, found.len() == 1].map(u64::from)
    };
    let [on_line, mended, alone] = (0..count)
        .into_par_iter()
        .map(trial)
        .reduce(|| [0; 3], |a, b| [0, 1, 2].map(|index| a[index] + b[index]));
    println!(
        "of {count} swaps: {on_line} first reported on their line, {mended} with the right word, {alone} alone"
    );
    assert!(on_line * 100 >= count * 95 && mended * 100 >= count * 90, "{on_line} and {mended} of {count}");
}

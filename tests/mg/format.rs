//! `mg fmt`

use std::fs;

use mg::{Description, Settings};
use proptest::prelude::*;

use crate::support::{Folder, repository, source};

fn tidy(text: &str) -> String {
    mg::format("test.mg", text).unwrap_or_else(|error| panic!("{}\n{text}", error.render(false)))
}

fn shipped_files() -> Vec<String> {
    let (mut texts, mut folders) = (Vec::new(), vec![repository("games")]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "mg") {
                texts.push(source(&path));
            }
        }
    }
    texts.sort();
    texts
}

/// A line's code and its comment.
fn split(line: &str) -> (&str, &str) {
    let mut quoted = false;
    let at = line.find(|letter| {
        quoted ^= letter == '"';
        letter == '#' && !quoted
    });
    line.split_at(at.unwrap_or(line.len()))
}

fn comments(text: &str) -> Vec<&str> {
    text.lines().map(|line| split(line).1.trim_end()).filter(|comment| !comment.is_empty()).collect()
}

/// The same description with other spaces, capitals and line breaks, and perhaps new comments at the breaks.
fn scrambled(text: &str, dice: &[u8], with_comments: bool) -> String {
    let mut dice = dice.iter().cycle().enumerate();
    let mut out = String::new();
    for line in text.lines() {
        let (code, comment) = split(line);
        let (mut quoted, mut previous) = (false, "");
        for word in code.trim().split(' ') {
            let (count, &roll) = dice.next().unwrap();
            let may_break = previous.ends_with(',')
                || ["=", "==", "+", "and", "or", "where", "in", "{"].contains(&previous)
                || ["and", "else", "then", "{", "}"].contains(&word) && !previous.is_empty();
            out += &match roll % 16 {
                _ if quoted => " ".to_owned(),
                0 if may_break && with_comments => format!(" # note {count}\n"),
                1 if may_break && with_comments => format!("\n\t# note {count}\n"),
                2 | 3 if may_break => "\n     ".to_owned(),
                4 => "\t".to_owned(),
                5 => " \u{a0} ".to_owned(),
                _ => " ".to_owned(),
            };
            out += &match word {
                _ if quoted || word.contains('"') || roll < 200 => word.to_owned(),
                "when" => "if".to_owned(),
                "anticlockwise" => "counterclockwise".to_owned(),
                _ => word.to_uppercase(),
            };
            quoted ^= word.matches('"').count() % 2 == 1;
            previous = word;
        }
        out += comment;
        out += "\r\n";
    }
    out
}

/// The positions of one arbitrary game.
fn behaviour(text: &str, dice: &[u8]) -> Vec<String> {
    let description = Description::parse("test.mg", text).unwrap();
    if description.is_library() {
        return Vec::new();
    }
    let mut position = description.game(&Settings::default().as_match(true)).unwrap().start().unwrap();
    let mut seen = Vec::new();
    for &roll in dice {
        let legal = position.state().legal;
        seen.push(format!("{position} {legal:?}"));
        let Some(choice) = legal.get(usize::from(roll) % legal.len().max(1)) else { break };
        position.play(choice).unwrap();
    }
    seen
}

#[test]
fn formatting_changes_no_behaviour_and_loses_no_comment() {
    let inputs = (prop::sample::select(shipped_files()), prop::collection::vec(any::<u8>(), 30..60));
    proptest!(ProptestConfig::with_cases(150), |((text, dice) in inputs)| {
        let untidy = scrambled(&text, &dice, true);
        let formatted = tidy(&untidy);
        prop_assert_eq!(comments(&formatted), comments(&untidy));
        prop_assert_eq!(behaviour(&formatted, &dice), behaviour(&text, &dice));
        prop_assert_eq!(&tidy(&formatted), &formatted);
        prop_assert_eq!(tidy(&scrambled(&text, &dice, false)), tidy(&text));
    });
}

#[test]
fn every_shipped_file_settles_at_once_within_the_width() {
    for text in shipped_files() {
        let formatted = tidy(&text);
        assert_eq!(tidy(&formatted), formatted);
        assert_eq!(comments(&formatted), comments(&text));
        let is_new_and_long = |line: &&str| line.chars().count() > 100 && !text.contains(line.trim());
        assert_eq!(formatted.lines().find(is_new_and_long), None);
    }
}

#[test]
fn habits_are_tidied() {
    let untidy = "\u{feff}GAME “Mine”\r\n{}\r\n\r\n\r\nBoard 2x6;sowing Counter-Clockwise around board // all\r\n\
                  on last seed\n{\n\n  if here.seeds≥2&&!captured||laps=1 {relay;}\n  else {set x to TRUE}\n\n}";
    let expected = "game \"Mine\"\n\nboard 2 x 6\nsowing anticlockwise around board # all\non last seed {\n  \
                    when here.seeds >= 2 and not captured or laps == 1 { relay } else { set x = yes }\n}\n";
    assert_eq!(tidy(untidy), expected);
}

#[test]
fn comments_stay_beside_what_they_are_about() {
    let text = "sowing clockwise along a1..f1, # near\n  # and back\n  f2..a2 # far\n\
                turn { # first\n  sow a1 # second\n\n  # last\n}\nsetup {\n  # nothing yet\n}\n# the end\n";
    assert_eq!(tidy(text), text);
    assert_eq!(
        tidy("turn { when a { pass } # one\n else { draw } # two\n}"),
        "turn {\n  when a {\n    pass # one\n  } else {\n    draw\n  } # two\n}\n"
    );
}

#[test]
fn long_lines_are_broken_where_the_language_allows() {
    let (moves, terms) = ("a1 ".repeat(70), ["here.seeds + 1 == 4"; 12].join(" and "));
    let formatted =
        tidy(&format!("example \"x\" {{ play {moves} }}\nturn {{ when {terms} {{ pass when {terms} }} }}"));
    assert!(formatted.lines().all(|line| line.len() <= 100), "{formatted}");
    assert_eq!(tidy(&formatted), formatted);
}

#[test]
fn the_command_formats_in_place_and_leaves_a_mistake_alone() {
    let hoyito = source("games/hoyito.mg");
    let wide: Vec<u8> = format!("\u{feff}{hoyito}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::new().with("wide.mg", &wide).with("bad.mg", "turn   {\n").with("good.mg", &hoyito);
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let checked = folder.run(&["fmt", "--check", "wide.mg", "good.mg"]);
    assert_eq!((checked.status, checked.out.as_str()), (1, "wide.mg:1: not formatted\n"));
    assert_eq!(read("wide.mg"), wide);
    folder.run(&["fmt", "."]).fails(1, &["never closed", "Changed 1 of 3 files"]);
    assert_eq!((read("wide.mg"), read("bad.mg")), (hoyito.into_bytes(), b"turn   {\n".to_vec()));
    assert_eq!(folder.run(&["fmt", "--check", "wide.mg"]).ok(), "");
    folder.run(&["fmt", "missing.mg"]).fails(1, &["no such file"]);
}

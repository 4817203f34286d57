//! `mg new` and `mg completions`

use std::fs;

use mg::{Description, Settings};

use crate::support::{Folder, mg, parse, shipped};

#[test]
fn a_new_file_passes_every_check_and_is_never_replaced() {
    let folder = Folder::new()
        .with("far/own.mg", "rule more() { relay when here.seeds > 2 }")
        .with("far/base.mg", "game \"Base\" extends \"oware\"\nuse \"own\"\non last seed { more() }");
    for more in [&["a"][..], &["kalah.mg", "--like", "kalah"], &["c", "--like", "far/base.mg"]] {
        folder.run(&[&["new"], more].concat()).ok();
    }
    for command in [&["check"][..], &["fmt", "--check"], &["test"]] {
        let run = folder.run(&[command, &["a.mg", "kalah.mg", "c.mg"]].concat());
        assert!(run.status == 0 && !run.err.contains("warning["), "{run:?}");
    }
    let before = fs::read(folder.path().join("a.mg")).unwrap();
    folder.run(&["new", "a", "--like", "oware"]).fails(1, &["already exists"]);
    assert_eq!(fs::read(folder.path().join("a.mg")).unwrap(), before);
    for name in ["", "far/x", ".x", "a\"b", "a\nb"] {
        folder.run(&["new", name]).fails(1, &["not a plain file name"]);
    }
}

#[test]
fn a_variant_of_any_game_plays_like_it() {
    let count =
        |game: &Description| game.game(&Settings::default()).unwrap().start().unwrap().perft(2).unwrap();
    for (id, original) in shipped() {
        let copy = parse(&original.variant("Mine", true).unwrap());
        let examples = copy.run_examples();
        assert!(!examples.is_empty() && examples.iter().all(|example| example.failure.is_none()), "{id}");
        assert_eq!(count(&copy), count(&original), "{id}");
    }
}

#[test]
fn completions_know_the_commands_and_the_games() {
    for shell in ["bash", "zsh", "fish"] {
        let script = mg(&["completions", shell]).ok();
        assert!(["explain", "markdown", "hoyito"].iter().all(|word| script.contains(word)), "{shell}");
    }
    mg(&["completions", "dos"]).fails(2, &["bash"]);
}

#[test]
fn a_copy_names_the_game_that_it_was_made_from() {
    let name = Description::built_in("halusi").unwrap().about().name.clone();
    assert!(
        mg(&["new", "x", "--like", "halusi"]).ok().starts_with(&format!("Wrote x.mg, a copy of {name}."))
    );
}

//! `mg test --update`, as it fills in examples.

use std::fs;

use crate::support::Folder;

const HEAD: &str = "game \"Ñ\" extends \"kalah\"\noption columns = 2 in 2..12\n";

/// The file after an update that ends with this status.
fn updated(file: impl AsRef<[u8]>, status: i32) -> Vec<u8> {
    let folder = Folder::new().with("a.mg", file);
    let run = folder.run(&["test", "--update"]);
    assert_eq!(run.status, status, "{run:?}");
    assert_eq!(folder.run(&["test"]).status, status);
    fs::read(folder.path().join("a.mg")).unwrap()
}

#[test]
fn an_example_that_ends_without_an_expect_fails() {
    for steps in ["", "play a1", "expect legal a1, b1\nplay a1"] {
        let run = Folder::new().with("a.mg", format!("{HEAD}example \"x\" {{\n{steps}\n}}")).run(&["test"]);
        assert!(run.status == 1 && run.out.contains("ends without an `expect`"), "{run:?}");
    }
}

#[test]
fn an_expect_is_added_in_any_layout() {
    let examples = r#"
example "a comment stays with its step" {
	play a1   # why
}
example "on one line" { play b1 } # after
example "empty" {}
example "already expects something" {
  expect legal a1, b1
  given "0,1/0,1 3,3 south"
  play b1
}
example "wide" {
  set columns = 12
  given "100,100,100,100,100,100,100,100,100,100,100,100/1,100,100,100,100,100,100,100,100,100,100,100 0,0 south"
}
"#;
    insta::assert_snapshot!(String::from_utf8(updated(format!("{HEAD}{examples}"), 0)).unwrap());
}

#[test]
fn a_paused_turn_is_expected_as_it_stands() {
    let text = "game \"Two\" extends \"kalah\"\noption columns = 2 in 2..2\n\
        turn {\n choose hole from mover.holes where occupied\n lift hole\n go hole\n choose n from 1..2 by lot\n sow\n}\n\
        example \"x\" {\n  play a1\n}\n";
    let filled = String::from_utf8(updated(text, 0)).unwrap();
    assert!(filled.ends_with("  expect \"4,4/0,4 0,0 lot hand=4\"\n}\n"), "{filled}");
}

#[test]
fn the_encoding_and_line_ends_are_kept() {
    let before = format!("{HEAD}example \"é\" {{\n  play a1\n}}  \n\n\nexample \"2\" {{\n  play a1\n}}");
    let after = before.replace("a1\n", "a1\n  expect \"5,5/0,5 1,0 north\"\n");
    let encodings: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replacen('\n', "\r\n", 2).into(),
        |text| {
            format!("\u{feff}{}", text.replace('\n', "\r\n"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encoded in encodings {
        assert_eq!(updated(encoded(&before), 0), encoded(&after));
    }
}

#[test]
fn nothing_is_overwritten_or_added_to_a_broken_example_or_file() {
    for rest in [
        "example \"wrong\" {\n  play a1\n  expect \"9,9/9,9\"\n}\n",
        "example \"illegal\" {\n  play a2\n}\n",
        "example \"fine\" {\n  play a1\n}\nturn {{\n",
    ] {
        let file = format!("{HEAD}{rest}");
        assert_eq!(updated(&file, 1), file.as_bytes());
    }
}

#[test]
fn a_built_in_game_has_examples_but_nowhere_to_write() {
    let folder = Folder::new();
    assert!(folder.run(&["test", "kalah"]).ok().contains(" 0 failed"));
    assert_eq!(folder.run(&["test", "--update", "kalah"]).status, 1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

/// Why an example with these steps fails, in a game whose turn pauses after it has lifted a hole.
fn failure_of(steps: &str) -> Option<String> {
    let game = crate::support::parse(&format!(
        "game \"G\"\nboard 2 x 2\nsowing anticlockwise around board\nsetup {{ fill board with 1 }}\n\
         turn {{ choose hole from mover.holes where occupied; lift hole\n\
         choose way from clockwise, anticlockwise by opponent; set direction = way; sow }}\n\
         end when board.empty\nexample \"x\" {{\n{steps}\n}}"
    ));
    game.run_examples().remove(0).failure.map(|failure| failure.render(false))
}

#[test]
fn an_expect_with_moves_is_compared_with_where_the_turn_began() {
    let after_b1 = |position: &str| failure_of(&format!("play b1\nexpect \"{position}\""));
    assert_eq!(after_b1("1,1/1,1 0,0 south moves=b1"), None);
    assert_eq!(after_b1("1,1/1,0 0,0 north hand=1"), None);
    assert!(after_b1("1,1/1,0 0,0 south moves=b1").unwrap().contains("b1 holds 1, not 0"));
    assert!(after_b1("1,1/1,1 0,0 south moves=a1").unwrap().contains("`moves` is b1, not a1"));
}

#[test]
fn a_wrong_position_says_how_to_write_it_afresh() {
    let wrong = "expect \"2,2/2,2 0,0 south\"";
    assert!(failure_of(wrong).unwrap().contains("delete this `expect` and run `mg test --update`"));
    for steps in [format!("{wrong}\nexpect legal a1, b1"), format!("expect legal a1, b1\n{wrong}")] {
        assert!(failure_of(&steps).unwrap().contains("paste it into this `expect`"));
    }
}

//! What players are told in lines of text: questions, the author's words, kinds of seed and teams.

use insta::assert_snapshot;
use mg::{EventKind, Settings};

use crate::support::{Folder, parse, source};

const ALONE: &str = "game \"Alone\"\nplayers solo\nboard 1 x 2\nsowing anticlockwise around board, solo.store\n\
    call store \"ruma\"\nsetup { fill board with 1 }\nturn {\n choose hole from board where occupied\n sow hole\n play again\n}\n\
    say \"The board is clear.\"\nend when board.empty { solo wins }\n";

fn with_game(name: &str) -> Folder {
    Folder::new().with("g.mg", source(&format!("tests/language/{name}.mg")))
}

fn trace(folder: &Folder, moves: &str) -> String {
    folder.run(&["trace", "g.mg", "--moves", moves]).ok()
}

#[test]
fn trace_speaks_in_the_authors_words() {
    let out = trace(&with_game("casitas"), "a1 anticlockwise d2 anticlockwise");
    assert_eq!(out.matches("“Lift them all and sow them.”").count(), 1, "once in a game:\n{out}");
    assert_eq!(out.matches("“A kete that makes four").count(), 2, "once in each move:\n{out}");
    assert!(!out.contains("secret is") && !out.contains("secret:"), "{out}");
    assert_snapshot!(trace(&with_game("casitas"), "c1 anticlockwise"));
}

#[test]
fn line_play_asks_the_question_and_tells_an_undone_sentence_again() {
    let typed = "a1 anticlockwise\nundo\nclockwise\n";
    let out = with_game("casitas").typing(&["play", "g.mg", "--north", "human"], typed).ok();
    assert!(out.contains("Which casita do you empty"), "{out}");
    assert!(out.contains("South plays anticlockwise (To the right)."), "{out}");
    assert_eq!(out.matches("“Lift them all and sow them.”").count(), 2, "{out}");
}

#[test]
fn a_solitaire_has_no_turns() {
    let out = Folder::new().with("g.mg", ALONE).typing(&["play", "g.mg"], "b1 a1\nb1\n").ok();
    assert!(out.contains("Your move (b1)") && out.contains("the ruma (2)"), "{out}");
    assert!(!out.contains("to move") && !out.contains("again"), "{out}");
    assert_eq!(out.matches("The board is clear.").count(), 1, "{out}");
}

#[test]
fn diagrams_total_teams_and_worth_and_leave_out_unused_stores() {
    assert!(trace(&with_game("teams"), "c1").contains("South and North: 1\nEast and West: 0\n"));
    let folder = with_game("kinds");
    let out = folder.run(&["trace", "g.mg", "--set", "form=pairs", "--moves", "a1"]).ok();
    assert!(out.contains("stones: 1 in c2 and 1 in South's store\nSouth: worth 12\n"), "{out}");
    assert!(!trace(&with_game("kinds_by_choice"), "").contains("North 0"));
}

#[test]
fn a_sowing_says_which_of_its_seeds_were_of_another_kind() {
    let game = parse(&source("tests/language/kinds.mg")).game(&Settings::default()).unwrap();
    let mut position = game.position("0,0,1/4,0,0 0,0 south shells=a1:1 stones=a1:1").unwrap();
    let events = position.play("a1").unwrap();
    assert_eq!(events[0].hand_kinds, [("shells".to_owned(), 1), ("stones".to_owned(), 1)]);
    assert_eq!(events[1].fallen, [(2, "shells".to_owned()), (3, "stones".to_owned())]);
    assert!(events[1].text.starts_with("South sows 2 pebbles, 1 shell and 1 stone"), "{}", events[1].text);
    assert!(events[1].kinds.iter().eq(position.places().iter().map(|place| &place.kinds)));
}

#[test]
fn with_no_track_seeds_from_the_hand_are_a_sowing() {
    let text = "game \"G\"\nboard 2 x 3\nsetup { fill board with 4 }\nturn {\n choose hole from mover.holes where occupied\n \
        lift hole\n move 1 from hand to b2\n move 1 from hand to c1\n remove 1 from hand\n remove 1 from hand\n}";
    let events = parse(text).game(&Settings::default()).unwrap().start().unwrap().play("a1").unwrap();
    assert_eq!((events[1].kind, events[1].places.len()), (EventKind::Sow, 2));
    assert_eq!(events[2].text, "South takes 2 seeds from the hand out of play.");
}

#[test]
fn a_race_is_told_as_one_sowing() {
    let text = "game \"G\"\nuse \"races\"\nboard 2 x 4\nsowing anticlockwise around board\n\
        setup { fill board with 3 }\nturn { race(board, carry_on) }";
    let mut position = parse(text).game(&Settings::default()).unwrap().start().unwrap();
    position.play("a1").unwrap();
    let events = position.play("d2").unwrap();
    let sown: Vec<_> = events.iter().filter(|event| event.kind == EventKind::Sow).collect();
    assert_eq!(sown.len(), 1, "{events:?}");
    assert_eq!(sown[0].text, "South sows 3 seeds in b1, c1 and d1. North sows 3 seeds in c2, b2 and a2.");
    assert!(sown[0].seeds.iter().eq(position.places().iter().map(|place| &place.seeds)));
    assert!(events.len() <= 3, "{events:?}");
}

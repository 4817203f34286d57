//! The author's words, and what players are told of teams, kinds of seed and crossings.

use std::io;

use mg::{Description, Files, Position, Settings};
use serde_json::json;

use crate::support::{after, parse, source};

const CASITAS: &str = r#"game "Casitas" { assume "Of the whole game." }
option full = 4 in 4, 6
board 2 x 3
sowing anticlockwise around board
setup { fill board with 3 }
call hole "casita", "casitas"
call seed "piedra", "piedras"
call c1 "puerta"
var taken of player = 0
call taken "tally"
var secret = 0
var seen of hole = no
turn {
  choose hole from mover.holes where occupied
  choose way from clockwise "To the left", anticlockwise asking "Which way, to make `full`?"
  set direction = way
  set secret = secret + 1
  set hole.seen = yes
  sow hole
}
assume "Of the casa."
rule casa() {
  capture here
  set mover.taken = mover.taken + 1
}
say "A last seed that makes `full` wins them all."
on last seed { casa() when here.seeds == full }
say "It ends when a row is empty."
end when players.any(holes.empty)
assume "Of the stall."
on stall
"#;

struct Parent;

impl Files for Parent {
    fn find(&self, wanted: &str, _: &str) -> io::Result<Option<(String, Vec<u8>)>> {
        Ok((wanted == "casitas").then(|| ("casitas.mg".to_owned(), CASITAS.into())))
    }
}

fn variant(lines: &str) -> Description {
    Description::parse_with("variant.mg", format!("game \"V\" extends \"casitas\"\n{lines}"), &Parent)
        .unwrap()
}

fn start(description: &Description) -> Position {
    description.game(&Settings::default()).unwrap().start().unwrap()
}

fn told(mut position: Position, name: &str) -> Vec<String> {
    position.play(name).unwrap().into_iter().map(|event| event.text).collect()
}

fn state(position: &Position) -> serde_json::Value {
    serde_json::to_value(position.state()).unwrap()
}

#[test]
fn a_choice_has_the_authors_question_and_labels() {
    let first = start(&parse(CASITAS));
    assert_eq!(state(&first)["question"], "Which casita do you sow from?");
    assert_eq!(state(&first)["labels"], json!({"c1": "puerta"}));
    let second = state(&after(first, "a1"));
    assert_eq!(second["question"], "Which way, to make 4?");
    assert_eq!(second["labels"], json!({"clockwise": "To the left"}));
}

#[test]
fn a_label_follows_the_mover() {
    let game = variant(
        "turn {\n choose hole from mover.holes.first \"Left\", mover.holes.last \"Right\"\n sow hole\n}",
    );
    assert_eq!(state(&start(&game))["labels"], json!({"a1": "Left", "c1": "Right"}));
    assert_eq!(state(&after(start(&game), "a1"))["labels"], json!({"c2": "Left", "a2": "Right"}));
}

#[test]
fn a_question_is_made_from_what_the_answer_is_for() {
    for (lines, question) in [
        ("choose h from board; capture h", "Which casita do you capture from?"),
        ("choose h from board; move a1 to h", "Which casita do you put piedras in?"),
        ("choose n from 1..2; capture n from a1", "How many piedras do you capture?"),
        ("choose stake from 1..2; set secret = stake", "Which number do you choose as the stake?"),
        ("choose action from rest, go_on; stop when action == rest", "Do you choose “go on” or “rest”?"),
    ] {
        assert_eq!(start(&variant(&format!("turn {{ {lines} }}"))).question().unwrap(), question);
    }
}

#[test]
fn the_log_has_local_names_and_no_bookkeeping() {
    let mut position = after(start(&parse(CASITAS)), "c1");
    let events = position.play("anticlockwise").unwrap();
    let texts: Vec<&str> = events.iter().map(|event| event.text.as_str()).collect();
    assert_eq!(
        texts,
        [
            "South lifts 3 piedras from c1 (puerta).",
            "South sows 3 piedras from c2 to a2, making 4 there.",
            "South captures 4 piedras from a2.",
            "South's tally is now 1.",
        ]
    );
    assert_eq!(events[0].says, None);
    assert_eq!(events[2].says.as_deref(), Some("A last seed that makes 4 wins them all."));
    assert!(position.to_string().contains("secret=1") && !position.diagram().contains("secret"));
    assert!(position.places().iter().all(|place| place.marks.is_empty()));
    let over = position.game().position("0,0,0/1,0,0 0,0 south").unwrap();
    assert_eq!(over.ending().unwrap().text, "It ends when a row is empty.");
}

#[test]
fn what_was_said_or_assumed_of_a_rule_goes_with_it() {
    assert_eq!(variant("").about().assumptions, ["Of the whole game.", "Of the casa.", "Of the stall."]);
    assert_eq!(variant("on stall { draw }").about().assumptions, ["Of the whole game.", "Of the casa."]);
    assert_eq!(
        variant("on last seed { play again }").about().assumptions,
        ["Of the whole game.", "Of the stall."]
    );
    let replaced = variant("rule casa() { capture here for opponent }");
    let events = after(start(&replaced), "c1").play("anticlockwise").unwrap();
    assert_eq!((events[2].text.as_str(), &events[2].says), ("North captures 4 piedras from a2.", &None));
    let ba_awa = start(&Description::built_in("ba_awa").unwrap());
    assert_eq!(ba_awa.question().unwrap(), "Which hole do you sow from?");
    assert!(start(&variant("board 2 x 2")).places().iter().all(|place| place.local_name.is_none()));
}

#[test]
fn a_files_own_names_outrank_the_newer_words() {
    let game = variant(
        "place away\nrule remove(hole) { move hole to away }\nrule asking() { play again }\n\
         turn {\n let left = 2\n choose seed from (mover.holes where seeds > left)\n asking()\n remove(seed)\n}",
    );
    assert_eq!(after(start(&game), "a1").to_string(), "3,3,3/0,3,3 0,0 south away=3 quiet=1");
}

fn from(file: &str, position: &str) -> Result<Position, mg::Error> {
    parse(&source(&format!("tests/language/{file}.mg"))).game(&Settings::default())?.position(position)
}

#[test]
fn kinds_show_in_the_state_and_the_log() {
    let position = from("kinds", "0,0,1/1,2,0 0,0 south shells=none stones=a1:1").unwrap();
    let stones = json!({"name": "stones", "worth": 10, "board": [[0, 0, 0], [1, 0, 0]], "captured": [0, 0], "places": {}, "hand": 0});
    assert_eq!(state(&position)["kinds"][2], stones);
    assert_eq!(state(&position)["kinds"][0]["board"], json!([[0, 0, 1], [0, 2, 0]]));
    assert_eq!(
        told(position, "a1"),
        [
            "South lifts 1 stone from a1.",
            "South sows 1 stone in b1, making 3.",
            "South captures 2 pebbles and 1 stone from b1.",
        ]
    );
}

#[test]
fn a_position_must_account_for_its_kinds() {
    for (keys, complaint) in [
        ("shells=none", "which seeds are stones"),
        ("shells=a1:1 stones=a1:1", "a1 holds 1 seed, and its kinds come to more"),
        ("shells=a1:-1 stones=none", "fewer than no shells"),
        ("shells=none stones=none hand.stones=1", "the hand is empty"),
    ] {
        let error = from("kinds", &format!("0,0,1/1,2,0 0,0 south {keys}")).unwrap_err();
        assert!(error.to_string().contains(complaint), "{error}");
    }
    let short =
        variant("seeds beans, gems worth 2\nturn { choose hole from board; capture 1 gem from hole }");
    assert!(start(&short).play("a1").unwrap_err().to_string().contains("more seeds of one kind"));
}

#[test]
fn a_crossing_is_one_hole_to_a_player() {
    let mut position = from("crossing", "0,0,0/0,0,0/6,0,0 0,0 south").unwrap();
    let places = position.places();
    let names = |indexes: &[usize]| {
        indexes.iter().map(|&index| places[index].name.as_str()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!((places.len(), names(&position.track()).as_str()), (9, "a1 b2 c3 c2 c1 b2 a3 a2"));
    let events = position.play("a1").unwrap();
    assert_eq!((events.len(), names(&events[1].places).as_str()), (2, "b2 c3 c2 c1 b2 a3"));
}

#[test]
fn a_team_wins_together_and_a_solitaire_can_be_lost() {
    let won = from("teams", "0,0,0,0,0,0/0,0,0,0,0,0 6,10,5,0 - result=north").unwrap();
    assert_eq!((won.result(), won.winners()), (Some("south+north"), vec!["south", "north"]));
    assert_eq!(won.verdict().unwrap(), "South and North win.");
    let lost = after(start(&Description::built_in("tchuka_ruma").unwrap()), "a1");
    assert_eq!((&state(&lost)["result"], &state(&lost)["winners"]), (&json!("loss"), &json!([])));
    assert_eq!(
        lost.game().position(&lost.to_string()).unwrap().game_state().result(),
        Some(mg::GameResult::Loss)
    );
}

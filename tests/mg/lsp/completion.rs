//! Completion, nearly always on text that does not parse.

use super::editing::{Editor, GAME, edited};
use crate::support::Folder;

const NAMES: &str = "use \"directions\"\noption take = both in both, inner\nvar score of player = 0\n\
    var marked of hole = no\nvar count = 0\ndefine playable(hole) = hole.seeds > 1\n";

#[test]
fn a_dot_offers_the_properties_of_what_stands_before_it() {
    let mut editor = Editor::new();
    let place: [&[&str]; 2] = [&["seeds", "facing", "marked", "playable"], &["holes", "any", "score"]];
    let player: [&[&str]; 2] = [&["holes", "store", "score", "own_direction"], &["seeds", "marked"]];
    let set: [&[&str]; 2] = [&["seeds", "any", "leftmost"], &["facing", "holes", "owner"]];
    for (line, [wanted, unwanted]) in [
        ("on last seed { capture here.‸", place),
        ("on last seed {\n  capture here.op‸\n  stop\n}\nvar later = 1", place),
        ("on last seed {\n  when here.owner.‸\n}", player),
        ("on last seed { when here.empty { stop } else when (mover.‸ { stop } }", player),
        ("on last seed {\n  let row = mover.row(1 + 0)\n  for h in row {\n    move h.‸", place),
        ("on last seed { set mover.‸", player),
        ("on last seed { set board.‸", [&["owner", "closed", "marked"], &["facing"]]),
        ("on last seed { capture mover.row(1).‸ }", set),
        ("on last seed { capture (here.backwards while seeds > 1).‸ }", set),
        ("on last seed { stop when players.any(holes.all(it.‸", place),
        ("on last seed { stop when here.empty\n    and owner_of_it == 1 + mover.‸", player),
        ("on last seed { stop when (here.empty\n  }\nrule r {\n  sow when count > 1 then origin.‸", place),
        ("rule r(who) { capture who.‸ }\non last seed { r(opponent) }", player),
        ("define unused(hole) = hole.‸", place),
        ("define unused(thing) = thing.‸", [&["holes", "seeds", "score", "any"], &["count_of", "mover"]]),
        ("end when turns.‸", [&["even", "odd"], &["seeds"]]),
    ] {
        editor.offers(&format!("{GAME}{NAMES}{line}"), wanted, unwanted);
    }
    editor.offers("rule r { capture mover.‸", &["holes"], &["seeds"]);
}

#[test]
fn keywords_are_those_that_can_stand_there() {
    let mut editor = Editor::new();
    editor.offers("‸", &["game", "on last seed", "end when"], &["capture", "mover"]);
    editor.offers("game \"A\" {\n  re‸", &["region", "also"], &["relay", "rule"]);
    editor.offers("turn {\n  ‸\n}", &["choose", "play again"], &["option", "given", "else"]);
    editor.offers("turn {\n  when captured { stop }\n  el‸\n}", &["else"], &[]);
    editor.offers("example \"x\" {\n  ‸", &["given", "expect legal"], &["sow"]);
    editor.offers("example \"x\" { expect ‸", &["legal", "draw", "north"], &["sow"]);
    assert_eq!(editor.labels("on ‸"), ["each seed", "last seed", "no move", "stall"]);
    assert_eq!(editor.labels("turn { choose hole ‸"), ["from"]);
    editor.offers("turn { capture here ‸", &["into", "for", "when", "where"], &["mover", "with"]);
    editor.offers("sowing clockwise around board ‸", &["skipping", "dropping"], &["into"]);
    for nothing in ["# a comment.‸", "game \"Na‸", "turn { let ‸", "board 2‸"] {
        assert_eq!(editor.labels(nothing), [""; 0], "{nothing}");
    }
}

#[test]
fn names_are_those_in_scope() {
    let mut editor = Editor::new();
    let mut offers =
        |line: &str, wanted, unwanted| editor.offers(&format!("{GAME}{NAMES}{line}"), wanted, unwanted);
    offers(
        "rule r(given) {\n  when yes { let gone = 1 }\n  let near = here\n  capture ‸\n  let later = 2\n}",
        &["given", "near", "take", "count", "playable", "game_direction", "here", "south", "min"],
        &["gone", "later", "score", "choose_direction", "it", "occupied"],
    );
    offers("define d(given) = when ‸\n  then 1\n  else 2", &["given"], &["choose_direction"]);
    offers("on last seed { most ‸", &["seeds", "score"], &[]);
    offers("on last seed {\n  cho‸", &["choose", "choose_direction"], &["playable"]);
    offers("on last seed { capture board where ‸", &["occupied", "marked", "it", "not"], &["holes"]);
    offers("example \"x\" { set ‸", &["take"], &["count"]);
    offers("example \"x\" { set take = ‸", &["both", "inner"], &["take"]);
    offers("example \"x\" { play a1 ‸", &["a1", "c2"], &["d1"]);
    assert_eq!(editor.labels(&format!("{GAME}{NAMES}end when take == ‸"))[..2], ["both", "inner"]);
}

#[test]
fn use_offers_libraries_and_extends_offers_games() {
    let mut editor = Editor::within(Folder::new().with("ours.mg", "rule r { }").with("parent.mg", GAME));
    editor.offers("use \"‸", &["ours", "captures"], &["parent", "oware", "mine"]);
    editor.offers("use \"rounds\", ‸", &["\"captures\""], &[]);
    editor.offers("game \"A\" extends \"‸\"", &["parent", "oware"], &["ours", "captures", "mine"]);
    let items = editor.ask("completion", "game \"ɔ𝄞\" extends \"ow‸\" { }");
    let oware = items.as_array().unwrap().iter().find(|item| item["label"] == "oware").unwrap();
    assert_eq!(
        edited("game \"ɔ𝄞\" extends \"ow\" { }", &oware["textEdit"]),
        "game \"ɔ𝄞\" extends \"oware\" { }"
    );
}

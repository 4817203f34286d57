//! Warnings about meaning: those that must come, and those that must not.

use crate::support::{Folder, parse, repository, source};

const GAME: &str = "game \"G\"\nboard 2 x 6\nsowing anticlockwise around board\nsetup { fill board with 4 }\n\
    turn { choose hole from mover.holes where occupied; sow hole }\nend when board.empty\n";

fn codes(text: &str) -> Vec<&'static str> {
    parse(text).warnings().iter().map(|warning| warning.code).collect()
}

/// `lines` are declarations, then ` @ `, then the statements of `on last seed`.
fn codes_with(lines: &str) -> Vec<&'static str> {
    let (declarations, last_seed) = lines.split_once(" @ ").unwrap_or(("", lines));
    codes(&format!("{GAME}{declarations}\non last seed {{ {last_seed} }}"))
}

#[test]
fn shipped_files_have_none() {
    let [games, libraries] = ["games", "tests/lib"].map(|folder| repository(folder).display().to_string());
    Folder::new().run(&["check", &games, &libraries]).fails(0, &["0 errors, 0 warnings"]);
}

#[test]
fn hoyito_that_never_relays_is_caught_at_its_line() {
    let text = source("games/hoyito.mg").replace("relay when here.seeds > 1", "relay when here.seeds < 1");
    let line = text.lines().position(|line| line.contains("here.seeds < 1")).unwrap() + 1;
    let lines: Vec<usize> = parse(&text).warnings().iter().map(|warning| warning.location.line).collect();
    assert_eq!(lines, [line]);
}

#[test]
fn conditions_that_cannot_hold_are_found() {
    for lines in [
        "relay when here.seeds < 1",
        "relay when here.seeds == 0",
        "play again when hand.occupied",
        "play again when laps == 0",
        "play again when here.next.seeds < 0",
        "play again when board.any(seeds < 0)",
        "play again when captured and not captured",
        "play again when board.any(seeds + 1 == 3) and not board.any(seeds + 1 == 3)",
        "play again when here.seeds in 3..2",
        "play again when here.seeds in (2, 4) and here.seeds > 4",
        "play again when here.seeds % 2 == 2",
        "play again when here.row == 3",
        "play again when mover.holes.count(occupied) > 6",
        "when here in mover.holes { play again when here not in mover.holes }",
        "when here.seeds > 3 { play again when here.seeds == 2 }",
        "stop when here.seeds < 3; play again when here.seeds == 2",
        "let count = here.seeds; capture here; play again when count == 0",
        "let hole = here; play again when hole.empty",
        "move hand to a1; play again when here.empty",
        "lift here; play again when here.occupied",
        "choose extra from board where seeds > 2; capture extra when extra.seeds == 1",
        "for hole in board where seeds > 2 and seeds < 2 { capture hole }",
        "prefer here.empty",
        "rule take(n) { capture here when here.seeds == n } @ take(0)",
        "option n = 0 in -3..0 @ capture here when here.seeds == n",
        "option n = 1 in 1..1000 @ capture here when here.seeds == n; play again when hand.occupied",
    ] {
        assert_eq!(codes_with(lines), ["never-true"], "{lines}");
    }
    assert_eq!(codes_with("relay here.next when here.next.empty"), ["no-seeds"]);
    assert_eq!(codes_with("capture here.opposite when here.opposite.empty"), ["no-seeds"]);
    assert_eq!(codes_with("when here.occupied { capture here } else { play again }"), ["always-true"]);
}

#[test]
fn conditions_that_can_hold_are_left_alone() {
    for lines in [
        "capture here; play again when here.empty",
        "capture here.next(12); play again when here.empty",
        "go origin; play again when here.empty",
        "set here = origin; play again when here.empty",
        "lift here; play again when hand.occupied",
        "on each seed { capture here when here.seeds == 4 } @ play again when here.empty",
        "when here.seeds == 1 { capture here } else when here.seeds > 1 { relay }",
        "let n = 0; repeat 3 times { play again when n == 2; set n = n + 1 }",
        "let n = 0; for hole in board { set n = 1 when hole.empty }; play again when n == 1",
        "let hole = here; set hole = origin; play again when hole.empty",
        "let hole = origin; go here; play again when hole != origin",
        "when mover == south { as north { capture a1 when mover == north } }",
        "when here.next.empty { set direction = clockwise; capture here when here.next.occupied }",
        "for hole in board where occupied { capture hole.next; play again when hole.empty }",
        "choose extra from board where occupied, or none; play again when extra.empty",
        "play again when board.any(seeds == 1 and board.any(seeds == 2))",
        "define two = board.any(seeds == 2) @ let found = two; play again when board.any(seeds == 1 and found)",
        "require here.seeds > 1; play again when here.seeds == 1",
        "var n of hole = 0 @ when here.n == 0 { set board.n = 1; play again when here.n == 1 }",
        "var n of player = 0 @ when mover.n == 0 { set south.n = 1; play again when mover.n == 1 }",
        "rule take(n) { capture here when here.seeds == n } @ take(0); take(2)",
        "use \"captures\" @ relay_or_capture_at(0)",
        "option n = 0 in 0..3 @ capture here when here.seeds == n",
        "option a = no in no, yes\noption b = no in no, yes @ play again when a and b",
        "option n = 1 in 1..1000 @ when here.seeds == n { play again when here.seeds == 500 }",
        "option a = 1 in 1..50\noption b = 1 in 1..50 @ let both = a == 30 and b == 40; play again when both",
    ] {
        assert_eq!(codes_with(lines), [""; 0], "{lines}");
    }
}

#[test]
fn a_mistake_under_two_options_together_is_a_warning_that_names_both() {
    let text = GAME.replace("2 x 6", "2 x columns")
        + "option columns = 6 in 5..6\noption again = no in no, yes\non last seed { play again when again and here == f1 }";
    let warnings = parse(&text).warnings();
    assert_eq!(warnings.len(), 1);
    assert_eq!(warnings[0].message, "with columns=5 and again=yes, there is no hole f1");
    assert_eq!(warnings[0].severity, mg::Severity::Warning);
}

#[test]
fn nothing_is_concluded_from_sizes_of_board_that_were_not_tried() {
    let game = GAME.replace("2 x 6", "2 x columns") + "option columns = 6 in 2..80\n";
    assert_eq!(codes(&format!("{game}end when board.count == 100")), [""; 0]);
    assert_eq!(codes(&format!("{game}end when mover.holes.seeds < 0")), ["never-true"]);
}

#[test]
fn a_name_that_only_the_parent_uses_is_used() {
    assert_eq!(codes("game \"G\" extends \"hoyito\"\nrule casa(taker) { capture here for taker }"), [""; 0]);
}

#[test]
fn warnings_are_lines_of_json_and_do_not_fail_the_check() {
    let folder = Folder::new().with("g.mg", format!("{GAME}var idle = 0"));
    let lines = folder.run(&["check", "--json", "g.mg"]).json_lines();
    let expected = serde_json::json!({
        "file": "g.mg", "line": 7, "column": 5, "severity": "warning", "code": "unused",
        "message": "the variable `idle` is never used", "help": "use it in a rule, or remove it",
    });
    assert_eq!(lines, [expected]);
}

#[test]
fn a_chosen_direction_must_be_used() {
    let choosing = |then: &str| {
        GAME.replace("sow hole", &format!("choose way from clockwise, anticlockwise; {then}sow hole"))
    };
    assert_eq!(codes(&choosing("")), ["unused"]);
    assert!(parse(&choosing("")).warnings()[0].render(false).contains("`set direction = way`"));
    assert!(codes(&choosing("set direction = way; ")).is_empty());
}

#[test]
fn no_seed_falls_in_a_store_that_is_off_the_track() {
    let text = format!("{GAME}on last seed {{ play again when here == mover.store }}");
    assert_eq!(codes(&text), ["never-true"]);
    assert!(parse(&text).warnings()[0].render(false).contains("the `sowing` line"));
    assert!(codes(&text.replace("around board", "around board, mover.store")).is_empty());
    assert!(codes(&text.replace("==", "!=")).is_empty());
}

/// The code and the rest of the line for each warning.
fn reported(text: &str) -> Vec<(&'static str, String)> {
    let shown = |at: &mg::Location| text.lines().nth(at.line - 1).unwrap()[at.column - 1..].to_owned();
    parse(text).warnings().iter().map(|warning| (warning.code, shown(&warning.location))).collect()
}

#[test]
fn a_statement_that_cannot_be_reached_is_reported() {
    // `‸` marks the statement.
    for lines in [
        "on last seed { when captured { south wins; ‸north wins } }",
        "on last seed { draw; ‸capture here; play again }",
        "on last seed { stop; ‸capture here when captured }",
        "on no move { pass; ‸capture board }",
        "on stall { most seeds wins; ‸capture board }",
        "between rounds { winner wins; ‸fill board with 4 }",
        "end when turns > 9 { draw; ‸capture board }",
        "after turn { when captured { stop } else when laps > 1 { draw } else { mover wins }; ‸play again }",
        "after turn { stop when captured; draw unless captured; ‸play again }",
        "on last seed { stop when here.occupied; ‸play again }",
        "rule over { draw }\nrule finish { over() }\nafter turn { finish(); ‸play again }",
        "rule over(n) { draw when n > 0 }\nafter turn { over(1); ‸play again }",
        "after turn { when turns > 900 { while yes { draw when captured }; ‸play again } }",
        "after turn { when turns > 900 { while hand.seeds >= 0 { capture a1 }; ‸play again } }",
        "after turn { repeat 3 times { stop }; ‸play again }",
        "after turn { for hole in board { stop }; ‸play again }",
        "after turn { for hole in board { stop when hole.empty; stop; ‸capture hole } }",
        "after turn { as opponent { capture a1; mover wins }; ‸play again }",
        "after turn { for player in (south, north) { ‸player wins } }",
        "on each seed { mover wins }\non last seed { ‸play again }",
    ] {
        let rest = lines.split('‸').nth(1).unwrap().to_owned();
        assert_eq!(
            reported(&format!("{GAME}{}", lines.replace('‸', ""))),
            [("unreachable", rest)],
            "{lines}"
        );
    }
    let after_sow = GAME.replace("sow hole", "sow hole; play again") + "on last seed { stop }";
    assert_eq!(reported(&after_sow), [("unreachable", "play again }".to_owned())]);
    let after_turn = GAME.replace("sow hole", "sow hole; draw") + "after turn { play again }";
    assert_eq!(reported(&after_turn), [("unreachable", "play again }".to_owned())]);
    assert_eq!(reported("rule over { draw; capture here }"), [("unreachable", "capture here }".to_owned())]);
    assert_eq!(codes(&format!("{GAME}end when board.empty {{ draw }}")), ["never-true"]);
}

#[test]
fn a_statement_that_can_be_reached_is_left_alone() {
    for lines in [
        "south wins when captured; north wins",
        "when captured { stop } else when laps > 1 { draw }; play again",
        "as opponent { stop }; play again",
        "as opponent { stop when captured; draw }; play again",
        "as opponent { choose hole from board where seeds > 9; capture hole; draw }; play again",
        "for hole in board where seeds > 9 { stop }; play again",
        "for player in players { player wins when player.holes.empty }; play again",
        "repeat here.next.seeds times { stop }; play again",
        "while here.occupied { capture 1 from here }; play again",
        "rule over(n) { draw when n > 0; capture here } @ over(0); over(laps - 1); play again",
        "option quick = yes in yes, no @ stop when quick; play again",
        "option n = 1 in 1..1000 @ stop when n != 500; play again",
        "option n = 1 in 0..1 @ repeat n times { stop }; play again",
    ] {
        assert_eq!(codes_with(lines), [""; 0], "{lines}");
    }
}

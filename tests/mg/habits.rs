//! Nothing that an author writes out of habit may quietly mean something else, and no advice may lead there.

use mg::{Description, Diagnostic, Draft, Settings};

use crate::support::{Folder, parse};

const GAME: &str = "game \"G\"\nboard 2 x 6\nsowing anticlockwise around board\nsetup { fill board with 4 }\n\
    turn { choose hole from mover.holes where occupied; sow hole }\nend when board.empty\n";

/// `lines` are declarations, then ` @ `, then the statements of `on last seed`.
fn game(lines: &str) -> String {
    let (declarations, last_seed) = lines.split_once(" @ ").unwrap_or(("", lines));
    format!("{GAME}{declarations}\non last seed {{\n  {last_seed}\n}}\n")
}

fn errors(text: &str) -> Vec<Diagnostic> {
    Description::parse("g.mg", text).err().map_or(Vec::new(), |error| error.diagnostics().to_vec())
}

fn codes(text: &str) -> Vec<&'static str> {
    errors(text).iter().map(|error| error.code).collect()
}

fn help(text: &str) -> String {
    errors(text)
        .first()
        .and_then(|error| error.help.clone())
        .unwrap_or_else(|| panic!("no help for:\n{text}"))
}

#[test]
fn slashes_that_could_divide_are_an_error_and_are_not_formatted() {
    for lines in [
        "let half = here.seeds // 2",
        "let half = here.seeds //2",
        "let half = here.seeds//2 + 1",
        "let half = here.seeds // -2",
        "let half = here.seeds // 2 # rounded down",
        "let half = here.seeds // 2 // rounded down",
        "let half = here.seeds\t//\u{a0}2",
        "let half = here.seeds\n    // 2",
        "let half = (here.seeds\n  // 2\n  )",
        "let half = (here.seeds + 1) // 2; capture half from here",
        "let n = 2\n  let half = here.seeds // n",
        "let a = 1\n  let b = 1\n  let half = here.seeds // (a+b)",
        "let share = board.seeds // players.count",
        "let share = board.seeds // max(1, laps)",
        "let is_big = here.seeds // 2 > 1",
        "option n = 2 in 2..3 @ let half = here.seeds // N",
        "define half(n) = n // 2 @ capture half(here.seeds) from here",
        "rule idle(n) {\n  let half = n // 2\n} @ stop",
        "capture here.seeds // 2 from here",
        "move here.seeds // 2 from here to a1",
        "capture min(here.seeds // 2, 3) from here",
        "capture here when here.seeds // 2 == 1",
        "capture here when here.seeds > board.seeds // 12 and captured",
        "capture here when here.seeds > board.seeds // 12\n    and captured",
        "capture board where seeds > hand.seeds // seeds",
        "when here.seeds // 2 == 1 {\n    capture here\n  }",
        "when captured { stop } else when here.seeds // 2 == 1 { capture here }",
        "repeat here.seeds // 2 times { capture 1 from here }",
        "choose n from 1..here.seeds // 2",
        "fill here with 8 // 2",
        "var target = 48 // 2 @ stop",
        "stall after 100 // 2 turns @ stop",
    ] {
        let text = game(lines);
        assert_eq!(codes(&text), ["remark-or-division"], "{lines}");
        assert!(help(&text).contains("`/ ") && help(&text).contains("`# "), "{lines}");
        assert_eq!(
            mg::format("g.mg", &text).unwrap_err().diagnostics()[0].code,
            "remark-or-division",
            "{lines}"
        );
    }
}

#[test]
fn each_way_out_of_the_error_does_what_it_says() {
    // The last seed from a1 makes five in e1.
    for (sign, rows) in
        [("/", "4,4,4,4,4,4/0,5,5,5,3,4 2,0 north"), ("#", "4,4,4,4,4,4/0,5,5,5,0,4 5,0 north")]
    {
        let text = game(&format!("let half = here.seeds {sign} 2\n  capture half from here"));
        let mut position = parse(&text).game(&Settings::default()).unwrap().start().unwrap();
        position.play("a1").unwrap();
        assert_eq!(position.to_string(), rows);
    }
}

#[test]
fn a_plain_remark_is_a_remark() {
    for lines in [
        "relay here // sow it",
        "relay here // anticlockwise",
        "capture here // 2",
        "capture here // (3)",
        "capture here when here.seeds == 4 // four seeds make a house",
        "capture here when here.seeds == 4 // four",
        "capture here when here.seeds == 4 // 4 seeds make a house",
        "capture here when here.seeds == 4 // seeds",
        "capture here when here.seeds == 4 // mover",
        "capture here when here.seeds == 4 // 4 in all",
        "capture here when here.seeds == 4 // 1) the house",
        "capture here when here.seeds == 4 // https://example.org/4",
        "capture here when here.seeds == 4 //",
        "capture here when here.seeds == 4 //////",
        "capture here when here.seeds in 2..3 // 2 or 3",
        "relay when here.seeds > 1 // 2 or more",
        "relay when here.seeds > 1\n  // 2\n  play again",
        "play again when captured // 1",
        "fill board with 4 // 12 * 4 = 48",
        "when captured { // 2\n    stop\n  }",
    ] {
        let (text, plain) = (game(lines), game(&lines.replacen("//", "#", 1)));
        assert_eq!(codes(&text), [""; 0], "{lines}");
        assert_eq!(mg::format("g.mg", &text).unwrap(), mg::format("g.mg", &plain).unwrap(), "{lines}");
    }
}

#[test]
fn a_divisor_from_another_file_is_found_and_fmt_keeps_the_slashes() {
    let child = "game \"C\" extends \"parent\"\non last seed {\n  let half = here.seeds // parts\n  capture half from here\n}\n";
    let folder = Folder::new().with("parent.mg", format!("{GAME}define parts = 2\n")).with("child.mg", child);
    folder.run(&["check", "child.mg"]).fails(1, &["remark-or-division"]);
    assert_eq!(mg::format("child.mg", child).unwrap(), child);
}

#[test]
fn other_habits_with_a_second_meaning_are_errors() {
    let flags = "var a = yes\nvar b = yes @ ";
    assert_eq!(codes(&game(&format!("{flags}set a = b = no"))), ["syntax"]);
    assert_eq!(codes(&game(&format!("{flags}set a = b == no; set b = here.seeds = 4"))), [""; 0]);
    assert_eq!(codes(&GAME.replace("2 x 6", "2 × 6 × 4")), ["syntax"]);
    assert_eq!(codes(&GAME.replace("2 x 6", "2 x 2 * 3")), [""; 0]);
    let sum =
        |inner: &str| game(&format!("option N = 3 in 1..3 @ for n in 1..N {{ fill here with {inner} }}"));
    assert_eq!(codes(&sum("N - n")), ["ambiguous-name"]);
    assert_eq!(codes(&sum("n")), [""; 0]);
    assert_eq!(codes(&game("let Count = 1; capture COUNT from here")), [""; 0]);
}

#[test]
fn advice_keeps_the_meaning() {
    for (lines, wanted) in [
        ("lose", "`mover loses`"),
        ("players solo @ opponent wins", "`mover loses`"),
        ("move here", "`move here to mover.store`"),
        ("players south, east, north @ mover loses", "name the winner"),
        ("most seeds loses", "`most (-store.seeds) wins`"),
        ("fewest score wins", "`most (-score) wins`"),
        ("mover wins, opponent loses", "only who wins"),
        ("south and north win", "`team south, north`"),
        ("south, north wins", "`team south, north`"),
        ("south wins and north wins", "`team south, north`"),
        ("(south, north) wins", "`team south, north`"),
        ("mover wins and capture here", "`capture here` on a line before"),
        ("capture here and play again when captured", "`when … { … }`"),
        ("capture here when captured, play again", "`when … { … }`"),
        ("for hole in board { break }", "the whole event"),
        ("stop when here.seeds != 2 or 3", "`here.seeds not in (2, 3)`"),
        ("stop when here.seeds != 2..3", "`not in`"),
        ("stop when here == a1 or b1", "`here in (a1, b1)`"),
        ("stop when here.seeds > 5 or 3", "a whole comparison"),
        ("stop when not 1 < laps < 4", "`(1 < laps and laps < 4)`"),
        ("stop when laps - turns", "`laps - turns != 0`"),
        ("capture here or origin", "`choose hole from here, origin`"),
        ("place pot @ capture here for pot", "`into pot`"),
        ("choose random hole from board", "`by lot`"),
    ] {
        assert!(help(&game(lines)).contains(wanted), "{lines}: {}", help(&game(lines)));
    }
}

struct Alone;

impl mg::Files for Alone {
    fn find(&self, _: &str, _: &str) -> std::io::Result<Option<(String, Vec<u8>)>> {
        Ok(None)
    }
}

#[test]
fn quick_fixes_keep_the_meaning() {
    let fixed = |text: &str| {
        let fix = Draft::new("g.mg", text, &Alone).mistakes().remove(0).fix?;
        Some([&text[..fix.range.start], &fix.text, &text[fix.range.end..]].concat())
    };
    for (written, meant) in [
        ("n -= laps + 1", Some("set n = n - (laps + 1)")),
        ("n *= laps + 1 when captured", Some("set n = n * (laps + 1) when captured")),
        ("n++ when captured", Some("set n = n + 1 when captured")),
        ("n++\n  play again", Some("set n = n + 1\n  play again")),
        ("choose k from 1–n", Some("choose k from 1..n")),
        ("stop when here.unoccupied", Some("stop when here.empty")),
        ("stop when n.uneven", Some("stop when n.odd")),
        ("stop when here in a1, mover.store", Some("stop when here in (a1, mover.store)")),
        ("stop when uncaptured", None),
        ("set direction = cclockwise", None),
        ("choose two holes from board", None),
    ] {
        let with = |line: &str| game(&format!("var n = 0 @ {line}"));
        assert_eq!(fixed(&with(written)), meant.map(with), "{written}");
    }
    let heading = |also: &str| GAME.replacen('\n', &format!(" {{\n  also {also}\n}}\n"), 1);
    assert_eq!(fixed(&heading("Wari, Awale")), Some(heading("\"Wari\", \"Awale\"")));
}

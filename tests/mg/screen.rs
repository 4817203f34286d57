//! `mg play` on a full screen.

use insta::assert_snapshot;
use mg::{PlaceKind, Settings};
use rayon::prelude::*;

use crate::support::{Folder, built_in, shipped, source};
use crate::terminal::Terminal;

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const UP: &str = "\x1b[A";
const READY: &str = " move: ";

/// A game between two people, with no waiting.
fn begin(folder: &Folder, arguments: &[&str]) -> Terminal {
    let mut terminal =
        Terminal::play(folder, &[arguments, &["--north", "human", "--speed", "instant"]].concat());
    terminal.shows("quit");
    terminal
}

/// A folder with `test.mg`, a plain sowing game with these further lines.
fn with_game(lines: &str) -> Folder {
    let turn = "turn {\n  choose hole from mover.holes where occupied\n  sow hole\n}";
    let turn = if lines.contains("turn {") { "" } else { turn };
    Folder::new()
        .with("test.mg", format!("game \"Test\" {{}}\nsowing anticlockwise around board\n{lines}\n{turn}\n"))
}

#[test]
fn a_move_by_keys_is_undone_and_redone() {
    let folder = Folder::new();
    let mut terminal = begin(&folder, &["hoyito"]);
    terminal.press(&RIGHT.repeat(3)).shows("d1: the last of 4 seeds lands in e2");
    let start = terminal.press(LEFT).shows("? c1");
    assert_snapshot!("hoyito_start", start);
    let played = terminal.press("\r").shows("North to move");
    assert_snapshot!("hoyito_played", played);
    let undone = terminal.press("u").shows("Took back c1.");
    assert_eq!(undone.lines().take(14).collect::<Vec<_>>(), start.lines().take(14).collect::<Vec<_>>());
    let redone = terminal.press("r").shows("Played c1 again.");
    assert_eq!(redone.lines().skip(16).collect::<Vec<_>>(), played.lines().skip(16).collect::<Vec<_>>());
}

#[test]
fn a_move_by_mouse_is_answered_by_the_computer() {
    let folder = Folder::new();
    let mut terminal = Terminal::play(&folder, &["oware", "--north", "easy", "--speed", "instant"]);
    terminal.shows(READY);
    terminal.click("b2").shows("b2 is North's.");
    assert!(terminal.click("e1").shows("2. North plays").contains("1. South plays e1."));
    terminal.click("undo").shows("Took back e1 ");
}

#[test]
fn seeds_fall_one_by_one_and_a_capture_is_shown_before_it_is_taken() {
    let folder = Folder::new();
    let from = "1,0,2,0,2,1/3,0,3,1,0,0 16,20 south";
    let mut terminal = Terminal::play(&folder, &["hoyito", "--north", "human", "--from", from]);
    terminal.shows(READY);
    terminal.press("\r");
    assert_snapshot!("hoyito_capture", terminal.shows("South captures 4 seeds from c1."));
    terminal.shows("North to move");
}

#[test]
fn a_key_skips_the_sowing_and_plays_nothing() {
    let folder = Folder::new();
    let mut terminal = Terminal::play(&folder, &["hoyito", "--north", "human", "--speed", "slow"]);
    terminal.shows(READY);
    terminal.press("\r\r").shows("South is playing. In the hand: ●");
    // The very next picture is the end of the move.
    assert!(terminal.shows("").contains("North to move"));
    terminal.press("+").shows("Speed: normal.");
    terminal.press("u").shows("Took back a1.");
}

#[test]
fn a_letter_that_names_a_column_is_a_command_only_with_enter() {
    let folder = Folder::new();
    let mut terminal = begin(&folder, &["hus_damara"]);
    assert_snapshot!("hus", terminal.text());
    terminal.press(UP).shows("? i2");
    terminal.press("h\r").shows("Hint: play");
    terminal.press("H1\r").shows("North to move");
    terminal.press("z9\r").shows("z9 is not a move here.");
    terminal.press("u").shows("Took back h1.");
}

#[test]
fn every_size_of_terminal_can_be_played_on() {
    let folder = Folder::new();
    let mut terminal = begin(&folder, &["hus_damara"]);
    assert_snapshot!("hus_50x16", terminal.resize(50, 16).shows(READY));
    assert_snapshot!("too_small", terminal.resize(20, 5).shows("Too small"));
    terminal.resize(2, 2).shows("To");
    for (columns, rows) in [(24, 10), (25, 40), (200, 10), (37, 13), (300, 90)] {
        let screen = terminal.resize(columns, rows).shows(READY);
        assert!(screen.lines().last().unwrap().contains("quit"), "{screen}");
    }
    terminal.click("l1").shows("1. South plays l1.");
}

#[test]
fn a_board_too_wide_scrolls_to_the_cursor() {
    let folder = with_game("board 2 x 50\nsetup { fill board with 4 }");
    let mut terminal = begin(&folder, &["test.mg"]);
    assert!(!terminal.text().contains("ax"));
    assert_snapshot!("scrolled", terminal.press(LEFT).shows("? ax1"));
    terminal.press("q").shows("? q_");
}

#[test]
fn boards_of_every_shape() {
    let folder =
        with_game("board 2 x 6\nsetup {\n  fill board with 0, 12, 345, 1000\n  fill c1 with 20000\n}");
    let closed = "0,5,0,0,0,0/5,0,0,2,0,0 16,20 south round=2 closed=e1,f1";
    let boards: [(&str, &[&str]); 10] = [
        ("large_counts", &["test.mg"]),
        ("kalah", &["kalah"]),
        ("end_places", &["o_an_quan"]),
        ("six_rows", &["katro"]),
        ("ring_of_three_players", &["kara", "--set", "seats=3"]),
        ("eight_players", &["quendo", "--set", "seats=8"]),
        ("gaps", &["mwendo", "--set", "seats=3"]),
        ("closed", &["hoyito", "--match", "--from", closed]),
        (
            "marked",
            &["toguz_kumalak", "--from", "9,9,0,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 9,0 south tuzdyk=c2:south"],
        ),
        ("four_by_24", &["hus_damara", "--set", "columns=24"]),
    ];
    for (name, arguments) in boards {
        assert_snapshot!(name, begin(&folder, arguments).text());
    }
}

#[test]
fn words_numbers_and_lots_are_chosen() {
    let folder = with_game(
        "board 2 x 3\nsetup { fill board with 2 }\nturn {\n  choose way from clockwise, anticlockwise\n  \
         choose n from 1..1024\n  choose hole from mover.holes where occupied by lot\n  set direction = way\n  sow hole\n}",
    );
    let mut terminal = begin(&folder, &["test.mg", "--seed", "1"]);
    terminal.click(" clockwise").shows("[1]");
    terminal.press(UP).shows("[11]");
    assert_snapshot!("numbers", terminal.press("1000").shows("[1000]"));
    let screen = terminal.press("\r").shows("North to move");
    assert!(screen.contains("2. South plays 1000.") && screen.contains("3. The lot falls on"), "{screen}");
}

fn with_language_test(name: &str) -> Folder {
    Folder::new().with("test.mg", source(&format!("tests/language/{name}.mg")))
}

#[test]
fn questions_and_labels_wrap_and_a_pit_can_be_picked() {
    let folder = with_language_test("casitas");
    let mut terminal = begin(&folder, &["test.mg"]);
    assert_snapshot!("question", terminal.text());
    terminal.click("calabash").shows("South captures 2 kete from calabash.");
    assert_snapshot!("labels", terminal.press("d2\r").shows("To the right (anticlockwise)"));
    for (columns, rows) in [(24, 10), (30, 12), (40, 18), (200, 10), (80, 40)] {
        let screen = terminal.resize(columns, rows).shows("To the right");
        assert!(screen.lines().last().unwrap().contains("quit"), "{screen}");
    }
    terminal.press("clockwise\r").shows("“A kete that makes four wins them all.”");
}

#[test]
fn kinds_have_shapes_as_they_fall_and_a_crossing_has_arrows() {
    let folder = with_language_test("kinds");
    let mut terminal = Terminal::play(&folder, &["test.mg", "--north", "human"]);
    terminal.shows(READY);
    terminal.press("\r").shows("In the hand: ○●●");
    assert_snapshot!("kinds", terminal.shows("North to move"));
    assert_snapshot!("crossing", begin(&with_language_test("crossing"), &["test.mg"]).text());
}

#[test]
fn a_team_wins_together_and_only_a_winner_is_praised() {
    let folder = with_language_test("teams");
    for (stores, praised) in [("5,9,5,0", true), ("5,19,5,0", false)] {
        let from = format!("0,0,0,0,0,0/0,0,1,1,0,0 {stores} south");
        let mut terminal = Terminal::play(&folder, &["test.mg", "--speed", "instant", "--from", &from]);
        assert!(terminal.shows(READY).contains("South and North: 10"));
        let screen = terminal.press("\r").shows("new game");
        assert_eq!(screen.contains("South and North win. Well played!"), praised, "{screen}");
        assert_eq!(screen.contains("Well played"), praised, "{screen}");
    }
}

#[test]
fn an_endless_turn_is_explained_and_another_game_is_offered() {
    let folder = Folder::new();
    let mut terminal = begin(&folder, &["hoyito", "--from", "0,1,2,0,2,1/2,1,0,2,1,0 12,24 north"]);
    assert_snapshot!("endless", terminal.press("e2\r").shows("n new game"));
    terminal.press("n").shows("North to move");
    assert!(terminal.press("e2\rq").ends().success());
    assert_eq!(terminal.text().trim_end().lines().last(), Some("North wins."));
}

#[test]
fn passes_and_rounds_are_told() {
    let folder = Folder::new();
    begin(&folder, &["hoyito", "--from", "0,0,0,0,0,0/1,0,2,0,0,5 20,20 south"])
        .press("\r")
        .shows("North has no move, and passes.");
    let mut terminal =
        begin(&folder, &["hoyito", "--match", "--from", "0,0,0,0,1,3/1,0,0,0,0,3 20,20 south"]);
    assert!(terminal.press("f1\r").shows("Round 2 begins").contains("round: 2"));
    terminal.press("a2\r").shows("a2 is closed.");
}

#[test]
fn the_rules_are_one_key_away() {
    let folder = Folder::new();
    let mut terminal = begin(&folder, &["kalah", "--set", "seeds=6"]);
    terminal.press("?").shows("Fill every hole with 6 seeds.");
    terminal.press("\x1b[F").shows("scroll the log");
    terminal.press("q").shows(READY);
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    let folder = Folder::new();
    for keys in ["q", "\x03", "?\x03"] {
        let mut terminal = begin(&folder, &["hoyito"]);
        assert!(terminal.screen().alternate_screen());
        assert!(terminal.press(keys).ends().success());
        assert!(terminal.text().starts_with(&built_in("hoyito").start().unwrap().diagram()));
    }
    for signal in ["TERM", "HUP", "INT"] {
        assert!(begin(&folder, &["hoyito"]).signal(signal).ends().signal().is_some());
    }
}

#[test]
fn a_fault_is_shown_after_the_terminal_is_restored() {
    let folder =
        with_game("board 2 x 3\nsetup { fill board with 2 }\non last seed { move 9 from here to a1 }");
    let mut terminal = begin(&folder, &["test.mg"]);
    assert_eq!(terminal.press("\r").ends().exit_code(), 1);
    assert!(terminal.text().contains("move 9 from here to a1"), "{}", terminal.text());
}

#[test]
fn ctrl_z_stops_the_game_and_fg_draws_it_again() {
    let folder = Folder::new();
    let script = "set -m; \"$0\" play oware --north human --speed instant; echo the shell is back; fg";
    let mut terminal = Terminal::running(&folder, &["/bin/sh", "-c", script, env!("CARGO_BIN_EXE_mg")], &[]);
    let before = terminal.shows(READY);
    assert_eq!(terminal.press("\x1a").prints("the shell is back").shows(READY), before);
    terminal.press("c1\r").shows("1. South plays c1.");
    assert!(terminal.press("q").ends().success());
}

#[test]
fn a_killed_game_is_resumed() {
    let folder = Folder::new();
    let mut terminal = begin(&folder, &["oware", "--save", "saved.txt"]);
    let before = terminal.press("c1\rb2\r").shows("2. North plays b2.");
    terminal.signal("KILL");
    let mut resumed = Terminal::play(&folder, &["--resume", "saved.txt"]);
    assert_eq!(resumed.shows(READY), before);
}

#[test]
fn a_warning_is_read_before_the_screen_hides_it() {
    let folder = with_game("board 2 x 3\nsetup { fill board with 2 }");
    folder.typing(&["play", "test.mg", "--north", "human", "--save", "saved.txt"], "a1\n").ok();
    let saved = std::fs::read_to_string(folder.path().join("saved.txt")).unwrap();
    let folder = folder.with("saved.txt", saved.replace("with 2", "with 3"));
    let mut terminal = Terminal::play(&folder, &["--resume", "saved.txt"]);
    terminal.press("\n").shows(READY);
    assert!(terminal.press("q").ends().success());
    let text = terminal.text();
    assert!(text.contains("warning: saved.txt") && text.contains("Press Enter to play."), "{text}");
}

#[test]
fn a_game_is_found_in_the_list() {
    let folder = Folder::new();
    let mut terminal = Terminal::play(&folder, &[]);
    terminal.shows("> Hoyito");
    terminal.press("zzz").shows("No game has all of those words.");
    assert_snapshot!("list", terminal.press("\x7f\x7f\x7fcasitas").shows("casitas_"));
    assert!(terminal.press("\r").shows(READY).starts_with(" Hoyito"));
    let mut terminal = Terminal::play(&folder, &[]);
    terminal.shows("Find a game");
    assert!(terminal.press("\x03").ends().success());
}

#[test]
fn plain_and_dumb_terminals_get_lines() {
    let folder = Folder::new();
    for (arguments, term) in [(&["hoyito", "--plain"][..], "xterm"), (&["hoyito"], "dumb")] {
        let mut terminal = Terminal::with(&folder, arguments, &[("TERM", term)]);
        assert!(terminal.press("quit\n").ends().success());
        assert!(terminal.text().contains("South to move (a1 b1 c1 d1 e1 f1):"), "{}", terminal.text());
    }
}

#[test]
fn no_color_leaves_out_colours_and_nothing_else() {
    let folder = Folder::new();
    let [(with, coloured), (without, still_coloured)] = ["", "1"].map(|value| {
        let mut terminal = Terminal::with(&folder, &["hoyito"], &[("NO_COLOR", value)]);
        let text = terminal.shows(READY);
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        (
            text,
            cells.any(|(row, column)| {
                terminal.screen().cell(row, column).unwrap().fgcolor() != vt100::Color::Default
            }),
        )
    });
    assert!(with == without && coloured && !still_coloured);
}

#[test]
fn every_game_is_drawn_at_80x24() {
    let folder = Folder::new();
    shipped().par_iter().for_each(|(id, description)| {
        let game = description.game(&Settings::default()).unwrap();
        let people: Vec<String> =
            game.players().iter().map(|side| format!("--player={side}=human")).collect();
        let arguments: Vec<&str> = [id, "--speed=instant", "--seed=1"]
            .into_iter()
            .chain(people.iter().map(String::as_str))
            .collect();
        let mut terminal = Terminal::play(&folder, &arguments);
        let screen = terminal.shows(READY);
        let board = screen.split(READY).next().unwrap();
        let words: Vec<&str> = board.split(|letter: char| !letter.is_alphanumeric()).collect();
        // Each hole is named on its box, or by its column; only a very wide board may scroll.
        let places = game.start().unwrap().places();
        for hole in places.iter().filter(|place| matches!(place.kind, PlaceKind::Hole | PlaceKind::RingHole))
        {
            let is_named = if board.contains('╰') {
                board.contains(&hole.name)
            } else {
                words.contains(&hole.name.trim_end_matches(char::is_numeric))
                    || hole.column > 20 && board.contains('»')
            };
            assert!(is_named, "{id} lacks {}:\n{screen}", hole.name);
        }
        assert!(screen.lines().last().unwrap().contains("quit"), "{id}:\n{screen}");
        assert!(terminal.press("\r\x03").ends().success(), "{id}");
    });
}

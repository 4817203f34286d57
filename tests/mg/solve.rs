//! `mg solve`, and what `hard` gains from it. The comparison with minimax is in `src/thinking/solve/tests.rs`.

use std::sync::atomic::AtomicBool;

use mg::{Effort, Level, Opponent, Random, Solution};
use serde_json::{Value, json};

use crate::support::{Folder, after, built_in, mg};

fn solve(arguments: &[&str]) -> Value {
    mg(&[&["solve", "--json"], arguments].concat()).json_lines().remove(0)
}

#[test]
fn small_kalah_has_its_published_results() {
    // Irving, Donkers and Uiterwijk 2000 give the winner for each board, with empty captures.
    let results = [
        ["draw", "north", "south", "north"],
        ["south", "north", "north", "north"],
        ["draw", "south", "south", "south"],
    ];
    for (columns, row) in (1..).zip(results) {
        for (seeds, result) in (1..).zip(row) {
            let [columns, seeds] = [format!("columns={columns}"), format!("seeds={seeds}")];
            let solution =
                solve(&["kalah", "--set", &columns, "--set", &seeds, "--set", "empty_capture=yes"]);
            assert_eq!(
                (&solution["result"], &solution["proved"]),
                (&json!(result), &json!(true)),
                "{columns} {seeds}"
            );
        }
    }
}

#[test]
fn a_position_is_solved_with_its_stores() {
    // f1 reaches the store and moves again; then e1 falls in the empty f1 and takes f2's three, and North
    // keeps a2. e1 first would let North's f2 go free.
    let arguments = ["kalah", "--from", "1,0,0,0,0,3/0,0,0,0,1,1 20,22 south"];
    let solution = solve(&arguments);
    assert_eq!((&solution["result"], &solution["margin"]), (&json!("south"), &json!(2)));
    assert_eq!((&solution["best"], &solution["line"]), (&json!(["f1"]), &json!(["f1", "e1"])));
    assert_eq!(
        mg(&[&["solve"], &arguments[..]].concat()).ok(),
        "Proved: with best play it is a win for South by 2 seeds.\nSouth's best move: f1\nA best line: f1 e1\n"
    );
}

#[test]
fn a_game_that_is_over_has_its_own_result() {
    let solution = solve(&["kalah", "--from", "0,0,0,0,0,0/0,0,0,0,0,0 20,28 - result=north"]);
    assert_eq!(
        [&solution["margin"], &solution["best"], &solution["proved"]],
        [&json!(-8), &json!([]), &json!(true)]
    );
}

#[test]
fn a_game_with_no_count_has_no_margin() {
    let from = "0,0,0,0,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0,0,0,0,0 0,0 south";
    let solution = solve(&["hus", "--from", from]);
    assert_eq!(
        [&solution["result"], &solution["margin"], &solution["best"]],
        [&json!("south"), &Value::Null, &json!(["a1"])]
    );
}

const ENDING: &str = "1,0,2,0,1,0/0,1,0,2,0,1 20,20 south";

#[test]
fn threads_change_nothing_and_the_line_reaches_the_margin() {
    let [one, three] = ["1", "3"].map(|threads| solve(&["hoyito", "--from", ENDING, "--threads", threads]));
    assert_eq!(one, three);
    let line: Vec<&str> = one["line"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
    let end = after(built_in("hoyito").position(ENDING).unwrap(), &line.join(" ")).state();
    assert_eq!(json!(end.result), one["result"]);
    assert_eq!(json!(i64::from(end.captured[0]) - i64::from(end.captured[1])), one["margin"]);
}

#[test]
fn play_that_never_ends_leaves_the_stores_as_they_stand() {
    let text = "game \"Round and round\" extends \"hoyito\"\nstall never\n";
    let arguments = ["solve", "round.mg", "--from", "0,0,0,0,0,1/1,0,0,0,0,0 3,7 south"];
    let said = Folder::new().with("round.mg", text).run(&arguments).ok();
    assert!(said.contains("a win for North by 4 seeds") && said.ends_with("so on\n"), "{said}");
}

#[test]
fn what_is_not_proved_is_given_as_bounds() {
    for limit in [["--seconds", "0.2"], ["--memory", "1M"]] {
        let solution = solve(&[&["kalah", "--set", "seeds=6"], &limit[..]].concat());
        assert_eq!(
            [&solution["proved"], &solution["result"], &solution["margin"]],
            [&json!(false), &Value::Null, &Value::Null]
        );
        assert_eq!(solution["out_of_memory"], limit[0] == "--memory");
        assert_eq!([&solution["bounds"][0]["result"], &solution["bounds"][1]["result"]], ["north", "south"]);
    }
    let said = mg(&["solve", "hus", "--seconds", "0.1"]).ok();
    assert_eq!(
        said,
        "Not proved: the time ran out.\nThe result is still open. With best play it lies between a win for North and a\nwin for South.\n"
    );
}

#[test]
fn games_that_cannot_be_solved_are_refused() {
    mg(&["solve", "dongjintian_four_players"]).fails(1, &["two players", "for 4"]);
    mg(&["solve", "kalah", "--memory", "lots"]).fails(2, &["such as 500M"]);
    let with_turn = |turn: &str| {
        let text = format!("game \"Odd\" extends \"kalah\"\nturn {{\n{turn}\n}}\n");
        Folder::new().with("odd.mg", text).run(&["solve", "odd.mg", "--set", "columns=2"])
    };
    with_turn("choose hole from mover.holes where occupied by lot\nsow hole").fails(1, &["without chance"]);
    with_turn("choose hole from mover.holes where occupied\ncapture 9 from hole").fails(1, &["odd.mg:4"]);
}

#[test]
fn hard_plays_perfectly_where_it_can_solve() {
    for (id, from) in [("hoyito", ENDING), ("kalah", "1,2,0,1,3,1/2,0,3,1,1,1 16,16 south")] {
        let game = built_in(id);
        let (hard, mut position) = (Opponent::new(&game, Level::Hard), game.position(from).unwrap());
        for seed in 0..3 {
            let best = Solution::of(&position, 1 << 26, &Effort::default()).unwrap().best;
            let line = hard.choose(&position, &mut Random::new(seed), &AtomicBool::new(false));
            assert!(best.contains(&line[0]), "{id} at {position}: {line:?} is not among {best:?}");
            position.play(&line[0]).unwrap();
        }
    }
}

fn solve_text(text: &str, arguments: &[&str]) -> Value {
    let folder = Folder::new().with("game.mg", text);
    folder.run(&[&["solve", "game.mg", "--json"], arguments].concat()).json_lines().remove(0)
}

#[test]
fn a_capture_is_not_counted_on_while_its_turn_can_be_taken_back() {
    let text = "game \"Back\" extends \"hoyito\"
turn {
  choose prize from opponent.holes where occupied
  capture prize
  choose hole from mover.holes where occupied
  sow hole
}
on each seed { }
on last seed { relay }
";
    // Every turn is endless, so each player takes their own row as it stands.
    let solution = solve_text(text, &["--from", "0,0,0,0,0,8/1,1,0,0,0,0 0,0 south"]);
    assert_eq!((&solution["margin"], &solution["proved"]), (&json!(-6), &json!(true)));
}

#[test]
fn a_starter_who_is_chosen_in_setup_is_part_of_the_position() {
    let text = "game \"Starter\"
board 2 x 3
sowing anticlockwise around board
place pot
setup {
  fill board with 1
  fill pot with 3
  choose who from players
  who plays next
}
turn {
  choose hole from mover.holes where occupied
  capture hole
  play again when board.seeds == 4 and mover == north
}
on no move { pass }
end when board.empty {
  capture pot for starter.opponent
  most seeds wins
}
";
    // Each takes their own row, and the pot goes to whoever did not start.
    let solution = solve_text(text, &[]);
    assert_eq!((&solution["margin"], &solution["best"]), (&json!(3), &json!(["north"])));
}

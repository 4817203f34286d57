//! `mg diff`

use mg::{ErrorKind, Game, Settings};
use serde_json::{Value, json};

use crate::support::{Folder, after, built_in, mg, parse, source};

const SMALL: &str =
    "game \"Small\" extends \"kalah\"\noption columns = 2 in 2..3\noption seeds = 2 in 2..3\n";

fn changed(name: &str, old: &str, new: &str) -> String {
    let text = source(&format!("games/{name}.mg"));
    assert!(text.contains(old));
    text.replace(old, new)
}

fn game(text: &str) -> Game {
    parse(text).game(&Settings::default()).unwrap()
}

#[test]
fn shows_both_boards_and_the_rule_on_each_side() {
    let folder = Folder::new()
        .with("no_relay.mg", changed("hoyito", "seeds > 1", "seeds < 1"))
        .with("hungry.mg", changed("oware", "require opponent.holes.occupied", ""))
        .with("three.mg", format!("{SMALL}players ann, bob, cy\n"))
        .with("small.mg", SMALL)
        .with("faulty.mg", format!("{SMALL}after turn {{ move 9 from a1 to b1 }}\n"));
    let runs: [&[&str]; 6] = [
        &["hoyito", "no_relay.mg"],
        &["hoyito", "ba_awa"],
        &["oware", "hungry.mg", "--from", "0,0,0,0,0,0/1,0,0,3,1,1 21,21 south"],
        &["kalah", "small.mg"],
        &["small.mg", "three.mg", "--set", "columns=3"],
        &["small.mg", "faulty.mg"],
    ];
    let reports = runs.map(|arguments| {
        let run = folder.run(&[&["diff"], arguments].concat());
        assert_eq!((run.status, run.err.as_str()), (1, ""));
        format!("$ mg diff {}\n{}", arguments.join(" "), run.out)
    });
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn a_late_difference_is_found_shrunk_and_real() {
    let (first, second) = (built_in("toguz_kumalak"), game(&changed("toguz_kumalak", "> 81", "> 80")));
    let moves = first.compare(&second, None, 0).unwrap().difference.unwrap().moves;
    // A random game takes about a hundred moves to get that far.
    assert!(moves.len() < 40, "{moves:?}");
    let results = |moves: &[String]| {
        [&first, &second].map(|game| after(game.start().unwrap(), &moves.join(" ")).result().is_some())
    };
    assert_eq!((results(&moves[..moves.len() - 1]), results(&moves)), ([false, false], [false, true]));
}

#[test]
fn says_how_far_it_looked() {
    let renamed = format!("{SMALL}players white, black\nplace unused\n");
    let folder = Folder::new().with("a.mg", SMALL).with("b.mg", renamed);
    assert!(folder.run(&["diff", "a.mg", "b.mg"]).ok().contains("every possible game"));
    assert_eq!(folder.run(&["diff", "a.mg", "b.mg", "--json"]).json_lines()[0]["moves"], Value::Null);
    let said = mg(&["diff", "kalah", "kalah"]).ok();
    assert!(said.contains("every line of up to 7 moves") && said.contains("random games"), "{said}");
}

#[test]
fn an_option_is_set_in_whichever_game_has_it() {
    let run = mg(&["diff", "oware", "kalah", "--set", "seeds=3", "--json"]);
    assert_eq!((run.status, run.out.trim()), (1, r#"{"moves":[]}"#));
    mg(&["diff", "oware", "kalah", "--set", "sedes=3"]).fails(1, &["no option `sedes`"]);
    mg(&["diff", "oware", "hus", "--from", "1,1,1,1,1,1/1,1,1,1,1,1 0,0 south"])
        .fails(1, &["not a position"]);
}

#[test]
fn a_fault_on_both_sides_is_an_error_and_on_one_a_difference() {
    let in_play = game(&format!("{SMALL}after turn {{ move 9 from a1 to b1 }}"));
    let at_start = game(&format!("{SMALL}setup {{ move 9 from a1 to b1 }}"));
    for faulty in [&in_play, &at_start] {
        assert_eq!(faulty.compare(faulty, None, 0).unwrap_err().kind(), ErrorKind::Fault);
    }
    assert!(at_start.compare(&game(SMALL), None, 0).unwrap().difference.unwrap().moves.is_empty());
}

#[test]
fn a_difference_under_another_setting_is_found_and_the_setting_named() {
    let hidden = format!("{SMALL}after turn {{ capture a1 when seeds == 3 and empty_capture }}");
    let folder = Folder::new()
        .with("a.mg", SMALL)
        .with("b.mg", hidden)
        .with("c.mg", changed("hoyito", "winner_starts()", "loser_starts()"));
    let run = folder.run(&["diff", "a.mg", "b.mg"]);
    assert!(
        run.status == 1 && run.out.starts_with("They differ with --set empty_capture=yes --set seeds=3."),
        "{run:?}"
    );
    folder.run(&["diff", "a.mg", "b.mg", "--set", "seeds=2"]).ok();
    let run =
        folder.run(&["diff", "hoyito", "c.mg", "--json", "--from", "0,0,0,0,1,3/0,0,0,0,0,1 20,20 south"]);
    assert_eq!(
        (run.status, serde_json::from_str(&run.out).unwrap()),
        (1, json!({"moves": ["f1"], "match": true}))
    );
}

#[test]
fn a_documented_variable_that_both_have_is_compared() {
    let with =
        |step: u32| format!("{SMALL}# Points.\nvar score = 0\nafter turn {{ set score = score + {step} }}");
    let folder = Folder::new().with("a.mg", with(1)).with("b.mg", with(7)).with("c.mg", SMALL);
    let run = folder.run(&["diff", "a.mg", "b.mg"]);
    assert!(run.status == 1 && run.out.contains("score: 1") && run.out.contains("score: 7"), "{run:?}");
    folder.run(&["diff", "a.mg", "c.mg"]).ok();
}

#[test]
fn a_difference_that_play_does_not_reach_is_told_apart() {
    let folder = Folder::new()
        .with("a.mg", SMALL)
        .with("b.mg", format!("{SMALL}after turn {{ capture a1 when board.seeds > 18 }}"));
    assert!(folder.run(&["diff", "a.mg", "b.mg"]).ok().contains("a position that play may never reach"));
}

#[test]
fn two_settings_of_one_file_are_compared() {
    let run = mg(&["diff", "kalah", "--versus", "empty_capture=yes"]);
    assert!(run.status == 1 && run.out.contains("kalah.mg with empty_capture=yes:"), "{run:?}");
    mg(&["diff", "kalah"]).fails(2, &["no last commit"]);
}

#[test]
fn a_file_is_compared_with_its_last_commit_imports_included() {
    let library = |count: u32| format!("rule prize() {{ capture here when here.seeds == {count} }}");
    let folder = Folder::new()
        .with("games/a.mg", format!("{SMALL}use \"../lib/prize\"\non last seed {{ prize() }}"))
        .with("lib/prize.mg", library(3));
    folder.run(&["diff", "games/a.mg"]).fails(1, &["not in a git repository"]);
    folder.commit();
    folder.run(&["diff", "games/a.mg"]).ok();
    folder.save("lib/prize.mg", library(4));
    let run = folder.run(&["diff", "games/a.mg"]);
    assert!(
        run.status == 1 && run.out.contains("prize.mg (last commit):1") && run.out.contains("== 4"),
        "{run:?}"
    );
    folder.with("b.mg", SMALL).run(&["diff", "b.mg"]).fails(1, &["has not been committed"]);
}

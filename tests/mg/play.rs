//! `mg play`, line by line, and the computer's moves.

use std::sync::atomic::AtomicBool;

use mg::{Level, Opponent, Random};
use rayon::prelude::*;

use crate::support::{Folder, built_in, mg, shipped};

#[test]
fn an_illegal_move_is_explained_and_the_game_goes_on() {
    let out = Folder::new().typing(&["play", "kalah", "--north", "human"], "a2\n\nC1\r\nquit\nb1\n").ok();
    assert!(
        out.contains("south can play a1, b1, c1, d1, e1 or f1") && out.contains("South plays again."),
        "{out}"
    );
    assert!(!out.contains("plays b1"), "{out}");
}

#[test]
fn undo_takes_back_a_move_and_the_reply() {
    let out = Folder::new()
        .typing(&["play", "hoyito", "--north", "random", "--seed", "1"], "undo\na1\nundo\nhelp\n")
        .ok();
    let start = built_in("hoyito").start().unwrap().diagram();
    assert!(
        out.contains("no move of yours")
            && out.contains("Took back a1 ")
            && out.contains("takes back your last move"),
        "{out}"
    );
    assert_eq!(out.matches(&start).count(), 2, "{out}");
}

#[test]
fn a_seed_repeats_a_game_whose_last_line_is_its_result() {
    let play = |seed| {
        mg(&["play", "hoyito", "--south", "easy", "--north", "random", "--match", "--seed", seed]).ok()
    };
    let out = play("3");
    assert!(out == play("3") && out != play("4"));
    assert!(["South wins.", "North wins."].contains(&out.lines().last().unwrap()), "{out}");
}

#[test]
fn an_unknown_player_is_refused() {
    mg(&["play", "hoyito", "--player", "east=human"]).fails(1, &["south, north"]);
}

#[test]
fn search_finds_the_only_win() {
    // f1 earns another move, then e1 and f1 again: three seeds in the store against North's two.
    let game = built_in("kalah");
    let position = game.position("0,2,0,0,0,0/0,0,0,0,2,1 0,0 south").unwrap();
    for seed in 0..4 {
        let line = Opponent::new(&game, Level::Medium).choose(
            &position,
            &mut Random::new(seed),
            &AtomicBool::new(false),
        );
        assert_eq!(line[0], "f1");
    }
}

#[test]
fn the_computer_has_a_legal_move_in_every_game() {
    shipped().par_iter().for_each(|(id, description)| {
        let game = description.game(&mg::Settings::default()).unwrap();
        let (opponent, mut position) = (Opponent::new(&game, Level::Easy), game.start().unwrap());
        for seed in 0..6 {
            let line = opponent.choose(&position, &mut Random::new(seed), &AtomicBool::new(false));
            assert_eq!(line.is_empty(), position.result().is_some(), "{id}");
            line.iter().take(1).for_each(|name| drop(position.play(name).unwrap()));
        }
    });
}

#[test]
fn redo_plays_again_until_another_move_is_made() {
    let out =
        Folder::new().typing(&["play", "oware", "--north", "human"], "a1 a2 undo undo redo b2 redo").ok();
    assert!(
        out.contains("Played a1 again.")
            && out.contains("North plays b2.")
            && out.contains("no move to play again"),
        "{out}"
    );
}

#[test]
fn a_hint_shows_the_expected_line_and_plays_nothing() {
    let out =
        Folder::new().typing(&["play", "kalah", "--from", "0,2,0,0,0,0/0,0,0,0,2,1 0,0 south"], "hint").ok();
    assert!(
        out.contains("Hint: play f1. Expected line: South f1, South e1") && !out.contains("plays"),
        "{out}"
    );
}

#[test]
fn the_random_player_takes_one_draw_a_move() {
    let out = mg(&["play", "oware", "--south", "random", "--north", "random", "--seed", "9"]).ok();
    let (mut position, mut random) = (built_in("oware").start().unwrap(), Random::new(9));
    for (_, name) in out.lines().filter_map(|line| line.strip_suffix('.')?.split_once(" plays ")) {
        assert_eq!(name, position.legal()[random.below(position.legal().len() as u32) as usize]);
        position.play(name).unwrap();
    }
    assert!(position.result().is_some());
}

#[test]
fn the_rules_can_be_read_during_a_game() {
    let out = Folder::new().typing(&["play", "kalah", "--set", "seeds=5"], "help\nrules\n").ok();
    let rules = mg(&["explain", "kalah", "--set", "seeds=5"]).ok();
    assert!(out.contains("  rules  explains") && out.contains(&rules), "{out}");
}

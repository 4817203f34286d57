//! A lot falls as often as its list says.

use std::sync::atomic::AtomicBool;

use mg::{Game, Level, Opponent, Random, Settings};

use crate::support::{Folder, parse};

fn lot_text(list: &str, south_wins: &str) -> String {
    format!(
        "game \"Lot\" extends \"kalah\"\ndefine bag = (south, north, south)\nturn {{\n  \
         choose drawn from {list} by lot\n  south wins when drawn == {south_wins}\n  north wins\n}}\n"
    )
}

fn game(text: &str) -> Game {
    parse(text).game(&Settings::default()).unwrap()
}

#[test]
fn each_time_that_a_list_names_an_option_gives_it_a_chance() {
    for (list, wins, legal, chances) in [
        ("1, 1, 1, 2", "1", "1 2", &[3, 1][..]),
        ("1..3, 2..4", "2", "1 2 3 4", &[1, 2, 2, 1]),
        ("1, 2, mover.number", "1", "1 2", &[2, 1]),
        ("red, blue, red, red", "red", "blue red", &[1, 3]),
        ("south, south, north", "south", "north south", &[1, 2]),
        ("mover, opponent, opponent", "south", "north south", &[2, 1]),
        ("bag", "south", "north south", &[1, 2]),
        ("no, yes, no", "yes", "no yes", &[2, 1]),
        ("clockwise, clockwise, anticlockwise", "clockwise", "anticlockwise clockwise", &[1, 2]),
        ("a1..c1, b1", "b1", "a1 b1 c1", &[1, 2, 1]),
        ("(a1..b1, b1..c1)", "b1", "a1 b1 c1", &[1, 1, 1]),
    ] {
        let start = game(&lot_text(list, wins)).start().unwrap();
        assert_eq!((start.legal().join(" "), &start.chances()[..]), (legal.to_owned(), chances), "{list}");
        let winning = start.legal().iter().position(|name| name == wins).unwrap();
        let share = f64::from(chances[winning]) / f64::from(chances.iter().sum::<u32>());
        // Four standard errors of 10,000 games are 0.02 at most.
        let in_playouts = start.playouts(1, 0..10_000).unwrap().wins[0] as f64 / 10_000.0;
        assert!((in_playouts - share).abs() < 0.02, "{list}: {in_playouts}");
        let mut random = Random::new(1);
        let drawn = (0..10_000).filter(|_| start.draw(&mut random) == Some(wins)).count() as f64 / 10_000.0;
        assert!((drawn - share).abs() < 0.02, "{list}: {drawn}");
    }
}

#[test]
fn a_lot_with_no_repeats_takes_the_documented_draw() {
    let start = game(&lot_text("5, 1..3", "1")).start().unwrap();
    for seed in 0..50 {
        let wanted = ["1", "2", "3", "5"][Random::new(seed).below(4) as usize];
        assert_eq!(start.draw(&mut Random::new(seed)), Some(wanted));
    }
}

#[test]
fn a_guard_takes_away_the_chances_of_its_own_options_only() {
    let text = lot_text("1, 1, 1, 2, 3", "1").replace("  south wins", "  require drawn != 3\n  south wins");
    let wins = game(&text).start().unwrap().playouts(1, 0..10_000).unwrap().wins[0];
    assert!((7_300..7_700).contains(&wins), "{wins}");
}

#[test]
fn the_computer_backs_the_likelier_number() {
    let in_turn = "turn {\n  choose bet from 1, 2\n  choose roll from 1, 2, 2, 2 by lot\n  \
                   south wins when roll == bet\n  north wins\n}";
    let at_the_end = "var stake = 0\nturn {\n  choose bet from 1, 2\n  set stake = bet\n}\nend when stake > 0 {\n  \
                      choose roll from 1, 2, 2, 2 by lot\n  south wins when roll == stake\n  north wins\n}";
    for rules in [in_turn, at_the_end] {
        let game = game(&format!("game \"Bet\" extends \"kalah\"\n{rules}"));
        let (computer, start) = (Opponent::new(&game, Level::Medium), game.start().unwrap());
        for seed in 0..4 {
            assert_eq!(computer.choose(&start, &mut Random::new(seed), &AtomicBool::new(false))[0], "2");
        }
    }
}

#[test]
fn diff_and_snapshots_see_a_change_of_chances() {
    let folder = Folder::new()
        .with("even.mg", lot_text("1, 2", "1"))
        .with("doubled.mg", lot_text("1, 2, 1, 2", "1"))
        .with("loaded.mg", lot_text("1, 1, 1, 2", "1"));
    let run = folder.run(&["diff", "even.mg", "loaded.mg"]);
    assert!(run.out.contains("the chances of the lot differ"), "{}", run.out);
    folder.run(&["diff", "even.mg", "doubled.mg"]).ok();
    assert_ne!(folder.run(&["snapshot", "even.mg"]).ok(), folder.run(&["snapshot", "loaded.mg"]).ok());
}

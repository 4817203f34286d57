//! Who wins when a limit ends a game, and what the end of a game says.

use mg::{EndingKind, Position, Settings};

use crate::support::{after, built_in, parse};

const RULES: &str = "game \"G\"\nboard 2 x 3\nsowing anticlockwise around board\nsetup { fill board with 2 }\n\
                     turn {\n  choose hole from mover.holes where occupied\n  sow hole\n}\n";

fn played(rest: &str, as_match: bool, from: &str, moves: &str) -> Position {
    let game = parse(&format!("{RULES}{rest}")).game(&Settings::default().as_match(as_match)).unwrap();
    after(game.position(from).unwrap(), moves)
}

#[test]
fn a_stall_is_a_draw_unless_a_result_counts_stores() {
    // After a1, South holds 5 seeds and North 1.
    for (rest, result) in [
        ("on no move { mover wins }", "draw"),
        ("end when mover.holes.empty { most holes.seeds wins }", "draw"),
        ("end when board.empty { most (0 - store.seeds) wins }", "draw"),
        ("end when board.empty {\n  when turns.even { south wins } else { north wins }\n}", "draw"),
        ("after turn { play again when mover.store.occupied }\non no move { mover wins }", "draw"),
        ("end when board.empty", "south"),
        ("end when board.empty { north wins when turns.even }", "south"),
        ("on no move { most seeds wins }", "south"),
        ("on no move { most (2 * store.seeds) wins }", "south"),
        ("end when opponent.store.seeds > 6 { opponent wins }", "south"),
        ("after turn {\n  let mine = mover.store\n  mover wins when mine.seeds > 6\n}", "south"),
        (
            "var lead = 0\nafter turn { set lead = south.store.seeds }\nend when lead > 6 { south wins }",
            "south",
        ),
        ("on no move { mover wins }\non stall { }", "draw"),
        ("on no move { mover wins }\non stall { north wins }", "north"),
    ] {
        let end = played(rest, false, "0,0,1/1,0,4 0,0 south quiet=199", "a1");
        assert_eq!(end.result(), Some(result), "{rest}");
        assert_eq!(end.ending().unwrap().kind, EndingKind::Stall);
    }
}

#[test]
fn the_limit_on_rounds_is_a_draw_unless_a_result_counts_stores() {
    for (result_of_a_round, result) in [("north wins", "draw"), ("most seeds wins", "south")] {
        let rest = format!("after turn {{ {result_of_a_round} }}\nbetween rounds {{ fill board with 2 }}");
        let end = played(&rest, true, "2,2,2/2,2,2 3,0 south round=1000", "a1");
        let ending = end.ending().unwrap();
        assert_eq!((end.result(), ending.kind, ending.ours), (Some(result), EndingKind::Limit, true));
        assert_eq!(ending.label, "mg's limit of 1000 rounds");
    }
}

#[test]
fn the_end_says_why_and_whose_limit_it_was() {
    let usual = "0,0,0/1,0,4 0,0 south";
    for (rest, from, said) in [
        (
            "end when a1.empty { north wins } # so",
            usual,
            "The game ends by the rule `end when a1.empty`. North wins.",
        ),
        (
            "after turn { mover wins when a1.empty }",
            usual,
            "The game ends by the rule `mover wins when a1.empty`. South wins.",
        ),
        ("on no move { draw }", usual, "The game ends because the player to move has no move. It is a draw."),
        (
            "on no move { pass }\nend when board.empty",
            "0,0,0/1,0,4 0,0 south quiet=199",
            "The game has stalled: mg's limit of 200 turns without a capture. \
             By mg's default, each player takes the seeds in their own holes. South wins.",
        ),
        (
            "on no move { pass }\nstall after 1 turns\non stall { north wins }",
            usual,
            "The game has stalled: the game's limit of 1 turn without a capture. North wins.",
        ),
    ] {
        let events = played(rest, false, from, "").play("a1").unwrap();
        assert_eq!(events.last().unwrap().text, said);
    }
}

#[test]
fn a_stall_is_still_named_after_a_choice_has_settled_it() {
    let rest = "on stall {\n  choose lucky from players by lot\n  lucky wins\n}";
    let end = played(rest, false, "0,0,1/1,0,4 0,0 south quiet=199", "a1 north");
    assert_eq!(end.ending().unwrap().label, "stall: mg's limit of 200 turns without a capture");
    assert_eq!(built_in("kalah").start().unwrap().ending(), None);
}

#[test]
fn a_solitaire_is_not_won_by_stalling() {
    let text = "game \"S\"\nplayers solo\nboard 1 x 2\nsowing anticlockwise around board\nsetup { fill board with 1 }\n\
        turn { choose hole from board where occupied; sow hole }\nend when solo.store.seeds == 2 { solo wins }";
    let start = crate::support::parse(text).game(&mg::Settings::default()).unwrap().start().unwrap();
    assert_eq!(start.playouts(0, 0..5).unwrap().draws, 5);
}

//! Going on from `resume` changes nothing.

use mg::{Position, Random, Settings};

use crate::support::{after, built_in, parse, shipped};

#[test]
fn a_repetition_is_remembered() {
    // Two seeds chase each other round the board, and after twelve moves are back where they began.
    let oware = built_in("oware");
    let from = "0,0,0,0,0,1/1,0,0,0,0,0 23,23 south";
    let moves = "a1 f2 b1 e2 c1 d2 d1 c2 e1 b2 f1";
    let before = after(oware.position(from).unwrap(), moves);
    assert_eq!(before.resume(), format!("{from} moves={}", moves.replace(' ', ",")));
    assert_eq!(after(oware.position(&before.resume()).unwrap(), "a2").result(), Some("draw"));
    assert_eq!(after(oware.position(&before.to_string()).unwrap(), "a2").result(), None);
}

#[test]
fn it_is_the_position_where_history_does_not_matter() {
    let captured = after(built_in("oware").position("4,4,4,4,4,1/4,4,4,4,1,1 0,0 south").unwrap(), "f1");
    assert_eq!(captured.state().captured, [2, 0]);
    for position in
        [captured, built_in("oware").start().unwrap(), after(built_in("kalah").start().unwrap(), "a1 b2")]
    {
        assert_eq!(position.state().resume, position.state().position);
    }
}

#[test]
fn seeds_that_leave_a_store_can_bring_a_position_back() {
    let text = "game \"G\"\nboard 2 x 2\nsowing anticlockwise around board\nsetup { fill a1 with 1 }\n\
                turn {\n  choose way from push, pull\n  when way == push { capture a1 for south }\n  \
                when way == pull { move south.store to a1 }\n}\nend when repeated { draw }";
    let game = parse(text).game(&Settings::default()).unwrap();
    let resumed = game.position(&after(game.start().unwrap(), "push").resume()).unwrap();
    assert_eq!(after(resumed, "pull").result(), Some("draw"));
}

#[test]
fn a_choice_in_a_stall_stays_with_the_last_player_to_pass() {
    let game = parse(
        "game \"G\"\nboard 2 x 1\nsowing anticlockwise around board\nsetup { fill a1 with 1 }\n\
         turn {\nchoose h from mover.holes where occupied\ncapture h\n}\non no move { pass }\n\
         on stall {\nchoose who from players\nwho wins\n}",
    );
    let game = game.game(&Settings::default()).unwrap();
    // North passes, and then South.
    let position = after(game.start().unwrap(), "a1");
    let resumed = game.position(&position.resume()).unwrap();
    assert_eq!([position.to_move(), resumed.to_move()], [Some("south"); 2]);
}

#[test]
fn every_game_goes_on_as_it_would_have() {
    let seen = |position: &Position| (position.to_string(), position.legal().to_vec());
    for (id, description) in shipped() {
        let game = description.game(&Settings::default().as_match(true)).unwrap();
        let asks = description.files().iter().any(|(_, text)| text.contains("repeated"));
        for seed in 0..if asks { 12 } else { 1 } {
            let (mut position, mut random) = (game.start().unwrap(), Random::new(seed));
            for _ in 0..if asks { 400 } else { 30 } {
                let Some(name) = position.draw(&mut random).map(str::to_owned) else { break };
                let resumed = game.position(&position.resume()).unwrap();
                position = after(position, &name);
                assert_eq!(seen(&after(resumed, &name)), seen(&position), "{id}");
            }
        }
    }
}

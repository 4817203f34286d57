//! The language's finer points. Each file under tests/language holds examples worked out from the reference.

use mg::{Description, ErrorKind, Settings};

use crate::engine::{both_ways, play_both_ways};
use crate::support::{after, built_in, parse, repository};

#[test]
fn examples_of_the_language_and_the_library_pass_and_agree_both_ways() {
    let folders =
        ["tests/language", "tests/lib"].map(|folder| std::fs::read_dir(repository(folder)).unwrap());
    let files = folders
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "mg"));
    for path in files {
        let description = Description::parse(&path.to_string_lossy(), std::fs::read(&path).unwrap())
            .unwrap_or_else(|error| panic!("{}", error.render(false)));
        let examples = description.run_examples();
        assert!(!examples.is_empty(), "{}", path.display());
        if let Some(failure) = examples.into_iter().find_map(|example| example.failure) {
            panic!("{}", failure.render(false));
        }
        for option in description.adjustables() {
            for value in option.values.iter().take(20) {
                let games =
                    both_ways(&description, &Settings::default().set(&option.name, value).as_match(true))
                        .unwrap();
                // These are not whole games, so random play may fault, but only both ways at once.
                let _ = play_both_ways("mutant", &games, 0, 40);
            }
        }
    }
}

fn game(rules: &str) -> String {
    format!(
        "game \"G\"\nboard 2 x 3\nsowing anticlockwise around board\nsetup {{ fill board with 2 }}\n{rules}"
    )
}

#[test]
fn a_fault_names_its_line_and_the_moves_and_changes_nothing() {
    let faults = [
        ("while yes { go h }", "loop without end"),
        ("let n = 1 / h.seeds", "divides by zero"),
        ("move 9 from h to mover.store", "takes 9 seeds from a place that holds 0"),
        ("move 0 - 1 from h to mover.store", "fewer than no seeds"),
        ("move a1..c1 to nobody.store", "`nowhere`"),
        ("fill board with 6000", "limit of 30000 seeds"),
        ("let n = 1000000000 * 1000000000 + turns", "limit of ±1000000000000000000"),
        ("set total = 1000000000 + turns", "a variable is limited to ±1000000000"),
        ("set board.closed = yes", "closed hole"),
        ("choose n from 1..2000", "limit of 1024 numbers"),
        ("choose x from board by nobody", "left to `nobody`"),
        ("sow mover.store", "not on the mover's track"),
    ];
    for (statement, cause) in faults {
        let text = game(&format!(
            "turn {{\nchoose h from mover.holes\nsow h\nwhen turns == 1 {{\ncapture a1\n{statement}\n}}\n}}\nvar total = 0"
        ));
        for game in both_ways(&parse(&text), &Settings::default()).unwrap() {
            let mut position = after(game.start().unwrap(), "b1");
            let (before, error) = (position.state(), position.play("b2").unwrap_err());
            let fault = &error.diagnostics()[0];
            assert_eq!(
                (error.kind(), fault.location.line, position.state()),
                (ErrorKind::Fault, 10, before),
                "{statement}"
            );
            assert!(
                fault.message.contains(cause) && fault.help.as_ref().unwrap().ends_with("b1 b2"),
                "{fault:?}"
            );
        }
    }
}

#[test]
fn a_fault_in_a_playout_or_a_count_gives_moves_that_repeat_it() {
    let text = game(
        "turn {\nchoose h from mover.holes where occupied\nsow h\nrequire h.empty\nlet n = 1 / (here.seeds - 5)\n}",
    );
    let start = parse(&text).game(&Settings::default()).unwrap().start().unwrap();
    for error in [start.playouts(0, 0..100).unwrap_err(), start.perft(9).unwrap_err()] {
        let help = error.diagnostics()[0].help.clone().unwrap();
        let (moves, last) = help.split("moves: ").nth(1).unwrap().rsplit_once(' ').unwrap();
        assert_eq!(after(start.clone(), moves).play(last).unwrap_err().kind(), ErrorKind::Fault);
    }
}

#[test]
fn turns_without_choices_or_end_are_a_fault_not_a_hang() {
    let error =
        parse(&game("stall never\nturn { go a1 }")).game(&Settings::default()).unwrap().start().unwrap_err();
    assert!(error.to_string().contains("without end"), "{error}");
}

#[test]
fn counts_do_not_wrap() {
    let kalah = built_in("kalah");
    // 29,999 seeds go round thirteen places 2,307 times, and eight more reach e2.
    let position = after(kalah.position("1,0,0,0,0,0/29999,0,0,0,0,0 0,0 south").unwrap(), "a1");
    assert_eq!(
        position.to_string(),
        "2308,2307,2307,2307,2308,2308/2307,2308,2308,2308,2308,2308 2308,0 north"
    );
    for text in ["2,0,0,0,0,0/29999,0,0,0,0,0 0,0 south", "65537,0,0,0,0,0/1,0,0,0,0,0 0,0 south"] {
        assert!(kalah.position(text).unwrap_err().to_string().contains("30000"));
    }
}

#[test]
fn a_game_may_be_of_any_length() {
    let text = game(
        "stall never\nvar count = 0\nturn {\nchoose h from mover.store\nset count = count + 1\n}\nend when repeated or count == 70000",
    );
    let mut position = parse(&text).game(&Settings::default()).unwrap().start().unwrap();
    assert_eq!(position.playouts(0, 0..1).unwrap().moves, 70_000);
    while position.result().is_none() {
        position.play("store").unwrap();
    }
    assert_eq!(position.to_string(), "2,2,2/2,2,2 0,0 - count=70000 result=draw");
}

#[test]
fn boards_of_every_size_class_agree_both_ways() {
    for columns in [1, 6, 7, 14, 15, 30, 31, 80] {
        let text = format!(
            "game \"G\"\nboard 2 x {columns}\nsowing clockwise around board, stores skipping origin\nvar mark of hole = 0\nsetup {{ fill board with 3 }}\n\
             turn {{\nchoose h from mover.holes where occupied and mark < 3\nset h.mark = h.mark + 1\nsow h\n}}\n\
             on each seed {{ capture here when here in board and here.seeds == 6 }}\n\
             on last seed {{\ncapture here.backwards while it in board and seeds.even\nrelay when here in board and here.seeds > 1\n}}"
        );
        let games = both_ways(&parse(&text), &Settings::default()).unwrap();
        (0..3).for_each(|seed| play_both_ways("sizes", &games, seed, 60).unwrap());
    }
}

fn turn(first: &str, choice: &str, last: &str) -> String {
    format!("turn {{\n{first}\nchoose hole from mover.holes where {choice}\nsow hole\n{last}\n}}\n")
}

#[test]
fn a_number_is_never_mistaken_for_a_place_or_a_player() {
    let rules = turn(
        "",
        "occupied and not opposite.any(column == turns)",
        "north wins when players.any(number == turns)",
    );
    let game = parse(&game(&rules)).game(&Settings::default()).unwrap();
    for turns in [4, 5, 65, 129] {
        let position = game.position(&format!("2,2,2/2,2,2 0,0 south turns={turns}")).unwrap();
        assert_eq!(position.legal(), ["a1", "b1", "c1"]);
        assert_eq!(after(position, "a1").result(), None);
    }
}

#[test]
fn conditions_nested_in_conditions_load() {
    let condition = (0..40)
        .fold("here.seeds == 3".to_owned(), |inner, _| format!("(when {inner} then here.seeds else 0) == 3"));
    let rules = turn("", "occupied", "") + &format!("on each seed {{ capture here when {condition} }}");
    let position = after(parse(&game(&rules)).game(&Settings::default()).unwrap().start().unwrap(), "a1");
    assert_eq!(position.to_string(), "2,2,2/0,0,0 6,0 north");
}

#[test]
fn a_turn_without_a_move_is_not_told() {
    let rules = turn("move 1 from mover.holes.last to mover.store", "seeds > 1", "") + "on no move { draw }";
    let mut position =
        parse(&game(&rules)).game(&Settings::default()).unwrap().position("1,1,1/2,0,1 0,0 south").unwrap();
    let told: Vec<String> = position.play("a1").unwrap().into_iter().map(|event| event.text).collect();
    assert_eq!(
        told,
        [
            "South lifts 2 seeds from a1.",
            "South sows 2 seeds from b1 to c1, making 1 there.",
            "The game ends because the player to move has no move. It is a draw."
        ]
    );
}

#[test]
fn a_pause_among_passes_reads_back() {
    let rules = turn("", "seeds > 5", "") + "on no move {\nchoose word from skip, wait\npass\n}";
    let game = parse(&game(&rules)).game(&Settings::default()).unwrap();
    let text = after(game.start().unwrap(), "skip").to_string();
    assert_eq!(after(game.position(&text).unwrap(), "skip").result(), Some("draw"), "{text}");
}

/// Both back ends share the routine that lists numbers, so their agreement says nothing of it.
#[test]
fn a_choice_offers_each_number_once_however_long_its_ranges() {
    let whole = [1, 63, 64, 65, 128, 1023, 1024].map(|last| (format!("1..turns + {last}"), last));
    let joined = [("1..64, 60..70", 70), ("1..63, 64..65", 65), ("9..turns, 1..3", 3)];
    for (offer, last) in whole.into_iter().chain(joined.map(|(offer, last)| (offer.to_owned(), last))) {
        let text = game(&format!("turn {{\nchoose n from {offer}\nsow a1 when n > 0\n}}"));
        let expected: Vec<String> = (1..=last).map(|number: i32| number.to_string()).collect();
        for game in both_ways(&parse(&text), &Settings::default()).unwrap() {
            assert_eq!(game.start().unwrap().state().legal, expected, "{offer}");
        }
    }
}

//! Positions and moves as people paste them.

use crate::support::mg;

fn last_position(arguments: &[&str]) -> String {
    let lines = mg(&[&["trace", "kalah", "--json"], arguments].concat()).json_lines();
    lines.last().unwrap()["position"].as_str().unwrap().to_owned()
}

#[test]
fn moves_may_be_numbered_and_quoted() {
    // c1 ends in the store, a1 then reaches e1, and f2 reaches b2.
    for moves in [
        &["1. c1 2. a1 3. f2"][..],
        &["1.c1 2.a1 2...f2"],
        &["1) c1\n2) a1\n2) … f2"],
        &["“c1\u{a0}a1; f2.”"],
        &["“1.", "c1", "a1", "2:", "f2”"],
    ] {
        assert_eq!(
            last_position(&[&["--moves"], moves].concat()),
            "4,5,5,5,5,0/0,5,1,6,6,5 1,0 south quiet=2"
        );
    }
}

#[test]
fn a_number_that_may_be_a_move_is_not_dropped() {
    assert_eq!(mg::split_moves("c1 3 4. 5").collect::<Vec<_>>(), ["c1", "3", "5"]);
    mg(&["trace", "kalah", "--moves", "c1 3."]).fails(1, &["`3.` is not a legal move"]);
}

#[test]
fn a_position_may_keep_its_quotes() {
    let clean = "1,1,1,1,1,1/2,2,2,2,2,2 3,4 north";
    for from in [
        &["--from", "“1,1,1,1,1,1/2,2,2,2,2,2 3,4 north”"][..],
        &["--from", "\"1,1,1,1,1,1/2,2,2,2,2,2 3,4 north\"."],
        &["--from", "‘1,1,1,1,1,1/2,2,2,2,2,2", "3,4", "north’"],
        &["--from=„1,1,1,1,1,1/2,2,2,2,2,2", "3,4", "north“"],
    ] {
        assert_eq!(last_position(from), clean);
    }
}

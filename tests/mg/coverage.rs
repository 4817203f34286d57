//! `mg test --coverage`

use mg::Description;

use crate::support::{Folder, REFERENCE_GAMES, parse};

const GAME: &str = r#"game "Patchy" extends "hoyito"
option bonus = no in no, yes
rule unused() { stop }
setup {
  fill board with 4
  capture a1 when bonus
}
on last seed {
  when here.seeds < 0 { play again } else { relay when here.seeds > 1 }
  when here == origin {
    require no
  }
}
between rounds { refill_or_close(4) }
end when board.empty

example "a quiet move" {
  given "2,0,0,0,0,2/2,0,0,1,0,5 16,20 south"
  play a1
  expect "north"
}

example "a full circuit is illegal" {
  given "0,0,0,0,0,0/12,0,0,1,0,0 16,19 south"
  expect illegal a1
}
"#;

#[test]
fn lists_the_files_own_branches_that_examples_and_random_games_miss() {
    insta::assert_snapshot!(Folder::new().with("patchy.mg", GAME).run(&["test", "--coverage"]).ok());
}

#[test]
fn a_move_that_is_only_looked_at_does_not_count_for_an_example() {
    let text = crate::support::source("games/oware.mg");
    let rules = text.split("\nexample").next().unwrap();
    let example = "example \"x\" {\n given \"1,0,1,2,3,1/0,0,0,0,1,4 17,18 south\"\n expect legal e1, f1\n}";
    let coverage = parse(&format!("{rules}\n{example}")).coverage().unwrap();
    let capture = coverage.branches.iter().find(|branch| branch.line.contains("capture run")).unwrap();
    assert!(capture.in_random_games && !capture.in_examples);
}

#[test]
fn examples_reach_every_branch_of_the_reference_games() {
    for name in REFERENCE_GAMES {
        let branches = Description::built_in(name).unwrap().coverage().unwrap().branches;
        assert!(!branches.is_empty());
        assert!(branches.iter().all(|branch| branch.in_examples), "{name}: {branches:#?}");
    }
}

#[test]
fn a_fault_in_a_random_game_is_reported() {
    let run = Folder::new()
        .with("a.mg", GAME.replace("capture a1 when", "capture 9 from a1 when"))
        .run(&["test", "--coverage"]);
    assert!(run.status == 1 && run.out.contains("takes 9 seeds"), "{run:?}");
}

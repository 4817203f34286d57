//! Which game a name means.

use std::fs;

use crate::support::{Folder, Run};

/// Three holes a side, so three first moves where Kalah and Oware have six.
const SMALL: &str = "game \"Small\"\n\nboard 2 x 3\nsowing anticlockwise around board\nsetup { fill board with 1 }\n\n\
    turn {\n  choose hole from mover.holes where occupied\n  capture hole\n}\n\n\
    end when board.seeds == 0 { most seeds wins }\n";

fn notes(run: &Run) -> Vec<&str> {
    run.err.lines().filter(|line| line.contains("not the built-in")).collect()
}

/// How many first moves the game has, and how many notes were given.
fn first_moves(folder: &Folder, game: &str) -> (usize, usize) {
    let run = folder.run(&["trace", game, "--json"]);
    let notes = notes(&run).len();
    (run.json_lines()[0]["legal"].as_array().unwrap().len(), notes)
}

#[test]
fn every_command_takes_the_file_and_says_so_once() {
    let commands = [
        "perft GAME 2",
        "trace GAME",
        "explain GAME",
        "snapshot GAME",
        "check GAME",
        "fmt GAME",
        "test GAME",
        "test GAME GAME --update",
        "solve GAME --json",
        "bench GAME --games 10",
        "analyze GAME --seconds 0.2",
        "diff GAME GAME",
        "new mine --like GAME",
        "play GAME --plain --south random --north random --seed 1 --save saved.txt",
    ];
    for command in commands {
        let [by_name, by_path] = ["kalah", "kalah.mg"].map(|game| {
            let command = command.replace("GAME", game);
            Folder::new().with("kalah.mg", SMALL).run(&command.split(' ').collect::<Vec<_>>())
        });
        let note = "note: using kalah.mg in this folder, not the built-in game, which is `built-in:kalah`";
        assert_eq!((notes(&by_name), notes(&by_path)), (vec![note], vec![]), "{command}");
        let (by_name, by_path) = (by_name.ok(), by_path.ok());
        // These tell how long they took.
        if !["solve", "bench", "analyze"].iter().any(|timed| command.starts_with(timed)) {
            assert_eq!(by_name, by_path, "{command}");
        }
    }
}

#[test]
fn any_name_of_the_game_leads_to_the_file() {
    let folder = Folder::new().with("hoyito.mg", SMALL).with("Kalah.MG", SMALL).with("mine.mg", SMALL);
    for name in ["hoyito", "HOYITO", "Casitas", "kalah"] {
        assert_eq!(first_moves(&folder, name), (3, 1), "{name}");
    }
    assert_eq!(first_moves(&folder, "mine"), (3, 0));
    assert_eq!(first_moves(&folder, "oware"), (6, 0));
    assert_eq!(first_moves(&folder, "built-in:hoyito"), (6, 0));
    // A file named for an alias takes only that name.
    let folder = Folder::new().with("casitas.mg", SMALL);
    assert_eq!([first_moves(&folder, "Casitas"), first_moves(&folder, "hoyito")], [(3, 1), (6, 0)]);
}

#[test]
fn only_a_file_outranks_and_a_bad_one_is_not_passed_over() {
    let folder = Folder::new().with("oware.mg/inner.mg", SMALL).with("kalah.mg", "oops");
    assert_eq!(first_moves(&folder, "oware"), (6, 0));
    folder.run(&["perft", "kalah", "1"]).fails(1, &["using kalah.mg"]);
    folder.run(&["check", "./hoyito"]).fails(1, &["no such file"]);
    let folder = folder.with("kalah.mg", SMALL).with("kalah", "a saved game");
    assert_eq!(first_moves(&folder, "kalah"), (3, 1));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("gone.mg", folder.path().join("hoyito.mg")).unwrap();
        folder.run(&["perft", "hoyito", "1"]).fails(1, &["cannot read hoyito.mg"]);
    }
}

#[test]
fn a_bare_name_is_formatted_and_a_library_is_explained_from_the_file() {
    let folder = Folder::new().with("kalah.mg", SMALL.replace("2 x 3", "2   x 3"));
    folder.run(&["fmt", "Kalah"]).ok();
    assert_eq!(fs::read_to_string(folder.path().join("kalah.mg")).unwrap(), SMALL);
    let folder = folder.with("captures.mg", "define my_own = 1\n");
    let run = folder.run(&["explain", "Captures"]);
    assert!(notes(&run)[0].contains("built-in library") && run.ok().contains("my_own"));
    assert!(!folder.run(&["explain", "built-in:captures"]).ok().contains("my_own"));
}

#[test]
fn a_copy_is_compared_with_the_game_that_it_outranks() {
    let folder =
        Folder::new().with("kalah.mg", "game \"Mine\" extends \"kalah\"\nsetup { fill board with 1 }\n");
    assert!(folder.run(&["diff", "kalah", "kalah.mg"]).ok().contains("compared with itself"));
    assert_eq!(folder.run(&["diff", "kalah", "built-in:kalah"]).status, 1);
}

#[test]
fn a_folder_means_its_descriptions_in_order_but_not_hidden_or_built_ones() {
    let names =
        ["b.MG", "a/z.mg", "c.mg", "c.txt", ".old/a.mg", ".a.mg", "target/a.mg", "target/CACHEDIR.TAG"];
    let folder = names.iter().fold(Folder::new(), |folder, name| folder.with(name, format!("  {SMALL}")));
    assert_eq!(folder.run(&["fmt", "."]).ok().replace('\\', "/"), "a/z.mg\nb.MG\nc.mg\n");
}

//! Follows the tutorial: saves its file, makes its edits, and runs its commands.

use std::fs;

use crate::support::{Folder, source};

const FILE: &str = "hoyito_ii.mg";

/// Its `-` lines are replaced by its `+` lines. With none to replace, they go at the end.
fn edited(text: &str, edit: &str) -> String {
    let [old, new] = ['-', '+'].map(|sign| {
        edit.lines().filter_map(|line| Some(format!("{}\n", line.strip_prefix(sign)?))).collect::<String>()
    });
    if old.is_empty() {
        return format!("{text}{new}");
    }
    assert_eq!(text.matches(&old).count(), 1, "{old}");
    text.replace(&old, &new)
}

fn output_of(folder: &Folder, command: &str) -> String {
    let pieces = command.split('"').enumerate();
    let words: Vec<&str> = pieces
        .flat_map(
            |(index, piece)| if index % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() },
        )
        .collect();
    let path = |name: &str| folder.path().join(name);
    match words[..] {
        ["cat", file] => fs::read_to_string(path(file)).unwrap(),
        ["git", ref arguments @ ..] => folder.git(arguments),
        ["mg", ref arguments @ ..] => {
            let run = folder.typing(arguments, "a\n");
            let says_no = run.out.starts_with("FAIL") || run.out.starts_with("They disagree");
            assert_eq!(run.status, i32::from(says_no), "{command}: {run:?}");
            run.out + &run.err
        }
        _ => panic!("the test cannot run `{command}`"),
    }
}

/// Whether the output begins with the lines shown, where `…` stands for any lines, or for the rest of one.
fn begins_with(output: &[&str], shown: &[&str]) -> bool {
    match (shown, output) {
        ([], _) => true,
        (["…", rest @ ..], _) => (0..=output.len()).any(|skipped| begins_with(&output[skipped..], rest)),
        ([wanted, rest @ ..], [line, others @ ..]) => {
            wanted.strip_suffix('…').map_or(line == wanted, |start| line.starts_with(start))
                && begins_with(others, rest)
        }
        (_, []) => false,
    }
}

#[test]
fn its_commands_do_what_it_says() {
    let (page, folder, mut commands) = (source("docs/tutorial.md"), Folder::new(), 0);
    let file = folder.path().join(FILE);
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("mg", text) => fs::write(&file, text).unwrap(),
            ("diff", edit) => fs::write(&file, edited(&fs::read_to_string(&file).unwrap(), edit)).unwrap(),
            ("console", session) => {
                for step in session.split("$ ").skip(1) {
                    let (command, shown) = step.split_once('\n').unwrap();
                    let output = output_of(&folder, command);
                    let [lines, shown] = [&output, shown].map(|text| text.lines().collect::<Vec<_>>());
                    assert!(begins_with(&lines, &shown), "`{command}` gives:\n{output}");
                    commands += 1;
                }
            }
            (other, _) => panic!("the test cannot follow a block of `{other}`"),
        }
    }
    assert!(commands >= 10);
}

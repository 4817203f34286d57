//! Writing the user's files loses nothing.

use std::fs;

use crate::support::Folder;

const GAME: &str = "game \"Mine\" extends \"kalah\"\n";

fn csv_to(file: &str) -> [&str; 8] {
    ["analyze", "kalah", "--games", "2", "--computer-games", "0", "--csv", file]
}

fn text(folder: &Folder, file: &str) -> String {
    fs::read_to_string(folder.path().join(file)).unwrap()
}

#[test]
fn a_table_replaces_only_a_table() {
    let folder = Folder::new().with("mine.mg", GAME).with("empty", "");
    folder.typing(&["play", "kalah", "--north", "random", "--save", "saved.csv"], "a1\nquit\n").ok();
    folder.run(&["test", "--update", "mine.mg"]).ok();
    let folder = folder.with("rules.txt", GAME).with("scores.csv", "game,score\nkalah,3\n");
    for file in ["saved.csv", "snapshots/mine.snap", "rules.txt", "scores.csv"] {
        let before = text(&folder, file);
        folder.run(&csv_to(file)).fails(2, &["will not write", file]);
        assert_eq!(text(&folder, file), before);
    }
    let table = folder.run(&csv_to("-")).ok();
    let from_a_spreadsheet = format!("\u{feff}{}", table.replace(',', ";").replace('\n', "\r\n"));
    let folder = folder.with("old.csv", table.replace("Kalah", "Old")).with("sheet.csv", from_a_spreadsheet);
    for file in ["empty", "old.csv", "sheet.csv"] {
        folder.run(&csv_to(file)).ok();
        assert_eq!(text(&folder, file), table);
    }
}

#[test]
fn a_snapshot_replaces_only_a_snapshot() {
    let update = |held: &str| {
        let folder = Folder::new().with("mine.mg", GAME).with("snapshots/mine.snap", held);
        (folder.run(&["test", "--update", "mine.mg"]).status, text(&folder, "snapshots/mine.snap") == held)
    };
    assert_eq!(update("---\nsource: tests/other.rs\n---\nAnother program's"), (1, true));
    assert_eq!(update("<<<<<<< ours\r\nmg snapshot, format 1\r\n"), (0, false));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, Output};

    use super::*;

    /// `$ANALYZE` awaits the file for its table.
    fn shell(folder: &Folder, script: &str) -> Output {
        let script = script.replace("$ANALYZE", &format!("\"$0\" {}", csv_to("").join(" ")));
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_mg")]).current_dir(folder.path()).output().unwrap()
    }

    #[test]
    fn what_the_shell_has_opened_is_added_to() {
        let table = Folder::new().run(&csv_to("-")).ok();
        let report = Folder::new().run(&csv_to("/dev/null")).ok();
        for (script, expected) in [
            ("$ANALYZE /dev/stdout >> log", format!("earlier\n{table}{report}")),
            ("$ANALYZE /dev/stdout > log", format!("{table}{report}")),
            ("$ANALYZE log >> log", format!("earlier\n{table}{report}")),
            ("$ANALYZE /dev/stdout | cat >> log", format!("earlier\n{table}{report}")),
            ("$ANALYZE /dev/stderr 2>> log", format!("earlier\n{table}")),
            ("ln -s /dev/fd/3 link; $ANALYZE link 3>> log", format!("earlier\n{table}")),
            ("mkfifo pipe; cat pipe >> log & $ANALYZE pipe; wait; test -p pipe", format!("earlier\n{table}")),
        ] {
            let folder = Folder::new().with("log", "earlier\n");
            assert!(shell(&folder, script).status.success(), "{script}");
            assert_eq!(text(&folder, "log"), expected, "{script}");
        }
    }

    #[test]
    fn links_are_written_through() {
        let untidy = GAME.replace(' ', "   ");
        let folder = Folder::new().with("far/soft.mg", &untidy).with("far/hard.mg", &untidy);
        let at = |file: &str| folder.path().join(file);
        fs::set_permissions(at("far/soft.mg"), fs::Permissions::from_mode(0o640)).unwrap();
        fs::hard_link(at("far/hard.mg"), at("hard.mg")).unwrap();
        let links = [
            ("soft.mg", "far/soft.mg"),
            ("fresh.mg", "far/fresh.mg"),
            ("out.csv", "far/next"),
            ("far/next", "out.csv"),
            ("circle", "circle"),
        ];
        links.iter().for_each(|(link, target)| symlink(target, at(link)).unwrap());
        folder.run(&["fmt", "soft.mg", "hard.mg"]).ok();
        folder.run(&["new", "fresh"]).ok();
        folder.run(&csv_to("out.csv")).ok();
        folder.run(&csv_to("circle")).fails(1, &["cannot write circle"]);
        assert!(links.iter().all(|(link, _)| at(link).is_symlink()));
        assert_eq!([text(&folder, "far/soft.mg"), text(&folder, "far/hard.mg")], [GAME; 2]);
        assert_eq!(fs::metadata(at("far/soft.mg")).unwrap().permissions().mode() & 0o777, 0o640);
        assert!(
            text(&folder, "far/fresh.mg").contains("Fresh")
                && text(&folder, "far/out.csv").starts_with("game,")
        );
    }

    /// The system ends a program that passes its limit on a file's size, in the middle of the write.
    #[test]
    fn a_write_that_is_cut_off_leaves_the_old_file_and_nothing_else() {
        // It grows when it is formatted.
        let untidy = format!("{GAME}turn{{{}}}", "capture a1\n".repeat(200));
        for (script, files) in
            [("\"$0\" fmt a.mg", 1), ("\"$0\" new b --like bao", 1), ("ln a.mg b; \"$0\" fmt a.mg", 2)]
        {
            let folder = Folder::new().with("a.mg", &untidy);
            let status = shell(&folder, &format!("ulimit -c 0; ulimit -f 1; {script}; kill -l $?")).stdout;
            assert_eq!(String::from_utf8_lossy(&status).trim(), "XFSZ", "{script}");
            assert_eq!(
                (fs::read_dir(folder.path()).unwrap().count(), text(&folder, "a.mg")),
                (files, untidy.clone())
            );
        }
    }
}

//! Files as other programs save them, files that are not text, and files at and past the limits.

use crate::support::{Folder, Run, source};

const GAME: &str = "game \"G\"\nboard 2 x 6\nsowing anticlockwise around board\nsetup { fill board with 4 }\n\
    turn { choose hole from mover.holes where occupied; sow hole }\nend when board.empty\n";

fn check(bytes: impl AsRef<[u8]>) -> Run {
    Folder::new().with("g.mg", bytes).run(&["check", "g.mg"])
}

#[track_caller]
fn loads_and_plays(folder: &Folder) {
    folder.run(&["check", "g.mg"]).fails(0, &["0 errors"]);
    assert_ne!(folder.run(&["perft", "g.mg", "2"]).ok().trim(), "0");
}

/// The ways in which an editor may save a text.
fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = text.replace('\n', "\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        ("BOM", format!("\u{feff}{text}").into()),
        ("CRLF", windows.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("tabs", text.replace("\n  ", "\n\t\t").replace(" when ", "\twhen\t").into()),
        ("no last line end", text.trim_end().into()),
        ("UTF-16 LE", utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
    ]
}

#[test]
fn every_saved_form_plays_as_the_clean_file() {
    let text = format!("# Ɔwarɛ 🌱\n{}", source("games/hoyito.mg"));
    let trace =
        |bytes: &[u8]| Folder::new().with("g.mg", bytes).run(&["trace", "g.mg", "--moves", "a1"]).ok();
    let clean = trace(text.as_bytes());
    for (form, bytes) in saved_forms(&text) {
        assert_eq!(trace(&bytes), clean, "{form}");
        check(bytes).fails(0, &["0 errors, 0 warnings"]);
    }
}

#[test]
fn every_saved_form_has_its_mistake_at_the_same_line_and_column() {
    let text = format!("{GAME}on last seed {{\n  let ɔɛ = here; relay when ɔɛ.sedes > 1\n}}\n");
    for (form, bytes) in saved_forms(&text) {
        let run = Folder::new().with("g.mg", bytes).run(&["check", "--json", "g.mg"]);
        let found: serde_json::Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!((run.status, &found["line"], &found["column"]), (1, &8.into(), &32.into()), "{form}");
    }
}

#[test]
fn bytes_that_are_not_text_are_called_so() {
    let latin = [GAME.as_bytes(), b"# Rep\xfablica\n"].concat();
    check(&latin)
        .fails(1, &["not plain text in UTF-8", "other encoding", "g.mg:7:6", "save it as plain text"]);
    let utf32: Vec<u8> = "\u{feff}game".chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect();
    let unmarked: Vec<u8> = GAME.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [&b"\x89PNG\r\n\x1a\n\0\0"[..], &unmarked, b"\xff\xfeg\0a", b"\xff\xfe\0\xd8g\0", &[0; 64], &utf32]
    {
        check(bytes).fails(1, &["error[encoding]", "UTF-16 with a byte order mark"]);
    }
}

#[test]
fn a_word_processors_file_is_called_so() {
    for bytes in [&b"PK\x03\x04\x14\0\x06\0"[..], b"{\\rtf1\\ansi game}", b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"] {
        check(bytes).fails(1, &["not plain text", "1 error"]);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    check(format!("{GAME}\u{1b}[32mstall never\u{1b}[0m")).fails(1, &["holds a control character"]);
    for line in ["\u{1b}[2J", "use \"\u{1b}[2J\"", "board \u{202e}2 # \u{7}\u{9b}", "use '\u{1b}[2J'"] {
        let run = check(format!("{GAME}{line}"));
        run.fails(1, &["g.mg:7:"]);
        assert!(!run.err.contains(['\u{1b}', '\u{202e}', '\u{7}', '\u{9b}']), "{:?}", run.err);
    }
}

#[test]
fn fifty_megabytes_are_refused() {
    check(vec![b'#'; 50_000_000]).fails(1, &["error[limit]", "2 MiB"]);
}

#[test]
fn deep_nesting_is_refused_in_a_few_lines() {
    let many = |piece: &str| piece.repeat(200_000);
    for (line, limit) in [
        (format!("define d = {}", many("(")), "limit of 100"),
        (format!("define d = {}1{}", many("("), many(")")), "limit of 100"),
        (format!("after turn {}", many("{")), "limit of 100"),
        (format!("define d = {}1", many("-")), "limit of 400"),
        (format!("define d = {}1", "1 + ".repeat(20_000)), "limit of 400"),
        (format!("define d = a1{}", ".next".repeat(20_000)), "limit of 400"),
        (many(")"), "closes nothing"),
        (many("["), "cannot begin"),
    ] {
        let run = check(format!("{GAME}{line}"));
        run.fails(1, &[limit]);
        assert!(run.err.len() < 30_000, "{limit}: {} bytes", run.err.len());
    }
}

#[test]
fn files_in_a_circle_are_named() {
    let folder = Folder::new()
        .with("a.mg", "game \"A\" extends \"b\"")
        .with("b.mg", "game \"B\" extends \"./a.mg\"")
        .with("own.mg", "game \"Own\" extends \"own\"")
        .with("user.mg", format!("{GAME}use \"one\""))
        .with("one.mg", "use \"two\"")
        .with("two.mg", "use \"one\"");
    folder.run(&["check", "a.mg"]).fails(1, &["a.mg → b.mg → a.mg", "1 error"]);
    folder.run(&["perft", "own.mg", "1"]).fails(1, &["own.mg → own.mg"]);
    folder.run(&["check", "user.mg"]).fails(1, &["one.mg → two.mg → one.mg", "1 error"]);
}

fn chain(files: usize) -> Folder {
    let name = |index: usize| if index == 0 { "g".to_owned() } else { format!("parent{index}") };
    let last = Folder::new().with(&format!("{}.mg", name(files - 1)), GAME);
    (1..files).fold(last, |folder, index| {
        folder.with(&format!("{}.mg", name(index - 1)), format!("game \"G\" extends \"{}\"", name(index)))
    })
}

#[test]
fn a_chain_of_files_loads_up_to_its_limit() {
    loads_and_plays(&chain(32));
    chain(33).run(&["check", "g.mg"]).fails(1, &["limit of 32 files", "1 error"]);
}

#[test]
fn a_mebibyte_of_text_loads() {
    let rule = |index| {
        format!("rule unused_{index}() {{ capture here when here.seeds == {index} }} # {}\n", "-".repeat(200))
    };
    let text = format!("{GAME}{}", (0..4200).map(rule).collect::<String>());
    assert!(text.len() > 1 << 20);
    loads_and_plays(&Folder::new().with("g.mg", text));
}

#[test]
fn nesting_sixty_four_deep_loads() {
    for body in [
        format!("{}capture here{}", "when here.seeds > 1 { ".repeat(64), " }".repeat(64)),
        format!("capture here when {}here.seeds{} > 65", "(1 + ".repeat(64), ")".repeat(64)),
        format!("capture here when {}here.seeds{} > 1", "max(1, ".repeat(64), ")".repeat(64)),
        format!("capture here when {}here.seeds > 1{}", "not (captured or ".repeat(64), ")".repeat(64)),
    ] {
        loads_and_plays(&Folder::new().with("g.mg", format!("{GAME}on last seed {{ {body} }}")));
    }
}

#[test]
fn the_largest_promised_board_loads() {
    let text = GAME
        .replace("board 2 x 6", "players a, b, c, d, e, f, g, h\nboard 2 x 60")
        .replace("with 4", "with 83; fill a1 with 123");
    let folder = Folder::new().with("g.mg", text);
    loads_and_plays(&folder);
    let start = &folder.run(&["trace", "g.mg", "--json"]).json_lines()[0];
    let holes: Vec<Vec<u32>> = serde_json::from_value(start["board"].clone()).unwrap();
    assert_eq!((holes.concat().len(), holes.concat().iter().sum::<u32>()), (120, 10_000));
}

#[test]
fn a_file_that_is_not_there_is_one_error_among_the_others() {
    let run = Folder::new().with("g.mg", GAME).run(&["check", "missing.mg", "g.mg"]);
    run.fails(1, &["cannot read missing.mg", "Checked 2 files: 1 error"]);
}

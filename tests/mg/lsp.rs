//! `mg lsp`: each feature, by speaking the protocol to the real command.

mod abilities;
mod client;
mod completion;
mod editing;
mod survival;
mod words;

use std::fs;

use serde_json::{Value, json};

use crate::support::{Folder, source};
use editing::{Editor, GAME, edited, position, slice, string};

#[test]
fn diagnostics_are_those_of_check_and_follow_the_typing() {
    let text = format!("{GAME}on last seed {{ relay when hree.seeds > 1 }}\nvar count = nowere\n");
    let mut editor = Editor::within(Folder::new().with("mine.mg", &text));
    let checked = editor.folder.run(&["check", "--json", "mine.mg"]).out;
    let found = editor.diagnose("mine.mg", &text, 2);
    assert_eq!(checked.lines().count(), 2);
    for (diagnostic, line) in found.iter().zip(checked.lines()) {
        let line: Value = serde_json::from_str(line).unwrap();
        assert_eq!(diagnostic["message"], format!("{}\n{}", string(&line["message"]), string(&line["help"])));
        assert_eq!((&diagnostic["code"], &diagnostic["severity"]), (&line["code"], &json!(1)));
    }
    let (uri, mended) = (editor.uri("mine.mg"), text.replace("hree", "here").replace("nowere", "nowhere"));
    let version = editor.client.change(&uri, &mended);
    let warning = &editor.client.diagnostics(&uri, version, 1)[0];
    assert_eq!((&warning["code"], &warning["severity"]), (&json!("unused"), &json!(2)));
    assert_eq!(slice(&mended, &warning["range"]), "count");

    editor.client.unread.clear();
    editor.client.notify("textDocument/didClose", json!({"textDocument": {"uri": uri}}));
    assert_eq!(editor.client.wait_for(|_| true)["params"], json!({"uri": uri, "diagnostics": []}));
}

#[test]
fn columns_count_utf16_units_whatever_the_line_ends() {
    let mut editor = Editor::new();
    for (index, line_end) in ["\n", "\r\n", "\r"].into_iter().enumerate() {
        let text =
            format!("\u{feff}{GAME}# ǁɔ𝄞\nexample \"ǁHus ɔ 𝄞\" {{ paly a1 }}\n").replace('\n', line_end);
        let found = editor.diagnose(&format!("{index}.mg"), &text, 1);
        let range = json!({"start": {"line": 9, "character": 22}, "end": {"line": 9, "character": 26}});
        assert_eq!(found[0]["range"], range);
        let marked = text.replace("paly", "pl‸ay");
        assert_eq!(editor.ask("hover", &marked)["range"], range);
        assert_eq!(editor.ask("completion", &marked)[0]["textEdit"]["range"]["start"], range["start"]);
    }
    let first_line = "\u{feff}game \"ɔ𝄞\" extends \"owrae\"";
    assert_eq!(slice(first_line, &editor.diagnose("first.mg", first_line, 1)[0]["range"]), "\"owrae\"");
}

#[test]
fn a_failing_example_is_shown_at_its_step() {
    let text = format!(
        "{GAME}on each seed {{ move 9 from here to hand when here == c2 }}\n\
         example \"wrong\" {{\n  play a1\n  expect \"2,2,2/0,3,4\"\n}}\n\
         example \"faulty\" {{\n  play c1\n  expect draw\n}}\nexample \"right\" {{ expect legal a1 b1 c1 }}\n"
    );
    let mut found = Editor::new().diagnose("mine.mg", &text, 3);
    assert_eq!(slice(&text, &found.remove(0)["range"]), "move 9 from here to hand");
    assert_eq!(slice(&text, &found[0]["range"]), "expect \"2,2,2/0,3,4\"");
    assert!(string(&found[0]["message"]).starts_with("example \"wrong\" fails: c1 holds 3, not 4"));
    assert_eq!((slice(&text, &found[1]["range"]), &found[1]["code"]), ("c1", &json!("fault")));
    assert_eq!(
        slice(&text, &found[1]["relatedInformation"][0]["location"]["range"]),
        "move 9 from here to hand"
    );
}

#[test]
fn a_mistake_in_another_file_is_shown_where_it_comes_in() {
    let library = "\u{feff}# ɔ\r\ndefine ɔ = hree\r\n";
    let mut editor = Editor::within(Folder::new().with("my rules.mg", library));
    let text = format!("{GAME}use \"my rules\"\non last seed {{ capture ɔ }}\n");
    let found = &editor.diagnose("mine.mg", &text, 1)[0];
    assert!(string(&found["message"]).starts_with("in my rules.mg, line 2: nothing is called `hree`"));
    assert_eq!(slice(&text, &found["range"]), "ɔ");
    let there = &found["relatedInformation"][0]["location"];
    assert_eq!(
        (string(&there["uri"]), slice(library, &there["range"])),
        (editor.uri("my%20rules.mg"), "hree")
    );
}

#[test]
fn open_texts_outrank_the_disk_and_dependants_are_checked_again() {
    let mut editor = Editor::within(Folder::new().with("parent.mg", GAME));
    let [parent, child] = ["parent.mg", "child.mg"].map(|name| editor.uri(name));
    let text = "game \"Child\" extends \"parent\"\non last seed { capture here when here.seeds == target }\n";
    let with_target = format!("{GAME}define target = 3\n");
    let then = |editor: &mut Editor, count| {
        editor.client.diagnostics(&child, 0, count);
        editor.client.unread.clear();
    };
    editor.client.open(&child, text);
    then(&mut editor, 1);
    editor.client.open(&parent, &with_target);
    then(&mut editor, 0);
    editor.client.change(&parent, GAME);
    then(&mut editor, 1);
    fs::write(editor.folder.path().join("parent.mg"), &with_target).unwrap();
    editor.client.notify("textDocument/didClose", json!({"textDocument": {"uri": parent}}));
    then(&mut editor, 0);
    fs::write(editor.folder.path().join("parent.mg"), GAME).unwrap();
    editor.client.notify("workspace/didChangeWatchedFiles", json!({"changes": [{"uri": parent, "type": 2}]}));
    then(&mut editor, 1);
}

/// The text after each quick fix that is offered for the one thing wrong with it.
fn fixed(editor: &mut Editor, name: &str, text: &str) -> Vec<String> {
    let (uri, found) = (editor.uri(name), editor.diagnose(name, text, 1));
    let params =
        json!({"textDocument": {"uri": uri}, "range": found[0]["range"], "context": {"diagnostics": found}});
    let actions = editor.client.request("textDocument/codeAction", params)["result"].clone();
    actions
        .as_array()
        .unwrap()
        .iter()
        .map(|action| edited(text, &action["edit"]["changes"][&uri][0]))
        .collect()
}

#[test]
fn quick_fixes_mend_slips_and_habits() {
    let mut editor = Editor::new();
    let cases = [
        ("on last seed { captrue here }", "on last seed { capture here }"),
        ("on last seed { capture here.oposite }", "on last seed { capture here.opposite }"),
        ("on last seed { stop when here is empty } # ɔ", "on last seed { stop when here.empty } # ɔ"),
        ("on last seed { capture the origin }", "on last seed { capture origin }"),
        ("on last seed { if here.empty then stop }", "on last seed { if here.empty { stop } }"),
        ("use \"captrues\"", "use \"captures\""),
        (
            "example \"ɔ\" {\n  play a1\n}",
            "example \"ɔ\" {\n  play a1\n  expect \"2,2,2/0,3,3 0,0 north\"\n}",
        ),
        (
            "example \"ɔ\" {\n  play a1\n  expect \"9,9,9/0,3,3\" # why\n}",
            "example \"ɔ\" {\n  play a1\n  expect \"2,2,2/0,3,3 0,0 north\" # why\n}",
        ),
        ("example \"ɔ\" {\n  play a2\n  expect draw\n}\n\n# next", "# next"),
    ];
    for (index, (wrong, right)) in cases.into_iter().enumerate() {
        let [wrong, right] = [wrong, right].map(|line| format!("{GAME}{line}\n").replace('\n', "\r\n"));
        assert_eq!(fixed(&mut editor, &format!("{index}.mg"), &wrong), [right]);
    }
    let unused = format!("{GAME}on last seed {{ choose_direction() }}\n");
    assert_eq!(
        fixed(&mut editor, "library.mg", &unused),
        [unused.replacen("\n", "\nuse \"directions\"\n", 1)]
    );
    let commented = format!("{GAME}on last seed {{\n  if here.empty # why\n  then stop\n}}\n");
    assert_eq!(fixed(&mut editor, "comment.mg", &commented), [""; 0], "a fix must not lose a comment");
}

#[test]
fn hover_gives_documentation() {
    let mut editor = Editor::new();
    let mut tells = |line: &str, phrases: &[&str]| editor.tells(&format!("{GAME}{line}"), phrases);
    tells("on la‸st seed { }", &["the hand is empty"]);
    tells("on last seed { ‸relay", &["lifts its seeds"]);
    tells(
        "on last seed {\n  let near = mover.holes\n  capture (ne‸ar.",
        &["let near = mover.holes", "A set of places."],
    );
    tells("on last seed { play‸ again }", &["also moves next"]);
    tells("example \"x\" { pl‸ay a1 }", &["Makes moves"]);
    tells("on last seed { capture ori‸gin }", &["Where this lap began", "One place."]);
    tells("on last seed { mover.ne‸xt wins }", &["The next player in turn order.\n\nA player."]);
    tells("on last seed { capture board where ne‸xt.empty }", &["The next place"]);
    tells(
        "# How many\n# to take.\noption n = 2 in 1..3\ndefine d = ‸n",
        &["option n = 2 in 1..3", "How many to take."],
    );
    tells("on last seed { let two = 2; stop when t‸wo > 1 }", &["let two = 2", "A number."]);
    tells(
        "use \"directions\"\nrule r { choose_dir‸ection() }",
        &["rule choose_direction()", "which way", "directions.mg"],
    );
    tells("use \"capt‸ures\"", &["The familiar captures."]);
    tells("# <img src=x> ![a](b), `n < 2`\ndefine ‸d = 1", &["\\<img src=x> !\\[a](b), `n < 2`"]);
    assert_eq!(editor.ask("hover", "# sow‸ing"), Value::Null);
}

#[test]
fn hover_draws_positions_and_sets_of_holes() {
    let mut editor = Editor::new();
    let mut tells = |line: &str, phrases: &[&str]| editor.tells(&format!("{GAME}{line}"), phrases);
    tells(
        "example \"x\" { given \"1,2,3/\"\n\"4,‸5,6 7,8 north\" }",
        &["2 |  1  2  3 |  North 8\n1 |  4  5  6 |  South 7"],
    );
    tells("example \"x\" { expect \"1,‸2/3\" }", &["not a position"]);
    tells("example \"x\" { play b‸2 }", &[" . b2  .\n .  .  ."]);
    tells("define d = b‸1..c2", &[" . b2 c2\n . b1 c1"]);
    tells("define d = north.ho‸les.leftmost(2)", &["a2 b2 c2\n .  .  ."]);
    tells("define d = north.holes.left‸most(2)", &[" . b2 c2\n .  .  ."]);
    tells("define d = board exc‸ept a1", &["a2 b2 c2\n . b1 c1"]);
    tells(
        "define d = opponent.holes wh‸ere occupied",
        &["among these", "`mover` is `south`", "a2 b2 c2\n .  .  ."],
    );
    tells("define d = ‸(a1, south.store)", &["a1  .  .\noff the board: south.store"]);
    let wider =
        "game \"W\" extends \"kalah\"\nexample \"x\" { set columns = 3; given \"1,1,1/‸9,9,9 0,0 south\" }";
    editor.tells(wider, &["|  9  9  9 |"]);
}

#[test]
fn definitions_are_found_through_use_and_extends() {
    let parent =
        format!("{GAME}use \"directions\"\n# ǁ\noption ɔ = both in both, inner\nrule take() {{ stop }}\n");
    let mut editor = Editor::within(Folder::new().with("parent.mg", &parent));
    let (mine, folder) = (editor.uri("mine.mg"), editor.folder.path().to_owned());
    // The file, and the text of its line from there on.
    let mut target = |lines: &str| {
        let marked = format!("game \"Mine\" extends \"parent\"\n{lines}");
        let location = editor.ask("definition", &marked);
        let uri = string(&location["uri"]);
        let path = std::path::PathBuf::from(uri.strip_prefix("file://").unwrap());
        let text = if uri == mine { marked.replace('‸', "") } else { fs::read_to_string(&path).unwrap() };
        let rest = json!({"start": location["range"]["start"], "end": position(&text, text.len())});
        (path, slice(&text, &rest).lines().next().unwrap().to_owned())
    };
    let (in_mine, in_parent) = (folder.join("mine.mg"), folder.join("parent.mg"));
    assert_eq!(target("on last seed { ta‸ke() }"), (in_parent.clone(), "take() { stop }".to_owned()));
    assert_eq!(target("rule ta‸ke() { draw }"), (in_parent.clone(), "take() { stop }".to_owned()));
    assert_eq!(target("define d = ɔ == inn‸er"), (in_parent.clone(), "inner".to_owned()));
    assert_eq!(target("example \"x\" { set ‸ɔ = both }"), (in_parent, "ɔ = both in both, inner".to_owned()));
    assert_eq!(
        target("rule r(x) {\n  for x in board {\n sow ‸x }\n}"),
        (in_mine.clone(), "x in board {".to_owned())
    );
    assert_eq!(target("rule r(x) {\n  for x in board { }\n sow ‸x\n}"), (in_mine, "x) {".to_owned()));

    let later = target("rule r {\n  capture (la‸ter, here\n# Why.\nvar later = nowhere\n");
    assert_eq!(later.1, "later = nowhere");

    let (built_in, line) = target("on last seed { set mover.own_dir‸ection = clockwise }");
    assert_eq!(line, "own_direction of player = clockwise");
    assert_eq!(fs::read_to_string(&built_in).unwrap(), source("games/lib/directions.mg"));
    assert!(
        built_in.starts_with(folder.join(".cache")) && built_in.metadata().unwrap().permissions().readonly()
    );
    assert_eq!(target("use \"direc‸tions\"").0, built_in);
    assert!(string(&editor.ask("definition", "game \"A\" extends \"ow‸are\"")["uri"]).ends_with("/oware.mg"));
    assert_eq!(editor.ask("definition", "define d = he‸re"), Value::Null);
}

#[test]
fn the_outline_lists_the_declarations_that_can_be_read() {
    let text = "game \"ǁHus\"\nboard 2 x 3\nrule broken( {\nvar n = 0\non last seed { }\nexample \"\" { }\n";
    let outline = Editor::new().ask("documentSymbol", text);
    let names: Vec<String> =
        outline.as_array().unwrap().iter().map(|symbol| string(&symbol["name"])).collect();
    assert_eq!(names, ["ǁHus", "board 2 x 3", "n", "on last seed", "example \"\" { }"]);
    assert_eq!(["range", "selectionRange"].map(|range| slice(text, &outline[2][range])), ["var n = 0", "n"]);
}

#[test]
fn formatting_is_that_of_fmt_and_leaves_a_broken_text_alone() {
    let (mut editor, text) = (Editor::new(), "Board 2x6 // ɔ𝄞\r\nsetup{fill board with 4}");
    let tidy = edited(text, &editor.ask("formatting", text)[0]);
    assert_eq!(tidy, mg::format("mine.mg", text).unwrap().replace('\n', "\r\n"));
    assert_eq!(editor.ask("formatting", &tidy), json!([]));
    assert_eq!(editor.ask("formatting", "turn {"), Value::Null);
}

#[test]
fn semantic_tokens_name_each_piece() {
    let (mut editor, text) =
        (Editor::new(), "example \"ǁɔ𝄞\" { play a1 }\r\n\r\n  define d(x) = here.seeds + 2 # ɔ");
    let data: Vec<usize> =
        serde_json::from_value(editor.ask("semanticTokens/full", text)["data"].clone()).unwrap();
    let types = &editor.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"];
    let (mut line, mut column, mut pieces) = (0, 0, Vec::new());
    for token in data.chunks(5) {
        (line, column) = (line + token[0], if token[0] == 0 { column + token[1] } else { token[1] });
        let [start, end] =
            [column, column + token[2]].map(|column| json!({"line": line, "character": column}));
        pieces.push(format!(
            "{}:{}",
            slice(text, &json!({"start": start, "end": end})),
            string(&types[token[3]])
        ));
    }
    assert_eq!(
        pieces.join(" "),
        "example:keyword \"ǁɔ𝄞\":string play:keyword a1:enumMember define:keyword d:function x:variable \
         here:macro seeds:property 2:number # ɔ:comment"
    );
}

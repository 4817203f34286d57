//! An editor is sent only what it said that it supports.

use serde_json::{Value, json};

use super::editing::{Editor, GAME, edited, position, string};
use crate::support::Folder;

fn editor(able: Value) -> Editor {
    Editor::saying(able, Folder::new())
}

#[test]
fn an_editor_that_declares_nothing_gets_the_plainest_forms() {
    let mut editor = editor(json!({}));
    let marked = format!("{GAME}# Takes [all].\nrule take {{ capture here }}\non last seed {{ ta‸ke() }}\n");
    let hover = editor.ask("hover", &marked)["contents"].clone();
    assert_eq!(hover["kind"], "plaintext");
    assert!(string(&hover["value"]).contains("Takes [all].") && !string(&hover["value"]).contains("```"));

    let offers = editor.ask("completion", &marked.replace("ta‸ke()", "capture ‸"));
    let offers = offers.as_array().unwrap();
    assert!(offers.iter().any(|offer| offer["documentation"].is_string()));
    assert!(
        offers.iter().all(|offer| !offer["documentation"].is_object() && offer["kind"].as_i64() <= Some(18))
    );

    let symbols = editor.ask("documentSymbol", &marked);
    assert_eq!(symbols[0]["location"]["uri"], editor.uri("mine.mg"));
    assert!(
        symbols
            .as_array()
            .unwrap()
            .iter()
            .all(|each| each["range"].is_null() && each["kind"].as_i64() <= Some(18))
    );

    assert!(editor.capabilities["codeActionProvider"].is_null());
    assert_eq!(editor.ask("codeAction", &format!("{GAME}on l‸sat seed {{ stop }}")), json!([]));

    let twice = editor.diagnose("twice.mg", &format!("{GAME}on no move {{ pass }}"), 1).remove(0);
    assert!(twice["relatedInformation"].is_null() && string(&twice["message"]).contains("twice.mg:6: "));
}

#[test]
fn a_quick_fix_is_a_command_where_it_cannot_be_an_edit() {
    let mut editor = editor(json!({"workspace": {"applyEdit": true}}));
    let text = format!("{GAME}on l‸sat seed {{ stop }}");
    let command = editor.ask("codeAction", &text)[0].clone();
    assert_eq!(editor.capabilities["executeCommandProvider"]["commands"][0], command["command"]);
    editor.client.request("workspace/executeCommand", command);
    let asked = editor.client.wait_for(|message| message["method"] == "workspace/applyEdit");
    let edit = &asked["params"]["edit"]["changes"][editor.uri("mine.mg")][0];
    assert_eq!(edited(&text.replace('‸', ""), edit), format!("{GAME}on last seed {{ stop }}"));
}

#[test]
fn columns_are_counted_as_the_editor_prefers() {
    // Before `lsat` stand 14 ASCII characters, a character of two bytes and one of four.
    for (offered, column) in
        [(json!(["utf-8", "utf-16"]), 20), (json!(["utf-16"]), 17), (json!(["utf-32"]), 16)]
    {
        let mut editor = editor(json!({"general": {"positionEncodings": offered}}));
        assert_eq!(editor.capabilities["positionEncoding"], offered[0]);
        let found = editor.diagnose("g.mg", "game \"ɔ𝄞 ab\";on lsat seed { stop }", 1);
        assert_eq!(found[0]["range"]["start"], json!({"line": 0, "character": column}));
    }
}

#[test]
fn only_known_types_of_token_are_sent() {
    let known = json!({"tokenTypes": ["number", "comment"], "tokenModifiers": []});
    let mut editor = editor(json!({"textDocument": {"semanticTokens": known}}));
    let legend = json!({"tokenTypes": ["comment", "number"], "tokenModifiers": []});
    assert_eq!(editor.capabilities["semanticTokensProvider"]["legend"], legend);
    assert_eq!(
        editor.ask("semanticTokens/full", "board ring of 7 # odd")["data"],
        json!([0, 14, 1, 1, 0, 0, 2, 5, 0, 0])
    );
}

#[test]
fn a_range_is_formatted_and_the_rest_is_left() {
    let mut editor = Editor::new();
    assert_eq!(editor.capabilities["documentRangeFormattingProvider"], true);
    let mut formatted = |marked: &str| {
        let (uri, text) = (editor.uri("g.mg"), marked.replace(['«', '»'], ""));
        let [start, end] = [marked.find('«').unwrap(), marked.find('»').unwrap() - '«'.len_utf8()];
        editor.client.open(&uri, &text);
        let range = json!({"start": position(&text, start), "end": position(&text, end)});
        let params = json!({"textDocument": {"uri": uri}, "range": range});
        let edits = editor.client.request("textDocument/rangeFormatting", params)["result"].clone();
        edits.get(0).map_or(text.clone(), |edit| edited(&text, edit))
    };
    for (marked, wanted) in [
        ("Board 2x6\n«Stall  never»\n\n\nVAR n=1\n", "Board 2x6\nstall never\n\n\nVAR n=1\n"),
        ("«Board 2x6\n\n\nVAR n=1 // one»", "board 2 x 6\n\nvar n = 1 # one\n"),
        ("«Board 2x6\r\n»VAR n=1\r\n", "board 2 x 6\r\nVAR n=1\r\n"),
        ("TURN {\nSOW a1\n«SOW  b1»\n   # note\n }\n", "TURN {\nSOW a1\n  sow b1\n   # note\n }\n"),
        ("TURN {\nSOW a1\nSTOP if yes\n«and no»\n}\n", "TURN {\nSOW a1\n  stop when yes and no\n}\n"),
        ("VAR n=1\nsetup {\n«SOW a1»\n}\nVAR m=1\n", "VAR n=1\nsetup { sow a1 }\nVAR m=1\n"),
        ("«Board 2x6»\nturn {\n", "Board 2x6\nturn {\n"),
    ] {
        assert_eq!(formatted(marked), wanted);
    }
}

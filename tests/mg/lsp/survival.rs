//! What must not stop the server, and how it should stop.

use serde_json::{Value, json};

use super::client::Client;
use super::editing::{Editor, GAME, string};
use crate::support::{Folder, source};

const METHODS: [&str; 7] = [
    "completion",
    "hover",
    "definition",
    "codeAction",
    "documentSymbol",
    "formatting",
    "semanticTokens/full",
];

#[test]
fn a_shipped_game_can_be_typed_from_start_to_end() {
    let (mut editor, text) = (Editor::new(), source("games/catalogue/bao.mg"));
    let mut dots = 0;
    for (at, _) in text.char_indices().step_by(61) {
        let typed = format!("{}‸", &text[..at]);
        editor.labels(&typed);
        editor.hover(&typed);
        editor.client.unread.clear();
    }
    // After each dot, what the author went on to write is offered, and then explained.
    let properties =
        mg::highlight(&text).into_iter().filter(|token| text[..token.range.start].ends_with('.'));
    for token in properties.filter(|token| token.kind == mg::TokenKind::Property).step_by(3) {
        editor.offers(&format!("{}‸", &text[..token.range.start]), &[&text[token.range.clone()]], &["mover"]);
        assert_ne!(editor.hover(&format!("{}‸", &text[..token.range.end])), "");
        dots += 1;
    }
    assert!(dots > 20);
}

#[test]
fn malformed_messages_are_refused_one_by_one() {
    let mut editor = Editor::new();
    let client = &mut editor.client;
    let mut refusal = |body: &str| {
        client.send(body);
        let response = client.wait_for(|message| message["error"].is_object());
        (response["id"].clone(), response["error"]["code"].as_i64().unwrap())
    };
    assert_eq!(refusal("{\"id\": 1, "), (Value::Null, -32700));
    assert_eq!(refusal("[]"), (Value::Null, -32600));
    assert_eq!(refusal(r#"{"id": "a"}"#), (json!("a"), -32600));
    assert_eq!(refusal(r#"{"id": "b", "method": "mg/unheardOf"}"#), (json!("b"), -32601));
    assert_eq!(refusal(r#"{"id": "c", "method": "textDocument/hover", "params": 7}"#), (json!("c"), -32602));
    assert_eq!(refusal(r#"{"id": "d", "method": "initialize", "params": {}}"#), (json!("d"), -32600));
    client.write(b"\xff\xfe junk\r\nContent-Length: many\r\n\r\n{}");
    client.notify("mg/unheardOf", json!(null));
    client.notify("textDocument/didOpen", json!({"textDocument": 3}));
    client.change("file:///never/opened.mg", "");
    editor.offers("‸", &["game"], &[]);
}

#[test]
fn any_uri_and_any_position_will_do() {
    let mut editor = Editor::within(Folder::new().with("ǁ 100%/ours.mg", "define d = 1"));
    let text = format!("{GAME}use \"ours\"\non last seed {{ stop when d == e }}");
    let uris = [
        editor.uri("%C7%81%20100%25/a.mg"),
        editor.uri("ǁ 100%/b.mg"),
        "untitled:Untitled-1".to_owned(),
        "%".to_owned(),
    ];
    for (uri, code) in uris.iter().zip(["unknown-name", "unknown-name", "missing-file", "missing-file"]) {
        editor.client.open(uri, &text);
        assert_eq!(editor.client.diagnostics(uri, 0, 1)[0]["code"], code, "{uri}");
        for method in METHODS {
            for at in [json!({"line": 9, "character": 999}), json!({"line": u32::MAX, "character": u32::MAX})]
            {
                let params =
                    json!({"textDocument": {"uri": uri}, "position": at, "range": {"start": at, "end": at}});
                let response = editor.client.request(&format!("textDocument/{method}"), params);
                assert!(response.get("result").is_some(), "{response}");
            }
        }
    }
}

#[test]
fn changes_to_a_range_are_understood() {
    let mut editor = Editor::new();
    let uri = editor.uri("mine.mg");
    editor.diagnose("mine.mg", &format!("{GAME}example \"𝄞\" {{ expect drwa }}"), 1);
    let range = json!({"start": {"line": 8, "character": 22}, "end": {"line": 99, "character": 0}});
    let changes = json!([{"range": range, "text": "legal a1 b1 c1 }"}]);
    let params = json!({"textDocument": {"uri": uri, "version": 1}, "contentChanges": changes});
    editor.client.notify("textDocument/didChange", params);
    editor.client.diagnostics(&uri, 1, 0);
}

#[test]
fn texts_past_the_limits_get_a_diagnostic_and_answers() {
    let mut editor = Editor::new();
    let long_line = format!("define d = {}", "here.next.".repeat(50_000));
    assert_eq!(editor.diagnose("long.mg", &long_line, 1)[0]["code"], "syntax");
    let texts =
        [("# ɔ\n".repeat(500_000), "limit"), ("(".repeat(5000), "limit"), ("g\0a\0m".to_owned(), "encoding")];
    for (index, (text, code)) in texts.into_iter().enumerate() {
        assert_eq!(editor.diagnose(&format!("{index}.mg"), &text, 1)[0]["code"], code);
        METHODS.iter().for_each(|method| drop(editor.ask(method, &format!("{text}‸"))));
    }
}

#[test]
fn endless_loops_and_bursts_of_edits_leave_no_stale_work() {
    let mut editor = Editor::new();
    let uri = editor.uri("loop.mg");
    // To run all these, for every version, would take hours.
    let endless = format!("{GAME}on last seed {{ while here != nowhere {{ set here = here.next }} }}\n");
    let examples = "example \"x\" { play a1; expect draw }\n".repeat(200);
    editor.client.open(&uri, &endless);
    for edit in 0..300 {
        editor.client.change(&uri, &format!("{endless}{examples}# {edit}"));
    }
    editor.offers("turn { sow mover.‸", &["holes"], &[]);
    let version =
        editor.client.change(&uri, &format!("{endless}example \"last\" {{ play a1; expect draw }}"));
    let found = editor.client.diagnostics(&uri, version, 2);
    assert!(string(&found[0]["message"]).starts_with("this is a loop without end"), "{found:?}");
    assert!(string(&found[1]["message"]).starts_with("example \"last\" fails"), "{found:?}");
}

#[test]
fn the_status_says_whether_it_was_shut_down_first() {
    for (shuts_down, says_exit) in [(true, true), (true, false), (false, true), (false, false)] {
        let folder = Folder::new();
        let mut client = Client::spawn(folder.command(&["lsp"]));
        assert_eq!(client.request("textDocument/hover", json!({}))["error"]["code"], -32002);
        client.initialize(json!({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}}}));
        client.wait_for(|message| message["method"] == "client/registerCapability");
        if shuts_down {
            assert_eq!(client.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
            assert_eq!(client.request("textDocument/hover", json!({}))["error"]["code"], -32600);
        }
        // Waiting would close it.
        let _still_open = says_exit.then(|| {
            client.notify("exit", Value::Null);
            client.server.stdin.take()
        });
        assert_eq!(client.server.wait().unwrap().code(), Some(if shuts_down { 0 } else { 1 }));
    }
}

//! A folder with `mg lsp` running in it, and texts with a `‸` for the cursor.

use serde_json::{Value, json};

use super::client::Client;
use crate::support::Folder;

/// A game about which there is nothing to say. It has eight lines.
pub const GAME: &str = "game \"Small\"\nboard 2 x 3\nsowing anticlockwise around board\nsetup { fill board with 2 }\n\
    turn { choose hole from mover.holes where occupied; sow hole }\non no move { pass }\n\
    after turn { capture here when here.seeds == 4 }\nend when board.seeds < 4\n";

pub struct Editor {
    pub client: Client,
    pub capabilities: Value,
    pub folder: Folder,
}

impl Editor {
    pub fn new() -> Self {
        Self::within(Folder::new())
    }

    pub fn within(folder: Folder) -> Self {
        let able = json!({"textDocument": {
            "hover": {"contentFormat": ["markdown"]},
            "completion": {"completionItem": {"documentationFormat": ["markdown"]}},
            "documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
            "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
            "publishDiagnostics": {"relatedInformation": true},
        }});
        Self::saying(able, folder)
    }

    /// One that declares these capabilities.
    pub fn saying(able: Value, folder: Folder) -> Self {
        let mut command = folder.command(&["lsp", "--stdio"]);
        command.env("XDG_CACHE_HOME", folder.path().join(".cache"));
        let mut client = Client::spawn(command);
        Self { capabilities: client.initialize(able), client, folder }
    }

    pub fn uri(&self, name: &str) -> String {
        format!("file://{}/{name}", self.folder.path().display())
    }

    /// Opens a text, and waits for so many diagnostics.
    pub fn diagnose(&mut self, name: &str, text: &str, count: usize) -> Vec<Value> {
        let uri = self.uri(name);
        self.client.open(&uri, text);
        self.client.diagnostics(&uri, 0, count)
    }

    /// Opens a text as `mine.mg`, and gives the result of a request about it at the cursor, if it has one.
    pub fn ask(&mut self, method: &str, marked: &str) -> Value {
        let (uri, at) = (self.uri("mine.mg"), position(marked, marked.find('‸').unwrap_or(0)));
        self.client.open(&uri, &marked.replace('‸', ""));
        let params = json!({"textDocument": {"uri": uri}, "position": at, "range": {"start": at, "end": at}});
        let response = self.client.request(&format!("textDocument/{method}"), params);
        response.get("result").unwrap_or_else(|| panic!("{response} for:\n{marked}")).clone()
    }

    pub fn labels(&mut self, marked: &str) -> Vec<String> {
        let items = self.ask("completion", marked);
        items.as_array().unwrap().iter().map(|item| string(&item["label"])).collect()
    }

    pub fn hover(&mut self, marked: &str) -> String {
        self.ask("hover", marked)["contents"]["value"].as_str().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn offers(&mut self, marked: &str, wanted: &[&str], unwanted: &[&str]) {
        let labels = self.labels(marked);
        let has = |label: &&str| labels.iter().any(|offered| offered == label);
        assert!(wanted.iter().all(has) && !unwanted.iter().any(has), "{labels:?} for:\n{marked}");
    }

    #[track_caller]
    pub fn tells(&mut self, marked: &str, phrases: &[&str]) {
        let hover = self.hover(marked);
        assert!(phrases.iter().all(|phrase| hover.contains(phrase)), "{hover}\nfor:\n{marked}");
    }
}

pub fn string(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string")).to_owned()
}

pub fn position(text: &str, offset: usize) -> Value {
    let before = text[..offset].replace("\r\n", "\n").replace('\r', "\n");
    let line = before.rsplit('\n').next().unwrap();
    json!({"line": before.matches('\n').count(), "character": line.encode_utf16().count()})
}

fn offset(text: &str, wanted: &Value) -> usize {
    let mut offsets = (0..=text.len()).filter(|&at| text.is_char_boundary(at));
    offsets
        .rfind(|&at| position(text, at) == *wanted)
        .unwrap_or_else(|| panic!("{wanted} is not in the text"))
}

/// The text in one of the protocol's ranges.
pub fn slice<'a>(text: &'a str, range: &Value) -> &'a str {
    &text[offset(text, &range["start"])..offset(text, &range["end"])]
}

pub fn edited(text: &str, edit: &Value) -> String {
    let [start, end] = ["start", "end"].map(|which| offset(text, &edit["range"][which]));
    [&text[..start], &string(&edit["newText"]), &text[end..]].concat()
}

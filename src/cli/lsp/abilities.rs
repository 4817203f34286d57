//! What the editor said that it supports. Of what it did not mention, the protocol's default holds.

use std::sync::OnceLock;

use line_index::WideEncoding;
use serde::Serialize;
use serde_json::{Value, json};

/// One process serves one editor, which says this once.
static ABILITIES: OnceLock<Abilities> = OnceLock::new();

/// The kinds of symbol and of completion that every editor knows.
const FIRST_KINDS: i64 = 18;

/// What a column counts.
#[derive(Clone, Copy, Default, Serialize, serde::Deserialize)]
pub enum Encoding {
    #[serde(rename = "utf-8")]
    Utf8,
    #[default]
    #[serde(rename = "utf-16")]
    Utf16,
    #[serde(rename = "utf-32")]
    Utf32,
}

impl Encoding {
    /// None if it counts bytes.
    pub fn wide(self) -> Option<WideEncoding> {
        match self {
            Self::Utf8 => None,
            Self::Utf16 => Some(WideEncoding::Utf16),
            Self::Utf32 => Some(WideEncoding::Utf32),
        }
    }
}

#[derive(Default)]
pub struct Abilities {
    pub encoding: Encoding,
    pub markdown_hover: bool,
    pub markdown_completion: bool,
    pub nested_symbols: bool,
    /// Whether a quick fix may be an edit. If not, it must be a command.
    pub action_literals: bool,
    pub preferred_actions: bool,
    pub applies_edits: bool,
    pub related_information: bool,
    pub fades_unnecessary: bool,
    pub refuses_versions: bool,
    pub watches_files: bool,
    pub symbol_kinds: Listed,
    pub completion_kinds: Listed,
    pub token_types: Listed,
    pub token_modifiers: Listed,
}

/// The values that an editor knows, if it listed them.
#[derive(Default)]
pub struct Listed(Option<Vec<Value>>);

impl Listed {
    fn has(&self, value: impl Serialize) -> Option<bool> {
        Some(self.0.as_ref()?.contains(&json!(value)))
    }

    pub fn has_kind(&self, kind: impl Serialize) -> bool {
        self.has(&kind).unwrap_or_else(|| json!(kind).as_i64() <= Some(FIRST_KINDS))
    }

    /// An editor that lists nothing and still asks for tokens gets them all.
    pub fn has_token(&self, name: impl Serialize) -> bool {
        self.has(name).unwrap_or(true)
    }
}

pub fn abilities() -> &'static Abilities {
    ABILITIES.get_or_init(Abilities::default)
}

/// Takes in the `capabilities` of `initialize`.
pub fn learn(said: &Value) {
    let listed = |list: &Value| Listed(list.as_array().cloned());
    // Each of these lists has the editor's favourite first.
    let prefers_markdown = |formats: &Value| formats[0] == "markdown";
    let mut encodings = said["general"]["positionEncodings"].as_array().into_iter().flatten();
    let (document, workspace) = (&said["textDocument"], &said["workspace"]);
    let [completion, symbols, actions, diagnostics, tokens] =
        ["completion", "documentSymbol", "codeAction", "publishDiagnostics", "semanticTokens"]
            .map(|feature| &document[feature]);
    ABILITIES.get_or_init(|| Abilities {
        encoding: encodings.find_map(|name| serde_json::from_value(name.clone()).ok()).unwrap_or_default(),
        markdown_hover: prefers_markdown(&document["hover"]["contentFormat"]),
        markdown_completion: prefers_markdown(&completion["completionItem"]["documentationFormat"]),
        nested_symbols: symbols["hierarchicalDocumentSymbolSupport"] == true,
        action_literals: actions["codeActionLiteralSupport"].is_object(),
        preferred_actions: actions["isPreferredSupport"] == true,
        applies_edits: workspace["applyEdit"] == true,
        related_information: diagnostics["relatedInformation"] == true,
        fades_unnecessary: listed(&diagnostics["tagSupport"]["valueSet"])
            .has(lsp_types::DiagnosticTag::UNNECESSARY)
            == Some(true),
        refuses_versions: diagnostics["versionSupport"] == false,
        watches_files: workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true,
        symbol_kinds: listed(&symbols["symbolKind"]["valueSet"]),
        completion_kinds: listed(&completion["completionItemKind"]["valueSet"]),
        token_types: listed(&tokens["tokenTypes"]),
        token_modifiers: listed(&tokens["tokenModifiers"]),
    });
}

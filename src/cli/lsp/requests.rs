//! Answering questions about a document.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{Draft, SymbolKind};
use lsp_server::{ErrorCode, ResponseError};
use lsp_types::request::{
    CodeActionRequest, Completion, DocumentSymbolRequest, Formatting, GotoDefinition, HoverRequest,
    RangeFormatting, Request, SemanticTokensFullRequest, SemanticTokensRangeRequest,
};
use lsp_types::{
    CodeActionKind, CompletionItem, CompletionItemKind, CompletionTextEdit, Position, Range,
    TextDocumentSyncKind, TextEdit,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::abilities::abilities;
use super::documents::{Document, Documents};
use super::hover::documentation;
use super::{diagnostics, tokens};

pub type Answer = Result<Value, ResponseError>;

pub fn refusal(code: ErrorCode, message: impl Into<String>) -> ResponseError {
    ResponseError { code: code as i32, message: message.into(), data: None }
}

/// The part of a message's parameters at a JSON pointer. They are not read whole, as lsp-types would,
/// because it refuses the URIs of editors that leave a space or an `ɔ` unescaped.
pub fn field<T: DeserializeOwned>(params: &Value, pointer: &str) -> Result<T, ResponseError> {
    T::deserialize(params.pointer(pointer).unwrap_or(&Value::Null))
        .map_err(|error| refusal(ErrorCode::InvalidParams, format!("in `{pointer}`: {error}")))
}

/// A bug that one text brings out must not end the server.
pub fn guarded(answer: impl FnOnce() -> Answer) -> Answer {
    catch_unwind(AssertUnwindSafe(answer))
        .unwrap_or_else(|_| Err(refusal(ErrorCode::InternalError, "this is a bug in `mg lsp`")))
}

pub fn capabilities() -> Value {
    let mut all = json!({
        "positionEncoding": abilities().encoding,
        // Descriptions are short, and with whole texts one lost message does no lasting harm.
        "textDocumentSync": {"openClose": true, "change": TextDocumentSyncKind::FULL, "save": true},
        "completionProvider": {"triggerCharacters": [".", "\""]},
        "hoverProvider": true,
        "definitionProvider": true,
        "documentSymbolProvider": true,
        "documentFormattingProvider": true,
        "documentRangeFormattingProvider": true,
        "semanticTokensProvider": {"legend": tokens::legend(), "full": true, "range": true},
    });
    if abilities().action_literals {
        all["codeActionProvider"] = json!({"codeActionKinds": [CodeActionKind::QUICKFIX]});
    } else if abilities().applies_edits {
        all["codeActionProvider"] = true.into();
        all["executeCommandProvider"] = json!({"commands": [diagnostics::FIX_COMMAND]});
    }
    all
}

pub fn answer(documents: &Documents, method: &str, params: &Value) -> Answer {
    let reply: fn(&Question<'_>) -> Answer = match method {
        Completion::METHOD => completions,
        // For an open document, it has been answered apart.
        HoverRequest::METHOD => |_| Ok(Value::Null),
        GotoDefinition::METHOD => definition,
        DocumentSymbolRequest::METHOD => outline,
        Formatting::METHOD => formatting,
        CodeActionRequest::METHOD => quick_fixes,
        RangeFormatting::METHOD => range_formatting,
        SemanticTokensFullRequest::METHOD => {
            |question| Ok(json!(tokens::of(&question.document.lines, 0..usize::MAX)))
        }
        SemanticTokensRangeRequest::METHOD => {
            |question| Ok(json!(tokens::of(&question.document.lines, question.bytes()?)))
        }
        _ => return Err(refusal(ErrorCode::MethodNotFound, format!("`mg lsp` has no method `{method}`"))),
    };
    let Some(document) = documents.0.get(&field::<String>(params, "/textDocument/uri")?) else {
        return Ok(Value::Null);
    };
    reply(&Question { documents, document, draft: document.draft(&documents.buffers()), params })
}

struct Question<'a> {
    documents: &'a Documents,
    document: &'a Document,
    draft: Draft<'a>,
    params: &'a Value,
}

impl Question<'_> {
    fn offset(&self) -> Result<usize, ResponseError> {
        Ok(self.document.lines.offset(field::<Position>(self.params, "/position")?))
    }

    fn bytes(&self) -> Result<std::ops::Range<usize>, ResponseError> {
        let Range { start, end } = field(self.params, "/range")?;
        let [start, end] = [start, end].map(|position| self.document.lines.offset(position));
        Ok(start.min(end)..start.max(end))
    }

    fn range(&self, bytes: &std::ops::Range<usize>) -> Range {
        self.document.lines.range(bytes)
    }
}

fn completions(question: &Question<'_>) -> Answer {
    let item = |(rank, offer): (usize, crate::Completion)| CompletionItem {
        kind: Some(icons(offer.kind).0).filter(|kind| abilities().completion_kinds.has_kind(kind)),
        detail: Some(offer.detail).filter(|detail| !detail.is_empty()),
        documentation: (!offer.meaning.is_empty()).then(|| documentation(&offer.meaning)),
        sort_text: Some(format!("{rank:05}")),
        text_edit: Some(CompletionTextEdit::Edit(TextEdit::new(
            question.range(&offer.range),
            offer.text.clone(),
        ))),
        label: offer.text,
        ..CompletionItem::default()
    };
    let offers = question.draft.completions(question.offset()?);
    Ok(json!(offers.into_iter().enumerate().map(item).collect::<Vec<_>>()))
}

fn definition(question: &Question<'_>) -> Answer {
    let spot = question.draft.definition(question.offset()?);
    Ok(spot.and_then(|spot| question.documents.location(question.document, &spot)).into())
}

fn outline(question: &Question<'_>) -> Answer {
    let entry = |symbol: crate::Symbol| {
        let [range, name_range] = [symbol.range, symbol.name_range].map(|bytes| question.range(&bytes));
        // An entry must have a kind, so one that every editor knows stands in.
        let kind = Some(icons(symbol.kind).1).filter(|kind| abilities().symbol_kinds.has_kind(kind));
        let kind = kind.unwrap_or(lsp_types::SymbolKind::FUNCTION);
        match abilities().nested_symbols {
            true => json!({"name": symbol.name, "kind": kind, "range": range, "selectionRange": name_range}),
            false => {
                json!({"name": symbol.name, "kind": kind, "location": {"uri": question.document.uri, "range": range}})
            }
        }
    };
    Ok(question.draft.outline().into_iter().map(entry).collect())
}

/// The nearest of the protocol's kinds, in a list of completions and in an outline.
fn icons(kind: SymbolKind) -> (CompletionItemKind, lsp_types::SymbolKind) {
    use {CompletionItemKind as Item, lsp_types::SymbolKind as Entry};
    match kind {
        SymbolKind::Game => (Item::CLASS, Entry::CLASS),
        SymbolKind::File => (Item::MODULE, Entry::MODULE),
        SymbolKind::Layout => (Item::STRUCT, Entry::STRUCT),
        SymbolKind::Option | SymbolKind::Builtin => (Item::CONSTANT, Entry::CONSTANT),
        SymbolKind::Place => (Item::FIELD, Entry::FIELD),
        SymbolKind::Define => (Item::FUNCTION, Entry::FUNCTION),
        SymbolKind::Rule => (Item::METHOD, Entry::METHOD),
        SymbolKind::Event => (Item::EVENT, Entry::EVENT),
        SymbolKind::Example => (Item::TEXT, Entry::STRING),
        SymbolKind::Word => (Item::ENUM_MEMBER, Entry::ENUM_MEMBER),
        SymbolKind::Keyword => (Item::KEYWORD, Entry::KEY),
        SymbolKind::Property => (Item::PROPERTY, Entry::PROPERTY),
        _ => (Item::VARIABLE, Entry::VARIABLE),
    }
}

/// A text with a mistake of syntax is left alone, quietly: its diagnostics say why.
fn formatting(question: &Question<'_>) -> Answer {
    let (name, text) = (&question.document.name, &*question.document.lines.text);
    let Ok(tidy) = crate::format(name, text) else { return Ok(Value::Null) };
    // Line ends are a setting of the editor's.
    let tidy = if text.contains("\r\n") { tidy.replace('\n', "\r\n") } else { tidy };
    let edit = (tidy != text).then(|| TextEdit::new(question.range(&(0..text.len())), tidy));
    Ok(json!(edit.as_slice()))
}

fn range_formatting(question: &Question<'_>) -> Answer {
    let edit = question.draft.format(question.bytes()?);
    Ok(json!(edit.map(|edit| TextEdit::new(question.range(&edit.range), edit.text)).as_slice()))
}

fn quick_fixes(question: &Question<'_>) -> Answer {
    let only: Option<Vec<CodeActionKind>> = field(question.params, "/context/only")?;
    if only.is_some_and(|kinds| !kinds.contains(&CodeActionKind::QUICKFIX)) {
        return Ok(json!([]));
    }
    let findings =
        question.document.checker.findings().map_or_else(|| question.draft.mistakes(), <[_]>::to_vec);
    Ok(diagnostics::quick_fixes(
        question.documents,
        question.document,
        &findings,
        field(question.params, "/range")?,
    ))
}

//! Hover. To draw a position runs the game's `setup`, which may loop, so it has a thread of its own.

use std::sync::mpsc;
use std::time::Duration;

use crate::Draft;
use lsp_server::{Request, Response};
use lsp_types::{Documentation, Hover, HoverContents, MarkupContent, MarkupKind};
use serde_json::json;

use super::abilities::abilities;
use super::documents::{Buffers, Document};
use super::lines::Lines;
use super::requests::{field, guarded};
use super::wire;

/// So long, the answer keeps its place among the others. After that, they go first.
const PATIENCE: Duration = Duration::from_millis(200);

pub fn answer_apart(request: Request, document: &Document, buffers: Buffers) {
    let (name, text, (working, finished)) =
        (document.name.clone(), document.lines.text.clone(), mpsc::channel::<()>());
    std::thread::spawn(move || {
        let response_result = guarded(|| {
            let lines = Lines::new(text);
            let offset = lines.offset(field(&request.params, "/position")?);
            Ok(json!(
                Draft::new(&name, &lines.text, &buffers).hover(offset).map(|hover| shown(hover, &lines))
            ))
        });
        // If the output is closed, the server finds that out for itself.
        let _ = wire::send(Response { id: request.id, response_result });
        drop(working);
    });
    let _ = finished.recv_timeout(PATIENCE);
}

fn shown(hover: crate::Hover, lines: &Lines) -> Hover {
    let is_markdown = abilities().markdown_hover;
    let code =
        |language: &str, text: String| if is_markdown { format!("```{language}\n{text}\n```") } else { text };
    let declaration = hover.declaration.map(|line| code("mg", line));
    let board = hover.board.map(|board| code("text", board));
    let paragraphs = hover.paragraphs.into_iter().map(|text| if is_markdown { prose(&text) } else { text });
    let kind = if is_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    let parts: Vec<String> = declaration.into_iter().chain(paragraphs).chain(board).collect();
    Hover {
        contents: HoverContents::Markup(MarkupContent { kind, value: parts.join("\n\n") }),
        range: Some(lines.range(&hover.range)),
    }
}

/// What a completion means.
pub fn documentation(text: &str) -> Documentation {
    match abilities().markdown_completion {
        true => {
            Documentation::MarkupContent(MarkupContent { kind: MarkupKind::Markdown, value: prose(text) })
        }
        false => Documentation::String(text.to_owned()),
    }
}

/// A user's comment stays text: it cannot begin a tag, a link or a picture.
fn prose(text: &str) -> String {
    let mut safe = String::new();
    for (at, letter) in text.char_indices() {
        let begins_tag = letter == '<' && !text[at + 1..].starts_with([' ', '=']);
        if begins_tag || matches!(letter, '[' | '\\') {
            safe.push('\\');
        }
        safe.push(letter);
    }
    safe
}

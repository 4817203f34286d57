//! Findings as the protocol's diagnostics and quick fixes.

use std::io;
use std::sync::atomic::{AtomicI32, Ordering};

use crate::{Finding, Severity};
use lsp_server::{ErrorCode, Request};
use lsp_types::notification::{Notification, PublishDiagnostics};
use lsp_types::request::{ApplyWorkspaceEdit, Request as _};
use lsp_types::{CodeActionKind, DiagnosticSeverity, DiagnosticTag, Range, TextEdit};
use serde_json::{Value, json};

use super::abilities::abilities;
use super::documents::{Document, Documents};
use super::lines::Lines;
use super::requests::{Answer, refusal};
use super::wire;

pub const FIX_COMMAND: &str = "mg.fix";

pub fn publish(documents: &Documents, document: &Document, findings: &[Finding]) -> io::Result<()> {
    let all: Vec<Value> = findings.iter().map(|finding| diagnostic(documents, document, finding)).collect();
    let mut params = json!({"uri": document.uri, "diagnostics": all});
    if let Some(version) = document.version.filter(|_| !abilities().refuses_versions) {
        params["version"] = version.into();
    }
    wire::notify(PublishDiagnostics::METHOD, params)
}

fn diagnostic(documents: &Documents, document: &Document, finding: &Finding) -> Value {
    let mut lines: Vec<String> = [&finding.message].into_iter().chain(&finding.help).cloned().collect();
    let is_error = finding.severity == Severity::Error;
    let mut all = json!({
        "range": document.lines.range(&finding.range),
        "severity": if is_error { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING },
        "source": "mg",
        "code": finding.code,
    });
    if abilities().related_information {
        let related = finding.related.iter().filter_map(|(spot, message)| {
            Some(json!({"location": documents.location(document, spot)?, "message": message}))
        });
        all["relatedInformation"] = related.collect();
    } else {
        lines.extend(finding.related.iter().map(|(spot, message)| {
            let line = Lines::new(spot.text.clone()).position(spot.range.start).line + 1;
            format!("{}:{line}: {message}", spot.file.rsplit(['/', '\\']).next().unwrap_or_default())
        }));
    }
    if abilities().fades_unnecessary && ["unused", "unreachable"].contains(&finding.code) {
        all["tags"] = json!([DiagnosticTag::UNNECESSARY]);
    }
    all["message"] = lines.join("\n").into();
    all
}

/// Those of the findings on some lines, so that the cursor need not be on the very word.
pub fn quick_fixes(documents: &Documents, document: &Document, findings: &[Finding], asked: Range) -> Value {
    let is_asked = |finding: &&Finding| {
        let range = document.lines.range(&finding.range);
        range.start.line <= asked.end.line && asked.start.line <= range.end.line
    };
    let action = |finding: &Finding| {
        let fix = finding.fix.as_ref()?;
        let edit = TextEdit::new(document.lines.range(&fix.range), fix.text.clone());
        let edit = json!({"changes": {&document.uri: [edit]}});
        if !abilities().action_literals {
            let command = json!({"title": fix.title, "command": FIX_COMMAND, "arguments": [edit]});
            return abilities().applies_edits.then_some(command);
        }
        let mut action = json!({
            "title": fix.title,
            "kind": CodeActionKind::QUICKFIX,
            "diagnostics": [diagnostic(documents, document, finding)],
            "edit": edit,
        });
        // An editor may apply a preferred fix unasked, and a failing example may be the one that is right.
        if abilities().preferred_actions {
            action["isPreferred"] = (finding.code != "failed-example").into();
        }
        Some(action)
    };
    findings.iter().filter(is_asked).filter_map(action).collect()
}

/// Has the editor make the edit of a quick fix that was offered as a command.
pub fn execute(params: &Value) -> Answer {
    static SENT: AtomicI32 = AtomicI32::new(1);
    let edit = &params["arguments"][0];
    if params["command"] != FIX_COMMAND || !edit.is_object() || !abilities().applies_edits {
        return Err(refusal(ErrorCode::InvalidParams, "this is not a command that `mg lsp` offered"));
    }
    let id = SENT.fetch_add(1, Ordering::Relaxed).into();
    wire::send(Request::new(id, ApplyWorkspaceEdit::METHOD.to_owned(), json!({"edit": edit})))
        .map_err(|error| refusal(ErrorCode::InternalError, error.to_string()))?;
    Ok(Value::Null)
}

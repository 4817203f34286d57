//! Findings as the protocol's diagnostics and quick fixes.

use std::io;

use lsp_types::notification::{Notification, PublishDiagnostics};
use lsp_types::{CodeActionKind, DiagnosticSeverity, Range, TextEdit};
use mg::{Finding, Severity};
use serde_json::{Value, json};

use super::documents::{Document, Documents};
use super::wire;

pub fn publish(documents: &Documents, document: &Document, findings: &[Finding]) -> io::Result<()> {
    let all: Vec<Value> = findings.iter().map(|finding| diagnostic(documents, document, finding)).collect();
    let mut params = json!({"uri": document.uri, "diagnostics": all});
    if let Some(version) = document.version {
        params["version"] = version.into();
    }
    wire::notify(PublishDiagnostics::METHOD, params)
}

fn diagnostic(documents: &Documents, document: &Document, finding: &Finding) -> Value {
    let related = finding.related.iter().filter_map(|(spot, message)| {
        Some(json!({"location": documents.location(document, spot)?, "message": message}))
    });
    let is_error = finding.severity == Severity::Error;
    json!({
        "range": document.lines.range(&finding.range),
        "severity": if is_error { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING },
        "source": "mg",
        "code": finding.code,
        "message": match &finding.help {
            Some(help) => format!("{}\n{help}", finding.message),
            None => finding.message.clone(),
        },
        "relatedInformation": related.collect::<Vec<_>>(),
    })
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
        Some(json!({
            "title": fix.title,
            "kind": CodeActionKind::QUICKFIX,
            "isPreferred": true,
            "diagnostics": [diagnostic(documents, document, finding)],
            "edit": {"changes": {&document.uri: [edit]}},
        }))
    };
    findings.iter().filter(is_asked).filter_map(action).collect()
}

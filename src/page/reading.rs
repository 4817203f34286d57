//! Reading descriptions: the catalogue, colours, words and mistakes. The page counts text in UTF-16 units.

use crate::{Description, Draft, Effort, Example, Finding};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Answer;
use super::Text;

const MAX_DIAGNOSTICS: usize = 200;

#[derive(Deserialize)]
pub struct Search {
    #[serde(default)]
    words: String,
}

pub fn games(search: &Search) -> Value {
    json!({"games": crate::catalogue(&search.words)})
}

#[derive(Deserialize)]
pub struct BuiltIn {
    id: String,
}

pub fn game(wanted: &BuiltIn) -> Answer<Value> {
    let description = Description::built_in(&wanted.id)?;
    Ok(json!({"id": description.id(), "text": description.files()[0].1}))
}

/// For each byte of a text, and for its end, how many UTF-16 units come before it.
struct Units(Vec<usize>);

impl Units {
    fn of(text: &str) -> Self {
        let (mut units, mut count) = (Vec::with_capacity(text.len() + 1), 0);
        for letter in text.chars() {
            units.extend(std::iter::repeat_n(count, letter.len_utf8()));
            count += letter.len_utf16();
        }
        units.push(count);
        Self(units)
    }

    fn span(&self, bytes: &std::ops::Range<usize>) -> Value {
        let at = |byte: usize| self.0[byte.min(self.0.len() - 1)];
        json!({"from": at(bytes.start), "to": at(bytes.end)})
    }
}

pub fn highlight(text: &Text) -> Value {
    let units = Units::of(&text.text);
    let tokens = crate::highlight(&text.text).into_iter();
    let tokens = tokens.map(|token| joined(units.span(&token.range), json!({"kind": token.kind})));
    json!({"tokens": tokens.collect::<Vec<_>>()})
}

#[derive(Deserialize)]
pub struct Caret {
    at: usize,
}

pub fn meaning(text: &Text, caret: &Caret) -> Value {
    let units = Units::of(&text.text);
    let byte = units.0.partition_point(|&before| before < caret.at).min(text.text.len());
    let told = Draft::new(text.name(), &text.text, text.importable()).hover(byte).map(|hover| {
        let told =
            json!({"declaration": hover.declaration, "paragraphs": hover.paragraphs, "board": hover.board});
        joined(units.span(&hover.range), told)
    });
    json!({"meaning": told})
}

pub fn check(text: &Text) -> Value {
    let findings = Draft::new(text.name(), &text.text, text.importable())
        .findings(&Effort::default())
        .unwrap_or_default();
    let units = Units::of(&text.text);
    let diagnostic = |finding: &Finding| {
        let Finding { range, severity, code, message, fix, .. } = finding;
        let fix = fix
            .as_ref()
            .map(|fix| joined(units.span(&fix.range), json!({"title": fix.title, "text": fix.text})));
        let help = help_of(finding);
        joined(
            units.span(range),
            json!({"severity": severity, "code": code, "message": message, "help": help, "fix": fix}),
        )
    };
    let example = |Example { title, location, failure, .. }| json!({"title": title, "line": location.line, "failure": failure});
    let examples = text.parse().ok().map(|description| description.run_examples());
    json!({
        "diagnostics": findings.iter().take(MAX_DIAGNOSTICS).map(diagnostic).collect::<Vec<_>>(),
        "examples": examples.map(|all| all.into_iter().map(example).collect::<Vec<_>>()),
    })
}

/// A file that is said to be missing may well lie beside this one.
fn help_of(finding: &Finding) -> Option<String> {
    let limit = "the page can import only the built-in files, and those that your file imported when `mg serve` started";
    let lines = finding.help.as_deref().into_iter().chain((finding.code == "missing-file").then_some(limit));
    Some(lines.collect::<Vec<_>>().join("\n")).filter(|help| !help.is_empty())
}

/// The fields of two objects.
fn joined(mut one: Value, other: Value) -> Value {
    if let (Some(fields), Value::Object(others)) = (one.as_object_mut(), other) {
        fields.extend(others);
    }
    one
}

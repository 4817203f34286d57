//! A rule sheet, and writing it as plain text or Markdown.

use std::fmt::{self, Write};

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::language::text::words::capitalised;

const WIDTH: usize = 80;

/// A game's rules in plain English. It displays as plain text, 80 columns wide.
///
/// It serialises as a list of parts. Each has one field: `title`, `heading`, `paragraph` or `diagram`
/// with text, `items` with a list of sentences, or `steps` with a list of `{"text", "inner"}`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(transparent)]
pub struct RuleSheet {
    pub(super) parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Part {
    Title(String),
    Heading(String),
    Paragraph(String),
    Diagram(String),
    /// Sentences as they stand.
    Items(Vec<String>),
    Steps(Vec<Step>),
}

/// A clause, with no capital or full stop yet, and the steps that it introduces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub text: String,
    pub inner: Vec<Step>,
}

impl Step {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), inner: Vec::new() }
    }

    /// One sentence if there is one plain step, and otherwise a list.
    pub fn under(head: &str, inner: Vec<Self>) -> Self {
        let is_plain = |step: &Self| {
            step.inner.is_empty()
                && !["if ", "otherwise", "for ", "unless "].iter().any(|word| step.text.starts_with(word))
        };
        match &inner[..] {
            [] => Self::new(format!("{head}, nothing happens")),
            [only] if is_plain(only) => Self::new(format!("{head}, {}", shortened(head, &only.text))),
            [only] if only.text.starts_with("follow these steps") => {
                Self { text: format!("{head}, {}", only.text), inner: only.inner.clone() }
            }
            _ => Self { text: head.to_owned(), inner },
        }
    }

    pub fn count(steps: &[Self]) -> usize {
        steps.iter().map(|step| 1 + Self::count(&step.inner)).sum()
    }

    pub fn mention(steps: &[Self], word: &str) -> bool {
        steps.iter().any(|step| step.text.contains(word) || Self::mention(&step.inner, word))
    }

    pub fn reword(steps: &mut [Self], changes: &[(&str, &str)]) {
        for step in steps {
            step.text = changes.iter().fold(step.text.clone(), |text, (old, new)| text.replace(old, new));
            Self::reword(&mut step.inner, changes);
        }
    }

    fn sentence(&self) -> String {
        capitalised(&self.text) + if self.inner.is_empty() { "." } else { ":" }
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut step = serializer.serialize_struct("Step", 2)?;
        step.serialize_field("text", &self.sentence())?;
        step.serialize_field("inner", &self.inner)?;
        step.end()
    }
}

/// Says "that hole" where the head of the sentence leaves no doubt which is meant.
fn shortened(head: &str, text: &str) -> String {
    const HERE: &str = "the last hole sown";
    let is_clear = head.contains(&format!("if {HERE} ")) && head.matches("hole ").count() == 1;
    if is_clear { text.replace(HERE, "that hole") } else { text.to_owned() }
}

impl RuleSheet {
    /// The same sheet in Markdown. Nothing that a description says becomes markup.
    pub fn markdown(&self) -> String {
        self.written(true)
    }

    fn written(&self, markdown: bool) -> String {
        let parts = self.parts.iter().map(|part| {
            let mut out = String::new();
            match part {
                Part::Title(text) if markdown => out = format!("# {}\n", escaped(text)),
                Part::Heading(text) if markdown => out = format!("## {}\n", escaped(text)),
                Part::Title(text) => {
                    out = format!("{text}\n{}\n", "=".repeat(text.chars().count().min(WIDTH)))
                }
                Part::Heading(text) => out = format!("{text}\n{}\n", "-".repeat(text.chars().count())),
                Part::Diagram(text) => out.extend(text.lines().map(|line| format!("    {line}\n"))),
                Part::Paragraph(text) => paragraph(&mut out, "", text, markdown),
                Part::Items(items) => items.iter().for_each(|item| paragraph(&mut out, "- ", item, markdown)),
                Part::Steps(steps) => match &steps[..] {
                    [only] => {
                        paragraph(&mut out, "", &only.sentence(), markdown);
                        out.extend((!only.inner.is_empty()).then_some('\n'));
                        list(&mut out, &only.inner, 0, markdown);
                    }
                    _ => list(&mut out, steps, 0, markdown),
                },
            }
            out
        });
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for RuleSheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.written(false))
    }
}

fn list(out: &mut String, steps: &[Step], indent: usize, markdown: bool) {
    for (index, step) in steps.iter().enumerate() {
        let marker =
            if indent == 0 && steps.len() > 1 { format!("{}. ", index + 1) } else { "- ".to_owned() };
        paragraph(out, &format!("{:indent$}{marker}", ""), &step.sentence(), markdown);
        list(out, &step.inner, indent + marker.len(), markdown);
    }
}

fn paragraph(out: &mut String, marker: &str, text: &str, markdown: bool) {
    out.push_str(marker);
    // A line that is not wrapped cannot begin a list by chance.
    let (text, width) = if markdown { (escaped(text), usize::MAX) } else { (text.to_owned(), WIDTH) };
    let mut column = marker.len();
    for word in text.split_whitespace() {
        let length = word.chars().count();
        if column > marker.len() && column + 1 + length > width.max(marker.len() + 30) {
            column = marker.len();
            let _ = write!(out, "\n{:column$}", "");
        } else if column > marker.len() {
            out.push(' ');
            column += 1;
        }
        out.push_str(word);
        column += length;
    }
    out.push('\n');
}

fn escaped(text: &str) -> String {
    let (text, mut out) = (text.trim(), String::new());
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    for (at, letter) in text.char_indices() {
        let begins_list =
            at == 0 && "-+=".contains(letter) || at == digits && at > 0 && ".)".contains(letter);
        match letter {
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '&' => out.push_str("&amp;"),
            _ if begins_list || "\\`*_[]#|~$".contains(letter) => out.extend(['\\', letter]),
            _ => out.push(letter),
        }
    }
    out
}

//! A rule sheet, and writing it as plain text or Markdown.

use std::fmt::{self, Write};

pub(super) use super::step::Step;
use super::step::Voice;

const WIDTH: usize = 80;

/// A game's rules in plain English. It displays as plain text, 80 columns wide.
///
/// It serialises as a list of parts. Each has one field: `title`, `heading`, `paragraph`, `note` (small
/// print) or `diagram` with text, `items` with a list of sentences, or `steps` with a list of `{"text", "inner"}`.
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
    /// Small print: the key to the marks, and the footnote.
    Note(String),
    Diagram(String),
    /// Sentences as they stand.
    Items(Vec<String>),
    Steps(Vec<Step>),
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
                Part::Paragraph(text) | Part::Note(text) => paragraph(&mut out, "", text, markdown),
                Part::Items(items) => items.iter().for_each(|item| paragraph(&mut out, "- ", item, markdown)),
                Part::Steps(steps) => match &steps[..] {
                    [only] => {
                        paragraph(&mut out, "", &only.sentence(), markdown);
                        out.extend((!only.inner.is_empty()).then_some('\n'));
                        // What stands under an author's sentence adds to it, in no order.
                        list(&mut out, &only.inner, 0, only.voice != Voice::Authors, markdown);
                    }
                    _ => list(&mut out, steps, 0, true, markdown),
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

fn list(out: &mut String, steps: &[Step], indent: usize, is_numbered: bool, markdown: bool) {
    for (index, step) in steps.iter().enumerate() {
        let marker =
            if is_numbered && steps.len() > 1 { format!("{}. ", index + 1) } else { "- ".to_owned() };
        paragraph(out, &format!("{:indent$}{marker}", ""), &step.sentence(), markdown);
        list(out, &step.inner, indent + marker.len(), false, markdown);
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

//! A rule sheet, and writing it as plain text or Markdown.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::language::text::words::capitalised;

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

/// A clause, with no capital or full stop yet, and the steps that it introduces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub text: String,
    pub inner: Vec<Step>,
    pub voice: Voice,
    /// The numbers of the assumptions that it rests on.
    pub assumed: Vec<usize>,
    /// Whether it is ours, where the description is silent.
    pub is_default: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Voice {
    Plain,
    /// It begins with a condition or a loop of its own.
    Compound,
    /// It names the rule whose steps are inside it.
    Title,
    /// Whole sentences, as the author wrote them.
    Authors,
}

impl Step {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            inner: Vec::new(),
            voice: Voice::Plain,
            assumed: Vec::new(),
            is_default: false,
        }
    }

    pub fn authors(text: String) -> Self {
        Self { voice: Voice::Authors, ..Self::new(text) }
    }

    /// One sentence if there is one plain step, and otherwise a list.
    pub fn under(head: &str, mut inner: Vec<Self>) -> Self {
        let step = match &inner[..] {
            [] => Self::new(format!("{head}, nothing happens")),
            [Self { voice: Voice::Plain | Voice::Title, .. }] => {
                let only = inner.remove(0);
                Self { text: format!("{head}, {}", only.text), ..only }
            }
            _ => Self { inner, ..Self::new(head) },
        };
        Self { voice: Voice::Compound, ..step }
    }

    pub fn marked(mut self, assumed: Vec<usize>) -> Self {
        self.assumed.extend(assumed);
        self
    }

    /// Steps that rest on some assumptions together.
    pub fn all_marked(mut steps: Vec<Self>, assumed: Vec<usize>) -> Vec<Self> {
        match steps.len() {
            _ if assumed.is_empty() => steps,
            0 => steps,
            1 => vec![steps.remove(0).marked(assumed)],
            _ => vec![Self { voice: Voice::Title, ..Self::under("in this order", steps).marked(assumed) }],
        }
    }

    pub fn count(steps: &[Self]) -> usize {
        steps.iter().map(|step| 1 + Self::count(&step.inner)).sum()
    }

    pub fn sentence(&self) -> String {
        let assumed = BTreeSet::from_iter(&self.assumed).into_iter().map(|number| format!("A{number}"));
        let mut marks = String::from(if self.is_default { " [default]" } else { "" });
        if !self.assumed.is_empty() {
            marks += &format!(" [assumed: {}]", assumed.collect::<Vec<_>>().join(", "));
        }
        let text = capitalised(&self.text);
        match self.voice {
            Voice::Authors => self.text.clone() + &marks,
            _ if !self.inner.is_empty() => format!("{text}{marks}:"),
            _ => format!("{}.{marks}", text.strip_suffix('.').unwrap_or(&text)),
        }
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

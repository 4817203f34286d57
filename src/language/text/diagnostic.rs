//! A problem together with its source text, ready to show.

use std::fmt;

use miette::{GraphicalReportHandler, GraphicalTheme};
use serde::Serialize;

use super::excerpt::Excerpt;
use super::words::printable;
use super::{Problem, Sources, Span};

/// Whether a [`Diagnostic`] stops a description from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// It does.
    Error,
    /// It does not, but the description probably does not say what was meant.
    Warning,
}

/// A point in a description.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The name of the file.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

impl Location {
    pub(crate) fn of(span: Span, sources: &Sources) -> Self {
        let (source, at) = (sources.get(span.file), span.start as usize);
        Self { file: printable(&source.name), line: source.line_of(at), column: source.column_of(at) }
    }
}

/// One mistake in a description. It serialises as a line of `mg check --json`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Where it is.
    #[serde(flatten)]
    pub location: Location,
    /// How much it matters.
    pub severity: Severity,
    /// A stable name for this kind of mistake.
    pub code: &'static str,
    /// The cause.
    pub message: String,
    /// How to mend it.
    pub help: Option<String>,
    #[serde(skip)]
    pub(crate) problem: Problem,
    #[serde(skip)]
    pub(crate) sources: Sources,
}

impl Diagnostic {
    pub(crate) fn new(problem: Problem, sources: &Sources) -> Self {
        let lines = |text: &str| text.split('\n').map(printable).collect::<Vec<_>>().join("\n");
        Self {
            location: Location::of(problem.span, sources),
            severity: problem.severity,
            code: problem.code.name(),
            message: lines(&problem.message),
            help: problem.help.as_deref().map(lines),
            problem,
            sources: sources.clone(),
        }
    }

    /// The message with the lines it concerns, for a terminal.
    pub fn render(&self, colour: bool) -> String {
        let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
        let handler = GraphicalReportHandler::new_themed(theme)
            .with_width(100)
            .with_urls(false)
            .with_break_words(false);
        let mut labels = vec![(self.problem.span, self.problem.label.as_deref().map(printable))];
        labels.extend(self.problem.others.iter().map(|(span, label)| (*span, Some(printable(label)))));
        let excerpts = Excerpt::group(&labels, &self.sources);
        let mut text = String::new();
        // miette draws one file a report, so each excerpt is its own: the last carries the help.
        for index in 0..excerpts.len().max(1) {
            let last = index + 1 >= excerpts.len();
            let report = Report { diagnostic: self, excerpt: excerpts.get(index), first: index == 0, last };
            let mut part = String::new();
            if handler.render_report(&mut part, &report).is_err() {
                return format!("{self}\n");
            }
            let heading =
                if index == 0 { 0 } else { part.lines().take_while(|line| !line.contains("╭─")).count() };
            text.extend(part.lines().skip(heading).map(|line| format!("{}\n", line.trim_end())));
        }
        text
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Location { file, line, column } = &self.location;
        write!(out, "{file}:{line}:{column}: {}", self.message)
    }
}

/// What miette is asked to draw.
#[derive(Debug)]
struct Report<'a> {
    diagnostic: &'a Diagnostic,
    excerpt: Option<&'a Excerpt>,
    first: bool,
    last: bool,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.excerpt {
            Some(_) if !self.first => Ok(()),
            Some(_) => out.write_str(&self.diagnostic.message),
            None => write!(out, "{}: {}", self.diagnostic.location.file, self.diagnostic.message),
        }
    }
}

impl std::error::Error for Report<'_> {}

impl miette::Diagnostic for Report<'_> {
    fn code<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        let kind = if self.diagnostic.severity == Severity::Error { "error" } else { "warning" };
        Some(Box::new(format!("{kind}[{}]", self.diagnostic.code)))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
        })
    }

    fn help<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        Some(Box::new(self.diagnostic.help.as_ref().filter(|_| self.last)?))
    }

    fn source_code(&self) -> Option<&dyn miette::SourceCode> {
        Some(self.excerpt?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = miette::LabeledSpan> + '_>> {
        Some(Box::new(self.excerpt?.labels.iter().cloned()))
    }
}

//! A mistake in a description, as the stages of the pipeline report it.

use super::{Code, Severity, Span};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub code: Code,
    pub severity: Severity,
    pub message: String,
    pub span: Span,
    pub label: Option<String>,
    /// Other places that bear on it.
    pub others: Vec<(Span, String)>,
    pub help: Option<String>,
    /// Text that would mend it, in place of `span`.
    pub replacement: Option<String>,
    /// What the replacement stands in place of, if that is not `span`.
    pub replaced: Option<Span>,
}

impl Problem {
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        let (severity, message) = (Severity::Error, message.into());
        Self {
            code,
            severity,
            message,
            span,
            label: None,
            others: Vec::new(),
            help: None,
            replacement: None,
            replaced: None,
        }
    }

    pub fn warning(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::new(code, span, message) }
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    pub fn also(mut self, span: Span, label: impl Into<String>) -> Self {
        self.others.push((span, label.into()));
        self
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Offers the word that was probably meant, if there is one, in place of any other help.
    pub fn suggest(self, word: Option<&str>) -> Self {
        match word {
            Some(word) => {
                Self { replacement: Some(word.to_owned()), ..self.help(format!("did you mean `{word}`?")) }
            }
            None => self,
        }
    }

    /// Gives the edit that mends it.
    pub fn mended_by(self, span: Span, text: impl Into<String>) -> Self {
        Self { replacement: Some(text.into()), replaced: Some(span), ..self }
    }

    pub fn fix(&self) -> Option<(Span, &str)> {
        Some((self.replaced.unwrap_or(self.span), self.replacement.as_deref()?))
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

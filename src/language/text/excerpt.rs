//! The few lines that a diagnostic shows.
//!
//! miette panics on very long lines, counts columns in bytes and passes control characters on to
//! the terminal, so it is given clipped, clean lines in place of whole files.

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::words::{is_control, printable};
use super::{Source, Sources, Span};

const LONGEST_LINE: usize = 160;

type Label = (Span, Option<String>);

#[derive(Debug)]
pub struct Excerpt {
    file: String,
    text: String,
    first_line: usize,
    /// The line and column for the header.
    focus: (usize, usize),
    pub labels: Vec<LabeledSpan>,
}

impl Excerpt {
    /// One excerpt for each run of labels that stand close together.
    pub fn group(labels: &[Label], sources: &Sources) -> Vec<Self> {
        let line = |span: Span| sources.get(span.file).line_of(span.start as usize);
        let mut groups: Vec<Vec<&Label>> = Vec::new();
        for label in labels.iter().filter(|(span, _)| !sources.get(span.file).text.trim().is_empty()) {
            let near = |other: Span| other.file == label.0.file && line(other).abs_diff(line(label.0)) <= 3;
            match groups.iter_mut().find(|group| near(group[0].0)) {
                Some(group) => group.push(label),
                None => groups.push(vec![label]),
            }
        }
        groups.iter().map(|group| Self::new(sources.get(group[0].0.file), group)).collect()
    }

    fn new(source: &Source, labels: &[&Label]) -> Self {
        let line_of = |label: &&Label| source.line_of(label.0.start as usize);
        let first_line = labels.iter().map(line_of).min().map_or(1, |line| line.max(2) - 1);
        let last_line = labels.iter().map(line_of).max().map_or(1, |line| source.line_count().min(line + 1));
        let at = labels[0].0.start as usize;
        let (file, focus) = (printable(&source.name), (source.line_of(at), source.column_of(at)));
        let mut excerpt = Self { file, text: String::new(), first_line, focus, labels: Vec::new() };
        for line in first_line..=last_line {
            let on_line: Vec<&Label> =
                labels.iter().copied().filter(|label| line_of(label) == line).collect();
            if line < source.line_count() || !source.line_range(line).is_empty() || !on_line.is_empty() {
                excerpt.add_line(source, line, &on_line);
            }
        }
        excerpt
    }

    fn add_line(&mut self, source: &Source, line: usize, labels: &[&Label]) {
        let whole = source.line_range(line);
        let boundary =
            |offset: usize| (0..=offset).rfind(|&at| source.text.is_char_boundary(at)).unwrap_or(0);
        let from = match labels.first().filter(|_| whole.len() > LONGEST_LINE) {
            Some((span, _)) => {
                boundary((span.start as usize).saturating_sub(LONGEST_LINE / 2).max(whole.start))
            }
            None => whole.start,
        };
        let to = boundary(whole.end.min(from + LONGEST_LINE));
        let base = self.text.len();
        for letter in source.text[from..to].chars() {
            if letter != '\t' && is_control(letter) {
                self.text.push_str(&"?".repeat(letter.len_utf8()));
            } else {
                self.text.push(letter);
            }
        }
        self.text.push('\n');
        for (span, label) in labels {
            let within = |offset: u32| base + (offset as usize).clamp(from, to) - from;
            self.labels.push(LabeledSpan::new_with_span(label.clone(), within(span.start)..within(span.end)));
        }
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        lines_before: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        // miette asks without context for the header, and with it for the lines.
        let (line, column) = if lines_before == 0 { self.focus } else { (self.first_line, 1) };
        let (span, lines) = ((0..self.text.len()).into(), self.text.lines().count());
        let data = self.text.as_bytes();
        Ok(Box::new(MietteSpanContents::new_named(
            self.file.clone(),
            data,
            span,
            line - 1,
            column - 1,
            lines,
        )))
    }
}

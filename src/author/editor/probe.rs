//! Finishing a half-typed declaration, so that the checker can say what stands at the point.

use super::Draft;
use super::point::Point;
use crate::language::check::{Properties, Sighting, Survey, survey};
use crate::language::link::Linked;
use crate::language::syntax::{Lexeme, Role, Shape, goes_on, reads};

/// Stands for the word being typed.
const WORD: &str = "being_typed";

/// What a value may still lack, and then what its line may.
const VALUE_ENDS: [&str; 3] = ["", " else 0", " then 0 else 0"];
const LINE_ENDS: [&str; 11] = [
    "",
    " { }",
    " to hand",
    " with 0",
    " = 0",
    " wins",
    " times { }",
    " around board",
    " x 1",
    " else 0",
    " then 0 else 0",
];

/// A draft whose declaration at the point has been cut short there, and finished.
pub struct Probe {
    pub linked: Linked,
    pub survey: Survey,
    /// Where the word being typed begins. Up to the point, offsets are the draft's.
    pub word: usize,
}

impl Probe {
    /// What the checker made of the word itself.
    pub fn sighting(&self) -> Option<&Sighting> {
        self.survey.sightings.first()
    }
}

impl Draft<'_> {
    pub(super) fn probe(&self, offset: usize, point: &Point<'_>, lexemes: &[Lexeme<'_>]) -> Probe {
        let lead = if point.line.is_empty() && point.role == Role::Statement { "require " } else { "" };
        let word = offset + lead.len();
        let linked = self.finished(offset, &format!("{lead}{WORD}"), point, lexemes);
        Probe { survey: survey(&linked, word), linked, word }
    }

    /// The properties of what stands before the dot that ends the line. None if its type is not known.
    pub(super) fn probe_before_dot(
        &self,
        offset: usize,
        point: &Point<'_>,
        lexemes: &[Lexeme<'_>],
    ) -> (Linked, Option<Properties>) {
        let subject = subject(&point.line);
        let linked = self.finished(offset, WORD, point, lexemes);
        let Some(last) = subject.last() else { return (linked, None) };
        if let Some(properties) = properties_before(&linked, last.end()) {
            return (linked, Some(properties));
        }
        // A mistake nearby may have kept the checker from it, so it is tried on its own.
        let others = [&self.text[..point.section.start], &self.text[point.section.end..]].concat();
        let subject: Vec<&str> = subject.iter().map(|lexeme| lexeme.text).collect();
        let alone = format!("{others}\ndefine {WORD} = {}", subject.join(" "));
        let retried = self.link(&format!("{alone}.{WORD}"));
        match properties_before(&retried, alone.len()) {
            Some(properties) => (retried, Some(properties)),
            None => (linked, None),
        }
    }

    /// The draft for questions about one of its words. If that is in a declaration that cannot be read,
    /// the declaration is finished after it.
    pub(super) fn mended_after(&self, word: &Lexeme<'_>, lexemes: &[Lexeme<'_>]) -> Option<Linked> {
        let mut damaged = self.linked().file(0).tree.damaged.iter();
        let is_lost = damaged.any(|span| span.range().contains(&word.start)) && word.shape == Shape::Word;
        is_lost.then(|| {
            self.finished(word.start, word.text, &Point::at(word.start, &self.text, lexemes), lexemes)
        })
    }

    /// With `last` in place of the rest of the declaration, and then whatever that needs to be read.
    fn finished(&self, offset: usize, last: &str, point: &Point<'_>, lexemes: &[Lexeme<'_>]) -> Linked {
        let (line, parentheses) = (point.written(), ")".repeat(point.open_parentheses()));
        let mut ends =
            VALUE_ENDS.iter().flat_map(|value| LINE_ENDS.map(|end| format!("{value}{parentheses}{end}")));
        let end =
            ends.find(|end| reads(point.role, &format!("{line} {last}{end}"))).unwrap_or(parentheses.clone());
        let (before, after) = (&self.text[..offset], &self.text[self.resumption(offset, point, lexemes)..]);
        self.link(&format!("{before}{last}{end}{}\n{after}", "\n}".repeat(point.braces)))
    }

    /// Where the text goes on after the declaration that the point is in.
    fn resumption(&self, offset: usize, point: &Point<'_>, lexemes: &[Lexeme<'_>]) -> usize {
        let (mut open, mut end, mut last) = (point.braces, offset, "");
        let rest = lexemes.iter().filter(|lexeme| (offset..point.section.end).contains(&lexeme.start));
        for lexeme in rest.filter(|lexeme| lexeme.shape != Shape::Comment) {
            if open == 0 && self.text[end..lexeme.start].contains('\n') && !goes_on(last, lexeme.text) {
                break;
            }
            open = (open + usize::from(lexeme.is("{"))).saturating_sub(usize::from(lexeme.is("}")));
            (end, last) = (lexeme.end(), lexeme.text);
        }
        // Any comment after it stays, as the documentation of what comes next.
        end
    }
}

/// Those of the innermost expression that ends here.
pub fn properties_before(linked: &Linked, end: usize) -> Option<Properties> {
    let mut sightings = survey(linked, end.checked_sub(1)?).sightings.into_iter();
    Some(sightings.find(|sighting| sighting.span.range().end == end)?.value?.properties)
}

/// What stands before the dot that ends a line: `mover.row(2)` in `capture mover.row(2).`
fn subject<'l, 'a>(line: &'l [&'a Lexeme<'a>]) -> &'l [&'a Lexeme<'a>] {
    let line = &line[..line.len().saturating_sub(1)];
    let (mut start, mut open) = (line.len(), 0_usize);
    while let Some(before) = start.checked_sub(1).map(|index| line[index]) {
        let belongs = match line.get(start) {
            Some(first) if open == 0 && first.is("(") => {
                before.shape == Shape::Word && before.end() == first.start
            }
            Some(first) if open == 0 && !first.is(".") => before.is("."),
            _ => true,
        };
        if !belongs {
            break;
        }
        open = (open + usize::from(before.is(")"))).saturating_sub(usize::from(before.is("(")));
        start -= 1;
    }
    &line[start..]
}

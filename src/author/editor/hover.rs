//! What is said about the word under the pointer.

use std::ops::Range;

use super::boards::{caption, drawn};
use super::highlight::Painter;
use super::imports::{heading, imported, preface};
use super::meaning::{Meaning, file_name, index_at, meaning, signature};
use super::point::Point;
use super::{Draft, TokenKind};
use crate::language::check::{Sighting, Survey, survey};
use crate::language::link::{DeclarationId, Linked};
use crate::language::model::{Board, Set};
use crate::language::syntax::{Lexeme, Role, canonical, lexemes};
use crate::language::text::words::capitalised;

/// What there is to say about a piece of a draft.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hover {
    /// The piece that it is about.
    pub range: Range<usize>,
    /// How it is declared, as a line of code.
    pub declaration: Option<String>,
    /// Its documentation, its type and the like, with code in backticks.
    pub paragraphs: Vec<String>,
    /// A position or a set of holes, drawn for a font of fixed width. It comes after the paragraphs.
    pub board: Option<String>,
}

impl Draft<'_> {
    /// The documentation of the word at an offset, with the board for a position or a set of holes.
    pub fn hover(&self, offset: usize) -> Option<Hover> {
        self.ask(offset, |offset| {
            let lexemes = lexemes(&self.text);
            let index = index_at(&lexemes, offset)?;
            let mut hover = Hover { range: lexemes[index].range(), ..Hover::default() };
            match Painter::new(&self.text, &lexemes).kind(index) {
                Some(TokenKind::Comment | TokenKind::Number) => {}
                Some(TokenKind::String) => self.tell_of_text(&mut hover),
                kind => self.tell_of_code(&mut hover, kind, &lexemes, index),
            }
            hover.paragraphs.retain(|paragraph| !paragraph.is_empty());
            hover.paragraphs.dedup();
            let says_something =
                hover.declaration.is_some() || !hover.paragraphs.is_empty() || hover.board.is_some();
            says_something.then(|| Hover { range: self.given_range(hover.range.clone()), ..hover })
        })
    }

    fn tell_of_text(&self, hover: &mut Hover) {
        let linked = self.linked();
        if let Some(file) = imported(linked, hover.range.start) {
            let text = &linked.sources.get(file).text;
            hover.declaration = heading(text);
            hover.paragraphs.extend([preface(text), format!("From {}.", file_name(&linked.sources, file))]);
        }
        match self.position_at(hover.range.start) {
            Some(Ok(board)) => hover.board = Some(board),
            Some(Err(why)) => hover.paragraphs.push(why),
            None => {}
        }
    }

    /// `kind` is None for a sign.
    fn tell_of_code(&self, hover: &mut Hover, kind: Option<TokenKind>, lexemes: &[Lexeme<'_>], index: usize) {
        let lexeme = &lexemes[index];
        // A hole at a corner of a range stands for the whole.
        let dots = lexemes[index.saturating_sub(1)..].iter().take(3).find(|near| near.is_any(&["..", "…"]));
        let focus = dots.filter(|_| kind == Some(TokenKind::Hole)).unwrap_or(lexeme);
        let mended = self.mended_after(lexeme, lexemes);
        let linked = mended.as_ref().unwrap_or(self.linked());
        let survey = survey(linked, focus.start);
        match kind {
            Some(TokenKind::Keyword) => hover.paragraphs.extend(self.keyword_meaning(lexemes, index)),
            Some(TokenKind::Hole) | None => {}
            Some(_) => tell_of_name(hover, linked, &survey, lexemes, index),
        }
        match survey.sightings.first() {
            Some(sighting) => {
                tell_of_value(hover, sighting, &survey, kind);
                // In a mended text, the rest of the expression is not the author's.
                hover.range.end = if mended.is_some() { lexeme.end() } else { hover.range.end };
            }
            // A move in an example is no expression.
            None => {
                let cell = Board::parse_cell(&canonical(lexeme.text)).zip(survey.board.as_ref());
                hover.board =
                    cell.and_then(|((row, column), board)| drawn(board, Set::of(board.hole_at(row, column))));
            }
        }
    }

    /// That of the longest phrase that the keyword is part of or, failing that, of its line's first.
    fn keyword_meaning(&self, lexemes: &[Lexeme<'_>], index: usize) -> Option<String> {
        let point = Point::at(lexemes[index].start, &self.text, lexemes);
        let line_start = point
            .line
            .first()
            .map_or(index, |first| lexemes.partition_point(|each| each.start < first.start));
        let stands_at = |phrase: &str, start: usize| {
            let is_word = |lexeme: &Lexeme<'_>, word| lexeme.is(word) || lexeme.is("if") && word == "when";
            phrase
                .split(' ')
                .zip(start..)
                .all(|(word, at)| lexemes.get(at).is_some_and(|each| is_word(each, word)))
        };
        let length = |phrase: &str| phrase.split(' ').count();
        let leading = point.role.terms().iter().filter(|term| stands_at(term.words, line_start));
        let leading = leading.max_by_key(|term| length(term.words));
        let inner = [Role::Joint, Role::Operator, Role::Statement].into_iter().flat_map(Role::terms);
        let inner = inner.filter(|term| {
            (0..length(term.words).min(index + 1)).any(|back| stands_at(term.words, index - back))
        });
        let covering = leading.filter(|term| index < line_start + length(term.words));
        Some(covering.or(inner.max_by_key(|term| length(term.words))).or(leading)?.meaning.to_owned())
    }
}

fn tell_of_name(hover: &mut Hover, linked: &Linked, survey: &Survey, lexemes: &[Lexeme<'_>], index: usize) {
    let documented = |id: DeclarationId| {
        let origin = if id.file == 0 {
            String::new()
        } else {
            format!("From {}.", file_name(&linked.sources, id.file))
        };
        (Some(signature(linked, id)), vec![linked.comment_on(id), origin])
    };
    (hover.declaration, hover.paragraphs) = match meaning(linked, survey, lexemes, index) {
        Some(Meaning::Local(local)) => (Some(local.signature(linked)), Vec::new()),
        Some(Meaning::Declared(id) | Meaning::Listed(id, _)) => documented(id),
        Some(Meaning::Provided(roles)) => {
            let word = canonical(lexemes[index].text);
            (None, roles.iter().filter_map(|role| role.meaning(&word)).map(str::to_owned).collect())
        }
        None if survey.players.iter().any(|player| lexemes[index].is(player)) => {
            (None, vec!["A player.".to_owned()])
        }
        None => return,
    };
}

fn tell_of_value(hover: &mut Hover, sighting: &Sighting, survey: &Survey, kind: Option<TokenKind>) {
    let Some(value) = &sighting.value else { return };
    let what = capitalised(&value.description);
    let picture = value.places.as_ref().zip(survey.board.as_ref());
    match picture.and_then(|(places, board)| Some((caption(&what, places), drawn(board, places.set)?))) {
        Some((caption, board)) => {
            hover.paragraphs.push(caption);
            (hover.range, hover.board) = (sighting.span.range(), Some(board));
        }
        None if !matches!(kind, None | Some(TokenKind::Keyword)) => hover.paragraphs.push(format!("{what}.")),
        None => {}
    }
}

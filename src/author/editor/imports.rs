//! The files that `use` and `extends` name, or could.

use super::point::Point;
use super::{Completion, Draft, SymbolKind};
use crate::language::link::{BuiltIn, Linked};
use crate::language::syntax::Role;
use crate::language::syntax::ast::DeclarationKind;
use crate::language::text::words::{excerpt, printable};
use crate::language::text::{FileId, Span, decode};

impl Draft<'_> {
    /// What can be imported at a point, its own neighbours first. None if no file is named there.
    pub(super) fn importable(&self, point: &Point<'_>) -> Option<Vec<Completion>> {
        let wants_game = point.begins_with("game") && point.follows("extends");
        let wants_library = point.begins_with("use") && (point.follows("use") || point.follows(","));
        if point.role != Role::Declaration || !(wants_game || wants_library) {
            return None;
        }
        let neighbours = self.files.names(self.name).into_iter().filter_map(|wanted| {
            let (name, bytes) = self.files.find(&wanted, self.name).ok()??;
            let text = decode(&bytes).ok().filter(|_| name != self.name)?;
            (heading(&text).is_some() == wants_game).then(|| offer(&printable(&wanted), &text))
        });
        let built_in: Vec<BuiltIn> =
            if wants_game { BuiltIn::games().collect() } else { BuiltIn::libraries().collect() };
        Some(neighbours.chain(built_in.iter().map(|file| offer(file.id, file.text))).collect())
    }
}

fn offer(name: &str, text: &str) -> Completion {
    Completion {
        detail: heading(text).unwrap_or_default(),
        ..Completion::new(name, SymbolKind::File, preface(text))
    }
}

/// The first line of a game's heading. It is looked for, since to parse every file would be slow.
pub fn heading(text: &str) -> Option<String> {
    let begins_heading = |line: &&str| {
        let (first, rest) = line.split_at_checked("game".len()).unwrap_or_default();
        first.eq_ignore_ascii_case("game") && rest.trim_start().starts_with(['"', '“', '„'])
    };
    let line = text.lines().map(str::trim).find(begins_heading)?;
    Some(excerpt(line.split('{').next()?.trim_end()))
}

/// The comment with which a file begins.
pub fn preface(text: &str) -> String {
    let lines = text.lines().map_while(|line| line.strip_prefix('#'));
    printable(&lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "))
}

/// The file that the quoted name at an offset brings in.
pub fn imported(linked: &Linked, offset: usize) -> Option<FileId> {
    let mut names = linked.file(0).tree.declarations.iter().flat_map(|declaration| match &declaration.kind {
        DeclarationKind::Use(names) => names.as_slice(),
        DeclarationKind::Game(heading) => heading.extends.as_slice(),
        _ => &[],
    });
    let name = names.find(|name| name.span.range().contains(&offset))?.span;
    let brought_by =
        |test: &dyn Fn(Span) -> bool| linked.files.iter().position(|file| file.imported_at.is_some_and(test));
    // A library is read only once, and another file may have asked for it first.
    let is_alike = |other: Span| linked.sources.text(other).eq_ignore_ascii_case(linked.sources.text(name));
    brought_by(&|other| other == name).or_else(|| brought_by(&is_alike)).map(|file| file as FileId)
}

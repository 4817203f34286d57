//! The declarations of a draft, as a table of contents.

use std::ops::Range;

use super::Draft;
use super::meaning::signature;
use crate::language::link::DeclarationId;
use crate::language::syntax::ast::DeclarationKind;
use crate::language::text::words::excerpt;

/// One declaration.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// Its name or title or, if it has neither, how it begins. It is never blank.
    pub name: String,
    /// What it is.
    pub kind: SymbolKind,
    /// All of it.
    pub range: Range<usize>,
    /// Its name or title, or else its start. It lies within `range`.
    pub name_range: Range<usize>,
}

/// What a [`Symbol`] or a [`Completion`](super::Completion) is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SymbolKind {
    /// The heading.
    Game,
    /// A game or library to import, or a `use` line.
    File,
    /// The players, the board, its owners, the track or the limit before a stall.
    Layout,
    /// An `option`.
    Option,
    /// A `var`.
    Variable,
    /// A `place`.
    Place,
    /// A `define`.
    Define,
    /// A `rule`.
    Rule,
    /// An event, or an `end when`.
    Event,
    /// An `example`.
    Example,
    /// A parameter, or a name given by `let`, `choose` or `for`.
    Local,
    /// A player, a move, or a value of an option or a variable.
    Word,
    /// One or more keywords.
    Keyword,
    /// A value or function that the language provides.
    Builtin,
    /// A property that the language provides.
    Property,
}

impl SymbolKind {
    pub(super) fn of(declaration: &DeclarationKind) -> Self {
        use DeclarationKind as Kind;
        match declaration {
            Kind::Game(_) => Self::Game,
            Kind::Use(_) => Self::File,
            Kind::Team(_)
            | Kind::Kinds { .. }
            | Kind::Call(_)
            | Kind::Players { .. }
            | Kind::Board(_)
            | Kind::Owns { .. }
            | Kind::Sowing(_)
            | Kind::Stall(_) => Self::Layout,
            Kind::Option(_) => Self::Option,
            Kind::Var(_) => Self::Variable,
            Kind::Place { .. } => Self::Place,
            Kind::Define(_) => Self::Define,
            Kind::Rule(_) => Self::Rule,
            Kind::UsualStall | Kind::Event { .. } | Kind::EndWhen { .. } => Self::Event,
            Kind::Example(_) => Self::Example,
        }
    }
}

impl Draft<'_> {
    /// Its declarations that can be read, in text order.
    pub fn outline(&self) -> Vec<Symbol> {
        let linked = self.linked();
        let declarations = linked.file(0).tree.declarations.iter().enumerate();
        let symbols = declarations.map(|(index, declaration)| {
            let name = match &declaration.kind {
                DeclarationKind::Game(heading) => Some(&heading.name),
                DeclarationKind::Example(example) => Some(&example.title),
                kind => kind.name(),
            };
            let range = declaration.span.range();
            let (name, name_range) = match name.filter(|name| !name.text.trim().is_empty()) {
                Some(name) => (name.text.clone(), name.span.range()),
                None => {
                    (excerpt(&signature(linked, DeclarationId { file: 0, index })), range.start..range.start)
                }
            };
            let kind = SymbolKind::of(&declaration.kind);
            Symbol { name, kind, range: self.given_range(range), name_range: self.given_range(name_range) }
        });
        symbols.collect()
    }
}

//! Following `extends` and `use`, to find which declaration each name means.

mod about;
mod built_in;
mod comments;
mod load;
mod merge;
mod remarks;

use std::collections::HashMap;

pub use about::About;
pub use built_in::{BuiltIn, search_key};
pub use load::{Files, NoFiles, link};

use crate::language::syntax::ast::{self, Declaration, DeclarationKind, Event};
use crate::language::text::{FileId, Sources, Span};

/// One declaration of one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DeclarationId {
    pub file: FileId,
    pub index: usize,
}

/// What a game may declare only once, and a game that extends it may replace.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Name(String),
    Players,
    Teams,
    Kinds,
    Board,
    Owns,
    Sowing,
    StallTurns,
    StallRounds,
    Event(Event),
    Endings,
}

/// The names of a library, or of a game together with its parents.
#[derive(Debug, Default)]
pub struct Scope {
    slots: HashMap<Slot, Vec<DeclarationId>>,
    /// Its declarations that are in force, a replacement standing where the replaced one stood.
    pub order: Vec<DeclarationId>,
    pub libraries: Vec<FileId>,
}

#[derive(Debug)]
pub struct File {
    pub tree: ast::File,
    /// The `extends` or `use` that brought it in.
    pub imported_at: Option<Span>,
    /// The file whose scope its names are looked up in: the first file, for a parent.
    pub scope_of: FileId,
    pub scope: Scope,
}

/// A description with everything that it imports. File 0 is the one that was asked for.
#[derive(Debug, Default)]
pub struct Linked {
    pub sources: Sources,
    pub files: Vec<File>,
    /// None for a library.
    pub about: Option<About>,
    /// A whole file could not be found or read, so any name may be missing through no further mistake.
    pub lost_a_file: bool,
}

impl Linked {
    /// Whether a declaration may be missing only because it could not be read.
    pub fn is_damaged(&self) -> bool {
        self.lost_a_file || self.files.iter().any(|file| !file.tree.damaged.is_empty())
    }

    pub fn file(&self, file: FileId) -> &File {
        &self.files[usize::from(file)]
    }

    pub fn declaration(&self, id: DeclarationId) -> &Declaration {
        &self.file(id.file).tree.declarations[id.index]
    }

    /// The game's own declarations that are in force.
    pub fn in_force(&self) -> impl Iterator<Item = (DeclarationId, &DeclarationKind)> {
        self.files[0].scope.order.iter().map(|&id| (id, &self.declaration(id).kind))
    }

    pub fn slot(&self, slot: &Slot) -> impl Iterator<Item = &Declaration> + use<'_> {
        self.files[0].scope.slots.get(slot).into_iter().flatten().map(|&id| self.declaration(id))
    }

    /// Whether a variant of a file has replaced a line that the file relied on.
    pub fn has_replaced(&self, slot: &Slot, file: FileId) -> bool {
        // A file is numbered before its parent.
        self.file(file).scope_of == 0 && self.slot(slot).any(|declaration| declaration.span.file < file)
    }

    /// The scopes that a file can see, its own first.
    fn scopes(&self, file: FileId) -> impl Iterator<Item = &Scope> {
        let own = &self.file(self.file(file).scope_of).scope;
        std::iter::once(own).chain(own.libraries.iter().map(|&library| &self.file(library).scope))
    }

    /// What a name means in a file, and whether that is in its own scope rather than a library's.
    pub fn find(&self, file: FileId, name: &str) -> Option<(DeclarationId, bool)> {
        let slot = Slot::Name(name.to_owned());
        self.scopes(file)
            .enumerate()
            .find_map(|(index, scope)| Some((*scope.slots.get(&slot)?.first()?, index == 0)))
    }

    /// Every named declaration that a file can see.
    pub fn visible(&self, file: FileId) -> impl Iterator<Item = (&str, DeclarationId)> {
        let ids = self.scopes(file).flat_map(|scope| &scope.order);
        ids.filter_map(|&id| Some((self.declaration(id).kind.name()?.text.as_str(), id)))
    }

    /// The line of the first file through which another file came in.
    pub fn way_in(&self, file: FileId) -> Option<Span> {
        let at = self.files.get(usize::from(file))?.imported_at?;
        if at.file == 0 { Some(at) } else { self.way_in(at.file) }
    }
}

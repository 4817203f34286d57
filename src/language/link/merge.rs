//! Adding a file's declarations to its scope, over those that it inherits.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::{DeclarationId, Linked, Slot};
use crate::language::syntax::ast::{Declaration, DeclarationKind, Event, Stall};
use crate::language::text::{Code, FileId, Problem, Span};

pub fn merge(linked: &mut Linked, file: FileId, is_game: bool, problems: &mut Vec<Problem>) {
    let mut own: HashMap<Slot, Vec<DeclarationId>> = HashMap::new();
    let (mut order, mut heading) = (Vec::new(), None);
    let mut homeless = None;
    for (index, declaration) in linked.file(file).tree.declarations.iter().enumerate() {
        let id = DeclarationId { file, index };
        if matches!(declaration.kind, DeclarationKind::Game(_)) {
            problems
                .extend(heading.replace(declaration).map(|first| twice("the heading", declaration, first)));
        }
        if !is_game && !belongs_in_library(&declaration.kind) {
            homeless = homeless.or(Some(declaration));
        }
        let Some((slot, what)) = slot_of(&declaration.kind) else { continue };
        match own.entry(slot.clone()) {
            Entry::Occupied(first) if !matches!(slot, Slot::Owns | Slot::Teams | Slot::Endings) => {
                problems.push(twice(&what, declaration, linked.declaration(first.get()[0])));
            }
            entry => {
                entry.or_default().push(id);
                order.push((slot, id));
            }
        }
    }
    if let Some(declaration) = homeless.filter(|_| !linked.is_damaged()) {
        let problem = Problem::new(
            Code::Missing,
            point(declaration),
            "only a game can declare this, and the file has no `game` heading",
        );
        problems.push(problem.help(
            "begin the file with `game \"Name\"`; a library holds only rules, defines, variables and places",
        ));
    }
    let scope_of = linked.file(file).scope_of;
    let scope = &mut linked.files[usize::from(scope_of)].scope;
    let places: HashMap<DeclarationId, usize> =
        scope.order.iter().enumerate().map(|(at, &id)| (id, at)).collect();
    let mut replaced = Vec::new();
    for (slot, id) in order {
        match scope.slots.get(&slot) {
            Some(inherited) if matches!(slot, Slot::Name(_)) => scope.order[places[&inherited[0]]] = id,
            inherited => {
                replaced.extend(inherited.into_iter().flatten().copied());
                scope.order.push(id);
            }
        }
    }
    replaced.sort_unstable();
    scope.order.retain(|id| replaced.binary_search(id).is_err());
    scope.slots.extend(own);
}

fn belongs_in_library(kind: &DeclarationKind) -> bool {
    use DeclarationKind as Kind;
    matches!(
        kind,
        Kind::Use(_) | Kind::Call(_) | Kind::Place { .. } | Kind::Var(_) | Kind::Define(_) | Kind::Rule(_)
    )
}

/// The slot that a declaration fills, and what to call it.
fn slot_of(kind: &DeclarationKind) -> Option<(Slot, String)> {
    let (slot, what) = match kind {
        DeclarationKind::Players { .. } => (Slot::Players, "players"),
        DeclarationKind::Team(_) => (Slot::Teams, "team"),
        DeclarationKind::Kinds { .. } => (Slot::Kinds, "seeds"),
        DeclarationKind::UsualStall => (Slot::Event(Event::Stall), Event::Stall.keywords()),
        DeclarationKind::Board(_) => (Slot::Board, "board"),
        DeclarationKind::Owns { .. } => (Slot::Owns, "owns"),
        DeclarationKind::Sowing(_) => (Slot::Sowing, "sowing"),
        DeclarationKind::Stall(Stall::Rounds(_)) => (Slot::StallRounds, "stall"),
        DeclarationKind::Stall(_) => (Slot::StallTurns, "stall"),
        DeclarationKind::Event { event, .. } => (Slot::Event(*event), event.keywords()),
        DeclarationKind::EndWhen { .. } => (Slot::Endings, "end when"),
        _ => kind.name().map(|name| (Slot::Name(name.text.clone()), name.text.as_str()))?,
    };
    Some((slot, format!("`{what}`")))
}

fn point(declaration: &Declaration) -> Span {
    declaration.kind.name().map_or(declaration.span, |name| name.span)
}

fn twice(what: &str, second: &Declaration, first: &Declaration) -> Problem {
    let help = match second.kind {
        DeclarationKind::Event { .. } => "put the statements of both in one block",
        _ if second.kind.name().is_some() => "give one of them another name",
        _ => "keep one of them",
    };
    let problem = Problem::new(Code::Duplicate, point(second), format!("{what} is declared twice"));
    problem.label("again here").also(point(first), "first here").help(help)
}

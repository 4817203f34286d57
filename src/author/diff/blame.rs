//! Finding the rule behind a difference: what ran on one side, and is not written on the other.

use std::collections::HashSet;

use crate::game::{Description, Game, Settings, with_room};
use crate::language::model::{Do, Statement};
use crate::language::syntax::ast::DeclarationKind;
use crate::language::text::Span;

/// Past this many, two descriptions are too unlike for their text to point at anything.
const MAX_LINES: usize = 3;

/// The same game, with a probe in every block.
pub fn probed(game: &Game) -> Game {
    let mut probes = Vec::new();
    with_room(|| {
        for event in game.notation().rules.events() {
            Statement::visit(event, &mut |each| {
                probes.extend(matches!(each.action, Do::Reached).then_some(each.span))
            });
        }
    });
    probes.sort_unstable();
    probes.dedup();
    game.description().game(&Settings { probes, ..game.settings().clone() }).unwrap_or_else(|_| game.clone())
}

/// The first character of each line that bore on the last move of a [`probed`] game, and that the other
/// game does not have.
pub fn own_lines(game: &Game, other: &Game) -> Vec<Span> {
    let ran: HashSet<Span> = game.program().take_probed().into_iter().map(|(span, _)| span).collect();
    let mut known: HashSet<String> =
        lines(other, &|_| true).into_iter().map(|span| wording(other.description(), span)).collect();
    let mut own = lines(game, &|span| ran.contains(&span));
    own.retain(|&span| known.insert(wording(game.description(), span)));
    if own.len() > MAX_LINES { Vec::new() } else { own }
}

pub fn line_at(description: &Description, span: Span) -> &str {
    let source = description.linked().sources.get(span.file);
    source.text[source.line_range(source.line_of(span.start as usize))].trim()
}

fn wording(description: &Description, span: Span) -> String {
    let code = line_at(description, span).split('#').next().unwrap_or("");
    code.split_whitespace().collect::<String>().to_lowercase()
}

/// The lines of the blocks that ran, and of the declarations that always bear on play.
fn lines(game: &Game, ran: &dyn Fn(Span) -> bool) -> Vec<Span> {
    let (rules, linked) = (&game.notation().rules, game.description().linked());
    let mut spans: Vec<Span> =
        rules.turns.iter().flat_map(|turn| &turn.endings).map(|ending| ending.span).collect();
    with_room(|| rules.events().for_each(|event| gather(event, false, ran, &mut spans)));
    spans.extend(
        linked.in_force().filter(|(_, kind)| always_bears(kind)).map(|(id, _)| linked.declaration(id).span),
    );
    let each_line = |span: Span| {
        let source = linked.sources.get(span.file);
        let lines = source.line_of(span.start as usize)..=source.line_of(span.end as usize);
        lines.map(move |line| source.line_range(line).start).map(move |at| Span::new(span.file, at..at))
    };
    let mut lines: Vec<Span> = spans.into_iter().flat_map(each_line).collect();
    lines.retain(|&line| wording(game.description(), line).contains(char::is_alphanumeric));
    lines.sort_unstable();
    lines
}

/// A block with no probe of its own, such as an `else when`, counts with the one around it.
fn gather(block: &[Statement], outer_ran: bool, ran: &dyn Fn(Span) -> bool, spans: &mut Vec<Span>) {
    let probe = block.iter().find(|each| matches!(each.action, Do::Reached));
    let did_run = probe.map_or(outer_ran, |probe| ran(probe.span));
    for Statement { action, span } in block {
        let own = match action {
            Do::Reached => None,
            Do::For { .. } | Do::While(..) | Do::Block(_) | Do::As(..) => {
                Some(Span { end: span.start, ..*span })
            }
            _ => Some(*span),
        };
        spans.extend(own.filter(|_| did_run));
        action.blocks().into_iter().for_each(|inner| gather(inner, did_run, ran, spans));
    }
}

fn always_bears(kind: &DeclarationKind) -> bool {
    use DeclarationKind as Kind;
    !matches!(
        kind,
        Kind::Game(_)
            | Kind::Use(_)
            | Kind::Rule(_)
            | Kind::Event { .. }
            | Kind::EndWhen { .. }
            | Kind::Example(_)
    )
}

//! Statements that play never comes to, because of what runs before them.
//!
//! Those under a condition that cannot hold are left to the warning about that condition.

use std::collections::HashMap;

use super::flow::Reach;
use crate::language::link::{Linked, Slot};
use crate::language::syntax::ONE_WINNER;
use crate::language::syntax::ast::{Block, DeclarationKind, Event, Expr, ExprKind, Statement, StatementKind};
use crate::language::text::{Code, Problem, Span};

struct Search<'a> {
    linked: &'a Linked,
    reach: &'a Reach,
    /// Whether each rule always ends, by where it is.
    rules: HashMap<Span, bool>,
    problems: Vec<Problem>,
}

/// `reach` is what following the rules found. Where it is silent, as for a library, the text alone decides.
pub fn problems(linked: &Linked, reach: &Reach) -> Vec<Problem> {
    let mut search = Search { linked, reach, rules: HashMap::new(), problems: Vec::new() };
    let each_seed = linked.slot(&Slot::Event(Event::EachSeed)).next().and_then(|each| each.kind.body());
    let seed_falls = each_seed.is_some_and(|body| reach.get(&body.span) == Some(&true));
    for declaration in &linked.file(0).tree.declarations {
        let Some(body) = declaration.kind.body() else { continue };
        let why = match declaration.kind {
            DeclarationKind::Event { event: Event::LastSeed, .. } if seed_falls => {
                Some("`on each seed` always ends the sowing")
            }
            DeclarationKind::Event { event: Event::AfterTurn, .. } => Some("`turn` always gives a result"),
            _ => None,
        };
        match (why, body.statements.first()) {
            (Some(why), Some(first)) if reach.get(&body.span) == Some(&false) => {
                let problem = Problem::warning(Code::Unreachable, first.span, "this can never run");
                search.problems.push(problem.help(format!("{why} first; is a condition missing there?")));
            }
            _ => search.block(body),
        }
    }
    search.problems
}

/// Where the checked rules place a statement.
fn anchor(statement: &Statement) -> Span {
    let guard = match &statement.kind {
        StatementKind::When { arms, .. } => arms.first().map(|(guard, _)| guard),
        _ => statement.guard.as_ref(),
    };
    guard.map_or(statement.span, |guard| guard.condition.span)
}

fn is_result(statement: &Statement) -> bool {
    matches!(statement.kind, StatementKind::Wins(_) | StatementKind::Most(_) | StatementKind::Draw)
}

fn is_yes(condition: &Expr) -> bool {
    matches!(&condition.kind, ExprKind::Name(name) if name == "yes")
}

impl Search<'_> {
    fn block(&mut self, block: &Block) {
        for (index, statement) in block.statements.iter().enumerate() {
            self.several_winners(statement);
            statement.kind.blocks().into_iter().for_each(|inner| self.block(inner));
            let rest = &block.statements[index + 1..];
            let reached = |each: &Statement| self.reach.get(&anchor(each)).copied();
            let cuts_off = reached(statement) == Some(true) && rest.iter().find_map(reached) == Some(false);
            if !rest.is_empty() && (cuts_off || self.ends(statement)) {
                return self.problems.push(cut_off(statement, rest));
            }
        }
    }

    /// A loop that names each of several players the winner gets no further than the first.
    fn several_winners(&mut self, statement: &Statement) {
        let StatementKind::For { over, body, .. } = &statement.kind else { return };
        let is_several = match &over.kind {
            ExprKind::Group(items) => items.len() > 1,
            ExprKind::Name(name) => name == "players",
            _ => false,
        };
        let wins = |each: &&Statement| matches!(each.kind, StatementKind::Wins(_)) && each.guard.is_none();
        if let Some(result) = body.statements.first().filter(wins).filter(|_| is_several) {
            let message = "this ends the game the first time round, so it never runs for the others";
            self.problems.push(Problem::warning(Code::Unreachable, result.span, message).help(ONE_WINNER));
        }
    }

    /// Whether its text alone shows that play never goes on to the next line.
    fn ends(&mut self, statement: &Statement) -> bool {
        match &statement.kind {
            _ if statement.guard.is_some() => false,
            _ if is_result(statement) => true,
            StatementKind::Stop | StatementKind::Pass => true,
            StatementKind::When { otherwise: Some(_), .. } => {
                statement.kind.blocks().into_iter().all(|arm| self.block_ends(arm))
            }
            StatementKind::While { condition, .. } if is_yes(condition) => true,
            // A `stop` or a choice before the result would leave only the block.
            StatementKind::As { body, .. } if body.statements.first().is_some_and(is_result) => {
                self.ends(&body.statements[0])
            }
            StatementKind::Call { name, .. } => {
                let linked = self.linked;
                let found =
                    linked.find(name.span.file, &name.text).map(|(id, _)| &linked.declaration(id).kind);
                let Some(DeclarationKind::Rule(rule)) = found else { return false };
                if let Some(&known) = self.rules.get(&rule.body.span) {
                    return known;
                }
                self.rules.insert(rule.body.span, false);
                let end = stacker::maybe_grow(1 << 18, 1 << 22, || self.block_ends(&rule.body));
                self.rules.insert(rule.body.span, end);
                end
            }
            _ => false,
        }
    }

    fn block_ends(&mut self, block: &Block) -> bool {
        block.statements.iter().any(|each| self.ends(each))
    }
}

fn cut_off(by: &Statement, rest: &[Statement]) -> Problem {
    const REORDER: &str = "move it above that line, or give that line a condition";
    let (label, help) = match &by.kind {
        _ if by.guard.is_some() => ("its condition always lets this run", "check that condition"),
        StatementKind::Wins(_)
            if matches!(rest[0].kind, StatementKind::Wins(_)) && rest[0].guard.is_none() =>
        {
            ("the game ends here", ONE_WINNER)
        }
        _ if is_result(by) && is_result(&rest[0]) => {
            ("the game ends here", "only the first result counts; say with `when` which applies")
        }
        _ if is_result(by) => ("the game ends here", REORDER),
        StatementKind::Stop | StatementKind::Pass => ("this ends the event", REORDER),
        StatementKind::While { .. } => (
            "play never gets past this loop",
            "check its condition; `stop` leaves the whole event, not only the loop",
        ),
        _ => (
            "play never gets past this",
            "every way through it ends in a result, a `stop` or an endless loop",
        ),
    };
    let message = match rest.len() {
        1 => "this can never run",
        _ => "this and the rest of its block can never run",
    };
    Problem::warning(Code::Unreachable, rest[0].span, message).also(head(by), label).help(help)
}

/// A statement, up to its first brace.
fn head(statement: &Statement) -> Span {
    let end = statement.kind.blocks().first().map_or(statement.span.end, |block| block.span.start + 1);
    Span { end, ..statement.span }
}

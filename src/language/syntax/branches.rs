//! The branches of a description: each block, statement with a `when` or `unless`, and `end when`.

use super::ast::{Block, Declaration, DeclarationKind, StatementKind};
use crate::language::text::Span;

pub struct Branch {
    pub span: Span,
    /// It holds a `require` or a `prefer`, so it may do its work on moves that are never played.
    pub judges: bool,
}

/// In text order.
pub fn branches<'a>(declarations: impl Iterator<Item = &'a Declaration>) -> Vec<Branch> {
    let mut branches = Vec::new();
    for declaration in declarations {
        match &declaration.kind {
            DeclarationKind::Rule(rule) => _ = gather(&rule.body, &mut branches),
            DeclarationKind::Event { body, .. } | DeclarationKind::EndWhen { body: Some(body), .. } => {
                gather(body, &mut branches);
            }
            DeclarationKind::EndWhen { .. } => {
                branches.push(Branch { span: declaration.span, judges: false })
            }
            _ => {}
        }
    }
    branches.sort_by_key(|probe| probe.span);
    branches
}

/// Adds a block and the branches inside it, and says whether it judges moves.
fn gather(block: &Block, branches: &mut Vec<Branch>) -> bool {
    let mut any_judges = false;
    for statement in &block.statements {
        let blocks: Vec<&Block> = match &statement.kind {
            StatementKind::When { arms, otherwise } => {
                arms.iter().map(|(_, body)| body).chain(otherwise).collect()
            }
            StatementKind::For { body, .. }
            | StatementKind::While { body, .. }
            | StatementKind::Repeat { body, .. }
            | StatementKind::As { body, .. } => vec![body],
            _ => Vec::new(),
        };
        let mut judges = matches!(statement.kind, StatementKind::Require(_) | StatementKind::Prefer(_));
        blocks.into_iter().for_each(|block| judges |= gather(block, branches));
        branches.extend(statement.guard.as_ref().map(|_| Branch { span: statement.span, judges }));
        any_judges |= judges;
    }
    branches.push(Branch { span: block.span, judges: any_judges });
    any_judges
}

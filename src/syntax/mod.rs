//! From text to a syntax tree.

pub mod ast;
mod cursor;
mod declaration;
mod expression;
mod recover;
mod scan;
mod statement;

use pest::Parser as _;

use crate::text::{Code, FileId, Problem, Span};
use grammar::{Grammar, Rule};

pub use recover::{STATEMENT_WORDS, statement_form};

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "grammar/mg.pest"]
    pub struct Grammar;
}

/// How deep a tree may be, so that every later walk over it fits the stack.
pub const MAX_DEPTH: usize = 400;

/// Past this many mistakes in one file, the rest are not worth reading.
const MAX_PROBLEMS: usize = 30;

/// Parses one file. The tree holds every part that could be read.
pub fn parse(file: FileId, text: &str) -> (ast::File, Vec<Problem>) {
    let scanned = scan::scan(file, text);
    let mut tree = ast::File { declarations: Vec::new(), comments: scanned.comments, damaged: Vec::new() };
    let mut builder = Builder { file, text, problems: scanned.problems, damaged: Vec::new() };
    if scanned.parseable {
        match Grammar::parse(Rule::file, &scanned.text) {
            Ok(pairs) => {
                let parts = pairs.flat_map(|pair| pair.into_inner());
                tree.declarations = parts.filter_map(|pair| builder.declaration(pair)).collect();
            }
            // Every line fits `junk`, so only the parser's own stack guard can refuse.
            Err(_) => builder.problems.push(too_deep(Span::new(file, 0..0))),
        }
    }
    tree.damaged = builder.damaged;
    builder.problems.sort_by_key(|problem| problem.span);
    builder.problems.truncate(MAX_PROBLEMS);
    (tree, builder.problems)
}

pub fn too_deep(span: Span) -> Problem {
    Problem::new(Code::Limit, span, format!("this is nested past the limit of {MAX_DEPTH} levels"))
        .help("break it into smaller parts with `let`")
}

/// Turns the parser's pairs into the tree.
struct Builder<'a> {
    file: FileId,
    /// As the author wrote it. The parser saw the scanned text, which has the same offsets.
    text: &'a str,
    problems: Vec<Problem>,
    damaged: Vec<Span>,
}

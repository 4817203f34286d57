//! From an expression, and what the checker made of it, to a term.

use std::collections::HashMap;

use super::glossary::Glossary;
use super::term::{KEYWORDS, Sort, Term};
use super::vocabulary::Vocabulary;
use crate::language::check::Setting;
use crate::language::check::outline::{Meaning, Node, Settled};
use crate::language::link::Linked;
use crate::language::model::{Board, Local, Rules};
use crate::language::syntax::ast::{Expr, ExprKind, Operator};
use crate::language::syntax::is_property;
use crate::language::text::words::capitalised;

/// A term of more parts than this is given a name.
pub const SHORT: usize = 14;

pub struct Reader<'a> {
    pub linked: &'a Linked,
    pub rules: &'a Rules,
    pub outline: &'a Node,
    pub settings: &'a [(String, Setting)],
    /// Whether the author's sentences and names are left aside.
    pub literal: bool,
    pub vocabulary: Vocabulary<'a>,
    pub glossary: Glossary,
    /// The assumptions that the sheet has pointed to, in order.
    pub assumptions: Vec<String>,
    /// Those of them that the step being written rests on.
    pub marks: Vec<usize>,
    /// The author's sentences that have been given.
    pub said: Vec<String>,
    pub locals: HashMap<Local, Term>,
    pub scope: Scope,
}

/// How things are spoken of at one point of the sheet.
#[derive(Clone, Default)]
pub struct Scope {
    /// The names that steps have given, so that no two things share one.
    pub names: Vec<Term>,
    /// The labels of the words of a choice.
    pub labels: Vec<(String, String)>,
    /// Better words for `here`.
    pub here: Option<&'static str>,
    /// What `stop` does.
    pub stop: &'static str,
    /// Whether it is nobody's turn, so that a step is an instruction.
    pub impersonal: bool,
    /// How many filters are open.
    pub filters: usize,
    /// Whether a define is being told for all its calls at once.
    pub general: bool,
    /// Whether a sentence stands for the code that is being told.
    pub covered: bool,
}

impl Reader<'_> {
    /// Tells something in a scope of its own.
    pub fn within<T>(&mut self, change: impl FnOnce(&mut Scope), tell: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope.clone();
        change(&mut self.scope);
        let told = tell(self);
        self.scope = outer;
        told
    }

    pub fn terms(&mut self, items: &[Expr], parent: &Node) -> Vec<Term> {
        items.iter().map(|item| self.term(item, parent)).collect()
    }

    pub fn list(&mut self, items: &[Expr], parent: &Node) -> Term {
        Term::list(self.terms(items, parent))
    }

    pub fn term(&mut self, expr: &Expr, parent: &Node) -> Term {
        // The checker takes some words, such as those of a choice, as they stand.
        self.term_at(expr, parent.part(expr.span).unwrap_or(&Node::default()))
    }

    pub fn term_at(&mut self, expr: &Expr, node: &Node) -> Term {
        let settled = node.settled.as_ref().filter(|_| !(self.scope.general && node.settled_by_arguments));
        match (&node.meaning, settled) {
            (Meaning::Bound(local), _) if self.locals.contains_key(local) => {
                return self.locals[local].clone();
            }
            (Meaning::Hand, _) => return Term::Keyword("hand"),
            (&Meaning::Passed(id), _) => {
                return Term::Passed(
                    id,
                    self.linked.declaration(id).kind.name().map(|name| name.text.clone()).unwrap_or_default(),
                );
            }
            // A name for a direction may say more than the direction does.
            (Meaning::Entered(..), _) if node.sort == Sort::Direction => {}
            (Meaning::Entered(id, _), Some(settled)) => {
                self.rest_on(self.linked.declaration(*id));
                return self.settled(settled);
            }
            (_, Some(settled)) => return self.settled(settled),
            (_, None) => {}
        }
        let subject = node.subject.and_then(|element| self.locals.get(&element).cloned());
        match &expr.kind {
            ExprKind::Number(number) => Term::Number(*number),
            ExprKind::Hole(name) => self.hole(name),
            ExprKind::Name(name) => self.applied(name, subject, &[], node),
            ExprKind::Group(items) => self.list(items, node),
            ExprKind::Call { name, arguments } => self.applied(&name.text, subject, arguments, node),
            ExprKind::Property { of, name, arguments } => {
                let of = self.term(of, node);
                self.applied(&name.text, Some(of), arguments, node)
            }
            ExprKind::Not(inner) => self.term(inner, node).negated(),
            ExprKind::Negative(inner) => {
                Term::binary(Operator::Subtract, Term::Number(0), self.term(inner, node))
            }
            ExprKind::Binary(operator @ (Operator::Where | Operator::While), set, asked) => {
                let set = self.term(set, node);
                self.over(operator.symbol(), set, asked, node)
            }
            ExprKind::Binary(operator, left, right) => match (operator, self.term(left, node)) {
                (Operator::And, settled @ Term::Truth(false))
                | (Operator::Or, settled @ Term::Truth(true)) => settled,
                (_, left) => Term::binary(*operator, left, self.term(right, node)),
            },
            ExprKind::Conditional { condition, then, otherwise } => match self.term(condition, node) {
                Term::Truth(truth) => self.term(if truth { then } else { otherwise }, node),
                test => {
                    Term::Conditional(Box::new([test, self.term(then, node), self.term(otherwise, node)]))
                }
            },
        }
    }

    pub fn over(&mut self, name: &str, set: Term, asked: &Expr, parent: &Node) -> Term {
        let element = Term::It(self.scope.filters, set.element());
        self.locals
            .extend(parent.part(asked.span).and_then(|node| Some((node.binds?.local, element.clone()))));
        match self.within(|scope| scope.filters += 1, |this| this.term(asked, parent)) {
            Term::Truth(true) if name == "where" => set,
            Term::Truth(false) if name == "where" && set.element() == Sort::Place => Term::Keyword("nothing"),
            asked => match set {
                // One filter reads better than two.
                Term::Over(first, parts)
                    if first == "where"
                        && matches!(name, "where" | "count" | "any")
                        && parts[1] == element =>
                {
                    let [set, _, earlier] = *parts;
                    Term::Over(
                        name.to_owned(),
                        Box::new([set, element, Term::binary(Operator::And, earlier, asked)]),
                    )
                }
                set => Term::Over(name.to_owned(), Box::new([set, element, asked])),
            },
        }
    }

    /// A name, with what it is asked of, if anything.
    pub fn applied(&mut self, name: &str, of: Option<Term>, arguments: &[Expr], node: &Node) -> Term {
        if let (
            Meaning::Plain,
            "all" | "any" | "count" | "total" | "highest" | "lowest",
            Some(set),
            [asked],
        ) = (&node.meaning, name, &of, arguments)
        {
            return self.over(name, set.clone(), asked, node);
        }
        let mut parts: Vec<Term> = of.into_iter().chain(self.terms(arguments, node)).collect();
        // Of "the holes that hold seeds" it would be absurd to ask whether they do.
        if let ("empty" | "occupied" | "seeds", Meaning::Plain, [Term::Said(words, _)]) =
            (name, &node.meaning, &mut parts[..])
            && let Some(whole) = words.strip_suffix(" that hold seeds")
        {
            words.truncate(whole.len());
        }
        let name = match (&node.meaning, name, parts.first()) {
            (Meaning::Entered(id, parameters), ..) => return self.define(*id, parameters, parts, node),
            (Meaning::Declared(id), ..) => return self.declared(*id, parts),
            (_, _, None) => return self.word(name),
            (_, "opponent", Some(Term::Keyword("mover"))) => return Term::Keyword("opponent"),
            (_, "inner" | "outer", _) if self.vocabulary.has_single_rows => "only row",
            (_, "opposite" | "facing", Some(of))
                if of.sort() == Sort::Place && self.vocabulary.has_single_rows =>
            {
                self.glossary.used.insert("opposite");
                return Term::Apply("across".to_owned(), Sort::Place, parts);
            }
            (_, "home", _) if self.rules.owner.is_none() => "holes",
            _ => name,
        };
        self.glossary.uses(name);
        match self.kind(name).filter(|_| node.sort == Sort::Number && !is_property(name)) {
            Some(kind) => {
                parts.push(kind);
                Term::Apply("seeds".to_owned(), Sort::Number, parts)
            }
            None => Term::Apply(name.to_owned(), node.sort, parts),
        }
    }

    /// The kind of seed that has this name.
    pub fn kind(&self, name: &str) -> Option<Term> {
        let is_it = |kind: &str| matches!(kind.strip_prefix(name), Some("" | "s" | "es"));
        self.rules.kinds.iter().find(|kind| is_it(&kind.name)).map(|kind| Term::Kind(kind.noun.clone()))
    }

    /// A word of the language, or else a game's own.
    fn word(&self, name: &str) -> Term {
        match (name, self.scope.here, KEYWORDS.iter().find(|row| row.0 == name)) {
            ("here", Some(words), _) => Term::Said(words.to_owned(), Sort::Place),
            ("yes" | "no", ..) => Term::Truth(name == "yes"),
            (_, _, Some(row)) => Term::Keyword(row.0),
            _ => self.settled(&Settled::Word(name.to_owned())),
        }
    }

    fn hole(&self, name: &str) -> Term {
        let hole = Board::parse_cell(name).map_or(0, |(row, column)| self.rules.board.hole_at(row, column));
        let local = self.rules.wording.place(hole).filter(|_| !self.literal);
        Term::Hole(name.to_owned(), local.map(|noun| noun.one.clone()))
    }

    fn settled(&self, settled: &Settled) -> Term {
        let range = |&[low, high]: &[i64; 2]| match low == high {
            true => Term::Number(low),
            false => Term::binary(Operator::Range, Term::Number(low), Term::Number(high)),
        };
        match settled {
            Settled::Truth(truth) => Term::Truth(*truth),
            Settled::Numbers(ranges) => Term::list(ranges.iter().map(range).collect()),
            Settled::Hole(name) => self.hole(name),
            Settled::Keyword(word) => Term::Keyword(word),
            Settled::Player(_) if self.rules.board.players.len() == 1 => Term::Keyword("mover"),
            Settled::Player(name) => Term::Said(capitalised(name), Sort::Player),
            Settled::Word(word) => self.kind(word).unwrap_or_else(|| {
                Term::Word(
                    self.scope
                        .labels
                        .iter()
                        .rfind(|label| label.0 == *word)
                        .map_or(word, |label| &label.1)
                        .clone(),
                )
            }),
        }
    }
}

//! Building expressions, with the precedence of their operators.

use std::iter::Peekable;

use super::ast::{Expr, ExprKind, Operator};
use super::cursor::{Cursor, Pair};
use super::{Builder, MAX_DEPTH, Rule, too_deep};
use crate::language::model::MAX_NUMBER;
use crate::language::text::{Code, Problem};

/// An expression and the height of its tree.
type Built = (Expr, usize);

impl Builder<'_> {
    /// The next `expr` or `value` among the parts.
    pub(super) fn expr(&mut self, parts: &mut Cursor<'_>) -> Option<Expr> {
        let pair = parts.find(|pair| matches!(pair.as_rule(), Rule::expr | Rule::value))?;
        Some(self.built(pair, 0)?.0)
    }

    pub(super) fn list(&mut self, parts: &mut Cursor<'_>) -> Option<Vec<Expr>> {
        Some(self.items(parts.seek(Rule::list), 0)?.0)
    }

    pub(super) fn arguments(&mut self, parts: &mut Cursor<'_>) -> Option<Vec<Expr>> {
        Some(
            self.items(parts.seek(Rule::arguments).and_then(|pair| Cursor::new(pair).seek(Rule::list)), 0)?.0,
        )
    }

    fn items(&mut self, list: Option<Pair<'_>>, depth: usize) -> Option<(Vec<Expr>, usize)> {
        let (mut items, mut height) = (Vec::new(), 0);
        for pair in list.into_iter().flat_map(Cursor::new).filter(|pair| pair.as_rule() != Rule::comma) {
            let (item, item_height) = self.built(pair, depth + 1)?;
            items.push(item);
            height = height.max(item_height);
        }
        Some((items, height))
    }

    pub(super) fn built(&mut self, pair: Pair<'_>, depth: usize) -> Option<Built> {
        let span = self.span(&pair);
        let (rule, text) = (pair.as_rule(), pair.as_str());
        let mut parts = Cursor::new(pair);
        if depth > MAX_DEPTH {
            return self.node(ExprKind::Number(0), span, depth);
        }
        let (kind, height) = match rule {
            Rule::number => {
                let number = text.parse().ok().filter(|&number| number <= MAX_NUMBER);
                if number.is_none() {
                    let problem =
                        Problem::new(Code::Limit, span, format!("this is past the limit of {MAX_NUMBER}"));
                    self.problems.push(problem.help("use a smaller number"));
                }
                (ExprKind::Number(number?), 0)
            }
            Rule::hole => (ExprKind::Hole(text.to_lowercase()), 0),
            Rule::group => {
                let (items, height) = self.items(parts.seek(Rule::list), depth)?;
                (ExprKind::Group(items), height)
            }
            Rule::call => {
                let name = self.name(&mut parts)?;
                let list = parts.seek(Rule::arguments).and_then(|pair| Cursor::new(pair).seek(Rule::list));
                match self.items(list, depth)? {
                    (arguments, _) if arguments.is_empty() => (ExprKind::Name(name.text), 0),
                    (arguments, height) => (ExprKind::Call { name, arguments }, height),
                }
            }
            Rule::conditional => {
                let mut next = || self.built(parts.seek(Rule::expr)?, depth + 1);
                let (condition, then, otherwise) = (next()?, next()?, next()?);
                let height = condition.1.max(then.1).max(otherwise.1);
                let [condition, then, otherwise] =
                    [condition, then, otherwise].map(|built| Box::new(built.0));
                (ExprKind::Conditional { condition, then, otherwise }, height)
            }
            _ => return self.operators(&mut parts.peekable(), 0, depth),
        };
        self.node(kind, span, height)
    }

    /// Reads operands for as long as the operators between them bind tighter than `floor`.
    fn operators(&mut self, parts: &mut Peekable<Cursor<'_>>, floor: u8, depth: usize) -> Option<Built> {
        let (mut left, mut height) = self.operand(parts, depth)?;
        while let Some(operator) = parts.peek().and_then(operator).filter(|next| next.precedence() > floor) {
            parts.next();
            let (right, right_height) = self.operators(parts, operator.precedence(), depth + 1)?;
            let span = left.span.to(right.span);
            let hyphened = ["anti-clockwise", "counter-clockwise"]
                .map(|word| word.eq_ignore_ascii_case(&self.text[span.range()]));
            let kind = match hyphened {
                [false, false] => ExprKind::Binary(operator, Box::new(left), Box::new(right)),
                _ => ExprKind::Name("anticlockwise".to_owned()),
            };
            (left, height) = self.node(kind, span, height.max(right_height))?;
        }
        Some((left, height))
    }

    fn operand(&mut self, parts: &mut Peekable<Cursor<'_>>, depth: usize) -> Option<Built> {
        let pair = parts.next()?;
        let (rule, start) = (pair.as_rule(), self.span(&pair));
        if matches!(rule, Rule::not | Rule::negative) && depth <= MAX_DEPTH {
            let floor = if rule == Rule::not { Operator::NOT } else { u8::MAX };
            let (inner, height) = self.operators(parts, floor, depth + 1)?;
            let (span, inner) = (start.to(inner.span), Box::new(inner));
            return self.node(
                if rule == Rule::not { ExprKind::Not(inner) } else { ExprKind::Negative(inner) },
                span,
                height,
            );
        }
        let (mut expr, mut height) = self.built(pair, depth)?;
        while let Some(pair) = parts.next_if(|pair| pair.as_rule() == Rule::property) {
            let span = start.to(self.span(&pair));
            let mut inner = Cursor::new(pair);
            let name = self.name(&mut inner)?;
            let list = inner.seek(Rule::arguments).and_then(|pair| Cursor::new(pair).seek(Rule::list));
            let (arguments, arguments_height) = self.items(list, depth)?;
            let kind = ExprKind::Property { of: Box::new(expr), name, arguments };
            (expr, height) = self.node(kind, span, height.max(arguments_height))?;
        }
        Some((expr, height))
    }

    fn node(&mut self, kind: ExprKind, span: crate::language::text::Span, height: usize) -> Option<Built> {
        if height >= MAX_DEPTH {
            self.problems.push(too_deep(span));
            return None;
        }
        Some((Expr { kind, span }, height + 1))
    }
}

fn operator(pair: &Pair<'_>) -> Option<Operator> {
    let written = pair.as_str().split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    Operator::SPELLINGS
        .iter()
        .find(|(_, spellings)| spellings.contains(&written.as_str()))
        .map(|(operator, _)| *operator)
}

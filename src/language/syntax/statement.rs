//! Building blocks and statements.

use super::ast::{
    Block, Chooser, Expr, ExprKind, Guard, Operator, Seeds, Statement, StatementKind, Taker, Word,
};
use super::cursor::{Cursor, Pair};
use super::{Builder, Rule, is_property};
use crate::language::text::{Code, Problem};

impl Builder<'_> {
    pub(super) fn block(&mut self, parts: &mut Cursor<'_>) -> Option<Block> {
        let pair = parts.seek(Rule::block)?;
        let mut block = Block { statements: Vec::new(), span: self.span(&pair), damaged: false };
        for pair in Cursor::new(pair).skip(1) {
            match self.statement(pair) {
                Some(statement) => block.statements.push(statement),
                None => block.damaged = true,
            }
        }
        Some(block)
    }

    fn statement(&mut self, pair: Pair<'_>) -> Option<Statement> {
        let (pair, guard) = match pair.as_rule() {
            Rule::junk => return self.junk(&pair, Rule::lone_statement),
            Rule::simple => {
                let mut parts = Cursor::new(pair);
                (parts.next()?, parts.next())
            }
            _ => (pair, None),
        };
        let span = self.span(&pair);
        let kind = match pair.as_rule() {
            Rule::remark => StatementKind::Remark(self.remark(pair)),
            rule => self.statement_kind(rule, &mut Cursor::new(pair))?,
        };
        let guard = match guard {
            Some(pair) => Some(self.guard(&mut Cursor::new(pair))?),
            None => None,
        };
        Some(Statement { kind, guard, span })
    }

    fn statement_kind(&mut self, rule: Rule, parts: &mut Cursor<'_>) -> Option<StatementKind> {
        use StatementKind as Kind;
        Some(match rule {
            Rule::when => {
                let mut arms = Vec::new();
                while let Some(arm) = parts.seek(Rule::arm) {
                    let mut arm = Cursor::new(arm);
                    arms.push((self.guard(&mut arm)?, self.block(&mut arm)?));
                }
                Kind::When { arms, otherwise: self.block(parts) }
            }
            Rule::for_ => {
                let (name, reversed) = (self.name(parts)?, parts.has(Rule::k_reversed));
                Kind::For { name, reversed, over: self.expr(parts)?, body: self.block(parts)? }
            }
            Rule::while_ => Kind::While { condition: self.expr(parts)?, body: self.block(parts)? },
            Rule::repeat => Kind::Repeat { times: self.expr(parts)?, body: self.block(parts)? },
            Rule::as_ => Kind::As { player: self.expr(parts)?, body: self.block(parts)? },
            Rule::let_ => Kind::Let { name: self.name(parts)?, value: self.expr(parts)? },
            Rule::choose => self.choice(parts)?,
            Rule::fill => {
                Kind::Fill { places: self.list(parts)?, pattern: self.list(parts)?, kind: self.kind(parts) }
            }
            Rule::move_seeds => Kind::Move { seeds: self.seeds(parts)?, to: self.expr(parts)? },
            Rule::lift => Kind::Lift(self.seeds(parts)?),
            Rule::remove => Kind::Remove(self.seeds(parts)?),
            Rule::capture => {
                let seeds = self.seeds(parts)?;
                let taker = match parts.next().map(|pair| pair.as_rule()) {
                    Some(Rule::k_for) => Taker::For(self.expr(parts)?),
                    Some(_) => Taker::Into(self.expr(parts)?),
                    None => Taker::Mover,
                };
                Kind::Capture { seeds, taker }
            }
            Rule::go => Kind::Go { before: parts.has(Rule::k_before), place: self.expr(parts)? },
            Rule::relay => Kind::Relay(self.expr(parts)),
            Rule::sow => Kind::Sow(self.expr(parts)),
            Rule::set => {
                let (target, value) = (self.expr(parts)?, self.expr(parts)?);
                self.problems.extend(self.chained_setting(&value));
                Kind::Set { target, value }
            }
            Rule::require => Kind::Require(self.expr(parts)?),
            Rule::prefer => Kind::Prefer(self.expr(parts)?),
            Rule::k_drop => Kind::Drop,
            Rule::k_stop => Kind::Stop,
            Rule::k_pass => Kind::Pass,
            Rule::k_draw => Kind::Draw,
            Rule::play_again => Kind::PlayAgain,
            Rule::most => Kind::Most(self.expr(parts)?),
            Rule::about_player if parts.has(Rule::k_wins) => Kind::Wins(self.expr(parts)?),
            Rule::about_player if parts.has(Rule::k_loses) => Kind::Loses(self.expr(parts)?),
            Rule::about_player => Kind::PlaysNext(self.expr(parts)?),
            _ => Kind::Call { name: self.name(parts)?, arguments: self.arguments(parts)? },
        })
    }

    fn choice(&mut self, parts: &mut Cursor<'_>) -> Option<StatementKind> {
        let (name, mut from, mut or, mut labels) = (self.name(parts)?, Vec::new(), None, Vec::new());
        while let Some(item) = parts.seek(Rule::offered).or_else(|| parts.seek(Rule::or_word)) {
            let (rule, mut item) = (item.as_rule(), Cursor::new(item));
            if rule == Rule::offered {
                from.push(self.expr(&mut item)?)
            } else {
                or = self.name(&mut item)
            }
            labels.push(item.seek(Rule::text).map(|label| self.word(label)));
        }
        let by = match (parts.has(Rule::k_lot), parts.has(Rule::k_by)) {
            (true, _) => Chooser::Lot,
            (_, true) => Chooser::Player(self.expr(parts)?),
            _ => Chooser::Mover,
        };
        Some(StatementKind::Choose { name, from, or, by, labels, question: self.words(parts, Rule::text) })
    }

    fn kind(&self, parts: &mut Cursor<'_>) -> Option<Word> {
        self.name(&mut Cursor::new(parts.seek(Rule::of_kind)?))
    }

    /// In `set a = b = no`, the second `=` may compare or set. With a number it is a mistake of type.
    fn chained_setting(&self, value: &Expr) -> Option<Problem> {
        let ExprKind::Binary(Operator::Equal, left, right) = &value.kind else { return None };
        let is_settable = match &left.kind {
            ExprKind::Name(_) => true,
            ExprKind::Property { name, .. } => name.text == "closed" || !is_property(&name.text),
            _ => false,
        };
        let is_fixed = matches!(&right.kind, ExprKind::Name(word) if word == "yes" || word == "no");
        let sign = self.text[left.span.end as usize..right.span.start as usize].trim();
        (is_settable && is_fixed && sign == "=").then(|| {
            Problem::new(Code::Syntax, value.span, "this second `=` could compare or set")
                .help("to compare, write `==`; to set both, write a `set` for each")
        })
    }

    fn guard(&mut self, parts: &mut Cursor<'_>) -> Option<Guard> {
        Some(Guard { unless: parts.next()?.as_rule() == Rule::k_unless, condition: self.expr(parts)? })
    }

    fn seeds(&mut self, parts: &mut Cursor<'_>) -> Option<Seeds> {
        let mut parts = Cursor::new(parts.seek(Rule::seeds)?);
        let mut items = self.list(&mut parts)?;
        if !parts.has(Rule::k_from) {
            return Some(Seeds::All(items));
        }
        if let [first, .., last] = &items[..] {
            let problem = Problem::new(
                Code::Syntax,
                first.span.to(last.span),
                "only one number may stand before `from`",
            );
            self.problems.push(problem.help("write a line for each"));
            return None;
        }
        Some(Seeds::Some { count: items.pop()?, kind: self.kind(&mut parts), from: self.expr(&mut parts)? })
    }
}

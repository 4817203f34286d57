//! Checking `choose` and `prefer`.

use super::names::fixed_word;
use super::value::{Value, span_of};
use super::{Checked, Checker};
use crate::language::model::{Choice, Chooser, Expr, Fact, Kind, Offer, Op, Set};
use crate::language::syntax::ast::{self, ExprKind, Word};
use crate::language::text::{Code, Problem, Span};

/// Each has a bit of the look-ahead's score.
const MAX_PREFERENCES: usize = 62;

pub fn as_name(expr: &ast::Expr) -> Option<Word> {
    if let ExprKind::Name(text) = &expr.kind {
        Some(Word { text: text.clone(), span: expr.span })
    } else {
        None
    }
}

fn joined(set: &Expr) -> Vec<Expr> {
    match set {
        Expr::Apply(Op::Union, parts) => parts.iter().flat_map(joined).collect(),
        _ => vec![set.clone()],
    }
}

impl Checker<'_> {
    pub(super) fn choose(
        &mut self,
        name: &Word,
        from: &[ast::Expr],
        or: Option<&Word>,
        by: &ast::Chooser,
    ) -> Checked<Choice> {
        let offer = self.offer(from, or);
        let chooser = match by {
            ast::Chooser::Mover => Ok(Chooser::Player(Expr::Fact(Fact::Mover))),
            ast::Chooser::Lot => Ok(Chooser::Lot(match &offer {
                Ok(Offer::Elements { set, kind, .. }) => self.tickets(from, set, *kind)?,
                _ => Vec::new(),
            })),
            ast::Chooser::Player(player) => match as_name(player) {
                Some(name)
                    if crate::language::text::words::slip(&name.text, "lot").is_some()
                        && !self.is_known(&name) =>
                {
                    self.fail(
                        Problem::new(
                            Code::UnknownName,
                            name.span,
                            format!("no player is called `{}`", name.text),
                        )
                        .suggest(Some("lot")),
                    )
                }
                _ => self.one(player, Kind::Player).map(Chooser::Player),
            },
        };
        let local = self.local(false);
        let value = match &offer {
            Ok(Offer::Elements { kind, .. }) => Value::One(Expr::Local(local), *kind),
            Ok(Offer::Numbers(_)) => Value::number(Expr::Local(local)),
            Err(_) => Value::Unknown,
        };
        self.frame.names.push((name.text.clone(), value));
        self.frame.names.extend(or.map(|word| (word.text.clone(), Value::place(Expr::NO))));
        Ok(Choice { local, offer: offer?, chooser: chooser?, unopposed: Expr::NO })
    }

    fn offer(&mut self, from: &[ast::Expr], or: Option<&Word>) -> Checked<Offer> {
        if let Some(word) = or {
            return Ok(Offer::Elements {
                set: self.places(from)?,
                kind: Kind::Place,
                or: Some(self.word(&word.text, word.span)?),
            });
        }
        let names: Vec<Word> = from.iter().filter_map(as_name).collect();
        if names.len() == from.len() && names.len() > 1 {
            let is_truth =
                |name: &Word| fixed_word(&name.text).is_some_and(|value| value.kind() == Some(Kind::Truth));
            if names.iter().all(is_truth) {
                let answers = names.iter().map(|name| Set::of(if name.text == "yes" { 1 } else { 0 }));
                let set = answers.fold(Set::EMPTY, |set, answer| set | answer);
                return Ok(Offer::Elements {
                    set: Expr::Set(set),
                    kind: Kind::Truth,
                    or: Some(self.word("no", names[0].span)?),
                });
            }
            // Names that mean nothing yet become words, unless they stand beside a direction or a player.
            let is_slip_for = |name: &Word| {
                !is_truth(name)
                    && (fixed_word(&name.text).is_some() || self.player_names.contains(&name.text))
            };
            if names.iter().any(|name| !self.is_known(name)) && !names.iter().any(is_slip_for) {
                let words = self.word_set(&names)?;
                return Ok(Offer::Elements { set: Expr::Set(words), kind: Kind::Word(words), or: None });
            }
        }
        match self.list(from, None)? {
            value @ (Value::Numbers(_) | Value::One(_, Kind::Number)) => {
                self.ranges(value, span_of(from)).map(Offer::Numbers)
            }
            value @ Value::One(_, Kind::Player) => self.mismatch(&value, span_of(from), "a set of places"),
            value => match value.as_set() {
                Some((set, kind)) => Ok(Offer::Elements { set, kind, or: None }),
                None => self.mismatch(&value, span_of(from), "a set of places"),
            },
        }
    }

    /// The items of a lot's list, unless it is plain that none is named twice.
    fn tickets(&mut self, from: &[ast::Expr], set: &Expr, kind: Kind) -> Checked<Vec<Expr>> {
        let names: Vec<Word> = from.iter().filter_map(as_name).collect();
        let tickets: Vec<Expr> = match kind {
            Kind::Truth => names.iter().map(|name| Expr::Set(Set::of((name.text == "yes").into()))).collect(),
            Kind::Word(_) if set.is_constant() && names.len() > 1 => {
                let words = names.chunks(1).map(|name| self.word_set(name).map(Expr::Set));
                words.collect::<Checked<_>>()?
            }
            _ => joined(set),
        };
        let is_one = |ticket: &Expr| match ticket {
            Expr::Set(set) => set.len() == 1,
            ticket => matches!(ticket, Expr::Apply(Op::Single, _)),
        };
        // Sets that were joined under a name, or in parentheses, are one set.
        let is_list = tickets.len() > 1 && (from.len() > 1 || tickets.iter().all(is_one));
        Ok(if is_list { tickets } else { Vec::new() })
    }

    /// The same `prefer` keeps its rank however many `sow`s lead to it.
    pub(super) fn rank(&mut self, span: Span) -> Checked<u8> {
        let path: Vec<Span> = self.calls.iter().map(|&(_, call)| call).chain([span]).collect();
        let rank = self.preferences.iter().position(|known| *known == path).unwrap_or(self.preferences.len());
        if rank >= MAX_PREFERENCES {
            let problem = Problem::new(
                Code::Limit,
                span,
                format!("this goes past the limit of {MAX_PREFERENCES} different `prefer`s"),
            );
            return self.fail(problem.help("join some of them with `and`"));
        }
        if rank == self.preferences.len() {
            self.preferences.push(path);
        }
        Ok(rank as u8)
    }
}

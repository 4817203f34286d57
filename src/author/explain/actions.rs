//! Simple statements in words.

use super::conditions::{clause, proviso};
use super::nouns::{enclosed, inside, noun, quoted, seeds, some};
use super::reader::Reader;
use super::step::Step;
use super::term::{Sort, Term};
use crate::language::check::filled_in;
use crate::language::check::outline::Node;
use crate::language::model::{self, Do, Fact, Target};
use crate::language::syntax::ast::{Chooser, Expr, ExprKind, Seeds, StatementKind, Taker, Word, joined};
use crate::language::text::words::series;

impl Reader<'_> {
    /// None if a player need not hear of it.
    pub fn action(&mut self, kind: &StatementKind, node: &Node) -> Option<String> {
        use StatementKind as Kind;
        let is_alone = self.rules.board.players.len() == 1;
        let [moves, takes] =
            if self.scope.impersonal { ["move", "take"] } else { ["the player moves", "the player takes"] };
        Some(match kind {
            Kind::Choose { name, from, or, by, labels, question } => {
                let text = self.choice(name, from, or.as_ref(), by, labels, node);
                if question.is_empty() || self.literal {
                    text
                } else {
                    format!("{text} (“{}”)", filled_in(&joined(question), self.settings))
                }
            }
            Kind::Fill { places, pattern, kind } => {
                let kind = self.of_kind(kind.as_ref(), node);
                filling(&self.list(places, node), &self.list(pattern, node), kind.as_ref())
            }
            Kind::Move { seeds, to } => {
                format!("{moves} {} to {}", self.moved(seeds, node)?, enclosed(&self.term(to, node)))
            }
            Kind::Lift(seeds) => format!("the player picks up {}", self.moved(seeds, node)?),
            Kind::Remove(seeds) => format!("{takes} out of play {}", self.moved(seeds, node)?),
            Kind::Capture { seeds, taker } => {
                let what = self.moved(seeds, node)?;
                match taker {
                    Taker::Mover => format!("the player captures {what}"),
                    Taker::For(player) => format!("{} captures {what}", enclosed(&self.term(player, node))),
                    Taker::Into(place) => match self.term(place, node) {
                        Term::Keyword("hand") => {
                            format!("the player captures {what}, and takes them in hand to sow")
                        }
                        place => format!("the player captures {what}, and puts them in {}", noun(&place)),
                    },
                }
            }
            Kind::Go { place, before } => self.going(place, *before, node),
            Kind::Relay(hole) => {
                let counts_as_here =
                    if node.unsettles { ", which now counts as the last hole sown" } else { "" };
                let hole = match hole {
                    Some(hole) => self.term(hole, node),
                    None => self.applied("here", None, &[], &Node::default()),
                };
                format!(
                    "the player picks up all the seeds in {}{counts_as_here}, to sow on from there",
                    enclosed(&hole)
                )
            }
            Kind::Sow(None) => "the player sows the seeds in hand".to_owned(),
            Kind::Sow(Some(hole)) => {
                format!(
                    "the player picks up all the seeds in {} and sows them",
                    enclosed(&self.term(hole, node))
                )
            }
            Kind::Require(test) => match self.term(test, node) {
                Term::Truth(true) => return None,
                Term::Truth(false) => "the move is not allowed".to_owned(),
                test => format!("the move is allowed only if, at this point, {}", clause(&test)),
            },
            Kind::Prefer(test) => {
                if !self.glossary.used.insert("prefer") {
                    self.glossary.used.insert("preferences");
                }
                match self.term(test, node) {
                    Term::Truth(true) => return None,
                    Term::Truth(false) => {
                        "if possible, the player must choose a move that does not come to this".to_owned()
                    }
                    test => format!(
                        "if possible, the player must choose a move such that, at this point, {}",
                        clause(&test)
                    ),
                }
            }
            Kind::Drop => "the player sows just the next seed".to_owned(),
            Kind::Stop => self.scope.stop.to_owned(),
            Kind::Pass => "the player misses the turn".to_owned(),
            Kind::Draw => DRAW.to_owned(),
            Kind::PlayAgain | Kind::PlaysNext(_) if is_alone => return None,
            Kind::PlayAgain => "the player gets another turn after this one".to_owned(),
            Kind::PlaysNext(player) => format!("{} plays next", enclosed(&self.term(player, node))),
            Kind::Wins(player) => self.result(player, "wins", node),
            Kind::Loses(player) => self.result(player, "loses", node),
            Kind::Most(measure) => self.victory(measure, node),
            Kind::When { .. }
            | Kind::For { .. }
            | Kind::While { .. }
            | Kind::Repeat { .. }
            | Kind::As { .. }
            | Kind::Let { .. }
            | Kind::Set { .. }
            | Kind::Call { .. }
            | Kind::Remark(_) => return None,
        })
    }

    pub fn setting(&mut self, target: &Expr, value: &Expr, node: &Node) -> Step {
        let value = self.term(value, node);
        let target = match &target.kind {
            ExprKind::Property { of, name, .. } => {
                let of = self.term(of, node);
                self.applied(&name.text, Some(of), &[], node)
            }
            ExprKind::Name(name) if name == "here" && self.scope.here.is_some() => Term::Keyword("here"),
            _ => self.term(target, node),
        };
        Step { notes: self.bookkeeping(&target), ..Step::new(change(&target, &value)) }
    }

    fn choice(
        &mut self,
        name: &Word,
        from: &[Expr],
        or: Option<&Word>,
        by: &Chooser,
        labels: &[Option<Word>],
        node: &Node,
    ) -> String {
        let literal = self.literal;
        let label =
            |index: usize| labels.get(index)?.as_ref().filter(|_| !literal).map(|label| label.text.clone());
        let mut items = self.terms(from, node);
        let mut names = Vec::new();
        for (index, item) in items.iter_mut().enumerate() {
            names.push(match (label(index), &mut *item) {
                (Some(label), Term::Word(word)) => {
                    self.scope.labels.push((std::mem::replace(word, label.clone()), label));
                    noun(item)
                }
                (Some(label), _) => format!("{} (“{label}”)", noun(item)),
                (None, _) => noun(item),
            });
        }
        let mut from = Term::list(items);
        if from.is("nothing") && or.is_none() {
            self.locals.extend(node.binds.map(|binding| (binding.local, Term::Keyword("nowhere"))));
            return format!("there is no hole to choose, so {}", self.scope.stop);
        }
        if matches!(by, Chooser::Mover) {
            from.make_own();
        }
        let sort = from.element();
        let mut options = match (&from, sort) {
            (Term::List(items), _) if items.iter().all(|item| item.sort() == sort && item.size() == 1) => {
                series(if names.len() > 1 { names } else { items.iter().map(noun).collect() }, "or")
            }
            (_, Sort::Number) => format!("a number from {}", noun(&from)),
            (Term::Conditional(_), _) => format!("from {}", noun(&from)),
            _ if from.sort() == sort => noun(&from),
            _ => format!("one of {}", proviso(&from).unwrap_or_else(|| some(&from))),
        };
        let word = |word: &Word| label(labels.len().saturating_sub(1)).unwrap_or(word.text.clone());
        options.extend(or.map(|or| format!(", or else says {}", quoted(&word(or)))));
        let words = match sort {
            Sort::Truth => "the answer is yes",
            Sort::Place => "the chosen hole",
            Sort::Player => "the chosen player",
            Sort::Number => "the chosen number",
            Sort::Direction => "the chosen direction",
            _ => "the choice",
        };
        options += &self.introduce(Some(words.to_owned()), name, sort, node.binds);
        match by {
            Chooser::Lot => format!("lots are drawn to pick {options}"),
            Chooser::Mover => format!("the player chooses {options}"),
            Chooser::Player(player) => format!("{} chooses {options}", noun(&self.term(player, node))),
        }
    }

    fn going(&mut self, place: &Expr, before: bool, node: &Node) -> String {
        let place = self.term(place, node);
        // `go` itself reads `origin`, to set `here`.
        let reads_origin = |action: &Do| {
            !matches!(action, Do::Assign(Target::Fact(Fact::Here), _))
                && action.expressions().iter().any(|expr| expr.mentions(&model::Expr::Fact(Fact::Origin)))
        };
        let is_origin = !place.is("origin") && self.rules.does(&reads_origin);
        let roles = [(node.unsettles && !before, "the last hole sown"), (is_origin, "the hole just lifted")];
        let roles: Vec<&str> = roles.iter().filter(|role| role.0).map(|role| role.1).collect();
        let text = match place.property("previous") {
            Some(first) if !before && roles.is_empty() => enclosed(first),
            _ if before => enclosed(&place),
            _ if roles.is_empty() => noun(&Term::Apply("next".to_owned(), Sort::Place, vec![place.clone()])),
            _ => {
                return format!(
                    "sowing will go on from {}, which now counts as {}",
                    enclosed(&place),
                    series(roles, "and")
                );
            }
        };
        let role = roles.first().map(|role| format!(", which now counts as {role}"));
        let behind =
            (before && node.unsettles).then_some("; the hole before it counts as the last hole sown");
        format!("the next seed will fall in {text}{}{}", role.unwrap_or_default(), behind.unwrap_or_default())
    }

    fn of_kind(&mut self, kind: Option<&Word>, node: &Node) -> Option<Term> {
        kind.map(|kind| self.term(&Expr { kind: ExprKind::Name(kind.text.clone()), span: kind.span }, node))
    }

    /// None if there can be nothing to move.
    fn moved(&mut self, moved: &Seeds, node: &Node) -> Option<String> {
        Some(match moved {
            Seeds::All(places) => {
                format!(
                    "all the seeds {}",
                    inside(&Some(self.list(places, node)).filter(|from| !from.is_void())?)
                )
            }
            Seeds::Some { count, kind, from } => {
                let kind = self.of_kind(kind.as_ref(), node);
                match (self.term(count, node), enclosed(&self.term(from, node))) {
                    (Term::Number(0), _) => return None,

                    (count @ Term::Number(_), from) => {
                        format!("{} from {from}", seeds(&count, kind.as_ref()))
                    }
                    (count, from) if count.sort() == Sort::Other => {
                        format!("all the {} in {from}", Term::noun_of(Some(&count)).many)
                    }
                    (count, from) => format!("seeds from {from} ({})", seeds(&count, kind.as_ref())),
                }
            }
        })
    }

    fn result(&mut self, player: &Expr, verb: &str, node: &Node) -> String {
        match self.term(player, node) {
            Term::Keyword("nobody") => DRAW.to_owned(),
            player if self.rules.board.teams.is_empty() => format!("{} {verb}", enclosed(&player)),
            player => {
                format!("{} {verb}", noun(&Term::Apply("team".to_owned(), Sort::Players, vec![player])))
            }
        }
    }

    fn victory(&mut self, measure: &Expr, node: &Node) -> String {
        let is_seeds = matches!(&measure.kind, ExprKind::Name(name) if name == "seeds");
        let score = (!is_seeds).then(|| self.over("highest", Term::Keyword("players"), measure, node));
        let Some(Term::Over(_, parts)) = score.filter(|_| self.rules.board.sides().len() > 1) else {
            return self.most_seeds();
        };
        match (parts[2].property("seeds"), self.rules.board.teams.is_empty()) {
            (Some(place), true) => {
                format!("whoever has the most seeds {} wins; a tie is a draw", inside(place))
            }
            (_, true) => {
                format!("each player scores {}, and the highest score wins; a tie is a draw", noun(&parts[2]))
            }
            _ => format!(
                "each player scores {}, and the team with the highest total wins; a tie is a draw",
                noun(&parts[2])
            ),
        }
    }

    pub fn most_seeds(&self) -> String {
        let (board, is_even) = (&self.rules.board, self.rules.kinds.iter().all(|kind| kind.worth == 1));
        let winner = match (board.teams.is_empty(), is_even) {
            (true, _) if board.sides().len() == 1 => return "the player wins".to_owned(),
            (false, _) if board.sides().len() == 1 => return "the players win".to_owned(),
            (true, true) => "whoever has the most seeds in their store",
            (true, false) => "the player whose store is worth most",
            (false, true) => "the team with the most seeds in its stores",
            (false, false) => "the team whose stores are worth most",
        };
        format!("{winner} wins; a tie is a draw")
    }
}

pub const DRAW: &str = "the result is a draw";

fn filling(places: &Term, pattern: &Term, kind: Option<&Term>) -> String {
    let each = match places {
        Term::Keyword("board") => "every hole".to_owned(),
        Term::List(items) if items.iter().any(|item| item.sort() == Sort::Places) => {
            format!("each of {}", series(items.iter().map(some), "and"))
        }
        _ if places.sort() == Sort::Place => noun(places),
        _ => format!("each of {}", some(places)),
    };
    match pattern {
        Term::Number(0) if kind.is_none() => format!("leave {each} empty"),
        Term::List(counts) => format!(
            "fill {} in order, each side from its own left, with {} {}, and so on in the same pattern",
            some(places),
            series(counts.iter().map(enclosed), "then"),
            Term::noun_of(kind).many
        ),
        _ => format!("fill {each} with {}", seeds(pattern, kind)),
    }
}

pub fn change(target: &Term, value: &Term) -> String {
    match (target, value) {
        (_, Term::Truth(true)) => format!("from now on, {}", clause(target)),
        (_, Term::Truth(false)) => format!("from now on, {}", clause(&target.clone().negated())),
        _ if value.sort() == Sort::Truth => {
            format!("from now on, {} if at this point {}, and otherwise not", clause(target), clause(value))
        }
        (Term::Keyword("here" | "origin"), _) => {
            format!("{} now counts as {}", enclosed(value), noun(target))
        }
        (Term::Keyword("direction"), Term::Keyword(way)) => format!("sowing now goes {way}"),
        (Term::Keyword("direction"), _) if value.property("reversed") == Some(target) => {
            "sowing now goes the other way".to_owned()
        }
        (Term::Keyword("direction"), Term::Conditional(_)) => format!("sowing now goes {}", noun(value)),
        (Term::Apply(name, _, of), _) if name == "owner" => {
            format!("{} takes over {}", noun(value), noun(&of[0]))
        }
        (_, Term::Binary(operator, parts))
            if parts[0] == *target && ["+", "-"].contains(&operator.symbol()) =>
        {
            let way = if operator.symbol() == "+" { "up" } else { "down" };
            format!("{} goes {way} by {}", noun(target), noun(&parts[1]))
        }
        _ => format!("{} becomes {}", noun(target), noun(value)),
    }
}

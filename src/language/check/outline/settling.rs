//! Which values the options and the layout of the board settle before play.

use super::super::Checker;
use super::super::value::Value;
use super::Recorder;
use crate::language::analysis::{Constant, Evaluator};
use crate::language::model::{Binder, Board, CLOCKWISE, Do, Expr, Fact, Kind, Local, Statement};

/// The most parts of an expression, and of the values behind it, that are worth working out.
const SIZE: usize = 300;
const STEPS: usize = 20_000;

#[derive(Clone, Debug)]
pub enum Settled {
    Truth(bool),
    /// Ranges; a single number is a range too.
    Numbers(Vec<[i64; 2]>),
    Word(String),
    /// As the language writes it: a direction, or one of the words for no place and no player.
    Keyword(&'static str),
    /// A hole's name.
    Hole(String),
    /// A player's name.
    Player(String),
}

impl Recorder {
    /// What is known of a value, and whether it took the values of names to know it.
    pub(super) fn settle(&self, checker: &Checker<'_>, value: &Value) -> (Option<Settled>, bool) {
        let mut by_names = false;
        let mut constant = |expr: &Expr| {
            let (constant, used_names) = self.constant(&checker.board, expr)?;
            by_names |= used_names;
            Some(constant)
        };
        let mut settled = || {
            Some(match value {
                Value::Many(set, Kind::Place) => match constant(set)? {
                    Constant::Set(set) if set.is_empty() => Settled::Keyword("nothing"),
                    _ => return None,
                },
                Value::Numbers(ranges) => {
                    let range =
                        |[low, high]: &[Expr; 2]| Some([number(constant(low)?)?, number(constant(high)?)?]);
                    Settled::Numbers(ranges.iter().map(range).collect::<Option<_>>()?)
                }
                Value::One(one, kind) => match (kind, number(constant(one)?)?) {
                    (Kind::Truth, truth) => Settled::Truth(truth != 0),
                    (Kind::Number, number) => Settled::Numbers(vec![[number; 2]]),
                    (Kind::Direction, CLOCKWISE) => Settled::Keyword("clockwise"),
                    (Kind::Direction, _) => Settled::Keyword("anticlockwise"),
                    (Kind::Player, 0) => Settled::Keyword("nobody"),
                    (Kind::Player, id) => Settled::Player(checker.board.player_name(id as u8).to_owned()),
                    (Kind::Place, 0) => Settled::Keyword("nowhere"),
                    (Kind::Place, id) if checker.board.holes.has(id as u8) => {
                        Settled::Hole(checker.board.place_name(id as u8))
                    }
                    (Kind::Place, _) => return None,
                    (Kind::Word(_), id) => {
                        Settled::Word(checker.words.get(usize::try_from(id - 1).ok()?)?.clone())
                    }
                },
                _ => return None,
            })
        };
        let settled = settled();
        (settled, by_names)
    }

    /// Its value if that is the same whoever moves, and whichever place a name stands for.
    fn constant(&self, board: &Board, expr: &Expr) -> Option<(Constant, bool)> {
        let (mut whole, mut unknown) = ((expr.size() <= SIZE).then(|| expr.clone())?, None);
        let mut by_names = false;
        while let Some(local) = free_local(&whole, &mut Vec::from_iter(unknown)) {
            match self.values.get(&local) {
                Some(value) if whole.size() + value.size() <= SIZE => {
                    (whole, by_names) = (Binder::Let.of(local, value.clone(), whole), true);
                }
                None if unknown.is_none() && self.places.contains(&local) => unknown = Some(local),
                _ => return None,
            }
        }
        let (mut evaluator, mut found) = (Evaluator::new(board, STEPS), None);
        for place in 0..if unknown.is_some() { board.places.len() } else { 1 } {
            let supposed = unknown.map(|local| Binder::Let.of(local, Expr::id(place as u8), whole.clone()));
            for player in board.everyone().iter() {
                let expr = supposed.as_ref().unwrap_or(&whole);
                let value = evaluator.supposing(&Expr::Fact(Fact::Mover), player.into(), expr)?;
                (*found.get_or_insert(value) == value).then_some(())?;
            }
        }
        Some((found?, by_names))
    }

    /// Whether these always give a result, or never do.
    pub(super) fn concludes(&self, board: &Board, statements: &[Statement]) -> Option<bool> {
        let (mut so_far, mut may_stop) = (Some(false), false);
        for statement in statements {
            let concludes = match &statement.action {
                Do::Result(_) => Some(true),
                Do::Block(body) | Do::As(_, body) => self.concludes(board, body),
                Do::If(test, then, otherwise) => {
                    let [then, otherwise] = [then, otherwise].map(|branch| self.concludes(board, branch));
                    match self.constant(board, test) {
                        Some((Constant::Number(0), _)) => otherwise,
                        Some(_) => then,
                        None => then.filter(|_| then == otherwise),
                    }
                }
                action => {
                    let never = |body: &&[Statement]| self.concludes(board, body) == Some(false);
                    action.blocks().iter().all(never).then_some(false)
                }
            };
            match concludes {
                Some(true) => return (!may_stop).then_some(true),
                Some(false) => {}
                None => so_far = None,
            }
            may_stop |= Statement::any(std::slice::from_ref(statement), &|action| matches!(action, Do::Stop));
        }
        so_far
    }
}

fn number(constant: Constant) -> Option<i64> {
    if let Constant::Number(number) = constant { Some(number) } else { None }
}

/// A local that it reads, and that neither it nor `bound` accounts for.
fn free_local(expr: &Expr, bound: &mut Vec<Local>) -> Option<Local> {
    match expr {
        Expr::Local(local) => (!bound.contains(local)).then_some(*local),
        Expr::Bind(_, local, parts) => free_local(&parts[0], bound).or_else(|| {
            bound.push(*local);
            let free = free_local(&parts[1], bound);
            bound.pop();
            free
        }),
        _ => expr.parts().iter().find_map(|part| free_local(part, bound)),
    }
}

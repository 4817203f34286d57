//! Which places or players an expression may stand for.

use super::{Constant, Evaluator, is_safe};
use crate::language::model::{
    Binder, Board, Do, Expr, Fact, Id, Local, Op, Set, Statement, Transfer, Travel,
};

const ANYTHING: Set = Set([u64::MAX; 3]);
const EVALUATION_STEPS: usize = 2_000;

/// What is known of a place, a player or a set of them.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    /// It is one of these or `nowhere`; of a set, it has no others.
    pub among: Set,
    pub exactly: Option<Constant>,
}

impl Known {
    pub const NOTHING: Self = Self::among(ANYTHING);

    pub const fn among(among: Set) -> Self {
        Self { among, exactly: None }
    }

    pub fn id(id: Id) -> Self {
        Self::exactly(Constant::Number(id.into()))
    }

    fn exactly(constant: Constant) -> Self {
        let among = match constant {
            Constant::Set(set) => set,
            Constant::Number(number) => as_element(number),
        };
        Self { among, exactly: Some(constant) }
    }
}

fn as_element(number: i64) -> Set {
    if (0..Set::CAPACITY as i64).contains(&number) { Set::of(number as Id) } else { ANYTHING }
}

/// All that a set can hold, or that a place or a player can be, in any position.
pub fn at_most(board: &Board, expr: &Expr) -> Set {
    among_from_parts(board, expr, &|part| at_most(board, part))
}

/// The places to which some statements may bring seeds other than by a capture.
pub fn placed(board: &Board, statements: &[Statement]) -> Set {
    let mut all = Set::EMPTY;
    Statement::visit(statements, &mut |statement| {
        all = all
            | match &statement.action {
                Do::Transfer(Transfer { to: Some(places), capture: false, .. }) | Do::Fill { places, .. } => {
                    at_most(board, places)
                }
                Do::Sow(sow) => tracks_of(board, at_most(board, &sow.player)),
                Do::Transfer(_)
                | Do::Assign(..)
                | Do::Mark { .. }
                | Do::Check(_)
                | Do::If(..)
                | Do::For { .. }
                | Do::While(..)
                | Do::Block(_)
                | Do::As(..)
                | Do::Stop
                | Do::Choose(_)
                | Do::Require(_)
                | Do::Prefer(..)
                | Do::Pass
                | Do::Result(_)
                | Do::Reached => Set::EMPTY,
            }
    });
    all
}

fn tracks_of(board: &Board, players: Set) -> Set {
    let players = players & board.everyone();
    let tracks = players.iter().flat_map(|player| [1, 2].map(|way| board.track(player.into(), way)));
    tracks.flatten().fold(Set::EMPTY, |all, track| all | track.set)
}

fn among_from_parts(board: &Board, expr: &Expr, among: &dyn Fn(&Expr) -> Set) -> Set {
    let part = |index: usize| among(&expr.parts()[index]);
    let entries = |count: usize, entry: &dyn Fn(usize) -> Set| {
        let indexes = [0].into_iter().chain(part(0).iter()).map(usize::from);
        indexes.take_while(|&index| index < count).fold(Set::EMPTY, |all, index| all | entry(index))
    };
    match expr {
        Expr::Number(number) => as_element(*number),
        Expr::Set(set) => *set,
        Expr::Local(_) | Expr::Fact(_) => ANYTHING,
        Expr::Bind(Binder::Filter, ..) => part(0),
        Expr::Bind(Binder::Let | Binder::Union, ..) => part(1),
        Expr::Bind(Binder::Total | Binder::Highest | Binder::Lowest, ..) => ANYTHING,
        Expr::Apply(op, _) => match op {
            Op::Lookup(table) => entries(table.len(), &|index| as_element(table[index])),
            Op::LookupSet(table) => entries(table.len(), &|index| table[index]),
            Op::Single
            | Op::First
            | Op::Last
            | Op::Nth
            | Op::Ends { .. }
            | Op::Select(_)
            | Op::SelectOdd(_)
            | Op::Minus => part(0),
            Op::Union => part(0) | part(1),
            Op::Intersect => part(0) & part(1),
            Op::If => part(1) | part(2),
            Op::Travel(Travel::Step) => part(0) | tracks_of(board, part(1)),
            Op::Travel(Travel::Walk { .. }) => (part(0) | tracks_of(board, part(1))) & part(4),
            Op::Variable { .. }
            | Op::At(_)
            | Op::Sum(_)
            | Op::Arithmetic(..)
            | Op::Equal
            | Op::Less
            | Op::Between
            | Op::Not
            | Op::And
            | Op::Or
            | Op::Has
            | Op::Any
            | Op::Count => ANYTHING,
        },
    }
}

/// What is known at one point of a rule.
#[derive(Clone)]
pub struct Scope<'a> {
    pub board: &'a Board,
    pub mover: Known,
    pub here: Known,
    pub origin: Known,
    pub locals: Vec<(Local, Known)>,
}

impl<'a> Scope<'a> {
    /// Where nothing is known.
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            mover: Known::NOTHING,
            here: Known::NOTHING,
            origin: Known::NOTHING,
            locals: Vec::new(),
        }
    }

    fn name(&self, expr: &Expr) -> Option<Known> {
        match expr {
            Expr::Fact(Fact::Mover) => Some(self.mover),
            Expr::Fact(Fact::Here) => Some(self.here),
            Expr::Fact(Fact::Origin) => Some(self.origin),
            Expr::Local(local) => self.locals.iter().rfind(|known| known.0 == *local).map(|known| known.1),
            _ => None,
        }
    }

    pub fn with(&self, local: Local, known: Known) -> Self {
        let mut scope = self.clone();
        scope.locals.push((local, known));
        scope
    }

    /// The scope of a binder's body.
    fn within(&self, binder: Binder, local: Local, over: &Expr) -> Self {
        let known = self.known(over);
        self.with(local, if binder == Binder::Let { known } else { Known::among(known.among) })
    }

    fn filled_in(&self, expr: &Expr) -> Expr {
        match expr {
            Expr::Apply(op, parts) => {
                Expr::Apply(op.clone(), parts.iter().map(|part| self.filled_in(part)).collect())
            }
            Expr::Bind(binder, local, parts) => {
                let body = self.with(*local, Known::NOTHING).filled_in(&parts[1]);
                binder.of(*local, self.filled_in(&parts[0]), body)
            }
            _ => self.name(expr).and_then(|known| known.exactly).map_or_else(|| expr.clone(), Expr::from),
        }
    }

    fn constant(&self, expr: &Expr) -> Option<Constant> {
        Evaluator::new(self.board, EVALUATION_STEPS).value(&self.filled_in(expr))
    }

    /// Nothing if the condition can go either way.
    pub fn truth(&self, expr: &Expr) -> Option<bool> {
        let decided_by = |value: bool, parts: &[Expr]| {
            let truths: Vec<Option<bool>> = parts.iter().map(|part| self.truth(part)).collect();
            if truths.contains(&Some(value)) { Some(value) } else { truths[0].and(truths[1]) }
        };
        match expr {
            Expr::Apply(Op::And, parts) => decided_by(false, parts),
            Expr::Apply(Op::Or, parts) => decided_by(true, parts),
            Expr::Apply(Op::Not, parts) => self.truth(&parts[0]).map(|holds| !holds),
            _ => self.constant(expr).map(|constant| constant != Constant::Number(0)),
        }
    }

    pub fn known(&self, expr: &Expr) -> Known {
        self.constant(expr).map_or_else(|| Known::among(self.among(expr)), Known::exactly)
    }

    /// Every place on a track that this player may sow along.
    pub fn tracks_of(&self, player: &Expr) -> Set {
        tracks_of(self.board, self.known(player).among)
    }

    fn among(&self, expr: &Expr) -> Set {
        match expr {
            Expr::Bind(binder @ (Binder::Let | Binder::Union), local, parts) => {
                self.within(*binder, *local, &parts[0]).known(&parts[1]).among
            }
            Expr::Apply(Op::Minus, parts) => match self.constant(&parts[1]) {
                Some(Constant::Set(taken)) => self.known(&parts[0]).among - taken,
                _ => self.known(&parts[0]).among,
            },
            _ => match self.name(expr) {
                Some(known) => known.among,
                None => among_from_parts(self.board, expr, &|part| self.known(part).among),
            },
        }
    }

    pub fn may_be_store(&self, expr: &Expr) -> bool {
        !(self.known(expr).among & self.board.stores()).is_empty()
    }

    /// Whether the value may depend on the seeds in a store.
    pub fn reads_store(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Apply(Op::And | Op::Or, _) if is_safe(expr) && self.truth(expr).is_some() => false,
            Expr::Apply(_, parts) if expr.reads_seeds() && self.may_be_store(&parts[0]) => true,
            Expr::Bind(binder, local, parts) => {
                self.reads_store(&parts[0]) || self.within(*binder, *local, &parts[0]).reads_store(&parts[1])
            }
            _ => expr.parts().iter().any(|part| self.reads_store(part)),
        }
    }
}

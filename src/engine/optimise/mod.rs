//! From a game's [`Rules`] to rules that behave the same and run faster.
//!
//! Nothing here may change a position, a legal move or whether a rule faults. So an expression that
//! might fault is never dropped, nor worked out where it would not have been. Only the limit on work
//! is reached later.

mod filter;
mod guards;
mod lets;
mod runs;
mod simplify;
mod statement;
mod tables;
mod unopposed;
mod watched;

use std::collections::{HashMap, HashSet};

use crate::language::analysis::Effects;
use crate::language::model::{Ending, Expr, Fact, Id, Local, Rules, Set, Statement, Turn};
use crate::language::text::Span;

/// A larger game is not copied for each player.
const MAX_SPECIALISED: usize = 40_000;
/// The parts that may be added by writing loops out, and the steps for working out constants.
const GROWTH: usize = 50_000;
const CONSTANT_STEPS: usize = 3_000_000;

/// Of the `Reached` statements, only those at `probes` are kept.
pub fn optimise(rules: &Rules, probes: &[Span]) -> Rules {
    let mut optimiser = Optimiser { probes, ..Optimiser::new(rules) };
    let mut size = 0;
    rules.events().for_each(|event| {
        Statement::visit(event, &mut |each| {
            size += each.action.expressions().iter().map(|expr| expr.size()).sum::<usize>()
        })
    });
    let players = rules.board.everyone();
    let movers: Vec<Option<Id>> =
        if size * players.len() <= MAX_SPECIALISED { players.iter().map(Some).collect() } else { vec![None] };
    let turns = movers.into_iter().map(|mover| optimiser.turn(&rules.turns[0], mover)).collect();
    Rules {
        turns,
        direction: optimiser.begin(None),
        setup: optimiser.block(&rules.setup),
        stall: optimiser.block(&rules.stall),
        between_rounds: rules.between_rounds.as_ref().map(|event| optimiser.block(event)),
        leader: optimiser.expr(&rules.leader),
        ..rules.clone()
    }
}

struct Optimiser<'a> {
    rules: &'a Rules,
    probes: &'a [Span],
    /// Every place, player and word.
    everything: Set,
    /// What locals are replaced by.
    known: HashMap<Local, Expr>,
    /// Those of them that hold only until something changes.
    fleeting: Vec<Local>,
    mover: Option<Expr>,
    direction: Option<Expr>,
    /// The locals that `set` changes.
    changing: HashSet<Local>,
    changes_direction: bool,
    /// New locals count down from the top, clear of the checker's.
    fresh: u32,
    growth_left: usize,
    steps_left: usize,
}

impl<'a> Optimiser<'a> {
    fn new(rules: &'a Rules) -> Self {
        let (mut declared, mut changing) = (HashSet::new(), HashSet::new());
        for local in rules.events().flat_map(|event| Effects::of(event).locals) {
            changing.extend((!declared.insert(local)).then_some(local));
        }
        Self {
            rules,
            probes: &[],
            everything: Set::up_to(rules.ids() - 1),
            known: HashMap::new(),
            fleeting: Vec::new(),
            mover: None,
            direction: None,
            changing,
            changes_direction: rules.events().any(|event| Effects::of(event).changes(Fact::Direction)),
            fresh: u32::MAX,
            growth_left: GROWTH,
            steps_left: CONSTANT_STEPS,
        }
    }

    /// Starts on the events of one mover, or of any, and gives the direction in which they begin.
    fn begin(&mut self, mover: Option<Id>) -> Expr {
        (self.mover, self.direction) = (mover.map(Expr::id), None);
        let direction = self.expr(&self.rules.direction);
        self.direction = (direction.is_constant() && !self.changes_direction).then(|| direction.clone());
        direction
    }

    fn turn(&mut self, turn: &Turn, mover: Option<Id>) -> Turn {
        let direction = self.begin(mover);
        let ending = |ending: &Ending| Ending {
            condition: self.expr(&ending.condition),
            span: ending.span,
            body: self.block(&ending.body),
        };
        let endings = turn.endings.iter().map(ending).collect();
        let no_move = turn.no_move.as_ref().map(|event| self.block(event));
        let mut turn = Turn {
            direction,
            endings,
            body: self.block(&turn.body),
            after: self.block(&turn.after),
            no_move,
        };
        self.filter_first_choices(&mut turn);
        self.find_unopposed(&mut turn);
        turn
    }

    fn local(&mut self, is_set: bool) -> Local {
        self.fresh -= 1;
        Local { id: self.fresh, is_set }
    }

    /// Has `work` done with a local replaced by a value, or left as it is.
    fn with<T>(&mut self, local: Local, value: Option<Expr>, work: impl FnOnce(&mut Self) -> T) -> T {
        let hidden = match value {
            Some(value) => self.known.insert(local, value),
            None => self.known.remove(&local),
        };
        let result = work(self);
        match hidden {
            Some(value) => self.known.insert(local, value),
            None => self.known.remove(&local),
        };
        result
    }

    fn may_grow(&mut self, parts: usize) -> bool {
        self.growth_left.checked_sub(parts).map(|left| self.growth_left = left).is_some()
    }
}

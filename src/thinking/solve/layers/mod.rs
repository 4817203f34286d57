//! Lists every position that can follow, in layers by the seeds in play, and values them from the
//! last layer back. Cycles cost nothing here, but every position must fit in memory.

mod explore;
mod layer;
mod turn;
mod value;

use std::collections::BTreeMap;

use crate::engine::GameState;

pub use layer::{Layer, Value};

use super::key::Keys;
use super::means::Means;
use super::problem::Problem;

/// The work of finding a position in a layer, in the engine's steps.
const STEPS_A_LOOKUP: u64 = 30;

/// Why a game could not be valued in layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// It has something that layers have no room for, such as a choice by the opponent in mid-turn.
    Irregular,
    /// A position does not play as its mirror image does.
    Lopsided,
    TooLarge,
    Spent,
}

pub struct Layers {
    keys: Keys,
    layers: BTreeMap<usize, Layer>,
}

impl Layers {
    /// A layer has no place for a history or for rounds.
    pub fn may_suit(problem: &Problem<'_>) -> bool {
        let limit = problem.program.quiet_limit;
        !problem.program.remembers
            && !problem.reading.rounds
            && (limit <= u16::MAX.into() || limit == i64::MAX)
    }

    /// It gives up past `most` positions.
    pub fn of(problem: &Problem<'_>, means: &Means<'_>, most: usize) -> Result<Self, Unfit> {
        if !Self::may_suit(problem) {
            return Err(Unfit::Irregular);
        }
        let explore = |keys: Keys| {
            let mut layers = Self { keys, layers: BTreeMap::new() };
            layers.explore(problem, means, most).map(|()| layers)
        };
        let mut layers = match problem.keys.seen_from_mover(problem.board).map(explore) {
            None | Some(Err(Unfit::Lopsided)) => explore(problem.keys.clone()),
            Some(explored) => explored,
        }?;
        layers.value(problem, means)?;
        Ok(layers)
    }

    pub fn positions(&self) -> usize {
        self.layers.values().map(Layer::len).sum()
    }

    pub fn bytes(&self) -> usize {
        self.layers.values().map(Layer::bytes).sum()
    }

    /// For a state at the start of a turn: its value, and its score for the first side.
    pub fn get(&self, problem: &Problem<'_>, state: &GameState, key: &mut Vec<u64>) -> Option<(Value, i32)> {
        let layer = self.layers.get(&problem.layer(state))?;
        key.clear();
        let value = layer.values[self.keys.push(state, key).then(|| layer.find(key))??];
        let sign = problem.mover_sign(state);
        Some((value, sign * i32::from(value.score) + problem.scores.left_out(state)))
    }
}

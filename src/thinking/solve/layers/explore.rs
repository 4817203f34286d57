//! Finding the positions. Where keys see the board from the mover's side, each position is played
//! from both sides, and that is the proof that the game is the same for both.

use std::ops::Range;

use rayon::prelude::*;

use super::turn::{Player, Turn};
use super::{Layer, Layers, STEPS_A_LOOKUP, Unfit};
use crate::engine::GameState;
use crate::thinking::solve::means::Means;
use crate::thinking::solve::problem::Problem;

/// Positions are played in tasks of this many, and what a batch of tasks finds is added at once.
const TASK: usize = 1_024;
const BATCH: usize = 64 * TASK;
/// However little memory there is, a task may hold this many bytes of keys.
const LEAST_BUFFER: usize = 512 << 10;
/// So that a position's number and two flags fit in 32 bits.
const MAX_LAYER: usize = 1 << 29;
/// Moves tried, and choices in a row, in looking for the first turns.
const MAX_OPENING: (usize, usize) = (100_000, 200);

/// Positions that were not yet known, with their layers.
#[derive(Default)]
struct Found {
    layers: Vec<usize>,
    keys: Vec<u64>,
    steps: u64,
}

impl Layers {
    pub(super) fn explore(
        &mut self,
        problem: &Problem<'_>,
        means: &Means<'_>,
        most: usize,
    ) -> Result<(), Unfit> {
        let mut first = Found::default();
        self.first_turns(problem, means, &mut problem.game_state(), 0, &mut first)?;
        self.add(&first);
        means.begin(|| "listing positions".to_owned(), None);
        let mut below = usize::MAX;
        while let Some(&layer) = self.layers.range(..below).next_back().map(|(layer, _)| layer) {
            let mut played = 0;
            while played < self.layers[&layer].len() {
                let end = self.layers[&layer].len().min(played + BATCH);
                let tasks = (played..end).into_par_iter().step_by(TASK);
                let found = tasks.map(|start| self.play(problem, means, layer, start..end.min(start + TASK)));
                for found in found.collect::<Vec<Result<Found, Unfit>>>() {
                    let found = found?;
                    means.spend(found.steps, u64::MAX).map_err(|_| Unfit::Spent)?;
                    self.add(&found);
                }
                means.advance((end - played) as u64);
                played = end;
                // Tables double as they grow, and valuing needs room too.
                if self.positions() > most.min(MAX_LAYER) || self.bytes() > means.memory / 4 * 3 {
                    return Err(Unfit::TooLarge);
                }
            }
            below = layer;
        }
        Ok(())
    }

    /// The position may be in mid-turn, or in a `setup` that asks for choices.
    fn first_turns(
        &self,
        problem: &Problem<'_>,
        means: &Means<'_>,
        state: &mut GameState,
        depth: usize,
        found: &mut Found,
    ) -> Result<(), Unfit> {
        found.steps += 1;
        if state.is_over() {
            return Ok(());
        }
        if state.is_turn_start() {
            found.layers.push(problem.layer(state));
            return self.keys.push(state, &mut found.keys).then_some(()).ok_or(Unfit::Irregular);
        }
        if found.steps > MAX_OPENING.0 as u64 || depth > MAX_OPENING.1 || means.is_stopped() {
            return Err(Unfit::Irregular);
        }
        state.try_each(|state, _, played| {
            played.map_err(|_| Unfit::Irregular)?;
            self.first_turns(problem, means, state, depth + 1, found)
        })
    }

    fn add(&mut self, found: &Found) {
        let width = self.keys.width();
        for (&layer, key) in found.layers.iter().zip(found.keys.chunks_exact(width)) {
            self.layers.entry(layer).or_insert_with(|| Layer::new(width)).add(key);
        }
    }

    fn play(
        &self,
        problem: &Problem<'_>,
        means: &Means<'_>,
        layer: usize,
        numbers: Range<usize>,
    ) -> Result<Found, Unfit> {
        let (mut player, mut all) = (Player::new(problem, means, &self.keys), Found::default());
        let (mut turn, mut image) = (Turn::default(), Turn::default());
        // A mirror image that cannot be played stands for no real position, or for one that is unlike it.
        let unfit = if self.keys.mirrored { Unfit::Lopsided } else { Unfit::Irregular };
        for number in numbers {
            let key = self.layers[&layer].key(number);
            player.play(key, false, &mut turn).map_err(|_| unfit)?;
            if self.keys.mirrored && (player.play(key, true, &mut image).is_err() || turn != image) {
                return Err(Unfit::Lopsided);
            }
            if turn.ways.iter().any(|way| way.layer > layer || way.layer < layer && way.quiet) {
                return Err(Unfit::Irregular);
            }
            if size_of_val(&all.keys[..]) > (means.memory / 512).max(LEAST_BUFFER) {
                return Err(Unfit::TooLarge);
            }
            all.layers.extend(turn.ways.iter().map(|way| way.layer));
            all.keys.extend_from_slice(&turn.keys);
        }
        // Lookups wait for memory, and one straight after another they can wait together.
        let steps = player.state.steps() + all.layers.len() as u64 * STEPS_A_LOOKUP;
        let mut new = Found { steps, ..Found::default() };
        for (&layer, key) in all.layers.iter().zip(all.keys.chunks_exact(self.keys.width())) {
            if self.layers.get(&layer).is_none_or(|known| known.find(key).is_none()) {
                new.layers.push(layer);
                new.keys.extend_from_slice(key);
            }
        }
        Ok(new)
    }
}

//! Valuing a layer, once those with fewer seeds are done.
//!
//! With no quiet turn left, a position is worth its stall. With one more, it is worth the best of its
//! moves, where a quiet move leads to a value with one fewer. So the count is never mixed up.

use rayon::prelude::*;

use super::turn::{Player, Turn, Way};
use super::{Layers, STEPS_A_LOOKUP, Unfit, Value};
use crate::thinking::solve::means::Means;
use crate::thinking::solve::problem::Problem;

const BLOCK: usize = 4_096;
/// Blocks are made this many at a time, between looks at the memory and the work.
const BATCH: usize = 16;
const NO_MOVE: i16 = -i16::MAX;

/// A move from a position of a block to one of the same layer.
#[derive(Clone, Copy)]
struct Link {
    to: u32,
    from: u16,
    /// -1 if the turn is handed over.
    sign: i16,
}

/// The moves of some neighbouring positions.
#[derive(Default)]
struct Block {
    stalled: Vec<i16>,
    for_ever: Vec<i16>,
    /// The best score among the moves that leave the layer.
    leaving: Vec<i16>,
    quiet: Vec<Link>,
    /// Moves that set the stall count to zero and yet stay in the layer.
    fresh: Vec<Link>,
    steps: u64,
}

impl Block {
    /// With the scores that are kept while it is valued.
    fn bytes(&self) -> usize {
        (self.quiet.len() + self.fresh.len()) * size_of::<Link>() + 7 * size_of_val(&self.leaving[..])
    }
}

fn narrow(score: i32) -> Result<i16, Unfit> {
    i16::try_from(score).ok().filter(|&score| score > NO_MOVE).ok_or(Unfit::Irregular)
}

/// Raises each score to the best that its links reach.
#[inline]
fn follow(links: &[Link], known: &[i16], scores: &mut [i16]) {
    for link in links {
        let score = &mut scores[usize::from(link.from)];
        *score = (*score).max(link.sign * known[link.to as usize]);
    }
}

fn joined(blocks: &[Block], part: impl Fn(&Block) -> &[i16]) -> Vec<i16> {
    blocks.iter().map(part).collect::<Vec<&[i16]>>().concat()
}

impl Layers {
    pub(super) fn value(&mut self, problem: &Problem<'_>, means: &Means<'_>) -> Result<(), Unfit> {
        means.begin(|| "valuing positions".to_owned(), Some(2 * self.positions() as u64));
        for layer in self.layers.keys().copied().collect::<Vec<usize>>() {
            let values = values(&self.blocks(problem, means, layer)?, problem.program.quiet_limit, means)?;
            means.advance(values.len() as u64);
            self.layers.entry(layer).and_modify(|layer| layer.values = values);
        }
        Ok(())
    }

    fn blocks(&self, problem: &Problem<'_>, means: &Means<'_>, layer: usize) -> Result<Vec<Block>, Unfit> {
        let starts: Vec<usize> = (0..self.layers[&layer].len()).step_by(BLOCK).collect();
        let (mut blocks, mut bytes) = (Vec::new(), self.bytes());
        for batch in starts.chunks(BATCH) {
            let made = batch.par_iter().map(|&start| self.block(problem, means, layer, start));
            for block in made.collect::<Result<Vec<Block>, Unfit>>()? {
                means.spend(block.steps, u64::MAX).map_err(|_| Unfit::Spent)?;
                means.advance(block.leaving.len() as u64);
                bytes += block.bytes();
                blocks.push(block);
            }
            if bytes > means.memory {
                return Err(Unfit::TooLarge);
            }
        }
        Ok(blocks)
    }

    fn block(
        &self,
        problem: &Problem<'_>,
        means: &Means<'_>,
        layer: usize,
        start: usize,
    ) -> Result<Block, Unfit> {
        let (this, mut player, mut turn) =
            (&self.layers[&layer], Player::new(problem, means, &self.keys), Turn::default());
        let mut block = Block::default();
        let (mut ways, mut keys): (Vec<(u16, Way)>, Vec<u64>) = Default::default();
        for (from, number) in (0..).zip(start..this.len().min(start + BLOCK)) {
            player.play(this.key(number), false, &mut turn)?;
            block.stalled.push(narrow(turn.stalled)?);
            block.for_ever.push(narrow(turn.for_ever)?);
            block.leaving.push(turn.ending.map_or(Ok(NO_MOVE), narrow)?);
            ways.extend(turn.ways.iter().map(|&way| (from, way)));
            keys.extend_from_slice(&turn.keys);
        }
        block.steps = player.state.steps() + ways.len() as u64 * STEPS_A_LOOKUP;
        for ((from, way), key) in ways.into_iter().zip(keys.chunks_exact(self.keys.width())) {
            let (next, sign) = (&self.layers[&way.layer], if way.hands_over { -1 } else { 1 });
            let to = next.find(key).ok_or(Unfit::Irregular)?;
            if way.layer == layer {
                let links = if way.quiet { &mut block.quiet } else { &mut block.fresh };
                links.push(Link { to: to as u32, from, sign });
            } else {
                let best = &mut block.leaving[usize::from(from)];
                *best = narrow(way.gain + i32::from(sign * next.values[to].score))?.max(*best);
            }
        }
        block.quiet.shrink_to_fit();
        block.fresh.shrink_to_fit();
        Ok(block)
    }
}

/// Moves that set the count to zero can form a cycle of their own. So all play past one, two, three …
/// of them is taken to go on for ever, until another makes no difference.
fn values(blocks: &[Block], limit: i64, means: &Means<'_>) -> Result<Vec<Value>, Unfit> {
    let mut known = joined(blocks, |block| &block.for_ever);
    let mut values = vec![Value::default(); known.len()];
    let has_fresh = blocks.iter().any(|block| !block.fresh.is_empty());
    for delay in 0..u16::MAX {
        let mut resetting = joined(blocks, |block| &block.leaving);
        let parts = blocks.par_iter().zip(resetting.par_chunks_mut(BLOCK));
        parts.for_each(|(block, scores)| follow(&block.fresh, &known, scores));
        let scores = count_down(blocks, &resetting, limit, &mut values, means)?;
        for (value, (&score, &earlier)) in values.iter_mut().zip(scores.iter().zip(&known)) {
            (value.score, value.delay) = (score, if score == earlier { value.delay } else { delay });
        }
        if !has_fresh || scores == known {
            return Ok(values);
        }
        known = scores;
    }
    Err(Unfit::Irregular)
}

/// The scores with the stall count at zero, given the best that each position's other moves reach.
fn count_down(
    blocks: &[Block],
    resetting: &[i16],
    limit: i64,
    values: &mut [Value],
    means: &Means<'_>,
) -> Result<Vec<i16>, Unfit> {
    let links: usize = blocks.iter().map(|block| block.quiet.len() + block.fresh.len()).sum();
    let (mut known, mut next) = (joined(blocks, |block| &block.stalled), vec![0; values.len()]);
    values.iter_mut().for_each(|value| value.settled = 1);
    for left in 1..=u16::try_from(limit).unwrap_or(1) {
        means.spend((links + values.len()) as u64 / 2, u64::MAX).map_err(|_| Unfit::Spent)?;
        let parts = blocks.par_iter().zip(next.par_chunks_mut(BLOCK).zip(values.par_chunks_mut(BLOCK)));
        let changed = parts.enumerate().map(|(index, (block, (scores, values)))| {
            let range = index * BLOCK..index * BLOCK + scores.len();
            scores.copy_from_slice(&resetting[range.clone()]);
            follow(&block.quiet, &known, scores);
            let changed = *scores != known[range.clone()];
            if changed {
                let pairs = values.iter_mut().zip(scores.iter().zip(&known[range]));
                pairs.filter(|(_, (now, before))| now != before).for_each(|(value, _)| value.settled = left);
            }
            changed
        });
        let changed = changed.reduce(|| false, |a, b| a | b);
        std::mem::swap(&mut known, &mut next);
        if !changed {
            break;
        }
    }
    Ok(known)
}

//! Computer opponents, for any description.

mod alpha_beta;
mod evaluation;
mod learning;
mod monte_carlo;
mod table;

use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::{Action, GameState, Random};
use crate::game::{Game, Position};
use crate::thinking::sides::{Sides, is_solitaire_for_count};
use crate::thinking::solve;
use evaluation::Evaluation;
use monte_carlo::Stakes;

/// Of the play that is expected.
const LONGEST_LINE: usize = 12;

/// How well the computer plays. A level is a budget of work and not of time, so a seed repeats a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move: see [`Random`].
    Random,
    /// Looks one move ahead, and not always.
    Easy,
    /// Thinks for about a tenth of a second.
    Medium,
    /// Thinks for about a second, and plays perfectly if it can solve the position in that time.
    Hard,
}

impl Level {
    /// In the engine's steps.
    fn work(self) -> u64 {
        match self {
            Self::Random | Self::Easy => 100_000,
            Self::Medium => 17_000_000,
            Self::Hard => 140_000_000,
        }
    }

    /// A turn may hold any number of choices, so each has less than the one before.
    /// Together they have less than twice what a single one has.
    fn work_after(self, choices: usize) -> u64 {
        (self.work() * 8 / (choices as u64 + 2).pow(3)).max(Self::Easy.work())
    }
}

/// A computer player for one game.
#[derive(Clone, Debug)]
pub struct Opponent {
    level: Level,
    /// None where alpha-beta search does not apply.
    evaluation: Option<Evaluation>,
    stakes: Stakes,
}

impl Opponent {
    /// Learns what matters in this game by playing it, which takes about as long as a move.
    pub fn new(game: &Game, level: Level) -> Self {
        let lots = game.notation().rules.draws_lots_in_play();
        let stakes = Stakes { sides: Sides::in_game(game), for_count: is_solitaire_for_count(game) };
        let exact = level != Level::Random && stakes.sides.all.len() == 2 && !lots;
        let learn = if level == Level::Hard { learning::study } else { learning::glance };
        Self { level, evaluation: exact.then(|| learn(game)), stakes }
    }

    /// Its move, followed by the play that it expects; empty if the game is over. A lot is drawn at random.
    ///
    /// The answer depends only on the position and the generator, unless `stop` is set to cut the thinking short.
    pub fn choose(&self, position: &Position, random: &mut Random, stop: &AtomicBool) -> Vec<String> {
        let (legal, mut state) = (position.legal(), position.game_state());
        if legal.is_empty() {
            return Vec::new();
        }
        let careless = self.level == Level::Random
            || state.chooser() == 0
            || self.level == Level::Easy && random.below(3) == 0;
        if careless || legal.len() == 1 {
            return position.draw(random).map(str::to_owned).into_iter().collect();
        }
        state.stop_after_round();
        let (mut budget, random) = (
            Budget { steps: self.level.work_after(position.choices_made()), stop },
            &mut Random::new(random.next()),
        );
        let depth = if self.level == Level::Easy { 1 } else { alpha_beta::MAX_DEPTH };
        let line = match &self.evaluation {
            Some(evaluation) => {
                let mut options = shuffled(&state, random);
                if self.level == Level::Hard {
                    keep_best(position, &mut options, &mut budget);
                }
                alpha_beta::search(&mut state, evaluation, budget, depth, options)
            }
            None => self
                .solution(position, &mut budget)
                .unwrap_or_else(|| monte_carlo::search(&mut state, &self.stakes, budget, random)),
        };
        position.name_line(&line)
    }

    /// Spends most of the budget on solving a solitaire, and gives the first moves if that succeeds.
    fn solution(&self, position: &Position, budget: &mut Budget<'_>) -> Option<Vec<Action>> {
        if self.level == Level::Easy || !self.stakes.sides.is_solitaire() {
            return None;
        }
        let (line, spent) = solve::solution(position, budget.steps / 4 * 3, budget.stop);
        budget.steps = budget.steps.saturating_sub(spent);
        Some(line?.into_iter().take(LONGEST_LINE).collect())
    }

    /// The move that it finds within a budget of the engine's steps, whatever its level allows.
    pub(crate) fn think(
        &self,
        state: &GameState,
        steps: u64,
        random: &mut Random,
        stop: &AtomicBool,
    ) -> Action {
        let state = &mut state.clone().afresh();
        state.stop_after_round();
        let budget = Budget { steps, stop };
        match &self.evaluation {
            Some(evaluation) => {
                let options = shuffled(state, random);
                alpha_beta::search(state, evaluation, budget, alpha_beta::MAX_DEPTH, options)[0]
            }
            None => monte_carlo::search(state, &self.stakes, budget, random)[0],
        }
    }

    /// Whether it judges a move by random games, each of which takes much of a budget.
    pub(crate) fn plays_out(&self) -> bool {
        self.evaluation.is_none()
    }
}

#[derive(Clone, Copy)]
struct Budget<'a> {
    steps: u64,
    stop: &'a AtomicBool,
}

impl Budget<'_> {
    /// `overhead` is the search's own work.
    #[inline]
    fn is_spent(self, state: &GameState, overhead: u64) -> bool {
        state.steps() + overhead >= self.steps || self.stop.load(Ordering::Relaxed)
    }
}

/// Spends some of the budget on solving the position. If that succeeds, only the best options are
/// kept, and a short search chooses the one that wins soonest or sets a trap.
fn keep_best(position: &Position, options: &mut Vec<Action>, budget: &mut Budget<'_>) {
    let least = budget.steps * Level::Medium.work() / Level::Hard.work();
    let (best, spent) = solve::best_options(position, budget.steps, budget.stop);
    budget.steps = budget.steps.saturating_sub(spent).max(least);
    if let Some(best) = best {
        options.retain(|option| best.contains(option));
        budget.steps = least;
    }
}

/// The legal options in random order, so that equally good moves vary from game to game.
fn shuffled(state: &GameState, random: &mut Random) -> Vec<Action> {
    let mut options: Vec<Action> = state.legal().collect();
    for index in 1..options.len() {
        options.swap(index, random.below(index as u32 + 1) as usize);
    }
    options
}

//! How good a position looks, in a game for two.
//!
//! The value is a weighted sum of differences between the sides. The weights are fitted to the results
//! of random games, so stores count where seeds captured decide, and seeds and playable holes count
//! where a player must be left without a move. Only exactly rounded arithmetic is used, so that the
//! weights are the same on every machine.

use crate::game::Game;
use crate::machine::{Machine, Random};
use crate::model::{Holder, Kind, Lasting, Site};
use crate::program::Layout;
use crate::program::layout::SEEDS;

/// The value of a position that is expected to be won.
const SCALE: f64 = 10_000.0;
pub const LIMIT: i32 = 200_000;

/// Learning stops at whichever of these comes first.
const LESSON_STEPS: u64 = 10_000_000;
const LESSON_GAMES: u64 = 2_000;
const LESSON_MOVES: usize = 1_000;

const MAX_TALLIES: usize = 6;
const BOARD_FEATURES: usize = 7;
const FEATURES: usize = BOARD_FEATURES + MAX_TALLIES;

/// Something that a game's variables keep for each side.
#[derive(Clone, Debug)]
enum Tally {
    /// The first player's register of a number or a yes-or-no.
    Number(usize),
    /// The same of a place, which counts if there is one.
    Place(usize),
    /// The same of a set.
    Set(usize),
    /// A lane of players, such as who has claimed each hole.
    Claims(usize),
}

#[derive(Clone, Debug)]
pub struct Evaluation {
    layout: Layout,
    /// For each place: 1 for a hole of the first player's, -1 for one of the second's, and otherwise 0.
    sides: Vec<i16>,
    /// The lane of owners, if they change, and which places are holes.
    owners: Option<(usize, Vec<i16>)>,
    store: usize,
    reserves: Vec<(usize, i32)>,
    tallies: Vec<Tally>,
    weights: [i64; FEATURES],
}

#[inline]
fn side(player: i16) -> i16 {
    i16::from(player == 1) - i16::from(player == 2)
}

impl Evaluation {
    fn unweighted(game: &Game) -> Self {
        let (rules, layout) = (&game.notation().rules, &game.program().layout);
        let (board, lane) = (&rules.board, layout.lane(&game.program().blank, SEEDS.into()).len());
        let holes = || (0..lane).map(|place| i16::from(board.holes.has(place as u8)));
        let sides = holes()
            .enumerate()
            .map(|(place, hole)| hole * board.places.get(place).map_or(0, |place| side(place.owner.into())));
        let reserves = board
            .places
            .iter()
            .enumerate()
            .filter(|(_, place)| place.site == Site::Aside && place.owner != 0);
        let tallies = rules
            .variables
            .iter()
            .zip(&layout.variables)
            .filter(|(variable, _)| variable.lasting != Lasting::Turn);
        let tallies = tallies.filter_map(|(variable, at)| match (variable.holder, variable.kind) {
            (Holder::Player, _) if variable.first.is_set() => Some(Tally::Set(at.start + layout.set_words)),
            (Holder::Player, Kind::Number | Kind::Truth) => Some(Tally::Number(at.start + 1)),
            (Holder::Player, Kind::Place) => Some(Tally::Place(at.start + 1)),
            (Holder::Place, Kind::Player) => Some(Tally::Claims(at.start)),
            _ => None,
        });
        Self {
            layout: layout.clone(),
            sides: sides.collect(),
            owners: rules.owner.map(|owner| (layout.variables[owner].start, holes().collect())),
            store: board.store(1).into(),
            reserves: reserves.map(|(id, place)| (id, side(place.owner.into()).into())).collect(),
            tallies: tallies.take(MAX_TALLIES).collect(),
            weights: [0; FEATURES],
        }
    }

    pub fn learn(game: &Game) -> Self {
        let mut evaluation = Self::unweighted(game);
        let (mut machine, mut random, mut fit) = (game.machine(), Random::new(0), Fit::default());
        machine.stop_after_round();
        let mut seen = Vec::new();
        for _ in 0..LESSON_GAMES {
            seen.clear();
            let mut sound = machine.start().is_ok();
            while sound
                && machine.choice().is_some()
                && seen.len() < LESSON_MOVES
                && machine.steps() < LESSON_STEPS
            {
                seen.push(evaluation.features(&machine));
                let legal = machine.legal();
                let option = legal.iter().nth(random.below(legal.len() as u32) as usize);
                sound = option.is_some_and(|option| machine.play(option).is_ok());
            }
            if sound && machine.choice().is_none() {
                // Neighbouring positions say much the same. The step is odd, to see both sides to move.
                seen.iter()
                    .rev()
                    .step_by(3)
                    .for_each(|features| fit.add(features, side(machine.winner().into()).into()));
            } else if machine.steps() >= LESSON_STEPS {
                break;
            }
        }
        evaluation.weights = fit.solve().map(|weight| (weight * SCALE) as i64);
        if evaluation.weights == [0; FEATURES] {
            evaluation.weights[0] = 100;
        }
        evaluation
    }

    /// The first player's store less the second's.
    #[inline]
    pub fn margin(&self, machine: &Machine<'_>) -> i32 {
        let seeds = self.layout.lane(machine.words(), SEEDS.into());
        i32::from(seeds[self.store] - seeds[self.store + 1])
    }

    #[inline]
    fn features(&self, machine: &Machine<'_>) -> [i32; FEATURES] {
        let words = machine.words();
        let seeds = self.layout.lane(words, SEEDS.into());
        let counts = match &self.owners {
            None => hole_counts(seeds, self.sides.iter().copied()),
            Some((lane, holes)) => hole_counts(
                seeds,
                self.layout.lane(words, *lane).iter().zip(holes).map(|(&owner, hole)| side(owner) * hole),
            ),
        };
        let mut features = [0; FEATURES];
        features[0] = self.margin(machine);
        features[1] = side(machine.chooser().into()).into();
        features[2] = self.reserves.iter().map(|&(place, side)| side * i32::from(seeds[place])).sum();
        features[3..BOARD_FEATURES].copy_from_slice(&counts.map(i32::from));
        for (feature, tally) in features[BOARD_FEATURES..].iter_mut().zip(&self.tallies) {
            *feature = match *tally {
                Tally::Number(at) => (words[at] - words[at + 1]) as i32,
                Tally::Place(at) => i32::from(words[at] != 0) - i32::from(words[at + 1] != 0),
                Tally::Set(at) => {
                    self.layout.set(words, at).len() as i32
                        - self.layout.set(words, at + self.layout.set_words).len() as i32
                }
                Tally::Claims(lane) => {
                    self.layout.lane(words, lane).iter().map(|&player| side(player)).sum::<i16>().into()
                }
            };
        }
        features
    }

    /// For the first player.
    #[inline]
    pub fn value(&self, machine: &Machine<'_>) -> i32 {
        let value: i64 = self
            .features(machine)
            .iter()
            .zip(self.weights)
            .map(|(&feature, weight)| i64::from(feature) * weight)
            .sum();
        value.clamp(-i64::from(LIMIT), LIMIT.into()) as i32
    }
}

/// The differences in seeds, and in holes with at least one, two and three.
#[inline]
fn hole_counts(seeds: &[i16], sides: impl Iterator<Item = i16>) -> [i16; 4] {
    seeds.iter().zip(sides).fold([0; 4], |[all, one, two, three], (&count, side)| {
        let counted = |so_far: i16, least: i16| so_far + if count >= least { side } else { 0 };
        [all.wrapping_add(count.wrapping_mul(side)), counted(one, 1), counted(two, 2), counted(three, 3)]
    })
}

/// A least-squares fit, kept as its normal equations with the results in the last column.
#[derive(Default)]
struct Fit([[f64; FEATURES + 1]; FEATURES]);

impl Fit {
    fn add(&mut self, features: &[i32; FEATURES], result: i32) {
        for (row, &a) in self.0.iter_mut().zip(features).filter(|(_, a)| **a != 0) {
            row.iter_mut()
                .zip(features.iter().chain([&result]))
                .for_each(|(sum, &b)| *sum += f64::from(a) * f64::from(b));
        }
    }

    fn solve(mut self) -> [f64; FEATURES] {
        // A little pull towards zero keeps the equations solvable, and rare features modest.
        (0..FEATURES).for_each(|index| self.0[index][index] = self.0[index][index] * 1.001 + 50.0);
        for index in 0..FEATURES {
            let pivot = self.0[index].map(|entry| entry / self.0[index][index]);
            for row in &mut self.0 {
                let factor = row[index];
                row.iter_mut().zip(pivot).for_each(|(entry, pivot)| *entry -= factor * pivot);
            }
            self.0[index] = pivot;
        }
        self.0.map(|row| row[FEATURES].clamp(-1.0, 1.0))
    }
}

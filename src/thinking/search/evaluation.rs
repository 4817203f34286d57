//! How good a position looks, in a game for two sides.
//!
//! The value is a weighted sum of differences between the sides. The weights are learnt for each game,
//! so stores count where seeds captured decide, and seeds and playable holes count where a player must
//! be left without a move. It may also know what each count of seeds is worth in each hole.

use crate::engine::GameState;
use crate::game::Game;
use crate::language::model::{Holder, Id, Kind, Lasting, Site};
use crate::thinking::sides::Sides;

pub const LIMIT: i32 = 200_000;
/// The stage of a game when every seed is in a store. It is 0 when none is.
pub const LAST_STAGE: i32 = 64;

const MAX_TALLIES: usize = 6;
const BOARD_FEATURES: usize = 7;
pub const FEATURES: usize = BOARD_FEATURES + MAX_TALLIES;

/// A hole has a worth for each of this many counts; the last stands for any greater.
const COUNTS: usize = 32;
/// Worths are finer than values, since they are learnt in small steps.
pub const WORTH_A_VALUE: i32 = 64;
/// So that the worths of the largest board can be added up.
const GREATEST_WORTH: i32 = 1 << 22;

/// Something that a game's variables keep for each side.
#[derive(Clone, Debug)]
enum Tally {
    /// A number or a yes-or-no.
    Number(usize),
    /// A place, which counts if there is one.
    Place(usize),
    Set(usize),
    /// A player for each place, such as who has claimed each hole.
    Claims(usize),
    /// The seeds of one kind in each hole.
    Seeds(usize),
}

#[derive(Clone, Debug)]
pub struct Evaluation {
    pub sides: Sides,
    players: usize,
    /// For each place: 1 for a hole of the first side's, -1 for one of the second's, and otherwise 0.
    signs: Vec<i16>,
    /// The variable of owners, if they change, and which places are holes.
    owners: Option<(usize, Vec<i16>)>,
    store: usize,
    reserves: Vec<(usize, i32)>,
    tallies: Vec<Tally>,
    /// How many seeds the game begins with, and at least 1.
    seeds: i32,
    /// The same of their weight, which is the greatest margin that they can make.
    pub most: i32,
    pub weights: [i64; FEATURES],
    /// How much each weight has changed by the last stage, if that has been learnt.
    pub drifts: Option<[i64; FEATURES]>,
    /// For each player to move, hole and count; empty unless they have been learnt.
    worths: Vec<i32>,
}

/// In a game for two players. Unlike a table, it can be vectorised.
#[inline]
fn side(player: i16) -> i16 {
    i16::from(player == 1) - i16::from(player == 2)
}

impl Evaluation {
    pub fn unweighted(game: &Game) -> Self {
        let rules = &game.notation().rules;
        let (board, lane) = (&rules.board, game.program().blank.view().seeds().len());
        let holes = || (0..lane).map(|place| i16::from(board.holes.has(place as u8)));
        let sides = Sides::new(rules);
        let signs = holes().enumerate().map(|(place, hole)| {
            hole * board.places.get(place).map_or(0, |place| sides.sign(place.owner) as i16)
        });
        let reserves = board
            .places
            .iter()
            .enumerate()
            .filter(|(_, place)| place.site == Site::Aside && place.owner != 0);
        let tallies =
            rules.variables.iter().enumerate().filter(|(_, variable)| variable.lasting != Lasting::Turn);
        let tallies = tallies.filter_map(|(index, variable)| match (variable.holder, variable.kind) {
            (Holder::Player, _) if variable.first.is_set() => Some(Tally::Set(index)),
            (Holder::Player, Kind::Number | Kind::Truth) => Some(Tally::Number(index)),
            (Holder::Player, Kind::Place) => Some(Tally::Place(index)),
            (Holder::Place, Kind::Player) => Some(Tally::Claims(index)),
            _ => None,
        });
        let kinds = rules.kinds.iter().filter_map(|kind| kind.lane.map(Tally::Seeds));
        let (seeds, most) = game.start().map_or((0, 0), |start| {
            let frame = start.frame();
            (frame.seeds().iter().map(|&count| i32::from(count)).sum(), sides.weight_placed(frame) as i32)
        });
        Self {
            players: board.players.len(),
            signs: signs.collect(),
            owners: rules.owner.map(|owner| (owner, holes().collect())),
            store: board.store(1).into(),
            reserves: reserves.map(|(id, place)| (id, sides.sign(place.owner))).collect(),
            tallies: tallies.chain(kinds).take(MAX_TALLIES).collect(),
            seeds: seeds.max(1),
            most: most.max(1),
            sides,
            weights: [0; FEATURES],
            drifts: None,
            worths: Vec::new(),
        }
    }

    /// Of the side that is to choose.
    #[inline]
    pub fn sign_of(&self, state: &GameState) -> i32 {
        if self.sides.sign(state.chooser()) > 0 { 1 } else { -1 }
    }

    /// What the first side's stores are worth, less the second's.
    #[inline]
    pub fn margin(&self, state: &GameState) -> i32 {
        self.sides.stored(state.frame()).lead
    }

    /// How far the game has gone, judged by the share of the seeds that are in the stores.
    #[inline]
    pub fn stage(&self, state: &GameState) -> i32 {
        let stored = self.sides.seeds_stored(state.frame());
        (stored * LAST_STAGE / self.seeds).clamp(0, LAST_STAGE)
    }

    #[inline]
    pub fn features(&self, state: &GameState) -> [i32; FEATURES] {
        let (frame, seeds) = (state.frame(), state.frame().seeds());
        let (sides, sign) = (&self.sides, |player: i16| self.sides.sign(player as Id) as i16);
        let counts = match &self.owners {
            None => hole_counts(seeds, self.signs.iter().copied()),
            Some((owner, holes)) if self.players > 2 => hole_counts(
                seeds,
                frame.marks(*owner).iter().zip(holes).map(|(&owner, hole)| sign(owner) * hole),
            ),
            Some((owner, holes)) => hole_counts(
                seeds,
                frame.marks(*owner).iter().zip(holes).map(|(&owner, hole)| side(owner) * hole),
            ),
        };
        let mut features = [0; FEATURES];
        features[0] = self.margin(state);
        features[1] = sides.sign(state.chooser());
        features[2] = self.reserves.iter().map(|&(place, side)| side * i32::from(seeds[place])).sum();
        features[3..BOARD_FEATURES].copy_from_slice(&counts.map(i32::from));
        for (feature, tally) in features[BOARD_FEATURES..].iter_mut().zip(&self.tallies) {
            *feature = match *tally {
                Tally::Number(index) => sides.lead(|player| frame.number(index, player)) as i32,
                Tally::Place(index) => sides.lead(|player| (frame.number(index, player) != 0).into()) as i32,
                Tally::Set(index) => sides.lead(|player| frame.elements(index, player).len() as i64) as i32,
                Tally::Seeds(index) => hole_counts(frame.marks(index), self.signs.iter().copied())[0].into(),
                Tally::Claims(index) if self.players > 2 => {
                    frame.marks(index).iter().map(|&player| sign(player)).sum::<i16>().into()
                }
                Tally::Claims(index) => {
                    frame.marks(index).iter().map(|&player| side(player)).sum::<i16>().into()
                }
            };
        }
        features
    }

    /// Where the worth of each hole, as it now stands, is kept.
    #[inline]
    pub fn worth_indices<'a>(&self, state: &'a GameState) -> impl Iterator<Item = usize> + use<'a> {
        let counts = &state.frame().seeds()[..self.store];
        let chooser = usize::from(state.chooser());
        let first = if chooser == self.players { 0 } else { chooser * self.store };
        (first..).zip(counts).map(|(hole, &count)| hole * COUNTS + (count as usize).min(COUNTS - 1))
    }

    /// The value of the worths at these indices.
    #[inline]
    pub fn worth(&self, indices: impl Iterator<Item = usize>) -> i32 {
        if self.worths.is_empty() {
            return 0;
        }
        indices.map(|index| self.worths[index]).sum::<i32>() / WORTH_A_VALUE
    }

    pub fn add_worth(&mut self, indices: &[usize], amount: i32) {
        self.worths.resize(self.players * self.store * COUNTS, 0);
        for &index in indices {
            self.worths[index] =
                self.worths[index].saturating_add(amount).clamp(-GREATEST_WORTH, GREATEST_WORTH);
        }
    }

    /// For the first side.
    #[inline]
    pub fn value(&self, state: &GameState) -> i32 {
        let features = self.features(state);
        let weighed = |weights: &[i64; FEATURES]| -> i64 {
            features.iter().zip(weights).map(|(&feature, weight)| i64::from(feature) * weight).sum()
        };
        let mut value = weighed(&self.weights);
        if let Some(drifts) = &self.drifts {
            value += weighed(drifts) * i64::from(self.stage(state)) / i64::from(LAST_STAGE);
        }
        value += i64::from(self.worth(self.worth_indices(state)));
        value.clamp(-i64::from(LIMIT), LIMIT.into()) as i32
    }
}

/// The differences in seeds, and in holes with at least one, two and three.
#[inline]
fn hole_counts(seeds: &[i16], sides: impl Iterator<Item = i16>) -> [i16; 4] {
    // In an array, the four sums would be packed into one register, and the loop would not be vectorised.
    let (mut all, mut one, mut two, mut three) = (0_i16, 0, 0, 0);
    for (&count, side) in seeds.iter().zip(sides) {
        let from = |least: i16| if count >= least { side } else { 0 };
        all = all.wrapping_add(count.wrapping_mul(side));
        (one, two, three) = (one + from(1), two + from(2), three + from(3));
    }
    [all, one, two, three]
}

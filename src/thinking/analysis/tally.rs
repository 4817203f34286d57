//! Adding up games. The totals do not depend on how the games were shared out among threads.

use std::collections::{BTreeMap, HashSet};

use super::endings::Endings;
use super::figures::Counts;
use super::{Results, Score, Share, Stalls};
use crate::author::Digest;
use crate::engine::{Action, Stall};
use crate::game::Position;
use crate::language::model::{Id, MAX_PLAYERS};

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub games: u64,
    /// In the engine's steps.
    pub work: u64,
    pub rounds: u64,
    /// The draws, and then each player's wins.
    pub results: [u64; MAX_PLAYERS + 1],
    pub moves: Counts,
    pub choices: Counts,
    pub laps: Counts,
    pub further_choices: bool,
    pub stalls: Stalls,
    pub endings: Endings,
    /// How the player under study fared in all the games, and after each first move.
    pub overall: Record,
    pub openings: BTreeMap<Action, Record>,
    /// Kept only where games might repeat.
    pub lines: HashSet<u64>,
    /// The shortest line that ends in an endless turn; of equals, the first.
    pub endless: Option<Vec<Action>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    wins: u64,
    draws: u64,
    losses: u64,
}

impl Record {
    /// One game, for one player. It has no winner if it was given up.
    pub fn of(player: Id, winner: Option<Id>) -> Self {
        match winner {
            None | Some(0) => Self { draws: 1, ..Self::default() },
            Some(winner) if winner == player => Self { wins: 1, ..Self::default() },
            Some(_) => Self { losses: 1, ..Self::default() },
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }

    pub fn score(self, players: usize) -> Score {
        let Self { wins, draws, losses } = self;
        let value = Share::of_score(wins, draws, 1.0 / players as f64, wins + draws + losses);
        Score { wins, draws, losses, value }
    }
}

impl Stalls {
    /// Notes a stall of the one game that these are about.
    pub(super) fn mark(&mut self, why: Stall) {
        self.games = 1;
        *match why {
            Stall::Endless => &mut self.endless,
            Stall::Blocked => &mut self.blocked,
            Stall::Quiet => &mut self.quiet,
            Stall::NoMove => &mut self.no_move,
        } = 1;
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.games += other.games;
        self.endless += other.endless;
        self.blocked += other.blocked;
        self.quiet += other.quiet;
        self.no_move += other.no_move;
    }
}

impl Tally {
    /// Adds games that come after its own.
    pub fn merge(&mut self, later: Self) {
        self.games += later.games;
        self.work += later.work;
        self.rounds += later.rounds;
        self.results.iter_mut().zip(later.results).for_each(|(ours, theirs)| *ours += theirs);
        self.moves.merge(&later.moves);
        self.choices.merge(&later.choices);
        self.laps.merge(&later.laps);
        self.further_choices |= later.further_choices;
        self.stalls.merge(later.stalls);
        self.endings.merge(later.endings);
        self.overall.merge(later.overall);
        for (option, record) in later.openings {
            self.openings.entry(option).or_default().merge(record);
        }
        self.lines.extend(later.lines);
        later.endless.inspect(|line| self.note_endless(line));
    }

    pub fn note_endless(&mut self, line: &[Action]) {
        if self.endless.as_ref().is_none_or(|known| line.len() < known.len()) {
            self.endless = Some(line.to_vec());
        }
    }

    pub fn note_line(&mut self, line: &[Action]) {
        self.lines.insert(line.iter().fold(Digest::default(), |digest, &option| digest.and(option.into())).0);
    }

    /// Its charts have ranges and endings that suit `other` too.
    pub fn results(&self, start: &Position, other: &Self) -> Results {
        let players = start.game().players();
        let wins = || players.iter().cloned().zip(self.results[1..].iter().copied());
        let draws = self.results[0];
        let share = |(name, count): (String, u64)| (name, Share::of(count, self.games));
        let shares: BTreeMap<String, Share> = wins().chain([("draw".to_owned(), draws)]).map(share).collect();
        let is_ahead = |&player: &&String| {
            let mut others = players.iter().filter(|&other| other != player);
            others.all(|other| shares[player].at_least() > shares[other].at_most())
        };
        let moves = self.moves.distribution(&other.moves);
        Results {
            games: self.games,
            wins: wins().collect(),
            draws,
            unfinished: self.games - self.results.iter().sum::<u64>(),
            ahead: players.iter().find(is_ahead).filter(|_| players.len() > 1).cloned(),
            shares,
            mean_moves: moves.as_ref().map(|moves| moves.mean),
            moves,
            choices: self.choices.distribution(&other.choices),
            laps: self.laps.distribution(&other.laps),
            further_choices: self.further_choices,
            stalls: self.stalls,
            endings: self.endings.shares(&other.endings, start),
            different_games: (!self.lines.is_empty()).then_some(self.lines.len() as u64),
        }
    }
}

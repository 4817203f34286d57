//! Seeded random games: their figures, and a digest of all that can be seen in them.

use crate::author::viewer::{Digest, Viewer};
use crate::author::visible::Visible;
use crate::engine::Random;
use crate::game::{Error, Position};

const MAX_GAMES: u64 = 1000;
/// A game is cut short after this many moves.
pub const MAX_LENGTH: usize = 4000;

pub struct Games {
    pub digest: Digest,
    /// How many had each outcome.
    outcomes: Vec<usize>,
    /// The name of each side that can win, with its outcome.
    sides: Vec<(String, usize)>,
    lengths: Vec<usize>,
    legal_moves: usize,
    laps: usize,
    stalled: usize,
    cut_short: usize,
    won_by_last_mover: usize,
    /// Of each finished game: the seeds on the board before its last move, and the lead of the fullest store.
    left: Vec<usize>,
    leads: Vec<usize>,
}

fn median(numbers: &[usize]) -> usize {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len() / 2).copied().unwrap_or(0)
}

fn rounded(count: usize, per: usize) -> usize {
    (2 * count + per) / (2 * per).max(1)
}

fn tenths(count: usize, per: usize) -> String {
    let tenths = rounded(10 * count, per);
    format!("{}.{}", tenths / 10, tenths % 10)
}

impl Games {
    /// Games are numbered from `first`, and the number is the seed. No further one is begun after `moves` moves.
    pub fn play(start: &Position, first: u64, moves: usize) -> Result<Self, Error> {
        let (mut viewer, mut visible, board) =
            (Viewer::new(start), Visible::new(start.game()), start.game().board());
        let side = |side| {
            (
                board.team(side).iter().map(|player| viewer.seat(player)).collect::<Vec<_>>().join("+"),
                usize::from(side),
            )
        };
        let mut games = Self {
            digest: Digest::default(),
            outcomes: vec![0; usize::from(board.loss()) + 1],
            sides: board.sides().iter().map(side).collect(),
            lengths: Vec::new(),
            legal_moves: 0,
            laps: 0,
            stalled: 0,
            cut_short: 0,
            won_by_last_mover: 0,
            left: Vec::new(),
            leads: Vec::new(),
        };
        let mut played = 0;
        for number in 0..MAX_GAMES {
            played += games.game(start, &mut viewer, &mut visible, first.wrapping_add(number))?;
            if played >= moves {
                break;
            }
        }
        Ok(games)
    }

    fn game(
        &mut self,
        start: &Position,
        viewer: &mut Viewer<'_>,
        visible: &mut Visible<'_>,
        seed: u64,
    ) -> Result<usize, Error> {
        let (board, mut random, mut line) = (start.game().board(), Random::new(seed), Vec::new());
        let (mut last_mover, mut left) = (0, 0);
        viewer.restart();
        loop {
            self.digest = self.digest.and(all_that_is_seen(viewer, visible));
            if viewer.choices() == 0 || line.len() == MAX_LENGTH {
                break;
            }
            let holes = &viewer.state.frame().seeds()[1..=board.holes.len()];
            (last_mover, left) = (viewer.state.chooser(), holes.iter().map(|&count| count as usize).sum());
            self.legal_moves += viewer.choices();
            line.push(viewer.draw(&mut random));
            viewer.play(line[line.len() - 1]).map_err(|fault| viewer.fault(fault, &line))?;
        }
        self.lengths.push(line.len());
        self.laps += viewer.state.take_laps() as usize;
        if viewer.choices() > 0 {
            self.cut_short += 1;
            return Ok(line.len());
        }
        let (outcome, mut stores) = (viewer.state.winner(), viewer.stores(viewer.state.frame()));
        stores.sort_unstable_by(|a, b| b.cmp(a));
        self.outcomes[usize::from(outcome)] += 1;
        self.stalled += usize::from(viewer.state.ended().is_some_and(|ended| ended.stall.is_some()));
        self.won_by_last_mover += usize::from(board.winners(outcome).has(last_mover));
        self.left.push(left);
        self.leads.push((stores[0] - stores.get(1).unwrap_or(&0)) as usize);
        Ok(line.len())
    }

    fn share(&self, count: usize) -> String {
        match rounded(100 * count, self.lengths.len()) {
            0 if count > 0 => "<1%".to_owned(),
            100 if count < self.lengths.len() => ">99%".to_owned(),
            share => format!("{share}%"),
        }
    }

    /// The first side's wins, the draws, the games cut short, and the mean length.
    pub fn in_brief(&self) -> [String; 4] {
        let mean = rounded(self.lengths.iter().sum(), self.lengths.len());
        [
            self.share(self.outcomes[1]),
            self.share(self.outcomes[0]),
            self.share(self.cut_short),
            mean.to_string(),
        ]
    }

    pub fn lines(&self) -> Vec<String> {
        let (games, moves) = (self.lengths.len(), self.lengths.iter().sum::<usize>());
        let if_any = |count: usize, what: &str| {
            if count > 0 { format!(", {} {what}", self.share(count)) } else { String::new() }
        };
        let wins: String = self
            .sides
            .iter()
            .map(|(name, side)| format!("{name} wins {}, ", self.share(self.outcomes[*side])))
            .collect();
        let (drawn, lost) =
            (self.share(self.outcomes[0]), if_any(self.outcomes[self.outcomes.len() - 1], "lost"));
        let [least, most] =
            [self.lengths.iter().min(), self.lengths.iter().max()].map(|length| length.copied().unwrap_or(0));
        let lead = if self.leads.iter().any(|&lead| lead > 0) {
            format!("; the median lead is {}", median(&self.leads))
        } else {
            String::new()
        };
        vec![
            format!("Balance: {wins}{drawn} drawn{lost}, of {games} random games"),
            format!(
                "Length: {least} to {most} moves, median {}; {} legal moves and {} laps to a move",
                median(&self.lengths),
                tenths(self.legal_moves, moves),
                tenths(self.laps, moves)
            ),
            format!(
                "Endings: {} by a rule{}{}",
                self.share(games - self.stalled - self.cut_short),
                if_any(self.stalled, "by a stall"),
                if_any(self.cut_short, "cut short")
            ),
            format!(
                "Last move: made by the winner in {}, with a median of {} on the board{lead}",
                self.share(self.won_by_last_mover),
                median(&self.left)
            ),
        ]
    }
}

pub fn all_that_is_seen(viewer: &Viewer<'_>, visible: &mut Visible<'_>) -> u64 {
    let seen = viewer.digest().and(visible.digest(viewer, viewer.state.frame()));
    viewer.odds().into_iter().flatten().fold(seen, |seen, odds| seen.and(odds.into())).0
}

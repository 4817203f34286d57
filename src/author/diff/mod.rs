//! Comparing how two games play.

mod blame;
mod report;
mod search;
mod settings;

use crate::author::viewer::Viewer;
use crate::game::{Error, ErrorKind, Game, Position};
use search::{Effort, Search};

pub(super) use report::told;
pub use settings::Survey;

/// How two games compare.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The difference, if one was found.
    pub difference: Option<Difference>,
    /// They agree after every sequence of up to this many moves.
    pub depth: usize,
    /// Whether no game is longer than that, so that they agree everywhere.
    pub complete: bool,
    /// The random games that were played as well.
    pub games: u64,
}

/// A line of play after which two games disagree.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Difference {
    /// Its moves, which are legal in both. There are none if the games begin differently.
    pub moves: Vec<String>,
    /// What differs, with both boards and the rule on each side.
    pub report: String,
    /// The position at which the moves begin, unless that is the start.
    pub from: Option<String>,
}

impl Game {
    /// Looks for a short line of play, from the start or from a position, after which this game and
    /// another differ in what a player can see, or only one of them faults. It tries
    /// every line to some depth, and then random games. Players are matched by their order.
    ///
    /// # Errors
    ///
    /// If `from` is not a position of both, or no difference is found but both fault somewhere.
    pub fn compare(&self, other: &Self, from: Option<&str>, seed: u64) -> Result<Comparison, Error> {
        self.compare_with(other, from, seed, Effort::FULL)
    }

    fn compare_with(
        &self,
        other: &Self,
        from: Option<&str>,
        seed: u64,
        effort: Effort,
    ) -> Result<Comparison, Error> {
        let games = [self, other];
        let at = |lines: [Vec<String>; 2]| Difference {
            report: report::report(games, from, &lines),
            moves: lines[0].clone(),
            from: from.map(str::to_owned),
        };
        let starts = match games.map(|game| begin(game, from)) {
            [Ok(first), Ok(second)] => [first, second],
            [Err(error), _] | [_, Err(error)] if error.kind() != ErrorKind::Fault => return Err(error),
            [Err(error), Err(_)] => return Err(error),
            _ => {
                return Ok(Comparison {
                    difference: Some(at(Default::default())),
                    depth: 0,
                    complete: false,
                    games: 0,
                });
            }
        };
        let mut search = Search::new(starts.each_ref(), seed, effort);
        let found = search.run();
        if let Some(fault) = search.fault.take().filter(|_| !found) {
            return Err(fault);
        }
        let difference =
            found.then(|| at(starts.each_ref().map(|start| Viewer::new(start).own_names(&search.line))));
        Ok(Comparison { difference, depth: search.depth, complete: search.complete, games: search.games })
    }
}

fn begin(game: &Game, from: Option<&str>) -> Result<Position, Error> {
    from.map_or_else(|| game.start(), |text| game.position(text))
}

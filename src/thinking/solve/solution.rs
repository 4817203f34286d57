//! What the solver tells its caller.

use serde::Serialize;

use super::answer::Answer;
use super::means::{Halt, Means};
use super::problem::Problem;
use crate::game::{Effort, Error, ErrorKind, Position};

/// How a game ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The winner's name, or `draw`.
    pub result: String,
    /// The first player's final seeds less the second's. None in a game with no count.
    pub margin: Option<i32>,
}

/// What comes of a position with best play. It holds nothing that has not been proved, and it serialises
/// as `mg solve --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The winner's name or `draw`, if the bounds agree on it.
    pub result: Option<String>,
    /// The margin, if the game has a count and the bounds have met.
    pub margin: Option<i32>,
    /// The moves that reach it, in the order of [`Position::legal`]. All of them, if `proved`.
    pub best: Vec<String>,
    /// Whether the work was finished.
    pub proved: bool,
    /// The worst and the best that it may be for the first player.
    pub bounds: [Outcome; 2],
    /// Best play by both sides. It stops short if it goes round for ever, or the work was stopped.
    pub line: Vec<String>,
    /// Whether the work was given up for want of memory.
    pub out_of_memory: bool,
}

impl Solution {
    /// Solves a position on rayon's threads, keeping its tables within `memory` bytes. Unless the effort is
    /// stopped it may take for ever, and it gives the same answer with any number of threads.
    ///
    /// ```
    /// use mg::{Description, Effort, Settings, Solution};
    ///
    /// let game = Description::built_in("kalah")?.game(&Settings::default().set("columns", 1).set("seeds", 1))?;
    /// let solution = Solution::of(&game.start()?, 1 << 20, &Effort::default())?;
    /// assert_eq!((solution.result.as_deref(), solution.margin), (Some("draw"), Some(0)));
    /// # Ok::<(), mg::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game has lots or other than two players, or a rule faults on a line that matters.
    pub fn of(position: &Position, memory: usize, effort: &Effort) -> Result<Self, Error> {
        let players = position.game().players().len();
        if players != 2 {
            let message = format!("only a game for two players can be solved, and this one is for {players}");
            return Err(Error::new(ErrorKind::Unsolvable, message));
        }
        let (problem, workers) = (Problem::new(position, true), rayon::current_num_threads());
        let means = Means {
            stop: effort.flag(),
            effort: Some(effort),
            memory,
            workers,
            limit: u64::MAX,
            spent: 0.into(),
        };
        let mut answer = Answer::new(&problem);
        match super::solve(&problem, &means, &mut answer) {
            Ok(()) | Err(Halt::Spent) => Ok(Self::from_answer(&problem, &answer)),
            Err(Halt::Full) => {
                Ok(Self { out_of_memory: answer.proved().is_none(), ..Self::from_answer(&problem, &answer) })
            }
            Err(Halt::Fault(fault, line)) => Err(position.fault_along(fault, &line)),
            Err(Halt::Lot(line)) => Err(lot(&position.name_line(&line))),
        }
    }

    fn from_answer(problem: &Problem<'_>, answer: &Answer) -> Self {
        let position = problem.position;
        let [low, high] = [answer.bounds.low, answer.bounds.high].map(|score| {
            let (winner, margin) = problem.scores.outcome(score);
            let result = position.result().unwrap_or_else(|| position.game().notation().result_name(winner));
            Outcome { result: result.to_owned(), margin }
        });
        let best: Vec<String> =
            answer.best.iter().flat_map(|&option| position.name_line(&[option])).collect();
        Self {
            result: (low.result == high.result).then(|| low.result.clone()),
            margin: low.margin.filter(|_| low == high),
            best: position.legal().iter().filter(|name| best.contains(name)).cloned().collect(),
            proved: answer.proved().is_some(),
            bounds: [low, high],
            line: position.name_line(&answer.line),
            out_of_memory: false,
        }
    }
}

fn lot(moves: &[String]) -> Error {
    let when = if moves.is_empty() { "here".to_owned() } else { format!("after {}", moves.join(" ")) };
    Error::new(
        ErrorKind::Unsolvable,
        format!("only a game without chance can be solved, and a lot is drawn {when}"),
    )
}

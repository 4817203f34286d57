//! Many games at once, for learning.

use rayon::prelude::*;

use super::{Error, ErrorKind, Game, Position};
use crate::engine::{Action, Chooser, Fault, GameResult, GameState, Random};

/// Fewer games than this are not worth handing to another thread.
const SHARE: usize = 512;

/// Games that all begin at one position, and move in step. Each always waits for a player: lots are drawn
/// for it, and once it is over it begins again.
///
/// ```
/// let game = mg::Description::built_in("oware")?.game(&mg::Settings::default())?;
/// let mut batch = mg::Batch::new(&game.start()?, 4096, 0)?;
/// let actions: Vec<mg::Action> = batch.states().filter_map(|state| state.legal().next()).collect();
/// batch.step(&actions)?;
/// assert!(batch.results().all(|result| result.is_none()));
/// # Ok::<(), mg::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    game: Game,
    tables: Vec<Table>,
}

#[derive(Clone, Debug)]
struct Table {
    /// The start is saved beneath it.
    state: GameState,
    lots: Random,
    result: Option<GameResult>,
}

/// Why a table could not come to a player's choice.
enum Stuck {
    Fault(Fault),
    NoChoice,
}

impl Table {
    /// A game that lots alone keep ending, or keep going, is given up after this many.
    const MAX_LOTS: usize = 1_000_000;

    /// Draws lots and begins again until a player is to move. Only the first result is kept.
    fn go_on(&mut self) -> Result<(), Stuck> {
        for _ in 0..Self::MAX_LOTS {
            match self.state.to_move() {
                Some(Chooser::Player(_)) => return Ok(()),
                Some(Chooser::Lot) => {
                    let drawn = self.state.draw(&mut self.lots).ok_or(Stuck::NoChoice)?;
                    self.state.play(drawn).map_err(Stuck::Fault)?;
                }
                None => {
                    self.result = self.result.or(self.state.result());
                    self.state.pop();
                    self.state.save();
                }
            }
        }
        Err(Stuck::NoChoice)
    }

    /// After a fault it begins again, so that it can still be stepped.
    fn step(&mut self, action: Action) -> Result<(), Stuck> {
        self.result = None;
        let played = self.state.play(action).map_err(Stuck::Fault).and_then(|()| self.go_on());
        played.inspect_err(|_| _ = self.go_on())
    }
}

impl Batch {
    /// The lots of each game depend only on the seed and its own number.
    ///
    /// # Errors
    ///
    /// If no player ever comes to move from the start, or a rule faults before one does.
    pub fn new(start: &Position, games: usize, seed: u64) -> Result<Self, Error> {
        let (game, mut state) = (start.game().clone(), start.game_state());
        state.save();
        let table = |number: u64| {
            let mut table = Table {
                state: state.clone(),
                lots: Random::new(Random::nth_seed(seed, number)),
                result: None,
            };
            table.go_on().map_err(|stuck| error(&game, stuck))?;
            Ok(Table { result: None, ..table })
        };
        let tables = (0..games as u64).map(table).collect::<Result<_, Error>>()?;
        Ok(Self { game, tables })
    }

    /// The games as they stand.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &GameState> {
        self.tables.iter().map(|table| &table.state)
    }

    /// For each game, its result if the last step ended it. A team's win names its first player, and a
    /// solitaire may end in [`GameResult::Loss`].
    pub fn results(&self) -> impl ExactSizeIterator<Item = Option<GameResult>> {
        self.tables.iter().map(|table| table.result)
    }

    /// Takes one action in each game, on the threads of the current rayon pool. Their number changes nothing.
    ///
    /// # Errors
    ///
    /// Unless there is a legal action for each game; nothing is then played. Or if a rule faults; the other
    /// games have then moved, and that one has begun again.
    pub fn step(&mut self, actions: &[Action]) -> Result<(), Error> {
        if actions.len() != self.tables.len() {
            let message = format!("there are {} actions for {} games", actions.len(), self.tables.len());
            return Err(Error::new(ErrorKind::Move, message));
        }
        if let Some(index) = self.states().zip(actions).position(|(state, &action)| !state.is_legal(action)) {
            let refusal = self.game.error(Fault::illegal(actions[index]));
            return Err(Error::new(ErrorKind::Move, format!("in game {index}, {refusal}")));
        }
        let steps = self
            .tables
            .par_iter_mut()
            .zip(actions)
            .with_min_len(SHARE)
            .map(|(table, &action)| table.step(action));
        steps.reduce(|| Ok(()), Result::and).map_err(|stuck| error(&self.game, stuck))
    }
}

fn error(game: &Game, stuck: Stuck) -> Error {
    match stuck {
        Stuck::Fault(fault) => game.error(fault),
        Stuck::NoChoice => Error::new(ErrorKind::Position, "no player comes to move from this position"),
    }
}

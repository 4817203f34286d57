//! A game in progress.

use std::fmt;

use serde::Serialize;

use super::narrator::narrate;
use super::{Ending, Error, ErrorKind, Event, Game, fault};
use crate::machine::{Ended, Fault, History, Machine, Pick, Random, Watch};
use crate::model::Id;
use crate::notation::Mover;
use crate::program::Stall;
use crate::program::layout::{CHOICE, CHOOSER, WINNER};
use crate::text::words::{closest, excerpt, series};

/// A game that waits for a move, or is over. It prints in the notation that [`Game::position`] reads.
#[derive(Clone)]
pub struct Position {
    pub(crate) game: Game,
    pub(crate) words: Vec<i64>,
    history: History,
    options: Vec<Pick>,
    legal: Vec<String>,
    chances: Vec<u32>,
    stall: Option<Stall>,
    ended: Option<Ended>,
    /// Where the moves began, unless that was the start.
    from: Option<String>,
    moves: Vec<String>,
    /// The last turn that was entered (none during setup), and how many moves came before it.
    entered: (Option<Vec<i64>>, usize),
    /// The same for the earliest turn that could yet be repeated, in a game that asks.
    era_began: Option<(Vec<i64>, usize)>,
    /// Whether a store holds a seed, or ever might. With more than two players they also serve as a key.
    pub(super) has_stores: bool,
}

/// A position as plain values. It serialises as a line of `mg trace --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct State {
    /// In the notation.
    pub position: String,
    /// See [`Position::resume`].
    pub resume: String,
    /// The seeds in each row, from top to bottom.
    pub board: Vec<Vec<u32>>,
    /// The seeds in each player's store.
    pub captured: Vec<u32>,
    /// See [`Position::to_move`].
    pub to_move: Option<String>,
    /// See [`Position::legal`].
    pub legal: Vec<String>,
    /// See [`Position::result`].
    pub result: Option<String>,
    /// See [`Position::chances`]. Only at a lot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chances: Option<Vec<u32>>,
    /// See [`Position::ending`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

impl Position {
    fn before(game: &Game, words: Vec<i64>, from: Option<String>) -> Self {
        let history = History::new(game.program());
        let stored = [&words, &game.notation().start].map(|words| game.notation().stores(words)).concat();
        Self {
            has_stores: game.players().len() > 2
                || stored.iter().any(|&seeds| seeds > 0)
                || !game.notation().rules.keeps_seeds_in_holes(),
            game: game.clone(),
            words,
            history,
            options: Vec::new(),
            legal: Vec::new(),
            chances: Vec::new(),
            stall: None,
            ended: None,
            era_began: None,
            from,
            moves: Vec::new(),
            entered: (None, 0),
        }
    }

    pub(super) fn start(game: &Game) -> Result<Self, Error> {
        let mut position = Self::before(game, game.program().blank.clone(), None);
        position.run(None, |machine| machine.start())?;
        Ok(position)
    }

    pub(super) fn read(game: &Game, text: &str) -> Result<Self, Error> {
        let notation = game.notation();
        let refusal = |why: String| {
            let example = notation.write(&notation.start, false);
            Error::new(
                ErrorKind::Position,
                format!(
                    "this is not a position of the game: {why}\nA position has the rows from top to bottom, the stores and the player to move, like \"{example}\""
                ),
            )
        };
        let written = notation.read(text).map_err(refusal)?;
        let over = written.mover == Some(Mover::GameOver);
        let mut position =
            Self::before(game, written.words.clone(), Some(notation.write(&written.words, over)));
        if written.in_setup {
            position = Self::start(game)?;
        } else if !over {
            position.run(None, |machine| machine.enter(&written.words))?;
        }
        for name in written.moves.iter().flatten() {
            position.play(name).map_err(|error| {
                if error.kind() == ErrorKind::Move { refusal(format!("in `moves=`, {error}")) } else { error }
            })?;
        }
        let is_as_written = || notation.write(&position.words, true) == notation.write(&written.words, true);
        if written.in_setup && (position.entered.0.is_some() || !is_as_written()) {
            return Err(refusal(
                "with `stage=setup`, it must stand as its `moves=` leave it during setup".to_owned(),
            ));
        }
        Ok(position)
    }

    /// The same position, reached in the same way, in a game with the same rules.
    pub(crate) fn in_game(&self, game: &Game) -> Result<Self, Error> {
        let mut position = self.from.as_ref().map_or_else(|| game.start(), |text| game.position(text))?;
        for name in &self.moves {
            position.play_watched(name)?;
        }
        Ok(position)
    }

    /// Runs the machine to the next choice. After a fault, nothing has changed.
    fn run(
        &mut self,
        name: Option<String>,
        work: impl FnOnce(&mut Machine<'_>) -> Result<(), Fault>,
    ) -> Result<Watch, Error> {
        let game = self.game.clone();
        let mut machine = game.machine();
        std::mem::swap(machine.history_mut(), &mut self.history);
        machine.load(&self.words);
        *machine.last_stall() = self.stall;
        let (result, mut watch) = machine.watching(work);
        if result.is_err() {
            machine.load(&self.words);
        }
        std::mem::swap(machine.history_mut(), &mut self.history);
        result.map_err(|fault| self.fault(fault, name.clone()))?;
        self.moves.extend(name);
        self.words.copy_from_slice(machine.words());
        (self.options, self.legal) = game.notation().legal(&machine).into_iter().unzip();
        let weight = |&option: &Pick| Some(machine.weight(machine.choice()?, option));
        self.chances = self.options.iter().filter_map(weight).collect();
        (self.stall, self.ended) = (*machine.last_stall(), watch.ended);
        let era = |words: &[i64]| game.program().era(words);
        if let Some(began) = watch.era_began.take().filter(|_| game.program().remembers)
            && self.era_began.as_ref().is_none_or(|(earlier, _)| era(earlier) != era(&began))
        {
            self.era_began = Some((began, self.moves.len()));
        }
        if let Some(entered) = watch.entered.take() {
            self.entered = (Some(entered), self.moves.len());
        }
        Ok(watch)
    }

    /// The game that it is a position of.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The legal moves: holes by column and then row, numbers by size, and words alphabetically.
    pub fn legal(&self) -> &[String] {
        &self.legal
    }

    /// How many chances each legal move has. Each has 1, unless a lot names it more than once.
    pub fn chances(&self) -> Vec<u32> {
        self.chances.clone()
    }

    /// A legal move at random, each as often as its chances. It takes one number from the generator.
    pub fn draw(&self, random: &mut Random) -> Option<&str> {
        self.legal.get(random.weighted(&self.chances)).map(String::as_str)
    }

    /// Why the game ended. None while it goes on, and for a finished position that was read from text.
    pub fn ending(&self) -> Option<Ending> {
        self.ended.map(|ended| self.game.ending(ended))
    }

    /// Text for [`Game::position`] from which play goes on exactly as it would from here.
    ///
    /// It is the position as it prints, unless the rules read `repeated`. Then it is the earliest position
    /// that could come again, with the moves since.
    pub fn resume(&self) -> String {
        match &self.era_began {
            Some((began, before)) if !self.is_over() => {
                self.game.notation().write(began, false) + &self.moves_since(*before)
            }
            _ => self.to_string(),
        }
    }

    fn moves_since(&self, before: usize) -> String {
        match &self.moves[before..] {
            [] => String::new(),
            since => format!(" moves={}", since.join(",")),
        }
    }

    /// The player who makes the next move, or `lot` if chance does. None once the game is over.
    pub fn to_move(&self) -> Option<&str> {
        let chooser = self.words[usize::from(CHOOSER)] as Id;
        (!self.is_over())
            .then(|| if chooser == 0 { "lot" } else { self.game.program().board.player_name(chooser) })
    }

    /// The winner's name or `draw`, once the game is over.
    pub fn result(&self) -> Option<&str> {
        self.is_over().then(|| self.game.notation().result_name(self.words[usize::from(WINNER)] as Id))
    }

    fn is_over(&self) -> bool {
        self.words[usize::from(CHOICE)] == 0
    }

    /// The moves that have been played since the start, or since the position was read.
    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    /// Plays one move, in any letter case, and tells what came of it.
    ///
    /// # Errors
    ///
    /// If the move is not legal, or a rule faults. The position is then unchanged.
    pub fn play(&mut self, name: &str) -> Result<Vec<Event>, Error> {
        let before = self.words.clone();
        let watch = self.play_watched(name)?;
        let mut events = narrate(&self.game, &before, &watch);
        events.iter_mut().for_each(|event| event.seeds.truncate(self.shown().len()));
        Ok(events)
    }

    pub(crate) fn play_watched(&mut self, name: &str) -> Result<Watch, Error> {
        let index = self.find_move(name).ok_or_else(|| self.illegal(name))?;
        let option = self.options[index];
        self.run(Some(self.legal[index].clone()), |machine| machine.play(option))
    }

    /// Its index among the legal moves.
    pub(crate) fn find_move(&self, name: &str) -> Option<usize> {
        let name = name.trim().to_lowercase();
        let own = self.to_move().and_then(|mover| name.strip_prefix(mover)?.strip_prefix('.'));
        self.legal.iter().position(|legal| *legal == name || Some(legal.as_str()) == own)
    }

    fn illegal(&self, name: &str) -> Error {
        let name = excerpt(name.trim());
        let message = match self.to_move() {
            None => format!("`{name}` cannot be played, because the game is over"),
            Some(mover) => {
                let words = self.legal.iter().map(String::as_str).filter(|legal| legal.len() > 4);
                let meant = closest(&name.to_lowercase(), words)
                    .map(|meant| format!(" (did you mean `{meant}`?)"))
                    .unwrap_or_default();
                format!("`{name}` is not a legal move{meant}; {mover} can play {}", series(&self.legal, "or"))
            }
        };
        Error::new(ErrorKind::Move, message)
    }

    /// The position as plain values. In mid-turn, the board is as it now stands.
    pub fn state(&self) -> State {
        State {
            position: self.to_string(),
            resume: self.resume(),
            chances: (self.to_move() == Some("lot")).then(|| self.chances()),
            ending: self.ending(),
            board: self.game.notation().rows(&self.words),
            captured: self.game.notation().stores(&self.words),
            to_move: self.to_move().map(str::to_owned),
            legal: self.legal.clone(),
            result: self.result().map(str::to_owned),
        }
    }

    /// A labelled board in plain text. A closed hole is `x`, and a `*` marks a hole that is named below it.
    pub fn diagram(&self) -> String {
        self.game.notation().diagram(&self.words)
    }

    /// A machine of its own, at this position.
    pub(crate) fn machine(&self) -> Machine<'_> {
        let mut machine = self.game.machine();
        machine.history_mut().copy_from(&self.history);
        machine.load(&self.words);
        machine
    }

    /// The error for a fault that was met some moves further on.
    pub(crate) fn fault(&self, fault: Fault, further: impl IntoIterator<Item = String>) -> Error {
        let moves: Vec<String> = self.moves.iter().cloned().chain(further).collect();
        Error::of(
            ErrorKind::Fault,
            vec![self.game.diagnostic(fault::problem(fault, self.from.as_deref(), &moves))],
        )
    }

    /// The same, for a line of options.
    pub(crate) fn fault_along(&self, fault: Fault, line: &[Pick]) -> Error {
        self.fault(fault, self.name_line(line))
    }

    /// The moves of a line of legal options, of which only the last may fault.
    pub(crate) fn name_line(&self, line: &[Pick]) -> Vec<String> {
        let mut machine = self.machine();
        let names = line.iter().map(|&option| {
            let name = self.game.notation().option_name(&machine, option);
            let _ = machine.play(option);
            name
        });
        names.collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = self.game.notation();
        match &self.entered {
            _ if self.is_over() => return out.write_str(&notation.write(&self.words, true)),
            (Some(entered), _) => out.write_str(&notation.write(entered, false))?,
            (None, _) => write!(out, "{} stage=setup", notation.write(&self.words, false))?,
        }
        out.write_str(&self.moves_since(self.entered.1))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Position").field(&self.to_string()).finish()
    }
}

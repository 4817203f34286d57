//! `mg replay`

use std::fs::File;
use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use crate::{Archive, Opened, Replay};

use super::failure::{Failure, Outcome};
use super::output::{colour_on_stderr, counted, say, tell};
use super::record_file::{self, failure_in, warn};
use super::trace::trace;

/// Step through a saved game, or the Oware games of an OGN file
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mg replay saved.txt\n  mg replay tournament.ogn --number 3")]
pub struct Arguments {
    /// A record that `mg play --save` wrote, or an OGN file
    file: PathBuf,
    /// Replays by these rules, and not by those that the game was played with
    #[arg(long)]
    game: Option<PathBuf>,
    /// Replays only this game of a file that has several, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    number: Option<u32>,
    /// Shows every move at once; on a terminal, each otherwise waits for Enter
    #[arg(long)]
    all: bool,
    /// Prints the state at the start and after each move, a line of JSON each
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Stepping,
    Running,
    Quit,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
        let mut pace = if is_watched && !self.all && !self.json { Pace::Stepping } else { Pace::Running };
        match record_file::open(&self.file)? {
            Opened::Record(record) => {
                self.refuse_number_past(1)?;
                let replay = match &self.game {
                    Some(game) => record_file::replay_by(&record, &self.file, game),
                    None => record_file::replay(&record, &self.file, None),
                };
                self.show(replay?, &mut pace)
            }
            Opened::Ogn(games) if self.game.is_none() => self.show_all(*games, &mut pace),
            _ => Err(Failure::Usage("`--game` is only for a record that `mg play` saved".to_owned())),
        }
    }

    fn refuse_number_past(&self, count: usize) -> Outcome {
        match self.number {
            Some(number) if number as usize > count => Err(Failure::Input(format!(
                "there is no game {number}; {} has {}",
                self.file.display(),
                counted(count, "game")
            ))),
            _ => Ok(()),
        }
    }

    /// The number of games, for their titles. It takes a reading of its own, which a pipe does not allow.
    fn count(&self) -> Outcome<Option<usize>> {
        if self.json || !self.file.is_file() {
            return Ok(None);
        }
        Ok(if let Opened::Ogn(games) = record_file::open(&self.file)? { Some(games.count()) } else { None })
    }

    /// A mistake in one game does not hide the next.
    fn show_all(&self, games: Archive<File>, pace: &mut Pace) -> Outcome {
        let count = self.count()?;
        count.map_or(Ok(()), |count| self.refuse_number_past(count))?;
        let (mut outcome, mut number) = (Ok(()), 0);
        for game in games.take(self.number.map_or(usize::MAX, |only| only as usize)) {
            let game = game.map_err(|error| failure_in(&self.file, error))?;
            number += 1;
            if self.number.is_some_and(|only| only as usize != number) {
                continue;
            }
            let which = match count {
                Some(count) => (count > 1).then(|| format!("Game {number} of {count}")),
                None => Some(format!("Game {number}")),
            };
            let title = [which.unwrap_or_default(), game.title()].join(": ");
            let title = title.trim_matches([':', ' ']);
            if !self.json && !title.is_empty() {
                say(format_args!(
                    "{}{title}\n",
                    if number > 1 && self.number.is_none() { "\n" } else { "" }
                ))?;
            }
            match game
                .replay()
                .map_err(|error| failure_in(&self.file, error))
                .and_then(|replay| self.show(replay, pace))
            {
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(failure) => {
                    tell(&failure.render(colour_on_stderr()));
                    outcome = Err(Failure::No);
                }
                Ok(()) if *pace == Pace::Quit => break,
                Ok(()) => {}
            }
        }
        self.refuse_number_past(number).and(outcome)
    }

    fn show(&self, replay: Replay, pace: &mut Pace) -> Outcome {
        let moves = replay.moves.iter().map(String::as_str).take_while(|_| {
            if *pace == Pace::Stepping {
                *pace = ask();
            }
            *pace != Pace::Quit
        });
        trace(replay.start, moves, self.json)?;
        if *pace == Pace::Quit {
            return Ok(());
        }
        replay.warnings.iter().for_each(|warning| warn(&self.file, warning));
        replay.error.map_or(Ok(()), |error| Err(failure_in(&self.file, error)))
    }
}

fn ask() -> Pace {
    tell("Press Enter for the next move, or type all or quit: ");
    let answer = io::stdin().lock().lines().next().and_then(Result::ok);
    match answer.map(|answer| answer.trim().to_lowercase()).as_deref() {
        None | Some("q" | "quit" | "exit") => Pace::Quit,
        Some("a" | "all") => Pace::Running,
        Some(_) => Pace::Stepping,
    }
}

//! Play line by line, for pipes and screen readers.

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::AtomicBool;

use mg::{ErrorKind, Position, Random};

use super::seats::Seats;
use crate::cli::failure::Outcome;
use crate::cli::output::{capitalised, printable, say};

const HELP: &str = "\
Type a move and press Enter. A hole is its column letter and its row number, such as c1.
  undo   takes back your last move
  help   shows this
  quit   leaves the game";
const MAX_LINE: u64 = 1 << 20;

pub fn play(start: Position, seats: &Seats, seed: u64) -> Outcome {
    say(printable(&format!(
        "{}. Type a move, or undo, help or quit.\n",
        start.game().description().about().name
    )))?;
    say(start.diagram())?;
    let mut table = Table { position: start.clone(), start, seats, turns: Vec::new() };
    let (mut random, mut typed) = (Random::new(seed), Vec::new());
    while let Some(mover) = table.position.to_move() {
        if let Some(computer) = seats.computer(mover) {
            let line = computer.choose(&table.position, &mut random, &AtomicBool::new(false));
            table.play(&line[0])?;
            continue;
        }
        let Some(word) = typed.pop() else {
            let Some(words) = ask(&table.position)? else { return Ok(()) };
            typed = words;
            continue;
        };
        // A game's own word outranks a command.
        match word.as_str() {
            _ if table.position.legal().contains(&word) => table.play_typed(&word, &mut typed)?,
            "quit" | "exit" | "q" => return Ok(()),
            "help" | "?" => say(HELP)?,
            "undo" => table.undo()?,
            _ => table.play_typed(&word, &mut typed)?,
        }
    }
    Ok(say(match table.position.result() {
        Some("draw") | None => "The game is a draw.".to_owned(),
        Some(winner) => format!("{} wins.", capitalised(winner)),
    })?)
}

/// The words of the next line, last first. None at the end of input.
fn ask(position: &Position) -> io::Result<Option<Vec<String>>> {
    let mut out = io::stdout();
    write!(
        out,
        "{} to move ({}): ",
        capitalised(position.to_move().unwrap_or_default()),
        position.legal().join(" ")
    )?;
    out.flush()?;
    let mut line = Vec::new();
    let read = io::stdin().lock().take(MAX_LINE).read_until(b'\n', &mut line)?;
    writeln!(out)?;
    let line = String::from_utf8_lossy(&line).to_lowercase();
    let words = line
        .split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | '\u{feff}'))
        .filter(|word| !word.is_empty());
    Ok((read > 0).then(|| words.rev().map(str::to_owned).collect()))
}

struct Table<'a> {
    start: Position,
    position: Position,
    seats: &'a Seats,
    /// How many moves came before each that a person made.
    turns: Vec<usize>,
}

impl Table<'_> {
    fn play(&mut self, name: &str) -> Outcome {
        let (mover, before) =
            (self.position.to_move().unwrap_or_default().to_owned(), self.position.moves().len());
        let events = self.position.play(name)?;
        self.turns.extend(self.seats.computer(&mover).is_none().then_some(before));
        say(if mover == "lot" {
            format!("The lot falls on {name}.")
        } else {
            format!("{} plays {name}.", capitalised(&mover))
        })?;
        events.iter().try_for_each(|event| say(format_args!("  {}", event.text)))?;
        Ok(say(format_args!("\n{}", self.position.diagram()))?)
    }

    /// After an illegal move the game goes on, without the rest of that line.
    fn play_typed(&mut self, name: &str, rest: &mut Vec<String>) -> Outcome {
        match self.play(name) {
            Err(crate::cli::failure::Failure::Game(error)) if error.kind() == ErrorKind::Move => {
                rest.clear();
                Ok(say(format_args!("{error}."))?)
            }
            outcome => outcome,
        }
    }

    fn undo(&mut self) -> Outcome {
        let Some(kept) = self.turns.pop() else { return Ok(say("There is no move of yours to take back.")?) };
        let mut position = self.start.clone();
        for name in &self.position.moves()[position.moves().len()..kept] {
            position.play(name)?;
        }
        say(format_args!(
            "Took back {}.\n\n{}",
            self.position.moves()[kept..].join(" "),
            position.diagram()
        ))?;
        self.position = position;
        Ok(())
    }
}

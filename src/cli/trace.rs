//! `mg trace`

use std::path::Path;

use crate::{Event, Position};

use super::failure::{Failure, Outcome};
use super::output::{capitalised, printable, say, say_json};
use super::setup::Setup;

/// Show each lap and capture of some moves, with the line of the rule behind it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mg trace hoyito --moves \"a1 c2\"")]
pub struct Arguments {
    #[command(flatten)]
    setup: Setup,
    /// The moves, separated by spaces or commas, with or without move numbers
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    moves: Vec<String>,
    /// Prints the state at the start and after each move, a line of JSON each
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        trace(self.setup.position()?, crate::split_moves(&self.moves.join(" ")), self.json)
    }
}

pub fn trace<'a>(mut position: Position, moves: impl Iterator<Item = &'a str>, json: bool) -> Outcome {
    show(&position, json)?;
    for (index, name) in moves.enumerate() {
        let mover = capitalised(position.to_move().unwrap_or_default());
        let events = position.play(name).map_err(|error| match error.kind() {
            crate::ErrorKind::Move => Failure::Input(format!("move {}: {error}", index + 1)),
            _ => error.into(),
        })?;
        if !json {
            say(format_args!("\n{}. {mover}: {}", index + 1, name.to_lowercase()))?;
            show_events(&events)?;
        }
        show(&position, json)?;
    }
    Ok(())
}

fn show_events(events: &[Event]) -> Outcome {
    let width = events.iter().map(|event| event.text.chars().count()).max().unwrap_or(0).min(64);
    for Event { text, rule, .. } in events {
        let file = Path::new(&rule.file).file_name().unwrap_or_default().to_string_lossy();
        say(printable(&format!("  {text:width$}  {file}:{}", rule.line)))?;
    }
    Ok(())
}

fn show(position: &Position, json: bool) -> Outcome {
    if json {
        return Ok(say_json(&position.state())?);
    }
    say(format_args!("{}{position}", position.diagram()))?;
    Ok(say(match position.to_move() {
        Some(mover) => format!("{} to move: {}", capitalised(mover), position.legal().join(" ")),
        None => position.verdict().unwrap_or_default(),
    })?)
}

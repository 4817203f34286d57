//! `mg trace`

use std::io;
use std::path::Path;

use crate::{Event, Position};

use super::failure::{Failure, Outcome};
use super::output::{capitalised, printable, say, say_json, say_wrapped};
use super::setup::Setup;
use crate::display::reasons::Reasons;
use crate::display::words::{label, labelled, whose_move};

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
    let mut reasons = Reasons::default();
    for (index, name) in moves.enumerate() {
        let mover = capitalised(position.to_move().unwrap_or_default());
        let title = labelled(&position, &name.to_lowercase());
        let mut events = position.play(name).map_err(|error| match error.kind() {
            crate::ErrorKind::Move => Failure::Input(format!("move {}: {error}", index + 1)),
            _ => error.into(),
        })?;
        if !json {
            say(printable(&format!("\n{}. {mover}: {title}", index + 1)))?;
            reasons.sift(index, &mut events);
            show_events(&events)?;
        }
        show(&position, json)?;
    }
    Ok(())
}

fn show_events(events: &[Event]) -> Outcome {
    let width = events.iter().map(|event| event.text.chars().count()).max().unwrap_or(0).min(64);
    for Event { text, says, rule, .. } in events {
        let file = Path::new(&rule.file).file_name().unwrap_or_default().to_string_lossy();
        say(printable(&format!("  {text:width$}  {file}:{}", rule.line)))?;
        says.iter().try_for_each(|says| say_wrapped("    ", &format!("“{says}”")))?;
    }
    Ok(())
}

fn show(position: &Position, json: bool) -> Outcome {
    if json {
        return Ok(say_json(&position.state())?);
    }
    say(format_args!("{}{position}", printable(&position.diagram())))?;
    show_question(position)?;
    Ok(say(match position.verdict() {
        Some(verdict) => verdict,
        None => format!("{}: {}", whose_move(position), position.legal().join(" ")),
    })?)
}

/// With each move that has a label on a line of its own.
pub fn show_question(position: &Position) -> io::Result<()> {
    position.question().map_or(Ok(()), |question| say_wrapped("", &question))?;
    // The diagram has named the holes already.
    let places = position.places();
    let is_drawn = |name: &str, label: &str| {
        places
            .iter()
            .any(|place| place.row > 0 && place.name == name && place.local_name.as_deref() == Some(label))
    };
    let labels = position.legal().iter().filter_map(|name| Some((name, label(position, name)?)));
    labels
        .filter(|(name, label)| !is_drawn(name, label))
        .try_for_each(|(name, label)| say_wrapped(&format!("  {name}: "), label))
}

//! Play on a full screen, with the seeds sown one by one.

// Each module uses only those above it.
mod ink;

mod terminal;

mod log;
mod page;
mod picker;
mod plan;

mod prompt;
mod scene;
mod seeds;

mod board;
mod table;

mod keys;

mod view;

use std::io::{self, BufRead, IsTerminal};
use std::time::Duration;

use ratatui::crossterm::event::{self, Event};

use super::session::Session;
use crate::cli::failure::Outcome;
use crate::cli::output::{has_told, tell};
use keys::Command;
pub use picker::pick;
pub use scene::Speed;
use table::Table;
use terminal::{Terminal, is_interrupt};
use view::View;

/// Whether a person is at a terminal that can show it.
pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
        && ratatui::crossterm::terminal::size().is_ok_and(|(columns, rows)| columns > 0 && rows > 0)
}

/// Plays until the player leaves, and gives the game as it then stands. `another`, if there is one, makes
/// a new game for a player who asks. The terminal has been restored by the time this returns.
pub fn play(
    session: Session,
    speed: Speed,
    another: Option<&dyn Fn() -> Outcome<Session>>,
) -> Outcome<Session> {
    let mut table = Table::new(session, speed)?;
    let mut view = View::default();
    view.offers_another = another.is_some();
    if has_told() {
        tell("Press Enter to play.\n");
        io::stdin().lock().skip_until(b'\n')?;
    }
    let mut terminal = Terminal::take()?;
    let mut is_stale = true;
    loop {
        is_stale |= table.tick()?;
        if std::mem::take(&mut is_stale) {
            terminal.draw(|buffer| view.draw(buffer, &mut table))?;
        }
        if table.patience().is_none() {
            table.session.save()?;
        }
        if !event::poll(table.patience().unwrap_or(Duration::from_secs(60)))? {
            continue;
        }
        is_stale = true;
        let command = match terminal.read()? {
            Event::Key(key) if is_interrupt(key) => Some(Command::Quit),
            Event::Key(key) if !key.is_release() => table.press(key)?,
            Event::Mouse(mouse) => table.point(mouse, view.target(mouse.column, mouse.row))?,
            _ => None,
        };
        match command {
            Some(Command::Quit) => break,
            Some(Command::Undo) => table.undo()?,
            Some(Command::Redo) => table.redo()?,
            Some(Command::Hint) => {
                table.skip();
                table.hint();
            }
            Some(way @ (Command::Faster | Command::Slower)) => {
                table.speed = table.speed.changed(if way == Command::Faster { 1 } else { -1 });
                table.notice = format!("Speed: {}.", table.speed.name());
            }
            Some(Command::Rules) => {
                let rules = table.position().game().explain()?.to_string();
                if !page::read(&mut terminal, &rules)? {
                    break;
                }
            }
            Some(Command::Again) => {
                if let Some(another) = another {
                    table = Table::new(another()?, table.speed)?;
                }
            }
            None => {}
        }
    }
    drop(terminal);
    table.session.close()?;
    Ok(table.session)
}

//! The rules and the keys, as a page to scroll through.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, MouseEventKind};
use ratatui::layout::Rect;

use super::ink;
use super::terminal::{Terminal, is_interrupt};
use crate::cli::failure::Outcome;

const GUIDE: &str = "\
The screen
----------

A hole has its name on top and its count underneath. Arrows show the way that seeds go.

  thick border    the hole under the cursor, or where the hand is
  double border   where the last seed would land, or a capture
  + in a corner   a seed would fall here
  letter          who owns the hole
  *               marked by the rules; the top line says how
  §               has a name of its own; the top line gives it
  6 ◆1            six seeds, of which one is of the kind ◆
  ╱╱╱ or x        closed

Keys
----

  arrows, Enter   choose a move and play it; or type it, or click it
  Space           skip the sowing
  + and -         sow faster or slower
  u, r, h, q      undo, redo, hint, quit; with Enter if a move can begin so
  PgUp, PgDn      scroll the log";

/// Shows the page until it is closed. False if the program is to end.
pub fn read(terminal: &mut Terminal, rules: &str) -> Outcome<bool> {
    let text = format!("{}\n\n{GUIDE}", rules.trim_end());
    let (mut top, mut height) = (0, 0);
    loop {
        terminal.draw(|buffer| height = draw(buffer, &text, &mut top))?;
        let by = match terminal.read()? {
            Event::Key(key) if is_interrupt(key) => return Ok(false),
            Event::Key(key) if !key.is_release() => match key.code {
                KeyCode::Up => -1,
                KeyCode::Down => 1,
                KeyCode::PageUp => -height,
                KeyCode::PageDown | KeyCode::Char(' ') => height,
                KeyCode::Home => isize::MIN,
                KeyCode::End => isize::MAX,
                _ => return Ok(true),
            },
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => -3,
                MouseEventKind::ScrollDown => 3,
                MouseEventKind::Down(_) => return Ok(true),
                _ => 0,
            },
            _ => 0,
        };
        top = top.saturating_add_signed(by);
    }
}

/// Gives the number of lines on a screenful.
fn draw(buffer: &mut Buffer, text: &str, top: &mut usize) -> isize {
    let indent = buffer.area.width.saturating_sub(88) / 2;
    let area = Rect { x: indent, width: buffer.area.width - 2 * indent, ..buffer.area };
    let lines: Vec<String> = text.lines().flat_map(|line| ink::wrapped(line, area.width)).collect();
    let height = area.height.saturating_sub(2);
    *top = (*top).min(lines.len().saturating_sub(height.into()));
    for (n, line) in (0..height).zip(&lines[*top..]) {
        let is_heading = lines
            .get(*top + usize::from(n) + 1)
            .is_some_and(|next| next.starts_with("---") || next.starts_with("==="));
        ink::left(buffer, ink::line(area, n), line, if is_heading { ink::BOLD } else { ink::PLAIN });
    }
    let mut keys = ink::line(area, height + 1);
    ink::key(buffer, &mut keys, "Esc", "back to the game");
    ink::key(buffer, &mut keys, "↑↓", "scroll");
    if *top + usize::from(height) < lines.len() {
        ink::key(buffer, &mut keys, "Space", "more");
    }
    height as isize
}

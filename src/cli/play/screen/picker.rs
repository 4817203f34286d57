//! Choosing a built-in game from a list that narrows as you type.

use std::time::Duration;

use crate::Entry;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Margin, Position, Rect};

use super::ink;
use super::terminal::{Terminal, is_interrupt, letter_of};
use crate::cli::FIRST_GAME;
use crate::cli::failure::Outcome;
use crate::cli::output::counted;

const MAX_SEARCH: usize = 60;

struct Picker {
    typed: String,
    /// What `games` was found with.
    searched: String,
    games: Vec<Entry>,
    cursor: usize,
    top: usize,
    list: Rect,
}

/// The id of the game chosen, if one was.
pub fn pick() -> Outcome<Option<String>> {
    let games = crate::catalogue("");
    let cursor = games.iter().position(|game| game.id == FIRST_GAME).unwrap_or(0);
    let (typed, searched) = Default::default();
    let mut picker =
        Picker { typed, searched, games, cursor, top: cursor.saturating_sub(5), list: Rect::ZERO };
    let mut terminal = Terminal::take()?;
    loop {
        if !event::poll(Duration::ZERO)? {
            picker.search();
            terminal.draw(|buffer| picker.draw(buffer))?;
        }
        let page = picker.list.height as isize;
        let mut is_chosen = false;
        match terminal.read()? {
            Event::Key(key) if is_interrupt(key) => return Ok(None),
            Event::Key(key) if !key.is_release() => match key.code {
                KeyCode::Esc if picker.typed.is_empty() => return Ok(None),
                KeyCode::Esc => picker.typed.clear(),
                KeyCode::Enter => is_chosen = true,
                KeyCode::Backspace => _ = picker.typed.pop(),
                KeyCode::Up => picker.step(-1),
                KeyCode::Down => picker.step(1),
                KeyCode::PageUp => picker.step(-page),
                KeyCode::PageDown => picker.step(page),
                KeyCode::Home => picker.step(isize::MIN),
                KeyCode::End => picker.step(isize::MAX),
                _ => picker.typed.extend(letter_of(key).filter(|_| picker.typed.len() < MAX_SEARCH)),
            },
            Event::Mouse(mouse) => match (mouse.kind, picker.game_at(Position::new(mouse.column, mouse.row)))
            {
                (MouseEventKind::ScrollUp, _) => picker.step(-3),
                (MouseEventKind::ScrollDown, _) => picker.step(3),
                (MouseEventKind::Down(MouseButton::Left), Some(index)) => {
                    (picker.cursor, is_chosen) = (index, true)
                }
                _ => {}
            },
            _ => {}
        }
        if is_chosen {
            picker.search();
            if let Some(game) = picker.games.get(picker.cursor) {
                return Ok(Some(game.id.clone()));
            }
        }
    }
}

impl Picker {
    fn search(&mut self) {
        if self.searched != self.typed {
            self.games = crate::catalogue(&self.typed);
            // A game of that very name comes before those that only mention it.
            let wanted = self.typed.trim().to_lowercase();
            self.games.sort_by_cached_key(|game| {
                let name = game.name.to_lowercase();
                (name != wanted && game.id != wanted, !name.starts_with(&wanted))
            });
            (self.searched, self.cursor, self.top) = (self.typed.clone(), 0, 0);
        }
    }

    fn step(&mut self, by: isize) {
        self.search();
        self.cursor = self.cursor.saturating_add_signed(by).min(self.games.len().saturating_sub(1));
    }

    fn game_at(&self, at: Position) -> Option<usize> {
        self.list
            .contains(at)
            .then(|| self.top + usize::from(at.y - self.list.y))
            .filter(|&index| index < self.games.len())
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area.inner(Margin::new((buffer.area.width.saturating_sub(110) / 2).max(1), 0));
        let mut line = ink::line(area, 0);
        ink::write(buffer, &mut line, "Find a game: ", ink::BOLD);
        ink::write(buffer, &mut line, &format!("{}_ ", self.typed), ink::SOWN);
        ink::right(buffer, line, &counted(self.games.len(), "game"), ink::FAINT);
        ink::left(buffer, ink::line(area, 1), "Type a name, a region or a board, such as 4x8.", ink::FAINT);

        self.list = Rect { y: area.y + 3, height: area.height.saturating_sub(6), ..area };
        self.top = self.top.max((self.cursor + 1).saturating_sub(self.list.height.into())).min(self.cursor);
        if self.games.is_empty() {
            ink::left(buffer, self.list, "No game has all of those words.", ink::PLAIN);
        }
        for (n, (index, game)) in (0..self.list.height).zip(self.games.iter().enumerate().skip(self.top)) {
            let mut line = ink::line(self.list, n);
            let (sign, style) = if index == self.cursor { ('>', ink::CHOSEN) } else { (' ', ink::PLAIN) };
            buffer.set_style(line, style);
            for (text, width) in [
                (format!("{sign} {}", game.name), 34),
                (game.board.clone(), 11),
                (game.regions.join("; "), u16::MAX),
            ] {
                let width = width.min(line.width);
                ink::left(buffer, Rect { width: width.saturating_sub(1), ..line }, &text, style);
                line = Rect { x: line.x + width, width: line.width - width, ..line };
            }
        }
        if let Some(game) = self.games.get(self.cursor) {
            let also = if game.aliases.is_empty() {
                String::new()
            } else {
                format!("   Also called {}", game.aliases.join(", "))
            };
            ink::left(
                buffer,
                ink::line(area, self.list.height + 4),
                &format!("mg play {}{also}", game.id),
                ink::FAINT,
            );
        }
        let mut keys = ink::line(area, self.list.height + 5);
        for (key, meaning) in [
            ("↑↓", "choose"),
            ("Enter", "play"),
            ("Esc", if self.typed.is_empty() { "quit" } else { "clear" }),
        ] {
            ink::key(buffer, &mut keys, key, meaning);
        }
    }
}

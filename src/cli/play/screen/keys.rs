//! What the keys and the mouse do to a game.

use crate::PlaceKind;
use ratatui::crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};

use super::table::Table;
use super::terminal::letter_of;
use crate::cli::failure::Outcome;
use crate::cli::output::capitalised;

const MAX_TYPED: usize = 40;
const PAGE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Again,
    Undo,
    Redo,
    Hint,
    Rules,
    Faster,
    Slower,
    Quit,
}

const COMMANDS: [(Command, char, &str); 9] = [
    (Command::Again, 'n', "new"),
    (Command::Undo, 'u', "undo"),
    (Command::Redo, 'r', "redo"),
    (Command::Hint, 'h', "hint"),
    (Command::Rules, '?', "rules"),
    (Command::Faster, '+', "faster"),
    (Command::Faster, '=', "faster"),
    (Command::Slower, '-', "slower"),
    (Command::Quit, 'q', "quit"),
];

/// What a click is aimed at.
#[derive(Clone, Copy)]
pub enum Target {
    Place(usize),
    /// An index into the legal moves.
    Choice(usize),
    Command(Command),
}

impl Table {
    /// Whether a letter may begin a move, so that as a command it needs Enter. Every hole counts, playable or
    /// not, so that a slip of the finger on a wide board cannot quit the game.
    fn begins_a_move(&self, letter: char) -> bool {
        let holes = self.scene.places.iter().filter(|place| place.row > 0).map(|place| &place.name);
        self.position().to_move().is_some()
            && holes.chain(self.choices()).any(|name| name.starts_with(letter))
    }

    /// What to press for a command.
    pub fn key_for(&self, wanted: Command) -> String {
        let letter = COMMANDS.iter().find(|(command, ..)| *command == wanted).map_or(' ', |entry| entry.1);
        if self.begins_a_move(letter) { format!("{letter}↵") } else { letter.to_string() }
    }

    /// Gives the command that the key stands for, if it is one.
    pub fn press(&mut self, key: KeyEvent) -> Outcome<Option<Command>> {
        self.notice.clear();
        let letter = letter_of(key).and_then(|letter| letter.to_lowercase().next());
        let is_over = self.position().to_move().is_none();
        let command = COMMANDS.iter().find(|&&(command, key, _)| {
            Some(key) == letter
                && self.typed.is_empty()
                && !self.begins_a_move(key)
                && (is_over || command != Command::Again)
        });
        match (key.code, command) {
            (_, Some(&(command, ..))) => return Ok(Some(command)),
            (KeyCode::F(1), _) => return Ok(Some(Command::Rules)),
            (KeyCode::PageUp, _) => self.log.back += PAGE,
            (KeyCode::PageDown, _) => self.log.back = self.log.back.saturating_sub(PAGE),
            // A key that skips a sowing must not also play a move that nobody has looked at.
            _ if self.film.is_some()
                && self.typed.is_empty()
                && !letter.is_some_and(char::is_alphanumeric) =>
            {
                self.skip()
            }
            (KeyCode::Enter, _) => return self.enter(),
            (KeyCode::Esc, _) => self.typed.clear(),
            (KeyCode::Backspace, _) => _ = self.typed.pop(),
            (KeyCode::Left | KeyCode::BackTab, _) => self.step(-1),
            (KeyCode::Right | KeyCode::Tab, _) => self.step(1),
            (KeyCode::Up, _) => self.climb(-1),
            (KeyCode::Down, _) => self.climb(1),
            _ => self.type_in(letter.filter(|letter| !letter.is_whitespace())),
        }
        Ok(None)
    }

    fn type_in(&mut self, letter: Option<char>) {
        self.skip();
        self.typed.extend(letter.filter(|_| self.typed.len() < MAX_TYPED));
        if let Some(&first) = self.matches(&self.typed).first().filter(|_| letter.is_some()) {
            self.point_at(first);
        }
    }

    /// The choice that is exactly this, or else all that begin with it.
    fn matches(&self, typed: &str) -> Vec<usize> {
        let choices = self.choices();
        match choices.iter().position(|name| name == typed) {
            Some(exact) => vec![exact],
            None => (0..choices.len()).filter(|&index| choices[index].starts_with(typed)).collect(),
        }
    }

    fn enter(&mut self) -> Outcome<Option<Command>> {
        self.skip();
        let typed = std::mem::take(&mut self.typed);
        let command = COMMANDS.iter().find(|(command, key, word)| {
            (typed == *word || typed == key.to_string())
                && *command != Command::Again
                && !self.choices().contains(&typed)
        });
        match (command, &self.matches(&typed)[..]) {
            (Some(&(command, ..)), _) => return Ok(Some(command)),
            _ if typed.is_empty() => self.choose(self.cursor)?,
            (_, &[only]) => self.choose(only)?,
            (_, []) => self.notice = self.refusal(&typed),
            _ => self.notice = format!("Several moves begin with {typed}. Type more of one."),
        }
        Ok(None)
    }

    fn choose(&mut self, index: usize) -> Outcome {
        self.typed.clear();
        self.choices().get(index).cloned().map_or(Ok(()), |name| self.play(&name))
    }

    fn refusal(&self, name: &str) -> String {
        let Some(mover) = self.position().to_move() else { return "The game is over.".to_owned() };
        if self.choices().is_empty() {
            return "It is not your move yet.".to_owned();
        }
        let why = match self.place_of(name).map(|place| &self.scene.places[place]) {
            None => "is not a move here".to_owned(),
            Some(place) if place.closed => "is closed".to_owned(),
            Some(place) => match place.owner.as_deref().filter(|&owner| owner != mover) {
                Some(owner) => format!("is {}'s", capitalised(owner)),
                None if place.seeds == 0 => "is empty".to_owned(),
                None => "cannot be played now".to_owned(),
            },
        };
        format!("{name} {why}. You can play {}.", self.choices().join(" "))
    }

    fn step(&mut self, by: isize) {
        self.typed.clear();
        let seats = self.in_reading_order();
        if let Some(at) = seats.iter().position(|&(_, index)| index == self.cursor) {
            self.point_at(seats[(at as isize + by).rem_euclid(seats.len() as isize) as usize].1);
        }
    }

    /// Goes to the nearest choice in another row; in a long list of numbers, ten along.
    fn climb(&mut self, by: i32) {
        self.typed.clear();
        let seats = self.in_reading_order();
        let Some(&((row, column), _)) = seats.iter().find(|&&(_, index)| index == self.cursor) else {
            return;
        };
        let beyond = seats.iter().filter(|((other, _), _)| (other - row).signum() == by);
        match beyond.min_by_key(|((other, along), _)| ((other - row).abs(), (along - column).abs())) {
            Some(&(_, index)) => self.point_at(index),
            None if row == i32::from(self.grid.rows) && seats.len() > 10 => self.step(-10 * by as isize),
            None if row == i32::from(self.grid.rows) => self.step(by as isize),
            None => {}
        }
    }

    pub fn point(&mut self, mouse: MouseEvent, target: Option<Target>) -> Outcome<Option<Command>> {
        let choice = match target {
            Some(Target::Choice(index)) => Some(index),
            Some(Target::Place(place)) => {
                self.choices().iter().position(|name| self.place_of(name) == Some(place))
            }
            _ => None,
        };
        match (mouse.kind, target, choice) {
            (MouseEventKind::ScrollUp, ..) => self.log.back += 1,
            (MouseEventKind::ScrollDown, ..) => self.log.back = self.log.back.saturating_sub(1),
            (MouseEventKind::Moved, _, Some(index)) if index != self.cursor => {
                self.notice.clear();
                self.point_at(index);
            }
            (MouseEventKind::Down(MouseButton::Left), ..) => {
                self.notice.clear();
                match (target, choice) {
                    (Some(Target::Command(command)), _) => return Ok(Some(command)),
                    _ if self.film.is_some() => self.skip(),
                    (_, Some(index)) => self.choose(index)?,
                    (Some(Target::Place(place)), _) if self.scene.places[place].kind != PlaceKind::Store => {
                        self.notice = self.refusal(&self.scene.places[place].name);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(None)
    }
}

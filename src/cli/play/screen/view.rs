//! The whole screen of a game: the title, the board, the prompt, the log and the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};

use super::board::{Board, handful};
use super::ink;
use super::keys::{Command, Target};
use super::table::Table;
use crate::cli::output::capitalised;
use crate::display::words::verdict;

const LEAST: Size = Size::new(24, 10);
/// The title, two lines of prompt, and the keys.
const FIXED_LINES: u16 = 4;
const TEXT_WIDTH: u16 = 88;

/// What is remembered from one picture to the next.
#[derive(Default)]
pub struct View {
    pub offers_another: bool,
    scroll: Position,
    /// The first of the words or numbers on offer that is shown.
    first_word: usize,
    /// The widest count so far, so that the board does not change size back and forth.
    digits: u16,
    targets: Vec<(Rect, Target)>,
}

impl View {
    pub fn target(&self, x: u16, y: u16) -> Option<Target> {
        self.targets.iter().find(|(rect, _)| rect.contains(Position::new(x, y))).map(|&(_, target)| target)
    }

    pub fn draw(&mut self, buffer: &mut Buffer, table: &mut Table) {
        let screen = buffer.area;
        self.targets.clear();
        if screen.width < LEAST.width || screen.height < LEAST.height {
            let text = format!("Too small: {}x{} is needed. Ctrl-C quits.", LEAST.width, LEAST.height);
            for (n, line) in (0..).zip(ink::wrapped(&text, screen.width)) {
                ink::left(buffer, ink::line(screen, n), &line, ink::PLAIN);
            }
            return;
        }
        let holes = table.scene.places.iter().zip(&table.grid.spots).filter(|(_, spot)| spot.is_some());
        self.digits =
            holes.map(|(place, _)| place.seeds.max(10).ilog10() as u16 + 1).fold(self.digits, u16::max);
        let room = screen.height - FIXED_LINES;
        let plan = table.grid.plan(Size::new(screen.width, room), self.digits);
        let height = plan.height().min(room - 1);
        let gap = u16::from(room - height >= 8);
        let text = screen
            .inner(Margin::new((screen.width.saturating_sub(TEXT_WIDTH.max(plan.size.width)) / 2).max(1), 0));

        let board = Board {
            grid: &table.grid,
            plan: &plan,
            scene: &table.scene,
            players: table.position().game().players(),
            earlier: &table.earlier,
            legal: table.choices().iter().filter_map(|name| table.place_of(name)).collect(),
            cursor: table.choices().get(table.cursor).and_then(|name| table.place_of(name)),
            lap: &table.preview.lap,
        };
        let spaces = board.draw(buffer, Rect { y: 1 + gap, height, ..screen }, &mut self.scroll);
        self.targets.extend(spaces.into_iter().map(|(rect, place)| (rect, Target::Place(place))));

        let prompt = 1 + height + 2 * gap;
        title(buffer, ink::line(text, 0), table);
        self.prompt(buffer, ink::line(text, prompt), table);
        detail(buffer, ink::line(text, prompt + 1), table);
        table.log.draw(buffer, Rect { y: prompt + 2, height: screen.height - prompt - 3, ..text });
        self.keys(buffer, ink::line(text, screen.height - 1), table);
    }

    fn prompt(&mut self, buffer: &mut Buffer, mut line: Rect, table: &Table) {
        let position = table.position();
        let side = table.film.as_ref().map(|film| film.mover.as_str()).or(position.to_move());
        let colour =
            |name: &str| ink::player(position.game().players().iter().position(|player| player == name));
        let Some(side) = side else {
            let style = colour(position.result().unwrap_or_default()).patch(ink::CHOSEN);
            let praise = if only_person(table) == position.result() { "Well played! " } else { "" };
            ink::left(buffer, line, &format!(" {} {praise}", verdict(position)), style);
            return;
        };
        let who = capitalised(side);
        let words = match &table.film {
            _ if side == "lot" => "Drawing lots…".to_owned(),
            Some(_) => format!("{who} is playing."),
            None if table.choices().is_empty() => format!("{who} is thinking…"),
            None => format!("{who} to move:"),
        };
        ink::write(buffer, &mut line, &words, colour(side).patch(ink::BOLD));
        if table.scene.hand > 0 && table.film.is_some() {
            ink::write(
                buffer,
                &mut line,
                &format!(" In the hand: {}", handful(table.scene.hand, 20)),
                ink::SOWN,
            );
        }
        if !table.typed.is_empty() {
            ink::write(buffer, &mut line, &format!(" {}_", table.typed), ink::BOLD);
        } else if let Some(name) = table.choices().get(table.cursor).filter(|name| table.is_on_board(name)) {
            ink::write(buffer, &mut line, &format!(" {name}"), ink::BOLD);
        }
        self.words(buffer, line, table);
    }

    /// The moves that are not holes, as buttons. As many as fit are shown, around the cursor.
    fn words(&mut self, buffer: &mut Buffer, mut line: Rect, table: &Table) {
        let words: Vec<(usize, &String)> =
            table.choices().iter().enumerate().filter(|(_, name)| !table.is_on_board(name)).collect();
        let at = words.iter().position(|&(index, _)| index == table.cursor).unwrap_or(0);
        let room = usize::from(line.width.saturating_sub(4));
        let needed = |words: &[(usize, &String)]| {
            words.iter().map(|(_, name)| usize::from(ink::width(name)) + 3).sum::<usize>()
        };
        self.first_word = if needed(&words) <= room { 0 } else { self.first_word.min(at) };
        while self.first_word < at && needed(&words[self.first_word..=at]) > room {
            self.first_word += 1;
        }
        if self.first_word > 0 {
            ink::write(buffer, &mut line, " «", ink::BOLD);
        }
        for &(index, name) in &words[self.first_word..] {
            if index != table.cursor && ink::width(name).saturating_add(5) > line.width {
                ink::write(buffer, &mut line, " »", ink::BOLD);
                break;
            }
            ink::write(buffer, &mut line, " ", ink::PLAIN);
            let (text, style) = if index == table.cursor {
                (format!("[{name}]"), ink::CHOSEN)
            } else {
                (format!(" {name} "), ink::PLAIN)
            };
            self.targets.push((ink::write(buffer, &mut line, &text, style), Target::Choice(index)));
        }
    }

    fn keys(&mut self, buffer: &mut Buffer, mut line: Rect, table: &Table) {
        use Command::*;
        let (first, commands): (&[_], &[_]) = match table.position().to_move() {
            _ if table.film.is_some() => {
                (&[("Space", "skip")], &[(Faster, "faster"), (Slower, "slower"), (Undo, "undo")])
            }
            None if self.offers_another => (&[], &[(Again, "new game"), (Undo, "undo")]),
            None => (&[], &[(Undo, "undo")]),
            Some(_) => {
                (&[("←→", "choose"), ("Enter", "play")], &[(Undo, "undo"), (Redo, "redo"), (Hint, "hint")])
            }
        };
        // The way to the rules and the way out are kept on the narrowest screen.
        let last = [(Rules, "rules"), (Quit, "quit")];
        let kept = last
            .iter()
            .map(|&(command, meaning)| ink::width(&table.key_for(command)) + ink::width(meaning) + 3)
            .sum();
        line.width = line.width.saturating_sub(kept);
        for (key, meaning) in first {
            ink::key(buffer, &mut line, key, meaning);
        }
        for (index, &(command, meaning)) in commands.iter().chain(&last).enumerate() {
            if index == commands.len() {
                line.width += kept;
            }
            self.targets.push((
                ink::key(buffer, &mut line, &table.key_for(command), meaning),
                Target::Command(command),
            ));
        }
    }
}

fn title(buffer: &mut Buffer, mut line: Rect, table: &Table) {
    let game = table.position().game();
    ink::write(buffer, &mut line, &game.description().about().name, ink::BOLD);
    let notes = table.scene.notes.join("; ").replace('_', " ");
    if let Some(person) = only_person(table).filter(|_| ink::width(&notes) < line.width.saturating_sub(20)) {
        ink::write(buffer, &mut line, &format!("   You are {}", capitalised(person)), ink::FAINT);
    }
    ink::right(buffer, line.inner(Margin::new(1, 0)), &notes, ink::PLAIN);
}

fn only_person(table: &Table) -> Option<&str> {
    let mut people = table.position().game().players().iter().filter(|side| table.session.is_human(side));
    people.next().filter(|_| people.next().is_none()).map(String::as_str)
}

fn detail(buffer: &mut Buffer, line: Rect, table: &Table) {
    match &table.film {
        _ if !table.notice.is_empty() => ink::left(buffer, line, &table.notice, ink::BOLD),
        Some(film) => ink::left(
            buffer,
            line,
            &film.caption,
            if table.scene.capturing { ink::CAPTURED } else { ink::PLAIN },
        ),
        None => ink::left(buffer, line, &table.preview.text, ink::PLAIN),
    }
}

//! The whole screen of a game: the title, the board, the prompt, the log and the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};

use super::board::{Board, lettered};
use super::ink;
use super::keys::{Command, Target};
use super::prompt::Prompt;
use super::table::Table;
use crate::cli::output::capitalised;

const LEAST: Size = Size::new(24, 10);
/// The title, two lines of prompt, and the keys.
const FIXED_LINES: u16 = 4;
const TEXT_WIDTH: u16 = 88;
/// The most lines of notes under the title.
const NOTE_LINES: u16 = 3;
const GAP: &str = "   ";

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
        let counts = holes.map(|(place, _)| ink::width(&table.shapes.tally(place.seeds, &place.kinds, "")));
        self.digits = counts.fold(self.digits.max(2), u16::max);
        let width = TEXT_WIDTH.min(screen.width - 2);
        let (heading, notes) = heading(table, width, NOTE_LINES.min((screen.height - LEAST.height) / 4));
        let top = notes.len() as u16;
        let most = screen.height / 2 - 3;
        let prompt = Prompt::new(table, width, most);
        let more = prompt.height().min(most) - 1;
        // A long prompt takes its lines from the log, and only then from the board.
        let room = screen.height - FIXED_LINES - (top - 1);
        let plan_for = |room| table.grid.plan(Size::new(screen.width, room), self.digits);
        let plan = Some(plan_for(room)).filter(|plan| plan.height() + more <= room);
        let plan = plan.unwrap_or_else(|| plan_for(room - more));
        let height = plan.height().min(room - more.max(1));
        let gap = u16::from(room - height >= 8 && room - height >= more + 2);
        let text = screen
            .inner(Margin::new((screen.width.saturating_sub(TEXT_WIDTH.max(plan.size.width)) / 2).max(1), 0));

        let board = Board {
            grid: &table.grid,
            plan: &plan,
            scene: &table.scene,
            shapes: &table.shapes,
            players: table.position().game().players(),
            earlier: &table.earlier,
            legal: table.choices().iter().filter_map(|name| table.place_of(name)).collect(),
            cursor: table.choices().get(table.cursor).and_then(|name| table.place_of(name)),
            lap: &table.preview.lap,
        };
        let spaces = board.draw(buffer, Rect { y: top + gap, height, ..screen }, &mut self.scroll);
        self.targets.extend(spaces.into_iter().map(|(rect, place)| (rect, Target::Place(place))));

        let mut line = ink::line(text, 0);
        ink::write(buffer, &mut line, &table.position().game().description().about().name, ink::BOLD);
        ink::write(buffer, &mut line, &heading, ink::FAINT);
        ink::right(buffer, line.inner(Margin::new(1, 0)), &notes[0], ink::PLAIN);
        (1..)
            .zip(&notes[1..])
            .for_each(|(n, notes)| ink::centre(buffer, ink::line(text, n), notes, ink::PLAIN));

        let asked = Rect { y: top + height + 2 * gap, height: more + 1, ..text };
        self.targets.extend(prompt.draw(buffer, asked, table.cursor, &mut self.first_word));
        let under = asked.bottom();
        detail(buffer, ink::line(text, under), table);
        table.log.draw(buffer, Rect { y: under + 1, height: screen.height - under - 2, ..text });
        self.keys(buffer, ink::line(text, screen.height - 1), table);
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

/// What follows the game's name, and the lines of notes. The first is beside the name, and `most` may follow.
fn heading(table: &Table, width: u16, most: u16) -> (String, Vec<String>) {
    let game = table.position().game();
    let sides = game.sides(&table.scene.places);
    let sides = sides.iter().map(|side| side.told(|player| lettered(game.players(), player)));
    let notes: Vec<_> = sides.chain(table.shapes.key.clone()).chain(table.scene.notes.clone()).collect();
    let you = match table.people()[..] {
        [person] if game.players().len() > 1 => format!("   You are {}", capitalised(person)),
        _ => String::new(),
    };
    let (all, name) = (notes.join(GAP), ink::width(&game.description().about().name));
    if ink::width(&all).saturating_add(name).saturating_add(ink::width(&you) + 3) <= width || all.is_empty() {
        return (you, vec![all]);
    } else if most == 0 {
        return (String::new(), vec![all]);
    }
    let mut lines: Vec<String> = Vec::new();
    for note in notes.iter().flat_map(|note| ink::wrapped(note, width)) {
        let is_last = lines.len() == usize::from(most);
        match lines.last_mut() {
            Some(line) if is_last || ink::width(line) + ink::width(&note) + 3 <= width => {
                *line += &format!("{GAP}{note}")
            }
            _ => lines.push(note),
        }
    }
    lines.insert(0, String::new());
    (you, lines)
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

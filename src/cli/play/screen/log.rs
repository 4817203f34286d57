//! The story of the game, a line for each lap and capture.

use crate::{Event, EventKind, Position};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::ink;
use crate::display::words::announced;

#[derive(Default)]
pub struct Log {
    entries: Vec<(String, Style)>,
    /// The first entry of each move.
    moves: Vec<usize>,
    /// If seeds have just been lifted: the entry that tells of it, and how many are in hand.
    lifted: Option<(usize, u32)>,
    /// How many lines it is scrolled back.
    pub back: usize,
}

impl Log {
    pub fn add(&mut self, text: impl Into<String>, style: Style) {
        self.entries.push((text.into(), style));
        (self.lifted, self.back) = (None, 0);
    }

    /// Begins the story of a move from this position, and gives its first words.
    pub fn begin(&mut self, number: usize, position: &Position, name: &str) -> String {
        let side = position.game().players().iter().position(|player| Some(&**player) == position.to_move());
        let text = announced(position, name);
        self.moves.push(self.entries.len());
        self.add(format!("{number}. {text}"), ink::player(side).patch(ink::BOLD));
        text
    }

    /// Forgets all but this many moves.
    pub fn keep(&mut self, moves: usize) {
        self.entries.truncate(self.moves.get(moves).copied().unwrap_or(usize::MAX));
        self.moves.truncate(moves);
        (self.lifted, self.back) = (None, 0);
    }

    /// `spoken` names the places; `has_track` says whether "as far as" would mean anything.
    pub fn tell(&mut self, event: &Event, spoken: &[String], has_track: bool) {
        // A lift and its sowing share a line, so that a long relay can be seen at once.
        if let (EventKind::Sow, Some((entry, lifted)), Some(&last), true) =
            (event.kind, self.lifted.take(), event.places.last(), has_track)
        {
            let how = match event.places.len() {
                1 if lifted == 1 => "it in".to_owned(),
                count if count == lifted as usize => "them as far as".to_owned(),
                count => format!("{count} as far as"),
            };
            let (name, seeds, text) = (&spoken[last], event.seeds[last], &mut self.entries[entry].0);
            *text = format!("{} and sows {how} {name}, making {seeds}.", text.trim_end_matches('.'));
            return self.give_reason(event);
        }
        let (sign, style) = match event.kind {
            EventKind::Capture => ('★', ink::CAPTURED),
            EventKind::Stall | EventKind::Round | EventKind::End => (' ', ink::BOLD),
            _ => (' ', ink::PLAIN),
        };
        self.add(format!(" {sign} {}", event.text), style);
        let entry = self.entries.len() - 1;
        self.give_reason(event);
        self.lifted = (event.kind == EventKind::Lift && event.hand > 0).then_some((entry, event.hand));
    }

    fn give_reason(&mut self, event: &Event) {
        event.says.iter().for_each(|says| self.add(format!("     “{says}”"), ink::SAID));
    }

    pub fn draw(&mut self, buffer: &mut Buffer, area: Rect) {
        let ruled = u16::from(area.height > 3);
        let room = usize::from(area.height - ruled);
        let lines = self.entries.iter().rev().flat_map(|(text, style)| {
            ink::wrapped(text, area.width).into_iter().rev().map(move |line| (line, *style))
        });
        let lines: Vec<_> = lines.take(self.back + room + 1).collect();
        self.back = self.back.min(lines.len().saturating_sub(room));
        if ruled == 1 {
            ink::left(buffer, area, &"─".repeat(area.width.into()), ink::FAINT);
            match (lines.len() > self.back + room, self.back) {
                (false, 0) => {}
                (_, 0) => ink::right(buffer, area, " PgUp earlier ──", ink::FAINT),
                _ => ink::right(buffer, area, " PgDn later ──", ink::FAINT),
            }
        }
        for (n, (line, style)) in (ruled..).zip(lines.iter().skip(self.back).take(room).rev()) {
            ink::left(buffer, ink::line(area, n), line, *style);
        }
    }
}

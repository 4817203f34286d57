//! Colours, and writing text that is clipped to its space.
//!
//! The colours are mid-tones, which read on dark and light backgrounds. None carries a meaning alone.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::cli::output::printable;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = PLAIN.add_modifier(Modifier::BOLD);
pub const FAINT: Style = PLAIN.add_modifier(Modifier::DIM);
pub const SAID: Style = PLAIN.add_modifier(Modifier::ITALIC);
pub const CHOSEN: Style = BOLD.add_modifier(Modifier::REVERSED);
// Colours of middling brightness, which show on black and on white.
pub const SEEDS: Style = PLAIN.fg(Color::Indexed(130));
pub const SOWN: Style = BOLD.fg(Color::Indexed(28));
pub const CAPTURED: Style = BOLD.fg(Color::Indexed(197));

pub fn player(index: Option<usize>) -> Style {
    const COLOURS: [u8; 8] = [32, 166, 133, 64, 30, 168, 99, 95];
    index.map_or(PLAIN, |index| PLAIN.fg(Color::Indexed(COLOURS[index % COLOURS.len()])))
}

pub fn width(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

/// The nth line of an area; empty if it has none.
pub fn line(area: Rect, n: u16) -> Rect {
    Rect::new(area.x, area.y + n, area.width, u16::from(n < area.height))
}

/// Writes at the left of a space, which shrinks to what is left. Gives the space that was used.
pub fn write(buffer: &mut Buffer, space: &mut Rect, text: &str, style: Style) -> Rect {
    let room = space.intersection(buffer.area);
    if room.is_empty() {
        return Rect::ZERO;
    }
    let (end, _) = buffer.set_stringn(room.x, room.y, printable(text), room.width.into(), style);
    if width(text) > room.width {
        buffer.set_string(room.right() - 1, room.y, "…", style);
    }
    *space = Rect { x: end, width: room.right() - end, ..room };
    Rect::new(room.x, room.y, end - room.x, 1)
}

pub fn left(buffer: &mut Buffer, mut space: Rect, text: &str, style: Style) {
    write(buffer, &mut space, text, style);
}

pub fn centre(buffer: &mut Buffer, space: Rect, text: &str, style: Style) {
    let indent = space.width.saturating_sub(width(text)) / 2;
    left(buffer, Rect { x: space.x + indent, width: space.width - indent, ..space }, text, style);
}

pub fn right(buffer: &mut Buffer, space: Rect, text: &str, style: Style) {
    let indent = space.width.saturating_sub(width(text));
    left(buffer, Rect { x: space.x + indent, width: space.width - indent, ..space }, text, style);
}

pub fn at(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    left(buffer, Rect::new(x, y, width(text), 1), text, style);
}

/// The lines of a text, which keep its indent.
pub fn wrapped(text: &str, width: u16) -> Vec<String> {
    let text = printable(text);
    let body = text.trim_start_matches(' ');
    let indent = &text[..text.len() - body.len()];
    let options =
        textwrap::Options::new(width.max(1).into()).initial_indent(indent).subsequent_indent(indent);
    textwrap::wrap(body, options).into_iter().map(String::from).collect()
}

/// Writes a key and what it does, if both fit.
pub fn key(buffer: &mut Buffer, space: &mut Rect, key: &str, meaning: &str) -> Rect {
    if width(key) + 1 + width(meaning) > space.width {
        return Rect::ZERO;
    }
    let used = write(buffer, space, key, BOLD).union(write(buffer, space, &format!(" {meaning}"), PLAIN));
    *space = Rect { x: space.x + 2, width: space.width.saturating_sub(2), ..*space };
    used
}

//! What stands under the board: whose move it is, the question, and the moves that are not holes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::ink;
use super::keys::Target;
use super::table::Table;
use crate::cli::output::capitalised;
use crate::display::words::{label, verdict, whose_move};

/// The room that is kept for the name of a hole, or for a little typing.
const ANSWER: u16 = 6;

pub struct Prompt {
    /// It begins the first of `lines`.
    lead: (String, Style),
    lines: Vec<String>,
    /// What is typed, or else the hole under the cursor.
    answer: String,
    /// Each with its index among the legal moves. In a list, a long one takes several lines.
    buttons: Vec<(usize, String)>,
    is_list: bool,
}

impl Prompt {
    /// It takes no more than `most` lines.
    pub fn new(table: &Table, width: u16, most: u16) -> Self {
        let (position, (lead, style)) = (table.position(), lead(table));
        let mut rest = position.question().filter(|_| !table.choices().is_empty()).unwrap_or_default();
        if table.film.is_some() && table.scene.hand > 0 {
            let hand = table.shapes.handful(table.scene.hand, &table.scene.hand_kinds, 20);
            rest = format!("In the hand: {hand}");
        }
        let mut lines = ink::wrapped(&format!("{lead} {rest}"), width);
        let words = table.choices().iter().enumerate().filter(|(_, name)| !table.is_on_board(name));
        let has_labels = words.clone().any(|(_, name)| label(position, name).is_some());
        let text =
            |name: &String| label(position, name).map_or(name.clone(), |label| format!("{label} ({name})"));
        let mut buttons: Vec<_> = words.map(|(index, name)| (index, text(name))).collect();
        let is_list = has_labels && needed(&buttons) + usize::from(ANSWER) > width.into();
        if is_list {
            let wrap = |(index, text): (usize, String)| {
                ink::wrapped(&text, width - 4).into_iter().map(move |line| (index, line))
            };
            buttons = buttons.into_iter().flat_map(wrap).collect();
        }
        let in_row = if is_list { 0 } else { needed(&buttons) };
        let used = lines.last().map_or(0, |line| usize::from(ink::width(line) + ANSWER));
        let has_answer = table.choices().iter().any(|name| !is_list || table.is_on_board(name));
        let needs_line = has_answer && used + in_row > width.into();
        let kept =
            usize::from(most).saturating_sub(usize::from(needs_line) + usize::from(is_list) * 2).max(1);
        if lines.len() > kept {
            // It is too long for its line, and so ends in an ellipsis.
            let tail = lines.split_off(kept - 1).join(" ");
            lines.push(tail);
        }
        lines.extend(needs_line.then(String::new));
        let answer = match table.choices().get(table.cursor).filter(|name| table.is_on_board(name)) {
            _ if !table.typed.is_empty() => format!(" {}_", table.typed),
            name => name.map(|name| format!(" {name}")).unwrap_or_default(),
        };
        Self { lead: (lead, style), lines, answer, buttons, is_list }
    }

    pub fn height(&self) -> u16 {
        (self.lines.len() + if self.is_list { self.buttons.len() } else { 0 }).min(u16::MAX.into()) as u16
    }

    /// `first` is the first button that is shown, which is kept from one picture to the next.
    pub fn draw(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        cursor: usize,
        first: &mut usize,
    ) -> Vec<(Rect, Target)> {
        let (mut line, (lead, style)) = (area, &self.lead);
        let mut lead = lead.as_str();
        for (n, text) in (0..).zip(&self.lines) {
            line = ink::line(area, n);
            let (led, rest) = text.split_at(if text.starts_with(lead) { lead.len() } else { text.len() });
            lead = lead.get(led.len()..).unwrap_or_default().trim_start();
            ink::write(buffer, &mut line, led, *style);
            ink::write(buffer, &mut line, rest, ink::PLAIN);
        }
        ink::write(buffer, &mut line, &self.answer, ink::BOLD);
        let at = self.buttons.iter().position(|&(index, _)| index == cursor).unwrap_or(0);
        if !self.is_list {
            return self.row(buffer, line, cursor, at, first);
        }
        let above = self.lines.len() as u16;
        let room = usize::from(area.height.saturating_sub(above));
        let shown = self.buttons.iter().skip(at.min(self.buttons.len().saturating_sub(room))).take(room);
        let entry = |(n, (index, text)): (u16, &(usize, String))| {
            let (sign, style) = if *index == cursor { ('>', ink::CHOSEN) } else { (' ', ink::PLAIN) };
            let used = ink::write(buffer, &mut ink::line(area, n), &format!("{sign} {text} "), style);
            (used, Target::Choice(*index))
        };
        let targets = (above..).zip(shown).map(entry).collect();
        if self.buttons.len() > room {
            ink::right(buffer, ink::line(area, area.height - 1), "↕", ink::BOLD);
        }
        targets
    }

    /// As many as fit are shown, around the cursor.
    fn row(
        &self,
        buffer: &mut Buffer,
        mut line: Rect,
        cursor: usize,
        at: usize,
        first: &mut usize,
    ) -> Vec<(Rect, Target)> {
        let (room, mut targets) = (usize::from(line.width.saturating_sub(4)), Vec::new());
        let all_fit = needed(&self.buttons) <= line.width.into();
        *first = if all_fit { 0 } else { at.min(*first) };
        while !all_fit && *first < at && needed(&self.buttons[*first..=at]) > room {
            *first += 1;
        }
        if *first > 0 {
            ink::write(buffer, &mut line, " «", ink::BOLD);
        }
        for (index, text) in &self.buttons[*first..] {
            if !all_fit && *index != cursor && ink::width(text).saturating_add(5) > line.width {
                ink::write(buffer, &mut line, " »", ink::BOLD);
                break;
            }
            ink::write(buffer, &mut line, " ", ink::PLAIN);
            let (text, style) = match *index == cursor {
                true => (format!("[{text}]"), ink::CHOSEN),
                false => (format!(" {text} "), ink::PLAIN),
            };
            targets.push((ink::write(buffer, &mut line, &text, style), Target::Choice(*index)));
        }
        targets
    }
}

fn needed(buttons: &[(usize, String)]) -> usize {
    buttons.iter().map(|(_, text)| usize::from(ink::width(text)) + 3).sum()
}

/// Whose move it is, or the result.
fn lead(table: &Table) -> (String, Style) {
    let (position, players) = (table.position(), table.position().game().players());
    let colour = |name: Option<&str>| ink::player(players.iter().position(|player| Some(&**player) == name));
    let Some(side) = table.film.as_ref().map(|film| film.mover.as_str()).or(position.to_move()) else {
        let (winners, people) = (position.winners(), table.people());
        let have_won = !people.is_empty() && people.iter().all(|person| winners.contains(person));
        let praise = if have_won { " Well played!" } else { "" };
        return (verdict(position) + praise, colour(winners.first().copied()).patch(ink::CHOSEN));
    };
    let words = match &table.film {
        _ if side == "lot" => "Drawing lots…".to_owned(),
        Some(_) if players.len() == 1 => "Sowing…".to_owned(),
        Some(_) => format!("{} is playing.", capitalised(side)),
        None if table.choices().is_empty() => format!("{} is thinking…", capitalised(side)),
        None => format!("{}:", whose_move(position)),
    };
    (words, colour(Some(side)).patch(ink::BOLD))
}

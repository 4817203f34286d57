//! Drawing the holes, the seeds, the arrows and the hand.

use crate::{Place, PlaceKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};

use super::ink;
use super::plan::{Plan, ROW_LABELS};
use super::scene::Scene;
use super::seeds::Shapes;
use crate::cli::output::capitalised;
use crate::display::board::Grid;

pub struct Board<'a> {
    pub grid: &'a Grid,
    pub plan: &'a Plan,
    pub scene: &'a Scene,
    pub shapes: &'a Shapes,
    pub players: &'a [String],
    /// The counts when a person last moved, from which a store's gain is reckoned.
    pub earlier: &'a [u32],
    /// The places that may be chosen; none while nobody is choosing.
    pub legal: Vec<usize>,
    pub cursor: Option<usize>,
    /// Where the seeds of the move under the cursor would fall.
    pub lap: &'a [usize],
}

impl Board<'_> {
    /// Draws as much as fits, scrolled to where the play is. Gives the space that each place took.
    pub fn draw(&self, buffer: &mut Buffer, area: Rect, scroll: &mut Position) -> Vec<(Rect, usize)> {
        let plan = self.plan;
        let (above, below) = (plan.above.len() as u16, plan.below.len() as u16);
        let size = plan.size;
        let (width, height) = (size.width.min(area.width), area.height.saturating_sub(above + below));
        let window = Rect::new(area.x + (area.width - width) / 2, area.y + above, width, height);
        let fixed = if plan.boxed { Position::ORIGIN } else { Position::new(ROW_LABELS, 1) };
        let focus = self.cursor.or(self.scene.lit.first().copied()).and_then(|place| plan.rects[place]);
        let follow = |at: u16, span: Option<(u16, u16)>, fixed: u16, shown: u16, whole: u16| {
            let context = shown.saturating_sub(fixed) / 4;
            let at = span.map_or(at, |(start, end)| {
                at.max((end + context).saturating_sub(shown)).min(start.saturating_sub(fixed + context))
            });
            at.min(whole.saturating_sub(shown))
        };
        // Only the margins of a boxed board can be too wide.
        scroll.x = match plan.boxed {
            true => (size.width - width).div_ceil(2),
            false => follow(scroll.x, focus.map(|rect| (rect.x, rect.right())), fixed.x, width, size.width),
        };
        scroll.y = follow(scroll.y, focus.map(|rect| (rect.y, rect.bottom())), fixed.y, height, size.height);

        let whole = self.whole();
        for to in window.positions() {
            let from = |at: u16, fixed: u16, by: u16| if at < fixed { at } else { at + by };
            let from = (from(to.x - window.x, fixed.x, scroll.x), from(to.y - window.y, fixed.y, scroll.y));
            if let (Some(from), Some(to)) = (whole.cell(from), buffer.cell_mut(to)) {
                to.clone_from(from);
            }
        }
        if !plan.boxed {
            let edges = [
                (scroll.x > 0, window.x + ROW_LABELS - 2, window.y, "«« "),
                (scroll.x + width < size.width, window.right().saturating_sub(3), window.y, " »»"),
                (scroll.y > 0, window.x, window.y + 1, "▲"),
                (scroll.y + height < size.height, window.x, window.bottom().saturating_sub(1), "▼"),
            ];
            for (_, x, y, sign) in edges.into_iter().filter(|edge| edge.0) {
                ink::at(buffer, x, y, sign, ink::BOLD);
            }
        }

        let seen = Rect::new(
            fixed.x + scroll.x,
            fixed.y + scroll.y,
            width.saturating_sub(fixed.x),
            height.saturating_sub(fixed.y),
        );
        let on_screen = |(place, rect): (usize, &Option<Rect>)| {
            let rect = Some(rect.as_ref()?.intersection(seen)).filter(|rect| !rect.is_empty())?;
            Some((Rect { x: rect.x - scroll.x + window.x, y: rect.y - scroll.y + window.y, ..rect }, place))
        };
        let mut spaces: Vec<_> = plan.rects.iter().enumerate().filter_map(on_screen).collect();
        let across = plan.below.iter().map(Vec::len).max().unwrap_or(1) as u16;
        for (n, places) in (0..).zip(&plan.above).chain((above + height..).zip(&plan.below)) {
            let line = if across > 1 || width < 40 { area } else { Rect { x: window.x, width, ..area } };
            let line = ink::line(line, n).inner(Margin::new(1, 0));
            let share = line.width / if places.len() > 1 { across } else { 1 };
            for (index, &place) in (0..).zip(places) {
                let space = Rect { x: line.x + index * share, width: share, ..line };
                self.off_board(buffer, space, place);
                spaces.push((space, place));
            }
        }
        spaces
    }

    fn whole(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.plan.size)));
        for (place, rect) in self.plan.rects.iter().enumerate() {
            match *rect {
                Some(rect) if self.plan.boxed => self.boxed(&mut buffer, rect, place),
                Some(rect) => self.bare(&mut buffer, rect, place),
                None => {}
            }
        }
        self.arrows(&mut buffer);
        self.hand(&mut buffer);
        buffer
    }

    fn owner(&self, place: &Place) -> Option<usize> {
        self.players.iter().position(|player| Some(player) == place.owner.as_ref())
    }

    /// The letter of whoever a mark names, or else of the owner; none on their own side of a board for two.
    fn claim(&self, index: usize) -> Option<char> {
        let (place, rows) = (&self.scene.places[index], usize::from(self.grid.rows));
        let named = |(_, value): &(String, String)| self.players.iter().position(|player| player == value);
        let owner = place.marks.iter().find_map(named).or(self.owner(place)).filter(|_| place.row > 0)?;
        let on_own_side = if owner == 0 { 2 * place.row <= rows } else { 2 * place.row > rows + 1 };
        let is_plain = self.players.len() == 1
            || self.players.len() == 2 && !self.grid.is_ring && on_own_side && !self.grid.is_shared;
        (!is_plain).then(|| letter(self.players, owner))
    }

    fn glow(&self, index: usize) -> Option<Style> {
        let style = if self.scene.capturing { ink::CAPTURED } else { ink::SOWN };
        self.scene.lit.contains(&index).then_some(style)
    }

    fn gain(&self, index: usize) -> Option<String> {
        let place = &self.scene.places[index];
        let gain = place.seeds.saturating_sub(self.earlier[index]);
        (place.kind == PlaceKind::Store && gain > 0).then(|| format!("+{gain}"))
    }

    fn boxed(&self, buffer: &mut Buffer, rect: Rect, index: usize) {
        let place = &self.scene.places[index];
        let (colour, closed) = (ink::player(self.owner(place)), place.closed && place.seeds == 0);
        let (chosen, landing) = (self.cursor == Some(index), self.lap.last() == Some(&index));
        let (border, style) = match self.glow(index) {
            Some(glow) if self.scene.capturing => (BorderType::Double, glow),
            Some(glow) => (BorderType::Thick, glow),
            None if landing => (BorderType::Double, ink::SOWN),
            None if chosen => (BorderType::Thick, colour.patch(ink::BOLD)),
            None if closed => (BorderType::Rounded, ink::FAINT),
            None => (BorderType::Rounded, colour),
        };
        Block::bordered().border_type(border).border_style(style).render(rect, buffer);
        let (edges, mut inside) = (rect.inner(Margin::new(1, 0)), rect.inner(Margin::new(1, 1)));
        let padded = |text: &str| {
            if ink::width(text) + 2 < edges.width { format!(" {text} ") } else { text.to_owned() }
        };
        let label = match () {
            () if chosen => ink::CHOSEN,
            () if self.legal.contains(&index) || place.kind == PlaceKind::Store => ink::BOLD,
            () if self.legal.is_empty() || landing => ink::PLAIN,
            () => ink::FAINT,
        };
        ink::centre(buffer, edges, &padded(&self.grid.labels[index]), label);
        if closed {
            (0..inside.height).for_each(|n| {
                ink::left(buffer, ink::line(inside, n), &"╱".repeat(inside.width.into()), ink::FAINT)
            });
            return;
        }
        let count = ink::BOLD.fg(Color::Reset);
        let tally = |gap| self.shapes.tally(place.seeds, &place.kinds, gap);
        let tally = tally(if ink::width(&tally(" ")) <= edges.width { " " } else { "" });
        ink::centre(buffer, ink::line(edges, rect.height - 1), &padded(&tally), count);
        if let Some(gain) = self.gain(index).filter(|_| inside.height > 1) {
            inside.height -= 1;
            ink::centre(buffer, Rect { y: inside.bottom(), height: 1, ..inside }, &gain, ink::CAPTURED);
        }
        if self.lap.contains(&index) {
            ink::at(buffer, rect.right() - 1, rect.bottom() - 1, "+", ink::SOWN);
        }
        self.shapes.pile(buffer, inside, place.seeds, &place.kinds, self.glow(index).unwrap_or(ink::SEEDS));
        if let Some(letter) = self.claim(index) {
            ink::at(buffer, rect.x, rect.y, &letter.to_string(), colour.patch(ink::BOLD));
        }
        if !place.marks.is_empty() {
            ink::at(buffer, rect.right() - 1, rect.y, "*", ink::BOLD);
        }
        if is_named(place) {
            ink::at(buffer, rect.x, rect.bottom() - 1, "§", ink::BOLD);
        }
    }

    fn bare(&self, buffer: &mut Buffer, rect: Rect, index: usize) {
        let (place, spot) = (&self.scene.places[index], self.grid.spots[index]);
        let mut style = match self.glow(index) {
            Some(glow) => glow.patch(ink::CHOSEN),
            None if self.cursor == Some(index) => ink::CHOSEN,
            None if self.lap.last() == Some(&index) => ink::SOWN.add_modifier(Modifier::UNDERLINED),
            None if self.legal.contains(&index) => ink::player(self.owner(place)).patch(ink::BOLD),
            None => ink::player(self.owner(place)),
        };
        if place.closed {
            style = style.patch(ink::FAINT);
        }
        let count = if place.closed && place.seeds == 0 {
            "x".to_owned()
        } else {
            self.shapes.tally(place.seeds, &place.kinds, "")
        };
        let line = ink::line(rect, rect.height / 2);
        ink::left(buffer, line, &format!("{count:>0$}", rect.width.into()), style);
        let sign = self.claim(index).or((!place.marks.is_empty()).then_some('*'));
        let sign = sign.or(is_named(place).then_some('§'));
        if let Some(sign) = sign {
            ink::at(buffer, rect.right(), line.y, &sign.to_string(), ink::player(self.owner(place)));
        }
        let column = if place.row > 0 {
            place.name.trim_end_matches(|letter: char| letter.is_ascii_digit())
        } else {
            &self.grid.labels[index]
        };
        let is_underneath = self.grid.is_ring && spot.is_some_and(|spot| spot.row == Some(1));
        ink::right(
            buffer,
            Rect { y: if is_underneath { rect.bottom() } else { 0 }, height: 1, ..rect },
            column,
            ink::FAINT,
        );
        if place.row > 0 && !self.grid.is_ring {
            ink::left(buffer, Rect::new(0, rect.y, ROW_LABELS, 1), &format!("{:>3}│", place.row), ink::FAINT);
        }
    }

    /// An arrow in the gap between each place of the track and the next.
    fn arrows(&self, buffer: &mut Buffer) {
        let on_board = self.scene.track.iter().filter(|place| !self.grid.pits.contains(place));
        let rects: Vec<Rect> = on_board.filter_map(|&place| self.plan.rects[place]).collect();
        for (from, to) in rects.iter().zip(rects.iter().cycle().skip(1)).filter(|(from, to)| from != to) {
            let shorter = if from.height <= to.height { from } else { to };
            let is_level = from.y < to.bottom() && to.y < from.bottom();
            let (x, y) = (from.right().min(to.right()), shorter.y + shorter.height / 2);
            let arrow = match () {
                () if is_level && to.x == from.right() + 1 => "→",
                () if is_level && from.x == to.right() + 1 => "←",
                () if from.x == to.x && from.y.wrapping_sub(to.bottom()) <= 1 => "↑",
                () if from.x == to.x && to.y.wrapping_sub(from.bottom()) <= 1 => "↓",
                () => {
                    slant(buffer, *from, *to);
                    continue;
                }
            };
            let lane = self.plan.lane.filter(|lane| (from.y.min(to.y)..from.y.max(to.y)).contains(lane));
            // Up and down, it is in the lane or else on the outer wall of the hole.
            let outside = u16::from(!self.plan.boxed);
            let (x, y) = match lane {
                _ if is_level => (x, y),
                Some(lane) => (from.x + from.width / 2, lane),
                None if from.x * 2 < self.plan.size.width => (from.x - outside, y),
                None => (from.right() - 1 + outside, y),
            };
            // Among bare counts, an arrow in every gap would hide the numbers.
            let is_free = buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ");
            if self.plan.boxed || is_free && (!is_level || x / (from.width + 1) % 4 == 2) {
                ink::at(buffer, x, y, arrow, ink::PLAIN);
            }
        }
    }

    /// The hand travels between the rows, beside the hole that it has reached.
    fn hand(&self, buffer: &mut Buffer) {
        let here = self.scene.here.and_then(|place| self.plan.rects[place]);
        let (Some(lane), Some(here), 1..) = (self.plan.lane, here, self.scene.hand) else { return };
        let on_board = self.plan.rects.iter().zip(&self.grid.spots).filter(|(_, spot)| spot.is_some());
        let holes =
            on_board.flat_map(|(rect, _)| rect).filter(|rect| !(rect.y..rect.bottom()).contains(&lane));
        let Some(between) = holes.copied().reduce(Rect::union) else { return };
        let text = format!("({})", self.shapes.handful(self.scene.hand, &self.scene.hand_kinds, 8));
        let width = ink::width(&text);
        let x =
            (here.x + here.width / 2).saturating_sub(width / 2).min(between.right().saturating_sub(width));
        ink::at(buffer, x.max(between.x), lane, &text, ink::SOWN);
    }

    fn off_board(&self, buffer: &mut Buffer, mut space: Rect, index: usize) {
        let place = &self.scene.places[index];
        let owner = self.owner(place);
        let label = match owner.filter(|_| place.kind == PlaceKind::Store && self.players.len() > 1) {
            Some(owner) => lettered(self.players, owner),
            None => self.grid.labels[index].clone(),
        };
        let style = match self.glow(index) {
            Some(glow) => glow.patch(ink::CHOSEN),
            None if self.cursor == Some(index) => ink::CHOSEN,
            None if self.lap.last() == Some(&index) => ink::SOWN.add_modifier(Modifier::UNDERLINED),
            None => ink::player(owner).patch(ink::BOLD),
        };
        ink::write(buffer, &mut space, &label, style);
        let tally = self.shapes.tally(place.seeds, &place.kinds, " ");
        let tally = if place.kind == PlaceKind::Store { format!(" {tally}") } else { format!(" ({tally})") };
        ink::write(buffer, &mut space, &tally, ink::BOLD);
        if let Some(gain) = self.gain(index).filter(|gain| ink::width(gain) < space.width) {
            ink::write(buffer, &mut space, &format!(" {gain}"), ink::CAPTURED);
        }
        if place.seeds + 2 < space.width.into() {
            ink::left(
                buffer,
                space,
                &format!(" {}", self.shapes.handful(place.seeds, &place.kinds, u32::MAX)),
                ink::SEEDS,
            );
        }
    }
}

fn is_named(place: &Place) -> bool {
    place.row > 0 && place.local_name.is_some()
}

/// An arrow between holes that meet at a corner. It stands by the left one, so that two can cross.
fn slant(buffer: &mut Buffer, from: Rect, to: Rect) {
    let [left, right] = if from.x < to.x { [from, to] } else { [to, from] };
    let rises = left.y.wrapping_sub(right.bottom()) <= 1;
    if right.x == left.right() + 1 && (rises || right.y.wrapping_sub(left.bottom()) <= 1) {
        let arrow = [["↖", "↙"], ["↘", "↗"]][usize::from(left == from)][usize::from(rises)];
        ink::at(buffer, left.right(), if rises { left.y } else { left.bottom() - 1 }, arrow, ink::PLAIN);
    }
}

/// A player's name, with the letter on their holes if it does not begin with that.
pub fn lettered(players: &[String], player: usize) -> String {
    let (name, letter) = (capitalised(&players[player].replace('_', " ")), letter(players, player));
    if name.starts_with(letter) { name } else { format!("{name} ({letter})") }
}

/// The first letter of a player's name that no earlier player has taken.
fn letter(players: &[String], player: usize) -> char {
    let mut taken = Vec::new();
    for name in &players[..=player] {
        let letters = name.chars().filter(|letter| letter.is_alphabetic()).flat_map(char::to_uppercase);
        let free = letters.chain('A'..='Z').find(|letter| !taken.contains(letter));
        taken.extend(free);
    }
    taken.pop().unwrap_or('?')
}

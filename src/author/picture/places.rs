//! One hole or pit, with what it holds.

use std::f64::consts::TAU;

use super::canvas::{Canvas, INK, PAPER, Point, width_of};
use super::ground::FAINT;
use super::plan::Spot;
use crate::game::Place;

/// More seeds than this cannot be counted at a glance.
pub const MOST_DOTS: u32 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stress {
    None,
    Played,
    Changed,
}

pub struct Face<'a> {
    pub place: &'a Place,
    pub spot: &'a Spot,
    /// Written inside it, at the top.
    pub name: Vec<String>,
    /// Written across its lower rim.
    pub plate: Option<&'a str>,
    pub signs: Vec<String>,
    pub has_dots: bool,
    pub stress: Stress,
}

impl Face<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (Spot { centre, half, .. }, seeds) = (*self.spot, self.place.seeds);
        let (is_hole, is_played) = (self.place.row > 0, self.stress == Stress::Played);
        let (fill, ink) = if is_played { (INK, PAPER) } else { (PAPER, INK) };
        let rim = match self.stress {
            Stress::Changed => r#"stroke-width="4""#,
            _ if self.place.closed => r#"stroke-dasharray="3 3""#,
            _ => r#"stroke-width="1""#,
        };
        let corner = half.0 * if is_hole { 1.0 } else { 0.6 };
        canvas.shape(centre, half, corner, &format!(r#"fill="{fill}" stroke="{INK}" {rim}"#));
        let ink = format!(r#"fill="{ink}""#);
        for (line, text) in self.name.iter().enumerate() {
            let at =
                centre + Point(0.0, 10.0 - half.1 + line as f64 * 13.5 + if is_hole { 0.0 } else { 3.0 });
            canvas.text(
                at,
                if is_hole { 11.0 } else { 14.0 },
                half.0 * 1.9,
                text,
                if is_played { &ink } else { FAINT },
            );
        }
        let lift = if self.signs.is_empty() {
            0.0
        } else if is_hole {
            6.0
        } else {
            3.0
        };
        let middle = centre + Point(0.0, self.name.len() as f64 * if is_hole { 4.5 } else { 6.0 } - lift);
        if self.place.closed {
            let [one, other] = [Point(8.0, 8.0), Point(8.0, -8.0)];
            let cross = format!("M{}L{}M{}L{}", middle - one, middle + one, middle - other, middle + other);
            canvas.path(&cross, &format!(r#"stroke="{INK}" stroke-width="2""#));
        } else if self.has_dots {
            for dot in dots(seeds) {
                canvas.shape(middle + dot, Point(3.7, 3.7), 3.7, &ink);
            }
        } else if seeds > 0 || !is_hole || !self.signs.is_empty() || self.stress != Stress::None {
            let weight = if self.stress == Stress::None { "" } else { r#" font-weight="bold""# };
            canvas.text(middle, 22.0 - lift / 2.0, half.0 * 1.6, &seeds.to_string(), &(ink.clone() + weight));
        }
        if !self.signs.is_empty() {
            canvas.text(middle + Point(0.0, 15.0), 12.0, half.0 * 1.4, &self.signs.join(" "), &ink);
        }
        if let Some(plate) = self.plate {
            let (at, room) = (centre + Point(0.0, half.1), half.0 * 2.3);
            let half = Point(width_of(plate, 11.0).min(room) / 2.0 + 2.0, 6.5);
            canvas.shape(at, half, 3.0, &format!(r#"fill="{PAPER}" stroke="{INK}" stroke-width="0.6""#));
            canvas.text(at, 11.0, room, plate, r#"font-style="italic""#);
        }
    }
}

/// A ring of seeds, with one in the middle if there is room.
fn dots(seeds: u32) -> impl Iterator<Item = Point> {
    let in_middle = u32::from(seeds == 1 || seeds > 5);
    let round = seeds - in_middle;
    let radius = if in_middle == 1 { 9.0 } else { 3.0 + f64::from(round) };
    let dot =
        move |index| Point::at_angle(TAU * ((f64::from(index) + 0.5) / f64::from(round) + 0.25)) * radius;
    (0..round).map(dot).chain((0..in_middle).map(|_| Point::default()))
}

//! Shapes and text as SVG. There are no ids and no style sheets, so pictures can share a page.

use std::fmt::Write;
use std::ops::{Add, Mul, Sub};

use crate::language::text::words::printable;

pub const INK: &str = "#1a1a1a";
pub const PAPER: &str = "#fff";
/// The width of a letter, as a share of its size. It errs on the wide side.
const LETTER: f64 = 0.54;

/// Users' text, made safe in HTML and SVG, between tags or in an attribute.
pub fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn width_of(text: &str, size: f64) -> f64 {
    text.chars().count() as f64 * size * LETTER
}

/// Across, and then down.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    /// Clockwise from the right.
    pub fn at_angle(angle: f64) -> Self {
        Self(angle.cos(), angle.sin())
    }

    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    /// A quarter turn anticlockwise.
    pub fn turned(self) -> Self {
        Self(self.1, -self.0)
    }

    pub fn distance_from_line(self, from: Self, to: Self) -> f64 {
        let (way, offset) = ((to - from).unit(), self - from);
        let along = (offset.0 * way.0 + offset.1 * way.1).clamp(0.0, (to - from).length());
        (offset - way * along).length()
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{},{}", short(self.0), short(self.1))
    }
}

/// Rounded, and never `-0`.
fn short(number: f64) -> f64 {
    (number * 10.0).round() / 10.0 + 0.0
}

/// It grows to hold whatever is drawn. The origin is always inside it.
#[derive(Default)]
pub struct Canvas {
    body: String,
    pub least: Point,
    pub most: Point,
}

impl Canvas {
    pub fn hold(&mut self, centre: Point, half: Point) {
        let (least, most) = (centre - half, centre + half);
        self.least = Point(self.least.0.min(least.0), self.least.1.min(least.1));
        self.most = Point(self.most.0.max(most.0), self.most.1.max(most.1));
    }

    /// A box with round corners: a circle, if they are round enough.
    pub fn shape(&mut self, centre: Point, half: Point, corner: f64, look: &str) {
        self.hold(centre, half);
        let [x, y, width, height, corner] =
            [centre.0 - half.0, centre.1 - half.1, half.0 * 2.0, half.1 * 2.0, corner].map(short);
        let _ = write!(
            self.body,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" {look}/>"#
        );
    }

    pub fn path(&mut self, course: &str, look: &str) {
        let _ = write!(self.body, r#"<path d="{course}" {look}/>"#);
    }

    /// Centred, and made smaller if it is wider than `room`.
    pub fn text(&mut self, centre: Point, size: f64, room: f64, text: &str, look: &str) {
        let size = size * (room / width_of(text, size)).min(1.0);
        self.hold(centre, Point(width_of(text, size), size) * 0.5);
        let [x, y, size] = [centre.0, centre.1 + size * 0.35, size].map(short);
        let _ =
            write!(self.body, r#"<text x="{x}" y="{y}" font-size="{size}" {look}>{}</text>"#, escaped(text));
    }

    /// Gathers what `draw` draws, under a title that a pointer or a screen reader brings up.
    pub fn titled(&mut self, title: &str, draw: impl FnOnce(&mut Self)) {
        let _ = write!(self.body, "\n<g><title>{}</title>", escaped(title));
        draw(self);
        self.body.push_str("</g>");
    }

    pub fn size(&self) -> Point {
        self.most - self.least + Point(8.0, 8.0)
    }

    pub fn svg(&self, label: &str, scale: f64) -> String {
        let (corner, size) = (self.least - Point(4.0, 4.0), self.size());
        let [x, y, across, down, width, height] =
            [corner.0, corner.1, size.0, size.1, size.0 * scale, size.1 * scale].map(short);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x} {y} {across} {down}\" width=\"{width}\" \
             height=\"{height}\" role=\"img\" aria-label=\"{}\" font-family=\"Helvetica, Arial, sans-serif\" \
             text-anchor=\"middle\" fill=\"{INK}\"><rect x=\"{x}\" y=\"{y}\" width=\"{across}\" \
             height=\"{down}\" fill=\"{PAPER}\"/>{}</svg>",
            escaped(label),
            self.body
        )
    }
}

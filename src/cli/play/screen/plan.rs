//! Where each place is drawn: the largest board that the terminal has room for.

use ratatui::layout::{Rect, Size};

use super::ink;
use crate::display::board::{Grid, Spot};

/// The lines that a roomy board leaves to the log, and that any board does.
const ROOMY_LOG: u16 = 7;
const LEAST_LOG: u16 = 2;

pub struct Plan {
    /// Of the whole board, which has a margin of one column for arrows. It may be more than can be shown.
    pub size: Size,
    pub rects: Vec<Option<Rect>>,
    /// Without boxes, a hole is only its count, and labels run along the top and the left.
    pub boxed: bool,
    /// The empty line between the two sides.
    pub lane: Option<u16>,
    /// The places that are not on the board, as lines above and below it.
    pub above: Vec<Vec<usize>>,
    pub below: Vec<Vec<usize>>,
}

pub const ROW_LABELS: u16 = 4;
const PIT_HEIGHT: u16 = 3;

impl Grid {
    /// For a space that the board shares with the log, and counts of so many digits.
    pub fn plan(&self, space: Size, digits: u16) -> Plan {
        let holes = self
            .spots
            .iter()
            .zip(&self.labels)
            .filter(|(spot, _)| spot.is_some_and(|spot| spot.row.is_some()));
        let least = holes.map(|(_, label)| ink::width(label)).fold(digits, u16::max) + 2;
        let with_stores =
            [13, 11, 9, 7].map(|width| (width, true)).into_iter().filter(|_| self.facing.is_some());
        let widths = with_stores.chain([13, 11, 9, 7, 6, 5, 4].map(|width| (width, false)));
        let boxes = widths.filter(|&(width, _)| width >= least).flat_map(|(width, stores)| {
            let heights = (3..=6)
                .rev()
                .filter(move |&height| (2 * height - 1..=2 * height + 3).contains(&width.max(5)));
            heights.map(move |height| (Size::new(width, height), stores))
        });
        let counts = (digits..=digits + 2).rev().map(|width| (Size::new(width, 1), false));
        let mut plans = boxes.chain(counts).flat_map(|(hole, stores)| {
            let lanes = [true, false].into_iter().filter(move |&lane| lane || hole.height <= 3);
            lanes.map(move |lane| (hole, self.lay_out(hole, stores, lane, space)))
        });
        let fits = |(hole, plan): &(Size, Plan)| {
            let log = if hole.height > 3 { ROOMY_LOG } else { LEAST_LOG };
            let margins = if plan.boxed { 2 } else { 0 };
            plan.size.width - margins <= space.width && plan.height() + log <= space.height
        };
        plans.find(fits).map_or_else(
            || self.lay_out(Size::new(digits, 1), false, self.rows + 8 < space.height, space),
            |(_, plan)| plan,
        )
    }

    fn lay_out(&self, hole: Size, with_stores: bool, lane: bool, space: Size) -> Plan {
        let boxed = hole.height > 1;
        let stores = self.facing.filter(|_| with_stores);
        let store_width = stores
            .iter()
            .flatten()
            .map(|&store| ink::width(&self.labels[store]) + 2)
            .fold(9, u16::max)
            .min(16);
        let beside = if stores.is_some() { store_width + 1 } else { 0 };
        let (left, top) = if boxed { (1 + beside, 0) } else { (ROW_LABELS + 1, 1) };
        let lane = (lane && self.rows.is_multiple_of(2)).then_some(top + self.rows / 2 * hole.height);
        let height = self.rows * hole.height + u16::from(lane.is_some());
        let rect = |Spot { row, column }: Spot| {
            let x = left + column * (hole.width + 1);
            let Some(row) = row else { return Rect::new(x, top, hole.width, height) };
            let y = top + row * hole.height;
            Rect::new(x, y + u16::from(lane.is_some_and(|lane| y >= lane)), hole.width, hole.height)
        };
        let mut rects: Vec<_> = self.spots.iter().map(|spot| spot.map(rect)).collect();
        let end = left + self.columns * (hole.width + 1);
        if let Some([south, north]) = stores {
            let (at_left, at_right) = if self.south_store_at_left { (south, north) } else { (north, south) };
            rects[at_left] = Some(Rect::new(1, top, store_width, height));
            rects[at_right] = Some(Rect::new(end, top, store_width, height));
        }
        let (width, mut bottom) = (end + beside, top + height);
        if boxed {
            let widest = self.pits.iter().map(|&pit| ink::width(&self.labels[pit])).max().unwrap_or(0);
            let pitch = (widest.saturating_add(4).clamp(9, 22).max(hole.width) + 1).min(width - 1);
            for line in self.pits.chunks(((width - 1) / pitch).into()) {
                let left = (width + 1 - line.len() as u16 * pitch) / 2;
                for (n, &pit) in (0..).zip(line) {
                    rects[pit] = Some(Rect::new(left + n * pitch, bottom, pitch - 1, PIT_HEIGHT));
                }
                bottom += PIT_HEIGHT;
            }
        }
        let mut off: Vec<usize> = (0..rects.len()).filter(|&index| rects[index].is_none()).collect();
        let (mut above, mut below) = (Vec::new(), Vec::new());
        if let Some([south, north]) = self.facing.filter(|_| !with_stores) {
            off.retain(|&index| index != south && index != north);
            (above, below) = (vec![vec![north]], vec![vec![south]]);
        }
        let widest = off.iter().map(|&index| ink::width(&self.labels[index])).max().unwrap_or(0);
        let lines =
            off.chunks((space.width / widest.saturating_add(12)).max(1).into()).map(<[usize]>::to_vec);
        below.extend(lines.take((space.height / 4).max(1).into()));
        let ring_labels = u16::from(self.is_ring && !boxed);
        Plan { size: Size::new(width, bottom + ring_labels), rects, boxed, lane, above, below }
    }
}

impl Plan {
    pub fn height(&self) -> u16 {
        self.size.height + (self.above.len() + self.below.len()) as u16
    }
}

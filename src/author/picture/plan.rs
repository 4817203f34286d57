//! Where each place stands in a picture.

use std::f64::consts::{PI, TAU};

use super::canvas::Point;
use crate::game::Position;
use crate::language::model::{ANTICLOCKWISE, Board, Id, Site};

#[derive(Clone, Copy)]
pub struct Spot {
    pub id: Id,
    pub centre: Point,
    /// Half its width and height.
    pub half: Point,
}

pub struct Plan<'a> {
    pub board: &'a Board,
    /// From the middle of one hole to the next.
    pub pitch: f64,
    /// Of a hole.
    pub radius: f64,
    /// From the middle of the board, which is the origin, to its edges.
    pub half: Point,
    /// In the order of [`Position::places`].
    pub spots: Vec<Spot>,
}

/// Half a pit, in radii of a hole.
const PIT: Point = Point(1.4, 1.7);

impl<'a> Plan<'a> {
    pub fn new(position: &'a Position, pitch: f64, radius: f64) -> Self {
        let board = position.game().board();
        let mut plan = Self { board, pitch, radius, half: Point::default(), spots: Vec::new() };
        plan.half = match board.layout.ring {
            true => Point(1.0, 1.0) * (plan.ring_radius() + pitch / 2.0),
            false => Point(board.layout.columns as f64, board.layout.rows as f64) * (pitch / 2.0),
        };
        for id in board.holes.iter() {
            let (row, column) = board.cell(id);
            plan.spots.push(Spot { id, centre: plan.cell(row, column), half: Point(radius, radius) });
        }
        let (ends, others): (Vec<Id>, Vec<Id>) = (position.shown() - board.holes)
            .iter()
            .partition(|&id| matches!(board.place(id).site, Site::LeftEnd | Site::RightEnd));
        for id in ends {
            plan.add(id, plan.end(board.place(id).site == Site::RightEnd));
        }
        // Those that are sown come first, so that they stand by the path.
        let loose: Vec<Id> = others.into_iter().filter(|&id| !plan.add_by_path(id)).collect();
        let (owned, shelved): (Vec<Id>, Vec<Id>) =
            loose.into_iter().partition(|&id| board.players.len() <= 2 && board.place(id).owner != 0);
        for id in owned {
            plan.add(id, plan.end(board.place(id).owner == 1));
        }
        plan.shelve(&shelved);
        plan.spots.sort_by_key(|spot| spot.id);
        plan
    }

    pub fn ring_radius(&self) -> f64 {
        self.pitch / 2.0 / (PI / self.board.layout.columns.max(6) as f64).sin()
    }

    /// The way from the middle of a ring to a column. The first half of them lie on South's side.
    pub fn outwards(&self, column: f64) -> Point {
        Point::at_angle(PI - TAU * (column - 0.5) / self.board.layout.columns as f64)
    }

    pub fn cell(&self, row: usize, column: usize) -> Point {
        match self.board.layout.ring {
            true => self.outwards(column as f64) * self.ring_radius(),
            false => Point(
                (column as f64 - 0.5) * self.pitch - self.half.0,
                self.half.1 - (row as f64 - 0.5) * self.pitch,
            ),
        }
    }

    pub fn spot(&self, id: Id) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.id == id)
    }

    fn pit(&self) -> Point {
        PIT * self.radius
    }

    fn add(&mut self, id: Id, centre: Point) {
        self.spots.push(Spot { id, centre, half: self.pit() });
    }

    fn is_free(&self, centre: Point) -> bool {
        let is_pit = |spot: &&Spot| !self.board.holes.has(spot.id);
        self.spots.iter().filter(is_pit).all(|spot| {
            let (apart, needed) = (spot.centre - centre, self.pit() * 2.0);
            apart.0.abs() > needed.0 + 2.0 || apart.1.abs() > needed.1 + 2.0
        })
    }

    /// The first free room beyond one end.
    fn end(&self, right: bool) -> Point {
        let mut across = self.half.0 + self.pit().0 + if self.board.layout.ring { 28.0 } else { 20.0 };
        let centre = |across: f64| Point(if right { across } else { -across }, 0.0);
        while !self.is_free(centre(across)) {
            across += self.pit().0 * 2.0 + (self.pitch - self.radius * 2.0);
        }
        centre(across)
    }

    /// Puts a pit near the holes between which it is sown, if it ever is.
    fn add_by_path(&mut self, id: Id) -> bool {
        let board = self.board;
        let tracks = board.everyone().iter().filter_map(|player| board.track(player.into(), ANTICLOCKWISE));
        let Some(track) = tracks.into_iter().find(|track| track.set.has(id)) else { return false };
        let beside = |onwards| {
            let walk = std::iter::successors(Some(id), |&at| Some(track.neighbour(at, onwards)));
            let hole = walk.take(track.places.len()).map(|at| board.real(at)).find(|&at| board.holes.has(at));
            Some(self.spot(hole?)?.centre)
        };
        let (Some(before), Some(after)) = (beside(false), beside(true)) else { return false };
        let is_short = board.layout.ring || (after.0 - before.0).abs() < self.pitch * 1.5;
        let near = if is_short { (before + after) * 0.5 } else { before };
        let clear = self.half.1 + self.pit().1 + 36.0;
        let is_at_end = near.0.abs() > self.half.0 - self.pitch * 0.75;
        let choices = match board.layout.ring {
            true => vec![near.unit() * clear],
            false if is_at_end => vec![self.end(near.0 > 0.0)],
            false if near.1 < 0.0 => vec![Point(near.0, -clear), Point(near.0, clear)],
            false => vec![Point(near.0, clear), Point(near.0, -clear)],
        };
        let centre = choices.into_iter().find(|&centre| centre.length() > 1.0 && self.is_free(centre));
        self.add(id, centre.unwrap_or_else(|| self.end(near.0 > 0.0)));
        true
    }

    /// In rows below all the rest.
    fn shelve(&mut self, pits: &[Id]) {
        let step = self.pit() * 2.0 + Point(10.0, 10.0);
        let lowest =
            self.spots.iter().map(|spot| spot.centre.1 + spot.half.1).fold(self.half.1 + 36.0, f64::max);
        for (row, pits) in pits.chunks(8).enumerate() {
            for (index, &id) in pits.iter().enumerate() {
                let across = index as f64 - (pits.len() - 1) as f64 / 2.0;
                self.add(id, Point(across * step.0, lowest + (row as f64 + 0.5) * step.1));
            }
        }
    }
}

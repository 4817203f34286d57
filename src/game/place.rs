//! The places of a position, for drawing it.

use serde::Serialize;

use super::Position;
use crate::engine::Counter;
use crate::language::model::{Id, Set, Site};

/// Where a place is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlaceKind {
    /// In a row of the board.
    Hole,
    /// In a ring, whose holes are the columns of one row.
    RingHole,
    /// A player's store.
    Store,
    /// At the left end of the board, as South sees it.
    LeftEnd,
    /// At its right end.
    RightEnd,
    /// Off the board.
    Aside,
}

/// A hole, a store or any other place that holds seeds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// Such as `c1`, `pot` or `south.store`.
    pub name: String,
    /// Where it is.
    pub kind: PlaceKind,
    /// Of a hole, from 1 at South's edge. Otherwise 0.
    pub row: usize,
    /// Of a hole, from 1 at South's left. Otherwise 0.
    pub column: usize,
    /// How many it holds.
    pub seeds: u32,
    /// Whose it is now.
    pub owner: Option<String>,
    /// Whether it is out of play.
    pub closed: bool,
    /// What the game's variables say of it, as names and values.
    pub marks: Vec<(String, String)>,
}

impl Position {
    /// Every place, in an order that stays the same through a game. Stores that are empty, in a game for two that
    /// keeps all its seeds in the holes, are left out.
    pub fn places(&self) -> Vec<Place> {
        let (notation, board) = (self.game.notation(), self.game.board());
        let place = |id: Id| {
            let ((row, column), owner) = (board.cell(id), notation.owner(self.frame(), id));
            let kind = match board.place(id).site {
                Site::Hole { .. } if board.layout.ring => PlaceKind::RingHole,
                Site::Hole { .. } => PlaceKind::Hole,
                Site::Store => PlaceKind::Store,
                Site::LeftEnd => PlaceKind::LeftEnd,
                Site::RightEnd => PlaceKind::RightEnd,
                Site::Aside | Site::Nowhere => PlaceKind::Aside,
            };
            Place {
                name: notation.place_name(id).to_owned(),
                kind,
                row,
                column,
                seeds: notation.seeds(self.frame())[usize::from(id)] as u32,
                owner: (owner != 0).then(|| board.player_name(owner).to_owned()),
                closed: notation.is_closed(self.frame(), id),
                marks: notation.marks(self.frame(), id),
            }
        };
        self.shown().iter().map(place).collect()
    }

    pub(super) fn shown(&self) -> Set {
        let board = self.game.board();
        if self.has_stores { board.everywhere() } else { board.holes }
    }

    /// The circuit that the mover's seeds now follow, in sowing order, as indexes into [`Self::places`].
    /// Empty if no direction has been settled.
    pub fn track(&self) -> Vec<usize> {
        let [mover, direction] =
            [Counter::Mover, Counter::Direction].map(|counter| self.frame().get(counter));
        let track = self.game.board().track(mover, direction);
        track.iter().flat_map(|track| &track.places).map(|&place| usize::from(place) - 1).collect()
    }
}

//! The places of a position, for drawing it.

use serde::Serialize;

use super::Position;
use super::notation::Sight;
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
    /// What the game's variables say of it, as names and values. Only a variable with words of its own is shown.
    pub marks: Vec<(String, String)>,
    /// What the author calls it, such as `nyumba`.
    pub local_name: Option<String>,
    /// Which of its seeds are not of the plain kind, as the name of each kind and a count.
    pub kinds: Vec<(String, u32)>,
}

impl Position {
    /// Every place, in an order that stays the same through a game. Stores that no rule uses are left out.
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
                Site::Aside | Site::Nowhere | Site::Crossing(_) => PlaceKind::Aside,
            };
            Place {
                name: notation.place_name(id).to_owned(),
                kind,
                row,
                column,
                seeds: notation.seeds(self.frame())[usize::from(id)] as u32,
                owner: (owner != 0).then(|| board.player_name(owner).to_owned()),
                closed: notation.is_closed(self.frame(), id),
                marks: notation.marks(self.frame(), id, Sight::Player),
                local_name: notation.rules.wording.place(id).map(|noun| noun.one.clone()),
                kinds: notation.named_kinds(self.frame(), Some(id)),
            }
        };
        self.shown().iter().map(place).collect()
    }

    /// What a sentence calls each of [`Self::places`].
    pub(crate) fn spoken_places(&self) -> Vec<String> {
        self.shown().iter().map(|place| self.game.notation().spoken(place)).collect()
    }

    /// The seeds in the hand, and which of them are not of the plain kind.
    pub(crate) fn hand(&self) -> (u32, Vec<(String, u32)>) {
        (self.frame().get(Counter::Hand) as u32, self.game.notation().named_kinds(self.frame(), None))
    }

    pub(crate) fn shown(&self) -> Set {
        let board = self.game.board();
        if self.has_stores { board.real_places() } else { board.real_places() - board.stores() }
    }

    /// The circuit that the mover's seeds now follow, in sowing order, as indexes into [`Self::places`].
    /// Where it crosses itself, a place comes twice. Empty if no direction has been settled, or nothing is sown.
    pub fn track(&self) -> Vec<usize> {
        let [mover, direction] =
            [Counter::Mover, Counter::Direction].map(|counter| self.frame().get(counter));
        let track = self.game.board().track(mover, direction);
        let shown = self.shown();
        track
            .iter()
            .flat_map(|track| &track.places)
            .filter_map(|&spot| index_among(shown, self.game.board().real(spot)))
            .collect()
    }
}

pub(super) fn index_among(shown: Set, place: Id) -> Option<usize> {
    shown.iter().position(|other| other == place)
}

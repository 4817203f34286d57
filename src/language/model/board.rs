//! The places of a game, and where they lie.

use super::{Id, Set, Track};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub rows: usize,
    pub columns: usize,
    pub ring: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Nowhere,
    /// Row and column from 1, as South sees them. The side is 1 for South's, 2 for North's, 0 for neither.
    Hole {
        row: usize,
        column: usize,
        side: Id,
    },
    Store,
    LeftEnd,
    RightEnd,
    Aside,
    /// A second or later pass of a track through this place. A seed rests there only as it falls.
    Crossing(Id),
}

/// A way across the board, as South sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Left,
    Right,
    Ahead,
    Behind,
}

#[derive(Clone, Debug)]
pub struct Place {
    /// The stores share one name, and so do the places of each `place … of player`.
    pub name: String,
    pub site: Site,
    /// In the first layout.
    pub owner: Id,
}

/// Places are numbered in the order that the language promises for sets: `nowhere`, the holes of
/// each side from its own left, the stores, and the rest. Crossings come last.
#[derive(Clone, Debug, Default)]
pub struct Board {
    pub layout: Layout,
    pub players: Vec<String>,
    /// Those of two players or more.
    pub teams: Vec<Set>,
    pub places: Vec<Place>,
    pub holes: Set,
    /// Each side's part of each row.
    pub lines: Vec<Set>,
    /// For each player, anticlockwise and then clockwise.
    pub tracks: Vec<Track>,
}

impl Board {
    /// A board with a hole at each `(row, column)` that is not one of the gaps.
    pub fn new(layout: Layout, gaps: &[(usize, usize)], players: Vec<String>) -> Self {
        let mut board = Self { layout, players, ..Self::default() };
        board.add("nowhere", Site::Nowhere, 0);
        let Layout { rows, columns, .. } = layout;
        let side_of = |row: usize, column: usize| match (
            (2 * row).cmp(&(rows + 1)),
            (2 * column).cmp(&(columns + 1)),
        ) {
            _ if rows == 1 => 1,
            (across, along) if across.is_lt() || across.is_eq() && along.is_gt() => 1,
            (across, along) if across.is_gt() || along.is_lt() => 2,
            _ => 0,
        };
        for side in [1, 2, 0] {
            let seen_from_side = |count: usize, n: usize| if side == 2 { count + 1 - n } else { n };
            for row in (1..=rows).map(|n| seen_from_side(rows, n)) {
                let columns = (1..=columns).map(|n| seen_from_side(columns, n));
                let holes =
                    columns.filter(|&column| side_of(row, column) == side && !gaps.contains(&(row, column)));
                let line = holes
                    .map(|column| board.add(&hole_name(row, column), Site::Hole { row, column, side }, side));
                let line: Set = line.collect();
                board.holes = board.holes | line;
                board.lines.extend((!line.is_empty()).then_some(line));
            }
        }
        if rows == 1 || board.players.len() != 2 {
            board.share_in_stretches();
        }
        for player in board.everyone().iter() {
            board.add("store", Site::Store, player);
        }
        board
    }

    fn share_in_stretches(&mut self) {
        let holes = self.edge(self.holes).unwrap_or_else(|| self.holes.iter().collect());
        let share = (holes.len() / self.players.len()).max(1);
        for (index, hole) in holes.into_iter().enumerate() {
            let player = index / share + 1;
            self.places[usize::from(hole)].owner =
                if player <= self.players.len() { player as Id } else { 0 };
        }
    }

    pub fn add(&mut self, name: &str, site: Site, owner: Id) -> Id {
        self.places.push(Place { name: name.to_owned(), site, owner });
        (self.places.len() - 1) as Id
    }

    pub fn place(&self, id: Id) -> &Place {
        &self.places[usize::from(id)]
    }

    pub fn everywhere(&self) -> Set {
        Set::up_to(self.places.len() - 1)
    }

    /// The place itself, or the one that a crossing passes through.
    pub fn real(&self, id: Id) -> Id {
        if let Site::Crossing(place) = self.place(id).site { place } else { id }
    }

    pub fn crossings(&self) -> Set {
        self.everywhere().iter().filter(|&place| self.real(place) != place).collect()
    }

    pub fn real_places(&self) -> Set {
        self.everywhere() - self.crossings()
    }

    /// A player and any partners.
    pub fn team(&self, player: Id) -> Set {
        self.teams.iter().copied().find(|team| team.has(player)).unwrap_or(Set::of(player))
    }

    /// The first player of each team, who stands for it in a result, and every player who has none.
    pub fn sides(&self) -> Set {
        self.everyone().iter().map(|player| self.team(player).first()).collect()
    }

    /// The outcome of a game with only one side, when that side has lost.
    pub fn loss(&self) -> Id {
        self.players.len() as Id + 1
    }

    /// An *outcome* is 0 for a draw, one of the [`Self::sides`], or [`Self::loss`].
    pub fn winners(&self, outcome: Id) -> Set {
        self.team(outcome) & self.everyone()
    }

    /// `draw`, `south`, `south+north` or `loss`.
    pub fn outcome_name(&self, outcome: Id) -> String {
        let names: Vec<&str> = self.winners(outcome).iter().map(|player| self.player_name(player)).collect();
        match outcome {
            0 => "draw".to_owned(),
            _ if names.is_empty() => "loss".to_owned(),
            _ => names.join("+"),
        }
    }

    pub fn everyone(&self) -> Set {
        Set::up_to(self.players.len())
    }

    pub fn store(&self, player: Id) -> Id {
        if player == 0 { 0 } else { self.holes.len() as Id + player }
    }

    pub fn stores(&self) -> Set {
        self.everyone().iter().map(|player| self.store(player)).collect()
    }

    pub fn player_name(&self, player: Id) -> &str {
        player.checked_sub(1).map_or("nobody", |index| &self.players[usize::from(index)])
    }

    /// A name that no other place has: `c1`, `pot`, `south.store`.
    pub fn place_name(&self, id: Id) -> String {
        match self.place(id) {
            Place { name, site: Site::Store | Site::Aside, owner: owner @ 1.. } => {
                format!("{}.{name}", self.player_name(*owner))
            }
            Place { name, .. } => name.clone(),
        }
    }

    /// The row and column of a hole; zeros for any other place.
    pub fn cell(&self, id: Id) -> (usize, usize) {
        match self.place(id).site {
            Site::Hole { row, column, .. } => (row, column),
            _ => (0, 0),
        }
    }

    /// The hole in a cell; `nowhere` in a gap or off the board.
    pub fn hole_at(&self, row: usize, column: usize) -> Id {
        self.holes.iter().find(|&hole| self.cell(hole) == (row, column)).unwrap_or(0)
    }

    /// The rows from top to bottom as they are written, with `nowhere` in the gaps.
    pub fn grid(&self) -> Vec<Vec<Id>> {
        let mut grid = vec![vec![0; self.layout.columns]; self.layout.rows];
        for hole in self.holes.iter() {
            let (row, column) = self.cell(hole);
            grid[self.layout.rows - row][column - 1] = hole;
        }
        grid
    }

    pub fn holes_where(&self, test: impl Fn(Id) -> bool) -> Set {
        self.holes.iter().filter(|&hole| test(hole)).collect()
    }

    pub fn home(&self, player: Id) -> Set {
        self.holes_where(|hole| self.place(hole).owner == player)
    }

    /// The nth row from a player's edge.
    pub fn row_of(&self, player: Id, n: usize) -> Set {
        let from_north = player == 2 && self.players.len() == 2;
        let row = if from_north { (self.layout.rows + 1).saturating_sub(n) } else { n };
        self.holes_where(|hole| self.cell(hole).0 == row)
    }

    /// The rows in which a player has holes at first, the nearest first.
    pub fn home_rows(&self, player: Id) -> Vec<Set> {
        let home = self.home(player);
        (1..=self.layout.rows).map(|n| self.row_of(player, n) & home).filter(|row| !row.is_empty()).collect()
    }

    pub fn opposite(&self, id: Id) -> Set {
        let Site::Hole { column, side, .. } = self.place(id).site else { return Set::EMPTY };
        if self.layout.ring {
            let columns = self.layout.columns;
            return Set::of(self.hole_at(1, (column - 1 + columns / 2) % columns + 1));
        }
        let faces = |other| matches!(other, Site::Hole { column: at, side: theirs, .. } if at == column && theirs != side);
        self.holes_where(|hole| faces(self.place(hole).site))
    }

    pub fn facing(&self, id: Id) -> Id {
        self.opposite(id).iter().min_by_key(|&hole| self.cell(hole).0.abs_diff(self.cell(id).0)).unwrap_or(0)
    }

    /// The next hole that way, or the other way if the board is `turned` round. A ring is seen from outside.
    pub fn neighbour(&self, id: Id, heading: Heading, turned: bool) -> Id {
        let Site::Hole { row, column, .. } = self.place(id).site else { return 0 };
        let (up, along) = match heading {
            Heading::Left => (0, -1),
            Heading::Right => (0, 1),
            Heading::Ahead => (1, 0),
            Heading::Behind => (-1, 0),
        };
        let sign = if turned { -1 } else { 1 };
        let (row, column) = (row.wrapping_add_signed(sign * up), column.wrapping_add_signed(sign * along));
        let columns = self.layout.columns;
        self.hole_at(row, if self.layout.ring { (column + columns - 1) % columns + 1 } else { column })
    }

    /// A hole's count along its row from its own side's left.
    pub fn number(&self, id: Id) -> usize {
        match self.place(id).site {
            Site::Hole { column, side: 2, .. } => self.layout.columns + 1 - column,
            _ => self.cell(id).1,
        }
    }

    /// The first or last `n` of a set in each line.
    pub fn ends(&self, set: Set, n: i64, right: bool) -> Set {
        let n = usize::try_from(n).unwrap_or(0);
        let end = |line: Set| line.iter().skip(if right { line.len().saturating_sub(n) } else { 0 }).take(n);
        self.lines.iter().flat_map(|&line| end(line & set)).collect()
    }

    /// Holes in anticlockwise order, if they all lie on the edge of one rectangle.
    pub fn edge(&self, holes: Set) -> Option<Vec<Id>> {
        let cells = || holes.iter().map(|hole| self.cell(hole));
        let (bottom, top) = (cells().map(|cell| cell.0).min()?, cells().map(|cell| cell.0).max()?);
        let (left, right) = (cells().map(|cell| cell.1).min()?, cells().map(|cell| cell.1).max()?);
        if bottom == top {
            return Some(holes.iter().collect());
        }
        let along_edge = |(row, column): (usize, usize)| match () {
            () if row == bottom => Some((0, column)),
            () if row == top => Some((2, right - column)),
            () if column == right => Some((1, row)),
            () if column == left => Some((3, top - row)),
            () => None,
        };
        let mut order = holes
            .iter()
            .map(|hole| Some((along_edge(self.cell(hole))?, hole)))
            .collect::<Option<Vec<_>>>()?;
        order.sort_unstable();
        Some(order.into_iter().map(|(_, hole)| hole).collect())
    }

    pub fn track_index(player: i64, direction: i64) -> usize {
        (player * 2 + direction - 3) as usize
    }

    /// None for `nobody`, and until the tracks are laid.
    pub fn track(&self, player: i64, direction: i64) -> Option<&Track> {
        self.tracks.get(Self::track_index(player, direction)).filter(|_| player > 0 && direction > 0)
    }

    /// The row and column of a name such as `c2`, in lower case.
    pub fn parse_cell(name: &str) -> Option<(usize, usize)> {
        let (letters, digits) = name.split_at(name.find(|letter: char| !letter.is_ascii_lowercase())?);
        let column =
            letters.bytes().take(3).fold(0, |column, letter| column * 26 + usize::from(letter - b'a') + 1);
        Some((digits.parse().ok()?, column))
    }

    pub fn column_name(column: usize) -> String {
        let letter = |index: usize| char::from(b'a' + index as u8);
        let (high, low) = ((column - 1) / 26, (column - 1) % 26);
        high.checked_sub(1).map(letter).into_iter().chain([letter(low)]).collect()
    }
}

fn hole_name(row: usize, column: usize) -> String {
    format!("{}{row}", Board::column_name(column))
}

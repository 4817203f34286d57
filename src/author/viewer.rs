//! A game as a spectator sees it: the seeds, who moves, the legal moves and the result, with none of
//! the description's own names. Snapshots store what this gives, so it must never change.

use crate::engine::{Action, Fault, Frame, GameState, Random, Watch};
use crate::game::notation::Notation;
use crate::game::{Error, Position};
use crate::language::model::{Board, Id, Kind, Site};

/// A 64-bit hash of a list of numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest(pub u64);

impl Digest {
    #[inline]
    pub fn and(self, number: u64) -> Self {
        Self((self.0.rotate_left(23) ^ number).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub fn of(text: &str) -> Self {
        text.bytes().fold(Self::default(), |digest, byte| digest.and(byte.into()))
    }
}

/// Plays on from a position. A move is its index among the sorted legal moves.
pub struct Viewer<'a> {
    pub state: GameState,
    start: &'a Position,
    notation: &'a Notation,
    board: &'a Board,
    legal: Vec<Action>,
    /// The rows from top to bottom and then the stores.
    shown: Vec<Id>,
    /// The places at the left end of the board, and at the right.
    ends: [Vec<Id>; 2],
    /// Of the name of each hole and store.
    place_codes: Vec<Option<Digest>>,
    shape: Digest,
}

impl<'a> Viewer<'a> {
    pub fn new(start: &'a Position) -> Self {
        let notation = start.game().notation();
        let board = &notation.rules.board;
        let at = |site| board.everywhere().iter().filter(|&place| board.place(place).site == site).collect();
        let sizes = [board.layout.rows, board.layout.columns, board.players.len()];
        let mut viewer = Self {
            state: start.game_state(),
            start,
            notation,
            board,
            legal: Vec::new(),
            shown: board.grid().into_iter().flatten().chain(board.stores().iter()).collect(),
            ends: [at(Site::LeftEnd), at(Site::RightEnd)],
            place_codes: Vec::new(),
            shape: sizes.into_iter().fold(Digest::default(), |digest, size| digest.and(size as u64)),
        };
        viewer.place_codes = (0..board.places.len())
            .map(|place| viewer.fixed_name(place as Id).map(|name| Digest::of(&name)))
            .collect();
        viewer.restart();
        viewer
    }

    pub fn restart(&mut self) {
        self.state.pop_to(0);
        self.state.save();
        self.notation.sort_legal(&self.state, &mut self.legal);
    }

    /// Begins a turn in a position. There is then no going back to the start.
    pub fn enter(&mut self, frame: Frame<'_>) -> Result<(), Fault> {
        self.state = self.start.game().blank();
        self.state.enter(frame, None)?;
        self.notation.sort_legal(&self.state, &mut self.legal);
        Ok(())
    }

    /// To where [`GameState::save`] was last called.
    pub fn go_back(&mut self) {
        self.state.pop();
        self.notation.sort_legal(&self.state, &mut self.legal);
    }

    /// How many moves are legal: none once the game is over.
    pub fn choices(&self) -> usize {
        self.legal.len()
    }

    /// The chances of each legal move in lowest terms, if they are not all the same.
    pub fn odds(&self) -> Option<Vec<u32>> {
        self.state.is_weighted().then_some(())?;
        let odds: Vec<u32> = self.legal.iter().map(|&action| self.state.chances(action)).collect();
        let divides = |&by: &u32| odds.iter().all(|weight| weight % by == 0);
        let common = (1..=*odds.first()?).rfind(divides)?;
        odds.iter()
            .any(|&weight| weight != common)
            .then(|| odds.iter().map(|weight| weight / common).collect())
    }

    /// A legal move at random, as a lot would fall.
    pub fn draw(&self, random: &mut Random) -> usize {
        match self.odds() {
            Some(odds) => random.weighted(&odds),
            None => random.below(self.choices() as u32) as usize,
        }
    }

    pub fn play(&mut self, index: usize) -> Result<(), Fault> {
        self.state.play(self.legal[index])?;
        self.notation.sort_legal(&self.state, &mut self.legal);
        Ok(())
    }

    /// As [`Self::play`], with what happened on the way.
    pub fn watch(&mut self, index: usize) -> Result<Watch, Fault> {
        let mut watch = Watch::default();
        self.state.play_watched(self.legal[index], &mut watch)?;
        self.notation.sort_legal(&self.state, &mut self.legal);
        Ok(watch)
    }

    /// The error for a fault at the last move of a line from the start.
    pub fn fault(&mut self, fault: Fault, line: &[usize]) -> Error {
        self.start.fault(fault, self.own_names(line))
    }

    /// A line from the start, as the description's own notation writes it. Only its last move may fault.
    pub fn own_names(&mut self, line: &[usize]) -> Vec<String> {
        self.restart();
        let name = |&index: &usize| {
            let name = self.notation.move_name(&self.state, self.legal[index]);
            let _ = self.play(index);
            name
        };
        line.iter().map(name).collect()
    }

    pub fn players(&self) -> usize {
        self.board.players.len()
    }

    pub fn seat(&self, player: Id) -> String {
        seat(player.into(), self.players())
    }

    pub fn fixed_name(&self, place: Id) -> Option<String> {
        let place = self.board.place(place);
        match place.site {
            Site::Hole { .. } => Some(place.name.clone()),
            Site::Store => Some(format!("{}.store", self.seat(place.owner))),
            _ => None,
        }
    }

    pub fn place_name(&self, place: Id) -> String {
        self.fixed_name(self.board.real(place)).unwrap_or_else(|| "a place of the game's own".to_owned())
    }

    /// What a legal move chooses, unless that is a number.
    pub fn element(&self, index: usize) -> Option<(Kind, Id)> {
        self.state.element(self.legal[index])
    }

    pub fn move_name(&self, index: usize) -> String {
        match self.state.element(self.legal[index]) {
            Some((Kind::Place, place @ 1..)) => self.fixed_name(place).unwrap_or_else(|| {
                format!("place{}", (0..=index).filter(|&earlier| self.place_code(earlier).is_none()).count())
            }),
            Some((Kind::Player, player @ 1..)) => self.seat(player),
            _ => self.notation.move_name(&self.state, self.legal[index]),
        }
    }

    #[inline]
    fn place_code(&self, index: usize) -> Option<Digest> {
        let (kind, place) = self.state.element(self.legal[index])?;
        (kind == Kind::Place).then(|| self.place_codes[usize::from(place)])?
    }

    /// Stands for the name of a move.
    #[inline]
    pub fn move_code(&self, index: usize) -> Digest {
        self.place_code(index).unwrap_or_else(|| Digest::of(&self.move_name(index)))
    }

    fn end_seeds(&self, frame: Frame<'_>) -> [u64; 2] {
        let seeds = self.notation.seeds(frame);
        self.ends.each_ref().map(|end| end.iter().map(|&place| seeds[usize::from(place)] as u64).sum())
    }

    /// Stands for all that can be seen.
    pub fn digest(&self) -> Digest {
        let frame = self.state.frame();
        let seeds = self.notation.seeds(frame);
        let packed = |places: &[Id]| {
            places.iter().fold(0, |packed, &place| packed << 16 | seeds[usize::from(place)] as u64)
        };
        let who = if self.legal.is_empty() { self.state.winner() } else { self.state.chooser() };
        let numbers = self.shown.chunks(4).map(packed).chain(self.end_seeds(frame)).chain([who.into()]);
        let digest = numbers.fold(self.shape, Digest::and);
        (0..self.legal.len()).fold(digest, |digest, index| digest.and(self.move_code(index).0))
    }

    pub fn stores(&self, frame: Frame<'_>) -> Vec<u32> {
        self.notation.stores(frame)
    }

    /// The rows, the stores, and any seeds at the ends of the board. A gap is a dot.
    pub fn seeds_text(&self, frame: Frame<'_>) -> String {
        let seeds = self.notation.seeds(frame);
        let count =
            |&place: &Id| if place == 0 { ".".to_owned() } else { seeds[usize::from(place)].to_string() };
        let list = |places: &[Id]| places.iter().map(count).collect::<Vec<_>>().join(",");
        let (holes, stores) = self.shown.split_at(self.shown.len() - self.players());
        let rows: Vec<String> = holes.chunks(self.board.layout.columns).map(list).collect();
        let ends = match self.end_seeds(frame) {
            [0, 0] => String::new(),
            [left, right] => format!(" ends={left},{right}"),
        };
        format!("{} {}{ends}", rows.join("/"), list(stores))
    }

    /// Who chooses next, or the result.
    pub fn standing(&self) -> String {
        match (self.legal.is_empty(), self.state.winner()) {
            (false, _) => self.seat(self.state.chooser()),
            (true, 0) => "- result=draw".to_owned(),
            (true, outcome) if outcome == self.board.loss() => "- result=loss".to_owned(),
            (true, winner) => format!("- result={}", self.seat(winner)),
        }
    }

    /// The position, much as the notation writes it.
    pub fn text(&self) -> String {
        format!("{} {}", self.seeds_text(self.state.frame()), self.standing())
    }
}

/// The name of the nth of some players, from 1, whatever the description calls them.
pub fn seat(player: usize, players: usize) -> String {
    match (player, players) {
        (0, _) => "lot".to_owned(),
        (1, 2) => "south".to_owned(),
        (2, 2) => "north".to_owned(),
        _ => format!("player{player}"),
    }
}

//! Reading a position, whole or in part.

use super::fields::read_number;
use super::moves::is_gap;
use super::{Notation, split_moves};
use crate::engine::{Counter, Frame, FrameBuf};
use crate::language::model::{Id, Kind, MAX_SEEDS, SeedKind};
use crate::language::text::words::{closest, counted, excerpt, quoted_series};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Player(Id),
    Lot,
    GameOver,
}

/// What the text of a position says.
#[derive(Debug)]
pub struct Written {
    /// The start position, with whatever was given put in.
    pub frame: FrameBuf,
    pub has_rows: bool,
    pub has_stores: bool,
    pub mover: Option<Mover>,
    /// The keys that were given, other than those below.
    pub keys: Vec<String>,
    pub result: Option<Id>,
    pub moves: Option<Vec<String>>,
    pub in_setup: bool,
}

/// Drops the spaces beside the marks that join things, and the quotes and full stop that came with a paste.
fn tightened(text: &str) -> String {
    let mut tight = String::new();
    let text = text.trim_end().strip_suffix('.').filter(|sentence| !sentence.ends_with(',')).unwrap_or(text);
    let text = text.to_lowercase().replace(['–', '—', '−'], "-");
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        let joins = ['/', ',', '='];
        if !tight.is_empty() && !tight.ends_with(joins) && !word.starts_with(joins) {
            tight.push(' ');
        }
        tight.push_str(word);
    }
    tight
}

impl Notation {
    /// Reads a position of which any part may be missing.
    pub fn read_part(&self, text: &str) -> Result<Written, String> {
        self.read_over(self.start.clone(), text)
    }

    /// The same, with what is missing taken from `frame`.
    pub fn read_over(&self, frame: FrameBuf, text: &str) -> Result<Written, String> {
        let mut written = Written {
            frame,
            has_rows: false,
            has_stores: false,
            mover: None,
            keys: Vec::new(),
            result: None,
            moves: None,
            in_setup: false,
        };
        let layout = self.rules.board.layout;
        let mut given: Vec<&str> = Vec::new();
        let text = tightened(text);
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let is_counts =
                word.contains([',', '/']) || word.starts_with(|letter: char| letter.is_ascii_digit());
            let is_rows = word.contains('/') || layout.rows == 1 && !written.has_rows;
            match word.split_once('=') {
                Some((key, _)) if given.contains(&key) => return Err(format!("`{key}` is given twice")),
                Some((key, value)) => {
                    self.read_key(key, value, &mut written)?;
                    given.push(key);
                }
                None if is_counts && is_rows && !written.has_rows => self.read_rows(word, &mut written)?,
                None if is_counts && !is_rows && !written.has_stores => {
                    self.read_stores(word, &mut written)?
                }
                None if !is_counts && written.mover.is_none() => written.mover = Some(self.read_mover(word)?),
                None => return Err(format!("`{}` is one part too many", excerpt(word))),
            }
        }
        Ok(written)
    }

    /// Reads a position from which a game can go on.
    pub fn read(&self, text: &str) -> Result<Written, String> {
        let mut written = self.read_part(text)?;
        let parts = [
            (written.has_rows, "the rows"),
            (written.has_stores, "the stores"),
            (written.mover.is_some(), "the player to move"),
        ];
        if let Some((_, missing)) = parts.into_iter().find(|(given, _)| !given) {
            return Err(format!("it lacks {missing}"));
        }
        let (seeds, hand) = (written.frame.view().seeds(), written.frame.view().get(Counter::Hand));
        if seeds.iter().map(|&count| i64::from(count)).sum::<i64>() + hand > MAX_SEEDS {
            return Err(format!("it passes the limit of {MAX_SEEDS} seeds"));
        }
        if let Some(hole) = self
            .rules
            .board
            .everywhere()
            .iter()
            .find(|&hole| seeds[usize::from(hole)] > 0 && self.is_closed(written.frame.view(), hole))
        {
            return Err(format!("{} is closed, and so must be empty", self.place_name(hole)));
        }
        self.check_kinds(&written)?;
        match (written.mover, written.result) {
            (Some(Mover::GameOver), Some(winner)) if written.moves.is_none() && !written.in_setup => {
                written.frame.set(Counter::Winner, winner.into())
            }
            (Some(Mover::GameOver), _) | (_, Some(_)) => {
                return Err("a finished game has `-` to move, a `result=` and no `moves=`".to_owned());
            }
            (Some(Mover::Player(_)), _) if hand > 0 && !written.in_setup => {
                return Err("the hand is empty as a turn begins".to_owned());
            }
            (Some(Mover::Player(player)), _) => written.frame.set(Counter::Mover, player.into()),
            _ => return Err("it should name the player whose turn it is".to_owned()),
        }
        Ok(written)
    }

    /// The counts include every kind, so a position must say where those other than the plain one lie.
    fn check_kinds(&self, written: &Written) -> Result<(), String> {
        let (frame, kinds) = (written.frame.view(), &self.rules.kinds);
        if let Some(SeedKind { name, .. }) =
            kinds.iter().find(|kind| kind.lane.is_some() && !written.keys.contains(&kind.name))
        {
            return Err(format!(
                "it does not say which seeds are {name}: add `{name}=none`, or a list such as `{name}=a1:1,south.store:2`"
            ));
        }
        for kind in kinds {
            if let Some(place) =
                self.rules.board.real_places().iter().find(|&place| self.count_of(kind, frame, place) < 0)
            {
                return Err(match kind.lane {
                    Some(_) => format!("{} has fewer than no {}", self.place_name(place), kind.name),
                    None => format!(
                        "{} holds {}, and its kinds come to more; its count includes them all",
                        self.place_name(place),
                        counted(frame.seeds()[usize::from(place)], "seed")
                    ),
                });
            }
            if frame.number(kind.hand, 0) != 0 && written.mover != Some(Mover::GameOver) && !written.in_setup
            {
                return Err("the hand is empty as a turn begins".to_owned());
            }
        }
        Ok(())
    }

    /// A team's win may be given by any of its players.
    fn read_result(&self, text: &str) -> Result<Id, String> {
        let board = &self.rules.board;
        let outcomes = [0]
            .into_iter()
            .chain(board.sides().iter())
            .chain((board.sides().len() == 1).then(|| board.loss()));
        match outcomes.into_iter().find(|&outcome| self.result_name(outcome) == text) {
            Some(outcome) => Ok(outcome),
            None => self.read_value(Kind::Player, text, 0).map(|player| board.team(player as Id).first()),
        }
    }

    fn read_rows(&self, text: &str, written: &mut Written) -> Result<(), String> {
        let (grid, rows) = (self.rules.board.grid(), text.split('/').count());
        if rows != grid.len() {
            return Err(format!("it has {}, and the board has {}", counted(rows, "row"), grid.len()));
        }
        for (index, (holes, row)) in grid.iter().zip(text.split('/')).enumerate() {
            let (number, given) = (grid.len() - index, row.split(',').count());
            if given != holes.len() {
                return Err(format!(
                    "row {number} has {}, and the board has {}",
                    counted(given, "number"),
                    counted(holes.len(), "column")
                ));
            }
            for (&hole, count) in holes.iter().zip(row.split(',')) {
                match hole {
                    0 if matches!(count, "0" | "-" | ".") => {}
                    0 => return Err(format!("row {number} has seeds where the board has a gap")),
                    _ => self.put_seeds(hole, count, written)?,
                }
            }
        }
        written.has_rows = true;
        Ok(())
    }

    fn read_stores(&self, text: &str, written: &mut Written) -> Result<(), String> {
        let (stores, given) = (self.rules.board.stores(), text.split(',').count());
        if given != stores.len() && written.has_rows {
            return Err(format!(
                "it has {}, and there are {}",
                counted(given, "store"),
                counted(stores.len(), "player")
            ));
        } else if given != stores.len() {
            return Err(format!(
                "it should begin with {}, with `/` between them",
                counted(self.rules.board.layout.rows, "row")
            ));
        }
        written.has_stores = true;
        stores
            .iter()
            .zip(text.split(','))
            .try_for_each(|(store, count)| self.put_seeds(store, count, written))
    }

    fn put_seeds(&self, place: Id, count: &str, written: &mut Written) -> Result<(), String> {
        let count = read_number(count, 0, MAX_SEEDS)
            .map_err(|why| format!("in {}, {why}", self.place_name(place)))?;
        written.frame.seeds_mut()[usize::from(place)] = count as i16;
        Ok(())
    }

    fn read_mover(&self, word: &str) -> Result<Mover, String> {
        match (word, self.read_value(Kind::Player, word, 0)) {
            (_, Ok(player @ 1..)) => Ok(Mover::Player(player as Id)),
            ("-", _) => Ok(Mover::GameOver),
            ("lot", _) => Ok(Mover::Lot),
            _ => Err(format!(
                "the player to move is {}, not `{}`",
                quoted_series(&self.rules.board.players, "or"),
                excerpt(word)
            )),
        }
    }

    fn read_key(&self, key: &str, value: &str, written: &mut Written) -> Result<(), String> {
        let within = |why: String| format!("in `{key}=`, {why}");
        match (key, self.fields.iter().find(|field| field.key == key)) {
            ("moves", _) => written.moves = Some(split_moves(value).map(str::to_owned).collect()),
            ("result", _) => written.result = Some(self.read_result(value).map_err(within)?),
            ("stage", _) if value == "setup" => written.in_setup = true,
            (_, Some(field)) => {
                self.read_field(field, value, &mut written.frame).map_err(within)?;
                written.keys.push(key.to_owned());
            }
            (_, None) => {
                let keys = || {
                    self.fields
                        .iter()
                        .filter(|field| field.is_written && !field.key.starts_with("hand."))
                        .map(|field| field.key.as_str())
                        .chain(["moves", "result"])
                };
                let advice = closest(key, keys()).map_or_else(
                    || format!("it has {}", quoted_series(keys(), "and")),
                    |meant| format!("did you mean `{meant}`?"),
                );
                return Err(format!("this game has no key `{}`; {advice}", excerpt(key)));
            }
        }
        Ok(())
    }

    /// The value of one key, whether or not it would be written.
    pub fn key_value(&self, key: &str, frame: Frame<'_>) -> Option<String> {
        self.fields.iter().find(|field| field.key == key).map(|field| self.field_value(field, frame))
    }
}

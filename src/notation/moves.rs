//! The names of moves, and their order.

use super::Notation;
use crate::machine::{Machine, Pick};
use crate::model::{Board, Id, Kind, Site};
use crate::program::{ChoicePoint, Options};

/// The moves of a list as people type or paste it: `a1 c2`, `a1,c2` or `“1. a1 2. c2”`.
///
/// A move number has `.`, `)` or `:` after it. One that no move follows is kept, as it may be a move.
pub fn split_moves(list: &str) -> impl Iterator<Item = &str> {
    let words = list.split(|letter: char| is_gap(letter) || matches!(letter, ',' | ';'));
    let (mut moves, mut number) = (Vec::new(), None);
    for word in words.filter(|word| word.contains(|letter| !matches!(letter, '.' | '…'))) {
        let marked = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let name = marked.trim_start_matches(['.', '…', ')', ':']);
        if marked.len() == word.len() || name.len() == marked.len() {
            number = None;
            moves.push(word.strip_suffix('.').unwrap_or(word));
        } else {
            moves.extend(std::mem::replace(&mut number, name.is_empty().then_some(word)));
            moves.extend((!name.is_empty()).then_some(name));
        }
    }
    moves.into_iter().chain(number)
}

/// White space, and what word processors and web pages put round a quotation.
pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || "\u{feff}\u{200b}\"'`“”„‘’‚«»".contains(letter)
}

/// Holes by column and then row, then other places, and last the word that stands for none of them.
pub(super) fn place_order(board: &Board) -> Vec<i64> {
    let key = |id: usize| match board.places[id].site {
        Site::Hole { row, column, .. } => (column * 256 + row) as i64,
        Site::Nowhere => i64::MAX,
        _ => (1 << 20) + id as i64,
    };
    (0..board.places.len()).map(key).collect()
}

impl Notation {
    /// The name of a single value.
    pub fn name_of(&self, kind: Kind, value: i64) -> String {
        match (kind, value) {
            (Kind::Number, _) => return value.to_string(),
            (Kind::Truth, 0) => "no",
            (Kind::Truth, _) => "yes",
            (Kind::Player, _) => self.rules.board.player_name(value as Id),
            (_, 0) => "none",
            (Kind::Direction, crate::model::ANTICLOCKWISE) => "anticlockwise",
            (Kind::Direction, _) => "clockwise",
            (Kind::Place, _) => self.place_name(value as Id),
            (Kind::Word(_), _) => &self.rules.words[value as usize - 1],
        }
        .to_owned()
    }

    /// A chooser's own store is just `store`.
    pub fn move_name(&self, choice: &ChoicePoint, chooser: Id, answer: i64) -> String {
        match choice.options {
            Options::Elements { or: Some(word), .. } if answer == 0 => {
                self.rules.words[usize::from(word) - 1].clone()
            }
            Options::Elements { kind: Kind::Place, .. }
                if self.rules.board.place(answer as Id).owner == chooser =>
            {
                self.rules.board.place(answer as Id).name.clone()
            }
            Options::Elements { kind, .. } => self.name_of(kind, answer),
            Options::Numbers(_) => answer.to_string(),
        }
    }

    /// The name of an option of the choice at which a machine waits.
    pub fn option_name(&self, machine: &Machine<'_>, option: Pick) -> String {
        machine
            .choice()
            .map(|choice| self.move_name(choice, machine.chooser(), machine.answer(choice, option)))
            .unwrap_or_default()
    }

    /// Fills `sorted` with the legal options: places by [`place_order`], numbers by size, the rest by name.
    pub fn sort_legal(&self, machine: &Machine<'_>, sorted: &mut Vec<Pick>) {
        sorted.clear();
        let Some(choice) = machine.choice() else { return };
        sorted.extend(machine.legal().iter());
        match choice.options {
            Options::Elements { kind: Kind::Place, .. } => {
                sorted.sort_unstable_by_key(|&option| self.place_order[usize::from(option)])
            }
            Options::Elements { .. } => {
                sorted.sort_by_cached_key(|&option| self.option_name(machine, option))
            }
            Options::Numbers(_) => sorted.sort_by_cached_key(|&option| machine.answer(choice, option)),
        }
    }

    /// The legal moves, sorted.
    pub fn legal(&self, machine: &Machine<'_>) -> Vec<(Pick, String)> {
        let mut sorted = Vec::new();
        self.sort_legal(machine, &mut sorted);
        sorted.into_iter().map(|option| (option, self.option_name(machine, option))).collect()
    }
}

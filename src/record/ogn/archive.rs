//! Gathering the tokens of an OGN file into games, one at a time.

use std::io::Read;

use super::scan::{Score, Token, Tokens, not_a_move};
use super::{Move, Ogn};
use crate::game::Error;
use crate::record::stream::{Stream, WINDOW};
use crate::record::{Written, mistake};

/// The most moves in one game.
const MAX_MOVES: usize = 1 << 20;

/// Whether the text begins as OGN does: with a move, or with a tag, which a title may stand above.
pub fn is_ogn(head: &str) -> Result<bool, Error> {
    let (mut tokens, mut is_sound) = (Tokens::new(Stream::new(head.as_bytes())), None);
    while let Some((token, _)) = tokens.next()? {
        let is_sound = *is_sound.get_or_insert(!matches!(token, Token::Mistake(_)));
        if matches!(token, Token::Tag(..)) || is_sound && matches!(token, Token::Move { .. }) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The games of an OGN file, read as they are asked for. It ends after an error in reading.
pub struct Archive<R> {
    tokens: Option<Tokens<R>>,
    /// The first token of the next game.
    waiting: Option<(Token, usize)>,
}

impl<R: Read> Archive<R> {
    pub(in crate::record) fn new(stream: Stream<R>) -> Self {
        Self { tokens: Some(Tokens::new(stream)), waiting: None }
    }

    fn game(&mut self) -> Result<Option<Ogn>, Error> {
        let Some(mut tokens) = self.tokens.take() else { return Ok(None) };
        let mut draft = Draft::default();
        while let Some((token, line)) =
            self.waiting.take().map_or_else(|| tokens.next(), |first| Ok(Some(first)))?
        {
            if draft.ends_before(&token) {
                (self.tokens, self.waiting) = (Some(tokens), Some((token, line)));
                break;
            }
            draft.add(token, line);
        }
        draft.refuse_bare_number();
        Ok(Some(draft.game))
    }
}

impl<R: Read> Iterator for Archive<R> {
    type Item = Result<Ogn, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.game().transpose()
    }
}

#[derive(Default)]
struct Draft {
    game: Ogn,
    /// The last move number, and how many moves came before it.
    numbered: Option<(u32, usize)>,
    /// The line of that number, if it has no dot and no move has followed it yet.
    bare: Option<usize>,
    tag_bytes: usize,
}

impl Draft {
    fn ends_before(&self, token: &Token) -> bool {
        let game = &self.game;
        match token {
            Token::Tag(name, _) => {
                !game.moves.is_empty()
                    || self.numbered.is_some()
                    || game.score.is_some()
                    || game.tag(name).is_some()
            }
            // What follows a mistake in the moves is more of the same, up to the next tag or `1.`.
            Token::Number(number, _) => game.score.is_some() && (game.error.is_none() || *number == 1),
            Token::Move { .. } => game.score.is_some() && game.error.is_none(),
            Token::Result(_) | Token::Mistake(_) => false,
        }
    }

    fn refuse(&mut self, line: usize, why: impl std::fmt::Display) {
        self.game.error.get_or_insert_with(|| mistake(line, why));
    }

    /// A number with neither a dot nor a move after it is most likely a move of another notation.
    fn refuse_bare_number(&mut self) {
        if let Some((line, (number, _))) = self.bare.take().zip(self.numbered) {
            self.refuse(line, not_a_move(&number.to_string()));
        }
    }

    fn add(&mut self, token: Token, line: usize) {
        if !matches!(token, Token::Move { .. }) {
            self.refuse_bare_number();
        }
        let played = self.game.moves.len();
        match token {
            Token::Tag(name, value) if self.tag_bytes < WINDOW => {
                self.tag_bytes += name.len() + value.len() + size_of::<(String, Written)>();
                self.game.tags.insert(name, Written::new(value.trim(), line));
            }
            Token::Tag(..) => {
                self.refuse(line, format!("a game's tags pass the limit of {} MiB", WINDOW >> 20))
            }
            Token::Number(number, has_dot) => {
                // Some programs number each move, and most each pair.
                let reach = |(last, before): (u32, usize)| last as usize..=last as usize + played - before;
                let is_in_turn = self.numbered.is_none_or(|last| reach(last).contains(&(number as usize)));
                match self.numbered {
                    Some(_) if !is_in_turn && !has_dot => self.refuse(line, not_a_move(&number.to_string())),
                    Some((last, before)) if number > last && before == played => {
                        self.refuse(line, format!("there is no move between `{last}.` and `{number}.`"));
                    }
                    _ => {}
                }
                (self.numbered, self.bare) = (Some((number, played)), (!has_dot).then_some(line));
            }
            Token::Move { .. } if played == MAX_MOVES => {
                self.refuse(line, format!("this game passes the limit of {MAX_MOVES} moves"));
            }
            Token::Move { letter, capture } if self.game.error.is_none() => {
                self.game.moves.push(Move { letter, capture, line });
                self.bare = None;
            }
            Token::Move { .. } => {}
            Token::Result(score) => {
                match score {
                    _ if self.game.score.is_some() => self.refuse(line, "this game has had a result already"),
                    Score::Seeds([from, to]) if played == 0 && self.numbered.is_some() => {
                        self.refuse(line, not_a_move(&format!("{from}-{to}")));
                    }
                    _ => {}
                }
                self.game.score = Some((score, line));
            }
            Token::Mistake(message) => self.refuse(line, message),
        }
    }
}

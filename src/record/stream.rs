//! The text of a file of any length, a piece at a time.

use std::io::Read;

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use crate::game::{Error, ErrorKind};
use crate::language::text::{MAX_BYTES, NOT_TEXT, SAVE_AS_TEXT};

/// How far ahead a reader can see, and so the limit of a tag, a word or a comment.
pub const WINDOW: usize = MAX_BYTES;

/// Reads UTF-8, or what a byte order mark says. Line ends become `\n`.
pub struct Stream<R> {
    source: R,
    decoder: Decoder,
    text: String,
    taken: usize,
    /// The line on which the text that has been read ends.
    line: usize,
    follows_return: bool,
    is_read: bool,
}

impl<R: Read> Stream<R> {
    pub fn new(source: R) -> Self {
        let (decoder, text) = (UTF_8.new_decoder(), String::new());
        Self { source, decoder, text, taken: 0, line: 1, follows_return: false, is_read: false }
    }

    /// What has not been taken: all of it, or at least a [`WINDOW`].
    pub fn ahead(&mut self) -> Result<&str, Error> {
        while !self.is_read && self.text.len() - self.taken < WINDOW {
            self.text.drain(..std::mem::take(&mut self.taken));
            self.read()?;
        }
        Ok(&self.text[self.taken..])
    }

    pub fn take(&mut self, length: usize) {
        self.taken += length;
    }

    /// All that is left, unless it is longer than the limit.
    pub fn rest(mut self, limit: usize) -> Result<Option<String>, Error> {
        self.text.drain(..self.taken);
        while !self.is_read && self.text.len() <= limit {
            self.read()?;
        }
        Ok(Some(self.text).filter(|text| text.len() <= limit))
    }

    fn read(&mut self) -> Result<(), Error> {
        let mut bytes = Vec::new();
        let read = self.source.by_ref().take(WINDOW as u64).read_to_end(&mut bytes);
        self.is_read = read
            .map_err(|error| Error::new(ErrorKind::Record, format!("it cannot be read: {error}")))?
            < WINDOW;
        let room = self.decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut piece = String::with_capacity(room.unwrap_or_default());
        let (outcome, _) =
            self.decoder.decode_to_string_without_replacement(&bytes, &mut piece, self.is_read);
        let new = piece.strip_prefix('\n').filter(|_| self.follows_return).unwrap_or(&piece);
        let new = new.replace("\r\n", "\n").replace('\r', "\n");
        let sound = new.split('\0').next().unwrap_or_default();
        self.line += sound.matches('\n').count();
        if outcome != DecoderResult::InputEmpty || sound.len() < new.len() {
            return Err(Error::new(
                ErrorKind::Record,
                format!("line {}: {NOT_TEXT}; {SAVE_AS_TEXT}", self.line),
            ));
        }
        self.text.push_str(&new);
        self.follows_return = piece.ends_with('\r');
        Ok(())
    }
}

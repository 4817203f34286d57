//! The text of a file of any length, a piece at a time.

use std::io::Read;

use crate::game::{Error, ErrorKind};
use crate::text::{MAX_BYTES, decode};

/// How far ahead a reader can see, and so the limit of a tag, a word or a comment.
pub const WINDOW: usize = MAX_BYTES;

/// UTF-16, or UTF-8 in which any other byte is Latin-1, as older programs write. Line ends become `\n`.
pub struct Stream<R> {
    source: R,
    /// How to read a unit, if the file is UTF-16.
    unit: Option<fn([u8; 2]) -> u16>,
    /// The first bytes of a character whose last are still to come.
    bytes: Vec<u8>,
    text: String,
    taken: usize,
    follows_return: bool,
    is_read: bool,
}

impl<R: Read> Stream<R> {
    pub fn open(source: R) -> Result<Self, Error> {
        let (bytes, text) = Default::default();
        let mut stream =
            Self { source, unit: None, bytes, text, taken: 0, follows_return: false, is_read: false };
        stream.read(6)?;
        if let Some(refusal) =
            decode(&stream.bytes).err().filter(|bad| bad.problem.message.contains("document"))
        {
            return Err(Error::new(ErrorKind::Record, refusal.problem.message));
        }
        stream.unit = match stream.bytes[..] {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(u16::from_be_bytes),
            _ => None,
        };
        stream.decode();
        Ok(stream)
    }

    /// What has not been taken: all of it, or at least a [`WINDOW`].
    pub fn ahead(&mut self) -> Result<&str, Error> {
        while !self.is_read && self.text.len() - self.taken < WINDOW {
            self.text.drain(..std::mem::take(&mut self.taken));
            self.read(WINDOW)?;
            self.decode();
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
            self.read(WINDOW)?;
            self.decode();
        }
        Ok(Some(self.text).filter(|text| text.len() <= limit))
    }

    fn read(&mut self, wanted: usize) -> Result<(), Error> {
        let read = self.source.by_ref().take(wanted as u64).read_to_end(&mut self.bytes);
        let read =
            read.map_err(|error| Error::new(ErrorKind::Record, format!("it cannot be read: {error}")))?;
        self.is_read = read < wanted;
        Ok(())
    }

    fn decode(&mut self) {
        let mut piece = String::new();
        let mut kept = 0;
        if let Some(unit) = self.unit {
            let (pairs, odd) = self.bytes.as_chunks();
            let is_half = pairs.last().is_some_and(|&pair| (0xd800..0xdc00).contains(&unit(pair)));
            let units = pairs[..pairs.len() - usize::from(is_half)].iter().copied().map(unit);
            piece.extend(char::decode_utf16(units).map(|letter| letter.unwrap_or('\u{fffd}')));
            kept = odd.len() + 2 * usize::from(is_half);
            piece.extend((self.is_read && kept > 0).then_some('\u{fffd}'));
        } else {
            let mut chunks = self.bytes.utf8_chunks().peekable();
            while let Some(chunk) = chunks.next() {
                piece.push_str(chunk.valid());
                if chunks.peek().is_none() && !self.is_read {
                    kept = chunk.invalid().len();
                } else {
                    piece.extend(chunk.invalid().iter().copied().map(char::from));
                }
            }
        }
        self.bytes.drain(..self.bytes.len() - kept);
        let new = piece.strip_prefix('\n').filter(|_| self.follows_return).unwrap_or(&piece);
        self.text.push_str(&new.replace("\r\n", "\n").replace('\r', "\n"));
        self.follows_return = piece.ends_with('\r');
    }
}

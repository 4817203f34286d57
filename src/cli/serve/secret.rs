//! Any program on this computer can reach the port. Only one that was given the address can reach the files.
//!
//! The secret is the first part of the path. A cookie would be sent to every other port as well.

use std::fmt;
use std::hint::black_box;

use crate::cli::failure::{Failure, Outcome};

pub struct Secret(String);

impl Secret {
    pub fn new() -> Outcome<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| Failure::Input(format!("cannot make a secret for the address: {error}")))?;
        Ok(Self(format!("{:032x}", u128::from_be_bytes(bytes))))
    }

    /// Takes as long wherever the first difference is.
    pub fn is(&self, given: &str) -> bool {
        let pairs = self.0.bytes().zip(given.bytes());
        given.len() == self.0.len() && pairs.fold(0, |all, (own, given)| black_box(all | own ^ given)) == 0
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// What is offered as the secret, and the rest of the path. One that is old or cut short still leads to
/// the page, which says what to do.
pub fn split(path: &str) -> (&str, &str) {
    let Some(inner) = path.strip_prefix('/') else { return ("", path) };
    let (first, rest) = inner.find('/').map_or((inner, "/"), |at| inner.split_at(at));
    if first.bytes().all(|digit| digit.is_ascii_hexdigit()) { (first, rest) } else { ("", path) }
}

pub const NEEDED: &str = "your files are reached only through the whole address that `mg serve` printed, \
    which is new each time it starts; copy that address from the terminal";

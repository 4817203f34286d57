//! What running code can reach besides its frame.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::history::Extent;
use super::program::Program;

/// The numbers that the code and Rust share.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Context {
    /// Work done so far: a measure of time that is the same on every machine and with either back end.
    pub steps: i64,
    /// The loop steps that are left before a fault.
    pub work: i64,
    /// The laps of the turns that have ended, until they are taken.
    pub laps: i64,
    /// Unless this is zero, play is at random. A choice then keeps only a fair sample of its legal options,
    /// drawn with this number; or keeps all its options, and begins the turn again if one proves illegal.
    pub sampler: i64,
    /// How often that has happened.
    pub retries: i64,
    /// The latest stall, from 1, until it is taken.
    pub stalled: i32,
    /// Unless this is zero, a match stops at the end of the round.
    pub one_round: i32,
    pub history: Extent,
    /// What goes to and from a routine, and the details of a fault.
    pub arguments: [i64; 6],
}

macro_rules! context {
    ($field:ident) => {
        $crate::engine::layout::cell!(Context, $crate::engine::environment::Context, $field)
    };
}

pub(super) use context;

/// Native code is given its address, and finds the context there.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Environment {
    pub context: Context,
    /// Where native code finds the history. It is set for each call.
    pub history_address: usize,
    pub history: Vec<i64>,
    pub program: Arc<Program>,
}

//! What running code can reach besides its frame.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::history::History;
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
    /// Unless this is zero, a choice keeps only a fair sample of its legal options, drawn with it.
    pub sampler: i64,
    /// The latest stall, from 1, until it is taken.
    pub stalled: i32,
    /// Unless this is zero, a match stops at the end of the round.
    pub one_round: i32,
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
    pub history: History,
    pub program: Arc<Program>,
}

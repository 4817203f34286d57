//! When to make native code.
//!
//! Compiling takes longer than most jobs. So a game is interpreted until that has taken about as long
//! as compiling will, and no job takes more than twice what it would have with the better choice.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use super::ir::Code;
use super::native::Native;
use super::program::Program;

/// The steps that the interpreter does in the time that one instruction takes to compile.
const STEPS_AN_INSTRUCTION: i64 = 700;

/// How a game's moves are carried out. The results are the same either way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// By machine code made for this game.
    Native,
    /// By the interpreter, for this reason.
    Interpreter(String),
}

pub struct Compiler {
    /// The steps still to be interpreted.
    patience: AtomicI64,
    native: OnceLock<Result<Native, String>>,
}

impl Compiler {
    pub fn new(code: &Code, allowed: bool) -> Self {
        let native = if allowed { OnceLock::new() } else { Err("the settings ask for it".to_owned()).into() };
        Self { patience: (code.instructions().count() as i64 * STEPS_AN_INSTRUCTION).into(), native }
    }
}

impl fmt::Debug for Compiler {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Compiler").field("patience", &self.patience).finish_non_exhaustive()
    }
}

impl Program {
    /// Makes native code now, if it can be made.
    pub fn compile(&self) -> Backend {
        match self.compiler.native.get_or_init(|| Native::compile(self)) {
            Ok(_) => Backend::Native,
            Err(why) => Backend::Interpreter(why.clone()),
        }
    }

    #[inline]
    pub(super) fn native(&self) -> Option<&Native> {
        self.compiler.native.get()?.as_ref().ok()
    }

    /// Counts work that the interpreter has done, or that a job is sure to do.
    pub fn expect(&self, steps: i64) {
        if self.compiler.native.get().is_none() && self.compiler.patience.fetch_sub(steps, Relaxed) < steps {
            self.compile();
        }
    }
}

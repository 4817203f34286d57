//! In place of the native back end, where it is not built.

use super::environment::Environment;
use super::program::Program;

pub struct Native {
    pub entry: Entry,
}

#[derive(Clone, Copy, Debug)]
pub enum Entry {}

impl Native {
    pub fn compile(_: &Program) -> Result<Self, String> {
        Err("this build of mg makes no native code".to_owned())
    }
}

impl Entry {
    pub fn play(self, _: &mut Environment, _: &mut [i64], _: usize, _: usize, _: usize) -> i64 {
        match self {}
    }
}

//! Every test of the library and the command, in one program so that it is linked once.

mod support;

mod allocation;
mod bad_input;
mod catalogue;
mod commands;
mod docs;
mod engine;
mod format;
mod fuzz;
mod play;
mod semantics;

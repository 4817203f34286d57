//! Every test of the library and the command, in one program so that it is linked once.

mod support;

mod bad_input;
mod commands;
mod docs;
mod engine;
mod format;
mod fuzz;
mod play;
mod semantics;

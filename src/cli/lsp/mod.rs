//! `mg lsp`: the protocol, around what [`mg::Draft`] knows.

mod abilities;
mod checker;
mod diagnostics;
mod documents;
mod hover;
mod lines;
mod requests;
mod server;
mod tokens;
mod uris;
mod wire;

use std::io::{self, IsTerminal};

use super::failure::Outcome;
use super::output::tell;

/// Serve an editor with mistakes as you type, completion and more, by the Language Server Protocol
#[derive(clap::Args)]
#[command(after_help = "An editor starts it. Example, for Neovim:\n  \
    vim.filetype.add({ extension = { mg = \"mg\" } })\n  \
    vim.lsp.config(\"mg\", { cmd = { \"mg\", \"lsp\" }, filetypes = { \"mg\" } })\n  \
    vim.lsp.enable(\"mg\")")]
pub struct Arguments {
    /// Speaks on stdin and stdout, as it does anyway; some editors ask for this
    #[arg(long)]
    stdio: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        if io::stdin().is_terminal() {
            tell("`mg lsp` is for an editor to start: see `mg help lsp`. Ctrl-C leaves.\n");
        }
        server::serve()
    }
}

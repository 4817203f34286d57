//! `mg completions`

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, ValueHint};
use clap_complete::Shell;

use super::Cli;
use super::failure::Outcome;

/// Print a script that lets a shell complete mg's commands
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mg completions bash > ~/.local/share/bash-completion/completions/mg
  mg completions zsh > ~/.zfunc/_mg
  mg completions fish > ~/.config/fish/completions/mg.fish")]
pub struct Arguments {
    /// The shell that you use
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let games: Vec<String> = crate::catalogue("").into_iter().map(|entry| entry.id).collect();
        let offering_games = |argument: clap::Arg| {
            argument.value_hint(ValueHint::Other).value_parser(PossibleValuesParser::new(&games))
        };
        // Only bash falls back on file names when no listed value fits, and a game may be a file.
        let is_game = |argument: &clap::Arg| {
            argument.get_id() == "like" || self.shell == Shell::Bash && argument.get_id() == "game"
        };
        let mut command = Cli::command().mut_subcommands(|command| {
            command.mut_args(|argument| if is_game(&argument) { offering_games(argument) } else { argument })
        });
        // The generator panics if it cannot write, so it is not given the pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "mg", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

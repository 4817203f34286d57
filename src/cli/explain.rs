//! `mg explain`

use std::path::PathBuf;

use super::failure::Outcome;
use super::files;
use super::output::say;
use super::setup::{Rules, name_and_value};

/// Write a game's rules in plain English
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mg explain hoyito\n  mg explain kalah --set seeds=6 --markdown > kalah.md"
)]
pub struct Arguments {
    /// A .mg file, or the name of a built-in game or library
    game: PathBuf,
    /// Sets one of the game's options; may be repeated
    #[arg(long, value_name = "OPTION=VALUE", value_parser = name_and_value)]
    set: Vec<(String, String)>,
    /// Explains a match of several rounds
    #[arg(long = "match")]
    as_match: bool,
    /// Tells the rules from the code alone, without the author's sentences
    #[arg(long)]
    literal: bool,
    /// Writes Markdown
    #[arg(long)]
    markdown: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let description = files::load(&self.game).or_else(|failure| {
            files::built_in_library(&self.game)
                .filter(|_| files::file_of(&self.game).is_none())
                .ok_or(failure)
        })?;
        // A library has no settings, so with any it is refused as a game would be.
        let listing = description.explain_library().filter(|_| self.set.is_empty() && !self.as_match);
        let settings = Rules { set: self.set, as_match: self.as_match, ..Rules::default() }.settings();
        let sheet = match listing {
            Some(listing) => listing,
            None if self.literal => description.game(&settings)?.explain_literally()?,
            None => description.game(&settings)?.explain()?,
        };
        Ok(say(if self.markdown { sheet.markdown() } else { sheet.to_string() }.trim_end())?)
    }
}

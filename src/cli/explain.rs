//! `mg explain`

use std::path::PathBuf;

use super::failure::Outcome;
use super::files;
use super::output::say;
use super::setup::{Rules, name_and_value};

/// Write a game's rules in plain English
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mg explain hoyito\n  mg explain kalah --set seeds=6 --markdown > kalah.md\n  mg explain hoyito --html > hoyito.html"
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
    /// Writes one page to print, with pictures of the board and of some examples
    #[arg(long, conflicts_with = "markdown")]
    html: bool,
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
        let (sheet, game) = match listing {
            Some(listing) => (listing, None),
            None => {
                let game = description.game(&settings)?;
                (if self.literal { game.explain_literally()? } else { game.explain()? }, Some(game))
            }
        };
        let text = match (self.html, self.markdown) {
            (true, _) => sheet.html(game.as_ref()),
            (_, true) => sheet.markdown(),
            _ => sheet.to_string(),
        };
        Ok(say(text.trim_end())?)
    }
}

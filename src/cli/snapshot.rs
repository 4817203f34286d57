//! `mg snapshot`

use super::failure::Outcome;
use super::files;
use super::output::say;
use super::setup::{Rules, Setup};

/// Print a page that pins how a game plays
///
/// The page covers the default options, their other values, and a match. With --set, --from,
/// --match or --seed it covers just that way of playing. `mg test --update` stores the usual page.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mg snapshot hoyito")]
pub struct Arguments {
    #[command(flatten)]
    setup: Setup,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let snapshot = match &self.setup.rules {
            Rules { set, from: None, as_match: false, seed: None } if set.is_empty() => {
                files::load(&self.setup.game)?.snapshot()?
            }
            rules => self.setup.position()?.snapshot(rules.seed.unwrap_or(1))?,
        };
        Ok(say(snapshot.to_file().trim_end())?)
    }
}

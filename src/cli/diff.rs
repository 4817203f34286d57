//! `mg diff`

use std::path::PathBuf;

use crate::{Comparison, Description, Game};
use serde_json::json;

use super::failure::{Failure, Outcome};
use super::files;
use super::output::{counted, printable, say, say_json};
use super::setup::Rules;

/// Find a short line of play after which two descriptions disagree
///
/// Only behaviour is compared. An option is set in whichever of the two has it. The exit status is 1
/// if they disagree.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mg diff hoyito ba_awa\n  mg diff kalah.mg built-in:kalah")]
pub struct Arguments {
    /// A .mg file, or the name of a built-in game
    a: PathBuf,
    /// Another
    b: PathBuf,
    #[command(flatten)]
    rules: Rules,
    /// Prints the moves as a line of JSON, or null if no difference is found
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let (a, b) = (files::load(&self.a)?, files::load(&self.b)?);
        let (first, second) = (self.game(&a, &b)?, self.game(&b, &a)?);
        let Comparison { difference, depth, complete, games, .. } =
            first.compare(&second, self.rules.from.as_deref(), self.rules.seed.unwrap_or(0))?;
        match &difference {
            Some(difference) if self.json => say_json(&json!({"moves": difference.moves}))?,
            None if self.json => {
                say_json(&json!({"moves": null, "depth": depth, "complete": complete, "games": games}))?
            }
            Some(difference) => say(printable(&difference.report))?,
            None => {
                let (depth, games) = (counted(depth, "move"), counted(games as usize, "random game"));
                say(match complete {
                    true => format!(
                        "No difference: they agree in every possible game, and none is longer than {depth}."
                    ),
                    false => format!(
                        "No difference found: they agree in every line of up to {depth}, and in {games}."
                    ),
                })?;
                if let Some(file) =
                    files::file_of(&self.a).filter(|a| files::file_of(&self.b).as_ref() == Some(a))
                {
                    say(printable(&format!(
                        "Both names mean {}, so it was compared with itself.",
                        file.display()
                    )))?;
                }
                self.say_what_was_left_out(&a, &b)?;
            }
        }
        if difference.is_some() { Err(Failure::No) } else { Ok(()) }
    }

    /// An option that neither has is left in, to be refused.
    fn game(&self, description: &Description, other: &Description) -> Outcome<Game> {
        let has = |description: &Description, name: &str| {
            description.adjustables().iter().any(|option| option.name == name.to_lowercase())
        };
        let mut rules = self.rules.clone();
        rules.set.retain(|(name, _)| has(description, name) || !has(other, name));
        Ok(description.game(&rules.settings())?)
    }

    fn say_what_was_left_out(&self, a: &Description, b: &Description) -> Outcome {
        if !self.rules.as_match {
            say("That was for one round; --match compares whole matches.")?;
        }
        if self.rules.set.is_empty() && [a, b].iter().any(|each| !each.adjustables().is_empty()) {
            say("The options had their default values; --set tries others.")?;
        }
        Ok(())
    }
}

//! `mg diff`

use std::path::PathBuf;

use crate::{Comparison, Description, Settings, Survey};
use serde_json::{Map, Value, json};

use super::failure::{Failure, Outcome};
use super::output::{capitalised, counted, printable, say, say_json};
use super::setup::{Rules, name_and_value};
use super::{committed, files};

/// Find a short line of play after which two descriptions disagree
///
/// Only behaviour is compared: as a round and as a match, and under each value of the options that both have.
/// Given one file, it is compared with its last commit. The exit status is 1 if they disagree.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mg diff hoyito ba_awa\n  mg diff mine.mg\n  mg diff kalah --versus empty_capture=yes"
)]
pub struct Arguments {
    /// A .mg file, or the name of a built-in game
    a: PathBuf,
    /// Another
    b: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
    /// Sets an option on the second side only, which is the same game if no other is named; may be repeated
    #[arg(long, value_name = "OPTION=VALUE", value_parser = name_and_value)]
    versus: Vec<(String, String)>,
    /// Prints the moves as a line of JSON, or null if no difference is found
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let named = files::load(&self.a)?;
        let (a, b) = match (&self.b, files::file_of(&self.a)) {
            (Some(b), _) => (named, files::load(b)?),
            _ if !self.versus.is_empty() => (named.clone(), named),
            (None, Some(file)) => (committed::load(&file)?, named),
            (None, None) => {
                return Err(Failure::Usage(
                    "a built-in game has no last commit; name a second game, or give --versus".to_owned(),
                ));
            }
        };
        let second = self
            .versus
            .iter()
            .fold(self.settings(&b, &a), |settings, (name, value)| settings.set(name, value));
        let survey = a.compare(
            &b,
            [&self.settings(&a, &b), &second],
            self.rules.from.as_deref(),
            self.rules.seed.unwrap_or(0),
        )?;
        if self.json {
            say_json(&self.as_json(&survey))?
        } else {
            say(printable(&self.in_words(&survey)))?
        }
        if survey.comparison.difference.is_some() { Err(Failure::No) } else { Ok(()) }
    }

    /// An option is set in whichever has it. One that neither has is left in, to be refused.
    fn settings(&self, description: &Description, other: &Description) -> Settings {
        let has = |description: &Description, name: &str| {
            description.adjustables().iter().any(|option| option.name == name.to_lowercase())
        };
        let mut rules = self.rules.clone();
        rules.set.retain(|(name, _)| has(description, name) || !has(other, name));
        rules.settings()
    }

    fn as_json(&self, survey: &Survey) -> Value {
        let Comparison { difference, depth, complete, games, .. } = &survey.comparison;
        let mut line = match difference {
            Some(difference) => json!({"moves": difference.moves}),
            None => {
                json!({"moves": null, "depth": depth, "complete": complete, "games": games, "settings": survey.tried})
            }
        };
        if let Some(elsewhere) = &survey.elsewhere {
            line["elsewhere"] = json!({"from": elsewhere.from, "moves": elsewhere.moves});
        }
        if !survey.options.is_empty() {
            line["set"] =
                Map::from_iter(survey.options.iter().map(|(name, value)| (name.clone(), json!(value))))
                    .into();
        }
        if survey.as_match && !self.rules.as_match {
            line["match"] = true.into();
        }
        line
    }

    fn in_words(&self, survey: &Survey) -> String {
        if let Some(account) = found(survey, self.rules.as_match).filter(|_| survey.elsewhere.is_none()) {
            return account;
        }
        let Comparison { depth, complete, games, .. } = survey.comparison;
        let (depth, games) = (counted(depth, "move"), counted(games as usize, "random game"));
        let mut lines = vec![match complete {
            true => {
                format!("No difference: they agree in every possible game, and none is longer than {depth}.")
            }
            false => {
                format!("No difference found: they agree in every line of up to {depth}, and in {games}.")
            }
        }];
        lines.extend((survey.tried > 1).then(|| {
            format!(
                "Nor was any found in {} of the options and the match.",
                counted(survey.tried - 1, "other setting")
            )
        }));
        let both = files::file_of(&self.a).filter(|a| {
            self.versus.is_empty() && self.b.as_deref().and_then(files::file_of).as_ref() == Some(a)
        });
        lines.extend(
            both.map(|file| format!("Both names mean {}, so it was compared with itself.", file.display())),
        );
        lines.extend(survey.left_out.iter().map(|sentence| capitalised(sentence) + "."));
        lines.extend(found(survey, self.rules.as_match));
        lines.join("\n")
    }
}

/// The difference, after the setting that shows it.
pub fn found(survey: &Survey, asked_for_match: bool) -> Option<String> {
    let options = survey.options.iter().map(|(name, value)| format!(" --set {name}={value}"));
    let flags: String =
        options.chain((survey.as_match && !asked_for_match).then(|| " --match".to_owned())).collect();
    Some(match (&survey.comparison.difference, &survey.elsewhere) {
        (Some(difference), _) if flags.is_empty() => difference.report.clone(),
        (Some(difference), _) => format!("They differ with{flags}.\n{}", difference.report),
        (None, elsewhere) => {
            let elsewhere = elsewhere.as_ref()?;
            let from = elsewhere.from.as_deref().unwrap_or_default();
            format!(
                "\nThey do differ in a position that play may never reach:{flags} --from \"{from}\"\n{}",
                elsewhere.report
            )
        }
    })
}

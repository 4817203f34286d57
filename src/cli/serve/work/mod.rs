//! What the page can ask about a description. Each task is a function of its request alone.

mod analysis;
mod example;
mod play;
mod reading;
mod sitting;

use std::time::Duration;

use mg::{Description, ErrorKind};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::http::{Answer, Response};
use super::imports::{self, Imports};
use super::secret;
use sitting::Sitting;

/// Each is the route `/api/NAME`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Games,
    Game,
    Highlight,
    Check,
    Meaning,
    Rules,
    Play,
    Choose,
    Position,
    Example,
    Record,
    Analysis,
}

impl Task {
    pub fn named(name: &str) -> Option<Self> {
        serde_json::from_value(name.into()).ok()
    }

    pub fn time_limit(self) -> Duration {
        Duration::from_secs(match self {
            Self::Choose | Self::Record => 60,
            Self::Analysis => analysis::MAX_SECONDS + 20,
            _ => 20,
        })
    }

    pub fn run(self, body: &str, imports: Option<&Imports>, has_secret: bool) -> Answer<Value> {
        let text = || {
            let text = Text { imports, ..read(body)? };
            if has_secret { Ok(text) } else { text.apart_from_file() }
        };
        let sitting = || Sitting::open(&text()?.parse()?, &read(body)?);
        match self {
            Self::Games => Ok(reading::games(&read(body)?)),
            Self::Game => reading::game(&read(body)?),
            Self::Highlight => Ok(reading::highlight(&read(body)?)),
            Self::Check => Ok(reading::check(&text()?)),
            Self::Meaning => Ok(reading::meaning(&text()?, &read(body)?)),
            Self::Rules => Ok(json!({"rules": sitting()?.game().explain()?})),
            Self::Play => Ok(play::tell(&sitting()?)),
            Self::Choose => play::choose(&sitting()?, &read(body)?),
            Self::Position => example::position(&sitting()?, &read(body)?),
            Self::Example => example::write(&text()?, &sitting()?, &read(body)?),
            Self::Analysis => analysis::run(&text()?, &sitting()?, &read(body)?),
            Self::Record => play::record(&sitting()?, read(body)?),
        }
    }
}

/// Each part of a task reads its own fields of the one object.
fn read<T: DeserializeOwned>(body: &str) -> Answer<T> {
    Ok(serde_json::from_str(body)?)
}

/// A description as the page has it.
#[derive(Deserialize)]
struct Text<'a> {
    text: String,
    /// None for the server's file. Any other text imports only the built-in files.
    name: Option<String>,
    #[serde(skip)]
    imports: Option<&'a Imports>,
}

impl Text<'_> {
    /// The server's file, if this is an edit of it.
    fn file(&self) -> Option<&Imports> {
        self.imports.filter(|_| self.name.is_none())
    }

    /// For a request without the secret, which must not learn even the name of the file.
    fn apart_from_file(self) -> Answer<Self> {
        if self.file().is_some_and(|imports| imports.may_be_needed_by(&self.text)) {
            return Err(Response::json(403, &json!({"error": secret::NEEDED, "locked": true})));
        }
        Ok(Self { imports: None, ..self })
    }

    fn name(&self) -> &str {
        self.file().map(|file| file.name.as_str()).or(self.name.as_deref()).unwrap_or("game.mg")
    }

    fn importable(&self) -> &Imports {
        self.file().unwrap_or(&imports::NONE)
    }

    fn parse(&self) -> Result<Description, mg::Error> {
        self.parse_instead(&self.text)
    }

    fn parse_instead(&self, text: &str) -> Result<Description, mg::Error> {
        Description::parse_with(self.name(), text, self.importable())
    }
}

/// The first thing that is wrong, and the line at fault if there is one.
fn trouble(error: &mg::Error) -> Value {
    match error.diagnostics().first() {
        Some(first) => json!({"error": first.message, "rule": first.location}),
        None => json!({"error": error.to_string()}),
    }
}

impl From<mg::Error> for Response {
    fn from(error: mg::Error) -> Self {
        Self::json(if error.kind() == ErrorKind::Name { 404 } else { 422 }, &trouble(&error))
    }
}

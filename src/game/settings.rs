//! How a description is to be played.

use crate::language::check::{GameOption, Setting};
use crate::language::text::Span;
use crate::language::text::words::{closest, excerpt, quoted_series};

/// One `option` of a description.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Adjustable {
    /// Its name.
    pub name: String,
    /// Its value unless it is set.
    pub default: String,
    /// Its values, numbers in rising order. Of a range of more than a thousand, only the start and the last.
    pub values: Vec<String>,
}

impl Adjustable {
    pub(super) fn of(option: &GameOption) -> Self {
        let values = option.values(1000).iter().map(Setting::to_string).collect();
        Self { name: option.name.clone(), default: option.default.to_string(), values }
    }
}

/// The options of a game, and whether it is a match. The default is one round with default options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Settings {
    pub(crate) options: Vec<(String, String)>,
    pub(crate) as_match: bool,
    pub(crate) reference: bool,
    pub(crate) interpreted: bool,
    /// The blocks that are to tell when they run. See [`crate::engine::Program::take_probed`].
    pub(crate) probes: Vec<Span>,
}

impl Settings {
    /// Gives an option a value, in place of any that it was given before.
    #[must_use]
    pub fn set(mut self, option: &str, value: impl ToString) -> Self {
        let option = option.trim().to_lowercase();
        self.options.retain(|(name, _)| *name != option);
        self.options.push((option, value.to_string()));
        self
    }

    /// Plays all rounds, in a game that has them.
    #[must_use]
    pub fn as_match(self, as_match: bool) -> Self {
        Self { as_match, ..self }
    }

    /// Runs the rules as they are written, seed by seed, with no optimiser and no native code.
    /// It is slow, and is what the usual way is tested against.
    #[must_use]
    pub fn reference(self, reference: bool) -> Self {
        Self { reference, ..self }
    }

    /// Makes no native code, however long the game is played. The results are the same.
    #[must_use]
    pub fn interpreted(self, interpreted: bool) -> Self {
        Self { interpreted, ..self }
    }

    /// A setting for every option.
    pub(crate) fn resolve(&self, options: &[GameOption]) -> Result<Vec<(String, Setting)>, String> {
        let mut settings: Vec<_> =
            options.iter().map(|option| (option.name.clone(), option.default.clone())).collect();
        for (name, value) in &self.options {
            let index = options
                .iter()
                .position(|option| option.name == *name)
                .ok_or_else(|| unknown(name, options))?;
            let refusal =
                || format!("`{name}` can be {}, not `{}`", options[index].describe(), excerpt(value));
            settings[index].1 = options[index].read(value).ok_or_else(refusal)?;
        }
        Ok(settings)
    }
}

fn unknown(name: &str, options: &[GameOption]) -> String {
    let names = || options.iter().map(|option| option.name.as_str());
    let advice = match closest(name, names()) {
        _ if options.is_empty() => "it has none at all".to_owned(),
        Some(meant) if options.len() == 1 => format!("did you mean `{meant}`?"),
        Some(meant) => format!("did you mean `{meant}`? It has {}", quoted_series(names(), "and")),
        None => format!("it has {}", quoted_series(names(), "and")),
    };
    format!("this game has no option `{}`; {advice}", excerpt(name))
}

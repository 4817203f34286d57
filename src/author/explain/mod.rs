//! A game's rules in plain English, made from what the checker resolved.
//!
//! `reader` turns expressions into terms; `nouns`, `conditions`, `actions`, `steps` and `calls` find the words;
//! `remarks`, `comments` and `vocabulary` bring in the author's own; `sections` puts it all in order.

mod actions;
mod board;
mod calls;
mod comments;
mod conditions;
mod glossary;
mod html;
mod library;
mod nouns;
mod reader;
mod remarks;
mod sections;
mod sheet;
mod step;
mod steps;
mod survey;
mod term;
mod vocabulary;

pub use sheet::RuleSheet;

use crate::game::{Error, Game, with_room};
use crate::language::check::outline::outline;
use reader::Reader;
use vocabulary::Vocabulary;

impl Game {
    /// Its rules in plain English, with the options as they are set, and in the author's words where there are any.
    ///
    /// ```
    /// let game = mg::Description::built_in("kalah")?.game(&mg::Settings::default().set("seeds", 6))?;
    /// assert!(game.explain_literally()?.to_string().contains("Fill every hole with 6 seeds."));
    /// assert!(game.explain()?.to_string().starts_with("Kalah"));
    /// # Ok::<(), mg::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a rule faults before the first move.
    pub fn explain(&self) -> Result<RuleSheet, Error> {
        self.sheet(false)
    }

    /// Its rules as the code has them, whatever the author's sentences say.
    ///
    /// # Errors
    ///
    /// If a rule faults before the first move.
    pub fn explain_literally(&self) -> Result<RuleSheet, Error> {
        self.sheet(true)
    }

    fn sheet(&self, literal: bool) -> Result<RuleSheet, Error> {
        let (start, description) = (self.start()?, self.description());
        let settings = self.settings().resolve(description.options()).unwrap_or_default();
        Ok(with_room(|| {
            let (linked, rules) = (description.linked(), &self.notation().rules);
            let outline = &outline(linked, &settings).unwrap_or_default();
            let reader = || Reader {
                linked,
                rules,
                outline,
                settings: &settings,
                literal,
                vocabulary: Vocabulary::new(rules, literal),
                glossary: Default::default(),
                assumptions: Vec::new(),
                marks: Vec::new(),
                said: Vec::new(),
                locals: Default::default(),
                scope: Default::default(),
            };
            sections::write(self, reader, &start.diagram())
        }))
    }
}

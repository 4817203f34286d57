//! Descriptions, games and positions: what the rest of the library and its users work with.

mod catalogue;
mod counting;
mod description;
mod effort;
mod ending;
mod error;
mod event;
mod fault;
mod narrator;
mod place;
mod position;
mod settings;

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

pub use crate::notation::split_moves;
pub use catalogue::{Entry, catalogue};
pub(crate) use counting::MAX_PLAYOUT;
pub use counting::Playouts;
pub use description::Description;
pub use effort::{Effort, Progress};
pub use ending::{Ending, EndingKind};
pub use error::{Error, ErrorKind};
pub use event::{Event, EventKind};
pub use place::{Place, PlaceKind};
pub use position::{Position, State};
pub use settings::{Adjustable, Settings};

use crate::lower::{Plan, lower};
use crate::machine::Machine;
use crate::model::Rules;
use crate::notation::Notation;
use crate::optimise::optimise;
use crate::program::Program;
use crate::program::layout::{HISTORY, REPEATED};
use crate::text::{Diagnostic, Problem, Span};

/// A description with its options settled, ready to play. A clone is cheap.
#[derive(Clone)]
pub struct Game(Arc<Loaded>);

struct Loaded {
    description: Description,
    settings: Settings,
    notation: Notation,
    program: Program,
}

impl Game {
    pub(crate) fn new(
        description: &Description,
        settings: &Settings,
        rules: Rules,
    ) -> Result<Self, Box<Problem>> {
        let plan = Plan { as_match: settings.as_match, tidy: !settings.reference };
        let optimised = plan.tidy.then(|| lower(&optimise(&rules, &settings.probes), plan).ok()).flatten();
        let mut program = optimised.map_or_else(|| lower(&rules, plan), Ok)?;
        let mut notation =
            Notation::new(rules, program.layout.clone(), program.blank.clone(), settings.as_match);
        if let (Ok(()), watch) = Machine::new(&program, settings.vectors()).watching(Machine::start)
            && let Some(entered) = watch.entered
        {
            notation.start[..entered.len()].copy_from_slice(&entered);
            (notation.start[usize::from(HISTORY)], notation.start[usize::from(REPEATED)]) = (0, 0);
        }
        program.probed = (!settings.probes.is_empty()).then(Default::default);
        Ok(Self(Arc::new(Loaded {
            description: description.clone(),
            settings: settings.clone(),
            notation,
            program,
        })))
    }

    /// What it was made from.
    pub fn description(&self) -> &Description {
        &self.0.description
    }

    /// The players' names, in turn order.
    pub fn players(&self) -> &[String] {
        &self.0.program.board.players
    }

    /// The game at its first choice.
    ///
    /// # Errors
    ///
    /// If a rule faults on the way.
    pub fn start(&self) -> Result<Position, Error> {
        Position::start(self)
    }

    /// Reads a position, such as `4,4,4/4,4,4 0,0 south`.
    ///
    /// # Errors
    ///
    /// If it is not a position of this game, or a rule faults before its first choice.
    pub fn position(&self, text: &str) -> Result<Position, Error> {
        Position::read(self, text)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.0.settings
    }

    pub(crate) fn notation(&self) -> &Notation {
        &self.0.notation
    }

    pub(crate) fn program(&self) -> &Program {
        &self.0.program
    }

    pub(crate) fn machine(&self) -> Machine<'_> {
        Machine::new(&self.0.program, self.0.settings.vectors())
    }

    /// The probes passed since this was last asked, each with whether that was only in looking ahead.
    pub(crate) fn take_probed(&self) -> HashSet<(Span, bool)> {
        let probed = self.0.program.probed.as_ref().and_then(|probed| probed.lock().ok());
        probed.map(|mut probed| std::mem::take(&mut *probed)).unwrap_or_default()
    }

    pub(crate) fn diagnostic(&self, problem: Problem) -> Diagnostic {
        self.0.description.diagnostic(problem)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Game")
            .field("name", &self.description().about().name)
            .field("settings", self.settings())
            .finish()
    }
}

/// Runs a walk over a description's trees, whose depth is limited, on a stack that is sure to be large enough.
pub(crate) fn with_room<T>(work: impl FnOnce() -> T) -> T {
    const STACK: usize = 64 << 20;
    stacker::maybe_grow(STACK / 2, STACK, work)
}

//! The board, drawn for a position or a set of places.

use super::Draft;
use crate::author::examples::joined;
use crate::game::Settings;
use crate::game::notation::Sight;
use crate::language::check::Places;
use crate::language::model::{Board, Id, Set};
use crate::language::syntax::ast::{DeclarationKind, Expectation, StepKind};
use crate::language::text::words::{printable, series};

impl Draft<'_> {
    /// The position that an example gives or expects at an offset, or why it cannot be drawn.
    pub(super) fn position_at(&self, offset: usize) -> Option<Result<String, String>> {
        let mut declarations = self.linked().file(0).tree.declarations.iter();
        let declaration = declarations.find(|declaration| declaration.span.range().contains(&offset))?;
        let DeclarationKind::Example(example) = &declaration.kind else { return None };
        let mut settings = Settings::default().reference(true);
        for step in &example.steps {
            match &step.kind {
                StepKind::Set { option, value } => settings = settings.set(&option.text, &value.text),
                StepKind::InMatch => settings = settings.as_match(true),
                StepKind::Given(pieces) | StepKind::Expect(Expectation::Position(pieces))
                    if step.span.range().contains(&offset) =>
                {
                    return self.diagram(&joined(pieces), &settings).transpose();
                }
                _ => {}
            }
        }
        None
    }

    /// None if the position leaves out the rows.
    fn diagram(&self, position: &str, settings: &Settings) -> Result<Option<String>, String> {
        let game = self.load().and_then(|description| description.game(settings));
        let game = game.map_err(|_| "This position will be drawn once the game has no mistakes.")?;
        let written = game.notation().read_part(position);
        let written =
            written.map_err(|why| format!("This is not a position of the game: {}.", printable(&why)))?;
        Ok(written
            .has_rows
            .then(|| game.notation().diagram(written.frame.view(), Sight::Author).trim_end().to_owned()))
    }
}

/// The holes of a set by name, and the others as dots. None if it has no place at all.
pub fn drawn(board: &Board, set: Set) -> Option<String> {
    let width = board.holes.iter().map(|hole| board.place(hole).name.len()).max()?;
    let cell = |&hole: &Id| match hole {
        0 => " ".repeat(width),
        _ if set.has(hole) => format!("{:>width$}", board.place(hole).name),
        _ => format!("{:>width$}", "."),
    };
    let mut lines: Vec<String> =
        board.grid().iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ")).collect();
    let others = (set & board.everywhere()) - board.holes;
    if !others.is_empty() {
        lines.push(format!(
            "off the board: {}",
            series(others.iter().map(|place| board.place_name(place)), "and")
        ));
    }
    (!(set & board.everywhere()).is_empty()).then(|| lines.join("\n"))
}

/// What stands above the drawing. `what` is its type, such as "A set of places".
pub fn caption(what: &str, places: &Places) -> String {
    let among = if places.exact { "" } else { ", among these" };
    match &places.supposing {
        Some((name, value)) => format!("{what}{among}. If `{name}` is `{value}`, as play begins:"),
        None => format!("{what}{among}:"),
    }
}

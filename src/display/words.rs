//! What is said of a choice, a result and a hint.

use crate::Position;

use crate::language::text::words::capitalised;

/// The author's words for a move, unless they only repeat its name.
pub fn label<'a>(position: &'a Position, name: &str) -> Option<&'a str> {
    let plain = name.replace('_', " ");
    position.label(name).filter(|label| ![label.to_lowercase(), format!("{label}s")].contains(&plain))
}

/// Such as `c1` or `stop (Leave it)`.
pub fn labelled(position: &Position, name: &str) -> String {
    label(position, name).map_or_else(|| name.to_owned(), |label| format!("{name} ({label})"))
}

/// `South to move`. A solitaire has no turns.
pub fn whose_move(position: &Position) -> String {
    match position.to_move().unwrap_or_default() {
        mover if mover != "lot" && position.game().players().len() == 1 => "Your move".to_owned(),
        mover => format!("{} to move", capitalised(mover)),
    }
}

/// Of a move that is about to be made.
pub fn announced(position: &Position, name: &str) -> String {
    match position.to_move().unwrap_or_default() {
        "lot" => format!("The lot falls on {}.", labelled(position, name)),
        mover => format!("{} plays {}.", capitalised(mover), labelled(position, name)),
    }
}

/// Of a finished game.
pub fn verdict(position: &Position) -> String {
    position
        .verdict()
        .filter(|_| position.result() != Some("draw"))
        .unwrap_or_else(|| "The game is a draw.".to_owned())
}

/// The moves of a hint, each with its player.
pub fn expected_line(position: &Position, line: &[String]) -> String {
    let (mut position, mut expected) = (position.clone(), Vec::new());
    for name in line {
        let mover = position.to_move().filter(|&mover| mover == "lot" || position.game().players().len() > 1);
        expected.push(mover.map_or(name.clone(), |mover| format!("{} {name}", capitalised(mover))));
        if position.play(name).is_err() {
            break;
        }
    }
    format!("Expected line: {}.", expected.join(", "))
}

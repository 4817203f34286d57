//! What is said of a result, and of a hint.

use crate::Position;

use crate::language::text::words::capitalised;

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
        expected.push(format!("{} {name}", capitalised(position.to_move().unwrap_or_default())));
        if position.play(name).is_err() {
            break;
        }
    }
    format!("Expected line: {}.", expected.join(", "))
}

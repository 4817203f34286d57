//! Saying why a rule faulted in play, and how to get there.

use super::{Error, ErrorKind, Game};
use crate::engine::{Cause, Fault, MAX_OPTIONS, MAX_WORK};
use crate::language::model::{MAX_LAPS, MAX_NUMBER, MAX_RESULT, MAX_SEEDS};
use crate::language::text::words::counted;
use crate::language::text::{Code, Problem};

/// `way` is the position at which some moves begin, unless that is the start, and the moves that lead to it.
pub fn error(game: &Game, fault: Fault, way: Option<(Option<&str>, &[String])>) -> Error {
    let (message, advice): (String, &str) = match fault.cause {
        Cause::Illegal(action) => {
            let message = match game.actions().get(usize::from(action)) {
                Some(name) => format!("action {action}, `{name}`, is not legal here"),
                None => format!("there is no action {action}; the game has {}", game.actions().len()),
            };
            return Error::new(ErrorKind::Move, message);
        }
        Cause::DivisionByZero => ("this divides by zero".into(), "test the number first, with `when`"),
        Cause::NumberTooLarge => {
            (format!("this number passes the limit of ±{MAX_RESULT}"), "keep it smaller")
        }
        Cause::VariableTooLarge => (format!("a variable is limited to ±{MAX_NUMBER}"), "keep it smaller"),
        Cause::MarkTooLarge => {
            (format!("a variable of a hole is limited to ±{MAX_SEEDS}"), "keep it smaller")
        }
        Cause::TooMuchWork => (
            format!("this is a loop without end: it passed the limit of {MAX_WORK} steps between moves"),
            "see that it changes what it tests",
        ),
        Cause::TooManySeeds => (
            format!("this passes the limit of {MAX_SEEDS} seeds"),
            "make fewer; to shift seeds that exist, use `move`",
        ),
        Cause::TooManyOptions => {
            (format!("this passes the limit of {MAX_OPTIONS} numbers in one choice"), "offer fewer")
        }
        Cause::NegativeCount => ("this asks for fewer than no seeds".into(), "use `max(0, …)`"),
        Cause::MissingSeeds { wanted, there } => (
            format!("this takes {} from a place that holds {there}", counted(wanted, "seed")),
            "test the count first, or use `min(…)`",
        ),
        Cause::KindMissing => (
            "this takes more seeds of one kind than are there".into(),
            "test that kind's count first, or use `min(…)`",
        ),
        Cause::IntoNowhere => (
            "this puts seeds in a place that is `nowhere`".into(),
            "test first that the place, or its player, exists",
        ),
        Cause::SeedsInClosedHole => (
            "this leaves seeds in a closed hole".into(),
            "empty a hole before closing it, and open it before filling it",
        ),
        Cause::OffTrack => (
            "this sows from a place that is not on the mover's track".into(),
            "`go` to a hole of the track first, or change the `sowing` line",
        ),
        Cause::EndlessSowing => (
            format!("this sowing has no end within {MAX_LAPS} laps, and there is no turn to take back"),
            "see that it stops",
        ),
        Cause::NothingDropped => (
            "`dropping` came to less than one seed in this sowing".into(),
            "to pass over a place, use `skipping`",
        ),
        Cause::SeedsInHand => (
            "seeds are still in the hand when a turn or other event ends".into(),
            "`sow`, `move` or `capture` every seed that is lifted; a `relay` sows on only inside `on last seed` or `on each seed`",
        ),
        Cause::NobodyChooses => {
            ("this choice is left to `nobody`".into(), "name a player after `by`, or write `by lot`")
        }
    };
    let way = way.map(|(from, moves)| {
        let from = from.map_or_else(|| "the start".to_owned(), |position| format!("\"{position}\""));
        if moves.is_empty() {
            format!("\nit happens at {from}, before any move")
        } else {
            format!("\nit happens from {from} after the moves: {}", moves.join(" "))
        }
    });
    let problem =
        Problem::new(Code::Fault, fault.span, message).help(advice.to_owned() + &way.unwrap_or_default());
    Error::of(ErrorKind::Fault, vec![game.diagnostic(problem)])
}

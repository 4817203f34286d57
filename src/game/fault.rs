//! Saying why a rule faulted in play, and how to get there.

use crate::machine::{Fault, MAX_WORK};
use crate::model::{MAX_LAPS, MAX_NUMBER, MAX_RESULT, MAX_SEEDS};
use crate::program::Cause;
use crate::program::layout::MAX_OPTIONS;
use crate::text::words::counted;
use crate::text::{Code, Problem};

/// `from` is the position that the moves begin at, unless that is the start.
pub fn problem(fault: Fault, from: Option<&str>, moves: &[String]) -> Problem {
    let (message, advice): (String, &str) = match fault.cause {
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
    let from = from.map_or_else(|| "the start".to_owned(), |position| format!("\"{position}\""));
    let way = if moves.is_empty() {
        format!("it happens at {from}, before any move")
    } else {
        format!("it happens from {from} after the moves: {}", moves.join(" "))
    };
    Problem::new(Code::Fault, fault.span, message).help(format!("{advice}\n{way}"))
}

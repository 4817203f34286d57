//! The analysis, in a limited time.

use std::num::NonZero;

use mg::{Analysis, AnalysisPlan};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Text;
use super::sitting::Sitting;
use crate::cli::progress::with_progress;
use crate::cli::serve::http::{Answer, Response};

pub const MAX_SECONDS: u64 = 60;

#[derive(Deserialize)]
pub struct Patience {
    seconds: u64,
}

pub fn run(text: &Text, sitting: &Sitting, &Patience { seconds }: &Patience) -> Answer<Value> {
    if !(1..=MAX_SECONDS).contains(&seconds) {
        return Err(Response::refusal(400, format!("`seconds` is from 1 to {MAX_SECONDS}")));
    }
    // One core is left for the editor and the board.
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let _ = rayon::ThreadPoolBuilder::new().num_threads(cores.max(2) - 1).build_global();
    let analyse = |effort: &_| Analysis::of(&sitting.start, &AnalysisPlan::default(), effort);
    let mut analysis = json!(with_progress(Some(seconds as f64), analyse).0?);
    analysis["file"] = json!(text.name());
    Ok(analysis)
}

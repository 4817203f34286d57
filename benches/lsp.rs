//! How long after an edit to Bao the real `mg lsp` publishes its diagnostics.

// The tests use more of it.
#[allow(dead_code)]
#[path = "../tests/mg/lsp/client.rs"]
mod client;

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use client::Client;
use serde_json::json;

const TARGET_MS: f64 = 50.0;
const ROUNDS: usize = 40;

/// What is added to the end of the file, and the code of the one diagnostic that it must bring.
/// The failing example is the last thing to be found, after every warning and every other example.
const EDITS: [(&str, &str, &str); 3] = [
    ("half-typed line", "rule added() { capture here.", "unclosed"),
    ("misspelt name", "define added = hree", "unknown-name"),
    ("failing example", "example \"added\" { expect draw }", "failed-example"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mg"));
    command.arg("lsp");
    let mut client = Client::spawn(command);
    client.initialize(json!({}));
    let mut slowest_median = 0.0_f64;
    for game in mg::catalogue("bao").into_iter().filter(|game| game.id.starts_with("bao")) {
        let path = format!("{}/{}", env!("CARGO_MANIFEST_DIR"), game.file);
        let (uri, text) = (format!("file://{path}"), std::fs::read_to_string(&path)?);
        client.open(&uri, &text);
        client.diagnostics(&uri, 0, 0);
        let mut times = EDITS.map(|_| Vec::new());
        for _ in 0..ROUNDS {
            for ((_, added, code), times) in EDITS.iter().zip(&mut times) {
                let (edited, clock) = (format!("{text}{added}\n"), Instant::now());
                let version = client.change(&uri, &edited);
                let found = client.diagnostics(&uri, version, 1);
                times.push(clock.elapsed().as_secs_f64() * 1e3);
                assert_eq!(found[0]["code"], *code);
            }
        }
        client.notify("textDocument/didClose", json!({"textDocument": {"uri": uri}}));
        for ((edit, ..), mut times) in EDITS.into_iter().zip(times) {
            times.sort_by(f64::total_cmp);
            let (median, slowest) = (times[ROUNDS / 2], times[ROUNDS - 1]);
            println!("{:28} {edit:16} median {median:5.1} ms, slowest {slowest:5.1} ms", game.id);
            slowest_median = slowest_median.max(median);
        }
    }
    if slowest_median > TARGET_MS {
        return Err(format!("a median is above the target of {TARGET_MS} ms").into());
    }
    Ok(())
}

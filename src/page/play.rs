//! A game in progress: what there is to draw, the computer's move, and the record.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use crate::{Event, EventKind, Level, Position, Random, Record};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Computer;
use super::sitting::Sitting;
use super::trouble;
use super::{Answer, Refusal};
use crate::display::board::{self, Grid};
use crate::display::reasons::Reasons;
use crate::display::words;
use crate::language::model::Noun;

/// Of a longer move, the start is acted out and then the board jumps to its end.
const MAX_EVENTS: usize = 2000;
/// Of each move in the log.
const MAX_TOLD: usize = 8;

/// The seeds being sown, and the place that they are over.
#[derive(Clone, Copy, Default)]
struct Hand {
    seeds: u32,
    over: Option<usize>,
}

impl Hand {
    fn after(self, event: &Event) -> Self {
        let reached = event.places.last().filter(|_| matches!(event.kind, EventKind::Sow | EventKind::Lift));
        Self { seeds: event.hand, over: reached.copied().or(self.over) }
    }
}

/// Plays the moves as far as they are legal, and tells all that the page shows of them.
pub fn tell(sitting: &Sitting) -> Value {
    let (mut position, mut hand) = (sitting.start.clone(), Hand::default());
    let (mut log, mut last, mut stopped) = (Vec::new(), None, None);
    let mut reasons = Reasons::default();
    for name in &sitting.moves {
        let player = position.to_move().map(str::to_owned);
        let label = words::label(&position, name).map(str::to_owned);
        match position.play(name) {
            Ok(mut events) => {
                // Stepping through a move shows the sentence of every step.
                let says: Vec<_> = events.iter().map(|event| event.says.clone()).collect();
                reasons.sift(log.len(), &mut events);
                let (name, told) = (position.moves().last(), summary(&events));
                log.push(json!({"player": player, "move": name, "label": label, "told": told}));
                events.iter_mut().zip(says).for_each(|(event, says)| event.says = says);
                let before = hand;
                hand = events.iter().fold(before, Hand::after);
                last = Some((before, events));
            }
            Err(error) => {
                stopped = Some(trouble(&error));
                break;
            }
        }
    }
    let last = last.and_then(|(hand, events)| Some(film(&sitting.after(log.len() - 1).ok()?, hand, &events)));
    let (description, grid) = (sitting.game().description(), Grid::new(&position));
    let stores = match (grid.facing, grid.lone_store) {
        (Some([south, north]), _) if grid.south_store_at_left => json!([south, north]),
        (Some([south, north]), _) => json!([north, south]),
        (_, Some(store)) if grid.spots[store].is_some_and(|spot| spot.column == 0) => json!([store, null]),
        (_, Some(store)) => json!([null, store]),
        _ => Value::Null,
    };
    let rules = &sitting.game().notation().rules;
    let noun = |noun: &Noun| json!({"one": noun.one, "many": noun.many});
    let kinds = rules.kinds.iter().map(|kind| {
        json!({"name": kind.name, "noun": noun(&kind.noun), "worth": kind.worth, "plain": kind.lane.is_none()})
    });
    json!({
        "name": description.about().name,
        "players": sitting.game().players(),
        "adjustables": description.adjustables(),
        "options": sitting.options,
        "labels": grid.labels,
        "spoken": grid.spoken,
        "stores": stores,
        "nouns": {"hole": noun(&rules.wording.hole), "seed": noun(&rules.wording.seed)},
        "kinds": kinds.collect::<Vec<_>>(),
        "start_refused": sitting.start_refused.as_ref().map(trouble),
        "stopped": stopped,
        "log": log,
        "last": last,
        "now": scene(&position, hand),
    })
}

/// What came of a move and why, without its lifting and sowing.
fn summary(events: &[Event]) -> Vec<String> {
    let told = events.iter().flat_map(|event| {
        let is_notable = match event.kind {
            EventKind::Lift | EventKind::Sow => false,
            EventKind::Change => event.says.is_some(),
            _ => true,
        };
        [is_notable.then(|| event.text.clone()), event.says.as_ref().map(|says| format!("“{says}”"))]
    });
    let mut told: Vec<String> = told.flatten().collect();
    if told.len() > MAX_TOLD {
        told.splice(MAX_TOLD / 2..told.len() - MAX_TOLD / 2, ["…".to_owned()]);
    }
    told
}

fn scene(position: &Position, hand: Hand) -> Value {
    let places = position.places();
    let own = format!("{}.", position.to_move().unwrap_or_default());
    let move_at = |place: &crate::Place| {
        let names = [place.name.as_str(), place.name.strip_prefix(&own).unwrap_or(&place.name)];
        position.legal().iter().find(|legal| names.contains(&legal.as_str()))
    };
    let written = position.to_string();
    let paused: Vec<&str> =
        written.split_once(" moves=").map_or(Vec::new(), |(_, moves)| moves.split(',').collect());
    let chosen = (0..places.len()).filter(|&index| paused.contains(&places[index].name.as_str()));
    let labels = position.legal().iter().filter_map(|name| Some((name, words::label(position, name)?)));
    json!({
        "position": written,
        "resume": position.resume(),
        "chosen": chosen.collect::<Vec<_>>(),
        "to_move": position.to_move(),
        "legal": position.legal(),
        "question": position.question(),
        "labels": labels.collect::<Vec<_>>(),
        "sides": position.game().sides(&places),
        "verdict": position.result().map(|_| words::verdict(position)),
        "ending": position.ending(),
        "move_at": places.iter().map(move_at).collect::<Vec<_>>(),
        "places": places,
        "track": position.track(),
        "notes": board::notes(position),
        "hand": hand.seeds,
        "hand_kinds": position.hand().1,
        "over": hand.over,
    })
}

/// A move to act out: the board before it, and each event with the line of its rule.
fn film(before: &Position, mut hand: Hand, events: &[Event]) -> Value {
    let (opening, track) = (scene(before, hand), before.track());
    let files = before.game().description().files();
    let lines: BTreeMap<&str, Vec<&str>> =
        files.iter().map(|(name, text)| (*name, text.lines().collect())).collect();
    let (mut is_against, mut places) = (false, before.places());
    let shots = events.iter().take(MAX_EVENTS).map(|event| {
        if event.kind == EventKind::Sow {
            is_against = board::goes_against(&track, hand.over, &event.places);
        }
        hand = hand.after(event);
        let line = lines.get(event.rule.file.as_str()).and_then(|lines| lines.get(event.rule.line - 1));
        let mut shot = json!(event);
        shot["source"] = json!(line.map(|line| line.trim().chars().take(200).collect::<String>()));
        shot["imported"] = json!(event.rule.file != files[0].0);
        shot["against_track"] = json!(is_against);
        board::take_counts(&mut places, event);
        shot["sides"] = json!(before.game().sides(&places));
        shot
    });
    json!({"before": opening, "events": shots.collect::<Vec<_>>(), "untold": events.len().saturating_sub(MAX_EVENTS)})
}

#[derive(Deserialize)]
pub struct Thinker {
    level: String,
    #[serde(default)]
    seed: u64,
}

pub fn choose(sitting: &Sitting, thinker: &Thinker) -> Answer<Value> {
    let levels =
        [("random", Level::Random), ("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard)];
    let level = levels
        .into_iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(&thinker.level))
        .map(|(_, level)| level);
    let level = level.ok_or_else(|| Refusal::new(400, "the level is random, easy, medium or hard"))?;
    let position = sitting.end()?;
    if position.to_move() == Some("lot") {
        return Ok(json!({"move": position.draw(&mut Random::new(thinker.seed)), "expected": null}));
    }
    let line = Computer::new(level).choose(&position, Random::new(thinker.seed), &AtomicBool::new(false));
    let expected = (line.len() > 1).then(|| words::expected_line(&position, &line));
    Ok(json!({"move": line.first(), "expected": expected}))
}

#[derive(Deserialize)]
pub struct Seated {
    #[serde(default)]
    players: BTreeMap<String, String>,
}

pub fn record(sitting: &Sitting, mut seated: Seated) -> Answer<Value> {
    let (end, mut record) = (sitting.end()?, Record::new(&sitting.start));
    record.update(&end.moves()[sitting.start.moves().len()..], &end);
    record.players =
        sitting.game().players().iter().filter_map(|name| seated.players.remove_entry(name)).collect();
    Ok(json!({"text": record.to_string()}))
}

//! An example's moves in words.

use super::scenes::{Move, Scene};
use crate::game::{Event, EventKind, Position};
use crate::language::text::words::{capitalised, counted, series};

/// Of a longer run of liftings and sowings, only the ends are told.
const LONGEST_RUN: usize = 6;
/// More things than this in one move are not all told.
const MOST_SENTENCES: usize = 12;

pub fn told(scene: &Scene) -> String {
    let mut sentences: Vec<String> = scene.moves.iter().flat_map(sentences).collect();
    sentences.push(match scene.after.verdict() {
        Some(verdict) => format!("The game is over. {verdict}"),
        None if scene.after.choices_made() > 0 => "The turn is not yet over.".to_owned(),
        None if scene.after.game().players().len() == 1 => String::new(),
        None => format!("{} is to move.", chooser(&scene.after)),
    });
    sentences.join(" ").trim_end().to_owned()
}

fn chooser(position: &Position) -> String {
    match position.to_move() {
        Some("lot") | None => "Chance".to_owned(),
        Some(player) => capitalised(&player.replace('_', " ")),
    }
}

fn sentences(played: &Move) -> Vec<String> {
    let (from, mut sentences) = (&played.from, Vec::new());
    let places = from.places();
    let spoken = |name: &String| match from.label(name) {
        _ if places.iter().any(|place| place.row > 0 && place.name == *name) => name.clone(),
        label => format!("“{}”", label.map_or_else(|| name.replace('_', " "), str::to_owned)),
    };
    let begins_there = played.events.first().is_some_and(|event| {
        event.kind == EventKind::Lift && event.places.iter().map(|&at| &places[at].name).eq([&played.name])
    });
    let (who, choice) = (chooser(from), spoken(&played.name));
    match from.legal() {
        [_] if played.shows_choice => sentences.push(format!("{who} can choose only {choice}.")),
        legal @ [_, _, ..] if played.shows_choice && legal.len() <= 8 => {
            let legal = series(legal.iter().map(spoken), "or");
            sentences.push(format!("{who} has a choice of {legal}, and chooses {choice}."));
        }
        _ if begins_there => {}
        _ => sentences.push(format!("{who} chooses {choice}.")),
    }
    let is_sowing = |event: &Event| matches!(event.kind, EventKind::Lift | EventKind::Sow);
    // The ending is told by the verdict, since its own text may quote the code.
    let events: Vec<&Event> = played.events.iter().filter(|event| event.kind != EventKind::End).collect();
    for run in events.chunk_by(|one, other| is_sowing(one) && is_sowing(other)) {
        let texts = |events: &[&Event]| events.iter().map(|event| event.text.clone()).collect::<Vec<_>>();
        if run.len() <= LONGEST_RUN {
            sentences.extend(texts(run));
            continue;
        }
        let laps = run[2..run.len() - 2].iter().filter(|event| event.kind == EventKind::Sow).count();
        let gap = format!("This goes on for {}.", counted(laps, "more lap"));
        sentences.extend([texts(&run[..2]), vec![gap], texts(&run[run.len() - 2..])].concat());
    }
    if sentences.len() > MOST_SENTENCES {
        sentences.splice(MOST_SENTENCES - 4..sentences.len() - 3, ["Play goes on in this way.".to_owned()]);
    }
    let (lifts, sows) = (format!("{who} lifts "), format!("{who} sows "));
    sentences.dedup_by(|next, last| {
        let rest =
            next.strip_prefix(&sows).filter(|_| last.starts_with(&lifts) && !last.contains(" and sows "));
        rest.map(|rest| *last = format!("{} and sows {rest}", last.trim_end_matches('.'))).is_some()
    });
    sentences
}

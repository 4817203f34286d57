//! The board as it is shown, which lags behind the game while a move is acted out.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::{Event, EventKind, Place, Position};

use super::log::Log;
use crate::display::board::{self, Grid};
use crate::display::words::labelled;
use crate::language::text::words::series;

/// A longer move is hurried, so that it lasts this many beats.
const MOST_BEATS: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    const ALL: [(Self, &str, u64); 4] = [
        (Self::Slow, "slow", 500),
        (Self::Normal, "normal", 220),
        (Self::Fast, "fast", 70),
        (Self::Instant, "instant", 0),
    ];

    pub fn changed(self, by: isize) -> Self {
        Self::ALL.get((self as usize).saturating_add_signed(by)).map_or(self, |&(speed, ..)| speed)
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// The time that one seed takes.
    fn beat(self) -> Duration {
        Duration::from_millis(Self::ALL[self as usize].2)
    }
}

pub struct Scene {
    pub places: Vec<Place>,
    pub track: Vec<usize>,
    /// What the game keeps besides seeds, such as `round: 2`, and what a `*` on a hole means.
    pub notes: Vec<String>,
    pub hand: u32,
    pub hand_kinds: Vec<(String, u32)>,
    /// Where the hand is.
    pub here: Option<usize>,
    /// The places where something is happening now.
    pub lit: Vec<usize>,
    pub capturing: bool,
}

impl Scene {
    pub fn of(position: &Position) -> Self {
        let (hand, hand_kinds) = position.hand();
        Self {
            places: position.places(),
            track: position.track(),
            notes: board::notes(position),
            hand,
            hand_kinds,
            here: None,
            lit: Vec::new(),
            capturing: false,
        }
    }

    /// Turns the track round if a lap goes the other way.
    pub fn follow(&mut self, from: Option<usize>, lap: &[usize]) {
        if board::goes_against(&self.track, from, lap) {
            self.track.reverse();
        }
    }

    fn take_counts(&mut self, event: &Event) {
        board::take_counts(&mut self.places, event);
        (self.hand, self.hand_kinds) = (event.hand, event.hand_kinds.clone());
    }

    /// One seed falls from the hand. `kind` is none for the plain one.
    fn sow(&mut self, place: usize, kind: Option<&String>) {
        self.places[place].seeds += 1;
        (self.hand, self.here, self.lit) = (self.hand.saturating_sub(1), Some(place), vec![place]);
        let Some(kind) = kind else { return };
        match self.places[place].kinds.iter_mut().find(|(other, _)| other == kind) {
            Some((_, count)) => *count += 1,
            None => self.places[place].kinds.push((kind.clone(), 1)),
        }
        self.hand_kinds.retain_mut(|(other, count)| {
            *count -= u32::from(other == kind);
            *count > 0
        });
    }
}

/// A move being acted out.
pub struct Film {
    pub mover: String,
    /// What is happening, in words.
    pub caption: String,
    pub due: Instant,
    events: VecDeque<Event>,
    /// How many steps of the first event have been shown.
    shown: usize,
    haste: f64,
}

impl Film {
    pub fn new(mover: String, caption: String, events: Vec<Event>, pause: u32, speed: Speed) -> Self {
        let beats: usize = events.iter().map(|event| event.places.len() + 2).sum();
        let (due, haste) = (Instant::now() + speed.beat() * pause, (MOST_BEATS / beats as f64).min(1.0));
        Self { mover, caption, due, events: events.into(), shown: 0, haste }
    }

    /// Shows all that is due. False once the film is over.
    pub fn run(&mut self, scene: &mut Scene, log: &mut Log, grid: &Grid, speed: Speed) -> bool {
        let now = Instant::now();
        // Time spent reading the rules is not made up for.
        self.due = self.due.max(now.checked_sub(speed.beat()).unwrap_or(now));
        while self.due <= now || speed == Speed::Instant {
            let Some(beats) = self.step(scene, log, grid) else { return false };
            self.due += speed.beat().mul_f64(beats);
        }
        true
    }

    /// Gives the beats for which to hold the picture.
    fn step(&mut self, scene: &mut Scene, log: &mut Log, grid: &Grid) -> Option<f64> {
        let event = self.events.front()?;
        self.shown += 1;
        scene.capturing = event.kind == EventKind::Capture;
        let gainers =
            || (0..event.seeds.len()).filter(|&at| event.seeds[at] > scene.places[at].seeds).collect();
        let beats = match event.kind {
            EventKind::Sow => {
                if self.shown == 1 {
                    scene.follow(scene.here, &event.places);
                    self.caption.clear();
                }
                if let Some(&place) = event.places.get(self.shown - 1) {
                    let fallen = event.fallen.iter().find(|(at, _)| at + 1 == self.shown);
                    scene.sow(place, fallen.map(|(_, kind)| kind));
                }
                if self.shown < event.places.len() {
                    return Some(self.haste);
                }
                1.5 * self.haste
            }
            // The seeds are shown where they lie before they are taken.
            EventKind::Capture if self.shown == 1 => {
                scene.lit.clone_from(&event.places);
                self.caption.clone_from(&event.text);
                return Some(4.0 * self.haste.sqrt());
            }
            EventKind::Lift => {
                scene.lit.clone_from(&event.places);
                scene.here = event.places.first().copied();
                1.5 * self.haste
            }
            EventKind::Capture | EventKind::Move => {
                scene.lit = gainers();
                2.5 * self.haste
            }
            EventKind::Change | EventKind::End => 0.0,
            EventKind::Turn => 3.0 * self.haste,
            _ => {
                scene.lit.clear();
                10.0 * self.haste.sqrt()
            }
        };
        if !matches!(event.kind, EventKind::Sow | EventKind::Change) {
            self.caption.clone_from(&event.text);
        }
        scene.take_counts(event);
        log.tell(event, &grid.spoken, !scene.track.is_empty());
        self.events.pop_front();
        self.shown = 0;
        Some(beats)
    }
}

/// What the first lap of a move would do.
#[derive(Default)]
pub struct Preview {
    pub lap: Vec<usize>,
    pub text: String,
}

impl Preview {
    pub fn of(position: &Position, name: &str, spoken: &[String]) -> Self {
        let mut after = position.clone();
        let Ok(events) = after.play(name) else { return Self::default() };
        let (mut lap, mut rest, mut hand) = (Vec::new(), events.iter(), 0);
        for event in rest.by_ref().filter(|event| event.kind == EventKind::Sow) {
            lap.extend(&event.places);
            hand = event.hand;
            if hand == 0 {
                break;
            }
        }
        let (name, seed) = (labelled(position, name), &position.game().notation().rules.wording.seed);
        let has_track = !position.track().is_empty();
        let more =
            if rest.any(|event| event.kind == EventKind::Sow) { ", and the sowing goes on" } else { "" };
        let text = match lap[..] {
            [] => events.first().map_or_else(
                || {
                    if after.to_move() == position.to_move() {
                        format!("{name}: another choice follows.")
                    } else {
                        String::new()
                    }
                },
                |event| format!("{name}: {}", event.text.trim_start_matches("Moved: ")),
            ),
            [_, _, ..] if !has_track => {
                let mut places: Vec<_> = lap.iter().map(|&place| &spoken[place]).collect();
                places.dedup();
                format!("{name}: the {} land in {}.", seed.many, series(places, "and"))
            }
            [.., last] if hand > 0 && has_track => {
                format!("{name}: the sowing stops at {}, with {hand} in the hand.", spoken[last])
            }
            [only] => format!("{name}: the {} lands in {}{more}.", seed.one, spoken[only]),
            [.., last] => {
                format!(
                    "{name}: the last of {} lands in {}{more}.",
                    seed.counted(lap.len() as i64),
                    spoken[last]
                )
            }
        };
        Self { lap, text }
    }
}

//! Situations: for each thing that the rules are seen to do, the simplest turn that shows it, and when it happens.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::games::all_that_is_seen;
use super::happenings::{Deed, Spectator, count_text, plain};
use super::picture::picture;
use crate::author::columns::side_by_side;
use crate::author::samples::Samples;
use crate::author::viewer::{Digest, Viewer};
use crate::author::visible::Visible;
use crate::engine::{Cause, Counter, Fault, FrameBuf, Happening, Note, Random, Stall};
use crate::game::Position;
use crate::language::model::{Id, Kind, MAX_LAPS};

const MAX_SHOWN: usize = 32;
/// Of a position's legal moves, and of the moves of one turn.
const MAX_TRIED: usize = 12;
const MAX_CHOICES: usize = 24;
/// No further position is tried once there have been this many laps for each that was asked for.
const LAPS_EACH: usize = 100;

/// One turn from one position.
#[derive(Debug)]
pub struct Turn {
    pub before: FrameBuf,
    /// The number of the set position. None for one from a random game.
    pub number: Option<u64>,
    pub line: Vec<usize>,
    /// The lower, the easier to follow.
    rank: (bool, bool, usize, i64),
}

#[derive(Clone, Debug)]
pub struct Situation {
    pub title: String,
    pub turn: Arc<Turn>,
    /// For each circumstance, the counts at which it was seen, each with a turn that shows it.
    pub facts: BTreeMap<String, BTreeMap<i64, Arc<Turn>>>,
    seen: usize,
}

impl Situation {
    pub fn heading(&self) -> Vec<String> {
        let fact = |(phrase, counts): (&String, &BTreeMap<i64, _>)| {
            format!(
                "   {phrase} {}",
                counts.keys().map(|&count| count_text(count)).collect::<Vec<_>>().join(" ")
            )
        };
        [format!("-- {}", self.title)].into_iter().chain(self.facts.iter().map(fact)).collect()
    }
}

/// Plays turns, and keeps what they show.
pub struct Trials<'a> {
    start: &'a Position,
    viewer: Viewer<'a>,
    visible: Visible<'a>,
    found: BTreeMap<(u8, String), Situation>,
    laps: usize,
    /// Of all that was seen in the set positions.
    pub digest: Digest,
}

impl<'a> Trials<'a> {
    pub fn new(start: &'a Position) -> Self {
        Self {
            start,
            viewer: Viewer::new(start),
            visible: Visible::new(start.game()),
            found: BTreeMap::new(),
            laps: 0,
            digest: Digest::default(),
        }
    }

    pub fn of_set_positions(mut self, count: u64) -> Self {
        let Some(samples) = Samples::new(self.start) else { return self };
        for number in 1..=count {
            if self.laps <= LAPS_EACH * count as usize {
                self.position(samples.nth(number), Some(number));
            }
        }
        self
    }

    /// Some rules act only once a variable has changed, which it has not in any set position.
    pub fn and_of_games(mut self, count: usize) -> Self {
        let (mut viewer, mut random, digest) = (Viewer::new(self.start), Random::new(0), self.digest);
        self.laps = 0;
        for _ in 0..count {
            if viewer.choices() == 0 {
                viewer.restart();
            }
            let can_play = viewer.choices() > 0 && self.laps <= LAPS_EACH * count;
            let Some(Ok(watch)) = can_play.then(|| viewer.watch(viewer.draw(&mut random))) else { break };
            let is_marked = |frame: &FrameBuf| {
                self.start.entered().is_none_or(|first| self.visible.marks_differ(first.view(), frame.view()))
            };
            if let Some(frame) = watch.entered.filter(is_marked) {
                self.position(frame, None);
            }
        }
        Self { digest, ..self }
    }

    /// The commonest, in the order of a turn.
    pub fn situations(self) -> Vec<Situation> {
        let mut all: Vec<_> = self.found.into_iter().collect();
        all.sort_by_key(|(_, situation)| (situation.turn.number.is_none(), usize::MAX - situation.seen));
        all.truncate(MAX_SHOWN);
        all.sort_by(|a, b| a.0.cmp(&b.0));
        all.into_iter().map(|(_, situation)| situation).collect()
    }

    /// No game may ever reach it, so a fault there is not an error.
    fn position(&mut self, before: FrameBuf, number: Option<u64>) {
        let mut choices = 1;
        for first in 0..MAX_TRIED {
            if first >= choices {
                break;
            }
            let tried = self.viewer.enter(before.view()).and_then(|()| {
                choices = self.viewer.choices();
                self.digest = self.digest.and(all_that_is_seen(&self.viewer, &mut self.visible));
                if choices == 0 {
                    Ok(())
                } else {
                    self.turn(&before, number, first * choices / choices.min(MAX_TRIED))
                }
            });
            if let Err(fault) = tried {
                self.digest = self.digest.and(u64::MAX);
                // Reaching that limit is slow, so once is enough.
                if fault.cause == Cause::TooMuchWork {
                    return self.laps = usize::MAX / 2;
                }
            }
        }
    }

    fn turn(&mut self, before: &FrameBuf, number: Option<u64>, first: usize) -> Result<(), Fault> {
        let (board, entered) = (self.start.game().board(), self.viewer.state.frame_buf());
        let (mut line, mut happenings, mut picked) = (Vec::new(), Vec::<Happening>::new(), 0);
        let place = |index: usize| {
            self.viewer.element(index).filter(|(kind, _)| *kind == Kind::Place).map(|(_, place)| place)
        };
        let (legal, mut asks_in_sowing) = ((0..self.viewer.choices()).filter_map(place).collect(), false);
        let mut random = Random::new(number.unwrap_or(0) * MAX_TRIED as u64 + first as u64);
        let is_open = |happenings: &[Happening]| happenings.iter().all(|each| each.note != Note::Entered);
        while self.viewer.choices() > 0 && line.len() < MAX_CHOICES && is_open(&happenings) {
            let index = if line.is_empty() { first } else { self.viewer.draw(&mut random) };
            if let (0, Some((Kind::Place, place))) = (picked, self.viewer.element(index)) {
                picked = place;
            }
            asks_in_sowing |= happenings.iter().any(|each| each.note == Note::Sown);
            line.push(index);
            happenings.extend(self.viewer.watch(index)?.happenings);
            self.digest = self.digest.and(all_that_is_seen(&self.viewer, &mut self.visible));
        }
        let is_endless = happenings.iter().any(|each| each.note == Note::Stalled(Stall::Endless));
        let laps =
            if is_endless { MAX_LAPS } else { happenings.iter().map(|each| each.laps).max().unwrap_or(0) }
                as usize;
        self.laps += laps;
        // The observer loses track of a very long turn, and sooner without the optimiser.
        if laps > LAPS_EACH || happenings.iter().any(|each| each.after_gap) {
            return Ok(());
        }
        let mover = entered.view().get(Counter::Mover) as Id;
        let spectator = Spectator {
            board,
            visible: &self.visible,
            mover,
            is_match: self.start.game().settings().as_match,
        };
        let mut deeds = spectator.deeds(
            entered.view(),
            picked,
            &happenings,
            self.viewer.state.frame(),
            self.viewer.choices() == 0,
        );
        let seeds = board.holes.iter().map(|hole| i64::from(before.view().seeds()[usize::from(hole)])).sum();
        let rank = (
            number.is_none(),
            mover != 1 || before.view().get(Counter::Mover) != 1,
            laps.max(1) + line.len() + deeds.len(),
            seeds,
        );
        deeds.extend(spectator.refusal(entered.view(), legal));
        deeds.extend(
            (asks_in_sowing && !spectator.is_match)
                .then(|| plain(3, "A choice comes after seeds have been sown")),
        );
        let turn = Arc::new(Turn { before: before.clone(), number, line, rank });
        deeds.into_iter().for_each(|deed| self.keep(deed, &turn));
        Ok(())
    }

    fn keep(&mut self, Deed { stage, title, facts }: Deed, turn: &Arc<Turn>) {
        let fresh =
            || Situation { title: title.clone(), turn: turn.clone(), facts: BTreeMap::new(), seen: 0 };
        let situation = self.found.entry((stage, title.clone())).or_insert_with(fresh);
        // Random games take another course at any change, so they add nothing to what set positions show.
        if turn.number.is_none() && situation.turn.number.is_some() {
            return;
        }
        situation.seen += 1;
        let facts = facts.into_iter().filter(|_| turn.number.is_some());
        let prefer = |known: &mut Arc<Turn>| {
            *known = if turn.rank < known.rank { turn.clone() } else { known.clone() }
        };
        facts.for_each(|(phrase, count)| {
            prefer(situation.facts.entry(phrase).or_default().entry(count).or_insert_with(|| turn.clone()))
        });
        prefer(&mut situation.turn);
    }
}

/// The position, with whatever else can be seen that is not as it was at `first`.
pub fn position_text(viewer: &Viewer<'_>, visible: &Visible<'_>, first: &[String]) -> String {
    let items = visible.items(viewer, viewer.state.frame());
    let changed = items.into_iter().filter(|item| !first.contains(item));
    [viewer.text()].into_iter().chain(changed).collect::<Vec<_>>().join(" ")
}

impl Turn {
    /// The same moves from a set position, by name, for as long as they are legal.
    pub fn again(start: &Position, number: u64, moves: &[&str]) -> Option<Self> {
        let (before, mut viewer, mut line) =
            (Samples::new(start)?.nth(number), Viewer::new(start), Vec::new());
        viewer.enter(before.view()).ok()?;
        for name in moves {
            let Some(index) = (0..viewer.choices()).find(|&index| viewer.move_name(index) == *name) else {
                break;
            };
            viewer.play(index).ok()?;
            line.push(index);
        }
        Some(Self { before, number: Some(number), line, rank: Default::default() })
    }

    /// What is played, and the boards before and after.
    pub fn lines(&self, start: &Position) -> Vec<String> {
        let (mut viewer, visible) = (Viewer::new(start), Visible::new(start.game()));
        let first = visible.items(&viewer, viewer.state.frame());
        let _ = viewer.enter(self.before.view());
        let (mover, before) = (viewer.standing(), position_text(&viewer, &visible, &first));
        let mut legal: Vec<String> = (0..viewer.choices()).map(|index| viewer.move_name(index)).collect();
        if legal.len() > MAX_TRIED {
            legal = vec![legal.len().to_string(), "moves".to_owned()];
        }
        let play = |&index: &usize| {
            let name = viewer.move_name(index);
            let _ = viewer.play(index);
            name
        };
        let moves = self.line.iter().map(play).collect::<Vec<_>>().join(" ");
        let from =
            self.number.map_or_else(|| "a random game".to_owned(), |number| format!("position {number}"));
        let [before, after] = [before, position_text(&viewer, &visible, &first)].map(|text| picture(&text));
        let (legal, both) = (legal.join(" "), side_by_side(["", ""], [&before, &after]));
        let boards = match (moves.is_empty(), legal.is_empty()) {
            (false, _) => format!("In {from}, {mover} plays {moves} (of {legal}):\n{both}"),
            (true, false) => format!("In {from}, {mover} may play {legal}:\n{before}"),
            (true, true) => format!("In {from}, the game is over:\n{before}"),
        };
        boards
            .lines()
            .map(|line| format!("   {line}").trim_end().to_owned())
            .filter(|line| !line.is_empty())
            .collect()
    }
}

//! Saying what a turn did, as a spectator would. It goes by where seeds went, so how a rule is spelt does not show.

use std::collections::BTreeSet;

use crate::author::visible::Visible;
use crate::engine::{Counter, Frame, Happening, Note};
use crate::language::model::{Board, Id, Set, Site};
use crate::language::text::words::series;

/// Counts from here up are told as one.
const MANY: i64 = 9;

/// One thing that a turn did.
pub struct Deed {
    /// Deeds are listed by this, in the order of a turn, and then by title.
    pub stage: u8,
    pub title: String,
    /// The circumstances: each a phrase and a count.
    pub facts: Vec<(String, i64)>,
}

pub fn count_text(count: i64) -> String {
    if count < MANY { count.to_string() } else { format!("{MANY}+") }
}

pub struct Spectator<'a> {
    pub board: &'a Board,
    pub visible: &'a Visible<'a>,
    /// Whose turn it is.
    pub mover: Id,
    pub is_match: bool,
}

impl Spectator<'_> {
    /// `picked` is the first place that was chosen.
    pub fn deeds(
        &self,
        before: Frame<'_>,
        picked: Id,
        happenings: &[Happening],
        after: Frame<'_>,
        is_over: bool,
    ) -> Vec<Deed> {
        let end = happenings.iter().position(|each| {
            matches!(each.note, Note::Entered | Note::Stalled(_) | Note::RoundOver | Note::GameOver)
        });
        let (turn, later) = happenings.split_at(end.unwrap_or(happenings.len()));
        let mut deeds = Vec::new();
        if !self.is_match {
            let (mut from, mut to, mut at, mut stage) = (before, before, picked, 0);
            for run in turn.chunk_by(|a, b| (a.note == Note::Sown) == (b.note == Note::Sown)) {
                let hand = |each: &Happening| each.frame.view().get(Counter::Hand);
                // Seeds fall one by one or many at once, as the engine sees fit.
                if let Some(last) =
                    run.last().filter(|last| last.note == Note::Sown && hand(last) < to.get(Counter::Hand))
                {
                    deeds.extend(self.deed(stage, at, [from, to], Some(last.frame.view())));
                    (from, at, stage) =
                        (last.frame.view(), self.board.real(last.here), if hand(last) > 0 { 1 } else { 2 });
                }
                to = run[run.len() - 1].frame.view();
            }
            deeds.extend(self.deed(stage, at, [from, to], None));
            let lifted = turn.iter().map(|each| each.frame.view().get(Counter::Hand)).find(|&hand| hand > 0);
            let circuit = self.board.tracks.first().map_or(0, |track| track.places.len() as i64);
            deeds.extend(
                (circuit > 0 && lifted > Some(circuit)).then(|| plain(1, "A lap goes right round the track")),
            );
        }
        deeds.extend(self.sequel(later, after, is_over));
        deeds
    }

    fn zone(&self, place: Id) -> String {
        let (board, owner) = (self.board, self.board.place(place).owner);
        let whose = match owner {
            0 => "nobody's",
            _ if owner == self.mover => "the mover's",
            _ => "another's",
        };
        let rows = board.home_rows(owner);
        match board.place(place).site {
            Site::Hole { .. } if owner == 0 || rows.len() < 2 => format!("{whose} hole"),
            Site::Hole { .. } => {
                format!("{whose} {} row", if rows[0].has(place) { "outer" } else { "inner" })
            }
            Site::Store => format!("{whose} store"),
            _ => "a pit".to_owned(),
        }
    }

    /// A hole of the mover's that holds seeds and is not among those that may be played.
    pub fn refusal(&self, frame: Frame<'_>, legal: Set) -> Option<Deed> {
        let count = |hole: Id| i64::from(frame.seeds()[usize::from(hole)]);
        let refused = (self.board.home(self.mover) - legal).iter().filter(|&hole| count(hole) > 0);
        let facts: Vec<_> =
            refused.map(|hole| (format!("in {}, holding", self.zone(hole)), count(hole).min(MANY))).collect();
        let is_refused = !self.is_match && !(legal & self.board.holes).is_empty() && !facts.is_empty();
        is_refused.then(|| Deed { facts, ..plain(0, "A hole with seeds may not be chosen") })
    }

    /// What changed between one seed and the next. `sown` is the board once the seeds that follow have fallen.
    fn deed(&self, stage: u8, here: Id, [from, to]: [Frame<'_>; 2], sown: Option<Frame<'_>>) -> Option<Deed> {
        let count = |frame: Frame<'_>, place: Id| i64::from(frame.seeds()[usize::from(place)]);
        let changed = |sign: i64| {
            self.board
                .real_places()
                .iter()
                .filter(move |&place| (count(to, place) - count(from, place)).signum() == sign)
        };
        let hand = to.get(Counter::Hand) - from.get(Counter::Hand);
        let made =
            self.board.real_places().iter().map(|place| count(to, place) - count(from, place)).sum::<i64>()
                + hand;
        let track = self.board.track(from.get(Counter::Mover), from.get(Counter::Direction));
        let relation = |place: Id| match self.board.place(place).site {
            _ if place == here && (1..count(from, here)).contains(&count(to, here)) => {
                (0, "there (but not all)".to_owned())
            }
            _ if place == here => (0, "there".to_owned()),
            Site::Hole { .. } if self.board.opposite(here).has(place) => (1, "opposite".to_owned()),
            Site::Hole { .. } if track.is_some_and(|track| track.neighbour(here, true) == place) => {
                (2, "the next hole".to_owned())
            }
            Site::Hole { .. } => (3, "other holes".to_owned()),
            _ => (4, self.zone(place)),
        };
        let side = |sign: i64, beyond: &str| {
            let mut places: BTreeSet<(u8, String)> = changed(sign).map(relation).collect();
            // Among other holes, the next or the opposite one is there by chance.
            if places.iter().any(|(nearness, _)| *nearness == 3) {
                places.retain(|(nearness, _)| !matches!(nearness, 1 | 2));
            }
            let others = [(hand.signum() == sign, "the hand"), (made.signum() == -sign, beyond)];
            let others = others.into_iter().filter(|(is, _)| *is).map(|(_, name)| name.to_owned());
            series(places.into_iter().map(|(_, name)| name).chain(others), "and")
        };
        let effects = [
            (changed(-1).next().is_some() || hand != 0 || made != 0)
                .then(|| format!("seeds go from {} to {}", side(-1, "nowhere"), side(1, "nowhere"))),
            self.visible.marks_differ(from, to).then(|| "a mark or variable changes".to_owned()),
            sown.filter(|_| here != 0 && (stage != 1 || hand != 0)).and_then(|sown| {
                let track = self.board.track(sown.get(Counter::Mover), sown.get(Counter::Direction))?;
                let mut passes = track.places.iter().filter(|&&spot| self.board.real(spot) == here);
                let is_fed = |place: Id| count(sown, place) > count(to, place);
                // Seeds that began further back may come by the next hole too, but they come by this one first.
                let comes_by = is_fed(here)
                    && to.get(Counter::Hand) - sown.get(Counter::Hand) < track.set.len() as i64
                    && self.board.crossings().is_empty();
                match !comes_by && passes.any(|&spot| is_fed(self.board.real(track.neighbour(spot, true)))) {
                    false => Some("sowing does not go on in the next hole".to_owned()),
                    true => (stage != 0 && sown.get(Counter::Direction) != from.get(Counter::Direction))
                        .then(|| "sowing turns round".to_owned()),
                }
            }),
        ];
        let effect = match effects.into_iter().flatten().collect::<Vec<_>>() {
            none if none.is_empty() && stage != 2 => return None,
            none if none.is_empty() => "nothing more happens".to_owned(),
            effects => effects.join(", and "),
        };
        let (moment, how) = [
            ("A move is chosen", "holding"),
            ("A seed falls on the way", "making"),
            ("The last seed falls", "making"),
        ][usize::from(stage)];
        let mark = if self.visible.is_marked(from, here) { ", in a marked hole" } else { "" };
        let mut facts = Vec::from_iter(
            (here != 0).then(|| (format!("in {}, {how}", self.zone(here)), count(from, here))),
        );
        let others: Vec<Id> =
            changed(-1).filter(|&place| place != here && self.board.holes.has(place)).collect();
        if !others.is_empty() {
            facts.push(("how many other holes lose seeds:".to_owned(), others.len() as i64));
            facts.extend(others.iter().map(|&place| {
                ("how many seeds each loses:".to_owned(), count(from, place) - count(to, place))
            }));
        }
        let taken = count(from, here) - count(to, here);
        facts.extend(
            (taken > 0 && count(to, here) > 0).then(|| ("how many seeds that hole loses:".to_owned(), taken)),
        );
        facts.iter_mut().for_each(|fact| fact.1 = fact.1.min(MANY));
        Some(Deed { stage, title: format!("{moment}{mark}: {effect}"), facts })
    }

    /// What comes once the turn is over.
    fn sequel(&self, later: &[Happening], after: Frame<'_>, is_over: bool) -> Option<Deed> {
        let has = |test: fn(Note) -> bool| later.iter().any(|each| test(each.note));
        let outcome = after.get(Counter::Winner) as Id;
        let result = match () {
            () if outcome == 0 => "nobody wins",
            () if self.board.winners(outcome).has(self.mover) => "the mover wins",
            () => "the mover loses",
        };
        let first = later.first()?.frame.view();
        let title = match () {
            () if self.is_match && is_over => return Some(plain(4, &format!("The match ends: {result}"))),
            () if self.is_match && !has(|note| note == Note::RoundBegun) => return None,
            () if self.is_match => {
                let winner =
                    later.iter().find(|each| each.note == Note::RoundOver)?.frame.view().get(Counter::Winner);
                let starter = match winner {
                    0 => "a round is drawn, and another begins",
                    _ if winner == after.get(Counter::Starter) => {
                        "a round is won, and its winner starts the next"
                    }
                    _ => "a round is won, and another player starts the next",
                };
                let changes = if self.visible.marks_differ(first, after) {
                    ", with holes closed or marks changed"
                } else {
                    ""
                };
                return Some(plain(3, &format!("Between rounds: {starter}{changes}")));
            }
            () if has(|note| matches!(note, Note::Stalled(_))) => "The game stalls",
            () if is_over => return Some(plain(4, &format!("The game ends: {result}"))),
            () if has(|note| note == Note::Passed) => "A player has no move, and passes",
            () if first.get(Counter::Mover) == i64::from(self.mover) && self.board.players.len() > 1 => {
                "The mover plays again"
            }
            () if has(|note| matches!(note, Note::Moved { .. } | Note::Filled)) => {
                "Seeds are moved before the next choice"
            }
            () => return None,
        };
        Some(plain(3, title))
    }
}

pub fn plain(stage: u8, title: &str) -> Deed {
    Deed { stage, title: title.to_owned(), facts: Vec::new() }
}

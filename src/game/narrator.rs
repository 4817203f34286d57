//! Telling in words what the observer saw. Each happening is a picture of the board, so what it did
//! is its difference from the one before.

use super::{Event, EventKind, Game};
use crate::engine::{Counter, Ended, Frame, Happening, Note, Stall, Watch};
use crate::game::notation::Notation;
use crate::language::model::{Id, MAX_LAPS, Site};
use crate::language::text::words::{capitalised, counted, series};
use crate::language::text::{Location, Span};

/// Of an endless turn, only this many laps are told.
const ENDLESS_LAPS: i64 = 12;
/// More places than this are counted, not named.
const MAX_NAMED: usize = 8;

pub fn narrate(game: &Game, before: Frame<'_>, watch: &Watch) -> Vec<Event> {
    let mut narrator = Narrator {
        game,
        notation: game.notation(),
        before,
        now: before,
        events: Vec::new(),
        ended: watch.ended,
        lap: 0,
        endless_from: None,
        turn_from: 0,
        dealt: Vec::new(),
    };
    for happening in &watch.happenings {
        narrator.before = std::mem::replace(&mut narrator.now, happening.frame.view());
        narrator.tell(happening);
    }
    narrator.events
}

struct Narrator<'a> {
    game: &'a Game,
    notation: &'a Notation,
    before: Frame<'a>,
    now: Frame<'a>,
    events: Vec<Event>,
    ended: Option<Ended>,
    /// The lap of the last sowing that was told.
    lap: i64,
    /// Where to cut the story if this turn proves endless.
    endless_from: Option<usize>,
    /// Where to cut it if this turn proves never to have begun.
    turn_from: usize,
    /// Where the last event moved seeds to, and how many.
    dealt: Vec<(Id, i64)>,
}

impl Narrator<'_> {
    fn tell(&mut self, happening: &Happening) {
        let (span, next) = (happening.span, i64::from(happening.next));
        match happening.laps {
            _ if matches!(happening.note, Note::Stalled(_)) => {}
            ..=ENDLESS_LAPS => self.endless_from = None,
            _ => _ = self.endless_from.get_or_insert(self.events.len()),
        }
        if happening.after_gap && happening.note != Note::Stalled(Stall::Endless) {
            self.add(EventKind::Move, "Play goes on, for too long to tell.".to_owned(), span, Vec::new());
        }
        let (kind, text) = match happening.note {
            Note::Sown => return self.sowing(happening),
            Note::Moved { capture } => return self.transfer(capture, span),
            Note::Filled if self.changes(1).is_empty() && self.changes(-1).is_empty() => return,
            Note::Filled => (
                EventKind::Move,
                format!(
                    "The seeds in {} are set out afresh.",
                    self.names(&[self.changes(1), self.changes(-1)].concat())
                ),
            ),
            Note::Assigned => return self.assignment(span),
            Note::Named if next == 0 || self.get(Counter::InPlay) == 0 => return,
            Note::Named if next == self.get(Counter::WhoseTurn) && happening.laps > 0 => {
                (EventKind::Turn, format!("{} plays again.", self.name_of(happening.next)))
            }
            Note::Named => (EventKind::Turn, format!("{} plays next.", self.name_of(happening.next))),
            Note::Passed => {
                (EventKind::Turn, format!("{} has no move, and passes.", self.player(Counter::WhoseTurn)))
            }
            Note::Stalled(why) => (EventKind::Stall, self.stall(why)),
            Note::RoundOver => (
                EventKind::Round,
                match self.get(Counter::Winner) {
                    0 => format!("Round {} is drawn.", self.get(Counter::Round)),
                    _ => format!(
                        "Round {} goes to {}.",
                        self.get(Counter::Round),
                        self.player(Counter::Winner)
                    ),
                },
            ),
            Note::RoundBegun => (
                EventKind::Round,
                format!(
                    "Round {} begins, and {} starts.",
                    self.get(Counter::Round),
                    self.player(Counter::Starter)
                ),
            ),
            Note::GameOver => {
                let why = self.ended.map(|ended| self.game.ending(ended).text + " ");
                (EventKind::End, why.unwrap_or_default() + &self.verdict())
            }
            Note::Entered => return self.turn_from = self.events.len(),
            Note::TakenBack => return self.events.truncate(self.turn_from),
            Note::Reached => return,
        };
        self.add(kind, text, span, Vec::new());
    }

    fn add(&mut self, kind: EventKind, text: String, span: Span, places: Vec<Id>) {
        self.events.push(Event {
            kind,
            text,
            rule: Location::of(span, &self.game.description().linked().sources),
            places: places.into_iter().map(|place| usize::from(place) - 1).collect(),
            seeds: self.notation.seeds(self.now)[1..].iter().map(|&count| count as u32).collect(),
            hand: self.get(Counter::Hand) as u32,
        });
    }

    fn get(&self, counter: Counter) -> i64 {
        self.now.get(counter)
    }

    fn player(&self, counter: Counter) -> String {
        self.name_of(self.get(counter) as Id)
    }

    fn name_of(&self, player: Id) -> String {
        capitalised(self.notation.rules.board.player_name(player))
    }

    fn gain(&self, place: Id) -> i64 {
        let [now, before] =
            [self.now, self.before].map(|frame| i64::from(self.notation.seeds(frame)[usize::from(place)]));
        now - before
    }

    /// The places that gained seeds, for 1, or lost them, for -1.
    fn changes(&self, sign: i64) -> Vec<Id> {
        self.notation
            .rules
            .board
            .everywhere()
            .iter()
            .filter(|&place| self.gain(place).signum() == sign)
            .collect()
    }

    fn name(&self, place: Id) -> String {
        let board = &self.notation.rules.board;
        match board.place(place) {
            place if matches!(place.site, Site::Store | Site::Aside) && place.owner != 0 => {
                format!("{}'s {}", capitalised(board.player_name(place.owner)), place.name)
            }
            place => place.name.clone(),
        }
    }

    fn names(&self, places: &[Id]) -> String {
        if places.len() > MAX_NAMED {
            counted(places.len(), "hole")
        } else {
            series(places.iter().map(|&place| self.name(place)), "and")
        }
    }

    fn sowing(&mut self, &Happening { span, here, laps, .. }: &Happening) {
        let board = &self.notation.rules.board;
        let Some(track) = board.track(self.get(Counter::Mover), self.get(Counter::Direction)) else { return };
        // The seeds are found again by going back round the track from the last of them.
        let mut left: Vec<i64> = (0..board.places.len())
            .map(|place| self.gain(place as Id).max(0) * i64::from(track.set.has(place as Id)))
            .collect();
        let (mut path, mut at, total) = (Vec::new(), here, left.iter().sum::<i64>());
        while (path.len() as i64) < total && track.set.has(at) {
            path.extend((left[usize::from(at)] > 0).then_some(at));
            left[usize::from(at)] -= 1;
            at = track.neighbour(at, false);
        }
        let Some(&last) = path.first() else { return };
        let same_lap = std::mem::replace(&mut self.lap, laps) == laps;
        if let Some(earlier) = self.events.pop_if(|event| {
            event.kind == EventKind::Sow
                && same_lap
                && event.hand as i64 == self.before.get(Counter::Hand)
                && event.hand > 0
        }) {
            path.extend(earlier.places.into_iter().rev().map(|place| place as Id + 1));
        }
        path.reverse();
        let (who, first, there) = (
            self.player(Counter::Mover),
            self.name(path[0]),
            self.notation.seeds(self.now)[usize::from(last)],
        );
        let how = match path.len() {
            1 => format!("1 seed in {first}, making {there}"),
            count => format!("{count} seeds from {first} to {}, making {there} there", self.name(last)),
        };
        self.add(EventKind::Sow, format!("{who} sows {how}."), span, path);
    }

    fn transfer(&mut self, capture: bool, span: Span) {
        let (sources, lifted) = (self.changes(-1), self.get(Counter::Hand) - self.before.get(Counter::Hand));
        let to = self.changes(1).first().copied();
        let count = counted(to.map_or(lifted, |place| self.gain(place)), "seed");
        let from = match (sources.is_empty(), lifted < 0) {
            (true, false) => return,
            (true, true) => "the hand".to_owned(),
            (false, true) => format!("the hand and from {}", self.names(&sources)),
            (false, false) => self.names(&sources),
        };
        let (who, board) = (self.player(Counter::Mover), &self.notation.rules.board);
        let (kind, text) = match (to, capture) {
            (None, false) => (EventKind::Lift, format!("{who} lifts {count} from {from}.")),
            (None, true) => (EventKind::Capture, format!("{who} captures {count} from {from}, to sow.")),
            (Some(to), true) if board.stores().has(to) => (
                EventKind::Capture,
                format!(
                    "{} captures {count} from {from}.",
                    capitalised(board.player_name(board.place(to).owner))
                ),
            ),
            (Some(to), true) => {
                (EventKind::Capture, format!("{who} captures {count} from {from}, into {}.", self.name(to)))
            }
            (Some(to), false) => (EventKind::Move, self.dealing(&from, to)),
        };
        self.add(kind, text, span, sources);
    }

    /// Seeds that go from one place to several in a row, as in a refill, are told together.
    fn dealing(&mut self, from: &str, to: Id) -> String {
        let way = format!(" from {from} to ");
        if self.events.pop_if(|last| last.kind == EventKind::Move && last.text.contains(&way)).is_none() {
            self.dealt.clear();
        }
        self.dealt.push((to, self.gain(to)));
        let (mut places, counts): (Vec<Id>, Vec<i64>) = self.dealt.iter().copied().unzip();
        places.dedup();
        let total: i64 = counts.iter().sum();
        format!(
            "{} {}{way}{}.",
            counted(total, "seed"),
            if total == 1 { "goes" } else { "go" },
            self.names(&places)
        )
    }

    fn assignment(&mut self, span: Span) {
        let notation = self.notation;
        let changed = |test: &dyn Fn(Frame<'_>, Id) -> String| -> Vec<Id> {
            notation
                .rules
                .board
                .everywhere()
                .iter()
                .filter(|&place| test(self.now, place) != test(self.before, place))
                .collect()
        };
        let (closed, owned) = (
            changed(&|frame, place| notation.is_closed(frame, place).to_string()),
            changed(&|frame, place| notation.owner(frame, place).to_string()),
        );
        let is_or_are = |places: &[Id]| if places.len() == 1 { "is" } else { "are" };
        let text = if let Some(&hole) = closed.first() {
            format!(
                "{} {} {}.",
                self.names(&closed),
                is_or_are(&closed),
                if notation.is_closed(self.now, hole) { "closed" } else { "opened" }
            )
        } else if let Some(&hole) = owned.first() {
            format!(
                "{} {} now {}'s.",
                self.names(&owned),
                is_or_are(&owned),
                match notation.owner(self.now, hole) {
                    0 => "nobody".to_owned(),
                    owner => capitalised(notation.rules.board.player_name(owner)),
                }
            )
        } else {
            let values =
                notation.rules.variables.iter().filter_map(|variable| {
                    Some((&variable.name, notation.key_value(&variable.name, self.now)?))
                });
            let changes =
                values.filter(|(name, value)| notation.key_value(name, self.before).as_ref() != Some(value));
            changes
                .map(|(name, value)| {
                    format!(
                        "Now {}: {}.",
                        name.replace('_', " "),
                        value.replace(',', ", ").replace(':', " is ")
                    )
                })
                .collect::<Vec<_>>()
                .join(" ")
        };
        if !text.is_empty() {
            self.add(EventKind::Change, text, span, Vec::new());
        }
    }

    fn stall(&mut self, why: Stall) -> String {
        if why == Stall::Quiet {
            self.events.truncate(self.turn_from);
        }
        match why {
            Stall::Endless => {
                self.events.truncate(self.endless_from.unwrap_or(usize::MAX));
                format!(
                    "This turn is endless: it does not stop within mg's limit of {MAX_LAPS} laps. It is taken back, and the game stalls."
                )
            }
            Stall::Blocked => {
                "A seed has nowhere to fall. The turn is taken back, and the game stalls.".to_owned()
            }
            Stall::Quiet => format!("Play has reached {}: the game stalls.", self.game.stall_cause(why)),
            Stall::NoMove => "No move can be made: the game stalls.".to_owned(),
        }
    }

    fn verdict(&self) -> String {
        if self.get(Counter::Winner) == 0 {
            "It is a draw.".to_owned()
        } else {
            format!("{} wins.", self.player(Counter::Winner))
        }
    }
}

//! A game on the screen: whose move it is, what is being acted out, and where the cursor is.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::Position;

use super::ink;
use super::log::Log;
use super::scene::{Film, Preview, Scene, Speed};
use super::seeds::Shapes;
use crate::cli::failure::Outcome;
use crate::cli::output::capitalised;
use crate::cli::play::session::{Session, Thought};
use crate::display::board::Grid;
use crate::display::words::{expected_line, labelled};

/// How often a thought is looked at, and the least time between two pictures.
const TICK: Duration = Duration::from_millis(15);
const KEYS: &str =
    "Choose a move with the arrow keys and Enter, by typing it, or with the mouse. Press ? for the rules.";

pub struct Table {
    pub session: Session,
    pub grid: Grid,
    pub shapes: Shapes,
    pub scene: Scene,
    pub film: Option<Film>,
    pub log: Log,
    pub speed: Speed,
    /// An index into the legal moves.
    pub cursor: usize,
    pub preview: Preview,
    pub typed: String,
    /// An answer to the last key.
    pub notice: String,
    /// The counts when a person's last turn began.
    pub earlier: Vec<u32>,
    /// The computer's next move, or a hint if a person is to move.
    thinking: Option<Thinking>,
}

struct Thinking {
    thread: Option<JoinHandle<Vec<String>>>,
    stop: Arc<AtomicBool>,
}

impl Thinking {
    fn begin(thought: Thought) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let seen = Arc::clone(&stop);
        Self { thread: Some(thread::spawn(move || thought.run(&seen))), stop }
    }

    fn line(&mut self) -> Option<Vec<String>> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Table {
    pub fn new(session: Session, speed: Speed) -> Outcome<Self> {
        let mut table = Self {
            grid: Grid::new(session.position()),
            shapes: Shapes::new(session.position().game()),
            scene: Scene::of(session.position()),
            session,
            film: None,
            log: Log::default(),
            speed,
            cursor: 0,
            preview: Preview::default(),
            typed: String::new(),
            notice: String::new(),
            earlier: Vec::new(),
            thinking: None,
        };
        table.log.add(welcome(table.session.start()), ink::PLAIN);
        table.retell(table.session.start().clone())?;
        Ok(table)
    }

    pub fn position(&self) -> &Position {
        self.session.position()
    }

    /// The moves that a person can make now.
    pub fn choices(&self) -> &[String] {
        let is_asked =
            self.film.is_none() && self.position().to_move().is_some_and(|side| self.session.is_human(side));
        if is_asked { self.position().legal() } else { &[] }
    }

    /// The players whom people play.
    pub fn people(&self) -> Vec<&str> {
        let players = self.position().game().players().iter();
        players.map(String::as_str).filter(|side| self.session.is_human(side)).collect()
    }

    /// The place that a move names, if it names one.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        let own = format!("{}.{name}", self.position().to_move().unwrap_or_default());
        self.scene.places.iter().position(|place| place.name == name || place.name == own)
    }

    pub fn is_on_board(&self, name: &str) -> bool {
        self.place_of(name).is_some_and(|place| self.grid.spots[place].is_some())
    }

    pub fn point_at(&mut self, index: usize) {
        let Some(name) = self.choices().get(index) else { return };
        let (preview, from) = (Preview::of(self.position(), name, &self.grid.spoken), self.place_of(name));
        self.scene.track = self.position().track();
        self.scene.follow(from.or(self.scene.here), &preview.lap);
        (self.cursor, self.preview) = (index, preview);
    }

    pub fn play(&mut self, name: &str) -> Outcome {
        let mover = self.position().to_move().unwrap_or_default().to_owned();
        let (place, by_human) = (self.place_of(name), self.session.is_human(&mover));
        let caption = self.log.begin(self.session.moves().len() + 1, self.session.position(), name);
        let events = self.session.play(name)?;
        if by_human {
            self.mark_counts();
        }
        (self.scene.lit, self.scene.here) = (place.into_iter().collect(), place.or(self.scene.here));
        // The eye needs a moment to find the hole that the computer chose.
        self.film = Some(Film::new(mover, caption, events, if by_human { 0 } else { 4 }, self.speed));
        self.preview = Preview::default();
        self.thinking = self.session.think().map(Thinking::begin);
        self.run_film(self.speed);
        Ok(())
    }

    /// Does whatever has fallen due, and says whether there is something new to draw.
    pub fn tick(&mut self) -> Outcome<bool> {
        if self.film.is_some() {
            self.run_film(self.speed);
            return Ok(true);
        }
        let Some(line) = self.thinking.as_mut().and_then(Thinking::line) else { return Ok(false) };
        self.thinking = None;
        match line.first() {
            Some(name) if self.choices().is_empty() => self.play(name)?,
            Some(_) => self.show_hint(&line),
            None => {}
        }
        Ok(true)
    }

    /// How long nothing will happen unless a key is pressed.
    pub fn patience(&self) -> Option<Duration> {
        let film =
            self.film.as_ref().map(|film| film.due.saturating_duration_since(Instant::now()).max(TICK));
        film.or(self.thinking.as_ref().map(|_| TICK))
    }

    pub fn skip(&mut self) {
        self.run_film(Speed::Instant);
    }

    fn run_film(&mut self, speed: Speed) {
        if self.film.as_mut().is_some_and(|film| !film.run(&mut self.scene, &mut self.log, &self.grid, speed))
        {
            let here = self.scene.here;
            self.settle();
            self.scene.here = here;
            // A choice in mid-turn is about the hole that the turn has reached.
            self.scene.lit.extend(here.filter(|_| self.session.position().to_string().contains(" moves=")));
        }
    }

    /// Shows the position as it stands.
    fn settle(&mut self) {
        (self.film, self.scene, self.preview) = (None, Scene::of(self.position()), Preview::default());
        self.point_at(self.in_reading_order().first().map_or(0, |&(_, index)| index));
    }

    /// Each choice's row and column, and its index, from South's edge up. Words are a row of their own, last.
    pub fn in_reading_order(&self) -> Vec<((i32, i32), usize)> {
        let seat = |(index, name): (usize, &String)| {
            let spot = self.place_of(name).and_then(|place| self.grid.spots[place]);
            let row = |row: Option<u16>| row.unwrap_or(self.grid.rows - 1).into();
            (
                spot.map_or((self.grid.rows.into(), index as i32), |spot| {
                    (row(spot.row), spot.column.into())
                }),
                index,
            )
        };
        let mut seats: Vec<((i32, i32), usize)> = self.choices().iter().enumerate().map(seat).collect();
        seats.sort_by_key(|&((row, column), _)| (row == i32::from(self.grid.rows), -row, column));
        seats
    }

    fn mark_counts(&mut self) {
        self.earlier = self.scene.places.iter().map(|place| place.seeds).collect();
    }

    /// Writes the log afresh from an earlier position on, after the game has jumped.
    fn retell(&mut self, mut position: Position) -> Outcome {
        let told = position.moves().len() - self.session.start().moves().len();
        self.log.keep(told);
        for (number, name) in (told + 1..).zip(self.session.moves()[told..].to_vec()) {
            self.log.begin(number, &position, &name);
            let (has_track, mut events) = (!position.track().is_empty(), position.play(&name)?);
            self.session.sift(&position, &mut events);
            events.iter().for_each(|event| self.log.tell(event, &self.grid.spoken, has_track));
        }
        self.settle();
        self.mark_counts();
        self.thinking = self.session.think().map(Thinking::begin);
        Ok(())
    }

    pub fn undo(&mut self) -> Outcome {
        let moves = self.session.undo()?;
        let Some(first) = moves.first() else {
            self.notice = "There is no move of yours to take back.".to_owned();
            return Ok(());
        };
        self.retell(self.position().clone())?;
        self.point_at_move(first);
        self.notice = format!("Took back {}.", moves.join(" "));
        Ok(())
    }

    pub fn redo(&mut self) -> Outcome {
        let before = self.position().clone();
        let moves = self.session.redo()?;
        if moves.is_empty() {
            self.notice = "There is no move to play again.".to_owned();
            return Ok(());
        }
        self.notice = format!("Played {} again.", moves.join(" "));
        self.retell(before)
    }

    pub fn hint(&mut self) {
        if !self.choices().is_empty() {
            self.thinking = Some(Thinking::begin(self.session.hint()));
            self.notice = "Looking for a good move…".to_owned();
        }
    }

    fn point_at_move(&mut self, name: &str) {
        self.point_at(self.choices().iter().position(|legal| legal == name).unwrap_or(self.cursor));
    }

    fn show_hint(&mut self, line: &[String]) {
        if line.len() > 1 {
            self.log.add(expected_line(self.position(), line), ink::SOWN);
        }
        self.point_at_move(&line[0]);
        self.notice = format!("Hint: play {}.", labelled(self.position(), &line[0]));
    }
}

fn welcome(start: &Position) -> String {
    let wording = &start.game().notation().rules.wording;
    let (seeds, holes) = (capitalised(&wording.seed.many), &wording.hole.many);
    match start.track().is_empty() {
        true => KEYS.to_owned(),
        false => format!("{seeds} are sown into the {holes} one by one, the way the arrows point. {KEYS}"),
    }
}

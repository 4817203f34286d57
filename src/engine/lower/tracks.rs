//! Going along a track, by tables. A *row* is a track and a place from which to go.

use super::sets::SomePlaces;
use super::{Lowering, Words};
use crate::engine::environment::context;
use crate::engine::ir::{Binary, Cell, Instruction, Label, Places, Routine, Test, Value, Width};
use crate::engine::layout::VECTOR;
use crate::language::model::{Expr, Id, Lane, Set, Track};

const NEAR_VECTORS: usize = 3;

/// The vectors that hold some places, in the order in which they are met.
fn vectors_of(places: impl Iterator<Item = Id>) -> Vec<usize> {
    let mut vectors = Vec::new();
    for vector in places.map(|place| usize::from(place) / VECTOR) {
        vectors.extend((!vectors.contains(&vector)).then_some(vector));
    }
    vectors
}

/// The different tracks of a game. Track 0 is nobody's, and has no places.
#[derive(Default)]
pub struct Tracks {
    pub list: Vec<Track>,
    /// The number of each player's track in each direction, at `3 * player + direction`.
    numbers: Vec<i64>,
    /// Each track three times round, so that steps either way need no wrapping.
    landings: Vec<i64>,
    /// For each row: its spot in the middle round; and the length of the track, or 0 if the place is not on it.
    spots: Vec<i64>,
    circuits: Vec<i64>,
    /// For each row, a lane of how many steps away each place is.
    distances: Option<Cell>,
}

/// A place on a track, with what the tables say of it.
#[derive(Clone, Copy)]
pub struct Row {
    track: Value,
    index: Value,
    spot: Value,
    pub circuit: Value,
}

impl Tracks {
    pub fn new(lowering: &mut Lowering<'_>) -> Self {
        let (board, lane) = (&lowering.rules.board, 4 * lowering.layout.lane_words);
        let mut tracks = Self { list: vec![Track::new(Vec::new())], landings: vec![0], ..Self::default() };
        for index in 0..3 * (board.players.len() as i64 + 1) {
            let track = board.track(index / 3, index % 3);
            tracks.list.extend(track.filter(|track| !tracks.list.contains(track)).cloned());
            tracks
                .numbers
                .push(tracks.list.iter().position(|known| Some(known) == track).unwrap_or(0) as i64);
        }
        let rows = tracks.list.len() * board.places.len();
        (tracks.spots, tracks.circuits) = (vec![0; rows], vec![0; rows]);
        let mut distances = vec![i16::MAX; rows * lane];
        for (number, track) in tracks.list.iter().enumerate() {
            let (circuit, round) = (track.places.len(), || track.places.iter().copied().cycle());
            for (index, &from) in track.places.iter().enumerate() {
                let row = number * board.places.len() + usize::from(from);
                tracks.spots[row] = (tracks.landings.len() + circuit + index) as i64;
                tracks.circuits[row] = circuit as i64;
                for (steps, place) in (1..=circuit as i16).zip(round().skip(index + 1)) {
                    distances[row * lane + usize::from(place)] = steps;
                }
            }
            tracks.landings.extend(round().take(3 * circuit).map(i64::from));
        }
        Self { distances: Some(lowering.table_of(Width::Short, &distances)), ..tracks }
    }
}

impl Lowering<'_> {
    /// The number of a player's track in one direction.
    pub(super) fn track(&mut self, player: &Expr, direction: &Expr) -> Value {
        let (player, direction) = (self.number(player), self.number(direction));
        let first = self.op(Binary::Multiply, player, 3);
        let index = self.op(Binary::Add, first, direction);
        self.look_up(&self.tracks.numbers.clone(), index)
    }

    fn row_index(&mut self, track: Value, from: Value) -> Value {
        let first = self.op(Binary::Multiply, track, self.rules.board.places.len() as i64);
        self.op(Binary::Add, first, from)
    }

    pub(super) fn row(&mut self, track: Value, from: Value) -> Row {
        let index = self.row_index(track, from);
        let [spot, circuit] = [self.tracks.spots.clone(), self.tracks.circuits.clone()]
            .map(|table| self.look_up(&table, index));
        Row { track, index, spot, circuit }
    }

    /// Where at most a circuit of steps lead, either way.
    pub(super) fn landing(&mut self, row: Row, steps: Value) -> Value {
        let spot = self.op(Binary::Add, row.spot, steps);
        self.look_up(&self.tracks.landings.clone(), spot)
    }

    /// The places of a set that are passed or reached by at most a circuit of steps.
    pub(super) fn passed(&mut self, row: Row, steps: Value, set: &[Value]) -> Words {
        let end = self.op(Binary::Add, row.spot, steps);
        let mut passed = Words::new();
        for (index, &word) in set.iter().enumerate() {
            if word == Value::ZERO {
                passed.push(word);
                continue;
            }
            // Each place flips its bit, so the difference of two entries is what lies between them.
            let flips = self.tracks.landings.iter().scan(0, |flipped, &place| {
                *flipped ^= Set::of(place as Id).0[index] as i64;
                Some(*flipped)
            });
            let flips: Vec<i64> = flips.collect();
            let [first, last] = [row.spot, end].map(|spot| self.look_up(&flips, spot));
            let between = self.op(Binary::Xor, first, last);
            passed.push(self.op(Binary::And, between, word));
        }
        passed
    }

    fn distances(&mut self, row: Row) -> (Cell, Value) {
        let first = self.op(Binary::Multiply, row.index, 4 * self.layout.lane_words as i64);
        (self.tracks.distances.expect("the tracks are laid first"), first)
    }

    /// How many steps away the nearest of some places of the track is.
    pub(super) fn nearest(&mut self, row: Row, places: &[Value]) -> Value {
        let ((distances, first), nearest) = (self.distances(row), self.variable(row.circuit));
        self.over(places, |this, place| {
            let index = this.op(Binary::Add, first, place);
            let distance = this.load_at(distances, index);
            this.update(nearest, Binary::Min, distance);
        });
        Value::of(nearest)
    }

    /// Adds seeds to each of the next places, for at most a circuit.
    pub(super) fn sow_along(&mut self, row: Row, steps: Value, each: Value) {
        let is_possible =
            |&(number, _): &(usize, &Track)| row.track.constant().is_none_or(|known| known == number as i64);
        let sown = self
            .tracks
            .list
            .iter()
            .enumerate()
            .filter(is_possible)
            .fold(Set::EMPTY, |all, (_, track)| all | track.set);
        let ((distances, first), done) = (self.distances(row), self.label());
        if vectors_of(sown.iter()).len() > 2 * NEAR_VECTORS && each == Value::number(1) {
            self.sow_nearby(row, steps, done);
        }
        let sown: SomePlaces = self.known_places(sown);
        for (index, (places, _)) in self.parts(Lane::Seeds, &sown).into_iter().enumerate() {
            if places.among != 0 {
                let distances = distances.nth(64 * index).offset;
                self.emit(Instruction::Sow {
                    places,
                    shift: Value::ZERO,
                    distances,
                    row: first,
                    steps,
                    each,
                });
            }
        }
        self.put(done);
    }

    /// On a large board most laps reach only the next few vectors. If this one does, sows it and jumps.
    fn sow_nearby(&mut self, row: Row, steps: Value, done: Label) {
        let (places, far) = (self.rules.board.places.len(), self.label());
        let rows = self.tracks.spots.len();
        let (mut reaches, mut shifts) = (vec![-1; rows], vec![vec![0; rows]; NEAR_VECTORS]);
        for (number, track) in self.tracks.list.iter().enumerate() {
            for (index, &from) in track.places.iter().enumerate() {
                let ahead = || track.places.iter().copied().cycle().skip(index + 1).take(track.places.len());
                let (row, vectors) = (number * places + usize::from(from), vectors_of(ahead()));
                if let Some(near) = vectors.get(..NEAR_VECTORS) {
                    reaches[row] = ahead()
                        .take_while(|&place| near.contains(&(usize::from(place) / VECTOR)))
                        .count() as i64;
                    shifts
                        .iter_mut()
                        .zip(near)
                        .for_each(|(shifts, vector)| shifts[row] = (vector * VECTOR) as i64);
                }
            }
        }
        let (reach, (distances, first)) = (self.look_up(&reaches, row.index), self.distances(row));
        self.jump_if(Test::Less, reach, steps, far);
        for shifts in shifts {
            let (shift, places) = (
                self.look_up(&shifts, row.index),
                Places { offset: self.lane(Lane::Seeds).offset, among: 0xff },
            );
            let row = self.op(Binary::Add, first, shift);
            self.emit(Instruction::Sow {
                places,
                shift,
                distances: distances.offset,
                row,
                steps,
                each: 1.into(),
            });
        }
        self.jump(done);
        self.put(far);
    }

    /// `nowhere` off the track.
    fn neighbour(&mut self, track: Value, from: Value, onwards: bool) -> Value {
        let places = 0..self.rules.board.places.len() as Id;
        let rows = self
            .tracks
            .list
            .iter()
            .flat_map(|track| places.clone().map(|from| track.neighbour(from, onwards).into()));
        let table: Vec<i64> = rows.collect();
        let index = self.row_index(track, from);
        self.look_up(&table, index)
    }

    /// The next place that is not skipped; `nowhere` if all are, or off the track.
    pub(super) fn next_open(&mut self, track: Value, from: Value, onwards: bool, skipped: &[Value]) -> Value {
        let next = self.neighbour(track, from, onwards);
        if skipped.iter().all(|&word| word == Value::ZERO) {
            return next;
        }
        let (at, [again, done]) = (Value::of(self.variable(next)), self.labels());
        self.put(again);
        self.scoped(|this| {
            let word = this.word_of(skipped, at);
            this.jump_unless(Test::Has, word, at, done);
            let (further, is_round) = (this.neighbour(track, at, onwards), this.is(Test::Equal, at, from));
            let further = this.pick(is_round, 0, further);
            this.set(at.temp, further);
        });
        self.jump(again);
        self.put(done);
        at
    }

    /// As [`Track::step`].
    pub(super) fn step(&mut self, track: Value, from: Value, steps: Value, skipped: &[Value]) -> Value {
        if let Some(one @ (1 | -1)) = steps.constant() {
            return self.next_open(track, from, one == 1, skipped);
        }
        let (found, [slow, done]) = (self.temp(), self.labels());
        self.scoped(|this| {
            let row = this.row(track, from);
            if skipped.iter().all(|&word| word == Value::ZERO) {
                let (moved, twice) =
                    (this.op(Binary::Add, steps, row.circuit), this.op(Binary::ShiftLeft, row.circuit, 1));
                this.jump_unless(Test::Below, moved, twice, slow);
            } else {
                this.jump_unless(Test::Below, steps, row.circuit, slow);
                let passed = this.passed(row, steps, skipped);
                let any = this.any(&passed);
                this.jump_if(Test::Unequal, any, 0, slow);
            }
            let landing = this.landing(row, steps);
            this.set(found, landing);
            this.jump(done);
            this.put(slow);
            this.call(Routine::Step, track, skipped, &[from, steps]);
            let landing = this.load(context!(arguments));
            this.set(found, landing);
        });
        self.put(done);
        Value::of(found)
    }

    /// Calls a routine that takes a set and some numbers.
    pub(super) fn call(&mut self, routine: Routine, argument: Value, set: &[Value], numbers: &[Value]) {
        let words = set.iter().chain(&[Value::ZERO; 3]).take(3).chain(numbers);
        words.enumerate().for_each(|(index, &word)| self.store(context!(arguments).nth(index), word));
        self.emit(Instruction::Call { routine, argument });
    }

    /// As [`Track::walk`].
    pub(super) fn walk(
        &mut self,
        track: Value,
        from: Value,
        onwards: bool,
        skipped: &[Value],
        passing: &[Value],
    ) -> Words {
        let (run, [again, done]) = (self.variables(&self.constant_set(Set::EMPTY)), self.labels());
        self.scoped(|this| {
            let word = this.word_of(passing, from);
            this.jump_unless(Test::Has, word, from, done);
            let (first, open) = (this.bit(from, run.len()), this.wordwise(Binary::Or, passing, skipped));
            this.set_all(&run, &first);
            let at = Value::of(this.variable(from));
            this.put(again);
            let next = this.neighbour(track, at, onwards);
            this.set(at.temp, next);
            let word = this.word_of(&open, at);
            this.jump_unless(Test::Has, word, at, done);
            this.jump_if(Test::Equal, at, from, done);
            let bit = this.bit(at, run.len());
            let kept = this.wordwise(Binary::AndNot, &bit, skipped);
            run.iter().zip(kept).for_each(|(word, bit)| this.update(word.temp, Binary::Or, bit));
            this.jump(again);
        });
        self.put(done);
        run
    }
}

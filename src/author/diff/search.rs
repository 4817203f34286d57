//! Looking for a line of play after which two games look different.

use crate::author::snapshot::MAX_LENGTH;
use crate::author::viewer::{Digest, Viewer};
use crate::author::visible::Visible;
use crate::engine::Random;
use crate::game::{Error, Position};

/// The moves to spend on trying every line, and then on random games.
#[derive(Clone, Copy)]
pub struct Effort {
    pub exhaustive: u64,
    pub random: u64,
}

impl Effort {
    pub const FULL: Self = Self { exhaustive: 400_000, random: 2_000_000 };
}

const SHRINKING_MOVES: u64 = 1_000_000;
const MAX_GAMES: u64 = 20_000;

/// The most moves that are cut out of a line at once.
const MAX_CUT: usize = 4;

/// What came of a move.
#[derive(PartialEq)]
enum Step {
    Alike,
    Apart,
    BothFault,
}

/// Plays both games in step.
pub struct Search<'a> {
    viewers: [Viewer<'a>; 2],
    visible: [Visible<'a>; 2],
    effort: Effort,
    seed: u64,
    random: Random,
    /// The moves from the start. It is left at the difference, if one is found.
    pub line: Vec<usize>,
    moves: u64,
    /// Every line this long has been tried.
    pub depth: usize,
    /// No line is longer than that.
    pub complete: bool,
    pub games: u64,
    /// The first fault that both games share.
    pub fault: Option<Error>,
}

impl<'a> Search<'a> {
    pub fn new(starts: [&'a Position; 2], seed: u64, effort: Effort) -> Self {
        let visible =
            [0, 1].map(|side| Visible::new(starts[side].game()).shared_with(starts[1 - side].game()));
        let (viewers, random) = (starts.map(Viewer::new), Random::new(seed));
        Self {
            viewers,
            visible,
            effort,
            seed,
            random,
            line: Vec::new(),
            moves: 0,
            depth: 0,
            complete: false,
            games: 0,
            fault: None,
        }
    }

    /// Whether there is a difference.
    pub fn run(&mut self) -> bool {
        if self.are_apart() || self.by_depth() {
            return true;
        }
        let found = !self.complete && self.at_random();
        if found {
            self.shrink();
        }
        found
    }

    fn are_apart(&mut self) -> bool {
        let ([a, b], [ours, theirs]) = (&self.viewers, &mut self.visible);
        a.digest() != b.digest()
            || a.odds() != b.odds()
            || ours.digest(a, a.state.frame()) != theirs.digest(b, b.state.frame())
    }

    fn restart(&mut self) {
        self.viewers.iter_mut().for_each(Viewer::restart);
        self.line.clear();
    }

    fn play(&mut self, index: usize) -> Step {
        self.line.push(index);
        self.moves += 1;
        match self.viewers.each_mut().map(|viewer| viewer.play(index)) {
            [Ok(()), Ok(())] if !self.are_apart() => Step::Alike,
            [Err(fault), Err(_)] => {
                if self.fault.is_none() {
                    self.fault = Some(self.viewers[0].fault(fault, &self.line));
                }
                Step::BothFault
            }
            _ => Step::Apart,
        }
    }

    /// Tries all lines of one move, then of two, and so on, so that a difference found is the nearest.
    fn by_depth(&mut self) -> bool {
        while !self.complete {
            self.restart();
            self.complete = true;
            match self.all_lines(self.depth + 1) {
                Some(false) => self.depth += 1,
                outcome => {
                    self.complete = false;
                    return outcome.is_some();
                }
            }
        }
        false
    }

    /// None if the moves ran out. They keep the depth, and so the stack, under a thousand.
    fn all_lines(&mut self, depth: usize) -> Option<bool> {
        let choices = self.viewers[0].choices();
        if depth == 0 {
            self.complete &= choices == 0;
            return Some(false);
        }
        for index in 0..choices {
            if self.moves >= self.effort.exhaustive {
                return None;
            }
            self.viewers.iter_mut().for_each(|viewer| viewer.state.save());
            match self.play(index) {
                Step::Apart => return Some(true),
                Step::Alike if self.all_lines(depth - 1)? => return Some(true),
                _ => _ = self.line.pop(),
            }
            self.viewers.iter_mut().for_each(Viewer::go_back);
        }
        Some(false)
    }

    fn at_random(&mut self) -> bool {
        let limit = self.moves + self.effort.random;
        while self.games < MAX_GAMES && self.moves < limit {
            self.games += 1;
            // With no seed, these are the games of a snapshot, so what it catches in them is found.
            self.random = Random::new(self.seed.wrapping_mul(MAX_GAMES).wrapping_add(self.games));
            if self.follow(&[], MAX_LENGTH) {
                return true;
            }
        }
        false
    }

    /// Plays those of some moves that are legal when they come, and then at random, for `length` moves in all.
    fn follow(&mut self, wanted: &[Digest], length: usize) -> bool {
        self.restart();
        let mut wanted = wanted.iter();
        while self.line.len() < length && self.viewers[0].choices() > 0 {
            let viewer = &self.viewers[0];
            let index = wanted
                .find_map(|&code| (0..viewer.choices()).find(|&index| viewer.move_code(index) == code))
                .unwrap_or_else(|| viewer.draw(&mut self.random));
            match self.play(index) {
                Step::Alike => {}
                step => return step == Step::Apart,
            }
        }
        false
    }

    /// The moves of the present line.
    fn codes(&mut self) -> Vec<Digest> {
        let viewer = &mut self.viewers[0];
        viewer.restart();
        let code = |&index: &usize| {
            let code = viewer.move_code(index);
            let _ = viewer.play(index);
            code
        };
        self.line.iter().map(code).collect()
    }

    /// Looks for a shorter line among fresh games, other endings of the best so far, and that line with moves cut out.
    fn shrink(&mut self) {
        let (mut best, mut codes, limit) = (self.line.clone(), self.codes(), self.moves + SHRINKING_MOVES);
        while self.moves < limit && best.len() > self.depth + 1 {
            let at = self.random.below(best.len() as u32) as usize;
            let wanted = match self.random.below(3) {
                0 => Vec::new(),
                1 => codes[..at].to_vec(),
                _ => {
                    let cut = 1 + self.random.below(MAX_CUT as u32) as usize;
                    [&codes[..at], &codes[codes.len().min(at + cut)..]].concat()
                }
            };
            if self.follow(&wanted, best.len() - 1) {
                (best, codes) = (self.line.clone(), self.codes());
            }
        }
        self.line = best;
    }
}

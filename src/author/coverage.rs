//! Which branches of a description ever run.
//!
//! A probe stands at the head of each branch. Random games are played with probes only where nothing
//! has been seen yet, so they soon run at full speed.

use std::collections::HashSet;

use super::examples::Runner;
use crate::engine::Random;
use crate::game::{Description, Error, Position, Settings, with_room};
use crate::language::check::{GameOption, Setting};
use crate::language::syntax::{self, branches};
use crate::language::text::words::printable;
use crate::language::text::{Location, Span};

const GAMES: u64 = 3000;
/// The settings take turns, with this many games each.
const GAMES_TO_A_TURN: u64 = 10;
/// A game is given up after this many moves.
const MAX_LENGTH: u64 = 20_000;
/// Single rounds have this many moves, and so have matches, which would otherwise use them all.
const MAX_MOVES: u64 = 4_000_000;
/// The values of one option that are tried, and the mixtures of several options.
const MAX_VALUES: usize = 16;
const MIXTURES: usize = 12;

/// What reaches each branch of a description.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Coverage {
    /// The branches of the file itself, in text order.
    pub branches: Vec<Branch>,
    /// The random games played. They stop once every branch has run.
    pub games: u64,
}

/// A block, a statement with a `when` or `unless`, or an `end when`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Branch {
    /// Where it begins.
    pub location: Location,
    /// The text of that line.
    pub line: String,
    /// Whether one of the file's examples runs it.
    pub in_examples: bool,
    /// Whether a random game runs it.
    pub in_random_games: bool,
}

impl Description {
    /// Runs its examples, and a few thousand random games over the values of its options, as single
    /// rounds and as matches. A library has no branches of its own to count.
    ///
    /// # Errors
    ///
    /// If a rule faults in one of the games.
    pub fn coverage(&self) -> Result<Coverage, Error> {
        let declarations = self.linked().file(0).tree.declarations.iter();
        let probes = if self.is_library() { Vec::new() } else { with_room(|| branches(declarations)) };
        let spans: Vec<Span> = probes.iter().map(|probe| probe.span).collect();
        if spans.is_empty() {
            return Ok(Coverage::default());
        }
        let mut runner = Runner::new(self, Settings { probes: spans.clone(), ..Settings::default() });
        self.examples().for_each(|example| drop(runner.steps(example)));
        let seen: HashSet<_> = runner.games.values().flat_map(|game| game.program().take_probed()).collect();
        let (missed, games) = self.missed_at_random(spans)?;
        let (sources, source) = (&self.linked().sources, self.linked().sources.get(0));
        let branch = |&syntax::Branch { span, judges }: &syntax::Branch| Branch {
            location: Location::of(span, sources),
            line: printable(&source.text[source.line_range(source.line_of(span.start as usize))]),
            in_examples: seen.contains(&(span, false)) || judges && seen.contains(&(span, true)),
            in_random_games: !missed.contains(&span),
        };
        Ok(Coverage { branches: probes.iter().map(branch).collect(), games })
    }

    /// The probes that no game passes, and how many games were played.
    fn missed_at_random(&self, mut missed: Vec<Span>) -> Result<(Vec<Span>, u64), Error> {
        let mut starts: Vec<(Settings, Option<Position>)> =
            self.settings_to_try().into_iter().map(|settings| (settings, None)).collect();
        let (mut games, mut moves, count) = (0, [0, 0], starts.len());
        let is_spent =
            |moves: [u64; 2]| moves[0] >= MAX_MOVES && (moves[1] >= MAX_MOVES || !self.has_rounds());
        for turn in 0.. {
            if missed.is_empty() || turn >= count && (games >= GAMES || is_spent(moves)) {
                break;
            }
            let (settings, ready) = &mut starts[turn % count];
            let moves = &mut moves[usize::from(settings.as_match)];
            if turn >= count && *moves >= MAX_MOVES {
                continue;
            }
            let start = match ready.take() {
                Some(start) if start.game().settings().probes == missed => start,
                _ => self.game(&Settings { probes: missed.clone(), ..settings.clone() })?.start()?,
            };
            let mut state = start.game_state();
            for seed in (games..games + GAMES_TO_A_TURN).map(|number| Random::nth_seed(0, number)) {
                state.save();
                let playout = state.play_out(seed, MAX_LENGTH);
                state.pop();
                *moves += playout.map_err(|fault| start.fault_in_playout(fault, seed))?.moves;
            }
            games += GAMES_TO_A_TURN;
            let seen = start.game().program().take_probed();
            missed.retain(|&span| !seen.contains(&(span, false)) && !seen.contains(&(span, true)));
            *ready = Some(start.clone());
        }
        Ok((missed, games))
    }

    /// The defaults, each option's other values, and some mixtures that the description allows.
    fn settings_to_try(&self) -> Vec<Settings> {
        let options: Vec<_> = self.options().iter().map(|option| (option, some_values(option))).collect();
        let mut all = vec![Settings::default()];
        for (option, values) in &options {
            let others = values.iter().filter(|value| **value != option.default);
            all.extend(others.map(|value| Settings::default().set(&option.name, value)));
        }
        let mut random = Random::new(0);
        for _ in 0..if options.len() > 1 { MIXTURES } else { 0 } {
            let mixture = options.iter().fold(Settings::default(), |settings, (option, values)| {
                settings.set(&option.name, &values[random.below(values.len() as u32) as usize])
            });
            all.extend(self.game(&mixture).is_ok().then_some(mixture));
        }
        let kinds = if self.has_rounds() { &[false, true][..] } else { &[false] };
        all.iter().flat_map(|settings| kinds.iter().map(|&kind| settings.clone().as_match(kind))).collect()
    }
}

/// Evenly spread, from the first to the last.
fn some_values(option: &GameOption) -> Vec<Setting> {
    let values = option.values(1000);
    if values.len() <= MAX_VALUES || matches!(option.default, Setting::Word(_)) {
        return values;
    }
    (0..MAX_VALUES).map(|index| values[index * (values.len() - 1) / (MAX_VALUES - 1)].clone()).collect()
}

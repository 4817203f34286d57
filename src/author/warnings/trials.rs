//! The settings under which a description is tried.

use crate::game::{Description, Effort, Error, Game, Settings};
use crate::language::check::{GameOption, Setting};
use crate::language::model::{Expr, Rules, Statement};
use crate::language::text::Problem;

const MAX_TRIALS: usize = 64;
/// Of a longer range, the first few values and the last are tried.
const MAX_VALUES: usize = 16;
/// The parts of all trials together, so that a huge description has few.
const MAX_PARTS: usize = 200_000;

pub struct Trial {
    /// Each `option=value` that is not the default.
    changed: Vec<String>,
    /// Unoptimised, so that it is quick to make and tells which blocks ran.
    pub game: Result<Game, Error>,
}

pub struct Trials {
    /// The defaults first, and then those that change the fewest options.
    pub all: Vec<Trial>,
    /// Whether every combination of values is among them.
    pub complete: bool,
    /// Whether every option has had another value, if it has one.
    pub varied: bool,
}

type Changes<'a> = Vec<(&'a GameOption, Setting)>;

impl Trials {
    pub fn of(description: &Description, effort: &Effort) -> Self {
        let most = (MAX_PARTS / description.usual_rules().map_or(1, parts)).clamp(1, MAX_TRIALS);
        let options = description.options();
        let combinations =
            options.iter().fold(1_usize, |count, option| count.saturating_mul(option.values(most + 1).len()));
        let complete = combinations <= most;
        let mut plans = if complete { every_combination(options) } else { one_at_a_time(options) };
        let varied = complete || options.len() < most;
        plans.truncate(most);
        let plans = plans.iter().take_while(|changes| changes.is_empty() || !effort.is_stopped());
        Self { all: plans.map(|changes| Trial::new(description, changes)).collect(), complete, varied }
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rules> {
        self.all.iter().filter_map(|trial| Some(&trial.game.as_ref().ok()?.notation().rules))
    }
}

fn parts(rules: &Rules) -> usize {
    let mut parts = 1;
    for event in rules.events() {
        Statement::visit(event, &mut |each| {
            parts += 1 + each.action.expressions().into_iter().map(Expr::size).sum::<usize>();
        });
    }
    parts
}

/// The last value comes first: the ends of a range are where mistakes show.
fn other_values(option: &GameOption, most: usize) -> Vec<Setting> {
    let mut values = option.values(most);
    values.retain(|value| *value != option.default);
    let last = values.len().min(1);
    values.rotate_right(last);
    values
}

fn every_combination(options: &[GameOption]) -> Vec<Changes<'_>> {
    let mut plans = vec![Vec::new()];
    for option in options {
        let before = plans.clone();
        for value in other_values(option, MAX_TRIALS + 1) {
            plans.extend(before.iter().map(|plan| [plan.clone(), vec![(option, value.clone())]].concat()));
        }
    }
    plans.sort_by_key(Vec::len);
    plans
}

/// The options take turns, so that a list cut short still varies them all.
fn one_at_a_time(options: &[GameOption]) -> Vec<Changes<'_>> {
    let mut changes: Vec<(usize, Changes<'_>)> = vec![(0, Vec::new())];
    for option in options.iter().take(MAX_TRIALS) {
        let values = other_values(option, MAX_VALUES).into_iter().enumerate();
        changes.extend(values.map(|(turn, value)| (turn, vec![(option, value)])));
    }
    changes.sort_by_key(|(turn, _)| *turn);
    changes.into_iter().map(|(_, plan)| plan).collect()
}

impl Trial {
    fn new(description: &Description, changes: &Changes<'_>) -> Self {
        let settings =
            changes.iter().fold(Settings::default(), |all, (option, value)| all.set(&option.name, value));
        // Only the optimised program need fit the engine's limits.
        let game =
            description.game(&settings.clone().reference(true)).or_else(|_| description.game(&settings));
        Self {
            changed: changes.iter().map(|(option, value)| format!("{}={value}", option.name)).collect(),
            game,
        }
    }

    pub fn is_usual(&self) -> bool {
        self.changed.is_empty()
    }

    /// The problem, saying which settings bring it out.
    pub fn blamed(&self, problem: Problem) -> Problem {
        match self.is_usual() {
            true => problem,
            false => Problem {
                message: format!("with {}, {}", self.changed.join(" and "), problem.message),
                ..problem
            },
        }
    }
}

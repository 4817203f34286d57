//! The settings under which a description is tried: every value of each option, and every pair of values of two.

use std::collections::HashSet;

use crate::game::{Description, Settings};
use crate::language::check::{GameOption, Setting};
use crate::language::link::Linked;
use crate::language::syntax::ast::DeclarationKind as Kind;
use crate::language::syntax::code_words;
use crate::language::text::FileId;
use crate::language::text::words::counted;

/// Of one option, besides its default.
const MAX_VALUES: usize = 64;
const MAX_PAIRS: usize = 500;

/// An option, by its place in the list, at a value other than its default.
pub type Change = (usize, Setting);

pub struct Spread<'a> {
    pub options: Vec<&'a GameOption>,
    /// For each option. Numbers rise.
    pub values: Vec<Vec<Setting>>,
    pub pairs: Vec<[Change; 2]>,
    /// A sentence for each bound that was passed.
    pub left_out: Vec<String>,
}

impl<'a> Spread<'a> {
    /// `rules` are the descriptions whose numbers single values out.
    pub fn new(options: Vec<&'a GameOption>, rules: &[&Description]) -> Self {
        let mut left_out = Vec::new();
        let mut values: Vec<Vec<Setting>> =
            options.iter().map(|option| most_telling(option, rules)).collect();
        for (option, values) in options.iter().zip(&values) {
            if option.count() > values.len() as u64 + 1 {
                let (name, all) = (&option.name, option.count());
                left_out.push(format!(
                    "`{name}` is tried at {} of its {all} values: {}",
                    values.len() + 1,
                    listed(option, values)
                ));
            }
        }
        let (pairs, all) = pairs(&options, &values);
        if all > pairs.len() {
            left_out.push(format!(
                "{} of {} of values are left out",
                all - pairs.len(),
                counted(all, "pair")
            ));
        }
        values.iter_mut().for_each(|values| values.sort_by_key(number));
        Self { options, values, pairs, left_out }
    }

    pub fn singles(&self) -> impl Iterator<Item = Change> {
        self.values
            .iter()
            .enumerate()
            .flat_map(|(option, values)| values.iter().map(move |value| (option, value.clone())))
    }

    pub fn settings(&self, base: &Settings, changes: &[Change]) -> Settings {
        changes
            .iter()
            .fold(base.clone(), |settings, (option, value)| settings.set(&self.options[*option].name, value))
    }
}

fn number(value: &Setting) -> Option<i64> {
    if let Setting::Number(number) = value { Some(*number) } else { None }
}

/// Such as `1 to 40, 99, 100`.
fn listed(option: &GameOption, values: &[Setting]) -> String {
    let mut all: Vec<&Setting> = values.iter().chain([&option.default]).collect();
    all.sort_by_key(|value| number(value));
    let runs = all.chunk_by(|a, b| number(a).is_some_and(|a| Some(a + 1) == number(b)));
    let run = |run: &[&Setting]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    runs.map(run).collect::<Vec<_>>().join(", ")
}

/// Values other than the default. First come those that the rules single out, then the extremes, then the
/// nearest to the default.
fn most_telling(option: &GameOption, rules: &[&Description]) -> Vec<Setting> {
    let Setting::Number(usual) = option.default else {
        return option
            .values(2)
            .into_iter()
            .filter(|value| *value != option.default)
            .take(MAX_VALUES)
            .collect();
    };
    let [mut beside, mut elsewhere] = [Vec::new(), Vec::new()];
    rules.iter().for_each(|description| {
        written_numbers(description.linked(), &option.name, [&mut beside, &mut elsewhere])
    });
    let around = |mut numbers: Vec<i64>| {
        numbers.sort_unstable();
        [0, -1, 1]
            .into_iter()
            .flat_map(move |step| numbers.clone().into_iter().map(move |number| number + step))
    };
    let listed: Vec<i64> = option.values(4096).iter().filter_map(number).collect();
    let mut nearest: Vec<i64> =
        listed.iter().copied().chain(usual - MAX_VALUES as i64..usual + MAX_VALUES as i64).collect();
    nearest.sort_by_key(|&value| ((value - usual).abs(), value));
    let extremes = listed.first().into_iter().chain(listed.last()).copied();
    let mut seen = HashSet::from([usual]);
    let all = around(beside).chain(extremes).chain(around(elsewhere)).chain(nearest);
    all.filter(|&value| seen.insert(value))
        .map(Setting::Number)
        .filter(|value| option.allows(value))
        .take(MAX_VALUES)
        .collect()
}

/// The numbers in the rules that mention an option, and those in the other rules.
fn written_numbers(linked: &Linked, option: &str, [beside, elsewhere]: [&mut Vec<i64>; 2]) {
    for (file, each) in linked.files.iter().enumerate() {
        let rules = each
            .tree
            .declarations
            .iter()
            .filter(|each| !matches!(each.kind, Kind::Option(_) | Kind::Example(_)));
        for declaration in rules {
            let words = code_words(file as FileId, linked.sources.text(declaration.span));
            let numbers = words
                .iter()
                .filter_map(|(word, _)| word.parse::<i64>().ok())
                .flat_map(|number| [number, -number]);
            if words.iter().any(|(word, _)| word == option) {
                beside.extend(numbers)
            } else {
                elsewhere.extend(numbers)
            }
        }
    }
}

/// The pairs of the most telling values, and how many pairs there are.
fn pairs(options: &[&GameOption], values: &[Vec<Setting>]) -> (Vec<[Change; 2]>, usize) {
    // The order of the declarations decides only between options that look alike.
    let mut order: Vec<usize> = (0..options.len()).collect();
    order.sort_by_key(|&option| (number(&options[option].default), values[option].len()));
    let twos = || order.iter().enumerate().flat_map(|(at, &a)| order[at + 1..].iter().map(move |&b| (a, b)));
    let of_rank = |rank: usize| {
        twos().flat_map(move |(a, b)| {
            (0..=rank).filter_map(move |first| {
                Some([(a, values[a].get(first)?.clone()), (b, values[b].get(rank - first)?.clone())])
            })
        })
    };
    let all = twos().map(|(a, b)| values[a].len() * values[b].len()).sum();
    ((0..2 * MAX_VALUES).flat_map(of_rank).take(MAX_PAIRS.min(all)).collect(), all)
}

//! Comparing two descriptions under each setting of the options that they share, as a round and as a match.

use rayon::prelude::*;

use super::search::Effort;
use super::{Comparison, Difference};
use crate::author::samples::Samples;
use crate::author::snapshot::Extent;
use crate::author::spread::{Change, Spread};
use crate::game::{Description, Error, ErrorKind, Game, Settings};
use crate::language::check::GameOption;
use crate::language::text::words::printable;

/// How two descriptions compare over all their settings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Survey {
    /// Under the first setting that shows a difference, or else under the one that was given.
    pub comparison: Comparison,
    /// The options that had to be changed to show the difference, with their values.
    pub options: Vec<(String, String)>,
    /// Whether it shows in a match.
    pub as_match: bool,
    /// How many settings were tried. A match counts as one.
    pub tried: usize,
    /// If play from the start shows no difference, one from a set position, which no game may ever reach.
    pub elsewhere: Option<Difference>,
    /// A sentence for each thing that was not compared.
    pub left_out: Vec<String>,
}

/// The two descriptions, each with what it was given.
#[derive(Clone, Copy)]
struct Sides<'a> {
    descriptions: [&'a Description; 2],
    given: [&'a Settings; 2],
    from: Option<&'a str>,
    seed: u64,
}

impl Description {
    /// As [`Game::compare`], first under the settings given and then with the other values of each option that both
    /// have and neither setting names. Unless the settings ask for a match, it tries rounds and matches.
    ///
    /// # Errors
    ///
    /// If either cannot be played under the settings given, or no difference is found but both fault somewhere.
    pub fn compare(
        &self,
        other: &Self,
        given: [&Settings; 2],
        from: Option<&str>,
        seed: u64,
    ) -> Result<Survey, Error> {
        let sides = Sides { descriptions: [self, other], given, from, seed };
        let (options, mut left_out) = sides.shared_options();
        let spread = Spread::new(options, &sides.descriptions);
        let is_allowed = |(option, value): &Change| {
            sides.in_other(spread.options[*option]).is_some_and(|theirs| theirs.allows(value))
        };
        let changes = [
            vec![Vec::new()],
            spread.singles().map(|change| vec![change]).collect(),
            spread.pairs.iter().map(|pair| pair.to_vec()).collect(),
        ];
        let changes = changes.into_iter().flatten().filter(|changes| changes.iter().all(is_allowed));
        let kinds = match given[0].as_match {
            false if sides.descriptions.iter().any(|each| each.has_rounds()) => vec![false, true],
            as_match => vec![as_match],
        };
        let trials: Vec<(Vec<Change>, bool)> =
            changes.flat_map(|changes| kinds.iter().map(move |&kind| (changes.clone(), kind))).collect();
        let games = |(changes, as_match): &(Vec<Change>, bool)| {
            [0, 1].map(|side| {
                sides.descriptions[side].game(&spread.settings(given[side], changes).as_match(*as_match))
            })
        };
        let [a, b] = games(&trials[0]);
        let mut survey = Survey {
            comparison: a?.compare(&b?, from, seed)?,
            options: Vec::new(),
            as_match: kinds[0],
            tried: trials.len(),
            elsewhere: None,
            left_out: Vec::new(),
        };
        let named = |changes: &[Change]| {
            let pair = |(option, value): &Change| (spread.options[*option].name.clone(), value.to_string());
            changes.iter().map(pair).collect()
        };
        let differing = |trial: &(Vec<Change>, bool)| {
            Some((trial.clone(), sides.try_games(games(trial), effort(&spread, &trial.0))?))
        };
        if survey.comparison.difference.is_none()
            && let Some(((changes, as_match), found)) = trials[1..].par_iter().find_map_first(differing)
        {
            survey.options = named(&changes);
            (survey.comparison, survey.as_match) = (found?, as_match);
        }
        if survey.comparison.difference.is_none() && from.is_none() {
            let apart = |trial: &(Vec<Change>, bool)| match games(trial) {
                [Ok(a), Ok(b)] => Some((
                    trial.clone(),
                    in_set_positions([&a, &b], Extent::of(&spread, &trial.0).positions)?,
                )),
                _ => None,
            };
            if let Some(((changes, as_match), difference)) = trials.par_iter().find_map_first(apart) {
                survey.options = named(&changes);
                (survey.elsewhere, survey.as_match) = (Some(difference), as_match);
            }
        }
        left_out.extend(spread.left_out.iter().cloned());
        Ok(Survey { left_out, ..survey })
    }
}

/// More than a snapshot spends.
fn effort(spread: &Spread<'_>, changes: &[Change]) -> Effort {
    let moves = 2 * Extent::of(spread, changes).moves as u64;
    if changes.is_empty() { Effort::FULL } else { Effort { exhaustive: moves / 10, random: moves } }
}

impl<'a> Sides<'a> {
    fn in_other(&self, option: &GameOption) -> Option<&'a GameOption> {
        self.descriptions[1].options().iter().find(|theirs| theirs.name == option.name)
    }

    /// The first description's options that can be varied in both, and what is to be said of the rest.
    fn shared_options(&self) -> (Vec<&'a GameOption>, Vec<String>) {
        let is_free = |option: &&GameOption| {
            self.given.iter().all(|given| given.options.iter().all(|(name, _)| *name != option.name))
        };
        let [ours, theirs] =
            self.descriptions.map(|each| each.options().iter().filter(is_free).collect::<Vec<_>>());
        let mut left_out = Vec::new();
        for (side, own, others) in [(0, &ours, &theirs), (1, &theirs, &ours)] {
            let file = printable(self.descriptions[side].files()[0].0);
            for option in own {
                match others.iter().find(|other| other.name == option.name) {
                    None => left_out.push(format!(
                        "only {file} has the option `{}`, which was left at {}",
                        option.name, option.default
                    )),
                    Some(other) if option.values(1000).iter().any(|value| !other.allows(value)) => {
                        left_out.push(format!(
                            "{file} allows values of `{}` that the other does not",
                            option.name
                        ));
                    }
                    Some(_) => {}
                }
            }
        }
        (ours.into_iter().filter(|option| self.in_other(option).is_some()).collect(), left_out)
    }

    /// None if they agree, or if this setting does not fit the position or either game.
    fn try_games(
        &self,
        games: [Result<Game, Error>; 2],
        effort: Effort,
    ) -> Option<Result<Comparison, Error>> {
        let compared = match games {
            [Ok(a), Ok(b)] => a.compare_with(&b, self.from, self.seed, effort),
            [Err(_), Err(_)] => return None,
            [Err(error), _] | [_, Err(error)] => Err(error),
        };
        match &compared {
            Ok(comparison) => comparison.difference.is_some(),
            Err(error) => error.kind() != ErrorKind::Position,
        }
        .then_some(compared)
    }
}

/// The first set position that is a position of both, and from which they part within a few moves.
fn in_set_positions(games: [&Game; 2], count: u64) -> Option<Difference> {
    let start = games[0].start().ok()?;
    let (samples, effort) = (Samples::new(&start)?, Effort { exhaustive: 300, random: 0 });
    (1..=count).find_map(|number| {
        let text = games[0].notation().write(samples.nth(number).view(), false);
        games[0].compare_with(games[1], Some(&text), 0, effort).ok()?.difference
    })
}

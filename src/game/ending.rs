//! Saying why a game ended.

use serde::Serialize;

use super::Game;
use crate::engine::{Decider, Ended, Stall};
use crate::language::link::Slot;
use crate::language::model::MAX_LAPS;
use crate::language::text::words::counted;
use crate::language::text::{Location, Span};

/// A rule is quoted as far as this many characters.
const QUOTED: usize = 100;

/// What sort of thing ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EndingKind {
    /// One of the description's own endings.
    Rule,
    /// A stall.
    Stall,
    /// The limit on the rounds of a match.
    Limit,
}

/// Why a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ending {
    /// What sort of thing ended it.
    pub kind: EndingKind,
    /// Whether that is a default of `mg`, and not something that the description says.
    pub ours: bool,
    /// A few words for a table, such as `end when board.empty`.
    pub label: String,
    /// A sentence that tells it.
    pub text: String,
    /// The rule behind it.
    pub rule: Location,
}

impl Game {
    pub(crate) fn ending(&self, ended: Ended) -> Ending {
        let linked = self.description().linked();
        let declares = |slot: Slot| linked.slot(&slot).next().is_some();
        let rules = &self.notation().rules;
        let game = if self.settings().as_match && rules.between_rounds.is_some() { "match" } else { "game" };
        let (kind, ours, label, text) = match (ended.by, ended.stall) {
            (Decider::RoundLimit, _) => {
                let (ours, rounds) = (!declares(Slot::StallRounds), counted(rules.stall_rounds, "round"));
                let limit = format!("{} limit of {rounds}", whose(ours));
                let count = if rules.counts_stores { ", so the most seeds win" } else { "" };
                (EndingKind::Limit, ours, limit.clone(), format!("The match has reached {limit}{count}."))
            }
            (_, Some(stall)) => {
                let ours = stall != Stall::Quiet || !declares(Slot::StallTurns);
                let cause = self.stall_cause(stall);
                let settled = match rules.default_stall {
                    false => "",
                    true if rules.counts_stores => {
                        " By mg's default, each player takes the seeds in their own holes."
                    }
                    true => " By mg's default, nobody wins.",
                };
                let text = format!("The {game} has stalled: {cause}.{settled}");
                (EndingKind::Stall, ours, format!("stall: {cause}"), text)
            }
            (Decider::NoMove, _) => {
                let text = format!("The {game} ends because the player to move has no move.");
                (EndingKind::Rule, false, "on no move".to_owned(), text)
            }
            (Decider::Rule | Decider::Stall, _) => {
                let rule = self.quoted(ended.span);
                (EndingKind::Rule, false, rule.clone(), format!("The {game} ends by the rule `{rule}`."))
            }
        };
        let text = rules
            .wording
            .sentence(ended.span)
            .filter(|_| ended.by == Decider::Rule && ended.stall.is_none())
            .map_or(text, str::to_owned);
        Ending { kind, ours, label, text, rule: Location::of(ended.span, &linked.sources) }
    }

    pub(super) fn stall_cause(&self, stall: Stall) -> String {
        match stall {
            Stall::Endless => format!("a turn passed mg's limit of {MAX_LAPS} laps"),
            Stall::Blocked => "a seed had nowhere to fall".to_owned(),
            Stall::NoMove => "no move can be made".to_owned(),
            Stall::Quiet => format!(
                "{} limit of {} without a capture",
                whose(self.description().linked().slot(&Slot::StallTurns).next().is_none()),
                counted(self.program().quiet_limit, "turn")
            ),
        }
    }

    /// The statement in which a span lies, from the start of its line or block to the end of the span.
    fn quoted(&self, span: Span) -> String {
        let text = &self.description().linked().sources.get(span.file).text;
        let start = text[..span.start as usize].rfind(['\n', '{', '}']).map_or(0, |at| at + 1);
        let lines = text[start..span.end as usize].lines().map(|line| line.split('#').next().unwrap_or(line));
        let rule = lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        match rule.char_indices().nth(QUOTED) {
            Some((cut, _)) => format!("{}…", &rule[..cut]),
            None => rule,
        }
    }
}

fn whose(ours: bool) -> &'static str {
    if ours { "mg's" } else { "the game's" }
}

//! The course of a search: the game as it stands, then proofs if it can be solved, and estimates of the rest.

use super::change::{self, Change, ChangeKind};
use super::{Balance, BalancePlan, Lead, Suggestion, telling};
use crate::engine::Random;
use crate::game::{Effort, Error, ErrorKind, Position};
use crate::language::model::Id;
use crate::thinking::analysis::gauge::{Gauge, Sample};
use crate::thinking::solve::{Allowance, Starts};
use crate::thinking::{Outcome, Score};

/// The steps that are planned for a second. Two cores do about half as many again, which leaves room for a slow game.
const STEPS_A_SECOND: f64 = 1.1e9;
/// A step of the solver's takes this many times as long, since it waits for memory.
pub const SOLVER_PACE: u64 = 3;
/// Games are planned at this part of the usual pace, since a changed game may last longer.
const GAMES_PACE: f64 = 0.75;
/// A lead of less than this is fair, as in an analysis.
pub const SMALL_LEAD: f64 = 0.1;
/// The computer plays if it can have this many games in all.
const LEAST_GAMES: u64 = 400;
/// Without `all`, the search gives this many.
pub const ENOUGH: usize = 5;
/// The computer's games against random play.
const DUELS: u64 = 60;

/// The streams of games. None that chooses a change is used to report on it.
#[derive(Clone, Copy)]
pub enum Stream {
    Random,
    Screening,
    Fresh,
    Duels,
    Order,
}

/// A change, and all that is known of it.
#[derive(Clone)]
pub struct Trial {
    pub change: Change,
    pub gauge: Gauge,
    pub random: Sample,
    pub screened: Sample,
    pub fresh: Sample,
    pub thought: Option<Score>,
    pub best_play: Option<Outcome>,
}

pub struct Search<'a> {
    pub plan: &'a BalancePlan,
    pub effort: &'a Effort,
    /// In the engine's steps.
    pub work: u64,
    pub base: Trial,
    /// Those that have been proved fair, or measured afresh.
    pub found: Vec<Trial>,
    pub tried: usize,
    /// How many were level, but for a poor reason.
    pub dull: usize,
    /// Whether some were left untried for want of time, where all could have been proved.
    pub is_unfinished: bool,
}

/// The changes to try, each kind in its order.
pub struct Changes {
    /// Each makes another game.
    pub others: Vec<Change>,
    pub head_starts: Vec<Change>,
    /// Of one seed, and of two.
    pub moves: [Vec<Change>; 2],
}

impl Trial {
    pub fn new(change: Change, gauge: Gauge) -> Self {
        let none = Sample::default;
        Self {
            change,
            gauge,
            random: none(),
            screened: none(),
            fresh: none(),
            thought: None,
            best_play: None,
        }
    }

    pub fn lead(&self, sample: &Sample) -> Option<Lead> {
        Lead::of(sample, self.gauge.start.game(), self.gauge.thinks())
    }

    pub fn thought_pays(&self) -> Option<bool> {
        let even = 1.0 / self.gauge.start.game().board().sides().len() as f64;
        self.thought.map(|score| score.value.low > even)
    }
}

impl Search<'_> {
    pub fn seed(&self, stream: Stream) -> u64 {
        Random::nth_seed(!self.plan.seed, 100 + stream as u64)
    }

    /// Plays more games of a stream, for about so much work and within these bounds.
    pub fn play(
        &self,
        trial: &mut Trial,
        stream: Stream,
        steps: u64,
        [least, most]: [u64; 2],
    ) -> Result<(), Error> {
        let (gauge, sample) = match stream {
            Stream::Random => (&trial.gauge.thoughtless(), &mut trial.random),
            Stream::Screening => (&trial.gauge, &mut trial.screened),
            _ => (&trial.gauge, &mut trial.fresh),
        };
        let games = (steps / gauge.steps_a_game()).clamp(least, most);
        // In pieces, so that a stop loses little.
        for piece in
            [games / 8, games / 4, games - games / 8 - games / 4].into_iter().filter(|&piece| piece > 0)
        {
            sample.merge(gauge.play(self.seed(stream), sample.games..sample.games + piece, self.effort)?);
            self.effort.advance(piece * gauge.steps_a_game());
        }
        Ok(())
    }

    pub fn try_thought(&self, trial: &mut Trial) -> Result<(), Error> {
        if trial.thought.is_none() {
            let games = (self.work / 100 / trial.gauge.steps_a_game()).clamp(DUELS / 3, DUELS);
            trial.thought = trial.gauge.thought(self.seed(Stream::Duels), games, self.effort)?;
        }
        Ok(())
    }

    /// With a computer of its own, as an analysis of the changed description would have.
    pub fn own_gauge(&self, change: &Change) -> Result<Gauge, Error> {
        let most_steps = if self.base.gauge.thinks() { 2 * self.work / LEAST_GAMES } else { 0 };
        Gauge::new(change.start(&self.base.gauge.start)?, self.plan.seed, most_steps, self.effort)
    }

    /// Plays the game as it stands, and more if it is not yet clear whether anyone leads.
    fn measure_base(&mut self) -> Result<(), Error> {
        let mut base = self.base.clone();
        self.play(&mut base, Stream::Random, self.work / 200, [20, 2_000])?;
        self.try_thought(&mut base)?;
        for _ in 0..6 {
            self.play(&mut base, Stream::Fresh, self.work / 30, [20, 2_000])?;
            if base.lead(&base.fresh).is_none_or(|lead| lead.low > SMALL_LEAD / 2.0 || lead.high < SMALL_LEAD)
            {
                break;
            }
        }
        self.base = base;
        Ok(())
    }

    /// Work, in the guessed steps by which games are planned. The computer's games are often much shorter than that guess.
    fn as_guessed(&self, work: u64) -> u64 {
        let (guessed, real) = (self.base.gauge.steps_a_game() * self.base.fresh.games, self.base.fresh.work);
        (work as f64 * (GAMES_PACE * guessed as f64 / real.max(1) as f64).clamp(0.25, 4.0)) as u64
    }

    /// Whether play shows nobody to be ahead by much.
    pub fn is_level(&self) -> bool {
        self.base.lead(&self.base.fresh).is_none_or(|lead| lead.low <= 0.0 || lead.high < SMALL_LEAD)
    }

    /// Head starts are for these sides.
    pub fn changes(&self, behind: impl Fn(&str) -> bool) -> Changes {
        let (base, has) = (&self.base.gauge.start, |kind| self.plan.kinds.contains(&kind));
        let behind: Vec<Id> = base
            .game()
            .board()
            .sides()
            .iter()
            .filter(|&side| behind(base.game().notation().result_name(side)))
            .collect();
        let (first, parts) = self.plan.part;
        let share = |kind, all: Vec<Change>| {
            all.into_iter().filter(|_| has(kind)).skip(first).step_by(parts.max(1)).collect()
        };
        let mut others: Vec<Change> = share(ChangeKind::Options, change::options(base));
        others.extend(share(ChangeKind::Rules, change::numbers(base)));
        others.sort_by_key(Change::size);
        Changes {
            others,
            head_starts: share(ChangeKind::Start, change::head_starts(base, &behind)),
            moves: change::moves(base, &mut Random::new(self.seed(Stream::Order)))
                .map(|all| share(ChangeKind::Start, all)),
        }
    }

    fn suggestion(&self, trial: &Trial) -> Suggestion {
        let (base, lead) = (&self.base.gauge.start, trial.lead(&trial.fresh));
        let before =
            self.base.lead(&self.base.fresh).filter(|_| !self.is_level()).map_or(1.0, |lead| lead.share);
        let (share, high) = lead.as_ref().map_or((1.0, 1.0), |lead| (lead.share, lead.high));
        let fair = match &trial.best_play {
            Some(outcome) => outcome.result == "draw",
            None if trial.change == Change::Nothing => lead.is_some() && self.is_level(),
            None => share < SMALL_LEAD && high < before.min(2.0 * SMALL_LEAD),
        };
        // The smallest first, among those that surely do much; and then the rest, by how much they do.
        let is_sure = if trial.best_play.is_some() {
            share <= before / 2.0
        } else {
            share < SMALL_LEAD / 2.0 && high <= before / 2.0
        };
        let (size, draws) = (f64::from(trial.change.size().min(8)), trial.fresh.draws());
        let order = if is_sure || trial.best_play.is_some() { size + high + draws / 5.0 } else { 9.0 * high };
        let tier = [!fair, trial.best_play.is_none(), !is_sure]
            .into_iter()
            .fold(0.0, |tier, is_worse| 2.0 * tier + f64::from(u8::from(is_worse)));
        let mut suggestion = Suggestion {
            change: trial.change.words(base),
            kind: trial.change.kind(),
            option: if let Change::Option { name, value, .. } = &trial.change {
                Some((name.clone(), value.clone()))
            } else {
                None
            },
            start: trial.gauge.start.to_string(),
            fair,
            proved: trial.best_play.is_some(),
            best_play: trial.best_play.clone(),
            lead,
            thought: trial.thought,
            thought_pays: trial.thought_pays(),
            text: String::new(),
            rank: 10.0 * tier + order,
            made: trial.change.clone(),
            base: base.clone(),
        };
        suggestion.text = telling::measures(&suggestion);
        suggestion
    }

    /// The best first.
    pub fn ranked(&self) -> Vec<(usize, Suggestion)> {
        let mut all = Vec::from_iter(self.found.iter().map(|trial| self.suggestion(trial)).enumerate());
        all.sort_by(|(_, one), (_, other)| {
            one.rank.total_cmp(&other.rank).then_with(|| one.made.cmp(&other.made))
        });
        all
    }

    fn finish(self, changes: usize) -> Balance {
        let (unchanged, mut all) =
            (self.suggestion(&self.base), Vec::from_iter(self.ranked().into_iter().map(|(_, each)| each)));
        let is_fairer = |each: &Suggestion| {
            each.lead
                .as_ref()
                .zip(unchanged.lead.as_ref())
                .is_some_and(|(now, before)| now.share <= before.share / 2.0 && now.high < before.low)
        };
        let has_fair = all.iter().any(|each| each.fair);
        all.retain(|each| if has_fair { each.fair } else { is_fairer(each) });
        all.truncate(if self.plan.all && has_fair { usize::MAX } else { ENOUGH });
        let complete = !self.effort.is_stopped() && !self.is_unfinished;
        let mut balance = Balance {
            unchanged,
            suggestions: all,
            changes,
            tried: self.tried,
            complete,
            verdict: Vec::new(),
        };
        balance.verdict = telling::verdict(&balance, self.dull);
        balance
    }
}

impl Changes {
    fn count(&self) -> usize {
        self.others.len() + self.head_starts.len() + self.moves[0].len() + self.moves[1].len()
    }

    /// The kinds take turns, since there may be time for only the first few of each.
    fn mixed(self) -> Vec<Change> {
        let mut lists = [self.others, self.head_starts, self.moves.concat()].map(Vec::into_iter);
        let mut all = Vec::new();
        while lists.iter().any(|list| list.len() > 0) {
            all.extend(lists.iter_mut().flat_map(Iterator::next));
        }
        all
    }
}

pub fn run(start: &Position, plan: &BalancePlan, effort: &Effort) -> Result<Balance, Error> {
    if start.game().board().sides().len() < 2 || start.to_move().is_none() {
        let why =
            if start.to_move().is_none() { "this game is over" } else { "a solitaire has only one side" };
        return Err(Error::new(ErrorKind::Unsolvable, format!("{why}, so there is nothing to balance")));
    }
    let work = (plan.seconds.clamp(0.01, 1e6) * STEPS_A_SECOND) as u64;
    effort.begin("playing the game as it stands", None);
    let base = Trial::new(Change::Nothing, Gauge::new(start.clone(), plan.seed, work / LEAST_GAMES, effort)?);
    let mut search =
        Search { plan, effort, work, base, found: Vec::new(), tried: 0, dull: 0, is_unfinished: false };
    search.measure_base()?;

    effort.begin("trying to solve it", None);
    // Where play is level, nothing else needs the time.
    let steps = work / SOLVER_PACE / if search.is_level() && !plan.all { 1 } else { 3 };
    let allowance = Allowance { steps, memory: plan.memory, workers: rayon::current_num_threads(), effort };
    let proved = Starts::of(start, allowance, |starts| {
        let outcome = starts.outcome();
        let is_fair = outcome.result == "draw" && search.is_level();
        let changes = search.changes(|side| side != outcome.result);
        search.base.best_play = Some(outcome);
        (changes.count(), if is_fair && !plan.all { Vec::new() } else { search.prove(starts, changes) })
    });
    let (count, open, work) = match proved {
        Ok((count, open)) => (count, open, work / 4),
        Err(spent) => {
            let leader = search.base.lead(&search.base.fresh).map(|lead| lead.side);
            let changes = search.changes(|side| Some(side) != leader.as_deref());
            let count = changes.count();
            (
                count,
                if search.is_level() && !plan.all { Vec::new() } else { changes.mixed() },
                work.saturating_sub(SOLVER_PACE * spent) / 12 * 11,
            )
        }
    };
    search.estimate(open, search.as_guessed(work));
    Ok(search.finish(count))
}

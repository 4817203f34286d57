//! Iterative-deepening alpha-beta search, for two sides without chance.
//!
//! Values are for the first side throughout, since a side may move twice in a row.

use super::evaluation::{self, Evaluation};
use super::table::{Bound, Entry, Table};
use super::{Budget, LONGEST_LINE};
use crate::engine::{Action, GameState};

pub const MAX_DEPTH: i32 = 120;
/// A choice in mid-turn is followed this much further, so as not to judge a board with seeds in the air.
const EXTENSION: i32 = 2;
const WON: i32 = 10 * evaluation::LIMIT;
const INFINITY: i32 = 2 * WON;
/// The search's own work for each position, in the engine's steps, besides what its size costs.
const STEPS_A_POSITION: u64 = 4;
const STEPS_AN_ENTRY: u64 = 400;

/// The best line found that begins with one of these options.
pub fn search(
    state: &mut GameState,
    evaluation: &Evaluation,
    budget: Budget<'_>,
    deepest: i32,
    mut options: Vec<Action>,
) -> Vec<Action> {
    let (root, sign, actions) = (state.depth(), evaluation.sign_of(state), state.program().actions.len());
    let table = Table::new((budget.steps / STEPS_AN_ENTRY) as usize);
    let mut search = Search {
        steps_a_position: STEPS_A_POSITION + state.size_in_steps(),
        state,
        evaluation,
        budget,
        table,
        queue: Vec::new(),
        merit: [vec![0; actions], vec![0; actions]],
        positions: 0,
        guessed: false,
    };
    let mut settled = (0, 0);
    'deepening: for depth in 1..=deepest {
        let mut best = -INFINITY;
        search.guessed = false;
        for index in 0..options.len() {
            let Some(value) = search.try_option(options[index], depth, sign, (best, INFINITY), index == 0)
            else {
                break 'deepening;
            };
            if value > best {
                best = value;
                options[..=index].rotate_right(1);
            }
        }
        settled = (best, depth);
        if best.abs() > WON / 2 || !search.guessed {
            break;
        }
    }
    let (best, depth) = settled;
    if depth > 2 && (best == 0 || best < -WON / 2) {
        search.budget.steps += budget.steps / 2;
        search.set_traps(&mut options, if best == 0 { 0 } else { -WON / 2 }, depth);
    }
    search.state.pop_to(root);
    let line = search.line(options[0]);
    search.state.pop_to(root);
    line
}

struct Search<'a> {
    state: &'a mut GameState,
    evaluation: &'a Evaluation,
    budget: Budget<'a>,
    table: Table,
    /// The options still to try in each position of the present line.
    queue: Vec<Action>,
    /// How often each side's options have been good elsewhere.
    merit: [Vec<u32>; 2],
    positions: u64,
    steps_a_position: u64,
    /// Whether any value of this depth rests on the evaluation.
    guessed: bool,
}

impl Search<'_> {
    /// The value of an option for the side with this sign, within a window. None once the budget is spent.
    #[inline]
    fn try_option(
        &mut self,
        option: Action,
        depth: i32,
        sign: i32,
        (low, high): (i32, i32),
        is_first: bool,
    ) -> Option<i32> {
        // A move that faults is reported if it is ever played.
        if self.state.push(option).is_err() {
            return Some(0);
        }
        let within = |this: &mut Self, high: i32| {
            if sign > 0 {
                this.value(depth - 1, low, high)
            } else {
                this.value(depth - 1, -high, -low).map(|value| -value)
            }
        };
        let value = if is_first || depth < 3 || high - low == 1 {
            within(self, high)
        } else {
            within(self, low + 1)
                .and_then(|value| if low < value && value < high { within(self, high) } else { Some(value) })
        };
        self.state.pop();
        value
    }

    fn value(&mut self, depth: i32, low: i32, high: i32) -> Option<i32> {
        self.positions += 1;
        if self.state.is_over() {
            let sign = self.evaluation.sides.sign(self.state.winner());
            let margin = sign * self.evaluation.margin(self.state);
            return Some(sign * (WON + margin.clamp(0, evaluation::LIMIT)));
        }
        if depth <= 0 && (self.state.is_turn_start() || depth <= -EXTENSION) || self.state.chooser() == 0 {
            self.guessed = true;
            return Some(self.evaluation.value(self.state));
        }
        if self.budget.is_spent(self.state, self.positions * self.steps_a_position) {
            return None;
        }
        let key = Table::key(self.state).filter(|_| depth > 1);
        let known = key.and_then(|key| self.table.get(key));
        if let Some(Entry { value, bound, depth: searched, .. }) = known
            && i32::from(searched) >= depth
            && (bound == Bound::Exact || if bound == Bound::AtLeast { value >= high } else { value <= low })
        {
            self.guessed |= searched != u8::MAX;
            return Some(value);
        }
        let outer = std::mem::take(&mut self.guessed);
        let (value, best) = self.best_option(depth, low, high, known.map(|entry| entry.best))?;
        if let Some(key) = key {
            let bound = if value >= high {
                Bound::AtLeast
            } else if value <= low {
                Bound::AtMost
            } else {
                Bound::Exact
            };
            self.table.put(Entry {
                key,
                value,
                best,
                bound,
                depth: if self.guessed { depth as u8 } else { u8::MAX },
            });
        }
        self.guessed |= outer;
        Some(value)
    }

    #[inline]
    fn best_option(
        &mut self,
        depth: i32,
        low: i32,
        high: i32,
        promising: Option<Action>,
    ) -> Option<(i32, Action)> {
        let sign = self.evaluation.sign_of(self.state);
        let (low, high) = if sign > 0 { (low, high) } else { (-high, -low) };
        let (first, side) = (self.queue.len(), usize::from(sign > 0));
        self.queue.extend(self.state.legal());
        if depth > 3 {
            self.order_by_looks(first, sign);
        } else {
            self.queue[first..]
                .sort_unstable_by_key(|&option| (!self.merit[side][usize::from(option)], option));
        }
        if let Some(index) = self.queue[first..].iter().position(|&option| Some(option) == promising) {
            self.queue[first..=first + index].rotate_right(1);
        }
        let mut best = (-INFINITY, 0);
        for index in first..self.queue.len() {
            let option = self.queue[index];
            let value = self.try_option(option, depth, sign, (low.max(best.0), high), index == first)?;
            if value > best.0 {
                best = (value, option);
            }
            if value >= high {
                self.merit[side][usize::from(option)] += 1;
                break;
            }
        }
        self.queue.truncate(first);
        Some((sign * best.0, best.1))
    }

    /// Where best play only draws or loses, puts first the move, among those that are no worse, after
    /// which most replies would give us more than `hope`. It stops when the budget is spent.
    fn set_traps(&mut self, options: &mut [Action], hope: i32, depth: i32) -> Option<()> {
        let (sign, mut most) = (self.evaluation.sign_of(self.state), 0);
        for index in 0..options.len() {
            if hope == 0 && index > 0 && self.try_option(options[index], depth, sign, (-1, 0), true)? < 0 {
                continue;
            }
            self.state.push(options[index]).ok()?;
            let (replies, mut mistakes): (Vec<Action>, _) = (self.state.legal().collect(), 0);
            for &reply in &replies {
                mistakes +=
                    usize::from(self.try_option(reply, depth - 2, sign, (hope, hope + 1), true)? > hope);
            }
            self.state.pop();
            // A game that goes on is worth more than one that is over.
            let chance = (1000 * mistakes).checked_div(replies.len()).map_or(0, |share| share + 1);
            if chance > most {
                most = chance;
                options.swap(0, index);
            }
        }
        Some(())
    }

    /// Far from the leaves, it pays to try every option once and take the best-looking first.
    fn order_by_looks(&mut self, first: usize, sign: i32) {
        let Self { queue, state, evaluation, positions, .. } = self;
        queue[first..].sort_by_cached_key(|&option| {
            *positions += 1;
            state.push(option).map_or(INFINITY, |()| {
                let value = -sign * evaluation.value(state);
                state.pop();
                value
            })
        });
    }

    /// A move, and the best replies that the table remembers.
    fn line(&mut self, option: Action) -> Vec<Action> {
        let mut line = vec![option];
        while line.len() < LONGEST_LINE
            && self.state.push(line[line.len() - 1]).is_ok()
            && !self.state.is_over()
        {
            let known = Table::key(self.state).and_then(|key| self.table.get(key));
            let Some(next) =
                self.state.legal().find(|&option| known.is_some_and(|entry| entry.best == option))
            else {
                break;
            };
            line.push(next);
        }
        line
    }
}

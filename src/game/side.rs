//! How each side stands, where the counts in the stores do not tell that.

use serde::Serialize;

use super::{Game, Place, PlaceKind};
use crate::language::text::words::series;

/// A team, or a player who has none.
#[derive(Serialize)]
pub struct Side {
    /// Indexes into [`Game::players`].
    pub players: Vec<usize>,
    /// What its stores come to, such as `7` or `worth 25`. None if there are no stores.
    pub total: Option<String>,
}

impl Game {
    /// Empty unless there are teams, worth decides, or many players have no stores to be known by.
    pub(crate) fn sides(&self, places: &[Place]) -> Vec<Side> {
        let (rules, count) = (&self.notation().rules, self.players().len());
        let stores: Vec<&Place> = places.iter().filter(|place| place.kind == PlaceKind::Store).collect();
        let by_worth = rules.counts_stores && rules.kinds.iter().any(|kind| kind.worth != 1);
        let mut teams: Vec<Vec<usize>> = (0..count).map(|player| self.team(player)).collect();
        teams.sort();
        teams.dedup();
        if teams.len() == count && if stores.is_empty() { count <= 2 } else { !by_worth } {
            return Vec::new();
        }
        let side = |players: Vec<usize>| {
            let own = players.iter().filter_map(|&player| stores.get(player));
            let total = match by_worth {
                true => format!("worth {}", own.map(|store| self.worth(store)).sum::<i64>()),
                false => own.map(|store| store.seeds).sum::<u32>().to_string(),
            };
            Side { total: (!stores.is_empty()).then_some(total), players }
        };
        teams.into_iter().map(side).collect()
    }

    fn worth(&self, place: &Place) -> i64 {
        let kinds = &self.notation().rules.kinds;
        let plain = kinds.iter().find(|kind| kind.lane.is_none()).map_or(1, |kind| kind.worth);
        let extra = place.kinds.iter().filter_map(|(name, count)| {
            Some((kinds.iter().find(|kind| kind.name == *name)?.worth - plain) * i64::from(*count))
        });
        plain * i64::from(place.seeds) + extra.sum::<i64>()
    }
}

impl Side {
    /// Such as `South and North: 7`.
    pub fn told(&self, name: impl Fn(usize) -> String) -> String {
        let names = series(self.players.iter().map(|&n| name(n)), "and");
        self.total.as_ref().map_or(names.clone(), |total| format!("{names}: {total}"))
    }
}

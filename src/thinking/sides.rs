//! Who plays against whom, and what they play for. A *side* is a team, or a player who has none.

use crate::engine::{Counter, Frame};
use crate::game::{Game, with_room};
use crate::language::analysis::StoreUse;
use crate::language::model::{Id, MAX_PLAYERS, Rules};
use crate::language::text::words::{capitalised, series};

/// Room for every player and every outcome.
const IDS: usize = (MAX_PLAYERS + 2).next_power_of_two();

#[derive(Clone, Debug)]
pub struct Sides {
    /// Each by its first player.
    pub all: Vec<Id>,
    of: [Id; IDS],
    signs: [i8; IDS],
    players: Id,
    /// The first player's. The others follow it.
    store: usize,
    /// What a plain seed is worth, and the lane and worth of each kind that is worth something else.
    plain: i64,
    kinds: Vec<(usize, i64)>,
    /// Two players against each other, with every seed worth 1.
    is_usual: bool,
}

/// What the stores hold.
#[derive(Clone, Copy)]
pub struct Stored {
    /// The first side's worth, less that of the others.
    pub lead: i32,
    /// The worth of them all, with none below zero. A seed can change the lead by its weight at most.
    pub weight: i32,
}

impl Sides {
    pub fn new(rules: &Rules) -> Self {
        let (board, players) = (&rules.board, rules.board.players.len() as Id);
        let of: [Id; IDS] = std::array::from_fn(|id| board.winners(id as Id).first());
        let plain = rules.kinds.iter().find(|kind| kind.lane.is_none()).map_or(1, |kind| kind.worth);
        let others = rules.kinds.iter().filter(|kind| kind.worth != plain);
        let kinds: Vec<_> = others.filter_map(|kind| Some((kind.lane?, kind.worth))).collect();
        Self {
            all: board.sides().iter().collect(),
            of,
            signs: of.map(|side| i8::from(side == 1) - i8::from(side > 1)),
            players,
            store: board.store(1).into(),
            is_usual: players == 2 && board.teams.is_empty() && plain == 1 && kinds.is_empty(),
            plain,
            kinds,
        }
    }

    pub fn in_game(game: &Game) -> Self {
        Self::new(&game.notation().rules)
    }

    pub fn is_solitaire(&self) -> bool {
        self.all.len() == 1
    }

    /// Whether some seed is worth other than 1.
    #[cfg(feature = "cli")]
    pub fn go_by_worth(&self) -> bool {
        self.plain != 1 || !self.kinds.is_empty()
    }

    /// A player's side; `nobody` for `nobody`.
    #[inline]
    pub fn of(&self, player: Id) -> Id {
        self.of[usize::from(player) % IDS]
    }

    /// Of a player or an outcome: 1 for the first side, -1 for another, and otherwise 0.
    #[inline]
    pub fn sign(&self, id: Id) -> i32 {
        self.signs[usize::from(id) % IDS].into()
    }

    /// The first side's total of some number, less that of the others.
    #[inline]
    pub fn lead(&self, number: impl Fn(Id) -> i64) -> i64 {
        if self.is_usual {
            return number(1) - number(2);
        }
        (1..=self.players).map(|player| i64::from(self.sign(player)) * number(player)).sum()
    }

    #[inline]
    pub fn stored(&self, frame: Frame<'_>) -> Stored {
        if !self.is_usual {
            return self.stored_by_worth(frame);
        }
        let [first, second] = [self.store, self.store + 1].map(|store| i32::from(frame.seeds()[store]));
        Stored { lead: first - second, weight: first + second }
    }

    #[inline(never)]
    fn stored_by_worth(&self, frame: Frame<'_>) -> Stored {
        let held = |player: Id, value| self.held(frame, self.store + usize::from(player) - 1, value);
        Stored {
            lead: self.lead(|player| held(player, std::convert::identity)) as i32,
            weight: (1..=self.players).map(|player| held(player, i64::abs)).sum::<i64>() as i32,
        }
    }

    /// The seeds of a place, each at the `value` of its worth.
    fn held(&self, frame: Frame<'_>, place: usize, value: fn(i64) -> i64) -> i64 {
        let extra = |&(lane, worth): &(usize, i64)| {
            i64::from(frame.marks(lane)[place]) * (value(worth) - value(self.plain))
        };
        i64::from(frame.seeds()[place]) * value(self.plain) + self.kinds.iter().map(extra).sum::<i64>()
    }

    /// Whatever they are worth.
    #[inline]
    pub fn seeds_stored(&self, frame: Frame<'_>) -> i32 {
        if self.is_usual {
            return self.stored(frame).weight;
        }
        frame.seeds()[self.store..][..self.players.into()].iter().map(|&count| i32::from(count)).sum()
    }

    /// Whatever they are worth, and not counting the hand.
    #[inline]
    pub fn seeds_in_play(&self, frame: Frame<'_>) -> i32 {
        i32::from(frame.seeds().iter().sum::<i16>()) - self.seeds_stored(frame)
    }

    /// The greatest weight of one seed.
    pub fn heaviest(&self) -> i64 {
        self.kinds.iter().map(|(_, worth)| worth.abs()).fold(self.plain.abs(), i64::max)
    }

    /// Of the seeds in every place.
    pub fn weight_placed(&self, frame: Frame<'_>) -> i64 {
        (0..frame.seeds().len()).map(|place| self.held(frame, place, i64::abs)).sum()
    }

    /// No less than that of all the seeds, those in the hand too.
    pub fn weight(&self, frame: Frame<'_>) -> i64 {
        self.weight_placed(frame) + frame.get(Counter::Hand) * self.heaviest()
    }
}

/// With nobody to beat, `most seeds wins` always wins, so such a solitaire is played for the count.
pub fn is_solitaire_for_count(game: &Game) -> bool {
    game.board().sides().len() == 1 && with_room(|| StoreUse::of(&game.notation().rules)).counted_in_play
}

/// As results name them: `south`, or `south+north`.
pub fn side_names(game: &Game) -> Vec<String> {
    game.board().sides().iter().map(|side| game.notation().result_name(side).to_owned()).collect()
}

/// The players in the name of a side.
pub fn members(side: &str) -> impl Iterator<Item = &str> {
    side.split('+')
}

/// `South`, or `South and North`.
pub fn spoken(side: &str) -> String {
    series(members(side).map(capitalised), "and")
}

/// The side with its verb: `South wins`, or `South and North win`.
pub fn with_verb(side: &str, one: &str, many: &str) -> String {
    format!("{} {}", spoken(side), if members(side).count() == 1 { one } else { many })
}

//! The machine's instructions. An operand is a register unless its type says otherwise.

use super::Register;
use crate::model::Arithmetic;

/// A place in the code: a number while the code is being written, and then an index.
pub type Label = u32;

/// The penalty of a failed `require`, which outweighs every `prefer`.
pub const REQUIRED: u8 = 63;

type R = Register;

/// An instruction whose name begins with `If` jumps when its test comes out as `is`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instruction {
    Copy {
        to: R,
        from: R,
    },
    CopySet {
        to: R,
        from: R,
    },
    CopyMany {
        to: R,
        from: R,
        words: u16,
    },
    Load {
        to: R,
        table: R,
        index: R,
    },
    LoadSet {
        to: R,
        table: R,
        index: R,
    },
    /// Does nothing for `nobody`.
    Store {
        table: R,
        index: R,
        from: R,
        words: u8,
    },
    Add {
        to: R,
        a: R,
        b: R,
    },
    Arithmetic {
        how: Arithmetic,
        to: R,
        a: R,
        b: R,
    },

    At {
        to: R,
        lane: R,
        place: R,
    },
    Sum {
        to: R,
        lane: R,
        set: R,
    },
    Select {
        to: R,
        lane: R,
        set: R,
        low: R,
        high: R,
    },
    /// `Select` between two constants.
    SelectFixed {
        to: R,
        lane: R,
        set: R,
        low: i16,
        high: i16,
    },
    /// A `SelectFixed` on the seeds. In a playout it also does the work of the `Choose` and `Relay` that
    /// follow it, and of their `Sow` if that is a short lap on which nothing can happen.
    Play {
        to: R,
        set: R,
        low: i16,
        high: i16,
        choice: u16,
        answer: R,
        trial: bool,
        /// 0 if the `Sow` must be left to itself.
        track: R,
        /// The set that a `Single` makes of the origin, for the `Sow` to skip; otherwise 0.
        origin: R,
    },
    SelectOdd {
        to: R,
        lane: R,
        set: R,
    },
    Single {
        to: R,
        element: R,
    },
    Union {
        to: R,
        a: R,
        b: R,
    },
    Intersect {
        to: R,
        a: R,
        b: R,
    },
    Minus {
        to: R,
        a: R,
        b: R,
    },
    Count {
        to: R,
        set: R,
    },
    First {
        to: R,
        set: R,
    },
    Last {
        to: R,
        set: R,
    },
    Nth {
        to: R,
        set: R,
        n: R,
    },
    Ends {
        to: R,
        set: R,
        n: R,
        right: bool,
    },
    Step {
        to: R,
        from: R,
        track: R,
        skipped: R,
        steps: R,
    },
    Walk {
        to: R,
        from: R,
        track: R,
        skipped: R,
        passing: R,
        onwards: bool,
    },

    /// The union of a table's sets for each element of a set.
    Spread {
        to: R,
        table: R,
        set: R,
    },

    Jump {
        target: Label,
    },
    /// A jump that counts towards the limit on work.
    Repeat {
        target: Label,
    },
    /// Takes the next element out of a set and jumps, if there is one. It counts as `Repeat` does.
    Next {
        to: R,
        set: R,
        reversed: bool,
        target: Label,
    },
    IfEqual {
        a: R,
        b: R,
        is: bool,
        target: Label,
    },
    IfLess {
        a: R,
        b: R,
        is: bool,
        target: Label,
    },
    IfBetween {
        value: R,
        low: R,
        high: R,
        is: bool,
        target: Label,
    },
    IfAt {
        lane: R,
        place: R,
        low: i16,
        high: i16,
        is: bool,
        target: Label,
    },
    /// An `IfAt` and an `IfHas` of one place, as one test that is easier to guess. It jumps unless both
    /// hold, and otherwise steps over the second of them.
    UnlessAtIn {
        lane: R,
        place: R,
        set: R,
        low: i16,
        high: i16,
        target: Label,
    },
    IfHas {
        set: R,
        element: R,
        is: bool,
        target: Label,
    },
    IfAny {
        set: R,
        is: bool,
        target: Label,
    },
    IfSelects {
        lane: R,
        set: R,
        low: i16,
        high: i16,
        is: bool,
        target: Label,
    },

    /// The places of these three may be [`super::layout::THE_HAND`], except the source of a `Take`.
    Take {
        from: R,
        to: R,
        capture: bool,
    },
    TakeSet {
        from: R,
        to: R,
        capture: bool,
    },
    Move {
        count: R,
        from: R,
        to: R,
        capture: bool,
    },
    /// Goes to a place and lifts its seeds.
    Relay {
        place: R,
    },
    Fill {
        set: R,
        count: R,
    },
    Mark {
        lane: R,
        set: R,
        value: R,
    },

    /// Sows the whole hand in one addition. It jumps instead if the hand is empty, and stops short
    /// and jumps before a place that is `watched` or holds from `low` to `high` seeds.
    Sow {
        track: R,
        watched: R,
        low: i16,
        high: i16,
        /// The table of [`crate::model::Watched::relays`], if there is one; otherwise 0.
        relays: R,
        begins_lap: bool,
        /// Whether what is watched is the same after a circuit, so that many can be sown together.
        steady: bool,
        target: Label,
    },
    BeginLap,
    /// Moves `here` to the next place that is not skipped.
    Advance {
        track: R,
        skipped: R,
    },
    Drop {
        count: R,
    },

    /// The target is where it goes if there is no option. The rest repeats what a playout needs
    /// from the choice point.
    Choose {
        choice: u32,
        set: R,
        answer: R,
        chooser: R,
        or: bool,
        in_turn: bool,
        pace: Pace,
        target: Label,
    },
    /// A `require` or `prefer` has failed. The higher the penalty, the more it matters.
    Object {
        penalty: u8,
    },

    /// Looks for the position in the round's history, and adds it.
    Remember,
    EndTurn,
    /// Ends `on no move`.
    EndNoMove {
        pass: bool,
    },
    EndRound,
    /// Ends `setup` or `between rounds`.
    BeginRound {
        first: bool,
    },
    Finish(Decider),
    Fault(Cause),
    Note(Note),
}

/// How a playout takes a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Any option will do.
    Direct,
    /// It plays one, and begins the turn again if there is an objection.
    Trial,
    /// It looks ahead, as any other player does.
    Careful,
}

/// What an observer is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// A turn is about to be entered, and a position can be written from here.
    Entered,
    Reached,
    Filled,
    Moved {
        capture: bool,
    },
    Sown,
    Assigned,
    /// Who plays next has been said.
    Named,
    Passed,
    /// The turn has no legal move, so what came before its first choice is undone.
    TakenBack,
    Stalled(Stall),
    RoundBegun,
    RoundOver,
    GameOver,
}

/// What gave a game its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Decider {
    Rule,
    NoMove,
    Stall,
    RoundLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Stall {
    Endless,
    /// A seed has nowhere to fall.
    Blocked,
    Quiet,
    NoMove,
}

/// Why a rule faulted in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    DivisionByZero,
    NumberTooLarge,
    VariableTooLarge,
    MarkTooLarge,
    TooMuchWork,
    TooManySeeds,
    TooManyOptions,
    NegativeCount,
    MissingSeeds { wanted: i32, there: i16 },
    IntoNowhere,
    SeedsInClosedHole,
    OffTrack,
    EndlessSowing,
    NothingDropped,
    SeedsInHand,
    NobodyChooses,
}

impl Instruction {
    pub fn target_mut(&mut self) -> Option<&mut Label> {
        match self {
            Self::Jump { target }
            | Self::Repeat { target }
            | Self::Next { target, .. }
            | Self::IfEqual { target, .. }
            | Self::IfLess { target, .. }
            | Self::IfBetween { target, .. }
            | Self::IfAt { target, .. }
            | Self::UnlessAtIn { target, .. }
            | Self::IfHas { target, .. }
            | Self::IfAny { target, .. }
            | Self::IfSelects { target, .. }
            | Self::Sow { target, .. }
            | Self::Choose { target, .. } => Some(target),
            _ => None,
        }
    }

    pub fn target(mut self) -> Option<Label> {
        self.target_mut().copied()
    }

    /// Whether the instruction after it can run next.
    pub fn falls_through(self) -> bool {
        !matches!(
            self,
            Self::Jump { .. }
                | Self::Repeat { .. }
                | Self::EndTurn
                | Self::EndNoMove { .. }
                | Self::EndRound
                | Self::BeginRound { .. }
                | Self::Finish(_)
                | Self::Fault(_)
        )
    }
}

//! From linked syntax trees to a game's [`Rules`]: names resolved, types checked, options applied,
//! and every rule written out at its calls.

mod board;
mod call;
mod choice;
mod crossings;
mod events;
mod expression;
mod kinds;
mod names;
mod options;
pub mod outline;
mod property;
mod property_names;
mod results;
mod seeds;
mod skim;
mod slips;
mod statement;
mod survey;
mod value;
mod variable;
mod wording;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

pub use options::{GameOption, Setting, declared_options};
pub use slips::blame_slips;
pub use survey::{Places, Properties, Sighting, Survey, survey};
pub use wording::filled_in;

use crate::language::analysis::{Constant, Evaluator};
use crate::language::link::{DeclarationId, Linked};
use crate::language::model::{Board, Expr, Fact, Id, Local, Rules, SeedKind, Variable, Wording};
use crate::language::syntax::ast::Event;
use crate::language::syntax::{MAX_DEPTH, too_deep};
use crate::language::text::{Code, Problem, Span};
use value::Value;

const MAX_SIZE: usize = 500_000;
const MAX_PROBLEMS: usize = 50;
const CONSTANT_STEPS: usize = 5_000_000;

pub struct Outcome {
    /// None if there is an error, and for a library.
    pub rules: Option<Rules>,
    pub problems: Vec<Problem>,
    /// The named declarations that the game's events lead to.
    pub used: HashSet<DeclarationId>,
}

/// Checks a description with one setting for each of its options.
pub fn check(linked: &Linked, settings: &[(String, Setting)]) -> Outcome {
    // What the rules need decides how they are read, so a first reading that finds a need is redone.
    let mut needs = Needs::default();
    loop {
        let mut checker = Checker::new(linked, settings, needs.clone());
        let rules = checker.game();
        if checker.needs == needs || checker.size > MAX_SIZE {
            let sound = !checker.problems.iter().any(Problem::is_error) && !checker.failed;
            return Outcome {
                rules: rules.ok().filter(|_| sound),
                problems: checker.problems,
                used: checker.used,
            };
        }
        needs = checker.needs;
    }
}

/// A mistake was met, and has been reported, now or earlier.
#[derive(Clone, Copy, Debug)]
struct Reported;

type Checked<T> = Result<T, Reported>;

/// What only some games have.
#[derive(Clone, Default, PartialEq)]
struct Needs {
    changes_owners: bool,
    closes_holes: bool,
    library_places: BTreeSet<DeclarationId>,
}

/// The names and elements in scope in one event, rule or define.
#[derive(Default)]
struct Frame {
    names: Vec<(String, Value)>,
    /// What `it` is in each enclosing filter, the innermost last.
    elements: Vec<Value>,
    /// A line that might have named something could not be read.
    damaged: bool,
    in_expression: bool,
}

/// When the code being checked runs.
#[derive(Clone, Copy, PartialEq)]
enum Moment {
    /// At load, where everything is constant.
    Declaration,
    Event(Event),
    EndCondition,
    Ending,
    /// Never: it is checked only for the sake of its mistakes.
    Unknown,
}

#[derive(Clone)]
struct Context {
    moment: Moment,
    in_seed_event: bool,
    in_skipping: bool,
    /// Under a condition that cannot hold with these options.
    dead: bool,
    /// The `say` that covers it.
    sentence: Option<Arc<str>>,
    mover: Expr,
    here: Expr,
    origin: Expr,
    direction: Expr,
}

struct Checker<'a> {
    linked: &'a Linked,
    settings: &'a [(String, Setting)],
    needs: Needs,
    board: Board,
    /// Whether the board is the game's, and not one that stands in for it.
    has_own_board: bool,
    /// Those named by `players`, seated or not.
    player_names: Vec<String>,
    words: Vec<String>,
    variables: Vec<Variable>,
    variable_of: HashMap<DeclarationId, Checked<usize>>,
    owner: Option<usize>,
    closed: Option<usize>,
    places_of: HashMap<DeclarationId, Vec<Id>>,
    kinds: Vec<SeedKind>,
    /// The variable behind `seed`, in a game with kinds.
    falling: Option<usize>,
    /// The variable that says where on its track the sowing is, if that crosses itself.
    spot: Option<usize>,
    wording: Wording,
    uses_stores: bool,
    /// Whether a rule says `most … wins`.
    says_most: bool,
    frame: Frame,
    context: Context,
    /// The rules and defines being written out, each with its call.
    calls: Vec<(DeclarationId, Span)>,
    /// Each `prefer` with the calls that lead to it, in rank order.
    preferences: Vec<Vec<Span>>,
    used: HashSet<DeclarationId>,
    /// Whether some `sow` has brought in the seed events.
    sows: bool,
    locals: u32,
    depth: usize,
    size: usize,
    constant_steps: usize,
    problems: Vec<Problem>,
    /// Something was left out because of a mistake.
    failed: bool,
    /// The point that an editor is asking about.
    watch: Option<survey::Watch>,
    /// Only for a rule sheet.
    recorder: Option<Box<outline::Recorder>>,
}

impl<'a> Checker<'a> {
    fn new(linked: &'a Linked, settings: &'a [(String, Setting)], needs: Needs) -> Self {
        let context = Context {
            moment: Moment::Declaration,
            in_seed_event: false,
            in_skipping: false,
            dead: false,
            sentence: None,
            mover: Expr::Fact(Fact::Mover),
            here: Expr::Fact(Fact::Here),
            origin: Expr::Fact(Fact::Origin),
            direction: Expr::Fact(Fact::Direction),
        };
        Self {
            linked,
            settings,
            needs,
            board: Board::default(),
            has_own_board: false,
            player_names: Vec::new(),
            words: Vec::new(),
            variables: Vec::new(),
            variable_of: HashMap::new(),
            owner: None,
            closed: None,
            places_of: HashMap::new(),
            kinds: Vec::new(),
            falling: None,
            spot: None,
            wording: Wording::default(),
            uses_stores: false,
            says_most: false,
            frame: Frame::default(),
            context,
            calls: Vec::new(),
            preferences: Vec::new(),
            used: HashSet::new(),
            sows: false,
            locals: 0,
            depth: 0,
            size: 0,
            constant_steps: CONSTANT_STEPS,
            problems: Vec::new(),
            failed: false,
            watch: None,
            recorder: None,
        }
    }

    /// Records a problem, with the line of the author's own file that led to it.
    fn report(&mut self, mut problem: Problem) -> Reported {
        self.failed = true;
        let calls =
            self.calls.iter().map(|&(_, call)| call).filter(|_| self.context.moment != Moment::Unknown);
        match calls.clone().rfind(|call| call.file == 0).or(calls.clone().next_back()) {
            Some(call) if call.file != problem.span.file || problem.code == Code::WrongType => {
                problem = problem.also(call, "called from here");
            }
            _ => {}
        }
        if !self.is_reported(problem.span) {
            self.problems.push(problem);
        }
        Reported
    }

    /// Whether a further problem here would be left out, so that no help need be sought for it.
    fn is_reported(&self, span: Span) -> bool {
        self.problems.len() >= MAX_PROBLEMS || self.problems.iter().any(|known| known.span == span)
    }

    fn fail<T>(&mut self, problem: Problem) -> Checked<T> {
        Err(self.report(problem))
    }

    /// Checks one more part of the program, within the limits on depth and size.
    fn nested<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.size += 1;
        if self.size == MAX_SIZE + 1 {
            let message = format!(
                "with every rule written out at its calls, this passes the limit of {MAX_SIZE} parts"
            );
            self.report(Problem::new(Code::Limit, span, message).help("use a loop in place of many calls"));
        }
        if self.size > MAX_SIZE {
            return Err(Reported);
        }
        if self.depth >= MAX_DEPTH {
            return self.fail(too_deep(span));
        }
        self.depth += 1;
        let result = check(self);
        self.depth -= 1;
        result
    }

    /// Checks something in a changed context.
    fn within<T>(&mut self, change: impl FnOnce(&mut Context), check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.context.clone();
        change(&mut self.context);
        let result = check(self);
        self.context = outer;
        result
    }

    /// Checks something that sees none of the present local names.
    fn apart<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::take(&mut self.frame);
        let result = check(self);
        self.frame = outer;
        result
    }

    fn local(&mut self, is_set: bool) -> Local {
        self.locals += 1;
        Local { id: self.locals, is_set }
    }

    fn constant(&mut self, expr: &Expr) -> Option<Constant> {
        let mut evaluator = Evaluator::new(&self.board, self.constant_steps);
        let value = evaluator.value(expr);
        self.constant_steps = evaluator.steps_left;
        value
    }

    /// The value of something that a declaration needs before play.
    fn known(&mut self, expr: &Expr, span: Span) -> Checked<Constant> {
        self.constant(expr).ok_or_else(|| {
            let problem =
                Problem::new(Code::NotConstant, span, "this cannot be worked out before play begins");
            self.report(
                problem
                    .help("use only numbers, options and the layout of the board, and do not divide by zero"),
            )
        })
    }
}

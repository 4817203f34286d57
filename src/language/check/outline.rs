//! What the checker made of each part of a game, with its calls and names kept, for the rule sheet.

mod moments;
mod settling;

use std::collections::HashMap;

use super::choice::as_name;
use super::value::Value;
use super::{Checker, Needs, Setting};
use crate::language::link::{DeclarationId, Linked};
use crate::language::model::{Expr, Kind, Local, Statement};
use crate::language::syntax::ast::{self, ExprKind};
use crate::language::text::Span;
use moments::Moments;
pub use settling::Settled;

/// A block, statement or expression at one of its uses. The syntax tree gives its form.
#[derive(Default)]
pub struct Node {
    pub span: Span,
    pub sort: Sort,
    pub meaning: Meaning,
    /// Its value, if that is the same in every position.
    pub settled: Option<Settled>,
    /// Whether another call might settle it otherwise.
    pub settled_by_arguments: bool,
    /// The element of which a bare property is asked.
    pub subject: Option<Local>,
    /// What a statement names, what a loop's block is run for, or what `it` is in an expression.
    pub binds: Option<Binding>,
    /// Whether an event's block gives a result always, or never. None if that depends.
    pub concludes: Option<bool>,
    /// Whether a statement's work changes something that its words rest on: a loop its own set, or `go`
    /// a `here` that is asked about before the next seed falls.
    pub unsettles: bool,
    /// In the order of checking. The body of a rule or define is a part of its call.
    pub parts: Vec<Node>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    Truth,
    Number,
    Place,
    Places,
    Player,
    Players,
    Direction,
    #[default]
    Other,
}

#[derive(Default)]
pub enum Meaning {
    /// The language's own.
    #[default]
    Plain,
    /// A parameter, or what a `let`, `choose` or `for` named.
    Bound(Local),
    /// The hand, under whatever name.
    Hand,
    /// A variable or a place.
    Declared(DeclarationId),
    /// A rule or define that is passed by name.
    Passed(DeclarationId),
    /// A rule or define that is called, and its parameters.
    Entered(DeclarationId, Vec<Option<Binding>>),
}

#[derive(Clone, Copy)]
pub struct Binding {
    pub local: Local,
    /// Wherever it is read, working it out afresh would give the same.
    pub is_steady: bool,
}

impl Node {
    pub fn part(&self, span: Span) -> Option<&Self> {
        self.parts.iter().find(|part| part.span == span)
    }

    /// A use of some text, however deep.
    pub fn find(&self, span: Span) -> Option<&Self> {
        self.part(span).or_else(|| self.parts.iter().find_map(|part| part.find(span)))
    }
}

pub(super) struct Recorder {
    /// The nodes that are being checked, the innermost last, each with how many names were in scope.
    open: Vec<(Node, usize)>,
    moments: Moments,
    /// What each steady local was given.
    values: HashMap<Local, Expr>,
    /// The locals that stand for one place.
    places: std::collections::HashSet<Local>,
}

/// The whole game, whose parts are its events and the expressions of its declarations. None if it has a mistake.
pub fn outline(linked: &Linked, settings: &[(String, Setting)]) -> Option<Node> {
    let mut needs = Needs::default();
    let rules = loop {
        let mut checker = Checker::new(linked, settings, needs.clone());
        let rules = checker.game();
        if checker.needs == needs {
            break rules.ok()?;
        }
        needs = checker.needs;
    };
    // A second reading numbers the locals alike, so it can know what becomes of each.
    let mut checker = Checker::new(linked, settings, needs);
    checker.recorder = Some(Box::new(Recorder {
        open: vec![(Node::default(), 0)],
        moments: Moments::of(&rules),
        values: HashMap::new(),
        places: Default::default(),
    }));
    checker.game().ok()?;
    // As sowing sees it, which is not as `.landing` does.
    (checker.context.dead, checker.size) = (false, 0);
    checker.skipped().ok()?;
    Some(checker.recorder?.open.pop()?.0)
}

impl Recorder {
    fn binding(&self, value: &Value) -> Option<Binding> {
        let local = |expr: &mut Expr| if let Expr::Local(local) = expr { Some(*local) } else { None };
        let locals: Vec<Local> = value.clone().expressions_mut().into_iter().filter_map(local).collect();
        let is_steady = locals.iter().all(|local| self.values.contains_key(local));
        Some(Binding { local: *locals.first()?, is_steady })
    }
}

impl Checker<'_> {
    /// Begins a node, which one of the three `close_` functions ends.
    pub(super) fn open(&mut self, span: Span) {
        if let Some(recorder) = &mut self.recorder {
            recorder.open.push((Node { span, ..Node::default() }, self.frame.names.len()));
        }
    }

    fn close(&mut self, finish: impl FnOnce(&Self, &Recorder, &mut Node, usize)) {
        let Some(mut recorder) = self.recorder.take() else { return };
        if let Some((mut node, names)) = recorder.open.pop() {
            finish(self, &recorder, &mut node, names);
            if let (Meaning::Bound(local), Sort::Place) = (&node.meaning, node.sort) {
                recorder.places.insert(*local);
            }
            if let Some((parent, _)) = recorder.open.last_mut() {
                parent.parts.push(node);
            }
        }
        self.recorder = Some(recorder);
    }

    pub(super) fn close_block(&mut self, statements: &[Statement]) {
        self.close(|this, recorder, node, _| {
            node.binds = this.frame.names.last().and_then(|(_, value)| recorder.binding(value));
            if recorder.open.len() == 1 {
                node.concludes = recorder.concludes(&this.board, statements);
            }
        });
    }

    pub(super) fn close_statement(&mut self) {
        self.close(|this, recorder, node, names| {
            node.binds = this.frame.names.get(names).and_then(|(_, value)| recorder.binding(value));
            node.unsettles = recorder.moments.unsettling.contains(&node.span);
        });
    }

    pub(super) fn close_expression(&mut self, expr: &ast::Expr, value: Option<&Value>) {
        self.close(|this, recorder, node, _| {
            let Some(value) = value else { return };
            node.sort = sort_of(value);
            node.binds = this.frame.elements.last().and_then(|element| recorder.binding(element));
            (node.settled, node.settled_by_arguments) = recorder.settle(this, value);
            let element = match (&expr.kind, &node.meaning) {
                (ExprKind::Call { arguments, .. }, Meaning::Entered(_, parameters)) => {
                    this.frame.elements.last().filter(|_| parameters.len() > arguments.len()).cloned()
                }
                (ExprKind::Call { name, .. }, _) => this.element_with(name),
                _ => as_name(expr).and_then(|name| this.element_with(&name)),
            };
            node.subject = element.and_then(|element| Some(recorder.binding(&element)?.local));
            match (value, &node.meaning, &expr.kind) {
                (Value::Callable(id), ..) => node.meaning = Meaning::Passed(*id),
                (Value::Hand(None), ..) => node.meaning = Meaning::Hand,
                (_, Meaning::Plain, ExprKind::Name(_)) if node.subject.is_none() => {
                    let bound = recorder.binding(value).map(|binding| Meaning::Bound(binding.local));
                    node.meaning = bound.unwrap_or_default();
                }
                _ => {}
            }
        });
    }

    pub(super) fn note_declared(&mut self, id: DeclarationId) {
        if let Some((node, _)) = self.recorder.as_mut().and_then(|recorder| recorder.open.last_mut()) {
            node.meaning = Meaning::Declared(id);
        }
    }

    /// Its parameters have just been bound.
    pub(super) fn note_entered(&mut self, id: DeclarationId) {
        let Some(recorder) = &mut self.recorder else { return };
        let parameters = self.frame.names.iter().map(|(_, value)| recorder.binding(value)).collect();
        if let Some((node, _)) = recorder.open.last_mut() {
            node.meaning = Meaning::Entered(id, parameters);
        }
    }

    pub(super) fn note_held(&mut self, local: Local, value: &Expr) {
        if let Some(recorder) = &mut self.recorder
            && !recorder.moments.fleeting.contains(&local)
        {
            recorder.values.insert(local, value.clone());
        }
    }
}

fn sort_of(value: &Value) -> Sort {
    match value {
        Value::One(_, Kind::Truth) => Sort::Truth,
        Value::One(_, Kind::Number) | Value::Numbers(_) => Sort::Number,
        Value::One(_, Kind::Place) | Value::Hand(None) => Sort::Place,
        Value::Many(_, Kind::Place) | Value::Hand(_) | Value::Walk { .. } => Sort::Places,
        Value::One(_, Kind::Player) => Sort::Player,
        Value::Many(_, Kind::Player) => Sort::Players,
        Value::One(_, Kind::Direction) | Value::Many(_, Kind::Direction) => Sort::Direction,
        _ => Sort::Other,
    }
}

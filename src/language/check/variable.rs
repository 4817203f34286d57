//! Declaring, reading and setting variables.

use super::choice::as_name;
use super::value::Value;
use super::{Checked, Checker, Moment, Needs, Reported};
use crate::language::link::DeclarationId;
use crate::language::model::{
    Binder, Check, Do, Expr, Fact, Holder, Kind, Lane, Lasting, MAX_NUMBER, MAX_SEEDS, Op, Statement, Target,
    Variable,
};
use crate::language::syntax::ast::{self, DeclarationKind, ExprKind, Word};
use crate::language::text::{Code, Problem, Span};

/// The keys of a position that are the engine's own.
const KEYS: [&str; 13] = [
    "repeated",
    "passes",
    "moves",
    "result",
    "stage",
    "hand",
    "quiet",
    "turns",
    "round",
    "starter",
    "last_mover",
    "owner",
    "closed",
];

impl Checker<'_> {
    /// Adds the variables behind `.owner` and `.closed`, if the rules change them.
    pub(super) fn declare_hole_state(&mut self) {
        let Needs { changes_owners, closes_holes, .. } = self.needs;
        self.owner = changes_owners
            .then(|| self.own_variable("owner", Kind::Player, Holder::Place, Lasting::Match, Expr::NO));
        self.closed = closes_holes
            .then(|| self.own_variable("closed", Kind::Place, Holder::Game, Lasting::Match, Expr::EMPTY));
    }

    /// Adds one that no file declares.
    pub(super) fn own_variable(
        &mut self,
        name: &str,
        kind: Kind,
        holder: Holder,
        lasting: Lasting,
        first: Expr,
    ) -> usize {
        self.variables.push(Variable { name: name.to_owned(), kind, holder, lasting, first });
        self.variables.len() - 1
    }

    /// The index of a variable, which comes into being when it is first wanted.
    pub(super) fn variable(&mut self, id: DeclarationId) -> Checked<usize> {
        if let Some(&known) = self.variable_of.get(&id) {
            return known;
        }
        let DeclarationKind::Var(var) = &self.linked.declaration(id).kind else { return Err(Reported) };
        // A first value that mentions the variable itself finds this, and goes no further.
        self.variable_of.insert(id, Ok(usize::MAX));
        let variable = self.within(
            |context| context.moment = Moment::Declaration,
            |this| this.anew(|this| this.declare(var)),
        );
        let index = variable.map(|variable| {
            self.variables.push(variable);
            self.variables.len() - 1
        });
        self.variable_of.insert(id, index);
        index
    }

    fn declare(&mut self, var: &ast::Var) -> Checked<Variable> {
        self.claim_key(&var.name)?;
        let value = match &var.words[..] {
            [] => self.value(&var.first)?,
            words => {
                let kind = Kind::Word(self.word_set(words)?);
                Value::One(self.one(&var.first, kind)?, kind)
            }
        };
        let (first, kind) = match (&value, var.holder) {
            (Value::One(first, kind), _)
            | (Value::Many(first, kind), ast::Holder::Game | ast::Holder::Player) => (first, *kind),
            _ => return self.mismatch(&value, var.first.span, "a single value"),
        };
        let first = Expr::from(self.known(first, var.first.span)?);
        let lasting = match var.lasting {
            Some(ast::Lasting::Turn) => Lasting::Turn,
            Some(ast::Lasting::Match) => Lasting::Match,
            Some(ast::Lasting::Round) | None => Lasting::Round,
        };
        let (holder, kind, first) = match (var.holder, kind, first) {
            (_, _, Expr::Number(first)) if first.abs() > MAX_NUMBER => {
                let problem = Problem::new(
                    Code::Limit,
                    var.first.span,
                    format!("a variable is limited to ±{MAX_NUMBER}"),
                );
                return self.fail(problem.help("use a smaller number"));
            }
            (ast::Holder::Game, kind, first) => (Holder::Game, kind, first),
            (ast::Holder::Player, kind, first) => (Holder::Player, kind, first),
            (ast::Holder::Hole, Kind::Truth, Expr::NO) => (Holder::Game, Kind::Place, Expr::EMPTY),
            (ast::Holder::Hole, Kind::Truth, _) => {
                (Holder::Game, Kind::Place, Expr::Set(self.board.real_places()))
            }
            (ast::Holder::Hole, _, Expr::Number(first)) if first.abs() > MAX_SEEDS => {
                let problem = Problem::new(
                    Code::Limit,
                    var.first.span,
                    format!("a variable of a hole is limited to ±{MAX_SEEDS}"),
                );
                return self.fail(problem.help("use a smaller number"));
            }
            (ast::Holder::Hole, kind, first) => (Holder::Place, kind, first),
        };
        Ok(Variable { name: var.name.text.clone(), kind, holder, lasting, first })
    }

    /// Variables and places are written in positions by name, so no two may share one.
    pub(super) fn claim_key(&mut self, name: &Word) -> Checked<()> {
        let text = name.text.as_str();
        let taken = self.variables.iter().any(|known| known.name == text)
            || self.board.places.iter().any(|place| place.name == text);
        if !taken && !KEYS.contains(&text) {
            return Ok(());
        }
        let problem = Problem::new(
            Code::Duplicate,
            name.span,
            format!("positions already use the name `{text}` for something else"),
        );
        self.fail(problem.help("give it another name"))
    }

    /// A variable that is in use, with who it belongs to as declared.
    fn used_variable(&mut self, id: DeclarationId, span: Span) -> Checked<(usize, Variable, ast::Holder)> {
        self.used.insert(id);
        self.note_declared(id);
        let index = self.variable(id)?;
        let (DeclarationKind::Var(var), Some(variable)) =
            (&self.linked.declaration(id).kind, self.variables.get(index).cloned())
        else {
            return self.known(&Expr::Fact(Fact::Here), span).and(Err(Reported));
        };
        if variable.lasting == Lasting::Turn {
            self.during_turn(span)?;
        }
        Ok((index, variable, var.holder))
    }

    pub(super) fn read_variable(
        &mut self,
        id: DeclarationId,
        of: Option<Value>,
        span: Span,
    ) -> Checked<Value> {
        let (index, variable, declared) = self.used_variable(id, span)?;
        let (is_set, kind) = (variable.first.is_set(), variable.kind);
        let read = Op::Variable { index, is_set };
        let whole = |expr| if is_set { Value::Many(expr, kind) } else { Value::One(expr, kind) };
        Ok(match (declared, of) {
            (ast::Holder::Game, _) => whole(read.of([])),
            (ast::Holder::Player, Some(Value::One(player, _))) => whole(read.of([player])),
            (ast::Holder::Player, _) => return self.needs_holder(span, "player", "mover"),
            (_, Some(Value::One(place, _))) if is_set => Value::truth(Op::Has.of([read.of([]), place])),
            (_, Some(Value::One(place, _))) => Value::One(Op::At(Lane::Variable(index)).of([place]), kind),
            (_, Some(Value::Many(places, _))) if kind == Kind::Number => {
                Value::number(Op::Sum(Lane::Variable(index)).of([places]))
            }
            (_, Some(_)) => {
                let problem = Problem::new(
                    Code::WrongType,
                    span,
                    format!("a set of places has no one `{}`", variable.name),
                );
                return self.fail(problem.help("ask it of each, with `.any(…)`, `.all(…)` or `where`"));
            }
            (_, None) => return self.needs_holder(span, "hole", "here"),
        })
    }

    /// Checks a value against the type of what it will be kept in.
    fn fitting(&mut self, value: &ast::Expr, kind: Kind, is_set: bool) -> Checked<Expr> {
        if !is_set {
            return self.one(value, kind);
        }
        let found = self.hinted(value, Some(kind))?;
        self.set_of(&found, value.span, kind)
    }

    pub(super) fn assignment(
        &mut self,
        target: &ast::Expr,
        value: &ast::Expr,
        span: Span,
    ) -> Checked<Vec<Statement>> {
        if let ExprKind::Property { of, name, arguments } = &target.kind {
            self.count_arguments(name, arguments.len(), 0, 0)?;
            return self.set_property(of, name, value, span);
        }
        let current = self.value(target)?;
        let name = as_name(target).filter(|name| self.bound(&name.text).is_some() || !self.is_define(name));
        let (slot, kind, is_set) = match (name, current) {
            (Some(_), Value::One(Expr::Local(local), kind) | Value::Many(Expr::Local(local), kind)) => {
                (Target::Local(local), kind, local.is_set)
            }
            (
                Some(_),
                Value::One(
                    Expr::Fact(fact @ (Fact::Direction | Fact::Here | Fact::Origin | Fact::Captured)),
                    kind,
                ),
            ) => (Target::Fact(fact), kind, false),
            (
                Some(_),
                Value::One(Expr::Apply(Op::Variable { index, is_set }, _), kind)
                | Value::Many(Expr::Apply(Op::Variable { index, is_set }, _), kind),
            ) if Some(index) != self.falling => (Target::Variable(index, None), kind, is_set),
            _ => return self.not_settable(target.span),
        };
        Ok(vec![Do::Assign(slot, self.fitting(value, kind, is_set)?).at(span)])
    }

    fn is_define(&self, name: &Word) -> bool {
        self.linked
            .find(name.span.file, &name.text)
            .is_some_and(|(id, _)| matches!(self.linked.declaration(id).kind, DeclarationKind::Define(_)))
    }

    fn set_property(
        &mut self,
        of: &ast::Expr,
        name: &Word,
        value: &ast::Expr,
        span: Span,
    ) -> Checked<Vec<Statement>> {
        let holder = self.value(of)?;
        let declared = self.linked.find(name.span.file, &name.text).map(|(id, _)| id);
        let declared = declared.filter(|&id| {
            let kind = &self.linked.declaration(id).kind;
            matches!(kind, DeclarationKind::Var(_)) && kind.is_property()
        });
        let index = match (declared, name.text.as_str()) {
            (Some(id), _) => match self.used_variable(id, name.span)? {
                (index, variable, ast::Holder::Player) => {
                    let Value::One(player, Kind::Player) = holder else {
                        return self.mismatch(&holder, of.span, "a player");
                    };
                    let value = self.fitting(value, variable.kind, variable.first.is_set())?;
                    return Ok(vec![Do::Assign(Target::Variable(index, Some(player)), value).at(span)]);
                }
                (index, ..) => Some(index),
            },
            (None, "owner") => {
                self.needs.changes_owners |= self.context.moment != Moment::Unknown;
                self.owner
            }
            (None, "closed") => {
                self.needs.closes_holes |= self.context.moment != Moment::Unknown;
                self.closed
            }
            _ if self.properties(&holder, name.span.file).contains(&name.text.as_str()) => {
                return self.not_settable(of.span.to(name.span));
            }
            _ => return Err(self.unknown_property(&holder, of.span, name)),
        };
        let mut places = self.set_of(&holder, of.span, Kind::Place)?;
        if declared.is_none() {
            places = Op::Intersect.of([places, Expr::Set(self.board.holes)]);
        }
        let is_flag = index.map_or(name.text == "closed", |index| self.variables[index].first.is_set());
        let kind = if is_flag {
            Kind::Truth
        } else {
            index.map_or(Kind::Player, |index| self.variables[index].kind)
        };
        let value = self.one(value, kind)?;
        // Without an index this reading only finds out that the variable is needed.
        let Some(index) = index else { return Ok(Vec::new()) };
        if !is_flag {
            return Ok(vec![Do::Mark { variable: index, places, value }.at(span)]);
        }
        let local = self.local(true);
        let changed = |op: Op| op.of([Op::Variable { index, is_set: true }.of([]), Expr::Local(local)]);
        let flags = Binder::Let.of(local, places, Op::If.of([value, changed(Op::Union), changed(Op::Minus)]));
        let check = (Some(index) == self.closed).then(|| Do::Check(Check::Closed).at(span));
        Ok([Do::Assign(Target::Variable(index, None), flags).at(span)].into_iter().chain(check).collect())
    }

    fn not_settable<T>(&mut self, span: Span) -> Checked<T> {
        let text = self.quote(span);
        let help = match text.as_str() {
            _ if text
                .rsplit_once('.')
                .is_some_and(|(_, name)| name == "seeds" || self.kind_named(name).is_some()) =>
            {
                "seeds move with `move`, `lift` or `capture`, and are made with `fill`"
            }
            _ if self.settings.iter().any(|(option, _)| *option == text) => {
                "an option stays as it is during play; for a value that changes, declare a `var`"
            }
            "mover" => "write `PLAYER plays next`",
            _ => "only a `var`, a `let`, `direction`, and the `owner` or `closed` of a hole can be set",
        };
        self.fail(Problem::new(Code::NotSettable, span, format!("`{text}` cannot be set")).help(help))
    }
}

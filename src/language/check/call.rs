//! Writing out a rule or a define at its call.

use super::names::in_library;
use super::value::Value;
use super::{Checked, Checker, Reported};
use crate::language::link::DeclarationId;
use crate::language::model::{Arithmetic, Binder, Do, Expr, Local, Op, Statement, Target};
use crate::language::syntax::ast::{self, DeclarationKind, Word};
use crate::language::syntax::{LEAVING, Role, STATEMENT_WORDS};
use crate::language::text::words::{closest, counted, excerpt, quoted_series, slip};
use crate::language::text::{Code, Problem, Span};

/// Values to work out first, each with the local that will hold it.
type Lets = Vec<(Local, Expr)>;

impl Checker<'_> {
    pub(super) fn arguments(&mut self, arguments: &[ast::Expr]) -> Checked<Vec<Value>> {
        let values: Vec<Checked<Value>> = arguments.iter().map(|argument| self.value(argument)).collect();
        values.into_iter().collect()
    }

    /// The same value, read from locals that the returned `Lets` fill.
    pub(super) fn held(&mut self, mut value: Value, lets: &mut Lets) -> Value {
        let is_list = matches!(value, Value::Numbers(_));
        for expr in value.expressions_mut().into_iter().filter(|expr| !(is_list && expr.is_constant())) {
            let local = self.local(expr.is_set());
            self.note_held(local, expr);
            lets.push((local, std::mem::replace(expr, Expr::Local(local))));
        }
        value
    }

    pub(super) fn assignments(lets: Lets, span: Span) -> impl Iterator<Item = Statement> {
        lets.into_iter().map(move |(local, value)| Do::Assign(Target::Local(local), value).at(span))
    }

    /// Checks part of a declaration, which sees neither the local names nor the calls that led here.
    pub(super) fn anew<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let calls = std::mem::take(&mut self.calls);
        let result = self.apart(check);
        self.calls = calls;
        result
    }

    /// Checks a body with its parameters bound to the arguments.
    pub(super) fn enter<T>(
        &mut self,
        id: DeclarationId,
        arguments: Vec<Value>,
        call: Span,
        body: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<(Lets, T)> {
        let (name, parameters) = match &self.linked.declaration(id).kind {
            DeclarationKind::Rule(ast::Rule { name, parameters, .. })
            | DeclarationKind::Define(ast::Define { name, parameters, .. }) => (name, parameters),
            _ => return Err(Reported),
        };
        if self.calls.iter().any(|&(open, _)| open == id) {
            let problem = Problem::new(Code::Circle, call, format!("`{}` calls itself", name.text))
                .also(name.span, "declared here");
            return self.fail(problem.help("to do something again, use `while` or `repeat`"));
        }
        if arguments.len() != parameters.len() {
            let message = format!(
                "`{}` takes {}, not {}",
                name.text,
                counted(parameters.len(), "argument"),
                arguments.len()
            );
            let names: Vec<&str> = parameters.iter().map(|parameter| parameter.text.as_str()).collect();
            let problem = Problem::new(Code::Arguments, call, message).also(name.span, "declared here");
            return self.fail(problem.help(format!("write `{}({})`", name.text, names.join(", "))));
        }
        let mut lets = Vec::new();
        self.calls.push((id, call));
        let result = self.apart(|this| {
            for (parameter, argument) in parameters.iter().zip(arguments) {
                if this.bound(&parameter.text).is_some() {
                    let problem = Problem::new(
                        Code::Duplicate,
                        parameter.span,
                        format!("two parameters are called `{}`", parameter.text),
                    );
                    return this.fail(problem.help("give one of them another name"));
                }
                let value = this.held(argument, &mut lets);
                this.frame.names.push((parameter.text.clone(), value));
            }
            this.note_entered(id);
            body(this)
        });
        self.calls.pop();
        Ok((lets, result?))
    }

    pub(super) fn call_define(
        &mut self,
        id: DeclarationId,
        arguments: Vec<Value>,
        call: Span,
    ) -> Checked<Value> {
        let DeclarationKind::Define(define) = &self.linked.declaration(id).kind else {
            let problem = Problem::new(Code::WrongType, call, "a rule does something, and has no value");
            return self.fail(problem.help("call it on a line of its own; for a value, write a `define`"));
        };
        let (lets, mut value) = self.enter(id, arguments, call, |this| this.value(&define.value))?;
        for expr in value.expressions_mut().into_iter().filter(|expr| !expr.is_constant()) {
            for (local, argument) in lets.iter().rev() {
                let [argument, _] = self.shared(argument.clone());
                *expr = Binder::Let.of(*local, argument, std::mem::replace(expr, Expr::NO));
            }
        }
        Ok(value)
    }

    /// The rule or define that a name stands for, if it is declared or was passed in.
    fn callee(&mut self, name: &Word) -> Checked<Option<DeclarationId>> {
        let id = match self.bound(&name.text) {
            Some(Value::Unknown) => return Err(Reported),
            Some(Value::Callable(id)) => Some(id),
            _ => self.linked.find(name.span.file, &name.text).map(|(id, _)| id),
        };
        let is_callable = |&id: &DeclarationId| {
            matches!(self.linked.declaration(id).kind, DeclarationKind::Rule(_) | DeclarationKind::Define(_))
        };
        let id = id.filter(is_callable);
        self.used.extend(id);
        Ok(id)
    }

    pub(super) fn call_expression(
        &mut self,
        name: &Word,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Value> {
        if let Some(id) = self.callee(name)? {
            let mut arguments = self.arguments(arguments)?;
            // In a filter, `reaches(3)` is short for `it.reaches(3)`.
            if matches!(&self.linked.declaration(id).kind, DeclarationKind::Define(define) if define.parameters.len() == arguments.len() + 1)
            {
                arguments.splice(0..0, self.frame.elements.last().cloned());
            }
            return self.call_define(id, arguments, span);
        }
        if let Some(element) = self.element_with(name) {
            return self.property(element, name.span, name, arguments);
        }
        if !Role::Function.has(&name.text) {
            return Err(self.unknown_callee(name, "define", &Vec::from_iter(Role::Function.words())));
        }
        let count = if name.text == "abs" { 1 } else { 2 };
        self.count_arguments(name, arguments.len(), count, count)?;
        let op = Op::Arithmetic(if name.text == "min" { Arithmetic::Min } else { Arithmetic::Max }, span);
        if let [a, b] = arguments {
            return Ok(Value::number(op.of(self.numbers(a, b)?)));
        }
        let local = self.local(false);
        let negative = Op::Arithmetic(Arithmetic::Subtract, span).of([Expr::NO, Expr::Local(local)]);
        Ok(Value::number(Binder::Let.of(
            local,
            self.number(&arguments[0])?,
            op.of([Expr::Local(local), negative]),
        )))
    }

    pub(super) fn call_rule(
        &mut self,
        name: &Word,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Checked<Statement> {
        let id = match self.callee(name)? {
            Some(id) => id,
            None if name.text == "remove" && !arguments.is_empty() => {
                return Ok(self.remove(&ast::Seeds::All(arguments.to_vec()), span)?.at(span));
            }
            None => {
                return Err(self.unknown_callee(
                    name,
                    "rule",
                    &[STATEMENT_WORDS, &["remove", "say", "assume"]].concat(),
                ));
            }
        };
        let DeclarationKind::Rule(rule) = &self.linked.declaration(id).kind else {
            let problem = Problem::new(
                Code::WrongType,
                span,
                format!("`{}` is a define: it has a value, and does nothing", name.text),
            );
            return self.fail(problem.help("use it in a statement, or declare it as a `rule`"));
        };
        let arguments = self.arguments(arguments)?;
        let sentence = self.sentence_of(self.linked.declaration(id)).or(self.context.sentence.clone());
        let body = |this: &mut Self| {
            this.within(|context| context.sentence = sentence, |this| this.block(&rule.body))
        };
        let (lets, body) = self.enter(id, arguments, span, |this| Ok(body(this)))?;
        Ok(Do::Block(Self::assignments(lets, span).chain(body).collect()).at(span))
    }

    fn unknown_callee(&mut self, name: &Word, what: &str, others: &[&str]) -> Reported {
        let text = name.text.as_str();
        if others.contains(&text) {
            let problem = Problem::new(Code::Syntax, name.span, format!("`{text}` cannot stand like this"));
            return self.report(problem.help(crate::language::syntax::statement_form(text)));
        }
        if self.is_reported(name.span) || self.may_be_lost(name) {
            return Reported;
        }
        let callable = |&(_, id): &(&str, DeclarationId)| match self.linked.declaration(id).kind {
            DeclarationKind::Rule(_) => what == "rule",
            DeclarationKind::Define(_) => what == "define",
            _ => false,
        };
        let mut known: Vec<&str> =
            self.linked.visible(name.span.file).filter(callable).map(|(name, _)| name).collect();
        let help = match &known[..] {
            _ if ["return", "break", "continue", "exit"].contains(&text) => LEAVING.to_owned(),
            _ if text == "end" => {
                "`stop` ends the turn; `end when`, which ends the game, stands outside all braces".to_owned()
            }
            _ if ["win", "wins"].contains(&text) => "say who wins: `mover wins`".to_owned(),
            _ if ["lose", "loses"].contains(&text) => "say who loses: `mover loses`".to_owned(),
            _ if what == "define"
                && ["count", "sum", "total", "len", "all", "any", "seeds", "empty"].contains(&text) =>
            {
                "ask it with a dot: `mover.holes.seeds`, `mover.holes.count(occupied)`".to_owned()
            }
            [_, ..] if known.len() <= 6 => {
                format!("declare it with `{what} {text}(…)`, or use {}", quoted_series(&known, "or"))
            }
            _ => format!("declare it with `{what} {text}(…)`"),
        };
        known.extend(self.frame.names.iter().map(|(name, _)| name.as_str()).chain(others.iter().copied()));
        known.extend(self.frame.elements.iter().flat_map(|element| self.properties(element, name.span.file)));
        // Before a parenthesis, a misspelt keyword reads as a call.
        known.extend(
            ["not", "and", "or", "most"].into_iter().filter(|operator| slip(text, operator) == Some(0)),
        );
        let problem = Problem::new(
            Code::UnknownName,
            name.span,
            format!("there is no {what} called `{}`", excerpt(text)),
        );
        self.report(in_library(problem.help(help).suggest(closest(text, known)), text, self.linked))
    }
}

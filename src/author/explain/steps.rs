//! Statements in words.

use super::conditions::clause;
use super::nouns::{enclosed, inside, noun, quoted, seeds, some};
use super::reader::{Reader, SHORT, Scope};
use super::sheet::Step;
use super::term::{Sort, Term};
use crate::language::syntax::ast::{
    Block, Chooser, DeclarationKind, Expr, Guard, Seeds, StatementKind, Taker, Word,
};
use crate::language::text::words::series;

impl Reader<'_> {
    pub fn steps(&mut self, block: &Block, scope: &Scope) -> Vec<Step> {
        let (mut scope, mut steps) = (scope.clone(), Vec::new());
        for statement in &block.statements {
            match statement.guard.as_ref().map(|guard| self.test(guard, &scope)) {
                None | Some(Term::Truth(true)) => steps.extend(self.statement(&statement.kind, &mut scope)),
                Some(Term::Truth(false)) => {}
                Some(test) => {
                    let inner = self.statement(&statement.kind, &mut scope);
                    steps.extend(
                        (!inner.is_empty()).then(|| Step::under(&format!("if {}", clause(&test)), inner)),
                    );
                }
            }
        }
        steps
    }

    fn test(&mut self, guard: &Guard, scope: &Scope) -> Term {
        let test = self.term(&guard.condition, scope);
        if guard.unless { test.negated() } else { test }
    }

    fn statement(&mut self, kind: &StatementKind, scope: &mut Scope) -> Vec<Step> {
        use StatementKind as Kind;
        let text = match kind {
            Kind::When { arms, otherwise } => return self.branches(arms, otherwise.as_ref(), scope),
            Kind::For { name, reversed, over, body } => {
                return vec![self.each(name, *reversed, over, body, scope)];
            }
            Kind::While { condition, body } => {
                let head =
                    format!("again and again, for as long as {}", clause(&self.term(condition, scope)));
                return vec![Step::under(&head, self.steps(body, scope))];
            }
            Kind::Repeat { times, body } => {
                let head = match self.term(times, scope) {
                    Term::Number(1) => return self.steps(body, scope),
                    Term::Number(times) => format!("{times} times over"),
                    times => format!("as many times as {}", noun(&times)),
                };
                return vec![Step::under(&head, self.steps(body, scope))];
            }
            Kind::As { player, body } => {
                let head = format!("with {} as the player", noun(&self.term(player, scope)));
                return vec![Step::under(&head, self.steps(body, scope))];
            }
            Kind::Call { name, arguments } => {
                let arguments = self.terms(arguments, scope);
                return self.call(&name.text, arguments, scope);
            }
            Kind::Let { name, value } => {
                let value = self.term(value, scope);
                remember(&name.text, &value, scope)
            }
            Kind::Remark(_) => return Vec::new(),
            Kind::Remove(seeds) => format!("the player takes {} out of play", self.moved(seeds, scope)),
            Kind::Loses(player) => format!("{} loses", enclosed(&self.term(player, scope))),
            Kind::Choose { name, from, or, by, .. } => self.choice(name, from, or.as_ref(), by, scope),
            Kind::Fill { places, pattern, .. } => {
                filling(&self.list(places, scope), &self.list(pattern, scope))
            }
            Kind::Move { seeds, to } => {
                format!(
                    "the player moves {} to {}",
                    self.moved(seeds, scope),
                    enclosed(&self.term(to, scope))
                )
            }
            Kind::Lift(seeds) => format!("the player picks up {}", self.moved(seeds, scope)),
            Kind::Capture { seeds, taker } => {
                let what = self.moved(seeds, scope);
                match taker {
                    Taker::Mover => format!("the player captures {what}"),
                    Taker::For(player) => format!("{} captures {what}", enclosed(&self.term(player, scope))),
                    Taker::Into(place) => match self.term(place, scope) {
                        Term::Keyword("hand") => {
                            format!("the player captures {what}, and takes them in hand to sow")
                        }
                        place => format!("the player captures {what}, and puts them in {}", noun(&place)),
                    },
                }
            }
            Kind::Go { place, before } => {
                let place = self.term(place, scope);
                match place.property("previous").or(before.then_some(&place)) {
                    Some(first) if !before || *first == place => {
                        format!("the next seed will fall in {}", noun(first))
                    }
                    _ if *before => format!("the next seed will fall in {}", noun(&place)),
                    _ => format!("the next seed will fall in the hole after {}", enclosed(&place)),
                }
            }
            Kind::Relay(hole) => {
                let hole = hole.as_ref().map_or(Term::Keyword("here"), |hole| self.term(hole, scope));
                format!("the player picks up all the seeds in {}, to sow on from there", enclosed(&hole))
            }
            Kind::Sow(None) => "the player sows the seeds in hand".to_owned(),
            Kind::Sow(Some(hole)) => {
                format!(
                    "the player picks up all the seeds in {} and sows them",
                    enclosed(&self.term(hole, scope))
                )
            }
            Kind::Set { target, value } => change(&self.term(target, scope), &self.term(value, scope)),
            Kind::Require(test) => {
                format!("the move is allowed only if, at this point, {}", clause(&self.term(test, scope)))
            }
            Kind::Prefer(test) => format!(
                "if possible, the player must choose a move such that, at this point, {}",
                clause(&self.term(test, scope))
            ),
            Kind::Drop => "the player sows just the next seed".to_owned(),
            Kind::Stop => STOP.to_owned(),
            Kind::Pass => "the player misses the turn".to_owned(),
            Kind::Draw => "the result is a draw".to_owned(),
            Kind::PlayAgain => "the player gets another turn".to_owned(),
            Kind::PlaysNext(player) => format!("{} plays next", enclosed(&self.term(player, scope))),
            Kind::Wins(player) => format!("{} wins", enclosed(&self.term(player, scope))),
            Kind::Most(measure) => self.victory(measure, scope),
        };
        vec![Step::new(text)]
    }

    fn branches(&mut self, arms: &[(Guard, Block)], otherwise: Option<&Block>, scope: &Scope) -> Vec<Step> {
        let (mut steps, mut last) = (Vec::new(), otherwise);
        for (guard, block) in arms {
            match self.test(guard, scope) {
                Term::Truth(false) => {}
                Term::Truth(true) => {
                    last = Some(block);
                    break;
                }
                test => {
                    let head =
                        format!("{}if {}", if steps.is_empty() { "" } else { "otherwise, " }, clause(&test));
                    steps.push(Step::under(&head, self.steps(block, scope)));
                }
            }
        }
        let rest = last.map(|block| self.steps(block, scope)).unwrap_or_default();
        if steps.is_empty() {
            return rest;
        }
        steps.extend((!rest.is_empty()).then(|| Step::under("otherwise", rest)));
        steps
    }

    fn each(&mut self, name: &Word, reversed: bool, over: &Expr, body: &Block, scope: &Scope) -> Step {
        let (over, mut inner) = (self.term(over, scope), scope.clone());
        let sort = over.sort().element();
        let that = |what: &str| Term::Said(format!("that {what}"), sort);
        let is_free = |term: &Term| scope.locals.iter().all(|(_, other)| other != term);
        let element = match sort {
            Sort::Player if is_free(&that("player")) => that("player"),
            Sort::Place if is_free(&that("hole")) => that("hole"),
            _ => Term::Named(name.text.clone(), sort, Vec::new()),
        };
        let mut head = match sort {
            _ if over.is("players") => "for each player".to_owned(),
            Sort::Number => format!("for each of the numbers {}", noun(&over)),
            _ => format!("for each of {} in turn", some(&over)),
        };
        head.extend(reversed.then_some(", last first"));
        head.extend(matches!(element, Term::Named(..)).then(|| format!(" (call it {})", noun(&element))));
        inner.locals.push((name.text.clone(), element));
        let steps = self.steps(body, &inner);
        match &steps[..] {
            [Step { text, inner }]
                if head == "for each player" && inner.is_empty() && text.starts_with("that player ") =>
            {
                Step::new(text.replacen("that", "each", 1).replace("that player's", "their own"))
            }
            [only]
                if head == "for each player" && only.text.starts_with("with that player as the player") =>
            {
                Step { text: only.text.replacen("with that player", "with each in turn", 1), ..only.clone() }
            }
            _ => Step::under(&head, steps),
        }
    }

    fn call(&mut self, name: &str, mut arguments: Vec<Term>, scope: &Scope) -> Vec<Step> {
        let found = match scope.local(name) {
            Some(Term::Word(passed)) => {
                self.declared(passed, &Scope::default()).or(self.declared(passed, scope))
            }
            _ => self.declared(name, scope),
        };
        let Some((id, DeclarationKind::Rule(rule))) = found else {
            return vec![Step::new(format!("the rule {} applies", quoted(name)))];
        };
        let (mut steps, mut inner) = (Vec::new(), Scope { file: id.file, ..Scope::default() });
        // A long argument would bury the sentence that it stands in.
        for (parameter, argument) in rule.parameters.iter().zip(&mut arguments) {
            if argument.size() > SHORT || argument.sort() == Sort::Truth && argument.size() > 8 {
                steps.push(Step::new(remember(&parameter.text, argument, &mut inner)));
                *argument = Term::Named(parameter.text.clone(), argument.sort(), Vec::new());
            }
        }
        if let Some(sentence) = self.sentence(id, &rule.parameters, &arguments) {
            steps.push(Step::new(sentence));
            for argument in &arguments {
                if let Term::Word(passed) = argument
                    && let Some((_, DeclarationKind::Rule(_))) = self.declared(passed, scope)
                {
                    let head = format!("meanwhile the rule {} applies", quoted(passed));
                    steps.push(Step { text: head, inner: self.call(passed, Vec::new(), scope) });
                }
            }
            return steps;
        }
        let body = self.steps(&rule.body, &scope.of_call(id, &rule.parameters, &arguments));
        let title = quoted(&rule.name.text);
        if Step::count(&body) <= 4 {
            steps.extend(body);
        } else if self.told.iter().rev().find(|(told, _)| *told == id).is_some_and(|(_, told)| *told == body)
        {
            steps.push(Step::new(format!("follow the steps for {title}, as above")));
        } else {
            self.told.push((id, body.clone()));
            steps.push(Step { text: format!("follow these steps for {title}"), inner: body });
        }
        steps
    }

    fn choice(
        &mut self,
        name: &Word,
        from: &[Expr],
        or: Option<&Word>,
        by: &Chooser,
        scope: &mut Scope,
    ) -> String {
        let from = self.list(from, scope);
        let sort = from.sort().element();
        let is_direction =
            from.is("directions") || matches!(&from, Term::List(ways) if matches!(ways[0], Term::Keyword(_)));
        let kind = match sort {
            Sort::Place => "hole",
            Sort::Player => "player",
            Sort::Number => "number",
            _ if is_direction => "direction",
            _ => "option",
        };
        let mut chosen = Term::Said(format!("the chosen {kind}"), sort);
        let mut options = match (&from, sort) {
            (Term::List(items), _) if from.size() == items.len() + 1 => series(items.iter().map(noun), "or"),
            (_, Sort::Number) => format!("a number from {}", noun(&from)),
            (Term::Conditional(_), _) => format!("from {}", noun(&from)),
            _ if from.sort() == sort => noun(&from),

            _ => format!("one of {}", some(&from)),
        };
        if let Some((set, proviso)) = options.split_once(" (counting a hole only if ")
            && let Some(proviso) = proviso.strip_suffix(')')
            && matches!(from, Term::Over(..))
            && !proviso.contains("(counting")
        {
            options = format!("{set}, provided that {proviso}");
        }
        options.extend(or.map(|word| format!(", or else says {}", quoted(&word.text))));
        if scope.locals.iter().any(|(_, other)| *other == chosen) {
            chosen = Term::Named(name.text.clone(), sort, Vec::new());
            options += &format!(" (call it {})", noun(&chosen));
        }
        let text = match by {
            Chooser::Lot => format!("lots are drawn to pick {options}"),
            Chooser::Mover => {
                format!("the player chooses {}", options.replacen("the player's", "their own", 1))
            }
            Chooser::Player(player) => format!("{} chooses {options}", noun(&self.term(player, scope))),
        };
        scope.locals.push((name.text.clone(), chosen));
        text
    }

    fn moved(&mut self, moved: &Seeds, scope: &Scope) -> String {
        match moved {
            Seeds::All(places) => format!("all the seeds {}", inside(&self.list(places, scope))),
            Seeds::Some { count, from, .. } => {
                match (self.term(count, scope), enclosed(&self.term(from, scope))) {
                    (count @ Term::Number(_), from) => format!("{} from {from}", seeds(&count)),
                    (count, from) => format!("seeds from {from} ({})", seeds(&count)),
                }
            }
        }
    }

    fn victory(&mut self, measure: &Expr, scope: &Scope) -> String {
        if matches!(&measure.kind, crate::language::syntax::ast::ExprKind::Name(name) if name == "seeds") {
            return MOST_SEEDS.to_owned();
        }
        let Term::Over(_, parts) = self.over("highest", Term::Keyword("players"), measure, scope) else {
            return MOST_SEEDS.to_owned();
        };
        match parts[2].property("seeds") {
            Some(place) => format!("whoever has the most seeds {} wins; a tie is a draw", inside(place)),
            None => {
                format!("each player scores {}, and the highest score wins; a tie is a draw", noun(&parts[2]))
            }
        }
    }
}

pub const STOP: &str = "the remaining steps are left out";
pub const MOST_SEEDS: &str = "whoever has the most seeds in store wins; a tie is a draw";

fn remember(name: &str, value: &Term, scope: &mut Scope) -> String {
    let named = Term::Named(name.to_owned(), value.sort(), Vec::new());
    let text = match value {
        Term::Truth(_) => change(&named, value),
        _ if value.sort() == Sort::Truth => {
            format!("in what follows, {} applies if at this point {}", quoted(name), clause(value))
        }
        _ => format!("take note of {}: below, this is called {}", noun(value), noun(&named)),
    };
    scope.locals.push((name.to_owned(), named));
    text
}

fn filling(places: &Term, pattern: &Term) -> String {
    let each = match places {
        Term::Keyword("board") => "every hole".to_owned(),
        Term::List(items) => series(items.iter().map(some), "and"),
        _ if places.sort() == Sort::Place => noun(places),
        _ => some(places),
    };
    let each =
        if places.is("board") || places.sort() == Sort::Place { each } else { format!("each of {each}") };
    match pattern {
        Term::Number(0) => format!("leave {each} empty"),
        Term::List(counts) => format!(
            "fill {} in order, each side from its own left, with {} seeds, and so on in the same pattern",
            some(places),
            series(counts.iter().map(enclosed), "then")
        ),
        _ => format!("fill {each} with {}", seeds(pattern)),
    }
}

fn change(target: &Term, value: &Term) -> String {
    let truth = |term: Term| match value {
        Term::Truth(holds) => format!("from now on, {}", clause(&if *holds { term } else { term.negated() })),
        _ => format!("from now on, {} if at this point {}, and otherwise not", clause(&term), clause(value)),
    };
    match (target, value) {
        _ if target.sort() == Sort::Truth => truth(target.clone()),
        (Term::Keyword("direction"), Term::Keyword(way)) => format!("sowing now goes {way}"),
        (Term::Keyword("direction"), _) if value.property("reversed") == Some(target) => {
            "sowing now goes the other way".to_owned()
        }
        (Term::Apply(name, of), _) if name == "owner" => {
            format!("{} takes over {}", noun(value), noun(&of[0]))
        }
        (_, Term::Binary(operator, parts))
            if parts[0] == *target && ["+", "-"].contains(&operator.symbol()) =>
        {
            let way = if operator.symbol() == "+" { "up" } else { "down" };
            format!("{} goes {way} by {}", noun(target), noun(&parts[1]))
        }
        _ => format!("{} becomes {}", noun(target), noun(value)),
    }
}

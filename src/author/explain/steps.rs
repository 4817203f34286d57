//! Blocks, branches, loops and calls in words.

use super::conditions::clause;
use super::nouns::{noun, quoted, some};
use super::reader::{Reader, SHORT};

use super::sheet::{Step, Voice};
use super::term::{Sort, Term};
use crate::language::check::outline::{Binding, Meaning, Node, Settled};
use crate::language::link::DeclarationId;
use crate::language::syntax::ast::{
    Block, DeclarationKind, Expr, Guard, RemarkKind, Rule, Statement, StatementKind, Word,
};

impl Reader<'_> {
    pub fn steps(&mut self, block: &Block, parent: &Node) -> Vec<Step> {
        let Some(node) = parent.part(block.span) else { return Vec::new() };
        self.steps_at(block, node)
    }

    pub fn steps_at(&mut self, block: &Block, node: &Node) -> Vec<Step> {
        let statements: Vec<(&Statement, &Node)> = block.statements.iter().zip(&node.parts).collect();
        let (marks, mut steps) = (std::mem::take(&mut self.marks), Vec::new());
        let has_lapsed = |statement: &&Statement| matches!(&statement.kind, StatementKind::Remark(remark) if remark.texts.is_empty());
        let (outer, lapsed) =
            (self.scope.clone(), block.statements.iter().rfind(has_lapsed).map(|say| say.span));
        // A branch with a sentence of its own needs its condition, which the sentence before need not have given.
        // But the condition could not speak of a `let` that a sentence has covered.
        let has_let =
            block.statements.iter().any(|statement| matches!(statement.kind, StatementKind::Let { .. }));
        let stands_apart = |statement: &Statement| {
            !has_let && statement.kind.blocks().iter().any(|inner| inner.statements.iter().any(is_say))
        };
        for stretch in
            statements.chunk_by(|one, next| is_remark(one.0) || !(is_say(next.0) || stands_apart(next.0)))
        {
            let sentence = |(statement, _): &(&Statement, &Node)| match &statement.kind {
                StatementKind::Remark(remark) => self.sentence(remark),
                _ => None,
            };
            let sentences: Vec<String> = stretch.iter().filter_map(sentence).collect();
            // Code that is told later, because its `say` has lapsed, may need the names that this code gives.
            let is_needed = lapsed.is_some_and(|lapsed| stretch[0].0.span < lapsed)
                && stretch.iter().any(|each| each.1.binds.is_some());
            if sentences.is_empty() || is_needed {
                steps.extend(self.stretch(stretch));
                continue;
            }
            let cover = Step::authors(sentences.join(" "));
            let is_bare = stretch.iter().all(|(statement, _)| {
                is_remark(statement) || matches!(statement.kind, StatementKind::Let { .. })
            });
            steps.extend(self.covering(cover, |this| {
                let mut steps = this.stretch(stretch);
                steps.extend(is_bare.then(|| Step::new("").marked(std::mem::take(&mut this.marks))));
                steps
            }));
        }
        if let Some(last) = steps.last_mut() {
            last.assumed.append(&mut self.marks);
        }
        (self.scope, self.marks) = (outer, marks);
        steps
    }

    fn stretch(&mut self, statements: &[(&Statement, &Node)]) -> Vec<Step> {
        let mut steps = Vec::new();
        for &(statement, node) in statements {
            let test = statement.guard.as_ref().map_or(Term::Truth(true), |guard| self.test(guard, node));
            let mut told = match test {
                Term::Truth(true) => self.statement(&statement.kind, node),
                Term::Truth(false) => Vec::new(),
                test => {
                    let inner = self.given(&test, std::slice::from_ref(statement), |this| {
                        this.statement(&statement.kind, node)
                    });
                    Vec::from_iter(
                        (!inner.is_empty()).then(|| Step::under(&format!("if {}", clause(&test)), inner)),
                    )
                }
            };
            if let Some(first) = told.first_mut() {
                first.assumed.append(&mut self.marks);
            }
            steps.extend(told);
        }
        steps
    }

    fn test(&mut self, guard: &Guard, node: &Node) -> Term {
        let test = self.term(&guard.condition, node);
        if guard.unless { test.negated() } else { test }
    }

    /// Says "that hole" where the test leaves no doubt which is meant.
    fn given(
        &mut self,
        test: &Term,
        body: &[Statement],
        tell: impl FnOnce(&mut Self) -> Vec<Step>,
    ) -> Vec<Step> {
        let here =
            self.scope.here.map_or(Term::Keyword("here"), |words| Term::Said(words.to_owned(), Sort::Place));
        let is_simple = matches!(
            body,
            [Statement { kind: StatementKind::Relay(None) | StatementKind::Capture { .. }, .. }]
        );
        let is_other = |part: &Term| {
            part.element() == Sort::Place && *part != here || matches!(part, Term::Said(_, Sort::Truth))
        };
        let is_taken = self.scope.names.contains(&Term::Said("that hole".to_owned(), Sort::Place));
        let is_clear =
            is_simple && !is_taken && test.contains(&|part| *part == here) && !test.contains(&is_other);
        self.within(|scope| scope.here = is_clear.then_some("that hole").or(scope.here), tell)
    }

    fn statement(&mut self, kind: &StatementKind, node: &Node) -> Vec<Step> {
        use StatementKind as Kind;
        let (head, body) = match kind {
            Kind::When { arms, otherwise } => return self.branches(arms, otherwise.as_ref(), node),
            Kind::For { name, reversed, over, body } => return self.each(name, *reversed, over, body, node),
            Kind::While { condition, body } => match self.term(condition, node) {
                Term::Truth(false) => return Vec::new(),
                Term::Truth(true) => ("again and again".to_owned(), body),
                test => (format!("again and again, for as long as {}", clause(&test)), body),
            },
            Kind::Repeat { times, body } => match self.term(times, node) {
                Term::Number(..=0) => return Vec::new(),
                Term::Number(1) => return self.steps(body, node),
                Term::Number(times) => (format!("{times} times over"), body),
                times => (format!("as many times as {} is at first", noun(&times)), body),
            },
            Kind::As { player, body } => {
                let head = format!("with {} as the player", noun(&self.term(player, node)));
                let stop = "this player's part ends there";
                return vec![Step::under(
                    &head,
                    self.within(|scope| scope.stop = stop, |this| this.steps(body, node)),
                )];
            }
            Kind::Call { arguments, .. } => {
                let Meaning::Entered(id, bound) = &node.meaning else { return Vec::new() };
                let arguments = self.terms(arguments, node);
                return self.within(|_| {}, |this| this.call(*id, bound, arguments, node));
            }
            Kind::Let { name, value } => {
                let mut value = self.term(value, node);
                return Vec::from_iter(self.bind(name, node.binds, &mut value, 3));
            }
            Kind::Remark(remark) => {
                let assumption = self.assumption(remark);
                self.marks.extend(assumption);
                return Vec::new();
            }
            _ => return Vec::from_iter(self.action(kind, node).map(Step::new)),
        };
        vec![Step::under(&head, self.steps(body, node))]
    }

    /// A value that is worked out once may stand in for its name only if it would always come out the same.
    fn bind(
        &mut self,
        name: &Word,
        binding: Option<Binding>,
        value: &mut Term,
        longest: usize,
    ) -> Option<Step> {
        let Binding { local, is_steady } = binding?;
        let mut step = None;
        if !is_steady || value.size() > longest {
            let named = self.named(name, value.sort());
            step = Some(Step::new(match &*value {
                Term::Truth(_) => super::actions::change(&named, value),
                _ if value.sort() == Sort::Truth => {
                    format!("in what follows, {} if at this point {}", clause(&named), clause(value))
                }
                Term::Number(_)
                | Term::Word(_)
                | Term::Hole(..)
                | Term::Keyword("nowhere" | "nobody" | "nothing") => {
                    format!("{} is at first {}", noun(&named), noun(value))
                }
                _ => format!("take note, at this point, of {}: below, this is {}", noun(value), noun(&named)),
            }));
            *value = named;
        }
        self.locals.insert(local, value.clone());
        step
    }

    /// A name that nothing else in sight has.
    pub fn named(&mut self, name: &Word, sort: Sort) -> Term {
        let is_taken = |text: &String| {
            self.scope.names.iter().any(|known| matches!(known, Term::Named(known, ..) if known == text))
        };
        let mut texts = (1..).map(|n| if n == 1 { name.text.clone() } else { format!("{} {n}", name.text) });
        let named = Term::Named(texts.find(|text| !is_taken(text)).unwrap_or_default(), sort, Vec::new());
        self.scope.names.push(named.clone());
        named
    }

    /// Plain words for what a choice or a loop names, or else its name and a remark that gives it.
    pub fn introduce(
        &mut self,
        words: Option<String>,
        name: &Word,
        sort: Sort,
        binding: Option<Binding>,
    ) -> String {
        let plain =
            words.map(|words| Term::Said(words, sort)).filter(|plain| !self.scope.names.contains(plain));
        self.scope.names.extend(plain.clone());
        let term = plain.clone().unwrap_or_else(|| self.named(name, sort));
        let remark = plain.map_or_else(|| format!(" (call it {})", noun(&term)), |_| String::new());
        self.locals.extend(binding.map(|binding| (binding.local, term)));
        remark
    }

    fn branches(&mut self, arms: &[(Guard, Block)], otherwise: Option<&Block>, node: &Node) -> Vec<Step> {
        let (mut steps, mut last) = (Vec::new(), otherwise);
        let blocks = || arms.iter().map(|arm| &arm.1).chain(otherwise);
        if blocks().all(|block| self.states_its_condition(block)) {
            let (before, tests) = (self.glossary.clone(), arms.iter().map(|arm| &arm.0));
            let are_open = tests
                .map(|guard| self.test(guard, node))
                .collect::<Vec<_>>()
                .iter()
                .all(|test| !test.is_void());
            self.glossary = before;
            if are_open {
                return blocks().flat_map(|block| self.steps(block, node)).collect();
            }
        }
        for (guard, block) in arms {
            match self.test(guard, node) {
                Term::Truth(false) => {}
                Term::Truth(true) => {
                    last = Some(block);
                    break;
                }
                test => {
                    let head =
                        format!("{}if {}", if steps.is_empty() { "" } else { "otherwise, " }, clause(&test));
                    let marks = std::mem::take(&mut self.marks);
                    let plain = block.statements.iter().all(|statement| statement.guard.is_none());
                    let inner = self.given(&test, if plain { &block.statements } else { &[] }, |this| {
                        this.steps(block, node)
                    });
                    steps.push(Step::under(&head, inner).marked(marks));
                }
            }
        }
        let rest = last.map(|block| self.steps(block, node)).unwrap_or_default();
        if steps.is_empty() {
            return rest;
        }
        steps.extend((!rest.is_empty()).then(|| Step::under("otherwise", rest)));
        steps
    }

    /// Whether a branch is one sentence that begins with "If", and has no other condition that this could be.
    fn states_its_condition(&self, block: &Block) -> bool {
        let [Statement { kind: StatementKind::Remark(remark), .. }, rest @ ..] = &block.statements[..] else {
            return false;
        };
        let is_plain = |statement: &Statement| {
            statement.guard.is_none()
                && statement.kind.blocks().is_empty()
                && !is_say(statement)
                && !matches!(statement.kind, StatementKind::Call { .. })
        };
        self.sentence(remark).is_some_and(|text| text.starts_with("If ") || text.starts_with("Otherwise"))
            && rest.iter().all(is_plain)
    }

    fn each(&mut self, name: &Word, reversed: bool, over: &Expr, body: &Block, node: &Node) -> Vec<Step> {
        let over = self.term(over, node);
        let sort = over.element();
        let (mut head, words) = match sort {
            _ if over.is("nothing") => return Vec::new(),
            _ if over.is("players") => ("for each player".to_owned(), Some("that player")),
            Sort::Number => (format!("for each of the numbers {}", noun(&over)), None),
            Sort::Place => {
                self.glossary.used.insert("order");
                (format!("for each of {}, in order", some(&over)), Some("that hole"))
            }
            _ => (
                format!("for each of {} in turn", some(&over)),
                (sort == Sort::Player).then_some("that player"),
            ),
        };
        head.extend(reversed.then_some(", last first"));
        head.extend(node.unsettles.then_some(", all picked out beforehand"));
        let binding = node.part(body.span).and_then(|block| block.binds);
        self.within(
            |_| {},
            |this| {
                head += &this.introduce(words.map(str::to_owned), name, sort, binding);
                let steps = this.steps(body, node);
                Vec::from_iter((!steps.is_empty()).then(|| Step::under(&head, steps)))
            },
        )
    }

    fn call(
        &mut self,
        id: DeclarationId,
        bound: &[Option<Binding>],
        mut arguments: Vec<Term>,
        node: &Node,
    ) -> Vec<Step> {
        let declaration = self.linked.declaration(id);
        let DeclarationKind::Rule(rule) = &declaration.kind else { return Vec::new() };
        let mut steps = Vec::new();
        for ((name, binding), argument) in rule.parameters.iter().zip(bound).zip(&mut arguments) {
            let longest = if argument.sort() == Sort::Truth { 8 } else { SHORT };
            steps.extend(self.bind(name, *binding, argument, longest));
        }
        let assumed = self.assumed(declaration);
        let has_dead_branch = node.part(rule.body.span).is_some_and(|body| has_dead_branch(&rule.body, body));
        let code = |this: &mut Self| this.steps(&rule.body, node);
        let body = if let Some(mut said) = self.said(declaration, &rule.parameters, &arguments) {
            if !self.scope.covered {
                let given: String =
                    declaration.remarks.iter().filter_map(|remark| self.sentence(remark)).collect();
                said += &self.vocabulary.applied(&self.unsaid(&given, &rule.parameters, &arguments));
            }
            let cover = Step::authors(said);
            Vec::from_iter(
                self.covering(cover.clone(), code).or(rule.body.statements.is_empty().then_some(cover)),
            )
        } else if let Some(comment) = self.comment(id, &rule.parameters, &arguments, has_dead_branch) {
            self.by_comment(comment, &arguments, node, code)
        } else {
            let body = code(self);
            self.titled(id, rule, body, !assumed.is_empty())
        };
        steps.extend(Step::all_marked(body, assumed));
        steps
    }

    /// A library's sentence, and under it the game's own rules that it was handed.
    fn by_comment(
        &mut self,
        comment: String,
        arguments: &[Term],
        node: &Node,
        code: impl FnOnce(&mut Self) -> Vec<Step>,
    ) -> Vec<Step> {
        // Run into a condition, its later clauses would seem to escape that.
        let voice =
            if comment.starts_with("if ") || comment.contains("; ") { Voice::Compound } else { Voice::Plain };
        let Some(mut step) = self.covering(Step { voice, ..Step::new(comment) }, code) else {
            return Vec::new();
        };
        let mut handed = Vec::new();
        for argument in arguments {
            if let &Term::Passed(id, _) = argument
                && let DeclarationKind::Rule(rule) = &self.linked.declaration(id).kind
                && let Some((bound, call)) = call_of(id, node)
            {
                let stand_ins = rule
                    .parameters
                    .iter()
                    .map(|name| Term::Named(name.text.clone(), Sort::Other, Vec::new()));
                let inner = self.within(|_| {}, |this| this.call(id, bound, stand_ins.collect(), call));
                handed.push(match &inner[..] {
                    [titled @ Step { voice: Voice::Title, .. }] => titled.clone(),
                    _ => Step::under(&format!("for {}", quoted(&rule.name.text)), inner),
                });
            }
        }
        if !handed.is_empty() {
            step.inner = handed;
        }
        vec![step]
    }

    /// The steps of a long rule stand under its name, and are given only once.
    fn titled(&mut self, id: DeclarationId, rule: &Rule, body: Vec<Step>, is_assumed: bool) -> Vec<Step> {
        let title = quoted(&rule.name.text);
        let is_one_sentence = matches!(&body[..], [Step { voice: Voice::Authors, .. }]);
        if self.scope.covered || is_one_sentence || Step::count(&body) <= 4 && !(is_assumed && body.len() > 1)
        {
            body
        } else if self.glossary.told.get(&id).is_some_and(|told| **told == body) {
            vec![Step::new(format!("follow the steps for {title}, as above"))]
        } else {
            self.glossary.told.insert(id, body.as_slice().into());
            vec![Step {
                inner: body,
                voice: Voice::Title,
                ..Step::new(format!("follow these steps for {title}"))
            }]
        }
    }
}

fn is_remark(statement: &Statement) -> bool {
    matches!(statement.kind, StatementKind::Remark(_))
}

fn is_say(statement: &Statement) -> bool {
    matches!(&statement.kind, StatementKind::Remark(remark) if remark.kind == RemarkKind::Say)
}

/// Whether this use of a block settles one of its tests.
fn has_dead_branch(block: &Block, node: &Node) -> bool {
    block.statements.iter().zip(&node.parts).any(|(statement, node)| {
        let arms = if let StatementKind::When { arms, .. } = &statement.kind { &arms[..] } else { &[] };
        let mut tests = arms
            .iter()
            .map(|arm| &arm.0)
            .chain(&statement.guard)
            .filter_map(|guard| node.part(guard.condition.span));
        tests.any(|test| matches!(test.settled, Some(Settled::Truth(_))))
            || statement
                .kind
                .blocks()
                .iter()
                .any(|inner| node.part(inner.span).is_some_and(|part| has_dead_branch(inner, part)))
    })
}

fn call_of(id: DeclarationId, node: &Node) -> Option<(&[Option<Binding>], &Node)> {
    match &node.meaning {
        Meaning::Entered(called, bound) if *called == id => Some((bound, node)),
        _ => node.parts.iter().find_map(|part| call_of(id, part)),
    }
}

//! Blocks, branches and loops in words.

use super::conditions::clause;
use super::nouns::{noun, quoted, some};
use super::reader::Reader;
use super::step::{Arm, Step};
use super::term::{Sort, Term};
use crate::language::check::outline::{Binding, Meaning, Node};
use crate::language::syntax::ast::{Block, Expr, Guard, RemarkKind, Statement, StatementKind, Word};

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
                        (!inner.is_empty())
                            .then(|| Step::branch(Arm::First, &format!("if {}", clause(&test)), inner)),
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
                test => {
                    let head = format!("again and again, for as long as {}", clause(&test));
                    return vec![Step {
                        arm: Some(Arm::First),
                        ..Step::under(&head, self.steps(body, node))
                    }];
                }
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
                    self.within(
                        |scope| (scope.stop, scope.impersonal) = (stop, false),
                        |this| this.steps(body, node),
                    ),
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
            Kind::Set { target, value } => return vec![self.setting(target, value, node)],
            _ => return Vec::from_iter(self.action(kind, node).map(Step::new)),
        };
        vec![Step::under(&head, self.steps(body, node))]
    }

    /// A value that is worked out once may stand in for its name only if it would always come out the same.
    pub fn bind(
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
            let text = match &*value {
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
            };
            step = Some(Step { notes: self.bookkeeping(&named), ..Step::new(text) });
            *value = named;
        }
        self.locals.insert(local, value.clone());
        step
    }

    /// The name of a `let`, or of a variable that players do not see.
    pub fn bookkeeping(&self, target: &Term) -> Option<String> {
        let Term::Named(name, ..) = target else { return None };
        let mut seen = (0..self.rules.variables.len()).filter_map(|index| self.rules.wording.variable(index));
        (!seen.any(|noun| quoted(&noun.one) == quoted(name))).then(|| quoted(name))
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
        let used = self.glossary.used.clone();
        for (guard, block) in arms {
            match self.test(guard, node) {
                Term::Truth(false) => {}
                Term::Truth(true) => {
                    last = Some(block);
                    break;
                }
                test => {
                    let (arm, lead) =
                        if steps.is_empty() { (Arm::First, "") } else { (Arm::Later, "otherwise, ") };
                    let head = format!("{lead}if {}", clause(&test));
                    let marks = std::mem::take(&mut self.marks);
                    let plain = block.statements.iter().all(|statement| statement.guard.is_none());
                    let inner = self.given(&test, if plain { &block.statements } else { &[] }, |this| {
                        this.steps(block, node)
                    });
                    steps.push(Step::branch(arm, &head, inner).marked(marks));
                }
            }
        }
        let rest = last.map(|block| self.steps(block, node)).unwrap_or_default();
        if steps.is_empty() {
            return rest;
        }
        steps.extend((!rest.is_empty()).then(|| Step::branch(Arm::Later, "otherwise", rest)));
        if !Step::any(&steps, &|step| !step.is_authors()) {
            self.glossary.used = used;
        }
        steps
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
}

fn is_remark(statement: &Statement) -> bool {
    matches!(statement.kind, StatementKind::Remark(_))
}

fn is_say(statement: &Statement) -> bool {
    matches!(&statement.kind, StatementKind::Remark(remark) if remark.kind == RemarkKind::Say)
}

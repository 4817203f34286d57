//! Checking a whole game: its declarations in the order they need each other, then its events.

use std::sync::Arc;

use super::{Checked, Checker, Moment, Reported};
use crate::language::link::{DeclarationId, Slot};
use crate::language::model::{Do, Ending, Expr, MAX_NUMBER, Rules, Statement, Transfer, Turn};
use crate::language::syntax::ast::{DeclarationKind, Event, Stall, Word};
use crate::language::syntax::{STATEMENT_WORDS, ast};
use crate::language::text::{Code, Problem, Span};

const STALL_TURNS: i64 = 200;
const STALL_ROUNDS: i64 = 1000;

impl Checker<'_> {
    pub(super) fn game(&mut self) -> Checked<Rules> {
        // A game whose heading is missing or unreadable still has its other mistakes found.
        let is_game =
            self.linked.about.is_some() || self.linked.slot(&Slot::Event(Event::Turn)).next().is_some();
        self.has_own_board = is_game && self.build_board().is_ok();
        if !self.has_own_board {
            self.stand_in_board();
        }
        self.add_places();
        self.declare_hole_state();
        self.failed |= self.declare_kinds().is_err();
        for (id, kind) in self.linked.in_force() {
            // Their words must be known before any rule mentions one.
            let declared = match kind {
                DeclarationKind::Option(option) => self.option(option).map(drop),
                DeclarationKind::Var(_) => self.variable(id).map(drop),
                DeclarationKind::Rule(rule) => self.rule_name(&rule.name),
                _ => Ok(()),
            };
            self.failed |= declared.is_err();
        }
        let rules = if is_game { self.events() } else { Err(Reported) };
        self.check_the_unused();
        rules
    }

    fn rule_name(&mut self, name: &Word) -> Checked<()> {
        if !STATEMENT_WORDS.contains(&name.text.as_str()) {
            return Ok(());
        }
        let problem =
            Problem::new(Code::Duplicate, name.span, format!("`{}` already begins a statement", name.text));
        self.fail(problem.help("give the rule another name"))
    }

    fn events(&mut self) -> Checked<Rules> {
        let direction = if self.context.dead { Err(Reported) } else { self.lay_tracks() };
        let (stall_turns, stall_rounds) = (
            self.stall_limit(&Slot::StallTurns, STALL_TURNS),
            self.stall_limit(&Slot::StallRounds, STALL_ROUNDS),
        );
        let [setup, turn, after_turn, no_move, stall, between_rounds] =
            [Event::Setup, Event::Turn, Event::AfterTurn, Event::NoMove, Event::Stall, Event::BetweenRounds]
                .map(|event| {
                    self.within(
                        |context| context.moment = Moment::Event(event),
                        |this| this.event_body(event),
                    )
                });
        let endings: Vec<Checked<Ending>> = self
            .linked
            .slot(&Slot::Endings)
            .map(|declaration| {
                let sentence = self.sentence_of(declaration);
                self.within(|context| context.sentence = sentence, |this| this.ending(declaration))
            })
            .collect();
        let Some((turn, span)) =
            turn.zip(self.linked.slot(&Slot::Event(Event::Turn)).next().map(|declaration| declaration.span))
        else {
            return self
                .missing("turn", "turn {\n  choose hole from mover.holes where occupied\n  sow hole\n}");
        };
        let span = Span { end: span.start + Event::Turn.keywords().len() as u32, ..span };
        let default_stall = stall.is_none();
        let stall = stall.map(|stall| [stall, vec![Do::Result(self.leader()).at(span)]].concat());
        let (direction, endings) = (direction?, endings.into_iter().collect::<Checked<_>>()?);
        let turn = Turn {
            direction: direction.clone(),
            endings,
            body: turn,
            after: after_turn.unwrap_or_default(),
            no_move,
        };
        self.gather_local_names();
        let mut rules = Rules {
            kinds: self.kinds.clone(),
            wording: Arc::new(self.wording.clone()),
            uses_stores: false,
            leader: self.leader(),
            board: self.board.clone(),
            variables: self.variables.clone(),
            words: self.words.clone(),
            owner: self.owner,
            closed: self.closed,
            direction,
            stall_turns: stall_turns?,
            stall_rounds: stall_rounds?.unwrap_or(STALL_ROUNDS),
            setup: setup.unwrap_or_default(),
            turns: vec![turn],
            stall: stall.unwrap_or_default(),
            default_stall,
            counts_stores: false,
            between_rounds,
            span,
        };
        // One side always has the most, so it must not win a stall unless the game is played for a score.
        let is_contest = self.board.sides().len() > 1 || self.says_most;
        rules.counts_stores = is_contest && crate::language::analysis::results_count_stores(&rules);
        if default_stall && rules.counts_stores {
            rules.stall = self.each_captures_their_own(span);
            rules.stall.push(Do::Result(self.leader()).at(span));
        } else if default_stall {
            rules.stall = vec![Do::Result(Expr::NO).at(span)];
        }
        rules.uses_stores = self.uses_stores;
        Ok(rules)
    }

    pub(super) fn event_body(&mut self, event: Event) -> Option<Vec<Statement>> {
        let declaration = self.linked.slot(&Slot::Event(event)).next()?;
        let (body, sentence) = (declaration.kind.body()?, self.sentence_of(declaration));
        Some(self.within(|context| context.sentence = sentence, |this| this.anew(|this| this.block(body))))
    }

    fn ending(&mut self, declaration: &ast::Declaration) -> Checked<Ending> {
        let DeclarationKind::EndWhen { condition, body } = &declaration.kind else { return Err(Reported) };
        let test =
            self.within(|context| context.moment = Moment::EndCondition, |this| this.condition(condition));
        match body {
            Some(body) => self.note_opening(condition.span, body),
            None => self.note_sentence(condition.span),
        }
        let mut body = match body {
            Some(body) => self.within(|context| context.moment = Moment::Ending, |this| this.block(body)),
            None => vec![Do::Reached.at(declaration.span)],
        };
        body.push(Do::Result(self.leader()).at(declaration.span));
        Ok(Ending { condition: test?, span: condition.span, body })
    }

    fn stall_limit(&mut self, slot: &Slot, usual: i64) -> Checked<Option<i64>> {
        match self.linked.slot(slot).next().map(|declaration| &declaration.kind) {
            Some(DeclarationKind::Stall(Stall::Never)) => Ok(None),
            Some(DeclarationKind::Stall(stall @ (Stall::Turns(count) | Stall::Rounds(count)))) => {
                let what = if matches!(stall, Stall::Turns(_)) {
                    "turns before a stall"
                } else {
                    "rounds in a match"
                };
                Ok(Some(self.known_count(count, what, MAX_NUMBER, Code::BadOption)? as i64))
            }
            _ => Ok(Some(usual)),
        }
    }

    fn each_captures_their_own(&mut self, span: Span) -> Vec<Statement> {
        let players = self.board.everyone().iter().map(Expr::id);
        let capture = |player: Expr| {
            let (from, to) = (Some(self.owned_by(player.clone())), Some(self.store_of(player)));
            self.transfer_with_kinds(Transfer { from, to, capture: true, ..Transfer::default() }, None, span)
                .at(span)
        };
        players.map(capture).collect()
    }

    /// Looks for mistakes in what no turn reaches. Arguments are unknown there, so only some are found.
    fn check_the_unused(&mut self) {
        let (failed, variables) = (self.failed, self.variables.len());
        (self.context.moment, self.context.dead) = (Moment::Unknown, true);
        let problems = self.problems.len();
        let used = self.used.clone();
        for (id, kind) in self.linked.in_force().filter(|(id, _)| !used.contains(id)) {
            match kind {
                DeclarationKind::Rule(rule) => {
                    self.unused(id, &rule.name, &rule.parameters, |this| drop(this.block(&rule.body)))
                }
                DeclarationKind::Define(define) => {
                    self.unused(id, &define.name, &define.parameters, |this| drop(this.value(&define.value)))
                }
                DeclarationKind::Event { event: event @ (Event::EachSeed | Event::LastSeed), .. }
                    if !self.sows =>
                {
                    drop(self.event_body(*event))
                }
                _ => {}
            }
        }
        self.variables.truncate(variables);
        self.used = used;
        self.failed = failed || self.problems.len() > problems;
    }

    fn unused(&mut self, id: DeclarationId, name: &Word, parameters: &[Word], check: impl FnOnce(&mut Self)) {
        let arguments = parameters.iter().map(|parameter| self.stand_in_argument(parameter)).collect();
        let entered = self.enter(id, arguments, name.span, |this| {
            check(this);
            Ok(())
        });
        self.failed |= entered.is_err();
    }

    pub(super) fn missing<T>(&mut self, keyword: &str, example: &str) -> Checked<T> {
        let message = format!("this game has no `{keyword}`");
        if self.linked.is_damaged()
            || self.linked.about.is_none()
            || self.problems.iter().any(|known| known.message == message)
        {
            return Err(Reported);
        }
        let heading =
            self.linked.file(0).tree.declarations.iter().find_map(|declaration| match &declaration.kind {
                DeclarationKind::Game(heading) => Some(heading.name.span),
                _ => None,
            });
        let problem = Problem::new(Code::Missing, heading.unwrap_or_default(), message);
        self.problems.push(problem.help(format!("add one, such as\n{example}")));
        Err(Reported)
    }
}

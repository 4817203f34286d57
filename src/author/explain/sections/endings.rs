//! The sections on the end of play, and on what happens between rounds.

use super::{CLOSED, STOP, Writer};
use crate::author::explain::actions::DRAW;
use crate::author::explain::conditions::clause;
use crate::author::explain::reader::{Reader, Scope};
use crate::author::explain::sheet::Part;
use crate::author::explain::step::{Step, Voice};
use crate::author::explain::survey::{self, names_next};
use crate::author::explain::term::Term;
use crate::language::analysis::Effects;
use crate::language::link::Slot;
use crate::language::model::{Do, Fact, Statement};
use crate::language::syntax::ast::{Block, DeclarationKind, Event, Operator};
use crate::language::text::words::counted;

impl Writer<'_, '_> {
    pub(super) fn endings(&mut self) {
        let is_match = self.game.settings().as_match && self.rules.between_rounds.is_some();
        let what = if is_match { "round" } else { "game" };
        let when = if self.is_alone() { "before a move" } else { "as a turn is about to begin" };
        self.heading(&format!("The end of the {what}"));
        for declaration in self.reader.linked.slot(&Slot::Endings) {
            let DeclarationKind::EndWhen { condition, body } = &declaration.kind else { continue };
            self.reader.scope = Scope { stop: STOP, ..Scope::default() };
            let steps = self.told(declaration, |reader| {
                let test = reader.term(condition, reader.outline);
                let reasons: Vec<String> = test.chain(Operator::Or).into_iter().map(clause).collect();
                let head = format!("the {what} ends if, {when}, {}", reasons.join(", or "));
                let marks = std::mem::take(&mut reader.marks);
                Vec::from_iter(
                    (test != Term::Truth(false))
                        .then(|| then(&head, concluded(reader, body.as_ref())).marked(marks)),
                )
            });
            self.steps(steps);
        }
        let steps = self.event(Event::NoMove, Some("when the player has no move to make"));
        self.steps(steps);
        let limit = self.quiet_limit().map(|limit| format!("play stalls {limit}"));
        self.authors_limit(&Slot::StallTurns, limit);
        let steps = self.event(Event::Stall, Some("if play stalls (see the footnote)"));
        self.steps(steps);
        let ends = |body: &[Statement]| Statement::any(body, &|action| matches!(action, Do::Result(_)));
        if self.rules.turns.iter().any(|turn| ends(&turn.body) || ends(&turn.after)) {
            self.paragraph(&format!("A result that a rule above gives ends the {what} at once."));
        } else if matches!(self.parts.last(), Some(Part::Heading(_))) {
            self.paragraph("Play goes on until it stalls: see the footnote.");
        }
    }

    pub(super) fn quiet_limit(&self) -> Option<String> {
        let turn = if self.is_alone() { "move" } else { "turn" };
        Some(format!("after {} with nothing captured or stored", counted(self.rules.stall_turns?, turn)))
    }

    pub(super) fn round_limit(&self) -> String {
        let result = if self.rules.counts_stores { "decided by the stores" } else { "drawn" };
        format!("a match is {result} after {}", counted(self.rules.stall_rounds, "round"))
    }

    /// A limit that the description sets is one of its rules, and stays out of the footnote.
    fn authors_limit(&mut self, slot: &Slot, limit: Option<String>) {
        if let Some(declaration) = self.declared(slot) {
            let steps = self.told(declaration, |_| {
                vec![Step::new(limit.unwrap_or("play may go on however long nothing is captured".to_owned()))]
            });
            self.steps(steps);
        }
    }

    pub(super) fn rounds(&mut self) {
        let Some(between) = &self.rules.between_rounds else { return };
        self.heading("A match of several rounds");
        self.paragraph(match self.game.settings().as_match {
            true => "This is a match, so the end of a round is not the end of the game. Between rounds:",
            false => "The rules above make one round, which is a game in itself. To play a match, do this between rounds:",
        });
        let mut steps = self.event(Event::BetweenRounds, None);
        if !self.is_alone()
            && !names_next(between)
            && !Step::any(&steps, &|step| step.is_authors() && tells_of_rotation(&step.text))
        {
            let lead = if Effects::of(between).changes(Fact::Next) {
                "unless these steps say who starts, "
            } else {
                ""
            };
            let is_here = |number: &usize| Step::any(&steps, &|step| step.assumed.contains(number));
            let numbered = (1..).zip(&self.reader.assumptions);
            let assumed: Vec<usize> = numbered
                .filter(|(number, text)| is_here(number) && tells_of_rotation(text))
                .map(|pair| pair.0)
                .collect();
            let step = Step::new(format!("{lead}the players start the rounds in rotation"));
            steps.push(Step { is_default: assumed.is_empty(), assumed, ..step });
        }
        self.steps(steps);
        let ends = Statement::any(between, &|action| matches!(action, Do::Result(_)));
        let notes = [
            (survey::closes_holes(self.rules, [&between[..]]) && !self.closes_holes_in_a_round())
                .then_some(CLOSED),
            (ends && !self.is_said(Event::BetweenRounds))
                .then_some("A result in these steps ends the match."),
        ];
        self.paragraph(&notes.into_iter().flatten().collect::<Vec<_>>().join(" "));
        self.authors_limit(&Slot::StallRounds, Some(self.round_limit()));
    }
}

/// No statement stands for the usual order of starting, so only an author's words can show that they mean it.
fn tells_of_rotation(text: &str) -> bool {
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    has(&["start", "begin", "lead", "opening"]) && has(&["take turns", "in turns", "alternat", "rotation"])
}

/// A head, and what follows from it.
fn then(head: &str, steps: Vec<Step>) -> Step {
    match &steps[..] {
        [only @ Step { voice: Voice::Plain, .. }] => {
            Step { text: format!("{head}. Then {}", only.text), ..only.clone() }
        }
        _ => Step { inner: steps, ..Step::new(format!("{head}. Then")) },
    }
}

/// The steps of a block that ends play, and the usual result if they may name none.
pub(super) fn concluded(reader: &mut Reader<'_>, body: Option<&Block>) -> Vec<Step> {
    let found = body.and_then(|body| Some((body, reader.outline.part(body.span)?)));
    let mut steps = found.map(|(body, node)| reader.steps_at(body, node)).unwrap_or_default();
    let lead = match found.map_or(Some(false), |(_, node)| node.concludes) {
        Some(true) => return steps,
        Some(false) => "",
        None => "failing that, ",
    };
    steps.push(Step { is_default: true, ..Step::new(format!("{lead}{}", reader.most_seeds())) });
    steps
}

pub(super) fn usual_stall(reader: &Reader<'_>) -> String {
    match reader.rules.counts_stores {
        true => format!("each player captures the seeds in their own holes, and {}", reader.most_seeds()),
        false => DRAW.to_owned(),
    }
}

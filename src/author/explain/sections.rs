//! The sections of a sheet, in order.

use super::actions::DRAW;
use super::board;
use super::conditions::clause;
use super::nouns::{noun, seeds};
use super::reader::{Reader, Scope};
use super::sheet::{Part, Step, Voice};
use super::term::Term;
use crate::game::Game;
use crate::language::analysis::Effects;

use crate::language::link::Slot;
use crate::language::model::{
    ANTICLOCKWISE, CLOCKWISE, Do, Expr, Fact, MAX_LAPS, Op, Rules, Set, Statement, Target,
};
use crate::language::syntax::ast::{Block, Declaration, DeclarationKind, Event, Operator, Sowing};
use crate::language::text::words::{capitalised, counted, series};

pub fn write(game: &Game, reader: Reader<'_>, diagram: String) -> Vec<Part> {
    let mut writer = Writer { game, rules: reader.rules, reader, parts: Vec::new(), said: Vec::new() };
    writer.introduction();
    writer.layout(diagram);
    writer.sowing();
    writer.turn();
    writer.endings();
    writer.rounds();
    writer.glossary();
    writer.options();
    writer.evidence();
    writer.footnote();
    writer.parts.retain(|part| *part != Part::Paragraph(String::new()));
    writer.parts
}

struct Writer<'a> {
    game: &'a Game,
    rules: &'a Rules,
    reader: Reader<'a>,
    parts: Vec<Part>,
    /// The author's sentences that the sheet has given.
    said: Vec<String>,
}

impl<'a> Writer<'a> {
    fn heading(&mut self, text: &str) {
        self.parts.push(Part::Heading(self.reader.vocabulary.applied(text)));
    }

    fn paragraph(&mut self, text: &str) {
        self.parts.push(Part::Paragraph(self.reader.vocabulary.introducing(text)));
    }

    fn items(&mut self, heading: &str, items: Vec<String>) {
        if !items.is_empty() {
            self.heading(heading);
            self.parts.push(Part::Items(items));
        }
    }

    fn steps(&mut self, mut steps: Vec<Step>) {
        self.finish(&mut steps, false);
        self.parts.extend((!steps.is_empty()).then_some(Part::Steps(steps)));
    }

    /// Puts in the local names. Under a sentence, another that has been given already is not repeated.
    fn finish(&mut self, steps: &mut Vec<Step>, is_detail: bool) {
        steps.retain_mut(|step| {
            let is_authors = step.voice == Voice::Authors;
            if !is_authors {
                step.text = self.reader.vocabulary.introducing(&step.text);
            } else if !self.said.contains(&step.text) {
                self.said.push(step.text.clone());
            } else if is_detail {
                return false;
            }
            self.finish(&mut step.inner, is_authors);
            true
        });
    }

    fn declared(&self, slot: &Slot) -> Option<&'a Declaration> {
        self.reader.linked.slot(slot).next()
    }

    /// Our words for some declarations, then the author's, with the marks of both.
    fn describe(&mut self, ours: &str, slots: &[Slot]) {
        let linked = self.reader.linked;
        let mut step = Step::authors(self.reader.vocabulary.introducing(ours));
        for declaration in slots.iter().flat_map(|slot| linked.slot(slot)) {
            step.text.extend(self.reader.said(declaration, &[], &[]).map(|said| format!(" {said}")));
            self.reader.rest_on(declaration);
        }
        step.assumed.append(&mut self.reader.marks);
        self.parts.push(Part::Paragraph(step.sentence()));
    }

    /// A declaration in the author's words, or else in those that `code` finds.
    fn told(
        &mut self,
        declaration: &Declaration,
        code: impl FnOnce(&mut Reader<'a>) -> Vec<Step>,
    ) -> Vec<Step> {
        let assumed = self.reader.assumed(declaration);
        let steps = match self.reader.said(declaration, &[], &[]).map(Step::authors) {
            Some(cover) => Vec::from_iter(self.reader.covering(cover, code)),
            None => code(&mut self.reader),
        };
        Step::all_marked(steps, assumed)
    }

    fn is_said(&self, event: Event) -> bool {
        self.declared(&Slot::Event(event)).is_some_and(|event| self.reader.said(event, &[], &[]).is_some())
    }

    /// Its steps, under a head of ours unless the author has a sentence for it.
    fn event(&mut self, event: Event, head: Option<&str>) -> Vec<Step> {
        let Some(declaration) = self.declared(&Slot::Event(event)) else { return Vec::new() };
        let is_sowing = |action: &Do| matches!(action, Do::Sow(_));
        let sows_aside = Statement::any(&self.rules.setup, &is_sowing)
            || self
                .rules
                .does(&|action| matches!(action, Do::As(_, body) if Statement::any(body, &is_sowing)));
        let stop = match event {
            Event::EachSeed | Event::LastSeed if sows_aside => "the player stops there",
            Event::Turn | Event::EachSeed | Event::LastSeed if self.is_alone() => "the move ends there",
            Event::Turn | Event::EachSeed | Event::LastSeed => "the turn ends there",
            _ => STOP,
        };
        let here = (event == Event::EachSeed).then_some("the hole just sown");
        self.reader.scope = Scope { stop, here, ..Scope::default() };
        self.told(declaration, |reader| {
            let steps = match declaration.kind.body() {
                Some(body) if event == Event::Stall => concluded(reader, Some(body)),
                Some(body) => {
                    let node = reader.outline.find(body.span);
                    node.map(|node| reader.steps_at(body, node)).unwrap_or_default()
                }
                None => vec![Step::new(usual_stall(reader))],
            };
            match head {
                Some(head) if !steps.is_empty() => vec![Step::under(head, steps)],
                _ => steps,
            }
        })
    }

    fn is_alone(&self) -> bool {
        self.game.players().len() == 1
    }

    fn introduction(&mut self) {
        let (about, board) = (self.game.description().about(), &self.rules.board);
        self.parts.push(Part::Title(about.name.clone()));
        let names = |players: Set| series(players.iter().map(|id| capitalised(board.player_name(id))), "and");
        let mut text = match board.players.len() {
            1 => "A sowing game for one player.".to_owned(),
            count => format!("A sowing game for {count} players, here called {}.", names(board.everyone())),
        };
        text.extend(
            board.teams.iter().map(|&team| format!(" {} are a team, and win or lose together.", names(team))),
        );
        self.describe(&text, &[Slot::Players, Slot::Teams]);
        let Some(Part::Paragraph(text)) = self.parts.last_mut() else { return };
        if !about.regions.is_empty() {
            *text += &format!(" Region: {}.", about.regions.join("; ").trim_end_matches('.'));
        }
        if !about.aliases.is_empty() {
            *text += &format!(" It is also called {}.", series(&about.aliases, "or"));
        }
    }

    fn layout(&mut self, diagram: String) {
        self.heading("The board");
        let mut text = board::shape(self.rules, self.reader.literal);
        if self.rules.uses_stores {
            let who = if self.is_alone() { "The player" } else { "Each player" };
            let captures = |action: &Do| matches!(action, Do::Transfer(transfer) if transfer.capture && transfer.to.is_some());
            let use_ = if self.rules.does(&captures) { ", for the seeds that they capture" } else { "" };
            text += &format!(" {who} has a store{use_}.");
        }
        self.describe(&text, &[Slot::Board, Slot::Owns]);
        if let Some(DeclarationKind::Kinds { by_choice, .. }) =
            self.declared(&Slot::Kinds).map(|kinds| &kinds.kind)
        {
            let is_even = self.rules.kinds.iter().all(|kind| kind.worth == 1);
            let kinds = self.rules.kinds.iter().map(|kind| match is_even {
                true => kind.noun.many.clone(),
                false => format!("{} (each worth {})", kind.noun.many, kind.worth),
            });
            let order = match by_choice {
                true => "A player who holds several kinds chooses which falls next",
                false => "They are sown or taken in that order",
            };
            let text = format!(
                "The seeds are {}. {order}, and a count of seeds takes in every kind.",
                series(kinds, "and")
            );
            self.describe(&text, &[Slot::Kinds]);
        }
        self.heading("Setting up");
        let steps = self.event(Event::Setup, None);
        self.steps(steps);
        self.paragraph("At the first choice, the board looks like this:");
        self.parts.push(Part::Diagram(diagram));
    }

    fn sows(&self) -> bool {
        self.rules.does(&|action| matches!(action, Do::Sow(_)))
    }

    fn closes_holes_in_a_round(&self) -> bool {
        let mut events = self.rules.events_in_play().chain([&self.rules.setup[..]]);
        self.rules.closed.is_some_and(|closed| events.any(|event| Effects::of(event).sets(closed)))
    }

    fn sowing(&mut self) {
        let travels = |expr: &Expr| expr.contains(&|part| matches!(part, Expr::Apply(Op::Travel(_), _)));
        let is_followed = self.sows()
            || self.rules.does(&|action| action.expressions().into_iter().any(travels))
            || self
                .rules
                .turns
                .iter()
                .flat_map(|turn| &turn.endings)
                .any(|ending| travels(&ending.condition));
        let Some(declaration) = self.declared(&Slot::Sowing).filter(|_| is_followed) else { return };
        let DeclarationKind::Sowing(sowing) = &declaration.kind else { return };
        let direction = self.reader.term(&sowing.direction, self.reader.outline);
        let (shown, way, other) = match direction {
            Term::Keyword("clockwise") => (CLOCKWISE, "clockwise", "anticlockwise"),
            _ => (ANTICLOCKWISE, "anticlockwise", "clockwise"),
        };
        self.heading("Sowing");
        let pace = if sowing.dropping.is_some() { "into" } else { "one by one into" };
        self.paragraph(&match self.sows() {
            true => format!("To sow, a player takes seeds in hand and drops them {pace} the holes that follow, going {way} along this path:"),
            false => format!("The path of the seeds runs {way}:"),
        });
        self.paths(shown);
        let mut notes = Vec::from_iter(board::crossings(&self.rules.board, shown));
        if !direction.is(way) {
            notes.push(format!("Each turn starts out in the direction given by {}.", noun(&direction)));
        }
        let turns_round = |action: &Do| matches!(action, Do::Assign(Target::Fact(Fact::Direction), _));
        if !direction.is(way) || self.rules.does(&turns_round) {
            if board::is_reversible(&self.rules.board) {
                notes.push(format!("When sowing goes {other}, it follows the same path backwards."));
            } else {
                self.paragraph(&format!("When sowing goes {other}, it follows this path:"));
                self.paths(CLOCKWISE + ANTICLOCKWISE - shown);
            }
            notes.extend(direction.is(way).then(|| format!("Each turn starts out {way}.")));
        }
        if self.reader.said(declaration, &[], &[]).is_none()
            || sowing.skipping.is_empty() && sowing.dropping.is_none()
        {
            notes.extend(self.pace(sowing));
        }
        notes.extend(self.closes_holes_in_a_round().then(|| CLOSED.to_owned()));
        self.describe(&notes.join(" "), &[Slot::Sowing]);
    }

    fn paths(&mut self, direction: i64) {
        let paths = board::paths(&self.rules.board, direction);
        self.parts.push(Part::Items(paths.iter().map(|path| self.reader.vocabulary.applied(path)).collect()));
    }

    /// What sowing passes over, and how many seeds fall at a time.
    fn pace(&mut self, sowing: &Sowing) -> Vec<String> {
        let outline = self.reader.outline;
        let skipped = (!sowing.skipping.is_empty()).then(|| self.reader.list(&sowing.skipping, outline));
        let mut notes = Vec::from_iter(match skipped.filter(|skipped| !skipped.is_void()) {
            Some(skipped) => Some(format!("Sowing passes over {}.", noun(&skipped))),
            None => self.sows().then(|| {
                "A sowing that comes right round does not skip the hole that it was lifted from.".to_owned()
            }),
        });
        if let Some((count, node)) =
            sowing.dropping.as_ref().and_then(|count| Some((count, outline.find(count.span)?)))
        {
            let count = match self
                .reader
                .within(|scope| scope.here = Some("that hole"), |reader| reader.term_at(count, node))
            {
                Term::Number(1) => return notes,
                count @ Term::Number(_) => seeds(&count, None),
                count => format!("this many seeds: {}", noun(&count)),
            };
            notes.push(format!("Each hole is given {count}; or all that is left in hand, if that is less."));
        }
        notes
    }

    fn turn(&mut self) {
        self.heading(if self.is_alone() { "A move" } else { "A turn" });
        if !self.is_alone() {
            let order = if self.game.players().len() > 2 { ", in the order named above" } else { "" };
            let first = capitalised(&self.game.players()[0]);
            let begins =
                match (names_next(&self.rules.setup), Effects::of(&self.rules.setup).changes(Fact::Next)) {
                    (true, _) => String::new(),
                    (false, true) => {
                        format!(" Unless the setting up says otherwise, {first} begins. [default]")
                    }
                    (false, false) => format!(" {first} begins. [default]"),
                };
            self.paragraph(&format!(
                "The players take turns{order}; “the player” is the one whose turn it is.{begins}"
            ));
        }
        let steps = self.event(Event::Turn, None);
        self.steps(steps);
        let counts = "A hole's count includes what has just fallen in it.";
        let [each, last] = [Event::EachSeed, Event::LastSeed]
            .map(|event| if self.sows() { self.event(event, None) } else { Vec::new() });
        let (has_each, has_last) = (!each.is_empty(), !last.is_empty());
        if has_each {
            self.heading("As each seed falls");
            self.paragraph(&format!("This applies after every seed, the last one too. {counts}"));
            self.steps(each);
        }
        if has_last {
            self.heading("When the last seed falls");
            self.paragraph(if has_each {
                "This comes next, with the holes as the rule above has left them."
            } else {
                counts
            });
            self.steps(last);
        }
        let relays = |action: &Do| matches!(action, Do::Sow(sow) if Effects::of(&sow.last_seed).fills_hand);
        if has_last && self.rules.does(&relays) {
            self.paragraph("Seeds picked up in this way are sown at once, under the same rules. The sowing is over when a last seed leads to nothing being picked up.");
        } else if self.sows() && !self.is_said(Event::LastSeed) {
            self.paragraph(if has_last {
                "The sowing is then over."
            } else {
                "The sowing is over when the last seed has fallen."
            });
        }
        let after = self.event(Event::AfterTurn, None);
        if !after.is_empty() {
            self.heading(if self.is_alone() { "After each move" } else { "After each turn" });
            self.steps(after);
        }
    }

    fn endings(&mut self) {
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

    fn quiet_limit(&self) -> Option<String> {
        let turn = if self.is_alone() { "move" } else { "turn" };
        Some(format!("after {} with nothing captured or stored", counted(self.rules.stall_turns?, turn)))
    }

    fn round_limit(&self) -> String {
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

    fn rounds(&mut self) {
        let Some(between) = &self.rules.between_rounds else { return };
        self.heading("A match of several rounds");
        self.paragraph(match self.game.settings().as_match {
            true => "This is a match, so the end of a round is not the end of the game. Between rounds:",
            false => "The rules above make one round, which is a game in itself. To play a match, do this between rounds:",
        });
        let mut steps = self.event(Event::BetweenRounds, None);
        if !self.is_alone() && !names_next(between) {
            let lead = if Effects::of(between).changes(Fact::Next) {
                "unless these steps say who starts, "
            } else {
                ""
            };
            steps.push(Step {
                is_default: true,
                ..Step::new(format!("{lead}the players start the rounds in rotation"))
            });
        }
        self.steps(steps);
        let ends = Statement::any(between, &|action| matches!(action, Do::Result(_)));
        let notes = [
            (self.rules.closed.is_some() && !self.closes_holes_in_a_round()).then_some(CLOSED),
            (ends && !self.is_said(Event::BetweenRounds))
                .then_some("A result in these steps ends the match."),
        ];
        self.paragraph(&notes.into_iter().flatten().collect::<Vec<_>>().join(" "));
        self.authors_limit(&Slot::StallRounds, Some(self.round_limit()));
    }

    fn glossary(&mut self) {
        let (board, glossary) = (&self.rules.board, std::mem::take(&mut self.reader.glossary));
        let mut entries: Vec<(String, Step)> = glossary.entries.into_values().collect();
        entries.sort_by(|one, other| one.0.cmp(&other.0));
        let ours = glossary.used.into_iter().filter_map(|word| {
            Some(Step::new(match word {
                "opposite" if board.layout.ring => "opposite: straight across the ring".to_owned(),
                "opposite" if self.reader.vocabulary.has_single_rows => "opposite: in the same column, in the other row".to_owned(),
                "opposite" => "opposite: in the same column, on the other side of the board. The nearest such hole is the one facing".to_owned(),
                "order" => format!("first, last, in order: holes are taken from {}", board::order(board)),
                "neighbours" if board.layout.ring => "left, right: as seen from outside the ring".to_owned(),
"neighbours" => "left, right, ahead, behind: the next hole that way, as seen from the hole's own side unless a player is named. Past the edge there is none".to_owned(),
                "preferences" => "if possible: where two such duties conflict, the earlier one comes first".to_owned(),
                _ => return None,
            }))
        });
        let mut steps: Vec<Step> = entries.into_iter().map(|entry| entry.1).chain(ours).collect();
        self.finish(&mut steps, false);
        self.items("Words used above", steps.iter().map(Step::sentence).collect());
    }

    fn options(&mut self) {
        let (linked, mut items) = (self.reader.linked, Vec::new());
        for (option, (name, setting)) in self.game.description().options().iter().zip(self.reader.settings) {
            let Some((id, _)) = linked.find(0, name) else { continue };
            let words =
                self.reader.said(linked.declaration(id), &[], &[]).unwrap_or_else(|| linked.comment_on(id));
            let usual = if *setting == option.default {
                String::new()
            } else {
                format!(" (usually {})", option.default)
            };
            let text = format!("{name} = {setting}{usual}; it may be {}. {words}", option.describe());
            items.push(Step::authors(text).marked(self.reader.assumed(linked.declaration(id))).sentence());
        }
        self.items("Options", items);
    }

    fn evidence(&mut self) {
        let (about, marked) = (self.game.description().about(), &self.reader.assumptions);
        let numbered = (1..).zip(marked).map(|(number, text)| format!("A{number}: {text}"));
        let general = about.assumptions.iter().filter(|text| !marked.contains(text)).cloned();
        let assumptions = numbered.chain(general.clone()).collect();
        // An assumption of the whole game has no mark, and the key must not pass it off as recorded.
        let listed = if general.count() > 0 { ", or listed under Assumptions" } else { "" };
        let unmarked = if about.sources.is_empty() { "the author's own" } else { "as recorded" };
        let key = format!("A rule is {unmarked} unless marked [assumed] or [default] (ours){listed}.");
        self.parts.insert(2, Part::Note(key));
        self.items("Assumptions", assumptions);
        self.items("Notes", about.notes.clone());
        self.items("Sources", about.sources.clone());
    }

    fn footnote(&mut self) {
        let (rules, turn) = (self.rules, if self.is_alone() { "move" } else { "turn" });
        let can_pass = rules.turns.iter().any(|turn| turn.no_move.is_some());
        let mut causes =
            vec![if can_pass { "when nobody can go on" } else { "when the player cannot move" }.to_owned()];
        causes.extend(self.quiet_limit().filter(|_| self.declared(&Slot::StallTurns).is_none()));
        causes.extend(
            self.sows().then(|| format!("when a {turn} passes {MAX_LAPS} handfuls (it is taken back)")),
        );
        let mut text = format!("Footnote. By a default of ours, play stalls {}.", causes.join(", or "));
        if self.declared(&Slot::Event(Event::Stall)).is_none() {
            text += &format!(" Then {}.", usual_stall(&self.reader));
        }
        if rules.between_rounds.is_some() && self.declared(&Slot::StallRounds).is_none() {
            text += &format!(" {}.", capitalised(&self.round_limit()));
        }
        self.parts.push(Part::Note(self.reader.vocabulary.applied(&text)));
    }
}

const CLOSED: &str = "Sowing passes over a closed hole.";
const STOP: &str = "nothing more is done under this heading";

/// Whether these are sure to say who plays next: outright, or both if something holds and if it does not.
fn names_next(statements: &[Statement]) -> bool {
    let mut tests = Vec::new();
    statements.iter().any(|statement| match &statement.action {
        Do::Assign(Target::Fact(Fact::Next), _) => true,
        Do::Block(body) => names_next(body),
        Do::If(test, then, otherwise) if names_next(then) => {
            tests.push(test.clone());
            names_next(otherwise)
                || tests
                    .iter()
                    .any(|known| *known == test.clone().negated() || known.clone().negated() == *test)
        }
        _ => false,
    })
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
fn concluded(reader: &mut Reader<'_>, body: Option<&Block>) -> Vec<Step> {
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

fn usual_stall(reader: &Reader<'_>) -> String {
    match reader.rules.counts_stores {
        true => format!("each player captures the seeds in their own holes, and {}", reader.most_seeds()),
        false => DRAW.to_owned(),
    }
}

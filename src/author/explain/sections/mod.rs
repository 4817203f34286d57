//! The sections of a sheet, in order.

mod appendix;
mod endings;
mod sowing;

use super::board;
use super::reader::{Reader, Scope};
use super::sheet::{Part, RuleSheet};
use super::step::Step;
use super::survey::{self, names_next};
use crate::game::Game;
use crate::language::analysis::Effects;
use crate::language::link::Slot;
use crate::language::model::{Do, Fact, Rules, Set, Statement};
use crate::language::syntax::ast::{Declaration, DeclarationKind, Event};
use crate::language::text::words::{capitalised, series};
use endings::{concluded, usual_stall};

/// Some things are told only if the rest of the sheet speaks of them, so it is drafted until it stays the same.
pub fn write<'a>(game: &'a Game, reader: impl Fn() -> Reader<'a>, diagram: &str) -> RuleSheet {
    let (mut draft, mut printed) = (RuleSheet { parts: Vec::new() }, String::new());
    loop {
        let reader = reader();
        let writer = Writer { game, rules: reader.rules, reader, parts: Vec::new(), printed: &printed };
        let sheet = writer.sheet(diagram);
        if sheet == draft {
            return sheet;
        }
        printed += &sheet.markdown();
        draft = sheet;
    }
}

struct Writer<'a, 'b> {
    game: &'a Game,
    rules: &'a Rules,
    reader: Reader<'a>,
    parts: Vec<Part>,
    /// The earlier drafts.
    printed: &'b str,
}

impl<'a> Writer<'a, '_> {
    fn sheet(mut self, diagram: &str) -> RuleSheet {
        self.introduction();
        self.layout(diagram);
        self.sowing();
        self.turn();
        self.endings();
        self.rounds();
        self.glossary();
        self.options();
        self.evidence();
        self.footnote();
        self.parts.retain(|part| *part != Part::Paragraph(String::new()));
        RuleSheet { parts: self.parts }
    }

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

    /// Puts in the local names. Beneath a sentence, those that have been given already are only pointed to.
    fn finish(&mut self, steps: &mut Vec<Step>, is_detail: bool) {
        for run in std::mem::take(steps).chunk_by(|one, next| is_detail && one.is_repeat && next.is_repeat) {
            let mut step = run[0].clone();
            if is_detail && step.is_repeat {
                let mut openings: Vec<String> = Vec::new();
                for opening in run.iter().map(|step| opening(&step.text)) {
                    openings.extend((!openings.contains(&opening)).then_some(opening));
                }
                step = Step::new(format!("see above: {}", series(openings, "and")));
            } else if !step.is_authors() {
                step.text = self.reader.vocabulary.introducing(&step.text);
            }
            let is_detail = is_detail || step.is_authors();
            self.finish(&mut step.inner, is_detail);
            steps.push(step);
        }
    }

    fn declared(&self, slot: &Slot) -> Option<&'a Declaration> {
        self.reader.linked.slot(slot).next()
    }

    /// Our words for some declarations, then the author's, with the marks of both.
    fn describe(&mut self, ours: &str, slots: &[Slot]) {
        let linked = self.reader.linked;
        let mut step = Step::authors(self.reader.vocabulary.introducing(ours));
        for declaration in slots.iter().flat_map(|slot| linked.slot(slot)) {
            step.text.extend(self.reader.said(declaration).map(|said| format!(" {said}")));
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
        let steps = match self.reader.said(declaration).map(Step::authors) {
            Some(cover) => Vec::from_iter(self.reader.covering(cover, code)),
            None => code(&mut self.reader),
        };
        Step::all_marked(steps, &assumed)
    }

    fn is_said(&self, event: Event) -> bool {
        self.declared(&Slot::Event(event)).is_some_and(|event| self.reader.said(event).is_some())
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
        let impersonal = matches!(event, Event::Setup | Event::BetweenRounds);
        self.reader.scope = Scope { stop, here, impersonal, ..Scope::default() };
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

    /// Nothing, if it only keeps notes that the sheet has no use for.
    fn side_event(&mut self, event: Event) -> Vec<Step> {
        let (before, mut steps) = (self.reader.glossary.clone(), self.event(event, None));
        let matters = |step: &Step| {
            let is_needed = step.notes.as_ref().is_none_or(|name| self.printed.contains(name));
            step.is_authors() || !step.assumed.is_empty() || step.inner.is_empty() && is_needed
        };
        if !self.reader.literal && !Step::any(&steps, &matters) {
            self.reader.glossary = before;
            steps.clear();
        }
        steps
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
        // Other spellings of the title help a search, but not a reader.
        let letters = |name: &str| name.replace(|letter: char| !letter.is_alphanumeric(), "");
        let aliases: Vec<&String> =
            about.aliases.iter().filter(|alias| !letters(&about.name).contains(&letters(alias))).collect();
        if !aliases.is_empty() {
            *text += &format!(" It is also called {}.", series(aliases, "or"));
        }
    }

    fn layout(&mut self, diagram: &str) {
        self.heading("The board");
        let mut text = board::shape(&self.reader, self.printed);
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
        self.parts.push(Part::Diagram(diagram.to_owned()));
    }

    fn sows(&self) -> bool {
        self.rules.does(&|action| matches!(action, Do::Sow(_)))
    }

    fn closes_holes_in_a_round(&self) -> bool {
        survey::closes_holes(self.rules, self.rules.events_in_play().chain([&self.rules.setup[..]]))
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
            .map(|event| if self.sows() { self.side_event(event) } else { Vec::new() });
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
            self.paragraph("Seeds that are picked up to sow on make a new lap, under the same rules. If there is no new lap, the sowing is over.");
        } else if self.sows() && !self.is_said(Event::LastSeed) {
            self.paragraph(if has_last {
                "The sowing is then over."
            } else {
                "The sowing is over when the last seed has fallen."
            });
        }
        let after = self.side_event(Event::AfterTurn);
        if !after.is_empty() {
            self.heading(if self.is_alone() { "After each move" } else { "After each turn" });
            self.steps(after);
        }
    }
}

const CLOSED: &str = "Sowing passes over a closed hole.";
const STOP: &str = "nothing more is done under this heading";

/// The first words of a sentence, by which a reader can find it.
fn opening(sentence: &str) -> String {
    let words: Vec<&str> = sentence.split(' ').collect();
    let rest = if words.len() > 9 { "…" } else { "" };
    format!("“{}{rest}”", words[..words.len().min(9)].join(" ").trim_end_matches([',', '.', ':', ';']))
}

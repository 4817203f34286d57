//! A game's rules in plain English, made from its description.
//!
//! `reader` turns expressions into terms, with the options in force filled in; `nouns`, `conditions` and
//! `steps` find the words; this file puts the sections in order.

mod board;
mod conditions;
mod library;
mod nouns;
mod reader;
mod sheet;
mod steps;
mod term;

pub use sheet::RuleSheet;

use crate::game::{Error, Game, with_room};
use crate::language::analysis::Effects;
use crate::language::check::Setting;
use crate::language::link::Slot;
use crate::language::model::{ANTICLOCKWISE, CLOCKWISE, Do, Fact, MAX_LAPS, Rules, Target};
use crate::language::syntax::ast::{DeclarationKind, Event, Operator};
use crate::language::text::words::{capitalised, counted, series};
use conditions::clause;
use nouns::{noun, seeds};
use reader::{Reader, Scope};
use sheet::{Part, Step};
use steps::{MOST_SEEDS, STOP};
use term::Term;

impl Game {
    /// Its rules in plain English, with the options as they are set.
    ///
    /// ```
    /// let game = mg::Description::built_in("kalah")?.game(&mg::Settings::default().set("seeds", 6))?;
    /// assert!(game.explain()?.to_string().contains("Fill every hole with 6 seeds."));
    /// # Ok::<(), mg::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a rule faults before the first move.
    pub fn explain(&self) -> Result<RuleSheet, Error> {
        let (start, description) = (self.start()?, self.description());
        let settings = self.settings().resolve(description.options()).unwrap_or_default();
        let value = |setting: &Setting| match setting {
            Setting::Number(number) => Term::Number(*number),
            Setting::Word(word) => reader::word(word),
        };
        let reader = Reader {
            linked: description.linked(),
            players: self.players(),
            options: settings.iter().map(|(name, setting)| (name.clone(), value(setting))).collect(),
            glossary: Vec::new(),
            told: Vec::new(),
            long: Vec::new(),
        };
        let mut writer = Writer { game: self, rules: &self.notation().rules, reader, parts: Vec::new() };
        with_room(|| {
            writer.introduction();
            writer.layout(start.diagram());
            writer.sowing();
            writer.turn();
            writer.endings();
            writer.stalls();
            writer.rounds();
            writer.appendices(&settings);
            writer.polish();
        });
        Ok(RuleSheet { parts: writer.parts })
    }
}

struct Writer<'a> {
    game: &'a Game,
    rules: &'a Rules,
    reader: Reader<'a>,
    parts: Vec<Part>,
}

impl Writer<'_> {
    fn heading(&mut self, text: &str) {
        self.parts.push(Part::Heading(text.to_owned()));
    }

    fn paragraph(&mut self, text: impl Into<String>) {
        self.parts.push(Part::Paragraph(text.into()));
    }

    fn items(&mut self, heading: &str, items: Vec<String>) {
        if !items.is_empty() {
            self.heading(heading);
            self.parts.push(Part::Items(items));
        }
    }

    fn event(&mut self, event: Event) -> Vec<Step> {
        match self.reader.linked.slot(&Slot::Event(event)).next().map(|declaration| &declaration.kind) {
            Some(DeclarationKind::Event { body, .. }) => {
                let mut steps = self.reader.steps(body, &Scope::default());
                let is_in_turn = matches!(event, Event::Turn | Event::EachSeed | Event::LastSeed);
                // In an `as` block, `stop` ends only the block.
                if is_in_turn && !Step::mention(&steps, " as the player") {
                    Step::reword(&mut steps, &[(STOP, "the turn ends there")]);
                }
                steps
            }
            _ => Vec::new(),
        }
    }

    /// Smooths the joins between phrases, and uses the simpler words that a board of two rows allows.
    fn polish(&mut self) {
        let mut changes = vec![
            (". Then, ", ". Then "),
            ("the hole after the hole after", "the second hole after"),
            ("one of those of", "one of"),
            ("they are anywhere on the board and hold", "they hold"),
            ("each of the holes of", "each hole of"),
        ];
        let board = &self.rules.board;
        if board.layout.rows == 2 && board.home_rows(1).len() == 1 {
            changes.extend([
                ("hole or holes opposite", "hole opposite"),
                ("nearest hole opposite", "hole opposite"),
                ("'s inner row", "'s row"),
                ("'s outer row", "'s row"),
            ]);
        }
        for part in &mut self.parts {
            if let Part::Steps(steps) = part {
                Step::reword(steps, &changes);
            }
        }
    }

    fn introduction(&mut self) {
        let (about, players) = (self.game.description().about(), self.game.players());
        self.parts.push(Part::Title(about.name.clone()));
        let names = series(players.iter().map(|name| capitalised(name)), "and");
        let mut text =
            format!("A sowing game for {}, here called {names}.", counted(players.len(), "player"));
        if !about.regions.is_empty() {
            text += &format!(" Region: {}.", about.regions.join("; ").trim_end_matches('.'));
        }
        if !about.aliases.is_empty() {
            text += &format!(" It is also called {}.", series(&about.aliases, "or"));
        }
        self.paragraph(text);
    }

    fn layout(&mut self, diagram: String) {
        self.heading("The board");
        self.paragraph(
            board::shape(&self.rules.board) + " Each player has a store, for any seeds that they win.",
        );
        self.heading("Setting up");
        let steps = self.event(Event::Setup);
        self.parts.push(Part::Steps(steps));
        self.paragraph("At the first choice, the board and the stores look like this:");
        self.parts.push(Part::Diagram(diagram));
    }

    fn sowing(&mut self) {
        let declared = self.reader.linked.slot(&Slot::Sowing).next().map(|declaration| &declaration.kind);
        let Some(DeclarationKind::Sowing(sowing)) = declared else { return };
        let scope = Scope::default();
        let direction = self.reader.term(&sowing.direction, &scope);
        let (shown, way, other) = match direction {
            Term::Keyword("clockwise") => (CLOCKWISE, "clockwise", "anticlockwise"),
            _ => (ANTICLOCKWISE, "anticlockwise", "clockwise"),
        };
        let dropping = sowing.dropping.as_ref().map(|count| self.reader.term(count, &scope));
        let pace = if dropping.is_some() { "into" } else { "one by one into" };
        self.heading("Sowing");
        self.paragraph(format!(
            "To sow, a player takes seeds in hand and drops them {pace} the holes that follow, going {way} along this path:"
        ));
        self.parts.push(Part::Items(board::paths(&self.rules.board, shown)));
        let mut notes = Vec::new();
        if !direction.is(way) {
            notes.push(format!("Each turn starts out in the direction given by {}.", noun(&direction)));
        }
        let turns_round = |action: &Do| matches!(action, Do::Assign(Target::Fact(Fact::Direction), _));
        if !direction.is(way) || self.rules.does(&turns_round) {
            let back = CLOCKWISE + ANTICLOCKWISE - shown;
            if board::is_reversible(&self.rules.board) {
                notes.push(format!("When sowing goes {other}, it follows the same path backwards."));
            } else {
                self.paragraph(format!("When sowing goes {other}, it follows this path:"));
                self.parts.push(Part::Items(board::paths(&self.rules.board, back)));
            }
        }
        if !sowing.skipping.is_empty() {
            notes.push(format!("Sowing passes over {}.", noun(&self.reader.list(&sowing.skipping, &scope))));
        }
        notes.extend(self.rules.closed.map(|_| "Any closed hole is passed over.".to_owned()));
        notes.extend(dropping.map(|count| {
            let count = if matches!(count, Term::Number(_)) {
                seeds(&count)
            } else {
                format!("this many seeds: {}", noun(&count))
            };
            format!(
                "Each hole is given {}; or all that is left in hand, if that is less.",
                count.replace("the last hole sown", "that hole")
            )
        }));
        if !notes.is_empty() {
            self.paragraph(notes.join(" "));
        }
    }

    fn turn(&mut self) {
        self.heading("A turn");
        let first = capitalised(&self.game.players()[0]);
        self.paragraph(format!(
            "The players take turns, and {first} begins, unless a rule says otherwise. “The player” is the one whose turn it is."
        ));
        let steps = self.event(Event::Turn);
        self.parts.push(Part::Steps(steps));
        let (mut each, last, after) =
            (self.event(Event::EachSeed), self.event(Event::LastSeed), self.event(Event::AfterTurn));
        Step::reword(&mut each, &[("the last hole sown", "the hole just sown")]);
        let titled = |title: &str, steps: &[Step]| {
            format!("{title}{}", if Step::mention(steps, "captur") { ": captures" } else { "" })
        };
        let counts = "A hole's count includes what has just fallen in it.";
        if !each.is_empty() {
            self.heading(&titled("As each seed falls", &each));
            self.paragraph(format!("This applies after every seed, the last one too. {counts}"));
            self.parts.push(Part::Steps(each));
        }
        if !last.is_empty() {
            self.heading(&titled("When the last seed falls", &last));
            self.paragraph(counts);
            self.parts.push(Part::Steps(last));
            let mut relays = false;
            for events in self.rules.events() {
                crate::language::model::Statement::visit(events, &mut |statement| {
                    relays |=
                        matches!(&statement.action, Do::Sow(sow) if Effects::of(&sow.last_seed).fills_hand);
                });
            }
            self.paragraph(if relays {
                "Seeds picked up in this way are sown in the same turn, and the same rules apply to the last of them. The sowing is over when a last seed leads to nothing being picked up."
            } else {
                "The sowing is then over."
            });
        }
        if !after.is_empty() {
            self.heading(&titled("After each turn", &after));
            self.parts.push(Part::Steps(after));
        }
    }

    /// The steps, and the usual result if they may name none.
    fn concluded(&self, mut steps: Vec<Step>) -> Vec<Step> {
        let is_result = |step: &Step| {
            [" win", "a draw"].iter().any(|word| Step::mention(std::slice::from_ref(step), word))
        };
        match steps.last() {
            Some(last)
                if is_result(last)
                    && !last.text.starts_with("if ")
                    && !last.text.starts_with("otherwise, if ") => {}
            Some(last) if is_result(last) => steps.push(Step::new(format!("failing that, {MOST_SEEDS}"))),
            _ => steps.push(Step::new(MOST_SEEDS)),
        }
        steps
    }

    fn endings(&mut self) {
        let is_match = self.game.settings().as_match && self.rules.between_rounds.is_some();
        let what = if is_match { "round" } else { "game" };
        self.heading(&format!("The end of the {what}"));
        for declaration in self.reader.linked.slot(&Slot::Endings) {
            let DeclarationKind::EndWhen { condition, body } = &declaration.kind else { continue };
            let test = self.reader.term(condition, &Scope::default());
            if test == Term::Truth(false) {
                continue;
            }
            let steps = body.as_ref().map(|body| self.reader.steps(body, &Scope::default()));
            let reasons: Vec<String> = test.chain(Operator::Or).into_iter().map(clause).collect();
            let head =
                format!("the {what} ends when, as a turn is about to begin, {}. Then", reasons.join(", or "));
            let step = Step::under(&head, self.concluded(steps.unwrap_or_default()));
            self.parts.push(Part::Steps(vec![step]));
        }
        let steps = self.event(Event::NoMove);
        if !steps.is_empty() {
            self.parts.push(Part::Steps(vec![Step::under("when the player has no move to make", steps)]));
        }
        if matches!(self.parts.last(), Some(Part::Heading(_))) {
            self.paragraph("Play goes on until a rule above names the result, or until it stalls.");
        }
    }

    fn stalls(&mut self) {
        let mut causes =
            vec![format!("a turn would never end (more than {MAX_LAPS} handfuls; that turn is taken back)")];
        causes.extend(self.rules.stall_turns.map(|turns| {
            format!("{} in a row go by with no seed captured or stored", counted(turns, "turn"))
        }));
        causes.push("the player cannot move and no rule above lets play go on".to_owned());
        let steps = match (self.rules.default_stall, self.rules.counts_stores) {
            (false, _) => self.event(Event::Stall),
            (true, true) => vec![Step::new("each player captures the seeds in their own holes")],
            (true, false) => vec![Step::new("the game is a draw")],
        };
        let is_settled = self.rules.default_stall && !self.rules.counts_stores;
        self.heading("If play stalls");
        let step = Step::under(
            &format!("play has stalled if {}. Then", causes.join(", or if ")),
            if is_settled { steps } else { self.concluded(steps) },
        );
        self.parts.push(Part::Steps(vec![step]));
    }

    fn rounds(&mut self) {
        if self.rules.between_rounds.is_none() {
            return;
        }
        self.heading("A match of several rounds");
        self.paragraph(if self.game.settings().as_match {
            "This is a match, so the end of a round is not the end of the game. Between rounds:"
        } else {
            "The rules above make one round, which is a game in itself. To play a match, do this between rounds:"
        });
        let steps = self.event(Event::BetweenRounds);
        self.parts.push(Part::Steps(steps));
        self.paragraph(format!(
            "A win or draw in these steps ends the match. Unless they say who starts, the players start in rotation. After {} the match is stopped, and {}.",
            counted(self.rules.stall_rounds, "round"),
            if self.rules.counts_stores { MOST_SEEDS } else { "it is a draw" }
        ));
    }

    fn appendices(&mut self, settings: &[(String, Setting)]) {
        let (description, linked) = (self.game.description(), self.reader.linked);
        let mut glossary: Vec<String> = self.reader.glossary.drain(..).map(|(_, entry)| entry).collect();
        glossary.sort();
        self.items("Words used above", glossary);
        let options = description.options().iter().zip(settings).map(|(option, (name, setting))| {
            let comment = linked.find(0, name).map(|(id, _)| linked.comment_on(id)).unwrap_or_default();
            let usual = if *setting == option.default {
                String::new()
            } else {
                format!(" (usually {})", option.default)
            };
            format!("{name} = {setting}{usual}; it may be {}. {comment}", option.describe())
        });
        self.items("Options", options.collect());
        let about = description.about();
        self.items("Assumptions", about.assumptions.clone());
        self.items("Notes", about.notes.clone());
        self.items("Sources", about.sources.clone());
    }
}

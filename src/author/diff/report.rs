//! Showing a difference between two games.

use super::{begin, blame};
use crate::author::columns::side_by_side;
use crate::author::viewer::Viewer;
use crate::engine::FrameBuf;
use crate::game::notation::Sight;
use crate::game::{Description, Error, Event, EventKind, Game, Position};
use crate::language::link::Slot;
use crate::language::syntax::ast;
use crate::language::text::words::{capitalised, counted, printable, series};
use crate::language::text::{Location, Span};

/// The events of the last move that are told, from the first that differs.
const MAX_EVENTS: usize = 3;
const LEGAL_MOVES: &str = "the legal moves differ";

/// One game at the end of the line.
struct Side {
    game: Game,
    /// Those in which it differs from the other side, as ` with seeds=5`.
    settings: String,
    before: Option<Position>,
    after: Result<Position, Error>,
    events: Vec<Event>,
}

impl Side {
    fn new(game: &Game, other: &Game, from: Option<&str>, line: &[String]) -> Self {
        let own =
            game.settings().options.iter().filter(|setting| !other.settings().options.contains(setting));
        let settings = own.map(|(name, value)| printable(&format!(" with {name}={value}"))).collect();
        let game = blame::probed(game);
        let (mut before, mut after, mut events) = (None, begin(&game, from), Vec::new());
        if let (Some((last, earlier)), Ok(position)) = (line.split_last(), &mut after) {
            earlier.iter().for_each(|name| drop(position.play_watched(name)));
            before = Some(position.clone());
            game.program().take_probed();
            match position.play(last) {
                Ok(told) => events = told,
                Err(error) => after = Err(error),
            }
        }
        Self { game, settings, before, after, events }
    }

    fn name(&self) -> String {
        printable(&self.game.description().linked().sources.get(0).name) + &self.settings
    }

    fn board(&self) -> String {
        let Ok(position) = &self.after else { return "a rule faults".to_owned() };
        let standing = match position.to_move() {
            Some(mover) => format!("{} to move", capitalised(mover)),
            None => position.verdict().unwrap_or_default().replace('.', ""),
        };
        position.game().notation().diagram(position.frame(), Sight::Author) + &standing
    }

    /// What it did from the event at which the two part, and the lines to look at.
    fn account(&self, other: &Self, parting: usize, with_legal: bool) -> Vec<String> {
        let mut lines = vec![format!("In {}:", self.name())];
        let position = match &self.after {
            Ok(position) => position,
            Err(error) => return [lines, vec![error.render(false).trim_end().to_owned()]].concat(),
        };
        let events = &self.events[parting.min(self.events.len().saturating_sub(1))..];
        let told = |event: &Event| format!("  {} ({})", event.text, briefly(&event.rule));
        lines.extend(events.iter().take(MAX_EVENTS).map(told));
        lines.extend((events.len() > MAX_EVENTS).then(|| "  And so on.".to_owned()));
        if with_legal {
            lines.push(format!("  The legal moves are {}.", series(position.legal(), "and")));
        }
        let mut rules = blame::own_lines(&self.game, &other.game);
        if rules.is_empty() {
            let waiting = position.game_state().choice_span();
            rules.push(
                waiting
                    .filter(|_| with_legal)
                    .or(self.rule_at(parting))
                    .or(waiting)
                    .unwrap_or(self.game.notation().rules.span),
            );
        }
        lines.extend(rules.into_iter().map(|span| format!("  {}", quoted(self.game.description(), span))));
        lines
    }

    /// That of the event at which the two part, or `setup` before any move.
    fn rule_at(&self, parting: usize) -> Option<Span> {
        let of_event = |event: &Event| span_of(self.game.description(), &event.rule);
        let rules = &self.game.notation().rules;
        let setup = rules.setup.first().filter(|_| self.before.is_none()).map(|statement| statement.span);
        self.events.get(parting).and_then(of_event).or(setup)
    }
}

/// What some moves do, with the lines of the rules that act. Each move is its index among the legal ones.
pub fn told(game: &Game, before: &FrameBuf, line: &[usize]) -> Vec<String> {
    let Ok(mut position) = game.position(&game.notation().write(before.view(), false)) else {
        return Vec::new();
    };
    let mut events = Vec::new();
    for &index in line {
        events.extend(
            position
                .legal()
                .get(index)
                .cloned()
                .and_then(|name| position.play(&name).ok())
                .unwrap_or_default(),
        );
    }
    let mut lines: Vec<String> = events
        .iter()
        .take(2 * MAX_EVENTS)
        .map(|event| format!("   {} ({})", event.text, briefly(&event.rule)))
        .collect();
    lines.extend((events.len() > lines.len()).then(|| "   And so on.".to_owned()));
    // Where only a sowing is seen, the rule to look at is the one that did not act.
    let (description, waiting) =
        (game.description(), position.game_state().choice_span().filter(|_| line.is_empty()));
    let acted = events
        .iter()
        .skip_while(|event| event.kind != EventKind::Sow)
        .filter(|event| event.kind != EventKind::Sow);
    let idle = [ast::Event::LastSeed, ast::Event::EachSeed]
        .into_iter()
        .find_map(|event| description.linked().slot(&Slot::Event(event)).next());
    let mut rules: Vec<Span> =
        waiting.into_iter().chain(acted.filter_map(|event| span_of(description, &event.rule))).collect();
    rules.sort_unstable();
    rules.dedup();
    rules.extend(idle.map(|event| event.span).filter(|_| rules.is_empty() && !line.is_empty()));
    lines.extend(rules.into_iter().take(MAX_EVENTS).map(|span| format!("   {}", quoted(description, span))));
    lines
}

fn span_of(description: &Description, rule: &Location) -> Option<Span> {
    let linked = description.linked();
    let file = (0..linked.files.len() as u16)
        .find(|&file| printable(&linked.sources.get(file).name) == rule.file)?;
    Some(Span::new(file, linked.sources.get(file).line_range(rule.line)))
}

fn quoted(description: &Description, span: Span) -> String {
    let location = briefly(&Location::of(span, &description.linked().sources));
    let text: String = blame::line_at(description, span).chars().take(200).collect();
    format!("The rule at {location}: {}", printable(&text))
}

/// Such as `hoyito.mg:28`.
fn briefly(location: &Location) -> String {
    format!("{}:{}", location.file.rsplit(['/', '\\']).next().unwrap_or(""), location.line)
}

/// Each game has the line in its own notation.
pub fn report(games: [&Game; 2], from: Option<&str>, lines: &[Vec<String>; 2]) -> String {
    let [a, b] = [0, 1].map(|side| Side::new(games[side], games[1 - side], from, &lines[side]));
    let what = match (&a.after, &b.after) {
        (Ok(first), Ok(second)) => what_differs(first, second),
        _ => "only one of them faults",
    };
    let mut text = match (&a.before, lines[0].last()) {
        (Some(before), Some(last)) => vec![
            format!("They disagree after {}: {}", counted(lines[0].len(), "move"), lines[0].join(" ")),
            format!(
                "When {} plays {last} in \"{before}\", {what}.",
                capitalised(before.to_move().unwrap_or(""))
            ),
        ],
        _ => vec![format!("They disagree before any move: {what}.")],
    };
    text.extend([String::new(), side_by_side([&a.name(), &b.name()], [&a.board(), &b.board()])]);
    let parting = a.events.iter().zip(&b.events).take_while(|(a, b)| a.text == b.text).count();
    for (side, other) in [(&a, &b), (&b, &a)] {
        text.push(String::new());
        text.extend(side.account(other, parting, what == LEGAL_MOVES));
    }
    text.join("\n")
}

fn what_differs(first: &Position, second: &Position) -> &'static str {
    let [a, b] = [first, second].map(Viewer::new);
    let size = |position: &Position| {
        let layout = position.game().board().layout;
        (layout.rows, layout.columns)
    };
    match () {
        () if size(first) != size(second) => "the boards differ",
        () if a.players() != b.players() => "the numbers of players differ",
        () if first.game().board().teams != second.game().board().teams => "the teams differ",
        () if a.seeds_text(first.frame()) != b.seeds_text(second.frame()) => "the seeds lie differently",
        () if (a.choices() == 0) != (b.choices() == 0) => "only one game is over",
        () if a.digest() == b.digest() && a.odds() != b.odds() => "the chances of the lot differ",
        () if a.digest() == b.digest() => "a variable, a mark or a pit differs",
        () if a.standing() == b.standing() => LEGAL_MOVES,
        () if a.choices() == 0 => "the results differ",
        () => "different players are to move",
    }
}

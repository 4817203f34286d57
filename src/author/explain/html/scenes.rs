//! Choosing which of a file's examples a sheet shows.

use std::collections::HashSet;

use crate::author::examples::{Runner, joined};
use crate::game::{Event, EventKind, Game, Position, Settings};
use crate::language::syntax::ast::{Example, Expectation, StepKind};

/// A longer example cannot be followed from two pictures.
const MOST_MOVES: usize = 6;
/// With fewer than this, a sheet takes examples that show nothing new.
const ENOUGH: usize = 4;
/// A title that begins so leans on the example before it.
const LEANING: [&str; 9] = ["but", "nor", "or", "and", "so", "it", "otherwise", "failing", "unless"];

/// An example that holds, played through.
pub struct Scene {
    pub title: String,
    pub before: Position,
    pub moves: Vec<Move>,
    pub after: Position,
}

pub struct Move {
    pub from: Position,
    pub name: String,
    pub events: Vec<Event>,
    /// Whether the example makes a point of which moves were legal.
    pub shows_choice: bool,
}

/// The examples that between them show most of the rules, in the file's order.
pub fn chosen(game: &Game) -> Vec<Scene> {
    let most = if game.board().holes.len() > 24 || game.board().layout.ring { ENOUGH } else { 6 };
    let mut runner = Runner::new(game.description(), game.settings().clone());
    let examples = game.description().examples().filter(|example| is_for(game, example));
    let scenes: Vec<Scene> = examples
        .filter(|example| runner.run(example).is_ok())
        .filter_map(|example| scene(game, example))
        .collect();
    let mut left: Vec<_> =
        scenes.into_iter().enumerate().map(|(at, scene)| (at, scene.lessons(), scene)).collect();
    let (mut taught, mut chosen) = (HashSet::new(), Vec::new());
    while chosen.len() < most {
        // Authors begin with the simplest, so the earliest that teaches anything comes next.
        let is_new = |lessons: &HashSet<String>| !lessons.is_subset(&taught);
        let best = (0..left.len()).min_by_key(|&at| (left[at].2.is_hard(), !is_new(&left[at].1)));
        let Some((at, lessons, scene)) = best.map(|best| left.remove(best)) else { break };
        if chosen.len() < if scene.is_hard() { ENOUGH / 2 } else { ENOUGH } || is_new(&lessons) {
            taught.extend(lessons);
            chosen.push((at, scene));
        }
    }
    chosen.sort_by_key(|(at, _)| *at);
    chosen.into_iter().map(|(_, scene)| scene).collect()
}

/// Whether it was made under the game's options. Under others, it might pass and its title be false.
fn is_for(game: &Game, example: &Example) -> bool {
    let mut settings = Settings::default();
    for step in &example.steps {
        match &step.kind {
            StepKind::Set { option, value } => settings = settings.set(&option.text, &value.text),
            StepKind::InMatch if !game.settings().as_match => return false,
            _ => {}
        }
    }
    let options = game.description().options();
    settings.resolve(options) == game.settings().resolve(options)
}

/// None if it is not one short line of play that changes the board.
fn scene(game: &Game, example: &Example) -> Option<Scene> {
    let (mut given, mut moves, mut shows_choice) = (None, Vec::<Move>::new(), false);
    for step in &example.steps {
        match &step.kind {
            StepKind::Given(_) if given.is_some() || !moves.is_empty() => return None,
            StepKind::Given(pieces) => given = Some(game.position(&joined(pieces)).ok()?),
            StepKind::Expect(Expectation::Legal(_) | Expectation::Illegal(_)) => shows_choice = true,
            StepKind::Play(names) if moves.len() + names.len() > MOST_MOVES => return None,
            StepKind::Play(names) => {
                let mut position = given.or_else(|| game.start().ok())?;
                for name in names {
                    let from = position.clone();
                    let events = position.play(&name.text).ok()?;
                    let name = position.moves().last()?.clone();
                    moves.push(Move { from, name, events, shows_choice: std::mem::take(&mut shows_choice) });
                }
                given = Some(position);
            }
            _ => {}
        }
    }
    let scene = Scene {
        title: example.title.text.clone(),
        before: moves.first()?.from.clone(),
        moves,
        after: given?,
    };
    // A stall shows a limit of ours more than a rule of the game.
    let stalls = scene.events().any(|event| event.kind == EventKind::Stall);
    (!stalls && scene.before.places() != scene.after.places()).then_some(scene)
}

impl Scene {
    fn events(&self) -> impl Iterator<Item = &Event> {
        self.moves.iter().flat_map(|played| &played.events)
    }

    /// The rules that it shows at work.
    fn lessons(&self) -> HashSet<String> {
        let lesson = |event: &Event| format!("{:?} {}:{}", event.kind, event.rule.file, event.rule.line);
        self.events().map(lesson).collect()
    }

    fn is_hard(&self) -> bool {
        let opening = self.title.split([' ', ',']).next().unwrap_or_default().to_lowercase();
        self.events().count() > 12 || LEANING.contains(&opening.as_str())
    }
}

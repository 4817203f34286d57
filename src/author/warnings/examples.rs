//! Mistakes in examples that show without playing them.

use std::collections::HashMap;

use super::trials::Trials;
use crate::game::{Description, Effort, Game, Settings};
use crate::language::model::Board;
use crate::language::syntax::ast::{Expectation, Step, StepKind, Word};
use crate::language::text::words::{closest, excerpt, quoted_series};
use crate::language::text::{Code, Problem};

/// Each needs the game made anew.
const MAX_SETTINGS: usize = 32;

pub fn problems(description: &Description, trials: &Trials, effort: &Effort) -> Vec<Problem> {
    let mut games = HashMap::from([(Settings::default(), trials.all[0].game.clone().ok())]);
    let mut problems = Vec::new();
    for example in description.examples().take_while(|_| !effort.is_stopped()) {
        let mut settings = Settings::default();
        for step in &example.steps {
            let problem = match &step.kind {
                StepKind::Set { option, value } => {
                    settings = settings.set(&option.text, &value.text);
                    setting(description, option, value)
                }
                StepKind::InMatch => {
                    settings = settings.as_match(true);
                    None
                }
                _ => {
                    let make = || description.game(&settings.clone().reference(true)).ok();
                    let game = games.entry(settings.clone()).or_insert_with(make);
                    game.as_ref().and_then(|game| step_of(game, step))
                }
            };
            if let Some(problem) = problem {
                problems.push(problem);
                break;
            }
        }
        if problems.len() >= super::MAX_WARNINGS || games.len() >= MAX_SETTINGS {
            break;
        }
    }
    problems
}

fn bad(word: &Word, message: String, help: String) -> Problem {
    Problem::new(Code::BadExample, word.span, message).help(help)
}

fn setting(description: &Description, name: &Word, value: &Word) -> Option<Problem> {
    let names = || description.options().iter().map(|option| option.name.as_str());
    let Some(option) = description.options().iter().find(|option| option.name == name.text) else {
        let help = match names().next() {
            Some(_) => format!("it has {}", quoted_series(names(), "and")),
            None => "an example can `set` only options; for a position, write `given \"…\"`".to_owned(),
        };
        let message = format!("this game has no option `{}`", excerpt(&name.text));
        return Some(bad(name, message, help).suggest(closest(&name.text, names())));
    };
    option.read(&value.text).is_none().then(|| {
        let message = format!("`{}` cannot be `{}`", option.name, excerpt(&value.text));
        bad(value, message, format!("it can be {}", option.describe()))
            .suggest(closest(&value.text, option.words()))
    })
}

fn step_of(game: &Game, step: &Step) -> Option<Problem> {
    match &step.kind {
        StepKind::Given(pieces) => position(game, pieces, true),
        StepKind::Expect(Expectation::Position(pieces)) => position(game, pieces, false),
        StepKind::Play(moves) | StepKind::Expect(Expectation::Legal(moves)) => {
            moves.iter().find_map(|name| unknown_move(game, name))
        }
        // To say that something is not a move is right, unless it is a slip for one.
        StepKind::Expect(Expectation::Illegal(moves)) => moves
            .iter()
            .filter_map(|name| unknown_move(game, name))
            .find(|problem| problem.replacement.is_some()),
        StepKind::Expect(Expectation::Wins(name)) if !game.players().contains(&name.text) => {
            let message = format!("no player is called `{}`", excerpt(&name.text));
            let problem =
                bad(name, message, format!("the players are {}", quoted_series(game.players(), "and")));
            Some(problem.suggest(closest(&name.text, game.players().iter().map(String::as_str))))
        }
        _ => None,
    }
}

fn position(game: &Game, pieces: &[Word], whole: bool) -> Option<Problem> {
    let notation = game.notation();
    let text = pieces.iter().map(|piece| piece.text.as_str()).collect::<Vec<_>>().join(" ");
    let why = if whole { notation.read(&text) } else { notation.read_part(&text) }.err()?;
    let span = pieces.first()?.span.to(pieces.last()?.span);
    let problem = Problem::new(Code::BadExample, span, format!("this is not a position of the game: {why}"));
    Some(problem.help(format!(
        "write the rows from top to bottom, the stores and the player to move, like \"{}\"",
        notation.write(notation.start.view(), false)
    )))
}

fn unknown_move(game: &Game, name: &Word) -> Option<Problem> {
    let (notation, text) = (game.notation(), name.text.as_str());
    let board = &notation.rules.board;
    let places =
        board.everywhere().iter().flat_map(|place| [notation.place_name(place), &board.place(place).name]);
    let words = notation.rules.words.iter().chain(&board.players).map(String::as_str);
    let known: Vec<&str> = places.chain(words).chain(["clockwise", "anticlockwise", "yes", "no"]).collect();
    if known.contains(&text) || text.parse::<i64>().is_ok() {
        return None;
    }
    if Board::parse_cell(text).is_some() {
        let last = format!("{}{}", Board::column_name(board.layout.columns), board.layout.rows);
        return Some(bad(
            name,
            format!("there is no hole {}", excerpt(text)),
            format!("the holes go from a1 to {last}"),
        ));
    }
    let help = "a move is a hole such as `a1`, or a word or number that a `choose` offers".to_owned();
    let problem = bad(name, format!("`{}` is not a move of this game", excerpt(text)), help);
    Some(problem.suggest(closest(text, known.into_iter().filter(|word| Board::parse_cell(word).is_none()))))
}

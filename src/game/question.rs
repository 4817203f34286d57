//! What a player is asked at a choice. Where the author gives no question, one is made from what the answer is used for.

use super::notation::Notation;
use crate::language::model::{
    Choice, Chooser, Do, Expr, Fact, Kind, Local, Offer, Op, Rules, Statement, Target,
};
use crate::language::text::Span;
use crate::language::text::words::{capitalised, series};

/// Names for an answer that say nothing about it.
const VAGUE: [&str; 14] = [
    "hole",
    "pit",
    "place",
    "spot",
    "action",
    "choice",
    "answer",
    "option",
    "number",
    "count",
    "way",
    "direction",
    "who",
    "player",
];

pub fn question(notation: &Notation, span: Span, legal: &[String]) -> String {
    let (rules, wording) = (&notation.rules, &notation.rules.wording);
    let prompt = wording.prompts.get(&span);
    if let Some(question) = prompt.and_then(|prompt| prompt.question.clone()) {
        return question;
    }
    let Some((choice, purpose)) = find(rules, span) else { return "Which do you choose?".to_owned() };
    let name =
        prompt.map(|prompt| prompt.name.as_str()).filter(|name| name.len() > 2 && !VAGUE.contains(name));
    let name = name.map(|name| name.replace('_', " "));
    let role = name.as_ref().map(|name| format!(" as the {name}")).unwrap_or_default();
    let kind = if let Offer::Elements { kind, .. } = choice.offer { kind } else { Kind::Number };
    let (hole, seeds) = (&wording.hole.one, &wording.seed.many);
    match (kind, purpose) {
        _ if matches!(choice.chooser, Chooser::Lot(_)) => "Which does chance pick?".to_owned(),
        (Kind::Place, Some(Purpose::Sow)) => format!("Which {hole} do you sow from?"),
        (Kind::Place, Some(Purpose::Capture)) => format!("Which {hole} do you capture from?"),
        (Kind::Place, Some(Purpose::Take)) => format!("Which {hole} do you take {seeds} from?"),
        (Kind::Place, Some(Purpose::Put)) => format!("Which {hole} do you put {seeds} in?"),
        (Kind::Place, _) => format!("Which {hole} do you choose{role}?"),
        (Kind::Number, Some(Purpose::Capture)) => format!("How many {seeds} do you capture?"),
        (Kind::Number, Some(Purpose::Sow)) => format!("How many {seeds} do you lift?"),
        (Kind::Number, Some(Purpose::Take)) => format!("How many {seeds} do you move?"),
        (Kind::Number, Some(Purpose::Put)) => format!("How many {seeds} do you put in?"),
        (Kind::Number, None) => format!("Which number do you choose{role}?"),
        (Kind::Direction, _) => "Which way do you sow?".to_owned(),
        (Kind::Player, _) => format!("Which player do you choose{role}?"),
        (Kind::Truth, _) => {
            name.map_or_else(|| "Yes or no?".to_owned(), |name| format!("{}: yes or no?", capitalised(&name)))
        }
        (Kind::Word(_), _) => {
            format!(
                "Do you choose {}?",
                series(legal.iter().map(|word| format!("“{}”", word.replace('_', " "))), "or")
            )
        }
    }
}

#[derive(Clone, Copy)]
enum Purpose {
    Sow,
    Capture,
    Take,
    Put,
}

/// The choice, and the first thing that is done with the very place or number that is chosen.
fn find(rules: &Rules, span: Span) -> Option<(&Choice, Option<Purpose>)> {
    let (mut found, mut names, mut purpose) = (None, Vec::new(), None);
    for event in rules.events() {
        Statement::visit(event, &mut |statement| match &statement.action {
            Do::Choose(choice) if statement.span == span && found.is_none() => {
                found = Some(&**choice);
                names.push(choice.local);
            }
            Do::Assign(Target::Local(local), value) if is_named(value, &names) => names.push(*local),
            action => purpose = purpose.or_else(|| purpose_of(action, &names)),
        });
    }
    Some((found?, purpose))
}

fn is_named(expr: &Expr, names: &[Local]) -> bool {
    match expr {
        Expr::Local(local) => names.contains(local),
        Expr::Apply(Op::Single, parts) => is_named(&parts[0], names),
        _ => false,
    }
}

fn purpose_of(action: &Do, names: &[Local]) -> Option<Purpose> {
    let is_answer = |part: &Option<Expr>| part.as_ref().is_some_and(|part| is_named(part, names));
    Some(match action {
        Do::Assign(Target::Fact(Fact::Origin), place) if is_named(place, names) => Purpose::Sow,
        Do::Fill { places, count } if is_named(places, names) || is_named(count, names) => Purpose::Put,
        Do::Transfer(transfer) if is_answer(&transfer.to) => Purpose::Put,
        Do::Transfer(transfer) if is_answer(&transfer.from) || is_answer(&transfer.count) => {
            match transfer.to {
                _ if transfer.capture => Purpose::Capture,
                None => Purpose::Sow,
                Some(_) => Purpose::Take,
            }
        }
        _ => return None,
    })
}

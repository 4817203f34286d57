//! Conditions in words.

use super::nouns::{enclosed, inside, is_row, noun, ordinal, quoted, some};
use super::term::{KEYWORDS, Sort, Term};
use crate::language::model::Noun;
use crate::language::syntax::ast::Operator;
use crate::language::text::words::series;

/// "the hand holds seeds"
pub fn clause(term: &Term) -> String {
    stated(term, true)
}

/// "that hold seeds", of the element of a filter.
pub fn relative(asked: &Term, element: &Term, plural: bool) -> String {
    match predicate(asked, true, Some((element, plural))) {
        Some((subject, verb)) if subject == element => {
            format!("{} {verb}", if element.sort() == Sort::Player { "who" } else { "that" })
        }
        _ if element.sort() == Sort::Player => format!("for whom {}", clause(asked)),
        _ => match (asked, clause(asked)) {
            (Term::Binary(Operator::Equal | Operator::NotEqual, _), text) if text.starts_with("its “") => {
                text.replacen("its", "whose", 1)
            }
            (_, text) => format!("(counting a hole only if {text})"),
        },
    }
}

/// "the holes, provided that …", for a filter whose test has no one subject.
pub fn proviso(set: &Term) -> Option<String> {
    let Term::Over(name, parts) = set else { return None };
    let [set, element, asked] = &**parts;
    let fits = predicate(asked, true, Some((element, true))).is_some_and(|(subject, _)| subject == element);
    (name == "where" && !fits).then(|| format!("{}, provided that {}", some(set), clause(asked)))
}

fn stated(term: &Term, holds: bool) -> String {
    if let Some((subject, verb)) = predicate(term, holds, None) {
        let subject = if subject.is("board") { "the board".to_owned() } else { enclosed(subject) };
        return format!("{subject} {verb}");
    }
    match term {
        Term::Not(inner) => stated(inner, !holds),
        Term::Truth(truth) => {
            if *truth == holds { "play gets this far" } else { "the impossible happens" }.to_owned()
        }
        Term::Binary(operator @ (Operator::And | Operator::Or), _) => {
            let parts = term.chain(*operator);
            joined(*operator, holds, &parts, parts.iter().map(|part| stated(part, holds)).collect(), true)
        }
        Term::Binary(operator, parts) => compared(if holds { *operator } else { opposite(*operator) }, parts),
        Term::Over(name, parts) => quantified(name == "all", holds, parts),
        Term::Keyword("captured") if !holds => "nothing has been captured in this turn".to_owned(),
        Term::Named(name, _, of) => {
            let to = if of.is_empty() {
                String::new()
            } else {
                format!(" to {}", series(of.iter().map(noun), "and"))
            };
            format!("{} {}{to}", quoted(name), if holds { "applies" } else { "does not apply" })
        }
        Term::Conditional(parts) => {
            let [test, then, otherwise] = &**parts;
            format!(
                "({} when {}; otherwise, {})",
                stated(then, holds),
                clause(test),
                stated(otherwise, holds)
            )
        }
        _ if !holds => format!("it is not true that {}", clause(term)),
        Term::Keyword(word) => {
            KEYWORDS.iter().find(|row| row.0 == *word).map_or(*word, |row| row.2).to_owned()
        }
        Term::Said(text, _) => text.clone(),
        _ if term.sort() == Sort::Truth => "that is so".to_owned(),
        _ => format!("{} applies", noun(term)),
    }
}

/// Parts joined by "and" or "or", so that it is clear how they group.
fn joined(operator: Operator, holds: bool, parts: &[&Term], mut texts: Vec<String>, whole: bool) -> String {
    let is_and = (operator == Operator::And) == holds;
    // A long part may have an "and" or an "or" of its own.
    let mut is_mixed = whole && parts.iter().any(|part| part.size() > 7 || matches!(part, Term::Said(..)));
    for (part, text) in parts.iter().zip(&mut texts) {
        let Some((inner, is_inner_and)) = junction(part, holds) else { continue };
        is_mixed |= is_inner_and != is_and;
        if inner.iter().any(|part| junction(part, true).is_some()) || !whole && is_inner_and && !is_and {
            *text = format!("({text})");
        } else if is_and && !is_inner_and {
            *text = format!("either {text}");
        }
    }
    let joint = if is_and { "and" } else { "or" };
    if is_mixed { texts.join(&format!(", {joint} ")) } else { series(texts, joint) }
}

/// The parts of a term that is said with "and" or "or", and whether it is with "and".
fn junction(term: &Term, holds: bool) -> Option<(Vec<&Term>, bool)> {
    match term {
        Term::Not(inner) => junction(inner, !holds),
        Term::Binary(operator @ (Operator::And | Operator::Or), _) => {
            Some((term.chain(*operator), (*operator == Operator::And) == holds))
        }
        _ => None,
    }
}

fn opposite(operator: Operator) -> Operator {
    use Operator as Op;
    let pairs = [
        (Op::Equal, Op::NotEqual),
        (Op::Less, Op::GreaterOrEqual),
        (Op::Greater, Op::LessOrEqual),
        (Op::In, Op::NotIn),
    ];
    let other =
        |&(one, two): &(Op, Op)| (operator == one).then_some(two).or((operator == two).then_some(one));
    pairs.iter().find_map(other).unwrap_or(operator)
}

/// What one thing is said to be or hold, and that thing. `element` may be spoken of in the plural.
fn predicate<'a>(term: &'a Term, holds: bool, element: Option<(&Term, bool)>) -> Option<(&'a Term, String)> {
    let is_plural = |subject: &Term| match element {
        Some((element, plural)) if element == subject => plural,
        _ => {
            let is_one = subject.is("board") || is_row(subject);
            subject.sort() == Sort::Places && !is_one
        }
    };
    let say = |subject: &'a Term, verb: &str, holds: bool, rest: &str| {
        let verb = match (verb, is_plural(subject), holds) {
            ("be", plural, _) => {
                format!("{}{}", if plural { "are" } else { "is" }, if holds { "" } else { " not" })
            }
            (_, plural, false) => format!("{} not {verb}", if plural { "do" } else { "does" }),
            ("have", false, _) => "has".to_owned(),
            (_, plural, _) => format!("{verb}{}", if plural { "" } else { "s" }),
        };
        Some((subject, format!("{verb} {rest}")))
    };
    match term {
        Term::Not(inner) => predicate(inner, !holds, element),
        Term::Apply(name, _, parts) => match (name.as_str(), parts[0].property("seeds")) {
            ("empty" | "occupied", _) => {
                let is_empty = (name == "empty") == holds;
                match parts[0].property("holes") {
                    Some(player) => say(
                        player,
                        "have",
                        true,
                        if is_empty { "no seeds in their holes" } else { "seeds in their holes" },
                    ),
                    None if is_empty => say(&parts[0], "be", true, "empty"),
                    None => say(&parts[0], "hold", true, "seeds"),
                }
            }
            ("even" | "odd", Some(place)) => say(place, "hold", holds, &format!("an {name} number of seeds")),
            _ => say(&parts[0], "be", holds, name),
        },
        Term::Named(name, _, of) if of.len() == 1 && of[0].sort() != Sort::Truth => {
            say(&of[0], "count", holds, &format!("as {}", quoted(name)))
        }
        Term::Binary(operator @ (Operator::And | Operator::Or), _) => {
            let parts = term.chain(*operator);
            let said: Vec<_> =
                parts.iter().map(|part| predicate(part, holds, element)).collect::<Option<_>>()?;
            let subject = said[0].0;
            said.iter().all(|(other, _)| *other == subject).then_some(())?;
            Some((
                subject,
                joined(*operator, holds, &parts, said.into_iter().map(|(_, verb)| verb).collect(), false),
            ))
        }
        Term::Binary(operator, parts) => {
            let ([left, right], operator) = (&**parts, if holds { *operator } else { opposite(*operator) });
            let is_so = !matches!(operator, Operator::NotEqual | Operator::NotIn);
            let is_equality = matches!(operator, Operator::Equal | Operator::NotEqual);
            if let Some((place, kind)) = left.count() {
                let amount = amount(operator, right, &kind);
                return match (place.property("store"), place.property("holes")) {
                    (Some(player), _) => say(player, "have", is_so, &format!("{amount} in their store")),
                    (_, Some(player)) => say(player, "have", is_so, &format!("{amount} in their holes")),
                    _ => say(place, "hold", is_so, &amount),
                };
            }
            if let Some(place) = left.property("owner").filter(|_| is_equality) {
                return say(place, "belong", is_so, &format!("to {}", noun(right)));
            }
            if let (Some(place), Some(places)) = (left.property("number"), ordinals(operator, right))
                && place.sort() == Sort::Place
            {
                return say(place, "be", is_so, &format!("{places} from the left"));
            }
            match (left, left.sort(), right.property("holes")) {
                (Term::Named(name, _, of), Sort::Player, _) if is_equality && of.len() == 1 => {
                    let rest = format!("{} {}", if is_so { "no" } else { "a" }, quoted(name));
                    say(&of[0], "have", true, &rest).filter(|_| right.is("nobody"))
                }
                (Term::Keyword("winner"), ..) if right.is("nobody") => None,
                (_, Sort::Place | Sort::Places | Sort::Player, _)
                    if right.is("nowhere") || right.is("nobody") =>
                {
                    say(left, "exist", !is_so, "")
                        .map(|(subject, verb)| (subject, verb.trim_end().to_owned()))
                }
                (_, Sort::Place | Sort::Player, _) if is_equality || right.sort() == left.sort() => {
                    say(left, "be", is_so, &enclosed(right))
                }
                (_, Sort::Place | Sort::Places, Some(player)) => {
                    say(left, "belong", is_so, &format!("to {}", noun(player)))
                }
                (_, Sort::Place | Sort::Places, _) if !is_equality => {
                    let is_row = right.is("board") || is_row(right);
                    say(
                        left,
                        "be",
                        is_so,
                        &if is_row { inside(right) } else { format!("among {}", enclosed(right)) },
                    )
                }
                _ => None,
            }
        }
        _ => None,
    }
}

fn ordinals(operator: Operator, numbers: &Term) -> Option<String> {
    let one = |term: &Term| if let Term::Number(number) = term { Some(ordinal(*number)) } else { None };
    match (operator, numbers) {
        (Operator::Equal | Operator::NotEqual, _) => one(numbers),
        (Operator::In | Operator::NotIn, Term::List(items)) => {
            Some(series(items.iter().map(one).collect::<Option<Vec<_>>>()?, "or"))
        }
        (Operator::LessOrEqual, Term::Number(count)) => Some(format!("among the first {count}")),
        _ => None,
    }
}

/// "at least 2 seeds". An operator that denies gives what it denies.
fn amount(operator: Operator, count: &Term, kind: &Noun) -> String {
    let seeds = &kind.many;
    let [before, more, than] = match operator {
        Operator::Less => ["fewer than", "fewer", "than"],
        Operator::LessOrEqual => ["at most", "no more", "than"],
        Operator::Greater => ["more than", "more", "than"],
        Operator::GreaterOrEqual => ["at least", "at least as many", "as"],
        Operator::In | Operator::NotIn => return format!("{} {seeds}", noun(count)),
        _ => ["exactly", "exactly as many", "as"],
    };
    match (count, count.count()) {
        (Term::Number(number), _) => format!("{before} {}", kind.counted(*number)),
        (_, Some((place, counted))) if counted == *kind => {
            format!("{more} {seeds} {than} there are {}", inside(place))
        }
        _ => format!("{more} {seeds} {than} {}", enclosed(count)),
    }
}

fn compared(operator: Operator, [left, right]: &[Term; 2]) -> String {
    use Operator as Op;
    match (left, operator, right) {
        (Term::Keyword("turns"), Op::Equal | Op::NotEqual, Term::Number(n)) => {
            format!("this is {}the {} turn", if operator == Op::Equal { "" } else { "not " }, ordinal(n + 1))
        }
        (Term::Keyword("turns"), Op::Greater, Term::Number(0)) => "this is not the first turn".to_owned(),
        (Term::Keyword("turns"), Op::Less, Term::Number(n @ 2..)) => {
            format!("this is one of the first {n} turns")
        }
        (Term::Keyword("turns"), Op::GreaterOrEqual, Term::Number(n @ 2..)) => {
            format!("the first {n} turns are over")
        }
        (Term::Keyword("laps"), Op::Equal, Term::Number(n)) => {
            format!("this is the {} lap of the turn", ordinal(*n))
        }
        (Term::Keyword("laps"), Op::Greater, Term::Number(1)) => {
            "this is not the first lap of the turn".to_owned()
        }
        (Term::Keyword("winner"), _, Term::Keyword("nobody")) => {
            format!("the round was {}drawn", if operator == Op::Equal { "" } else { "not " })
        }
        (Term::Keyword("round"), Op::Equal, Term::Number(n)) => format!("this is the {} round", ordinal(*n)),
        _ if left.sort() == Sort::Truth => {
            let how = if operator == Op::Equal { "both or neither" } else { "just one" };
            format!("{how} of these is so ({}; {})", clause(left), clause(right))
        }
        _ => {
            let relation = match operator {
                Op::Less => "is less than",
                Op::LessOrEqual => "is at most",
                Op::Greater => "is more than",
                Op::GreaterOrEqual => "is at least",
                Op::NotEqual | Op::NotIn => "is not",
                _ => "is",
            };
            let [left, right] = [left, right]
                .map(|side| if matches!(side, Term::Conditional(_)) { enclosed(side) } else { noun(side) });
            format!("{left} {relation} {right}")
        }
    }
}

/// "every hole is empty", "no player has seeds".
fn quantified(all: bool, holds: bool, [set, element, asked]: &[Term; 3]) -> String {
    let (one, several) = match (all, holds) {
        (true, true) => ("every", "each of"),
        (true, false) => ("not every", "not every one of"),
        (false, true) => ("any", "any of"),
        (false, false) => ("no", "none of"),
    };
    let subject = match set {
        Term::Keyword("board") => format!("{one} hole"),
        Term::Keyword("players") => format!("{one} player"),
        _ => format!("{several} {}", some(set)),
    };
    match predicate(asked, true, Some((element, false))) {
        Some((about, verb)) if about == element => format!("{subject} {verb}"),
        _ => format!("{subject} is such that ({})", clause(asked)),
    }
}

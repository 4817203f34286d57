//! Places, players and numbers in words.

use super::conditions::{clause, relative};
use super::term::{KEYWORDS, Sort, Term};
use crate::language::syntax::ast::Operator;
use crate::language::text::words::series;

/// A name that the description gave.
pub fn quoted(name: &str) -> String {
    format!("“{}”", name.replace('_', " "))
}

pub fn ordinal(number: i64) -> String {
    const WORDS: [&str; 10] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
    match (number, number % 10, number % 100 / 10) {
        (1..=10, ..) => WORDS[number as usize - 1].to_owned(),
        (_, 1..=3, tens) if tens != 1 => {
            format!("{number}{}", ["st", "nd", "rd"][(number % 10) as usize - 1])
        }
        _ => format!("{number}th"),
    }
}

/// "the player's store", or "the store of" something longer.
fn owned(owner: &Term, thing: &str) -> String {
    match noun(owner) {
        _ if owner.is("own") => format!("their own {thing}"),
        _ if matches!(owner, Term::It(0, Sort::Player)) => format!("their {thing}"),
        _ if matches!(owner, Term::It(0, _)) => format!("its {thing}"),
        name if name.split(' ').count() <= 3 => format!("{name}'s {thing}"),
        name => format!("the {thing} of {name}"),
    }
}

/// Some number of seeds, of any kind or of one.
pub fn seeds(count: &Term, kind: Option<&Term>) -> String {
    let kind = Term::noun_of(kind);
    match (count, count.count()) {
        (Term::Number(number), _) => kind.counted(*number),
        (_, Some((place, counted))) if counted == kind => {
            format!("as many {} as there are {}", kind.many, inside(place))
        }
        _ => format!("as many {} as {}", kind.many, noun(count)),
    }
}

pub fn is_row(term: &Term) -> bool {
    matches!(term, Term::Apply(name, Sort::Places, _) if ["outer", "inner", "row", "only row"].contains(&name.as_str()))
}

/// "holes a1, b1 and c2", if the list has nothing else.
fn holes(items: &[Term]) -> Option<String> {
    let name = |item: &Term| if let Term::Hole(name, None) = item { Some(name.clone()) } else { None };
    Some(format!("holes {}", series(items.iter().map(name).collect::<Option<Vec<_>>>()?, "and")))
}

/// A set, after "the number of".
fn members(set: &Term) -> String {
    match set {
        Term::Keyword("board") => "holes".to_owned(),
        Term::Keyword("players") => "players".to_owned(),
        _ if is_row(set) => format!("holes in {}", noun(set)),
        _ => some(set),
    }
}

pub fn inside(place: &Term) -> String {
    match place {
        Term::Keyword("board") => "on the board".to_owned(),
        Term::List(places) if holes(places).is_none() => series(places.iter().map(inside), "and"),
        _ => format!("in {}", enclosed(place)),
    }
}

/// A set, where it is about to be narrowed or counted: "the holes", not "all the holes".
pub fn some(set: &Term) -> String {
    match set {
        Term::Keyword("board") => "the holes".to_owned(),
        _ if is_row(set) => format!("the holes of {}", noun(set)),
        Term::Apply(name, _, parts) if name == "across" => {
            format!("the holes opposite {}", noun(&parts[0]))
        }
        _ => noun(set),
    }
}

pub fn noun(term: &Term) -> String {
    match term {
        Term::Number(number) => number.to_string(),
        Term::Truth(truth) => if *truth { "yes" } else { "no" }.to_owned(),
        Term::Word(word) => quoted(word),
        Term::Hole(name, None) => format!("hole {name}"),
        Term::Hole(name, Some(local)) => format!("the {} at {name}", quoted(local)),
        Term::Kind(kind) => format!("one of the {}", kind.many),
        Term::Passed(_, name) => quoted(name),
        Term::It(0, Sort::Player) => "that player".to_owned(),
        Term::It(0, _) => "it".to_owned(),
        Term::It(_, sort) => {
            if *sort == Sort::Player { "that other player" } else { "that other hole" }.to_owned()
        }
        _ if term.sort() == Sort::Truth => format!("whether {}", clause(term)),
        Term::Said(text, _) => text.clone(),
        Term::Keyword(word) => {
            KEYWORDS.iter().find(|row| row.0 == *word).map_or(*word, |row| row.2).to_owned()
        }
        Term::List(items) => holes(items).unwrap_or_else(|| {
            let is_either = matches!(term.sort(), Sort::Number | Sort::Direction | Sort::Other);
            series(items.iter().map(enclosed), if is_either { "or" } else { "and" })
        }),
        Term::Named(name, sort, of) => match &of[..] {
            [] if *sort == Sort::Places && !name.ends_with('s') && !name.contains("hole") => {
                format!("the {} holes", quoted(name))
            }
            [] => format!("the {}", quoted(name)),
            [owner] if owner.sort() != Sort::Number => owned(owner, &quoted(name)),
            _ => format!("the {} for {}", quoted(name), series(of.iter().map(noun), "and")),
        },
        Term::Apply(name, _, parts) => property(name, &parts[0], &parts[1..]),
        Term::Over(name, parts) => over(name, parts),
        Term::Binary(operator, parts) => binary(*operator, &parts[0], &parts[1]),
        Term::Conditional(parts) => {
            let [test, then, otherwise] = &**parts;
            match (then.is("nothing"), otherwise.is("nothing")) {
                (true, _) => format!("{}, unless {}", enclosed(otherwise), clause(test)),
                (_, true) => format!("{}, if {}", enclosed(then), clause(test)),
                _ => format!("{} if {}, and otherwise {}", enclosed(then), clause(test), noun(otherwise)),
            }
        }
        Term::Not(_) => clause(term),
    }
}

/// In parentheses, if the words around it could be taken for part of it.
pub fn enclosed(term: &Term) -> String {
    let is_sum = matches!(term, Term::Binary(operator, _) if *operator != Operator::Range)
        && term.sort() != Sort::Truth;
    if is_sum || matches!(term, Term::Conditional(_)) { format!("({})", noun(term)) } else { noun(term) }
}

fn binary(operator: Operator, left: &Term, right: &Term) -> String {
    let is_looser = matches!(left, Term::Binary(inner, _) if inner.precedence() < operator.precedence());
    // Words that end in a list or a clause would seem to take in what follows.
    let runs_on = match left {
        Term::Apply(name, ..) => ["min", "max", "abs"].contains(&name.as_str()),
        Term::Said(_, sort) => *sort == Sort::Places,
        _ => matches!(
            left,
            Term::Over(..) | Term::Conditional(_) | Term::List(_) | Term::Binary(Operator::Remainder, _)
        ),
    };
    let first = if is_looser || runs_on { format!("({})", noun(left)) } else { some(left) };
    let second = enclosed(right);
    match (operator, left, right) {
        (Operator::Range, Term::Number(low), Term::Number(high)) if high - low == 1 => {
            format!("{low} or {high}")
        }
        (Operator::Range, Term::Hole(first, _), Term::Hole(last, _)) => {
            format!("the holes from {first} to {last}")
        }
        (Operator::Range, ..) => format!("{first} to {second}"),

        (Operator::Except, ..) => format!("{first} except {second}"),
        (Operator::Within, Term::Keyword("board"), set) | (Operator::Within, set, Term::Keyword("board"))
            if is_row(set) || set.property("holes").is_some() =>
        {
            noun(set)
        }
        (Operator::Within, ..) => format!("those of {} that are among {}", some(left), some(right)),
        (Operator::Add, ..) => match (left.property("seeds"), right.property("seeds")) {
            (Some(one), Some(other)) => {
                format!("the number of seeds {} and {} together", inside(one), inside(other))
            }
            _ => format!("{first} plus {second}"),
        },
        (Operator::Subtract, ..) => format!("{first} minus {second}"),
        (Operator::Multiply, ..) => format!("{first} times {second}"),
        (Operator::Divide, ..) => format!("{first} divided by {second} (rounded down)"),
        _ => format!("the remainder when {first} is divided by {second}"),
    }
}

fn over(name: &str, [set, element, asked]: &[Term; 3]) -> String {
    let that = || relative(asked, element, true);
    match (name, set.property("backwards"), set.property("onwards")) {
        ("while", Some(start), _) => {
            format!("the unbroken run of holes, from {} backwards, {}", noun(start), that())
        }
        ("while", _, Some(start)) => {
            format!("the unbroken run of holes, from {} onwards, {}", noun(start), that())
        }
        ("where" | "while", ..) if set.sort() == Sort::Place => {
            format!("{} (only if {})", noun(set), clause(asked))
        }
        ("where" | "while", ..) if matches!(set, Term::Binary(..) | Term::List(_) | Term::Conditional(_)) => {
            format!(
                "those, out of {}, {}",
                if matches!(set, Term::Conditional(_)) { enclosed(set) } else { noun(set) },
                that()
            )
        }
        ("where" | "while", ..) => format!("{} {}", some(set), that()),
        ("count", ..) => format!("the number of {} {}", members(set), that()),
        _ => {
            let measure = match asked.property("seeds") {
                Some(place) if place == element => "number of seeds".to_owned(),
                Some(place) => format!("number of seeds {}", inside(place)),
                None => format!("value of {}", enclosed(asked)),
            };
            format!("the {name} {measure} among {}", some(set))
        }
    }
}

fn property(name: &str, of: &Term, arguments: &[Term]) -> String {
    let (it, first) = (enclosed(of), arguments.first());
    let is_player = of.sort() == Sort::Player;
    let element = if of.sort() == Sort::Players { "player" } else { "hole" };
    match (name, first) {
        ("seeds", kind) => format!("the number of {} {}", Term::noun_of(kind).many, inside(of)),
        ("worth", _) => format!("the worth of the seeds {}", inside(of)),
        ("only row", _) => owned(of, "row"),
        ("across", _) => format!("the hole opposite {it}"),
        ("left" | "right" | "ahead" | "behind", seen_by) => {
            let way = match name {
                "ahead" => "ahead of".to_owned(),
                "behind" => name.to_owned(),
                _ => format!("to the {name} of"),
            };
            let seen = seen_by.map(|player| format!(" (as {} sees it)", noun(player)));
            format!("the hole {way} {it}{}", seen.unwrap_or_default())
        }
        ("holes", _) => owned(of, "holes"),
        ("home", _) => owned(of, "original holes"),
        ("outer" | "inner", _) => owned(of, &format!("{name} row")),
        ("store" | "stores" | "team" | "owner" | "opponent", _) => owned(of, name),
        ("row", Some(Term::Number(n))) => format!("the {} row from {}", ordinal(*n), owned(of, "edge")),
        ("row", Some(n)) => format!("row number {} from {}", enclosed(n), owned(of, "edge")),
        ("row" | "column", None) => owned(of, &format!("{name} number")),
        ("number", _) if is_player => owned(of, "place in the order of play"),
        ("number", _) => owned(of, "position from the left"),
        ("next" | "previous", None) if of.property(name).is_some() => {
            property(name, of.property(name).unwrap_or(of), &[Term::Number(2)])
        }
        ("next" | "previous", _) => {
            let (side, what) =
                (if name == "next" { "after" } else { "before" }, if is_player { "player" } else { "hole" });
            let place = match arguments.iter().find(|argument| argument.sort() == Sort::Number) {
                None | Some(Term::Number(1)) => format!("the {what} {side} {it}"),
                Some(Term::Number(steps)) => format!("the {} {what} {side} {it}", ordinal(*steps)),
                Some(steps) => format!("the {what} as many steps {side} {it} as {}", noun(steps)),
            };
            place + &going(arguments)
        }
        ("landing", _) => format!("the hole where the last seed from {it} would fall{}", going(arguments)),
        ("onwards" | "backwards", _) => format!("the holes from {it} {name}{}", going(arguments)),
        ("opposite", _) => format!("the holes opposite {it}"),
        ("facing", _) => format!("the hole facing {it}"),
        ("count", _) => match of {
            Term::Over(filter, parts) if filter == "where" => over("count", parts),
            _ => format!("the number of {}", members(of)),
        },
        ("first" | "last", _) => format!("the {name} of {}", some(of)),
        ("at", Some(Term::Number(n))) if is_row(of) => {
            format!("the {} hole from the left in {it}", ordinal(*n))
        }
        ("at", Some(Term::Number(n))) => format!("the {} of {}", ordinal(*n), some(of)),
        ("at", Some(n)) => format!("the {element} in {it} whose place in order is {}", noun(n)),
        ("leftmost" | "rightmost", None) => format!("the {name} hole of {it}"),
        ("leftmost" | "rightmost", Some(n)) => {
            let within = if is_row(of) {
                format!("of {it}")
            } else if of.is("board") {
                "in each row".to_owned()
            } else {
                format!("in each row of {it}")
            };
            match n {
                Term::Number(1) => format!("the {name} hole {within}"),
                Term::Number(n) => format!("the {n} {name} holes {within}"),
                _ => format!("the {name} holes {within} (as many as {})", noun(n)),
            }
        }
        ("reversed", _) => format!("the reverse of {it}"),
        ("min" | "max", _) => {
            let all = series(std::iter::once(of).chain(arguments).map(enclosed), "and");
            format!("the {} of {all}", if name == "min" { "smaller" } else { "larger" })
        }
        ("abs", _) => match of {
            Term::Binary(Operator::Subtract, parts) => {
                format!("the difference between {} and {}", enclosed(&parts[0]), enclosed(&parts[1]))
            }
            _ => format!("{it}, without its sign"),
        },
        _ => owned(of, &quoted(name)),
    }
}

/// The direction and the player that a step along the path was given.
fn going(arguments: &[Term]) -> String {
    let part = |argument: &Term| match (argument, argument.sort()) {
        (_, Sort::Number) => String::new(),
        (_, Sort::Player) => format!(" on {}", owned(argument, "path")),
        (Term::Keyword(way @ ("clockwise" | "anticlockwise")), _) => format!(" going {way}"),
        _ => format!(" going in {}", noun(argument)),
    };
    arguments.iter().map(part).collect()
}

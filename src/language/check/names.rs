//! What a bare name means, and what was meant when it means nothing.

use super::value::Value;
use super::{Checked, Checker, Moment, Reported, Setting};
use crate::language::link::{BuiltIn, DeclarationId, Linked};
use crate::language::model::{ANTICLOCKWISE, CLOCKWISE, Expr, Fact, Kind, Set};
use crate::language::syntax::Role;
use crate::language::syntax::ast::{DeclarationKind, Event, OptionDeclaration, PlaceKind, Word};
use crate::language::text::words::{closest, excerpt, quoted_series, slip};
use crate::language::text::{Code, Problem, Span};

/// Other people's words for ours.
const HABITS: [(&str, &str); 12] = [
    ("player", "mover"),
    ("me", "mover"),
    ("enemy", "opponent"),
    ("other", "opponent"),
    ("this", "here"),
    ("last", "here"),
    ("null", "nowhere"),
    ("none", "nobody"),
    ("ccw", "anticlockwise"),
    ("cw", "clockwise"),
    ("counter_clockwise", "anticlockwise"),
    ("unoccupied", "empty"),
];

const NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
];

/// The meaning of `yes`, `no` and the directions, wherever words can stand.
pub fn fixed_word(word: &str) -> Option<Value> {
    Some(match word {
        "yes" => Value::truth(Expr::YES),
        "no" => Value::truth(Expr::NO),
        "anticlockwise" => Value::One(Expr::Number(ANTICLOCKWISE), Kind::Direction),
        "clockwise" => Value::One(Expr::Number(CLOCKWISE), Kind::Direction),
        _ => return None,
    })
}

impl Checker<'_> {
    /// `hint` is what the context expects: it lets a word outrank a name.
    pub(super) fn name(&mut self, name: &Word, hint: Option<Kind>) -> Checked<Value> {
        let text = name.text.as_str();
        let word = self.words.iter().position(|word| word == text).map(|index| index as u8 + 1);
        let as_word = |word| Value::One(Expr::id(word), Kind::Word(Set::of(word)));
        if let Some(word) = word.filter(|&word| matches!(hint, Some(Kind::Word(words)) if words.has(word))) {
            return Ok(as_word(word));
        }
        let declared = self.linked.find(name.span.file, text);
        let bound = self.bound(text);
        if let Some(element) = self.element_with(name) {
            let is_own_value =
                declared.is_some_and(|(id, own)| own && !self.linked.declaration(id).kind.is_property());
            if bound.is_some() || is_own_value {
                let message =
                    format!("`{text}` could be the name, or the property of what is being filtered");
                let help =
                    format!("write `it.{text}` for the property; for the other, give it a different name");
                return self.fail(Problem::new(Code::Ambiguous, name.span, message).help(help));
            }
            return self.property(element, name.span, name, &[]);
        }
        match (bound, declared) {
            (Some(Value::Unknown), _) => return Err(Reported),
            (Some(value), _) => return Ok(value),
            (None, Some((id, _))) => return self.declared(id, name.span),
            (None, None) => {}
        }
        let in_game = self.linked.file(name.span.file).scope_of == 0;
        if let Some(index) = self.player_names.iter().position(|player| player == text).filter(|_| in_game) {
            return Ok(Value::player(if index < self.board.players.len() {
                Expr::id(index as u8 + 1)
            } else {
                Expr::NO
            }));
        }
        match (self.built_in(name)?.or_else(|| self.kind_value(text)), word) {
            (Some(value), _) => Ok(value),
            (None, Some(word)) => Ok(as_word(word)),
            (None, None) => Err(self.unknown_name(name, hint)),
        }
    }

    pub(super) fn bound(&self, name: &str) -> Option<Value> {
        self.frame.names.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.clone())
    }

    /// Whether a name means anything here, other than a word.
    pub(super) fn is_known(&self, name: &Word) -> bool {
        self.bound(&name.text).is_some()
            || self.linked.find(name.span.file, &name.text).is_some()
            || self.player_names.contains(&name.text)
            || Role::Value.has(&name.text) && (name.text != "seed" || self.falling.is_some())
    }

    fn declared(&mut self, id: DeclarationId, span: Span) -> Checked<Value> {
        self.used.insert(id);
        match &self.linked.declaration(id).kind {
            DeclarationKind::Option(option) => self.option(option),
            DeclarationKind::Place { kind: PlaceKind::OfPlayer, .. } => {
                self.needs_holder(span, "player", "mover")
            }
            DeclarationKind::Place { .. } => Ok(Value::place(Expr::id(self.declared_places(id)?[0]))),
            DeclarationKind::Var(_) => self.read_variable(id, None, span),
            DeclarationKind::Define(define) if define.parameters.is_empty() => {
                self.call_define(id, Vec::new(), span)
            }
            _ => Ok(Value::Callable(id)),
        }
    }

    pub(super) fn needs_holder<T>(&mut self, span: Span, holder: &str, example: &str) -> Checked<T> {
        let name = self.quote(span);
        let problem = Problem::new(Code::WrongType, span, format!("there is a `{name}` for each {holder}"));
        self.fail(problem.help(format!("say whose: `{example}.{name}`")))
    }

    pub(super) fn option(&mut self, option: &OptionDeclaration) -> Checked<Value> {
        let (_, setting) =
            self.settings.iter().find(|(name, _)| *name == option.name.text).ok_or(Reported)?;
        let chosen = match setting {
            Setting::Number(number) => return Ok(Value::number(Expr::Number(*number))),
            Setting::Word(word) => word,
        };
        let words: Vec<Word> =
            option.allowed.iter().filter_map(|(value, _)| super::choice::as_name(value)).collect();
        let kinds: Vec<Option<Kind>> = words.iter().map(|word| fixed_word(&word.text)?.kind()).collect();
        if let Some(value) = fixed_word(chosen).filter(|value| kinds.iter().all(|kind| *kind == value.kind()))
        {
            return Ok(value);
        }
        let kind = Kind::Word(self.word_set(&words)?);
        Ok(Value::One(Expr::id(self.word(chosen, option.name.span)?), kind))
    }

    pub(super) fn word_set(&mut self, words: &[Word]) -> Checked<Set> {
        words.iter().map(|word| self.word(&word.text, word.span)).collect()
    }

    fn built_in(&mut self, name: &Word) -> Checked<Option<Value>> {
        let text = name.text.as_str();
        if matches!(text, "here" | "origin" | "captured" | "laps") || text == "seed" && self.falling.is_some()
        {
            self.during_turn(name.span)?;
        }
        let fact = Expr::Fact;
        Ok(Some(match text {
            "it" => match self.frame.elements.last() {
                Some(element) => element.clone(),
                None => {
                    let problem =
                        Problem::new(Code::Misplaced, name.span, "`it` means something only inside a filter");
                    return self.fail(problem.help("the hole where the last seed fell is `here`"));
                }
            },
            "mover" => Value::player(self.context.mover.clone()),
            "opponent" => self.opponent_of(self.context.mover.clone(), name.span)?,
            "players" => Value::Many(Expr::Set(self.board.everyone()), Kind::Player),
            "nobody" => Value::player(Expr::NO),
            "starter" => Value::player(fact(Fact::Starter)),
            "last_mover" => Value::player(fact(Fact::LastMover)),
            "winner"
                if !matches!(self.context.moment, Moment::Event(Event::BetweenRounds) | Moment::Unknown) =>
            {
                let problem =
                    Problem::new(Code::Misplaced, name.span, "there is a `winner` only in `between rounds`");
                return self.fail(problem.help("to use it later, keep it in a `var … lasting match`"));
            }
            "winner" => Value::player(self.winner()),
            "here" => Value::place(self.context.here.clone()),
            "origin" => Value::place(self.context.origin.clone()),
            "hand" => Value::Hand(None),
            "board" => Value::places(Expr::Set(self.board.holes)),
            "stores" => {
                self.use_stores();
                Value::places(Expr::Set(self.board.stores()))
            }
            "nothing" => Value::places(Expr::EMPTY),
            "nowhere" => Value::place(Expr::NO),
            "direction" => Value::One(self.context.direction.clone(), Kind::Direction),
            "directions" => Value::Many(Expr::Set(Set::up_to(2)), Kind::Direction),
            "captured" => Value::truth(fact(Fact::Captured)),
            "repeated" => Value::truth(fact(Fact::Repeated)),
            "laps" => Value::number(fact(Fact::Laps)),
            "turns" => Value::number(fact(Fact::Turns)),
            "round" => Value::number(fact(Fact::Round)),
            _ => return Ok(fixed_word(text)),
        }))
    }

    /// Refuses what lasts only for a turn, where the turn is over.
    pub(super) fn during_turn(&mut self, span: Span) -> Checked<()> {
        if self.context.moment != Moment::EndCondition || self.context.in_skipping {
            return Ok(());
        }
        let message =
            format!("`{}` lasts only for a turn, and `end when` is asked between turns", self.quote(span));
        self.fail(
            Problem::new(Code::Misplaced, span, message)
                .help("give the result in `after turn { … }` instead"),
        )
    }

    /// Whether a name may be missing only because of an earlier mistake.
    pub(super) fn may_be_lost(&self, name: &Word) -> bool {
        let in_damaged_line = |&span: &Span| {
            let code =
                self.linked.sources.text(span).lines().filter(|line| !line.trim_start().starts_with('#'));
            let words =
                code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
            words.filter(|word| !word.is_empty()).take(30).any(|word| {
                let imports = ["use", "extends"]
                    .iter()
                    .any(|&keyword| word == keyword || slip(word, keyword).is_some());
                imports
                    || name.text.split('_').any(|part| word.eq_ignore_ascii_case(part))
                    || word.eq_ignore_ascii_case(&name.text)
            })
        };
        let damaged_lines = || self.linked.files.iter().flat_map(|file| &file.tree.damaged);
        self.frame.damaged || self.linked.lost_a_file || damaged_lines().any(in_damaged_line)
    }

    /// Where a `let`, `choose` or `for` of the same file gives this name.
    fn named_elsewhere(&self, name: &Word) -> Option<Span> {
        let source = self.linked.sources.get(name.span.file);
        let mut mentions = source.text.match_indices(&name.text).map(|(at, text)| at..at + text.len());
        let found = mentions.find(|mention| {
            let before = source.text[source.line_range(source.line_of(mention.start)).start..mention.start]
                .trim_start();
            ["let ", "choose ", "for "].contains(&before) && source.text[mention.end..].starts_with(' ')
        });
        found.map(|mention| Span::new(name.span.file, mention))
    }

    fn unknown_name(&mut self, name: &Word, hint: Option<Kind>) -> Reported {
        if self.is_reported(name.span) || self.may_be_lost(name) {
            return Reported;
        }
        let text = name.text.as_str();
        let mut known: Vec<&str> = self.frame.names.iter().map(|(name, _)| name.as_str()).collect();
        known.extend(self.linked.visible(name.span.file).map(|(name, _)| name));
        known.extend(
            self.player_names
                .iter()
                .chain(&self.words)
                .map(String::as_str)
                .chain(Role::Value.words().filter(|&word| word != "seed" || self.falling.is_some())),
        );
        known.extend(self.frame.elements.iter().flat_map(|element| self.properties(element, name.span.file)));
        let habit = HABITS.iter().find(|(theirs, _)| *theirs == text).map(|(_, ours)| *ours);
        let is_property_of = |value: Value| self.properties(&value, name.span.file).contains(&text);
        let help = match hint {
            Some(Kind::Word(words)) => {
                format!("here it can be {}", quoted_series(self.words_in(words), "or"))
            }
            Some(Kind::Direction) => "the directions are `clockwise` and `anticlockwise`".to_owned(),
            _ if is_property_of(Value::place(Expr::NO)) => format!("say of which hole: `here.{text}`"),
            _ if is_property_of(Value::player(Expr::NO)) => format!("say whose: `mover.{text}`"),
            _ => "name it first, with `let`, `choose`, `var`, `option` or `define`".to_owned(),
        };
        let figure = NUMBERS.iter().position(|&number| number == text).map(|number| number.to_string());
        let meant = figure.as_deref().or(closest(text, known).filter(|_| !help.starts_with("say"))).or(habit);
        let problem =
            Problem::new(Code::UnknownName, name.span, format!("nothing is called `{}`", excerpt(text)));
        if let Some(elsewhere) =
            self.named_elsewhere(name).filter(|_| meant.is_none_or(|meant| slip(text, meant) != Some(0)))
        {
            let help = "a name lasts from its line to the end of its block; to keep a value longer, `set` a `var`. \
                        The hole that this lap began at is `origin`";
            return self.report(problem.also(elsewhere, "this one is not known there").help(help));
        }
        self.report(in_library(problem.help(help).suggest(meant), text, self.linked))
    }
}

/// Points to the built-in library that has this name, if one does.
pub fn in_library(problem: Problem, name: &str, linked: &Linked) -> Problem {
    let declares = |line: &str| {
        let mut words = line.split([' ', '(']);
        matches!(words.next(), Some("rule" | "define" | "var" | "place")) && words.next() == Some(name)
    };
    let Some(library) = BuiltIn::libraries().find(|library| library.text.lines().any(declares)) else {
        return problem;
    };
    let (file, line) = (problem.span.file, format!("use \"{}\"", library.id));
    let mut declarations = linked.file(file).tree.declarations.iter();
    let above =
        declarations.rfind(|each| matches!(each.kind, DeclarationKind::Game(_) | DeclarationKind::Use(_)));
    let source = linked.sources.get(file);
    let (at, text) = match above {
        Some(above) => (source.line_range(source.line_of(above.span.end as usize)).end, format!("\n{line}")),
        None => (0, format!("{line}\n\n")),
    };
    problem.help(format!("it is in a library: add `{line}`")).mended_by(Span::new(file, at..at), text)
}

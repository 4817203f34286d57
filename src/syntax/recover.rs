//! Saying what is wrong with a line that the grammar could not read.

use std::ops::Range;

use pest::Parser as _;
use pest::error::{ErrorVariant, InputLocation};

use super::cursor::Pair;
use super::scan::is_word_letter;
use super::{Builder, Grammar, MAX_PROBLEMS, Rule};
use crate::text::words::{excerpt, series, slip};
use crate::text::{Code, Problem, Span};

pub const STATEMENT_WORDS: &[&str] = &[
    "when", "unless", "for", "while", "repeat", "as", "let", "choose", "fill", "move", "lift", "capture",
    "go", "relay", "sow", "set", "require", "prefer", "drop", "stop", "pass", "draw", "play", "most",
];

/// Trying repairs costs a parse each, so only lines of a sane length get it.
const LONGEST_REPAIRED: usize = 1000;

impl Builder<'_> {
    /// Reports a line that should have matched `wanted`. There is never a tree for it.
    pub(super) fn junk<T>(&mut self, pair: &Pair<'_>, wanted: Rule) -> Option<T> {
        if self.problems.len() < MAX_PROBLEMS {
            let span = self.span(pair);
            let line = Line { text: without_blocks(pair.as_str().trim_end()), span, wanted };
            self.problems.push(line.misspelling().unwrap_or_else(|| line.unexpected()));
        }
        None
    }
}

struct Line {
    /// With the inside of its blocks blanked: they are not what is wrong with it.
    text: String,
    span: Span,
    wanted: Rule,
}

impl Line {
    /// Where reading `text` in this line's stead fails, and what could have stood there.
    fn failure(&self, text: &str) -> Option<(usize, Vec<Rule>)> {
        let error = Grammar::parse(self.wanted, text).err()?;
        let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
        match error.variant {
            ErrorVariant::ParsingError { positives, .. } => Some((at, positives)),
            ErrorVariant::CustomError { .. } => Some((at, Vec::new())),
        }
    }

    fn span_of(&self, range: Range<usize>) -> Span {
        let start = self.span.start as usize;
        Span::new(self.span.file, start + range.start..start + range.end)
    }

    /// The likeliest keyword that would make the line readable in place of one of its words.
    fn misspelling(&self) -> Option<Problem> {
        let tokens = tokens(&self.text);
        if tokens.iter().map(Range::len).sum::<usize>() > LONGEST_REPAIRED {
            return None;
        }
        let keywords = keywords();
        let mut repairs = Vec::new();
        for (index, range) in tokens.iter().enumerate() {
            let word = self.text[range.clone()].to_lowercase();
            let known = keywords.contains(&word);
            for keyword in keywords.iter().filter(|_| word.starts_with(char::is_alphabetic)) {
                let habit = HABITS.contains(&(word.as_str(), keyword.as_str())).then_some(0);
                repairs
                    .extend(habit.or_else(|| slip(&word, keyword)).map(|cost| (known, cost, index, keyword)));
            }
        }
        repairs.sort();
        let (_, _, index, keyword) = repairs.into_iter().find(|&(_, _, index, keyword)| {
            let word = |(at, range): (usize, &Range<usize>)| {
                let spaced = self.text[..range.start].ends_with([' ', '\n']);
                format!(
                    "{}{}",
                    if spaced { " " } else { "" },
                    if at == index { keyword } else { &self.text[range.clone()] }
                )
            };
            self.failure(&tokens.iter().enumerate().map(word).collect::<String>()).is_none()
        })?;
        let range = tokens[index].clone();
        let message = format!("`{}` has no meaning here", excerpt(&self.text[range.clone()]));
        Some(Problem::new(Code::Misspelt, self.span_of(range), message).suggest(Some(keyword)))
    }

    fn unexpected(&self) -> Problem {
        let (at, expected) = self.failure(&self.text).unwrap_or_default();
        let tokens = tokens(&self.text);
        let found = tokens.iter().find(|range| range.end > at).cloned();
        let range = found.clone().or(tokens.last().cloned()).unwrap_or(0..0);
        let words: Vec<String> =
            tokens.iter().take(200).map(|range| self.text[range.clone()].to_lowercase()).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let shown = excerpt(&self.text[range.clone()]);
        if let Some(problem) = self.misplaced(&tokens) {
            return problem;
        }
        let known_start = words.first().is_some_and(|word| form(word, self.wanted).is_some());
        if !known_start && words.get(1).is_none_or(|word| !["wins", "plays", "owns", "(", "."].contains(word))
        {
            let first = tokens.first().cloned().unwrap_or(0..0);
            let message =
                format!("{} cannot begin with `{}`", noun(self.wanted), excerpt(&self.text[first.clone()]));
            let help = habit_help(&words, self.wanted).unwrap_or_else(|| starts(self.wanted).to_owned());
            return Problem::new(Code::Syntax, self.span_of(first), message).help(help);
        }
        let message = match found {
            Some(_) => format!("`{shown}` was not expected here"),
            None => format!("something is missing after `{shown}`"),
        };
        let usual = words
            .first()
            .and_then(|word| form(word, self.wanted))
            .map(|form| format!("write it like {form}"));
        let help =
            habit_help(&words, self.wanted).or(usual).unwrap_or_else(|| starts(self.wanted).to_owned());
        let problem = Problem::new(Code::Syntax, self.span_of(range), message).help(help);
        match describe(&expected) {
            Some(expected) => problem.label(format!("expected {expected}")),
            None => problem,
        }
    }

    /// A line that would be fine somewhere else.
    fn misplaced(&self, tokens: &[Range<usize>]) -> Option<Problem> {
        let homes = [
            (Rule::lone_declaration, "move it out of these braces; is a `}` missing above it?"),
            (Rule::lone_detail, "move it into the heading: `game \"Name\" { … }`"),
            (
                Rule::lone_statement,
                "move it into an event or a rule, such as `turn { … }` or `on last seed { … }`",
            ),
            (Rule::lone_step, "move it into an example: `example \"title\" { … }`"),
        ];
        let first = tokens.first()?.clone();
        let word = self.text[first.clone()].to_lowercase();
        let fits = |rule: Rule| form(&word, rule).is_some() && Grammar::parse(rule, &self.text).is_ok();
        let (rule, help) =
            homes.into_iter().find(|&(rule, _)| form(&word, self.wanted).is_none() && fits(rule))?;
        let message = format!("`{word}` begins {}, which cannot stand here", noun(rule));
        Some(Problem::new(Code::Misplaced, self.span_of(first), message).help(help))
    }
}

/// Words from other languages, and ours for each.
const HABITS: [(&str, &str); 24] = [
    ("def", "define"),
    ("def", "rule"),
    ("fn", "rule"),
    ("function", "rule"),
    ("import", "use"),
    ("include", "use"),
    ("variable", "var"),
    ("var", "let"),
    ("let", "var"),
    ("const", "define"),
    ("otherwise", "else"),
    ("foreach", "for"),
    ("pick", "choose"),
    ("select", "choose"),
    ("take", "capture"),
    ("test", "example"),
    ("assert", "expect"),
    ("alias", "also"),
    ("round", "around"),
    ("in", "from"),
    ("into", "to"),
    ("to", "into"),
    ("to", "for"),
    ("each", "for"),
];

fn habit_help(words: &[&str], wanted: Rule) -> Option<String> {
    let has = |run: &[&str]| words.windows(run.len()).any(|window| window == run);
    let in_block = wanted == Rule::lone_statement;
    let help = match words {
        _ if has(&["+", "="]) || has(&["-", "="]) || has(&["+", "+"]) => {
            "write the sum out: `set count = count + 1`"
        }
        _ if has(&["elif"]) || has(&["elseif"]) => "write `else when`",
        _ if has(&["'"]) || has(&["‘"]) => "text stands in double quotes: `\"like this\"`",
        _ if has(&["["]) => "a list stands in round brackets, `(2, 4, 6)`, and one of a set is `.at(2)`",
        _ if has(&["/", "*"]) || words.starts_with(&["-", "-"]) => "a comment begins with `#`",
        _ if has(&["is", "not"]) => "write `!=`, or `not` before the condition",
        _ if has(&["is"]) => "write `==` to compare, or ask with a dot: `here.empty`",
        _ if has(&["=", ">"]) || has(&["=", "<"]) => "write `>=` or `<=`",
        [.., ":"] => "a block stands in braces: `{ … }`",
        [_, "=", ..] | [_, ".", _, "=", ..] if in_block => {
            "write `set` before it to change a value, or `let` to name a new one"
        }
        ["let" | "choose", ..] if has(&["when"]) && !has(&["then"]) => {
            "`let` and `choose` take no `when` at the end; put them in `when … { … }`"
        }
        ["else", ..] => "`else` follows the `}` of a `when … { … }`",
        _ if has(&["else"]) && !has(&["{"]) && !has(&["then"]) => {
            "`else` needs blocks: `when … { … } else { … }`"
        }
        [_, "loses", ..] => "say who wins instead: `opponent wins`",
        ["return" | "break" | "exit", ..] if in_block => "`stop` ends the turn",
        _ => return None,
    };
    Some(help.to_owned())
}

/// The usual form of a line that begins with this word.
fn form(word: &str, wanted: Rule) -> Option<&'static str> {
    Some(match (wanted, word) {
        (Rule::lone_declaration, word) => match word {
            "game" => "`game \"Name\" { region \"…\" }`",
            "use" => "`use \"rounds\"`",
            "option" => "`option columns = 6 in 6..12`",
            "players" => "`players south, east, north`",
            "board" => "`board 2 x 6` or `board ring of 7`",
            "place" => "`place pot`, `place reserve of player` or `place west at left`",
            "sowing" => "`sowing anticlockwise around board`",
            "stall" => "`stall after 50 turns` or `stall never`",
            "var" => "`var count = 0`, `var score of player = 0` or `var marked of hole = no`",
            "define" => "`define playable(hole) = hole.seeds > 1`",
            "rule" => "`rule name(parameter) { … }`",
            "example" => "`example \"title\" { … }`",
            "end" => "`end when board.empty { most seeds wins }`",
            "setup" => "`setup { fill board with 4 }`",
            "turn" => "`turn { … }`",
            "after" => "`after turn { … }`",
            "between" => "`between rounds { … }`",
            "on" => "`on each seed`, `on last seed`, `on no move` or `on stall`, and then `{ … }`",
            _ => return None,
        },
        (Rule::lone_detail, "also") => "`also \"One name\", \"Another\"`",
        (Rule::lone_detail, "region" | "source" | "assume" | "note") => {
            "`source \"Murray 1952\"`, with the text in quotes"
        }
        (Rule::lone_step, word) => match word {
            "set" => "`set columns = 8`",
            "in" => "`in a match`",
            "given" => "`given \"4,4,4/4,4,4 0,0 south\"`",
            "play" => "`play a1 c2`",
            "expect" => "`expect \"4,4,4/0,5,5 0,0 north\"`, `expect legal a1, b1` or `expect south wins`",
            _ => return None,
        },
        (Rule::lone_statement, word) => match word {
            "when" | "if" | "unless" => "`when here.empty { … }`, or put it last: `stop when here.empty`",
            "for" => "`for hole in mover.holes { … }`",
            "while" => "`while here.occupied { … }`",
            "repeat" => "`repeat 3 times { … }`",
            "as" => "`as north { … }`",
            "let" => "`let next = here.next`",
            "choose" => "`choose hole from mover.holes where occupied`",
            "fill" => "`fill board with 4`",
            "move" => "`move here to mover.store` or `move 2 from here to hand`",
            "lift" => "`lift here` or `lift 2 from here`",
            "capture" => {
                "`capture here`, `capture 2 from here`, `capture here for opponent` or `capture here into hand`"
            }
            "go" => "`go origin`",
            "relay" => "`relay` or `relay here.next`",
            "sow" => "`sow hole`",
            "set" => "`set count = count + 1`",
            "require" | "prefer" => "`require opponent.holes.occupied` or `prefer captured`",
            "drop" | "stop" | "pass" | "draw" => "`stop when here.empty`, with nothing else on the line",
            "play" => "`play again`",
            "most" => "`most seeds wins`",
            _ => return None,
        },
        _ => return None,
    })
}

fn noun(wanted: Rule) -> &'static str {
    match wanted {
        Rule::lone_declaration => "a declaration",
        Rule::lone_detail => "a line of the heading",
        Rule::lone_step => "a step of an example",
        _ => "a statement",
    }
}

fn starts(wanted: Rule) -> &'static str {
    match wanted {
        Rule::lone_declaration => {
            "begin with `game`, `option`, `board`, `sowing`, `setup`, `turn`, `on`, `end when`, `rule` or `example`, \
             or with `#` for a comment"
        }
        Rule::lone_detail => "begin with `also`, `region`, `source`, `assume` or `note`",
        Rule::lone_step => "begin with `set`, `in a match`, `given`, `play` or `expect`",
        _ => "begin with `choose`, `sow`, `capture`, `relay`, `when`, `set` or the like, or say who `wins`",
    }
}

/// What could have stood at a failure, in an author's words.
fn describe(expected: &[Rule]) -> Option<String> {
    let mut things: Vec<String> = Vec::new();
    let wants_value =
        expected.iter().any(|rule| matches!(rule, Rule::expr | Rule::value | Rule::list | Rule::number));
    for &rule in expected {
        let thing = match rule {
            Rule::expr
            | Rule::value
            | Rule::list
            | Rule::number
            | Rule::seeds
            | Rule::allowed
            | Rule::stretch => "a value",
            Rule::name | Rule::words if !wants_value => "a name",
            Rule::text => "text in quotes",
            Rule::moves | Rule::move_ => "a move",
            Rule::equals => "`=`",
            Rule::cross => "`x`",
            Rule::open | Rule::block => "`{`",
            Rule::close_round => "`)`",
            Rule::EOI => "the end of the line",
            Rule::k_when | Rule::k_unless => continue,
            _ => &match keyword(rule) {
                Some(word) => format!("`{word}`"),
                None => continue,
            },
        };
        if !things.iter().any(|known| known == thing) {
            things.push(thing.to_owned());
        }
    }
    (1..=5).contains(&things.len()).then(|| series(things, "or"))
}

fn keyword(rule: Rule) -> Option<String> {
    format!("{rule:?}").strip_prefix("k_").map(str::to_owned)
}

fn keywords() -> Vec<String> {
    let operators = ["and", "not", "where", "except", "within"].map(str::to_owned);
    Rule::all_rules().iter().copied().filter_map(keyword).chain(operators).collect()
}

/// Words, quoted texts and single signs.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(letter) = text[at..].chars().next() {
        let (start, rest) = (at, &text[at + letter.len_utf8()..]);
        at += letter.len_utf8();
        match letter {
            ' ' | '\n' => continue,
            '"' => at += rest.find('"').map_or(0, |end| end + 1),
            _ if is_word_letter(letter) => {
                at += rest.find(|next| !is_word_letter(next)).unwrap_or(rest.len())
            }
            _ => {}
        }
        tokens.push(start..at);
    }
    tokens
}

fn without_blocks(text: &str) -> String {
    let (mut bytes, mut depth, mut opened) = (text.as_bytes().to_vec(), 0, 0);
    for token in tokens(text) {
        match &text[token.clone()] {
            "{" if depth == 0 => (depth, opened) = (1, token.end),
            "{" => depth += 1,
            "}" if depth == 1 => {
                bytes[opened..token.start].fill(b' ');
                depth = 0;
            }
            "}" if depth > 1 => depth -= 1,
            _ => {}
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// How a statement that begins with this word is written.
pub fn statement_form(word: &str) -> String {
    form(word, Rule::lone_statement)
        .map_or_else(|| starts(Rule::lone_statement).to_owned(), |form| format!("write it like {form}"))
}

//! Saying what is wrong with a line that the grammar could not read.

use pest::Parser as _;

use super::cursor::{Cursor, Pair};
use super::forms::{form, keyword, keywords, noun, starts};
use super::line::Line;
use super::{Builder, Grammar, MAX_PROBLEMS, Rule};
use crate::language::text::words::{excerpt, series, slip};
use crate::language::text::{Code, Problem};

/// The declarations whose blocks hold statements.
const WITH_STATEMENTS: [&str; 7] = ["setup", "turn", "on", "after", "between", "end", "rule"];

impl Builder<'_> {
    /// Reports a line that should have matched `wanted`. There is never a tree for it.
    pub(super) fn junk<T>(&mut self, pair: &Pair<'_>, wanted: Rule) -> Option<T> {
        if self.problems.len() >= MAX_PROBLEMS {
            return None;
        }
        let (text, span) = (pair.as_str().trim_end(), self.span(pair));
        let line = Line::new(text, span, wanted);
        let mut problem = line.problem(self.text);
        // The line's comments and blocks were blanked, and an edit made from it must not lose them.
        if let Some((replaced, _)) = problem.fix()
            && !line.text.contains(&self.text[replaced.range()])
        {
            problem.replacement = None;
        }
        let first = match &problem.replacement {
            Some(word) if problem.code == Code::Misspelt && problem.span.start == span.start => word,
            _ => line.word(0),
        };
        let has_statements = wanted == Rule::lone_statement || WITH_STATEMENTS.contains(&first);
        self.problems.push(problem);
        // Its blocks may have mistakes of their own.
        for block in line.blocks.iter().filter(|_| has_statements) {
            let outer = std::mem::replace(&mut self.offset, span.start as usize + block.start);
            if let Ok(pairs) = Grammar::parse(Rule::block, &text[block.clone()]) {
                self.block(&mut Cursor(pairs));
            }
            self.offset = outer;
        }
        None
    }
}

/// Words from other languages, and ours for each.
const HABITS: &[(&str, &str)] = &[
    ("def", "define"),
    ("def", "rule"),
    ("fn", "rule"),
    ("function", "rule"),
    ("import", "use"),
    ("include", "use"),
    ("variable", "var"),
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
    ("sow", "sowing"),
    ("direction", "sowing"),
    ("start", "setup"),
    ("put", "fill"),
    ("author", "source"),
    ("comment", "note"),
];

impl Line {
    /// The surest explanation comes first. `file` is the whole text that the line stands in.
    fn problem(&self, file: &str) -> Problem {
        let (at, expected) = self.failure();
        let is_call =
            self.wanted == Rule::lone_statement && file.contains(&format!("rule {}(", self.word(0)));
        self.call_without_parentheses(is_call)
            .or_else(|| self.shared_win())
            .or_else(|| self.misplaced())
            .or_else(|| self.misspelling(|word, keyword| slip(word, keyword).filter(|&cost| cost < 2)))
            .or_else(|| self.habit(at))
            .or_else(|| {
                self.misspelling(|word, keyword| {
                    HABITS.contains(&(word, keyword)).then_some(0).or_else(|| slip(word, keyword))
                })
            })
            .unwrap_or_else(|| self.unexpected(at, &expected))
    }

    /// The likeliest keyword that would make the line readable in place of one of its words.
    fn misspelling(&self, cost: impl Fn(&str, &str) -> Option<usize>) -> Option<Problem> {
        let keywords = keywords();
        let mut repairs = Vec::new();
        let tried = if self.is_short() { self.len() } else { 0 };
        for index in (0..tried).filter(|&index| self.is_word(index)) {
            let word = self.word(index);
            let known = keywords.iter().any(|keyword| keyword == word);
            repairs.extend(
                keywords.iter().filter_map(|keyword| Some((known, cost(word, keyword)?, index, keyword))),
            );
        }
        // A `move` that lacks its end must not be made to destroy the seeds.
        repairs.retain(|&(known, _, _, keyword)| !known || keyword != "remove");
        repairs.sort();
        let mends = |&&(_, _, index, keyword): &&(_, _, usize, &String)| {
            self.reads(&self.with(index..index + 1, keyword))
        };
        // A first word that is nearly a keyword is wrong whatever follows it.
        let begins = |&&(known, cost, index, keyword): &&(bool, usize, usize, &String)| {
            !known && cost == 0 && index == 0 && form(keyword, self.wanted).is_some()
        };
        let &(_, _, index, keyword) = repairs.iter().find(mends).or_else(|| repairs.iter().find(begins))?;
        let message = format!("`{}` has no meaning here", excerpt(self.written(index..index + 1)));
        Some(Problem::new(Code::Misspelt, self.span_of(index..index + 1), message).suggest(Some(keyword)))
    }

    fn unexpected(&self, at: usize, expected: &[Rule]) -> Problem {
        let usual = form(self.word(0), self.wanted).map(|form| format!("write it like {form}"));
        let is_known =
            usual.is_some() || ["wins", "plays", "owns", "loses", "lose", "(", "."].contains(&self.word(1));
        let help = self.advice().or(usual).unwrap_or_else(|| starts(self.wanted).to_owned());
        if !is_known {
            let message =
                format!("{} cannot begin with `{}`", noun(self.wanted), excerpt(self.written(0..1)));
            return Problem::new(Code::Syntax, self.span_of(0..1), message).help(help);
        }
        let last = at.min(self.len() - 1);
        let shown = excerpt(self.written(last..last + 1));
        let message = match at < self.len() {
            true => format!("`{shown}` was not expected here"),
            false => format!("something is missing after `{shown}`"),
        };
        let problem = Problem::new(Code::Syntax, self.span_of(last..last + 1), message).help(help);
        match describe(expected) {
            Some(expected) => problem.label(format!("expected {expected}")),
            None => problem,
        }
    }

    /// A line that would be fine somewhere else.
    fn misplaced(&self) -> Option<Problem> {
        let homes = [
            (Rule::lone_declaration, "move it out of these braces; is a `}` missing above it?"),
            (Rule::lone_detail, "move it into the heading: `game \"Name\" { … }`"),
            (
                Rule::lone_statement,
                "move it into an event or a rule, such as `turn { … }` or `on last seed { … }`",
            ),
            (Rule::lone_step, "move it into an example: `example \"title\" { … }`"),
        ];
        let word = self.word(0);
        let fits = |rule: Rule| form(word, rule).is_some() && Grammar::parse(rule, &self.text).is_ok();
        let (rule, help) =
            homes.into_iter().find(|&(rule, _)| form(word, self.wanted).is_none() && fits(rule))?;
        let help = match (word, self.wanted) {
            ("var", Rule::lone_statement) => {
                "move it out of these braces, or write `let` for a name that lasts until the end of the block"
            }
            _ => help,
        };
        let message = format!("`{word}` begins {}, which cannot stand here", noun(rule));
        Some(Problem::new(Code::Misplaced, self.span_of(0..1), message).help(help))
    }
}

/// What could have stood at a failure, in an author's words.
fn describe(expected: &[Rule]) -> Option<String> {
    let mut things: Vec<String> = Vec::new();
    let wants_value = expected
        .iter()
        .any(|rule| matches!(rule, Rule::expr | Rule::value | Rule::list | Rule::offered | Rule::number));
    for &rule in expected {
        let thing = match rule {
            Rule::expr
            | Rule::value
            | Rule::list
            | Rule::number
            | Rule::seeds
            | Rule::offered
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
            // These may follow nearly anything, so they say nothing.
            Rule::k_when | Rule::k_unless | Rule::k_owns | Rule::k_wins | Rule::k_plays => continue,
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

//! What people write out of habit, from English or from other languages, and how it is said here.

use std::ops::Range;

use pest::Parser as _;

use super::forms::STATEMENT_WORDS;
use super::line::Line;
use super::{Grammar, Rule};
use crate::text::words::{excerpt, is_control};
use crate::text::{Code, Problem};

/// Runs of tokens and what to write for each. A longer run stands before any that it holds.
const PHRASES: &[(&str, &str)] = &[
    ("is not empty", ".occupied"),
    ("is empty", ".empty"),
    ("are empty", ".empty"),
    ("is occupied", ".occupied"),
    ("is even", ".even"),
    ("is odd", ".odd"),
    ("is not in", "not in"),
    ("is in", "in"),
    ("is greater than", ">"),
    ("is more than", ">"),
    ("is less than", "<"),
    ("is at least", ">="),
    ("is at most", "<="),
    ("is equal to", "=="),
    ("greater than", ">"),
    ("more than", ">"),
    ("less than", "<"),
    ("fewer than", "<"),
    ("at least", ">="),
    ("at most", "<="),
    ("is not", "!="),
    ("is", "=="),
    ("is", "="),
    ("equals", "=="),
    ("= = =", "=="),
    ("! = =", "!="),
    ("= = =", "="),
    ("= =", "="),
    (": =", "="),
    ("= >", ">="),
    ("= <", "<="),
    ("= !", "!="),
    ("~ =", "!="),
    ("mod", "%"),
    ("&", "and"),
    ("|", "or"),
    ("elif", "else when"),
    ("elseif", "else when"),
    ("elsif", "else when"),
    ("for each", "for"),
    ("' s", "."),
    ("’ s", "."),
    (". . .", ".."),
    ("–", "-"),
    ("the", ""),
    ("then {", "{"),
    ("do {", "{"),
    (":", ""),
];

/// The same, in lines that begin with one word.
const PHRASES_AFTER: &[(&str, &str, &str)] = &[
    ("option", "to", ".."),
    ("option", ":", "="),
    ("option", "from", "in"),
    ("for", "to", ".."),
    ("choose", "to", ".."),
    ("board", ",", " x"),
    ("board", "=", ""),
    ("fill", "seeds", ""),
    ("fill", "seeds each", ""),
    ("capture", "seeds", ""),
    ("move", "seeds", ""),
    ("lift", "seeds", ""),
];

/// What is most often written without its dot.
const PROPERTIES: [&str; 11] = [
    "holes", "seeds", "store", "next", "previous", "opposite", "owner", "empty", "occupied", "inner", "outer",
];

const DECLARE_A_NAME: [&str; 8] = ["option", "var", "place", "define", "rule", "let", "choose", "for"];
const TAKE_TEXT: [&str; 11] =
    ["game", "extends", "use", "example", "also", "region", "source", "assume", "note", "given", "expect"];

impl Line {
    /// A mistake whose mended line can be shown. Reading failed at the token `at`.
    pub(super) fn habit(&self, at: usize) -> Option<Problem> {
        if !self.is_short() {
            return None;
        }
        self.bad_name(at)
            .or_else(|| self.player_like_a_hole())
            .or_else(|| self.fewest())
            .or_else(|| self.unquoted(at))
            .or_else(|| self.phrase())
            .or_else(|| self.missing_dot(at))
            .or_else(|| self.run_together(at))
            .or_else(|| self.bare_conditional())
            .or_else(|| self.punctuation(at))
    }

    /// A problem with these tokens, if the mended line can be read.
    fn shown_mended(&self, run: Range<usize>, message: String, line: &str) -> Option<Problem> {
        let shown = line.split_whitespace().collect::<Vec<_>>().join(" ").replace("{ }", "{ … }");
        self.reads(line)
            .then(|| Problem::new(Code::Syntax, self.span_of(run), message).help(format!("write `{shown}`")))
    }

    /// One that is mended by writing the whole line anew.
    fn mended(&self, run: Range<usize>, message: String, line: &str) -> Option<Problem> {
        Some(self.shown_mended(run, message, line)?.mended_by(self.span_of(0..self.len()), line))
    }

    /// One that is mended by other text in place of its tokens.
    fn replaced(&self, run: Range<usize>, message: String, text: &str) -> Option<Problem> {
        let problem = self.shown_mended(run.clone(), message, &self.with(run.clone(), text))?;
        Some(problem.mended_by(self.span_in(self.displaced(run, text)), text))
    }

    fn quote(&self, run: Range<usize>) -> String {
        excerpt(self.written(run))
    }

    fn bad_name(&self, at: usize) -> Option<Problem> {
        if !DECLARE_A_NAME.contains(&self.word(0)) || !self.is_word(1) {
            return None;
        }
        let (first, follows) = (self.word(1), ["=", "of", "from", "in", "at", "(", "{", ""]);
        let end = (2..).find(|&index| follows.contains(&self.word(index)))?;
        if end == 2 && at == 1 {
            let why = if Grammar::parse(Rule::hole, first).is_ok() {
                "it reads as a hole"
            } else {
                "the language needs it"
            };
            let message = format!("`{}` cannot be a name, because {why}", excerpt(first));
            return self.replaced(1..2, message, &format!("my_{first}"));
        }
        let parts: Vec<&str> = (1..end).map(|index| self.word(index)).filter(|&part| part != "-").collect();
        // In `for each hole in` and `choose a hole from`, the name is not at fault.
        let is_split = at == 2 && parts.len() > 1 && first != "each" && !self.word(end).is_empty();
        let message = format!("a name is one word, so it cannot be `{}`", self.quote(1..end));
        let name = if ["a", "one", "the"].contains(&first) { parts[1..].join("_") } else { parts.join("_") };
        self.replaced(1..end, message, &name).filter(|_| is_split)
    }

    fn player_like_a_hole(&self) -> Option<Problem> {
        let is_hole = |&index: &usize| {
            Grammar::parse(Rule::hole, self.word(index)).is_ok_and(|hole| hole.as_str() == self.word(index))
        };
        let index = (1..self.len()).find(is_hole).filter(|_| self.word(0) == "players")?;
        let message =
            format!("`{}` cannot be a name, because it reads as a hole", self.quote(index..index + 1));
        let problem = Problem::new(Code::Syntax, self.span_of(index..index + 1), message);
        Some(problem.help("use longer names, such as `players player1, player2`"))
    }

    fn fewest(&self) -> Option<Problem> {
        let run =
            ["fewest seeds", "least seeds"].into_iter().find_map(|words| self.find_all(words).next())?;
        let message = "only `most` names a winner, so count the seeds against each player".to_owned();
        self.replaced(run, message, "most (-store.seeds)")
    }

    fn unquoted(&self, at: usize) -> Option<Problem> {
        let start = (1..=at.min(self.len())).rfind(|&index| TAKE_TEXT.contains(&self.word(index - 1)))?;
        let end = (start..).find(|&index| ["{", "extends", ""].contains(&self.word(index)))?;
        let text = self.written(start..end).trim_matches(['\'', '‘', '’', '`']);
        let is_position =
            !matches!(self.word(0), "expect") || text.starts_with(|first: char| first.is_ascii_digit());
        if text.is_empty() || text.contains(['"', '“', '”']) || !is_position {
            return None;
        }
        self.replaced(start..end, "this text needs double quotes".to_owned(), &format!("\"{text}\""))
    }

    fn phrase(&self) -> Option<Problem> {
        let own = PHRASES_AFTER.iter().filter(|(first, ..)| *first == self.word(0));
        let mut phrases = own.map(|&(_, theirs, ours)| (theirs, ours)).chain(PHRASES.iter().copied());
        phrases.find_map(|(theirs, ours)| {
            self.find_all(theirs).find_map(|run| {
                let written = self.quote(run.clone());
                let message = match ours {
                    "" => format!("`{written}` is not needed here"),
                    _ => format!("`{written}` has no meaning here"),
                };
                self.replaced(run, message, ours)
            })
        })
    }

    fn missing_dot(&self, at: usize) -> Option<Problem> {
        let before = at.checked_sub(1).filter(|&before| self.is_word(before))?;
        if ["of", "in"].contains(&self.word(at))
            && PROPERTIES.contains(&self.word(before))
            && self.is_word(at + 1)
        {
            let end = (at + 2..).step_by(2).find(|&index| self.word(index) != ".")?;
            let message = "a property comes after what it belongs to, with a dot".to_owned();
            let text = format!("{}.{}", self.written(at + 1..end), self.word(before));
            return self.replaced(before..end, message, &text);
        }
        let word = PROPERTIES.into_iter().find(|&word| word == self.word(at))?;
        self.replaced(at..at + 1, format!("`{word}` needs a dot before it"), &format!(".{word}"))
    }

    /// Two statements on one line, or a condition and a statement.
    fn run_together(&self, at: usize) -> Option<Problem> {
        if self.wanted != Rule::lone_statement {
            return None;
        }
        let is_joint = |index: usize| ["then", "and", ",", ":"].contains(&self.word(index));
        (at.saturating_sub(2).max(1)..=at).rev().find_map(|end| {
            let start = end + usize::from(is_joint(end));
            let (first, second) = (self.written(0..end), self.written(start..self.len()));
            let begins =
                STATEMENT_WORDS.contains(&self.word(start)) || ["wins", "("].contains(&self.word(start + 1));
            if !begins || !self.reads(second) {
                return None;
            }
            if ["when", "if", "unless"].contains(&self.word(0)) {
                let message = "what follows a condition needs braces".to_owned();
                return self.mended(start..self.len(), message, &format!("{first} {{ {second} }}"));
            }
            let problem = Problem::new(
                Code::Syntax,
                self.span_of(start..self.len()),
                "this is a second statement on the line",
            );
            self.reads(first).then(|| problem.help(format!("put `{}` on a line of its own", excerpt(second))))
        })
    }

    fn bare_conditional(&self) -> Option<Problem> {
        let then = self.find("then")?;
        let start = (1..then).rfind(|&index| ["when", "if"].contains(&self.word(index)))?;
        let message = "here `when … then … else …` needs parentheses".to_owned();
        (then..=self.len()).rev().find_map(|end| {
            self.replaced(start..end, message.clone(), &format!("({})", self.written(start..end)))
        })
    }

    fn punctuation(&self, at: usize) -> Option<Problem> {
        let last = self.len().checked_sub(1)?;
        if [".", ",", "!"].contains(&self.word(last)) {
            return self.replaced(
                last..last + 1,
                format!("a line does not end with `{}`", self.word(last)),
                "",
            );
        }
        let is_number = |index: usize| self.word(index).starts_with(|first: char| first.is_ascii_digit());
        if let Some(point) = self
            .find_all(".")
            .find(|point| point.start > 0 && is_number(point.start - 1) && is_number(point.end))
        {
            let problem =
                Problem::new(Code::Syntax, self.span_of(point.start - 1..point.end + 1), "numbers are whole");
            return Some(problem.help("use a whole number; a range has two dots, as in `2..4`"));
        }
        if let Some(sign) = ["+ =", "- =", "* =", "+ +", "- -"]
            .into_iter()
            .find_map(|sign| self.find(sign))
            .filter(|&sign| sign > 0)
        {
            let target = self.written(usize::from(self.word(0) == "set")..sign);
            let amount = if self.word(sign + 1) == "=" { self.written(sign + 2..self.len()) } else { "1" };
            let message = format!("`{}` has no meaning here", self.quote(sign..sign + 2));
            return self.mended(
                sign..sign + 2,
                message,
                &format!("set {target} = {target} {} {amount}", self.word(sign)),
            );
        }
        let start = (0..at).rfind(|&index| self.word(index) == "in")? + 1;
        (at + 2..=self.len()).filter(|_| self.word(at) == ",").find_map(|end| {
            let message = "a list after `in` needs parentheses".to_owned();
            self.replaced(start..end, message, &format!("({})", self.written(start..end)))
        })
    }

    /// `is_call` says whether the line begins with the name of a rule.
    pub(super) fn call_without_parentheses(&self, is_call: bool) -> Option<Problem> {
        let end = (1..).find(|&index| ["when", "if", "unless", ""].contains(&self.word(index)))?;
        if !is_call || end == 1 || self.word(1) == "(" {
            return None;
        }
        let call = format!("{}({})", self.word(0), self.written(1..end));
        self.replaced(0..end, "a rule's arguments stand in parentheses".to_owned(), &call)
    }

    /// Help for a line that no repair mends.
    pub(super) fn advice(&self) -> Option<&'static str> {
        let has = |phrase: &str| self.find(phrase).is_some();
        let (in_block, last) = (self.wanted == Rule::lone_statement, self.word(self.len().saturating_sub(1)));
        Some(match [0, 1, 2, 3].map(|index| self.word(index)) {
            _ if self.text.contains(|letter| letter != '\n' && is_control(letter)) => {
                "this line holds a control character, as text copied from a coloured terminal does; remove it"
            }
            _ if has("/ *") || has("* /") => "a comment begins with `#`, on each of its lines",
            ["-", "-", ..] | ["%" | ";" | "*", ..] => "a comment begins with `#`",
            _ if last == "." && self.len() > 3 && !in_block => "if this is a remark, begin it with `#`",
            _ if has("elif") || has("elseif") => "write `else when`",
            _ if has("' s") || has("’ s") => "write a dot in place of `'s`: `opponent.holes`",
            _ if has("[") => "a list stands in parentheses, `(2, 4, 6)`, and one of a set is `.at(2)`",
            _ if has("is") => "write `==` to compare, or ask with a dot: `here.empty`",
            _ if last == ":" => "a block stands in braces: `{ … }`",
            [_, "=", ..] | [_, ".", _, "="] if in_block => {
                "write `set` before it to change a value, or `let` to name a new one"
            }
            [_, "=", ..] if self.wanted == Rule::lone_declaration => {
                "write `define` before it for a fixed value, or `var` for one that changes"
            }
            ["let" | "choose", ..] if has("when") && !has("then") => {
                "`let` and `choose` take no `when` at the end; put them in `when … { … }`"
            }
            ["else", ..] => "`else` follows the `}` of a `when … { … }`",
            _ if in_block && has("else") && !has("{") && !has("then") => {
                "`else` needs blocks: `when … { … } else { … }`"
            }
            ["sow", ..] if last.ends_with("clockwise") => {
                "the `sowing` line gives the direction; to change it for one turn, write `set direction = …` before `sow`"
            }
            [_, "loses" | "lose", ..] => "say who wins instead: `opponent wins`",
            ["return" | "break" | "exit", ..] | ["end", "turn", ..] if in_block => "`stop` ends the turn",
            _ => return None,
        })
    }
}

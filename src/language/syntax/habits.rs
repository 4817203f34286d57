//! What people write out of habit, from English or from other languages, and how it is said here.

use std::ops::Range;

use pest::Parser as _;

use super::forms::STATEMENT_WORDS;
use super::line::Line;
use super::{Grammar, Rule};
use crate::language::text::words::excerpt;
use crate::language::text::{Code, Problem};

/// Runs of tokens and what to write for each. A longer run stands before any that it holds.
const PHRASES: &[(&str, &str)] = &[
    ("is not empty", ".occupied"),
    ("is empty", ".empty"),
    ("are empty", ".empty"),
    ("is occupied", ".occupied"),
    ("is not even", ".odd"),
    ("is not odd", ".even"),
    ("is not occupied", ".empty"),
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
        let problem = self.replaced(1..end, message.clone(), &name).filter(|_| is_split)?;
        // In `choose random hole` or `for empty hole`, the first word asks for something.
        let asks = ["choose", "for"].contains(&self.word(0))
            && self.word(2) != "-"
            && !["a", "one", "the"].contains(&first);
        if !asks {
            return Some(problem);
        }
        let help = "a name does nothing: `where` narrows the set, `by lot` leaves a choice to chance, and each `choose` picks one";
        Some(Problem::new(Code::Syntax, self.span_of(1..end), message).help(help))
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
        let wins = self.find("wins").filter(|&wins| wins > 1)?;
        if ["highest", "greatest", "largest"].contains(&self.word(0)) {
            return self.replaced(0..1, "only `most` names a winner".to_owned(), "most");
        }
        let measure = match self.written(1..wins) {
            _ if !["fewest", "least", "lowest", "smallest"].contains(&self.word(0)) => return None,
            seeds if seeds.eq_ignore_ascii_case("seeds") => "store.seeds".to_owned(),
            sum if sum.contains([' ', '+', '-']) => format!("({sum})"),
            measure => measure.to_owned(),
        };
        let what = if measure == "store.seeds" { "the seeds" } else { "it" };
        let message = format!("only `most` names a winner, so count {what} against each player");
        self.replaced(0..wins, message, &format!("most (-{measure})"))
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
        let quoted = |text: &str| format!("\"{}\"", text.trim().trim_matches(['\'', '‘', '’', '`']));
        let quoted = match self.word(start - 1) {
            "use" | "also" => text.split(',').map(quoted).collect::<Vec<_>>().join(", "),
            _ => quoted(text),
        };
        self.replaced(start..end, "this text needs double quotes".to_owned(), &quoted)
    }

    fn phrase(&self) -> Option<Problem> {
        let own = PHRASES_AFTER.iter().filter(|(first, ..)| *first == self.word(0));
        let mut phrases = own.map(|&(_, theirs, ours)| (theirs, ours)).chain(PHRASES.iter().copied());
        phrases.find_map(|(theirs, ours)| {
            self.find_all(theirs).find_map(|run| {
                let written = self.quote(run.clone());
                // Typeset ranges have this dash: `from 1–n`.
                let is_range = theirs == "–"
                    && (0..run.start).any(|index| ["in", "from"].contains(&self.word(index)))
                    && !self.written(run.start.saturating_sub(1)..run.end + 1).contains(' ');
                let ours = if is_range { ".." } else { ours };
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
            let guard = (1..self.len()).find(|&index| ["when", "if", "unless"].contains(&self.word(index)));
            let ends = ["stop", "pass", "draw"].contains(&self.word(0)) || self.word(end - 1) == "wins";
            let help = match guard {
                Some(at) => format!(
                    "give each a line of its own; if the condition is for both, put them in `{} … {{ … }}`{}",
                    self.word(at),
                    if ends { ", with the one that ends play last" } else { "" },
                ),
                None if ends => format!(
                    "nothing runs after `{}`, so put `{}` on a line before it",
                    excerpt(first),
                    excerpt(second)
                ),
                None => format!("put `{}` on a line of its own", excerpt(second)),
            };
            self.reads(first).then(|| problem.help(help))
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
            let message = format!("`{}` has no meaning here", self.quote(sign..sign + 2));
            let guard =
                (sign..self.len()).find(|&index| ["when", "if", "unless"].contains(&self.word(index)));
            let end = if self.word(sign + 1) == "=" { guard.unwrap_or(self.len()) } else { sign + 2 };
            let amount = match self.written(sign + 2..end) {
                "" => "1".to_owned(),
                sum if self.word(sign) != "+" && sum.contains(['+', '-', '−', '/', '%']) => {
                    format!("({sum})")
                }
                amount => amount.to_owned(),
            };
            // Only these tokens are replaced: a guard stays, and so does a next line that `++` drew in.
            let line = format!("set {target} = {target} {} {amount}", self.word(sign));
            return Some(
                self.shown_mended(sign..sign + 2, message, &line)?.mended_by(self.span_of(0..end), line),
            );
        }
        let start = (0..at).rfind(|&index| self.word(index) == "in")? + 1;
        let ends_item = |end: usize| !self.word(end).starts_with(['.', '(', '+', '-', '*', '/', '%', ',']);
        (at + 2..=self.len()).filter(|&end| self.word(at) == "," && ends_item(end)).find_map(|end| {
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
}

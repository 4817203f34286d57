//! `//` begins a remark, but to some it is division. This finds each that the grammar could read either way.
//! The checker, which knows what is a number, has the last word.

use std::ops::Range;

use pest::Parser as _;

use super::ast::{Division, Expr};
use super::scan::{Slashes, is_blank, is_word_letter};
use super::{Builder, Grammar, MAX_PROBLEMS, Rule, canonical};
use crate::language::text::words::excerpt;
use crate::language::text::{Code, Problem, Span};

const LINE_ENDS: [char; 4] = ['\n', ';', '{', '}'];
/// How many bytes may be read again, besides the text twice over.
const SPARE_WORK: usize = 200_000;

/// The error for a remark that could be a division. It has no quick fix: only the author knows which it is.
pub fn could_be_division(remark: Span, written: &str) -> Problem {
    let rest = excerpt(divisor(written).trim());
    Problem::new(Code::Division, remark, "this `//` could be a division or the start of a remark")
        .help(format!("to divide, write `/ {rest}`, which rounds down; for a remark, write `# {rest}`"))
}

/// What follows the slashes, up to any remark of its own.
fn divisor(remark: &str) -> &str {
    let rest = remark[2..].split('#').next().unwrap_or_default();
    rest.split("//").next().unwrap_or_default()
}

impl Builder<'_> {
    /// `code` is the scanned text, damaged parts included. Where a line reads only as a division, that is
    /// reported in place of whatever else was made of it.
    pub(super) fn divisions(&mut self, code: &str, found: &[Slashes], damaged: &[Span]) -> Vec<Division> {
        let (mut divisions, mut work) = (Vec::new(), 2 * code.len() + SPARE_WORK);
        for &Slashes { remark, value_end } in found {
            let (bytes, written) = (remark.range(), &self.text[remark.range()]);
            if self.problems.len() > 2 * MAX_PROBLEMS {
                break;
            }
            if Grammar::parse(Rule::lone_divisor, &divisor(written).replace(is_blank, " ")).is_err() {
                continue;
            }
            let start = code[..value_end].rfind(LINE_ENDS).map_or(0, |at| at + 1);
            let end = code[bytes.end..].find(LINE_ENDS).map_or(code.len(), |at| bytes.end + at + 1);
            let Some(left) = work.checked_sub(end - start) else {
                self.problems.push(could_be_division(remark, written));
                break;
            };
            work = left;
            let spaced = |letter: char| match is_blank(letter) {
                true => " ".repeat(letter.len_utf8()),
                false => letter.to_string(),
            };
            let rest: String = divisor(written).chars().map(spaced).collect();
            let padding = " ".repeat(written.len() - 2 - rest.len());
            let own = format!("{}/ {rest}{padding}", code[start..bytes.start].replace('\n', " "));
            // A `)` that the remark hides makes the lines below look like more of this one.
            let readings = [format!("{own}{}", &code[bytes.end..end]), own];
            let Some(reading) = readings.iter().find_map(|line| self.divided(line, start, bytes.start))
            else {
                continue;
            };
            let hides_bracket = [['{', '}'], ['(', ')']]
                .iter()
                .any(|pair| rest.matches(pair[0]).count() != rest.matches(pair[1]).count());
            let section = damaged.iter().find(|part| hides_bracket && part.range().contains(&bytes.start));
            let upset: Range<usize> = section.map_or(start..bytes.start, |part| part.range());
            let count = self.problems.len();
            self.problems.retain(|problem| {
                !(matches!(problem.code, Code::Syntax | Code::Unclosed | Code::Unopened)
                    && (section.is_some() || problem.code == Code::Syntax)
                    && upset.contains(&(problem.span.start as usize)))
            });
            if self.problems.len() < count {
                self.problems.push(could_be_division(remark, written));
            } else {
                let first = rest.trim_start().split(|letter| !is_word_letter(letter)).next();
                let first_word = first.filter(|word| word.starts_with(char::is_alphabetic)).map(canonical);
                divisions.push(Division { remark, first_word, reading });
            }
        }
        divisions
    }

    /// The whole expression around the `/` at `slash`, if the line, which begins at `start`, can be read.
    fn divided(&mut self, line: &str, start: usize, slash: usize) -> Option<Expr> {
        let line = match line.find(LINE_ENDS) {
            Some(end) if line[end..].starts_with('{') => format!("{}{{}}", &line[..end]),
            end => line[..end.unwrap_or(line.len())].to_owned(),
        };
        let mut pairs = Grammar::parse(Rule::lone_line, &line).ok()?.flatten();
        let whole = pairs.find(|pair| {
            let span = pair.as_span();
            matches!(pair.as_rule(), Rule::expr | Rule::value)
                && (span.start()..span.end()).contains(&(slash - start))
        })?;
        let (outer, problems) = (std::mem::replace(&mut self.offset, start), self.problems.len());
        let built = self.built(whole, 0);
        self.offset = outer;
        self.problems.truncate(problems);
        Some(built?.0)
    }
}

//! A first pass over the text, for what a grammar reports badly or cannot bound: comments, quotes,
//! brackets, and which line ends matter.

use std::ops::Range;

use super::forms::form;
use super::{MAX_PROBLEMS, Rule};
use crate::language::text::words::slip;
use crate::language::text::{Code, FileId, Problem, Span};

const MAX_BRACKETS: usize = 100;
/// More lines than this below a value, an indented `//` is part of a block of remarks.
const FARTHEST_CONTINUATION: usize = 3;

/// A line that ends with one of these words goes on.
const JOIN_AFTER: [&str; 10] =
    ["and", "or", "in", "not", "where", "while", "except", "within", "then", "else"];
/// So does one that ends with one of these signs.
const JOINING_SIGNS: &str = ",=<>+-*/%&|≤≥≠";
/// A line that starts with one of these words continues the one before.
const JOIN_BEFORE: [&str; 10] =
    ["and", "or", "where", "except", "within", "then", "else", "skipping", "dropping", "without"];

/// Which words join two lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Joints {
    Exact,
    /// Also those with two letters swapped.
    Misspelt,
}

#[derive(Default)]
pub struct Scanned {
    /// The text for the grammar, with the offsets of the original.
    pub text: String,
    pub comments: Vec<Span>,
    pub problems: Vec<Problem>,
    /// The parts whose quotes or brackets do not pair up. They are blank in `text`.
    pub damaged: Vec<Span>,
    /// As `text`, with those parts left in.
    pub code: String,
    pub slashes: Vec<Slashes>,
}

/// A `//` remark that stands where a division could go on from the value before it.
pub struct Slashes {
    pub remark: Span,
    pub value_end: usize,
}

struct Bracket {
    at: usize,
    round: bool,
    /// The indent of the line that opened it.
    indent: usize,
}

struct Scanner<'a> {
    file: FileId,
    /// Where `text` begins in the file.
    base: usize,
    text: &'a str,
    joints: Joints,
    out: Vec<u8>,
    comments: Vec<Span>,
    slashes: Vec<Slashes>,
    problems: Vec<Problem>,
    open: Vec<Bracket>,
    /// Where the last token ended, and whether it asks for more.
    last: (usize, bool),
    indent: usize,
    /// That of the first line of the statement.
    first_indent: usize,
    /// The first sign in the layout of a brace left open, should they turn out not to pair up.
    suspect: Option<usize>,
    /// The first `}` that stands further in than the line it pairs with.
    stray: Option<usize>,
}

pub fn scan(file: FileId, text: &str, joints: Joints) -> Scanned {
    let whole = scan_part(file, text, 0..text.len(), joints);
    if whole.problems.iter().all(|problem| problem.code == Code::Limit) {
        return whole;
    }
    // One bracket upsets all that follow it, so each declaration is tried on its own.
    let mut all = Scanned::default();
    for section in sections(text) {
        let part = scan_part(file, text, section, joints);
        all.text.push_str(&part.text);
        all.code.push_str(&part.code);
        all.slashes.extend(part.slashes);
        all.comments.extend(part.comments);
        all.problems.extend(part.problems);
        all.damaged.extend(part.damaged);
    }
    if all.problems.is_empty() { whole } else { all }
}

/// Cuts the text before each line that, by its first word and its indent, begins a declaration.
pub fn sections(text: &str) -> Vec<Range<usize>> {
    let (mut starts, mut at, mut outer) = (vec![0], 0, usize::MAX);
    for line in text.split_inclusive('\n') {
        let code = line.trim_start();
        let indent = line.len() - code.len();
        let first = code.split(|letter: char| letter.is_whitespace() || letter == '{').next().unwrap_or("");
        if indent <= outer && form(&first.to_lowercase(), Rule::lone_declaration).is_some() {
            starts.push(at);
            outer = indent;
        }
        at += line.len();
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn scan_part(file: FileId, whole: &str, part: Range<usize>, joints: Joints) -> Scanned {
    let text = &whole[part.clone()];
    let mut scanner = Scanner {
        file,
        base: part.start,
        text,
        joints,
        out: text.as_bytes().to_vec(),
        comments: Vec::new(),
        slashes: Vec::new(),
        problems: Vec::new(),
        open: Vec::new(),
        last: (0, false),
        indent: 0,
        first_indent: 0,
        suspect: None,
        stray: None,
    };
    scanner.run();
    let Scanner { out, comments, slashes, problems, .. } = scanner;
    // Only whole characters were blanked.
    let code = String::from_utf8(out).unwrap_or_default();
    let (text, damaged) = match problems.is_empty() {
        true => (code.clone(), Vec::new()),
        false => ("\n".repeat(text.len()), vec![Span::new(file, part)]),
    };
    Scanned { text, comments, problems, damaged, code, slashes }
}

impl Scanner<'_> {
    fn run(&mut self) {
        let mut at = 0;
        while let Some(letter) = self.text[at..].chars().next() {
            at = self.step(at, letter);
            if self.open.len() > MAX_BRACKETS {
                let message = format!("brackets are nested past the limit of {MAX_BRACKETS}");
                let help = "move the inner part into a `rule` or a `define`";
                return self.report(Code::Limit, at - 1..at, message, help);
            }
            if self.problems.len() >= MAX_PROBLEMS {
                return;
            }
        }
        self.close_round_brackets();
        if let Some(bracket) = self.open.last().filter(|_| self.problems.is_empty()) {
            let at = self.suspect.unwrap_or(bracket.at);
            self.report(
                Code::Unclosed,
                at..at + 1,
                "this `{` is never closed",
                "add a `}` where its block ends",
            );
        }
    }

    /// Reads what begins at `at`, and returns where it ends.
    fn step(&mut self, at: usize, letter: char) -> usize {
        let rest = &self.text[at..];
        let line_end = || at + rest.find('\n').unwrap_or(rest.len());
        if letter == '\n' {
            return at + 1;
        }
        if letter == '#' || rest.starts_with("//") {
            let end = line_end();
            self.comments.push(self.span(at..end));
            if letter == '/' && self.follows_value(at) {
                self.slashes.push(Slashes { remark: self.span(at..end), value_end: self.base + self.last.0 });
            }
            self.out[at..end].fill(b' ');
            return end;
        }
        if is_blank(letter) {
            self.out[at..at + letter.len_utf8()].fill(b' ');
            return at + letter.len_utf8();
        }
        let quote = is_quote(letter);
        let end = match letter {
            _ if quote => self.quoted(at, letter),
            _ if is_word_letter(letter) => at + rest.find(|next| !is_word_letter(next)).unwrap_or(rest.len()),
            _ => at + letter.len_utf8(),
        };
        let token = &self.text[at..end];
        let loosely = self.joints == Joints::Misspelt;
        let is_swapped = |word: &str| loosely && word.len() == token.len() && slip(token, word) == Some(0);
        let is_one_of =
            |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(token) || is_swapped(word));
        // A rule may be called `asking`.
        let asks = is_one_of(&["asking"]) && self.text[end..].trim_start().starts_with(is_quote);
        let starts_line = self.start_token(at, quote || letter == '{' || asks || is_one_of(&JOIN_BEFORE));
        self.bracket(at, letter, starts_line);
        self.last = (end, JOINING_SIGNS.contains(letter) || is_one_of(&JOIN_AFTER));
        end
    }

    /// Whether a word or a `)` comes just before: on this line, or on the one that this seems to continue.
    fn follows_value(&self, at: usize) -> bool {
        let (before, goes_on) = (&self.text[..self.last.0], self.last.1);
        if goes_on || !before.ends_with(|last| is_word_letter(last) || last == ')') {
            return false;
        }
        let gap = &self.text[before.len()..at];
        self.open.last().is_some_and(|open| open.round)
            || gap.matches('\n').nth(FARTHEST_CONTINUATION).is_none()
                && gap.rfind('\n').is_none_or(|line_end| gap.len() - line_end - 1 > self.first_indent)
    }

    /// Joins the token's line to the one before if either asks for it. Says whether it starts a line.
    fn start_token(&mut self, at: usize, continues: bool) -> bool {
        let (last_end, goes_on) = self.last;
        let Some(line_break) = self.text[last_end..at].rfind('\n') else { return last_end == 0 };
        self.indent = at - (last_end + line_break + 1);
        // An unfinished line must not swallow the brace that ends its block.
        if (continues || goes_on || self.open.last().is_some_and(|open| open.round)) && self.out[at] != b'}' {
            self.out[last_end..at].fill(b' ');
        } else {
            self.first_indent = self.indent;
        }
        true
    }

    fn quoted(&mut self, at: usize, opening: char) -> usize {
        at + quoted_end(&self.text[at..], opening).unwrap_or_else(|line_end| {
            let help = "end it with `\"` on the same line; more text in quotes may follow on the next";
            self.report(
                Code::Unclosed,
                at..at + opening.len_utf8(),
                "this quoted text is never closed",
                help,
            );
            line_end
        })
    }

    fn bracket(&mut self, at: usize, letter: char, starts_line: bool) {
        if matches!(letter, '{' | '}') {
            self.close_round_brackets();
        }
        if let Some(open) =
            self.open.last().filter(|open| starts_line && !open.round && self.suspect.is_none())
        {
            let outdented =
                if letter == '}' { self.indent < open.indent } else { self.indent <= open.indent };
            self.suspect = outdented.then_some(open.at);
            self.stray = self.stray.or((letter == '}' && self.indent > open.indent).then_some(at));
        }
        match letter {
            '{' | '(' => self.open.push(Bracket { at, round: letter == '(', indent: self.indent }),
            '}' | ')' if self.open.last().is_some_and(|open| open.round == (letter == ')')) => {
                self.open.pop();
            }
            // After an unclosed quote, the opening bracket may only be hidden.
            '}' | ')' if self.problems.iter().all(|problem| problem.code != Code::Unclosed) => {
                let opening = if letter == '}' { '{' } else { '(' };
                let help = format!("remove it, or add the `{opening}` that is missing before it");
                let at = self.stray.take().filter(|_| letter == '}').unwrap_or(at);
                self.report(Code::Unopened, at..at + 1, format!("this `{letter}` closes nothing"), &help);
            }
            _ => {}
        }
    }

    fn close_round_brackets(&mut self) {
        let mut first = None;
        while let Some(bracket) = self.open.pop_if(|open| open.round) {
            first = Some(bracket.at);
        }
        if let Some(at) = first {
            self.report(
                Code::Unclosed,
                at..at + 1,
                "this `(` is never closed",
                "add a `)` where it should end",
            );
        }
    }

    fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.file, self.base + range.start..self.base + range.end)
    }

    fn report(&mut self, code: Code, range: Range<usize>, message: impl Into<String>, help: &str) {
        self.problems.push(Problem::new(code, self.span(range), message).help(help));
    }
}

/// Whether a line that ends with one token is continued by a line that begins with another.
pub fn goes_on(last: &str, next: &str) -> bool {
    let is_one_of = |token: &str, words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(token));
    last.ends_with(|sign| JOINING_SIGNS.contains(sign))
        || is_one_of(last, &JOIN_AFTER)
        || next.starts_with(|first| is_quote(first) || first == '{')
        || is_one_of(next, &JOIN_BEFORE)
        || is_one_of(next, &["asking"])
}

pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

pub fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„')
}

/// Where a text that begins with a quote is closed or, failing that, where its line ends.
pub fn quoted_end(text: &str, opening: char) -> Result<usize, usize> {
    let ends = |letter: char| matches!(letter, '"' | '\n') || opening != '"' && matches!(letter, '”' | '“');
    match text.char_indices().skip(1).find(|&(_, letter)| ends(letter)) {
        Some((at, '\n')) => Err(at),
        Some((at, closing)) => Ok(at + closing.len_utf8()),
        None => Err(text.len()),
    }
}

pub fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Words, quoted texts and single signs.
pub fn tokens(text: &str) -> Vec<Range<usize>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(letter) = text[at..].chars().next() {
        let (start, rest) = (at, &text[at + letter.len_utf8()..]);
        at += letter.len_utf8();
        match letter {
            ' ' | '\n' => continue,
            '"' => at += rest.find('"').map_or(0, |end| end + 1),
            '“' | '”' | '„' => {
                at += rest.match_indices(['"', '“', '”']).next().map_or(0, |(end, quote)| end + quote.len())
            }
            _ if is_word_letter(letter) => {
                at += rest.find(|next| !is_word_letter(next)).unwrap_or(rest.len())
            }
            _ => {}
        }
        tokens.push(start..at);
    }
    tokens
}

/// Every word outside comments and quotes, in lower case and in text order.
pub fn code_words(file: FileId, text: &str) -> Vec<(String, Span)> {
    let code = scan(file, text, Joints::Exact).text;
    let words = tokens(&code).into_iter().filter(|token| code[token.clone()].starts_with(is_word_letter));
    words.map(|token| (code[token.clone()].to_lowercase(), Span::new(file, token))).collect()
}

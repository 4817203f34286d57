//! A first pass over the text, for what a grammar reports badly or cannot bound: comments, quotes,
//! brackets, and which line ends matter.

use crate::text::{Code, FileId, Problem, Span};

const MAX_BRACKETS: usize = 100;

/// A line that ends with one of these words goes on.
const JOIN_AFTER: [&str; 10] =
    ["and", "or", "in", "not", "where", "while", "except", "within", "then", "else"];
/// A line that starts with one of these words continues the one before.
const JOIN_BEFORE: [&str; 9] =
    ["and", "or", "where", "except", "within", "then", "else", "skipping", "dropping"];

pub struct Scanned {
    /// The text for the grammar, with the offsets of the original.
    pub text: String,
    pub comments: Vec<Span>,
    pub problems: Vec<Problem>,
    /// Whether quotes and brackets pair up, as the grammar needs.
    pub parseable: bool,
}

struct Bracket {
    at: usize,
    round: bool,
    /// The indent of the line that opened it.
    indent: usize,
}

struct Scanner<'a> {
    file: FileId,
    text: &'a str,
    out: Vec<u8>,
    comments: Vec<Span>,
    problems: Vec<Problem>,
    open: Vec<Bracket>,
    /// Where the last token ended, and whether it asks for more.
    last: (usize, bool),
    indent: usize,
    /// The first sign in the layout of a brace left open, should they turn out not to pair up.
    suspect: Option<usize>,
}

pub fn scan(file: FileId, text: &str) -> Scanned {
    let (out, comments, problems, open) = (text.as_bytes().to_vec(), Vec::new(), Vec::new(), Vec::new());
    let mut scanner =
        Scanner { file, text, out, comments, problems, open, last: (0, false), indent: 0, suspect: None };
    let mut at = 0;
    while let Some(letter) = text[at..].chars().next() {
        at = scanner.step(at, letter);
        if scanner.open.len() > MAX_BRACKETS {
            let message = format!("brackets are nested past the limit of {MAX_BRACKETS}");
            scanner.report(
                Code::Limit,
                at - 1..at,
                message,
                "move the inner part into a `rule` or a `define`",
            );
            scanner.open.clear();
            break;
        }
        if scanner.problems.len() >= super::MAX_PROBLEMS {
            break;
        }
    }
    scanner.close_round_brackets();
    if let Some(bracket) = scanner.open.last().filter(|_| scanner.problems.is_empty()) {
        let at = scanner.suspect.unwrap_or(bracket.at);
        scanner.report(
            Code::Unclosed,
            at..at + 1,
            "this `{` is never closed",
            "add a `}` where its block ends",
        );
    }
    let Scanner { out, comments, problems, .. } = scanner;
    // Only whole characters were blanked.
    let text = String::from_utf8(out).unwrap_or_default();
    Scanned { text, comments, parseable: problems.is_empty(), problems }
}

impl Scanner<'_> {
    /// Reads what begins at `at`, and returns where it ends.
    fn step(&mut self, at: usize, letter: char) -> usize {
        let rest = &self.text[at..];
        let line_end = || at + rest.find('\n').unwrap_or(rest.len());
        if letter == '\n' {
            return at + 1;
        }
        if letter == '#' || rest.starts_with("//") {
            let end = line_end();
            self.comments.push(Span::new(self.file, at..end));
            self.out[at..end].fill(b' ');
            return end;
        }
        if letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{2060}' | '\u{feff}') {
            self.out[at..at + letter.len_utf8()].fill(b' ');
            return at + letter.len_utf8();
        }
        let quote = matches!(letter, '"' | '“' | '”' | '„');
        let end = match letter {
            _ if quote => self.quoted(at, letter),
            _ if is_word_letter(letter) => at + rest.find(|next| !is_word_letter(next)).unwrap_or(rest.len()),
            _ => at + letter.len_utf8(),
        };
        let token = &self.text[at..end];
        let is_one_of = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(token));
        let starts_line = self.start_token(at, quote || letter == '{' || is_one_of(&JOIN_BEFORE));
        self.bracket(at, letter, starts_line);
        self.last = (end, ",=<>+-*/%&|≤≥≠".contains(letter) || is_one_of(&JOIN_AFTER));
        end
    }

    /// Joins the token's line to the one before if either asks for it. Says whether it starts a line.
    fn start_token(&mut self, at: usize, continues: bool) -> bool {
        let (last_end, goes_on) = self.last;
        let Some(line_break) = self.text[last_end..at].rfind('\n') else { return last_end == 0 };
        self.indent = at - (last_end + line_break + 1);
        // An unfinished line must not swallow the brace that ends its block.
        if (continues || goes_on || self.open.last().is_some_and(|open| open.round)) && self.out[at] != b'}' {
            self.out[last_end..at].fill(b' ');
        }
        true
    }

    fn quoted(&mut self, at: usize, opening: char) -> usize {
        let inside = at + opening.len_utf8();
        let ends =
            |letter: char| matches!(letter, '"' | '\n') || opening != '"' && matches!(letter, '”' | '“');
        let found = self.text[inside..].char_indices().find(|&(_, letter)| ends(letter));
        match found {
            Some((offset, closing)) if closing != '\n' => inside + offset + closing.len_utf8(),
            _ => {
                let help = "end it with `\"` on the same line; more text in quotes may follow on the next";
                self.report(Code::Unclosed, at..inside, "this quoted text is never closed", help);
                found.map_or(self.text.len(), |(offset, _)| inside + offset)
            }
        }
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
        }
        match letter {
            '{' | '(' => self.open.push(Bracket { at, round: letter == '(', indent: self.indent }),
            '}' | ')' if self.open.last().is_some_and(|open| open.round == (letter == ')')) => {
                drop(self.open.pop())
            }
            // After an unclosed quote, the opening bracket may only be hidden.
            '}' | ')' if self.problems.iter().all(|problem| problem.code != Code::Unclosed) => {
                let opening = if letter == '}' { '{' } else { '(' };
                let help = format!("remove it, or add the `{opening}` that is missing before it");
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

    fn report(&mut self, code: Code, range: std::ops::Range<usize>, message: impl Into<String>, help: &str) {
        self.problems.push(Problem::new(code, Span::new(self.file, range), message).help(help));
    }
}

pub fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

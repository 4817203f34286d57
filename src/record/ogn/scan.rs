//! Cutting OGN into tags, moves and results. Comments, variations and annotations are passed over.

use crate::text::words::excerpt;

#[derive(Clone, Debug)]
pub enum Token {
    /// Its name in small letters, and its value.
    Tag(String, String),
    /// A move number.
    Number,
    Move {
        letter: char,
        capture: Option<u32>,
    },
    Result(Score),
    Mistake(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Unknown,
    /// South's points against North's.
    Outcome(std::cmp::Ordering),
    Seeds([u32; 2]),
}

impl Score {
    pub fn read(text: &str) -> Option<Self> {
        let text: String = text.split_whitespace().collect();
        if matches!(text.as_str(), "*" | "?" | "") {
            return Some(Self::Unknown);
        }
        Some(match text.split_once(['-', '–', '−', ':'])? {
            ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => Self::Outcome(std::cmp::Ordering::Equal),
            (south @ "1", north @ "0") | (south @ "0", north @ "1") => Self::Outcome(south.cmp(north)),
            (south, north) => Self::Seeds([south.parse().ok()?, north.parse().ok()?]),
        })
    }
}

/// Each token, with its line.
pub fn tokens(text: &str) -> Vec<(Token, usize)> {
    let (mut tokens, mut rest, mut line) = (Vec::new(), text, 1);
    // The line of each variation that is open.
    let mut open = Vec::new();
    let unclosed = |what: &str| Token::Mistake(format!("the {what} that begins here is never closed"));
    while let Some(first) = rest.chars().next() {
        let line_length = || rest.find('\n').unwrap_or(rest.len());
        let mut found = Vec::new();
        let length = match first {
            ';' | '%' => line_length(),
            '{' => rest.find('}').map_or_else(
                || {
                    tokens.push((unclosed("comment"), line));
                    rest.len()
                },
                |end| end + 1,
            ),
            '[' => {
                // A tag can only be of the next game.
                tokens.extend(open.drain(..).take(1).map(|line| (unclosed("variation"), line)));
                let (token, length) = tag(rest).unwrap_or_else(|| {
                    let text = excerpt(&rest[..line_length()]);
                    (
                        Token::Mistake(format!("`{text}` is not a tag such as `[Event \"Final\"]`")),
                        line_length(),
                    )
                });
                found.push(token);
                length
            }
            '(' => {
                open.push(line);
                1
            }
            ')' if open.pop().is_some() => 1,
            _ if is_space(first) => first.len_utf8(),
            _ => {
                let ends = |(_, letter): &(usize, char)| is_space(*letter) || "{}()[;".contains(*letter);
                let length = rest.char_indices().skip(1).find(ends).map_or(rest.len(), |(at, _)| at);
                found = word(&rest[..length]).unwrap_or_else(|| {
                    let word = excerpt(&rest[..length]);
                    vec![Token::Mistake(format!(
                        "`{word}` is not a move; South's are A to F, and North's a to f"
                    ))]
                });
                length
            }
        };
        tokens.extend(found.into_iter().filter(|_| open.is_empty()).map(|token| (token, line)));
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    tokens.extend(open.first().map(|&line| (unclosed("variation"), line)));
    tokens
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The tag that the text begins with, and its length. Some programs leave quotes in a value unescaped.
fn tag(text: &str) -> Option<(Token, usize)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let opening = text.find(|letter| QUOTES.contains(&letter) || letter == '\n')?;
    let name = text[1..opening].trim();
    let inside = text[opening..].strip_prefix(QUOTES)?;
    let (mut value, mut letters) = (String::new(), inside.chars());
    loop {
        let letter = letters.next().filter(|&letter| letter != '\n')?;
        let after = QUOTES
            .contains(&letter)
            .then(|| letters.as_str().trim_start_matches([' ', '\t']).strip_prefix(']'));
        if let Some(Some(after)) = after {
            let is_name = !name.is_empty()
                && name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
            return is_name.then(|| (Token::Tag(name.to_lowercase(), value), text.len() - after.len()));
        }
        let is_escape = letter == '\\' && letters.as_str().starts_with(['"', '\\']);
        value.push(if is_escape { letters.next()? } else { letter });
    }
}

/// A word may be several tokens, as `1.Ff` is.
fn word(mut text: &str) -> Option<Vec<Token>> {
    fn digits(text: &str) -> (&str, &str) {
        text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()))
    }
    if let Some(score) = Score::read(text).filter(|_| text != "?") {
        return Some(vec![Token::Result(score)]);
    }
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let rest = &text[first.len_utf8()..];
        text = match first {
            'A'..='F' | 'a'..='f' if rest.starts_with('+') => {
                let (count, rest) = digits(&rest[1..]);
                tokens.push(Token::Move { letter: first, capture: Some(count.parse().ok()?) });
                rest
            }
            // `a1` is a move of another notation.
            'A'..='F' | 'a'..='f' if digits(rest).0.is_empty() => {
                tokens.push(Token::Move { letter: first, capture: None });
                rest
            }
            '0'..='9' => {
                tokens.push(Token::Number);
                digits(text).1
            }
            '$' => digits(rest).1,
            '.' | '…' | '!' | '?' => rest,
            _ => return None,
        };
    }
    Some(tokens)
}

//! Small helpers for wording messages.

use std::fmt::Display;

/// The candidate that `word` is most likely a slip for.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored = candidates.into_iter().filter_map(|candidate| Some((slip(word, candidate)?, candidate)));
    scored.min().map(|(_, candidate)| candidate)
}

/// How unlikely it is that `word` was typed for `meant`; nothing if it is too unlike.
pub fn slip(word: &str, meant: &str) -> Option<usize> {
    if word == meant || word.len().abs_diff(meant.len()) > 3 || is_opposite(word, meant) {
        return None;
    }
    let sorted = |text: &str| {
        let mut letters: Vec<char> = text.chars().collect();
        letters.sort_unstable();
        letters
    };
    let distance = strsim::osa_distance(word, meant);
    // The right letters in the wrong order are the commonest slip of all.
    if distance <= 2 && sorted(word) == sorted(meant) {
        return Some(distance - 1);
    }
    (distance <= (word.chars().count().max(meant.chars().count()) / 3).clamp(1, 3)).then_some(distance * 2)
}

/// `unoccupied` is no slip for `occupied`, nor `cclockwise` for `clockwise`.
fn is_opposite(one: &str, other: &str) -> bool {
    let denies = |longer: &str, word: &str| match longer.strip_suffix(word) {
        Some(prefix) => word == "clockwise" || ["un", "non", "not", "no_", "dis", "il"].contains(&prefix),
        None => false,
    };
    denies(one, other) || denies(other, one)
}

/// `a`, `a or b`, `a, b or c`.
pub fn series(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} {joint} {last}", items.join(", ")),
        None => String::new(),
    }
}

/// As [`series`], with each item in backticks.
pub fn quoted_series(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    series(items.into_iter().map(|item| format!("`{item}`")), joint)
}

/// `1 seed`, `2 seeds`.
pub fn counted<N: Display>(count: N, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// A character that a terminal would obey, or that reorders the text around it.
pub fn is_control(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// Users' text, made safe to print on one line.
pub fn printable(text: &str) -> String {
    let shown = |letter| match letter {
        '\t' => ' ',
        _ if is_control(letter) => '\u{fffd}',
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// Users' text, made safe and short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

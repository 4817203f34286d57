//! Help for a line that no repair mends. It must never lead to a game other than the one that was meant.

use super::Rule;
use super::forms::STATEMENT_WORDS;
use super::line::Line;

use crate::language::text::words::is_control;
use crate::language::text::{Code, Problem};

/// For `break` and `return`, which `stop` only resembles.
pub const LEAVING: &str =
    "`stop` ends the whole event; to leave only a loop or a rule, put the rest of it under a `when`";

pub const ONE_WINNER: &str =
    "only a team shares a win: declare it, as in `team south, north`, and say that one of them wins";

impl Line {
    /// `south and north win`, `south wins, north wins` and the like.
    pub(super) fn shared_win(&self) -> Option<Problem> {
        let is_joint = |index: usize| ["and", ",", "&"].contains(&self.word(index));
        let is_win = |index: usize| ["win", "wins"].contains(&self.word(index));
        let end = (0..self.len()).find(|&index| ["when", "if", "unless", "("].contains(&self.word(index)));
        let last = end.unwrap_or(self.len()).checked_sub(1)?;
        let is_shared = match (0..last).any(is_win) {
            true => is_win(last),
            false => is_win(last) && is_joint(1) && !STATEMENT_WORDS.contains(&self.word(0)),
        };
        (self.wanted == Rule::lone_statement && is_shared).then(|| {
            Problem::new(Code::Syntax, self.span_of(0..last + 1), "this names more than one winner")
                .help(ONE_WINNER)
        })
    }

    pub(super) fn advice(&self) -> Option<String> {
        let loses = self.find("loses").or_else(|| self.find("lose"));
        match loses.filter(|&at| at > 0 && self.wanted == Rule::lone_statement) {
            Some(_) if ["most", "fewest", "least"].contains(&self.word(0)) => Some(
                "a result names the winner: `most seeds wins`, or for the fewest, `most (-store.seeds) wins`"
                    .to_owned(),
            ),
            Some(at) if self.find("wins").is_some_and(|wins| wins < at) => {
                Some("say only who wins; the others lose".to_owned())
            }
            Some(_) if !["when", "if", "unless"].contains(&self.word(0)) => {
                Some("name one player, as in `mover loses` or `mover loses when here.empty`".to_owned())
            }
            _ => self.usual_advice().map(str::to_owned),
        }
    }

    fn usual_advice(&self) -> Option<&'static str> {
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
            ["return" | "break" | "continue" | "exit", ..] if in_block => LEAVING,
            ["end", "turn", ..] if in_block => "`stop` ends the turn",
            _ => return None,
        })
    }
}

//! The options of a game, and the values that each allows.

use std::fmt;

use super::choice::as_name;
use crate::language::link::Linked;
use crate::language::syntax::ast::{DeclarationKind, Expr, ExprKind, Operator, OptionDeclaration};
use crate::language::text::words::{closest, series, slip};
use crate::language::text::{Code, Problem, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Number(i64),
    Word(String),
}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Word(word) => word.fmt(out),
        }
    }
}

#[derive(Clone, Debug)]
enum Allowed {
    Numbers { low: i64, high: i64, step: i64 },
    Word(String),
}

#[derive(Clone, Debug)]
pub struct GameOption {
    pub name: String,
    pub default: Setting,
    allowed: Vec<Allowed>,
}

impl GameOption {
    /// The setting that a user's text asks for, if it is allowed.
    pub fn read(&self, text: &str) -> Option<Setting> {
        let text = text.trim().to_lowercase();
        let setting = match text.as_str() {
            "true" => Setting::Word("yes".to_owned()),
            "false" => Setting::Word("no".to_owned()),
            _ => text.parse().map_or(Setting::Word(text), Setting::Number),
        };
        self.allows(&setting).then_some(setting)
    }

    pub fn allows(&self, setting: &Setting) -> bool {
        self.allowed.iter().any(|allowed| match (allowed, setting) {
            (&Allowed::Numbers { low, high, step }, &Setting::Number(n)) => {
                (low..=high).contains(&n) && (n - low) % step == 0
            }
            (Allowed::Word(word), Setting::Word(asked)) => word == asked,
            _ => false,
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.allowed
            .iter()
            .filter_map(|allowed| if let Allowed::Word(word) = allowed { Some(word.as_str()) } else { None })
    }

    /// Every value, numbers in rising order. Of a range of more than `most`, only the start and the last.
    pub fn values(&self, most: usize) -> Vec<Setting> {
        let mut numbers = std::collections::BTreeSet::new();
        for allowed in &self.allowed {
            if let Allowed::Numbers { low, high, step } = *allowed {
                numbers.extend(
                    (low..=high).step_by(step as usize).take(most - 1).chain([high - (high - low) % step]),
                );
            }
        }
        let words = self.words().map(|word| Setting::Word(word.to_owned()));
        numbers.into_iter().map(Setting::Number).chain(words).collect()
    }

    /// How many values it allows. One that is listed twice counts twice, in a range too long to list.
    pub fn count(&self) -> u64 {
        let each = self.allowed.iter().map(|allowed| match *allowed {
            Allowed::Numbers { low, high, step } => ((high - low) / step + 1) as u64,
            Allowed::Word(_) => 1,
        });
        if each.clone().all(|count| count <= 1000) { self.values(1001).len() as u64 } else { each.sum() }
    }

    /// What it allows, in English.
    pub fn describe(&self) -> String {
        let parts = self.allowed.iter().map(|allowed| match *allowed {
            Allowed::Word(ref word) => word.clone(),
            Allowed::Numbers { low, high, .. } if low == high => low.to_string(),
            Allowed::Numbers { low, high, step: 1 } => format!("{low} to {high}"),
            Allowed::Numbers { low, high, step } => format!("{low} to {high} in steps of {step}"),
        });
        series(parts, "or")
    }
}

/// The options that could be read, in the order they are declared.
pub fn declared_options(linked: &Linked, problems: &mut Vec<Problem>) -> Vec<GameOption> {
    let declarations = linked
        .in_force()
        .filter_map(|(_, kind)| if let DeclarationKind::Option(option) = kind { Some(option) } else { None });
    declarations
        .filter_map(|declaration| option(declaration).map_err(|problem| problems.push(*problem)).ok())
        .collect()
}

fn option(declaration: &OptionDeclaration) -> Result<GameOption, Box<Problem>> {
    let mut allowed = Vec::new();
    for (values, step) in &declaration.allowed {
        allowed.push(match (&values.kind, step.as_ref().map(setting).transpose()?) {
            (ExprKind::Binary(Operator::Range, low, high), step) => {
                match (setting(low)?, setting(high)?, step.unwrap_or(Setting::Number(1))) {
                    (Setting::Number(low), Setting::Number(high), Setting::Number(step))
                        if low <= high && step > 0 =>
                    {
                        Allowed::Numbers { low, high, step }
                    }
                    _ => {
                        return Err(bad(
                            values.span,
                            "this range holds no numbers",
                            "write the smaller number first, as in `12..24 step 2`",
                        ));
                    }
                }
            }
            (_, Some(_)) => {
                return Err(bad(
                    values.span,
                    "only a range can have a `step`",
                    "write it like `12..24 step 2`",
                ));
            }
            (ExprKind::Binary(Operator::Subtract, ..), None) => {
                return Err(bad(values.span, "this is a subtraction", "a range has two dots: `6..12`"));
            }
            (_, None) => match setting(values)? {
                Setting::Number(n) => Allowed::Numbers { low: n, high: n, step: 1 },
                Setting::Word(word) => Allowed::Word(word),
            },
        });
        if std::mem::discriminant(&allowed[0]) != std::mem::discriminant(&allowed[allowed.len() - 1]) {
            return Err(bad(
                values.span,
                "an option takes numbers or words, not both",
                "make them all one or the other",
            ));
        }
    }
    misspelt_partner(declaration)?;
    let option =
        GameOption { name: declaration.name.text.clone(), default: setting(&declaration.default)?, allowed };
    if !option.allows(&option.default) {
        let message =
            format!("the default, {}, is not among the values of `{}`", option.default, option.name);
        let problem = bad(declaration.default.span, &message, &format!("make it {}", option.describe()));
        return Err(problem.suggest(closest(&option.default.to_string(), option.words())).into());
    }
    Ok(option)
}

/// Beside one direction, a word that is nearly the other is a slip and not a new word. So with `yes` and `no`.
fn misspelt_partner(declaration: &OptionDeclaration) -> Result<(), Box<Problem>> {
    let words: Vec<_> = declaration.allowed.iter().filter_map(|(value, _)| as_name(value)).collect();
    let [first, second] = &words[..] else { return Ok(()) };
    for [one, other] in [["clockwise", "anticlockwise"], ["yes", "no"]] {
        for (word, beside) in [(first, second), (second, first)] {
            let meant = if beside.text == one { other } else { one };
            if [one, other].contains(&beside.text.as_str()) && slip(&word.text, meant) == Some(0) {
                let message = format!("`{}` does not go with `{}`", word.text, beside.text);
                return Err(Problem::new(Code::BadOption, word.span, message).suggest(Some(meant)).into());
            }
        }
    }
    Ok(())
}

fn setting(expr: &Expr) -> Result<Setting, Box<Problem>> {
    match &expr.kind {
        ExprKind::Number(number) => Ok(Setting::Number(*number)),
        ExprKind::Name(word) => Ok(Setting::Word(word.clone())),
        ExprKind::Negative(inner) if matches!(inner.kind, ExprKind::Number(_)) => {
            setting(inner).map(|setting| match setting {
                Setting::Number(number) => Setting::Number(-number),
                word => word,
            })
        }
        _ => Err(bad(
            expr.span,
            "an option's values are plain numbers or words",
            "write it like `option columns = 6 in 6..12`",
        )),
    }
}

fn bad(span: Span, message: &str, help: &str) -> Box<Problem> {
    Problem::new(Code::BadOption, span, message).help(help).into()
}

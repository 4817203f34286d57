//! What the grammar would take next, in a line that is still being typed.

use pest::Parser as _;
use pest::error::{ErrorVariant, InputLocation};

use super::forms::keyword;
use super::{Grammar, Role, Rule};

#[derive(Default)]
pub struct Ahead {
    pub keywords: Vec<String>,
    pub value: bool,
    pub operator: bool,
}

/// `role` says what kind of line it is. None if the line has gone wrong before its end.
pub fn ahead(role: Role, line: &str) -> Option<Ahead> {
    // No rule takes this sign, so the grammar fails there at the latest, and says what it tried.
    let error = Grammar::parse(lone(role), &format!("{line} @")).err()?;
    let (InputLocation::Pos(at), ErrorVariant::ParsingError { positives, .. }) =
        (error.location, error.variant)
    else {
        return None;
    };
    let mut ahead = Ahead::default();
    for rule in positives {
        match rule {
            Rule::expr
            | Rule::value
            | Rule::list
            | Rule::number
            | Rule::seeds
            | Rule::allowed
            | Rule::offered => ahead.value = true,
            Rule::stretch => {
                ahead.value = true;
                ahead.keywords.push("reversed".to_owned());
            }
            Rule::operator => ahead.operator = true,
            Rule::guard | Rule::arm => ahead.keywords.extend(["when", "unless"].map(str::to_owned)),
            rule => ahead.keywords.extend(keyword(rule)),
        }
    }
    (at >= line.len()).then_some(ahead)
}

/// Whether it is a whole line of that kind.
pub fn reads(role: Role, line: &str) -> bool {
    Grammar::parse(lone(role), line).is_ok()
}

fn lone(role: Role) -> Rule {
    match role {
        Role::Declaration => Rule::lone_declaration,
        Role::Detail => Rule::lone_detail,
        Role::Step => Rule::lone_step,
        _ => Rule::lone_statement,
    }
}

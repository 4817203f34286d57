//! What a library offers, in the words of its comments.

use std::path::Path;

use super::sheet::{Part, RuleSheet};
use crate::game::Description;
use crate::language::syntax::ast::{DeclarationKind, Word};
use crate::language::text::words::printable;

impl Description {
    /// A library's rules and defines, each with its comment. None if this is a game, or has neither.
    pub fn explain_library(&self) -> Option<RuleSheet> {
        let linked = self.is_library().then(|| self.linked())?;
        let (mut rules, mut defines) = (Vec::new(), Vec::new());
        for (id, kind) in linked.in_force() {
            let (list, usage) = match kind {
                DeclarationKind::Rule(rule) => (&mut rules, call(&rule.name, &rule.parameters)),
                DeclarationKind::Define(define) if define.parameters.is_empty() => {
                    (&mut defines, define.name.text.clone())
                }
                DeclarationKind::Define(define) => (&mut defines, call(&define.name, &define.parameters)),
                _ => continue,
            };
            let comment = linked.comment_on(id);
            list.push(if comment.is_empty() { usage } else { format!("{usage}: {comment}") });
        }
        if rules.is_empty() && defines.is_empty() {
            return None;
        }
        let name = printable(&Path::new(&linked.sources.get(0).name).file_stem()?.to_string_lossy());
        let mut parts = vec![
            Part::Title(name.clone()),
            Part::Paragraph(format!("This is a library. A game brings it in with the line: use \"{name}\"")),
        ];
        for (heading, items) in [("Rules", rules), ("Defines", defines)] {
            if !items.is_empty() {
                parts.extend([Part::Heading(heading.to_owned()), Part::Items(items)]);
            }
        }
        Some(RuleSheet { parts })
    }
}

fn call(name: &Word, parameters: &[Word]) -> String {
    let parameters: Vec<&str> = parameters.iter().map(|word| word.text.as_str()).collect();
    format!("{}({})", name.text, parameters.join(", "))
}

//! One step of a rule, with the steps beneath it.

use std::collections::BTreeSet;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::language::text::words::capitalised;

/// A clause, with no capital or full stop yet, and the steps that it introduces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub text: String,
    pub inner: Vec<Step>,
    pub voice: Voice,
    /// The numbers of the assumptions that it rests on.
    pub assumed: Vec<usize>,
    /// Whether it is ours, where the description is silent.
    pub is_default: bool,
    pub arm: Option<Arm>,
    /// Whether it begins with a condition that its own code lacks, and so with that of the branch that it is in.
    pub states_condition: bool,
    /// Whether it is a sentence that the sheet has given already.
    pub is_repeat: bool,
    /// The name to which it gives a value, if it does nothing else and players never see that.
    pub notes: Option<String>,
}

/// A branch of a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arm {
    First,
    Later,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Voice {
    Plain,
    /// It begins with a condition or a loop of its own.
    Compound,
    /// It names the rule whose steps are inside it.
    Title,
    /// Whole sentences, as the author wrote them.
    Authors,
}

impl Step {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            inner: Vec::new(),
            voice: Voice::Plain,
            assumed: Vec::new(),
            is_default: false,
            arm: None,
            states_condition: false,
            is_repeat: false,
            notes: None,
        }
    }

    pub fn authors(text: String) -> Self {
        Self { voice: Voice::Authors, ..Self::new(text) }
    }

    /// One sentence if there is one plain step, and otherwise a list.
    pub fn under(head: &str, mut inner: Vec<Self>) -> Self {
        let step = match &inner[..] {
            [] => Self::new(format!("{head}, nothing happens")),
            [Self { voice: Voice::Plain | Voice::Title, .. }] => {
                let only = inner.remove(0);
                Self { text: format!("{head}, {}", only.text), ..only }
            }
            _ => Self { inner, ..Self::new(head) },
        };
        Self { voice: Voice::Compound, ..step }
    }

    pub fn marked(mut self, assumed: Vec<usize>) -> Self {
        self.assumed.extend(assumed);
        self
    }

    /// A branch, under our words for its condition unless its first sentence has the author's.
    pub fn branch(arm: Arm, head: &str, mut inner: Vec<Self>) -> Self {
        let step = if inner.first().is_some_and(|first| first.states_condition) {
            let mut first = inner.remove(0);
            first.is_repeat &= inner.is_empty();
            first.inner.extend(inner);
            first
        } else {
            Self::under(head, inner)
        };
        Self { arm: Some(arm), states_condition: false, ..step }
    }

    pub fn all_marked(steps: Vec<Self>, assumed: &[usize]) -> Vec<Self> {
        steps.into_iter().map(|step| step.marked(assumed.to_vec())).collect()
    }

    /// Whether one of these, or of the steps beneath them, meets a test.
    pub fn any(steps: &[Self], test: &impl Fn(&Self) -> bool) -> bool {
        steps.iter().any(|step| test(step) || Self::any(&step.inner, test))
    }

    pub fn is_news(&self) -> bool {
        self.is_authors() && !self.is_repeat
    }

    pub fn is_authors(&self) -> bool {
        self.voice == Voice::Authors
    }

    pub fn count(steps: &[Self]) -> usize {
        steps.iter().map(|step| 1 + Self::count(&step.inner)).sum()
    }

    pub fn sentence(&self) -> String {
        let assumed = BTreeSet::from_iter(&self.assumed).into_iter().map(|number| format!("A{number}"));
        let mut marks = String::from(if self.is_default { " [default]" } else { "" });
        if !self.assumed.is_empty() {
            marks += &format!(" [assumed: {}]", assumed.collect::<Vec<_>>().join(", "));
        }
        let text = capitalised(&self.text);
        match self.voice {
            Voice::Authors => self.text.clone() + &marks,
            _ if !self.inner.is_empty() => format!("{text}{marks}:"),
            _ => format!("{}.{marks}", text.strip_suffix('.').unwrap_or(&text)),
        }
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut step = serializer.serialize_struct("Step", 2)?;
        step.serialize_field("text", &self.sentence())?;
        step.serialize_field("inner", &self.inner)?;
        step.end()
    }
}

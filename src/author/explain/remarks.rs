//! An author's `say` and `assume`.

use super::reader::Reader;
use super::step::{Arm, Step};
use crate::language::check::filled_in;
use crate::language::syntax::ast::{Declaration, Remark, RemarkKind};

impl Reader<'_> {
    /// The sentence of a remark, if it is one that the sheet should use.
    pub fn sentence(&self, remark: &Remark) -> Option<String> {
        Some(filled_in(&remark.text(), self.settings))
            .filter(|text| remark.kind == RemarkKind::Say && !self.literal && !text.is_empty())
    }

    /// What the author says of a declaration.
    pub fn said(&self, declaration: &Declaration) -> Option<String> {
        let sentences: Vec<String> =
            declaration.remarks.iter().filter_map(|remark| self.sentence(remark)).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// The number by which the sheet points to an assumption.
    pub fn assumption(&mut self, remark: &Remark) -> Option<usize> {
        let text = (remark.kind == RemarkKind::Assume).then(|| filled_in(&remark.text(), self.settings))?;
        let index =
            self.assumptions.iter().position(|known| *known == text).unwrap_or(self.assumptions.len());
        self.assumptions.extend((index == self.assumptions.len()).then_some(text));
        Some(index + 1)
    }

    /// The assumptions that stand above a declaration.
    pub fn assumed(&mut self, declaration: &Declaration) -> Vec<usize> {
        declaration.remarks.iter().filter_map(|remark| self.assumption(remark)).collect()
    }

    /// The step that is being written takes on a declaration's assumptions.
    pub fn rest_on(&mut self, declaration: &Declaration) {
        let assumed = self.assumed(declaration);
        self.marks.extend(assumed);
    }

    /// A sentence in place of some code, with the assumptions and the author's other sentences that the code leads to.
    /// Nothing, if the options leave nothing of the code.
    pub fn covering(&mut self, mut cover: Step, code: impl FnOnce(&mut Self) -> Vec<Step>) -> Option<Step> {
        let before = self.glossary.clone();
        let mut steps = self.within(|scope| scope.covered = true, code);
        let has_if = |step: &Step| {
            step.arm.is_some() || step.text.split(' ').any(|word| word.eq_ignore_ascii_case("if"))
        };
        cover.states_condition = ["If ", "Otherwise"].iter().any(|lead| cover.text.starts_with(lead))
            && !Step::any(&steps, &has_if);
        if let ([only], true) = (&mut steps[..], cover.text.ends_with(':')) {
            only.arm = None;
        }
        let is_live = !steps.is_empty();
        cover.inner = details(steps, &[], &mut cover.assumed);
        if cover.is_authors() {
            cover.is_repeat = self.said.contains(&cover.text) && !Step::any(&cover.inner, &Step::is_news);
            self.said.extend(is_live.then(|| cover.text.clone()));
        }
        // Of what the code led to, only that which the reader still meets needs explaining.
        let after = std::mem::replace(&mut self.glossary, before);
        let ours =
            |word: &str| Step::any(&cover.inner, &|step| !step.is_authors() && step.text.contains(word));
        self.glossary.used.extend(after.used.into_iter().filter(|word| ours(word)));
        let has_names = ours("“");
        for (id, (name, entry)) in after.entries {
            if entry.is_authors() || has_names {
                self.glossary.entries.insert(id, (name, entry));
            } else if !self.glossary.entries.contains_key(&id) {
                cover.assumed.extend(entry.assumed);
            }
        }
        is_live.then_some(cover)
    }
}

/// What stands beneath a sentence: the other sentences that its code leads to, and the steps that give the names
/// which they or `later` steps use. The marks of the rest go to `assumed`.
fn details(steps: Vec<Step>, later: &[Step], assumed: &mut Vec<usize>) -> Vec<Step> {
    let mut kept = later.to_vec();
    for group in steps.chunk_by(|_, next| next.arm == Some(Arm::Later)).rev() {
        let is_used =
            |name: &String| Step::any(&kept, &|step| !step.is_authors() && step.text.contains(name));
        let found = match group {
            [step] if step.notes.as_ref().is_some_and(is_used) => vec![step.clone()],
            [step @ Step { arm: None, .. }] => inside(step, &kept, assumed),
            arms => branches(arms, assumed),
        };
        kept.splice(0..0, found);
    }
    kept.truncate(kept.len() - later.len());
    kept
}

fn inside(step: &Step, later: &[Step], assumed: &mut Vec<usize>) -> Vec<Step> {
    if step.is_authors() {
        return vec![step.clone()];
    }
    assumed.extend(&step.assumed);
    details(step.inner.clone(), later, assumed)
}

/// A sentence from one branch would mislead on its own. Unless it says when it applies, or is only pointed to,
/// it brings its condition and the other branches with it.
fn branches(arms: &[Step], assumed: &mut Vec<usize>) -> Vec<Step> {
    let found: Vec<Vec<Step>> = arms.iter().map(|arm| inside(arm, &[], assumed)).collect();
    let says_when = |step: &Step| match step.text.split([' ', ',']).next().unwrap_or_default() {
        "Otherwise" => !found[0].is_empty(),
        word => ["If", "When", "Whenever", "Whoever", "While", "After", "In", "To", "But"].contains(&word),
    };
    let stands_alone = |steps: &Vec<Step>| {
        !Step::any(steps, &Step::is_news) || steps[0].is_authors() && says_when(&steps[0])
    };
    if !found.iter().all(stands_alone) {
        let told = |(arm, inner): (&Step, Vec<Step>)| match inner.is_empty() || arm.is_authors() {
            true => arm.clone(),
            false => Step { inner, ..arm.clone() },
        };
        return arms.iter().zip(found).map(told).collect();
    }
    let mut steps = Vec::new();
    for arm in &found {
        for run in arm.chunk_by(|one, next| {
            !one.is_repeat && (next.is_repeat || !next.is_authors() || !says_when(next))
        }) {
            let inner = [&run[0].inner, &run[1..]].concat();
            steps.push(Step { inner, arm: None, ..run[0].clone() });
        }
    }
    steps
}

//! What is probably wrong with a description that loads.

mod conditions;
mod course;
mod examples;
mod flow;
mod knowledge;
mod reasoning;
mod stores;
mod trials;
mod unreachable;
mod unused;

use crate::game::{Description, Effort, with_room};
use crate::language::check::blame_slips;
use crate::language::text::{Diagnostic, Problem, Severity};
use trials::Trials;

const MAX_WARNINGS: usize = 50;

impl Description {
    /// What `mg check` says about a description that loads, in text order: a condition that can never
    /// hold, an unused name, a mistake that only some value of an option brings out, and the like.
    ///
    /// Most are warnings. A fault before the first move is an [error](Severity::Error), and so is an
    /// example that names an option, player or move that the game does not have. Of a library, it tells
    /// only the statements that can never run.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.warnings_within(&Effort::default())
    }

    /// Once the effort is stopped, no further game is begun, and the list is not to be trusted.
    pub(crate) fn warnings_within(&self, effort: &Effort) -> Vec<Diagnostic> {
        let mut problems = with_room(|| match self.is_library() {
            true => unreachable::problems(self.linked(), &flow::Reach::new()),
            false => self.doubts(effort),
        });
        problems.sort_by_key(|problem| (!problem.is_error(), problem.span));
        problems.truncate(MAX_WARNINGS);
        problems.sort_by_key(|problem| problem.span);
        problems.into_iter().map(|problem| self.diagnostic(problem)).collect()
    }

    fn doubts(&self, effort: &Effort) -> Vec<Problem> {
        let trials = Trials::of(self, effort);
        let mut problems: Vec<Problem> = Vec::new();
        for trial in trials.all.iter().take_while(|_| !effort.is_stopped()) {
            let found = match &trial.game {
                Ok(game) => course::start(game).into_iter().map(|problem| trial.blamed(problem)).collect(),
                Err(error) => error.diagnostics().iter().map(|each| each.problem.clone()).collect::<Vec<_>>(),
            };
            for problem in found {
                // Once is enough, however many settings bring it out.
                if !problems.iter().any(|known| known.span == problem.span && known.code == problem.code) {
                    let severity = if trial.is_usual() { problem.severity } else { Severity::Warning };
                    problems.push(Problem { severity, ..problem });
                }
            }
        }
        if effort.is_stopped() {
            return problems;
        }
        let usual = trials.all.first().and_then(|trial| trial.game.as_ref().ok());
        let fault = usual.and_then(course::early_fault);
        problems.extend(fault.filter(|fault| problems.iter().all(|known| known.span != fault.span)));
        let findings = conditions::findings(&trials);
        problems.extend(conditions::problems(&findings, &self.linked().sources));
        problems.extend(unreachable::problems(self.linked(), &findings.reach));
        let mut in_vain = stores::problems(&trials, self.linked());
        in_vain.retain(|problem| problems.iter().all(|known| known.span != problem.span));
        problems.extend(in_vain);
        problems.extend(course::ending(self));
        problems.extend(unused::problems(self));
        problems.extend(blame_slips(self.linked(), examples::problems(self, &trials, effort)));
        problems
    }
}

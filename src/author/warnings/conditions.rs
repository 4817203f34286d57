//! Conditions that go the same way under every setting and at every call.

use std::collections::HashMap;

use super::flow::{Answers, Cause, Findings, Question, Unsettled, follow};
use super::reasoning::is_of_board;
use super::trials::Trials;
use crate::language::model::{Expr, Rules, Statement};
use crate::language::text::{Code, Problem, Sources, Span};

/// What can happen under any setting. If the settings were too many to try, nothing is known.
pub fn findings(trials: &Trials) -> Findings {
    let mut findings = Findings::default();
    if trials.varied {
        let is_whole = trials.complete && trials.all.iter().all(|trial| trial.game.is_ok());
        let unsettled = if is_whole { Unsettled::default() } else { varying(trials) };
        trials.rules().for_each(|rules| follow(rules, &unsettled, &mut findings));
    }
    findings
}

pub fn problems(findings: &Findings, sources: &Sources) -> Vec<Problem> {
    // A library or a parent serves other games too, in which its conditions may go the other way.
    let own = findings.answers.iter().filter(|((span, _), _)| span.file == 0 && *span != Span::default());
    own.filter_map(|(&(span, question), &answers)| problem(span, question, answers, sources)).collect()
}

/// What depends on an option.
fn varying(trials: &Trials) -> Unsettled {
    fn lines(rules: &Rules) -> HashMap<Span, Vec<&Expr>> {
        let endings = rules.turns[0].endings.iter();
        let mut lines: HashMap<_, _> = endings.map(|ending| (ending.span, vec![&ending.condition])).collect();
        for event in rules.events() {
            Statement::visit(event, &mut |each| {
                lines.entry(each.span).or_default().extend(each.action.expressions())
            });
        }
        lines
    }
    let mut all = trials.rules().map(lines);
    let usual = all.next().unwrap_or_default();
    let mut unsettled =
        Unsettled { board: trials.all.iter().any(|trial| trial.game.is_err()), ..Unsettled::default() };
    for (span, exprs) in all.flatten() {
        match usual.get(&span) {
            Some(usual) if *usual == exprs => {}
            Some(usual)
                if usual.len() == exprs.len() && usual.iter().zip(exprs).all(|(a, b)| alike(a, b)) =>
            {
                unsettled.board = true;
            }
            _ => _ = unsettled.lines.insert(span),
        }
    }
    unsettled
}

/// Whether two expressions differ in nothing but what is made from the board.
fn alike(a: &Expr, b: &Expr) -> bool {
    let same_top = match (a, b) {
        _ if is_of_board(a) && is_of_board(b) => true,
        (Expr::Apply(one, _), Expr::Apply(other, _)) => one == other,
        (Expr::Bind(one, this, _), Expr::Bind(other, that, _)) => (one, this) == (other, that),
        _ => a == b,
    };
    same_top
        && a.parts().len() == b.parts().len()
        && a.parts().iter().zip(b.parts()).all(|(a, b)| alike(a, b))
}

fn problem(span: Span, question: Question, answers: Answers, sources: &Sources) -> Option<Problem> {
    let before = sources.get(span.file).text[..span.start as usize].trim_end();
    let unless =
        before.rsplit(char::is_whitespace).next().is_some_and(|word| word.eq_ignore_ascii_case("unless"));
    let why = match answers.cause {
        Cause::Itself => {
            "no position changes that; check each comparison, and whether `and` or `or` is meant"
        }
        Cause::SeedFell => {
            "`here.seeds` counts the seed that has just fallen: it is 1 if the hole was empty, and more than 1 if it held seeds"
        }
        Cause::HandEmpty => {
            "the hand is always empty here; it holds seeds only in `on each seed`, or after `lift`"
        }
        Cause::OtherLines => {
            "the conditions before and around it have already decided it: put the narrower one first, or remove this one"
        }
    };
    let (always, never) = ((Code::AlwaysTrue, "always holds"), (Code::NeverTrue, "can never hold"));
    let ((code, verdict), effect) = match question {
        Question::Seeds if !answers.yes => {
            let problem = Problem::warning(
                Code::NoSeeds,
                span,
                "this never moves a seed: whenever it runs, there are none to take",
            );
            return Some(problem.help(
                "check the condition that leads here; a hole that held seeds before the last one fell has `here.seeds > 1`",
            ));
        }
        Question::Elements if !answers.yes => {
            let problem = Problem::warning(Code::NeverTrue, span, "nothing can ever be in this set");
            return Some(
                problem.help("check each comparison after `where`, and whether `and` or `or` is meant"),
            );
        }
        _ if !answers.yes && unless => (always, ", so what it guards never happens"),
        _ if !answers.yes => (never, ""),
        Question::Fork if !answers.no => (if unless { never } else { always }, ", so the `else` never runs"),
        Question::Relay if !answers.no && answers.cause == Cause::SeedFell => {
            (if unless { never } else { always }, ", so even a seed that falls in an empty hole is sown on")
        }
        _ => return None,
    };
    Some(Problem::warning(code, span, format!("this condition {verdict}{effect}")).help(why))
}

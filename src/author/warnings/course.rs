//! Whether a game can begin, go on and end.

use crate::engine::{Note, Random, Stall, Watch};
use crate::game::{Description, Game};
use crate::language::link::Slot;
use crate::language::model::{Do, Statement};
use crate::language::syntax::ast::{DeclarationKind, Event};
use crate::language::text::{Code, Problem, Severity, Span};

/// The work of [`early_fault`]: a millisecond or two, since an editor asks after every key.
const STEPS: u64 = 150_000;
const GAMES: usize = 50;

/// What goes wrong before the first move, if anything does.
pub fn start(game: &Game) -> Option<Problem> {
    let position = match game.start() {
        Ok(position) => position,
        Err(error) => return error.diagnostics().first().map(|fault| fault.problem.clone()),
    };
    position.result()?;
    let (rules, linked) = (&game.notation().rules, game.description().linked());
    let mut watch = Watch::default();
    game.blank().start(Some(&mut watch)).ok()?;
    let happened = |test: &dyn Fn(Note) -> bool| watch.happenings.iter().any(|each| test(each.note));
    let ran = |body: &[Statement]| body.first().is_some_and(|first| watch.reached.contains(&first.span));
    let mut choice = None;
    Statement::visit(&rules.turns[0].body, &mut |each| {
        choice = choice.or(matches!(each.action, Do::Choose(_)).then_some(each.span));
    });
    let ending = rules.turns[0].endings.iter().find(|ending| ran(&ending.body));
    let is_stuck = happened(&|note| note == Note::Stalled(Stall::NoMove))
        || rules.turns[0].no_move.as_deref().is_some_and(ran);
    let (span, message, help) = match (choice, ending) {
        _ if position.frame().seeds().iter().all(|&seeds| seeds == 0) => {
            let setup = linked.slot(&Slot::Event(Event::Setup)).next();
            let span = setup.map_or_else(|| heading(game.description()), |setup| setup.span);
            (
                span,
                "the game begins with no seeds, and is over at once",
                "put some in: `setup { fill board with 4 }`",
            )
        }
        (None, _) => (
            rules.span,
            "the game plays itself to the end, because a turn has no choice",
            "let the player pick a hole: `choose hole from mover.holes where occupied`",
        ),
        (_, Some(ending)) if !is_stuck => (
            ending.span,
            "this holds at the start, so the game is over before anyone moves",
            "`end when` is asked before every turn, the first one too",
        ),
        (Some(choice), _) => (
            choice,
            "there is no legal move at the start",
            "see that `setup` puts seeds where this choice, and each `require` after it, needs them",
        ),
    };
    Some(Problem::warning(Code::NoStart, span, message).help(help))
}

/// A fault that a little random play meets.
pub fn early_fault(game: &Game) -> Option<Problem> {
    let start = game.start().ok()?;
    let (mut state, mut random, mut legal) = (start.game_state(), Random::new(0), Vec::new());
    for _ in 0..GAMES {
        let mut line = Vec::new();
        state.pop();
        state.save();
        while !state.is_over() && state.steps() < STEPS {
            game.notation().sort_legal(&state, &mut legal);
            let option = legal[random.below(legal.len() as u32) as usize];
            line.push(game.notation().move_name(&state, option));
            if let Err(fault) = state.play(option) {
                let problem = start.fault(fault, line).diagnostics().first()?.problem.clone();
                return Some(Problem { severity: Severity::Warning, ..problem });
            }
        }
    }
    None
}

/// A game in which no rule names a result.
pub fn ending(description: &Description) -> Option<Problem> {
    let turn = &description.usual_rules()?.turns[0];
    let names_result =
        |body: &Vec<Statement>| Statement::any(body, &|action| matches!(action, Do::Result(_)));
    let says_how = !turn.endings.is_empty()
        || [&turn.body, &turn.after].into_iter().chain(&turn.no_move).any(names_result)
        || description.linked().slot(&Slot::Event(Event::Stall)).next().is_some();
    let problem = Problem::warning(
        Code::NoEnding,
        heading(description),
        "no rule ends this game, so it can only stall",
    );
    (!says_how).then(|| {
        problem.help("say when it is over: `end when board.empty`, or `on no move { most seeds wins }`")
    })
}

fn heading(description: &Description) -> Span {
    let declarations = &description.linked().file(0).tree.declarations;
    let name = declarations.iter().find_map(|declaration| match &declaration.kind {
        DeclarationKind::Game(heading) => Some(heading.name.span),
        _ => None,
    });
    name.unwrap_or_default()
}

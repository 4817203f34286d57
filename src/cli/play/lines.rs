//! Play line by line, for pipes and screen readers.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::atomic::AtomicBool;

use crate::{ErrorKind, Position};

use super::session::Session;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::output::{counted, printable, say, say_wrapped};
use crate::cli::trace::show_question;
use crate::display::words::{announced, expected_line, labelled, verdict, whose_move};

const HELP: &str = "  undo   takes back your last move
  redo   plays it again
  hint   suggests a move, and shows the play that is expected after it
  rules  explains the rules of this game
  help   shows this
  quit   leaves the game";
const MAX_LINE: u64 = 1 << 20;

pub fn play(mut session: Session) -> Outcome {
    let outcome = converse(&mut session);
    outcome.and(session.close())
}

fn converse(session: &mut Session) -> Outcome {
    let name = &session.start().game().description().about().name;
    say(printable(&format!("{name}. Type a move, or undo, redo, hint, help or quit.\n")))?;
    if !session.moves().is_empty() {
        say(format_args!("Resumed after {}.\n", counted(session.moves().len(), "move")))?;
    }
    say(diagram(session.position()))?;
    say_why(session.position())?;
    let (mut typed, mut input) = (Vec::new(), BufReader::with_capacity(MAX_LINE as usize, io::stdin()));
    while let Some(mover) = session.position().to_move() {
        if !session.is_human(mover) {
            let line = session.think().map(|thought| thought.run(&AtomicBool::new(false)));
            line.iter().flatten().take(1).try_for_each(|name| play_move(session, name))?;
            continue;
        }
        let Some(word) = typed.pop() else {
            if !input.buffer().contains(&b'\n') {
                session.save()?;
            }
            let Some(words) = ask(session.position(), &mut input)? else { return Ok(()) };
            typed = words;
            continue;
        };
        // A game's own word outranks a command.
        match word.as_str() {
            _ if session.position().legal().contains(&word) => play_typed(session, &word, &mut typed)?,
            "quit" | "exit" | "q" => return Ok(()),
            "help" | "?" => help(session.position())?,
            "undo" => match session.undo()?.join(" ").as_str() {
                "" => say("There is no move of yours to take back.")?,
                moves => say(format_args!("Took back {moves}.\n\n{}", diagram(session.position())))?,
            },
            "redo" => match session.redo()?.join(" ").as_str() {
                "" => say("There is no move to play again.")?,
                moves => say(format_args!("Played {moves} again.\n\n{}", diagram(session.position())))?,
            },
            "rules" => say(session.start().game().explain()?)?,
            "hint" => hint(session)?,
            _ => play_typed(session, &word, &mut typed)?,
        }
    }
    Ok(say(verdict(session.position()))?)
}

/// What stays on the terminal after the full screen has gone.
pub fn part(position: &Position) -> Outcome {
    write!(io::stdout(), "{}", diagram(position))?;
    say_why(position)?;
    let is_over = position.result().is_some();
    Ok(say(if is_over { verdict(position) } else { format!("Position: {}", position.resume()) })?)
}

fn help(position: &Position) -> io::Result<()> {
    let hole = printable(&position.game().notation().rules.wording.hole.one);
    say(format_args!(
        "Type a move and press Enter. Each {hole} is its column letter and its row number, such as c1."
    ))?;
    say(HELP)
}

fn diagram(position: &Position) -> String {
    printable(&position.diagram())
}

/// For a game whose last move is not being told.
fn say_why(position: &Position) -> io::Result<()> {
    position.ending().map_or(Ok(()), |ending| say(printable(&ending.text)))
}

/// The words of the next line, last first. None at the end of input.
fn ask(position: &Position, input: &mut impl BufRead) -> io::Result<Option<Vec<String>>> {
    let mut out = io::stdout();
    show_question(position)?;
    write!(out, "{} ({}): ", whose_move(position), position.legal().join(" "))?;
    out.flush()?;
    let mut line = Vec::new();
    let read = input.take(MAX_LINE).read_until(b'\n', &mut line)?;
    // A longer line is taken in parts, between its words.
    if !line.ends_with(b"\n") && read as u64 == MAX_LINE {
        let bytes = input.take(MAX_LINE).bytes().map_while(Result::ok);
        line.extend(bytes.take_while(|byte| !b" \t\n,".contains(byte)));
    }
    writeln!(out)?;
    let line = String::from_utf8_lossy(&line).to_lowercase();
    let words = line
        .split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | '\u{feff}'))
        .filter(|word| !word.is_empty());
    Ok((read > 0).then(|| words.rev().map(str::to_owned).collect()))
}

fn play_move(session: &mut Session, name: &str) -> Outcome {
    let title = announced(session.position(), name);
    let events = session.play(name)?;
    say(printable(&title))?;
    for event in events {
        say(format_args!("  {}", printable(&event.text)))?;
        event.says.iter().try_for_each(|says| say_wrapped("    ", &format!("“{says}”")))?;
    }
    Ok(say(format_args!("\n{}", diagram(session.position())))?)
}

/// After an illegal move the game goes on, without the rest of that line.
fn play_typed(session: &mut Session, name: &str, rest: &mut Vec<String>) -> Outcome {
    match play_move(session, name) {
        Err(Failure::Game(error)) if error.kind() == ErrorKind::Move => {
            rest.clear();
            Ok(say(format_args!("{error}."))?)
        }
        outcome => outcome,
    }
}

fn hint(session: &Session) -> Outcome {
    let line = session.hint().run(&AtomicBool::new(false));
    let Some(first) = line.first() else { return Ok(()) };
    let hint = printable(&format!("Hint: play {}.", labelled(session.position(), first)));
    Ok(say(if line.len() > 1 {
        format!("{hint} {}", expected_line(session.position(), &line))
    } else {
        hint
    })?)
}

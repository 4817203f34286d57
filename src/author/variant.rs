//! A copy of a game's rules, to start a new game from.

use std::collections::BTreeSet;

use super::format;
use crate::game::{Description, Error, Game, Position, Settings};
use crate::language::link::{DeclarationId, Linked};
use crate::language::syntax::ast::{Declaration, DeclarationKind, Event};

impl Description {
    /// The text of a new game called `name` that has these rules, with comments and first examples. What this
    /// game inherits is written out, and the libraries that it uses keep the paths that they were read from.
    /// With `credit`, a note names this game.
    ///
    /// # Errors
    ///
    /// If this is a library, or cannot be started.
    pub fn variant(&self, name: &str, credit: bool) -> Result<String, Error> {
        let game = self.game(&Settings::default())?;
        let (linked, unquoted) = (self.linked(), |text: &str| text.replace(['"', '\n'], "'"));
        let mut text = format!("game \"{}\" {{\n", unquoted(name));
        text += "# Say here where the game comes from: region \"…\", source \"…\", assume \"…\".\n";
        if credit {
            text += &format!("note \"A variant of {}.\"\n", unquoted(&self.about().name));
        }
        text += "}\n";
        let (rules, libraries) = needed(linked);
        for library in libraries {
            let path = &linked.sources.get(library).name;
            let built_in = path.strip_suffix(" (built in)").and_then(|path| path.rsplit('/').next());
            let path = built_in.unwrap_or(path);
            text += &format!("use \"{}\"\n", path.strip_suffix(".mg").unwrap_or(path));
        }
        for id in rules {
            let declaration = linked.declaration(id);
            let mut comments: Vec<&str> = linked.comments_above(id);
            comments.extend(hint(&declaration.kind).filter(|_| comments.is_empty()));
            let remarks = declaration.remarks.iter().filter(|remark| !remark.texts.is_empty());
            comments.extend(remarks.map(|remark| linked.sources.text(remark.span)));
            text += &format!("\n{}\n{}\n", comments.join("\n"), without_lapsed(linked, declaration));
        }
        text.push('\n');
        for (id, _) in linked.local_names().filter(|(id, _)| linked.file(id.file).scope_of == 0) {
            let line = format!("{}\n", linked.sources.text(linked.declaration(id).span));
            // It may name something that was left out, or that an earlier line has named.
            text.extend(Self::parse(name, text.clone() + &line).is_ok().then_some(line));
        }
        let examples = examples(&game, &text)?;
        format(name, text + &examples)
    }
}

/// Its text, less each `say` that no longer holds.
fn without_lapsed(linked: &Linked, declaration: &Declaration) -> String {
    let (mut text, start) = (linked.sources.text(declaration.span).to_owned(), declaration.span.start);
    for remark in declaration.all_remarks().into_iter().rev() {
        if remark.texts.is_empty() && remark.span.start > start {
            text.replace_range((remark.span.start - start) as usize..(remark.span.end - start) as usize, "");
        }
    }
    text
}

/// The declarations and libraries that play depends on. A parent's rule may no longer be called.
fn needed(linked: &Linked) -> (Vec<DeclarationId>, BTreeSet<u16>) {
    use DeclarationKind as Kind;
    let is_rule = |kind: &Kind| !matches!(kind, Kind::Game(_) | Kind::Use(_) | Kind::Example(_));
    let roots = linked.in_force().filter(|(_, kind)| is_rule(kind) && kind.name().is_none());
    let mut unread: Vec<DeclarationId> = roots.map(|(id, _)| id).collect();
    let (mut kept, mut libraries) = (unread.iter().copied().collect::<BTreeSet<_>>(), BTreeSet::new());
    while let Some(id) = unread.pop() {
        let lines = linked.sources.text(linked.declaration(id).span).lines();
        let code = lines.flat_map(|line| line.split('#').next()?.split("//").next());
        let is_gap = |letter: char| letter.is_whitespace() || letter.is_ascii_punctuation() && letter != '_';
        for word in code.flat_map(|line| line.split(is_gap)) {
            match linked.find(0, &word.to_lowercase()) {
                Some((named, true)) => unread.extend(kept.insert(named).then_some(named)),
                Some((named, false)) => _ = libraries.insert(named.file),
                None => {}
            }
        }
    }
    let mut rules: Vec<_> = linked.in_force().filter(|(id, _)| kept.contains(id)).collect();
    if rules.iter().any(|(id, _)| id.file != 0) {
        rules.sort_by_key(|(_, kind)| match kind {
            Kind::Option(_) => 0,
            Kind::Players { .. }
            | Kind::Team(_)
            | Kind::Kinds { .. }
            | Kind::Board(_)
            | Kind::Owns { .. }
            | Kind::Place { .. } => 1,
            Kind::Sowing(_) | Kind::Stall(_) | Kind::Var(_) => 2,
            Kind::Event { event: Event::BetweenRounds, .. } => 20,
            Kind::Event { event, .. } => 3 + *event as u8,
            Kind::EndWhen { .. } | Kind::UsualStall => 19,
            _ => 21,
        });
    }
    (rules.into_iter().map(|(id, _)| id).collect(), libraries)
}

fn hint(kind: &DeclarationKind) -> Option<&'static str> {
    Some(match kind {
        DeclarationKind::Board(_) => "# The shape of the board.",
        DeclarationKind::Sowing(_) => "# The way that seeds travel.",
        DeclarationKind::EndWhen { .. } => "# Checked before each turn.",
        DeclarationKind::Event { event, .. } => match event {
            Event::Setup => "# The seeds at the start.",
            Event::Turn => "# What a player does in a turn.",
            Event::EachSeed => "# After each seed. `here` is where it fell.",
            Event::LastSeed => "# When the hand is empty. `here` is where the last seed fell.",
            Event::AfterTurn => "# Once the turn is over.",
            Event::NoMove => "# When a player cannot move.",
            Event::Stall => "# When play would go on without end.",
            Event::BetweenRounds => "# In a match (`--match`), after each round.",
        },
        _ => return None,
    })
}

/// An example of the start, and one of the first move.
fn examples(game: &Game, rules: &str) -> Result<String, Error> {
    let mut position = game.start()?;
    let mut text = format!(
        "\n# `mg test` runs these examples. When you change a rule, change what they expect.\n\
         # A position is the rows from the far side to the near, the stores, and who is to move.\n\n\
         example \"the start\" {{\n{}\n}}\n",
        expectation(&position)
    );
    if let Some(first) = position.legal().first().cloned()
        && position.play(&first).is_ok()
    {
        let example =
            format!("\nexample \"a first move\" {{\nplay {first}\n{}\n}}\n", expectation(&position));
        // A move may be a word that an example cannot hold.
        text.extend(format("", rules.to_owned() + &example).is_ok().then_some(example));
    }
    Ok(text)
}

fn expectation(position: &Position) -> String {
    // In mid-turn a position is written as it began, but `expect` sees the board as it stands.
    let written = position.to_string();
    let fields: Vec<&str> = written.split(' ').take(2).chain(position.to_move().or(Some("-"))).collect();
    match fields.join(" ") {
        _ if written.contains("moves=") || position.to_move() == Some("lot") => {
            format!("expect legal {}", position.legal().join(", "))
        }
        long if long.len() > 80 => format!("expect \"{}\"", long.replace('/', "/\"\n\"")),
        short => format!("expect \"{short}\""),
    }
}

//! What a name stands for, and where that is declared.

use super::highlight::Painter;
use super::imports::imported;
use super::probe::properties_before;
use super::{Draft, Spot, TokenKind};
use crate::language::check::{Properties, Survey, survey};
use crate::language::link::{DeclarationId, Linked};
use crate::language::syntax::ast::{Block, DeclarationKind, Define, ExprKind, Rule, StatementKind, Word};
use crate::language::syntax::{Lexeme, Role, Shape, canonical, lexemes};
use crate::language::text::words::printable;
use crate::language::text::{FileId, Sources, Span};

/// A longer declaration is cut short where it is quoted.
const MAX_QUOTED: usize = 300;

pub enum Meaning<'a> {
    Local(Local<'a>),
    Declared(DeclarationId),
    /// A player, or a word of an option or a variable, with the declaration that lists it.
    Listed(DeclarationId, Span),
    /// A word of the language. It has several roles if the type before the dot is not known.
    Provided(Vec<Role>),
}

/// A parameter, or a name given by `let`, `choose` or `for`.
pub struct Local<'a> {
    pub name: &'a Word,
    /// The line that gives it, without any block.
    line: Span,
}

impl Local<'_> {
    pub fn signature(&self, linked: &Linked) -> String {
        quoted(linked, self.line)
    }
}

impl Draft<'_> {
    /// Where the name at an offset is declared, or the start of the file that `use` or `extends` names
    /// there. From a declaration that replaces an inherited one, it leads to that.
    pub fn definition(&self, offset: usize) -> Option<Spot> {
        self.ask(offset, |offset| {
            let lexemes = lexemes(&self.text);
            let index = index_at(&lexemes, offset)?;
            let (start, mended) = (lexemes[index].start, self.mended_after(&lexemes[index], &lexemes));
            let linked = mended.as_ref().unwrap_or(self.linked());
            let span = match Painter::new(&self.text, &lexemes).kind(index)? {
                TokenKind::String => Span::new(imported(linked, start)?, 0..0),
                TokenKind::Keyword | TokenKind::Comment => return None,
                _ => match meaning(linked, &survey(linked, start), &lexemes, index)? {
                    Meaning::Local(local) => local.name.span,
                    Meaning::Declared(id) => {
                        let name = linked.declaration(id).kind.name()?;
                        let is_here = name.span.file == 0 && name.span.range().contains(&start);
                        inherited(linked, name).filter(|_| is_here).unwrap_or(name.span)
                    }
                    Meaning::Listed(_, span) => span,
                    Meaning::Provided(_) => return None,
                },
            };
            // Past the point, a mended text has offsets of its own.
            let is_moved = mended.is_some() && span.file == 0 && span.range().start > start;
            let shift = |at: u32| (at as usize + self.text.len() - linked.sources.get(0).text.len()) as u32;
            let span =
                if is_moved { Span { start: shift(span.start), end: shift(span.end), ..span } } else { span };
            Some(self.spot(span, &linked.sources))
        })
    }
}

/// The lexeme at an offset. A word that ends there outranks a sign that begins there.
pub fn index_at(lexemes: &[Lexeme<'_>], offset: usize) -> Option<usize> {
    let first = lexemes.partition_point(|lexeme| lexeme.end() < offset);
    let touching = (first..lexemes.len()).take_while(|&index| lexemes[index].start <= offset);
    touching.max_by_key(|&index| lexemes[index].shape != Shape::Sign)
}

/// The nearest parent's declaration of a name.
fn inherited(linked: &Linked, name: &Word) -> Option<Span> {
    let parents = linked.files.iter().skip(1).filter(|file| file.scope_of == 0);
    let mut names = parents.flat_map(|file| &file.tree.declarations).filter_map(|each| each.kind.name());
    names.find(|other| other.text == name.text).map(|other| other.span)
}

/// Names outrank each other as they do for the checker. `survey` is of the word's first byte.
pub fn meaning<'a>(
    linked: &'a Linked,
    survey: &Survey,
    lexemes: &[Lexeme<'_>],
    index: usize,
) -> Option<Meaning<'a>> {
    let (name, offset) = (canonical(lexemes[index].text), lexemes[index].start);
    let declared = linked.find(0, &name).map(|(id, _)| id);
    let provided = |roles: &[Role]| {
        let roles: Vec<Role> = roles.iter().copied().filter(|role| role.has(&name)).collect();
        (!roles.is_empty()).then_some(Meaning::Provided(roles))
    };
    let among = |properties: &Properties| {
        let own = declared.filter(|id| properties.declared.contains(id));
        own.map(Meaning::Declared).or_else(|| provided(&properties.roles))
    };
    let local =
        || locals(linked, offset).into_iter().rfind(|local| local.name.text == name).map(Meaning::Local);
    if let [.., subject, dot] = &lexemes[..index]
        && dot.is(".")
    {
        let own = declared.filter(|&id| linked.declaration(id).kind.is_property()).map(Meaning::Declared);
        let known = properties_before(linked, subject.end());
        return known.as_ref().and_then(among).or(own).or_else(|| provided(&Role::PROPERTIES)).or_else(local);
    }
    let sighting = survey.sightings.first();
    let fitting =
        sighting.filter(|sighting| sighting.fitting.contains(&name)).and_then(|_| listed(linked, &name));
    fitting
        .or_else(|| among(&sighting.filter(|_| name != "opponent")?.bare))
        .or_else(local)
        .or(declared.map(Meaning::Declared))
        .or_else(|| provided(&[Role::Value, Role::Function]))
        .or_else(|| listed(linked, &name))
        .or_else(|| provided(&Role::PROPERTIES))
}

fn listed<'a>(linked: &Linked, name: &str) -> Option<Meaning<'a>> {
    let among = |words: &[Word]| words.iter().find(|word| word.text == name).map(|word| word.span);
    let mut ids = linked.in_force().map(|(id, _)| id).chain(linked.visible(0).map(|(_, id)| id));
    ids.find_map(|id| {
        let span = match &linked.declaration(id).kind {
            DeclarationKind::Players { names, .. } => among(names),
            DeclarationKind::Var(var) => among(&var.words),
            DeclarationKind::Option(option) => {
                let mut values = option.allowed.iter().map(|(value, _)| value);
                values
                    .find(|value| matches!(&value.kind, ExprKind::Name(word) if word == name))
                    .map(|value| value.span)
            }
            _ => None,
        };
        Some(Meaning::Listed(id, span?))
    })
}

/// The local names at an offset of the first file, the innermost last.
pub fn locals(linked: &Linked, offset: usize) -> Vec<Local<'_>> {
    let mut declarations = linked.file(0).tree.declarations.iter();
    let Some(declaration) = declarations.find(|each| each.span.range().contains(&offset)) else {
        return Vec::new();
    };
    let (parameters, body) = match &declaration.kind {
        DeclarationKind::Rule(Rule { parameters, body, .. }) => (&parameters[..], Some(body)),
        DeclarationKind::Define(Define { parameters, .. }) => (&parameters[..], None),
        DeclarationKind::Event { body, .. } => (&[][..], Some(body)),
        DeclarationKind::EndWhen { body, .. } => (&[][..], body.as_ref()),
        _ => return Vec::new(),
    };
    let line = body.map_or(declaration.span, |body| before(declaration.span, body));
    let mut locals = parameters.iter().map(|name| Local { name, line }).collect();
    body.into_iter().for_each(|body| gather(body, offset, &mut locals));
    locals
}

fn gather<'a>(block: &'a Block, offset: usize, locals: &mut Vec<Local<'a>>) {
    let holds = |span: Span| span.range().contains(&offset);
    for statement in block.statements.iter().filter(|_| holds(block.span)) {
        let line = statement.span;
        let is_given = |name: &&Word| line.range().end <= offset || holds(name.span);
        match &statement.kind {
            StatementKind::Let { name, .. } => {
                locals.extend(Some(name).filter(is_given).map(|name| Local { name, line }))
            }
            StatementKind::Choose { name, or, .. } => {
                locals.extend(or.iter().chain([name]).filter(is_given).map(|name| Local { name, line }))
            }
            StatementKind::For { name, body, .. } if holds(body.span) || holds(name.span) => {
                locals.push(Local { name, line: before(line, body) });
                gather(body, offset, locals);
            }
            StatementKind::When { arms, otherwise } => arms
                .iter()
                .map(|(_, body)| body)
                .chain(otherwise)
                .for_each(|body| gather(body, offset, locals)),
            StatementKind::While { body, .. }
            | StatementKind::Repeat { body, .. }
            | StatementKind::As { body, .. } => gather(body, offset, locals),
            _ => {}
        }
    }
}

fn before(whole: Span, block: &Block) -> Span {
    Span { end: block.span.start, ..whole }
}

/// A declaration on one line, without its block.
pub fn signature(linked: &Linked, id: DeclarationId) -> String {
    let declaration = linked.declaration(id);
    match &declaration.kind {
        DeclarationKind::Rule(Rule { body, .. })
        | DeclarationKind::Event { body, .. }
        | DeclarationKind::EndWhen { body: Some(body), .. } => quoted(linked, before(declaration.span, body)),
        _ => quoted(linked, declaration.span),
    }
}

/// Some code on one line, without its comments.
fn quoted(linked: &Linked, span: Span) -> String {
    let (mut line, mut end) = (String::new(), 0);
    for lexeme in lexemes(linked.sources.text(span)).iter().filter(|lexeme| lexeme.shape != Shape::Comment) {
        if line.len() > MAX_QUOTED {
            return printable(&line) + " …";
        }
        line.extend([if lexeme.start > end { " " } else { "" }, lexeme.text]);
        end = lexeme.end();
    }
    printable(&line)
}

/// The last part of a file's name.
pub fn file_name(sources: &Sources, file: FileId) -> String {
    printable(sources.get(file).name.rsplit(['/', '\\']).next().unwrap_or_default())
}

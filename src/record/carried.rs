//! The text of a description and of all that it imports, as a record carries it.

use std::io;

use super::mistake;
use crate::game::{Description, Error};
use crate::language::link::{Files, Linked};
use crate::language::syntax::ast::DeclarationKind;
use crate::language::text::words::is_control;

/// What may stand around the name in an `import:` line, and so not in the name of a file.
pub const QUOTES: [char; 3] = ['"', '“', '”'];

/// The description's own file is the first.
#[derive(Clone, Debug, Default)]
pub struct Carried {
    pub files: Vec<File>,
    /// The record's last line, if that is not `end of record`.
    pub cut_short_at: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct File {
    pub name: String,
    /// What each `extends` and `use` asks for, and the name of the file that it got.
    pub imports: Vec<(String, String)>,
    pub lines: Vec<String>,
}

impl File {
    pub fn text(&self) -> String {
        self.lines.join("\n")
    }
}

/// A control character can only be a blank, or part of a comment or a name.
fn plain(line: &str) -> String {
    line.replace(|letter| letter != '\t' && is_control(letter), " ").trim_end_matches([' ', '\t']).to_owned()
}

fn is_same(one: &str, other: &str) -> bool {
    plain(one).to_lowercase() == plain(other).to_lowercase()
}

impl Carried {
    pub fn of(description: &Description) -> Self {
        let mut files: Vec<File> = Vec::new();
        for (path, text) in description.files() {
            // The folders are the player's own business, and mean nothing to whoever gets the record.
            let own = plain(path.rsplit(['/', '\\']).next().unwrap_or(path)).replace(QUOTES, "'");
            let mut name = own.trim().to_owned();
            if name.is_empty() || files.iter().any(|file| is_same(&file.name, &name)) {
                name = format!("{}/{name}", files.len() + 1);
            }
            files.push(File { name, imports: Vec::new(), lines: text.lines().map(plain).collect() });
        }
        for (importer, wanted, found) in imports(description.linked()) {
            let import = (plain(wanted), files[found].name.clone());
            files[importer].imports.push(import);
        }
        Self { files, cut_short_at: None }
    }

    pub fn description(&self) -> Result<Description, Error> {
        match (self.cut_short_at, self.files.first()) {
            (None, Some(own)) => Description::parse_with(&own.name, own.text(), self),
            (line, _) => Err(mistake(
                line.unwrap_or_default(),
                "the record is cut short: it should go on to its whole description, and then to `end of record`",
            )),
        }
    }
}

/// It never answers that there is no such file, since a built-in one would then be taken.
impl Files for Carried {
    fn find(&self, wanted: &str, importer: &str) -> io::Result<Option<(String, Vec<u8>)>> {
        let named = |name: &str| self.files.iter().find(|file| is_same(&file.name, name));
        let import =
            named(importer).and_then(|file| file.imports.iter().find(|(own, _)| is_same(own, wanted)));
        let file = import.and_then(|(_, name)| named(name)).filter(|file| file.name != importer);
        let file = file.ok_or_else(|| io::Error::other("the record does not carry it"))?;
        Ok(Some((file.name.clone(), file.text().into_bytes())))
    }
}

/// For each `extends` and `use`: the file that it is in, what it asks for, and the file that it got.
fn imports(linked: &Linked) -> Vec<(usize, &str, usize)> {
    let mut found = Vec::new();
    // A game shares one list of libraries with its parents, and theirs come first.
    let mut libraries: Vec<_> = linked.files.iter().map(|file| file.scope.libraries.iter()).collect();
    for (index, file) in linked.files.iter().enumerate().rev() {
        for declaration in &file.tree.declarations {
            match &declaration.kind {
                DeclarationKind::Game(heading) => found.extend(heading.extends.as_ref().and_then(|name| {
                    let parent = linked.files.iter().position(|file| file.imported_at == Some(name.span))?;
                    Some((index, name.text.as_str(), parent))
                })),
                DeclarationKind::Use(names) => {
                    let got = names.iter().zip(&mut libraries[usize::from(file.scope_of)]);
                    found.extend(got.map(|(name, &library)| (index, name.text.as_str(), library.into())));
                }
                _ => {}
            }
        }
    }
    found
}

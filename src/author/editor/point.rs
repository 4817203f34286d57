//! Where a point stands among lines and brackets, in a text that need not be readable.

use std::ops::Range;

use crate::language::syntax::{Lexeme, Role, Shape, goes_on, sections};

pub struct Point<'a> {
    /// The declaration that it is in, or a few that are laid out as one.
    pub section: Range<usize>,
    /// What kind of line can stand here.
    pub role: Role,
    /// Its line so far, without comments or the insides of blocks.
    pub line: Vec<&'a Lexeme<'a>>,
    /// How many braces are open.
    pub braces: usize,
    /// Whether the line before ends with a block.
    pub after_block: bool,
}

impl<'a> Point<'a> {
    /// The point at which a word begins, or would.
    pub fn at(offset: usize, text: &str, lexemes: &'a [Lexeme<'a>]) -> Self {
        let section = sections(text).into_iter().rfind(|section| section.start <= offset).unwrap_or_default();
        let mut point =
            Self { section, role: Role::Declaration, line: Vec::new(), braces: 0, after_block: false };
        let [from, to] =
            [point.section.start, offset].map(|at| lexemes.partition_point(|each| each.start < at));
        let (mut outer, mut parentheses) = (Vec::new(), 0_usize);
        for lexeme in lexemes[from..to].iter().filter(|lexeme| lexeme.shape != Shape::Comment) {
            if parentheses == 0 {
                point.end_line_before(lexeme.start, lexeme.text, text);
            }
            match lexeme.text {
                "{" => {
                    let inner = point.role_of_block();
                    point.line.push(lexeme);
                    outer.push((point.role, std::mem::take(&mut point.line)));
                    (point.role, point.after_block, parentheses) = (inner, false, 0);
                }
                "}" => {
                    (point.role, point.line) = outer.pop().unwrap_or((Role::Declaration, Vec::new()));
                    point.line.push(lexeme);
                    parentheses = 0;
                }
                ";" => point.line.clear(),
                sign => {
                    parentheses =
                        (parentheses + usize::from(sign == "(")).saturating_sub(usize::from(sign == ")"));
                    point.line.push(lexeme);
                }
            }
        }
        if parentheses == 0 {
            let next = lexemes.get(to).filter(|next| next.start == offset);
            point.end_line_before(offset, next.map_or("", |next| next.text), text);
        }
        Self { braces: outer.len(), ..point }
    }

    fn end_line_before(&mut self, offset: usize, next: &str, text: &str) {
        let Some(last) = self.line.last() else { return };
        if text[last.end().min(offset)..offset].contains('\n') && !goes_on(last.text, next) {
            self.after_block = last.is("}");
            self.line.clear();
        }
    }

    fn role_of_block(&self) -> Role {
        match self.role {
            Role::Declaration if self.begins_with("game") => Role::Detail,
            Role::Declaration if self.begins_with("example") => Role::Step,
            _ => Role::Statement,
        }
    }

    pub fn begins_with(&self, word: &str) -> bool {
        self.line.first().is_some_and(|first| first.is(word))
    }

    pub fn follows(&self, word: &str) -> bool {
        self.line.last().is_some_and(|last| last.is(word))
    }

    /// Its line so far, as the grammar is given it.
    pub fn written(&self) -> String {
        self.line.iter().map(|lexeme| lexeme.text).collect::<Vec<_>>().join(" ")
    }

    pub fn open_parentheses(&self) -> usize {
        let count = |sign| self.line.iter().filter(|lexeme| lexeme.is(sign)).count();
        count("(").saturating_sub(count(")"))
    }
}

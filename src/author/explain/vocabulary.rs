//! The game's own words for holes, seeds and stores, in the sentences that we write.

use std::collections::HashSet;

use crate::language::model::{Noun, Rules, Wording};
use crate::language::text::words::capitalised;

pub struct Vocabulary<'a> {
    /// Our word, the game's, and whether the sheet has introduced it.
    nouns: Vec<(Noun, &'a Noun, bool)>,
    /// Those of our words that the author's sentences prefer. The game's are then given only once.
    plain: Vec<Noun>,
    /// Whether no side has an inner row and an outer, so that only one hole is opposite another.
    pub has_single_rows: bool,
}

impl<'a> Vocabulary<'a> {
    pub fn new(rules: &'a Rules, literal: bool) -> Self {
        let (ours, theirs, board) = (Wording::default(), &rules.wording, &rules.board);
        let pairs = [(ours.hole, &theirs.hole), (ours.seed, &theirs.seed), (ours.store, &theirs.store)];
        let differing = pairs.into_iter().filter(|(ours, theirs)| !literal && ours != *theirs);
        let sentences: HashSet<_> = theirs.sentences.values().flatten().collect();
        let uses = |noun: &Noun| {
            let words =
                sentences.iter().flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric()));
            words
                .filter(|word| word.eq_ignore_ascii_case(&noun.one) || word.eq_ignore_ascii_case(&noun.many))
                .count()
        };
        Self {
            plain: differing
                .clone()
                .filter(|(ours, theirs)| uses(ours) > uses(theirs))
                .map(|pair| pair.0)
                .collect(),
            nouns: differing.map(|(ours, theirs)| (ours, theirs, false)).collect(),
            has_single_rows: board.layout.rows <= 2
                && board.everyone().iter().all(|player| board.home_rows(player).len() <= 1),
        }
    }

    /// A library's comment serves every board, and so says more than one of single rows needs.
    pub fn for_the_board(&self, comment: &str) -> String {
        let simpler = [
            ("inner row", "row"),
            ("outer row", "row"),
            ("nearest hole opposite", "hole opposite"),
            ("everything opposite", "the hole opposite"),
        ];
        let changes = simpler.iter().filter(|_| self.has_single_rows);
        changes.fold(comment.to_owned(), |text, (general, simple)| text.replace(general, simple))
    }

    pub fn applied(&self, text: &str) -> String {
        self.translated(text, &mut [true; 3])
    }

    /// The same, but the first use of each word gives both: "6 holes (casitas)".
    pub fn introducing(&mut self, text: &str) -> String {
        let mut known: Vec<bool> = self.nouns.iter().map(|noun| noun.2).collect();
        let text = self.translated(text, &mut known);
        self.nouns.iter_mut().zip(known).for_each(|(noun, known)| noun.2 = known);
        text
    }

    /// What stands in quotation marks is the author's, and is left alone.
    fn translated(&self, text: &str, known: &mut [bool]) -> String {
        let (mut out, mut quotes) = (String::new(), 0);
        for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
            let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
            let found = self.nouns.iter().enumerate().find_map(|(index, (ours, theirs, _))| {
                let forms = [(&ours.one, &theirs.one), (&ours.many, &theirs.many)];
                Some((index, forms.into_iter().find(|form| form.0.eq_ignore_ascii_case(word))?.1))
            });
            match found.filter(|_| quotes == 0) {
                Some((index, local)) if !std::mem::replace(&mut known[index], true) => {
                    out += &format!("{word} ({local})");
                }
                Some((index, local)) if !self.plain.contains(&self.nouns[index].0) => {
                    let follows_a = out.rsplit(' ').nth(1).is_some_and(|last| last.eq_ignore_ascii_case("a"));
                    if follows_a
                        && out.ends_with(' ')
                        && local.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u'])
                    {
                        out.insert(out.len() - 1, 'n');
                    }
                    out += &if word.starts_with(char::is_uppercase) {
                        capitalised(local)
                    } else {
                        local.clone()
                    };
                }
                _ => out += word,
            }
            out += &piece[word.len()..];
            quotes = (quotes + i32::from(piece.ends_with('“')) - i32::from(piece.ends_with('”'))).max(0);
        }
        out
    }
}

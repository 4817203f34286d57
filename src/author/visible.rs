//! What a player can see besides the counts of the holes and stores, with none of the description's names.
//! Snapshots store what this gives, so it must never change.

use super::viewer::{Digest, Viewer};
use crate::engine::Frame;
use crate::game::Game;
use crate::language::link::DeclarationId;
use crate::language::model::{Holder, Id, Kind, Lasting, Rules, Site};
use crate::language::syntax::ast::DeclarationKind;

/// One variable: the owners, the closed holes, a kind of seed, or one that the author has documented.
struct Shown {
    index: usize,
    label: String,
    /// Its words in the order declared, since they go by number.
    words: Vec<Id>,
    /// What it held when it was last looked at, and the digest of that.
    last: (Vec<i64>, u64),
}

pub struct Visible<'a> {
    game: &'a Game,
    variables: Vec<Shown>,
    pits: Vec<Id>,
}

impl<'a> Visible<'a> {
    pub fn new(game: &'a Game) -> Self {
        let rules = &game.notation().rules;
        let shown = |index: usize| {
            let (variable, mut words) = (&rules.variables[index], Vec::new());
            let label = match rules.kinds.iter().position(|kind| kind.lane == Some(index)) {
                Some(kind) => format!("kind{}", kind + 1),
                None if [rules.owner, rules.closed].contains(&Some(index)) => variable.name.clone(),
                None if variable.lasting == Lasting::Turn => return None,
                None => {
                    words = documented(game, index)?;
                    (if variable.holder == Holder::Place || variable.kind == Kind::Place {
                        "mark"
                    } else {
                        "variable"
                    })
                    .to_owned()
                }
            };
            Some(Shown { index, label, words, last: (Vec::new(), 0) })
        };
        let pits =
            rules.board.everywhere().iter().filter(|&place| rules.board.place(place).site == Site::Aside);
        Self { game, variables: (0..rules.variables.len()).filter_map(shown).collect(), pits: pits.collect() }
    }

    /// Keeps only what two different descriptions can be held to: the author's variables that both have, by name.
    pub fn shared_with(mut self, other: &Game) -> Self {
        let theirs = Visible::new(other);
        let name = |game: &Game, shown: &Shown| game.notation().rules.variables[shown.index].name.clone();
        let game = self.game;
        self.variables.retain(|own| {
            !own.is_the_authors()
                || theirs
                    .variables
                    .iter()
                    .any(|each| each.is_the_authors() && name(other, each) == name(game, own))
        });
        self.pits.retain(|&own| {
            theirs.pits.iter().any(|&pit| other.board().place_name(pit) == game.board().place_name(own))
        });
        self
    }

    fn rules(&self) -> &'a Rules {
        &self.game.notation().rules
    }

    /// Such as `closed=a1,b1` and `variable=3,0`, sorted.
    pub fn items(&self, viewer: &Viewer<'_>, frame: Frame<'_>) -> Vec<String> {
        let pits = self.pits.iter().filter_map(|&pit| {
            let (count, owner) = (frame.seeds()[usize::from(pit)], self.rules().board.place(pit).owner);
            (count > 0).then(|| {
                if owner == 0 {
                    format!("pit={count}")
                } else {
                    format!("pit={}:{count}", viewer.seat(owner))
                }
            })
        });
        let mut items: Vec<String> = self
            .variables
            .iter()
            .filter_map(|shown| shown.item(self.game, viewer, frame))
            .chain(pits)
            .collect();
        items.sort();
        items
    }

    /// Stands for the items, in any order.
    pub fn digest(&mut self, viewer: &Viewer<'_>, frame: Frame<'_>) -> u64 {
        let mut sum = self
            .rules()
            .board
            .teams
            .iter()
            .fold(0u64, |sum, team| sum.wrapping_add(Digest::default().and(team.0[0]).0));
        for shown in &mut self.variables {
            if shown.last.0 != frame.variable(shown.index) {
                let digest = shown.item(self.game, viewer, frame).map_or(0, |item| Digest::of(&item).0);
                shown.last = (frame.variable(shown.index).to_vec(), digest);
            }
            sum = sum.wrapping_add(shown.last.1);
        }
        let pits = self
            .pits
            .iter()
            .map(|&pit| (frame.seeds()[usize::from(pit)] as u64, self.rules().board.place(pit).owner));
        pits.filter(|&(count, _)| count > 0)
            .fold(sum, |sum, (count, owner)| sum.wrapping_add(Digest(count).and(owner.into()).0))
    }

    /// Whether a variable of the author's marks a place.
    pub fn is_marked(&self, frame: Frame<'_>, place: Id) -> bool {
        let (rules, blank) = (self.rules(), self.game.program().blank.view());
        let marks = |shown: &Shown| {
            let (index, variable) = (shown.index, &rules.variables[shown.index]);
            let players = (0..=rules.board.players.len() as Id)
                .filter(|&player| (player == 0) == (variable.holder == Holder::Game));
            match variable.holder {
                Holder::Place => {
                    frame.marks(index)[usize::from(place)] != blank.marks(index)[usize::from(place)]
                }
                _ if variable.first.is_set() => {
                    players.into_iter().any(|player| frame.elements(index, player).has(place))
                }
                _ => players.into_iter().any(|player| frame.number(index, player) == i64::from(place)),
            }
        };
        place != 0 && self.variables.iter().filter(|shown| shown.label == "mark").any(marks)
    }

    /// Whether an owner, a closed hole or a variable of the author's differs.
    pub fn marks_differ(&self, a: Frame<'_>, b: Frame<'_>) -> bool {
        self.variables.iter().any(|shown| {
            !shown.label.starts_with("kind") && a.variable(shown.index) != b.variable(shown.index)
        })
    }
}

/// The variable's words, if it has a comment, a `say` or a `call`.
fn documented(game: &Game, index: usize) -> Option<Vec<Id>> {
    let (rules, linked) = (&game.notation().rules, game.description().linked());
    let declared = |file: usize| match linked.find(file as u16, &rules.variables[index].name) {
        Some((id, _)) => match &linked.declaration(id).kind {
            DeclarationKind::Var(var) => Some((id, var)),
            _ => None,
        },
        None => None,
    };
    let (id, var): (DeclarationId, _) = (0..linked.files.len()).find_map(declared)?;
    let word = |name: &str| rules.words.iter().position(|word| word == name).map_or(0, |at| at as Id + 1);
    let is_documented = rules.wording.variable(index).is_some() || !linked.comments_above(id).is_empty();
    is_documented.then(|| var.words.iter().map(|each| word(&each.text)).collect())
}

impl Shown {
    fn is_the_authors(&self) -> bool {
        matches!(self.label.as_str(), "mark" | "variable")
    }

    /// None if it marks nothing.
    fn item(&self, game: &Game, viewer: &Viewer<'_>, frame: Frame<'_>) -> Option<String> {
        let (rules, board) = (&game.notation().rules, game.board());
        let variable = &rules.variables[self.index];
        let place = |id: Id| viewer.fixed_name(id).unwrap_or_else(|| "pit".to_owned());
        let value = |value: i64| match variable.kind {
            Kind::Player | Kind::Place if value == 0 => "none".to_owned(),
            Kind::Player => viewer.seat(value as Id),
            Kind::Place => place(value as Id),
            Kind::Word(_) => format!(
                "word{}",
                self.words.iter().position(|&word| i64::from(word) == value).map_or(0, |at| at + 1)
            ),
            kind => rules.name_of(kind, value),
        };
        let one = |player: Id, joint: &str| match variable.first.is_set() {
            true => frame
                .elements(self.index, player)
                .iter()
                .map(|id| value(id.into()))
                .collect::<Vec<_>>()
                .join(joint),
            false => value(frame.number(self.index, player)),
        };
        let values: Vec<String> = match variable.holder {
            Holder::Game => vec![one(0, ",")],
            Holder::Player => board.everyone().iter().map(|player| one(player, "+")).collect(),
            Holder::Place => {
                let [now, first] = [frame, game.program().blank.view()].map(|frame| frame.marks(self.index));
                let changed =
                    board.real_places().iter().filter(|&id| now[usize::from(id)] != first[usize::from(id)]);
                changed.map(|id| format!("{}:{}", place(id), value(now[usize::from(id)].into()))).collect()
            }
        };
        values.iter().any(|value| !value.is_empty()).then(|| format!("{}={}", self.label, values.join(",")))
    }
}

//! The `key=value` parts of a position.

use super::Notation;
use crate::model::{Do, Fact, Holder, Id, Kind, Lasting, MAX_NUMBER, MAX_SEEDS, Rules, Set, Site, Statement};
use crate::program::Register;
use crate::program::layout::{HAND, PASSES, QUIET, SEEDS, register_of};
use crate::text::words::{excerpt, quoted_series};

pub struct Field {
    pub key: String,
    pub kept: Kept,
    /// A register that no rule reads can be given, but is not written.
    pub is_written: bool,
}

pub enum Kept {
    Register(Register, Kind),
    Variable(usize),
    /// One place, or one for each player.
    Places(Vec<Id>),
}

pub fn of(rules: &Rules, matters: impl Fn(Fact) -> bool) -> Vec<Field> {
    let mut fields: Vec<Field> = Vec::new();
    let aside = |site| matches!(site, Site::LeftEnd | Site::RightEnd | Site::Aside);
    for (id, place) in rules.board.places.iter().enumerate().filter(|(_, place)| aside(place.site)) {
        match fields.iter_mut().find(|field| field.key == place.name) {
            Some(Field { kept: Kept::Places(places), .. }) => places.push(id as Id),
            _ => fields.push(Field {
                key: place.name.clone(),
                kept: Kept::Places(vec![id as Id]),
                is_written: true,
            }),
        }
    }
    let variables =
        rules.variables.iter().enumerate().filter(|(_, variable)| variable.lasting != Lasting::Turn);
    fields.extend(variables.map(|(index, variable)| Field {
        key: variable.name.clone(),
        kept: Kept::Variable(index),
        is_written: true,
    }));
    let facts = [
        ("round", Fact::Round, Kind::Number),
        ("starter", Fact::Starter, Kind::Player),
        ("turns", Fact::Turns, Kind::Number),
        ("last_mover", Fact::LastMover, Kind::Player),
        ("repeated", Fact::Repeated, Kind::Truth),
    ];
    let registers = facts.map(|(key, fact, kind)| (key, register_of(fact), kind, matters(fact)));
    let may_pause = |event: &Vec<Statement>| Statement::any(event, &|action| matches!(action, Do::Choose(_)));
    let registers = registers.into_iter().chain([
        ("passes", PASSES, Kind::Number, rules.turns[0].no_move.iter().any(may_pause)),
        ("quiet", QUIET, Kind::Number, rules.stall_turns.is_some()),
        ("hand", HAND, Kind::Number, true),
    ]);
    fields.extend(registers.map(|(key, register, kind, is_written)| Field {
        key: key.to_owned(),
        kept: Kept::Register(register, kind),
        is_written,
    }));
    fields
}

fn joined(parts: impl Iterator<Item = String>, joint: &str) -> String {
    let parts: Vec<String> = parts.collect();
    if parts.is_empty() { "none".to_owned() } else { parts.join(joint) }
}

fn is_none(text: &str) -> bool {
    matches!(text, "" | "none" | "nothing" | "nowhere" | "nobody")
}

pub fn read_number(text: &str, low: i64, high: i64) -> Result<i64, String> {
    let number = text.parse().ok().filter(|number| (low..=high).contains(number));
    number.ok_or_else(|| format!("`{}` is not a whole number from {low} to {high}", excerpt(text)))
}

impl Notation {
    pub(super) fn field_value(&self, field: &Field, words: &[i64]) -> String {
        let index = match &field.kept {
            Kept::Register(register, kind) => return self.name_of(*kind, words[usize::from(*register)]),
            Kept::Places(places) => {
                return joined(
                    places.iter().map(|&place| self.seeds(words)[usize::from(place)].to_string()),
                    ",",
                );
            }
            Kept::Variable(index) => *index,
        };
        let (variable, at) = (&self.rules.variables[index], self.layout.variables[index].clone());
        let one = |at: usize, joint: &str| match variable.first.is_set() {
            true => joined(
                self.layout.set(words, at).iter().map(|element| self.name_of(variable.kind, element.into())),
                joint,
            ),
            false => self.name_of(variable.kind, words[at]),
        };
        match variable.holder {
            Holder::Game => one(at.start, ","),
            Holder::Player => joined(
                at.clone()
                    .step_by(at.len() / (self.rules.board.players.len() + 1))
                    .skip(1)
                    .map(|at| one(at, "+")),
                ",",
            ),
            Holder::Place => {
                let marks = self
                    .rules
                    .board
                    .everywhere()
                    .iter()
                    .filter_map(|place| Some((place, self.mark(index, words, place)?)));
                joined(marks.map(|(place, value)| format!("{}:{value}", self.place_name(place))), ",")
            }
        }
    }

    /// The value of a variable of holes at one place, unless that is its first value.
    fn mark(&self, variable: usize, words: &[i64], place: Id) -> Option<String> {
        let [now, first] = [words, &self.blank]
            .map(|words| self.layout.lane(words, self.layout.variables[variable].start)[usize::from(place)]);
        (now != first).then(|| self.name_of(self.rules.variables[variable].kind, now.into()))
    }

    /// What the game's own variables say of a place, as `(name, value)`.
    pub fn marks(&self, words: &[i64], place: Id) -> Vec<(String, String)> {
        let own = self.rules.variables.iter().enumerate();
        let own = own.filter(|&(index, variable)| {
            variable.lasting != Lasting::Turn && ![self.rules.owner, self.rules.closed].contains(&Some(index))
        });
        let marks = own.filter_map(|(index, variable)| {
            let at = self.layout.variables[index].clone();
            let holds = |words: &[i64], at: usize| {
                if variable.first.is_set() {
                    self.layout.set(words, at).has(place)
                } else {
                    words[at] == i64::from(place)
                }
            };
            let value = match variable.holder {
                Holder::Place => self.mark(index, words, place)?,
                _ if variable.kind != Kind::Place => return None,
                Holder::Game if holds(words, at.start) == holds(&self.blank, at.start) => return None,
                Holder::Game => self.name_of(Kind::Truth, holds(words, at.start).into()),
                Holder::Player => {
                    let each = at.len() / (self.rules.board.players.len() + 1);
                    let player = self
                        .rules
                        .board
                        .everyone()
                        .iter()
                        .find(|&player| holds(words, at.start + usize::from(player) * each))?;
                    self.name_of(Kind::Player, player.into())
                }
            };
            Some((variable.name.clone(), value))
        });
        marks.collect()
    }

    pub(super) fn read_field(&self, field: &Field, text: &str, words: &mut [i64]) -> Result<(), String> {
        match &field.kept {
            Kept::Register(register, Kind::Number) => {
                let (low, high) =
                    (i64::from(field.key == "round"), if *register == HAND { MAX_SEEDS } else { MAX_NUMBER });
                words[usize::from(*register)] = read_number(text, low, high)?;
            }
            Kept::Register(_, Kind::Player) if field.key == "starter" && is_none(text) => {
                return Err("a player starts each round".to_owned());
            }
            Kept::Register(register, kind) => {
                words[usize::from(*register)] = self.read_value(*kind, text, MAX_NUMBER)?
            }
            Kept::Places(places) => {
                for (&place, count) in places.iter().zip(exactly(text, places.len())?) {
                    self.layout.lane_mut(words, SEEDS.into())[usize::from(place)] =
                        read_number(count, 0, MAX_SEEDS)? as i16;
                }
            }
            Kept::Variable(index) => self.read_variable(*index, text, words)?,
        }
        Ok(())
    }

    fn read_variable(&self, index: usize, text: &str, words: &mut [i64]) -> Result<(), String> {
        let (variable, at) = (&self.rules.variables[index], self.layout.variables[index].clone());
        let one = |text: &str, at: usize, words: &mut [i64]| {
            if variable.first.is_set() {
                let elements = text
                    .split([',', '+'])
                    .map(|element| self.read_value(variable.kind, element, 0).map(|id| id as Id));
                self.layout.put_set(words, at, elements.collect::<Result<Set, String>>()?);
            } else {
                words[at] = self.read_value(variable.kind, text, MAX_NUMBER)?;
            }
            Ok::<(), String>(())
        };
        let players = self.rules.board.players.len();
        match variable.holder {
            Holder::Game => one(text, at.start, words)?,
            Holder::Player => {
                for (text, at) in
                    exactly(text, players)?.zip(at.clone().step_by(at.len() / (players + 1)).skip(1))
                {
                    one(text, at, words)?;
                }
            }
            Holder::Place => {
                words[at.clone()].copy_from_slice(&self.blank[at.clone()]);
                for mark in text.split(',').filter(|mark| !is_none(mark)) {
                    let form = || format!("`{}` should be a hole, a colon and its value", excerpt(mark));
                    let (place, value) =
                        mark.split_once(':').filter(|(place, _)| !is_none(place)).ok_or_else(form)?;
                    let (place, value) = (
                        self.read_value(Kind::Place, place, 0)?,
                        self.read_value(variable.kind, value, MAX_SEEDS)?,
                    );
                    self.layout.lane_mut(words, at.start)[place as usize] = value as i16;
                }
            }
        }
        Ok(())
    }

    pub(super) fn read_value(&self, kind: Kind, text: &str, largest: i64) -> Result<i64, String> {
        let values = match kind {
            Kind::Number => return read_number(text, -largest, largest),
            Kind::Truth if text == "no" => return Ok(0),
            Kind::Truth => Set::of(1),
            Kind::Player => self.rules.board.everyone(),
            Kind::Direction => Set::up_to(2),
            Kind::Place => self.rules.board.everywhere(),
            Kind::Word(words) => words,
        };
        let named = |id: Id| self.name_of(kind, id.into());
        // A word of the game may itself be `none`, so that is tried last.
        let found = values
            .iter()
            .find(|&id| named(id) == text)
            .or((kind != Kind::Truth && is_none(text)).then_some(0));
        found.map(i64::from).ok_or_else(|| match kind {
            Kind::Place => format!("`{}` is not a place on this board", excerpt(text)),
            Kind::Truth => format!("`{}` should be `yes` or `no`", excerpt(text)),
            _ => format!("`{}` should be {}", excerpt(text), quoted_series(values.iter().map(named), "or")),
        })
    }
}

fn exactly(text: &str, count: usize) -> Result<impl Iterator<Item = &str>, String> {
    match text.split(',').count() {
        given if given == count => Ok(text.split(',')),
        _ if count == 1 => Err("it takes one number".to_owned()),
        given => Err(format!("it takes {count} values, one for each player, not {given}")),
    }
}

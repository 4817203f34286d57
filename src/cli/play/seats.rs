//! Who plays each side.

use crate::{Game, Level};
use clap::ValueEnum;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::setup::name_and_value;
use crate::page::Computer;

const CHOICES: &str = "a side is played by human, random, easy, medium or hard";

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Who {
    Human,
    Random,
    Easy,
    Medium,
    Hard,
}

#[derive(clap::Args)]
pub struct Seating {
    /// Who plays South [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true)]
    south: Option<Who>,
    /// Who plays North [default: medium]
    #[arg(long, value_name = "WHO", ignore_case = true)]
    north: Option<Who>,
    /// Who plays any side, by its name; may be repeated
    #[arg(long, value_name = "NAME=WHO", value_parser = name_and_who)]
    player: Vec<(String, Who)>,
}

fn name_and_who(text: &str) -> Result<(String, Who), String> {
    let (name, who) = name_and_value(text)?;
    Ok((name.to_lowercase(), Who::from_str(&who, true).map_err(|_| CHOICES)?))
}

/// Who plays each side.
pub struct Seats {
    players: Vec<(String, Who)>,
    /// The computer player of each side that has one, and of the lot.
    computers: Vec<(String, Computer)>,
}

impl Seating {
    /// Unless the flags or a record's `saved` seats say otherwise, a person plays the first side against `medium`.
    pub fn seats(&self, game: &Game, saved: &[(String, String)]) -> Outcome<Seats> {
        let players = game.players();
        let mut who: Vec<Who> =
            (0..players.len()).map(|index| if index == 0 { Who::Human } else { Who::Medium }).collect();
        let saved = saved.iter().map(|(name, who)| {
            let unknown =
                |_| Failure::Input(format!("the record's `players:` line has {name}={who}, but {CHOICES}"));
            Ok((name.as_str(), Who::from_str(who, true).map_err(unknown)?))
        });
        let saved = saved.collect::<Outcome<Vec<_>>>()?;
        let sides = [("south", self.south), ("north", self.north)]
            .into_iter()
            .filter_map(|(name, who)| Some((name, who?)));
        for (name, chosen) in
            saved.into_iter().chain(sides).chain(self.player.iter().map(|(name, who)| (name.as_str(), *who)))
        {
            let unknown = || {
                Failure::Input(format!(
                    "this game has no player `{name}`; its players are {}",
                    players.join(", ")
                ))
            };
            who[players.iter().position(|player| player == name).ok_or_else(unknown)?] = chosen;
        }
        let players: Vec<_> = players.iter().cloned().zip(who).collect();
        let sides = players.iter().cloned().chain([("lot".to_owned(), Who::Random)]);
        let computers = sides.filter_map(|(name, who)| Some((name, Computer::new(who.level()?)))).collect();
        Ok(Seats { players, computers })
    }
}

impl Who {
    fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Random => Some(Level::Random),
            Self::Easy => Some(Level::Easy),
            Self::Medium => Some(Level::Medium),
            Self::Hard => Some(Level::Hard),
        }
    }
}

impl Seats {
    /// Each player's name and who plays that side, as the flags spell it.
    pub fn names(&self) -> Vec<(String, String)> {
        let word = |who: &Who| who.to_possible_value().unwrap_or_default().get_name().to_owned();
        self.players.iter().map(|(name, who)| (name.clone(), word(who))).collect()
    }

    /// None if a person plays that side.
    pub fn computer(&self, side: &str) -> Option<&Computer> {
        self.computers.iter().find(|(name, _)| name == side).map(|(_, computer)| computer)
    }
}

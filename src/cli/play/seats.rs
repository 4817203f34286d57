//! Who plays each side.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use clap::ValueEnum;
use mg::{Game, Level, Opponent, Position, Random};

use crate::cli::failure::{Failure, Outcome};
use crate::cli::setup::name_and_value;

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
    Ok((
        name.to_lowercase(),
        Who::from_str(&who, true).map_err(|_| "WHO is human, random, easy, medium or hard")?,
    ))
}

/// The computer player of each side that has one, and of the lot.
pub struct Seats(Vec<(String, Computer)>);

impl Seating {
    /// Unless told otherwise, a person plays the first side against `medium`.
    pub fn seats(&self, game: &Game) -> Outcome<Seats> {
        let players = game.players();
        let mut who: Vec<Who> =
            (0..players.len()).map(|index| if index == 0 { Who::Human } else { Who::Medium }).collect();
        let sides = [("south", self.south), ("north", self.north)]
            .into_iter()
            .filter_map(|(name, who)| Some((name, who?)));
        for (name, chosen) in sides.chain(self.player.iter().map(|(name, who)| (name.as_str(), *who))) {
            let unknown = || {
                Failure::Input(format!(
                    "this game has no player `{name}`; its players are {}",
                    players.join(", ")
                ))
            };
            who[players.iter().position(|player| player == name).ok_or_else(unknown)?] = chosen;
        }
        let sides = players.iter().map(String::as_str).zip(who).chain([("lot", Who::Random)]);
        Ok(Seats(
            sides.filter_map(|(name, who)| Some((name.to_owned(), Computer::new(who.level()?)))).collect(),
        ))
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
    /// None if a person plays that side.
    pub fn computer(&self, side: &str) -> Option<&Computer> {
        self.0.iter().find(|(name, _)| name == side).map(|(_, computer)| computer)
    }
}

/// An opponent that learns the game when it first has to move, on the thread that thinks. A clone is cheap.
#[derive(Clone)]
pub struct Computer {
    level: Level,
    opponent: Arc<OnceLock<Opponent>>,
}

impl Computer {
    pub fn new(level: Level) -> Self {
        Self { level, opponent: Arc::default() }
    }

    /// Depends on only the next draw of `chance`: a level that needs more seeds a generator of its own with it.
    pub fn choose(&self, position: &Position, mut chance: Random, stop: &AtomicBool) -> Vec<String> {
        if self.level != Level::Random {
            chance = Random::new(chance.below(u32::MAX).into());
        }
        let opponent = self.opponent.get_or_init(|| Opponent::new(position.game(), self.level));
        opponent.choose(position, &mut chance, stop)
    }
}

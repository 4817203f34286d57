//! `mg play`

mod lines;
mod opening;
mod screen;
mod seats;
mod session;

use std::path::PathBuf;

use super::failure::Outcome;
use opening::Opening;

/// Play a game, against the computer or another person
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mg play hoyito\n  mg play my_game.mg --south hard --north human\n  mg play oware --save saved.txt\n  mg play --resume saved.txt"
)]
pub struct Arguments {
    /// A .mg file, or the name of a built-in game; without one or --resume, a list is offered
    game: Option<PathBuf>,
    #[command(flatten)]
    opening: Opening,
    /// Reads moves line by line, and draws no full screen
    #[arg(long)]
    plain: bool,
    /// How fast seeds are sown on the full screen
    #[arg(long, value_name = "SPEED", default_value = "normal", ignore_case = true)]
    speed: screen::Speed,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        if self.plain || !screen::is_available() {
            return lines::play(self.opening.session(self.game.as_deref())?);
        }
        let mut game = self.game;
        if game.is_none() && self.opening.resume.is_none() {
            let Some(id) = screen::pick()? else { return Ok(()) };
            game = Some(id.into());
        }
        let open = || self.opening.session(game.as_deref());
        // Another game would take the place of the one that was saved.
        let is_saved = self.opening.save.is_some() || self.opening.resume.is_some();
        let session = screen::play(open()?, self.speed, (!is_saved).then_some(&open))?;
        lines::part(session.position())
    }
}

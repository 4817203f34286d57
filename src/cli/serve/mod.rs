//! `mg serve`. docs/page.md gives the routes and the limits.

mod assets;
mod file;
mod http;
mod imports;
mod routes;
mod secret;
mod worker;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use super::FIRST_GAME;
use super::failure::{Failure, Outcome};
use super::files;
use super::output::{printable, say, tell};
use file::OpenFile;
use routes::Site;
use secret::Secret;

/// Write and play a game in your browser, with the board beside the description
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mg serve\n  mg serve my_game.mg\n  mg serve oware --port 9000")]
pub struct Arguments {
    /// The .mg file that Save writes, or the name of a built-in game to begin with
    file: Option<PathBuf>,
    /// The port to listen on, on this computer only; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8642)]
    port: u16,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        if worker::is_this_process() {
            return worker::main();
        }
        let file =
            self.file.as_deref().and_then(files::file_of).map(|path| OpenFile::open(&path)).transpose()?;
        let game = self.file.filter(|_| file.is_none()).unwrap_or_else(|| FIRST_GAME.into());
        let game = files::built_in(&game)?.id();
        let listener = listen(self.port)?;
        let port = listener.local_addr()?.port();
        let secret = Secret::new()?;
        say(format_args!("http://127.0.0.1:{port}/{secret}/"))?;
        let saving = file.as_ref().map(|file| format!(" Save writes {}.", printable(file.name())));
        tell(&format!(
            "Paste that address into your browser, and keep it to yourself.{} Ctrl+C stops.\n",
            saving.unwrap_or_default()
        ));
        let site = http::guard::around(Site::new(file, game, secret).router(), port);
        http::serve(listener, &site)
            .map_err(|error| Failure::Input(format!("cannot serve the page: {error}")))
    }
}

fn listen(port: u16) -> Outcome<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let why = match error.kind() {
            ErrorKind::AddrInUse => format!("port {port} is in use, perhaps by another `mg serve`"),
            _ => format!("cannot listen on port {port}: {error}"),
        };
        Failure::Input(format!("{why}; choose another with `--port N`, or any free one with `--port 0`"))
    })
}

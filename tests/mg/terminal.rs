//! The real binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::support::Folder;

/// Ends each picture, so that none is looked at half drawn.
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    parser: vt100::Parser,
    /// The line settings before `mg` began.
    modes: String,
}

fn count(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    /// Runs `mg play` at 80x24.
    pub fn play(folder: &Folder, arguments: &[&str]) -> Self {
        Self::with(folder, arguments, &[])
    }

    pub fn with(folder: &Folder, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::running(folder, &[&[env!("CARGO_BIN_EXE_mg"), "play"], arguments].concat(), variables)
    }

    pub fn running(folder: &Folder, words: &[&str], variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = CommandBuilder::new(words[0]);
        command.args(&words[1..]);
        command.cwd(folder.path());
        command.env_clear();
        command.env("TERM", "xterm-256color");
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (keys, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(count(24), count(80), 0));
        Self { pty: pair.master, child, keys, output, unread: Vec::new(), parser, modes }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks where this text first appears.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let found = (1..)
            .zip(screen.lines())
            .find_map(|(y, row)| Some((row[..row.find(text)?].chars().count() + 1, y)));
        let (x, y): (usize, usize) = found.unwrap_or_else(|| panic!("no `{text}` in:\n{screen}"));
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(count(rows), count(columns));
        self.parser.process(b"\x1b[2J");
        self.pty.resize(size(columns, rows)).unwrap();
        self
    }

    /// Goes through the pictures to come until one has this text, and gives it.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            while let Some(at) =
                self.unread.windows(END_OF_FRAME.len()).position(|bytes| bytes == END_OF_FRAME)
            {
                self.parser.process(self.unread.drain(..at + END_OF_FRAME.len()).as_slice());
                if self.text().contains(text) {
                    return self.text();
                }
            }
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(why) => panic!(
                    "{why}, with no `{text}` in:\n{}{}",
                    self.text(),
                    String::from_utf8_lossy(&self.unread)
                ),
            }
        }
    }

    /// Goes on to where this text is written, and asserts that the full screen has then been left.
    #[track_caller]
    pub fn prints(&mut self, text: &str) -> &mut Self {
        loop {
            if let Some(at) = self.unread.windows(text.len()).position(|bytes| bytes == text.as_bytes()) {
                self.parser.process(self.unread.drain(..at).as_slice());
                assert!(!self.screen().alternate_screen());
                return self;
            }
            self.unread.extend(self.output.recv_timeout(PATIENCE).unwrap());
        }
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let script = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
        self
    }

    /// Waits for `mg` to end, and asserts that it left the terminal as it found it.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("mg is still running:\n{}", self.text()),
            }
        }
        self.parser.process(&std::mem::take(&mut self.unread));
        let status = self.child.wait().unwrap();
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!(self.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.modes);
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

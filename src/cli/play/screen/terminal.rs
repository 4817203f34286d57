//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyModifiers,
};
use ratatui::crossterm::terminal::{
    BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute, queue};
use ratatui::style::Color;

use crate::cli::output::colour_on_stdout;

static TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    /// Its own `drop` panics if the terminal has hung up, and `restore` does all that it would.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    colour: bool,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        static GUARDS: Once = Once::new();
        GUARDS.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
            #[cfg(unix)]
            restore_on_signals();
        });
        let inner = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
        let terminal = Self { inner: ManuallyDrop::new(inner), colour: colour_on_stdout() };
        enter()?;
        // Resizing is noticed only from the first poll on, so that must come before the first picture.
        event::poll(Duration::ZERO)?;
        Ok(terminal)
    }

    /// The next event. Ctrl-Z arrives as a key, and is obeyed here; the screen must then be drawn again.
    pub fn read(&mut self) -> io::Result<Event> {
        let event = event::read()?;
        let is_stop =
            |key: KeyEvent| key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char('z');
        if cfg!(unix) && event.as_key_press_event().is_some_and(is_stop) {
            restore();
            // As the terminal would, it stops the whole job, so that a script around `mg` lets go too.
            let _ =
                std::process::Command::new("/bin/sh").args(["-c", "trap '' TSTP; kill -s TSTP 0"]).status();
            enter()?;
            // The screen is blank again, and so must be the picture that the next is compared with.
            self.inner.swap_buffers();
            return Ok(Event::FocusGained);
        }
        Ok(event)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        // Held so that a signal cannot restore the terminal in mid-frame.
        let _whole = io::stdout().lock();
        queue!(self.inner.backend_mut(), BeginSynchronizedUpdate)?;
        self.inner.draw(|frame| {
            paint(frame.buffer_mut());
            if !self.colour {
                frame.buffer_mut().content.iter_mut().for_each(|cell| cell.fg = Color::Reset);
            }
        })?;
        execute!(self.inner.backend_mut(), EndSynchronizedUpdate)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Ctrl-C and Ctrl-D arrive as keys while the terminal is taken.
pub fn is_interrupt(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && matches!(key.code, KeyCode::Char('c' | 'd'))
}

/// The letter that a key types, if it is not part of a chord. AltGr comes as Ctrl and Alt together.
pub fn letter_of(key: KeyEvent) -> Option<char> {
    let is_chord = key.modifiers.contains(KeyModifiers::CONTROL) != key.modifiers.contains(KeyModifiers::ALT);
    key.code.as_char().filter(|letter| !is_chord && !letter.is_control())
}

fn enter() -> io::Result<()> {
    TAKEN.store(true, Ordering::SeqCst);
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
}

fn restore() {
    let mut out = io::stdout().lock();
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = queue!(out, EndSynchronizedUpdate, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = out.flush();
        let _ = disable_raw_mode();
    }
}

/// On a thread of its own, because reading keys may never return once the terminal has hung up.
#[cfg(unix)]
fn restore_on_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM]) else {
        return;
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _no_more_frames = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::num::NonZero;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// No input makes `mg` panic, so this test runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_and_leaves_its_message_in_sight() {
        const INSIDE: &str = "MG_TEST_PANICS";
        if std::env::var_os(INSIDE).is_some() {
            let _terminal = super::Terminal::take().unwrap();
            panic!("the seeds are spilt");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pair.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(INSIDE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        pair.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let mut parser = vt100::Parser::new(NonZero::new(24).unwrap(), NonZero::new(80).unwrap(), 0);
        parser.process(&output);
        let screen = parser.screen();
        assert!(screen.contents().contains("the seeds are spilt"), "{}", screen.contents());
        assert!(!screen.alternate_screen());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pair.master.get_termios(), modes);
    }
}

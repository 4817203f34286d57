//! Ctrl-C and its like: they may stop a long job, and they wait for a file that is being put in place.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

static WAS_PRESSED: AtomicBool = AtomicBool::new(false);
static IS_FATAL: AtomicBool = AtomicBool::new(true);
static WRITING: Mutex<()> = Mutex::new(());

/// Says whether Ctrl-C ends the program, or is only noted for [`was_pressed`].
pub fn set_fatal(is_fatal: bool) {
    IS_FATAL.store(is_fatal, Ordering::SeqCst);
    listen();
}

pub fn was_pressed() -> bool {
    WAS_PRESSED.load(Ordering::SeqCst)
}

fn listen() {
    static LISTENING: Once = Once::new();
    // If this fails, Ctrl-C just ends the program.
    LISTENING.call_once(|| _ = ctrlc::set_handler(on_ctrl_c));
}

fn on_ctrl_c() {
    if IS_FATAL.load(Ordering::SeqCst) {
        let _no_draft = WRITING.lock();
        std::process::exit(INTERRUPTED);
    }
    WAS_PRESSED.store(true, Ordering::SeqCst);
}

/// Does some brief work, and a request to end the program takes effect only after it.
pub fn held<T>(work: impl FnOnce() -> T) -> T {
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    #[cfg(unix)]
    let _signals = signals::Held::new();
    #[cfg(not(unix))]
    listen();
    work()
}

/// A mask would hold for one thread only, and a lasting handler would undo `nohup` and the screen's own.
#[cfg(unix)]
#[allow(unsafe_code)]
mod signals {
    use std::sync::atomic::{AtomicI32, Ordering};

    use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ, c_int, sigaction};

    const ENDING: [c_int; 5] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ];

    static PENDING: AtomicI32 = AtomicI32::new(0);

    extern "C" fn note(signal: c_int) {
        PENDING.store(signal, Ordering::SeqCst);
    }

    /// What each signal did before.
    pub struct Held([sigaction; ENDING.len()]);

    impl Held {
        pub fn new() -> Self {
            // SAFETY: zeroes are a valid `sigaction`, and the handler only stores to an atomic.
            Self(ENDING.map(|signal| unsafe {
                let [mut noting, mut before]: [sigaction; 2] = std::mem::zeroed();
                noting.sa_sigaction = note as extern "C" fn(c_int) as libc::sighandler_t;
                noting.sa_flags = libc::SA_RESTART;
                sigaction(signal, &noting, &mut before);
                before
            }))
        }
    }

    impl Drop for Held {
        fn drop(&mut self) {
            for (signal, before) in ENDING.into_iter().zip(&self.0) {
                // SAFETY: it is the action that the system gave for this signal.
                unsafe { sigaction(signal, before, std::ptr::null_mut()) };
            }
            if let signal @ 1.. = PENDING.swap(0, Ordering::SeqCst) {
                let _ = signal_hook::low_level::raise(signal);
            }
        }
    }
}

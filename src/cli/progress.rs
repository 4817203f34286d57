//! Waiting for a long job: a progress bar, a deadline and Ctrl-C.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::{Effort, Progress};
use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::output::printable;
use super::write::interrupt;

const TICK: Duration = Duration::from_millis(20);
/// A job that is over sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(200);

/// Why a job was asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Deadline,
    Interrupt,
}

/// Does `work` on this thread, and shows its progress if stderr is a terminal. The effort is stopped
/// after `seconds`, or by Ctrl-C; a second Ctrl-C ends the program.
///
/// A job may finish just as it is asked to stop, so only its own result says whether it is whole.
pub fn with_progress<T>(seconds: Option<f64>, work: impl FnOnce(&Effort) -> T) -> (T, Option<Stopped>) {
    with_titled_progress("", seconds, work)
}

/// As [`with_progress`], for one of several jobs. The title stands before the stage.
pub fn with_titled_progress<T>(
    title: &str,
    seconds: Option<f64>,
    work: impl FnOnce(&Effort) -> T,
) -> (T, Option<Stopped>) {
    let effort = &Effort::default();
    let deadline = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    interrupt::set_fatal(false);
    let outcome = std::thread::scope(|scope| {
        let (working, finished) = mpsc::channel();
        let watcher = scope.spawn(move || watch(title, effort, deadline, &finished));
        let result = work(effort);
        drop(working);
        (result, watcher.join().unwrap_or(None))
    });
    interrupt::set_fatal(true);
    outcome
}

fn watch(
    title: &str,
    effort: &Effort,
    deadline: Option<Duration>,
    finished: &Receiver<()>,
) -> Option<Stopped> {
    let (clock, mut stopped) = (Instant::now(), None);
    // It draws nothing unless stderr is a terminal.
    let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr_with_hz(10));
    while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        if interrupt::was_pressed() {
            // Not in the handler, because `timeout` and its like send one signal twice in a row.
            interrupt::set_fatal(stopped.is_some());
            stopped.get_or_insert(Stopped::Interrupt);
        } else if deadline.is_some_and(|deadline| clock.elapsed() >= deadline) {
            stopped.get_or_insert(Stopped::Deadline);
        }
        if stopped.is_some() {
            effort.stop();
        }
        if clock.elapsed() >= PATIENCE && !bar.is_hidden() {
            draw(&bar, title, &effort.progress(), stopped.is_some());
        }
    }
    bar.finish_and_clear();
    if interrupt::was_pressed() { Some(Stopped::Interrupt) } else { stopped }
}

fn draw(bar: &ProgressBar, title: &str, progress: &Progress, is_stopping: bool) {
    let stage =
        if is_stopping { "stopping".to_owned() } else { printable(&format!("{title}{}", progress.stage)) };
    let (template, message) = match (progress.goal, progress.done) {
        (Some(_), _) => ("{elapsed:>4} [{bar:24}] {percent:>3}% {wide_msg}", stage),
        (None, 0) => ("{elapsed:>4} {wide_msg}", stage),
        (None, done) => ("{elapsed:>4} {wide_msg}", format!("{stage}: {}", HumanCount(done))),
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style.progress_chars("=> "));
    }
    bar.update(|state| {
        state.set_len(progress.goal.unwrap_or(0));
        state.set_pos(progress.done);
    });
    bar.set_message(message);
}

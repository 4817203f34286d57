//! Each task runs in a process of its own. A description can make any of them slow, in more ways than
//! could be counted, and a thread cannot be stopped from outside. A process can.

use std::io::{self, BufRead, Read, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::{self, Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde::{Deserialize, Serialize};

use super::http::{Answer, Response};
use super::imports::Imports;
use super::secret;
use crate::cli::failure::Outcome;
use crate::cli::progress::with_progress;
use crate::page::{self, Host, Refusal, Task};
use crate::{Analysis, Effort, Error, Files};

/// Set for a worker. It is not a flag, because no user should meet it.
const MARK: &str = "MG_SERVE_WORKER";
const MAX_WORKERS: usize = 8;
/// A task that has had this long gives way to a new one, if there is no room for both.
const FAIR_SHARE: Duration = Duration::from_secs(2);
const GLANCE: Duration = Duration::from_millis(20);
const MAX_ANSWER: u64 = 64 << 20;

/// The one line that a worker reads. It writes two bytes of status, and then the body.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub task: Task,
    pub imports: Option<Imports>,
    pub has_secret: bool,
    pub body: String,
}

impl Host for Job {
    fn file(&self, text: &str) -> page::Answer<Option<(&str, &dyn Files)>> {
        match &self.imports {
            Some(imports) if self.has_secret => Ok(Some((&imports.name, imports))),
            Some(imports) if imports.may_be_needed_by(text) => Err(Refusal {
                status: 403,
                body: serde_json::json!({"error": secret::NEEDED, "locked": true}),
            }),
            // A request without the secret must not learn even the name of the file.
            _ => Ok(None),
        }
    }

    fn analyse(
        &self,
        seconds: u64,
        work: &dyn Fn(&Effort) -> Result<Analysis, Error>,
    ) -> Result<Analysis, Error> {
        // One core is left for the editor and the board.
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let _ = rayon::ThreadPoolBuilder::new().num_threads(cores.max(2) - 1).build_global();
        with_progress(Some(seconds as f64), work).0
    }
}

#[derive(Default)]
pub struct Workers {
    /// The oldest first.
    running: Mutex<Vec<Arc<Seat>>>,
    freed: Condvar,
}

struct Seat {
    since: Instant,
    is_wanted: AtomicBool,
}

/// Ends the process, however the waiting for it ended.
struct Worker(Child);

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Workers {
    pub fn run(&self, job: &Job, is_abandoned: &dyn Fn() -> bool) -> Answer {
        let seat = self.take_seat(is_abandoned)?;
        let answer = oversee(job, &seat, is_abandoned);
        self.running
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .retain(|other| !Arc::ptr_eq(other, &seat));
        self.freed.notify_one();
        answer
    }

    fn take_seat(&self, is_abandoned: &dyn Fn() -> bool) -> Answer<Arc<Seat>> {
        let mut running = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        while running.len() >= MAX_WORKERS {
            if is_abandoned() {
                return Err(abandoned());
            }
            if running[0].since.elapsed() > FAIR_SHARE {
                running[0].is_wanted.store(true, Ordering::Relaxed);
            }
            running = self.freed.wait_timeout(running, GLANCE).unwrap_or_else(PoisonError::into_inner).0;
        }
        let seat = Arc::new(Seat { since: Instant::now(), is_wanted: AtomicBool::new(false) });
        running.push(seat.clone());
        Ok(seat)
    }
}

fn abandoned() -> Response {
    Response::refusal(408, "the connection was closed before the answer was ready")
}

fn oversee(job: &Job, seat: &Seat, is_abandoned: &dyn Fn() -> bool) -> Answer {
    let broken = |error: io::Error| Response::refusal(500, format!("the work could not be done: {error}"));
    let (_worker, output) = start(job).map_err(broken)?;
    let limit = job.task.time_limit();
    loop {
        let why = match output.recv_timeout(GLANCE) {
            Ok(output) => return response_of(output).map_err(broken),
            Err(RecvTimeoutError::Disconnected) => return Err(broken(io::ErrorKind::BrokenPipe.into())),
            _ if is_abandoned() => return Err(abandoned()),
            _ if seat.is_wanted.load(Ordering::Relaxed) => {
                "this was stopped to make room for newer work".to_owned()
            }
            _ if seat.since.elapsed() > limit => {
                format!("this was stopped at the limit of {} seconds; a rule may be looping", limit.as_secs())
            }
            _ => continue,
        };
        return Err(Response::refusal(503, why));
    }
}

fn start(job: &Job) -> io::Result<(Worker, mpsc::Receiver<Vec<u8>>)> {
    let mut command = Command::new(own_program()?);
    command.arg("serve").env(MARK, "1").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut worker = Worker(command.spawn()?);
    let (input, output) =
        worker.0.stdin.as_mut().zip(worker.0.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
    input.write_all((serde_json::to_string(job)? + "\n").as_bytes())?;
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        if output.take(MAX_ANSWER).read_to_end(&mut bytes).is_ok() {
            let _ = sender.send(bytes);
        }
    })?;
    Ok((worker, receiver))
}

/// On Linux, the program that is running even if a newer one has been installed since.
fn own_program() -> io::Result<PathBuf> {
    Some(PathBuf::from("/proc/self/exe")).filter(|path| path.exists()).map_or_else(env::current_exe, Ok)
}

fn response_of(output: Vec<u8>) -> io::Result<Response> {
    match output.split_first_chunk() {
        _ if output.len() as u64 >= MAX_ANSWER => Err(io::Error::other("its answer is too long")),
        Some((status, body)) => Ok(Response::of_json(u16::from_be_bytes(*status), body.to_vec())),
        None => Err(io::Error::other("it ended with no answer")),
    }
}

pub fn is_this_process() -> bool {
    env::var_os(MARK).is_some()
}

pub fn main() -> Outcome {
    let mut line = String::new();
    io::stdin().lock().read_line(&mut line)?;
    let job: Job = serde_json::from_str(&line).map_err(io::Error::from)?;
    // The input closes if the server dies, and then nobody is left to stop this.
    thread::spawn(|| {
        let _ = io::stdin().read(&mut [0]);
        process::exit(1);
    });
    let answer = job.task.run(&job.body, &job);
    let response = answer.map_or_else(Response::from, |value| Response::json(200, &value));
    let mut out = io::stdout().lock();
    out.write_all(&response.status.to_be_bytes())?;
    out.write_all(&response.body)?;
    Ok(out.flush()?)
}

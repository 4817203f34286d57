//! Checking a document on a thread of its own, since its examples may take long to run.

use std::collections::HashSet;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use crate::{Draft, Effort, Finding};

use super::documents::Buffers;

/// If a check takes longer than this, what is quick to find is published meanwhile.
const PATIENCE: Duration = Duration::from_millis(25);

pub struct Job {
    pub name: String,
    pub text: Arc<str>,
    pub buffers: Buffers,
}

pub struct Checked {
    /// Tells which check this was.
    effort: Arc<Effort>,
    findings: Vec<Finding>,
    imports: HashSet<PathBuf>,
}

enum Stage {
    /// The text or one of its imports has changed.
    Stale,
    Running {
        effort: Arc<Effort>,
        overdue_at: Option<Instant>,
    },
    Done {
        findings: Vec<Finding>,
        imports: HashSet<PathBuf>,
    },
}

pub struct Checker {
    jobs: Sender<(Job, Arc<Effort>)>,
    stage: Stage,
    /// Whether the editor is showing any diagnostics for the document.
    pub shows_any: bool,
}

impl Checker {
    /// Its thread ends when it is dropped.
    pub fn new(report: impl Fn(Checked) + Send + 'static) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<(Job, Arc<Effort>)>();
        std::thread::Builder::new().stack_size(8 << 20).spawn(move || {
            for (job, effort) in queue.into_iter().filter(|(_, effort)| !effort.is_stopped()) {
                let check = || Draft::new(&job.name, &job.text, &job.buffers).findings(&effort);
                // A bug that one text brings out must not end the checking of the next.
                if let Ok(Some(findings)) = catch_unwind(AssertUnwindSafe(check)) {
                    report(Checked { effort, findings, imports: job.buffers.sought.into_inner() });
                }
            }
        })?;
        Ok(Self { jobs, stage: Stage::Stale, shows_any: false })
    }

    /// Gives up any check that is under way.
    pub fn text_changed(&mut self) {
        if let Stage::Running { effort, .. } = std::mem::replace(&mut self.stage, Stage::Stale) {
            effort.stop();
        }
    }

    /// What a document imports is known only once its check is done.
    pub fn file_changed(&mut self, path: &Path) {
        if !matches!(&self.stage, Stage::Done { imports, .. } if !imports.contains(path)) {
            self.text_changed();
        }
    }

    pub fn start_if_stale(&mut self, job: impl FnOnce() -> Job) {
        if matches!(self.stage, Stage::Stale) {
            let effort = Arc::<Effort>::default();
            // The thread outlives this end of the channel.
            let _ = self.jobs.send((job(), effort.clone()));
            self.stage = Stage::Running { effort, overdue_at: Some(Instant::now() + PATIENCE) };
        }
    }

    pub fn overdue_at(&self) -> Option<Instant> {
        if let Stage::Running { overdue_at, .. } = self.stage { overdue_at } else { None }
    }

    /// True once for a check that is taking long.
    pub fn has_become_overdue(&mut self) -> bool {
        let Stage::Running { overdue_at, .. } = &mut self.stage else { return false };
        overdue_at.take_if(|at| *at <= Instant::now()).is_some()
    }

    /// False if it is the result of an older text.
    pub fn accept(&mut self, checked: Checked) -> bool {
        let is_awaited =
            matches!(&self.stage, Stage::Running { effort, .. } if Arc::ptr_eq(effort, &checked.effort));
        if is_awaited {
            self.stage = Stage::Done { findings: checked.findings, imports: checked.imports };
        }
        is_awaited
    }

    /// None until the text as it stands has been checked.
    pub fn findings(&self) -> Option<&[Finding]> {
        if let Stage::Done { findings, .. } = &self.stage { Some(findings) } else { None }
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        self.text_changed();
    }
}

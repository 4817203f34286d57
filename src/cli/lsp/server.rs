//! The server's life: it waits for messages and finished checks, and deals with them in turn.

use std::collections::HashSet;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response, ResponseError};
use lsp_types::TextDocumentContentChangeEvent;
use lsp_types::notification::{
    Cancel, DidChangeTextDocument, DidChangeWatchedFiles, DidCloseTextDocument, DidOpenTextDocument,
    DidSaveTextDocument, Exit, Initialized, Notification as _,
};
use lsp_types::request::{
    ExecuteCommand, HoverRequest, Initialize, RegisterCapability, Request as _, Shutdown,
};
use serde_json::{Value, json};

use super::abilities::{self, abilities};
use super::checker::{Checked, Checker, Job};
use super::diagnostics::{self, publish};
use super::documents::{Document, Documents};
use super::hover;
use super::requests::{self, Answer, field, guarded, refusal};
use super::wire::{self, Malformed};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::output::{printable, tell};

enum Event {
    Message(Message),
    Malformed(Malformed),
    EndOfInput,
    Checked { uri: String, checked: Checked },
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Starting,
    Serving,
    ShutDown,
}

struct Server {
    phase: Phase,
    documents: Documents,
    events: Sender<Event>,
}

pub fn serve() -> Outcome {
    let (events, inbox) = mpsc::channel();
    let from_editor = events.clone();
    std::thread::spawn(move || listen(&from_editor));
    let mut server = Server { phase: Phase::Starting, documents: Documents::default(), events };
    loop {
        // All that is waiting is dealt with before any check begins, so a burst of edits costs one.
        let batch = server.wait(&inbox);
        let cancelled: HashSet<RequestId> = batch.iter().filter_map(cancelled_by).collect();
        for event in batch {
            match event {
                Event::Message(Message::Notification(last)) if last.method == Exit::METHOD => {
                    return server.end();
                }
                Event::EndOfInput => return server.end(),
                Event::Message(Message::Notification(notification)) => server.take_note(&notification)?,
                Event::Message(Message::Request(Request { id, .. })) if cancelled.contains(&id) => {
                    let response_result = Err(refusal(ErrorCode::RequestCanceled, "it was cancelled"));
                    wire::send(Response { id, response_result })?
                }
                Event::Message(Message::Request(request)) => server.respond(request)?,
                Event::Message(Message::Response(_)) => {}
                Event::Malformed(malformed) => wire::refuse(malformed)?,
                Event::Checked { uri, checked } => server.finish_check(&uri, checked)?,
            }
        }
        server.start_checks();
        server.publish_overdue()?;
    }
}

fn listen(events: &Sender<Event>) {
    let mut input = io::stdin().lock();
    let messages = std::iter::from_fn(|| wire::read(&mut input));
    let mut all =
        messages.map(|read| read.map_or_else(Event::Malformed, Event::Message)).chain([Event::EndOfInput]);
    // Sending fails only once the server has ended.
    let _ = all.try_for_each(|event| events.send(event).map_err(drop));
}

fn cancelled_by(event: &Event) -> Option<RequestId> {
    match event {
        Event::Message(Message::Notification(note)) if note.method == Cancel::METHOD => {
            field(&note.params, "/id").ok()
        }
        _ => None,
    }
}

impl Server {
    /// Every event that is waiting. There is none if a check has become overdue first.
    fn wait(&self, inbox: &Receiver<Event>) -> Vec<Event> {
        let first = match self.documents.0.values().filter_map(|document| document.checker.overdue_at()).min()
        {
            Some(deadline) => inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok(),
            None => inbox.recv().ok(),
        };
        first.into_iter().chain(inbox.try_iter()).collect()
    }

    fn end(&self) -> Outcome {
        match self.phase {
            Phase::ShutDown => Ok(()),
            _ => Err(Failure::Input("the editor left without asking for a shutdown".to_owned())),
        }
    }

    fn respond(&mut self, request: Request) -> io::Result<()> {
        if request.method == HoverRequest::METHOD
            && let Some(document) = uri_in(&request.params).ok().and_then(|uri| self.documents.0.get(&uri))
        {
            hover::answer_apart(request, document, self.documents.buffers());
            return Ok(());
        }
        wire::send(Response { response_result: self.answer(&request), id: request.id })
    }

    fn answer(&mut self, request: &Request) -> Answer {
        match (self.phase, request.method.as_str()) {
            (Phase::Starting, Initialize::METHOD) => {
                abilities::learn(&request.params["capabilities"]);
                self.phase = Phase::Serving;
                let about = json!({"name": "mg", "version": env!("CARGO_PKG_VERSION")});
                Ok(json!({"capabilities": requests::capabilities(), "serverInfo": about}))
            }
            (Phase::Starting, _) => Err(refusal(ErrorCode::ServerNotInitialized, "send `initialize` first")),
            (Phase::ShutDown, _) => Err(refusal(ErrorCode::InvalidRequest, "the server has been shut down")),
            (_, Initialize::METHOD) => {
                Err(refusal(ErrorCode::InvalidRequest, "`initialize` was sent before"))
            }
            (_, Shutdown::METHOD) => {
                (self.phase, self.documents) = (Phase::ShutDown, Documents::default());
                Ok(Value::Null)
            }
            (_, ExecuteCommand::METHOD) => diagnostics::execute(&request.params),
            (_, method) => guarded(|| requests::answer(&self.documents, method, &request.params)),
        }
    }

    fn take_note(&mut self, Notification { method, params }: &Notification) -> io::Result<()> {
        let outcome = match method.as_str() {
            _ if self.phase != Phase::Serving => Ok(()),
            Initialized::METHOD if abilities().watches_files => return ask_to_watch(),
            DidOpenTextDocument::METHOD => self.open(params),
            DidChangeTextDocument::METHOD => self.change(params),
            DidCloseTextDocument::METHOD => return self.close(params),
            DidSaveTextDocument::METHOD => uri_in(params).map(|uri| self.documents.file_changed(&uri)),
            DidChangeWatchedFiles::METHOD => field::<Vec<Value>>(params, "/changes").map(|changes| {
                changes
                    .iter()
                    .filter_map(|change| change["uri"].as_str())
                    .for_each(|uri| self.documents.file_changed(uri))
            }),
            _ => Ok(()),
        };
        // A notification cannot be answered, but editors keep a log of what is said here.
        if let Err(error) = outcome {
            tell(&printable(&format!("warning: a `{method}` was passed over: {}\n", error.message)));
        }
        Ok(())
    }

    fn open(&mut self, params: &Value) -> Result<(), ResponseError> {
        let (uri, text) = (uri_in(params)?, field(params, "/textDocument/text")?);
        let (events, own_uri) = (self.events.clone(), uri.clone());
        let checker =
            Checker::new(move |checked| drop(events.send(Event::Checked { uri: own_uri.clone(), checked })))
                .map_err(|error| refusal(ErrorCode::InternalError, error.to_string()))?;
        self.documents.file_changed(&uri);
        self.documents.0.insert(uri.clone(), Document::new(uri, version_in(params), text, checker));
        Ok(())
    }

    fn change(&mut self, params: &Value) -> Result<(), ResponseError> {
        let (uri, changes) =
            (uri_in(params)?, field::<Vec<TextDocumentContentChangeEvent>>(params, "/contentChanges")?);
        let document = self.documents.0.get_mut(&uri);
        let document =
            document.ok_or_else(|| refusal(ErrorCode::InvalidParams, "that document is not open"))?;
        changes.into_iter().for_each(|change| document.change(change));
        document.version = version_in(params);
        document.checker.text_changed();
        self.documents.file_changed(&uri);
        Ok(())
    }

    fn close(&mut self, params: &Value) -> io::Result<()> {
        let Some(mut closed) = uri_in(params).ok().and_then(|uri| self.documents.0.remove(&uri)) else {
            return Ok(());
        };
        self.documents.file_changed(&closed.uri);
        closed.version = None;
        publish(&self.documents, &closed, &[])
    }

    fn start_checks(&mut self) {
        let buffers = self.documents.buffers();
        for Document { name, lines, checker, .. } in self.documents.0.values_mut() {
            checker.start_if_stale(|| Job {
                name: name.clone(),
                text: lines.text.clone(),
                buffers: buffers.clone(),
            });
        }
    }

    fn finish_check(&mut self, uri: &str, checked: Checked) -> io::Result<()> {
        let Some(document) = self.documents.0.get_mut(uri) else { return Ok(()) };
        if !document.checker.accept(checked) {
            return Ok(());
        }
        let findings = document.checker.findings().unwrap_or_default().to_vec();
        self.show(uri, &findings)
    }

    /// While a slow check goes on, what the editor shows is brought up to date as far as is quick.
    fn publish_overdue(&mut self) -> io::Result<()> {
        let overdue = self
            .documents
            .0
            .values_mut()
            .find_map(|document| document.checker.has_become_overdue().then(|| document.uri.clone()));
        let Some(document) = overdue.and_then(|uri| self.documents.0.get(&uri)) else { return Ok(()) };
        let buffers = self.documents.buffers();
        let mistakes =
            catch_unwind(AssertUnwindSafe(|| document.draft(&buffers).mistakes())).unwrap_or_default();
        if mistakes.is_empty() && !document.checker.shows_any {
            return Ok(());
        }
        self.show(&document.uri.clone(), &mistakes)
    }

    fn show(&mut self, uri: &str, findings: &[crate::Finding]) -> io::Result<()> {
        let Some(document) = self.documents.0.get_mut(uri) else { return Ok(()) };
        document.checker.shows_any = !findings.is_empty();
        publish(&self.documents, &self.documents.0[uri], findings)
    }
}

fn uri_in(params: &Value) -> Result<String, ResponseError> {
    field(params, "/textDocument/uri")
}

fn version_in(params: &Value) -> Option<i32> {
    field(params, "/textDocument/version").ok()
}

/// A parent or a library may be changed by another program.
fn ask_to_watch() -> io::Result<()> {
    let options = json!({"watchers": [{"globPattern": "**/*.mg"}]});
    let watch = json!({"id": "imports", "method": DidChangeWatchedFiles::METHOD, "registerOptions": options});
    wire::send(Request::new(
        0.into(),
        RegisterCapability::METHOD.to_owned(),
        json!({"registrations": [watch]}),
    ))
}

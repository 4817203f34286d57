//! An editor's side of the protocol. benches/lsp.rs uses it too.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

/// Only so that a hung server fails a test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(180);

pub struct Client {
    pub server: Child,
    inbox: Receiver<Value>,
    /// What came while something else was being waited for.
    pub unread: VecDeque<Value>,
    /// Numbers both requests and versions.
    count: i64,
}

impl Client {
    pub fn spawn(mut command: Command) -> Self {
        let mut server =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::inherit()).spawn().unwrap();
        let (mut output, (sender, inbox)) = (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            std::iter::from_fn(|| read(&mut output)).try_for_each(|each| sender.send(each))
        });
        Self { server, inbox, unread: VecDeque::new(), count: 0 }
    }

    /// Gives the server's capabilities.
    pub fn initialize(&mut self, capabilities: Value) -> Value {
        let response = self.request("initialize", json!({"capabilities": capabilities}));
        self.notify("initialized", json!({}));
        response["result"]["capabilities"].clone()
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send(&mut self, body: &str) {
        self.write(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    /// Gives the whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.count += 1;
        let id = self.count;
        self.send(&json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}).to_string());
        self.wait_for(|message| message["id"] == id && message["method"].is_null())
    }

    pub fn wait_for(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        while !self.unread.iter().any(&test) {
            let message = self.inbox.recv_timeout(PATIENCE);
            let message = message.unwrap_or_else(|error| panic!("{error}, after {:#?}", self.unread));
            self.unread.push_back(message);
        }
        self.unread.remove(self.unread.iter().position(test).unwrap()).unwrap()
    }

    pub fn open(&mut self, uri: &str, text: &str) {
        let document = json!({"uri": uri, "languageId": "mg", "version": 0, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}));
    }

    /// Gives the new version.
    pub fn change(&mut self, uri: &str, text: &str) -> i64 {
        self.count += 1;
        let document = json!({"uri": uri, "version": self.count});
        self.notify(
            "textDocument/didChange",
            json!({"textDocument": document, "contentChanges": [{"text": text}]}),
        );
        self.count
    }

    /// Waits for a list of so many diagnostics. A slow check may publish a shorter one first.
    pub fn diagnostics(&mut self, uri: &str, version: i64, count: usize) -> Vec<Value> {
        let list = |message: &Value| message["params"]["diagnostics"].as_array().cloned();
        let is_about =
            |message: &Value| message["params"]["uri"] == uri && message["params"]["version"] == version;
        list(
            &self
                .wait_for(|message| is_about(message) && list(message).is_some_and(|all| all.len() == count)),
        )
        .unwrap()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

fn read(output: &mut BufReader<ChildStdout>) -> Option<Value> {
    let mut lines = output.lines().map_while(Result::ok);
    let length = lines.next()?.strip_prefix("Content-Length: ").unwrap().parse().unwrap();
    assert_eq!(lines.next()?, "");
    let mut body = vec![0; length];
    output.read_exact(&mut body).ok()?;
    Some(serde_json::from_slice(&body).unwrap())
}

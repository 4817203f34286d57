//! Messages on stdin and stdout.
//!
//! lsp-server's own reader gives up at the first bad message, and believes any length it is told.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, Message, Notification};
use serde_json::{Value, json};

const LENGTH_HEADER: &str = "content-length:";
const MAX_HEADER: u64 = 1024;
/// Well past the library's limit on a file, so that it is the one to refuse a large file.
const MAX_BODY: u64 = 64 << 20;

/// What was sent in place of a message.
pub struct Malformed {
    /// Null if none could be made out.
    id: Value,
    code: ErrorCode,
    why: String,
}

/// None at the end of the input.
pub fn read(input: &mut impl BufRead) -> Option<Result<Message, Malformed>> {
    let length = read_headers(input)?;
    let (mut body, mut bytes) = (input.take(length), Vec::new());
    let malformed = |id, code, why| Malformed { id, code, why };
    if length > MAX_BODY {
        io::copy(&mut body, &mut io::sink()).ok()?;
        let why = format!("this message is longer than the limit of {} MiB", MAX_BODY >> 20);
        return Some(Err(malformed(Value::Null, ErrorCode::InvalidRequest, why)));
    }
    body.read_to_end(&mut bytes).ok().filter(|&read| read as u64 == length)?;
    let value: Value = match serde_json::from_slice(&bytes) {
        Ok(value) => value,
        Err(error) => {
            return Some(Err(malformed(
                Value::Null,
                ErrorCode::ParseError,
                format!("this is not JSON: {error}"),
            )));
        }
    };
    let id = value["id"].clone();
    Some(match serde_json::from_value(value) {
        // A request whose id cannot be read passes for a notification, and would never be answered.
        Ok(message) if id.is_null() || !matches!(message, Message::Notification(_)) => Ok(message),
        _ => Err(malformed(
            id,
            ErrorCode::InvalidRequest,
            "this is not a request, response or notification".to_owned(),
        )),
    })
}

/// The length of the next body. Whatever comes before its header is passed over.
fn read_headers(input: &mut impl BufRead) -> Option<u64> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        input.take(MAX_HEADER).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        let line = String::from_utf8_lossy(&line).to_lowercase();
        match line.rsplit_once(LENGTH_HEADER) {
            Some((_, number)) => length = number.trim().parse().ok(),
            None if length.is_some() && line.trim().is_empty() => return length,
            None => {}
        }
    }
}

pub fn send(message: impl Into<Message>) -> io::Result<()> {
    message.into().write(&mut io::stdout().lock())
}

pub fn notify(method: &str, params: Value) -> io::Result<()> {
    send(Notification { method: method.to_owned(), params })
}

/// It is written here because lsp-server has no response with a null id.
pub fn refuse(malformed: Malformed) -> io::Result<()> {
    let error = json!({"code": malformed.code as i32, "message": malformed.why});
    let body = json!({"jsonrpc": "2.0", "id": malformed.id, "error": error}).to_string();
    let mut out = io::stdout().lock();
    write!(out, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    out.flush()
}

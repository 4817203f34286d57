//! Reading one request.

use std::io::{self, Read, Write};
use std::net::TcpStream;

use super::{PATIENCE, Response, Timed, guard};

const MAX_HEAD: usize = 32 << 10;
const MAX_HEADERS: usize = 100;

/// A request that has passed the guards.
pub struct Request<'a> {
    pub method: String,
    /// Without any query.
    pub path: String,
    pub body: Vec<u8>,
    stream: &'a TcpStream,
}

/// All that comes before the body.
pub struct Head {
    pub method: String,
    pub path: String,
    headers: Vec<(String, String)>,
    length: usize,
}

impl<'a> Request<'a> {
    pub(super) fn read(stream: &'a TcpStream, port: u16) -> Result<Self, Response> {
        let (mut input, mut received) = (Timed::new(stream, PATIENCE), Vec::new());
        let head = loop {
            let mut piece = [0; 4096];
            match input.read(&mut piece) {
                Ok(0) | Err(_) => return Err(unfinished()),
                Ok(count) => received.extend(&piece[..count]),
            }
            if let Some(head) = Head::parse(&received)? {
                break head;
            }
        };
        guard::check(&head, port)?;
        let mut body = vec![0; guard::body_length(&head)?];
        if head.header("expect")?.is_some() {
            input.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(|_| unfinished())?;
        }
        received[head.length..].chain(input).read_exact(&mut body).map_err(|_| unfinished())?;
        Ok(Self { method: head.method, path: head.path, body, stream })
    }

    /// Whether the other side has hung up, as the page does once it no longer needs the answer.
    pub fn is_abandoned(&self) -> bool {
        let peeked = self.stream.set_nonblocking(true).and_then(|()| self.stream.peek(&mut [0]));
        let _ = self.stream.set_nonblocking(false);
        peeked.map_or_else(|error| error.kind() != io::ErrorKind::WouldBlock, |count| count == 0)
    }
}

fn unfinished() -> Response {
    Response::refusal(408, format!("the request did not arrive whole within {} seconds", PATIENCE.as_secs()))
}

impl Head {
    /// None if there is more to come.
    fn parse(received: &[u8]) -> Result<Option<Self>, Response> {
        let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut parsed = httparse::Request::new(&mut headers);
        let length = match parsed.parse(&received[..received.len().min(MAX_HEAD)]) {
            Ok(httparse::Status::Complete(length)) => length,
            Ok(httparse::Status::Partial) if received.len() < MAX_HEAD => return Ok(None),
            Ok(httparse::Status::Partial) | Err(httparse::Error::TooManyHeaders) => {
                let limit = format!("{MAX_HEADERS} lines and {} KiB", MAX_HEAD >> 10);
                return Err(Response::refusal(431, format!("the headers pass the limit of {limit}")));
            }
            Err(error) => return Err(Response::refusal(400, format!("this is not HTTP: {error}"))),
        };
        let lowered = |header: &httparse::Header| {
            (header.name.to_ascii_lowercase(), String::from_utf8_lossy(header.value).to_ascii_lowercase())
        };
        Ok(Some(Self {
            method: parsed.method.unwrap_or_default().to_owned(),
            path: parsed.path.and_then(|target| target.split('?').next()).unwrap_or_default().to_owned(),
            headers: parsed.headers.iter().map(lowered).collect(),
            length,
        }))
    }

    /// In small letters. One that is given twice could be read two ways, so it is refused.
    pub fn header(&self, name: &str) -> Result<Option<&str>, Response> {
        let mut values =
            self.headers.iter().filter(|(given, _)| given == name).map(|(_, value)| value.trim());
        match (values.next(), values.next()) {
            (value, None) => Ok(value),
            _ => Err(Response::refusal(400, format!("the header `{name}` is given twice"))),
        }
    }
}

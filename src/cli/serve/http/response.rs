//! Writing one response.

use std::borrow::Cow;
use std::io::{self, Write};

use serde_json::{Value, json};

/// The page runs only its own scripts, talks only to this server, and cannot turn text into markup.
const ALWAYS: &str = "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'\r\n\
    X-Frame-Options: DENY\r\n\
    X-Content-Type-Options: nosniff\r\n\
    Cross-Origin-Resource-Policy: same-origin\r\n\
    Cross-Origin-Opener-Policy: same-origin\r\n\
    Referrer-Policy: same-origin\r\n\
    Cache-Control: no-store\r\n\
    Connection: close\r\n";

const JSON: &str = "application/json";

/// Either is sent. The second is a refusal.
pub type Answer<T = Response> = Result<T, Response>;

pub struct Response {
    pub status: u16,
    pub kind: &'static str,
    pub body: Cow<'static, [u8]>,
}

impl Response {
    pub fn json(status: u16, value: &Value) -> Self {
        Self::of_json(status, value.to_string().into_bytes())
    }

    pub fn of_json(status: u16, body: Vec<u8>) -> Self {
        Self { status, kind: JSON, body: body.into() }
    }

    pub fn refusal(status: u16, why: impl AsRef<str>) -> Self {
        Self::json(status, &json!({"error": why.as_ref()}))
    }

    pub(super) fn write(&self, out: &mut impl Write, with_body: bool) -> io::Result<()> {
        let Self { status, kind, body } = self;
        let (reason, length) = (reason(*status), body.len());
        let head = format!(
            "HTTP/1.1 {status} {reason}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n{ALWAYS}\r\n"
        );
        out.write_all(head.as_bytes())?;
        out.write_all(if with_body { body } else { &[] })
    }
}

impl From<serde_json::Error> for Response {
    fn from(error: serde_json::Error) -> Self {
        Self::refusal(400, format!("this is not what the route takes: {error}"))
    }
}

fn reason(status: u16) -> &'static str {
    match status {
        200 => "OK",
        400 => "Bad Request",
        403 => "Forbidden",
        404 => "Not Found",
        405 => "Method Not Allowed",
        408 => "Request Timeout",
        409 => "Conflict",
        411 => "Length Required",
        413 => "Content Too Large",
        415 => "Unsupported Media Type",
        422 => "Unprocessable Content",
        431 => "Request Header Fields Too Large",
        503 => "Service Unavailable",
        _ => "Internal Server Error",
    }
}

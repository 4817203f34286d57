//! A response, in a form that a worker can hand back.

use std::borrow::Cow;

use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde_json::{Value, json};

use crate::page::Refusal;

/// The page runs only its own scripts, talks only to this server, and cannot turn text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const ALWAYS: [(&str, &str); 7] = [
    ("content-security-policy", POLICY),
    ("x-frame-options", "DENY"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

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
        Self { status, kind: "application/json", body: body.into() }
    }

    pub fn refusal(status: u16, why: impl AsRef<str>) -> Self {
        Self::json(status, &json!({"error": why.as_ref()}))
    }
}

impl IntoResponse for Response {
    fn into_response(self) -> axum::response::Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        (status, ALWAYS, [("content-type", self.kind)], self.body).into_response()
    }
}

impl<E: Into<Refusal>> From<E> for Response {
    fn from(error: E) -> Self {
        let Refusal { status, body } = error.into();
        Self::json(status, &body)
    }
}

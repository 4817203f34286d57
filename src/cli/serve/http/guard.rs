//! What is refused before it reaches a route. Any site that the user visits can aim requests at this port.

use axum::Router;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::{Method, StatusCode};
use axum::middleware::{map_request, map_request_with_state};
use tokio::time::timeout;

use super::{Answer, PATIENCE, Response};
use crate::cli::serve::secret;

/// Room for the longest description, as JSON.
const MAX_BODY: usize = 4 << 20;

/// The last layer is the first to see a request.
pub fn around(site: Router, port: u16) -> Router {
    site.layer(map_request(read_whole))
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(map_request_with_state(port, check))
}

async fn check(State(port): State<u16>, request: Request) -> Answer<Request> {
    let forbidden = |what: &str| {
        let why = format!("{what}; only the page at the address that `mg serve` printed is answered");
        Err(Response::refusal(403, why))
    };
    // A foreign name that resolves to this machine would make its pages the same origin as ours.
    if !header(&request, "host")?.is_some_and(|host| is_own(&host, port))
        || !request.uri().authority().is_none_or(|host| is_own(host.as_str(), port))
    {
        return forbidden("the Host is not this server");
    }
    let is_own_origin =
        |origin: String| origin.strip_prefix("http://").is_some_and(|host| is_own(host, port));
    if !header(&request, "origin")?.is_none_or(is_own_origin) {
        return forbidden("the Origin is not this server");
    }
    // An image or a script on another site's page is fetched with no Origin. A link may lead to the page.
    if secret::split(request.uri().path()).1 != "/"
        && matches!(header(&request, "sec-fetch-site")?.as_deref(), Some("cross-site" | "same-site"))
    {
        return forbidden("the request comes from another site");
    }
    // Another site's form cannot send JSON.
    let kind = header(&request, "content-type")?.unwrap_or_default();
    if request.method() == Method::POST && kind.split(';').next().map(str::trim) != Some("application/json") {
        return Err(Response::refusal(415, "the Content-Type must be application/json"));
    }
    Ok(request)
}

/// In small letters. One that is given twice could be read two ways, so it is refused.
fn header(request: &Request, name: &str) -> Answer<Option<String>> {
    let mut values = request.headers().get_all(name).iter();
    match (values.next(), values.next()) {
        (value, None) => {
            Ok(value.map(|value| String::from_utf8_lossy(value.as_bytes()).to_ascii_lowercase()))
        }
        _ => Err(Response::refusal(400, format!("the header `{name}` is given twice"))),
    }
}

fn is_own(host: &str, port: u16) -> bool {
    let (name, given) = host.split_once(':').unwrap_or((host, "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && given == port.to_string()
}

async fn read_whole(request: Request) -> Answer<Request> {
    let too_long = || Response::refusal(413, format!("this passes the limit of {} MiB", MAX_BODY >> 20));
    let (head, body) = request.into_parts();
    if body.size_hint().lower() > MAX_BODY as u64 {
        return Err(too_long());
    }
    match timeout(PATIENCE, Bytes::from_request(Request::from_parts(head.clone(), body), &())).await {
        Ok(Ok(bytes)) => Ok(Request::from_parts(head, Body::from(bytes))),
        Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(too_long()),
        Ok(Err(_)) => Err(Response::refusal(400, "the body is cut short or malformed")),
        Err(_) => {
            let why = format!("the body did not arrive whole within {} seconds", PATIENCE.as_secs());
            Err(Response::refusal(408, why))
        }
    }
}

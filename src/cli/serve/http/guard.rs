//! What is refused before its body is read. Any site that the user visits can aim requests at this port.

use super::Response;
use super::request::Head;
use crate::cli::serve::secret;

/// Room for the longest description, as JSON.
const MAX_BODY: usize = 4 << 20;

pub fn check(head: &Head, port: u16) -> Result<(), Response> {
    let forbidden = |what: &str| {
        Err(Response::refusal(
            403,
            format!("{what}; only the page at the address that `mg serve` printed is answered"),
        ))
    };
    // A foreign name that resolves to this machine would make its pages the same origin as ours.
    if !head.header("host")?.is_some_and(|host| is_own(host, port)) {
        return forbidden("the Host is not this server");
    }
    let is_own_origin = |origin: &str| origin.strip_prefix("http://").is_some_and(|host| is_own(host, port));
    if !head.header("origin")?.is_none_or(is_own_origin) {
        return forbidden("the Origin is not this server");
    }
    // An image or a script on another site's page is fetched with no Origin. A link may lead to the page.
    if secret::split(&head.path).1 != "/"
        && matches!(head.header("sec-fetch-site")?, Some("cross-site" | "same-site"))
    {
        return forbidden("the request comes from another site");
    }
    Ok(())
}

fn is_own(host: &str, port: u16) -> bool {
    let (name, given) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost") && given == port.to_string()
}

/// The length of a body that may be read.
pub fn body_length(head: &Head) -> Result<usize, Response> {
    if head.header("transfer-encoding")?.is_some() {
        return Err(Response::refusal(411, "a body must come with its Content-Length, and not in chunks"));
    }
    let digits = head.header("content-length")?.unwrap_or("0");
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(Response::refusal(400, "the Content-Length is not a number"));
    }
    let too_long = || Response::refusal(413, format!("this passes the limit of {} MiB", MAX_BODY >> 20));
    let length = digits.parse().ok().filter(|&length| length <= MAX_BODY).ok_or_else(too_long)?;
    // Another site's form cannot send JSON.
    let kind = head.header("content-type")?.and_then(|kind| kind.split(';').next()).map(str::trim);
    if head.method == "POST" && kind != Some("application/json") {
        return Err(Response::refusal(415, "the Content-Type must be application/json"));
    }
    Ok(length)
}

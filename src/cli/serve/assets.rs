//! The files of the page, which are part of the binary.

use include_dir::{Dir, include_dir};

use super::http::Response;

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");

pub fn find(path: &str) -> Option<Response> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some(Response { status: 200, kind, body: PAGE.get_file(name)?.contents().into() })
}

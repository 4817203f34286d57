//! Which request goes where.

use serde_json::json;

use super::assets;
use super::file::OpenFile;
use super::http::{Answer, Request, Response};
use super::secret::{self, Secret};
use super::work::Task;
use super::worker::Workers;

pub struct Site {
    file: Option<OpenFile>,
    /// The built-in game with which a page that has no file begins.
    game: String,
    secret: Secret,
    workers: Workers,
}

impl Site {
    pub fn new(file: Option<OpenFile>, game: String, secret: Secret) -> Self {
        Self { file, game, secret, workers: Workers::default() }
    }

    pub fn answer(&self, request: &Request) -> Answer {
        let missing = || Response::refusal(404, "there is nothing at this address");
        let (offered, path) = secret::split(&request.path);
        let has_secret = self.secret.is(offered);
        let route = path.strip_prefix("/api/");
        match (request.method.as_str(), route, route.and_then(Task::named)) {
            ("GET" | "HEAD", None, _) => assets::find(path).ok_or_else(missing),
            ("GET" | "HEAD" | "POST", Some("file"), _) if self.file.is_some() && !has_secret => {
                Err(Response::json(403, &json!({"error": secret::NEEDED, "locked": true, "game": self.game})))
            }
            ("GET" | "HEAD", Some("file"), _) => {
                let file = self.file.as_ref().map(OpenFile::now);
                Ok(Response::json(200, &json!({"file": file, "game": self.game})))
            }
            ("POST", Some("file"), _) => {
                let none = || Response::refusal(404, "`mg serve` was started with no file, so it saves none");
                self.file.as_ref().ok_or_else(none)?.save(&serde_json::from_slice(&request.body)?)
            }
            ("POST", _, Some(task)) => {
                self.workers.run(task, self.file.as_ref().map(OpenFile::imports), has_secret, request)
            }
            (_, Some(route), None) if route != "file" => Err(missing()),
            (method, ..) => Err(Response::refusal(405, format!("this address does not take {method}"))),
        }
    }
}

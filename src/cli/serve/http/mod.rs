//! Connections: a request to each, with a limit on everything.

pub mod guard;
mod response;

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

pub use response::{Answer, Response};

const MAX_CONNECTIONS: usize = 64;
const MAX_HEAD: usize = 32 << 10;
/// For the headers to arrive, and again for the body.
const PATIENCE: Duration = Duration::from_secs(10);
/// Well past the longest task, for an answer that nobody reads.
const MAX_AGE: Duration = Duration::from_secs(120);
const LINGER: Duration = Duration::from_secs(2);

/// Past the limit the oldest connection is cut, so idle ones keep nobody out. `axum::serve` has no limits.
pub fn serve(listener: std::net::TcpListener, site: &Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        let mut open: VecDeque<JoinHandle<_>> = VecDeque::new();
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Out of file handles, most likely, until some connection ends.
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            open.retain(|connection| !connection.is_finished());
            if open.len() >= MAX_CONNECTIONS
                && let Some(oldest) = open.pop_front()
            {
                oldest.abort();
            }
            open.push_back(tokio::spawn(timeout(MAX_AGE, converse(stream, site.clone()))));
        }
    })
}

async fn converse(mut stream: TcpStream, site: Router) {
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_header_size(MAX_HEAD)
        .keep_alive(false)
        .serve_connection(TokioIo::new(&mut stream), TowerToHyperService::new(site));
    let _ = connection.await;
    // Closing with a refused body unread would reset the connection, and the answer could be lost.
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}

//! Just enough HTTP for one page: a request to a connection, with a limit on everything.

mod guard;
mod request;
mod response;

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

pub use request::Request;
pub use response::{Answer, Response};

const MAX_CONNECTIONS: usize = 64;
/// For a whole request to arrive, and for a whole response to leave.
const PATIENCE: Duration = Duration::from_secs(10);
const LINGER: Duration = Duration::from_secs(2);

/// Gives each connection a thread. Past the limit the oldest is cut, so idle ones keep nobody out.
pub fn serve(listener: &TcpListener, port: u16, answer: impl Fn(&Request) -> Answer + Send + Sync) -> ! {
    let answer = &answer;
    thread::scope(|scope| {
        let mut open: VecDeque<Weak<TcpStream>> = VecDeque::new();
        loop {
            let Ok((stream, _)) = listener.accept() else {
                // Out of file handles, most likely, until some connection ends.
                thread::sleep(Duration::from_millis(50));
                continue;
            };
            open.retain(|stream| stream.strong_count() > 0);
            if open.len() >= MAX_CONNECTIONS
                && let Some(oldest) = open.pop_front().and_then(|stream| stream.upgrade())
            {
                let _ = oldest.shutdown(Shutdown::Both);
            }
            let stream = Arc::new(stream);
            open.push_back(Arc::downgrade(&stream));
            // With no thread to be had, the connection is dropped.
            let _ = thread::Builder::new().spawn_scoped(scope, move || converse(&stream, port, answer));
        }
    })
}

fn converse(stream: &TcpStream, port: u16, answer: impl Fn(&Request) -> Answer) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let (response, with_body) = match Request::read(stream, port) {
        Ok(request) => (answer(&request).unwrap_or_else(|refusal| refusal), request.method != "HEAD"),
        Err(refusal) => (refusal, true),
    };
    response.write(&mut Timed::new(stream, PATIENCE), with_body)?;
    // Closing with a refused body unread would reset the connection, and the answer could be lost.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut Timed::new(stream, LINGER), &mut io::sink()).map(drop)
}

/// A stream with one deadline for all that passes, so that a trickle cannot keep it open.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl<'a> Timed<'a> {
    fn new(stream: &'a TcpStream, time: Duration) -> Self {
        Self { stream, deadline: Instant::now() + time }
    }

    fn left(&self) -> io::Result<Duration> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() { Err(io::ErrorKind::TimedOut.into()) } else { Ok(left) }
    }
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.set_read_timeout(Some(self.left()?))?;
        self.stream.read(buffer)
    }
}

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.set_write_timeout(Some(self.left()?))?;
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

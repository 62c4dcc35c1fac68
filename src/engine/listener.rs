//! `listen`: takes problems from the Competitive Companion browser extension, which posts them as JSON.
//!
//! Any web page can make the browser send a request to this machine. But a page cannot hide its
//! `Origin`, cannot choose the `Host`, and cannot send JSON without first asking for permission, which
//! is never given. So a request is taken only if it has none of a page's marks.

use std::{
    io::{self, Read, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    thread,
    time::{Duration, Instant},
};

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    home::Home,
    messages::{Diagnostic, msg},
    text::MEGABYTE,
};
use parking_lot::Mutex;

use crate::problem::imported::{Imported, received};

/// The extension posts to each of these, and to 27121, which is left for cph.
pub const PORTS: [u16; 6] = [10043, 10045, 10042, 6174, 4244, 1327];
const MOST_HEAD_BYTES: usize = 16 * 1024;
const MOST_BODY_BYTES: u64 = 16 * MEGABYTE;
const MOST_SAMPLES: usize = 1000;
/// The time that a whole request may take to arrive.
const PATIENCE: Duration = Duration::from_secs(5);
/// So many requests are read at once, so that a silent connection holds up no other.
const READERS: usize = 4;
const PAUSE: Duration = Duration::from_millis(50);
const EXTENSION_SCHEMES: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

pub struct Listener {
    socket: TcpListener,
    pub port: u16,
}

/// A problem that was stored, with its id, or the reason why a request was refused.
pub type Receipt = Result<(String, Imported), Diagnostic>;

/// An HTTP status line's code and phrase, and the reason for the user.
struct Refusal(&'static str, Diagnostic);

impl Listener {
    /// Listens on the loopback address, at the first of `ports` that is free.
    pub fn open(ports: &[u16]) -> Result<Self> {
        let bind = |port| {
            let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            socket.set_nonblocking(true)?;
            Ok::<_, io::Error>(Self { port: socket.local_addr()?.port(), socket })
        };
        let mut result = Err(io::ErrorKind::AddrNotAvailable.into());
        for &port in ports {
            result = result.or_else(|_| bind(port));
        }
        result.map_err(|cause| {
            let ports = ports.iter().map(u16::to_string).collect::<Vec<_>>().join(", ");
            let fault = Diagnostic::new(msg!("listen-no-port", ports = ports, cause = &cause));
            Error::CannotJudge(fault.help(msg!("listen-no-port-help")))
        })
    }

    /// Stores each problem that arrives, and calls `tell` on every request, until it is cancelled.
    pub fn serve(&self, home: &Home, cancel: &Cancel, tell: impl Fn(Receipt) + Sync) {
        let storing = Mutex::new(());
        let answer = |mut stream: TcpStream| {
            let mut connection =
                Connection { stream: &stream, deadline: Instant::now() + PATIENCE };
            // A browser opens connections ahead of need, and may never use them.
            let Some(problem) = read_problem(&mut connection).transpose() else { return };
            let _one_at_a_time = storing.lock();
            let stored = problem.and_then(|problem| Ok((store(home, &problem)?, problem)));
            let status = stored.as_ref().map_or_else(|Refusal(status, _)| *status, |_| "200 OK");
            tell(stored.map_err(|Refusal(_, reason)| reason));
            // The sender may have gone, and loses nothing by it.
            let reply =
                format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
            let _ = stream.write_all(reply.as_bytes());
        };
        thread::scope(|scope| {
            for _ in 0..READERS {
                scope.spawn(|| {
                    while !cancel.is_requested() {
                        match self.socket.accept() {
                            // On some systems a connection inherits the listener's mode.
                            Ok((stream, _)) if stream.set_nonblocking(false).is_ok() => {
                                answer(stream)
                            }
                            _ => thread::sleep(PAUSE),
                        }
                    }
                });
            }
        });
    }
}

fn store(home: &Home, problem: &Imported) -> Result<String, Refusal> {
    received::store(home, problem).map_err(|error| match error {
        Error::BadInput(reason) => Refusal("400 Bad Request", reason),
        Error::CannotJudge(reason) => Refusal("500 Internal Server Error", reason),
        Error::Interrupted => Refusal("503 Service Unavailable", msg!("interrupted").into()),
    })
}

/// A stream whose reads all share one deadline.
struct Connection<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Connection<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.checked_duration_since(Instant::now());
        self.stream.set_read_timeout(Some(left.ok_or(io::ErrorKind::TimedOut)?))?;
        self.stream.read(buffer)
    }
}

/// The problem in a request. There is none if nothing at all was sent.
fn read_problem(connection: &mut impl Read) -> Result<Option<Imported>, Refusal> {
    let unfinished = || {
        Refusal(
            "408 Request Timeout",
            msg!("listen-unfinished", seconds = PATIENCE.as_secs()).into(),
        )
    };
    let mut bytes = Vec::new();
    let (head_length, body_length) = loop {
        let mut chunk = [0; 4096];
        match connection.read(&mut chunk) {
            Ok(0) | Err(_) if bytes.is_empty() => return Ok(None),
            Ok(0) | Err(_) => return Err(unfinished()),
            Ok(count) => bytes.extend(&chunk[..count]),
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(length)) => break (length, admit(&request)?),
            Ok(httparse::Status::Partial) if bytes.len() < MOST_HEAD_BYTES => {}
            _ => return Err(Refusal("400 Bad Request", msg!("listen-not-the-extension").into())),
        }
    };
    let mut body = Vec::new();
    let read = (&bytes[head_length..]).chain(connection).take(body_length).read_to_end(&mut body);
    if !read.is_ok_and(|count| count as u64 == body_length) {
        return Err(unfinished());
    }
    match serde_json::from_slice::<Imported>(&body) {
        Ok(problem) if problem.tests.len() > MOST_SAMPLES => Err(too_large()),
        Ok(problem) => Ok(Some(problem)),
        Err(fault) => {
            let reason = msg!("listen-not-a-problem", cause = fault.to_string());
            Err(Refusal("400 Bad Request", reason.into()))
        }
    }
}

/// The length of the body of a request that can only be the extension's, or another program's.
fn admit(request: &httparse::Request) -> Result<u64, Refusal> {
    let header = |name: &str| {
        let header =
            request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
        Some(String::from_utf8_lossy(header.value).to_ascii_lowercase())
    };
    let before =
        |value: String, mark| value.split(mark).next().unwrap_or_default().trim().to_owned();
    let is_from_a_page = header("origin")
        .is_some_and(|origin| !EXTENSION_SCHEMES.iter().any(|scheme| origin.starts_with(scheme)));
    let is_for_this_machine = header("host")
        .is_some_and(|host| ["localhost", "127.0.0.1"].contains(&before(host, ':').as_str()));
    if is_from_a_page || !is_for_this_machine {
        return Err(Refusal("403 Forbidden", msg!("listen-from-a-page").into()));
    }
    let is_json =
        header("content-type").is_some_and(|kind| before(kind, ';') == "application/json");
    match header("content-length").and_then(|length| length.parse().ok()) {
        Some(length) if length > MOST_BODY_BYTES => Err(too_large()),
        Some(length) if is_json && request.method == Some("POST") => Ok(length),
        _ => Err(Refusal("400 Bad Request", msg!("listen-not-the-extension").into())),
    }
}

fn too_large() -> Refusal {
    let reason =
        msg!("listen-too-large", megabytes = MOST_BODY_BYTES / MEGABYTE, samples = MOST_SAMPLES);
    Refusal("413 Content Too Large", reason.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_is_taken_is_passed_over_and_only_the_loopback_address_is_bound() {
        let first = Listener::open(&[0]).unwrap();
        assert!(first.socket.local_addr().unwrap().ip().is_loopback());
        assert_ne!(Listener::open(&[first.port, 0]).unwrap().port, first.port);
        let error = Listener::open(&[first.port]).err().unwrap().to_string();
        assert!(error.contains(&first.port.to_string()), "{error}");
    }

    #[test]
    fn nothing_is_read_once_the_deadline_has_passed() {
        let listener = Listener::open(&[0]).unwrap();
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, listener.port)).unwrap();
        let mut connection = Connection { stream: &stream, deadline: Instant::now() + PAUSE };
        assert!(connection.read(&mut [0]).is_err() && connection.read(&mut [0]).is_err());
    }

    #[test]
    fn a_head_without_an_end_is_refused() {
        let mut endless = b"POST / HTTP/1.1\r\nName: ".chain(io::repeat(b'a'));
        assert!(matches!(read_problem(&mut endless), Err(Refusal("400 Bad Request", _))));
    }
}

//! Two named pipes between banrye and a warm server, which every runtime can open by path.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    os::windows::io::AsRawHandle,
    path::{Path, PathBuf},
    process, ptr,
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use windows_sys::Win32::{
    Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX},
    System::Pipes::{ConnectNamedPipe, CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS},
};

use super::{Supervisor, integrity, owned, wide};
use crate::run::job::Heard;

/// Bytes that a pipe holds. An order is shorter, so sending one never blocks.
const CAPACITY: u32 = 4096;

#[derive(Debug)]
pub struct Channel {
    paths: [PathBuf; 2],
    orders: File,
    /// From a thread, since a read from a pipe cannot time out.
    replies: Receiver<String>,
}

impl Channel {
    /// Pipes have a namespace of their own here, and lie in no folder.
    pub fn new(_folder: &Path) -> io::Result<Self> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let (process, number) = (process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let paths = ["orders", "replies"]
            .map(|name| PathBuf::from(format!(r"\\.\pipe\banrye-{process}-{number}-{name}")));
        let (orders, unread) = (pipe(&paths[0])?, pipe(&paths[1])?);
        let (sender, replies) = mpsc::channel();
        thread::Builder::new().spawn(move || relay(unread, &sender))?;
        Ok(Self { paths, orders, replies })
    }

    /// Where the server reads its orders, and where it writes its replies.
    pub fn paths(&self) -> [&Path; 2] {
        [&self.paths[0], &self.paths[1]]
    }

    /// A server has opened both pipes by the time that it says it is ready.
    pub fn send(&mut self, line: &str) -> io::Result<()> {
        self.orders.write_all(line.as_bytes())
    }

    /// Waits for a line, or for the end of the server.
    pub fn listen(&mut self, supervisor: &mut Supervisor, timeout: Duration) -> io::Result<Heard> {
        // Asked first and always, since that is when the server is held to its limits.
        let has_ended = supervisor.wait(Duration::ZERO)?.is_some();
        Ok(match self.replies.recv_timeout(timeout) {
            Ok(line) => Heard::Line(line),
            Err(RecvTimeoutError::Timeout) if !has_ended => Heard::Nothing,
            Err(_) => Heard::Ended,
        })
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        // Frees the thread if the server never came. Otherwise the server's end frees it.
        let _ = File::options().write(true).open(&self.paths[1]);
    }
}

fn pipe(path: &Path) -> io::Result<File> {
    let name = wide(path)?;
    let access = PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE;
    let mode = PIPE_REJECT_REMOTE_CLIENTS;
    let (attributes, _descriptor) = integrity::open_pipe()?;
    // SAFETY: `name` ends with a zero, the attributes' descriptor outlives the call, and the handle is new.
    let pipe = unsafe {
        owned(CreateNamedPipeW(name.as_ptr(), access, mode, 1, CAPACITY, CAPACITY, 0, &attributes))
    };
    pipe.map(File::from)
}

fn relay(replies: File, sender: &Sender<String>) {
    // It reports an error if the server is there already. Any other makes the first read fail.
    // SAFETY: the handle is open and synchronous, so the call needs no `OVERLAPPED`.
    unsafe { ConnectNamedPipe(replies.as_raw_handle(), ptr::null_mut()) };
    let mut lines = BufReader::new(replies).lines().map_while(Result::ok);
    let _ = lines.try_for_each(|line| sender.send(line));
}

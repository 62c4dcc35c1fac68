//! Two named pipes between banrye and a warm server, which every runtime can open by path.

use std::{
    ffi::CString,
    fs::File,
    io::{self, Read, Write},
    os::{fd::AsFd, unix::ffi::OsStrExt},
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Supervisor, readable};
use crate::run::job::Heard;

#[derive(Debug)]
pub struct Channel {
    paths: [PathBuf; 2],
    orders: File,
    replies: File,
}

impl Channel {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let paths = [folder.join("orders"), folder.join("replies")];
        Ok(Self { orders: pipe(&paths[0])?, replies: pipe(&paths[1])?, paths })
    }

    /// Where the server reads its orders, and where it writes its replies.
    pub fn paths(&self) -> [&Path; 2] {
        [&self.paths[0], &self.paths[1]]
    }

    pub fn send(&mut self, line: &str) -> io::Result<()> {
        self.orders.write_all(line.as_bytes())
    }

    /// Waits for a line, which a server writes all at once, or for the end of the server.
    pub fn listen(&mut self, supervisor: &mut Supervisor, timeout: Duration) -> io::Result<Heard> {
        Ok(match readable([self.replies.as_fd(), supervisor.as_fd()], timeout)? {
            [true, _] => {
                let mut bytes = [0; 512];
                let length = self.replies.read(&mut bytes)?;
                let text = String::from_utf8_lossy(&bytes[..length]);
                Heard::Line(text.lines().next().unwrap_or_default().to_owned())
            }
            [false, true] => Heard::Ended,
            [false, false] => Heard::Nothing,
        })
    }
}

/// We hold both ends, so that neither side's `open` waits for the other, and no write breaks.
fn pipe(path: &Path) -> io::Result<File> {
    let name = CString::new(path.as_os_str().as_bytes())?;
    // SAFETY: `name` is a string that ends in a zero byte, and outlives the call.
    if unsafe { libc::mkfifo(name.as_ptr(), 0o600) } != 0 {
        return Err(io::Error::last_os_error());
    }
    File::options().read(true).write(true).open(path)
}

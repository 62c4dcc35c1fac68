//! The socket between banrye and a supervisor. A message is a length and a value, and may carry
//! open files, so that inputs and outputs never pass through the supervisor's memory.

use std::{
    ffi::OsString,
    io::{self, IoSlice, IoSliceMut, Read, Write},
    mem::MaybeUninit,
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::net::UnixStream,
    },
};

use rustix::{
    io::retry_on_intr,
    net::{
        RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
        SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
    },
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::run::job::{Job, Trust};

const FILES_SPACE: usize = rustix::cmsg_space!(ScmRights(3));

/// The first message to a supervisor.
#[derive(Debug, Serialize, Deserialize)]
pub struct Setup {
    /// Removed when the socket closes.
    pub scratch: OsString,
    /// `None` for a janitor, which runs nothing.
    pub trust: Option<Trust>,
}

/// Every later message. Each `Begin` is answered by one `Outcome`.
#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    /// Carries standard input, output and error.
    Begin(Job),
    /// Ends the job, unless it has ended already.
    Cancel,
    /// Asks how the job is doing. One that has ended has said so already.
    Look,
}

#[derive(Debug)]
pub struct Wire(pub UnixStream);

impl Wire {
    pub fn send(&self, value: &impl Serialize, files: &[BorrowedFd]) -> io::Result<()> {
        let mut bytes = postcard::to_extend(value, vec![0; 4]).map_err(garbled)?;
        let length = bytes.len() as u32 - 4;
        bytes[..4].copy_from_slice(&length.to_ne_bytes());

        let mut space = [MaybeUninit::uninit(); FILES_SPACE];
        let mut control = SendAncillaryBuffer::new(&mut space);
        if !files.is_empty() {
            control.push(SendAncillaryMessage::ScmRights(files));
        }
        let parts = [IoSlice::new(&bytes)];
        let sent = retry_on_intr(|| sendmsg(&self.0, &parts, &mut control, SendFlags::empty()))?;
        (&self.0).write_all(&bytes[sent..])
    }

    /// The next message and its files. A closed socket is an error.
    pub fn receive<T: DeserializeOwned>(&self) -> io::Result<(T, Vec<OwnedFd>)> {
        let mut length = [0; 4];
        let mut space = [MaybeUninit::uninit(); FILES_SPACE];
        let mut control = RecvAncillaryBuffer::new(&mut space);
        let mut parts = [IoSliceMut::new(&mut length)];
        let got = retry_on_intr(|| recvmsg(&self.0, &mut parts, &mut control, RecvFlags::empty()))?;
        let mut files = Vec::new();
        for message in control.drain() {
            if let RecvAncillaryMessage::ScmRights(received) = message {
                files.extend(received);
            }
        }
        (&self.0).read_exact(&mut length[got.bytes..])?;

        let mut bytes = vec![0; u32::from_ne_bytes(length) as usize];
        (&self.0).read_exact(&mut bytes)?;
        Ok((postcard::from_bytes(&bytes).map_err(garbled)?, files))
    }
}

impl AsFd for Wire {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

fn garbled(cause: postcard::Error) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.to_string())
}

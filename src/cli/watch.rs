//! `check --watch`: checks again on each save.
//!
//! It looks the few files up by name, several times a second. Unlike the system's change events,
//! that works the same with editors that save by renaming, on network drives, and across WSL.

use std::{
    fs,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    interrupt,
    messages::msg,
};

use super::{Exit, conclude, console};

const PAUSE: Duration = Duration::from_millis(40);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

/// When a file was last written, and its size; `None` while it is missing.
type Stamp = (PathBuf, Option<(SystemTime, u64)>);

pub struct Watched<'a> {
    /// The files that a check cannot do without.
    pub required: &'a [&'a Path],
    /// Lists the others, which may come and go.
    pub others: &'a (dyn Fn() -> Vec<PathBuf> + Sync),
}

/// Runs `check` now and after every save, until Ctrl-C. A save during a check cancels that check.
pub fn repeat(
    watched: &Watched,
    may_clear: bool,
    check: impl Fn(&Cancel) -> Result<Exit>,
) -> Result<Exit> {
    for file in watched.required {
        fs::metadata(file).map_err(|cause| Error::reading(file, &cause))?;
    }
    loop {
        let (checked, overtaken, closed) = (watched.stamps(), Cancel::default(), Cancel::default());
        if may_clear && io::stdout().is_terminal() {
            console::show(CLEAR_SCREEN)?;
        }
        let ending = thread::scope(|scope| {
            scope.spawn(|| {
                watched.wait_for_a_save(&checked, &closed);
                overtaken.request();
            });
            let exit = match check(&overtaken) {
                Err(Error::Interrupted) if !interrupt::requested() => return None,
                result => conclude(result),
            };
            if exit == Exit::Interrupted || console::is_closed() {
                closed.request();
                return Some(exit);
            }
            console::to_stderr("\n");
            console::remark(msg!("watching"));
            None
        });
        if let Some(exit) = ending.or(interrupt::requested().then_some(Exit::Interrupted)) {
            return Ok(exit);
        }
    }
}

impl Watched<'_> {
    /// Waits until the files have changed, the required ones all exist, and they have come to rest.
    fn wait_for_a_save(&self, checked: &[Stamp], cancel: &Cancel) {
        let mut last = checked.to_vec();
        while !cancel.is_requested() {
            thread::sleep(PAUSE);
            let now = self.stamps();
            let are_present = now[..self.required.len()].iter().all(|(_, stamp)| stamp.is_some());
            if now == last && now != checked && are_present {
                return;
            }
            last = now;
        }
    }

    fn stamps(&self) -> Vec<Stamp> {
        let stamp = |path: PathBuf| {
            let stamp =
                fs::metadata(&path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
            (path, stamp)
        };
        self.required
            .iter()
            .map(|&path| path.to_owned())
            .chain((self.others)())
            .map(stamp)
            .collect()
    }
}

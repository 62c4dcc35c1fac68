//! Counts the calls with which our children write. The kernel adds those of each child that we reap to
//! our own, which are only a few for each run.

use std::{fs::File, os::unix::fs::FileExt};

pub struct Writes {
    accounts: Option<File>,
    counted: u64,
}

impl Default for Writes {
    fn default() -> Self {
        Self { accounts: File::open("/proc/self/io").ok(), counted: 0 }
    }
}

impl Writes {
    pub fn since_last_time(&mut self) -> u64 {
        let total = self.total().unwrap_or(self.counted);
        total - std::mem::replace(&mut self.counted, total)
    }

    fn total(&self) -> Option<u64> {
        let mut text = [0; 256];
        let length = self.accounts.as_ref()?.read_at(&mut text, 0).ok()?;
        let mut lines = str::from_utf8(&text[..length]).ok()?.lines();
        lines.find_map(|line| line.strip_prefix("syscw: ")?.parse().ok())
    }
}

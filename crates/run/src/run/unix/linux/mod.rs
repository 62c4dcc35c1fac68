//! What Linux offers: files in memory, `/proc`, adoption of orphans, Landlock and seccomp.

mod census;
mod privileges;
mod rules;
mod spawn;
mod writes;

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use banrye_base::messages::{Message, msg};
use rustix::{
    fs::{FallocateFlags, MemfdFlags, fallocate, memfd_create},
    process::{getpid, set_child_subreaper},
};

pub use self::{
    census::{Census, sample},
    privileges::give_up_privileges,
    spawn::Spawner,
    writes::Writes,
};

pub const UTF8_LOCALE: &str = "C.UTF-8";
/// Bytes in the unit of `ru_maxrss`.
pub const PEAK_UNIT: u64 = 1024;

/// The most that a child's peak memory can owe to this process, whose memory it shares until it
/// starts its program. The kernel counts pages in batches, so a margin is included.
pub fn inherited_peak() -> u64 {
    const MARGIN_KILOBYTES: u64 = 512;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok());
    kilobytes.map_or(0, |kilobytes| (kilobytes + MARGIN_KILOBYTES) * 1024)
}

/// This name still works after an upgrade has replaced the file.
pub fn own_executable() -> io::Result<PathBuf> {
    let link = Path::new("/proc/self/exe");
    if link.exists() { Ok(link.to_owned()) } else { std::env::current_exe() }
}

/// A regular file without a name, in memory if the kernel allows.
pub fn anonymous_file(scratch: &Path) -> io::Result<File> {
    memfd_create(c"banrye", MemfdFlags::CLOEXEC)
        .map(File::from)
        .or_else(|_| tempfile::tempfile_in(scratch))
}

pub fn punch_hole(file: &File, start: u64, length: u64) {
    let _ = fallocate(file, FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE, start, length);
}

/// Makes every orphan among our descendants our child, even one that has left its session.
pub fn become_supervisor() {
    // Started through `/proc/self/exe`, we would be listed as `exe`.
    let _ = fs::write("/proc/self/comm", "supervisor");
    let _ = set_child_subreaper(Some(getpid()));
}

/// A limit on the user's processes and threads that only runaway forking reaches. It holds the
/// line between two counts of a run's processes.
pub fn task_ceiling() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    let tasks: u64 = load.split(['/', ' ']).nth(4)?.parse().ok()?;
    Some(2 * tasks + 4096)
}

pub fn fate_of_strays() -> Message {
    msg!("confinement-descendants")
}

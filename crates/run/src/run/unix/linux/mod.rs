//! What Linux offers: files in memory, `/proc`, adoption of orphans, and Landlock.

mod census;
mod spawn;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{io, thread};

use banrye_base::messages::{Message, msg};
use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use rustix::fs::{FallocateFlags, MemfdFlags, fallocate, memfd_create};
use rustix::process::{getpid, set_child_subreaper};

pub use self::census::{Census, sample};
pub use self::spawn::spawn;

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

/// Confines this thread and its future children as far as the kernel can, and says how far.
pub fn confine(writable: &[&Path]) -> ABI {
    restrict(writable).unwrap_or(ABI::Unsupported)
}

fn restrict(writable: &[&Path]) -> Result<ABI, RulesetError> {
    let writing = AccessFs::from_write(ABI::V3);
    let devices = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];
    let status = Ruleset::default()
        .handle_access(writing)?
        .handle_access(AccessNet::from_all(ABI::V4))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(writable, writing))?
        .add_rules(path_beneath_rules(devices, writing))?
        .restrict_self()?;
    Ok(match status.landlock {
        LandlockStatus::Available { effective_abi, .. } => effective_abi,
        _ => ABI::Unsupported,
    })
}

/// What is in force on this machine, found by confining a thread.
pub fn confinement() -> Vec<Message> {
    let abi = thread::spawn(|| confine(&[])).join().unwrap_or(ABI::Unsupported);
    vec![
        msg!("confinement-limits"),
        msg!("confinement-descendants"),
        if abi >= ABI::V1 { msg!("confinement-writes") } else { msg!("confinement-no-writes") },
        if abi >= ABI::V4 { msg!("confinement-tcp") } else { msg!("confinement-no-tcp") },
    ]
}

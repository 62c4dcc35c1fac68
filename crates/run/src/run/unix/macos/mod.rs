//! What macOS offers: `libproc` in place of `/proc`, a sandbox, and no adoption of orphans. A run's
//! processes are those of its process group.

mod sandbox;

use std::{
    fs::File,
    io,
    mem::MaybeUninit,
    os::fd::AsRawFd,
    path::{Path, PathBuf},
    time::Duration,
};

use banrye_base::messages::{Message, msg};
use rustix::process::Pid;

pub use self::sandbox::Spawner;
use super::watch::Sample;
use crate::run::job::Trust;

pub const UTF8_LOCALE: &str = "en_US.UTF-8";
/// Bytes in the unit of `ru_maxrss`.
pub const PEAK_UNIT: u64 = 1;

/// A child that `posix_spawn` starts owes none of its peak memory to its parent.
pub fn inherited_peak() -> u64 {
    0
}

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// A regular file without a name.
pub fn anonymous_file(scratch: &Path) -> io::Result<File> {
    tempfile::tempfile_in(scratch)
}

pub fn punch_hole(file: &File, start: u64, length: u64) {
    let (fp_offset, fp_length) = (start as libc::off_t, length as libc::off_t);
    let hole = libc::fpunchhole_t { fp_flags: 0, reserved: 0, fp_offset, fp_length };
    // SAFETY: `F_PUNCHHOLE` reads one `fpunchhole_t` through its argument.
    unsafe { libc::fcntl(file.as_raw_fd(), libc::F_PUNCHHOLE, &raw const hole) };
}

pub fn become_supervisor() {}

/// The system's own limit on a user's processes is low enough.
pub fn task_ceiling() -> Option<u64> {
    None
}

/// The sandbox takes all that is to be taken, from each job as it starts.
pub fn give_up_privileges(_trust: &Trust) {}

pub fn fate_of_strays() -> Message {
    msg!("confinement-group")
}

pub fn sample(process: Pid) -> Option<Sample> {
    let mut usage = MaybeUninit::<libc::rusage_info_v2>::zeroed();
    // SAFETY: for this flavour the call fills one `rusage_info_v2`, which is plain integers.
    let usage = unsafe {
        let buffer = usage.as_mut_ptr().cast();
        (libc::proc_pid_rusage(process.as_raw_pid(), libc::RUSAGE_INFO_V2, buffer) == 0)
            .then(|| usage.assume_init())?
    };
    let own = usage.ri_user_time + usage.ri_system_time;
    let ticks = own + usage.ri_child_user_time + usage.ri_child_system_time;
    Some(Sample { cpu: from_ticks(ticks), memory: usage.ri_resident_size })
}

/// A tick is a nanosecond on Intel processors only.
fn from_ticks(ticks: u64) -> Duration {
    unsafe extern "C" {
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> libc::c_int;
    }
    let mut ratio = [1, 1];
    // SAFETY: the call writes a numerator and a denominator of 32 bits each.
    unsafe { mach_timebase_info(&mut ratio) };
    Duration::from_nanos(ticks * u64::from(ratio[0]) / u64::from(ratio[1]))
}

/// macOS does not count the calls with which a process writes.
#[derive(Default)]
pub struct Writes {}

impl Writes {
    pub fn since_last_time(&mut self) -> u64 {
        0
    }
}

/// Finds a run's processes.
pub struct Census {
    buffer: Vec<libc::pid_t>,
}

impl Default for Census {
    fn default() -> Self {
        Self { buffer: vec![0; 4096] }
    }
}

impl Census {
    /// The members of the leader's process group.
    pub fn descendants(&mut self, leader: Pid) -> Vec<Pid> {
        let bytes = size_of_val(self.buffer.as_slice()) as libc::c_int;
        let buffer = self.buffer.as_mut_ptr().cast();
        // SAFETY: the call writes at most `bytes` bytes of process numbers.
        let count = unsafe { libc::proc_listpgrppids(leader.as_raw_pid(), buffer, bytes) };
        let members = self.buffer.iter().take(count.max(0) as usize);
        members.filter_map(|&member| Pid::from_raw(member)).collect()
    }
}

//! The files that a process may use, as a Landlock ruleset.

use std::{
    os::fd::OwnedFd,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};

use crate::run::{Access, entries_like};

/// The parts of the system that programs are made of, or that a runtime sizes itself by. None holds
/// a user's files. That rules out `/usr` as a whole, since containers keep projects in `/usr/src`.
const SYSTEM: [(&str, &[&str]); 10] = [
    ("/", &["bin", "lib*", "snap"]),
    ("/usr", &["bin", "include", "lib*", "share", "*-linux-gnu"]),
    ("/usr/local", &["bin", "include", "lib*", "share"]),
    ("/etc", &["clang", "crypto-policies", "java*", "ld*", "localtime", "pypy*", "python*"]),
    ("/etc/ssl", &["openssl.cnf"]),
    ("/home/linuxbrew/.linuxbrew", &["Cellar", "include", "lib"]),
    ("/nix", &["store"]),
    ("/sys/devices/system", &["cpu"]),
    ("/sys/fs", &["cgroup"]),
    ("/sys/kernel/mm", &["transparent_hugepage"]),
];
const KERNEL_FILES: [&str; 4] = ["/proc/cgroups", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"];
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];

static SYSTEM_FILES: LazyLock<Access> = LazyLock::new(|| {
    let parts = SYSTEM.iter().flat_map(|(folder, names)| entries_like(Path::new(folder), names));
    Access::default().reading(parts).reading(KERNEL_FILES).writing(DEVICES)
});

/// A ruleset that also keeps a process from signalling any but its own descendants, or `None` if
/// the kernel has no Landlock.
pub fn ruleset(access: &Access, scratch: &[PathBuf]) -> Result<Option<OwnedFd>, RulesetError> {
    let (reading, everything) = (AccessFs::from_read(ABI::V3), AccessFs::from_all(ABI::V3));
    let readable = SYSTEM_FILES.readable().chain(access.readable());
    let writable = SYSTEM_FILES.writable().chain(access.writable());
    let ruleset = Ruleset::default()
        .handle_access(everything)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(readable, reading))?
        .add_rules(path_beneath_rules(writable, everything))?
        .add_rules(path_beneath_rules(scratch, everything))?;
    Ok(ruleset.into())
}

/// Holds the calling process to `ruleset`, and lets it read its own entry in `/proc`, where
/// runtimes look for the bounds of their stack. Other processes' entries hold their command lines.
///
/// It makes bare system calls and allocates nothing, so a child that shares our memory may call it.
pub fn enforce(ruleset: libc::c_int) -> bool {
    /// `struct landlock_path_beneath_attr`.
    #[repr(C, packed)]
    struct PathBeneath {
        allowed_access: u64,
        parent_fd: libc::c_int,
    }
    const PATH_BENEATH: libc::c_int = 1;
    let allowed_access = AccessFs::ReadFile as u64 | AccessFs::ReadDir as u64;
    // SAFETY: each pointer is to a value that outlives its call. A bad descriptor is only an error.
    unsafe {
        let parent_fd = libc::open(c"/proc/self".as_ptr(), libc::O_PATH | libc::O_CLOEXEC);
        let rule = PathBeneath { allowed_access, parent_fd };
        libc::syscall(libc::SYS_landlock_add_rule, ruleset, PATH_BENEATH, &raw const rule, 0);
        libc::syscall(libc::SYS_landlock_restrict_self, ruleset, 0) == 0
    }
}

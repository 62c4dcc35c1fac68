//! What Landlock does not cover: sockets, a file's permissions and times, and the powers of root.

use std::{collections::BTreeMap, env, error::Error};

use libc::c_long;
use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::run::job::Trust;

/// A socket of any family leads out, even a local one: to an SSH agent, say, or to Docker.
/// `io_uring` makes sockets without the system call, and the kernel's keyring holds secrets.
const WAYS_OUT: &[c_long] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
];

/// The calls that change a file without opening it for writing. A linker needs some of them, and
/// no source can make a compiler use them on another file.
const CHANGES_TO_FILES: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_truncate,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, on every processor.
    452,
    463,
    466,
    469,
];

/// Older forms of the same calls, which newer processors never had.
#[cfg(target_arch = "x86_64")]
const OLDER_CHANGES_TO_FILES: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_CHANGES_TO_FILES: &[c_long] = &[];

/// On x86-64 each call has a second number, with this bit set.
const X32_BIT: c_long = 0x4000_0000;

/// Takes from this thread and its future children as much as the kernel can. `doctor` finds out by
/// trial how much that was.
pub fn give_up_privileges(trust: &Trust) {
    let denied: &[&[c_long]] = match trust {
        Trust::Program => &[WAYS_OUT, CHANGES_TO_FILES, OLDER_CHANGES_TO_FILES],
        Trust::Compiler(_) => &[WAYS_OUT],
        Trust::Probe(_) => return,
    };
    let _ = set_no_new_privs(true);
    // Root keeps its right to use a toolchain that another user owns. Landlock still holds it.
    if let Ok(mut sets) = capabilities(None) {
        for set in [&mut sets.effective, &mut sets.permitted, &mut sets.inheritable] {
            *set &= CapabilitySet::DAC_OVERRIDE;
        }
        let _ = set_capabilities(None, sets);
    }
    let _ = deny(&denied.concat());
}

fn deny(calls: &[c_long]) -> Result<(), Box<dyn Error>> {
    // Runtimes talk to themselves through pairs of sockets, but a datagram can go to any address.
    let pair_of = |kind: libc::c_int| {
        let is_of_that_kind = SeccompCmpOp::MaskedEq(0xf);
        let condition =
            SeccompCondition::new(1, SeccompCmpArgLen::Dword, is_of_that_kind, kind as u64);
        SeccompRule::new(vec![condition?])
    };
    let pairs = (libc::SYS_socketpair, vec![pair_of(libc::SOCK_DGRAM)?, pair_of(libc::SOCK_RAW)?]);
    let rules: BTreeMap<_, _> = (calls.iter().map(|&call| (call, Vec::new())).chain([pairs]))
        .flat_map(|(call, rules)| [(call, rules.clone()), (call | X32_BIT, rules)])
        .collect();
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

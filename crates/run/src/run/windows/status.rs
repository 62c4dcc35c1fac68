//! Exit statuses. A process that crashes exits with the code of its exception.

use banrye_base::{
    messages::{Message, msg},
    verdict::Ending,
};
use windows_sys::Win32::Foundation::{
    RtlNtStatusToDosError, STATUS_ACCESS_VIOLATION, STATUS_BREAKPOINT, STATUS_CONTROL_C_EXIT,
    STATUS_DLL_INIT_FAILED, STATUS_DLL_NOT_FOUND, STATUS_ENTRYPOINT_NOT_FOUND,
    STATUS_FATAL_APP_EXIT, STATUS_HEAP_CORRUPTION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_INTEGER_OVERFLOW, STATUS_INVALID_IMAGE_FORMAT,
    STATUS_PRIVILEGED_INSTRUCTION, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};

/// The crash that ended a run, in plain words.
pub fn describe(ending: Ending) -> Option<Message> {
    let Ending::Exited(status) = ending else { return None };
    let code = format!("0x{status:08X}");
    Some(match status {
        STATUS_ACCESS_VIOLATION => msg!("status-access", code = code),
        STATUS_STACK_OVERFLOW => msg!("status-stack", code = code),
        STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW => {
            msg!("status-arithmetic", code = code)
        }
        // `abort` ends with the code of a buffer overrun.
        STATUS_STACK_BUFFER_OVERRUN | STATUS_FATAL_APP_EXIT | STATUS_HEAP_CORRUPTION => {
            msg!("status-abort", code = code)
        }
        STATUS_ILLEGAL_INSTRUCTION | STATUS_PRIVILEGED_INSTRUCTION | STATUS_BREAKPOINT => {
            msg!("signal-trap", name = code)
        }
        // The system's other errors and warnings. A `return -1` from `main` is neither.
        _ if matches!(status.cast_unsigned() >> 16, 0xC000 | 0x8000) => {
            msg!("status-other", code = code)
        }
        _ => return None,
    })
}

/// Whether a program whose stack overflowed could have ended so.
pub fn may_be_stack_overflow(ending: Ending) -> bool {
    ending == Ending::Exited(STATUS_STACK_OVERFLOW)
}

/// The system's error number, if `status` says that the program could not be loaded or that the
/// console ended it. Neither is ever a verdict.
pub fn not_its_own_doing(status: i32) -> Option<i32> {
    const STATUSES: [i32; 5] = [
        STATUS_CONTROL_C_EXIT,
        STATUS_DLL_INIT_FAILED,
        STATUS_DLL_NOT_FOUND,
        STATUS_ENTRYPOINT_NOT_FOUND,
        STATUS_INVALID_IMAGE_FORMAT,
    ];
    // SAFETY: the call takes a number alone.
    STATUSES.contains(&status).then(|| unsafe { RtlNtStatusToDosError(status) }.cast_signed())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_that_a_program_returns_is_no_crash() {
        for status in [0, 1, 3, 255, -1] {
            assert_eq!(describe(Ending::Exited(status)), None);
        }
        assert!(describe(Ending::Exited(0xC000_0006_u32.cast_signed())).is_some());
    }
}

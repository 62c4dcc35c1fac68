//! Ctrl-C, as a flag that long work polls.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, Result};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// Makes the first Ctrl-C a request to stop. A second one ends the process at once, and leaves
/// the cleaning to the supervisors.
pub fn install() {
    // Without the handler Ctrl-C still ends the process, so a failure costs only the last report.
    let _ = ctrlc::set_handler(|| {
        if REQUESTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
}

/// Whether the user has pressed Ctrl-C.
pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

/// Fails if the user has pressed Ctrl-C.
pub fn check() -> Result<()> {
    if requested() { Err(Error::Interrupted) } else { Ok(()) }
}

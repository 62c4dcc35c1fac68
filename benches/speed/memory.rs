//! Peak memory during a check, read from `/proc`. Elsewhere there are no figures.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

/// Resident megabytes.
#[derive(Default)]
pub struct Peaks {
    pub banrye: Option<f64>,
    /// The largest of its warm runners.
    pub runner: Option<f64>,
}

pub fn peaks(mut check: Command) -> Peaks {
    let mut banrye = check.stdout(Stdio::null()).spawn().unwrap();
    let id = u64::from(banrye.id());
    let mut peaks = Peaks::default();
    loop {
        if let Some(status) = banrye.try_wait().unwrap() {
            assert!(status.success(), "{check:?}: {status}");
            return peaks;
        }
        raise(&mut peaks.banrye, id);
        for runner in processes().filter(|&process| is_warm_runner_of(id, process)) {
            raise(&mut peaks.runner, runner);
        }
        thread::sleep(Duration::from_millis(100));
    }
}

fn raise(peak: &mut Option<f64>, process: u64) {
    if let Some(kilobytes) = field(process, "VmHWM:") {
        *peak = Some(peak.unwrap_or(0.0).max(kilobytes as f64 / 1024.0));
    }
}

/// A warm runner is a child of a supervisor, and is told where to read its orders.
fn is_warm_runner_of(banrye: u64, process: u64) -> bool {
    let parent = |process| field(process, "PPid:");
    parent(process).and_then(parent) == Some(banrye)
        && read(process, "cmdline").is_some_and(|command| command.contains("/orders\0"))
}

fn processes() -> impl Iterator<Item = u64> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn field(process: u64, name: &str) -> Option<u64> {
    read(process, "status")?.split_once(name)?.1.split_whitespace().next()?.parse().ok()
}

fn read(process: u64, file: &str) -> Option<String> {
    fs::read_to_string(Path::new("/proc").join(process.to_string()).join(file)).ok()
}

//! Processes, as `/proc` shows them.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::Read,
    os::unix::fs::DirEntryExt,
    time::Duration,
};

use rustix::{
    param::{clock_ticks_per_second, page_size},
    process::{Pid, getpid},
};

use crate::run::unix::watch::Sample;

pub fn sample(process: Pid) -> Option<Sample> {
    Some(Status::of(process)?.sample)
}

/// Finds a supervisor's descendants.
#[derive(Default)]
pub struct Census {
    /// Processes known not to be ours, which need not be read again. The inode of a process's
    /// folder tells it from a later one with the same number.
    strangers: HashSet<(Pid, u64)>,
}

impl Census {
    /// Every descendant, whichever group or session it has moved to.
    pub fn descendants(&mut self, _leader: Pid) -> Vec<Pid> {
        let known = std::mem::take(&mut self.strangers);
        let mut settled = HashSet::new();
        let mut children = HashMap::<Option<Pid>, Vec<(Pid, u64)>>::new();
        for process in processes() {
            if known.contains(&process) {
                self.strangers.insert(process);
                settled.insert(process.0);
            } else if let Some(status) = Status::of(process.0) {
                children.entry(status.parent).or_default().push(process);
            }
        }
        let ours = take_descendants(&mut children, vec![Some(getpid())]);
        // A process whose parent died as we looked is neither: it is read again next time.
        let roots = settled.into_iter().map(Some).chain([None]).collect();
        self.strangers.extend(take_descendants(&mut children, roots));
        ours.into_iter().map(|(process, _)| process).collect()
    }
}

fn take_descendants(
    children: &mut HashMap<Option<Pid>, Vec<(Pid, u64)>>,
    mut parents: Vec<Option<Pid>>,
) -> Vec<(Pid, u64)> {
    let mut found = Vec::new();
    while let Some(parent) = parents.pop() {
        for child in children.remove(&parent).unwrap_or_default() {
            parents.push(Some(child.0));
            found.push(child);
        }
    }
    found
}

/// Every other process, with the inode of its folder.
fn processes() -> impl Iterator<Item = (Pid, u64)> {
    let (entries, own) = (fs::read_dir("/proc").into_iter().flatten().flatten(), getpid());
    entries.filter_map(move |entry| {
        let process = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        (process != own).then(|| (process, entry.ino()))
    })
}

/// A few fields of `/proc/PID/stat`.
struct Status {
    parent: Option<Pid>,
    sample: Sample,
}

impl Status {
    fn of(process: Pid) -> Option<Self> {
        let mut line = [0; 1024];
        let mut file = File::open(format!("/proc/{}/stat", process.as_raw_pid())).ok()?;
        let length = file.read(&mut line).ok()?;
        Self::parse(&line[..length])
    }

    fn parse(line: &[u8]) -> Option<Self> {
        // The second field is the name, in brackets, and may hold anything.
        let after_name = line.rsplit(|&byte| byte == b')').next()?;
        let fields: Vec<_> = str::from_utf8(after_name).ok()?.split_ascii_whitespace().collect();
        // Numbered as in proc_pid_stat(5).
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = field(14)? + field(15)? + field(16)? + field(17)?;
        let sample = Sample {
            cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            memory: field(24)? * page_size() as u64,
        };
        Some(Self { parent: Pid::from_raw(field(4)? as i32), sample })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_brackets_and_spaces_does_not_shift_the_fields() {
        let line = b"7 (a) R 1 (\xff) S 42 7 7 0 -1 0 0 0 0 0 100 50 30 20 20 0 1 0 9 4096 3 0\n";
        let status = Status::parse(line).unwrap();
        assert_eq!(status.parent, Pid::from_raw(42));
        assert_eq!(status.sample.cpu.as_millis() as u64, 200_000 / clock_ticks_per_second());
        assert_eq!(status.sample.memory, 3 * page_size() as u64);
    }
}

//! The processes of one run, in a job object.

use std::{
    collections::HashMap,
    io,
    os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle},
    ptr, thread,
    time::{Duration, Instant},
};

use banrye_base::text::MEGABYTE;
use windows_sys::Win32::{
    Foundation::{FALSE, WAIT_OBJECT_0},
    System::{
        JobObjects::{
            CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
            JOB_OBJECT_LIMIT_PROCESS_MEMORY, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
            JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
            JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
            JobObjectBasicAndIoAccountingInformation, JobObjectBasicProcessIdList,
            JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
            TerminateJobObject,
        },
        ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS},
        Threading::{
            GetExitCodeProcess, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
            PROCESS_SYNCHRONIZE, PROCESS_VM_READ, WaitForSingleObject,
        },
    },
};

use super::{checked, owned, spawn::Process};

/// Memory that a process may ask for beyond its limit and never touch. Windows sets all of it
/// aside, so without a bound a loop of allocations would starve every other program.
const UNTOUCHED_MEMORY: u64 = 8192 * MEGABYTE;
/// How long the system may take to tear processes down.
const TEARDOWN: Duration = Duration::from_secs(10);
/// More than any run may have.
const MOST_MEMBERS: usize = 1024;

/// A program and all that it has started. None of them outlives this.
#[derive(Debug)]
pub struct Family {
    job: OwnedHandle,
    leader: Process,
    /// Those alive at the last count, by number. An open handle keeps a number from being reused.
    members: HashMap<usize, OwnedHandle>,
    memory: u64,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
struct Roll {
    assigned: u32,
    listed: u32,
    numbers: [usize; MOST_MEMBERS],
}

impl Family {
    /// Has `spawn` make the leader in a new job object. The system holds the family to twice
    /// `processes`, so that we see the limit passed and yet a flood of them stays small.
    pub fn found(
        processes: usize,
        memory: u64,
        spawn: impl FnOnce(BorrowedHandle) -> io::Result<Process>,
    ) -> io::Result<Self> {
        // SAFETY: both arguments are optional, and the handle is new.
        let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | JOB_OBJECT_LIMIT_PROCESS_MEMORY;
        limits.BasicLimitInformation.ActiveProcessLimit = 2 * processes as u32;
        limits.ProcessMemoryLimit =
            memory.saturating_add(UNTOUCHED_MEMORY).try_into().unwrap_or(usize::MAX);
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: `limits` is of the type and the size that this class takes.
        checked(unsafe {
            SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(Self { leader: spawn(job.as_handle())?, job, members: HashMap::new(), memory: 0 })
    }

    /// Lets the leader run.
    pub fn release(&self) -> io::Result<()> {
        self.leader.resume()
    }

    /// The leader's exit status, if it has one within `timeout`.
    pub fn wait(&self, timeout: Duration) -> io::Result<Option<i32>> {
        if !ends_within(&self.leader.handle, timeout) {
            return Ok(None);
        }
        let mut status = 0;
        // SAFETY: the handle is open, and the call writes one `u32`.
        checked(unsafe { GetExitCodeProcess(self.leader.handle.as_raw_handle(), &mut status) })?;
        Ok(Some(status.cast_signed()))
    }

    /// The CPU time of every member, living or dead.
    pub fn cpu(&self) -> io::Result<Duration> {
        let accounts = self.accounts()?;
        let ticks = accounts.TotalUserTime + accounts.TotalKernelTime;
        Ok(Duration::from_nanos(100 * ticks.cast_unsigned()))
    }

    /// How often its members have called the system to write.
    pub fn writes(&self) -> u64 {
        let mut accounts = JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is this class's structure.
        let _ = unsafe { self.query(JobObjectBasicAndIoAccountingInformation, &mut accounts) };
        accounts.IoInfo.WriteOperationCount
    }

    /// How many members are alive.
    pub fn size(&self) -> io::Result<usize> {
        Ok(self.accounts()?.ActiveProcesses as usize)
    }

    /// The largest working set that any one member has had. The job's own figure will not do: it
    /// counts memory that was never touched, such as a large static array or a JVM's heap.
    pub fn peak_memory(&mut self) -> u64 {
        self.count();
        let peaks = self.members.values().chain([&self.leader.handle]).map(peak_working_set);
        self.memory = peaks.fold(self.memory, u64::max);
        self.members.retain(|_, member| !ends_within(member, Duration::ZERO));
        self.memory
    }

    fn count(&mut self) {
        let mut roll = Roll { assigned: 0, listed: 0, numbers: [0; MOST_MEMBERS] };
        // SAFETY: `Roll` is laid out as this class's structure is.
        let _ = unsafe { self.query(JobObjectBasicProcessIdList, &mut roll) };
        for &number in roll.numbers.iter().take(roll.listed as usize) {
            if !self.members.contains_key(&number)
                && let Ok(member) = open_process(number as u32)
            {
                self.members.insert(number, member);
            }
        }
    }

    fn accounts(&self) -> io::Result<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION> {
        let mut accounts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is this class's structure.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut accounts) }?;
        Ok(accounts)
    }

    /// # Safety
    ///
    /// `T` must be the structure that `class` fills.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) -> io::Result<()> {
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        let answer = ptr::from_mut(answer).cast();
        // SAFETY: the call writes at most `size` bytes, in the form that the caller expects.
        checked(unsafe { QueryInformationJobObject(job, class, answer, size, ptr::null_mut()) })
    }
}

/// Kills whatever still lives, and waits: until a process is quite gone, its files and its
/// working folder can be neither moved nor removed.
impl Drop for Family {
    fn drop(&mut self) {
        self.count();
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let started = Instant::now();
        for member in self.members.values().chain([&self.leader.handle]) {
            ends_within(member, TEARDOWN.saturating_sub(started.elapsed()));
        }
        // For one that began after the count.
        while self.size().is_ok_and(|size| size > 0) && started.elapsed() < TEARDOWN {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn open_process(number: u32) -> io::Result<OwnedHandle> {
    let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
    // SAFETY: the call takes numbers alone, and the handle is new.
    unsafe { owned(OpenProcess(rights, FALSE, number)) }
}

fn ends_within(process: &OwnedHandle, timeout: Duration) -> bool {
    let milliseconds = timeout.as_millis() as u32;
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(process.as_raw_handle(), milliseconds) == WAIT_OBJECT_0 }
}

/// Windows keeps this figure after the process has ended.
fn peak_working_set(process: &OwnedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the call fills `counters`, or leaves it zero.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

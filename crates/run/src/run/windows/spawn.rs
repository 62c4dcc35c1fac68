//! Starting a process inside a job object.
//!
//! `std::process::Command` can only add a process to a job once it exists, and if banrye were
//! killed in between, that process would stay.

use std::{
    fs::File,
    io,
    marker::PhantomData,
    os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle},
    path::Path,
    ptr,
};

use windows_sys::Win32::{
    Foundation::{HANDLE, HANDLE_FLAG_INHERIT, SetHandleInformation, TRUE},
    System::{
        Console::GetConsoleCP,
        Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode},
        Threading::{
            CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, CREATE_SUSPENDED,
            CREATE_UNICODE_ENVIRONMENT, CreateProcessAsUserW, DeleteProcThreadAttributeList,
            EXTENDED_STARTUPINFO_PRESENT, InitializeProcThreadAttributeList,
            LPPROC_THREAD_ATTRIBUTE_LIST, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
            PROC_THREAD_ATTRIBUTE_JOB_LIST, PROCESS_INFORMATION, ResumeThread,
            STARTF_USESTDHANDLES, STARTUPINFOEXW, STARTUPINFOW, UpdateProcThreadAttribute,
        },
    },
};

use super::{checked, command, environment::Environment, integrity, owned, wide};
use crate::run::{job::Job, streams::Streams};

/// A process, which runs none of its code until it is resumed.
#[derive(Debug)]
pub struct Process {
    pub handle: OwnedHandle,
    main_thread: OwnedHandle,
}

impl Process {
    pub fn resume(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        match unsafe { ResumeThread(self.main_thread.as_raw_handle()) } {
            u32::MAX => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }
}

/// Makes the process of `job` as a member of `job_object`. It inherits its three streams and no other
/// handle, and has low integrity if it is confined.
pub fn spawn(
    job: &Job,
    mut environment: Environment,
    folder: &Path,
    streams: &Streams,
    job_object: BorrowedHandle,
) -> io::Result<Process> {
    let mut program = Path::new(&job.program).to_owned();
    if !program.is_absolute() {
        program = which::which(&program).map_err(|_| not_found())?;
    }
    job.environment.iter().for_each(|(name, value)| environment.set(name, value));
    environment.look_first_in(program.parent().unwrap_or(&program));
    let (executable, line) = command::line(&program, &job.arguments)?;
    let (executable, mut line) = (wide(executable)?, wide(line)?);
    let (environment, folder) = (environment.block()?, wide(folder)?);

    let files =
        [inheritable(&streams.input)?, inheritable(&streams.output)?, inheritable(&streams.error)?];
    let handles = files.each_ref().map(AsRawHandle::as_raw_handle);
    let jobs = [job_object.as_raw_handle()];
    let mut attributes = Attributes::new(2)?;
    attributes.set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &handles)?;
    attributes.set(PROC_THREAD_ATTRIBUTE_JOB_LIST, &jobs)?;
    let startup = startup(handles, &mut attributes);

    let token = job.access.as_ref().map(|_| integrity::low_token()).transpose()?;
    forbid_dialogs();
    let mut made = PROCESS_INFORMATION::default();
    // SAFETY: each string ends with a zero, the block with two, and all that `startup` points to
    // outlives the call. The two handles that it returns are new.
    unsafe {
        checked(CreateProcessAsUserW(
            // Without a token the process gets our own.
            token.as_ref().map_or(ptr::null_mut(), AsRawHandle::as_raw_handle),
            executable.as_ptr(),
            line.as_mut_ptr(),
            ptr::null(),
            ptr::null(),
            TRUE,
            console_flags()
                | CREATE_SUSPENDED
                | CREATE_UNICODE_ENVIRONMENT
                | EXTENDED_STARTUPINFO_PRESENT,
            environment.as_ptr().cast(),
            folder.as_ptr(),
            (&raw const startup).cast(),
            &mut made,
        ))?;
        Ok(Process { main_thread: owned(made.hThread)?, handle: owned(made.hProcess)? })
    }
}

fn not_found() -> io::Error {
    io::Error::from_raw_os_error(windows_sys::Win32::Foundation::ERROR_FILE_NOT_FOUND as i32)
}

/// Another handle to `file`, which shares its position.
fn inheritable(file: &File) -> io::Result<OwnedHandle> {
    let copy = file.as_handle().try_clone_to_owned()?;
    let flag = HANDLE_FLAG_INHERIT;
    // SAFETY: the handle is open.
    checked(unsafe { SetHandleInformation(copy.as_raw_handle(), flag, flag) })?;
    Ok(copy)
}

fn startup([input, output, error]: [HANDLE; 3], attributes: &mut Attributes) -> STARTUPINFOEXW {
    STARTUPINFOEXW {
        StartupInfo: STARTUPINFOW {
            cb: size_of::<STARTUPINFOEXW>() as u32,
            dwFlags: STARTF_USESTDHANDLES,
            hStdInput: input,
            hStdOutput: output,
            hStdError: error,
            ..STARTUPINFOW::default()
        },
        lpAttributeList: attributes.pointer(),
    }
}

/// A crash or a missing DLL must end a program and not open a window. Children inherit this.
fn forbid_dialogs() {
    // SAFETY: the call takes flags alone.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// A process group of its own keeps Ctrl-C from a program. It shares our console, since a new one
/// costs more than a case does. If we have none, it gets one without a window.
fn console_flags() -> u32 {
    // SAFETY: the call takes nothing. It returns 0 to a process without a console.
    let has_console = unsafe { GetConsoleCP() } != 0;
    CREATE_NEW_PROCESS_GROUP | if has_console { 0 } else { CREATE_NO_WINDOW }
}

/// Lists of handles for a new process, which are borrowed for `'a`.
struct Attributes<'a> {
    /// Opaque, and aligned for pointers.
    storage: Vec<usize>,
    lists: PhantomData<&'a [HANDLE]>,
}

impl<'a> Attributes<'a> {
    fn new(count: u32) -> io::Result<Self> {
        let mut bytes = 0;
        // SAFETY: without a buffer the call only writes the size of the one that it needs.
        unsafe { InitializeProcThreadAttributeList(ptr::null_mut(), count, 0, &mut bytes) };
        let mut storage = vec![0_usize; bytes.div_ceil(size_of::<usize>())];
        let list = storage.as_mut_ptr().cast();
        // SAFETY: the buffer has that size.
        checked(unsafe { InitializeProcThreadAttributeList(list, count, 0, &mut bytes) })?;
        Ok(Self { storage, lists: PhantomData })
    }

    fn pointer(&mut self) -> LPPROC_THREAD_ATTRIBUTE_LIST {
        self.storage.as_mut_ptr().cast()
    }

    fn set(&mut self, attribute: u32, handles: &'a [HANDLE]) -> io::Result<()> {
        // SAFETY: the list is initialised, and `handles` outlives it.
        checked(unsafe {
            UpdateProcThreadAttribute(
                self.pointer(),
                0,
                attribute as usize,
                handles.as_ptr().cast(),
                size_of_val(handles),
                ptr::null_mut(),
                ptr::null(),
            )
        })
    }
}

impl Drop for Attributes<'_> {
    fn drop(&mut self) {
        // SAFETY: the list is initialised, and is never used again.
        unsafe { DeleteProcThreadAttributeList(self.pointer()) };
    }
}

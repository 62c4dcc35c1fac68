//! Confinement by integrity level.
//!
//! A process of low integrity cannot change a file, a key of the registry or another process unless
//! that is labelled low too, whatever its user may do. It can still read files and use the network.

use std::{
    ffi::c_void,
    fs::File,
    io,
    os::windows::{
        fs::OpenOptionsExt,
        io::{AsRawHandle, OwnedHandle},
    },
    path::Path,
    ptr,
};

use windows_sys::Win32::{
    Foundation::{LocalFree, WIN32_ERROR},
    Security::{
        ACL,
        Authorization::{
            ConvertStringSecurityDescriptorToSecurityDescriptorW, ConvertStringSidToSidW,
            GetSecurityInfo, SDDL_REVISION_1, SE_FILE_OBJECT, SetSecurityInfo,
        },
        DuplicateTokenEx, GetLengthSid, GetSecurityDescriptorSacl, LABEL_SECURITY_INFORMATION,
        SECURITY_ATTRIBUTES, SID_AND_ATTRIBUTES, SecurityAnonymous, SetTokenInformation,
        TOKEN_ADJUST_DEFAULT, TOKEN_ASSIGN_PRIMARY, TOKEN_DUPLICATE, TOKEN_MANDATORY_LABEL,
        TOKEN_QUERY, TokenIntegrityLevel, TokenPrimary,
    },
    Storage::FileSystem::{FILE_FLAG_BACKUP_SEMANTICS, READ_CONTROL, WRITE_OWNER},
    System::{
        SystemServices::SE_GROUP_INTEGRITY,
        Threading::{GetCurrentProcess, OpenProcessToken},
    },
};

use super::{checked, owned, wide};

const LOW_LEVEL: &str = "S-1-16-4096";
/// Labels in the language of security descriptors. What is made in a folder inherits its label.
const LOW_FOLDER: &str = "S:(ML;OICI;NW;;;LW)";
const LOW_PIPE: &str = "S:(ML;;NW;;;LW)";
const NO_LABEL: &str = "S:";

/// Memory that Windows has allocated for us.
pub struct Allocated(*mut c_void);

impl Drop for Allocated {
    fn drop(&mut self) {
        // SAFETY: the pointer is null, or came from `LocalAlloc` and is freed only here.
        unsafe { LocalFree(self.0) };
    }
}

/// A copy of our own token, at low integrity. Starting a process with it needs no privilege.
pub fn low_token() -> io::Result<OwnedHandle> {
    let rights = TOKEN_DUPLICATE | TOKEN_ADJUST_DEFAULT | TOKEN_QUERY | TOKEN_ASSIGN_PRIMARY;
    let (mut own, mut copy) = (ptr::null_mut(), ptr::null_mut());
    let (level, mut sid) = (wide(LOW_LEVEL)?, Allocated(ptr::null_mut()));
    // SAFETY: each call writes one handle or pointer, which is then owned, and the label's size
    // covers the identifier that it points to.
    unsafe {
        checked(OpenProcessToken(GetCurrentProcess(), rights, &mut own))?;
        let own = owned(own)?;
        let (source, attributes) = (own.as_raw_handle(), ptr::null());
        checked(DuplicateTokenEx(
            source,
            0,
            attributes,
            SecurityAnonymous,
            TokenPrimary,
            &mut copy,
        ))?;
        let copy = owned(copy)?;
        checked(ConvertStringSidToSidW(level.as_ptr(), &mut sid.0))?;
        let label = TOKEN_MANDATORY_LABEL {
            Label: SID_AND_ATTRIBUTES { Sid: sid.0, Attributes: SE_GROUP_INTEGRITY as u32 },
        };
        let size = size_of_val(&label) as u32 + GetLengthSid(sid.0);
        let label = (&raw const label).cast();
        checked(SetTokenInformation(copy.as_raw_handle(), TokenIntegrityLevel, label, size))?;
        Ok(copy)
    }
}

/// Lets processes of low integrity change `path` and all that is beneath it.
pub fn open_up(path: &Path) -> io::Result<()> {
    // Labelling visits every file, and a compiler's cache has thousands.
    if has_a_label(path)? { Ok(()) } else { set_label(path, LOW_FOLDER) }
}

/// Undoes [`open_up`].
pub fn close_off(path: &Path) -> io::Result<()> {
    set_label(path, NO_LABEL)
}

/// The attributes of a pipe that a process of low integrity may write to, and what they point to.
pub fn open_pipe() -> io::Result<(SECURITY_ATTRIBUTES, Allocated)> {
    let descriptor = descriptor(LOW_PIPE)?;
    let attributes = SECURITY_ATTRIBUTES {
        nLength: size_of::<SECURITY_ATTRIBUTES>() as u32,
        lpSecurityDescriptor: descriptor.0,
        bInheritHandle: 0,
    };
    Ok((attributes, descriptor))
}

fn descriptor(text: &str) -> io::Result<Allocated> {
    let (text, mut made) = (wide(text)?, Allocated(ptr::null_mut()));
    // SAFETY: `text` ends with a zero, and the call writes one pointer.
    checked(unsafe {
        ConvertStringSecurityDescriptorToSecurityDescriptorW(
            text.as_ptr(),
            SDDL_REVISION_1,
            &mut made.0,
            ptr::null_mut(),
        )
    })?;
    Ok(made)
}

/// Given a name instead, Wine would open the file without the rights that a label needs.
fn open(path: &Path, rights: u32) -> io::Result<File> {
    File::options().access_mode(rights).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(path)
}

fn set_label(path: &Path, label: &str) -> io::Result<()> {
    let file = open(path, READ_CONTROL | WRITE_OWNER)?;
    let (descriptor, none) = (descriptor(label)?, ptr::null_mut());
    let (mut is_present, mut is_default, mut list) = (0, 0, ptr::null_mut());
    // SAFETY: `file` is open, and `list` points into `descriptor`, which outlives it.
    unsafe {
        checked(GetSecurityDescriptorSacl(
            descriptor.0,
            &mut is_present,
            &mut list,
            &mut is_default,
        ))?;
        let (kind, part) = (SE_FILE_OBJECT, LABEL_SECURITY_INFORMATION);
        succeeded(SetSecurityInfo(file.as_raw_handle(), kind, part, none, none, ptr::null(), list))
    }
}

fn has_a_label(path: &Path) -> io::Result<bool> {
    let (file, mut descriptor) = (open(path, READ_CONTROL)?, Allocated(ptr::null_mut()));
    let mut list: *mut ACL = ptr::null_mut();
    // SAFETY: `file` is open, and `list` is null or points into `descriptor`.
    unsafe {
        succeeded(GetSecurityInfo(
            file.as_raw_handle(),
            SE_FILE_OBJECT,
            LABEL_SECURITY_INFORMATION,
            ptr::null_mut(),
            ptr::null_mut(),
            ptr::null_mut(),
            &mut list,
            &mut descriptor.0,
        ))?;
        Ok(list.as_ref().is_some_and(|list| list.AceCount > 0))
    }
}

/// The result of a call that returns an error's number.
fn succeeded(number: WIN32_ERROR) -> io::Result<()> {
    if number == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(number as i32)) }
}

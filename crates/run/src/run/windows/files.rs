//! Files and paths, as programs that were written for Linux need them.

use std::{
    ffi::OsString,
    fs::File,
    io,
    ops::Range,
    os::windows::{ffi::OsStringExt, io::AsRawHandle},
    path::{Path, PathBuf},
    ptr,
};

use banrye_base::home;
use windows_sys::Win32::{
    Storage::FileSystem::GetShortPathNameW,
    System::{
        IO::DeviceIoControl,
        Ioctl::{FSCTL_SET_SPARSE, FSCTL_SET_ZERO_DATA},
    },
};

use super::{checked, wide};

/// An empty file for the standard stream called `name`. It lies one folder above the working
/// folder, so that `../stdin` can do the job of `/dev/stdin`.
pub fn stream_file(scratch: &Path, name: &str) -> io::Result<File> {
    let path = scratch.join(name);
    home::patiently(|| {
        File::options().read(true).write(true).create(true).truncate(true).open(&path)
    })
}

/// What a program would have printed on Linux: runtimes here turn each `\n` into `\r\n`.
pub fn with_unix_line_ends(mut bytes: Vec<u8>) -> Vec<u8> {
    let mut kept = 0;
    for index in 0..bytes.len() {
        if !bytes[index..].starts_with(b"\r\n") {
            bytes[kept] = bytes[index];
            kept += 1;
        }
    }
    bytes.truncate(kept);
    bytes
}

/// A user's temporary folder is private already, and a program has no usual way to lock us out.
pub fn make_private(_folder: &Path) {}

/// `path` with a short name for each part that is not ASCII, where the volume keeps one. Java and
/// C programs read their arguments in the system's code page, which may have no Hangul in it.
pub fn plain_path(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        plain.push(part);
        if !part.as_os_str().is_ascii()
            && let Some(name) = short_name(&plain).filter(|name| name.is_ascii())
        {
            plain.set_file_name(name);
        }
    }
    plain
}

fn short_name(path: &Path) -> Option<OsString> {
    let (long, mut short) = (wide(path).ok()?, [0; 1024]);
    // SAFETY: `long` ends with a zero, and the call writes no more than `short` has room for.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), 1024) };
    let short = OsString::from_wide(short.get(..length as usize)?);
    Path::new(&short).file_name().map(OsString::from)
}

/// Frees a range of a file's bytes, if its volume has sparse files.
pub fn punch_hole(file: &File, range: Range<u64>) {
    let control = |code, input: &[u64]| {
        let (size, mut returned) = (size_of_val(input) as u32, 0);
        let input = if input.is_empty() { ptr::null() } else { input.as_ptr().cast() };
        let (file, none) = (file.as_raw_handle(), ptr::null_mut());
        // SAFETY: the call reads at most `size` bytes of the input, and has no output.
        checked(unsafe {
            DeviceIoControl(file, code, input, size, none, 0, &mut returned, ptr::null_mut())
        })
    };
    let _ = control(FSCTL_SET_SPARSE, &[])
        .and_then(|()| control(FSCTL_SET_ZERO_DATA, &[range.start, range.end]));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_return_before_a_newline_goes() {
        assert_eq!(with_unix_line_ends(b"1\r\n2\r3\r\r\n\n\r".to_vec()), b"1\n2\r3\r\n\n\r");
    }

    #[test]
    fn a_plain_path_names_the_same_file_and_keeps_its_ascii_parts() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("홍 길동").join("a long ascii name");
        std::fs::create_dir_all(&folder).unwrap();
        let plain = plain_path(&folder);
        assert!(plain.ends_with("a long ascii name"));
        assert_eq!(plain.canonicalize().unwrap(), folder.canonicalize().unwrap());
    }
}

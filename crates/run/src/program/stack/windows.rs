//! An interpreter's stack on Windows.
//!
//! It is fixed in the executable's header, at a few megabytes, and no parent can ask for more. So
//! Python and Node run from a copy in the cache, whose header says more.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use banrye_base::error::Result;

use super::ROOMY;
use crate::program::{build, build::Build, cache, cache::Entry, language::Family};

/// An interpreter's copy, which has a large stack.
#[derive(Debug)]
pub struct Roomy {
    pub executable: PathBuf,
    _entry: Entry,
}

/// The copy of this build's interpreter, unless it needs none or a copy does not start.
pub fn roomy_copy(build: &Build) -> Result<Option<Roomy>> {
    let trial = match (env::consts::OS, build.row.family) {
        ("windows", Family::Python) => ["-c", "import decimal, math, random"],
        ("windows", Family::JavaScript) => ["-e", "0"],
        _ => return Ok(None),
    };
    let original = build.toolchain.path();
    let name = original.file_name().unwrap_or_default();
    let made = build.make("runtimes", &cache::key(&build.toolchain.identity()), |workshop| {
        let executable = workshop.folder.join(name);
        let mut command: Vec<OsString> = vec![executable.clone().into()];
        command.extend(trial.map(Into::into));
        let works = copy(original, &executable, build.row.family).is_ok()
            && build::optional(workshop.compile(&command))? == Some(Ok(()));
        // The entry is kept without it, so that the attempt does not cost every later check.
        if !works {
            let _ = fs::remove_file(executable);
        }
        Ok(())
    });
    let roomy = |entry: Entry| Roomy { executable: entry.path().join(name), _entry: entry };
    Ok(build::optional(made)?.map(roomy).filter(|roomy| roomy.executable.is_file()))
}

fn copy(original: &Path, executable: &Path, family: Family) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).create_new(true).open(executable)?;
    io::copy(&mut File::open(original)?, &mut file)?;
    seek_to_size(&mut file)?;
    file.write_all(&ROOMY.to_le_bytes())?;
    if family == Family::Python {
        // As in a virtual environment: the DLLs lie beside it, and a file names the library's home.
        let home = original.parent().unwrap_or(original);
        for entry in fs::read_dir(home)? {
            let name = entry?.file_name();
            if Path::new(&name).extension().is_some_and(|kind| kind.eq_ignore_ascii_case("dll")) {
                fs::copy(home.join(&name), executable.with_file_name(name))?;
            }
        }
        let settings = format!("home = {}\ninclude-system-site-packages = true\n", home.display());
        fs::write(executable.with_file_name("pyvenv.cfg"), settings)?;
    }
    Ok(())
}

/// The bytes of stack that an executable's header asks for.
pub fn size(executable: &Path) -> io::Result<u64> {
    let mut file = File::open(executable)?;
    seek_to_size(&mut file)?;
    next(&mut file).map(u64::from_le_bytes)
}

/// Goes to `SizeOfStackReserve` in a 64-bit executable. A 32-bit one has no addresses to spare.
fn seek_to_size(file: &mut (impl Read + Seek)) -> io::Result<()> {
    const HEADER_POINTER: u64 = 0x3c;
    const SIZE_OFFSET: u64 = 96;
    file.seek(SeekFrom::Start(HEADER_POINTER))?;
    let header = u64::from(u32::from_le_bytes(next(file)?));
    file.seek(SeekFrom::Start(header))?;
    // A signature, a file header of 20 bytes, and the magic number of the 64-bit format.
    match next::<26>(file)? {
        [b'P', b'E', 0, 0, .., 0x0b, 0x02] => {
            file.seek(SeekFrom::Start(header + SIZE_OFFSET)).map(drop)
        }
        _ => Err(io::ErrorKind::InvalidData.into()),
    }
}

fn next<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_but_a_64_bit_executable_is_written_into() {
        let executable = |magic: [u8; 2]| {
            let mut bytes = vec![0; 512];
            bytes[0x3c] = 0x80;
            bytes[0x80..0x82].copy_from_slice(b"PE");
            bytes[0x98..0x9a].copy_from_slice(&magic);
            io::Cursor::new(bytes)
        };
        assert!(seek_to_size(&mut executable([0x0b, 0x02])).is_ok());
        assert!(seek_to_size(&mut executable([0x0b, 0x01])).is_err());
        assert!(seek_to_size(&mut io::Cursor::new("@echo off\r\n".repeat(50))).is_err());
    }
}

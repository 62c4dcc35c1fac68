//! Where banrye keeps things, and how it writes them.

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

use etcetera::BaseStrategy;

use crate::error::{Error, Result};
use crate::messages::{Diagnostic, msg};

/// The folders for what can be rebuilt and for what cannot. None is created until it is written to.
#[derive(Clone, Debug)]
pub struct Home {
    cache: PathBuf,
    data: PathBuf,
    config: PathBuf,
}

impl Home {
    /// `BANRYE_HOME` if it is set, and the system's usual folders otherwise.
    pub fn locate() -> Result<Self> {
        if let Some(root) = env::var_os("BANRYE_HOME").filter(|root| !root.is_empty()) {
            let root = Path::new(&root);
            return path::absolute(root)
                .map(|root| Self::at(&root))
                .map_err(|cause| Error::reading(root, &cause));
        }
        let system = etcetera::choose_base_strategy().map_err(|_| {
            Error::cannot_judge(Diagnostic::new(msg!("no-home")).help(msg!("no-home-help")))
        })?;
        Ok(Self {
            cache: system.cache_dir().join("banrye"),
            data: system.data_dir().join("banrye"),
            config: system.config_dir().join("banrye"),
        })
    }

    /// Everything under one folder.
    pub fn at(root: &Path) -> Self {
        Self { cache: root.join("cache"), data: root.to_owned(), config: root.to_owned() }
    }

    /// For builds and results, which may be deleted at any time.
    pub fn cache(&self) -> &Path {
        &self.cache
    }

    /// For saved counterexamples and libraries.
    pub fn data(&self) -> &Path {
        &self.data
    }

    pub fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }
}

/// Replaces `path` whole or not at all, creating its folder if need be.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let target = path::absolute(path)?;
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        // Made by hand so that it gets an ordinary file's permissions, not a temporary file's.
        let mut file = tempfile::Builder::new()
            .prefix(".banrye-")
            .make_in(folder, |name| fs::File::create_new(name))?;
        file.write_all(contents)?;
        file.as_file().sync_all()?;
        let mut finished = file.into_temp_path();
        patiently(|| fs::rename(&finished, &target))?;
        finished.disable_cleanup(true);
        Ok(())
    };
    write().map_err(|cause| Error::writing(path, &cause))
}

/// Repeats `change` for up to two seconds while another program has its file open, which on Windows
/// forbids moving or removing it. Virus scanners open every new file for a moment.
pub fn patiently<T>(mut change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    /// Access denied, a sharing violation, a folder not yet empty, and a mapped file.
    const IN_USE: &[i32] = if cfg!(windows) { &[5, 32, 145, 1224] } else { &[] };
    let mut pauses = (0..11).map(|attempt| Duration::from_millis(1 << attempt));
    loop {
        let result = change();
        let number = result.as_ref().err().and_then(io::Error::raw_os_error);
        match pauses.next().filter(|_| number.is_some_and(|number| IN_USE.contains(&number))) {
            Some(pause) => thread::sleep(pause),
            None => return result,
        }
    }
}

/// Refuses to write a report over one of the `files` that it is about.
pub fn refuse_to_replace(report: &Path, files: &[&Path]) -> Result<()> {
    let Ok(target) = report.canonicalize() else { return Ok(()) };
    if files.iter().any(|file| file.canonicalize().is_ok_and(|file| file == target)) {
        return Err(Error::bad_input(msg!("would-replace", path = report)));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_atomic_write_replaces_the_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/file");
        write_atomically(&path, b"one").unwrap();
        write_atomically(&path, b"two").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"two");
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }
}

//! Where banrye keeps things, and how it writes them.

use std::{
    env, fs,
    io::{self, Write},
    path::{self, Path, PathBuf},
    thread,
    time::Duration,
};

use etcetera::BaseStrategy;

use crate::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
};

/// Hides what is still being written.
const DRAFT_PREFIX: &str = ".banrye-";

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

/// Replaces `path` whole or not at all, creating its folder if need be. A link stays a link, and the
/// file keeps its permissions.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let existing = fs::metadata(path).ok();
        match &existing {
            // A device or a pipe has no contents to lose, and must not become a file.
            Some(found) if !found.is_file() => return fs::write(path, contents),
            Some(found) if found.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        let target = behind_links(path)?;
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        // Made by hand so that it gets an ordinary file's permissions, not a temporary file's.
        let mut file = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder, |name| fs::File::create_new(name))?;
        if let Some(found) = existing {
            file.as_file().set_permissions(found.permissions())?;
        }
        file.write_all(contents)?;
        file.as_file().sync_all()?;
        let mut finished = file.into_temp_path();
        patiently(|| fs::rename(&finished, &target))?;
        finished.disable_cleanup(true);
        Ok(())
    };
    write().map_err(|cause| Error::writing(path, &cause))
}

/// Makes `files`, by their relative paths, the whole contents of `folder`. If that fails, the folder
/// stays as it was.
pub fn replace_folder(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<()> {
    let replace = || -> io::Result<()> {
        let target = behind_links(folder)?;
        let parent = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(parent)?;
        let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(parent)?;
        let (new, old) = (draft.path().join("new"), draft.path().join("old"));
        fs::create_dir(&new)?;
        for (name, contents) in files {
            let path = new.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&new))?;
            let mut file = fs::File::create_new(path)?;
            file.write_all(contents.as_ref())?;
            file.sync_all()?;
        }
        if target.exists() {
            patiently(|| fs::rename(&target, &old))?;
        }
        patiently(|| fs::rename(&new, &target)).inspect_err(|_| {
            if old.exists() && fs::rename(&old, &target).is_err() {
                // The old copy is then the only one, so it is not cleaned away.
                drop(draft.keep());
            }
        })
    };
    replace().map_err(|cause| Error::writing(folder, &cause))
}

/// The absolute path of what `path` stands for, even if that does not exist yet.
pub fn behind_links(path: &Path) -> io::Result<PathBuf> {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name("").join(target);
    }
    fs::canonicalize(path)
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

    #[test]
    fn a_folder_is_replaced_whole_or_stays_as_it_was() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("kept");
        replace_folder(&folder, [("a", "old"), ("inner/b", "old")]).unwrap();
        // The second file cannot be made, as on a full disk.
        assert!(replace_folder(&folder, [("a", "new"), ("a/b", "new")]).is_err());
        assert_eq!(fs::read(folder.join("a")).unwrap(), b"old");
        replace_folder(&folder, [("c", "new")]).unwrap();
        assert_eq!(
            [folder.as_path(), root.path()].map(|it| it.read_dir().unwrap().count()),
            [1, 1]
        );
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_and_the_file_keeps_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        symlink("file", &link).unwrap();
        write_atomically(&link, b"one").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        write_atomically(&link, b"two").unwrap();
        assert!(link.is_symlink() && fs::read(&file).unwrap() == b"two");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
        fs::set_permissions(&file, fs::Permissions::from_mode(0o400)).unwrap();
        assert!(write_atomically(&link, b"three").is_err());
    }
}

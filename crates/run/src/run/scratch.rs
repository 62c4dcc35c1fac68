//! Temporary folders.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use banrye_base::error::{Error, Result};

use super::system::{self, Janitor};

/// How the name of each scratch folder begins.
pub const PREFIX: &str = "banrye-";

/// A temporary folder that is removed when it is dropped, and also when banrye is killed.
#[derive(Debug)]
pub struct Scratch {
    folder: Folder,
    _janitor: Option<Janitor>,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = Folder::new()?;
        let janitor = Janitor::start(folder.path());
        Ok(Self { folder, _janitor: janitor })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// A temporary folder that is removed when it is dropped.
#[derive(Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn new() -> Result<Self> {
        let parent = system::plain_path(&std::env::temp_dir());
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(&parent);
        let folder = Self(folder.map_err(|cause| Error::writing(&parent, &cause))?.keep());
        system::make_private(folder.path());
        Ok(folder)
    }

    /// A folder laid out for a supervisor.
    pub fn for_runs() -> Result<Self> {
        let folder = Self::new()?;
        for part in [working(folder.path()), files(folder.path())] {
            fs::create_dir(&part).map_err(|cause| Error::writing(&part, &cause))?;
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = remove(&self.0);
    }
}

/// Where a supervisor's programs work and keep their temporary files.
pub fn working(scratch: &Path) -> PathBuf {
    scratch.join("work")
}

/// Where the files that a program gets as arguments are kept.
pub fn files(scratch: &Path) -> PathBuf {
    scratch.join("files")
}

/// Removes a folder, whatever a program has done to the permissions inside it.
pub fn remove(folder: &Path) -> io::Result<()> {
    empty(folder)?;
    fs::remove_dir(folder)
}

/// Removes everything in a folder. Links are not followed.
pub fn empty(folder: &Path) -> io::Result<()> {
    system::make_private(folder);
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            fs::remove_dir_all(&path).or_else(|_| remove(&path))?;
        } else {
            fs::remove_file(&path)?;
        }
    }
    Ok(())
}

/// About how much of the disk a folder's contents take.
pub fn size(folder: &Path) -> u64 {
    const BLOCK: u64 = 4096;
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    // On Windows a folder's own record of a file's size lags behind while the file is open.
    let sizes = entries.map(|entry| match fs::symlink_metadata(entry.path()) {
        Ok(metadata) if metadata.is_dir() => size(&entry.path()),
        Ok(metadata) => metadata.len(),
        Err(_) => 0,
    });
    sizes.fold(0, |total: u64, size| total.saturating_add(size).saturating_add(BLOCK))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scratch_folder_goes_with_all_that_is_in_it() {
        let scratch = Scratch::new().unwrap();
        let path = scratch.path().to_owned();
        fs::create_dir(path.join("inner")).unwrap();
        fs::write(path.join("inner/file"), [0; 10_000]).unwrap();
        assert!(size(&path) >= 10_000);
        drop(scratch);
        assert!(!path.exists());
    }

    #[cfg(unix)]
    #[test]
    fn emptying_opens_locked_folders_and_follows_no_link() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let (folder, other) = (Folder::new().unwrap(), Folder::new().unwrap());
        fs::write(other.path().join("precious"), "").unwrap();
        let locked = folder.path().join("locked");
        fs::create_dir(&locked).unwrap();
        symlink(other.path(), locked.join("link")).unwrap();
        symlink(other.path(), folder.path().join("link")).unwrap();
        fs::set_permissions(&locked, fs::Permissions::from_mode(0o000)).unwrap();
        empty(folder.path()).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
        assert!(other.path().join("precious").exists());
    }
}

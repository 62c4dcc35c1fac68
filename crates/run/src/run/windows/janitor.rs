//! Removing the scratch folders of a banrye that was killed.
//!
//! Beside each folder lies a marker, which its owner keeps open for itself alone. A marker that
//! can be opened has lost its owner, and the next banrye to make a folder removes that one.

use std::{
    fs::{self, File},
    os::windows::fs::OpenOptionsExt,
    path::{Path, PathBuf},
    sync::Once,
};

use banrye_base::home;

use crate::run::scratch;

const MARKER: &str = "banrye-scratch";

/// Removes a folder when it is dropped.
#[derive(Debug)]
pub struct Janitor {
    folder: PathBuf,
    marker: Option<File>,
}

impl Janitor {
    pub fn start(folder: &Path) -> Option<Self> {
        static SWEPT: Once = Once::new();
        SWEPT.call_once(|| sweep(folder.parent().unwrap_or(folder)));
        Self::claim(folder, true)
    }

    fn claim(folder: &Path, is_new: bool) -> Option<Self> {
        let mut options = File::options();
        options.write(true).create_new(is_new).share_mode(0);
        let marker = options.open(folder.with_extension(MARKER)).ok()?;
        Some(Self { folder: folder.to_owned(), marker: Some(marker) })
    }
}

impl Drop for Janitor {
    fn drop(&mut self) {
        let _ = home::patiently(|| fs::remove_dir_all(&self.folder));
        drop(self.marker.take());
        if !self.folder.exists() {
            let _ = fs::remove_file(self.folder.with_extension(MARKER));
        }
    }
}

fn sweep(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension == MARKER)
            && entry.file_name().as_encoded_bytes().starts_with(scratch::PREFIX.as_bytes())
        {
            drop(Janitor::claim(&path.with_extension(""), false));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_marked_folder_whose_owner_has_gone_is_swept() {
        let root = tempfile::tempdir().unwrap();
        let folders = ["banrye-in-use", "banrye-orphan", "banrye-master"].map(|name| {
            fs::create_dir(root.path().join(name)).unwrap();
            root.path().join(name)
        });
        let _owner = Janitor::claim(&folders[0], true).unwrap();
        fs::write(folders[1].with_extension(MARKER), "").unwrap();
        sweep(root.path());
        assert_eq!(folders.map(|folder| folder.exists()), [true, false, true]);
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 3);
    }
}

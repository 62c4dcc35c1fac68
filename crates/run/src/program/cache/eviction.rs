//! Keeping the whole cache folder small, whoever has written to it.
//!
//! What is evicted as one is a child of a top-level folder, or a top-level file. Its last use is
//! the latest change to any file in it.

use std::{
    fs::{self, File, Metadata, TryLockError},
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use banrye_base::{
    error::{Error, Result},
    home,
    home::Home,
};

use super::{LEASE, LOCKS, STAGING, manifest};

/// How many bytes the cache holds.
pub fn size(home: &Home) -> u64 {
    items(home.cache()).iter().map(|item| item.bytes).sum()
}

/// Removes all that no running banrye is using, and returns how many bytes that was.
pub fn clear(home: &Home) -> Result<u64> {
    let mut freed = 0;
    for item in items(home.cache()) {
        if item.remove().map_err(|cause| Error::writing(&item.path, &cause))? {
            freed += item.bytes;
        }
    }
    Ok(freed)
}

/// Removes what killed processes left half made, then the least recently used until `limit` holds.
pub fn trim(root: &Path, limit: u64) {
    let mut items = items(root);
    items.sort_by_key(|item| item.used);
    let mut total: u64 = items.iter().map(|item| item.bytes).sum();
    for item in items {
        let unwanted = if item.path.starts_with(root.join(STAGING)) {
            item.used.elapsed().is_ok_and(|age| age > Duration::from_secs(60))
        } else {
            total > limit
        };
        if unwanted && item.remove().unwrap_or(false) {
            total -= item.bytes;
        }
    }
}

struct Item {
    path: PathBuf,
    bytes: u64,
    used: SystemTime,
}

impl Item {
    fn new(path: PathBuf) -> Self {
        let files = files(&path);
        let used = files.iter().filter_map(|(_, metadata)| metadata.modified().ok()).max();
        Self {
            bytes: files.iter().map(|(_, metadata)| metadata.len()).sum(),
            used: used
                .or_else(|| fs::metadata(&path).ok()?.modified().ok())
                .unwrap_or_else(SystemTime::now),
            path,
        }
    }

    /// Whether it is gone, which it is not if it is in use.
    fn remove(&self) -> io::Result<bool> {
        if let Ok(lease) = File::open(self.path.join(LEASE)) {
            if let Err(TryLockError::WouldBlock) = lease.try_lock() {
                return Ok(false);
            }
            // From here on nobody takes it for sound.
            let _ = fs::remove_file(self.path.join(manifest::NAME));
        }
        let removed = if self.path.is_dir() {
            // Moved aside first, so that the deletion cannot reach an entry that takes its place.
            let aside = tempfile::tempdir_in(self.path.parent().unwrap_or(&self.path))?;
            let evicted = aside.path().join("evicted");
            home::patiently(|| fs::rename(&self.path, &evicted)).and_then(|()| aside.close())
        } else {
            fs::remove_file(&self.path)
        };
        match removed {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
            _ => Ok(true),
        }
    }
}

fn items(root: &Path) -> Vec<Item> {
    let parts = |(path, metadata): (PathBuf, Metadata)| match metadata.is_dir() {
        true => children(&path).map(|(child, _)| child).collect(),
        false => vec![path],
    };
    children(root)
        .filter(|(path, _)| !path.ends_with(LOCKS))
        .flat_map(parts)
        .map(Item::new)
        .collect()
}

/// Every file at or under `path`. Links are not followed.
pub fn files(path: &Path) -> Vec<(PathBuf, Metadata)> {
    let mut files = Vec::new();
    let mut pending: Vec<_> =
        fs::symlink_metadata(path).map(|it| (path.to_owned(), it)).into_iter().collect();
    while let Some((path, metadata)) = pending.pop() {
        if metadata.is_dir() {
            pending.extend(children(&path));
        } else {
            files.push((path, metadata));
        }
    }
    files
}

fn children(folder: &Path) -> impl Iterator<Item = (PathBuf, Metadata)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?)))
}

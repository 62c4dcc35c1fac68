//! Things that are slow to make, kept by a key to all that they were made from.
//!
//! An entry is a folder, `AREA/KEY`. It is made in `staging/` and renamed into place, so it appears
//! whole or not at all, and its manifest shows whether it has been damaged since. A lock in
//! `locks/` lets one thread or process make it while the others wait. Whoever uses it holds a
//! shared lock on its lease file, which keeps it from being evicted.

mod eviction;
mod manifest;
mod memo;
mod records;

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::{Duration, SystemTime},
};

use banrye_base::{
    error::{Error, Result},
    home,
    home::Home,
    interrupt,
    text::MEGABYTE,
};
pub use eviction::{clear, size};
use manifest::Manifest;
pub use memo::Memo;
pub use records::Records;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::settings::Settings;
use crate::{run, run::Scratch};

const STAGING: &str = "staging";
const LOCKS: &str = "locks";
const LEASE: &str = ".lease";

/// A name for whatever `parts` describe.
pub fn key(parts: &impl Serialize) -> String {
    digest(&serde_json::to_vec(parts).expect("a key's parts are plain data"))
}

/// Stands for this very build of banrye, whose successor may make other cases or judge otherwise.
pub fn build_id() -> String {
    let file = std::env::current_exe().and_then(fs::metadata).ok();
    key(&(env!("CARGO_PKG_VERSION"), file.map(|file| (file.len(), file.modified().ok()))))
}

pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[derive(Debug)]
pub struct Cache {
    home: Home,
    /// Stands in for the home from the moment when that is full or cannot be written to.
    fallback: OnceLock<Result<Arc<Scratch>>>,
    /// Bytes that may be added before the cache's size is looked at again.
    allowance: AtomicU64,
    tallies: Mutex<HashMap<String, u64>>,
}

/// A sound entry, which stays where it is for as long as this lives.
#[derive(Debug)]
pub struct Entry {
    path: PathBuf,
    _lease: File,
    _scratch: Option<Arc<Scratch>>,
}

impl Entry {
    pub fn path(&self) -> &Path {
        &self.path
    }

    fn new(path: &Path, lease: File, scratch: Option<Arc<Scratch>>) -> Self {
        Self { path: run::plain_path(path), _lease: lease, _scratch: scratch }
    }

    fn open(path: PathBuf, scratch: Option<Arc<Scratch>>) -> Option<Self> {
        let name = path.join(LEASE);
        let lease = File::options().read(true).write(true).open(&name);
        let lease = lease.or_else(|_| File::open(&name)).ok()?;
        // A file system without locks, or a read-only one, only makes eviction less careful.
        let _ = lease.lock_shared();
        let _ = lease.set_modified(SystemTime::now());
        Manifest::holds(&path).then(|| Self::new(&path, lease, scratch))
    }
}

impl Cache {
    pub fn new(home: &Home) -> Self {
        Self {
            home: home.clone(),
            fallback: OnceLock::new(),
            allowance: AtomicU64::new(0),
            tallies: Mutex::default(),
        }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// The folder in which new things are kept.
    pub fn writable_root(&self) -> Result<&Path> {
        if self.fallback.get().is_none() && staging_folder(self.home.cache()).is_ok() {
            return Ok(self.home.cache());
        }
        self.fall_back()
    }

    fn fall_back(&self) -> Result<&Path> {
        let scratch = self.fallback.get_or_init(|| Scratch::new().map(Arc::new));
        scratch.as_ref().map(|scratch| scratch.path()).map_err(Error::clone)
    }

    fn scratch(&self) -> Option<Arc<Scratch>> {
        self.fallback.get()?.clone().ok()
    }

    /// Does `work` under the writable root, and again in a temporary folder if the home is full.
    fn with_room<T>(&self, work: impl Fn(&Path) -> Result<T>) -> Result<T> {
        let root = self.writable_root()?;
        match work(root) {
            Err(error) if root == self.home.cache() && is_for_want_of_room(&error) => {
                work(self.fall_back()?)
            }
            result => result,
        }
    }

    /// Does `work` in an empty folder, of which nothing is kept.
    pub fn in_workspace<T>(&self, work: impl Fn(&Path) -> Result<T>) -> Result<T> {
        self.with_room(|root| staged(root, |folder| work(&run::plain_path(folder))))
    }

    pub fn find(&self, area: &str, key: &str) -> Option<Entry> {
        Entry::open(self.home.cache().join(area).join(key), None).or_else(|| {
            let scratch = self.scratch()?;
            Entry::open(scratch.path().join(area).join(key), Some(scratch))
        })
    }

    /// The entry, made by having `make` fill a folder if need be. Nothing is kept if that fails.
    /// `make` may itself make entries, but not in the same area.
    pub fn find_or_make(
        &self,
        area: &str,
        key: &str,
        abandon: &dyn Fn() -> bool,
        make: impl Fn(&Path) -> Result<()>,
    ) -> Result<Entry> {
        if let Some(entry) = self.find(area, key) {
            return Ok(entry);
        }
        self.with_room(|root| {
            let _turn = take_turn(root, area, key, abandon)?;
            if let Some(entry) = self.find(area, key) {
                return Ok(entry);
            }
            staged(root, |made| {
                make(&run::plain_path(made))?;
                let path = root.join(area).join(key);
                let (bytes, lease) =
                    publish(made, &path).map_err(|cause| Error::writing(root, &cause))?;
                self.grew_by(bytes);
                Ok(Entry::new(&path, lease, self.scratch()))
            })
        })
    }

    /// Counts one more occurrence of `key`, over all processes, and returns how many there are.
    pub fn tally(&self, key: &str) -> u64 {
        use io::Write;
        let on_disk = || -> io::Result<u64> {
            let folder = self.home.cache().join("tallies");
            fs::create_dir_all(&folder)?;
            let mut file = File::options().create(true).append(true).open(folder.join(key))?;
            file.write_all(b".")?;
            Ok(file.metadata()?.len())
        };
        on_disk().unwrap_or_else(|_| {
            let mut tallies = self.tallies.lock().unwrap_or_else(PoisonError::into_inner);
            *tallies.entry(key.to_owned()).and_modify(|count| *count += 1).or_insert(1)
        })
    }

    /// Evicts after a process's first entry, and then only now and again: it reads the whole cache.
    fn grew_by(&self, bytes: u64) {
        let spend = |left: u64| left.checked_sub(bytes);
        if self.allowance.fetch_update(Ordering::Relaxed, Ordering::Relaxed, spend).is_err() {
            // A faulty config was reported when the languages were loaded.
            let megabytes = Settings::load(&self.home).unwrap_or_default().cache.megabytes;
            let limit = u64::from(megabytes) * MEGABYTE;
            self.allowance.store(limit / 16, Ordering::Relaxed);
            eviction::trim(self.home.cache(), limit - limit / 16);
        }
    }
}

/// What banrye and compilers say of a full disk, in lower case.
pub(super) const DISK_IS_FULL: [&str; 4] = [
    "the disk is full",
    "no space left on device",
    "not enough space on the disk",
    "disk quota exceeded",
];

fn is_for_want_of_room(error: &Error) -> bool {
    let Error::CannotJudge(complaint) = error else { return false };
    let said = format!("{complaint} {}", complaint.0.detail.as_deref().unwrap_or_default());
    DISK_IS_FULL.iter().any(|words| said.to_lowercase().contains(words))
}

/// Does `work` in a new folder under `staging/`, which is safe from eviction meanwhile.
fn staged<T>(root: &Path, work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    let failed = |cause| Error::writing(root, &cause);
    let staging = staging_folder(root).map_err(failed)?;
    let lease = File::create_new(staging.path().join(LEASE)).map_err(failed)?;
    let _ = lease.lock_shared();
    let folder = staging.path().join("entry");
    fs::create_dir(&folder).map_err(failed)?;
    work(&folder)
}

fn staging_folder(root: &Path) -> io::Result<tempfile::TempDir> {
    fs::create_dir_all(root.join(STAGING))?;
    tempfile::Builder::new().prefix("").tempdir_in(root.join(STAGING))
}

/// Waits until nobody else is making this entry. Keys share 256 lock files, so that none ever has
/// to be deleted, which could not be done safely.
fn take_turn(root: &Path, area: &str, key: &str, abandon: &dyn Fn() -> bool) -> Result<File> {
    let path = root.join(LOCKS).join(format!("{area}-{}", &key[..2]));
    let file = fs::create_dir_all(root.join(LOCKS))
        .and_then(|()| File::options().create(true).write(true).truncate(false).open(&path))
        .map_err(|cause| Error::writing(&path, &cause))?;
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if interrupt::requested() || abandon() {
            return Err(Error::Interrupted);
        }
        thread::sleep(Duration::from_millis(5));
    }
    Ok(file)
}

/// Moves a finished folder to `path`. Returns its size and its lease.
fn publish(made: &Path, path: &Path) -> io::Result<(u64, File)> {
    let bytes = Manifest::write(made)?;
    File::create_new(made.join(LEASE))?;
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // Whatever is in the way is damaged. It goes with the staging folder.
    let _ = fs::rename(path, made.with_file_name("damaged"));
    home::patiently(|| fs::rename(made, path))?;
    let lease = File::open(path.join(LEASE))?;
    let _ = lease.lock_shared();
    Ok((bytes, lease))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;

    fn make(cache: &Cache, name: &str, made: &AtomicUsize) -> Entry {
        let fill = |folder: &Path| {
            made.fetch_add(1, Ordering::Relaxed);
            fs::write(folder.join("file"), vec![7; 400_000]).map_err(|_| Error::Interrupted)
        };
        cache.find_or_make("things", &key(&name), &|| false, fill).unwrap()
    }

    #[test]
    fn threads_that_want_one_entry_make_it_once() {
        let root = tempfile::tempdir().unwrap();
        let made = AtomicUsize::new(0);
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| make(&Cache::new(&Home::at(root.path())), "a", &made));
            }
        });
        assert_eq!(made.into_inner(), 1);
    }

    #[test]
    fn an_entry_that_is_cut_off_changed_or_incomplete_is_made_again() {
        let root = tempfile::tempdir().unwrap();
        let (cache, made) = (Cache::new(&Home::at(root.path())), AtomicUsize::new(0));
        let path = make(&cache, "a", &made).path().to_owned();
        let damages: [&dyn Fn() -> io::Result<()>; 5] = [
            &|| fs::write(path.join("file"), [7; 10]),
            &|| fs::write(path.join("file"), vec![8; 400_000]),
            &|| fs::remove_file(path.join("file")),
            &|| fs::write(path.join(manifest::NAME), "{"),
            &|| fs::remove_file(path.join(LEASE)),
        ];
        for damage in damages {
            damage().unwrap();
            assert_eq!(
                fs::read(make(&cache, "a", &made).path().join("file")).unwrap()[..11],
                [7; 11]
            );
        }
        make(&cache, "a", &made);
        assert_eq!(made.into_inner(), 6);
    }

    #[test]
    fn the_least_recently_used_entry_goes_first_unless_it_is_in_use() {
        let root = tempfile::tempdir().unwrap();
        let home = Home::at(root.path());
        let (cache, made) = (Cache::new(&home), AtomicUsize::new(0));
        let kept = |name| home.cache().join("things").join(key(&name)).exists();
        let _in_use = make(&cache, "held", &made);
        for name in ["used again", "forgotten", "used again"] {
            thread::sleep(Duration::from_millis(20));
            make(&cache, name, &made);
        }
        eviction::trim(home.cache(), 1_000_000);
        assert_eq!(["held", "forgotten", "used again"].map(kept), [true, false, true]);
        clear(&home).unwrap();
        assert_eq!(["held", "used again"].map(kept), [true, false]);
    }

    #[test]
    fn what_does_not_fit_in_the_home_is_made_in_a_temporary_folder() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::new(&Home::at(root.path()));
        let fill = |folder: &Path| match folder.starts_with(run::plain_path(root.path())) {
            true => Err(Error::writing(folder, &io::ErrorKind::StorageFull.into())),
            false => fs::write(folder.join("file"), "made").map_err(|_| Error::Interrupted),
        };
        let entry = cache.find_or_make("things", &key(&"a"), &|| false, fill).unwrap();
        assert_eq!(fs::read(entry.path().join("file")).unwrap(), b"made");
        assert_eq!(cache.find("things", &key(&"a")).unwrap().path(), entry.path());
    }

    #[test]
    fn the_config_limits_the_size() {
        let root = tempfile::tempdir().unwrap();
        let home = Home::at(root.path());
        fs::write(home.config_file(), "[cache]\nmegabytes = 1").unwrap();
        let cache = Cache::new(&home);
        for name in ["a", "b", "c", "d", "e", "f"] {
            make(&cache, name, &AtomicUsize::new(0));
        }
        assert!((400_000..MEGABYTE).contains(&size(&home)));
    }
}

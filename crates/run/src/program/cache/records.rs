//! A folder of the cache that grows file by file, unlike an entry, which is made whole.
//!
//! Each record is one compressed value. It is replaced by a rename, so that another process reads
//! the old value or the new one. A damaged record fails its checksum and reads as missing.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::SystemTime,
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Serialize, de::DeserializeOwned};
use tempfile::NamedTempFile;
use tracing::debug;

use super::Cache;

/// The file whose time says when the folder was last used.
const LAST_USE: &str = "last-use";

/// The default keeps nothing.
#[derive(Clone, Debug, Default)]
pub struct Records {
    folder: Option<PathBuf>,
    bytes_written: Arc<AtomicU64>,
}

impl Cache {
    pub fn records(&self, area: &str, key: &str) -> Records {
        Records::at(&self.home.cache().join(area).join(key))
    }

    /// Keeps the cache within its limit, after `records` have grown.
    pub fn account_for(&self, records: &Records) {
        match records.bytes_written.swap(0, Ordering::Relaxed) {
            0 => {}
            bytes => self.grew_by(bytes),
        }
    }
}

impl Records {
    /// Where `folder` cannot be written to, records that are there can still be read.
    pub fn at(folder: &Path) -> Self {
        let _ = fs::create_dir_all(folder)
            .and_then(|()| File::create(folder.join(LAST_USE))?.set_modified(SystemTime::now()));
        Self { folder: Some(folder.to_owned()), ..Self::default() }
    }

    pub fn keeps_anything(&self) -> bool {
        self.folder.is_some()
    }

    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let mut bytes = Vec::new();
        let file = File::open(self.folder.as_ref()?.join(name)).ok()?;
        GzDecoder::new(file).read_to_end(&mut bytes).ok()?;
        postcard::from_bytes(&bytes).ok()
    }

    /// A record that cannot be written is only made again the next time, so that is no error.
    pub fn write(&self, name: &str, value: &impl Serialize) {
        let Some(folder) = &self.folder else { return };
        let write = || -> io::Result<u64> {
            let mut encoder = GzEncoder::new(NamedTempFile::new_in(folder)?, Compression::fast());
            encoder.write_all(&postcard::to_allocvec(value).map_err(io::Error::other)?)?;
            Ok(encoder.finish()?.persist(folder.join(name))?.metadata()?.len())
        };
        match write() {
            Ok(bytes) => _ = self.bytes_written.fetch_add(bytes, Ordering::Relaxed),
            Err(cause) => debug!(name, %cause, "could not store a record"),
        }
    }

    /// The record called `name`, which is made and written if it is missing.
    pub fn read_or_make<T: Serialize + DeserializeOwned, E>(
        &self,
        name: &str,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        self.read(name).map_or_else(|| make().inspect(|value| self.write(name, value)), Ok)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_record_reads_as_missing() {
        let folder = tempfile::tempdir().unwrap();
        let records = Records::at(folder.path());
        records.write("answer", &"forty-two");
        assert_eq!(records.read::<String>("answer").as_deref(), Some("forty-two"));
        let whole = fs::read(folder.path().join("answer")).unwrap();
        let mut flipped = whole.clone();
        flipped[13] ^= 1;
        for damaged in [&whole[..whole.len() - 1], &flipped, b""] {
            fs::write(folder.path().join("answer"), damaged).unwrap();
            assert_eq!(records.read::<String>("answer"), None);
        }
    }
}

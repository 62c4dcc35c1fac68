//! The list of an entry's files, by which damage is found.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use banrye_base::text::MEGABYTE;
use serde::{Deserialize, Serialize};

pub const NAME: &str = ".manifest";

#[derive(Deserialize, Serialize)]
pub struct Manifest(Vec<(PathBuf, Proof)>);

#[derive(PartialEq, Deserialize, Serialize)]
enum Proof {
    Digest(String),
    /// For a precompiled header, which would take longer to hash than to use.
    Stamp(u64, SystemTime),
}

impl Proof {
    fn of(path: &Path) -> io::Result<Self> {
        let metadata = fs::metadata(path)?;
        Ok(if metadata.len() > 16 * MEGABYTE {
            Self::Stamp(metadata.len(), metadata.modified()?)
        } else {
            Self::Digest(super::digest(&fs::read(path)?))
        })
    }
}

impl Manifest {
    /// Lists what is in `folder`, there, and returns how many bytes that is.
    pub fn write(folder: &Path) -> io::Result<u64> {
        let (mut files, mut bytes) = (Vec::new(), 0);
        for (path, metadata) in super::eviction::files(folder) {
            let relative = path.strip_prefix(folder).map_err(io::Error::other)?;
            files.push((relative.to_owned(), Proof::of(&path)?));
            bytes += metadata.len();
        }
        fs::write(folder.join(NAME), serde_json::to_vec(&Self(files))?)?;
        Ok(bytes)
    }

    /// Whether `folder` has a manifest, and every file in it is as it was.
    pub fn holds(folder: &Path) -> bool {
        let manifest = fs::read(folder.join(NAME)).unwrap_or_default();
        serde_json::from_slice(&manifest).is_ok_and(|Self(files)| {
            files
                .iter()
                .all(|(name, proof)| Proof::of(&folder.join(name)).is_ok_and(|now| now == *proof))
        })
    }
}

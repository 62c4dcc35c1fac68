//! A package in a ZIP archive, which is unpacked into the cache.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use banrye_base::{
    error::{Error, Result},
    home::Home,
    interrupt,
    messages::msg,
    text::MEGABYTE,
};
use banrye_run::program::cache::{self, Cache, Entry};
use zip::ZipArchive;

use super::files::{fault, malformed};

const MOST_MEGABYTES: u64 = 1024;
const MOST_FILES: usize = 20_000;

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip") || it == "kpp")
        && path.is_file()
}

pub fn unpack(path: &Path, home: &Home) -> Result<Entry> {
    let open = || {
        let file = File::open(path).map_err(|cause| Error::reading(path, &cause))?;
        ZipArchive::new(file).map_err(|cause| malformed(path, cause))
    };
    let (mut archive, mut listing) = (open()?, Vec::new());
    let size = archive.decompressed_size().unwrap_or(0);
    if archive.len() > MOST_FILES || size > u128::from(MOST_MEGABYTES * MEGABYTE) {
        return Err(fault(
            path,
            msg!("package-too-large", files = MOST_FILES, megabytes = MOST_MEGABYTES),
        ));
    }
    for place in 0..archive.len() {
        let file = archive.by_index_raw(place).map_err(|cause| malformed(path, cause))?;
        let is_plain = !file.is_symlink() && !file.name().starts_with(['/', '\\']);
        let name = file.enclosed_name().filter(|_| is_plain);
        let name =
            name.ok_or_else(|| fault(path, msg!("package-entry-outside", name = file.name())))?;
        listing.extend(
            file.is_file()
                .then(|| (place, name.to_string_lossy().into_owned(), file.size(), file.crc32())),
        );
    }
    Cache::new(home).find_or_make(
        "packages",
        &cache::key(&listing),
        &interrupt::requested,
        |folder| {
            let mut archive = open()?;
            for (place, name, size, _) in &listing {
                interrupt::check()?;
                let (file, target) = (
                    archive.by_index(*place).map_err(|cause| malformed(path, cause))?,
                    folder.join(name),
                );
                let created = fs::create_dir_all(target.with_file_name(""))
                    .and_then(|()| File::create(&target));
                let mut created = created.map_err(|cause| Error::writing(&target, &cause))?;
                // An archive may hold more than it says. One more byte is enough for its checksum to tell.
                io::copy(&mut file.take(size + 1), &mut created)
                    .map_err(|cause| malformed(path, format!("{name}: {cause}")))?;
            }
            Ok(())
        },
    )
}

/// The package in `folder`, which may be the one folder there.
pub fn top(folder: &Path) -> PathBuf {
    let inner = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    [folder.to_owned()]
        .into_iter()
        .chain(inner)
        .find(|it| it.is_dir() && super::is_package(it))
        .unwrap_or_else(|| folder.to_owned())
}

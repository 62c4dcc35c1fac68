//! The memory that a C or C++ program's global and static variables take.
//!
//! The judge counts all of it, whether or not the program ever uses it: see `docs/languages.md`.

use std::{fs::File, path::Path};

use object::{Object, ObjectSection, ReadCache, SectionKind};

/// `None` if the file is no executable that can be read.
pub fn static_bytes(executable: &Path) -> Option<u64> {
    let file = ReadCache::new(File::open(executable).ok()?);
    let file = object::File::parse(&file).ok()?;
    let variables = file.sections().filter(|section| {
        matches!(section.kind(), SectionKind::Data | SectionKind::UninitializedData)
    });
    Some(variables.map(|section| section.size()).sum())
}

//! Putting the user's own names back into what compilers and runtimes print.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::{Source, habits::Prepared};

#[derive(Debug)]
pub struct Names {
    /// What may stand before our file's name, and means nothing to the user.
    prefixes: Vec<String>,
    file: (String, String),
    classes: Vec<(String, String)>,
}

impl Names {
    /// `folders` are those in which the source was built and is kept.
    pub fn new(source: &Source, prepared: &Prepared, folders: &[&Path]) -> Self {
        // Node names a script by its real path, and on macOS the temporary folder is behind a link.
        let real = folders.iter().filter_map(|folder| dunce::canonicalize(folder).ok());
        let spellings = real.chain(folders.iter().map(PathBuf::from)).flat_map(|folder| {
            let folder = format!("{}{MAIN_SEPARATOR}", folder.display());
            let forward = folder.replace(MAIN_SEPARATOR, "/");
            [format!("file:///{}", forward.trim_start_matches('/')), forward, folder]
        });
        Self {
            prefixes: spellings.chain([format!(".{MAIN_SEPARATOR}")]).collect(),
            file: (prepared.file.clone(), source.name()),
            classes: prepared.renamed.clone(),
        }
    }

    pub fn restore(&self, text: &str) -> String {
        let (ours, theirs) = &self.file;
        let mut text = text.to_owned();
        for prefix in &self.prefixes {
            text = text.replace(&format!("{prefix}{ours}"), ours);
        }
        for (ours, theirs) in &self.classes {
            text = text.replace(ours, theirs);
        }
        text.replace(ours, theirs)
    }
}

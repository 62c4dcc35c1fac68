//! An input format that knows its file, so that its faults can name the place.

use std::path::{Path, PathBuf};

use banrye_base::{
    error::{Error, Result},
    messages::Diagnostic,
    text,
};
use banrye_format::{
    Format, Size,
    function::{Definition, take_definitions},
    statement::Reading,
};

#[derive(Clone)]
pub struct FormatFile {
    pub format: Format,
    pub path: PathBuf,
    pub text: String,
    /// Its `argument` lines, which put its values together for a function.
    pub definitions: Vec<Definition>,
    /// Whether banrye drafted it, and no person has corrected it since.
    pub is_guessed: bool,
}

impl FormatFile {
    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(path, text::read(path, text::SETTINGS_LIMIT)?)
    }

    pub fn parse(path: &Path, text: String) -> Result<Self> {
        let (rest, definitions) = take_definitions(&text).map_err(|fault| blame(path, fault))?;
        let format = Format::parse(&rest).map_err(|fault| blame(path, fault))?;
        Ok(Self { format, path: path.to_owned(), text, definitions, is_guessed: false })
    }

    /// The format that a statement at `path` was read as.
    pub fn of_reading(path: &Path, reading: &Reading) -> Self {
        let text = reading.text();
        let definitions =
            take_definitions(&text).map(|(_, definitions)| definitions).unwrap_or_default();
        let (format, is_guessed) = (reading.format.clone(), !reading.is_whole());
        Self { format, path: path.to_owned(), text, definitions, is_guessed }
    }

    pub fn generate(&self, seed: u64, size: Size) -> Result<String> {
        self.format.generate(seed, size).map_err(|fault| blame(&self.path, fault))
    }
}

fn blame(path: &Path, fault: Diagnostic) -> Error {
    Error::BadInput(fault.in_file(path.display()))
}

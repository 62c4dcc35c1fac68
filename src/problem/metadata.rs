//! What a problem folder's `metadata.yaml` says.

use std::{collections::BTreeMap, path::Path, time::Duration};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
    text,
    verdict::{Allowances, StatedLimits},
};
use banrye_run::program::{Language, Languages};
use serde::{Deserialize, Deserializer, de};

use super::DEFAULT_LIMITS;

/// `metadata.yaml`. Keys that we do not need are passed over.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub title: Option<String>,
    pub external_link: Option<String>,
    #[serde(deserialize_with = "whole_number")]
    time_limit_ms: u32,
    #[serde(deserialize_with = "whole_number")]
    memory_limit_mb: u32,
    pub is_special_judge: bool,
    pub output_only: bool,
    #[serde(alias = "isInteractive")]
    pub interactive: bool,
    /// A file's language, where its extension does not tell.
    codes: Option<BTreeMap<String, String>>,
    /// Ours, not the layout's: how far a decimal may be off.
    pub tolerance: Option<f64>,
    /// Ours: whether the lines of an output may come in any order.
    pub any_order: bool,
    /// Ours: whether capitals and small letters count as the same.
    pub any_case: bool,
    /// Ours: the files that take the place of standard input and output.
    pub named_files: Vec<String>,
    /// Ours: whether the browser extension gave the problem.
    pub imported: bool,
    /// Ours: the extension's name for the problems that it sent together with this one.
    pub batch: Option<String>,
    /// Ours too.
    allowances: Option<Allowances>,
}

/// Reads a number whether or not it is in quotes.
fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a limit must be a whole number")]
    enum Written {
        Bare(u32),
        Quoted(String),
    }
    match Written::deserialize(deserializer)? {
        Written::Bare(number) => Ok(number),
        Written::Quoted(text) => text
            .trim()
            .parse()
            .map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&text), &"a whole number")),
    }
}

impl Metadata {
    pub fn load(path: &Path) -> Result<Self> {
        let yaml = text::read(path, text::SETTINGS_LIMIT)?.replace('\u{a0}', " ");
        let parsed = serde_saphyr::from_str::<Option<Self>>(&yaml);
        parsed.map(Option::unwrap_or_default).map_err(|fault| {
            Error::CannotJudge(
                Diagnostic::new(msg!("metadata-faulty", path = path)).detail(fault.to_string()),
            )
        })
    }

    /// The name of the language that the file called `name` is said to be in.
    pub fn tag_of(&self, name: &str) -> Option<&str> {
        self.codes.as_ref()?.get(name).map(String::as_str)
    }

    pub fn language_of<'a>(&self, name: &str, languages: &'a Languages) -> Option<&'a Language> {
        match self.tag_of(name) {
            Some(tag) => languages.named(tag).ok(),
            None => languages.for_path(Path::new(name)),
        }
    }

    pub fn states_a_memory_limit(&self) -> bool {
        self.memory_limit_mb > 0
    }

    /// Zero stands for a limit that is not known.
    pub fn limits(&self, id: &str) -> StatedLimits {
        let built_in = banrye_builtin::find(id).map(|problem| problem.limits().allowances);
        let stated = |limit: u32| (limit > 0).then_some(u64::from(limit));
        DEFAULT_LIMITS
            .with_time(
                stated(self.time_limit_ms).map_or(DEFAULT_LIMITS.time, Duration::from_millis),
            )
            .with_megabytes(stated(self.memory_limit_mb).unwrap_or(DEFAULT_LIMITS.megabytes))
            .allowing(self.allowances.or(built_in).unwrap_or_else(|| Allowances::known(id)))
    }
}

//! A problem's departures from the extra time and memory that the judge gives each language.

use std::{collections::BTreeMap, num::NonZeroU32, time::Duration};

use serde::Deserialize;

/// The languages for which a problem may set limits of their own.
const LANGUAGES: [&str; 9] =
    ["c", "cpp", "python", "pypy", "java", "kotlin", "javascript", "rust", "go"];

/// What a problem says of languages' limits. By default it says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Written")]
pub struct Allowances {
    /// Whether a language that has no time limit of its own gets its usual extra time.
    pub extra_time: bool,
    pub extra_memory: bool,
    /// In the order of [`LANGUAGES`].
    own: [OwnLimits; LANGUAGES.len()],
}

/// The limits that a problem sets for one language. Nothing is added to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OwnLimits {
    #[serde(rename = "timeLimitMs")]
    milliseconds: Option<NonZeroU32>,
    #[serde(rename = "memoryLimitMb")]
    megabytes: Option<NonZeroU32>,
}

impl OwnLimits {
    const NONE: Self = Self { milliseconds: None, megabytes: None };

    pub fn time(self) -> Option<Duration> {
        self.milliseconds.map(|milliseconds| Duration::from_millis(milliseconds.get().into()))
    }

    pub fn megabytes(self) -> Option<u64> {
        self.megabytes.map(|megabytes| megabytes.get().into())
    }
}

impl Allowances {
    /// Every language gets what the judge usually gives it.
    pub const USUAL: Self =
        Self { extra_time: true, extra_memory: true, own: [OwnLimits::NONE; LANGUAGES.len()] };

    /// No language gets more than the problem states.
    pub const NONE: Self = Self { extra_time: false, extra_memory: false, ..Self::USUAL };
    /// What a statement means by 추가 시간 없음.
    pub const NO_EXTRA_TIME: Self = Self { extra_time: false, ..Self::USUAL };
    pub const JVM: &[&str] = &["java", "kotlin"];

    /// Those of a library's problem `id`, such as `2075` or `koi/2025/1/elem/1`, as far as they are
    /// known. Libraries do not record them, so this lists the statements that give more than is usual.
    pub fn known(id: &str) -> Self {
        let (usual, jvm) = (Self::USUAL, Self::JVM);
        match id {
            "1525" | "2096" => usual.with_megabytes(jvm, 256),
            "2075" => usual.with_megabytes(jvm, 384),
            "11723" => usual.with_megabytes(jvm, 448),
            "1406" => usual.with_milliseconds(jvm, 2000),
            "10942" => usual.with_milliseconds(jvm, 2500),
            "10256" | "14425" => usual.with_milliseconds(jvm, 6000),
            "15688" => usual.with_milliseconds(&["java"], 30_000),
            "10254" => usual.with_milliseconds(&["python", "pypy"], 15_000),
            _ if id.starts_with("koi/") => Self::NONE,
            _ => usual,
        }
    }

    /// These allowances with a time limit of their own for `languages`.
    pub fn with_milliseconds(self, languages: &[&str], milliseconds: u32) -> Self {
        self.changed(languages, |own| own.milliseconds = NonZeroU32::new(milliseconds))
    }

    pub fn with_megabytes(self, languages: &[&str], megabytes: u32) -> Self {
        self.changed(languages, |own| own.megabytes = NonZeroU32::new(megabytes))
    }

    fn changed(mut self, languages: &[&str], change: impl Fn(&mut OwnLimits)) -> Self {
        languages
            .iter()
            .filter_map(|it| position(it))
            .for_each(|place| change(&mut self.own[place]));
        self
    }

    /// The limits that the problem sets for the language with this id.
    pub fn own(&self, language: &str) -> OwnLimits {
        position(language).map_or(OwnLimits::NONE, |index| self.own[index])
    }

    /// These allowances with the languages' own limits multiplied. A factor of zero drops them.
    pub(super) fn scaled(self, time: f64, memory: f64) -> Self {
        let scale = |limit: Option<NonZeroU32>, factor: f64| {
            NonZeroU32::new((f64::from(limit?.get()) * factor).ceil() as u32)
        };
        let own = self.own.map(|own| OwnLimits {
            milliseconds: scale(own.milliseconds, time),
            megabytes: scale(own.megabytes, memory),
        });
        Self { own, ..self }
    }
}

fn position(language: &str) -> Option<usize> {
    LANGUAGES.iter().position(|known| *known == language)
}

/// Allowances as a problem's `metadata.yaml` has them.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Written {
    extra_time: Option<bool>,
    extra_memory: Option<bool>,
    languages: BTreeMap<String, OwnLimits>,
}

impl TryFrom<Written> for Allowances {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let mut own = Self::USUAL.own;
        for (language, limits) in written.languages {
            let unknown = || {
                let known = LANGUAGES.join("`, `");
                format!("unknown language `{language}`, expected one of `{known}`")
            };
            own[position(&language).ok_or_else(unknown)?] = limits;
        }
        Ok(Self {
            extra_time: written.extra_time.unwrap_or(true),
            extra_memory: written.extra_memory.unwrap_or(true),
            own,
        })
    }
}

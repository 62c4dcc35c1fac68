//! The language table and the user's `config.toml`, as they are written.

use std::{collections::BTreeMap, env, num::NonZeroU16, path::PathBuf};

use banrye_base::{
    error::{Error, Result},
    home::Home,
    messages::{Diagnostic, msg},
    text,
};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{language::Family, template::Template};

/// The parts of a settings file that concern programs. Other tables are left to their readers.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub languages: BTreeMap<Spanned<String>, Columns>,
    pub cache: CacheSettings,
    #[serde(skip)]
    pub text: String,
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CacheSettings {
    pub megabytes: u32,
}

impl Default for CacheSettings {
    fn default() -> Self {
        Self { megabytes: 1024 }
    }
}

impl Settings {
    pub fn built_in() -> Self {
        Self::parse(include_str!("languages.toml")).expect("the built-in table is valid")
    }

    /// The user's settings, which are empty if there is no config file.
    pub fn load(home: &Home) -> Result<Self> {
        let path = home.config_file();
        if !path.exists() {
            return Ok(Self::default());
        }
        Self::parse(&text::read(&path, text::SETTINGS_LIMIT)?)
            .map_err(|mistake| Error::bad_input(mistake.in_file(path.display())))
    }

    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        match toml::from_str(text) {
            Ok(settings) => Ok(Self { text: text.to_owned(), ..settings }),
            Err(error) => Err(Diagnostic::new(msg!("config-mistake"))
                .at(text, error.span().unwrap_or_default())
                .detail(error.message())),
        }
    }
}

macro_rules! columns {
    ($($name:ident: $type:ty,)+) => {
        /// Some of a row's columns. [`Row`](super::language::Row) says what each one means.
        #[derive(Clone, Debug, Default, Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "kebab-case")]
        pub struct Columns {
            $(pub $name: Option<$type>,)+
            linux: Option<Box<Columns>>,
            macos: Option<Box<Columns>>,
            windows: Option<Box<Columns>>,
        }

        impl Columns {
            /// These columns, with those of `base` where they have none.
            pub fn over(self, base: Self) -> Self {
                Self { $($name: self.$name.or(base.$name),)+ ..Self::default() }
            }
        }
    };
}

columns! {
    name: String,
    family: Family,
    extensions: Vec<String>,
    aliases: Vec<String>,
    tools: Vec<String>,
    oldest: String,
    file: FileName,
    standards: Vec<String>,
    tags: BTreeMap<String, String>,
    compile: Vec<Template>,
    compile_seconds: NonZeroU16,
    flags: Vec<Template>,
    quick_flags: Vec<Template>,
    trace_flags: Vec<Template>,
    run: Vec<Template>,
    environment: BTreeMap<String, String>,
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
    time: Allowance,
    memory: Allowance,
    install: String,
}

impl Columns {
    /// The columns as they hold on this system.
    pub fn here(self) -> Self {
        self.on(env::consts::OS)
    }

    pub fn on(mut self, system: &str) -> Self {
        let special = match system {
            "windows" => self.windows.take(),
            "macos" => self.macos.take(),
            _ => self.linux.take(),
        };
        special.unwrap_or_default().over(self)
    }
}

/// A file's name, with no folder in it.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct FileName(pub String);

impl TryFrom<String> for FileName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let plain = name.starts_with(char::is_alphanumeric) && !name.contains(['/', '\\', ':']);
        plain.then_some(Self(name)).ok_or("expected a plain file name, such as `Main.rb`")
    }
}

/// What a language gets for a stated limit: `times` it, `plus` some more, and at `least` enough
/// for its runtime to start.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Allowance {
    times: Amount,
    plus: Amount,
    least: Amount,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { times: Amount(1.0), plus: Amount(0.0), least: Amount(0.0) }
    }
}

impl Allowance {
    pub fn of(self, stated: f64) -> f64 {
        (stated * self.times.0 + self.plus.0).max(self.least.0)
    }

    /// No more than the runtime needs to start.
    pub fn without_extra(self) -> Self {
        Self { least: self.least, ..Self::default() }
    }

    /// Its rule, such as `×3 + 2`, if that alone turns `stated` into another number, `allowed`.
    pub fn arithmetic(self, stated: f64, allowed: f64) -> Option<String> {
        let (times, plus) = (self.times.0, self.plus.0);
        let parts = [(times != 1.0, format!("×{times}")), (plus > 0.0, format!("+ {plus}"))];
        let parts: Vec<_> = parts.into_iter().filter(|part| part.0).map(|part| part.1).collect();
        let is_the_rule = (stated * times + plus - allowed).abs() < 1e-3;
        (is_the_rule && !parts.is_empty()).then(|| parts.join(" "))
    }

    /// Whether it gives more than the stated limit, however large that is.
    pub fn adds(self) -> bool {
        self.times.0 > 1.0 || self.plus.0 > 0.0
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(try_from = "f64")]
struct Amount(f64);

impl TryFrom<f64> for Amount {
    type Error = &'static str;

    fn try_from(amount: f64) -> Result<Self, Self::Error> {
        let sensible = (0.0..=1e5).contains(&amount);
        sensible.then_some(Self(amount)).ok_or("expected a number from 0 to 100000")
    }
}

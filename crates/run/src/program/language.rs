//! The languages, and how to tell which one a file is in.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use banrye_base::{
    error::{Error, Result},
    home::Home,
    messages::{Diagnostic, Message, msg},
    text::MEGABYTE,
    verdict::{Limits, StatedLimits, Verdict},
};
use serde::{Deserialize, Serialize};

use super::{
    settings::{Allowance, Columns, Settings},
    template::Template,
};

/// What a row cannot say as data: whose syntax, habits, toolchain layout and traces it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    C,
    Cpp,
    Python,
    Java,
    Kotlin,
    JavaScript,
    Rust,
    Go,
    #[default]
    Other,
}

/// One row of the table, complete, as it holds on this system.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    pub id: String,
    pub name: String,
    pub family: Family,
    pub extensions: Vec<String>,
    pub aliases: Vec<String>,
    /// The compilers or interpreters to look for. The first that works is `{tool}`.
    pub tools: Vec<String>,
    /// The oldest version whose refusal of a file is believed.
    pub oldest: Option<String>,
    /// The name under which the source is built.
    pub file: String,
    /// Each `{standard}`, in the order in which they are tried.
    pub standards: Vec<String>,
    /// Further names for the language, each with the standard that it tries first.
    pub tags: BTreeMap<String, String>,
    /// Empty if there is nothing to compile. One of the three lists of flags follows it.
    pub compile: Vec<Template>,
    /// The compiler's own limit of CPU time.
    pub compile_seconds: u32,
    pub flags: Vec<Template>,
    /// For a build that is done soonest. Empty if the judge's flags are as good.
    pub quick_flags: Vec<Template>,
    /// For a build that says where it crashes. Empty if there is none.
    pub trace_flags: Vec<Template>,
    pub run: Vec<Template>,
    /// Added to a run's environment.
    pub environment: BTreeMap<String, String>,
    /// What its compiler and its programs may read beside the toolchain, and what they may change.
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    pub time: Allowance,
    pub memory: Allowance,
    /// A command or an address that gets the toolchain.
    pub install: Option<String>,
    /// Whether a refusal is taken as it comes, since it is of code that banrye wrote.
    pub is_for_edits: bool,
}

impl Row {
    /// The row, or the name of a column that it cannot do without.
    fn new(id: &str, columns: Columns) -> Result<Self, &'static str> {
        Ok(Self {
            id: id.to_owned(),
            name: columns.name.unwrap_or_else(|| id.to_owned()),
            family: columns.family.unwrap_or_default(),
            extensions: columns.extensions.unwrap_or_default(),
            aliases: columns.aliases.unwrap_or_default(),
            tools: columns.tools.filter(|tools| !tools.is_empty()).ok_or("tools")?,
            oldest: columns.oldest,
            file: columns.file.ok_or("file")?.0,
            standards: columns.standards.unwrap_or_default(),
            tags: columns.tags.unwrap_or_default(),
            compile: columns.compile.unwrap_or_default(),
            compile_seconds: columns.compile_seconds.map_or(60, |seconds| seconds.get().into()),
            flags: columns.flags.unwrap_or_default(),
            quick_flags: columns.quick_flags.unwrap_or_default(),
            trace_flags: columns.trace_flags.unwrap_or_default(),
            run: columns.run.filter(|run| !run.is_empty()).ok_or("run")?,
            environment: columns.environment.unwrap_or_default(),
            readable: columns.readable.unwrap_or_default(),
            writable: columns.writable.unwrap_or_default(),
            time: columns.time.unwrap_or_default(),
            memory: columns.memory.unwrap_or_default(),
            install: columns.install,
            is_for_edits: false,
        })
    }
}

/// A language that solutions are written in.
#[derive(Clone, Debug)]
pub struct Language(pub(super) Arc<Row>);

impl Language {
    /// The name in JSON and in the config file, such as `cpp`.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// The name that people use, such as `C++`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn is_python(&self) -> bool {
        self.family() == Family::Python
    }

    /// The name of its 64-bit integer, if it also has a 32-bit one that can overflow.
    pub fn wide_integer(&self) -> Option<&'static str> {
        match self.family() {
            Family::C | Family::Cpp => Some("long long"),
            Family::Java => Some("long"),
            Family::Kotlin => Some("Long"),
            Family::Rust => Some("i64"),
            Family::Go => Some("int64"),
            Family::Python | Family::JavaScript | Family::Other => None,
        }
    }

    pub fn runs_on_the_jvm(&self) -> bool {
        matches!(self.family(), Family::Java | Family::Kotlin)
    }

    /// For a run that passed the time or the memory limit: that the problem may give this language
    /// more than the usual allowance, unless the limit is known to be the problem's own.
    pub fn allowance_caveat(&self, stated: StatedLimits, verdict: Verdict) -> Option<Message> {
        let (own, usual) = (stated.allowances.own(self.id()), &self.0);
        let is_assumed = match verdict {
            Verdict::TimeLimit => {
                own.time().is_none() && stated.allowances.extra_time && usual.time.adds()
            }
            Verdict::MemoryLimit => {
                own.megabytes().is_none() && stated.allowances.extra_memory && usual.memory.adds()
            }
            _ => false,
        };
        is_assumed.then(|| msg!("note-usual-allowance", language = self.name()))
    }

    /// How the limit that a run passed follows from the stated one, if the language adds to it.
    pub fn allowance_arithmetic(&self, stated: StatedLimits, verdict: Verdict) -> Option<Message> {
        let (limits, language) = (self.limits(stated), self.name());
        Some(if verdict == Verdict::TimeLimit {
            let seconds = stated.time.as_secs_f64();
            let rule = self.0.time.arithmetic(seconds, limits.cpu.as_secs_f64())?;
            msg!("allowance-time", stated = seconds.to_string(), rule = rule, language = language)
        } else {
            let allowed = limits.memory as f64 / MEGABYTE as f64;
            let rule = self.0.memory.arithmetic(stated.megabytes as f64, allowed)?;
            msg!("allowance-memory", stated = stated.megabytes, rule = rule, language = language)
        })
    }

    /// The limits that the problem sets for this language, or else the stated ones with its allowance.
    pub fn limits(&self, stated: StatedLimits) -> Limits {
        let allowed = |usual: Allowance, gives_extra, own: Option<f64>, stated| match own {
            None if gives_extra => usual.of(stated),
            _ => usual.without_extra().of(own.unwrap_or(stated)),
        };
        let (allowances, own) = (stated.allowances, stated.allowances.own(self.id()));
        let seconds = allowed(
            self.0.time,
            allowances.extra_time,
            own.time().map(|time| time.as_secs_f64()),
            stated.time.as_secs_f64(),
        );
        let megabytes = allowed(
            self.0.memory,
            allowances.extra_memory,
            own.megabytes().map(|megabytes| megabytes as f64),
            stated.megabytes as f64,
        );
        Limits::new(Duration::from_secs_f64(seconds), (megabytes * MEGABYTE as f64) as u64)
    }

    pub(super) fn family(&self) -> Family {
        self.0.family
    }

    pub(super) fn has_extension(&self, extension: &str) -> bool {
        let same = |own: &String| own.trim_start_matches('.').eq_ignore_ascii_case(extension);
        self.0.extensions.iter().any(same)
    }

    /// Whether it is compiled to the machine's own code, so that it starts at once.
    pub fn is_native(&self) -> bool {
        matches!(self.family(), Family::C | Family::Cpp | Family::Rust | Family::Go)
    }

    /// Whether a compiler checks its types.
    pub fn is_typed(&self) -> bool {
        !matches!(self.family(), Family::Python | Family::JavaScript)
    }

    /// As a build of many edits needs it: a refusal is not tried again under other standards, and hashes
    /// have one salt, so that a warm runner lasts.
    pub(super) fn for_edits(&self, standard: Option<&str>) -> Self {
        let mut row = Row::clone(&self.0);
        row.standards.retain(|other| standard.is_none_or(|standard| other == standard));
        row.is_for_edits = true;
        row.environment.insert("PYTHONHASHSEED".to_owned(), "0".to_owned());
        Self(Arc::new(row))
    }

    pub(super) fn trying_first(&self, standard: &str) -> Self {
        let mut row = Row::clone(&self.0);
        row.standards.retain(|other| other != standard);
        row.standards.insert(0, standard.to_owned());
        Self(Arc::new(row))
    }
}

/// The table of languages, with the user's config applied.
#[derive(Clone, Debug)]
pub struct Languages {
    rows: Vec<Language>,
    tagged: Vec<(String, Language)>,
    /// The ids of the rows to which the user gave extensions, which outrank ours.
    preferred: Vec<String>,
}

impl Languages {
    pub fn load(home: &Home) -> Result<Self> {
        Self::with(Settings::load(home)?)
            .map_err(|mistake| Error::bad_input(mistake.in_file(home.config_file().display())))
    }

    pub(super) fn with(user: Settings) -> Result<Self, Diagnostic> {
        let mut table: Vec<_> = Settings::built_in().languages.into_iter().collect();
        table.sort_by_key(|(id, _)| id.span().start);
        table.iter_mut().for_each(|(_, columns)| *columns = columns.clone().here());
        let mut preferred = Vec::new();
        for (id, columns) in user.languages {
            let columns = columns.here();
            if columns.extensions.is_some() {
                preferred.push(id.get_ref().clone());
            }
            match table.iter_mut().find(|row| row.0 == id) {
                Some(row) => *row = (id, columns.over(row.1.clone())),
                None => table.push((id, columns)),
            }
        }
        let mut rows = Vec::new();
        for (id, columns) in table {
            let row = Row::new(id.get_ref(), columns).map_err(|column| {
                let message = msg!("config-lacks-column", id = id.get_ref(), column = column);
                Diagnostic::new(message).at(&user.text, id.span())
            })?;
            rows.push(Language(Arc::new(row)));
        }
        let tagged = rows
            .iter()
            .flat_map(|row| row.0.tags.iter().map(move |tag| (row, tag)))
            .map(|(row, (tag, standard))| (tag.clone(), row.trying_first(standard)))
            .collect();
        Ok(Self { rows, tagged, preferred })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Language> {
        self.rows.iter()
    }

    /// The language that a file's extension stands for.
    pub fn for_path(&self, path: &Path) -> Option<&Language> {
        self.for_extension(path.extension()?.to_str()?)
    }

    fn for_extension(&self, extension: &str) -> Option<&Language> {
        self.iter()
            .filter(|language| language.has_extension(extension))
            .min_by_key(|language| !self.preferred.contains(&language.0.id))
    }

    /// The language with this id, name, alias, tag or extension, in any case.
    pub fn named(&self, name: &str) -> Result<&Language> {
        let plain = |name: &str| name.to_lowercase().replace("c++", "cpp").replace(' ', "");
        let wanted = plain(name);
        let answers = |Language(row): &&Language| {
            [&row.id, &row.name].into_iter().chain(&row.aliases).any(|own| plain(own) == wanted)
        };
        let tagged = || self.tagged.iter().find(|(tag, _)| plain(tag) == wanted).map(|tag| &tag.1);
        self.iter().find(answers).or_else(tagged).or_else(|| self.for_extension(name)).ok_or_else(
            || {
                let unknown = Diagnostic::new(msg!("language-unknown", name = name));
                Error::bad_input(unknown.help(msg!("language-choices", ids = self.ids())))
            },
        )
    }

    pub(super) fn ids(&self) -> String {
        self.iter().map(Language::id).collect::<Vec<_>>().join(", ")
    }
}

#[cfg(test)]
mod tests {
    use banrye_base::verdict::Allowances;

    use super::*;

    fn languages(config: &str) -> Result<Languages, Diagnostic> {
        Languages::with(Settings::parse(config)?)
    }

    #[test]
    fn every_row_is_complete_on_every_system() {
        for system in ["linux", "macos", "windows"] {
            for (id, columns) in Settings::built_in().languages {
                let row = Row::new(id.get_ref(), columns.on(system)).unwrap();
                assert!(row.install.is_some(), "{id} on {system}");
                let flags = format!("{:?}", row.flags);
                assert!(system != "macos" || !flags.contains("-static"), "{id}");
            }
        }
    }

    #[test]
    fn names_and_extensions_are_read_in_any_case() {
        let languages = languages("").unwrap();
        for (name, id) in [
            ("C++", "cpp"),
            ("c++17", "cpp"),
            ("js", "javascript"),
            ("py", "python"),
            ("Python 3", "python"),
            ("pypy3", "pypy"),
            ("nodejs", "javascript"),
            ("golang", "go"),
            ("rust2021", "rust"),
            ("c99", "c"),
        ] {
            assert_eq!(languages.named(name).unwrap().id(), id);
        }
        assert!(languages.named("cobol").is_err());
        assert_eq!(languages.for_path(Path::new("a.b/1.C++")).unwrap().id(), "cpp");
        assert!(languages.for_path(Path::new("README.md")).is_none());
    }

    #[test]
    fn a_tag_tries_its_standard_first_and_the_others_after() {
        let languages = languages("").unwrap();
        let standards = |name| languages.named(name).unwrap().0.standards.clone();
        assert_eq!(standards("cpp14")[..2], ["gnu++14", "gnu++17"]);
        assert_eq!(standards("cpp14").len(), standards("cpp").len());
    }

    #[test]
    fn each_language_gets_the_judges_allowance() {
        let allowed: Vec<_> = languages("")
            .unwrap()
            .iter()
            .map(|language| language.limits(StatedLimits::new(2, 128)))
            .map(|limits| (limits.cpu.as_secs(), limits.memory / MEGABYTE))
            .collect();
        let (native, jvm) = ((2, 128), (5, 272));
        let expected = [native, native, (8, 288), (8, 384), jvm, jvm, (8, 256), (2, 144), (4, 640)];
        assert_eq!(allowed, expected);
    }

    fn allowed(language: &str, stated: StatedLimits) -> (u64, u64) {
        let limits = languages("").unwrap().named(language).unwrap().limits(stated);
        (limits.cpu.as_secs(), limits.memory / MEGABYTE)
    }

    #[test]
    fn a_problems_own_allowance_replaces_the_usual_one_for_that_language_alone() {
        let tiny = StatedLimits::new(5, 8)
            .allowing(Allowances::USUAL.with_megabytes(Allowances::JVM, 512));
        assert_eq!(["java", "python"].map(|name| allowed(name, tiny)), [(11, 512), (17, 48)]);
        assert_eq!(allowed("java", tiny.stretched(2.0, 1.5)), (21, 768));
        assert_eq!(allowed("java", tiny.with_megabytes(8)), (11, 512));
        assert_eq!(allowed("java", tiny.with_megabytes(1000)), (11, 2016));
    }

    #[test]
    fn the_arithmetic_of_a_limit_is_given_only_where_it_holds() {
        let rule = |language, stated, verdict| {
            let message = languages("")
                .unwrap()
                .named(language)
                .unwrap()
                .allowance_arithmetic(stated, verdict);
            message.map(|message| message.to_string())
        };
        let stated = StatedLimits::new(1, 8);
        let python = rule("python", stated, Verdict::TimeLimit);
        assert_eq!(python.unwrap(), "The limit is 1 s, ×3 + 2 for Python.");
        assert_eq!(rule("cpp", stated, Verdict::TimeLimit), None);
        assert_eq!(rule("java", stated, Verdict::MemoryLimit), None);
        assert_eq!(
            rule("java", stated.allowing(Allowances::known("1406")), Verdict::TimeLimit),
            None
        );
    }

    #[test]
    fn koi_gives_no_language_more_than_is_stated() {
        let koi = StatedLimits::new(1, 512).allowing(Allowances::known("koi/2025/1/elem/1"));
        assert_eq!(["java", "python", "go"].map(|name| allowed(name, koi)), [(1, 512); 3]);
    }

    #[test]
    fn written_allowances_are_read_and_an_unknown_language_is_refused() {
        let read = |yaml| serde_saphyr::from_str::<Allowances>(yaml);
        let written = read("extraTime: false\nlanguages: { java: { timeLimitMs: 2000 } }").unwrap();
        let stated = StatedLimits::new(1, 128).allowing(written);
        assert_eq!(["java", "python"].map(|name| allowed(name, stated)), [(2, 272), (1, 288)]);
        assert!(read("languages: { jav: {} }").unwrap_err().to_string().contains("`jav`"));
    }

    #[test]
    fn the_config_changes_only_the_columns_that_it_names() {
        let config =
            "[other]\nx = 1\n[languages.pypy]\nextensions = ['py']\ntime = { times = 1.5 }";
        let languages = languages(config).unwrap();
        let pypy = languages.for_path(Path::new("a.py")).unwrap();
        let limits = pypy.limits(StatedLimits::new(2, 128));
        assert_eq!((pypy.name(), limits.cpu.as_secs(), limits.memory >> 20), ("PyPy", 3, 384));
    }

    #[test]
    fn a_mistake_in_the_config_is_reported_at_its_line() {
        for mistake in [
            "flag = []",
            "flags = '-O2'",
            "run = ['{binry}']",
            "time = { times = -1 }",
            "file = '../Main.c'",
            "name = ",
            "[languages.ruby]\ntools = ['ruby']",
            "[cache.size]",
        ] {
            let error = languages(&format!("\n[languages.c]\n{mistake}\n")).unwrap_err();
            assert_eq!(error.line(), Some(3), "{mistake}");
        }
    }
}

//! The problems of Library Checker, in the layout of yosupo06/library-checker-problems.

use std::{
    fs,
    path::{Path, PathBuf},
};

use banrye_base::{error::Result, messages::msg, verdict::Verdict};
use serde::Deserialize;

use super::{
    Label, Labelled, Package,
    files::{Files, Headers, malformed},
};
use crate::problem::{Comparison, Generator, Part, Spec, Supplier, Test, TestInput};

pub const METADATA: &str = "info.toml";
/// What a problem's id begins with. It is what the address of its page gives.
const SITE: &str = "judge.yosupo.jp/";
const MEGABYTES: u64 = 1024;

#[derive(Deserialize)]
struct Info {
    title: Option<String>,
    timelimit: f64,
    tests: Vec<Tests>,
    #[serde(default)]
    solutions: Vec<Solution>,
    #[serde(default)]
    params: toml::Table,
}

/// So many tests of one generator, which gets each one's number as its seed, or so many files.
#[derive(Deserialize)]
struct Tests {
    name: String,
    number: u8,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Solution {
    name: String,
    expect: Option<String>,
    function: bool,
    allow_wa: bool,
    allow_re: bool,
    allow_tle: bool,
}

/// The headers that the problem at `root` shares with the others of its repository.
pub fn common(root: &Path) -> Option<PathBuf> {
    let repository = root.ancestors().nth(2).filter(|it| is_library(it))?;
    dunce::canonicalize(repository.join("common")).ok().filter(|it| it.starts_with(repository))
}

pub fn is_library(root: &Path) -> bool {
    root.join("generate.py").is_file() && root.join("common").join("testlib.h").is_file()
}

/// Each problem of the repository at `root`, by its id.
pub fn problems(root: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let folders = |path: &Path| {
        fs::read_dir(path)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|it| it.file_type().is_ok_and(|it| it.is_dir()))
    };
    let subjects = folders(root).filter(|subject| subject.file_name() != "test");
    let problems = subjects
        .flat_map(move |subject| folders(&subject.path()))
        .filter(|it| it.path().join(METADATA).is_file());
    problems.map(|it| {
        (format!("{SITE}{}", it.file_name().to_string_lossy().replace('_', "-")), it.path())
    })
}

/// The folder of the problem with this id, or with this name alone.
pub fn folder(root: &Path, name: &str) -> Option<PathBuf> {
    let wanted = format!("{SITE}{}", name.trim_start_matches(SITE).replace('_', "-"));
    problems(root).find_map(|(id, path)| (id == wanted).then_some(path))
}

pub(super) fn load(files: &Files, spec: &mut Spec, package: &mut Package) -> Result<()> {
    let path = files.root.join(METADATA);
    let info: Info =
        toml::from_str(&files.text(METADATA)?).map_err(|cause| malformed(&path, cause))?;
    spec.title = info.title.map(|title| msg!("verbatim", text = title));
    spec.limits = super::limits(info.timelimit, MEGABYTES, &path)?;
    let define = |(name, value): (&String, &toml::Value)| {
        format!("#define {name} {}{value}\n", if value.is_integer() { "(long long)" } else { "" })
    };
    let headers = Headers {
        folder: common(&files.root),
        made: Some(("params.h", info.params.iter().map(define).collect())),
    };
    let part = |path: &Path| Ok(files.part(files.program(path, &headers)?));
    spec.comparison = Comparison::Checker(Box::new(part("checker.cpp".as_ref())?));
    spec.validate_by(vec![part("verifier.cpp".as_ref())]);

    for Tests { name, number } in &info.tests {
        let path = Path::new("gen").join(name);
        if let Some(stem) = name.strip_suffix(".in") {
            let input = |place| path.with_file_name(format!("{stem}_{place:02}.in"));
            for input in (0..*number).map(input) {
                spec.tests.push(files.test(&input, &input.with_extension("out"))?);
            }
            continue;
        }
        let generator: Part = part(&path)?;
        spec.large_tests.extend((0..*number).map(|seed| Test {
            input: TestInput::Program(Box::new(Part {
                arguments: vec![seed.to_string()],
                ..generator.clone()
            })),
            answer: None,
            supplier: Supplier::Package,
        }));
        // The others print megabytes for every seed.
        if ["small", "tiny"].iter().any(|size| name.contains(size)) {
            spec.generators.push(Generator::Program(generator));
        }
    }

    let model = Solution { name: "correct.cpp".to_owned(), ..Solution::default() };
    for solution in [&model].into_iter().chain(&info.solutions).filter(|it| !it.function) {
        let allows = |flag: bool, name: &str| flag || solution.expect.as_deref() == Some(name);
        let verdicts: [(_, &[Verdict]); 3] = [
            (allows(solution.allow_wa, "WA"), &Label::WRONG_OUTPUT),
            (allows(solution.allow_re, "RE"), &Label::CRASH),
            // Its own tools set no limit on memory, which a slow solution may pass first.
            (allows(solution.allow_tle, "TLE"), &[Verdict::TimeLimit, Verdict::MemoryLimit]),
        ];
        let allowed = verdicts.into_iter().filter(|it| it.0).flat_map(|it| it.1).copied().collect();
        let label =
            Label { must_fail: solution.expect.as_ref().is_some_and(|it| it != "AC"), allowed };
        let path = files.root.join("sol").join(&solution.name);
        package.solutions.push(Labelled { source: files.program(&path, &headers), path, label });
    }
    Ok(())
}

//! This build beside the released one, on a library's problems: first checks and prepared ones.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use crate::{
    bench::{Bench, Language, PROGRAMS, succeed, timed},
    medians,
};

const RELEASE: &str = "0473023";
const LIBRARY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/library");
const CASES: u32 = 2500;

/// A problem of the library, its right solution, and the change that makes that solution wrong.
const PROBLEMS: [(&str, &str, [&str; 2]); 2] = [
    ("90001", "neighbours.py", ["-1000, 0", "0, 0"]),
    ("90002", "islands.py", ["neighbours[other].append(one)", "pass"]),
];

/// The binary that `BANRYE_RELEASED` names, or else one that is built from the repository's history.
fn released() -> PathBuf {
    env::var_os("BANRYE_RELEASED").map(PathBuf::from).unwrap_or_else(|| {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(RELEASE);
        let repository = format!("file://{}", env!("CARGO_MANIFEST_DIR"));
        let install = ["install", "--locked", "--git", &repository, "--rev", RELEASE, "--root"];
        succeed(Command::new(env!("CARGO")).args(install).arg(&root).arg("banrye"));
        root.join("bin/banrye")
    })
}

pub fn tables(bench: &Bench, languages: &[&Language]) {
    let binaries = [released(), env!("CARGO_BIN_EXE_banrye").into()];
    println!("| 1783, built in | a case, released | this build | ratio |\n|---|--:|--:|--:|");
    for language in languages {
        let [theirs, ours, ratio] = medians(|_| {
            let [theirs, ours] = binaries.each_ref().map(|binary| {
                let check = bench.check(language, CASES, 2);
                let mut command = Command::new(binary);
                command.args(check.get_args()).env("BANRYE_HOME", bench.path().join("home"));
                timed(command, "OK").0 / f64::from(CASES) * 1e3
            });
            [theirs, ours, ours / theirs]
        });
        println!("| {} | {theirs:.2} ms | {ours:.2} ms | {ratio:.2} |", language.name);
    }
    println!("\n| problem | figure | released | this build | ratio |\n|---|---|--:|--:|--:|");
    for (problem, file, [right, wrong]) in PROBLEMS {
        let source = fs::read_to_string(Path::new(PROGRAMS).join(file)).unwrap();
        let solutions = [source.replace(right, wrong), source];
        let figures: [f64; 8] = medians(|_| {
            let [theirs, ours] =
                binaries.each_ref().map(|binary| measure(binary, problem, &solutions));
            std::array::from_fn(|index| [theirs, ours][index % 2][index / 2])
        });
        let names = [
            "to a counterexample, first check (s)",
            "to a counterexample, prepared (s)",
            "a pass, prepared (s)",
            "its cases (different ones, for this build)",
        ];
        for (name, [theirs, ours]) in names.iter().zip(figures.as_chunks().0) {
            println!("| {problem} | {name} | {theirs:.2} | {ours:.2} | {:.2} |", ours / theirs);
        }
    }
}

/// The four figures of one binary, in a home of its own.
fn measure(binary: &Path, problem: &str, [wrong, right]: &[String; 2]) -> [f64; 4] {
    let folder = TempDir::new().unwrap();
    let check = |source: &str, verdict| {
        let solution = folder.path().join("solution.py");
        fs::write(&solution, source).unwrap();
        let mut command = Command::new(binary);
        command.env("BANRYE_HOME", folder.path().join("home")).arg("check").arg(solution);
        command.args(["-p", problem, "--library", LIBRARY, "--json", "--no-saved"]);
        timed(command, verdict)
    };
    let (first, _) = check(wrong, "WA");
    // Each pass extends the stored suite.
    let [.., (pass, report)] = [(); 3].map(|()| check(right, "OK"));
    let cases = report["distinct_cases"].as_f64().or(report["cases"].as_f64());
    [first, check(wrong, "WA").0, pass, cases.unwrap()]
}

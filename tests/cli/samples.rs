//! Every solution in `samples/` gets the verdict that its header declares.
//!
//! A header is the comment at a sample's top. Its lines are `verdict: WA`, `shortest: 3 7` (the
//! shortest failing input known, with ` / ` between lines and `×N` after a line that is repeated),
//! `notes: KIND…` and `language: NAME`. A right sample has no verdict.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::support::{PYTHON, Reply, Sandbox, has, notes, repository};

/// How much longer than the shortest known a counterexample may be.
const SLACK: usize = 2;

/// Each language's id, its samples' extensions, and its tool.
const LANGUAGES: [(&str, &[&str], &str); 9] = [
    ("c", &["c"], "gcc"),
    ("cpp", &["cpp", "cc", "c++"], "g++"),
    ("python", &["py"], PYTHON),
    ("pypy", &[], "pypy3"),
    ("java", &["java"], "javac"),
    ("kotlin", &["kt"], "kotlinc"),
    ("javascript", &["js"], "node"),
    ("rust", &["rs"], "rustc"),
    ("go", &["go"], "go"),
];

struct Sample {
    path: PathBuf,
    text: String,
}

impl Sample {
    fn all(folder: &str) -> Vec<Self> {
        let files = ignore::WalkBuilder::new(repository("samples").join(folder))
            .sort_by_file_name(Ord::cmp)
            .build();
        let paths = files
            .flatten()
            .map(ignore::DirEntry::into_path)
            .filter(|path| path.is_file() && !path.ends_with("package.json"));
        paths
            .map(|path| Self {
                text: String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned(),
                path,
            })
            .collect()
    }

    /// The samples in a language, or none if its tool is missing.
    fn of(folder: &str, language: &str) -> Vec<Self> {
        let (.., tool) = LANGUAGES.into_iter().find(|(id, ..)| *id == language).unwrap();
        let mut samples = Self::all(folder);
        samples.retain(|sample| sample.language() == language);
        assert!(!samples.is_empty(), "no {folder} sample is in {language}");
        if has(&[tool]) { samples } else { Vec::new() }
    }

    fn header(&self, name: &str) -> Option<&str> {
        let lines = self.text.lines().take(5).map(|line| line.trim_start_matches(['#', '/', ' ']));
        lines.into_iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    fn language(&self) -> &str {
        self.header("language").unwrap_or_else(|| {
            let extension = self.path.extension().unwrap().to_str().unwrap().to_lowercase();
            LANGUAGES.iter().find(|(_, extensions, _)| extensions.contains(&&*extension)).unwrap().0
        })
    }

    fn verdict(&self) -> &str {
        self.header("verdict").unwrap_or("OK")
    }

    fn shortest(&self) -> Option<String> {
        let lines = self.header("shortest")?.split(" / ").map(|line| {
            let (line, times) = line.split_once(" ×").unwrap_or((line, "1"));
            format!("{line}\n").repeat(times.parse().unwrap())
        });
        Some(lines.collect())
    }

    /// Which input runs out of time or memory first depends on the machine, and is not shrunk.
    fn is_shrunk(&self) -> bool {
        !matches!(self.verdict(), "TLE" | "MLE" | "CE")
    }

    fn name(&self) -> String {
        self.path.strip_prefix(repository("")).unwrap().display().to_string()
    }

    fn check_in(&self, home: &Path, options: &str) -> Value {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(["check", "--json", &self.name()]);
        command
            .current_dir(repository(""))
            .env("BANRYE_HOME", home)
            .args(options.split_whitespace());
        command.args(self.header("language").map(|name| format!("--language={name}")));
        Reply::of(&mut command).json()
    }

    fn check(&self, options: &str) -> Value {
        self.check_in(&shared_home(), &format!("--no-saved {options}"))
    }
}

/// One home for all samples, so that each is built once.
fn shared_home() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("samples")
}

fn input(json: &Value) -> &str {
    json["counterexample"]["input"].as_str().unwrap_or_default()
}

/// What is amiss with how a wrong sample is judged.
fn complaints(sample: &Sample) -> Vec<String> {
    let mut complaints = Vec::new();
    let default = sample.check("");
    let shortest = sample.shortest().unwrap_or_default().len();
    if default["verdict"] != sample.verdict() {
        complaints.push(format!("{} after {} cases", default["verdict"], default["cases"]));
    } else if sample.is_shrunk() && !(shortest..=shortest + SLACK).contains(&input(&default).len())
    {
        complaints
            .push(format!("{:?}, where the shortest known has {shortest} bytes", input(&default)));
    }
    // This differs from the default in both ways in which a check can be run.
    let other = sample.check("--jobs 1 --cold --cases 5000");
    if other["verdict"] != default["verdict"]
        || sample.is_shrunk() && input(&other) != input(&default)
    {
        complaints.push(format!("{} on {:?} with one job, cold", other["verdict"], input(&other)));
    }
    complaints.iter().map(|complaint| format!("{}: {complaint}", sample.name())).collect()
}

fn wrong_ones_are_caught(language: &str) {
    let complaints: Vec<_> = Sample::of("wrong", language).iter().flat_map(complaints).collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

fn right_ones_pass(language: &str) {
    for sample in Sample::of("right", language) {
        for options in ["--jobs 1 --cases 200", "--jobs 2 --cases 20 --cold"] {
            let json = sample.check(options);
            assert_eq!(json["verdict"], "OK", "{} {options}: {json}", sample.name());
            let mut kinds = notes(&json);
            // A loaded machine may add this one.
            kinds.retain(|kind| *kind != "limits-stretched");
            assert_eq!(
                kinds.join(" "),
                sample.header("notes").unwrap_or_default(),
                "{}",
                sample.name()
            );
        }
    }
}

macro_rules! each_language {
    ($($language:ident)+) => {$(
        mod $language {
            #[test]
            fn wrong_samples_are_caught_near_the_shortest_however_they_are_run() {
                super::wrong_ones_are_caught(stringify!($language));
            }

            #[test]
            fn right_samples_raise_no_alarm_however_they_are_run() {
                super::right_ones_pass(stringify!($language));
            }
        }
    )+};
}

each_language!(c cpp python pypy java kotlin javascript rust go);

#[test]
fn the_wrong_samples_are_many_and_earn_every_verdict() {
    let samples = Sample::all("wrong");
    assert!(samples.len() >= 40);
    for verdict in ["WA", "PE", "TLE", "MLE", "OLE", "RE", "CE"] {
        assert!(samples.iter().any(|sample| sample.verdict() == verdict), "{verdict}");
    }
    assert!(samples.iter().all(|sample| sample.shortest().is_some() != (sample.verdict() == "CE")));
}

#[cfg(unix)]
#[test]
fn each_declared_shortest_input_really_fails() {
    let cache = shared_home().join("cache");
    fs::create_dir_all(&cache).unwrap();
    for (language, ..) in LANGUAGES {
        for sample in Sample::of("wrong", language).iter().filter(|sample| sample.is_shrunk()) {
            let home = tempfile::tempdir().unwrap();
            std::os::unix::fs::symlink(&cache, home.path().join("cache")).unwrap();
            let problem: String = sample.name()["samples/wrong/".len()..]
                .chars()
                .take_while(char::is_ascii_digit)
                .collect();
            let shelf = home.path().join("saved").join(problem);
            fs::create_dir_all(&shelf).unwrap();
            fs::write(shelf.join("shortest.in"), sample.shortest().unwrap()).unwrap();
            let json = sample.check_in(home.path(), "--cases 1");
            assert_eq!(json["verdict"], sample.verdict(), "{}", sample.name());
            assert_eq!(
                input(&json).len(),
                sample.shortest().unwrap().len(),
                "{}: {json}",
                sample.name()
            );
        }
    }
}

/// `cargo test --release --test cli samples::table -- --ignored --nocapture`
#[test]
#[ignore = "it measures, and prints a table"]
#[expect(clippy::print_stdout)]
fn table() {
    println!("| language | wrong samples | found | shrunk | at the shortest | median seconds |");
    println!("|---|---|---|---|---|---|");
    for (language, ..) in LANGUAGES {
        let samples = Sample::of("wrong", language);
        let (mut found, mut shortest, mut seconds) = (0, 0, Vec::new());
        for sample in &samples {
            // The first check builds it.
            sample.check("--cases 1");
            let json = sample.check("");
            found += usize::from(json["verdict"] == sample.verdict());
            if sample.is_shrunk() && json["verdict"] == sample.verdict() {
                shortest += usize::from(input(&json).len() <= sample.shortest().unwrap().len());
                seconds.push(json["seconds"].as_f64().unwrap());
            }
        }
        seconds.sort_by(f64::total_cmp);
        let (all, shrunk) = (samples.len(), seconds.len());
        if shrunk > 0 {
            let median = f64::midpoint(seconds[(shrunk - 1) / 2], seconds[shrunk / 2]);
            println!("| {language} | {all} | {found} | {shrunk} | {shortest} | {median:.2} |");
        }
    }
}

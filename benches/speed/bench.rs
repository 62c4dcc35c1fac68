//! The programs under test, the floor, and timed runs of banrye.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use serde_json::Value;
use tempfile::TempDir;

/// A right solution to problem 1783. Its wrong twin has `m <= 7` for `m < 7`.
pub struct Language {
    pub id: &'static str,
    pub name: &'static str,
    file: &'static str,
    /// For `oj`, which builds nothing itself.
    compile: &'static str,
    /// For `oj` too. `DIR` is the solution's folder.
    run: &'static str,
}

const NATIVE: &str = "DIR/main";

#[rustfmt::skip]
pub const LANGUAGES: [Language; 6] = [
    Language { id: "c", name: "C", file: "knight.c", compile: "gcc -O2 -static -o main", run: NATIVE },
    Language { id: "cpp", name: "C++", file: "knight.cpp", compile: "g++ -O2 -static -o main", run: NATIVE },
    Language { id: "rust", name: "Rust", file: "knight.rs", compile: "rustc -O -o main", run: NATIVE },
    Language { id: "python", name: "Python", file: "knight.py", compile: "", run: "python3 DIR/knight.py" },
    Language { id: "java", name: "Java", file: "Main.java", compile: "javac", run: "java -XX:+UseSerialGC -cp DIR Main" },
    Language { id: "javascript", name: "JavaScript", file: "knight.js", compile: "", run: "node DIR/knight.js" },
];

pub const CPP: &Language = &LANGUAGES[1];
pub const PYTHON: &Language = &LANGUAGES[3];
/// A row for Python as it runs on Windows.
const NO_FORK: &str = r#"[languages.nofork]
family = "python"
tools = ["python3"]
file = "Main.py"
run = ["{tool}", "-X", "nofork", "{file}"]
"#;
pub const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/programs");

impl Language {
    pub fn is_native(&self) -> bool {
        self.run == NATIVE
    }
}

pub struct Bench {
    folder: TempDir,
}

impl Bench {
    pub fn new() -> Self {
        let bench = Self { folder: TempDir::new().unwrap() };
        fs::write(bench.path().join("input"), "3 7\n").unwrap();
        fs::create_dir(bench.path().join("home")).unwrap();
        fs::write(bench.path().join("home/config.toml"), NO_FORK).unwrap();
        bench.build(CPP, false);
        bench
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a solution into a folder of its own.
    fn source(&self, language: &Language, is_wrong: bool) -> PathBuf {
        let text = fs::read_to_string(Path::new(PROGRAMS).join(language.file)).unwrap();
        let (kind, comparison) = if is_wrong { ("wrong", "m <= 7") } else { ("right", "m < 7") };
        let folder = self.path().join(format!("{}-{kind}", language.id));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(language.file), text.replace("m < 7", comparison)).unwrap();
        folder.join(language.file)
    }

    /// Compiles a solution without banrye, and returns the command line that runs it.
    pub fn build(&self, language: &Language, is_wrong: bool) -> String {
        let source = self.source(language, is_wrong);
        let folder = source.parent().unwrap();
        let mut words = language.compile.split_whitespace();
        if let Some(compiler) = words.next() {
            succeed(Command::new(compiler).args(words).arg(language.file).current_dir(folder));
        }
        language.run.replace("DIR", &format!("'{}'", folder.display()))
    }

    /// Seconds to start the static C++ solution and wait for it, with nothing else done.
    pub fn floor(&self) -> f64 {
        const RUNS: u32 = 1000;
        let mut command = Command::new(self.path().join("cpp-right/main"));
        command.env_clear().stdout(Stdio::null());
        let start = Instant::now();
        for _ in 0..RUNS {
            succeed(command.stdin(File::open(self.path().join("input")).unwrap()));
        }
        start.elapsed().as_secs_f64() / f64::from(RUNS)
    }

    /// Has banrye build both solutions, so that no timed run does.
    pub fn fill_cache(&self, language: &Language) {
        timed(self.check(language, 1, 1), "OK");
        self.time_to_counterexample(language, 1, 0);
    }

    /// A whole `check` of the right solution.
    pub fn check(&self, language: &Language, cases: u32, jobs: u32) -> Command {
        let mut command = self.banrye(&self.source(language, false), jobs);
        command.args(["--cases", &cases.to_string(), "--seed", "1"]);
        command
    }

    pub fn time_per_case(&self, language: &Language, cases: u32, jobs: u32) -> f64 {
        let (seconds, report) = timed(self.check(language, cases, jobs), "OK");
        assert_eq!(report["cases"], cases, "{report}");
        seconds / f64::from(cases)
    }

    /// Cases a second on every core, from the user's own generator and reference.
    pub fn own_rate(&self, language: &Language, cases: u32, seed: usize, options: &[&str]) -> f64 {
        let mut command = self.command("check", &self.source(language, false));
        command.args([
            "--generator",
            &format!("{PROGRAMS}/generator.cpp"),
            "--reference",
            &format!("{PROGRAMS}/knight.cpp"),
        ]);
        command
            .args(["--no-saved", "--cases", &cases.to_string(), "--seed", &seed.to_string()])
            .args(options);
        f64::from(cases) / timed(command, "OK").0
    }

    /// Seconds to audit so many right solutions, of which no two have the same text.
    pub fn time_to_audit(&self, language: &Language, files: u32) -> f64 {
        let (folder, text) = (
            self.path().join(format!("class-{files}")),
            fs::read_to_string(self.source(language, false)).unwrap(),
        );
        fs::create_dir(&folder).unwrap();
        for number in 0..files {
            let padding = "\n".repeat((files + number) as usize);
            fs::write(folder.join(format!("{number}-{}", language.file)), text.clone() + &padding)
                .unwrap();
        }
        let start = Instant::now();
        succeed(self.command("audit", &folder).args(["-p", "1783"]).stdout(Stdio::null()));
        start.elapsed().as_secs_f64()
    }

    /// Seconds until the wrong solution's counterexample is found, confirmed and shrunk.
    pub fn time_to_counterexample(&self, language: &Language, jobs: u32, seed: usize) -> f64 {
        let mut command = self.banrye(&self.source(language, true), jobs);
        command.args(["--seed", &seed.to_string()]);
        let (seconds, report) = timed(command, "WA");
        assert_eq!(report["counterexample"]["input"], "3 7\n", "{report}");
        seconds
    }

    fn banrye(&self, source: &Path, jobs: u32) -> Command {
        let mut command = self.command("check", source);
        command.args(["-p", "1783", "--no-saved", "--jobs", &jobs.to_string()]);
        command
    }

    fn command(&self, name: &str, path: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
        command.env("BANRYE_HOME", self.path().join("home")).arg(name).arg(path).arg("--json");
        command
    }
}

pub fn timed(mut check: Command, verdict: &str) -> (f64, Value) {
    let start = Instant::now();
    let output = check.stderr(Stdio::inherit()).output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["verdict"], verdict, "{report}");
    (seconds, report)
}

pub fn succeed(command: &mut Command) {
    let status = command.status().unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    assert!(status.success(), "{command:?}: {status}");
}

//! Runs the real binary in a folder and a home of its own.

use std::{
    ffi::OsStr,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

/// Whether every one of `programs` is installed. If not, the test is skipped, except under CI.
pub fn has(programs: &[&str]) -> bool {
    programs.iter().all(|program| which::which(program).is_ok() || skip(program, true))
}

/// Says that the test is skipped for want of `missing`, and is false. CI must have it if `is_due`.
pub fn skip(missing: &str, is_due: bool) -> bool {
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    assert!(!is_due || std::env::var("CI").as_deref() != Ok("true"), "{test} needs {missing}");
    // Written past the test harness, which would hide it for a test that passes.
    let _ = writeln!(std::io::stderr(), "skipped {test}: it needs {missing}");
    false
}

/// Skips the test unless the programs are installed.
macro_rules! require {
    ($($program:expr),+) => {
        if !$crate::support::has(&[$($program),+]) {
            return;
        }
    };
}
pub(crate) use require;

/// What Python 3 is called on this system.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A file in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A user's folder and banrye's home, both empty at first.
pub struct Sandbox {
    root: TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self { root: tempfile::Builder::new().prefix("sandbox-").tempdir().unwrap() };
        fs::create_dir(sandbox.path("")).unwrap();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    pub fn home(&self) -> PathBuf {
        self.root.path().join("home")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Commits all of `folder`, which becomes a git repository if it is not one.
    pub fn commit(&self, folder: &str) {
        for line in [
            "init -q",
            "add -A",
            "-c user.name=test -c user.email=test@example.invalid commit -qm change",
        ] {
            Reply::of(Command::new("git").args(line.split(' ')).current_dir(self.path(folder)))
                .ended(0);
        }
    }

    /// The binary, in English, working in this sandbox.
    pub fn command(&self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
        command
            .args(arguments)
            .current_dir(self.path(""))
            .env("BANRYE_HOME", self.home())
            .env("LC_ALL", "C.UTF-8");
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").env_remove("COLUMNS");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs a command line whose arguments have no spaces in them.
    pub fn run(&self, line: &str) -> Reply {
        Reply::of(&mut self.command(line.split_whitespace()))
    }

    /// Like [`Self::run`], with `input` on standard input.
    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Reply {
        let file = self.root.path().join("stdin");
        fs::write(&file, input).unwrap();
        Reply::of(self.command(line.split_whitespace()).stdin(fs::File::open(file).unwrap()))
    }

    /// The result of `check --json` with these arguments.
    pub fn check(&self, line: &str) -> Value {
        self.run(&format!("check --json {line}")).json()
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Reply {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Standard output, from a command that must have ended with `status`.
    #[track_caller]
    pub fn ended(&self, status: i32) -> &str {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        &self.stdout
    }

    /// Asserts a refusal: `status`, no output, and each of `phrases` in the message.
    #[track_caller]
    pub fn refused(&self, status: i32, phrases: &[&str]) {
        assert_eq!(self.ended(status), "");
        let message = unwrapped(&self.stderr);
        for phrase in phrases {
            assert!(message.contains(phrase), "no {phrase:?} in:\n{}", self.stderr);
        }
    }

    /// A check's JSON, whose outcome must agree with its verdict and with the exit status.
    #[track_caller]
    pub fn json(&self) -> Value {
        let json: Value =
            serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON in {self:#?}"));
        self.ended(if json["interrupted"] == true {
            130
        } else {
            match (json["outcome"].as_str().unwrap(), json["verdict"] == "OK") {
                ("failed", false) => 1,
                ("suspect", false) => 4,
                ("weak" | "passed", true) => 0,
                _ => panic!("the outcome and the verdict disagree in {json}"),
            }
        });
        json
    }
}

impl From<std::process::Output> for Reply {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// `text` on one line, so that a phrase is found wherever the screen broke it.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The kinds of a check's notes.
pub fn notes(json: &Value) -> Vec<&str> {
    json["notes"].as_array().unwrap().iter().map(|note| note["kind"].as_str().unwrap()).collect()
}

//! `oj generate-input` from online-judge-tools, given every fair advantage.

use std::{
    env,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use crate::bench::{Bench, CPP, PROGRAMS, succeed};

/// It imports `distutils`, which setuptools supplies from Python 3.12 on.
const PACKAGES: [&str; 2] = ["online-judge-tools==11.5.1", "setuptools"];

/// Its entry point, without the check for updates that would go online.
const OFFLINE_MAIN: &str = "from onlinejudge_command import main, update_checking
update_checking.run = lambda: True
main.main()";

pub struct Oj {
    python: PathBuf,
    /// Holds a `python3` that starts as fast as any can: no shim, and no package installed.
    interpreters: PathBuf,
    reference: String,
    folder: PathBuf,
}

impl Oj {
    pub fn install(bench: &Bench) -> Self {
        let venv = Path::new(env!("CARGO_TARGET_TMPDIR")).join("oj");
        let python = venv.join("bin/python3");
        if !venv.join("bin/oj").exists() {
            succeed(Command::new("python3").args(["-m", "venv"]).arg(&venv));
            let pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"];
            succeed(Command::new(&python).args(pip).args(PACKAGES));
        }
        let bare = bench.path().join("bare");
        succeed(Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&bare));
        let interpreters = bare.join("bin");
        Self {
            python,
            interpreters,
            reference: bench.build(CPP, false),
            folder: bench.path().into(),
        }
    }

    /// The rate at which it tries a right solution, from its first attempt on.
    pub fn cases_a_second(&self, solution: &str, jobs: u32, time: Duration) -> f64 {
        // Killing it breaks its generator's pipe, and the generator would complain.
        let mut command = self.hack(solution, jobs);
        let mut oj = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(oj.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut attempts = lines.filter(|line| line.contains("hack..."));
        attempts.nth(jobs as usize - 1).expect("oj made no attempt");
        let start = Instant::now();
        let mut count = 0;
        while start.elapsed() < time || count % jobs != 0 {
            attempts.next().expect("oj ended on a right solution");
            count += 1;
        }
        let rate = f64::from(count) / start.elapsed().as_secs_f64();
        oj.kill().unwrap();
        oj.wait().unwrap();
        rate
    }

    /// Seconds until it has saved a failing input, which it does not shrink.
    pub fn time_to_counterexample(&self, solution: &str, jobs: u32) -> f64 {
        let start = Instant::now();
        succeed(self.hack(solution, jobs).stdout(Stdio::null()));
        start.elapsed().as_secs_f64()
    }

    fn hack(&self, solution: &str, jobs: u32) -> Command {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let folders = [self.interpreters.clone()].into_iter().chain(env::split_paths(&inherited));
        let mut command = Command::new(&self.python);
        command.env_clear().env("PATH", env::join_paths(folders).unwrap());
        command.env("HOME", &self.folder).env("LANG", "C.UTF-8").current_dir(&self.folder);
        command.args(["-u", "-c", OFFLINE_MAIN, "generate-input"]);
        command.args(["--hack-actual", solution, "--hack-expected", &self.reference]);
        if jobs > 1 {
            command.args(["--jobs", &jobs.to_string()]);
        }
        command.arg(format!("python3 '{PROGRAMS}/generator.py'"));
        command
    }
}

//! The crate `stressed`, and banrye, each with the user's own generator and reference in C++.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use crate::bench::{Bench, CPP, Language, PROGRAMS, succeed};

const VERSION: &str = "1.1.2";

pub struct Stressed {
    program: PathBuf,
    /// The generator and the reference, linked statically.
    helpers: [PathBuf; 2],
}

impl Stressed {
    pub fn install(bench: &Bench) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("stressed");
        let program = root.join("bin/stressed");
        if !program.exists() {
            succeed(
                Command::new("cargo")
                    .args(["install", "--quiet", "stressed", "--version", VERSION, "--root"])
                    .arg(&root),
            );
        }
        let generator = bench.path().join("generator");
        succeed(
            Command::new("g++")
                .args(["-O2", "-static", "-o"])
                .arg(&generator)
                .arg(format!("{PROGRAMS}/generator.cpp")),
        );
        Self { program, helpers: [generator, bench.build(CPP, false).replace('\'', "").into()] }
    }

    /// It runs one file, so any other command is put in a script.
    pub fn cases_a_second(&self, bench: &Bench, language: &Language, cases: u32) -> f64 {
        let command = bench.build(language, false);
        let mut solution = PathBuf::from(command.replace('\'', ""));
        if !solution.exists() {
            solution = bench.path().join("solution");
            fs::write(&solution, format!("#!/bin/sh\nexec {command}\n")).unwrap();
            succeed(Command::new("chmod").arg("+x").arg(&solution));
        }
        let mut stressed = Command::new(&self.program);
        stressed
            .arg(solution)
            .arg("--sampler")
            .arg(&self.helpers[0])
            .arg("--checker")
            .arg(&self.helpers[1]);
        let start = Instant::now();
        succeed(
            stressed.args(["--no-progress", "--niter", &cases.to_string()]).stdout(Stdio::null()),
        );
        f64::from(cases) / start.elapsed().as_secs_f64()
    }
}

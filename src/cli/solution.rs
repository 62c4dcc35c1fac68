//! What `check`, `test` and `run` share: the solution, its problem, and watching them for a save.

use std::path::PathBuf;

use banrye_base::{cancel::Cancel, error::Result, messages::msg};
use banrye_run::program::Source;
use clap::Args;

use super::{
    Exit,
    console::say,
    watch::{self, Watched},
};
use crate::{
    engine::{Engine, ProblemChoice, Request},
    problem::{OwnParts, folder, imported::cph::ProbFile, samples},
    search::Options,
};

#[derive(Args)]
pub struct SolutionOptions {
    #[arg(value_name = "FILE", help = say(msg!("help-file")))]
    pub file: PathBuf,
    #[arg(short, long, value_name = "PROBLEM", help = say(msg!("help-problem-option")))]
    problem: Option<String>,
    #[arg(long, value_name = "NAME", help = say(msg!("help-language")))]
    language: Option<String>,
    #[arg(long, value_name = "DIR", help = say(msg!("help-library-option")))]
    library: Option<PathBuf>,
    #[arg(long, help = say(msg!("help-json")))]
    pub json: bool,
    #[arg(long, conflicts_with = "json", help = say(msg!("help-locations")))]
    pub locations: bool,
}

impl SolutionOptions {
    pub fn load(&self, engine: &Engine) -> Result<Source> {
        engine.load_solution(&self.file, self.language.as_deref())
    }

    /// A request that uses the samples, but not the saved counterexamples.
    pub fn request<'a>(&'a self, solution: &'a Source, parts: &'a OwnParts) -> Request<'a> {
        Request {
            solution,
            problem: self.problem.as_deref().map_or(ProblemChoice::Guess, ProblemChoice::Named),
            library: self.library.as_deref(),
            parts,
            uses_samples: true,
            uses_saved_cases: false,
            may_be_misfiled: false,
            options: Options::default(),
        }
    }

    /// Does `job` now, and again whenever the solution, a sample or a part of the problem is saved.
    pub fn watch(
        &self,
        engine: &Engine,
        parts: &OwnParts,
        job: impl Fn(&Cancel) -> Result<Exit>,
    ) -> Result<Exit> {
        let required: Vec<_> = parts.files().chain([self.file.as_path()]).collect();
        let problem_folder = engine.problem_folder(&self.request(&self.load(engine)?, parts));
        let others = || {
            let samples = ["", "test"]
                .map(|folder| samples::pairs(&self.file.with_file_name(folder)))
                .into_iter()
                .flatten();
            let samples = samples.flat_map(|pair| [Some(pair.input), pair.answer]).flatten();
            let samples = samples.chain(ProbFile::path_beside(&self.file));
            samples.chain(problem_folder.iter().flat_map(|path| folder::parts(path))).collect()
        };
        watch::repeat(&Watched { required: &required, others: &others }, !self.json, job)
    }
}

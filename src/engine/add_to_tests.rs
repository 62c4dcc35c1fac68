//! `check --add-to-tests`: the one place where a check writes among the user's own files.

use std::path::{Path, PathBuf};

use banrye_base::{error::Result, home, text};

use super::Report;
use crate::problem::{imported::cph::ProbFile, samples};

/// An editor shows each test in a text box, and slows to a halt on a large one.
const LARGEST_FOR_AN_EDITOR: usize = 100_000;

/// What became of the counterexample, and the file that holds the tests.
pub enum Addition {
    Added(PathBuf),
    AlreadyThere(PathBuf),
    /// A test counts as certain, so a suspect is not added.
    OnlySuspect,
}

impl Report {
    /// Adds the counterexample, if there is one, to the tests that cph keeps for the solution, or
    /// else beside the solution as its next sample.
    pub fn add_to_tests(&self) -> Result<Option<Addition>> {
        let Some(found) = self.counterexample() else { return Ok(None) };
        if !found.is_worth_keeping() {
            return Ok(Some(Addition::OnlySuspect));
        }
        let (input, answer) = (&found.input, found.expected.as_deref().map(text::decode));
        let is_the_same = |other: &str| other.split_whitespace().eq(input.split_whitespace());
        let size = input.len() + answer.as_ref().map_or(0, |answer| answer.len());
        let prob = ProbFile::beside(&self.solution)?;
        if let Some(prob) = prob.filter(|prob| prob.is_for(self.problem.as_deref())) {
            let has_it = prob.samples().iter().any(|sample| is_the_same(&sample.input));
            if has_it && prob.is_current_for(&self.solution) {
                return Ok(Some(Addition::AlreadyThere(prob.path)));
            }
            if has_it || size <= LARGEST_FOR_AN_EDITOR {
                let test =
                    (!has_it).then(|| [input.as_str(), answer.as_deref().unwrap_or_default()]);
                return Ok(Some(Addition::Added(prob.write_for(&self.solution, test)?)));
            }
        }
        let folder = self.solution.parent().unwrap_or(Path::new(""));
        let holds_it =
            |path: &PathBuf| text::read(path, text::INPUT_LIMIT).is_ok_and(|it| is_the_same(&it));
        if let Some(path) = samples::pairs(folder).into_iter().map(|pair| pair.input).find(holds_it)
        {
            return Ok(Some(Addition::AlreadyThere(path)));
        }
        let (input_path, answer_path) = samples::next_pair(folder);
        // The answer is written first, so that an input is never found without it.
        answer.map(|answer| home::write_atomically(&answer_path, answer.as_bytes())).transpose()?;
        home::write_atomically(&input_path, input.as_bytes())?;
        Ok(Some(Addition::Added(input_path)))
    }
}

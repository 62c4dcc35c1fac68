//! A Python program's run, line by line, with the values of its variables.

use banrye_base::error::Result;
use serde::{Deserialize, Serialize};

use super::{Call, Executable, Executor};

/// A longer run is cut off.
pub const MOST_STEPS: usize = 2000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub line: usize,
    pub function: String,
    /// Whether the line has run and ended its function. Otherwise it is about to run.
    pub is_done: bool,
    /// Each name with its value, in brief.
    pub variables: Vec<(String, String)>,
}

impl Executable {
    /// The steps of `call`, and whether there were more. None but in Python.
    pub fn steps(&self, call: &Call, executor: &mut dyn Executor) -> Result<(Vec<Step>, bool)> {
        if !self.source.language.is_python() {
            return Ok((Vec::new(), false));
        }
        let call = Call { arguments: &[MOST_STEPS.to_string().into()], ..*call };
        let record = self.run_under(include_str!("stepper.py"), &call, executor)?.last_file;
        let steps: Vec<Step> =
            record.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice).collect();
        let (is_cut_off, lines) = (steps.len() == MOST_STEPS, 1..=self.source.text.lines().count());
        let own = |step: Step| {
            let line =
                step.line.checked_sub(self.source.lines_added()).filter(|it| lines.contains(it))?;
            Some(Step { line, ..step })
        };
        Ok((steps.into_iter().filter_map(own).collect(), is_cut_off))
    }
}

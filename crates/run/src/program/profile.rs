//! The line on which a program spends its time. Only CPython can tell it.

use std::collections::BTreeMap;

use banrye_base::error::Result;
use serde::{Deserialize, Serialize};

use super::{Call, Executable, Execution, Executor, Source, compiler::line_after, habits};

/// What the solution is called while it is profiled.
const SCRIPT: &str = "profiled.py";
/// Fewer samples than this say nothing, and a line is hot if it has this percentage of them.
const LEAST_SAMPLES: usize = 20;
const LEAST_PERCENT: usize = 35;
const LONGEST_CODE: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HotLine {
    pub line: usize,
    /// The start of the line's text.
    pub code: String,
    /// Its part of the time.
    pub percent: usize,
    /// Whether the run was stopped, so that only its beginning was seen.
    pub is_partial: bool,
}

impl Executable {
    /// Makes `call` under a sampling profiler, if the language has one.
    pub fn hot_line(&self, call: &Call, executor: &mut dyn Executor) -> Result<Option<HotLine>> {
        if self.source.language.id() != "python" {
            return Ok(None);
        }
        let execution = self.run_under(include_str!("profiler.py"), call, executor)?;
        Ok(hottest(&String::from_utf8_lossy(&execution.last_file)).and_then(|(line, percent)| {
            let line = line.checked_sub(self.source.lines_added())?;
            let code = self.source.text.lines().nth(line.checked_sub(1)?)?.trim();
            let head = &code[..code.floor_char_boundary(LONGEST_CODE)];
            let code = format!("{head}{}", if head.len() < code.len() { "…" } else { "" });
            Some(HotLine { line, code, percent, is_partial: !execution.run.succeeded() })
        }))
    }

    /// Makes `call` through a Python `driver`, whose last arguments are the script and a file to write.
    pub(super) fn run_under(
        &self,
        driver: &str,
        call: &Call,
        executor: &mut dyn Executor,
    ) -> Result<Execution> {
        let source = Source { text: driver.to_owned(), caller: None, ..self.source.clone() };
        let (script, input) =
            (habits::prepare(&self.source).text, self.source.standard_input(call.input)?);
        let files = &[(SCRIPT, script.as_bytes()), ("record.txt", &[][..])];
        executor.run(&Self::new(source, self.effort, None), &Call { files, input: &input, ..*call })
    }
}

/// The script's line that is innermost in the most samples, and its percentage of them.
fn hottest(samples: &str) -> Option<(usize, usize)> {
    let (place, mut counts) = (format!("{SCRIPT}\", line "), BTreeMap::<_, usize>::new());
    for line in samples.split("Timeout (").filter_map(|sample| line_after(sample, &place)) {
        *counts.entry(line).or_default() += 1;
    }
    let total: usize = counts.values().sum();
    let (line, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    let percent = 100 * count / total;
    (total >= LEAST_SAMPLES && percent >= LEAST_PERCENT).then_some((line, percent))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(lines: &[(usize, usize)]) -> String {
        let sample = |line| {
            format!(
                "Timeout (0:00:00.001000)!\nThread 0x1 (most recent call first):\n  \
                 File \"/lib/heapq.py\", line 5 in merge\n  \
                 File \"/a/{SCRIPT}\", line {line} in work\n  \
                 File \"/a/{SCRIPT}\", line 99 in <module>\n"
            )
        };
        lines.iter().map(|&(line, times)| sample(line).repeat(times)).collect()
    }

    #[test]
    fn time_in_a_library_counts_for_the_line_that_called_it() {
        assert_eq!(hottest(&samples(&[(3, 10), (7, 30)])), Some((7, 75)));
    }

    #[test]
    fn no_line_is_hot_in_a_few_samples_or_an_even_spread() {
        assert_eq!(hottest(&samples(&[(7, 5)])), None);
        assert_eq!(hottest(&samples(&[(1, 20), (2, 20), (3, 20), (4, 20)])), None);
    }
}

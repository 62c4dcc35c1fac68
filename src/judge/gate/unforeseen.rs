//! Inputs that a validator allows, but for which the accepted solutions do not seem to be written.
//!
//! Such an input probably breaks a promise that the statement only implies, so it makes only a suspect.

use banrye_base::error::Result;
use banrye_run::program::{Executor, Source};

use crate::judge::{Answer, Judge, Observation};

/// Words to try in an empty line, one for each of the usual alphabets.
const WORDS: [&str; 3] = ["a", "A", "0"];

impl Judge<'_> {
    /// Whether `answer` has a reference's own stand-in for infinity, as on a graph that is not connected.
    pub(super) fn prints_its_infinity(&self, input: &str, answer: &Answer) -> bool {
        let output = String::from_utf8_lossy(&answer.output);
        let has = |text: &str, number: &str| {
            text.split_ascii_whitespace().any(|it| it.trim_start_matches('-') == number)
        };
        (self.sources_behind(answer).flat_map(Source::infinities))
            .map(|infinity| infinity.to_string())
            .any(|infinity| has(&output, &infinity) && !has(input, &infinity))
    }

    /// Whether the input has an empty line in the place of a word, and every reference behind `answer`
    /// prints the same without that line, as one that reads with `cin >> word` does.
    pub(super) fn is_an_empty_word_skipped(
        &self,
        Observation { case, limits, .. }: &Observation,
        answer: &Answer,
        executor: &mut dyn Executor,
    ) -> Result<bool> {
        let (validator, sources) = (&self.rules.validator, self.sources_behind(answer).count());
        let is_from_programs = sources > 0 && sources == answer.supporters.len();
        let Some((before, after)) = around_an_empty_line(&case.input) else { return Ok(false) };
        let without = [before, after].concat();
        if !is_from_programs || validator.accepts(&without, executor)? {
            return Ok(false);
        }
        let mut is_for_a_word = false;
        for word in WORDS {
            is_for_a_word = is_for_a_word
                || validator.accepts(&format!("{before}{word}\n{after}"), executor)?;
        }
        if !is_for_a_word {
            return Ok(false);
        }
        for source in self.sources_behind(answer) {
            let run = self.run_once(source.clone(), &without, *limits, executor)?;
            if run.is_none_or(|run| run.stdout.trim_ascii() != answer.output.trim_ascii()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn sources_behind(&self, answer: &Answer) -> impl Iterator<Item = &Source> {
        answer.supporters.iter().filter_map(|&place| self.rules.references.source(place))
    }
}

/// What comes before and after the first empty line, if anything but spacing follows it.
fn around_an_empty_line(input: &str) -> Option<(&str, &str)> {
    let start = if input.starts_with('\n') { 0 } else { input.find("\n\n")? + 1 };
    Some((&input[..start], &input[start + 1..])).filter(|(_, after)| !after.trim().is_empty())
}

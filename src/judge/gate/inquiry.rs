//! Gathers the evidence about a wrong run: first what is at hand, and then what takes more runs.

use banrye_base::{
    error::Result,
    verdict::{Limits, Run, Verdict, is_overflowed, likeness},
};
use banrye_run::program::{Call, Effort, Executable, Executor, Mode, Source};

use crate::{
    judge::{
        Answer, Assurance, Case, Judge, Observation, Origin, Shape,
        evidence::{Evidence, Ruling},
        unless_broken,
    },
    problem::{Comparison, function},
};

/// On an input shorter than this, a run that passes the usual limits would pass any judge's.
const TINY_BYTES: usize = 1000;

impl Judge<'_> {
    /// The evidence that takes no run.
    pub(super) fn at_first_sight(&self, seen: &Observation, verdict: Verdict) -> Evidence {
        let (spec, references) = (&self.rules.spec, &self.rules.references);
        let (case, ancestor) = (&seen.case, seen.case.lineage.ancestor.as_ref());
        let answer = case.answer();
        let is_void = |answer: &Answer| {
            answer.is_void()
                && !references.is_the_users(answer)
                && !ancestor.is_some_and(|it| it.is_rightly_void)
                || spec.doubts(&answer.output)
        };
        let is_no_finite_answer = |answer: &Answer| {
            let is_inherited = ancestor.is_some_and(|it| it.has_failed_with(answer));
            answer.is_void() && !answer.is_blank() && is_void(answer)
                || !is_inherited
                    && !references.is_the_users(answer)
                    && self.prints_its_infinity(&case.input, answer)
        };
        let is_comparison_assumed =
            spec.is_comparison_assumed && !self.rules.checker.allows_many_answers();
        let is_cheap = |answer: &Answer| answer.time_share.max(answer.memory_share) < 0.25;
        Evidence {
            illustrates_a_failure: ancestor.is_some_and(|ancestor| ancestor.is_a_failure),
            is_validated: self.rules.validator.has_program(),
            votes: answer.map_or(0, |answer| references.votes_for(answer)),
            is_answer_void: answer.is_some_and(is_void),
            is_input_unforeseen: case.lineage.is_made_up()
                && answer.is_some_and(is_no_finite_answer),
            may_be_rounding_error: answer.is_some_and(|answer| {
                verdict == Verdict::WrongAnswer
                    && !answer.is_given()
                    && matches!(spec.comparison, Comparison::Tokens { tolerance: None })
                    && likeness::differ_by_rounding_errors(&seen.run.stdout, &answer.output)
            }),
            is_comparison_assumed,
            likeness: (answer.filter(|_| is_comparison_assumed && verdict == Verdict::WrongAnswer))
                .and_then(|answer| likeness::likeness(&seen.run.stdout, &answer.output)),
            are_limits_assumed: spec.are_limits_assumed
                && (case.input.len() >= TINY_BYTES || !answer.is_none_or(is_cheap)),
            has_hostile_keys: matches!(case.shape, Some(Shape::Worst { recipe, .. }) if recipe.has_colliding_keys()),
            has_unstated_cases: verdict.is_about_cost() && self.has_unstated_cases(case),
            is_interactor_in_doubt: seen.run.dialogue.as_ref().is_some_and(|it| it.held_back),
            is_interactive: seen.run.dialogue.is_some(),
            ..Evidence::new(verdict, case.assurance)
        }
    }

    /// Whether banrye has given `case` a number of test cases that only a validator bounds.
    fn has_unstated_cases(&self, case: &Case) -> bool {
        let spec = &self.rules.spec;
        let stated = spec.second_opinion().map(|reading| &reading.format);
        let format = spec.format.as_ref().map(|file| &file.format).or(stated);
        matches!(case.shape, Some(Shape::ManyCases)) && case.assurance == Assurance::Guessed
            || case.is_made_up() && format.is_some_and(|it| it.has_unstated_test_cases(&case.input))
    }

    /// Adds what further runs can show, as long as that could change the ruling.
    pub(super) fn inquire(
        &self,
        mut evidence: Evidence,
        seen: &Observation,
        executor: &mut dyn Executor,
    ) -> Result<Evidence> {
        let (references, case) = (&self.rules.references, &seen.case);
        let Some(answer) = case.answer() else { return Ok(evidence) };
        if matches!(evidence.ruling(), Ruling::SetAside(_)) {
            return Ok(evidence);
        }
        if evidence.verdict == Verdict::TimeLimit && self.rules.spec.has_efficiency_tests {
            let stated = function::limits();
            let call = Call::new(&case.input, stated, self.solution.limits(stated), Mode::Fresh);
            evidence.is_only_inefficient = !executor.run(self.solution, &call)?.run.was_exhausted();
        }
        if answer.is_unneeded || evidence.is_interactive {
            return Ok(evidence);
        }
        if !references.is_the_users(answer)
            && self.is_an_empty_word_skipped(seen, answer, executor)?
        {
            return Ok(Evidence { is_input_unforeseen: true, ..evidence });
        }
        let is_wrong_answer = evidence.verdict == Verdict::WrongAnswer;
        evidence.is_rounding_tied =
            is_wrong_answer && self.is_rounding_tied(seen, answer, executor)?;
        let is_alone = evidence.votes == 1 && evidence.verdict.is_about_output();
        if !answer.is_given() {
            let is_varied =
                case.lineage.origin == Origin::Varied && case.assurance == Assurance::Guessed;
            evidence.reference_misbehaves = is_wrong_answer
                && is_overflowed(&seen.run.stdout, &answer.output)
                && references.may_all_overflow(answer)
                || (is_varied || is_alone)
                    && references.misbehaves(&case.input, answer, is_varied, executor)?;
        }
        if evidence.reference_misbehaves || evidence.illustrates_a_failure {
            return Ok(evidence);
        }
        let needs_examples = answer.is_blank() || !references.is_the_users(answer);
        if is_alone
            && case.lineage.ancestor.is_none()
            && references.is_untested(answer)
            && needs_examples
        {
            references.vet_on_examples(
                answer.supporters[0],
                &self.inputs.examples(executor)?,
                executor,
            )?;
        }
        let borrowed =
            answer.supporters.first().filter(|&&it| is_alone && references.is_borrowed(it));
        if borrowed.is_some() || evidence.is_comparison_assumed && is_wrong_answer {
            let record = references.record(&|executor| self.inputs.assorted(executor), executor)?;
            evidence.is_lone_reference_flawed =
                borrowed.is_some_and(|it| record.flawed.contains(it));
            evidence.do_references_differ = record.do_they_differ;
        }
        Ok(evidence)
    }

    /// Java rounds 0.125 up and C rounds it down, and judges avoid such tests or accept both. Printing
    /// more digits shows whether the value is such a one.
    fn is_rounding_tied(
        &self,
        Observation { case, run, limits, .. }: &Observation,
        answer: &Answer,
        executor: &mut dyn Executor,
    ) -> Result<bool> {
        let points = likeness::halfway_points(&run.stdout, &answer.output);
        // The judge's own answer shows which way it rounds.
        let is_stated = answer.is_given() || self.rules.checker.allows_many_answers();
        let Some(points) = points.filter(|_| !is_stated) else { return Ok(false) };
        let reference = answer.supporters.first().and_then(|&it| self.rules.references.source(it));
        let sources = [Some(&self.solution.source), reference].into_iter().flatten();
        let mut is_settled = false;
        for source in sources.filter_map(|source| source.with_more_digits()) {
            if let Some(precise) = self.run_once(source, &case.input, *limits, executor)? {
                if likeness::lies_halfway(&precise.stdout, &points) {
                    return Ok(true);
                }
                is_settled |= precise.succeeded();
            }
        }
        Ok(!is_settled)
    }

    /// A run of `source` in a fresh process, unless it cannot be built.
    pub(super) fn run_once(
        &self,
        source: Source,
        input: &str,
        limits: Limits,
        executor: &mut dyn Executor,
    ) -> Result<Option<Run>> {
        let program = Executable::new(source, Effort::Judge, None);
        let call = Call::new(input, self.rules.spec.limits, limits, Mode::Fresh);
        Ok(unless_broken(executor.run(&program, &call))?.map(|execution| execution.run))
    }
}

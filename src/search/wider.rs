//! Beyond a reference's reach, the solution with wider integers is a second opinion on itself.

use banrye_base::{error::Result, verdict::Limits};
use banrye_run::program::{Call, Compilation, Effort, Executable, Executor, Mode};

use super::sanitizers::Sanitizers;
use crate::judge::{Assurance, Case, Grade, Judge, Screening, Trial};

/// The wider build has to be right on so many cases that have an answer.
const REHEARSALS: usize = 12;

/// The first of `cases` that has no answer, and on which the wider build prints something else.
pub fn overflow(
    judge: &Judge,
    cases: Vec<Case>,
    sanitizers: &Sanitizers,
    executor: &mut dyn Executor,
) -> Result<Option<Trial>> {
    let rules = judge.rules;
    let (answered, mut unanswered): (Vec<_>, Vec<_>) =
        cases.into_iter().partition(|case| case.answer().is_some());
    unanswered.retain(|case| case.assurance != Assurance::Guessed && case.is_validated);
    let is_of_use = !unanswered.is_empty() && rules.checker.can_compare();
    let Some(source) = judge.solution.source.with_wider_integers().filter(|_| is_of_use) else {
        return Ok(None);
    };
    let wider = Executable::new(source, Effort::Judge, None);
    if let Compilation::Failed(_) = executor.build(&wider)? {
        return Ok(None);
    }
    let Limits { cpu, memory, .. } = wider.limits(rules.spec.limits);
    let output = |case: &Case, executor: &mut dyn Executor| -> Result<_> {
        let call =
            Call::new(&case.input, rules.spec.limits, Limits::new(cpu, 2 * memory), Mode::Fresh);
        let run = executor.run(&wider, &call)?.run;
        Ok(run.succeeded().then_some(run.stdout))
    };
    let differs = |case: Case, executor: &mut dyn Executor| -> Result<_> {
        let Some(theirs) = output(&case, executor)? else { return Ok(None) };
        let Screening { seen, .. } = judge.screen_within(case, cpu, Mode::Fresh, executor)?;
        let grade = rules.checker.grade(&seen.case.input, &seen.run.stdout, &theirs, executor)?;
        Ok((seen.run.succeeded() && grade != Grade::Right).then_some((seen, theirs)))
    };
    for case in answered.into_iter().rev().take(REHEARSALS) {
        if differs(case, executor)?.is_some() {
            return Ok(None);
        }
    }
    for case in unanswered {
        if let Some((seen, theirs)) = differs(case, executor)? {
            let is_proved = sanitizers.see_an_overflow(&seen.case, executor)?;
            return Ok(Some(judge.rule_on_an_overflow(seen, theirs, is_proved)));
        }
    }
    Ok(None)
}

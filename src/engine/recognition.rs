//! Which built-in problem a bare `solution(…)` is for. The judge's template fixes the parameters' names,
//! but many problems share names such as `n` and `s`, so the examples decide among them.

use std::time::Duration;

use banrye_base::{
    error::Result,
    messages::{Diagnostic, Message, msg},
    note::{Note, NoteKind},
    value::Value,
};
use banrye_builtin::Problem;
use banrye_run::program::{Call, Compilation, Effort, Executable, Executor, Mode, Source};

use super::Engine;
use crate::problem::{Catalogue, Entry, Spec, function::FunctionFile};

/// Names with this many letters together are a problem's own, as `progresses, speeds` are.
const TELLING_LETTERS: usize = 12;
/// Another problem's solution may never end on an example.
const PATIENCE: Duration = Duration::from_secs(1);

/// The problem with the note that says how it was recognised, or else the doubt that remains.
type Recognition = Result<(Entry, Note), Diagnostic>;

impl Engine {
    /// `None` if no built-in problem has the parameters of `solution`, or it is no such function.
    pub(super) fn recognise(
        &self,
        solution: &Source,
        catalogue: &Catalogue,
        executor: &mut dyn Executor,
    ) -> Result<Option<Recognition>> {
        let Some((_, signature)) =
            FunctionFile::of(solution).and_then(|_| solution.function().ok())
        else {
            return Ok(None);
        };
        let names: Vec<_> = signature.parameters.iter().map(|it| it.name.as_str()).collect();
        let has_the_names =
            |problem: &&Problem| problem.function().is_some_and(|it| it.parameters == names);
        let candidates = banrye_builtin::ALL.iter().copied().filter(has_the_names);
        let candidates: Vec<_> = candidates.filter(|_| signature.name == "solution").collect();
        let mut passed = Vec::new();
        for &problem in &candidates {
            let (mut spec, entry) = (Spec::of_built_in(problem), Entry::BuiltIn(problem));
            catalogue.describe_function(&mut spec, Some(&entry), solution, None)?;
            if let Ok(fitted) = spec.fit(solution)
                && passes_the_examples(fitted, problem, executor)?
            {
                passed.push(problem);
            }
        }
        let name = |problem: &Problem| {
            msg!("two-sentences", first = problem.id(), second = problem.title())
        };
        let (problem, how) = match (&passed[..], &candidates[..]) {
            (_, []) => return Ok(None),
            (&[only], _) => (only, msg!("recognised-by-examples", problem = name(only))),
            ([], &[only]) if names.concat().len() >= TELLING_LETTERS => {
                (only, msg!("recognised-by-names", problem = name(only)))
            }
            (_, [first, ..]) => {
                let problems = Message::list(
                    if passed.is_empty() { &candidates } else { &passed }.iter().map(|it| name(it)),
                );
                let doubt = Diagnostic::new(msg!(
                    "function-candidates",
                    path = &solution.path,
                    problems = problems
                ));
                return Ok(Some(Err(
                    doubt.help(msg!("function-candidates-help", problem = first.id()))
                )));
            }
        };
        Ok(Some(Ok((Entry::BuiltIn(problem), Note::new(NoteKind::Recognised, how)))))
    }
}

fn passes_the_examples(
    solution: Source,
    problem: &Problem,
    executor: &mut dyn Executor,
) -> Result<bool> {
    let (solution, stated) =
        (Executable::new(solution, Effort::Judge, None), problem.limits().with_time(PATIENCE));
    if !matches!(executor.build(&solution)?, Compilation::Succeeded(_)) {
        return Ok(false);
    }
    for (call, result) in problem.examples() {
        let run = executor
            .run(&solution, &Call::new(call, stated, solution.limits(stated), Mode::Warm))?
            .run;
        let values = Value::parse(&String::from_utf8_lossy(&run.stdout)).zip(Value::parse(result));
        if !values.is_some_and(|(returned, result)| returned.matches(&result, None)) {
            return Ok(false);
        }
    }
    Ok(true)
}

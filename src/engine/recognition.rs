//! Which built-in problem a bare `solution(…)` is for. The judge's template fixes the parameters' names,
//! but many problems share names such as `n` and `s`, so the examples decide among them.

use std::time::Duration;

use banrye_base::{
    error::Result,
    messages::{Diagnostic, Message, msg},
    note::{Note, NoteKind},
    value::Value,
    verdict::{Ending, Resource},
};
use banrye_builtin::Problem;
use banrye_run::program::{Call, Compilation, Effort, Executable, Executor, Mode, Source};

use super::Engine;
use crate::problem::{Catalogue, Entry, Spec, function::FunctionFile};

/// Names with this many letters together are a problem's own, as `progresses, speeds` are.
const TELLING_LETTERS: usize = 12;
/// A solution may never end on another problem's example, so each is given little time at first.
const PATIENCE: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(1)];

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
        // A file that calls its own function may be a program, unless it is recognised.
        let function = FunctionFile::find(solution, true).and_then(|_| solution.function().ok());
        let Some((declaration, signature)) = function else { return Ok(None) };
        let names: Vec<_> = signature.parameters.iter().map(|it| it.name.as_str()).collect();
        let has_the_names =
            |problem: &&Problem| problem.function().is_some_and(|it| it.parameters == names);
        let candidates = banrye_builtin::ALL.iter().copied().filter(has_the_names);
        let candidates: Vec<_> = candidates.filter(|_| signature.name == "solution").collect();
        let mut waiting = Vec::new();
        for &problem in &candidates {
            let (mut spec, entry) = (Spec::of_built_in(problem), Entry::BuiltIn(problem));
            catalogue.describe_function(&mut spec, Some(&entry), solution, None)?;
            waiting.extend(spec.fit(solution).map(|fitted| (problem, fitted)));
        }
        let mut passed = Vec::new();
        for patience in PATIENCE {
            for (problem, fitted) in std::mem::take(&mut waiting) {
                match passes_the_examples(&fitted, problem, patience, executor)? {
                    Some(passes) => passed.extend(passes.then_some(problem)),
                    None => waiting.push((problem, fitted)),
                }
            }
            waiting.retain(|_| passed.is_empty());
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
            _ if declaration.is_started => return Ok(None),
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

/// `None` if an example takes longer than `patience`.
fn passes_the_examples(
    solution: &Source,
    problem: &Problem,
    patience: Duration,
    executor: &mut dyn Executor,
) -> Result<Option<bool>> {
    let solution = Executable::new(solution.clone(), Effort::Judge, None);
    if !matches!(executor.build(&solution)?, Compilation::Succeeded(_)) {
        return Ok(Some(false));
    }
    let stated = problem.limits().with_time(patience);
    for (call, result) in problem.examples() {
        let run = executor
            .run(&solution, &Call::new(call, stated, solution.limits(stated), Mode::Warm))?
            .run;
        let values = Value::parse(&String::from_utf8_lossy(&run.stdout)).zip(Value::parse(result));
        if !values.is_some_and(|(returned, result)| returned.matches(&result, None)) {
            let is_late = matches!(run.ending, Ending::Stopped(Resource::Cpu | Resource::Wall));
            return Ok((!is_late).then_some(false));
        }
    }
    Ok(Some(true))
}

//! Which built-in problem a bare `solution(…)` is for. The judge's template fixes the parameters' names,
//! but many problems share names such as `n` and `s`, and most of those are not built in. So the code has
//! to bear the names out.

use std::{collections::BTreeSet, time::Duration};

use banrye_base::{
    error::Result,
    messages::{Diagnostic, Message, msg},
    note::{Note, NoteKind},
    value::Value,
    verdict::{Ending, Resource},
};
use banrye_builtin::Problem;
use banrye_format::function::{Example, SOLUTION};
use banrye_run::program::{Call, Compilation, Effort, Executable, Executor, Mode, Source};

use super::Engine;
use crate::problem::{Catalogue, Entry, Spec, by_title, function::FunctionFile};

/// Names with this many letters together are a problem's own, as `progresses, speeds` are, and as
/// `numbers, target` are not.
const TELLING_LETTERS: usize = 16;
/// Single letters apart, these are the names that unrelated problems share, among the 526 templates
/// that learners' public repositories show.
const EVERYDAY_NAMES: &str = "arr arr1 arr2 array board data edges info land money number numbers \
    nums order queries str1 str2 target words";
/// A solution may never end on another problem's example, so each is given little time at first.
const PATIENCE: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(1)];

/// The problem with the note that says how it was recognised, or else the doubt that remains.
type Recognition = Result<(Entry, Note), Diagnostic>;

/// How a solution does on one problem's examples, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Showing {
    Fails,
    IsLate,
    PassesSome,
    /// That narrows the candidates, but a solution to a like problem may do as well.
    PassesMost,
    PassesAll,
}

impl Engine {
    /// `None` if no built-in problem has the parameters of `solution`, or it is no such function.
    pub(super) fn recognise(
        &self,
        solution: &Source,
        catalogue: &Catalogue,
        executor: &mut dyn Executor,
    ) -> Result<Option<Recognition>> {
        // A file that calls its own function may be a program, unless it is recognised.
        let function = FunctionFile::find(solution, true).zip(solution.function().ok());
        let Some((file, (declaration, signature))) = function.filter(|it| it.1.1.name == SOLUTION)
        else {
            return Ok(None);
        };
        let found = |problem: &'static Problem, how| {
            Ok(Some(Ok((Entry::BuiltIn(problem), Note::new(NoteKind::Recognised, how)))))
        };
        let names: Vec<_> = signature.parameters.iter().map(|it| it.name.as_str()).collect();
        let has_the_names = |problem: &&Problem| {
            let own = problem.function().map(|facts| facts.parameters.join(" "));
            own.is_some_and(|own| own.eq_ignore_ascii_case(&names.join(" ")))
        };
        let titled = by_title(&solution.path.file_stem().unwrap_or_default().to_string_lossy());
        let examples = file.examples(&signature);
        let is_possible = |problem: &&Problem| examples.iter().all(|it| gives(problem, it));
        if let Some(problem) = titled.filter(has_the_names).filter(is_possible) {
            return found(problem, msg!("recognised-by-title", problem = name(problem)));
        }
        let candidates = banrye_builtin::ALL.iter().copied().filter(has_the_names);
        let mut showings = Vec::new();
        for problem in candidates.filter(is_possible) {
            let (mut spec, entry) = (Spec::of_built_in(problem), Entry::BuiltIn(problem));
            catalogue.describe_function(&mut spec, Some(&entry), solution, None)?;
            let Ok(fitted) = spec.fit(solution) else { continue };
            let program = Executable::new(fitted, Effort::Judge, None);
            if let Compilation::Failed(words) = executor.build(&program)?
                && names.concat().len() < TELLING_LETTERS
            {
                let fault =
                    Diagnostic::new(msg!("function-does-not-compile", path = &solution.path));
                return Ok(Some(Err(fault.detail(words))));
            }
            showings.push((Showing::IsLate, problem, program));
        }
        for patience in PATIENCE {
            if showings.iter().all(|it| it.0 < Showing::PassesAll) {
                for (showing, problem, program) in
                    showings.iter_mut().filter(|it| it.0 == Showing::IsLate)
                {
                    *showing = self::showing(program, problem, patience, executor)?;
                }
            }
        }
        let best = showings.iter().map(|it| it.0).max().filter(|&best| best >= Showing::PassesMost);
        let likeliest = showings.iter().filter(|it| best.is_none_or(|best| it.0 == best));
        let passes_some = showings.iter().any(|it| it.0 >= Showing::PassesSome);
        match (Vec::from_iter(likeliest.map(|it| it.1)).as_slice(), best) {
            (&[only], Some(Showing::PassesAll)) => {
                found(only, msg!("recognised-by-examples", problem = name(only)))
            }
            (&[only], _) if names.concat().len() >= TELLING_LETTERS || !examples.is_empty() => {
                found(only, msg!("recognised-by-names", problem = name(only)))
            }
            (&[only], _) if passes_some && !names.iter().copied().all(is_everyday) => {
                found(only, msg!("recognised-by-some-examples", problem = name(only)))
            }
            ([], _) => Ok(None),
            _ if declaration.is_started => Ok(None),
            (likeliest, _) => {
                let problems = Message::list(likeliest.iter().map(|it| name(it)));
                let doubt = Diagnostic::new(msg!(
                    "function-candidates",
                    path = &solution.path,
                    problems = problems
                ));
                Ok(Some(Err(doubt
                    .help(msg!("function-candidates-help"))
                    .help(msg!("function-unknown-help")))))
            }
        }
    }
}

fn is_everyday(name: &str) -> bool {
    name.len() == 1 || EVERYDAY_NAMES.split_whitespace().any(|it| it.eq_ignore_ascii_case(name))
}

fn name(problem: &Problem) -> Message {
    msg!("two-sentences", first = problem.id(), second = problem.title())
}

/// Whether `example`, from a README of the user's, is one of `problem`.
fn gives(problem: &Problem, example: &Example) -> bool {
    let result =
        problem.read(&banrye_builtin::call(&example.arguments)).map(|call| problem.solve(&call));
    result.ok().and_then(|it| Value::parse(&it)).is_some_and(|it| it.matches(&example.result, None))
}

fn showing(
    solution: &Executable,
    problem: &Problem,
    patience: Duration,
    executor: &mut dyn Executor,
) -> Result<Showing> {
    if let Compilation::Failed(_) = executor.build(solution)? {
        return Ok(Showing::Fails);
    }
    let (stated, mut passed, mut misses) =
        (problem.limits().with_time(patience), BTreeSet::new(), 0);
    for (call, result) in problem.examples() {
        let run = executor
            .run(solution, &Call::new(call, stated, solution.limits(stated), Mode::Warm))?
            .run;
        let values = Value::parse(&String::from_utf8_lossy(&run.stdout)).zip(Value::parse(result));
        if matches!(run.ending, Ending::Stopped(Resource::Cpu | Resource::Wall)) {
            return Ok(Showing::IsLate);
        } else if values.is_some_and(|(returned, result)| returned.matches(&result, None)) {
            passed.insert(result);
        } else {
            misses += 1;
        }
    }
    Ok(match misses {
        0 => Showing::PassesAll,
        1 if passed.len() > 1 => Showing::PassesMost,
        _ if !passed.is_empty() => Showing::PassesSome,
        _ => Showing::Fails,
    })
}

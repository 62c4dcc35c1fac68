//! Which built-in problem a bare `solution(…)` is for. The judge's template fixes the parameters' names,
//! but many problems share names such as `n` and `s`, and most of those are not built in. So the code has
//! to bear the names out.

use std::{collections::BTreeSet, time::Duration};

use banrye_base::{
    error::Result,
    messages::{Diagnostic, Message, msg},
    note::{Note, NoteKind},
    value::Value,
    verdict::{Ending, Resource, Run},
};
use banrye_builtin::Problem;
use banrye_format::{
    Size,
    function::{Example, SOLUTION},
};
use banrye_run::program::{Call, Compilation, Effort, Executable, Executor, Mode, Source};

use super::Engine;
use crate::problem::{Catalogue, Entry, Spec, by_title, function::FunctionFile};

/// Names with this many letters together are a problem's own, as `progresses, speeds` are, and as
/// `numbers, target` are not.
const TELLING_LETTERS: usize = 16;
/// The parameters' names that several of 526 templates of Programmers share. Single letters count too.
const EVERYDAY_NAMES: &str = "arr arr1 arr2 array board data edges info land money number numbers \
    nums order queries str1 str2 target words";
/// How many random inputs show whether code follows a problem.
const TRIALS: usize = 40;
/// A solution may never end on another problem's example, so each is given little time at first.
const PATIENCE: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(1)];

/// The problem with the note that says how it was recognised, or else the doubt that remains.
type Recognition = Result<(Entry, Note), Diagnostic>;

/// How a solution does on one problem's examples, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Showing {
    Fails,
    IsLate,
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
        let parameters = |problem: &Problem| problem.function().map(|facts| facts.parameters);
        let titled = by_title(&solution.path.file_stem().unwrap_or_default().to_string_lossy());
        let examples = file.examples(&signature);
        let is_possible = |problem: &&Problem| examples.iter().all(|it| gives(problem, it));
        if let Some(problem) =
            titled.filter(|it| parameters(it) == Some(&names)).filter(is_possible)
        {
            return found(problem, msg!("recognised-by-title", problem = name(problem)));
        }
        let candidates =
            banrye_builtin::ALL.iter().copied().filter(|it| parameters(it) == Some(&names));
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
        showings.retain(|it| best.is_none_or(|best| it.0 == best));
        let has_a_rare_name = !names.iter().copied().all(is_everyday);
        match (&showings[..], best) {
            (&[(_, only, _)], Some(Showing::PassesAll)) => {
                found(only, msg!("recognised-by-examples", problem = name(only)))
            }
            (&[(_, only, _)], _)
                if names.concat().len() >= TELLING_LETTERS || !examples.is_empty() =>
            {
                found(only, msg!("recognised-by-names", problem = name(only)))
            }
            ([], _) => Ok(None),
            _ if declaration.is_started => Ok(None),
            ([(_, only, program)], _) if has_a_rare_name && follows(program, only, executor)? => {
                found(only, msg!("recognised-by-results", problem = name(only)))
            }
            (likeliest, _) => {
                let problems = Message::list(likeliest.iter().map(|it| name(it.1)));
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
    name.len() == 1 || EVERYDAY_NAMES.split_whitespace().any(|it| it == name)
}

fn name(problem: &Problem) -> Message {
    msg!("two-sentences", first = problem.id(), second = problem.title())
}

/// Whether `example`, from a README of the user's, is one of `problem`.
fn gives(problem: &Problem, example: &Example) -> bool {
    answer(problem, &banrye_builtin::call(&example.arguments))
        .is_some_and(|it| it.matches(&example.result, None))
}

/// The right result of `call`, if it is valid for `problem`.
fn answer(problem: &Problem, call: &str) -> Option<Value> {
    Value::parse(&problem.solve(&problem.read(call).ok()?))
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
    let (mut passed, mut misses) = (BTreeSet::new(), 0);
    for (call, result) in problem.examples() {
        let Some(run) = run_within(patience, solution, problem, call, executor)? else {
            return Ok(Showing::IsLate);
        };
        let values = returned(&run).zip(Value::parse(result));
        if values.is_some_and(|(returned, result)| returned.matches(&result, None)) {
            passed.insert(result);
        } else {
            misses += 1;
        }
    }
    Ok(match misses {
        0 => Showing::PassesAll,
        1 if passed.len() > 1 => Showing::PassesMost,
        _ => Showing::Fails,
    })
}

/// Whether `solution` is right far more often than chance explains, as a wrong solution to `problem` is
/// and a solution to another problem is not. Small results often coincide, so chance is measured: it is
/// how often the result for one input is the answer for any other.
fn follows(solution: &Executable, problem: &Problem, executor: &mut dyn Executor) -> Result<bool> {
    let (mut results, mut answers) = (Vec::new(), Vec::new());
    for seed in 0..TRIALS as u64 {
        let call = problem.generate(seed, Size::level(3));
        let Some(run) = run_within(PATIENCE[1], solution, problem, &call, executor)? else {
            return Ok(false);
        };
        results.push(returned(&run));
        answers.push(answer(problem, &call));
    }
    let is_right = |result: usize, answer: usize| {
        let values = results[result].as_ref().zip(answers[answer].as_ref());
        values.is_some_and(|(result, answer)| result.matches(answer, None))
    };
    let right_after = |shift| (0..TRIALS).filter(|&it| is_right(it, (it + shift) % TRIALS)).count();
    let by_chance = (1..TRIALS).map(right_after).sum::<usize>() / (TRIALS - 1);
    Ok(right_after(0) >= by_chance + TRIALS / 4)
}

/// The run of one `call`, unless it outlasts `patience`.
fn run_within(
    patience: Duration,
    solution: &Executable,
    problem: &Problem,
    call: &str,
    executor: &mut dyn Executor,
) -> Result<Option<Run>> {
    let stated = problem.limits().with_time(patience);
    let call = Call::new(call, stated, solution.limits(stated), Mode::Warm);
    let run = executor.run(solution, &call)?.run;
    Ok(Some(run).filter(|it| !matches!(it.ending, Ending::Stopped(Resource::Cpu | Resource::Wall))))
}

fn returned(run: &Run) -> Option<Value> {
    Value::parse(&String::from_utf8_lossy(&run.stdout))
}

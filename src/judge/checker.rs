//! Whether an output is right, given a right one.

use std::sync::Arc;

use banrye_base::{
    error::{Error, Result},
    messages::msg,
    note::Note,
    text,
    value::Value,
    verdict::{Ending, ErrorBounds, Verdict, compare, likeness::integers_differ},
};
use banrye_builtin::Problem;
use banrye_format::function::Interface;
use banrye_run::program::{Call, Convention, Execution, Executor};

use super::{Grade, Helper, Unknown, on_input, unless_broken};
use crate::problem::{Comparison, Role, Spec, Supplier};

/// The status with which a testlib checker says that it, or the answer, is at fault.
pub(super) const TESTLIB_FAIL: i32 = 3;
/// How far a function's decimals may be off, where the problem does not say.
const DECIMAL_TOLERANCE: f64 = 1e-5;

/// How an output may differ from the answer.
#[derive(Clone, Copy)]
pub struct Leeway {
    tolerance: Option<f64>,
    /// A tolerance that nobody stated is for fractions alone.
    is_for_fractions: bool,
    /// Whether lines, or the items of a result, may come in any order.
    is_unordered: bool,
    ignores_case: bool,
    ignores_spacing: bool,
    error_bounds: Option<ErrorBounds>,
}

pub enum Checker {
    Tokens(Leeway),
    /// A function's results, which are compared as values.
    Values(Leeway),
    BuiltIn(&'static Problem),
    /// A function's checker gets the arguments as a JSON array, however the input is written.
    Program(Box<Helper>, Option<Arc<Interface>>),
    Missing,
}

impl Checker {
    pub fn new(spec: &Spec) -> Self {
        let interface = spec.interface();
        match &spec.comparison {
            &Comparison::Tokens { tolerance } => {
                let usual = interface.filter(|it| it.returns_decimals).map(|_| DECIMAL_TOLERANCE);
                let leeway = Leeway {
                    tolerance: tolerance.or(usual),
                    is_for_fractions: tolerance.is_none() || spec.is_comparison_assumed,
                    is_unordered: spec.allows_any_order,
                    ignores_case: spec.allows_any_case,
                    ignores_spacing: spec.allows_any_spacing,
                    error_bounds: spec.error_bounds,
                };
                if interface.is_some() { Self::Values(leeway) } else { Self::Tokens(leeway) }
            }
            Comparison::BuiltInChecker(problem) => Self::BuiltIn(problem),
            Comparison::Checker(part) => {
                Self::Program(Box::new(Helper::new(Role::Checker, part)), interface.cloned())
            }
            Comparison::Impossible => Self::Missing,
        }
    }

    /// How far a decimal may be from the expected one.
    pub fn tolerance(&self) -> Option<f64> {
        match self {
            Self::Tokens(leeway) | Self::Values(leeway) => leeway.tolerance,
            _ => None,
        }
    }

    /// Whether an output that differs from the expected one may still be right.
    pub fn allows_many_answers(&self) -> bool {
        !matches!(self, Self::Tokens(leeway) | Self::Values(leeway) if !leeway.is_unordered)
    }

    pub fn can_compare(&self) -> bool {
        !matches!(self, Self::Missing)
    }

    pub fn note(&self) -> Option<Note> {
        let Self::Program(checker, _) = self else { return None };
        checker.note()
    }

    pub fn grade(
        &self,
        input: &str,
        actual: &[u8],
        expected: &[u8],
        executor: &mut dyn Executor,
    ) -> Result<Grade> {
        let verdict = compare(actual, expected, self.tolerance());
        match self {
            Self::Missing => Ok(Grade::Unknown(Unknown::NoChecker)),
            &Self::Tokens(leeway) if leeway.ignores_case => {
                let [actual, expected] = [actual, expected].map(<[u8]>::to_ascii_lowercase);
                Self::Tokens(Leeway { ignores_case: false, ..leeway })
                    .grade(input, &actual, &expected, executor)
            }
            Self::Tokens(leeway) if leeway.is_unordered => {
                let [actual, expected] = [actual, expected].map(sorted_lines);
                Ok(leeway.grade(compare(&actual, &expected, leeway.tolerance), &actual, &expected))
            }
            Self::Tokens(leeway) => Ok(leeway.grade(verdict, actual, expected)),
            Self::Values(_) if actual == expected => Ok(Grade::Right),
            Self::Values(leeway) => {
                let value = |output| {
                    let value = Value::parse(&String::from_utf8_lossy(output))?;
                    Some(if leeway.is_unordered { value.sorted() } else { value })
                };
                Ok(match value(actual).zip(value(expected)) {
                    Some((actual, expected)) if actual.matches(&expected, leeway.tolerance) => {
                        let [actual, expected] =
                            [actual, expected].map(|it| it.to_string().into_bytes());
                        leeway.grade(Verdict::Ok, &actual, &expected)
                    }
                    _ => Verdict::WrongAnswer.into(),
                })
            }
            _ if verdict == Verdict::Ok => Ok(Grade::Right),
            Self::BuiltIn(problem) => {
                let [actual, expected] = [actual, expected].map(String::from_utf8_lossy);
                let wrong =
                    |reason| Grade::Wrong { verdict: Verdict::WrongAnswer, reason: Some(reason) };
                Ok(problem.check(input, &actual, &expected).map_or_else(wrong, |()| Grade::Right))
            }
            Self::Program(checker, _) if !checker.is_usable(executor)? => {
                Ok(Grade::Unknown(Unknown::NoChecker))
            }
            Self::Program(checker, interface) => {
                let call = interface.as_ref().and_then(|it| it.invocation(input, false));
                let input = call.as_ref().map_or(input, |call| &call.arguments);
                let grade = ask(checker, input, actual, expected, executor)?;
                // A checker that refuses the right answer too has no opinion worth reporting.
                if grade == Grade::Right {
                    return Ok(grade);
                }
                match ask(checker, input, expected, expected, executor)? {
                    Grade::Right => Ok(grade),
                    Grade::CheckerDied(fault) => Err(Error::CannotJudge(fault)),
                    _ => {
                        let fault = checker.broken(msg!("checker-refuses-answer"));
                        Err(Error::CannotJudge(fault.help(on_input(input))))
                    }
                }
            }
        }
    }

    /// The grade of an output to which there is no answer. It counts only if the checker pays no heed to
    /// its answer file, and so says the same of a nonsensical one as of the output itself.
    pub fn grade_alone(
        &self,
        input: &str,
        actual: &[u8],
        executor: &mut dyn Executor,
    ) -> Result<Grade> {
        let Self::Program(checker, interface) = self else { return Ok(Grade::Right) };
        let call = interface.as_ref().and_then(|it| it.invocation(input, false));
        let input = call.as_ref().map_or(input, |call| &call.arguments);
        let mut ask = |answer| unless_broken(ask(checker, input, actual, answer, executor));
        Ok(match ask(b"unknown")? {
            Some(Grade::Right) => Grade::Right,
            _ => match ask(actual)? {
                None | Some(Grade::Right) => Grade::Unknown(Unknown::NoReference),
                Some(grade) => grade,
            },
        })
    }

    /// Whether nothing shows `output` to be another answer than `answer`. Spacing does not count.
    pub fn agrees(
        &self,
        input: &str,
        output: &[u8],
        answer: &[u8],
        executor: &mut dyn Executor,
    ) -> Result<bool> {
        match self.grade(input, output, answer, executor)? {
            Grade::CheckerDied(fault) => Err(Error::CannotJudge(fault)),
            grade => Ok(grade.fault() != Some(Verdict::WrongAnswer)),
        }
    }
}

impl Leeway {
    /// The grade of an output whose `verdict` took the tolerance to hold for every number.
    fn grade(self, verdict: Verdict, actual: &[u8], expected: &[u8]) -> Grade {
        let is_too_lenient =
            self.tolerance.is_some() && self.is_for_fractions && integers_differ(actual, expected);
        match verdict {
            _ if is_too_lenient
                || self.error_bounds.is_some_and(|it| !it.hold(actual, expected)) =>
            {
                Verdict::WrongAnswer
            }
            Verdict::PresentationError if self.ignores_spacing => Verdict::Ok,
            verdict => verdict,
        }
        .into()
    }
}

fn sorted_lines(output: &[u8]) -> Vec<u8> {
    let mut lines: Vec<_> =
        output.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect();
    lines.sort_unstable();
    lines.join(&b'\n')
}

/// Calls a checker as testlib's are called: input, output, answer, and a file for its reason.
fn ask(
    checker: &Helper,
    input: &str,
    actual: &[u8],
    expected: &[u8],
    executor: &mut dyn Executor,
) -> Result<Grade> {
    let [actual, expected] = [actual, expected].map(|output| {
        if checker.supplier == Supplier::Package {
            return output.to_vec();
        }
        let mut text = without_trailing_space(output);
        // A library's checkers are written for text with no final newline, and users' for lines.
        text.extend(checker.supplier.is_the_user().then_some(b'\n'));
        text
    });
    let (input_file, shown) = (("input", input.as_bytes()), String::from_utf8_lossy(&actual));
    let (files, stdin): (&[_], &str) = match checker.convention {
        Convention::Testlib => {
            (&[input_file, ("output", &actual), ("answer", &expected), ("result", b"")], "")
        }
        Convention::Icpc => {
            (&[input_file, ("answer", &expected), (Convention::MESSAGE, b"")], &shown)
        }
    };
    let call = checker.reading_call(stdin, input.len() + actual.len() + expected.len());
    let Execution { run, last_file, .. } = checker.run(&Call { files, ..call }, executor)?;
    let words = [&last_file, &run.stderr, &run.stdout].map(|words| String::from_utf8_lossy(words));
    let reason = words.iter().find_map(|words| text::last_words(words));
    match (run.ending, reason) {
        (Ending::Exited(0), _) => Ok(Grade::Right),
        (Ending::Exited(1 | 2), _) if !died_of_an_exception(&words[1]) => {
            let reason = reason.map(|words| msg!("verbatim", text = words));
            Ok(Grade::Wrong { verdict: Verdict::WrongAnswer, reason })
        }
        (Ending::Exited(TESTLIB_FAIL), Some(words)) => {
            let fault =
                checker.broken(msg!("checker-gives-up", words = words.trim_start_matches("FAIL ")));
            Err(Error::CannotJudge(fault.help(on_input(input))))
        }
        _ => match checker.failed(&run, Some(input), executor) {
            Error::CannotJudge(fault) => Ok(Grade::CheckerDied(fault)),
            error => Err(error),
        },
    }
}

/// `output` with no white space at the end of a line, or at its own end.
fn without_trailing_space(output: &[u8]) -> Vec<u8> {
    let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end).collect::<Vec<_>>().join(&b'\n')
}

/// An uncaught exception ends Python, Java and Node with status 1, and Go with 2, which would read
/// as "wrong". Only a failed assertion is meant that way.
pub(super) fn died_of_an_exception(stderr: &str) -> bool {
    let traces =
        ["Traceback (most recent call last)", "Exception in thread", "\n    at ", "\ngoroutine "];
    traces.iter().any(|trace| stderr.contains(trace)) && !stderr.contains("AssertionError")
}

//! Cases that stand in files: saved counterexamples, the user's samples, and the fixed tests.

use std::path::{Path, PathBuf};

use banrye_base::{
    error::{Error, Result},
    messages::msg,
    note::{Note, NoteKind},
    text,
};
use banrye_run::program::Executor;

use super::{CaseSource, IsRepeat};
use crate::{
    judge::{Answer, Case, Expected, Origin, Question, Rules, fingerprint},
    problem::{
        Supplier, Test,
        imported::{Sample, cph::ProbFile},
        samples,
        samples::Pair,
        saved,
    },
};

/// The cases that the user keeps, validated and answered, in the order in which they were added.
#[derive(Default)]
pub struct UsersCases {
    cases: Vec<Case>,
    /// Names the files that were left out or overruled.
    pub notes: Vec<Note>,
}

/// A case of the user's as it was read: its input and its answer, each with what to call it.
struct Given {
    input: (PathBuf, Result<String>),
    answer: Option<(PathBuf, Result<String>)>,
}

impl Given {
    /// Editors leave empty files about, so an empty input is no case.
    fn from_files(Pair { input, answer }: Pair) -> Option<Self> {
        let read = |path: PathBuf| {
            let text = text::read(&path, text::INPUT_LIMIT);
            (path, text)
        };
        let given = Self { input: read(input), answer: answer.map(read) };
        (!given.input.1.as_ref().is_ok_and(|text| text.trim().is_empty())).then_some(given)
    }

    fn from_the_editor((Sample { input, output }, number): (&Sample, usize)) -> Option<Self> {
        let named = |text: &String| {
            (format!("cph #{number}").into(), Ok(text::decode(text.as_bytes()).into_owned()))
        };
        let answer = (!output.trim().is_empty()).then(|| named(output));
        (answer.is_some() || !input.trim().is_empty()).then(|| Self { input: named(input), answer })
    }
}

impl UsersCases {
    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    pub fn into_cases(self) -> Vec<Case> {
        self.cases
    }

    pub fn has_an_answer(&self) -> bool {
        self.cases.iter().any(|case| case.answer().is_some())
    }

    /// Adds the counterexamples in `folder`, which were saved for this very problem.
    pub fn add_saved(
        &mut self,
        folder: &Path,
        rules: &Rules,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        self.add(
            samples::pairs(folder).into_iter().filter_map(Given::from_files),
            Origin::Saved,
            rules,
            executor,
        )
    }

    /// Adds those counterexamples in `folder` that are valid for this problem, though they may have been
    /// saved for another. Where nothing can validate them, none is added.
    pub fn add_saved_that_fit(
        &mut self,
        folder: &Path,
        rules: &Rules,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        let mut fitting = Vec::new();
        for pair in samples::pairs(folder) {
            let Ok(input) = text::read(&pair.input, text::INPUT_LIMIT) else { continue };
            let validator = &rules.validator;
            let fits = validator.can_validate(executor)?
                && validator.validate_pasted(&input, executor)?.is_ok();
            fitting.extend(fits.then_some(pair));
        }
        self.add(fitting.into_iter().filter_map(Given::from_files), Origin::Saved, rules, executor)
    }

    /// Adds the tests that cph keeps for `solution`, and the samples beside it.
    pub fn add_samples(
        &mut self,
        solution: &Path,
        rules: &Rules,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        // oj keeps a problem's samples in `test`.
        let folders = [solution.with_file_name(""), solution.with_file_name("test")];
        let mut pairs: Vec<_> = folders.iter().flat_map(|folder| samples::pairs(folder)).collect();
        // A solution may live in its problem's folder, whose tests are known already.
        let known: Vec<_> =
            rules.spec.tests.iter().filter_map(|test| test.path().canonicalize().ok()).collect();
        pairs.retain(|pair| !pair.input.canonicalize().is_ok_and(|input| known.contains(&input)));
        let prob = ProbFile::beside(solution)?.filter(|prob| {
            prob.is_for(rules.spec.id.as_deref()) && rules.spec.interactor.is_none()
        });
        let in_the_editor = prob.iter().flat_map(|prob| prob.samples().iter().zip(1..));
        let all = in_the_editor
            .filter_map(Given::from_the_editor)
            .chain(pairs.into_iter().filter_map(Given::from_files));
        self.add(all, Origin::Sample, rules, executor)
    }

    fn add(
        &mut self,
        given: impl Iterator<Item = Given>,
        origin: fn(PathBuf) -> Origin,
        rules: &Rules,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        let first = self.cases.len();
        for Given { input: (path, text), answer } in given {
            let can_validate = rules.validator.can_validate(executor)?;
            let validity = match text {
                // It was found before the problem had a format, or with a format that is not given now.
                Ok(text)
                    if saved::was_found(&path) && rules.validator.is_in_the_other_form(&text) =>
                {
                    continue;
                }
                Ok(text) if can_validate => rules.validator.validate_pasted(&text, executor)?,
                Ok(text) => rules.validator.read(&samples::clean(&text)),
                Err(Error::BadInput(reason)) => Err(reason),
                Err(error) => return Err(error),
            };
            match validity {
                Ok(input) if answer.is_some() || rules.spec.can_answer() || can_validate => {
                    let expected = self.expected(&input, answer, rules, executor)?;
                    let case = Case { expected, ..Case::new(input, origin(path)).validated() };
                    self.cases.extend(rules.admit(case, 0, executor)?);
                }
                Ok(_) => {}
                Err(reason) => {
                    let message = msg!("note-invalid-sample", path = &path, reason = &reason);
                    self.notes.push(Note::new(NoteKind::InvalidSample, message));
                }
            }
        }
        self.cases[first..].sort_by_key(|case| case.input.len());
        Ok(())
    }

    /// The references' answer if they have one, and otherwise the answer in the user's `file`.
    fn expected(
        &mut self,
        input: &str,
        file: Option<(PathBuf, Result<String>)>,
        rules: &Rules,
        executor: &mut dyn Executor,
    ) -> Result<Expected> {
        let mut expected = rules.references.answer(Question::new(input), executor)?;
        let Some((file, given)) = file.filter(|_| rules.spec.interactor.is_none()) else {
            return Ok(expected);
        };
        let (file, given) = (file.as_path(), samples::clean(&given?));
        if given.trim().is_empty() {
            return Ok(expected);
        }
        if rules.spec.needs_no_answer() {
            return Ok(Expected::Known(Answer::given(given)));
        }
        let contradicts = |expected: &Expected, executor: &mut dyn Executor| match expected.answer()
        {
            Some(answer) => rules
                .checker
                .agrees(input, given.as_bytes(), &answer.output, executor)
                .map(|agrees| !agrees),
            None => Ok(false),
        };
        if contradicts(&expected, executor)? {
            expected = rules.references.answer(Question::new(input).thoroughly(), executor)?;
        }
        let Some(answer) = expected.answer() else {
            return Ok(Expected::Known(Answer::given(given)));
        };
        if contradicts(&expected, executor)? {
            rules.references.overrule(input, answer, file, &given)?;
            self.notes.push(Note::new(
                NoteKind::WrongSampleAnswer,
                msg!("note-wrong-sample-answer", path = file),
            ));
        }
        Ok(expected)
    }
}

impl CaseSource for UsersCases {
    fn len(&self) -> Option<u64> {
        Some(self.cases.len() as u64)
    }

    fn essential(&self) -> u64 {
        u64::MAX
    }

    fn case(&self, index: u64, is_repeat: IsRepeat, _: &mut dyn Executor) -> Result<Option<Case>> {
        let case = &self.cases[index as usize];
        Ok((!is_repeat(fingerprint(&case.input))).then(|| case.clone()))
    }
}

/// The problem's tests that are files. Those with an answer come first, since they need no reference.
pub struct FixedTests<'a> {
    rules: &'a Rules,
    tests: Vec<&'a Test>,
}

impl<'a> FixedTests<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let mut tests: Vec<_> = rules.spec.tests.iter().collect();
        tests.sort_by_key(|test| test.answer.is_none());
        Self { rules, tests }
    }
}

impl CaseSource for FixedTests<'_> {
    fn len(&self) -> Option<u64> {
        Some(self.tests.len() as u64)
    }

    fn essential(&self) -> u64 {
        u64::MAX
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        fixed_case(self.tests[index as usize], self.rules, is_repeat, executor)
    }
}

fn fixed_case(
    test: &Test,
    rules: &Rules,
    is_repeat: IsRepeat,
    executor: &mut dyn Executor,
) -> Result<Option<Case>> {
    let mut case = test_case(test, text::read(test.path(), text::INPUT_LIMIT)?)?;
    if is_repeat(fingerprint(&case.input)) {
        return Ok(None);
    }
    // A library's samples are the statement's own, and outrank its validator.
    // So are all of a package's tests, each of which has been validated under the flags of its own group.
    let is_the_judges = test.supplier == Supplier::Package
        || test.is_named_sample() && test.supplier == Supplier::Library;
    case.is_validated = is_the_judges && !rules.validator.is_written();
    rules.admit(case, 1, executor)
}

/// The problem's samples, with their answers. A built-in problem without any gives its examples.
pub fn samples_of(rules: &Rules, executor: &mut dyn Executor) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for test in rules.spec.samples() {
        cases.extend(fixed_case(test, rules, &|_| false, executor)?);
    }
    if let Some(problem) = rules.spec.built_in.filter(|_| cases.is_empty()) {
        for (input, _) in problem.examples() {
            cases.extend(rules.admit(Case::new(input.into(), Origin::Edge), 1, executor)?);
        }
    }
    Ok(cases)
}

/// The case of a test whose input is `input`, with the answer in its file if it has one.
pub(super) fn test_case(test: &Test, input: String) -> Result<Case> {
    let mut case = Case::new(text::with_final_newline(input), Origin::Test(test.path().to_owned()));
    if let Some(answer) = &test.answer {
        case.expected = Expected::Known(Answer::given(text::read(answer, text::INPUT_LIMIT)?));
    }
    Ok(case)
}

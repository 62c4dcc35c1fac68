//! Whether a reference deserves a vote. A file that is filed as correct may be wrong, unfinished,
//! or for another problem, and a solution must not be blamed for that.

use std::{collections::BTreeSet, path::PathBuf};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Message, msg},
    text,
    verdict::{Verdict, likeness::is_quoted},
};
use banrye_run::program::{Executor, Mode};
use serde::{Deserialize, Serialize};
use tracing::debug;

use super::{
    Question, References,
    reference::{Opinion, Program, Reference},
};
use crate::{
    judge::{Helper, Validator, on_input, unless_broken},
    problem::Spec,
};

/// How many of the problem's own answers a reference is held against, and how long each may be.
const MOST_KNOWN_ANSWERS: usize = 8;
const KNOWN_ANSWER_BYTES: u64 = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Vetting {
    Sound,
    /// It gives the right values, but spaces them otherwise than the problem's own answers.
    SpacedOtherwise,
    Unsound(Diagnostic),
}

/// An input whose answer the problem itself gives.
pub struct KnownAnswer {
    pub input: String,
    answer: String,
    /// The answer's file, unless it is built in.
    path: Option<PathBuf>,
}

pub fn known_answers(spec: &Spec, validator: &Validator) -> Vec<KnownAnswer> {
    if spec.references.is_empty() {
        return Vec::new();
    }
    let built_in = spec.built_in.into_iter().flat_map(|problem| problem.examples());
    let built_in = built_in.map(|(input, answer)| (input.to_owned(), answer.to_owned(), None));
    let read = |path| text::read(path, KNOWN_ANSWER_BYTES).ok();
    let files = spec.tests.iter().filter_map(|test| {
        let answer = read(test.answer.as_deref()?)?;
        Some((read(test.path())?, answer, test.answer.clone()))
    });
    let known = |(input, answer, path): (String, _, _)| {
        Some(KnownAnswer { input: validator.read(&input).ok()?, answer, path })
    };
    built_in.chain(files).filter_map(known).take(MOST_KNOWN_ANSWERS).collect()
}

impl References {
    /// Vets the reference at `place`, once for all the checks of this problem.
    pub(super) fn vetting(&self, place: usize, executor: &mut dyn Executor) -> Result<&Vetting> {
        let Some(program) = self.members[place].program() else { return Ok(&Vetting::Sound) };
        program.vetting.get_or_try_init(|| {
            let name = format!("vetting-{place}");
            if let Some(vetting) = self.records.read(&name) {
                return Ok(vetting);
            }
            let vetting = match program.helper.build(executor) {
                Ok(()) => self.vet(&self.members[place], program, executor)?,
                Err(Error::CannotJudge(fault)) => Vetting::Unsound(fault),
                Err(error) => return Err(error),
            };
            // A fault is not stored: it may be an accident, or the lack of something that the user
            // then installs. Finding it again takes one run.
            if !matches!(vetting, Vetting::Unsound(_)) {
                self.records.write(&name, &vetting);
            }
            debug!(path = ?program.helper.path(), ?vetting, "vetted");
            Ok(vetting)
        })
    }

    fn vet(
        &self,
        reference: &Reference,
        Program { helper, .. }: &Program,
        executor: &mut dyn Executor,
    ) -> Result<Vetting> {
        let mut vetting = Vetting::Sound;
        for (index, KnownAnswer { input, answer, path }) in self.known.iter().enumerate() {
            // The first input is asked twice, to see that a fresh process answers it alike.
            for &mode in &[Mode::Warm, Mode::Fresh][..if index == 0 { 2 } else { 1 }] {
                let question = Question { mode, ..Question::new(input) };
                let output = match reference.opinion(&question, self.limits, true, executor)? {
                    Opinion::Printed(run) => run.stdout,
                    Opinion::GaveUp => break,
                    Opinion::Crashed(run) => {
                        return match helper.failed(&run, Some(input), executor) {
                            Error::CannotJudge(fault) => Ok(Vetting::Unsound(fault)),
                            error => Err(error),
                        };
                    }
                };
                match self.checker.grade(input, &output, answer.as_bytes(), executor)?.fault() {
                    None => {}
                    Some(_) if self.may_lack_quotes && is_quoted(&output, answer.as_bytes()) => {}
                    Some(Verdict::PresentationError) => vetting = Vetting::SpacedOtherwise,
                    Some(_) if mode == Mode::Fresh => {
                        return Ok(Vetting::Unsound(doubt(
                            helper,
                            msg!("reference-wavers"),
                            input,
                        )));
                    }
                    Some(_) => {
                        let place = path.as_ref().map_or_else(
                            || msg!("built-in-example"),
                            |path| msg!("verbatim", text = path),
                        );
                        return Ok(Vetting::Unsound(contradiction(
                            helper, input, &output, place, answer,
                        )));
                    }
                }
            }
        }
        Ok(vetting)
    }

    /// A `given` answer stands even if no reference passed its vetting, unless the accepted
    /// solutions suggest that it is only one of several: two print something else, or one prints
    /// what the solution did.
    pub fn defend_given_answer(
        &self,
        input: &str,
        given: &[u8],
        actual: &[u8],
        executor: &mut dyn Executor,
    ) -> Result<()> {
        let (mut others, mut sides_with_the_solution) = (Vec::new(), false);
        for reference in self.members.iter().filter(|reference| !reference.supplier().is_the_user())
        {
            let opinion = unless_broken(reference.opinion(
                &Question::new(input),
                self.limits,
                false,
                executor,
            ))?;
            let Some(Opinion::Printed(run)) = opinion else { continue };
            if self.checker.agrees(input, &run.stdout, given, executor)? {
                return Ok(());
            }
            sides_with_the_solution |= run.stdout.trim_ascii() == actual.trim_ascii();
            others.push(reference.name());
        }
        if others.len() < 2 && !sides_with_the_solution {
            return Ok(());
        }
        let fault =
            Diagnostic::new(msg!("answers-cannot-be-compared", names = Message::list(others)));
        Err(Error::CannotJudge(
            fault.help(on_input(input)).help(msg!("answers-cannot-be-compared-help")),
        ))
    }

    /// Whether the problem gives answers, and the first reference misses every one of them.
    pub fn misses_every_known_answer(&self, executor: &mut dyn Executor) -> Result<bool> {
        let Some(reference) = self.members.first() else { return Ok(false) };
        for KnownAnswer { input, answer, .. } in &self.known {
            match reference.opinion(&Question::new(input), self.limits, true, executor)? {
                Opinion::Printed(run)
                    if !self.checker.agrees(input, &run.stdout, answer.as_bytes(), executor)? => {}
                Opinion::Crashed(_) => {}
                Opinion::Printed(_) | Opinion::GaveUp => return Ok(false),
            }
        }
        Ok(!self.known.is_empty())
    }

    /// Tries a reference that no known answer and no other reference vouches for on `examples`. It
    /// must print something, and an accepted solution must read more than a first line.
    pub fn vet_on_examples(
        &self,
        place: usize,
        examples: &[String],
        executor: &mut dyn Executor,
    ) -> Result<()> {
        let reference = &self.members[place];
        let Some(Program { helper, .. }) = reference.program() else { return Ok(()) };
        let mut output_on = |input: &str| -> Result<Option<Vec<u8>>> {
            let question = Question { is_kept: true, ..Question::new(input) };
            let opinion = self.opinion(place, &question, false, executor)?;
            Ok(if let Opinion::Printed(run) = opinion { Some(run.stdout) } else { None })
        };
        let reads_input = helper.program.source.caller.is_none();
        let (mut ignores_the_rest, mut answers, mut prints) =
            (reads_input && !helper.supplier.is_the_user(), BTreeSet::new(), false);
        for input in examples {
            let Some(whole) = output_on(input)? else { continue };
            prints |= !whole.trim_ascii().is_empty();
            let first_line = input.split_inclusive('\n').next().unwrap_or_default();
            if ignores_the_rest && first_line.len() < input.len() {
                ignores_the_rest = output_on(first_line)?.as_ref() == Some(&whole);
                answers.insert(whole);
            }
            if prints && !ignores_the_rest {
                return Ok(());
            }
        }
        match examples.last() {
            Some(_) if !prints => {
                Err(Error::CannotJudge(helper.broken(msg!("reference-never-prints"))))
            }
            Some(input) if answers.len() > 2 => {
                Err(Error::CannotJudge(doubt(helper, msg!("reference-ignores-input"), input)))
            }
            _ => Ok(()),
        }
    }
}

/// The fault of a reference whose `output` is not the answer that is `given` at `place`.
pub fn contradiction(
    helper: &Helper,
    input: &str,
    output: &[u8],
    place: Message,
    given: &str,
) -> Diagnostic {
    let answer = text::glimpse(&String::from_utf8_lossy(output));
    doubt(
        helper,
        msg!("reference-fails-sample", path = place, answer = answer, given = text::glimpse(given)),
        input,
    )
}

pub fn doubt(helper: &Helper, cause: Message, input: &str) -> Diagnostic {
    helper.broken(cause).help(on_input(input))
}

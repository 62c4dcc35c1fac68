//! The references of a problem, which own all trust in an answer.
//!
//! They are vetted when first needed, and asked in order until enough of them agree.

mod reach;
mod record;
mod reference;
mod trust;
mod vetting;
mod vote;

use std::{sync::Arc, time::Duration};

use banrye_base::{
    error::{Error, Result},
    messages::{Message, msg},
    note::{Note, NoteKind},
    verdict::{Run, StatedLimits},
};
use banrye_run::program::{
    Executor, Mode,
    cache::{Memo, Records},
};
use once_cell::sync::OnceCell;
use tracing::debug;
pub use vote::Standard;

use self::{
    reference::{Opinion, Reference},
    vetting::{KnownAnswer, Vetting},
    vote::Voter,
};
use super::{Answer, Case, Checker, Expected, Unknown, Validator, unless_broken};
use crate::problem::{MOST_HEARD, Spec, Supplier};

/// How many references confirm an answer before a solution is blamed on it.
const CONFIRMATIONS: usize = 3;
/// A longer output is not kept for later checks. Nor is that of a slower run, since the time of
/// such a run sets the solution's limit and has to be measured under the same load.
const LONGEST_KEPT_BYTES: usize = 500;
const SLOWEST_KEPT_RUN: Duration = Duration::from_millis(250);

/// An input to answer, and how thoroughly.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub input: &'a str,
    /// How many votes are enough, if they agree.
    pub votes: usize,
    pub mode: Mode,
    pub standard: Standard<'a>,
    /// An accepted solution that is slow on a made-up input shows that the judge has no such test,
    /// so it is not waited for.
    pub is_made_up: bool,
    /// Whether each reference's output is kept for later checks. A suite keeps its own answers.
    pub is_kept: bool,
}

impl<'a> Question<'a> {
    /// Asks the first reference about one of the problem's own inputs.
    pub fn new(input: &'a str) -> Self {
        let (mode, standard) = (Mode::Warm, Standard::Majority);
        Self { input, votes: 1, mode, standard, is_made_up: false, is_kept: false }
    }

    pub fn about(case: &'a Case) -> Self {
        let is_made_up = case.is_made_up();
        let standard =
            if is_made_up { Standard::Consensus { excused: &[] } } else { Standard::Majority };
        let is_kept = case.lineage.ancestor.is_some();
        Self { standard, is_made_up, is_kept, ..Self::new(&case.input) }
    }

    /// As it is asked before a solution is blamed: of several references, in fresh processes.
    pub fn thoroughly(self) -> Self {
        Self { votes: CONFIRMATIONS, mode: Mode::Fresh, is_kept: true, ..self }
    }

    fn is_quick(&self) -> bool {
        self.mode == Mode::Warm
    }
}

/// What the references said about one input.
pub struct Poll {
    pub expected: Expected,
    /// Each output that was heard, with the place of its reference.
    outputs: Vec<(usize, Run)>,
    /// Whether those outputs differ.
    is_disputed: bool,
    /// The places of the references that crashed.
    crashed: Vec<usize>,
}

impl Poll {
    fn output_of(&self, place: usize) -> Option<&[u8]> {
        self.outputs.iter().find(|(other, _)| *other == place).map(|(_, run)| run.stdout.as_slice())
    }
}

pub struct References {
    /// In the order in which they are asked. A reference's place here is its name in an [`Answer`].
    members: Vec<Reference>,
    known: Vec<KnownAnswer>,
    checker: Arc<Checker>,
    limits: StatedLimits,
    quorum: usize,
    needs_no_answer: bool,
    /// Whether a known answer may be a string that is written without its quotes.
    may_lack_quotes: bool,
    records: Records,
    record: OnceCell<record::Record>,
    /// Runs on inputs that no suite holds, such as those that shrinking tries.
    pub(super) outputs: Memo<Run>,
}

impl References {
    pub(super) fn new(
        spec: &Spec,
        validator: &Validator,
        checker: &Arc<Checker>,
        records: &Records,
    ) -> Self {
        let built_in = spec.explainer().map(Reference::BuiltIn);
        Self {
            members: built_in
                .into_iter()
                .chain(spec.references.iter().map(Reference::of))
                .collect(),
            known: vetting::known_answers(spec, validator),
            checker: Arc::clone(checker),
            limits: spec.limits,
            quorum: spec.quorum,
            needs_no_answer: spec.needs_no_answer(),
            may_lack_quotes: spec
                .function
                .as_ref()
                .is_some_and(|function| function.may_lack_quotes),
            records: records.clone(),
            record: OnceCell::new(),
            outputs: Memo::new(records, "outputs"),
        }
    }

    /// Builds and vets references until those that are sound have so many `votes`.
    pub fn prepare(&self, votes: usize, executor: &mut dyn Executor) -> Result<()> {
        let mut ready = 0;
        for (place, reference) in self.members.iter().enumerate() {
            if ready < votes && !matches!(self.vetting(place, executor)?, Vetting::Unsound(_)) {
                ready += reference.votes();
            }
        }
        Ok(())
    }

    /// Builds the reference at `place`, if there is one.
    pub fn prepare_one(&self, place: usize, executor: &mut dyn Executor) -> Result<()> {
        let program = self.members.get(place).and_then(Reference::program);
        program.map_or(Ok(()), |program| program.helper.build(executor))
    }

    pub fn answer(&self, question: Question, executor: &mut dyn Executor) -> Result<Expected> {
        Ok(self.poll(question, executor)?.expected)
    }

    /// Asks the sound references in order. It is an error if there are some and none is sound, or
    /// if the user's own crashes.
    pub fn poll(&self, question: Question, executor: &mut dyn Executor) -> Result<Poll> {
        let (mut outputs, mut camps, mut objectors) =
            (Vec::new(), Vec::<Vec<Voter>>::new(), Vec::new());
        let (mut first_fault, mut silence, mut heard) = (None, Unknown::NoReference, 0);
        let mut crashed = Vec::new();
        for (place, reference) in self.members.iter().enumerate() {
            let support: usize = camps.iter().flatten().map(|(_, votes)| votes).sum();
            let is_settled = camps.len() == 1 && support >= question.votes.max(self.quorum);
            if is_settled && objectors.is_empty() || heard == MOST_HEARD {
                break;
            }
            if let Vetting::Unsound(fault) = self.vetting(place, executor)? {
                first_fault.get_or_insert(fault);
                continue;
            }
            heard += 1;
            let (voter, is_the_users) =
                ((place, reference.votes()), reference.supplier().is_the_user());
            match self.opinion(place, &question, outputs.is_empty(), executor)? {
                Opinion::Printed(run) => {
                    self.join_a_camp(
                        voter,
                        &run.stdout,
                        &mut camps,
                        &outputs,
                        question.input,
                        executor,
                    )?;
                    outputs.push((place, run));
                }
                Opinion::Crashed(run) if is_the_users && !question.is_made_up => {
                    return Err(self.helper(place).failed(&run, Some(question.input), executor));
                }
                Opinion::Crashed(_) => {
                    silence = Unknown::ReferenceUnsound;
                    objectors.push(voter);
                    crashed.push(place);
                }
                Opinion::GaveUp => {
                    silence = Unknown::ReferenceTooSlow;
                    // The fastest accepted solution is asked first, so the others are no use then.
                    if outputs.is_empty() && !is_the_users {
                        break;
                    }
                    objectors.extend(reference.speaks_for_the_time_limit().then_some(voter));
                }
            }
            if question.is_made_up && question.is_quick() && outputs.is_empty() {
                break;
            }
        }
        if let (0, Some(fault)) = (heard, first_fault) {
            return Err(Error::CannotJudge(fault.clone()));
        }
        let expected = match vote::winner(&camps, &objectors, question.standard) {
            Some(camp)
                if camps[camp].iter().map(|(_, votes)| votes).sum::<usize>() >= self.quorum =>
            {
                Expected::Known(self.answer_of(question.input, &camps[camp], &outputs, &objectors))
            }
            _ if self.needs_no_answer => {
                let mut answer = Answer::default();
                answer.is_unneeded = true;
                Expected::Known(answer)
            }
            _ if outputs.is_empty() => Expected::Unknown(silence),
            _ => Expected::Unknown(Unknown::ReferencesDisagree),
        };
        if camps.len() > 1 || !objectors.is_empty() {
            debug!(
                input = banrye_base::text::glimpse(question.input),
                ?camps,
                ?objectors,
                "the references differ"
            );
        }
        Ok(Poll { expected, outputs, is_disputed: camps.len() > 1, crashed })
    }

    /// What the reference at `place` makes of an input, or made of it in an earlier check.
    fn opinion(
        &self,
        place: usize,
        question: &Question,
        is_first: bool,
        executor: &mut dyn Executor,
    ) -> Result<Opinion> {
        let (reference, key) = (&self.members[place], (place, question.is_quick(), question.input));
        // The user may have corrected some file that their reference reads, so it is asked anew
        // before a solution is blamed.
        let must_run = reference.supplier().is_the_user() && !question.is_quick();
        let is_kept = question.is_kept && reference.program().is_some() && !must_run;
        if is_kept && let Some(run) = self.outputs.recall(key) {
            return Ok(Opinion::Printed(run));
        }
        let opinion = reference.opinion(question, self.limits, is_first, executor)?;
        if let Opinion::Printed(run) = &opinion
            && is_kept
            && run.stdout.len() + run.stderr.len() <= LONGEST_KEPT_BYTES
            && run.cpu <= SLOWEST_KEPT_RUN
        {
            self.outputs.remember(key, run.clone());
        }
        Ok(opinion)
    }

    /// Puts `voter` with those that agree with its `output`, or in a camp of its own.
    fn join_a_camp(
        &self,
        voter: Voter,
        output: &[u8],
        camps: &mut Vec<Vec<Voter>>,
        outputs: &[(usize, Run)],
        input: &str,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        for camp in camps.iter_mut() {
            let (_, founder) = outputs
                .iter()
                .find(|(place, _)| *place == camp[0].0)
                .expect("a camp has an output");
            // A checker fails where the founder's own output is wrong, or the newcomer's is better.
            if unless_broken(self.checker.agrees(input, output, &founder.stdout, executor))?
                == Some(true)
            {
                camp.push(voter);
                return Ok(());
            }
        }
        camps.push(vec![voter]);
        Ok(())
    }

    fn answer_of(
        &self,
        input: &str,
        camp: &[Voter],
        outputs: &[(usize, Run)],
        objectors: &[Voter],
    ) -> Answer {
        let supporters: Vec<_> = camp.iter().map(|&(place, _)| place).collect();
        let (place, run) = outputs
            .iter()
            .find(|(place, _)| supporters.contains(place))
            .expect("a camp has an output");
        let mut answer = Answer::given(run.stdout.clone());
        if let Some(program) = self.members[*place]
            .program()
            .filter(|_| !self.members[*place].supplier().is_the_user())
        {
            let limits = program.helper.program.limits(self.limits);
            answer.time_share = run.cpu.div_duration_f64(limits.cpu);
            answer.charge_share = program
                .helper
                .program
                .source
                .charge(input, run)
                .time()
                .div_duration_f64(limits.cpu);
            answer.memory_share = run.memory as f64 / limits.memory as f64;
        }
        let heard = outputs
            .iter()
            .map(|(place, _)| *place)
            .chain(objectors.iter().map(|&(place, _)| place));
        answer.dissenters = heard.filter(|place| !supporters.contains(place)).collect();
        answer.supporters = supporters;
        answer
    }

    /// The answer to a valid input, however long it takes. With few references there is no vote to
    /// hold, and the first that builds answers.
    pub fn solve(&self, input: &str, executor: &mut dyn Executor) -> Result<Vec<u8>> {
        if self.members.len() >= CONFIRMATIONS
            && let Some(Expected::Known(answer)) =
                unless_broken(self.answer(Question::new(input).thoroughly(), executor))?
        {
            return Ok(answer.output);
        }
        let mut first_fault = None;
        for reference in &self.members {
            let helper = match reference {
                Reference::BuiltIn(problem) => return Ok(problem.solve(input).into_bytes()),
                Reference::Program(program) => &program.helper,
            };
            match helper.run(&helper.patient_call(input), executor) {
                Ok(execution) if execution.run.succeeded() => return Ok(execution.run.stdout),
                Ok(execution) => return Err(helper.failed(&execution.run, Some(input), executor)),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        Err(first_fault.unwrap_or_else(|| Error::cannot_judge(msg!("needs-reference"))))
    }

    pub fn name(&self, place: usize) -> Message {
        self.members[place].name()
    }

    /// The places of the references that have passed their vetting so far.
    pub fn sound_places(&self) -> impl Iterator<Item = usize> {
        (0..self.members.len()).filter(|&place| {
            self.members[place].program().is_none_or(|program| {
                matches!(program.vetting.get(), Some(Vetting::Sound | Vetting::SpacedOtherwise))
            })
        })
    }

    /// Names the references that have failed their vetting so far. Any repository of solutions has
    /// a few unfinished files, so one of those is named only if no reference is left.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        let faults = self.members.iter().filter_map(|reference| {
            match reference.program()?.vetting.get()? {
                Vetting::Unsound(fault) => Some((reference.supplier(), fault)),
                Vetting::Sound | Vetting::SpacedOtherwise => None,
            }
        });
        let is_none_left = faults.clone().count() == self.members.len();
        let is_worth_a_note = move |supplier| {
            is_none_left || !matches!(supplier, Supplier::Solutions | Supplier::Peer)
        };
        faults.filter(move |&(supplier, _)| is_worth_a_note(supplier)).map(|(_, fault)| {
            Note::new(NoteKind::UnusableFile, msg!("note-helper-left-out", reason = fault))
        })
    }

    fn helper(&self, place: usize) -> &super::Helper {
        &self.members[place].program().expect("a built-in reference is never at fault").helper
    }
}

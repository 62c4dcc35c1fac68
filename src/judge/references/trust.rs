//! How far an answer can be trusted, by what is known of the references behind it.

use std::path::Path;

use banrye_base::{
    error::{Error, Result},
    messages::{Message, msg},
    verdict::{Verdict, compare},
};
use banrye_run::program::{Executor, Source};

use super::{
    Poll, References,
    reference::Reference,
    vetting::{self, Vetting},
};
use crate::{judge::Answer, problem::Supplier};

impl References {
    /// Whether the reference behind an `earlier` answer to `input` has given another in `poll`.
    pub fn has_wavered(
        &self,
        input: &str,
        earlier: &Answer,
        poll: &Poll,
        executor: &mut dyn Executor,
    ) -> Result<bool> {
        let again = earlier.supporters.first().and_then(|&place| poll.output_of(place));
        match again.filter(|&again| !earlier.is_abridged() && again != earlier.output) {
            Some(again) => Ok(!self.checker.agrees(input, again, &earlier.output, executor)?),
            None => Ok(false),
        }
    }

    /// Whether every reference behind the answer refuses the spacing of `actual`. One that spaces
    /// the problem's own answers otherwise has no say.
    pub fn all_refuse_the_spacing(
        &self,
        poll: &Poll,
        actual: &[u8],
        executor: &mut dyn Executor,
    ) -> Result<bool> {
        let mut refusals = Vec::new();
        for &place in poll.expected.answer().into_iter().flat_map(|answer| &answer.supporters) {
            if let (Vetting::Sound, Some(output)) =
                (self.vetting(place, executor)?, poll.output_of(place))
            {
                refusals.push(compare(actual, output, self.checker.tolerance()) != Verdict::Ok);
            }
        }
        Ok(!refusals.is_empty() && !refusals.contains(&false))
    }

    /// Whether the first reference behind `answer` overflows or reads outside a container on `input`.
    /// A program that overflows even where its answer is known to be right, as in a hash, may do so
    /// on the problem's own inputs too.
    pub fn misbehaves(
        &self,
        input: &str,
        answer: &Answer,
        is_varied: bool,
        executor: &mut dyn Executor,
    ) -> Result<bool> {
        let program = answer.supporters.first().and_then(|&place| self.members[place].program());
        let Some(program) = program else { return Ok(false) };
        let mut stops = |input, counts_overflow| {
            program.misbehaves_on(input, counts_overflow, self.limits, executor)
        };
        if !stops(input, true)? {
            return Ok(false);
        }
        match self.known.first().filter(|_| !is_varied) {
            Some(known) if stops(&known.input, true)? => stops(input, false),
            _ => Ok(true),
        }
    }

    /// Whether every reference behind `answer` is in a language whose integers can overflow.
    pub fn may_all_overflow(&self, answer: &Answer) -> bool {
        answer.supporters.iter().all(|&place| {
            let program = self.members[place].program();
            program.is_some_and(|it| it.helper.program.source.language.wide_integer().is_some())
        })
    }

    /// The votes that an answer would have if every reference gave it.
    pub fn most_votes(&self) -> usize {
        self.members.iter().map(Reference::votes).sum()
    }

    /// The source of the reference at `place`, unless it is built in.
    pub fn source(&self, place: usize) -> Option<&Source> {
        Some(&self.members[place].program()?.helper.program.source)
    }

    /// The votes behind `answer`.
    pub fn votes_for(&self, answer: &Answer) -> usize {
        answer.supporters.iter().map(|&place| self.members[place].votes()).sum()
    }

    /// Whether `answer` rests on one reference that no known answer has tested.
    pub fn is_untested(&self, answer: &Answer) -> bool {
        self.known.is_empty() && self.votes_for(answer) == 1
    }

    /// Whether `answer` comes from the user's own programs.
    pub fn is_the_users(&self, answer: &Answer) -> bool {
        self.has_the_users(&answer.supporters)
    }

    /// Whether one of the references at `places` is the user's own.
    pub fn has_the_users<'a>(&self, places: impl IntoIterator<Item = &'a usize>) -> bool {
        places.into_iter().any(|&place| self.members[place].supplier().is_the_user())
    }

    /// Fails unless `answer` may overrule the one that the user `gave` in `file`. Such a file is
    /// often the solution's own last output, but it counts as much as one untried program does.
    pub fn overrule(&self, input: &str, answer: &Answer, file: &Path, given: &str) -> Result<()> {
        let place = answer.supporters[0];
        let is_trusted = match self.members[place].supplier() {
            Supplier::BuiltIn | Supplier::Library | Supplier::Package => true,
            _ if self.is_the_users(answer) => self.votes_for(answer) > 1,
            _ => !self.is_untested(answer),
        };
        if is_trusted {
            return Ok(());
        }
        let file = msg!("verbatim", text = file);
        Err(Error::CannotJudge(vetting::contradiction(
            self.helper(place),
            input,
            &answer.output,
            file,
            given,
        )))
    }

    /// The error for the first reference behind `answer`.
    pub fn blame(&self, answer: &Answer, cause: Message, input: &str) -> Error {
        Error::CannotJudge(vetting::doubt(self.helper(answer.supporters[0]), cause, input))
    }
}

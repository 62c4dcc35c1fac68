//! How the references fare on a spread of the problem's own inputs.

use std::collections::BTreeSet;

use banrye_base::error::Result;
use banrye_run::program::Executor;
use serde::{Deserialize, Serialize};

use super::{Question, References};
use crate::{judge::unless_broken, problem::Supplier};

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    /// The places of the references that crashed, or were outvoted, on some valid input.
    pub flawed: BTreeSet<usize>,
    /// Whether their outputs differ so often that a bug in one of them is not the likely cause.
    pub do_they_differ: bool,
}

/// Gives valid inputs.
type Inputs<'a> = &'a dyn Fn(&mut dyn Executor) -> Result<Vec<String>>;

impl References {
    /// Tries the references on `inputs`, once for all the checks of this problem.
    pub fn record(&self, inputs: Inputs, executor: &mut dyn Executor) -> Result<&Record> {
        let make = || {
            let (mut record, mut disputes, inputs) = (Record::default(), 0, inputs(executor)?);
            for input in &inputs {
                let question = Question { votes: super::CONFIRMATIONS, ..Question::new(input) };
                let Some(poll) = unless_broken(self.poll(question, executor))? else { continue };
                let outvoted = poll.expected.answer().map(|answer| &answer.dissenters);
                record.flawed.extend(poll.crashed.iter().chain(outvoted.into_iter().flatten()));
                disputes += usize::from(poll.is_disputed);
                record.do_they_differ |= poll.is_disputed && poll.expected.answer().is_none();
            }
            record.do_they_differ |= 4 * disputes > inputs.len();
            Ok(record)
        };
        self.record.get_or_try_init(|| self.records.read_or_make("record", make))
    }

    /// Whether the reference at `place` is some stranger's accepted solution, which only the judge's
    /// own tests vouch for.
    pub fn is_borrowed(&self, place: usize) -> bool {
        matches!(self.members[place].supplier(), Supplier::Solutions | Supplier::Peer)
    }
}

//! Two calls of a function in one process, as on a judge where globals carry over from test to test.

use banrye_base::error::Result;
use banrye_run::program::Executor;

use super::{CaseSource, IsRepeat};
use crate::{
    judge::{Case, fingerprint},
    problem::Spec,
};

/// Every pair of some calls that the solution gets right alone, the shortest pairs first.
pub struct Sequences(Vec<Case>);

impl Sequences {
    pub fn new(spec: &Spec, passed: Vec<Case>) -> Self {
        let Some(interface) = spec.interface().filter(|_| spec.judge.keeps_state) else {
            return Self(Vec::new());
        };
        let as_a_call = |case: Case| {
            let input = interface.call(&interface.arguments(&case.input).ok()?);
            (case.is_short() && case.answer().is_some()).then_some(Case { input, ..case })
        };
        let calls: Vec<_> = passed.into_iter().filter_map(as_a_call).collect();
        let after = |first: &Case, second: &Case| Case {
            input: first.input.clone() + &second.input,
            assurance: first.assurance.min(second.assurance),
            ..second.clone()
        };
        let mut pairs: Vec<_> =
            calls.iter().flat_map(|it| calls.iter().map(move |other| after(it, other))).collect();
        pairs.sort_by_key(|case| case.input.len());
        Self(pairs)
    }
}

impl CaseSource for Sequences {
    fn len(&self) -> Option<u64> {
        Some(self.0.len() as u64)
    }

    fn case(&self, index: u64, is_repeat: IsRepeat, _: &mut dyn Executor) -> Result<Option<Case>> {
        Ok(Some(self.0[index as usize].clone()).filter(|case| !is_repeat(fingerprint(&case.input))))
    }
}

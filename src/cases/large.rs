//! The problem's own large inputs: the tests that programs print, and then the generator's largest.

use banrye_base::error::Result;
use banrye_format::{Size, mix};
use banrye_run::program::Executor;
use once_cell::sync::OnceCell;

use super::{
    CaseSource, IsRepeat, Suite,
    stored::{Making, Place},
};
use crate::judge::Case;

pub struct LargeTests<'a>(pub &'a Suite<'a>);

impl CaseSource for LargeTests<'_> {
    fn len(&self) -> Option<u64> {
        let generators = self.0.generators;
        Some(generators.rules.spec.large_tests.len() as u64 + u64::from(generators.are_endless()))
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
        let Suite { generators, store, seed, .. } = *self.0;
        let is_a_test = (index as usize) < generators.rules.spec.large_tests.len();
        // The validator may refuse what an inferred format takes for the largest input.
        let variations = if is_a_test { 0 } else { 2 };
        let draft = |number: usize, executor: &mut dyn Executor| match number {
            _ if is_a_test => generators.large_test(index as usize, executor),
            _ if number < variations => self.0.variation(
                (0, mix(!seed, 0), Size::LARGEST),
                number,
                &OnceCell::new(),
                executor,
            ),
            _ => generators.own_input(0, mix(!seed, 0), Size::LARGEST, executor),
        };
        let admit = |(_, case), executor: &mut dyn Executor| {
            generators.rules.admit_if_plausible(case, 1, executor)
        };
        let chunk = if is_a_test { format!("test-{index}") } else { format!("{seed}-largest") };
        let making = Making { drafts: variations + 1, draft: &draft, admit: &admit };
        store.find_or_make(Some(Place { chunk, index: None }), &making, is_repeat, executor)
    }
}

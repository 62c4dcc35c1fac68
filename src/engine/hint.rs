//! A check, and then a look for the faulty line.

use banrye_base::{cancel::Cancel, error::Result};
use banrye_format::mix;
use banrye_run::program::{Effort, Executable, Source};

use super::{Engine, Report, Request, check::Prepared};
use crate::{
    cases::Generators,
    hint::{Hint, Investigation, Verification},
    judge::{Case, Judge, unless_broken},
    search::{Budget, Events, Finding, Options, Search},
};

impl Engine {
    /// There is a hint if the check finds a counterexample. If `cancel` is raised after that, the hint
    /// holds what was known by then.
    pub fn hint(
        &self,
        request: &Request,
        wants_steps: bool,
        events: Events,
        cancel: &Cancel,
    ) -> Result<(Report, Option<Hint>)> {
        let prepared = self.prepare(request, events, cancel)?;
        let mut report = self.check_prepared(request, &prepared, events, cancel)?;
        let Some(found) = report.counterexample().filter(|_| !report.interrupted) else {
            return Ok((report, None));
        };
        let Prepared { rules, entry, solution, .. } = &prepared;
        let mut executor = self.worker(request, cancel);
        let (generators, solution) =
            (Generators::new(rules), Executable::new(solution.clone(), Effort::Judge, None));
        let users_cases = self.users_cases(request, entry, &generators, &mut *executor)?;
        let judge = Judge::new(rules, &solution, &generators);
        let search = Search {
            judge: &judge,
            users_cases: &users_cases,
            generators: &generators,
            options: request.options,
            events,
        };
        let verify = |edited: &Source| {
            self.verify(&Request { solution: edited, ..*request }, &prepared, cancel)
        };
        let investigation = Investigation {
            search: &search,
            found,
            notes: &report.notes,
            original: request.solution,
            verify: &verify,
            wants_steps,
        };
        let outcome = investigation.run(executor);
        self.store(rules);
        let (hint, interrupted) = outcome?;
        report.interrupted = interrupted;
        Ok((report, Some(hint)))
    }

    /// A usual check of an edited solution, with a seed that has had no part in choosing the edit.
    fn verify(
        &self,
        request: &Request,
        prepared: &Prepared,
        cancel: &Cancel,
    ) -> Result<Verification> {
        let options = Options {
            budget: Budget::Usual,
            seed: mix(request.options.seed, 1),
            ..request.options
        };
        let search = self.build_and_search(
            &Request { options, ..*request },
            prepared,
            &|_| {},
            self.worker(request, cancel),
        );
        let conclusion = unless_broken(search)?;
        cancel.check()?;
        Ok(match conclusion.map(|it| (it.finding, it.tally.compared)) {
            Some((Finding::Nothing, cases)) if cases > 0 => Verification::Passed { cases },
            Some((Finding::Counterexample(found), _)) if !found.verdict.is_about_cost() => {
                let case = Case { assurance: found.assurance, ..found.case() };
                Verification::Failed(case.answer().is_some().then(|| Box::new(case)))
            }
            _ => Verification::Failed(None),
        })
    }
}

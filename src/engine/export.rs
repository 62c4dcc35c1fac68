//! A strong set of tests with their answers, for a judge of one's own.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    path::PathBuf,
};

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    messages::msg,
    verdict::Outcome,
};
use banrye_run::program::{Effort, Executable, Executor, Mode, Source, Worker};
use parking_lot::Mutex;

use super::{
    Engine,
    audit::{Skipped, Survey},
};
use crate::{
    cases::{CaseSource, FixedTests, Generators, LargeTests, StoredCases, Suite, WorstCases},
    judge::{
        Answer, Assurance, Case, Expected, Judge, Origin, Question, Rules, fingerprint,
        unless_broken,
    },
    problem::Catalogue,
    search::{Counterexample, Options, in_parallel},
};

/// The small tests are chosen from so many of the suite's slots.
const SLOTS: u64 = 400;
const MOST_EDGES: usize = 20;
const MOST_SMALL: usize = 20;
const MOST_WORST: u64 = 10;

pub struct ExportedTest {
    /// The word in its name, such as `edge`.
    pub kind: &'static str,
    pub input: String,
    pub answer: Vec<u8>,
}

/// What a folder of solutions adds to an export.
#[derive(Default)]
pub struct Opposition {
    pub tests: Vec<ExportedTest>,
    /// How many solutions those tests fail.
    pub wrong: usize,
    /// The solutions that no test is known to fail.
    pub unbeaten: Vec<PathBuf>,
    pub skipped: Vec<Skipped>,
}

impl Engine {
    /// The problem's own tests, its edges, small inputs with varied answers, and its worst cases.
    pub fn export(&self, rules: &Rules, options: Options) -> Result<Vec<ExportedTest>> {
        let (spec, generators, store) =
            (&rules.spec, Generators::new(rules), StoredCases::new(rules));
        if spec.needs_no_answer() || spec.interactor.is_some() || !spec.can_answer() {
            return Err(spec.lacking([if spec.interactor.is_some() {
                msg!("export-interactive")
            } else {
                msg!("needs-reference")
            }]));
        }
        let worker = |_| {
            Box::new(Worker::new(&self.builder, Cancel::default(), !options.cold))
                as Box<dyn Executor>
        };
        let mut executors: Vec<_> = (0..options.jobs.get()).map(worker).collect();
        let suite = Suite::new(&generators, &store, options.seed, false);
        suite.enumerate(&mut *executors[0])?;
        let worst = WorstCases::probes(&suite, &mut *executors[0])?.at_full_size(&[]);
        let mut cases_of = |source: &dyn CaseSource, most: u64| -> Result<Vec<Case>> {
            let indices: Vec<_> = (0..source.len().unwrap_or(most).min(most)).collect();
            let cases = in_parallel(&indices, None, &mut executors, |&index, executor| {
                source.case(index, &|_| false, executor)
            })?;
            Ok(cases.into_iter().flatten().collect())
        };
        let (mut edges, small): (Vec<_>, Vec<_>) = cases_of(&suite.part(0..SLOTS, None), SLOTS)?
            .into_iter()
            .partition(|it| it.lineage.origin == Origin::Edge);
        // The shortest inputs that were enumerated are edges of any problem.
        let mut shortest = small.clone();
        shortest.sort_by_key(|case| case.input.len());
        edges.extend(shortest.into_iter().take(3));
        let large =
            [cases_of(&LargeTests(&suite), u64::MAX)?, cases_of(&worst, MOST_WORST)?].concat();
        let kinds = [
            ("given", cases_of(&FixedTests::new(rules), u64::MAX)?),
            ("edge", spread(edges, MOST_EDGES)),
            ("small", spread(small, MOST_SMALL)),
            ("large", large),
        ];
        let mut met = HashSet::new();
        let all = kinds
            .into_iter()
            .flat_map(|(kind, cases)| cases.into_iter().map(move |case| (kind, case)));
        let all: Vec<_> = all.filter(|(_, case)| met.insert(fingerprint(&case.input))).collect();
        let tests = in_parallel(&all, None, &mut executors, |(kind, case), executor| {
            let answer = confirmed_answer(rules, case, executor)?;
            Ok(answer.map(|answer| ExportedTest { kind, input: case.input.clone(), answer }))
        });
        self.store(rules);
        let tests: Vec<_> = tests?.into_iter().flatten().collect();
        if tests.is_empty() { Err(spec.lacking([msg!("needs-inputs")])) } else { Ok(tests) }
    }

    /// As few counterexamples as fail all the wrong solutions of `survey`.
    pub fn oppose(
        &self,
        rules: &Rules,
        mut survey: Survey,
        catalogue: &Catalogue,
        options: Options,
    ) -> Result<Opposition> {
        let (root, cancel) = (survey.root.clone(), Cancel::default());
        let state = Mutex::new((
            Opposition { skipped: std::mem::take(&mut survey.skipped), ..Opposition::default() },
            Vec::new(),
        ));
        self.audit(survey, catalogue, options, &cancel, |examined| {
            let (opposition, wrong) = &mut *state.lock();
            let result = match examined {
                Ok(result) => result,
                Err(skipped) => return opposition.skipped.push(skipped),
            };
            let found = result.report.counterexample().filter(|it| it.outcome() == Outcome::Failed);
            match found.map(Counterexample::case).filter(|case| case.answer().is_some()) {
                Some(case) => wrong.push((result.path, result.report.language_id.clone(), case)),
                None if result.report.compile_error().is_some() => {}
                None => opposition.unbeaten.push(result.path),
            }
        });
        cancel.check()?;
        let (mut opposition, mut wrong) = state.into_inner();
        wrong.sort_by_key(|(path, _, case)| (case.input.len(), path.clone()));
        opposition.unbeaten.sort();
        let (generators, executor) = (Generators::new(rules), &mut *self.executor());
        let mut victims = vec![BTreeSet::new(); wrong.len()];
        for (place, (path, language, _)) in wrong.iter().enumerate() {
            let source =
                Source::load(&root.join(path), &self.languages, Some(language))?.with_companions();
            let solution = Executable::new(rules.spec.fit(&source)?, Effort::Judge, None);
            let judge = Judge::new(rules, &solution, &generators);
            for (other, (.., case)) in
                wrong.iter().enumerate().filter(|(other, it)| *other == place || it.2.is_short())
            {
                let mut fails = || {
                    Ok::<_, Error>(
                        judge
                            .screen_within(case.clone(), judge.time_limit(), Mode::Fresh, executor)?
                            .grade
                            .fault()
                            .is_some(),
                    )
                };
                victims[other].extend((other == place || fails()?).then_some(place));
            }
        }
        let test = |place: usize| {
            let case = &wrong[place].2;
            ExportedTest {
                kind: "against",
                input: case.input.clone(),
                answer: case.answer().map(|it| it.output.clone()).unwrap_or_default(),
            }
        };
        Ok(Opposition {
            tests: cover(victims).into_iter().map(test).collect(),
            wrong: wrong.len(),
            ..opposition
        })
    }
}

/// The answer to `case`, if both would be proof enough against a solution.
fn confirmed_answer(
    rules: &Rules,
    case: &Case,
    executor: &mut dyn Executor,
) -> Result<Option<Vec<u8>>> {
    if let Some(answer) = case.answer().filter(|it| it.is_given()) {
        return Ok(Some(answer.output.clone()));
    }
    let is_valid = case.is_validated || rules.validator.accepts(&case.input, executor)?;
    let expected =
        unless_broken(rules.references.answer(Question::about(case).thoroughly(), executor))?;
    let is_vouched_for = |answer: &&Answer| {
        case.assurance != Assurance::Guessed
            || rules.validator.has_program()
                && rules.references.votes_for(answer) >= 2
                && !answer.is_void()
    };
    Ok(expected
        .as_ref()
        .and_then(Expected::answer)
        .filter(|_| is_valid)
        .filter(is_vouched_for)
        .map(|it| it.output.clone()))
}

/// The `most` cases that differ most in their answers and in their lengths.
fn spread(mut cases: Vec<Case>, most: usize) -> Vec<Case> {
    let (mut by_answer, mut by_length) = (HashMap::<_, usize>::new(), HashMap::<_, usize>::new());
    let before = |count: &mut usize| std::mem::replace(count, *count + 1);
    cases.sort_by_cached_key(|case| {
        before(by_answer.entry(case.answer().map(|it| it.output.clone())).or_default()) * 2
            + before(by_length.entry(case.input.len().max(1).pow(2).ilog2()).or_default())
    });
    cases.truncate(most);
    cases.sort_by_key(|case| case.input.len());
    cases
}

/// The places of a few of `sets` that together hold all that any holds. The earlier is preferred.
fn cover(mut sets: Vec<BTreeSet<usize>>) -> Vec<usize> {
    let mut chosen = Vec::new();
    while let Some(best) =
        (0..sets.len()).rev().max_by_key(|&it| sets[it].len()).filter(|&it| !sets[it].is_empty())
    {
        let covered = sets[best].clone();
        sets.iter_mut().for_each(|set| set.retain(|it| !covered.contains(it)));
        chosen.push(best);
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_that_fails_several_solutions_stands_for_theirs() {
        let sets = [vec![0], vec![0, 1, 2], vec![2], vec![3], vec![3]];
        assert_eq!(cover(sets.map(BTreeSet::from_iter).into()), [1, 3]);
    }
}

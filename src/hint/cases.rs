//! Small cases on which the solution fails, and others on which it passes.

use std::{
    collections::{BTreeMap, HashSet},
    time::{Duration, Instant},
};

use banrye_base::{error::Result, verdict::Run};
use banrye_run::program::{Coverage, Editable, Executor, Mode};

use super::{nearest, ranking::Reach};
use crate::{
    cases::{CaseSource, FixedTests, StoredCases, Suite},
    judge::{Assurance, Case, Grade, Origin, fingerprint, unless_broken},
    search::{Budget, Counterexample, Search, in_parallel},
};

const LONGEST_INPUT: usize = 2000;
/// So many of the suite's slots are run, and so many neighbours of the counterexample, each for so long.
const SLOTS: u64 = 320;
const NEIGHBOURS: usize = 120;
const GATHERING: Duration = Duration::from_millis(400);
const PATIENCE: Duration = Duration::from_millis(300);
/// Edits are tried on at most so many cases of each kind.
const MOST_FAILING: usize = 24;
const MOST_PASSING: usize = 64;

#[derive(Clone)]
pub struct Test {
    pub case: Case,
    pub fails: bool,
    /// How far the solution's output is from the answer.
    pub gap: usize,
    /// The time that the solution took.
    pub cpu: Duration,
    /// Unknown until the build that tells it has behaved as the solution does.
    pub coverage: Option<Coverage>,
}

/// The counterexample is the first that fails, and the input nearest to it the first that passes.
#[derive(Default)]
pub struct Tests {
    pub failing: Vec<Test>,
    pub passing: Vec<Test>,
}

impl Tests {
    pub fn new(counterexample: Test, neighbours: Vec<Test>, drawn: Vec<Test>) -> Self {
        let input = counterexample.case.input.clone();
        // Neighbours tell the cause from its accidents, and drawn cases reach the rest of the code.
        let turns = (0..drawn.len().max(neighbours.len()))
            .flat_map(|it| [drawn.get(it), neighbours.get(it)]);
        let mut met = HashSet::new();
        let all = [&counterexample].into_iter().chain(turns.flatten());
        let all = all.filter(|test| met.insert(fingerprint(&test.case.input))).cloned();
        let (mut failing, mut passing): (Vec<_>, Vec<_>) = all.partition(|test| test.fails);
        let distance = |&place: &usize| nearest::distance(&input, &passing[place].case.input);
        if let Some(place) = (0..passing.len()).filter(|_| is_small(&input)).min_by_key(distance) {
            passing[..=place].rotate_right(1);
        }
        spread_the_answers(&mut failing);
        spread_the_answers(&mut passing);
        failing.truncate(MOST_FAILING);
        passing.truncate(MOST_PASSING);
        Self { failing, passing }
    }

    pub fn nearest_pass(&self) -> Option<&Case> {
        self.passing
            .first()
            .map(|test| &test.case)
            .filter(|_| is_small(&self.failing[0].case.input))
    }

    /// How many of the failing and of the passing cases reach each line.
    pub fn spectrum(&self, program: &Editable) -> BTreeMap<usize, Reach> {
        let mut lines = BTreeMap::<usize, Reach>::new();
        for (site, line) in program.lines_of_sites() {
            let reach = self.reach(site);
            lines.entry(line).and_modify(|other| *other = reach.or_worse(*other)).or_insert(reach);
        }
        lines
    }

    pub fn reach(&self, site: usize) -> Reach {
        let count = |tests: &[Test]| {
            let known = tests.iter().filter_map(|test| test.coverage.as_ref());
            (known.clone().filter(|it| it.sites.contains(&site)).count(), known.count())
        };
        Reach { failing: count(&self.failing), passing: count(&self.passing) }
    }
}

/// Puts one case of each answer first, so that an edit which always prints one answer is soon found out.
fn spread_the_answers(tests: &mut [Test]) {
    let mut counts = BTreeMap::<Option<Vec<u8>>, usize>::new();
    tests.sort_by_cached_key(|test| {
        let count = counts.entry(test.case.answer().map(|it| it.output.clone())).or_default();
        *count += 1;
        *count
    });
}

/// How many tokens an output has too many or too few. A run that ends badly is as near as none can get.
pub fn gap(run: &Run, case: &Case) -> usize {
    let Some(answer) = case.answer().filter(|_| run.succeeded()) else { return 0 };
    let mut counts = BTreeMap::<&[u8], isize>::new();
    for (text, sign) in [(&run.stdout, 1), (&answer.output, -1)] {
        let tokens = text[..text.len().min(LONGEST_INPUT)].split(u8::is_ascii_whitespace);
        tokens
            .filter(|token| !token.is_empty())
            .for_each(|token| *counts.entry(token).or_default() += sign);
    }
    // A wrong token is one too many and one too few, and to print nothing is no better.
    let side = |sign: isize| {
        counts.values().map(|count| (count * sign).max(0).unsigned_abs()).sum::<usize>()
    };
    side(1).max(side(-1))
}

pub fn is_small(input: &str) -> bool {
    input.len() <= LONGEST_INPUT
}

pub fn of_counterexample(found: &Counterexample) -> Test {
    let mut case = found.case().validated();
    case.assurance = found.assurance.max(Assurance::Specified);
    let cpu = if found.verdict.is_about_cost() { Duration::ZERO } else { found.run.cpu };
    Test { gap: gap(&found.run, &case), case, fails: true, cpu, coverage: None }
}

/// The problem's own small cases, and then inputs that differ little from the counterexample.
pub fn around(
    search: &Search,
    counterexample: &Test,
    executors: &mut [Box<dyn Executor>],
) -> Result<(Vec<Test>, Vec<Test>)> {
    let Search { judge, generators, options, .. } = search;
    let store = StoredCases::new(judge.rules);
    let suite = Suite::new(generators, &store, options.seed, false);
    if generators.are_endless() {
        generators.prepare(Suite::SECOND_OPINION, &*executors[0]);
        suite.enumerate(&mut *executors[0])?;
    }
    let patience = PATIENCE.max(4 * counterexample.cpu);
    let gathering = match options.budget {
        Budget::Given { time: Some(time), .. } => GATHERING.max(time / 8),
        _ => GATHERING + 8 * counterexample.cpu,
    };
    let test = |case: Option<Case>, executor: &mut dyn Executor| {
        let is_of_use = |case: &Case| {
            is_small(&case.input) && case.answer().is_some_and(|it| !it.is_abridged())
        };
        let Some(case) = case.filter(is_of_use) else { return Ok(None) };
        let screening = judge.screen_within(case, patience, Mode::Warm, executor)?;
        let (fails, seen) = (screening.grade.fault().is_some(), screening.seen);
        // A run that was stopped may only have been slow.
        let is_clear = screening.grade == Grade::Right
            || fails && (!seen.run.was_exhausted() || counterexample.cpu.is_zero());
        let cpu = if seen.run.was_exhausted() { Duration::ZERO } else { seen.run.cpu };
        Ok(is_clear.then_some(Test {
            gap: gap(&seen.run, &seen.case),
            case: seen.case,
            fails,
            cpu,
            coverage: None,
        }))
    };

    let (fixed, generated) = (FixedTests::new(judge.rules), suite.part(0..SLOTS, None));
    let sources: [&dyn CaseSource; 3] = [search.users_cases, &fixed, &generated];
    let slots =
        sources.map(|it| (0..it.len().unwrap_or(SLOTS).min(SLOTS)).map(move |index| (it, index)));
    let slots: Vec<_> = slots.into_iter().flatten().collect();
    let drawn = in_parallel(
        &slots,
        Some(Instant::now() + gathering),
        executors,
        |&(source, index), executor| {
            test(unless_broken(source.case(index, &|_| false, executor))?.flatten(), executor)
        },
    )?;

    let inputs = nearest::neighbours(search, &counterexample.case, NEIGHBOURS, &mut *executors[0])?;
    let neighbours =
        in_parallel(&inputs, Some(Instant::now() + gathering), executors, |input, executor| {
            let draft = Case::new(input.clone(), Origin::Varied);
            test(
                unless_broken(judge.rules.admit(draft, Suite::SECOND_OPINION, executor))?.flatten(),
                executor,
            )
        })?;
    let [drawn, neighbours] =
        [drawn, neighbours].map(|tests| tests.into_iter().flatten().collect());
    Ok((drawn, neighbours))
}

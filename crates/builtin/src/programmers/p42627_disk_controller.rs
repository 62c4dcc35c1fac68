//! Programmers 42627, disk controller: the mean turnaround time when the shortest waiting job runs first.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::prelude::*;

fn solution(jobs: &[[i64; 2]]) -> i64 {
    let mut coming = jobs.to_vec();
    coming.sort_unstable_by_key(|&job| Reverse(job));
    let (mut waiting, mut now, mut total) = (BinaryHeap::new(), 0, 0);
    loop {
        while let Some([request, duration]) = coming.pop_if(|job| job[0] <= now) {
            waiting.push(Reverse((duration, request)));
        }
        match (waiting.pop(), coming.last()) {
            (Some(Reverse((duration, request))), _) => {
                now += duration;
                total += now - request;
            }
            (None, Some(&[request, _])) => now = request,
            (None, None) => return total / jobs.len() as i64,
        }
    }
}

type Arguments = (Vec<[i64; 2]>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/42627",
        title: ("디스크 컨트롤러", "disk controller"),
        parameters: &["jobs"],
        bounds: "
            1 ≤ len(jobs) ≤ 500
            0 ≤ jobs[i][0] ≤ 1,000
            1 ≤ jobs[i][1] ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "지금까지 요청된 작업을 힙에 넣고 가장 짧은 것부터 처리합니다. 힙이 비면 다음 요청 \
             시각으로 건너뜁니다. 시간 O(N log N)입니다.",
            "Put the jobs requested so far in a heap, and run the shortest. When the heap is \
             empty, skip to the next request. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution([[0, 4], [1, 8], [2, 2]])", "7"),
            ("solution([[0, 5]])", "5"),
            ("solution([[0, 10], [4, 20]])", "18"),
        ],
        edges: &[
            // The disk is idle, and then two jobs come at once.
            "solution([[0, 1], [5, 9], [5, 1]])",
            // A short job comes just as another ends.
            "solution([[0, 2], [1, 9], [2, 1]])",
            // The jobs are out of order, and none comes at time 0.
            "solution([[9, 1], [3, 2]])",
            // The disk does not wait for a shorter job.
            "solution([[0, 100], [1, 1], [1, 1]])",
        ],
    },
    solve: |(jobs,)| solution(jobs),
    promise: no_promise,
    generate,
    worst_cases: &[|| (vec![[1_000, 1_000]; 500],), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// Requests that are spread out leave the disk idle.
fn generate(dice: &mut Dice) -> Arguments {
    let (jobs, spread) = (dice.length(1..=500), *dice.pick(&[1, 1, 2, 5]));
    (dice.many(jobs, |dice| [dice.number(0..=1_000 / spread) * spread, dice.number(1..=1_000)]),)
}

/// Lives through the milliseconds one by one.
#[cfg(test)]
fn oracle((jobs,): &Arguments) -> Option<i64> {
    let (mut left, mut now, mut total) = (jobs.clone(), 0, 0);
    while !left.is_empty() {
        match (0..left.len()).filter(|&job| left[job][0] <= now).min_by_key(|&job| left[job][1]) {
            Some(job) => {
                now += left[job][1];
                total += now - left.remove(job)[0];
            }
            None => now += 1,
        }
    }
    Some(total / jobs.len() as i64)
}

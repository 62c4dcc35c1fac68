//! Baekjoon 2512, budget: the largest grant, once requests are capped to fit a total.

use super::prelude::*;

fn solve(input: &str) -> String {
    let (requests, budget) = read(input);
    // The cap `low` is affordable. The cap `high` is not, or is more than anyone asks for.
    let (mut low, mut high) = (0, requests.iter().max().expect("a request") + 1);
    while high - low > 1 {
        let middle = (low + high) / 2;
        if cost(&requests, middle) <= budget {
            low = middle;
        } else {
            high = middle;
        }
    }
    format!("{low}\n")
}

fn read(input: &str) -> (Vec<i64>, i64) {
    let mut scanner = Scanner::new(input);
    let regions = scanner.read();
    (scanner.list(regions), scanner.read())
}

fn cost(requests: &[i64], cap: i64) -> i64 {
    requests.iter().map(|&request| request.min(cap)).sum()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2512",
    title: ("예산", "budget"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "상한액이 클수록 배정액의 합도 커지므로, 합이 총 예산을 넘지 않는 가장 큰 상한액을 이분 \
         탐색으로 찾습니다. 가장 큰 요청 A까지만 탐색하면 모두 배정되는 경우도 함께 풀립니다. \
         시간 O(N log A)입니다.",
        "A higher cap costs more, so a binary search finds the highest cap within the budget. \
         Searching no higher than the largest request A also covers the case where all are met. \
         It takes O(N log A) time.",
    ),
    format: "
        N
        A[N]
        M

        3 ≤ N ≤ 10,000
        1 ≤ A ≤ 100,000
        N ≤ M ≤ 10^9
    ",
    solve,
    examples: &[("3\n20 4 11\n21\n", "8\n")],
    steer: afford_nearly_a_cap,
    // The budget is exact, one short, or plenty; the cap is below every request.
    edges: &[
        "3\n1 1 1\n3\n",
        "3\n1 2 5\n8\n",
        "3\n1 2 5\n7\n",
        "3\n1 2 5\n1000000000\n",
        "3\n100000 100000 100000\n3\n",
    ],
    // A cap in the middle, which is far to count to from either end; the largest total.
    worst_cases: &[
        || write(&Vec::from_iter((1..=10_000).rev().map(|region| region * 10)), 375_000_000),
        || write(&vec![100_000; 10_000], 1_000_000_000),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(requests: &[i64], budget: i64) -> String {
    format!("{}\n{}{budget}\n", requests.len(), spaced(requests))
}

/// Mostly sets the budget to the cost of some cap, or to one more or less.
fn afford_nearly_a_cap(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let (requests, _) = read(&input);
    let request = *random.pick(&requests);
    let budget = cost(&requests, random.range(1..=request)) + random.range(-1..=1);
    write(&requests, budget.clamp(requests.len() as i64, 1_000_000_000))
}

/// Meets the requests from the smallest up, until an equal share of the rest is too little.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (mut requests, mut left) = read(input);
    requests.sort_unstable();
    for (met, &request) in requests.iter().enumerate() {
        let share = left / (requests.len() - met) as i64;
        if share < request {
            return Some(format!("{share}\n"));
        }
        left -= request;
    }
    Some(format!("{}\n", requests.last()?))
}

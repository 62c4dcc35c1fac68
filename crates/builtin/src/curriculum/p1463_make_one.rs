//! Baekjoon 1463, making one: the fewest divisions by 3 or 2 and subtractions of 1 from N to 1.

use super::prelude::*;

fn solve(input: &str) -> String {
    let start: usize = Scanner::new(input).read();
    let mut fewest = vec![0_u32; start + 1];
    for value in 2..=start {
        let mut best = fewest[value - 1];
        if value % 2 == 0 {
            best = best.min(fewest[value / 2]);
        }
        if value % 3 == 0 {
            best = best.min(fewest[value / 3]);
        }
        fewest[value] = best + 1;
    }
    format!("{}\n", fewest[start])
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1463",
    title: ("1로 만들기", "making one"),
    seconds: 0.15,
    megabytes: 128,
    allowances: || {
        Allowances::USUAL.with_milliseconds(&["python"], 1500).with_milliseconds(&["pypy"], 700)
    },
    idea: (
        "나눌 수 있을 때마다 나누는 것이 항상 최선은 아닙니다. 어느 연산을 해도 수가 작아지므로, \
         작은 수부터 세 연산의 결과를 모두 비교하며 최소 횟수를 채웁니다. 시간 O(N)입니다.",
        "Dividing whenever you can is not always best. Every operation makes the number smaller, \
         so fill in the fewest operations from 1 upwards, comparing all three. It takes O(N) time.",
    ),
    format: "
        N

        1 ≤ N ≤ 10^6
    ",
    solve,
    examples: &[("28\n", "4\n")],
    // 642 is a multiple of 6 that must be halved first; then the largest powers and values.
    edges: &["642\n", "524288\n", "531441\n", "999999\n", "1000000\n"],
    built_edges: || (1..=40).map(|start| spaced([start])).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Keeps every number that so many operations can give, until 1 is among them.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let start: u32 = Some(Scanner::new(input).read()).filter(|&start| start <= 20_000)?;
    let mut reached = std::collections::BTreeSet::from([start]);
    let mut operations = 0;
    while !reached.contains(&1) {
        let results = |value: u32| {
            let divisors = [2, 3].into_iter().filter(move |&by| value.is_multiple_of(by));
            divisors.map(move |by| value / by).chain([value - 1])
        };
        reached = reached.into_iter().flat_map(results).collect();
        operations += 1;
    }
    Some(format!("{operations}\n"))
}

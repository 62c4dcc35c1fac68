//! Baekjoon 11659, range sums 4: the sums of many ranges of one list.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (length, queries): (usize, usize) = (scanner.read(), scanner.read());
    // `prefix[i]` is the sum of the first `i` numbers.
    let mut prefix = vec![0; length + 1];
    for index in 0..length {
        prefix[index + 1] = prefix[index] + scanner.read::<u32>();
    }
    one_per_line((0..queries).map(|_| {
        let (first, last): (usize, usize) = (scanner.read(), scanner.read());
        prefix[last] - prefix[first - 1]
    }))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11659",
    title: ("구간 합 구하기 4", "range sums 4"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "앞에서부터의 누적 합을 미리 구해 둡니다. i번째부터 j번째까지의 합은 j번째까지의 합에서 \
         i − 1번째까지의 합을 뺀 값입니다. 시간 O(N + M)입니다.",
        "Work out the sum of every prefix first. The sum from i to j is the sum up to j less the \
         sum up to i − 1. It takes O(N + M) time.",
    ),
    format: "
        N M
        A[N]
        repeat M: first last

        1 ≤ N, M ≤ 100,000
        1 ≤ A ≤ 1,000
        1 ≤ first ≤ last ≤ N
    ",
    solve,
    examples: &[("4 3\n7 1 20 3\n2 3\n1 4\n1 1\n", "21\n31\n7\n")],
    edges: &["1 2\n1000\n1 1\n1 1\n"],
    // Long ranges that all differ, so that neither adding them up nor remembering them is quick.
    worst_cases: &[|| {
        let ranges = (0..100_000).map(|query| spaced([1 + query % 400, 100_000 - query / 400]));
        format!("100000 100000\n{}{}", spaced(vec![1000; 100_000]), String::from_iter(ranges))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Adds up each range.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (length, queries) = (scanner.read(), scanner.read());
    let numbers: Vec<u32> = scanner.list(length);
    let ranges: Vec<Vec<usize>> = scanner.table(queries, 2);
    let sum = |range: &Vec<usize>| numbers[range[0] - 1..range[1]].iter().sum::<u32>();
    Some(one_per_line(ranges.iter().map(sum)))
}

//! Baekjoon 1003, Fibonacci function: how often the plain recursion reaches 0, and how often 1.

use super::prelude::*;

fn solve(input: &str) -> String {
    // How often the call for each n ends at 0, and at 1.
    let mut calls = vec![[1_u32, 0], [0, 1]];
    for n in 2..=40 {
        calls.push([calls[n - 1][0] + calls[n - 2][0], calls[n - 1][1] + calls[n - 2][1]]);
    }
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    (0..cases).map(|_| spaced(calls[scanner.read::<usize>()])).collect()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1003",
    title: ("피보나치 함수", "Fibonacci function"),
    seconds: 0.25,
    megabytes: 128,
    allowances: || Allowances::NO_EXTRA_TIME,
    idea: (
        "재귀를 그대로 돌리면 호출이 수억 번 일어납니다. N의 횟수는 N − 1과 N − 2의 횟수를 더한 \
         것이므로, 40까지 표를 한 번 만들어 두면 질문마다 시간 O(1)입니다.",
        "The recursion itself makes hundreds of millions of calls. The counts for N are the sums \
         of those for N − 1 and N − 2, so one table up to 40 answers each case in O(1) time.",
    ),
    // The statement gives no bound for T.
    format: "
        T
        repeat T: N

        1 ≤ T ≤ 1,000,000
        generate T ≤ 40
        0 ≤ N ≤ 40
    ",
    solve,
    examples: &[("2\n5\n2\n", "3 5\n1 1\n")],
    edges: &["1\n0\n", "1\n1\n", "1\n40\n"],
    worst_cases: &[|| spaced([41]) + &one_per_line((0..=40).rev())],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Makes every call of the recursion.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn call(n: usize, printed: &mut [u32; 2]) {
        match n {
            0 | 1 => printed[n] += 1,
            _ => [n - 1, n - 2].into_iter().for_each(|smaller| call(smaller, printed)),
        }
    }
    let mut scanner = Scanner::new(input);
    let cases = scanner.read();
    let answer = |n: usize| {
        let mut printed = [0; 2];
        call((n <= 20).then_some(n)?, &mut printed);
        Some(spaced(printed))
    };
    scanner.list(cases).into_iter().map(answer).collect()
}

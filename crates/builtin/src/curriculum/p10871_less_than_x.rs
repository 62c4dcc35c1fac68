//! Baekjoon 10871, less than X: the numbers of a list that are below X, in their order.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (length, limit): (usize, u32) = (scanner.read(), scanner.read());
    spaced(scanner.list::<u32>(length).into_iter().filter(|&value| value < limit))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "10871",
    title: ("X보다 작은 수", "less than X"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "수를 입력 순서대로 보면서 X보다 작은 것만 출력합니다. X와 같은 수는 출력하지 않습니다. \
         시간 O(N)입니다.",
        "Go through the numbers in the order given, and print those below X. One that equals X is \
         not printed. It takes O(N) time.",
    ),
    format: "
        N X
        A[N]

        1 ≤ N ≤ 10,000
        2 ≤ X ≤ 10,000
        1 ≤ A ≤ 10,000
        count(A < X) ≥ 1
    ",
    solve,
    examples: &[
        ("6 20\n35 9 20 14 100 9\n", "9 14 9\n"),
        ("1 2\n1\n", "1\n"),
        ("3 10000\n9999 10000 1\n", "9999 1\n"),
    ],
    edges: &["2 2\n2 1\n", "3 3\n2 1 2\n"],
    worst_cases: &[|| "10000 10000\n".to_owned() + &spaced(vec![9999; 10_000])],
    ..Definition::DEFAULT
};

//! Baekjoon 20304, making a password: how many bits can a number differ from all the tried ones?

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (highest, attempts): (usize, usize) = (scanner.read(), scanner.read());
    let mut seen = vec![false; highest + 1];
    let mut queue = VecDeque::new();
    for tried in scanner.list::<usize>(attempts) {
        seen[tried] = true;
        queue.push_back((tried, 0));
    }

    let mut farthest = 0;
    while let Some((password, distance)) = queue.pop_front() {
        farthest = distance;
        // A shortest way can clear bits before it sets any, so it need not pass `highest`.
        for next in (0..20).map(|bit| password ^ (1 << bit)) {
            if next <= highest && !seen[next] {
                seen[next] = true;
                queue.push_back((next, distance + 1));
            }
        }
    }
    format!("{farthest}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20304",
    title: ("비밀번호 제작", "making a password"),
    seconds: 1.0,
    megabytes: 1024,
    idea: (
        "비트 하나만 다른 수끼리 이으면 안전 거리는 그 그래프에서의 최단 거리입니다. 시도된 \
         비밀번호 전부에서 동시에 너비 우선 탐색을 시작하면, 마지막에 닿는 수의 거리가 답입니다. \
         시간 O(N log N)입니다.",
        "Join the numbers that differ in one bit, and the number of differing bits becomes a \
         distance in that graph. Start one breadth-first search from all tried passwords at once, \
         and see how far it gets. It takes O(N log N) time.",
    ),
    format: "
        N
        M
        P[M]

        0 ≤ N ≤ 1,000,000
        1 ≤ M ≤ 100,000
        0 ≤ P ≤ N
    ",
    solve,
    examples: &[("6\n2\n0 1\n", "2\n")],
    generate: Some(generate),
    // Every password was tried; N is a power of two; the farthest bit pattern lies above N.
    edges: &["0\n1\n0\n", "1\n2\n1 0\n", "4\n1\n3\n", "2\n1\n0\n"],
    worst_cases: &[
        // The answer needs all 20 bits.
        || "1000000\n1\n524287\n".to_owned(),
        // The most pairs of a password and an attempt.
        || format!("1000000\n100000\n{}", spaced((0..1_000_000).step_by(10))),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Different passwords, and often only a few, since many leave no number far from them all.
fn generate(random: &mut Random, size: Size) -> String {
    let highest = count(random, size, 0..=31_250) * *random.pick(&[1, 3, 7, 32]);
    let most = (highest + 1).min(*random.pick(&[3, 20, 100_000]));
    let attempts = count(random, size, 1..=most);
    let mut passwords = Vec::from_iter(0..=highest);
    random.shuffle(&mut passwords);
    one_per_line([highest, attempts]) + &spaced(&passwords[..attempts])
}

/// Compares every password with every attempt.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (highest, attempts): (u32, usize) = (scanner.read(), scanner.read());
    let tried: Vec<u32> = scanner.list(attempts);
    let safety = |password: u32| tried.iter().map(|other| (password ^ other).count_ones()).min();
    Some(one_per_line((0..=highest).filter_map(safety).max()))
}

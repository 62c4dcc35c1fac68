//! Baekjoon 10093, numbers: how many integers lie strictly between two, and which they are.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (one, other): (u64, u64) = (scanner.read(), scanner.read());
    let between = one.min(other) + 1..one.max(other);
    format!("{}\n{}", between.clone().count(), spaced(between))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "10093",
    title: ("숫자", "numbers"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "A가 B보다 클 수도 있고 둘이 같을 수도 있으므로, 작은 수의 다음부터 큰 수의 앞까지 \
         출력합니다. 값이 10¹⁵까지라서 64비트 정수가 필요합니다. 시간은 두 수의 차에 비례합니다.",
        "A may be above B, or equal to it, so print from just after the smaller to just before the \
         larger. Values up to 10¹⁵ need 64 bits. The time grows with the difference.",
    ),
    // The bounds are those of the larger subtask.
    format: "
        A B

        1 ≤ A, B ≤ 10^15
        A - 100,000 ≤ B ≤ A + 100,000
    ",
    solve,
    examples: &[("3 7\n", "3\n4 5 6\n"), ("21 18\n", "2\n19 20\n"), ("5 5\n", "0\n\n")],
    steer: bring_closer,
    // Neighbours, in both orders; across the end of 32 bits; the largest values.
    edges: &["1 2\n", "2 1\n", "2147483646 2147483650\n", "1000000000000000 999999999999997\n"],
    worst_cases: &[|| "999999999900000 1000000000000000\n".to_owned()],
    ..Definition::DEFAULT
};

/// Mostly keeps the output short, since a long one shows nothing more.
fn bring_closer(input: String, random: &mut Random) -> String {
    let mut scanner = Scanner::new(&input);
    let (one, other): (i64, i64) = (scanner.read(), scanner.read());
    let bound = if random.chance(1, 20) { 100_001 } else { 30 };
    spaced([one, one + (other - one) % bound])
}

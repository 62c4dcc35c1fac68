//! Baekjoon 1806, partial sum: the shortest run of numbers whose sum is at least S.

use super::prelude::*;

fn solve(input: &str) -> String {
    let (numbers, target) = read(input);
    let mut shortest = usize::MAX;
    let (mut start, mut sum) = (0, 0);
    for (end, number) in numbers.iter().enumerate() {
        sum += number;
        while sum >= target {
            shortest = shortest.min(end - start + 1);
            sum -= numbers[start];
            start += 1;
        }
    }
    format!("{}\n", if shortest == usize::MAX { 0 } else { shortest })
}

fn read(input: &str) -> (Vec<i64>, i64) {
    let mut scanner = Scanner::new(input);
    let (length, target) = (scanner.read(), scanner.read());
    (scanner.list(length), target)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1806",
    title: ("부분합", "partial sum"),
    seconds: 0.5,
    megabytes: 128,
    allowances: || Allowances::USUAL.with_milliseconds(Allowances::JVM, 1000),
    idea: (
        "모든 수가 양수이므로 두 포인터를 쓸 수 있습니다. 오른쪽 끝을 한 칸 늘릴 때마다, 합이 S \
         이상인 동안 길이를 기록하며 왼쪽 끝을 당깁니다. 두 끝이 앞으로만 움직이므로 시간 \
         O(N)입니다.",
        "All numbers are positive, so two pointers will do. Each time the right end moves on, note \
         the length and pull in the left end for as long as the sum is at least S. Both ends only \
         move forwards, so it takes O(N) time.",
    ),
    format: "
        N S
        A[N]

        10 ≤ N < 100,000
        1 ≤ S ≤ 100,000,000
        1 ≤ A ≤ 10,000
    ",
    solve,
    examples: &[("10 17\n2 6 1 1 8 3 7 1 4 4\n", "3\n")],
    steer: aim_at_a_run,
    edges: &[
        // The whole sequence is just enough, and just too little.
        "10 10\n1 1 1 1 1 1 1 1 1 1\n",
        "10 11\n1 1 1 1 1 1 1 1 1 1\n",
        // The first or the last number is enough alone; no run adds up to exactly S.
        "10 9\n9 1 1 1 1 1 1 1 1 1\n",
        "10 9\n1 1 1 1 1 1 1 1 1 9\n",
        "10 3\n2 2 2 2 2 2 2 2 2 2\n",
    ],
    worst_cases: &[
        // Many long runs, for a solution that adds each up anew; the largest answer and sum.
        || write(&Vec::from_iter((0..99_999).map(|place| place * 7919 % 4000 + 1)), 100_000_000),
        || write(&vec![1; 99_999], 99_999),
        || write(&vec![10_000; 99_999], 100_000_000),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(numbers: &[i64], target: i64) -> String {
    format!("{} {target}\n{}", numbers.len(), spaced(numbers))
}

/// Mostly sets S to the sum of some run, or to one more or less.
fn aim_at_a_run(input: String, random: &mut Random) -> String {
    if random.chance(1, 6) {
        return input;
    }
    let (numbers, _) = read(&input);
    let (one, other) = (random.below(numbers.len()), random.below(numbers.len()));
    let sum: i64 = numbers[one.min(other)..=one.max(other)].iter().sum();
    write(&numbers, (sum + random.range(-1..=1)).clamp(1, 100_000_000))
}

/// Adds up every run, the shortest first.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (numbers, target) = read(input);
    let is_enough = |run: &[i64]| run.iter().sum::<i64>() >= target;
    let shortest = (1..=numbers.len()).find(|&length| numbers.windows(length).any(is_enough));
    Some(format!("{}\n", shortest.unwrap_or(0)))
}

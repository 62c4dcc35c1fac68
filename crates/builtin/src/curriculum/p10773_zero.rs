//! Baekjoon 10773, zero: the sum of a list of numbers, in which each 0 erases the latest one.

use super::prelude::*;

fn solve(input: &str) -> String {
    format!("{}\n", final_sum(input).expect("every 0 has a number to erase"))
}

fn final_sum(input: &str) -> Option<u64> {
    let mut scanner = Scanner::new(input);
    let calls: usize = scanner.read();
    let mut written = Vec::new();
    for call in scanner.list::<u64>(calls) {
        if call == 0 {
            written.pop()?;
        } else {
            written.push(call);
        }
    }
    Some(written.iter().sum())
}

pub(super) const PROBLEM: Definition = Definition {
    id: "10773",
    title: ("제로", "zero"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "0은 가장 나중에 쓴 수를 지우므로 장부는 스택입니다. 0이면 하나를 꺼내고 아니면 넣은 뒤, \
         끝에 남은 수를 모두 더합니다. 시간 O(K)입니다.",
        "A 0 erases what was written last, so the ledger is a stack. Pop at each 0, push every \
         other number, and add up what is left. It takes O(K) time.",
    ),
    format: "
        K
        repeat K: x

        1 ≤ K ≤ 100,000
        0 ≤ x ≤ 1,000,000
    ",
    promise: |input| {
        let sum = final_sum(input);
        require(
            sum.is_some(),
            "0이 나올 때는 지울 수가 남아 있어야 합니다",
            "each 0 must have a number left to erase",
        )?;
        require(
            sum < Some(1 << 31),
            "남은 수의 합은 2^31 − 1 이하여야 합니다",
            "the numbers left may add up to at most 2^31 − 1",
        )
    },
    solve,
    examples: &[("6\n8\n20\n5\n0\n0\n1\n", "9\n")],
    steer: place_zeros,
    // Nothing is left; the erased number also stands earlier; numbers that only end in 0.
    edges: &["2\n1\n0\n", "5\n1\n2\n1\n0\n0\n", "2\n10\n1000000\n"],
    worst_cases: &[
        // Half of the calls are numbers, and nearly all of those are then erased.
        || write([Vec::from_iter(1..=50_001), vec![0; 49_999]].concat()),
        // The highest stack, with the largest sum.
        || write([vec![21_474; 99_999], vec![105_121]].concat()),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(calls: Vec<u64>) -> String {
    format!("{}\n{}", calls.len(), one_per_line(calls))
}

/// Puts zeros only where they have a number to erase, and wherever the sum would grow too large.
fn place_zeros(input: String, random: &mut Random) -> String {
    let mut scanner = Scanner::new(&input);
    let calls = scanner.read();
    let mut calls: Vec<u64> = scanner.list(calls);
    let zeros_in_ten = random.range(1..=6) as u32;
    let (mut written, mut sum) = (Vec::new(), 0);
    for call in &mut calls {
        *call = (*call).max(1);
        let should_erase = sum + *call >= 1 << 31 || random.chance(zeros_in_ten, 10);
        if let Some(erased) = written.pop_if(|_| should_erase) {
            sum -= erased;
            *call = 0;
        } else {
            written.push(*call);
            sum += *call;
        }
    }
    write(calls)
}

/// Reads backwards, and skips one number for each 0 that it has passed.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let calls = Vec::from_iter(input.lines().skip(1).flat_map(str::parse::<u64>));
    let (mut to_skip, mut sum) = (0, 0);
    for call in calls.into_iter().rev() {
        match (call, to_skip) {
            (0, _) => to_skip += 1,
            (_, 0) => sum += call,
            _ => to_skip -= 1,
        }
    }
    Some(format!("{sum}\n"))
}

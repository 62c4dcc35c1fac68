//! Programmers 178870, shortest run with a sum: the shortest, then first, run of a sorted array that adds up to k.

use super::prelude::*;

fn solution(sequence: &[i64], target: i64) -> Option<[usize; 2]> {
    let (mut start, mut sum, mut best) = (0, 0, None);
    for (end, value) in sequence.iter().enumerate() {
        sum += value;
        while sum > target {
            sum -= sequence[start];
            start += 1;
        }
        if sum == target && best.is_none_or(|[first, last]: [usize; 2]| end - start < last - first)
        {
            best = Some([start, end]);
        }
    }
    best
}

type Arguments = (Vec<i64>, i64);

pub(super) const PROBLEM: Function<Arguments, [usize; 2]> = Function {
    facts: Facts {
        id: "programmers/178870",
        title: ("연속된 부분 수열의 합", "shortest run with a sum"),
        parameters: &["sequence", "k"],
        bounds: "
            5 ≤ len(sequence) ≤ 1,000,000
            1 ≤ sequence ≤ 1,000
            sorted(sequence)
            5 ≤ k ≤ 10^9
        ",
        has_efficiency_tests: false,
        idea: (
            "구간의 오른쪽 끝을 한 칸씩 늘리고, 합이 k를 넘는 동안 왼쪽 끝을 줄입니다. 합이 k인 \
             구간은 지금까지의 답보다 짧을 때만 답으로 삼습니다. 시간 O(N)입니다.",
            "Extend a window to the right, and shrink it from the left while its sum exceeds k. A window with \
             the sum k replaces the best one only if it is shorter. It takes O(N) time.",
        ),
        examples: &[
            ("solution([1, 2, 3, 4, 6, 9], 10)", "[3, 4]"),
            ("solution([2, 3, 5, 8, 13], 16)", "[1, 3]"),
            ("solution([1, 4, 7, 9, 20], 9)", "[3, 3]"),
        ],
        edges: &[
            // The whole sequence, its first item and its last.
            "solution([1, 1, 1, 1, 1], 5)",
            "solution([5, 6, 7, 8, 9], 5)",
            "solution([1, 2, 3, 4, 10], 10)",
            // Equally short runs.
            "solution([1, 3, 3, 3, 4], 6)",
            "solution([2, 3, 5, 5, 5], 5)",
        ],
    },
    solve: |(sequence, target)| solution(sequence, *target).expect("a run with the sum"),
    promise,
    generate,
    worst_cases: &[
        || (vec![1000; 1_000_000], 1_000_000_000),
        || (vec![1; 1_000_000], 500_000),
        || generate(&mut largest(1)),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((sequence, target): &Arguments) -> Result<(), Message> {
    require(
        solution(sequence, *target).is_some(),
        "합이 k인 연속된 부분 수열이 있어야 합니다",
        "some run must add up to k",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(5..=1_000_000);
    let mut sequence = dice.numbers(length, 1..=1000);
    sequence.sort_unstable();
    loop {
        let (one, other) = (dice.below(length), dice.below(length));
        let target = sequence[one.min(other)..=one.max(other)].iter().sum();
        if target >= 5 {
            return (sequence, target);
        }
    }
}

/// Tries all runs, the shortest first.
#[cfg(test)]
fn oracle((sequence, target): &Arguments) -> Option<[usize; 2]> {
    (1..=sequence.len()).find_map(|length| {
        let start = sequence.windows(length).position(|run| run.iter().sum::<i64>() == *target)?;
        Some([start, start + length - 1])
    })
}

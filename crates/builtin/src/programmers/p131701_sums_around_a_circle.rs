//! Programmers 131701, sums around a circle: how many different sums the runs of a circular sequence have.

use super::prelude::*;

fn solution(elements: &[i64]) -> usize {
    let mut is_sum = vec![false; elements.iter().sum::<i64>() as usize + 1];
    for start in 0..elements.len() {
        let mut sum = 0;
        for element in elements[start..].iter().chain(&elements[..start]) {
            sum += element;
            is_sum[sum as usize] = true;
        }
    }
    is_sum.into_iter().filter(|&is_sum| is_sum).count()
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/131701",
        title: ("연속 부분 수열 합의 개수", "sums around a circle"),
        parameters: &["elements"],
        bounds: "
            3 ≤ len(elements) ≤ 1,000
            1 ≤ elements ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "시작점마다 원을 한 바퀴 돌며 원소를 하나씩 더하고, 나온 합을 표시합니다. 표시된 합의 수가 \
             답입니다. 시간은 O(N²)에 전체 합만큼을 더한 정도입니다.",
            "From each start, go once round the circle, adding one element at a time and marking each sum. Then \
             count the marks. It takes O(N² + S) time for a total of S.",
        ),
        examples: &[
            ("solution([1, 2, 4])", "7"),
            ("solution([5, 5, 5])", "3"),
            ("solution([1, 2, 1, 2])", "6"),
        ],
        edges: &[
            // Only a run across the ends gives 1001.
            "solution([1, 10, 100, 1000])",
            // Runs of different lengths have the same sum.
            "solution([1, 2, 3])",
            "solution([1000, 1000, 1000])",
        ],
    },
    solve: |(elements,)| solution(elements),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (vec![1000; 1000],)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(3..=1000);
    (dice.numbers(length, 1..=1000),)
}

/// Adds up every window of the sequence written twice.
#[cfg(test)]
fn oracle((elements,): &Arguments) -> Option<usize> {
    let twice = elements.repeat(2);
    let sums = (1..=elements.len())
        .flat_map(|length| twice.windows(length))
        .map(|run| run.iter().sum::<i64>());
    Some(std::collections::BTreeSet::from_iter(sums).len())
}

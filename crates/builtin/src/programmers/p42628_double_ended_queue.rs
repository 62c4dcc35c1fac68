//! Programmers 42628, double-ended priority queue: what is left after insertions and deletions at both ends.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::prelude::*;

fn solution(operations: &[String]) -> [i64; 2] {
    // Each number is paired with its time, so that equal numbers stay apart.
    let mut queue = BTreeSet::new();
    for (time, operation) in operations.iter().enumerate() {
        if let Some(number) = inserted(operation) {
            queue.insert((number, time));
        } else if operation == "D 1" {
            queue.pop_last();
        } else {
            queue.pop_first();
        }
    }
    [queue.last(), queue.first()].map(|end| end.map_or(0, |&(number, _)| number))
}

fn inserted(operation: &str) -> Option<i64> {
    operation.strip_prefix("I ")?.parse().ok()
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, [i64; 2]> = Function {
    facts: Facts {
        id: "programmers/42628",
        title: ("이중우선순위큐", "double-ended priority queue"),
        parameters: &["operations"],
        bounds: "
            1 ≤ len(operations) ≤ 1,000,000
        ",
        has_efficiency_tests: false,
        idea: (
            "수를 중복을 허용하는 균형 이진 탐색 트리에 담으면 양 끝을 모두 O(log N)에 지울 수 \
             있습니다. 빈 큐에서의 삭제는 무시합니다. 시간 O(N log N)입니다.",
            "Keep the numbers in a balanced search tree that allows repeats, where either end can be removed \
             in O(log N). Ignore a deletion from an empty queue. It takes O(N log N) time.",
        ),
        examples: &[
            (r#"solution(["I 4", "I 8", "I 2", "I 6", "D 1"])"#, "[6, 2]"),
            (r#"solution(["I 3", "D -1"])"#, "[0, 0]"),
            (r#"solution(["I -7", "I 5", "I 1", "I 9", "D -1"])"#, "[9, 1]"),
        ],
        edges: &[
            // Only one of two equal numbers goes.
            r#"solution(["I 5", "I 5", "D 1"])"#,
            // Deleting from an empty queue.
            r#"solution(["D 1", "D -1", "I -2"])"#,
            // Numbers that sort differently as text.
            r#"solution(["I 9", "I 10", "I -1", "I -2"])"#,
            // A number that left at one end must not return at the other.
            r#"solution(["I 1", "I 2", "D -1", "I 3", "D 1", "D 1", "I 4"])"#,
            r#"solution(["I 0", "I 1", "I -1", "D -1"])"#,
        ],
    },
    solve: |(operations,)| solution(operations),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// The statement gives no bound for the numbers.
const NUMBERS: RangeInclusive<i64> = -1_000_000..=1_000_000;

fn promise((operations,): &Arguments) -> Result<(), Message> {
    let is_valid = |operation: &str| match inserted(operation) {
        Some(number) => NUMBERS.contains(&number) && operation == format!("I {number}"),
        None => matches!(operation, "D 1" | "D -1"),
    };
    require(
        operations.iter().all(|operation| is_valid(operation)),
        "연산은 D 1, D -1이거나 I 뒤에 절댓값이 1,000,000 이하인 정수가 와야 합니다",
        "an operation must be D 1, D -1, or I with an integer of at most 1,000,000 in magnitude",
    )
}

/// The judge accepts solutions that scan the whole queue for each deletion, so the lists stay short.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=5000);
    let operation = |dice: &mut Dice| match dice.below(5) {
        0 => "D 1".to_owned(),
        1 => "D -1".to_owned(),
        _ => format!("I {}", dice.number(NUMBERS)),
    };
    (dice.many(count, operation),)
}

/// Sorts an array after each operation.
#[cfg(test)]
fn oracle((operations,): &Arguments) -> Option<[i64; 2]> {
    let mut queue = Vec::new();
    for operation in operations {
        match operation.as_str() {
            "D 1" => queue.truncate(queue.len().saturating_sub(1)),
            "D -1" => queue = queue.into_iter().skip(1).collect(),
            _ => queue.push(operation[2..].parse().unwrap()),
        }
        queue.sort_unstable();
    }
    Some(if queue.is_empty() { [0, 0] } else { [queue[queue.len() - 1], queue[0]] })
}

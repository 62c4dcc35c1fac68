//! Programmers 154538, number conversion: the fewest additions, doublings and triplings from x to y.

use std::iter::successors;

use super::prelude::*;

fn solution(x: usize, y: usize, n: usize) -> i64 {
    let mut fewest = vec![None; y + 1];
    fewest[x] = Some(0);
    for number in x..y {
        let Some(steps) = fewest[number] else { continue };
        for next in [number + n, number * 2, number * 3] {
            if next <= y && fewest[next].is_none_or(|known| known > steps) {
                fewest[next] = Some(steps + 1);
            }
        }
    }
    fewest[y].unwrap_or(-1)
}

type Arguments = (usize, usize, usize);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/154538",
        title: ("숫자 변환하기", "number conversion"),
        parameters: &["x", "y", "n"],
        bounds: "
            1 ≤ x ≤ y ≤ 1,000,000
            1 ≤ n < y
        ",
        has_efficiency_tests: false,
        idea: (
            "모든 연산이 수를 키우므로, x부터 차례로 각 수까지의 최소 연산 횟수를 확정할 수 있습니다. 닿을 \
             수 있는 수마다 세 연산의 결과를 갱신합니다. 시간 O(y)입니다.",
            "Every operation makes the number larger, so the fewest steps to each number can be settled in \
             order from x. Each reachable number updates its three results. It takes O(y) time.",
        ),
        examples: &[
            ("solution(3, 22, 4)", "3"),
            ("solution(4, 12, 1)", "1"),
            ("solution(6, 11, 2)", "-1"),
            ("solution(5, 17, 7)", "2"),
        ],
        edges: &[
            // Nothing needs doing.
            "solution(2, 2, 1)",
            // Dividing y whenever that is possible takes longer.
            "solution(1, 10, 1)",
            // Dividing y leads nowhere.
            "solution(4, 6, 2)",
            // Only additions fit.
            "solution(7, 13, 1)",
        ],
    },
    solve: |&(x, y, n)| solution(x, y, n),
    promise: no_promise,
    generate,
    worst_cases: &[|| (1, 1_000_000, 1), || (500_001, 1_000_000, 1), || (2, 999_999, 2)],
    #[cfg(test)]
    oracle,
};

/// Half of the time `y` is made from `x`, since it is seldom reachable by chance.
fn generate(dice: &mut Dice) -> Arguments {
    let limit = (4 * dice.length(1..=250_000) + dice.below(40)).min(1_000_000);
    let [x, n] = [(); 2].map(|()| dice.number(1..=limit as i64 / 2) as usize);
    if dice.chance(1, 2) {
        return (x, limit, n);
    }
    let walk =
        successors(Some(x), |&number| Some(*dice.pick(&[number + n, number * 2, number * 3])));
    let y = walk.take_while(|&number| number <= limit).fold(2, usize::max);
    (x, y, n.min(y - 1))
}

/// Undoes the operations from `y`, breadth first.
#[cfg(test)]
fn oracle(&(x, y, n): &Arguments) -> Option<i64> {
    let (mut front, mut steps) = (std::collections::BTreeSet::from([y]), 0);
    while !front.is_empty() && !front.contains(&x) {
        let undo = |number: usize| {
            [
                number.checked_sub(n),
                number.is_multiple_of(2).then_some(number / 2),
                number.is_multiple_of(3).then_some(number / 3),
            ]
        };
        front = front.into_iter().flat_map(undo).flatten().filter(|&number| number >= x).collect();
        steps += 1;
    }
    Some(if front.is_empty() { -1 } else { steps })
}

//! Programmers 12980, jumps and teleports: the fewest paid steps to a place, when doubling is free.

use super::prelude::*;

fn solution(distance: usize) -> usize {
    distance.count_ones() as usize
}

type Arguments = (usize,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/12980",
        title: ("점프와 순간 이동", "jumps and teleports"),
        parameters: &["n"],
        bounds: "
            1 ≤ n ≤ 10^9
        ",
        has_efficiency_tests: true,
        idea: (
            "도착점에서 거꾸로 가며 짝수이면 반으로 나누고, 홀수이면 한 칸 물러납니다. 물러나는 횟수는 \
             N을 이진수로 쓴 1의 개수입니다. 시간 O(log N)입니다.",
            "Go backward from the goal, halving an even place and stepping back from an odd one. The steps \
             are as many as the ones of N in binary. It takes O(log N) time.",
        ),
        examples: &[
            ("solution(11)", "3"),
            ("solution(16)", "1"),
            ("solution(62)", "5"),
            ("solution(300)", "4"),
        ],
        edges: &[
            // The first step is always paid.
            "solution(1)",
            "solution(2)",
            // A power of two and its neighbours.
            "solution(1023)",
            "solution(1024)",
            "solution(1025)",
        ],
    },
    solve: |&(distance,)| solution(distance),
    promise: no_promise,
    generate,
    worst_cases: &[|| (1_000_000_000,), || ((1 << 29) - 1,)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let bits = dice.length(3..=30);
    (1 + dice.below(1_000_000_000.min(1 << bits)),)
}

/// Finds the cost of every place on the way.
#[cfg(test)]
fn oracle(&(distance,): &Arguments) -> Option<usize> {
    (distance <= 20_000).then(|| {
        let mut costs = vec![0];
        for place in 1..=distance {
            let jump = costs[place - 1] + 1;
            costs.push(if place % 2 == 0 { costs[place / 2].min(jump) } else { jump });
        }
        costs[distance]
    })
}

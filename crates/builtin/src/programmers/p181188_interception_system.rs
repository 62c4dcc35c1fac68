//! Programmers 181188, interception system: the fewest points that pierce all open intervals.

use super::prelude::*;

fn solution(targets: &[[i64; 2]]) -> usize {
    let mut targets = targets.to_vec();
    targets.sort_unstable_by_key(|&[_, end]| end);
    let (mut shots, mut just_before) = (0, 0);
    for [start, end] in targets {
        if start >= just_before {
            shots += 1;
            just_before = end;
        }
    }
    shots
}

type Arguments = (Vec<[i64; 2]>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/181188",
        title: ("요격 시스템", "interception system"),
        parameters: &["targets"],
        bounds: "
            1 ≤ len(targets) ≤ 500,000
            0 ≤ targets[i][0] < targets[i][1] ≤ 100,000,000
        ",
        has_efficiency_tests: false,
        idea: (
            "구간을 끝 좌표 순으로 보면서, 아직 맞지 않은 구간의 끝 바로 앞에서 쏩니다. 개구간이므로 \
             그 끝에서 시작하는 구간은 맞지 않습니다. 시간 O(N log N)입니다.",
            "Go through the intervals by their ends, and shoot just before the end of each that \
             is not yet hit. They are open, so one that starts at that end is missed. It takes \
             O(N log N) time.",
        ),
        examples: &[
            ("solution([[2, 6], [8, 9], [4, 7]])", "2"),
            ("solution([[3, 8]])", "1"),
            ("solution([[5, 6], [1, 2], [8, 9], [3, 4]])", "4"),
        ],
        edges: &[
            // Intervals that only touch.
            "solution([[0, 1], [1, 2]])",
            // One interval holds two that lie apart.
            "solution([[0, 5], [1, 2], [3, 4]])",
            // Only a shot between whole numbers hits both.
            "solution([[0, 2], [1, 3]])",
            "solution([[99999999, 100000000], [0, 100000000]])",
        ],
    },
    solve: |(targets,)| solution(targets),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=500_000);
    let target = |dice: &mut Dice| {
        let start = dice.number(0..=99_999_999);
        [start, start + dice.number(1..=100_000_000 - start)]
    };
    (dice.many(count, target),)
}

/// As many shots are needed as there are intervals in the longest chain that does not overlap.
#[cfg(test)]
fn oracle((targets,): &Arguments) -> Option<usize> {
    let (mut targets, mut chains) = (targets.clone(), Vec::new());
    targets.sort_unstable();
    for &[start, _] in &targets {
        let earlier = targets.iter().zip(&chains).filter(|([_, end], _)| *end <= start);
        chains.push(1 + earlier.map(|(_, &chain)| chain).max().unwrap_or(0));
    }
    chains.into_iter().max()
}

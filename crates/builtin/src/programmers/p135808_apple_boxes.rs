//! Programmers 135808, apple boxes: the most money from boxes that are priced by their worst apple.

use super::prelude::*;

fn solution(m: usize, score: &[usize]) -> usize {
    let mut apples = score.to_vec();
    apples.sort_unstable();
    apples.rchunks_exact(m).map(|boxful| boxful[0] * m).sum()
}

type Arguments = (usize, usize, Vec<usize>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/135808",
        title: ("과일 장수", "apple boxes"),
        parameters: &["k", "m", "score"],
        bounds: "
            3 ≤ k ≤ 9
            3 ≤ m ≤ 10
            7 ≤ len(score) ≤ 1,000,000
            1 ≤ score ≤ k
        ",
        has_efficiency_tests: false,
        idea: (
            "사과를 정렬하고 점수가 높은 쪽부터 m개씩 담습니다. 상자를 채우지 못하는 나머지는 버립니다. 시간 \
             O(N log N)입니다.",
            "Sort the apples, and pack them m at a time from the best down. Those that do not fill a box are \
             thrown away. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution(5, 3, [5, 1, 4, 2, 5, 3, 4])", "18"),
            ("solution(3, 5, [3, 3, 3, 3, 3, 3, 3])", "15"),
            ("solution(9, 4, [9, 8, 7, 6, 5, 4, 3, 2, 1])", "32"),
        ],
        edges: &[
            // Too few apples for a box.
            "solution(3, 8, [3, 3, 3, 3, 3, 3, 3])",
            // Exactly one box.
            "solution(3, 7, [3, 3, 3, 1, 3, 3, 3])",
            // No apple is left over, and none has the top score.
            "solution(9, 4, [1, 2, 1, 2, 1, 2, 1, 2])",
        ],
    },
    solve: |(_, m, score)| solution(*m, score),
    promise: no_promise,
    generate,
    worst_cases: &[|| (9, 3, largest(1).many(1_000_000, |dice| 1 + dice.below(9)))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let (k, m, apples) = (3 + dice.below(7), 3 + dice.below(8), dice.length(7..=1_000_000));
    (k, m, dice.many(apples, |dice| 1 + dice.below(k)))
}

/// Each score adds a point to every box that the apples of at least that score can fill.
#[cfg(test)]
fn oracle((k, m, score): &Arguments) -> Option<usize> {
    Some((1..=*k).map(|least| score.iter().filter(|&&apple| apple >= least).count() / m * m).sum())
}

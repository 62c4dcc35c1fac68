//! Programmers 42747, h-index: the greatest h such that h papers have at least h citations each.

use super::prelude::*;

fn solution(citations: &[usize]) -> usize {
    let mut citations = citations.to_vec();
    citations.sort_unstable();
    citations.into_iter().rev().zip(1..).take_while(|(cited, rank)| cited >= rank).count()
}

type Arguments = (Vec<usize>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42747",
        title: ("H-Index", "h-index"),
        parameters: &["citations"],
        bounds: "
            1 ≤ len(citations) ≤ 1,000
            0 ≤ citations ≤ 10,000
        ",
        has_efficiency_tests: false,
        idea: (
            "인용 횟수를 내림차순으로 놓고, 인용 횟수가 자기 순위 이상인 논문을 셉니다. 답은 \
             배열에 없는 수일 수도 있습니다. 시간 O(N log N)입니다.",
            "Order the papers from the most cited down, and count those whose citations reach \
             their rank. The answer need not be any paper's count. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution([4, 1, 7, 2, 0])", "2"),
            ("solution([1, 0, 8])", "1"),
            ("solution([9, 4, 2, 6, 5, 1])", "4"),
        ],
        edges: &[
            "solution([0])",
            // Every paper counts.
            "solution([5, 5])",
            // The answer is no paper's count.
            "solution([0, 3, 3])",
            // As text, 10 sorts before 2.
            "solution([10, 2, 1])",
            "solution([1, 1, 1])",
        ],
    },
    solve: |(citations,)| solution(citations),
    promise: no_promise,
    generate,
    worst_cases: &[|| (vec![10_000; 1_000],), || ((0..1_000).collect(),)],
    #[cfg(test)]
    oracle,
};

/// Counts near the number of papers decide the answer.
fn generate(dice: &mut Dice) -> Arguments {
    let papers = dice.length(1..=1_000);
    let count = |dice: &mut Dice| {
        if dice.chance(1, 3) { dice.number(0..=10_000) as usize } else { dice.below(papers + 2) }
    };
    (dice.many(papers, count),)
}

/// Tries every h.
#[cfg(test)]
fn oracle((citations,): &Arguments) -> Option<usize> {
    (0..=citations.len())
        .rfind(|&index| citations.iter().filter(|&&cited| cited >= index).count() >= index)
}

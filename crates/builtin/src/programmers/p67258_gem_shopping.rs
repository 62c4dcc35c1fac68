//! Programmers 67258, gem shopping: the first shortest stretch that has every kind of gem.

use std::collections::{HashMap, HashSet};

use super::prelude::*;

fn solution(gems: &[String]) -> [usize; 2] {
    let kinds = gems.iter().collect::<HashSet<_>>().len();
    let (mut last_seen, mut start, mut best) = (HashMap::new(), 0, [1, gems.len()]);
    for (end, gem) in gems.iter().enumerate() {
        last_seen.insert(gem, end);
        while last_seen[&gems[start]] > start {
            start += 1;
        }
        if last_seen.len() == kinds && end - start < best[1] - best[0] {
            best = [start + 1, end + 1];
        }
    }
    best
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, [usize; 2]> = Function {
    facts: Facts {
        id: "programmers/67258",
        title: ("보석 쇼핑", "gem shopping"),
        parameters: &["gems"],
        bounds: "
            1 ≤ len(gems) ≤ 100,000
            1 ≤ len(gems[i]) ≤ 10
            gems in [A-Z]
        ",
        has_efficiency_tests: true,
        idea: (
            "구간의 끝을 한 칸씩 늘리면서, 맨 앞 보석이 구간 안에 또 있으면 시작을 당깁니다. 모든 \
             종류를 담은 구간 중 가장 짧은 첫 구간이 답입니다. 시간 O(N)입니다.",
            "Move the stretch's end forward, and drop its first gem while that kind occurs again \
             within it. The answer is the first shortest stretch that has all kinds. It takes \
             O(N) time.",
        ),
        examples: &[
            (r#"solution(["OPAL", "OPAL", "JADE", "ONYX", "JADE"])"#, "[2, 4]"),
            (r#"solution(["JADE"])"#, "[1, 1]"),
            (r#"solution(["A", "B", "B", "B", "C", "A", "A"])"#, "[4, 6]"),
        ],
        edges: &[
            // The first of two that are equally short.
            r#"solution(["A", "B", "A"])"#,
            // The best stretch ends at the last gem.
            r#"solution(["A", "B", "B", "C", "A"])"#,
            // Names that hold one another.
            r#"solution(["A", "AA", "AA", "AAA"])"#,
            r#"solution(["A", "A"])"#,
        ],
    },
    solve: |(gems,)| solution(gems),
    promise: no_promise,
    generate,
    worst_cases: &[
        || shelf(&mut largest(1), 100_000, 2000),
        || (largest(2).distinct_words(100_000, 1..=10, UPPERCASE),),
    ],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let (count, kinds) = (dice.length(1..=100_000), dice.length(1..=300).isqrt() + dice.below(3));
    shelf(dice, count, kinds)
}

fn shelf(dice: &mut Dice, count: usize, kinds: usize) -> Arguments {
    let names = dice.distinct_words(kinds, 1..=3, UPPERCASE);
    (dice.many(count, |dice| dice.pick(&names).clone()),)
}

/// Tries all stretches, from the shortest.
#[cfg(test)]
fn oracle((gems,): &Arguments) -> Option<[usize; 2]> {
    (1..=gems.len()).find_map(|length| {
        let start = gems
            .windows(length)
            .position(|stretch| gems.iter().all(|gem| stretch.contains(gem)))?;
        Some([start + 1, start + length])
    })
}

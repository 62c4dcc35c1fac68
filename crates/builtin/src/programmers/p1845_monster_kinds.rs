//! Programmers 1845, monster kinds: the most kinds that half of the monsters can have.

use std::collections::HashSet;

use super::prelude::*;

fn solution(monsters: &[i64]) -> usize {
    let kinds: HashSet<_> = monsters.iter().collect();
    kinds.len().min(monsters.len() / 2)
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/1845",
        title: ("폰켓몬", "monster kinds"),
        parameters: &["nums"],
        bounds: "
            2 ≤ len(nums) ≤ 10,000
            len(nums) % 2 == 0
            1 ≤ nums ≤ 200,000
        ",
        has_efficiency_tests: false,
        idea: (
            "종류마다 한 마리씩 고르는 것이 가장 좋습니다. 집합으로 센 종류의 수와 N/2 중 작은 쪽이 \
             답입니다. 시간 O(N)입니다.",
            "It is best to take one of each kind. The answer is the number of kinds, counted with a set, or N/2 \
             if that is less. It takes O(N) time.",
        ),
        examples: &[
            ("solution([7, 4, 7, 9, 1, 4])", "3"),
            ("solution([5, 5, 5, 5])", "1"),
            ("solution([8, 6, 6, 8, 8, 6, 6, 8])", "2"),
        ],
        edges: &[
            // More kinds than may be taken.
            "solution([1, 2])",
            // The greatest kind.
            "solution([200000, 1, 200000, 1])",
            // Kinds that differ only after their first digit.
            "solution([1, 10, 11, 1, 10, 11])",
        ],
    },
    solve: |(monsters,)| solution(monsters),
    promise: no_promise,
    generate,
    worst_cases: &[|| ((190_001..=200_000).collect(),), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// There are fewer kinds than may be taken about as often as there are more.
fn generate(dice: &mut Dice) -> Arguments {
    let count = 2 * dice.length(1..=5_000);
    let variety = 1 + dice.below(count);
    let kinds = dice.distinct_numbers(variety, 1..=200_000);
    (dice.many(count, |dice| *dice.pick(&kinds)),)
}

/// Tries every half.
#[cfg(test)]
fn oracle((monsters,): &Arguments) -> Option<usize> {
    let count = Some(monsters.len()).filter(|&count| count <= 12)?;
    let kinds = |half: usize| {
        let taken = (0..count).filter(|place| half >> place & 1 == 1);
        taken.map(|place| monsters[place]).collect::<HashSet<_>>().len()
    };
    (0..1_usize << count).filter(|half| half.count_ones() as usize * 2 == count).map(kinds).max()
}

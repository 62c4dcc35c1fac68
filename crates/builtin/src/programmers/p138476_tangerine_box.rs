//! Programmers 138476, tangerine box: the fewest different sizes among so many tangerines.

use super::prelude::*;

fn solution(wanted: usize, tangerines: &[i64]) -> usize {
    let mut sizes = tangerines.to_vec();
    sizes.sort_unstable();
    let mut counts: Vec<_> = sizes.chunk_by(i64::eq).map(<[_]>::len).collect();
    counts.sort_unstable();
    let mut packed = 0;
    let is_needed = |count: &&usize| {
        let has_room = packed < wanted;
        packed += *count;
        has_room
    };
    counts.iter().rev().take_while(is_needed).count()
}

type Arguments = (usize, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/138476",
        title: ("귤 고르기", "tangerine box"),
        parameters: &["k", "tangerine"],
        bounds: "
            1 ≤ k ≤ len(tangerine) ≤ 100,000
            1 ≤ tangerine ≤ 10,000,000
        ",
        has_efficiency_tests: false,
        idea: (
            "크기마다 귤이 몇 개인지 셉니다. 개수가 많은 크기부터 k개가 찰 때까지 담습니다. 시간 \
             O(N log N)입니다.",
            "Count the tangerines of each size. Pack the most common sizes first, until there are \
             k. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution(4, [7, 2, 7, 9, 2, 7])", "2"),
            ("solution(2, [6, 3, 6, 6])", "1"),
            ("solution(5, [8, 1, 4, 8, 6, 1, 9])", "3"),
        ],
        edges: &[
            // One size fills the box exactly.
            "solution(2, [1, 2, 2])",
            // All are needed, the greatest size too.
            "solution(3, [1, 10000000, 5])",
            // Counts that sort differently as text.
            "solution(10, [1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2])",
        ],
    },
    solve: |(wanted, tangerines)| solution(*wanted, tangerines),
    promise: no_promise,
    generate,
    worst_cases: &[
        || (100_000, largest(1).distinct_numbers(100_000, 1..=10_000_000)),
        || (60_000, largest(2).numbers(100_000, 1..=1_000)),
    ],
    #[cfg(test)]
    oracle,
};

/// The sizes come from a short list, so that they repeat.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=100_000);
    let sizes = dice.distinct_numbers(count / 2 + 1, 1..=10_000_000);
    (1 + dice.below(count), dice.many(count, |dice| *dice.pick(&sizes)))
}

/// Tries every choice of tangerines.
#[cfg(test)]
fn oracle((wanted, tangerines): &Arguments) -> Option<usize> {
    let choices = (tangerines.len() <= 12).then(|| 0_u32..1 << tangerines.len())?;
    let kinds = |choice: u32| {
        let chosen = (0..tangerines.len()).filter(|place| choice >> place & 1 == 1);
        chosen.map(|place| tangerines[place]).collect::<std::collections::BTreeSet<_>>().len()
    };
    choices.filter(|choice| choice.count_ones() as usize == *wanted).map(kinds).min()
}

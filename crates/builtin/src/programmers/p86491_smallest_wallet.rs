//! Programmers 86491, smallest wallet: the least area that holds each of some cards, which may be turned.

use super::prelude::*;

fn solution(sizes: &[[i64; 2]]) -> i64 {
    let (mut long, mut short) = (0, 0);
    for &[width, height] in sizes {
        long = long.max(width.max(height));
        short = short.max(width.min(height));
    }
    long * short
}

type Arguments = (Vec<[i64; 2]>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/86491",
        title: ("최소직사각형", "smallest wallet"),
        parameters: &["sizes"],
        bounds: "
            1 ≤ len(sizes) ≤ 10,000
            1 ≤ sizes ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "모든 명함을 긴 변이 가로가 되도록 돌립니다. 긴 변의 최댓값과 짧은 변의 최댓값을 곱합니다. 시간 \
             O(N)입니다.",
            "Turn every card so that its long side lies flat. Multiply the greatest long side by the greatest \
             short side. It takes O(N) time.",
        ),
        examples: &[
            ("solution([[7, 2], [3, 6]])", "21"),
            ("solution([[4, 5]])", "20"),
            ("solution([[8, 1], [5, 4], [2, 6]])", "32"),
        ],
        edges: &[
            // Sides that sort otherwise as text.
            "solution([[9, 10], [100, 2]])",
            // A square sets the short side.
            "solution([[1, 5], [3, 3]])",
            "solution([[1000, 1000]])",
        ],
    },
    solve: |(sizes,)| solution(sizes),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let cards = dice.length(1..=10_000);
    (dice.many(cards, |dice| [dice.number(1..=1000), dice.number(1..=1000)]),)
}

/// Tries both ways for every card.
#[cfg(test)]
fn oracle((sizes,): &Arguments) -> Option<i64> {
    let ways = (sizes.len() <= 8).then(|| 1 << sizes.len())?;
    let side = |turns: usize| {
        sizes.iter().enumerate().map(|(card, size)| size[turns >> card & 1]).fold(0, i64::max)
    };
    (0..ways).map(|turns| side(turns) * side(!turns)).min()
}

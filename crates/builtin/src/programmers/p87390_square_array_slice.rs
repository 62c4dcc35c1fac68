//! Programmers 87390, slicing a square array: a stretch of a huge table whose rows are laid end to end.

use super::prelude::*;

fn solution(side: i64, left: i64, right: i64) -> Vec<i64> {
    (left..=right).map(|place| (place / side).max(place % side) + 1).collect()
}

type Arguments = (i64, i64, i64);

pub(super) const PROBLEM: Function<Arguments, Vec<i64>> = Function {
    facts: Facts {
        id: "programmers/87390",
        title: ("n^2 배열 자르기", "slicing a square array"),
        parameters: &["n", "left", "right"],
        bounds: "
            1 ≤ n ≤ 10^7
            0 ≤ left ≤ right < n * n
            right - left < 10^5
        ",
        has_efficiency_tests: false,
        idea: (
            "i번째 원소는 i / n행 i % n열에 있고, 그 값은 둘 중 큰 수에 1을 더한 것입니다. \
             배열을 만들지 않고 필요한 칸만 64비트 정수로 계산합니다. 시간 O(right - \
             left)입니다.",
            "Item i lies in row i / n and column i % n, and its value is one more than the larger of them. \
             Compute only the items asked for, in 64 bits, without the table. It takes O(right - left) time.",
        ),
        examples: &[
            ("solution(4, 2, 6)", "[3, 4, 2, 2, 3]"),
            ("solution(2, 0, 2)", "[1, 2, 2]"),
            ("solution(5, 9, 13)", "[5, 3, 3, 3, 4]"),
        ],
        edges: &[
            "solution(1, 0, 0)",
            // Within one row, and the very last item.
            "solution(4, 5, 6)",
            "solution(3, 8, 8)",
            // Places beyond 32 bits.
            "solution(100000, 4999999999, 5000000001)",
        ],
    },
    solve: |&(side, left, right)| solution(side, left, right),
    promise: no_promise,
    generate,
    worst_cases: &[
        || (10_000_000, 10_i64.pow(14) - 100_000, 10_i64.pow(14) - 1),
        || (10_000_000, 49_999_999_950_000, 50_000_000_049_999),
    ],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let side = dice.length(2..=10_000_000) as i64;
    let span = (dice.length(0..=99_999) as i64).min(side * side - 1);
    let left = dice.range(0..=side * side - 1 - span);
    (side, left, left + span)
}

/// Paints the squares from the largest down.
#[cfg(test)]
fn oracle(&(side, left, right): &Arguments) -> Option<Vec<i64>> {
    let side = (side <= 100).then_some(side as usize)?;
    let mut table = vec![vec![0; side]; side];
    for size in (1..=side).rev() {
        table[..size].iter_mut().for_each(|row| row[..size].fill(size as i64));
    }
    Some(table.concat()[left as usize..=right as usize].to_vec())
}

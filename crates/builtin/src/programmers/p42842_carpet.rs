//! Programmers 42842, carpet: the sides of a rectangle, from the cells on its border and within it.

use super::prelude::*;

/// `None` if no carpet has these cells.
fn solution(brown: i64, yellow: i64) -> Option<[i64; 2]> {
    let area = brown + yellow;
    let mut carpets = (3..=area.isqrt())
        .filter(|height| area % height == 0)
        .map(|height| [area / height, height]);
    carpets.find(|[width, height]| (width - 2) * (height - 2) == yellow)
}

type Arguments = (i64, i64);

pub(super) const PROBLEM: Function<Arguments, [i64; 2]> = Function {
    facts: Facts {
        id: "programmers/42842",
        title: ("카펫", "carpet"),
        parameters: &["brown", "yellow"],
        bounds: "
            8 ≤ brown ≤ 5,000
            1 ≤ yellow ≤ 2,000,000
        ",
        has_efficiency_tests: false,
        idea: (
            "전체 칸 수의 약수를 제곱근까지 세로 길이로 삼아 봅니다. 테두리를 뺀 넓이가 노란 칸 \
             수와 같으면 답입니다. 전체가 S칸이면 시간 O(√S)입니다.",
            "Try as the height each divisor of the whole area, up to its square root. The answer \
             is the one whose area without the border equals the yellow cells. With S cells it \
             takes O(√S) time.",
        ),
        examples: &[
            ("solution(14, 6)", "[5, 4]"),
            ("solution(12, 3)", "[5, 3]"),
            ("solution(20, 15)", "[7, 5]"),
        ],
        edges: &[
            // A square.
            "solution(12, 4)",
            // The squarest rectangle of this area is not the answer.
            "solution(18, 6)",
            // Another carpet has the same yellow cells.
            "solution(14, 4)",
        ],
    },
    solve: |&(brown, yellow)| solution(brown, yellow).expect("a carpet"),
    promise,
    generate,
    worst_cases: &[|| carpet(1_249, 1_249), || carpet(2_497, 1)],
    #[cfg(test)]
    oracle,
};

fn promise(&(brown, yellow): &Arguments) -> Result<(), Message> {
    require(
        solution(brown, yellow).is_some(),
        "칸 수가 이와 같은 카펫이 있어야 합니다",
        "some carpet must have these cells",
    )
}

/// The carpet whose yellow part has these sides.
fn carpet(width: usize, height: usize) -> Arguments {
    (2 * (width + height) as i64 + 4, (width * height) as i64)
}

fn generate(dice: &mut Dice) -> Arguments {
    let sides = dice.length(2..=2_498);
    let height = 1 + dice.below(sides / 2);
    carpet(sides - height, height)
}

/// Solves the quadratic equation whose roots are the sides.
#[cfg(test)]
fn oracle(&(brown, yellow): &Arguments) -> Option<[i64; 2]> {
    let sum = brown / 2 + 2;
    let difference = (sum * sum - 4 * (brown + yellow)).isqrt();
    Some([(sum + difference) / 2, (sum - difference) / 2])
}
